"""The window, the terminal, speech and audio. Each outside library stays behind one of these."""
