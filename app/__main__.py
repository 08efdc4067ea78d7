import sys

from triptych.app._main import main

sys.exit(main())
