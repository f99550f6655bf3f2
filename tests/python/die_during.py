"""Runs the command line, and kills it outright when a function has returned for the nth time.

python die_during.py MODULE:CLASS METHOD N ARGUMENTS...
"""

import os
import pkgutil
import signal
import sys
from itertools import count

from topicshift.cli import main

owner, name, fatal = pkgutil.resolve_name(sys.argv[1]), sys.argv[2], int(sys.argv[3])
original, calls = getattr(owner, name), count(1)


def doomed(*args, **kwargs):
    result = original(*args, **kwargs)
    if next(calls) == fatal:
        os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))
    return result


setattr(owner, name, doomed)
del sys.argv[1:4]
main()
