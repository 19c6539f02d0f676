"""Makes the files in sounds/, and measures them."""
