"""The programs that are timed, each in an environment of its own."""

import os
import subprocess
import sys
from functools import cache
from pathlib import Path

ROOT = Path(__file__).parent.parent
EARLIER_VERSION, EARLIER_COMMIT = "1.1.0", "11fb3c1"
PROTOGRAF = "protograf==0.6.0"


@cache
def protograf(uv) -> Path:
    """The path of a Python that has protograf installed."""
    python = ROOT / ".tools" / "protograf" / "bin" / "python"
    if not python.exists():
        subprocess.run([uv, "venv", "--quiet", "--python", "3.13", python.parents[1]], check=True)
    subprocess.run([uv, "pip", "install", "--quiet", "--python", python, PROTOGRAF], check=True)
    return python


@cache
def earlier_release(uv) -> Path:
    folder = ROOT / ".tools" / EARLIER_COMMIT
    folder.mkdir(parents=True, exist_ok=True)
    archive = subprocess.check_output(["git", "-C", ROOT, "archive", EARLIER_COMMIT])
    subprocess.run(["tar", "-x", "-C", folder], input=archive, check=True)
    return _installed(uv, folder, folder / ".venv")


@cache
def this_version(uv) -> Path:
    return _installed(uv, ROOT, ROOT / ".tools" / "current")


def _installed(uv, project: Path, environment: Path) -> Path:
    """Install a project on this Python with only its locked run-time libraries, and return its program."""
    variables = os.environ | {"VIRTUAL_ENV": str(environment), "UV_PROJECT_ENVIRONMENT": str(environment)}
    command = [uv, "sync", "--quiet", "--frozen", "--no-dev", "--python", sys.executable]
    subprocess.run(command, cwd=project, env=variables, check=True)
    return environment / "bin" / "kameleo-cards"
