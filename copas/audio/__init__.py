"""Turns a cue into samples: it picks the file, places it at a seat, and decides when it starts.

A *cue* is a kind of sound, such as a card played. A *take* is one of the files for a cue. Cues that
are heard often have several, so that they do not sound mechanical. A *route* is the positions at
the table through which a sound moves.
"""

import os

SAMPLE_RATE = 44_100

# NumPy may first be loaded for the sounds. More BLAS threads would only spin, on the cores that
# speech needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
