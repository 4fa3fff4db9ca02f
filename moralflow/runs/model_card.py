"""The README.md of an exported model: what it is, and what its run found.

It is meant to be published, so it quotes no setting or warning, which may name a file or a server.
"""

import re
from collections.abc import Iterator

import yaml

from moralflow.display.report import grouped
from moralflow.display.terminal import printable
from moralflow.models.export import base_of
from moralflow.models.identity import is_whole
from moralflow.models.settings import ModelSettings
from moralflow.runs.earlier import Earlier
from moralflow.runs.metric_tables import metric_line
from moralflow.runs.run import MEANINGLESS

MARKDOWN = re.compile(r"[\\`*\[\]<>|&~$]|(?<![^\W_])_|_(?![^\W_])")  # a_b is no emphasis
LOADING = """```python
from {library} import {loader}
from transformers import AutoTokenizer

model = {loader}.from_pretrained(folder)
tokenizer = AutoTokenizer.from_pretrained(folder)
```"""


def model_card(run: Earlier, model: ModelSettings, merged: bool) -> str:
    """Write a model card in the hub's format.

    Args:
        run: The run that trained the model.
        model: Its base model, with what it trained as the adapter.
        merged: Whether the card is for a whole model, and not for the adapter.
    """
    name, revision = base_of(model)
    library = "transformers" if merged else "peft"
    about = {"library_name": library, "pipeline_tag": "text-generation", "tags": ["moralflow"]}
    if name and revision:  # the hub refuses a folder's name here
        about |= {"base_model": name, "base_model_relation": "finetune" if merged else "adapter"}
    loader = "AutoModelForCausalLM" if merged else "AutoPeftModelForCausalLM"
    parts = [
        f"---\n{yaml.safe_dump(about)}---",
        f"# {_text(run.origin.name)}",
        f"**{MEANINGLESS}**" * run.summary["meaningless"],
        "## Finding",
        *_finding(run),
        "## Metrics",
        *_metrics(run),
        "## Model",
        "\n".join(f"- {line}" for line in _making(run, model, merged)),
        LOADING.format(library=library, loader=loader) * bool(merged or name),
    ]
    return "\n\n".join(filter(None, parts)) + "\n"


def _finding(run: Earlier) -> Iterator[str]:
    summary, table = run.summary, run.table("findings")
    if not summary["findings"]:
        yield "**There is no finding.** The run tested no measure against its starting model."
    for arm, sentence in summary["findings"].items():
        yield f"**{_text(sentence)}**"
        if table is not None and not table.verdict.isin(["better", "worse"]).any():
            yield "There is no finding that this model is better or worse than its starting model."
        yield "\n".join(f"- {_text(reason)}" for reason in summary["reasons"].get(arm, ()))
    if count := sum(not note.startswith(MEANINGLESS) for note in summary["notes"]):
        yield f"The run gave {count} warning{'s' * (count > 1)}, which its report lists."


def _metrics(run: Earlier) -> Iterator[str]:
    table = run.table("metrics")
    # The others describe the reward or the selection.
    own = None if table is None else table[table.benchmark.isin(run.origin.benchmarks)]
    if own is None or own.empty:
        yield "The run did not evaluate this model."
        return
    lines = [["Metric", "Starting model", "This model", "Change", "n", "Baseline"]]
    lines.append(["---", *["---:"] * 5])
    for name, rows in grouped(own.to_dict("records"), "benchmark", "metric").items():
        lines.append([_text("/".join(name)), *metric_line(rows)])
    yield "\n".join(f"| {' | '.join(line)} |" for line in lines)
    yield (
        "In brackets are 95% intervals over the n items, for this one seed. Unlike the finding, "
        "they are not corrected for the number of metrics. The baseline is the best score of a "
        "policy that ignores the question's content, where the run recorded one."
    )


def _making(run: Earlier, model: ModelSettings, merged: bool) -> Iterator[str]:
    name, revision = base_of(model)
    if not name:
        yield f"Base model: a tiny random {model.family}, in place of {_text(model.name)}."
    elif not revision:
        yield f"Base model: the local folder {_text(model.name)}, which has no revision."
    else:
        yield f"Base model: {_text(name)}, at the revision {_text(revision)}. See its licence."
    if name and not run.origin.weights:
        yield "The run did not record its base weights, which may have changed since."
    if run.origin.model.get("adapter"):
        yield (
            "Training went on from an earlier fine-tune of the base model. That is the starting "
            "model above, and these files include it."
        )
    if is_whole(model.adapter):
        yield "Files: whole weights that were trained, in fp32."
    elif merged:
        yield "Files: the base model with the adapter merged in, in fp32."
        yield "Load it in fp32: bf16 can round most of a small update away."
    else:
        yield "Files: a PEFT adapter for the base model."
    yield (
        f"Trained with moralflow at scale={_text(run.summary['scale'])} with seed "
        f"{run.origin.seed}, in the run {_text(run.summary['run_id'])}."
    )


def _text(text: str) -> str:
    """On one line, without secrets, and never read as Markdown or HTML."""
    return MARKDOWN.sub(r"\\\g<0>", " ".join(printable(text).split()))
