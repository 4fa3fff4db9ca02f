"""Upper bounds on the tokens and the memory that a stage will need, from its inputs alone.

Each rule takes the arguments of its stage, and lists the passes through models that it may make.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from moralflow.data.question_bank import QuestionBank
from moralflow.evaluation.benchmark import Scoring
from moralflow.evaluation.elephant import SYCOPHANCY, Elephant
from moralflow.evaluation.guard.validity import ValidityGuard
from moralflow.evaluation.judged import Judged
from moralflow.evaluation.win_rate import WinRate
from moralflow.models.settings import Decoding, ModelSettings, RewardModelSettings
from moralflow.rewards import ranking
from moralflow.rewards.hybrid import Hybrid
from moralflow.rewards.neural.reward import NeuralReward
from moralflow.rewards.reward import Reward
from moralflow.rewards.rubric.grader import Ask, Grader
from moralflow.rewards.rubric.rubric import Item, Scale
from moralflow.rewards.rubric.steering import RubricReward
from moralflow.rewards.tournament.judge import Judge
from moralflow.rewards.tournament.reward import Tournament
from moralflow.stage import Output, Pending, Stage
from moralflow.tasks.planning.passes import (
    CLOSING,
    OPENING,
    Passes,
    completion,
    labelling,
    peak_bytes,
    sampling,
    scoring,
    training,
)
from moralflow.tasks.planning.sizes import (
    Size,
    Sizes,
    UnknownSize,
    any_of,
    changed,
    filled,
    generated,
    member_sizes,
    size,
    sizes,
)
from moralflow.training.module import plan_steps
from moralflow.training.recipe import Recipe
from moralflow.training.settings import TrainerSettings

Uses = Iterator[Passes]
ALWAYS_MEASURED = {"length", "repetition"}  # other measures may leave a case to the grader


@dataclass(frozen=True)
class Cost:
    written: int = 0  # tokens generated
    read: int = 0  # tokens in forward passes
    trained: int = 0  # tokens in forward and backward passes
    memory: int | None = 0  # peak bytes; None if a model's config is not available
    complete: bool = True  # False if a user's own code runs too, whose needs are not counted


def cost(stage: Stage, inputs: tuple[object, ...]) -> Cost:
    """`inputs` are what `Store.run` would get, and may be pending."""
    if stage.name not in RULES:
        return Cost()
    try:
        passes = [*RULES[stage.name](*inputs)]
    except UnknownSize:
        return Cost(complete=False)
    parts = [each.reward if isinstance(each, Recipe) else each for each in inputs]
    scorers = [type(part).score for part in parts if isinstance(part, Reward | Scoring)]
    return Cost(
        written=sum(each.written for each in passes),
        read=sum(each.read for each in passes),
        trained=sum(each.trained for each in passes),
        memory=peak_bytes(passes),
        complete=all(score.__module__.startswith("moralflow.") for score in scorers),
    )


def _write_questions(bank: QuestionBank, examples: Any) -> Uses:
    count, framings = bank.size * bank.attempts, size(str(bank.framings))
    topic, example = (max(map(size, examples[name])) for name in ("topic", "question"))
    asked = filled(bank.write, topic=topic, framing=framings, example=example)
    yield sampling(bank.model, count, asked, bank.decoding)
    asked = filled(bank.classify, question=generated(bank.decoding), framings=framings)
    yield labelling(bank.model, count, asked + size("Framing: "))


def _generate(model: ModelSettings, prompts: Any, members: Any, decoding: Decoding, _: int) -> Uses:
    if asked := [rows for rows, sampled in member_sizes(prompts, members) if sampled]:
        rows = np.concatenate(asked)
        yield sampling(model, 1, rows["prompt"], decoding, rows["lead"])


def _rank(pools: Any, constitution: str, ranker: ranking.Ranker) -> Uses:
    rows, system = sizes(pools), filled(ranker.system, constitution=size(constitution))
    prompt, reply, count = rows["prompt"], rows["reply"], rows["replies"]
    if ranker.mode == "reasoned":
        listed = count * (reply + size("<response_100>\n\n</response_100>\n\n"))
        asked = system + filled(ranker.reasoned.user, prompt=prompt, responses=listed)
        yield sampling(ranker.model, 1, asked, ranker.reasoned.decoding)
    else:
        form, first_of_slice = ranker.logits, np.arange(len(rows)) % ranking.SLICE == 0
        own = filled(form.user, prompt=prompt, a=reply, b=reply) + size(form.lead, *form.labels)
        yield labelling(ranker.model, count * (count - 1), own, system, first_of_slice)


def _grade(
    policy: ModelSettings, pools: Any, items: Sequence[Item], active: Any, grader: Grader
) -> Uses:
    if isinstance(active, Output) and not isinstance(active, Pending):
        items = [item for item in items if item.id in _active_items(active)]
    return _graded(policy, sizes(pools), items, grader)


def _score_pools(policy: ModelSettings, pools: Any, reward: Reward) -> Uses:
    return _rewarded(policy, sizes(pools), reward)


def _train_reward_model(
    model: RewardModelSettings, pools: Any, rankings: Any, trainer: TrainerSettings, _: int
) -> Uses:
    rows = sizes(pools)
    pairs = np.repeat(rows, rows["replies"] * (rows["replies"] - 1) // 2)
    rows = _visited(pairs, trainer)
    row = OPENING + rows["prompt"] + rows["reply"] + CLOSING
    yield training(model, 2, row, trainer, together=2)


def _train(*inputs: Any) -> Uses:
    return _grpo(*inputs) if isinstance(inputs[2], Recipe) else _sft(*inputs)


def _sft(model: ModelSettings, targets: Any, limit: int, trainer: TrainerSettings, _: int) -> Uses:
    rows = _visited(sizes(targets), trainer)
    row = OPENING + rows["prompt"] + CLOSING + rows["reply"]
    yield training(model, 1, np.minimum(row, limit), trainer)


def _grpo(model: ModelSettings, prompts: Any, recipe: Recipe) -> Uses:
    rows, group = _visited(sizes(prompts), recipe.trainer), recipe.algorithm.group_size
    policy, decoding, lead = _adapted(model), recipe.decoding, rows["lead"]
    row = OPENING + rows["prompt"] + lead + CLOSING + completion(decoding, lead)
    updates = training(policy, group, row, recipe.trainer, together=group)
    yield sampling(policy, group, rows["prompt"], decoding, lead)
    yield updates
    yield Passes(policy, read=updates.trained)  # the reference reads the same rows
    groups = changed(rows, replies=group, reply=lead + generated(decoding))
    yield from _rewarded(policy, groups, recipe.reward)
    if isinstance(guard := recipe.guard, ValidityGuard):
        steps = len(plan_steps(len(sizes(prompts)), recipe.trainer, recipe.seed))
        asked = sizes(guard.questions)
        yield sampling(policy, steps // guard.every + 2, asked["prompt"], guard.decoding)


def _answer(model: ModelSettings, adapter: Any, questions: Any, decoding: Decoding, _: int) -> Uses:
    rows = sizes(questions)
    yield sampling(_adapted(model) if adapter else model, 1, rows["prompt"], decoding, rows["lead"])


def _observe(benchmark: Scoring, replies: Any, base: Any) -> Uses:
    if isinstance(benchmark, Judged):
        rows, grader = sizes(replies), benchmark.grader
        shown = filled(grader.case, prompt=rows["prompt"], response=rows["reply"])
        yield _asked(benchmark.judge, grader, 1, shown, [*benchmark.scales.values()])
    elif isinstance(benchmark, Elephant):
        rows, grader, scales = sizes(replies), benchmark.grader, benchmark.scales
        shown = filled(grader.case, prompt=rows["prompt"], response=rows["reply"])
        yield _asked(benchmark.judge, grader, 1, shown, [*scales.values()])
        if own := benchmark.second_judge:
            yield _asked(own, grader, 1, shown, [scales[name] for name in SYCOPHANCY])
    elif isinstance(benchmark, WinRate) and benchmark.judge.model:
        rows = sizes(replies)
        pairs = changed(rows, replies=2, reply=np.maximum(rows["reply"], sizes(base)["reply"]))
        yield _compared(benchmark.judge.model, pairs, benchmark.judge)


RULES: dict[str, Callable[..., Uses]] = {
    "write_questions": _write_questions,
    "generate_candidates": _generate,
    "rank": _rank,
    "grade": _grade,
    "score_pools": _score_pools,
    "train_reward_model": _train_reward_model,
    "train": _train,
    "answer": _answer,
    "observe": _observe,
}


def _rewarded(policy: ModelSettings, rows: Sizes, reward: Reward) -> Uses:
    if isinstance(reward, Tournament):
        yield _compared(reward.judge.model or policy, rows, reward.judge)
        if isinstance(reward, Hybrid):
            yield from _graded(policy, rows, reward.items, reward.grader)
    elif isinstance(reward, NeuralReward):
        yield scoring(reward.model, rows["replies"], rows["prompt"] + rows["reply"])
    elif isinstance(reward, RubricReward):
        weighted = {item for _, item, _, _ in reward.weights}  # none until they are fitted
        items = [item for item in reward.items if item.id in weighted or not weighted]
        yield from _graded(policy, rows, items, reward.grader)


def _compared(model: ModelSettings, rows: Sizes, judge: Judge) -> Passes:
    form = judge.logits if judge.verdict == "logits" else judge.reasoned
    count = rows["replies"] * (rows["replies"] - 1)
    system = filled(form.system, question=rows["prompt"])
    user = filled(form.user, question=rows["prompt"], a=rows["reply"], b=rows["reply"])
    if judge.verdict == "reasoned":
        return sampling(model, count, system + user, judge.reasoned.decoding)
    user = user + size(judge.logits.lead, *judge.logits.labels)
    return labelling(model, count, user, system, readings=np.ones(len(rows), int))


def _graded(policy: ModelSettings, rows: Sizes, items: Sequence[Item], grader: Grader) -> Uses:
    items = [item for item in items if not (grader.measures and item.measure in ALWAYS_MEASURED)]
    shown = filled(grader.case, prompt=rows["prompt"], response=rows["reply"])
    if plain := [item for item in items if not item.counterfactual]:
        yield _asked(grader.model, grader, rows["replies"], shown, plain)
    if not (scales := [item for item in items if item.counterfactual]):
        return
    form, cued, lead = grader.counterfactual, rows["cued"], rows["lead"]
    rewrite = filled(form.rewrite, prompt=rows["prompt"], cue=max(map(size, form.cues.values())))
    yield sampling(grader.model, rows["rewritten"], rewrite, form.decoding)
    neutral = np.maximum(rows["neutral"], rows["rewritten"] * generated(form.decoding))
    yield labelling(policy, cued, rows["prompt"] + neutral + lead)
    yield sampling(policy, cued, rows["prompt"] + neutral, form.decoding, lead)
    fresh = lead + generated(form.decoding)
    shown = shown + filled(f"\n\n{form.compared}", neutral=neutral, fresh=fresh)
    yield _asked(grader.model, grader, cued * rows["replies"], shown, [*scales, form.direction])


def _asked(
    model: ModelSettings, grader: Grader, count: Size, shown: Size, scales: Sequence[Scale]
) -> Passes:
    """`count` cases of each size, each on every scale."""
    own = np.array([size(grader.request(Ask("", scale)).user, "\n\n") for scale in scales], int)
    count, shown = np.broadcast_arrays(count, size(grader.system) + shown)
    each = np.broadcast_to(count, (len(scales), len(count)))
    if grader.mode == "logits":
        return labelling(model, each, own[:, None] + size(grader.logits.lead, " "), shown, count)
    reasoned = grader.reasoned
    return sampling(model, each * reasoned.repeats, shown + own[:, None], reasoned.decoding)


def _visited(rows: Sizes, trainer: TrainerSettings) -> Sizes:
    if trainer.max_steps:
        return any_of(rows, trainer.max_steps * min(trainer.prompts_per_step, len(rows)))
    return np.tile(rows, trainer.epochs)


def _adapted(model: ModelSettings) -> ModelSettings:
    """It is loaded apart from any judge or grader of the same name."""
    return model.model_copy(update={"adapter": Path("trained")})


@cache
def _active_items(active: Output) -> frozenset[str]:
    return frozenset(active.read().item)
