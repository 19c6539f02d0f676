"""Connects the game to the window, the terminal, the voices and the audio driver.

Each outside library for those is imported only here, by the few modules that the import rules in
`pyproject.toml` name.
"""
