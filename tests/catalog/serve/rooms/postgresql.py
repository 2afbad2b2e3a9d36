"""A real PostgreSQL of the tests' own, in a temporary folder."""

import os
import shutil
import socket
import subprocess
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psycopg

ROOT = Path(__file__).parents[4]


def programs():
    """Where scripts/postgresql.sh finds or puts them."""
    on_path = Path(shutil.which("initdb") or "/nowhere/initdb").resolve()
    found = [
        on_path,
        *Path("/usr/lib/postgresql").glob("*/bin/initdb"),
        ROOT / ".tools/postgresql/bin/initdb",
    ]
    found = [each.parent for each in found if each.exists()]
    assert found, "PostgreSQL is missing: run `sh scripts/postgresql.sh`"
    return found[0]


class Cluster:
    def __enter__(self):
        self._folder, self._numbers = Path(mkdtemp(prefix="fogliaccio-postgresql-")), count()
        self._user = "nobody" if os.geteuid() == 0 else None  # it will not run as root
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self._port = probe.getsockname()[1]
        self._run("initdb", "--no-sync", "--auth=trust", "--username=tests", "--encoding=UTF8", "--no-locale")
        self.start()
        return self

    def __exit__(self, *_error):
        self.crash()
        shutil.rmtree(self._folder)

    def _run(self, program, *words):
        command = [programs() / program, "-D", self._folder / "data", *words]
        subprocess.run(command, user=self._user, cwd=self._folder, stdout=subprocess.DEVNULL, check=True)

    def start(self):
        settings = f"-p {self._port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("pg_ctl", "start", "-l", self._folder / "log", "-o", settings)

    def crash(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def _address(self, name):
        return f"postgresql://tests@127.0.0.1:{self._port}/{name}"

    def new_database(self):
        name = f"test_{next(self._numbers)}"
        with psycopg.connect(self._address("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self._address(name)
