"""Makes `python -m generator` the same program as `hanoi-site`."""

import sys

from generator.cli import main

sys.exit(main())
