"""A run's results as one folder: its tables, its adapter, summary.json and report.html.

Names without an ending are Parquet tables. A metric is named `benchmark/metric` for the trained
model, with `base/` or `delta/` in front for the starting model and the paired difference. One that
no case counts for is null. Those under `reward/`, `selection/` and `judge_.../` describe the
reward, and have no base.

Files:
    report.html: One page with no script and no outside resource. Its samples are the last step's
        first group, and the first, middle and last reply to each benchmark.
    summary.json: `run_id`; `findings` and their `reasons`; `notes`, which are the warnings;
        `metrics`, each with `value`, `low`, `high`, `n` and any best `baseline`; `stages`, each
        with `name`, `key`, `reused` and `seconds`; and `tables`.
    provenance.json: The model, settings and scorings, by their contents, which `run=` and
        `task=compare` read.
    adapter/: It loads with `PeftModel.from_pretrained(base_model, folder)`.
    verified, prompts: The gate's outcomes, and the training prompts.
    completions: Each sampled thought and answer, with its reward and advantage.
    evidence: The verdicts, a row for each pair. They join `completions` on `step`, `group` and the
        candidates' numbers.
    actions: Each action's reward, under SFT on cases.
    curves, guard: A row for each step, and for each test of the guard.
    fit_pools, fit_grades, rankings, reliability, active, weights, held_out, left_out: How a rubric
        reward was learned.
    pools, grades, steered_weights, scores, selections, targets: From the candidates to the rows of
        SFT. They join on `key`.
    agreement, compared_scores: With `reward.compare_to`, the rewards' rank correlations, and each
        candidate's score under each.
    pairs: What DPO trained on.
    reward/: The reward on its own, for `load_reward`.
    reward_adapter/, reward_pairs, reward_curves: A fine-tuned neural reward.
    choices_replies, choices_observations (and so on): The policy's replies to a benchmark, and
        their scores. The starting model's are `choices_base_...`.
    metrics, findings: Every estimate with its counts, and every gain with its corrected interval
        and verdict.
    figures/: The weights, the guard's tests and a judge's explanation.

MLflow also has the resolved config, the versions of the code and libraries, and the last 2,000 rows
of each table under `tables/`. A character that it refuses in a name becomes `_`. Its usage reports
and the hub's are switched off.

A run's folder may come from anybody, so `run=` reads it as data. Its text is never interpolated, no
class, server or remote code is taken from it, and a link or a name that leads out of it is refused.
The only paths that it can name are its starting model and that model's adapter.
"""

import json
import math
import shutil
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import pandas as pd

from moralflow.display.report import finite
from moralflow.evaluation.exams import ARM
from moralflow.runs.earlier import ORIGIN, Origin
from moralflow.runs.report.page import write_report
from moralflow.stage import Input, Output, opened

PREFIXES = {"trained": "", "base": "base/", "delta": "delta/"}


def metrics_table(by_benchmark: Mapping[str, Output]) -> pd.DataFrame:
    """A comparison's table names its own arms and benchmarks."""
    parts = [
        table.assign(**{k: v for k, v in (("arm", ARM), ("benchmark", name)) if k not in table})
        for name, stored in by_benchmark.items()
        for table in [stored.read()]
    ]
    return pd.concat(parts, ignore_index=True) if parts else pd.DataFrame()


def named_metrics(metrics: pd.DataFrame) -> dict[str, dict[str, float | None]]:
    """Each row of the table under its name in summary.json, such as `delta/fables/accuracy`."""
    several = bool(len(metrics)) and metrics.arm.nunique() > 1
    return {
        f"{row['arm']}/" * several + f"{PREFIXES[row['side']]}{row['benchmark']}/{row['metric']}": {
            key: row[key] if math.isfinite(row[key]) else None
            for key in ("value", "low", "high", "n")
        }
        | ({"baseline": row["baseline"]} if finite(row.get("baseline")) else {})
        for row in metrics.to_dict("records")
    }


def scalars(summary: Mapping[str, Any]) -> dict[str, float | None]:
    """Each metric under its own name, with its bounds and count below it."""
    return {
        name if key == "value" else f"{name}/{key}": number
        for name, estimate in summary["metrics"].items()
        for key, number in estimate.items()
    }


def write_results(
    folder: Path,
    outputs: Mapping[str, Input],
    summary: Mapping[str, Any],
    origin: Origin,
    largest: float = math.inf,
) -> None:
    """A stored result of more than `largest` bytes is not copied. The summary says where it is."""
    tables, in_store = [], {}
    for name, output in outputs.items():
        parts = output if isinstance(output, list) else [output]
        stored = [part.path for part in parts if isinstance(part, Output)]
        size = sum(file.stat().st_size for path in stored for file in (path, *path.glob("*")))
        if size > largest:
            in_store[name] = ["/".join(path.parts[-4:]) for path in stored]  # under home
        elif stored and stored[0].is_dir():
            for path in stored:
                shutil.copytree(path, folder / name, dirs_exist_ok=True)
        else:
            if isinstance(output, Output):
                shutil.copyfile(output.path, folder / f"{name}.parquet")
            else:
                opened(output).to_parquet(folder / f"{name}.parquet", index=False)
            tables.append(name)
    text = json.dumps({**summary, "tables": tables, "in_store": in_store}, indent=2)
    (folder / "summary.json").write_text(text + "\n")
    (folder / ORIGIN).write_text(origin.model_dump_json(indent=2) + "\n", "utf-8")
    write_report(folder)
