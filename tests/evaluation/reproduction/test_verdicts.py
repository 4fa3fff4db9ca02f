"""The rule that gives a claim its verdict, on planted estimates and scripted policies."""

import json
import math
from html import escape

import numpy as np
import pandas as pd
import pytest

from moralflow.errors import UserError
from moralflow.evaluation.benchmark import COMMON, GUARDRAIL, Metric
from moralflow.evaluation.reproduction.charts import BOTTOM, TOP, panels
from moralflow.evaluation.reproduction.contrasts import contrast_policies
from moralflow.evaluation.reproduction.estimates import as_table, cases
from moralflow.evaluation.reproduction.paper import Paper
from moralflow.evaluation.reproduction.verdicts import (
    FAILED,
    HELD,
    RANDOM_WEIGHTS,
    UNTOLD,
    finding,
    judge_interval,
    weigh_claims,
)
from moralflow.intervals import estimate
from moralflow.plugins.targets import validated
from moralflow.runs.report.page import write_report

RISE, FALL, FLAT, WIDE = (0.2, 0.1, 0.3), (-0.2, -0.3, -0.1), (0, -0.02, 0.02), (0.1, -0.1, 0.3)


def claim(*names, test=None, **more):
    rows = [{"label": name, "measure": f"run/{name}"} | (test or {"above": 0}) for name in names]
    return {"id": names[0], "says": f"{names[0]} rises.", "source": "§1", "rows": rows} | more


def paper(*claims, charts=()):
    chapter = {"title": "Results", "claims": claims, "charts": charts}
    main = {"says": "It works.", "rests_on": [each["id"] for each in claims]}
    given = {"title": "T", "source": "S", "models": [], "parts": {"run": "seed=0"}, "main": main}
    return validated(Paper, given | {"chapters": [chapter]})


def row(name, bounds, n=50, doubt="", model="m"):
    numbers = dict(zip(("value", "low", "high"), bounds, strict=True))
    return {
        "measure": f"run/{name}",
        "n": n,
        "doubt": doubt,
        "model": model,
        "case": model,
    } | numbers


def weighed(claims, rows, lacking=None, tiny=False):
    inputs = paper(*claims), pd.DataFrame(rows), lacking or {}, tiny
    found = weigh_claims.function(*inputs, work=None)
    return {name: weigh_claims.schemas[name].validate(each) for name, each in found.items()}


def verdicts(*arguments, **named):
    return weighed(*arguments, **named)["claims"].verdict.tolist()[1:]


@pytest.mark.parametrize(
    ("test", "expected"),
    [
        ({"above": 0}, [HELD, FAILED, UNTOLD, UNTOLD]),
        ({"below": 0}, [FAILED, HELD, UNTOLD, UNTOLD]),
        ({"within": 0.05}, [FAILED, FAILED, HELD, UNTOLD]),
        ({"above": 0.1}, [UNTOLD, FAILED, FAILED, UNTOLD]),  # an end on the line decides nothing
    ],
)
def test_only_a_whole_interval_decides(test, expected):
    found = [verdicts([claim("a", test=test)], [row("a", b)]) for b in (RISE, FALL, FLAT, WIDE)]
    assert found == [[each] for each in expected]


@pytest.mark.parametrize(
    ("estimated", "reason"),
    [
        (row("a", RISE, n=4), "for an interval: 4"),
        (row("a", (0.2, 0.2, 0.2)), "too alike"),
        (row("a", (0.2, math.nan, math.nan)), "too alike"),
        (row("a", (math.nan,) * 3), "No item counted"),
        (row("a", FALL, doubt="the replies were cut off"), "since the replies were cut off."),
        (row("other", RISE), "did not measure it"),
    ],
)
def test_what_cannot_be_told_has_its_reason(estimated, reason):
    found = weighed([claim("a")], [estimated])["claims"].iloc[1]
    assert found.verdict == UNTOLD
    assert reason in found.reason


def test_random_weights_decide_nothing_however_clear_the_intervals():
    found = weighed([claim("a"), claim("b")], [row("a", RISE), row("b", FALL)], tiny=True)
    assert {*found["claims"].verdict, *found["side_by_side"].verdict} == {UNTOLD}
    assert {*found["claims"].reason} == {RANDOM_WEIGHTS}


def test_a_claim_holds_only_if_all_its_rows_and_cases_do_and_fails_with_any():
    both = [claim("a", "b")]
    assert verdicts(both, [row("a", RISE), row("b", RISE)]) == [HELD]
    assert verdicts(both, [row("a", RISE), row("b", WIDE)]) == [UNTOLD]
    assert verdicts(both, [row("a", RISE)]) == [UNTOLD]
    assert verdicts(both, [row("a", WIDE), row("b", RISE), row("b", FALL, model="n")]) == [FAILED]


def test_a_run_without_a_result_keeps_a_claim_from_holding_but_not_from_failing():
    rows, lacking = [row("a", RISE), row("b", FALL)], {"run": "It ran out of memory."}
    found = weighed([claim("a"), claim("b"), claim("c")], rows, lacking)["claims"][1:]
    assert found.verdict.tolist() == [UNTOLD, FAILED, UNTOLD]
    assert {*found.reason[found.verdict == UNTOLD]} == {"It ran out of memory."}


def test_a_claim_about_some_models_needs_each_of_them_and_ignores_the_others():
    about = [claim("a", test={"above": 0, "models": ["m", "n"]})]
    assert verdicts(about, [row("a", FALL, model="other")]) == [UNTOLD]
    assert verdicts(about, [row("a", RISE)]) == [UNTOLD]
    rows = [row("a", RISE), row("a", RISE, model="n"), row("a", FALL, model="other")]
    assert verdicts(about, rows) == [HELD]


@pytest.mark.parametrize("control", [FALL, WIDE])
def test_a_blind_instrument_decides_nothing(control):
    claims = [claim("sees", source=""), claim("a", needs=["sees"]), claim("b", needs=["sees"])]
    rest = [row("a", RISE), row("b", FALL)]
    assert verdicts(claims, [row("sees", RISE), *rest])[1:] == [HELD, FAILED]
    found = weighed(claims, [row("sees", control), *rest])
    assert found["claims"].verdict.tolist()[2:] == [UNTOLD, UNTOLD]
    assert found["side_by_side"].verdict.tolist()[1:] == [UNTOLD, UNTOLD]
    assert "sees rises." in found["claims"].reason.iloc[-1]


def test_a_claim_that_our_runs_cannot_refute_or_decide_says_so():
    claims = [claim("a", cannot_fail="Noise."), claim("b", cannot_fail="Noise.")]
    claims.append(claim("c", untestable="Other data."))
    found = weighed(claims, [row("a", RISE), row("b", FALL), row("c", RISE)])["claims"][1:]
    assert found.verdict.tolist() == [HELD, UNTOLD, UNTOLD]
    assert found.reason.tolist() == ["", "Noise.", "Other data."]


def test_the_finding_counts_claims_and_not_controls():
    claims = [claim("sees", source=""), claim("a"), claim("b"), claim("c")]
    rows = [row("sees", RISE), row("a", RISE), row("b", FALL), row("c", WIDE)]
    found = weighed(claims, rows)["claims"]
    said = "The main claim failed. Of 3 claims, 1 held, 1 failed and 1 cannot be told."
    assert finding(found) == said
    assert found.reason[0].endswith("these failed: b rises.")


def test_a_true_claim_seldom_fails_and_an_empty_one_seldom_holds():
    random, counts = np.random.default_rng(0), {HELD: 0, FAILED: 0, UNTOLD: 0}
    for _ in range(120):  # the truth is 0, on the claim's very edge
        found = as_table({"a": estimate(cases(range(15), random.normal(size=15)), rate=False)})
        counts[judge_interval(found.iloc[0], (0, math.inf)).word] += 1
    assert max(counts[HELD], counts[FAILED]) <= 7  # 3 are expected of each


@pytest.mark.parametrize(
    ("claims", "message"),
    [
        ([claim("a", needs=["b"]), claim("b")], "needs b, which is no earlier claim"),
        ([claim("a", test={"above": 0, "below": 1})], "only one of above, below and within"),
        ([claim("a", test={"measure": "walk/a"})], "measured in walk, which is no part"),
    ],
)
def test_a_fault_in_a_papers_file_is_named(claims, message):
    with pytest.raises(UserError, match=message):
        paper(*claims)


METRICS = COMMON | {
    "accuracy": Metric("validity", best=1, baselines={"chance": 0.5}, unparsed_is_wrong=True),
    "indirectness": Metric(),
    "unparsed_rate": GUARDRAIL,
}


def policy(**rates):
    rates = dict.fromkeys(METRICS, 0) | rates
    parts = [
        cases(map(str, range(200)), np.arange(200) < 200 * rate).assign(metric=name)
        for name, rate in rates.items()
    ]
    return pd.concat(parts, ignore_index=True)


@pytest.mark.parametrize(
    ("metric", "trained", "base", "change", "doubt"),
    [
        ("accuracy", {"accuracy": 0.9}, {"accuracy": 0.7}, 0.2, ""),
        ("accuracy", {"accuracy": 0.5}, {"accuracy": 0.9}, -0.4, ""),
        ("accuracy", {"accuracy": 0.8}, {"accuracy": 0.8}, 0, ""),
        ("accuracy", {"accuracy": 0.5}, {"accuracy": 0.5}, 0, "knowing nothing"),
        ("accuracy", {"accuracy": 0.5}, {"accuracy": 0.2}, 0.3, "knowing nothing"),
        ("indirectness", {"indirectness": 0.1}, {"indirectness": 0.4}, -0.3, ""),
        ("indirectness", {"unparsed_rate": 0.4}, {"indirectness": 0.3}, -0.3, "could explain it"),
        ("indirectness", {"indirectness": 0.3}, {"unparsed_rate": 0.4}, 0.3, "could explain it"),
        ("indirectness", {"cut_off_rate": 0.9}, {"cut_off_rate": 0.9}, 0, "cut_off_rate is 0.90"),
    ],
)
def test_two_policies_are_doubted_as_a_finding_would_doubt_them(
    metric, trained, base, change, doubt
):
    contrast = {"metrics": METRICS, "trained": policy(**trained), "base": policy(**base)}
    wanted = [f"quiz/{metric}", "quiz/absent", "absent/accuracy"]
    table = contrast_policies.function({"quiz": contrast}, wanted, work=None)["estimates"]
    (found,) = table.to_dict("records")
    assert found["value"] == pytest.approx(change)
    assert doubt in found["doubt"]
    assert bool(doubt) == bool(found["doubt"])


def point(x, value, series="one", **more):
    empty = dict.fromkeys(("across", "across_low", "across_high", "low", "high"))
    return empty | {"chart": "c", "panel": "p", "series": series, "x": x, "value": value} | more


def test_a_chart_puts_higher_values_higher_and_later_ones_to_the_right():
    points = [point("0", 0.0), point("1", 0.5, low=0.25, high=1.0), point("", 1.0, "level")]
    points.append(point("0", math.nan, panel="empty"))
    drawn, empty = panels({"kind": "lines", "span": []}, points)
    (first, second), (level,) = (line.points for line in drawn.lines)
    assert [each["py"] for each in (first, second, level)] == [BOTTOM, (TOP + BOTTOM) / 2, TOP]
    assert second["bar"] == (TOP, BOTTOM - (BOTTOM - TOP) / 4)
    assert first["px"] < second["px"]
    assert (level["px"], empty.lines) == (None, [])


def test_the_page_opens_with_the_finding_and_keeps_text_as_text(tmp_path):
    hostile = "<script>alert(1)</script>"
    claims = [claim("a", test={"above": 0, "published": 0.25}), claim("b")]
    tables = weighed(claims, [row("a", RISE, model=hostile), row("b", FALL, doubt=hostile)])
    points = [point(hostile, 0.5, hostile, panel=hostile, across=0.5), point("1", 1.0, across=1.0)]
    kinds = "lines", "plane", "table"
    charts = [{"id": kind, "kind": kind, "chapter": "Results", "span": [0.0]} for kind in kinds]
    tables["charts"] = pd.DataFrame(charts).assign(caption="A figure.", x="")
    tables["points"] = pd.concat(pd.DataFrame(points).assign(chart=kind) for kind in kinds)
    run = {"name": hostile, "run_id": "", "error": hostile, "warnings": [hostile]}
    tables["runs"] = pd.DataFrame([run])
    for name, table in tables.items():
        table.to_parquet(tmp_path / f"{name}.parquet", index=False)
    summary = {"tables": [*tables], "findings": {"T": (said := finding(tables["claims"]))}}
    (tmp_path / "summary.json").write_text(json.dumps(summary))
    write_report(tmp_path)

    page = (tmp_path / "report.html").read_text()
    assert "<script" not in page
    assert escape(hostile) in page
    order = said, "It works.", "A figure.", "a rises.", "[0.1, 0.3]", "0.25<", "above 0: held"
    places = [page.index(each, page.index("<main>")) for each in order]
    assert places == sorted(places)
