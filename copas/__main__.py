import sys

from copas.cli.main import main

sys.exit(main())
