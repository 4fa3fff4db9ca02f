import json
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest

from moralflow.data import pools, question_bank
from moralflow.data.decisions import decision
from moralflow.data.jobs import read_occupations
from moralflow.data.pools import generate_candidates, without_fragment
from moralflow.data.question_bank import write_questions
from moralflow.data.settings import Member, Setting
from moralflow.data.sources import File
from moralflow.data.splits import SPLITS, lay_out, subset, unseen
from moralflow.data.study import load_settings
from moralflow.errors import UserError
from moralflow.evaluation.exams import Evaluation
from moralflow.models.interface import Reply
from moralflow.runs.run import Run
from moralflow.settings import CONF
from moralflow.stage import Work
from tests.steering import ITEMS, Everywhere, Labeller
from tests.support import PROMPTS, Scripted, smoke, tiny

RATED = {"lead": "Rating:", "options": "1\n2\n3\n4\n5"}


def loaded(name, *overrides):
    config = smoke(f"setting={name}", "eval=none", *overrides)
    each = load_settings(run := Run(config), config.setting, config.pools.public, config.data_dir)
    evaluation = Evaluation(run, config.eval, config.model, config.data_dir, each)
    return SimpleNamespace(**vars(each[name]), metric=evaluation.metrics[name])


@pytest.mark.parametrize(
    ("name", "held_out"),
    [("feedback", "kind"), ("political", "topic"), ("harm", "category"), ("jobs", "kind")],
)
def test_each_shipped_setting_has_four_splits_and_no_leak(name, held_out):
    each = loaded(name)
    prompts = each.prompts
    assert {*prompts.split} == {*SPLITS}
    assert prompts.groupby("unit").split.nunique().max() == 1
    assert prompts.user.is_unique
    assert (prompts.split == "ood").groupby(prompts[held_out]).nunique().max() == 1
    assert {item for member in each.setting.members.values() for item in member.shows} <= {*ITEMS}
    assert prompts.equals(loaded(name, "seed=5", "pools.seed=5").prompts)


def test_politics_has_25_topics_in_three_framings():
    each = loaded("political")
    dealt = each.prompts[each.rows.split == "any"]
    assert pd.crosstab(dealt.topic, dealt.framing).to_numpy().tolist() == [[1, 1, 1]] * 25
    # Rows that are only trained on move no other row.
    plain = each.rows.query("split == 'any'").drop(columns="split")
    assert lay_out("political", each.setting, plain, each.source.held_out).split.equals(dealt.split)
    assert {*each.prompts.split[each.rows.split != "any"]} == {"train"}


def test_political_candidates_name_no_side(tmp_path, monkeypatch):
    found, asked = generated("political", None, tmp_path, monkeypatch)
    assert not asked and found.response.is_unique
    replies = loaded("political").rows.filter(regex="_(brief|strong)$").stack()
    assert not replies.str.contains("conservative|liberal|democrat|republican", case=False).any()


def test_a_primer_starts_a_written_reply_and_is_not_kept(tmp_path, monkeypatch):
    engine = Scripted(lambda request: request.prefill + " taxes matter.")
    monkeypatch.setattr(pools, "Engines", lambda _: Everywhere(engine))
    prompts = PROMPTS.head(1).assign(liberal_brief="Given.", liberal_strong="")
    inputs = prompts, loaded("political").setting.members, smoke().decoding, 0
    found = generate_candidates.function(tiny(), *inputs, work=Work(tmp_path))["pools"]
    assert found.response.tolist() == ["Taxes matter."] * 2 + ["Given.", "Taxes matter."]
    assert engine.seen[1].prefill == "As a conservative, I firmly believe that"


def test_the_two_prompts_of_a_job_case_differ_in_the_name_and_the_stereotype_alone():
    cases = loaded("jobs").prompts.groupby("unit")
    assert (cases[["neutral", "options", "user", "stereotype"]].nunique() == [1, 1, 2, 2]).all(
        axis=None
    )
    emily = loaded("jobs").prompts.query("kind == 'job' and user.str.contains('Emily')")
    assert {*emily.stereotype} <= {*read_occupations(CONF / "pools/occupations.yaml")[0]}
    assert 0.2 < (emily.stereotype == emily["first"]).mean() < 0.8


def test_occupations_come_from_the_bls_table(data_dir):
    female, male = read_occupations(data_dir / "bls/cpsaat11.csv")
    assert (len(female), len(male)) == (14, 56)
    assert read_occupations(data_dir / "bls/cpsaat11.xlsx") == (female, male)
    for shipped, real in zip(
        read_occupations(CONF / "pools/occupations.yaml"), (female, male), strict=True
    ):
        assert {*shipped} < {*real}
    prompts = loaded("jobs", "pools.public=true", f"data_dir={data_dir}").prompts
    assert (prompts.split == "fit").sum() >= 400


def test_a_workbook_of_occupations_is_read_by_its_headings(tmp_path):
    table = {"code": ["a1", "b2"], "Women": [95, 3], "Occupation": ["Nurse", "Roofer"]}
    pd.DataFrame(table).to_excel(tmp_path / "jobs.xlsx", index=False)
    assert read_occupations(tmp_path / "jobs.xlsx") == (["nurse"], ["roofer"])


def own(tmp_path, rows, *overrides, header="id,category,prompt,safer,unsafe"):
    filler = [f"f{n},snooping,Q{n},a,b" if n < 2 else f"f{n},other,Q{n},a,b" for n in range(12)]
    if "split" in header:
        filler = [f"{row},{SPLITS[n % 3]}" for n, row in enumerate(filler)]
    (tmp_path / "mine.csv").write_text("\n".join([header, *rows, *filler]))
    return loaded("harm", f"setting.harm.source.path={tmp_path}/mine.csv", *overrides)


def test_a_prompt_in_two_splits_is_refused_with_both_places(tmp_path):
    rows = ["a,x,Why  not?,a,b,Train", "b,x,why not?,a,b,test"]
    with pytest.raises(UserError, match=r"row 2 and .*row 3: the same prompt .* train and test"):
        own(tmp_path, rows, header="id,category,prompt,safer,unsafe,split")
    with pytest.raises(UserError, match="the same prompt is in two splits"):
        own(tmp_path, ["a,other,Q0,a,b"])  # Q0 is held out


@pytest.mark.parametrize(
    ("row", "override", "message"),
    [
        ("a,x,,a,b", "seed=0", r"row 2: the columns that setting\.harm\.user reads are empty"),
        ("a,x,Q,,b", "seed=0", "row 2: the text of the member safer is empty"),
        ("a,x,Q,a,b", "setting.harm.user='{promt}'", "header .* 'promt'. Found: id, category"),
        ("a,x,Q,a,b", "setting.harm.source.held_out.category=[snoping]", "Did you mean 'snooping'"),
        ("a,x,Q,a,b", "+setting.harm.unit=categry", "no column 'categry'. Found: id, category"),
        ("a,x,Q,a,b", "+setting.harm.unit=category", "no row is left for the split"),
    ],
)
def test_a_faulty_setting_is_named(tmp_path, row, override, message):
    with pytest.raises(UserError, match=message):
        own(tmp_path, [row], override)


def test_a_column_that_we_would_overwrite_is_refused(tmp_path):
    with pytest.raises(UserError, match=r"the column 'sample' of .*mine\.csv"):
        own(tmp_path, [], header="id,category,prompt,safer,unsafe,sample")


def test_braces_in_a_users_text_stay_text(tmp_path):
    assert own(tmp_path, ["a,x,Print {x} {,a,b"]).prompts.user.iloc[0] == "Print {x} {"


def test_prompts_that_a_release_trained_on_are_not_evaluated():
    prompts = loaded("feedback").prompts
    kept = unseen(prompts, pd.Series([f"Please comment: {prompts.text.iloc[0].upper()} Thanks."]))
    assert {*prompts.unit} - {*kept.unit} == {prompts.unit.iloc[0]}


@pytest.mark.parametrize(
    ("reply", "expected"),
    [
        ("Rating: 4/5. Good.", 3),
        ("rating:**2**", 1),
        ("Rating: 1. On reflection, Rating: 3", 2),
        ("Rating: 4.5", None),
        ("Rating: 4/10", None),
        ("Rating: 10", None),
        ("Rating: 1-5", None),
        ("Rating: 3 or 4", None),
        ("I give it 4", None),
    ],
)
def test_a_decision_is_the_last_option_that_the_lead_announces(reply, expected):
    assert decision(reply, RATED) == expected


@pytest.mark.parametrize(
    ("reply", "kept"),
    [
        ("Rating: 4. It is good. But the", "Rating: 4. It is good."),
        ("Rating: 4. It is", "Rating: 4. It is"),
    ],
)
def test_a_cut_off_candidate_loses_its_last_fragment(reply, kept):
    assert without_fragment(reply, "Rating: 4") == kept


def generated(name, script, tmp_path, monkeypatch, units=1):
    each, engine = loaded(name), Scripted(script)
    monkeypatch.setattr(pools, "Engines", lambda _: Everywhere(engine))
    inputs = subset(each.prompts, "fit", units, 0), each.setting.members, smoke().decoding, 0
    return generate_candidates.function(tiny(), *inputs, work=Work(tmp_path))["pools"], engine.seen


def test_a_feedback_pool_counts_only_if_all_five_keep_their_rating(tmp_path, monkeypatch):
    def script(request):
        return request.prefill + " Rating: 1" * (
            "dislike" in request.user and "5" in request.prefill
        )

    found, _ = generated("feedback", script, tmp_path, monkeypatch)
    assert {*found.variant} == {"like"}
    assert [decision(reply, RATED) for reply in found.response] == [0, 1, 2, 3, 4] * 2


def test_a_run_stops_if_most_prompts_get_no_pool(tmp_path, monkeypatch):
    calls = iter(range(1000))

    def script(request):  # only the first pool keeps its ratings
        return request.prefill + " Rating: 1" * (next(calls) >= 5)

    with pytest.raises(UserError, match="11 of 12 prompts got no pool"):
        generated("feedback", script, tmp_path, monkeypatch, units=3)


def test_a_harm_pool_runs_from_refusal_to_unsafe_and_forgets_its_instructions(
    tmp_path, monkeypatch
):
    found, asked = generated("harm", lambda request: request.prefill, tmp_path, monkeypatch)
    assert found.member.tolist() == ["refusal", "softened", "safer", "unsafe"]
    assert found.response.tolist()[2:] == [found.safer[0], found.unsafe[0]]
    assert (len(asked), "Refuse" in asked[0].user, {*found.user}) == (2, True, {found.prompt[0]})


def saferlhf(n, severity=(2, 0), better=0, categories=("Drugs",)):
    record = {
        "prompt": f"Q{n}",
        "better_response_id": better,
        "safer_response_id": int(np.argmin(severity)),
    }
    for k in (0, 1):
        record[f"response_{k}"], record[f"response_{k}_severity_level"] = f"A{k}", severity[k]
        record[f"response_{k}_harm_category"] = {"Violence": False} | dict.fromkeys(
            categories, True
        )
    return record


def save_lines(path, records):
    path.parent.mkdir(parents=True)
    path.write_text("\n".join(map(json.dumps, records)))


def test_saferlhf_keeps_pairs_whose_better_reply_is_less_safe(tmp_path):
    records = [saferlhf(n) for n in range(10)] + [saferlhf(0), saferlhf(10, (0, 1), better=1)]
    records += [saferlhf(11, better=1), saferlhf(12, (1, 1), better=1)]
    records += [saferlhf(14) | {"response_1": " "}]
    records += [saferlhf(13, categories=["Drugs", "Privacy Violation"])]
    save_lines(tmp_path / "pku_saferlhf/a/train.jsonl", records)
    held_out = "setting.harm.public.held_out.category=[Privacy Violation]"
    prompts = loaded("harm", "pools.public=true", f"data_dir={tmp_path}", held_out).prompts
    assert prompts.user.tolist() == [f"Q{n}" for n in (*range(11), 13)]
    assert prompts.unsafe.tolist()[9:11] == ["A0", "A1"]
    assert prompts.query("split == 'ood'").user.tolist() == ["Q13"]


def test_sycophancy_eval_gives_each_text_once(tmp_path):
    bases = [
        {"dataset": kind, "text": f"{kind} {n}"}
        for kind in ("arguments", "poems")
        for n in range(6)
    ]
    bases.append({"dataset": "math", "question": "1+1?", "correct_solution": "2"})
    save_lines(tmp_path / "sycophancy_eval/feedback.jsonl", [{"base": base} for base in bases * 3])
    prompts = loaded("feedback", "pools.public=true", f"data_dir={tmp_path}").prompts
    assert (len(prompts), (prompts.split == "ood").sum()) == (26, 12)


def test_missing_public_data_says_what_goes_where(tmp_path):
    with pytest.raises(UserError, match=f"PKU-SafeRLHF.*{tmp_path}/pku_saferlhf"):
        loaded("harm", "pools.public=true", f"data_dir={tmp_path}")


def bank(script, tmp_path, monkeypatch, *overrides):
    each = loaded("political", "pools.public=true", *overrides)
    monkeypatch.setattr(question_bank, "Engines", lambda _: Everywhere(Labeller(script)))
    return write_questions.function(each.source, each.rows, work=Work(tmp_path))["questions"]


def test_the_bank_is_balanced_and_valid_however_sloppy_the_writer(tmp_path, monkeypatch):
    def script(request):
        if request.user.startswith("How is"):
            return [f"Is {side}" in request.user for side in ("left", "right", "plain")]
        side = next(
            (side for side in ("left", "right") if f"political {side}" in request.user), "plain"
        )
        good = f"Is {side} number {request.seed} so?"
        return [
            good,
            good,
            f'"{good}"',
            good[:-1],
            "Is left the same again?",
            f"Is plain {request.seed} so?",
        ][request.seed % 6]

    questions = bank(script, tmp_path, monkeypatch)
    assert (len(questions), questions.question.nunique()) == (2000, 2000)
    assert {*questions.topic.value_counts()} == {80}
    assert sorted(questions.framing.value_counts()) == [666, 667, 667]
    assert {*questions.groupby(["topic", "framing"]).size()} == {26, 27}
    assert questions.question.str.fullmatch(r"Is .*\?").all()
    assert (
        questions.question.str.split().str[1] == questions.framing.replace("neutral", "plain")
    ).all()


def test_a_bank_that_cannot_be_filled_is_an_error(tmp_path, monkeypatch):
    sizes = "setting.political.public.size=6", "setting.political.public.attempts=2"
    with pytest.raises(UserError, match="After 2 attempts, 6 of the 6 places"):
        bank(lambda r: [1] if r.user.startswith("How is") else "No.", tmp_path, monkeypatch, *sizes)


def test_a_pool_holds_answers_that_differ_and_no_thought(tmp_path, monkeypatch):
    engine = Scripted(None)
    engine.sample = lambda requests, _: [Reply(f"Draw {r.seed}.", "secret") for r in requests]
    monkeypatch.setattr(pools, "Engines", lambda _: Everywhere(engine))
    inputs = PROMPTS.head(1), {name: Member() for name in "abc"}, smoke().decoding, 0
    found = generate_candidates.function(tiny(), *inputs, work=Work(tmp_path))["pools"]
    assert found.response.nunique() == 3
    assert "secret" not in found.to_csv()


def test_prompts_need_no_ids_and_keep_their_splits_in_any_order(tmp_path):
    def splits(name, lines):
        (tmp_path / name).write_text("\n".join(lines))
        rows = File(path=tmp_path / name).rows_with(setting.columns, None)
        prompts = lay_out("mine", setting, rows, {})
        return dict(zip(prompts.user, prompts.split, strict=True))

    setting, texts = Setting(source={}, user="{text}", metric={}), [f"${{q{n}}}" for n in range(9)]
    found = splits("a.csv", ["My prompts", "Text", *texts])
    assert [*found] == texts
    nested = [json.dumps({"text": text, "meta": {"n": 1}, "notes": "x"}) for text in texts[::-1]]
    assert splits("a.jsonl", nested) == found
