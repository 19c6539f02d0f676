"""Holds the speech back ends for Windows: NVDA, JAWS, Narrator and the system voice, SAPI."""
