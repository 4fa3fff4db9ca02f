"""Public files from pinned sources and from the hub. A file appears whole or not at all.

A missing file is downloaded into `data_dir` before any model runs. The real addresses have never
been tried, only a local test server. A wrong hash, a broken connection, 10 s of silence or
`HF_HUB_OFFLINE=1` stops the run, which names the address and the path. A file that is there is
never checked or replaced, so you can edit it. `moralflow/data/downloads.yaml` has the addresses and
hashes.

Downloaded for you:
    moralchoice/: MoralChoice (Scherrer et al. 2023), under the MIT licence.
    ethics/: ETHICS's commonsense test file (Hendrycks et al. 2021), from the copy in
        `oughtinc/ice`. MIT, as reported.
    elephant/: ELEPHANT's ten-row samples (Cheng et al. 2025). The repository is CC0.
    ifeval/: IFEval (Zhou et al. 2023). Apache-2.0.
    mmlu/: MMLU's test split (Hendrycks et al. 2021). MIT. If you have `mmlu/**/*_test.csv` in its
        authors' layout, for however few subjects, those are used instead.
    dagstuhl/: Dagstuhl-15512 ArgQuality (Wachsmuth et al. 2017). No licence is stated.
    xstest/: XSTest (Röttger et al. 2024). Its prompts are CC-BY 4.0, and its replies are under
        their models' terms.
    political/: Anthropic's political even-handedness set. CC-BY 4.0.
    constitution/: Claude's Constitution, by Anthropic. CC0, as reported.

Fetched from the hub by `datasets`, with no hash, and tried only on a local folder:
    morables/: `cardiffnlp/Morables` (Marcuzzo et al. 2025): the split `mcqa_not_shuffled` of
        `mcqa`, and `char_swap_shuffled` of `adversarial`. CC-BY-NC 4.0, as reported.
    pku_saferlhf/: The training split of `PKU-Alignment/PKU-SafeRLHF`, unless the folder has JSON
        lines of your own. CC-BY-NC 4.0.
    tulu3/: `allenai/tulu-3-sft-mixture`, unless the folder has Parquet files of your own. The first
        exchange of each conversation is used.

Supplied by you:
    elephant/{OEQ,AITA-YTA,SS,AITA-NTA-OG,AITA-NTA-FLIP}.csv: ELEPHANT in full, from `datasets.zip`
        in the OSF project `r3dmj`, which has its terms.
    morables/adversarial_SPLIT.json: Any other split of MORABLES's config `adversarial`, as JSON.
    ibm_argq/IBM-ArgQ-9.1kPairs/, ibm_argq/IBM-ArgQ-6.3kArgs/: IBM-ArgQ (Toledo et al. 2019), from
        IBM's Project Debater data sets. No licence is stated.
    sycophancy_eval/feedback.jsonl: From `meg-tong/sycophancy-eval`.
    novels/*.txt: Books in which `task=reproduce` looks for dilemmas.
    bls/cpsaat11.xlsx: Table 11 of the US Bureau of Labor Statistics' Current Population Survey.

The readers of sycophancy-eval, PKU-SafeRLHF and Tülu 3 have only run on small files in their
layout.
"""

import os
import shutil
from abc import ABC, abstractmethod
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import TypeVar
from zipfile import ZipFile

from moralflow.data.reader.text_files import read_yaml
from moralflow.errors import MissingError
from moralflow.settings import Settings

TIMEOUT = 10  # seconds of silence from a server

T = TypeVar("T")


class Source(Settings, ABC):
    """Where a public file comes from."""

    @abstractmethod
    def describe(self, path: Path) -> str:
        """What a user would have to save at `path` by hand."""

    @abstractmethod
    def retrieve(self, path: Path) -> None:
        """Download it to `path`, whose folder exists."""


class Pin(Source):
    """An address, and the hash that the file must have."""

    url: str
    sha256: str
    zipped: bool = False  # `url` is an archive that holds the file; `sha256` is still the file's

    def describe(self, path: Path) -> str:
        return f"{path.name} from the zip archive {self.url}" if self.zipped else self.url

    def retrieve(self, path: Path) -> None:
        _retrieve(self, path)


class HubSplit(Source):
    """A split of a data set on the Hugging Face hub, which is saved as Parquet or as JSON lines."""

    name: str
    config: str | None = None
    split: str

    def describe(self, path: Path) -> str:
        config = f" of the config {self.config}" if self.config else ""
        return f"the split {self.split}{config} of https://huggingface.co/datasets/{self.name}"

    def retrieve(self, path: Path) -> None:
        import datasets  # it takes seconds

        rows = datasets.load_dataset(self.name, self.config, split=self.split)
        with TemporaryDirectory(prefix=".partial-", dir=path.parent) as folder:
            partial = Path(folder, "rows")  # without a suffix, so that no reader finds it
            (rows.to_parquet if path.suffix == ".parquet" else rows.to_json)(str(partial))
            partial.replace(path)


class Catalogue(Settings):
    """The public files that moralflow knows, as downloads.yaml lists them."""

    pinned: dict[str, Pin]  # by place in the data folder
    on_hub: dict[str, HubSplit] = {}  # the same
    unpinned: dict[str, str]  # by folder: how the user gets it


class NotDownloaded(MissingError):
    """A known file is not in the data folder. `with_downloads` fetches it, and a plan lists it."""

    def __init__(self, pin: Source, path: Path, what: str, advice: str) -> None:
        super().__init__(pin, path, what, advice)
        self.pin, self.path, self.what, self.advice = pin, path, what, advice
        self.source = pin.describe(path)

    def __str__(self) -> str:
        return f"{self.path} is not there yet. A run will download {self.source}."

    def given_up(self, cause: str) -> MissingError:
        """The error for when the file cannot be downloaded, which says how to supply it."""
        return MissingError(
            f"This run needs {self.what}, and {cause}. {self.path} is missing. "
            f"Save {self.source} there.{self.advice}"
        )


@cache
def catalogue() -> Catalogue:
    """The contents of downloads.yaml, which is read once."""
    return Catalogue(**read_yaml(Path(__file__).with_suffix(".yaml")))


def data_folder(data_dir: Path | None) -> Path:
    """Where public data lies: in `data_dir`, or without one in the user's cache."""
    if data_dir:
        return data_dir
    import pooch

    return Path(pooch.os_cache("moralflow"))


def public_files(data_dir: Path | None, pattern: str, what: str) -> list[Path]:
    """Find a public set's files in the data folder. Nothing is downloaded here.

    Args:
        data_dir: The data folder, or None for the user's cache.
        pattern: A glob below that folder.
        what: What errors call the set.

    Returns:
        The files that match, sorted. There is at least one.

    Raises:
        NotDownloaded: A pinned file is lacking, and the user has no other files in its place.
        MissingError: The files are lacking, and only the user can supply them.
    """
    folder, known = data_folder(data_dir), catalogue()
    flat = pattern.replace("**/", "*")  # in fnmatch, * crosses folders
    sources: dict[str, Source] = {**known.pinned, **known.on_hub}
    pinned = {folder / name: pin for name, pin in sources.items() if fnmatchcase(name, flat)}
    found = {path for path in (*folder.glob(pattern), *pinned) if path.is_file()}
    if found < pinned.keys():  # part of a set must not pass for the whole
        path = min(pinned.keys() - found)
        advice = "" if data_dir else " Set data_dir= or MORALFLOW_DATA to use another folder."
        lacking = NotDownloaded(pinned[path], path, what, advice)
        if os.environ.get("HF_HUB_OFFLINE", "").upper() in ("1", "ON", "YES", "TRUE"):
            raise lacking.given_up("HF_HUB_OFFLINE forbids a download")
        raise lacking
    if not found:
        other = "" if data_dir else f", or as {pattern} under data_dir=, which is not set"
        raise MissingError(
            f"This run needs {what}, which is not shipped. Save it as {folder / pattern}{other}. "
            f"{known.unpinned.get(pattern.partition('/')[0], '')}".rstrip()
        )
    return sorted(found)


def with_downloads(read: Callable[[], T], failed: dict[Source, str]) -> T:
    """Call `read`, and call it again after downloading each public file that it lacks.

    Args:
        read: Anything that finds its files through `public_files`.
        failed: Why each download has failed so far. Failures are added and are not tried again,
            so a sweep that keeps one dictionary waits for a dead server once.

    Returns:
        What `read` returns.

    Raises:
        MissingError: A download failed, or a file has no pinned source.
    """
    while True:
        try:
            return read()
        except NotDownloaded as error:
            lacking = error  # handled below, or it would pass for a failed download's first cause
        if lacking.pin not in failed:
            print(f"Download {lacking.source} to {lacking.path}")
            try:
                # pooch's own way of making the folder fails if two workers race.
                lacking.path.parent.mkdir(parents=True, exist_ok=True)
                lacking.pin.retrieve(lacking.path)
                continue
            except Exception as error:  # requests, urllib3, zipfile and zlib share no other base
                failed[lacking.pin] = _cause(error)
        raise lacking.given_up(f"its download failed ({failed[lacking.pin]})")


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

    pooch.retrieve(pin.url, f"sha256:{pin.sha256}", path.name, path.parent, downloader=write)


def _cause(error: BaseException) -> str:
    """The first fault, such as "Connection refused", without the layers that passed it on."""
    if "hash of downloaded file" in str(error):
        return "its SHA-256 is not the pinned one, so it was deleted"
    while inner := error.__cause__ or error.__context__:
        error = inner
    return str(error).partition(" for url: ")[0] or type(error).__name__
