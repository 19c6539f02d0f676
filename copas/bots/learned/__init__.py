"""The hard and expert levels: networks learned by self-play, and a search. They need NumPy."""

import os

# The products are small: more threads would only spin, on the cores that speech needs.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
