"""Events and answers as speech, braille and cues, from one seat's view alone."""
