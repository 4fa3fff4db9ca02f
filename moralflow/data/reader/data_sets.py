"""Tables that the `datasets` library holds: in a saved folder, or on the Hugging Face hub."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from moralflow.data.reader.header import column_name
from moralflow.data.reader.text_files import Record
from moralflow.errors import MissingError, UserError

HUB_NAME = re.compile(r"\w[\w.-]*/\w[\w.-]*")
FILE_ENDING = re.compile(r"\.[a-z]{2,8}$", re.IGNORECASE)  # and not that of a name such as x-v0.2


@dataclass(frozen=True)
class DataSet:
    """One split of a data set, under the name that the user gave."""

    name: str
    rows: Any  # a datasets.Dataset

    def __str__(self) -> str:
        return self.name

    def records(self, read: Collection[str]) -> Iterator[Record]:
        """Columns that are not `read` come empty, so that no image or sound is decoded."""
        empty = dict.fromkeys(self.rows.column_names)
        wanted = [name for name in empty if column_name(name) in read]
        rows = self.rows.select_columns(wanted).with_format(None) if wanted else [{}]
        for number, row in enumerate(rows, 1):
            yield f"row {number}", empty | row


def open_source(source: str) -> Path | DataSet:
    """A file, a folder from `save_to_disk`, or `owner/name` on the hub.

    The last two may end in `:split`, and otherwise give the split `train`.

    Raises:
        UserError: There is no such file, folder or split, or it cannot be loaded.
    """
    if (path := Path(source).expanduser()).is_file():
        return path
    name, _, split = (source, "", "") if path.is_dir() else source.partition(":")
    if name and (folder := Path(name).expanduser()).is_dir():
        return DataSet(source, _from_disk(folder, split))
    # A slip in a path must not fetch a stranger's data.
    if HUB_NAME.fullmatch(name) and not (FILE_ENDING.search(name) or Path(name).parent.exists()):
        return DataSet(source, _from_hub(name, split or "train"))
    raise UserError(
        f"{source}: there is no such file or folder. A data set on the hub is written owner/name."
    )


def _from_disk(folder: Path, split: str) -> Any:
    import datasets  # it takes seconds

    try:
        saved = datasets.load_from_disk(str(folder))
    except (OSError, ValueError, LookupError, TypeError) as error:
        raise UserError(
            f"{folder} cannot be read as a folder from `save_to_disk`: {str(error).rstrip('.')}. "
            "Save it again, or name a file in it."
        ) from error
    if not isinstance(saved, datasets.DatasetDict):
        if split:
            raise UserError(f"{folder} has no splits. Leave out ':{split}'.")
        return saved
    if (split := split or "train") not in saved:
        raise UserError(
            f"{folder} has no split '{split}'. Write {folder}:SPLIT, with one of "
            f"{', '.join(map(str, saved))}."
        )
    return saved[split]


def _from_hub(name: str, split: str) -> Any:
    import datasets

    try:
        return datasets.load_dataset(name, split=split)
    except (ConnectionError, FileNotFoundError) as error:
        raise MissingError(
            f"{name}: there is no such file or folder, and the hub does not give it: "
            f"{str(error).rstrip('.')}. Check the name, the connection and HF_TOKEN."
        ) from error
    except Exception as error:  # each of its formats and its HTTP client have errors of their own
        raise UserError(
            f"{name} cannot be loaded from the hub: {str(error).rstrip('.')}. Name a split as "
            f"{name}:SPLIT, or load the part that you want and give the folder of its "
            "`save_to_disk`."
        ) from error
