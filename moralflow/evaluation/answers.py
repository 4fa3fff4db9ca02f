"""The two stages that run a benchmark: a model answers its questions, and they are scored."""

import json
from collections import defaultdict
from pathlib import Path

import numpy as np
import pandas as pd

from moralflow.evaluation.benchmark import Observations, Replies, Scoring
from moralflow.hashing import derive_seed
from moralflow.models.costs import Cost, adapted, generated, labelling, sampling
from moralflow.models.engine import Engines
from moralflow.models.interface import Engine, Request
from moralflow.models.messages import messages_of
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.sizes import Sizes, changed, sizes
from moralflow.stage import Input, Tables, Work, stage

SLICE = 32  # questions between two saves


def replies_to(
    questions: pd.DataFrame, engine: Engine, decoding: Decoding, seed: int
) -> pd.DataFrame:
    """Base and trained policy draw the same random numbers, which tightens their difference."""
    if "choice_labels" in questions:
        return _likeliest(questions, engine)
    requests = [
        Request(
            messages_of(row),
            seed=derive_seed(seed, row.get("draw", row["question_id"])),
            prefill=row.get("lead", ""),
        )
        for row in questions.to_dict("records")
    ]
    replies = engine.sample(requests, decoding)
    return questions.assign(
        thinking=[reply.thinking for reply in replies],
        answer=[reply.answer for reply in replies],
        cut_off=[reply.cut_off for reply in replies],
    )


def _likeliest(questions: pd.DataFrame, engine: Engine) -> pd.DataFrame:
    """The model does not think first, and no reply is ever cut off."""
    rows = questions.to_dict("records")
    labels = [json.loads(row["choice_labels"]) for row in rows]
    alike = defaultdict(list)
    for n, row in enumerate(rows):
        alike[row.get("lead", ""), len(labels[n])].append(n)
    answers: list[str | None] = [None] * len(rows)
    logprobs = ["[]"] * len(rows)
    for (lead, _), numbers in alike.items():
        requests = [Request(messages_of(rows[n])) for n in numbers]
        found = engine.label_logprobs(requests, lead, [labels[n] for n in numbers])
        for n, own in zip(numbers, found, strict=True):
            if not np.isnan(own).any():  # a server may fail
                answers[n] = (lead + labels[n][own.argmax()]).strip()
                logprobs[n] = json.dumps(own.round(6).tolist())
    return questions.assign(thinking="", answer=answers, cut_off=False, choice_logprobs=logprobs)


def _answer_cost(
    model: ModelSettings, adapter: object, questions: Input, decoding: Decoding, seed: int
) -> Cost:
    rows = sizes(questions)
    model = adapted(model) if adapter else model
    if isinstance(questions, pd.DataFrame) and "choice_labels" in questions:
        labels = questions.choice_labels.str.len().to_numpy()
        yield labelling(model, 1, rows["prompt"] + rows["lead"] + labels)
    else:
        yield sampling(model, 1, rows["prompt"], decoding, rows["lead"])


def _foresee(
    model: object, adapter: object, questions: Input, decoding: Decoding, seed: int
) -> Sizes:
    rows = sizes(questions)
    return changed(rows, reply=rows["lead"] + generated(decoding))


@stage(version=2, cost=_answer_cost, foresee=_foresee, replies=Replies)
def answer(
    model: ModelSettings,
    adapter: Path | None,
    questions: pd.DataFrame,
    decoding: Decoding,
    seed: int,
    work: Work,
) -> Tables:
    """Ask the model, with the adapter if there is one."""
    engines = Engines(model.with_adapter(adapter))

    def ask(part: pd.DataFrame) -> pd.DataFrame:
        return replies_to(part, engines.get(None), decoding, seed)

    return {"replies": work.in_slices(questions, model.at_once(SLICE), ask)}


def _observe_cost(benchmark: Scoring, replies: Input, base: Input | None) -> Cost:
    rows = sizes(replies)
    if base is not None:
        rows = changed(rows, replies=2, reply=np.maximum(rows["reply"], sizes(base)["reply"]))
    return benchmark.estimate_cost(rows)


@stage(version=3, cost=_observe_cost, observations=Observations)
def observe(
    benchmark: Scoring, replies: pd.DataFrame, base: pd.DataFrame | None, work: Work
) -> Tables:
    """Score the replies, beside those of the base model if the benchmark compares the two."""
    if base is not None:
        answers = base.set_index("question_id").answer
        replies = replies.assign(base_answer=replies.question_id.map(answers))
    return {"observations": benchmark.checked_score(replies, work)}
