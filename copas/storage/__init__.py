"""Reads and writes the player's files. docs/formats.md lists the fields of each.

Start with `game_store.py`, which keeps the saved games. All the stores are built from these parts:

- `file_format.py` checks a file's version, and decides what happens to a damaged or newer one.
- `schemas.py` declares the fields of games, and `migrations.py` updates older documents.
- `write_queue.py` does the writing on a background thread, so that no key waits for the disk.
- `files.py` has atomic writes and file locks.
- `locked_json_file.py` puts those together for a small document, such as the player's progress.

A method that "may block" reads the disk or waits for it, and belongs on a background thread.
"""
