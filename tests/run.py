"""Runs every test, first installing whatever is missing. Arguments go to pytest.

python3 tests/run.py [-k WORD] [PATH ...]
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PYTHON = ROOT / ".venv" / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def run(*command):
    if status := subprocess.run([str(word) for word in command], cwd=ROOT).returncode:
        sys.exit(status)


def install_from_debian(*packages):
    """Only as root, as on a build machine: a test run must not ask for a password."""
    if shutil.which("apt-get") and os.geteuid() == 0 and "ubuntu" not in Path("/etc/os-release").read_text().lower():
        run("apt-get", "update", "-qq")
        run("env", "DEBIAN_FRONTEND=noninteractive", "apt-get", "install", "-y", "-qq", *packages)


def has_chromium():
    return os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")


def main():
    if not PYTHON.exists():
        run(sys.executable, "-m", "venv", ".venv")
    run(PYTHON, "-m", "pip", "install", "--quiet", "--editable", ".[dev]")
    if missing := ["chromium"] * (not has_chromium()) + ["nodejs"] * (not shutil.which("node")):
        install_from_debian(*missing)
    if not has_chromium():
        run(PYTHON, "-m", "playwright", "install", "--with-deps", "chromium")
    run(PYTHON, "-m", "pytest", "--numprocesses=2", "--dist=worksteal", *sys.argv[1:])


if __name__ == "__main__":
    main()
