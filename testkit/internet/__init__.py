"""Simulates homes, routers and relays in network namespaces, for play by five words."""
