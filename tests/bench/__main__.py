"""`python -m tests.bench [name …]` prints each figure beside its peer, measured in the same run.

A benchmark is a module of this folder with a `report` function.
"""

import importlib
import os
import pkgutil
import platform
import sys
from pathlib import Path

names = [module.name for module in pkgutil.iter_modules([str(Path(__file__).parent)])]
modules = {name: importlib.import_module(f"tests.bench.{name}") for name in names if name[0] != "_"}
reports = {name: module.report for name, module in modules.items() if hasattr(module, "report")}
if unknown := set(sys.argv[1:]) - set(reports):
    sys.exit(f"No benchmark is called {', '.join(unknown)}. Try: {', '.join(reports)}.")
print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
for name in sys.argv[1:] or reports:
    reports[name]()
    print()
