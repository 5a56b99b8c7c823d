"""A throwaway PostgreSQL cluster, on a socket of its own in a temporary folder."""

import itertools
import os
import shutil
import signal
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest

from data.store.database import PostgresUrl

PASSWORD = "swordfish-7"

on_both = pytest.mark.parametrize("location", ["sqlite", "postgres"], indirect=True)
on_sqlite = pytest.mark.parametrize("location", ["sqlite"], indirect=True)
on_postgres = pytest.mark.parametrize("location", ["postgres"], indirect=True)


def programs():
    """The folder of the server's programs, if it is installed. Debian keeps it off the PATH."""
    found = [*Path("/usr/lib/postgresql").glob("*/bin/initdb"), shutil.which("initdb")]
    return Path(found[0]).resolve().parent if found[0] else None


class Cluster:
    def __init__(self, folder):
        self._folder, self._numbers = folder, itertools.count()
        self._user = "nobody" if os.geteuid() == 0 else None  # the server will not run as root
        if self._user:
            shutil.chown(folder, self._user)
        (folder / "password").write_text(PASSWORD)
        (folder / "password").chmod(0o644)
        how = "--no-sync --no-locale -E UTF8 -U cardhall -A password --pwfile password"
        self._run("initdb", "data", *how.split())

    def _launch(self, program, *arguments, **how):
        environment = {"PGHOST": str(self._folder), "PGUSER": "cardhall", "PGPASSWORD": PASSWORD}
        how |= {"cwd": self._folder, "user": self._user, "env": environment}
        return subprocess.Popen(
            [programs() / program, *arguments], stdout=subprocess.DEVNULL, **how
        )

    def _run(self, program, *arguments):
        assert self._launch(program, *arguments).wait() == 0

    def start(self):
        """As a child and not a daemon, so that it ends with a test run that is interrupted."""
        options = "-D data -c listen_addresses= -c fsync=off -k"
        self._server = self._launch(
            "postgres", *options.split(), self._folder, stderr=subprocess.DEVNULL
        )
        while self._launch("pg_isready", "-d", "postgres").wait():
            assert self._server.poll() is None
            time.sleep(0.05)

    def stop(self):
        self._server.send_signal(signal.SIGQUIT)
        self._server.wait()

    def new_database(self):
        self._run("createdb", name := f"test{next(self._numbers)}")
        return PostgresUrl(f"postgresql://cardhall:{PASSWORD}@/{name}?host={self._folder}")


@contextmanager
def running_cluster():
    with tempfile.TemporaryDirectory(prefix="cardhall-pg-") as folder:
        cluster = Cluster(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()
