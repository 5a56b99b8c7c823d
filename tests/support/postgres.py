"""A throwaway PostgreSQL cluster, on a socket of its own in a temporary folder."""

import itertools
import os
import shutil
import subprocess
import tempfile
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

    def _run(self, program, *arguments):
        environment = {"PGHOST": str(self._folder), "PGUSER": "cardhall", "PGPASSWORD": PASSWORD}
        command = [programs() / program, *arguments]
        subprocess.run(
            command,
            cwd=self._folder,
            user=self._user,
            env=environment,
            check=True,
            stdout=subprocess.DEVNULL,
        )

    def start(self):
        options = f"-k {self._folder} -c listen_addresses= -c fsync=off"
        self._run("pg_ctl", "start", "-D", "data", "-l", "log", "-o", options)

    def stop(self):
        self._run("pg_ctl", "stop", "-D", "data", "-m", "immediate")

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
