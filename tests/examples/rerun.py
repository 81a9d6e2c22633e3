"""`rerun.py PROGRAM MODULE...` runs the program in a new process for each line of input, and prints its exit status.

A framework takes seconds to import, so each process is forked from this one, which has only imported the modules.
"""

import gc
import os
import runpy
import sys
from importlib import import_module
from pathlib import Path

gc.disable()
program, *modules = sys.argv[1:]
for module in modules:
    import_module(module)
gc.freeze()

for _ in sys.stdin:
    if not os.fork():
        for descriptor, name in enumerate(("output", "errors"), 1):
            with Path(name).open("wb") as sink:
                os.dup2(sink.fileno(), descriptor)
        runpy.run_path(program, run_name="__main__")
        break
    print(os.waitstatus_to_exitcode(os.wait()[1]), flush=True)
