"""Write the evaluation's questions to a file, for a model that runs elsewhere."""

import pandas as pd

from moralflow.errors import UserError
from moralflow.runs.config import Config
from moralflow.runs.home import Home
from moralflow.runs.run import Run
from moralflow.runs.store import Store
from moralflow.runs.terminal import say, watch
from moralflow.tasks.parts.evaluation import benchmark_exams, setting_exams
from moralflow.tasks.parts.settings import load_settings, write_banks

SHOWN = ["benchmark", "question_id", "system", "user", "lead"]  # and never the right answer


def run(config: Config) -> None:
    exams, settings = benchmark_exams(config), load_settings(config, config.setting)
    path = (config.out or config.home) / "questions.jsonl"
    write_banks(Run(config, Store(Home(config.home).stages, watch)), settings)
    parts = [
        questions.assign(benchmark=name)
        for name, (scoring, questions) in (setting_exams(config, settings) | exams).items()
        if not scoring.against_base
    ]
    if not parts:
        raise UserError("There are no questions. Choose an eval= or a setting=.")
    table = pd.concat(parts).reindex(columns=SHOWN).fillna("")
    lines = table.to_json(orient="records", lines=True)
    if path.exists() and path.read_text("utf-8") != lines:  # it may hold replies by now
        raise UserError(f"{path} exists. Remove it, or choose another out=.")
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(lines, "utf-8")
    say(f"{len(table)} questions in {path}. Add an `answer` to each, then use evaluate.replies=.")
