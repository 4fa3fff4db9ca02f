"""The source files that a user's own code can run, found by reading it."""

import ast
import re
import site
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cache
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import resolve_name
from pathlib import Path
from threading import Lock

from moralflow.hashing import file_digest
from moralflow.plugins.modules import search_path
from moralflow.settings import Settings

DATA_FILE = re.compile(r"[^\0]+\.(?i:[ct]sv|txt|md|jsonl?|ya?ml|toml|xlsx|parquet|py|jinja|gz)")
LIBRARIES = *site.getsitepackages(), site.getusersitepackages(), sysconfig.get_path("stdlib")
# Python 3.11 keeps one recursion count for all threads' parses, and fails if they overlap.
_PARSING = Lock()


@cache  # as it was when imported: an edit in mid-run does not change the code that runs
def class_sources(cls: type) -> list[str]:
    """List the digests of the files that a user's class can run. Stage versions cover our own."""
    return module_sources(c.__module__ for c in cls.__mro__ if issubclass(c, Settings))


def module_sources(names: Iterable[str]) -> list[str]:
    """List the digests of these modules' files, and of all that they import, anywhere in them.

    Installed libraries that they import are left out, and so is moralflow. No module is run.
    """
    left = [*names]
    own, seen, files = {name.partition(".")[0] for name in left}, set(), {}
    for name in left:  # it grows
        if name in seen or not (spec := _find(name, own)):
            continue
        seen.add(name)
        left.append(name.rpartition(".")[0])
        if spec.origin and (file := Path(spec.origin)).is_file():
            files[file] = file_digest(file)
            left += _imported(file, spec.parent or "")
    return [*files.values()]


def named_file(value: object) -> Path | None:
    """Return the data file that a setting names although its type is text, if there is one."""
    if isinstance(value, str) and DATA_FILE.fullmatch(value):
        with suppress(OSError, RuntimeError):  # too long for a name, or nobody's home
            return file if (file := Path(value).expanduser()).is_file() else None
    return None


def _find(name: str, own: set[str]) -> ModuleSpec | None:
    """Nothing is imported."""
    parent, _, last = name.rpartition(".")
    if (top := name.partition(".")[0]) in ("", "moralflow"):
        return None
    if module := sys.modules.get(name):
        file, folders = vars(module).get("__file__"), vars(module).get("__path__")
        spec = ModuleSpec(name, None, origin=file)
        spec.submodule_search_locations = folders and [*folders]
    elif not parent:
        spec = PathFinder.find_spec(name, search_path())  # type: ignore[assignment]
    elif (above := _find(parent, own)) and above.submodule_search_locations:
        spec = PathFinder.find_spec(last, [*above.submodule_search_locations])  # type: ignore[assignment]
        if spec:
            spec.name = name
    else:
        return None
    installed = spec and any(Path(spec.origin or "").is_relative_to(each) for each in LIBRARIES)
    return None if installed and top not in own else spec


def _imported(file: Path, package: str) -> Iterator[str]:
    try:
        with _PARSING:
            tree = ast.parse(file.read_bytes())
    except (SyntaxError, ValueError):  # it is compiled, or its import will say what is wrong
        return
    for node in ast.walk(tree):
        match node:
            case ast.Import():
                yield from (alias.name for alias in node.names)
            case ast.ImportFrom():
                base = _absolute("." * node.level + (node.module or ""), package)
                yield from (base, *(f"{base}.{alias.name}" for alias in node.names))
            case ast.Call(func=ast.Name(id=called) | ast.Attribute(attr=called)) if called in (
                "import_module",
                "__import__",
                "spec_from_file_location",
            ):
                match node.args:
                    case [ast.Constant(value=str(name)), *_] if "file" not in called:
                        yield _absolute(name, package)
                    case _:  # the name is computed, so it may be any module nearby
                        yield from _neighbours(file.parent, package)


def _absolute(name: str, package: str) -> str:
    try:
        return resolve_name(name, package)
    except ImportError:
        return ""


def _neighbours(folder: Path, package: str) -> Iterator[str]:
    for file in sorted([*folder.glob("*.py"), *folder.glob("*/*.py")]):
        parts = file.relative_to(folder).with_suffix("").parts
        yield ".".join(part for part in (package, *parts) if part and part != "__init__")
