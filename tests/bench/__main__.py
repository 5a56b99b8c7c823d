"""`python -m tests.bench` prints each figure beside its peer, measured in the same run."""

import os
import platform

from tests.bench import boards, handovers

print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores\n")
for benchmark in (boards, handovers):
    benchmark.report()
    print()
