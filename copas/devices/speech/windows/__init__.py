"""Windows' screen readers and system voice."""
