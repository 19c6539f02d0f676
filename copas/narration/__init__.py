"""Turns events and answers into speech, braille and sound cues, from one seat's view alone.

Most functions here take a `Words`, which names things for one listener, and are named for the line
that they return. A line is either a `str`, or an `Announcement`, which also has a form for braille.
The text itself is in locales/.
"""
