"""The client's side of a shared table. Start with `session`; only `threaded_link` does I/O."""
