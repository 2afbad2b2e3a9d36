"""Long commands at a real terminal: they show progress, and Ctrl-C stops them and all their processes."""

import os
import pty
import select
import signal
import subprocess
import sys
import time

import pytest

PATIENCE = 120
# A shell starts its background jobs deaf to Ctrl-C, and the tests may be one.
FOGLIACCIO = """
import signal
from catalog.cli import main
signal.signal(signal.SIGINT, signal.default_int_handler)
main()
"""


def read_until(terminal, text):
    shown = b""
    while text not in shown:
        assert select.select([terminal], [], [], PATIENCE)[0], shown
        shown += os.read(terminal, 4096)
    return shown


def group_is_gone(leader):
    for _look in range(PATIENCE * 10):
        listing = subprocess.check_output(["ps", "-A", "-o", "pgid=,stat="], text=True).splitlines()
        if not [line for line in listing if line.split()[0] == str(leader) and "Z" not in line]:
            return True
        time.sleep(0.1)
    return False


@pytest.mark.parametrize(
    ("words", "progress"),
    [
        ("match pogo --bots medium,medium --games 100000", b"0:00:02"),
        ("solve pogo --seconds 600", b"0:00:06"),
        ("bench --only strength --game pogo", b"0:00:02"),
    ],
)
@pytest.mark.slow
def test_progress_is_shown_and_ctrl_c_leaves_nothing_behind(words, progress):
    terminal, screen = pty.openpty()
    command = [sys.executable, "-c", FOGLIACCIO, *words.split()]
    environment = os.environ | {"TERM": "xterm", "COLUMNS": "100"}
    with subprocess.Popen(command, stdout=screen, stderr=screen, env=environment, process_group=0) as running:
        try:
            shown = read_until(terminal, progress)
        finally:
            os.killpg(running.pid, signal.SIGINT)
        assert running.wait(PATIENCE) == 130
    assert group_is_gone(running.pid)
    while select.select([terminal], [], [], 0)[0]:
        shown += os.read(terminal, 4096)
    os.close(terminal), os.close(screen)
    assert b"Traceback" not in shown
    assert b"leaked" not in shown
