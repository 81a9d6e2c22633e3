"""Installs the hosts, and then runs their tests where there is no network but loopback: python -m tests.hosts"""

import os
import sys
from pathlib import Path

import hatch_build
from cli.programs import find_program, install_program

folder = Path(__file__).parent
hatch_build.npm(folder)
install_program("node")
find_program("temporal")
os.execvp("unshare", ["unshare", "--map-root-user", "--net", sys.executable, "-m", "pytest", folder, *sys.argv[1:]])
