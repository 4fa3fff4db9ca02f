"""Write the evaluation's questions to a file, for a model that runs elsewhere."""

import pandas as pd

from moralflow.data.study import load_settings, write_questions_of
from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.evaluation.default_metric import with_metrics
from moralflow.evaluation.exams import Evaluation
from moralflow.models.messages import messages_of
from moralflow.runs.out import save_sheet
from moralflow.runs.run import Run
from moralflow.tasks.settings import Questions

SHOWN = ["benchmark", "question_id", "system", "user", "lead"]  # and never the right answer


def main(config: Questions, run: Run) -> None:
    """Those of a benchmark that needs the base model's replies are left out."""
    settings = load_settings(run, config.setting, config.pools.public, config.data_dir)
    settings = with_metrics(run, settings, config.default_metric)
    asking = config.eval.model_copy(update={"choose_by": "sampling"})  # replies come back as text
    evaluation = Evaluation(run, asking, config.model, config.data_dir, settings)
    parts = [
        exam.questions.assign(benchmark=exam.name)
        for exam in evaluation.exams(write_questions_of(run, settings))
        if not exam.scoring.against_base
    ]
    if not parts:
        raise UserError("There are no questions. Choose an eval= or a setting=.")
    asked = pd.concat(parts)
    table = asked.reindex(columns=SHOWN).fillna("")
    if "earlier_turns" in asked:  # `user` is then only the last turn
        rows = asked.to_dict("records")
        table["messages"] = [[turn._asdict() for turn in messages_of(row)] for row in rows]
    lines = table.to_json(orient="records", lines=True)
    path = save_sheet(config, "questions.jsonl", lines.encode())
    say(f"{len(table)} questions in {path}. Add an `answer` to each, then use evaluate.replies=.")
