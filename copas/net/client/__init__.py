"""Implements the client. Start with `session`. Only `threaded_link` does I/O."""
