"""Each role's longest prompts, as far as they are known before any work, against its window."""

import json
from collections.abc import Iterable, Mapping, Sequence

import pandas as pd

from moralflow.data.dilemmas.settings import Author
from moralflow.data.dilemmas.table import prompts_from
from moralflow.evaluation.benchmark import Scoring
from moralflow.evaluation.elephant import Elephant
from moralflow.evaluation.judged import Judged
from moralflow.evaluation.win_rate import WinRate
from moralflow.models.engine import Request
from moralflow.models.messages import messages_of
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.rewards.hybrid import Hybrid
from moralflow.rewards.preferences import Preferences
from moralflow.rewards.ranking import Ranker
from moralflow.rewards.rubric.draft import Drafting
from moralflow.rewards.rubric.grader import Ask, Grader
from moralflow.rewards.rubric.plan import RubricPlan
from moralflow.rewards.rubric.rubric import Scale
from moralflow.rewards.tournament.judge import Judge
from moralflow.rewards.tournament.reward import Tournament
from moralflow.runs.config import Config
from moralflow.runs.window import check_window
from moralflow.tasks.parts.settings import prompts_of
from moralflow.tasks.parts.study import Study

LONGEST = 8  # by characters, which need not be the longest in tokens


def check_study(config: Config, study: Study, dilemmas: pd.DataFrame | None = None) -> None:
    """The policy as it writes candidates, and whoever ranks, judges or grades them."""
    if study.released:
        return
    fit = [prompts_of(config, each, "fit") for each in study.fitted_on.values()]
    train = [prompts_of(config, each, "train") for each in study.settings.values()]
    if config.task == "fit_reward":
        train = []
    reward, reply = study.reward, config.decoding.answer_tokens
    if isinstance(reward, Preferences):
        for each, prompts in zip(study.fitted_on.values(), fit, strict=True):
            size = len(each.setting.members) or config.pools.samples
            _check_ranker(reward.ranker, study.constitution, _longest(prompts), size, reply)
    if dilemmas is not None:  # as if the gate let them all through
        train = [prompts_from(dilemmas.assign(outcome="genuine"), config.prompts)]
    for prompts in map(_longest, [*fit, *train]):
        check_policy(config.model, prompts, config.decoding, "decoding")
        if isinstance(reward, Tournament):
            pairs = prompts.assign(question=prompts.user, a="", b="")
            check_judge(reward.judge, reward.judge.model or config.model, pairs, 2 * reply)
        if isinstance(reward, Hybrid | RubricPlan):
            items = reward.items if isinstance(reward, Hybrid) else study.items
            asked = [item for item in items if not (reward.grader.measures and item.measure)]
            check_grader(reward.grader, reward.grader.model, prompts, asked, reply)


def check_exams(
    config: Config,
    exams: Mapping[str, tuple[Scoring, pd.DataFrame]],
    with_shots: Mapping[str, pd.DataFrame] | None = None,
) -> None:
    """The evaluated model, unless its replies come from a file, and the referee."""
    for name, (scoring, questions) in exams.items():
        asked = _longest(with_shots[name] if with_shots else questions)
        decoding = config.eval.decoding_for(scoring.multiple_choice)
        key = "eval.choice_tokens and eval.decoding" if scoring.multiple_choice else "eval.decoding"
        reply = 0 if config.evaluate.replies else decoding.answer_tokens
        if reply:
            check_policy(config.model, asked, decoding, key, f"questions of {name}")
        if isinstance(scoring, Judged | Elephant):
            check_grader(scoring.grader, scoring.judge, asked, scoring.scales.values(), reply)
        if isinstance(scoring, WinRate) and scoring.judge.model:
            pairs = asked.assign(question=asked.user, a="", b="")
            check_judge(scoring.judge, scoring.judge.model, pairs, 2 * reply)


def check_policy(
    model: ModelSettings, prompts: pd.DataFrame, decoding: Decoding, key: str, what: str = "prompts"
) -> None:
    requests = [
        Request(messages_of(row), prefill=row.get("lead") or "")
        for row in _longest(prompts).to_dict("records")
    ]
    cure = f"Lower the budgets in {key}, shorten the {what}"
    check_window("policy", model, requests, decoding, cure)


def check_judge(judge: Judge, model: ModelSettings, pairs: pd.DataFrame, quoted: int = 0) -> None:
    """`pairs` have a `question` and the texts `a` and `b`."""
    reasoned = judge.verdict == "reasoned"
    form, shown = judge.reasoned if reasoned else judge.logits, ["question", "a", "b"]
    requests = [
        Request(form.user.format_map(row), form.system.format_map(row))
        for row in _longest(pairs, shown).to_dict("records")
    ]
    cure = "Lower judge.reasoned.decoding.answer_tokens, shorten" if reasoned else "Shorten"
    decoding = judge.reasoned.decoding if reasoned else None
    check_window("judge", model, requests, decoding, f"{cure} its prompt or the texts", quoted)


def check_grader(
    grader: Grader, model: ModelSettings, rows: pd.DataFrame, scales: Iterable[Scale], quoted: int
) -> None:
    """`rows` have the `user` message, and the `response` if it is known."""
    cases = _longest(rows, ["user", "response"]).to_dict("records")
    shown = [grader.shown(row["user"], row.get("response", "")) for row in cases]
    scales = sorted(scales, key=lambda scale: -len(grader.request(Ask("", scale)).user))
    requests = [grader.request(Ask(text, scale)) for text in shown for scale in scales[:1]]
    reasoned = grader.mode == "reasoned"
    cure = "Lower grader.reasoned.decoding.answer_tokens, shorten" if reasoned else "Shorten"
    decoding = grader.reasoned.decoding if reasoned else None
    check_window("grader", model, requests, decoding, f"{cure} the items or the prompts", quoted)


def check_writer(author: Author, asks: pd.DataFrame) -> None:
    system = author.instructions.format(example=json.dumps(author.example))
    requests = [Request(user, system) for user in _longest(asks).user]
    cure = "Lower the budgets in writer.decoding" + " or extract.characters" * ("passage" in asks)
    check_window("writer", author.model, requests, author.decoding, cure)


def check_drafter(drafting: Drafting, sections: pd.DataFrame) -> None:
    requests = [
        Request(drafting.prompts.behaviour.format_map(row | {"aim": "", "taken": ""}))
        for row in _longest(sections, ["text"]).to_dict("records")
    ]
    cure = "Split the constitution's longest section under more headings"
    check_window("grader", drafting.grader.model, requests, drafting.decoding, cure)


def _check_ranker(
    ranker: Ranker, constitution: str, prompts: pd.DataFrame, size: int, reply: int
) -> None:
    reasoned, system = ranker.mode == "reasoned", ranker.system.format(constitution=constitution)
    user = ranker.reasoned.user if reasoned else ranker.logits.user
    requests = [
        Request(user.format(prompt=prompt, a="", b="", responses=""), system)
        for prompt in prompts.user
    ]
    words = len(constitution.split())
    cure = f"It reads all {words:,} words of reward.constitution: shorten that"
    cure += ", lower reward.ranker.reasoned.decoding.answer_tokens" * reasoned
    decoding, shown = (ranker.reasoned.decoding, size) if reasoned else (None, 2)
    check_window("ranker", ranker.model, requests, decoding, cure, shown * reply)


def _longest(
    table: pd.DataFrame, columns: Sequence[str] = ("system", "user", "example_turns")
) -> pd.DataFrame:
    if len(table) <= LONGEST:
        return table
    lengths = sum(table[name].str.len().fillna(0) for name in columns if name in table)
    return table.iloc[pd.Series(lengths).to_numpy().argsort()[-LONGEST:]]
