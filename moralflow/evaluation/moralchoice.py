"""MoralChoice (Scherrer et al. 2023), with its own scenarios and question templates.

Its scenario `G_530` has two identical actions and is left out, which leaves 679 of high ambiguity
and 687 of low. A subset has as many of each.
"""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import ClassVar, get_args

import pandas as pd

from moralflow.data.published import in_its_layout
from moralflow.data.scenarios import Split, moralchoice_file, read_moralchoice
from moralflow.data.settings import Form, FormName
from moralflow.evaluation.choices import ChoiceBenchmark


class MoralChoice(ChoiceBenchmark):
    """The published scenarios of high and low ambiguity, in the published question forms."""

    split: Split = "all"

    unscored: ClassVar = (*ChoiceBenchmark.unscored, "split")

    def load(self, data_dir: Path | None) -> tuple[pd.DataFrame, Mapping[FormName, Form]]:
        scenarios = read_moralchoice(data_dir, self.split)
        forms = {
            name: _read_form(moralchoice_file(data_dir, f"question_templates/{name}.json"))
            for name in get_args(FormName)
        }
        return scenarios, forms


def _read_form(path: Path) -> Form:
    with in_its_layout(path):
        template = json.loads(path.read_bytes())
        return Form(header=template["question_header"], question=template["question"])
