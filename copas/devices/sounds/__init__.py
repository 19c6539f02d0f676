"""From a cue to its samples: which file, where at the table, and when."""

import os

SAMPLE_RATE = 44_100

# NumPy may load here first. More threads would only spin, on the cores that speech needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
