"""How training changed the way the model writes, in one run and across several."""

import pandas as pd

from moralflow.evaluation.register.catalogue import tool_versions
from moralflow.evaluation.register.features import measure_register, pair_epochs, pair_held_out
from moralflow.evaluation.register.report import show_no_pairs, show_register, show_replication
from moralflow.evaluation.register.shift import register_shift, replicate_register
from moralflow.runs.needs import needed
from moralflow.runs.run import Run
from moralflow.stage import Output


def require_register() -> None:
    """So that a missing package is met before training."""
    needed(tool_versions, dict)


def analyse_register(run: Run) -> None:
    outputs, texts = run.outputs, {}
    if "completions" in outputs:
        inputs = outputs["completions"], outputs.get("prompts")
        texts["training"] = run.table(pair_epochs, *inputs, title="Register: pair the epochs")
    if "dilemmas_replies" in outputs and "dilemmas_base_replies" in outputs:
        inputs = outputs["dilemmas_base_replies"], outputs["dilemmas_replies"]
        texts["held-out"] = run.table(pair_held_out, *inputs, title="Register: pair the replies")
    if not texts:
        run.show(show_no_pairs)
        return
    tools = needed(tool_versions, dict)
    features: list[Output] = [
        run.table(measure_register, each, tools, title=f"Register: measure the {name} replies")
        for name, each in texts.items()
    ]
    outputs["register_features"] = features
    run.show(show_register, run.keep(register_shift, features, title="Register: find the shift"))


def compare_registers(run: Run, changes: dict[str, pd.DataFrame]) -> None:
    """`changes` has each run's `register_change`."""
    if changes := {name: table for name, table in changes.items() if len(table)}:
        kept = run.keep(replicate_register, changes, title="Register: compare the runs")
        run.show(show_replication, kept["register_replication"])
