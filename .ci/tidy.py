"""Runs clang-tidy on every source file of a build, but for those that have already passed exactly as they are.

A pass is recorded under a hash of the tool, its settings, the compile command and every file that the source
includes. The record is kept outside the checkout, so that a fresh clone on the same machine gains from it.
"""

import concurrent.futures
import functools
import hashlib
import json
import os
import pathlib
import shlex
import subprocess
import sys

TIDY = "clang-tidy-19"
ROOT = pathlib.Path(__file__).resolve().parent.parent
BUILD = pathlib.Path(sys.argv[1]).resolve()
PASSES = pathlib.Path(os.environ.get("XDG_CACHE_HOME") or pathlib.Path.home() / ".cache") / "standfast-tidy"
TOOL = subprocess.check_output([TIDY, "--version"]).splitlines()[0]


@functools.cache
def digest_of(path):
    return hashlib.sha256(path.read_bytes()).digest()


def key_of(unit):
    command = shlex.split(unit["command"])
    output = command.index("-o")
    del command[output : output + 2]
    rule = subprocess.check_output(command + ["-M"], cwd=unit["directory"], text=True)
    included = [pathlib.Path(unit["directory"], name) for name in shlex.split(rule.replace("\\\n", " "))[1:]]
    settings = [folder / ".clang-tidy" for folder in pathlib.Path(unit["file"]).parents]
    key = hashlib.sha256(TOOL + " ".join(command).replace(str(ROOT), "").encode())
    for path in included + [path for path in settings if path.exists()]:
        key.update(digest_of(path))
    return key.hexdigest()


def check(unit):
    record = PASSES / key_of(unit)
    if record.exists():
        return "unchanged"
    run = subprocess.run([TIDY, "-p", BUILD, "--quiet", unit["file"]], capture_output=True, text=True)
    if run.returncode != 0:
        print(run.stdout or run.stderr, flush=True)
        return "faulty"
    record.touch()
    return "clean"


def main():
    units = json.loads((BUILD / "compile_commands.json").read_text())
    units = [unit for unit in units if BUILD not in pathlib.Path(unit["file"]).resolve().parents]
    PASSES.mkdir(parents=True, exist_ok=True)
    with concurrent.futures.ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(check, units))
    print("clang-tidy:", ", ".join(f"{results.count(kind)} {kind}" for kind in ("clean", "unchanged", "faulty")))
    return 1 if "faulty" in results or not results else 0


sys.exit(main())
