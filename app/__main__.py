import sys

from triptych.app._startup.main import main

sys.exit(main())
