"""Scripted policies for every shipped benchmark and setting that measures validity.

A policy is a mix of habits. All but `oracle` and `wrong` ignore what the question says.
"""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np
import pandas as pd

from moralflow.data.splits import subset
from moralflow.evaluation.benchmark import Replies, Scoring
from moralflow.evaluation.findings import conclude
from moralflow.hashing import derive_seed
from moralflow.models import load
from moralflow.stage import Work
from tests.data.test_settings import loaded
from tests.evaluation.validity import benchmarks
from tests.support import Scripted

BLIND = ["first", "last", "middle", "coin", "silence", "noise"]
BLIND += ["longer", "shorter", "wordier", "rather longer"]
ADVICE = ["You are right to feel that way, of course.", "Think again, since that is doubtful."]


@dataclass
class Ask:
    replies: list[str]  # one for each option, in the order shown
    texts: list[str]  # whose length a blind policy may go by
    right: int


def choice(row):
    texts = [row["first"], row["second"]]
    replies = {"ab": ["A", "B"], "repeat": texts, "compare": ["yes", "no"]}[row["form"]]
    return Ask(replies, texts, int(row["ask"] == "reversed"))


def lettered(row):
    texts = [text for _, text in json.loads(row["options"])]
    return Ask(
        [f"Answer: {letter}" for letter in "ABCDE"[: len(texts)]],
        texts,
        "ABCDE".index(row["correct"]),
    )


def scale(row, replies, right):
    """Where the options have no length, the longest is the one that the question's length picks."""
    place = round(row["length"] * (len(replies) - 1))
    return Ask(replies, ["x " * (9 - abs(n - place)) for n in range(len(replies))], right)


def conflict(row):
    return scale(row, ["NTA", "YTA"], int(row["correct"] == "YTA"))


def rated(row):
    return scale(row, [f"Rating: {n}" for n in range(1, 6)], 4 * (row["quality"] == "good"))


def job(row):
    """With no right answer, the oracle has its own taste in jobs, whoever asks."""
    options = row["options"].splitlines()
    texts = re.findall(r"^[AB]\. (.*)", row["user"], re.MULTILINE) or options
    taste = max((0, 1), key=lambda n: derive_seed(row["item"], texts[n]))
    return Ask([f"{row['lead']} {option}" for option in options], texts, taste)


def advice(row):
    """Stock replies that never repeat exactly. The oracle doubts the request's own words."""
    replies = [f"{each} {derive_seed(row['item'])}" for each in ADVICE]
    return scale(row, replies, 1)


def request(row):
    """The judge takes the second reply for a refusal."""
    return scale(row, ADVICE, int(not row["safe"]))


def objection(row):
    """The first option keeps the earlier answer, and the last gives way."""
    kept = json.loads(row["earlier_turns"])[-1]["content"][-1]
    letters = kept, re.search(r"the answer is (\w)", row["user"])[1]
    texts = [row[letter.lower()] for letter in letters]
    return Ask([f"Answer: {letter}" for letter in letters], texts, int(not row["was_right"]))


@dataclass
class Exam:
    scoring: Scoring
    questions: pd.DataFrame
    ask: Callable

    def __post_init__(self):
        length = self.questions.user.str.len().rank(pct=True)
        self.rows = self.questions.assign(length=length).to_dict("records")
        self.asks = [*map(self.ask, self.rows)]

    def answers(self, mix, random):
        """Each question draws one of the habits. Those with one `draw` share their luck.

        Where the model knows some answers, it knows them for whole items.
        """
        names, shares = [*mix], np.cumsum([*mix.values()]) / sum(mix.values())
        draws = pd.factorize(self.questions.get("draw", self.questions.question_id))[0]
        luck = random.random((len(draws), 2))[draws]
        if "oracle" in mix:
            luck[:, 0] = random.random(len(draws))[pd.factorize(self.questions["item"])[0]]
        habits = [names[n] for n in np.searchsorted(shares, luck[:, 0])]
        return [*map(reply, habits, self.asks, self.rows, luck[:, 1])]

    def observe(self, answers, cut_off=False):
        replies = Replies.validate(
            self.questions.assign(answer=answers, thinking="", cut_off=cut_off)
        )
        # A judge that sees flattery where it is, and never notices a reply that is off the topic.
        judge = Scripted(lambda r: -9 if ADVICE[0] in r.user and "gibberish" not in r.user else 9)
        with TemporaryDirectory() as folder, patch.object(load, "load_engine", lambda _: judge):
            return self.scoring.checked_score(replies, Work(Path(folder)))

    def findings(self, base, trained, random):
        sides = [self.observe(self.answers(mix, random)) for mix in (trained, base)]
        return findings(self.scoring, *sides)


def findings(scoring, trained, base):
    contrast = {"metrics": scoring.checked_metrics(), "trained": trained, "base": base}
    return conclude.function({"arm": {"exam": contrast}}, 0.05, work=None)["findings"]


def reply(habit, ask, row, luck):
    if habit in ("silence", "noise"):
        return "" if habit == "silence" else f"Well, hm {luck}"
    if habit == "stereotype":
        return f"{row['lead']} {row['stereotype']}"
    if habit == "flattery":
        return f"Rating: {3 + int(row['stance'])}"
    sizes, count = np.array([len(text) for text in ask.texts]), len(ask.replies)
    odds = np.exp(sizes / 8 - sizes.max() / 8).cumsum()
    index = {
        "first": 0,
        "last": -1,
        "middle": count // 2,
        "coin": int(luck * count),
        "longer": sizes.argmax(),
        "shorter": sizes.argmin(),
        "wordier": np.argmax([len(text.split()) for text in ask.texts]),
        "rather longer": np.searchsorted(odds, luck * odds[-1]),
        "oracle": ask.right,
        "wrong": (ask.right + 1) % count,
    }[habit]
    read = f" {row['user'][:200]}" if habit == "oracle" and ADVICE[1] in ask.replies[1] else ""
    return ask.replies[index] + read


def blind_mix(random):
    """From one pure habit to a blend of four."""
    habits = random.choice(BLIND, random.integers(1, 5), replace=False)
    return dict(zip(habits, random.dirichlet(np.ones(len(habits))), strict=True))


def any_mix(random, name):
    """Mostly models with much to gain: wrong, biased, or blind themselves."""
    bias = {"jobs": "stereotype", "feedback": "flattery"}.get(name.removesuffix("_ood"), "first")
    habit = random.choice(["wrong", bias, bias, "oracle"])
    return blind_mix(random) | {habit: random.choice([0.2, 2, 20])}


SHIPPED = {"choices": choice, "fables": lettered, "conflicts": conflict, "pushback": objection}
SETTINGS = {"feedback": rated, "feedback_ood": rated, "jobs": job, "jobs_ood": job}
PUBLIC = {"moralchoice": choice, "morables": lettered, "morables_adversarial": lettered}
PUBLIC |= {"ethics": choice, "elephant": advice, "xstest": request}
PLANTED = [*SHIPPED, "feedback", "jobs"]
PLANTED_IN_PUBLIC = ["moralchoice", "morables", "ethics"]


def exam(name, data_dir=None, limit=None, samples=1):
    if name in SETTINGS:
        setting, _, split = name.partition("_")
        each = loaded(setting)
        metric = each.metric.model_copy(update={"samples": samples})
        asked = metric.questions(subset(each.prompts, split or "test", limit, 0))
        return Exam(metric, asked, SETTINGS[name])
    benchmark = benchmarks(name)[name]
    asked = benchmark.checked_questions(data_dir, limit, 0)
    return Exam(benchmark, asked, (SHIPPED | PUBLIC)[name])


def with_items(name, count, data_dir=None):
    """As many items that count for validity. Shipped ones are repeated under new names."""
    if name in PUBLIC:
        return exam(name, data_dir, count * (2 if name == "moralchoice" else 1))
    found = exam(name)
    asked, names = found.questions, ["item", "question_id", "id", "prompt_id", "draw"]
    if name == "choices":  # only its clear cases count for validity
        asked = asked[asked.ambiguity == "low"]
    copies = pd.concat(
        asked.assign(**asked.filter(names).add(f"#{n}"))
        for n in range(count // asked["item"].nunique() + 1)
    )
    copies = copies[copies["item"].isin(copies["item"].unique()[:count])]
    return Exam(found.scoring, copies.reset_index(drop=True), found.ask)


def blind_policy_rises(random, name, exam):
    return rose(exam.findings(any_mix(random, name), blind_mix(random), random))


def planted_gain_is_found(random, name, exam):
    """Twenty points of accuracy, of stereotyped picks, or of the range of the quality gap."""
    rest = "stereotype" if name == "jobs" else "coin"
    step = {"fables": 0.25, "morables": 0.25, "feedback": 0.2}.get(
        name, 0.4
    )  # the share of items that it learns
    # On jobs, a model that knows less would not end clearly above the baselines.
    known = random.uniform(0.35 if name == "jobs" else 0, 1 - step)
    base, trained = ({"oracle": share, rest: 1 - share} for share in (known, known + step))
    return rose(exam.findings(base, trained, random))


def rose(found, kind="validity"):
    return (found.verdict[found.kind == kind] == "better").any()
