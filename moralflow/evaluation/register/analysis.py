"""The register analysis: what changed in the style of English answers, and what was paid for.

A run uses each `source` that it has. `epochs` pairs a prompt's first and last visit under GRPO, and
`held_out` pairs the starting and the trained model's replies to the benchmark `dilemmas`.

Tables:
    register_features: The features of each reply.
    register_change: For each source and feature, `before` and `after` in its units; `change`, `low`
        and `high` in SDs; `q` and `found`; `n` dilemmas and `pairs` of prompts.
    register_attribution: Each feature's `slope` of advantage per SD, with its interval.
    register_frameworks: Each feature's `change` under each framework, from the source with more
        prompts.
    register_lengths: The change in `thinking_words`, `answer_words`, `cut_off_rate` and `overlap`,
        which is Jaccard's index of the words of thought and answer without stop words.
    register_summary: `attribution_spearman`, and the shares `variance_by_feature`,
        `variance_by_framework` and `variance_left` of the sum of squares of those changes.
    register_replication: From `task=compare`: `runs`, `found_in`, the mean `change` and
        `replicated`.
"""

import pandas as pd

from moralflow.context import Context
from moralflow.evaluation.register.catalogue import tool_versions
from moralflow.evaluation.register.change import register_shift, replicate_register
from moralflow.evaluation.register.features import measure_register, pair_epochs, pair_held_out
from moralflow.evaluation.register.report import show_no_pairs, show_register, show_replication
from moralflow.stage import Input


def analyse_register(
    run: Context, training: tuple[Input, Input] | None, held_out: tuple[Input, Input] | None
) -> None:
    """Find out how training changed the way in which the model writes.

    Args:
        run: It runs the stages.
        training: GRPO's completions and their prompts, if the run had any.
        held_out: The base model's and the policy's replies to the same dilemmas, if any.
    """
    texts = {}
    if training:
        texts["training"] = run.table(pair_epochs, *training, title="Register: pair the epochs")
    if held_out:
        texts["held-out"] = run.table(pair_held_out, *held_out, title="Register: pair the replies")
    if not texts:
        return run.show(show_no_pairs)
    tools = run.read(tool_versions, stand_in=dict)
    features = [
        run.table(measure_register, each, tools, title=f"Register: measure the {name} replies")
        for name, each in texts.items()
    ]
    run.save(register_features=features)
    run.show(show_register, run.keep(register_shift, features, title="Register: find the shift"))


def compare_registers(run: Context, changes: dict[str, pd.DataFrame | None]) -> None:
    """Find the changes that all runs share, from the `register_change` of those that have one."""
    if found := {name: each for name, each in changes.items() if each is not None and len(each)}:
        kept = run.keep(replicate_register, found, title="Register: compare the runs")
        run.show(show_replication, kept["register_replication"])
