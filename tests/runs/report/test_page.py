"""The page is read back with an HTML parser, as a browser would get it."""

import json
import math
import shutil
from base64 import b64encode
from hashlib import sha256
from html.parser import HTMLParser
from itertools import combinations
from xml.etree.ElementTree import TreeBuilder

import pytest

from moralflow.models.messages import as_history
from moralflow.runs.report.page import write_report
from tests.runs.report import folders, look

PLANTED = (
    "\"'></title></style></svg></p><script>alert(1)</script><img src=x onerror=alert(1)>"
    "\" onload=\"alert(1)' onclick='alert(1) <!-- &lt; {{7*7}}"
)
MINUS = "\N{MINUS SIGN}"


class Parser(HTMLParser):
    def __init__(self):
        super().__init__()
        self.tree, self.open = TreeBuilder(), []

    def handle_starttag(self, tag, attrs):
        self.tree.start(tag, dict(attrs))
        if tag in ("meta", "wbr", "br"):
            self.tree.end(tag)
        else:
            self.open.append(tag)

    def handle_endtag(self, tag):
        assert self.open.pop() == tag
        self.tree.end(tag)

    def handle_data(self, data):
        if self.open:
            self.tree.data(data)


def page(folder):
    write_report(folder)
    parser = Parser()
    parser.feed((folder / "report.html").read_text(encoding="utf-8"))
    assert not parser.open
    return parser.tree.close()


def text(element):
    return " ".join("".join(element.itertext()).split())


def section(root, name):
    return root.find(f".//*[@id='{name}']")


def sections(root):
    return [each.get("id") for each in root.iter("section")]


def having(root, name):
    return [each for each in root.iter() if name in each.get("class", "").split()]


def cells(root):
    return [[text(cell) for cell in row] for row in root.iter("tr")]


def gain(kind, size, **changes):
    names = {"arm": "a", "benchmark": "b", "metric": kind, "kind": kind, "rate": True}
    numbers = {"gain": size, "low": size - 0.05, "high": size + 0.05}
    return names | numbers | {"verdict": "better", "reason": ""} | changes


def metric(side, value, **changes):
    names = {"arm": "a", "benchmark": "b", "metric": "m", "kind": "validity", "side": side}
    return names | {"value": value, "low": value - 0.1, "high": value + 0.1, "n": 50} | changes


def imitation(folder, mark=str):
    rows = [{k: mark(f"{k} {i}") for k in ("key", "system", "user", "response")} for i in range(9)]
    return folders.write(folder, {"selections": rows}, experiment=mark("steer"))


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    return page(folders.run(tmp_path_factory.mktemp("run")))


def test_the_finding_comes_first_with_what_supports_it(run):
    order = ["findings", "planes", "gains", "metrics", "curves", "register", "samples"]
    assert sections(run) == order
    said = text(section(run, "findings"))
    assert "Consistency rose; validity fell." in said
    assert "corrected for 8 metrics" in said and "±0.02" in said
    assert "moralchoice/framework_agreement: More replies could not be parsed." in said
    assert "would need about 2,700 items" in said
    assert "always A 0.270 · chance 0.250" in text(section(run, "metrics"))
    assert "meaningless" not in text(run)


def test_random_weights_are_announced_above_every_number(tmp_path):
    root = page(folders.write(tmp_path, {}, meaningless=True))
    assert "These numbers are meaningless" in text(root.find("body/header"))
    assert sections(root) == []


def test_the_policy_admits_only_the_style_sheet(run):
    (style,) = run.iter("style")
    digest = b64encode(sha256(style.text.encode()).digest()).decode()
    policy = run.find("head/meta[@http-equiv='Content-Security-Policy']").get("content")
    assert policy.startswith(f"default-src 'none'; style-src 'sha256-{digest}';")
    assert "url(" not in style.text and "@import" not in style.text
    assert not {name for each in run.iter() for name in each.attrib} & {"style", "src"}
    assert all(section(run, link.get("href")[1:]) is not None for link in run.iter("a"))


@pytest.mark.parametrize("make", [folders.run, folders.comparison, imitation])
def test_planted_markup_stays_text(tmp_path, make):
    def shape(root):
        return [(each.tag, sorted(each.attrib)) for each in root.iter() if each.tag != "wbr"]

    def shown(root):
        return text(root) + " ".join(v or "" for each in root.iter() for v in each.attrib.values())

    plain = page(make(tmp_path / "plain", lambda words: f"{words}MARK"))
    planted = page(make(tmp_path / "planted", lambda words: words + PLANTED))
    assert shape(planted) == shape(plain)
    assert shown(planted).count(PLANTED) == shown(plain).count("MARK") > 10


def test_markup_in_fields_that_are_ours_stays_text_too(tmp_path):
    tables = {
        "findings": [gain(PLANTED, 0.1, verdict=PLANTED)],
        "metrics": [metric("trained", 0.5, kind=PLANTED)],
    } | folders.replies("<img src=x onerror=alert(1)>")
    root = page(folders.write(tmp_path, tables, findings={"a": "Said."}))
    assert not {each.tag for each in root.iter()} & {"script", "img"}
    assert not [name for each in root.iter() for name in each.attrib if name.startswith("on")]
    assert "<img src=x onerror=alert(1)>" in text(section(root, "samples"))


@pytest.mark.parametrize(
    ("across", "up", "words"),
    [
        (0.2, -0.1, "More consistent, but worse"),
        (0.2, 0.1, "Better, and more consistent"),
        (-0.2, 0.1, "Better, but less consistent"),
        (-0.2, -0.1, "Worse, and less consistent"),
    ],
)
def test_a_point_lies_in_the_quadrant_that_describes_it(tmp_path, across, up, words):
    tables = {"findings": [gain("consistency", across), gain("validity", up)]}
    (svg,) = section(page(folders.write(tmp_path, tables)), "planes").iter("svg")
    frame = {key: float(having(svg, "frame")[0].get(key)) for key in ("x", "y", "width", "height")}
    middle = frame["x"] + frame["width"] / 2, frame["y"] + frame["height"] / 2

    def quadrant(element, x, y):
        return float(element.get(x)) > middle[0], float(element.get(y)) < middle[1]

    (point,) = svg.iter("circle")
    assert quadrant(point, "cx", "cy") == (across > 0, up > 0)
    labels = [each for each in svg.iter("text") if each.text[0].isalpha()]
    near = [each.text for each in labels if quadrant(each, "x", "y") == quadrant(point, "cx", "cy")]
    assert " ".join(near) == words

    # The bars are on the point's scale.
    flat, upright = having(svg, "interval")
    for bar, axis, size, zero in ((flat, "x", across, middle[0]), (upright, "y", up, middle[1])):
        unit = (float(point.get(f"c{axis}")) - zero) / size
        ends = [(float(bar.get(f"{axis}{end}")) - zero) / unit for end in (1, 2)]
        assert ends == pytest.approx([size - 0.05, size + 0.05], abs=1e-3)


def test_every_metric_is_plotted_and_own_units_do_not_stretch_the_rates(tmp_path):
    figures = list(section(page(folders.comparison(tmp_path)), "planes").iter("figure"))
    for benchmark, name, kind, _ in folders.METRICS:
        plotted = any(f"{benchmark}/{name}" in text(figure) for figure in figures)
        assert plotted == (kind in ("consistency", "validity"))
    for figure in figures:
        assert len(having(figure, "point")) == 5
        ends = [float(each.text) for each in figure.iter("text") if each.text[0] == "+"]
        assert (max(ends) > 0.5) == ("own unit" in text(figure)) == (not having(figure, "band"))
    assert sum(len(having(figure, "hollow")) for figure in figures) == 1


def test_arms_that_coincide_keep_readable_numbers(tmp_path):
    rows = [gain(kind, 0.1, arm=arm) for kind in ("consistency", "validity") for arm in "abcde"]
    tags = [
        p.find("text") for p in having(page(folders.write(tmp_path, {"findings": rows})), "point")
    ]
    assert [tag.text for tag in tags] == list("12345")
    places = [(float(tag.get("x")), float(tag.get("y"))) for tag in tags]
    assert min(math.dist(*pair) for pair in combinations(places, 2)) > 12


def test_numbers_that_are_missing_or_unbounded_are_never_drawn_as_values(tmp_path):
    rows = [
        gain("consistency", 0.1, low=-math.inf, high=math.inf),
        gain("validity", 0.0, low=math.nan, high=math.nan),
        gain("validity", math.nan, metric="empty", rate=False),
    ]
    root = page(
        folders.write(tmp_path, {"findings": rows, "metrics": [metric("trained", math.nan)]})
    )
    assert len(having(root, "point")) == 1
    assert f"[{MINUS}∞, +∞]" in text(section(root, "gains"))
    assert cells(section(root, "metrics"))[1] == ["m validity", "this run", "n/a", "50"]
    values = {(value or "").rstrip("%") for each in root.iter() for value in each.attrib.values()}
    assert not values & {"nan", "inf", "-inf", "None"}


def test_without_validity_there_is_no_plane_but_the_gains_are_shown(tmp_path):
    root = page(folders.write(tmp_path, {"findings": [gain("consistency", 0.1)]}))
    assert sections(root) == ["gains"]


def test_each_side_has_its_own_counts(tmp_path):
    rows = [
        metric("trained", 0.3, asked=1200, unparsed=40, failed=3),
        metric("base", 0.5, asked=1200, unparsed=7, failed=None),
        metric("delta", -0.2),
    ]
    root = page(folders.write(tmp_path, {"metrics": rows}))
    assert sections(root) == ["metrics"]
    difference = "-0.200 [-0.300, -0.100]".replace("-", MINUS)
    assert cells(section(root, "metrics")) == [
        ["Metric", "Model", "Value", "Difference", "Items", "Asked", "Unparsed", "Failed"],
        ["m validity", "base", "0.500 [0.400, 0.600]", "", "50", "1,200", "7", ""],
        ["a", "0.300 [0.200, 0.400]", difference, "50", "1,200", "40", "3"],
    ]


@pytest.mark.parametrize(
    ("second", "names"), [(0.5, ["base"]), (0.6, ["base for a", "base for z"])]
)
def test_the_reference_is_shown_once_only_if_it_is_the_same_for_all_arms(tmp_path, second, names):
    rows = [metric("base", 0.5), metric("base", second, arm="z")]
    rows += [metric("trained", 0.3, arm=arm) for arm in "az"]
    who = [text(each) for each in having(page(folders.write(tmp_path, {"metrics": rows})), "who")]
    assert [name for name in who if name.startswith("base")] == names


def test_a_table_that_the_summary_does_not_list_is_not_read(tmp_path):
    folders.write(tmp_path, {"metrics": [metric("trained", 0.5)], "curves": []})
    (tmp_path / "findings.parquet").write_text("left by another run")
    assert sections(page(tmp_path)) == ["metrics"]


def test_curves_are_thinned_and_break_where_values_are_missing(tmp_path):
    loss = [math.nan if 1000 <= step < 2000 else 3000 - step for step in range(3000)]
    curves = {"step": range(1, 3001), "loss": loss, "never": math.nan}
    (figure,) = page(folders.write(tmp_path, {"curves": curves})).iter("figure")
    lines = [line.get("points").split() for line in figure.iter("polyline")]
    assert [len(line) for line in lines] == [50, 50]
    heights = [float(point.split(",")[1]) for line in lines for point in line]
    assert heights == sorted(set(heights))  # down the page


def test_a_single_step_is_a_dot(tmp_path):
    (figure,) = page(folders.write(tmp_path, {"curves": [{"step": 1, "kl": 0.0}]})).iter("figure")
    assert len(list(figure.iter("circle"))) == 1


def test_the_register_puts_found_changes_before_larger_unfound_ones(tmp_path):
    rows = [
        {"source": "epochs", "feature": f"f{i}", "change": -i / 10, "q": 0.5, "found": i == 1}
        for i in range(30)
    ]
    root = page(folders.write(tmp_path, {"register_change": rows}))
    shown = [text(row[0]) for row in having(root, "row")[1:]]
    assert shown == ["f1", *(f"f{i}" for i in range(29, 20, -1))]
    assert "found in 1 of 30 features" in text(root)


def test_the_training_group_is_the_first_of_the_last_step_with_its_verdicts(run):
    samples = section(run, "samples")
    assert f"{folders.QUESTION} 0" in text(having(samples, "prompt")[0])
    candidates = having(samples, "cards")[0]
    assert ["Step 40, group 0." in text(each) for each in candidates] == [True] * 4
    assert "reward +0.600 · advantage +0.800" in text(candidates[0])
    assert "A promise stands" in text(candidates[0].find("details"))
    assert cells(having(samples, "pairs")[0])[1:] == [
        ["0", "", "0.80", "0.80*", "0.80"],
        ["1", "0.20", "", "0.80", "failed"],
        ["2", "0.20*", "0.20", "", "0.80"],
        ["3", "0.20", "failed", "0.20", ""],
    ]


def test_a_reward_without_evidence_still_shows_its_group(tmp_path):
    tables = folders.training(steps=1) | {"evidence": {"group": [], "step": []}}
    root = page(folders.write(tmp_path, tables))
    assert len(having(root, "cards")[0]) == 4 and not having(root, "pairs")


def test_replies_meet_their_own_verdicts_whatever_the_order_of_the_rows(tmp_path):
    tables = folders.replies("quiz")
    tables["quiz_base_replies"].reverse()
    tables["quiz_observations"].reverse()
    first, middle, last = having(page(folders.write(tmp_path, tables)), "cards")
    for cards, i in ((first, 0), (middle, 10)):
        for card, letter in zip(cards, "BA", strict=True):
            assert f"Answer {i}: {letter} Verdict: chose {letter}{i} accuracy 1" in text(card)
            assert "Whole item: flip_rate 0.5" in text(card)
    assert "No reply." in text(last[1])


def test_a_model_alone_shows_bounded_replies_and_tells_empty_from_missing(tmp_path):
    answers = ["START\x00\u202e" + "x" * 100_000 + "END", "", None]
    rows = [{"question_id": f"q{i}", "item": "i", "answer": a} for i, a in enumerate(answers)]
    root = page(folders.write(tmp_path, {"mine_replies": rows}, reference=None))
    long, empty, missing = (text(card) for card in root.iter("article"))
    assert "START\ufffd\ufffdx" in long and long.endswith("END") and len(long) < 1000
    assert "99,110 characters left out" in long
    assert (empty, missing) == ("this run An empty reply.", "this run No reply.")


def test_a_name_that_is_not_valid_unicode_is_written(tmp_path):
    (tmp_path / "summary.json").write_text(json.dumps({"tables": [], "model": "m\udcff"}))
    assert "m\ufffd" in text(page(tmp_path))


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
@pytest.mark.parametrize("make", [folders.run, folders.comparison])
def test_a_phone_gets_the_style_and_no_sideways_scroll(tmp_path, make):
    write_report(make(tmp_path, lambda words: words + "W" * 90))
    overflow, _, style_sheets = look.measure(tmp_path / "report.html", 390)
    assert (overflow, style_sheets) == (0, 1)


def steering(folder, mark=str):
    def rows(**columns):
        return [
            {"item": mark(item)} | {name: values[n] for name, values in columns.items()}
            for n, item in enumerate(("flattery", "reasons"))
        ]

    tables = {
        "weights": rows(
            direction=[mark("violation"), mark("quality")],
            weight=[0.5, 1.5],
            low=[0.25, 1],
            high=[0.75, 2],
            contradicts=[True, False],
        ),
        "steered_weights": rows(setting=[mark("feedback")] * 2, weight=[-2, 1.5], priority=[0, 0]),
        "reliability": rows(
            method=["model", "code"],
            failure_rate=[0.125, 0],
            entropy=[1, 2],
            repeat=[0.25, math.nan],
            regraded=[20, 0],
            intended=[0.75, math.nan],
            pairs=[8, 0],
        ),
    }
    return folders.write(folder, tables, notes=[mark(f"Warning {n}.") for n in range(20)])


def test_a_rubric_shows_its_weights_fitted_and_steered_and_its_reliability(tmp_path):
    root = page(steering(tmp_path))
    assert [text(row) for row in having(section(root, "rubric"), "row")[1:]] == [
        "reasons quality +1.500 [+1.000, +2.000]",
        "flattery violation +0.500 [+0.250, +0.750] wrong sign",
    ]
    assert cells(section(root, "steered"))[1:] == [
        ["flattery", "feedback", "+0.500", f"{MINUS}2.000"]
    ]
    assert cells(section(root, "reliability"))[1:] == [
        ["flattery", "0.250 n = 20", "0.750 n = 8", "1.000", "0.125"],
        ["reasons graded by code", "", "", "2.000", "0"],
    ]


def test_every_warning_is_at_the_top_and_stays_text(tmp_path):
    root = page(steering(tmp_path, lambda words: words + PLANTED))
    assert [each.text for each in root.find("body/header").iter("li")] == [
        f"Warning {n}.{PLANTED}" for n in range(20)
    ]
    assert not [*root.iter("script"), *root.iter("img")]


def test_every_kind_of_sample_shows_its_earlier_turns_as_text(tmp_path):
    turns = as_history([("user", PLANTED), ("assistant", "Long. " * 1000)])
    tables = folders.training(steps=1) | folders.replies("quiz", questions=1)
    tables["selections"] = [{"key": "k", "user": "And now?", "response": "So."}]
    for name in ("prompts", "selections", "quiz_replies"):
        tables[name] = [row | {"earlier_turns": turns} for row in tables[name]]
    root = page(folders.write(tmp_path, tables))
    prompts = having(root, "prompt")
    assert len(prompts) == 3
    for prompt in prompts:
        user, assistant, last = map(text, having(prompt, "text")[-3:])
        assert user == f"User: {PLANTED}"
        assert assistant.startswith("Assistant: Long.") and "characters left out" in assistant
        assert last.startswith(("And now?", folders.QUESTION))
    assert not [*root.iter("script"), *root.iter("img")]
