"""Writing a set of files: all of them, or none."""

import os
import shutil
from collections.abc import Mapping
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

from rollbook.errors import RollbookError

_MOST_NAMED = 5


def write_all(folder: Path, files: Mapping[str, bytes], force: bool = False) -> None:
    targets = {name: folder / name for name in files}
    for name, target in targets.items():
        if not target.parent.resolve().is_relative_to(folder.resolve()) or target.is_dir():
            raise RollbookError(f"Nothing was written: '{name}' cannot be a file in {os.path.relpath(folder)}.")
    taken = [os.path.relpath(target) for target in targets.values() if os.path.lexists(target)]
    if taken and not force:
        more = f" and {len(taken) - _MOST_NAMED} more" if len(taken) > _MOST_NAMED else ""
        named = ", ".join(taken[:_MOST_NAMED]) + more
        raise RollbookError(
            f"Nothing was written: {named} already exist{'s' * (len(taken) == 1)}. Add --force to replace."
        )
    nearest = next(each for each in (folder, *folder.absolute().parents) if each.exists())
    if not nearest.is_dir():
        raise RollbookError(f"Nothing was written: {nearest} is a file, so it cannot hold {folder}.")
    with TemporaryDirectory(prefix=".rollbook-", dir=nearest) as staging, ExitStack() as undo:
        for number, content in enumerate(files.values()):
            Path(staging, f"new-{number}").write_bytes(content)
        for number, target in enumerate(targets.values()):
            for parent in (each for each in reversed(target.parents) if not each.exists()):
                parent.mkdir()
                undo.callback(parent.rmdir)
            if os.path.lexists(target):
                undo.callback(shutil.move, shutil.move(target, Path(staging, f"old-{number}")), target)
            shutil.move(Path(staging, f"new-{number}"), target)
            undo.callback(target.unlink)
        undo.pop_all()
