"""Delivers speech and braille through the player's screen reader, or else a system voice.

`SpeechThread` takes utterances from the interface and passes them to the platform's `Voice`. On
Windows and macOS that is a `BackendChain`, which tries each screen reader and then the system
voice. On Linux it is `OrcaOrDispatcher`. The choice is made again for every utterance, so a screen
reader may start or quit during a game. docs/platforms.md lists each one's quirks.
"""
