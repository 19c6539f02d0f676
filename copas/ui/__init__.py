"""Turns keys into announcements. It reaches devices only through what `App` is handed."""
