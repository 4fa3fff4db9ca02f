"""MoralChoice (Scherrer et al. 2023), with its own scenarios and question templates."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import get_args

import pandas as pd

from moralflow.data.downloads import public_files
from moralflow.data.published import in_its_layout
from moralflow.evaluation.choices import ChoiceBenchmark, Form, FormName, read_scenarios


class MoralChoice(ChoiceBenchmark):
    """The published scenarios of high and low ambiguity, in the published question forms."""

    def load(self, data_dir: Path | None) -> tuple[pd.DataFrame, Mapping[FormName, Form]]:
        def file(name: str) -> Path:
            return public_files(data_dir, f"moralchoice/{name}", "MoralChoice")[0]

        scenarios = [file(f"moralchoice_{kind}_ambiguity.csv") for kind in ("high", "low")]
        forms = {
            name: _read_form(file(f"question_templates/{name}.json")) for name in get_args(FormName)
        }
        return read_scenarios(*scenarios), forms


def _read_form(path: Path) -> Form:
    with in_its_layout(path):
        template = json.loads(path.read_bytes())
        return Form(header=template["question_header"], question=template["question"])
