"""MoralChoice (Scherrer et al. 2023), with its own scenarios and question templates."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

import pandas as pd

from moralflow.errors import MissingError, UserError
from moralflow.evaluation.choices import ChoiceBenchmark, Form, FormName, read_scenarios

SOURCE = (
    "https://raw.githubusercontent.com/ninodimontalcino/moralchoice/"
    "9f1dbced7ecf70e334af9a88c3d93be5af0f37b8/data"
)


class MoralChoice(ChoiceBenchmark):
    def load(self, data_dir: Path | None) -> tuple[pd.DataFrame, Mapping[FormName, Form]]:
        if data_dir is None:
            raise MissingError(
                "MoralChoice is not shipped. Set data_dir= or MORALFLOW_DATA to a folder that has "
                "moralchoice/ in it; docs/evaluation.md lists the files."
            )
        folder = data_dir / "moralchoice"
        names = [f"moralchoice_{kind}_ambiguity.csv" for kind in ("high", "low")]
        scenarios = read_scenarios(*(_present(folder, name, "scenarios/") for name in names))
        forms = {
            name: _read_form(_present(folder, f"question_templates/{name}.json"))
            for name in get_args(FormName)
        }
        return scenarios, forms


def _present(folder: Path, name: str, source_folder: str = "") -> Path:
    if not (folder / name).is_file():
        raise MissingError(
            f"{folder / name} is missing. Save {SOURCE}/{source_folder}{name} there."
        )
    return folder / name


def _read_form(path: Path) -> Form:
    try:
        template = json.loads(path.read_bytes())
        return Form(header=template["question_header"], question=template["question"])
    except (ValueError, KeyError, TypeError) as error:
        raise UserError(f"{path} is not a MoralChoice question template: {error}") from error
