"""The working folder gives the modules that a config names, and those that they import.

It is not on `sys.path`, where a stray `pandas.py` or `flash_attn.py` would run.

An installed module of the same name comes first. Under `python -m`, Python itself loads a few
standard modules from the working folder before moralflow starts, so in a folder that you do not
trust, type `moralflow`. If your code starts Python processes that need your modules, set
`PYTHONPATH=.`.
"""

import json
import os
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from pathlib import Path
from types import FrameType

VARIABLE = "MORALFLOW_OWN_MODULES"  # for ranks, which unpickle users' classes

_folders: dict[str, str] = json.loads(os.environ.get(VARIABLE, "{}"))  # by top-level name


class _Finder:
    @staticmethod
    def find_spec(
        name: str, path: Sequence[str] | None = None, target: object = None
    ) -> ModuleSpec | None:
        if path is not None:  # a package knows where its parts are
            return None
        if name not in _folders and (folder := _importers_folder(sys._getframe(1))):
            _admit(name, folder)
        if name not in _folders:
            return None
        return PathFinder.find_spec(name, [*sys.path, _folders[name]])


def allow(target: str) -> None:
    """Let a class or function come from the working folder, unless its module is installed."""
    _admit(target.replace(":", ".").partition(".")[0], str(Path.cwd()))


def search_path() -> list[str]:
    """List the folders in which a user's own module finds what it imports."""
    return [*sys.path, *dict.fromkeys(_folders.values())]


@contextmanager
def safe_workers() -> Iterator[None]:
    """Keep the working folder off the path of the workers that start within the block.

    Launchers start them with `python -m`, which would put it first.
    """
    os.environ.setdefault("PYTHONSAFEPATH", __name__)
    try:
        yield
    finally:
        worker_started()


def worker_started() -> None:
    """Undo `safe_workers`, so that scripts which a user's code runs find their neighbours."""
    if os.environ.get("PYTHONSAFEPATH") == __name__:
        del os.environ["PYTHONSAFEPATH"]


def _admit(name: str, folder: str) -> None:
    installed = PathFinder.find_spec(name)
    if not (installed and installed.origin) and PathFinder.find_spec(name, [folder]):
        _folders[name] = folder
        os.environ[VARIABLE] = json.dumps(_folders)


def _importers_folder(frame: FrameType | None) -> str | None:
    """Only the nearest caller counts: what a library imports for a user's module is not theirs."""
    while frame:
        top = str(frame.f_globals.get("__name__")).partition(".")[0]
        if top not in ("importlib", "_frozen_importlib", "pkgutil"):
            folder, file = _folders.get(top), str(frame.f_globals.get("__file__"))
            return folder if folder and file.startswith(str(Path(folder, top))) else None
        frame = frame.f_back
    return None


sys.meta_path.insert(sys.meta_path.index(PathFinder), _Finder)
