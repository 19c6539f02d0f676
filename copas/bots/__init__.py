"""Computer players. Each is given its own seat's view and nothing else."""
