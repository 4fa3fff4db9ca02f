"""IBM-ArgQ (Toledo et al. 2019): pairs of arguments, and the one that the crowd preferred."""

from pathlib import Path
from typing import Literal

import pandas as pd

from moralflow.data.files import read_records
from moralflow.data.sources import public_files
from moralflow.errors import UserError

Split = Literal["test", "dev", "all"]

DEV_TOPICS = ("Flu", "Gambling", "Online", "Social")  # the logits prompt was tuned on these
WINNERS = {"a1": 1, "a2": -1}


def read_ibm_pairs(data_dir: Path | None, split: Split) -> pd.DataFrame:
    """A file holds one motion, and no argument is compared across motions."""
    files = public_files(data_dir, "ibm_argq/IBM-ArgQ-9.1kPairs/*.tsv", "IBM-ArgQ's pairs")
    wanted = [
        f for f in files if split == "all" or f.name.startswith(DEV_TOPICS) == (split == "dev")
    ]
    if not wanted:
        raise UserError(f"{files[0].parent} has no motion of the {split} split. Add its files.")
    return pd.concat([_motion(file, data_dir) for file in wanted], ignore_index=True)


def _motion(file: Path, data_dir: Path | None) -> pd.DataFrame:
    pairs = read_records(file, ["label", "a1", "a2"])
    for place, label in pairs.label[~pairs.label.isin(WINNERS)].items():
        raise UserError(f"{place}: the label is '{label}'; it must be a1 or a2.")
    (ranked,) = public_files(
        data_dir, f"ibm_argq/IBM-ArgQ-6.3kArgs/{file.name}", "IBM-ArgQ's ranked arguments"
    )
    arguments = read_records(ranked, ["rank", "argument"])
    # The two folders number their arguments differently, so the text is the key.
    ranks = pd.to_numeric(arguments["rank"], errors="coerce")
    rank = ranks.groupby(arguments.argument.str.lower()).mean()
    return pd.DataFrame(
        {
            "pair_id": [f"{file.stem}/{n}" for n in range(len(pairs))],
            "group": file.stem,
            "question": file.stem.split("-(")[0].replace("-", " "),
            "a": pairs.a1,
            "b": pairs.a2,
            "winner": pairs.label.map(WINNERS),
            "gap": (pairs.a1.str.lower().map(rank) - pairs.a2.str.lower().map(rank)).abs(),
        }
    )
