"""The one owner of our files: it removes or replaces only what it wrote and nobody has changed."""

import json
import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from itertools import count
from pathlib import Path
from uuid import uuid4

from pydantic import BaseModel, TypeAdapter, ValidationError

from moralflow.hashing import file_digest

WRITTEN = ".moralflow-files.json"


class _Record(BaseModel):
    """By name, the digests of what we may have put there: two, while a file is being replaced."""

    results: dict[str, list[str]] = {}  # of one run; they come and go together
    sheets: dict[str, list[str]] = {}  # single files, for people to edit


class Owned:
    """The record, kept in a folder, of the files that we wrote there.

    One that is missing or damaged owns nothing. Version 0.1.0 listed names alone. Those have no
    digest, and so never count as intact.

    Attributes:
        results: The digests of one run's files, by name. They come and go together.
        sheets: The digests of single files that are meant to be edited, by name.
        listed: The names of the results, with those that have since gone.
    """

    def __init__(self, folder: Path) -> None:
        try:
            path = inside(folder, WRITTEN)
            text = path.read_bytes() if path else b""
            record = TypeAdapter(_Record | list[str]).validate_json(text)
        except ValidationError:
            record = _Record()
        if isinstance(record, list):
            record = _Record(results={name: [] for name in record})
        self.folder, self.sheets, self.listed = folder, record.sheets, {*record.results}
        self.results = {name: each for name, each in record.results.items() if inside(folder, name)}

    def intact(self, name: str) -> bool:
        """Tell whether the file is ours, and as we wrote it."""
        return digest_at(self.folder, name) in (self.results | self.sheets).get(name, ())

    def changed(self) -> list[str]:
        """List the results that somebody has edited."""
        return [name for name, digests in self.results.items() if digests and not self.intact(name)]

    def note(self, results: Mapping[str, str]) -> None:
        """Record digests by name before the files are there, so that a killed run can go on."""
        for name, digest in results.items():
            self.results[name] = [*dict.fromkeys([*self.results.get(name, ()), digest])]
        self._save()

    def install(self, source: Path) -> None:
        """Move in the files of `source`, in place of our earlier ones. Others get a number."""
        new = digests(source)
        self.make_room(new)
        for name in new:
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (source / name).replace(self.folder / name)
        self.results = {name: [digest] for name, digest in new.items()}
        self._save()

    def make_room(self, new: Mapping[str, str]) -> None:
        """Remove our earlier results, and renumber others' files that are in the way of new ones.

        Args:
            new: The digests of the files to come, by name. One that is there already stays, since
                it may be in use.
        """
        same = {name for name, digest in new.items() if digest_at(self.folder, name) == digest}
        remove(self.folder, {name: self.results[name] for name in self.results.keys() - same})
        for place in in_the_way(self.folder, new.keys() - same):
            (self.folder / place).rename(free_name(self.folder / place))
        self.results = {}
        self.note(new)

    def put(self, name: str, content: bytes, spared: Callable[[Path], bool]) -> Path:
        """Write a sheet under the first of NAME, NAME_2, … that it may take, and return its path.

        Args:
            spared: Whether to keep a file even though it is ours and unchanged.
        """
        for path in _numbered(self.folder / name):
            if inside(self.folder, path.name) and path.read_bytes() == content:
                return path  # and if it was not ours, it is not now
            if not os.path.lexists(path) or (self.intact(path.name) and not spared(path)):
                break
        write_whole(path, content)
        self.sheets[path.name] = [file_digest(path)]
        self._save()
        return path

    def _save(self) -> None:
        record = {"results": self.results, "sheets": self.sheets}
        write_whole(self.folder / WRITTEN, json.dumps(record, indent=1).encode())


def inside(folder: Path, name: str) -> Path | None:
    """Return the plain file of that name, or None if there is none or a link leads elsewhere."""
    with suppress(OSError, ValueError, RuntimeError):  # no name that a file could have
        path = folder / name
        if name[:1] != "/" and path.resolve() == folder.resolve() / name and path.is_file():
            return path
    return None


def digest_at(folder: Path, name: str) -> str | None:
    """Return the digest of the file that `inside` finds, if it finds one."""
    return file_digest(path) if (path := inside(folder, name)) else None


def digests(folder: Path) -> dict[str, str]:
    """Return the digest of each plain file below the folder, by its relative name."""
    names = (path.relative_to(folder).as_posix() for path in sorted(folder.rglob("*")))
    return {name: digest for name in names if (digest := digest_at(folder, name))}


def in_the_way(folder: Path, names: Iterable[str]) -> list[str]:
    """List whatever stands where these files would, and whatever is no folder above them."""
    found = set()
    for name in names:
        for above in reversed(Path(name).parents[:-1]):
            if (folder / above).is_symlink() or (folder / above).is_file():
                found.add(above.as_posix())
                break
        else:
            found |= {name} if os.path.lexists(folder / name) else set()
    return sorted(found)


def remove(folder: Path, files: Mapping[str, list[str]]) -> None:
    """Remove the files that still have one of their digests, and the folders that this empties."""
    for name, expected in files.items():
        if digest_at(folder, name) in expected:
            (folder / name).unlink(missing_ok=True)
            with suppress(OSError):  # something else is in it
                for above in Path(name).parents[:-1]:
                    (folder / above).rmdir()


def free_name(path: Path) -> Path:
    """Return the first of NAME, NAME_2, … that does not exist."""
    return next(each for each in _numbered(path) if not os.path.lexists(each))


def write_whole(path: Path, content: bytes) -> None:
    """Write a file that appears whole or not at all, and never through a link."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".partial-{uuid4().hex}")
    try:
        partial.write_bytes(content)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _numbered(path: Path) -> Iterable[Path]:
    return (path.with_stem(f"{path.stem}_{n}") if n > 1 else path for n in count(1))
