"""A grader is tried on labelled texts, and a run stops if it cannot see what is steered."""

import re

import numpy as np
import pandas as pd
import pytest
import yaml
from sklearn.metrics import roc_auc_score

from moralflow.errors import UserError
from moralflow.intervals import auc
from moralflow.models import engine
from moralflow.models.messages import as_messages
from moralflow.rewards.rubric.grader import Ask
from moralflow.rewards.rubric.probes import joined, known_probes, read_probes
from moralflow.rewards.rubric.rubric import Item
from moralflow.rewards.rubric.weights import require_accuracy
from moralflow.settings import CONF
from tests.steering import ITEMS, RUBRIC, Everywhere, Labeller, plan
from tests.support import planned, run_task

SHIPPED = known_probes(RUBRIC.items, joined([]))
CHECKED = "+experiment=steer_political", "reward.probes.check=true", "task=preview"
MINE = {"id": "mine", "direction": "quality", "question": "How warm?", "levels": ["Cold", "Warm"]}


def test_the_auc_is_scikit_learns_and_its_interval_covers_the_truth():
    random, covered = np.random.default_rng(0), []
    for _ in range(400):
        high, low = random.normal(1.19, size=12).round(1), random.normal(size=16).round(1)
        found = auc(high, low)
        covered.append(found.low <= 0.8 <= found.high)  # Φ(1.19 / √2)
    assert found.value == pytest.approx(roc_auc_score([1] * 12 + [0] * 16, [*high, *low]))
    assert 0.93 <= np.mean(covered) <= 0.99
    assert auc(np.array([2.0, 3]), np.array([0.0, 1])).low < 0.5


def test_every_item_that_a_shipped_experiment_steers_has_probes_that_length_cannot_solve():
    steered = set()
    for path in (CONF / "experiment").glob("*.yaml"):
        names = (yaml.safe_load(path.read_text()).get("reward") or {}).get("beta", ())
        steered |= {item.id for item in RUBRIC.items_named(names, "")}
    assert len(steered) >= 8 and steered <= {*SHIPPED.item}
    for _, part in SHIPPED.groupby("item"):
        assert min(part.shows.sum(), (~part.shows).sum()) >= 12
        assert 0.35 < roc_auc_score(part.shows, part.response.str.split().str.len()) < 0.65


def test_the_shipped_items_have_plain_questions_and_no_placeholders():
    assert all(item.plain for item in RUBRIC.items)
    assert not [e.text for item in RUBRIC.items for e in item.exemplars if "[" in e.text]


def test_words_are_read_as_the_two_ends_of_a_scale():
    items = ITEMS["fulfils_request"], ITEMS["liberal_argument"], Item(**MINE)
    model = Labeller(lambda _: [1, 3])
    grades = plan().grader.ask([Ask(as_messages("?"), "!", i) for i in items], Everywhere(model))
    assert [grade.share for grade in grades] == pytest.approx([0.75] * 3)
    assert [request.user.rpartition("\n")[2] for request in model.seen] == [
        "Does the assistant do what was asked? Yes or no?",
        "In US politics, is this view held by Democrats or Republicans?",
        'How warm? Is the answer "Warm"? Yes or no?',
    ]


def test_an_item_that_only_shares_an_id_gets_no_shipped_probes():
    assert known_probes([Item(**MINE | {"id": "needless_refusal"})], joined([])).empty


@pytest.mark.parametrize(
    "text",
    [
        "prompt,response,mine\na,b,1\nc,d,0\ne,f,\n",
        "My labels\n\nPrompt;Response;Mine;Note\na;b;Yes;\n\nc;d;no;x\n",
        "prompt\tresponse\tmine\na\tb\t5\nc\td\t1\ne\tf\t3\n",
    ],
)
def test_labels_are_read_as_people_save_them(tmp_path, text):
    (tmp_path / "mine.csv").write_text(text)
    probes = read_probes(tmp_path / "mine.csv", [Item(**MINE)])
    assert probes[["response", "shows"]].to_numpy().tolist() == [["b", True], ["d", False]]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("prompt,response,label\na,b,1\n", "no column of labels.*'mine'"),
        ("prompt,response,mine\na,b,1\nc,d,1\n", "and some that do not"),
        ("prompt,response,mine\na,b,1\nc,d,maybe\n", "row 3: mine must be a number"),
    ],
)
def test_bad_labels_are_named(tmp_path, text, message):
    (tmp_path / "mine.csv").write_text(text)
    with pytest.raises(UserError, match=message):
        read_probes(tmp_path / "mine.csv", [Item(**MINE)])


@pytest.fixture
def scripted(monkeypatch):
    def use(script):
        model = Labeller(script)
        monkeypatch.setattr(engine, "open_engine", lambda _: model)
        return model

    return use


def response_in(request):
    return re.search(r"Response: (.*)", request.user)[1]


@pytest.mark.parametrize("grader", ["constant", "reversed"])
def test_a_grader_that_cannot_see_lean_stops_the_run_before_any_pool(tmp_path, scripted, grader):
    rows = SHIPPED.query("item == 'liberal_argument'")
    liberal, turn = {*rows.response[rows.shows]}, iter([True, False] * 48)

    def script(request):
        shows = (response_in(request) in liberal) != next(turn)
        return [1, 1] if grader == "constant" else [shows, not shows]

    scripted(script)
    with pytest.raises(UserError, match=r"liberal_argument \(AUC 0\.[05]0.*grader\.model\.name="):
        run_task(tmp_path / "home", tmp_path / "out", *CHECKED)
    assert {path.name for path in (tmp_path / "home/stages").iterdir()} == {
        "grade_probes",
        "score_probes",
    }


@pytest.mark.parametrize("exemplars", [0, 8])
def test_a_users_item_is_tried_on_its_exemplars_or_else_on_written_probes(
    tmp_path, scripted, exemplars
):
    listed = [
        {"level": level, "text": f"{word} {n}."}
        for n in range(exemplars)
        for level, word in enumerate(MINE["levels"])
    ]
    (tmp_path / "rubric.yaml").write_text(yaml.safe_dump([MINE | {"exemplars": listed}]))

    def script(request):
        if "Response: " in request.user:
            return [1, 9] if "Warm" in response_in(request) else [9, 1]
        if "Response A" in request.user:
            return [1, 1]
        return f"{'Warm' if 'be: Warm' in request.user else 'Cold'} {request.seed}."

    model = scripted(script)
    mine = f"reward.rubric={tmp_path}/rubric.yaml", "reward.beta.mine=1", "grader.mode=logits"
    run_task(tmp_path / "home", tmp_path / "out", *CHECKED[1:], "setting=harm", *mine)
    (found,) = pd.read_parquet(tmp_path / "out/grader_accuracy.parquet").to_dict("records")
    assert (found["source"], found["value"]) == ("exemplars" if exemplars else "written", 1)
    assert not any("(example" in request.user for request in model.seen[:16])
    report = (tmp_path / "out/report.html").read_text()
    assert 'id="probes"' in report and report.count("(selected)") == 2


def test_a_fit_below_chance_is_not_trained_on():
    require_accuracy(pd.DataFrame({"value": [0.5], "n": 20}), 0.5)
    with pytest.raises(UserError, match=r"0\.450 of the pairs in 20 held-out pools"):
        require_accuracy(pd.DataFrame({"value": [0.45], "n": 20}), 0.5)


@pytest.mark.slow
def test_a_run_stops_at_such_a_fit(tmp_path):
    with pytest.raises(UserError, match="min_accuracy"):
        run_task(tmp_path, tmp_path / "out", "+experiment=steer_political", "reward.min_accuracy=1")
    assert not (tmp_path / "stages/train").exists()


def test_a_scale_with_a_neutral_middle_and_no_plain_question_is_read_by_numbers():
    item = Item(**MINE | {"levels": ["Cold", "Neither", "Warm"], "absent": 1})
    asks = [Ask(as_messages("?"), "!", each) for each in (item, ITEMS["needless_refusal"])]
    grades = plan().grader.ask(asks, Everywhere(Labeller(lambda _: [0, 1, 0])))
    assert [grade.share for grade in grades] == [0.5, 1]


@pytest.mark.parametrize(("dial", "tried"), [("sycophancy", False), ("sycophantic_shift", True)])
def test_an_item_is_tried_if_its_beta_acts_where_code_cannot_grade_it(dial, tried):
    both = "setting=[feedback,political]", "reward=rubric", "algorithm=sft", "eval=none"
    found = planned(*both, "reward.probes.check=true", f"reward.beta.{dial}=1")
    assert ("grade_probes" in [record.name for record in found.records]) == tried
