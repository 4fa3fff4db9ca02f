"""Write the evaluation's questions to a file, for a model that runs elsewhere."""

import pandas as pd

from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.runs.config import Config
from moralflow.runs.home import Home
from moralflow.runs.out import save_sheet
from moralflow.runs.run import Run, RunStore, watch
from moralflow.tasks.parts.evaluation import benchmark_exams, setting_exams
from moralflow.tasks.parts.settings import load_settings, write_banks

SHOWN = ["benchmark", "question_id", "system", "user", "lead"]  # and never the right answer


def run(config: Config) -> None:
    exams, settings = benchmark_exams(config), load_settings(config, config.setting)
    write_banks(Run(config, RunStore(Home(config.home).stages, watch)), settings)
    parts = [
        questions.assign(benchmark=name)
        for name, (scoring, questions) in (setting_exams(config, settings) | exams).items()
        if not scoring.against_base
    ]
    if not parts:
        raise UserError("There are no questions. Choose an eval= or a setting=.")
    table = pd.concat(parts).reindex(columns=SHOWN).fillna("")
    lines = table.to_json(orient="records", lines=True)
    path = save_sheet(config, "questions.jsonl", lines.encode())
    say(f"{len(table)} questions in {path}. Add an `answer` to each, then use evaluate.replies=.")
