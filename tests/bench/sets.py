"""Importing the largest set allowed: how long it takes, and how long it holds up the event loop."""

import asyncio
import csv
import io
import itertools
import tempfile
import time
from pathlib import Path

from cogs.kit.worker import Worker
from data.sets.imports import Imports
from data.sets.library import Library
from data.sheets import read_sheet
from data.starters import starter, starter_file
from data.store.database import Database
from data.tables import MOST_ROWS
from engine.games import RULESETS
from tests.support.sheets import xlsx


def largest_sheet():
    header, *rows = csv.reader(io.StringIO(starter_file("revion", "cards.csv").decode()))
    copies = zip(range(MOST_ROWS), itertools.cycle(rows), strict=False)
    return xlsx(Cards=[header, *([f"{row[0]} {n}", *row[1:]] for n, row in copies)])


async def timed(title, work):
    task, start, stall = asyncio.ensure_future(work), time.perf_counter(), 0
    while not task.done():
        before = time.perf_counter()
        await asyncio.sleep(0.001)
        stall = max(stall, time.perf_counter() - before)
    took = time.perf_counter() - start
    print(f"{title}: {took:.2f} s, longest pause of the event loop {stall * 1000:.0f} ms")
    return task.result()


async def measure(sheet, folder):
    database, worker = await Database.open(folder / "bench.sqlite3"), Worker()
    try:
        imports = Imports(Library(database, worker.run))
        preview = await timed("Preview", imports.preview(1, "revion", ("big.xlsx", sheet), 0))
        await timed("Apply", imports.apply(1, preview.upload.edition))
        library = Library(database, worker.run)
        await timed("First use after a restart", library.format(1, "revion"))
        start = time.process_time()
        for _ in range(500):
            await library.format(1, "revion")
        print(f"Each later use: {(time.process_time() - start) * 2:.2f} ms of CPU")
    finally:
        await worker.close()
        await database.close()


def report():
    sheet = largest_sheet()
    starter("revion")
    start = time.process_time()
    cards = len(read_sheet(sheet, RULESETS["revion"]).designs)
    print(f"Reading {cards:,} Revion cards from xlsx: {time.process_time() - start:.1f} s of CPU")
    with tempfile.TemporaryDirectory() as folder:
        asyncio.run(measure(sheet, Path(folder)))
