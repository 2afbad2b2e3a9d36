"""Stops a process with a real signal, at a chosen step of its work on the disk."""

import os
import sys
import traceback
import warnings
from itertools import count

STEPS = ("os.rename", "os.link", "os.remove", "os.rmdir", "os.mkdir")


def killed_at(step, stop, work):
    """Run `work` in a child process. False if it had fewer steps than that, and so ran to its end."""
    with warnings.catch_warnings(action="ignore"):  # of pytest's own threads
        child = os.fork()
    if child:
        status = os.waitstatus_to_exitcode(os.waitpid(child, 0)[1])
        assert status in (0, -stop)
        return status != 0
    steps = count()

    def watch(event, arguments):
        writes = event in STEPS or (event == "open" and arguments[2] & os.O_WRONLY)
        if writes and next(steps) == step:
            os.kill(os.getpid(), stop)

    sys.addaudithook(watch)
    try:
        work()
    except BaseException:
        traceback.print_exc()
        os._exit(1)
    os._exit(0)
