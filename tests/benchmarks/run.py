"""Runs each bench_*.py beside this file, or the named ones, in a process of its own."""

import os
import subprocess
import sys
from pathlib import Path

HERE = Path(__file__).resolve().parent


def main(names):
    scripts = {path.stem.removeprefix("bench_"): path for path in sorted(HERE.glob("bench_*.py"))}
    if unknown := [name for name in names if name not in scripts]:
        return f"There is no benchmark '{unknown[0]}'. Choose from: {', '.join(scripts)}."
    root = HERE.parent.parent
    environment = {**os.environ, "PYTHONPATH": os.pathsep.join(filter(None, [str(root), os.getenv("PYTHONPATH")]))}
    failed = []
    for name in names or scripts:
        print(f"\n== {name} ==", flush=True)
        if subprocess.run([sys.executable, scripts[name]], cwd=root, env=environment, check=False).returncode:
            failed.append(name)
    return f"Failed: {', '.join(failed)}" if failed else 0


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
