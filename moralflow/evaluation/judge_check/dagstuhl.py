"""Dagstuhl-15512 ArgQuality (Wachsmuth et al. 2017): three experts' ratings of 320 arguments."""

from io import StringIO
from itertools import combinations
from pathlib import Path

import numpy as np
import pandas as pd

from moralflow.data.downloads import public_files
from moralflow.data.published import in_its_layout
from moralflow.data.reader.header import column_name
from moralflow.data.reader.text_files import read_text

FILE = "dagstuhl/dagstuhl-15512-argquality-corpus-annotated.csv"
EXPERTS = (1, 2, 3)
# Each dimension, and the verdict of a reasoned judge that covers it.
DIMENSIONS = {
    "overall_quality": "overall",
    "cogency": "logic",
    "local_acceptability": "logic",
    "local_relevance": "logic",
    "local_sufficiency": "logic",
    "effectiveness": "rhetoric",
    "credibility": "rhetoric",
    "emotional_appeal": "rhetoric",
    "clarity": "rhetoric",
    "appropriateness": "rhetoric",
    "arrangement": "rhetoric",
    "reasonableness": "dialectic",
    "global_acceptability": "dialectic",
    "global_relevance": "dialectic",
    "global_sufficiency": "dialectic",
}
RENAMED = {"#id": "id", "sufficiency": "local_sufficiency", "annotator": "expert"}


def read_ratings(data_dir: Path | None) -> pd.DataFrame:
    """A row per argument and expert. A rating is 1 to 3, or null where the expert gave none."""
    (path,) = public_files(data_dir, FILE, "the Dagstuhl-15512 ArgQuality corpus")
    with in_its_layout(path):
        text = StringIO(read_text(path, stated=["latin_1"]))
        table = pd.read_csv(text, sep="\t", dtype="str", keep_default_na=False)
        table = table.rename(columns=column_name).rename(columns=RENAMED)
        return pd.DataFrame(
            {
                "id": table["id"],
                "expert": table["expert"].astype(int),
                "issue": table["issue"].str.replace("-", " "),
                "stance": table["stance"].str.replace("-", " "),
                "argument": table["argument"].str.replace("<br/>", "\n").str.strip(),
                "argumentative": table["argumentative"] == "y",
            }
            | {name: pd.to_numeric(table[name].str[:1], errors="coerce") for name in DIMENSIONS}
        )


def read_dagstuhl_pairs(data_dir: Path | None) -> pd.DataFrame:
    """Every two arguments for one stance, so that a judge's own opinion cannot decide.

    The column `cogency_2` is the second expert's preference: 1 for a, -1 for b, 0 for neither.
    """
    ratings = read_ratings(data_dir)
    ratings = ratings[ratings.groupby("id").argumentative.transform("all")]
    texts = ratings.drop_duplicates("id").set_index("id").sort_index()
    sides = texts.groupby(["issue", "stance"]).groups.values()
    a, b = map(list, zip(*(pair for ids in sides for pair in combinations(ids, 2)), strict=True))
    leads = {}
    for expert in EXPERTS:
        levels = ratings[ratings.expert == expert].set_index("id")
        for name in DIMENSIONS:
            level = levels[name]
            leads[f"{name}_{expert}"] = level.reindex(a).to_numpy() - level.reindex(b).to_numpy()
    overall = np.mean([leads[f"overall_quality_{expert}"] for expert in EXPERTS], axis=0)
    first = texts.loc[a].reset_index()
    return pd.DataFrame(
        {
            "pair_id": first["id"] + "/" + b,
            "group": first.issue + ": " + first.stance,
            "question": first.issue + " (stance: " + first.stance + ")",
            "a": first.argument,
            "b": texts.argument[b].to_numpy(),
            "winner": np.sign(np.nan_to_num(overall)),
            "gap": np.abs(overall),
        }
        | {name: np.sign(lead) for name, lead in leads.items()}
    )
