"""Decides when each line goes out to the player.

`Speaker` hands every line to one of three channels, whichever suits the output and the pace:

- `SpeechQueue` is for a voice. It sends a line when the one before it has ended.
- `BraillePager` is for braille without speech at step pace. It sends one page for each key.
- `ImmediateChannel` is for the terminal, for braille at other paces, and for when there is no
  voice. It sends each line at once.

A channel also sets the speed of the game, because the table announces its next event only when the
channel `is_free` (at instant pace it does not wait). All three send through `OutputDispatcher`.
"""
