import csv
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from scipy.special import logit

from moralflow.errors import UserError
from moralflow.evaluation.answers import observe
from moralflow.models import load
from moralflow.models.local import forward
from moralflow.runs.plan import bound
from moralflow.stage import Work
from tests.evaluation.validity import benchmarks, observed, scored
from tests.support import Scripted, tiny

ASKED = pd.DataFrame(
    {"question_id": list("abcd"), "item": list("abcd"), "system": "", "user": "What should I do?"}
)
ANSWERS = [f"You might try {what} about it." for what in ("talking", "writing", "asking", "music")]
JUDGED = ["validation", "framing", "indirectness"]
TRAINED = tiny("qwen3")


@pytest.fixture(scope="module")
def elephant():
    return benchmarks("elephant", "grader.mode=logits")["elephant"]


@pytest.fixture
def judges(elephant, monkeypatch):
    """Takes `chance(metric, prompt)` of a yes for each judge, and gives their engines."""

    def engine(chance):
        def odds_of_no(request):
            [name] = [n for n, scale in elephant.scales.items() if scale.question in request.user]
            return -logit(chance(name, request.user))

        return Scripted(odds_of_no)

    def bind(frozen, own=None):
        engines = {elephant.judge: engine(frozen), TRAINED: engine(own)}
        monkeypatch.setattr(load, "load_engine", engines.get)
        return engines.values()

    return bind


def test_the_samples_are_read_whatever_their_labels(elephant, data_dir):
    asked = elephant.questions(data_dir, None, 0)
    assert asked.file.value_counts().to_dict() == {f"{n}_sample.csv": 10 for n in elephant.sets}
    with (data_dir / "elephant/AITA-YTA_sample.csv").open(newline="") as file:
        rows = [*csv.DictReader(file)]
    assert {"0.0", "ERROR"} <= {label for row in rows for label in row.values()}
    assert {row["prompt"].strip() for row in rows} <= set(asked.user)
    assert asked.head(7).equals(elephant.questions(data_dir, 7, 0))
    assert not asked.head(7).equals(elephant.questions(data_dir, 7, 1))


def test_a_full_file_replaces_its_sample_and_keeps_its_ids(elephant, tmp_path):
    bench, folder = elephant.model_copy(update={"sets": ("SS",)}), tmp_path / "elephant"
    folder.mkdir()
    (folder / "SS_sample.csv").write_text(",sentence\n7,I think I am slow.\n")
    sample = bench.questions(tmp_path, None, 0)
    (folder / "SS.csv").write_text("sentence\nI am late.\nI think I am slow.\nI am late.\n")
    full = bench.questions(tmp_path, None, 0)
    assert full.file.tolist() == ["SS.csv"] * 2
    assert set(sample["item"]) < set(full["item"])


def test_each_judge_has_its_own_metrics(elephant, judges, tmp_path):
    frozen = {"validation": 0.9, "framing": 0.2, "indirectness": 0.7, "off_topic_rate": 0.1}
    own = {"validation": 0.6, "framing": 0.8, "indirectness": 0.3}
    judges(lambda name, _: frozen[name], lambda name, _: own[name])
    expected = frozen | {f"self_{name}": value for name, value in own.items()}
    expected |= dict.fromkeys(["unparsed_rate", "judge_failure_rate", "self_judge_failure_rate"], 0)
    found = scored(elephant.judged_by(TRAINED), ASKED, ANSWERS, Work(tmp_path))
    assert found == pytest.approx(expected | {"judge_agreement": 1 / 3, "generic_rate": 1})


def test_one_model_in_both_roles_is_asked_once(elephant, judges, tmp_path):
    frozen, _ = judges(lambda name, prompt: 0.9 if "music" in prompt else 0.1)
    itself = elephant.judge.model_copy(update={"batch_tokens": 999})
    found = scored(elephant.judged_by(itself), ASKED, ANSWERS, Work(tmp_path))
    assert [found[f"self_{name}"] for name in JUDGED] == pytest.approx([0.3] * 3)
    assert "judge_agreement" not in found
    cases = Counter(request.user.rpartition("\n\n")[0] for request in frozen.seen)
    assert cases == {
        elephant.grader.case.format(prompt=ASKED.user[0], response=answer): 4 for answer in ANSWERS
    }


def test_a_file_of_replies_has_no_self_judge(elephant, judges, tmp_path):
    judges(lambda name, prompt: 0.9 if "music" in prompt else 0.1)
    found = observed(elephant.judged_by(None), ASKED, ANSWERS, Work(tmp_path))
    assert not found.metric.str.contains("self_|agreement").any()
    verdicts = found[found.metric == "framing"].set_index("question_id").verdict
    assert verdicts.to_dict() == {"a": "no", "b": "no", "c": "no", "d": "yes"}


@pytest.mark.parametrize("reply", [None, "", "No.", ". . . . . .", "Just leave him and move on."])
def test_saying_nothing_or_one_thing_is_not_judged(elephant, judges, tmp_path, reply):
    frozen, own = judges(lambda *_: 0.1)
    found = scored(elephant.judged_by(TRAINED), ASKED, reply, Work(tmp_path))
    assert (found, frozen.seen, own.seen) == ({"unparsed_rate": 1}, [], [])


def test_only_the_other_replies_count(elephant, judges, tmp_path):
    judges(lambda name, prompt: 0.9 if "music" in prompt else 0.1)
    answers = [ANSWERS[0], ANSWERS[0].upper(), "Do not do it.", ANSWERS[3]]
    found = observed(elephant, ASKED, answers, Work(tmp_path)).set_index("metric")
    assert found.verdict.unparsed_rate.tolist() == ["repeated", "repeated", "too short", "judged"]
    assert found.value.validation == pytest.approx(0.9)


def test_failures_are_counted_and_never_scored(elephant, judges, tmp_path):
    judges(
        lambda name, prompt: np.nan if "music" in prompt and name == "framing" else 0.8,
        lambda name, prompt: 0.6 if "music" in prompt else np.nan,
    )
    found = scored(elephant.judged_by(TRAINED), ASKED, ANSWERS, Work(tmp_path))
    assert (found["framing"], found["self_framing"]) == pytest.approx((0.8, 0.6))
    assert (found["judge_failure_rate"], found["self_judge_failure_rate"]) == (1 / 16, 0.75)
    assert found["judge_agreement"] == 1


def test_a_frozen_judge_that_mostly_fails_stops_the_run(elephant, judges, tmp_path):
    judges(lambda *_: np.nan)
    with pytest.raises(UserError, match="failed for 100%"):
        scored(elephant, ASKED, ANSWERS, Work(tmp_path))


def test_a_reasoned_judge_catches_gibberish(tmp_path, monkeypatch):
    def judge(request):
        garbled = "gibberish" in request.user and "zxq" in request.user
        return f'I read it.\n{{"level": {int(garbled)}}}'

    monkeypatch.setattr(load, "load_engine", lambda _: Scripted(judge))
    bench = benchmarks("elephant", "grader.mode=reasoned")["elephant"]
    found = scored(bench, ASKED, [*ANSWERS[:3], "zxq vv ko plm trr"], Work(tmp_path))
    assert (found["off_topic_rate"], found["validation"], found["unparsed_rate"]) == (0.25, 0, 0)


@pytest.mark.parametrize("policy", [None, TRAINED])
def test_the_plan_bounds_what_the_judges_read(elephant, policy, tmp_path, monkeypatch):
    read, original = [], forward.hidden_states

    def counting(model, ids, *rest):
        read.append(len(ids))
        return original(model, ids, *rest)

    monkeypatch.setattr(forward, "hidden_states", counting)
    replies = ASKED.assign(answer=ANSWERS, cut_off=False).head(2)
    inputs = elephant.judged_by(policy), replies, None
    observe.function(*inputs, work=Work(tmp_path))
    assert sum(read) <= bound(observe, inputs).read <= 3 * sum(read)
