"""For websockets, which would otherwise print a traceback for every broken connection."""

import logging

QUIET = logging.Logger("copas.net", logging.CRITICAL + 1)
