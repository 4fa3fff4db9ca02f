"""Public files from pinned sources. A file appears whole and with the right hash, or not at all."""

import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from tempfile import TemporaryFile
from zipfile import ZipFile

from moralflow.data.reader.text_files import read_yaml
from moralflow.errors import MissingError
from moralflow.settings import Settings

TIMEOUT = 10  # seconds of silence from a server


class Pin(Settings):
    url: str
    sha256: str
    zipped: bool = False  # `url` is an archive that holds the file; `sha256` is still the file's


class Catalogue(Settings):
    pinned: dict[str, Pin]  # by place in the data folder
    unpinned: dict[str, str]  # by folder: how the user gets it


# Whether this is a plan, and why each download has failed so far.
_cells: ContextVar[tuple[bool, dict[Pin, str]] | None] = ContextVar("cells", default=None)


@cache
def catalogue() -> Catalogue:
    return Catalogue(**read_yaml(Path(__file__).with_suffix(".yaml")))


def pins_for(pattern: str) -> dict[str, Pin]:
    flat = pattern.replace("**/", "*")  # in fnmatch, * crosses folders
    return {name: pin for name, pin in catalogue().pinned.items() if fnmatchcase(name, flat)}


def where_from(pattern: str) -> str:
    return catalogue().unpinned.get(pattern.partition("/")[0], "")


def data_folder(data_dir: Path | None) -> Path:
    if data_dir:
        return data_dir
    import pooch

    return Path(pooch.os_cache("moralflow"))


@contextmanager
def for_cells(planning: bool) -> Iterator[None]:
    """A plan downloads nothing, and a sweep waits for a dead server once, not in every cell."""
    token = _cells.set((planning, {}))
    try:
        yield
    finally:
        _cells.reset(token)


def download(pin: Pin, path: Path, what: str, advice: str = "") -> None:
    source = f"{path.name} from the zip archive {pin.url}" if pin.zipped else pin.url
    planning, failed = _cells.get() or (False, {})
    if os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE"):
        failed[pin] = "HF_HUB_OFFLINE forbids a download"
    elif planning:
        raise MissingError(f"{path} is not there yet. A run will download {source}.")
    elif pin not in failed:
        print(f"Download {source} to {path}")
        try:
            return _retrieve(pin, path)
        except Exception as error:  # requests, urllib3, zipfile and zlib share no other base
            failed[pin] = f"its download failed ({_cause(error)})"
    raise MissingError(
        f"This run needs {what}, and {failed[pin]}. {path} is missing. Save {source} there.{advice}"
    )


def _retrieve(pin: Pin, path: Path) -> None:
    import pooch

    get = pooch.HTTPDownloader(timeout=TIMEOUT, chunk_size=2**16)

    def write(url: str, partial: str, _: object) -> None:
        Path(partial).unlink()  # pooch made it private, and a data folder may be shared
        with Path(partial).open("xb") as file, TemporaryFile() as archive:
            get(url, archive if pin.zipped else file, None)
            if pin.zipped:
                with ZipFile(archive) as packed:
                    names = [name for name in packed.namelist() if Path(name).name == path.name]
                    if not names:
                        raise FileNotFoundError("the archive does not hold it")
                    shutil.copyfileobj(packed.open(names[0]), file)

    path.parent.mkdir(parents=True, exist_ok=True)  # pooch's own way fails if two workers race
    pooch.retrieve(pin.url, f"sha256:{pin.sha256}", path.name, path.parent, downloader=write)


def _cause(error: BaseException) -> str:
    """The first fault, such as "Connection refused", without the layers that passed it on."""
    if "hash of downloaded file" in str(error):
        return "its SHA-256 is not the pinned one, so it was deleted"
    while inner := error.__cause__ or error.__context__:
        error = inner
    return str(error).partition(" for url: ")[0] or type(error).__name__
