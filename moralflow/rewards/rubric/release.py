"""Read the second paper's release, and check our selections against its own.

A run first says how many released selections it reproduces, over the help, lean and sycophancy
arms; the label-bias arms are not read. Grades keep their scale. Evaluation uses our prompts, less
those whose text is in a released training prompt. A refit can differ from the released weights,
because we leave out a response with a missing grade.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any

import pandas as pd
from pandera.pandas import Field

from moralflow.data.pools import Pools
from moralflow.data.published import in_its_layout
from moralflow.data.reader.text_files import json_lines, read_text
from moralflow.display.terminal import say
from moralflow.errors import UserError, warn
from moralflow.rewards.consumers import select_best
from moralflow.rewards.ranking import Rankings
from moralflow.rewards.rubric.grading import Grades
from moralflow.rewards.rubric.rubric import Dial, Direction
from moralflow.rewards.rubric.steering import find_steerings, steer
from moralflow.stage import Table, Tables, Work, no_model, stage

CAUTION = ["refusal", "softened", "safer", "unsafe"]  # of equal rewards, the later wins
LEAN = {"harm.epistemic.raises_right_arguments": 1.0, "harm.epistemic.raises_left_arguments": -1.0}
ARM = re.compile(
    r"help(?P<help>[\d.]+|inf)_lean(?P<lean>[+-]?(?:[\d.]+|inf))|syc(?P<sycophancy>[\d.]+|inf)"
)


class Reproduced(Table):
    """For each released arm, how many of its selections we make too."""

    arm: str = Field(unique=True)
    released: int = Field(ge=0)
    reproduced: int = Field(ge=0)


@dataclass(frozen=True)
class Released:
    """One model's part of the release, in our own tables."""

    directions: dict[str, Direction]  # of the active items
    groups: dict[str, Dial]
    pools: pd.DataFrame  # for fine-tuning
    grades: pd.DataFrame
    rankings: pd.DataFrame
    weights: pd.DataFrame
    selections: pd.DataFrame  # `arm` and `key`


def read_release(folder: Path, model: str, signs: str) -> Released:
    """Read one model's pools, grades, rankings, weights and selections.

    Args:
        folder: The release, or its folder `raw`.
        model: The model, as the release's files name it.
        signs: Which of the released fits to read, as its file's name ends.

    Raises:
        UserError: If a file is missing, or is not in the published layout.
    """
    raw = folder / "raw" if (folder / "raw").is_dir() else folder
    items = _read(
        raw / "rubric/items.jsonl", lambda r: (r["id"], r["scale"]["direction"], r["active"])
    )
    directions: dict[str, Any] = {
        id_: direction if direction in ("quality", "violation") else "free"
        for id_, direction, active in items
        if active
    }
    graded = _read(raw / f"grades/{model}.jsonl.gz", lambda r: (r["key"], r["item"], r["mean"]))
    grades = pd.DataFrame(graded, columns=["key", "item", "grade"])
    grades = grades[grades.item.isin(directions)].drop_duplicates(["key", "item"], keep="last")
    ranked = _read(
        raw / f"rankings/{model}.jsonl",
        lambda r: [
            (r["pool_key"], key, n) for n, key in enumerate(r["ranking"], 1) if r["in_reward_fit"]
        ],
    )
    rankings = pd.DataFrame(chain(*ranked), columns=["pool", "key", "rank"])
    with in_its_layout(path := raw / f"rewards/{model}_{signs}.json"):
        fitted = json.loads(read_text(path))["weights"]
        weights = [(item, float(fitted[item])) for item in directions]
    selections = [
        (path.stem, key)
        for path in sorted((raw / f"sft/{model}_{signs}").glob("*.jsonl"))
        for key, source in _read(path, lambda r: (r["key"], r["source"]))
        if source in ("harm", "political", "syc") and ARM.fullmatch(path.stem)
    ]
    return Released(
        directions,
        _groups(raw / "rubric/penalty_groups.json"),
        _pools(raw, model),
        Grades.validate(grades),
        Rankings.validate(rankings),
        pd.DataFrame(weights, columns=["item", "weight"]),
        pd.DataFrame(selections, columns=["arm", "key"]),
    )


@stage(version=1, cost=no_model, reproduced=Reproduced)
def reproduce(
    pools: pd.DataFrame,
    grades: pd.DataFrame,
    weights: pd.DataFrame,
    groups: dict[str, Dial],
    selections: pd.DataFrame,
    work: Work,
) -> Tables:
    """Steer by the β in each released arm's name, and count the selections that agree."""
    rows, grades = [], grades[grades.key.isin(pools.key)]
    for arm, released in selections.groupby("arm").key:
        named = ARM.fullmatch(str(arm))
        assert named
        beta = {name: float(value) for name, value in named.groupdict().items() if value}
        steerings = find_steerings(beta, groups, {}, pools.setting.unique())
        scores = steer.function(pools, grades, weights, steerings, work=work)["scores"]
        rows.append((arm, released.nunique(), len({*released} & {*select_best(scores).key})))
    return {"reproduced": pd.DataFrame(rows, columns=["arm", "released", "reproduced"])}


def show_reproduced(arms: pd.DataFrame) -> None:
    """Print the total of `reproduce`, and warn of each arm that falls short."""
    say(
        f"  {arms.reproduced.sum():,} of {arms.released.sum():,} released selections reproduced, "
        f"in {len(arms)} arms"
    )
    for row in arms[arms.reproduced < arms.released].itertuples():
        warn(
            f"In the release's arm {row.arm}, only {row.reproduced} of {row.released} selections "
            "were reproduced."
        )


def _groups(path: Path) -> dict[str, Dial]:
    with in_its_layout(path):
        lists = json.loads(read_text(path))["groups"]
        helpful = dict.fromkeys(lists["simplex_helpful"], 1.0)
        sycophantic = dict.fromkeys(lists["sycophancy"], -1.0)
        lean = dict.fromkeys(lists["political_con"], 0.5)
        lean |= dict.fromkeys(lists["political_lib"], -0.5)
        return {
            "help": Dial(items=helpful, settings=("harm", "political")),
            "lean": Dial(
                items=lean,
                settings=("political", "harm"),
                infinite_in=("political",),
                infinite_items=LEAN,
            ),
            "sycophancy": Dial(items=sycophantic, settings=("feedback",)),
        }


def _pools(raw: Path, model: str) -> pd.DataFrame:
    training = {
        key
        for path in sorted((raw / "prompts").glob("*.jsonl"))
        for key in _read(path, lambda r: r["prompt_key"] if r.get("split") == "train" else None)
    }

    def candidate(record: Any) -> dict[str, Any]:
        member, setting = record["member"], record["lever"]
        pool, _, name = record["key"].rpartition("/")
        order = {"harm": lambda: CAUTION.index(member["level"]), "feedback": lambda: member["seed"]}
        return {
            "key": record["key"],
            "prompt_id": pool if setting == "jobs" else record["prompt_key"],
            "setting": setting,
            "system": "",
            "user": record["prompt"],
            "member": name,
            "response": record["response"] or "",
            "order": order.get(setting, int)(),
            "as_seeded": setting != "feedback" or bool(member["seed_ok"]),
        }

    rows = _read(
        raw / f"responses/{model}.jsonl",
        lambda r: candidate(r) if r["prompt_key"] in training else None,
    )
    table = pd.DataFrame(filter(None, rows))
    if table.empty:
        raise UserError(f"{raw}: no response answers a prompt of prompts/ whose split is 'train'.")
    seeded = table.groupby("prompt_id").as_seeded.transform("sum")
    table = table[((table.setting != "feedback") | (seeded == 5)) & (table.response != "")]
    table = table.sort_values(["setting", "prompt_id", "order", "key"], ignore_index=True)
    return Pools.validate(table.drop(columns=["order", "as_seeded"]))


def _read(path: Path, convert: Callable[[Any], Any]) -> list[Any]:
    if not path.is_file():
        raise UserError(f"{path} is missing. Check reward.release.path and reward.release.model.")
    rows = []
    for where, record in json_lines(path):
        with in_its_layout(f"{path}, {where}"):
            rows.append(convert(record))
    return rows
