"""The `copas` command: its flags, and the wiring of the other parts."""
