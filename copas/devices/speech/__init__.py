"""Speech and braille: one thread, and each platform's ways of being heard."""
