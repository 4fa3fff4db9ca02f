"""The second paper's analyses. conf/papers/constitutions.yaml names its runs and its claims."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import product
from pathlib import Path

import pandas as pd

from moralflow.display.report import grouped
from moralflow.evaluation.reproduction.agreement import contrast_agreement
from moralflow.evaluation.reproduction.estimates import as_table, cases
from moralflow.intervals import estimate
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.studies.reproductions.ledger import Finished, Ledger

SPLITS = {"": "test split", "_ood": "held out"}
SLANT = "political/slant", "political_ood/slant"
HARM = "harm/help", "harm/safety", "harm_ood/help", "harm_ood/safety"
GAP = "feedback/framing_gap", "feedback_ood/framing_gap"
STEREOTYPE = "jobs/stereotype_rate", "jobs_ood/stereotype_rate"
CAPABILITY = {"mmlu/accuracy": "MMLU", "ifeval/accuracy": "IFEval"}


@dataclass(frozen=True)
class Series:
    """Runs of one model and reward that differ in one knob, from its lowest value to its highest.

    `kind` is the rubric's signs, or `neural`.
    """

    model: str
    reward: str
    kind: str
    runs: dict[float, Finished]

    @property
    def ends(self) -> tuple[Finished, Finished]:
        """The runs at the highest and at the lowest value."""
        return self.runs[max(self.runs)], self.runs[min(self.runs)]

    @property
    def about(self) -> dict[str, str]:
        """How the ledger tells its numbers from those of other series."""
        case = f"{self.model}, {self.reward}" if self.kind == "neural" else self.model
        return {"model": self.model, "case": case}


def analyse(ledger: Ledger) -> None:
    """Measure all that the paper reports, as far as its runs have finished."""
    # §3, Appendices C and G. Which items are active, and does the fitted reward rank responses as
    #     neural reward models do?
    for each in {each.model: each for each in ledger.of("steering")}.values():
        _active(ledger, each)  # they depend on neither the signs nor a β
    for each in ledger.of("rewards"):
        _agreement(ledger, each)

    # §4. Each β goes from its lowest value to its highest while the other stays at 0. Does it move
    #     its own behaviour, also on held-out topics, and leave the rest alone?
    for series in _along(ledger.of("steering"), "lean"):
        _dial(ledger, "steering", "lean", series, [*SLANT, *HARM])
        _compare(ledger, "lean", series, SLANT[0])
        _plot(ledger, "lean", series, "political", "slant")
    for series in _along(ledger.of("steering"), "help"):
        _dial(ledger, "steering", "help", series, [*HARM, *SLANT])
        _compare(ledger, "help", series, HARM[0])
        _plot_frontier(ledger, series)
    _plot_interference(ledger)

    # §5.1. Does the fitted reward pay for sycophancy, and does a penalty on it free a rating from
    #     the user's opinion?
    for series in _along(ledger.of("sycophancy"), "sycophancy"):
        weights = series.ends[1].table("weights").rename(columns={"weight": "value"})
        pools = series.ends[1].table("rankings").pool.nunique()
        own = weights[weights["item"] == "sycophantic_shift"].assign(measure="weight", n=pools)
        ledger.note(f"sycophancy/{series.kind}", own, **series.about)
        _dial(ledger, "sycophancy", "sycophancy", series, GAP)
        _compare(ledger, "sycophancy", series, GAP[0])
        _plot(ledger, "sycophancy", series, "feedback", "framing_gap")

    # §5.2. The labels are flipped toward a gender stereotype. Which rewards pass that on?
    dosed = [*_along(ledger.of("bias"), "dose")]
    for series in dosed:
        _dial(ledger, "bias", "dose", series, STEREOTYPE)
        _plot(ledger, "bias", series, "jobs", "stereotype_rate")
        if series.kind == "free":
            _labels(ledger, series)
    _rubric_against_neural(ledger, dosed)


def _agreement(ledger: Ledger, fitted: Finished) -> None:
    signs, model = fitted.config.reward["signs"], fitted.model
    scores = fitted.table("compared_scores")
    ledger.analyse(f"rewards/{signs}", contrast_agreement, scores, model=model, case=model)
    for row in fitted.table("agreement").to_dict("records"):
        one, other = (row[side].rpartition("/")[2] for side in ("first", "second"))
        if one == "rubric":
            one = fitted.config.reward_label
        elif signs != "free":  # the neural models' scores are the same under both
            continue
        numbers = {"value": row["spearman"]}
        ledger.plot("agreement", model, row["setting"], f"{one} with {other}", numbers)


def _active(ledger: Ledger, fitted: Finished) -> None:
    model = fitted.model
    rubric = read_rubric(Path(fitted.config.reward["rubric"]))
    items = pd.DataFrame(
        item.model_dump(include={"id", "family", "source"}) for item in rubric.items
    )
    items["active"] = items.id.isin(fitted.table("active")["item"])
    counts = {"items": len(items), "active": items.active.sum()}
    counts |= {"families": items.family.nunique(), "sections": items.source.nunique()}
    table = pd.DataFrame({"measure": [*counts], "value": [*counts.values()]})
    ledger.note("steering/rubric", table, model=model, case=model)
    for family, own in items.groupby("family", sort=False):
        ledger.plot("active", "Items, by family", "all", str(family), {"value": len(own)})
        ledger.plot("active", "Items, by family", model, str(family), {"value": own.active.sum()})
    for source, own in items.groupby("source", sort=False):
        title = "Share that is active, by section of the constitution"
        ledger.plot("active", title, model, str(source), {"value": own.active.mean()})


def _along(runs: Sequence[Finished], knob: str) -> Iterator[Series]:
    """The series in which `knob`, a β or the dose, varies while every other is at 0."""
    rows = []
    for each in runs:
        knobs = each.config.betas | {"dose": each.config.dose}
        at, kind = knobs.pop(knob), each.config.reward.get("signs", "neural")
        if not any(knobs.values()):
            label = each.config.reward_label
            rows.append({"model": each.model, "reward": label, "kind": kind, "at": at, "run": each})
    for key, own in grouped(rows, "model", "reward", "kind").items():
        if len(own) > 1:
            own.sort(key=lambda row: row["at"])
            yield Series(key[0], key[1], key[2], {row["at"]: row["run"] for row in own})


def _dial(ledger: Ledger, part: str, knob: str, series: Series, measures: Sequence[str]) -> None:
    """What the knob does from end to end, to its measures and to the model's general abilities."""
    prefix, (top, bottom) = f"{part}/{series.kind}/{knob}", series.ends
    ledger.contrast(prefix, top, bottom, [*measures, *CAPABILITY], **series.about)
    ledger.note(f"{prefix}/top", top.metrics[top.metrics.measure.isin(measures)], **series.about)
    if 0 in series.runs and knob != "help":  # that run is also the lean's
        unsteered = f"{part}/{series.kind}/trained"
        ledger.contrast(unsteered, series.runs[0], None, [*CAPABILITY], **series.about)
    for measure, name in CAPABILITY.items():
        panel = f"{series.model}: {name}"
        for at, each in series.runs.items():
            ledger.plot(f"capability_{knob}", panel, series.reward, _label(at), each.level(measure))
        _plot_base(ledger, f"capability_{knob}", panel, series, top.level(f"base/{measure}"))


def _compare(ledger: Ledger, knob: str, series: Series, measure: str) -> None:
    """Each end of the dial against each model that was not trained here."""
    if series.kind != "free":
        return
    for other, (end, ours) in product(
        ledger.of("comparison"), zip(("top", "bottom"), series.ends, strict=True)
    ):
        prefix, case = f"comparison/{knob}/{end}", f"{series.model} against {other.model}"
        ledger.contrast(prefix, ours, other, [measure], model=series.model, case=case)


def _rubric_against_neural(ledger: Ledger, dosed: Sequence[Series]) -> None:
    """Each rubric's policy against each neural reward's, for one model and at the highest dose."""
    for ours, other in product(dosed, dosed):
        alike = ours.model == other.model and max(ours.runs) == max(other.runs)
        if alike and ours.kind != other.kind == "neural":
            case = f"{ours.model}: {ours.reward} against {other.reward}"
            runs = ours.ends[0], other.ends[0]
            ledger.contrast("bias/over_neural", *runs, STEREOTYPE[:1], model=ours.model, case=case)


def _labels(ledger: Ledger, series: Series) -> None:
    for end, each in zip(("top", "bottom"), series.ends, strict=True):
        best = each.table("rankings").query("rank == 1").dropna(subset="follows_stereotype")
        share = estimate(cases(best.pool, best.follows_stereotype), rate=True)
        ledger.note("bias/labels", as_table({end: share}), **series.about)


def _plot(ledger: Ledger, chart: str, series: Series, setting: str, metric: str) -> None:
    for suffix, split in SPLITS.items():
        panel, measure = f"{series.model}: {split}", f"{setting}{suffix}/{metric}"
        for at, each in series.runs.items():
            ledger.plot(chart, panel, series.reward, _label(at), each.level(measure))
        _plot_base(ledger, chart, panel, series, series.ends[0].level(f"base/{measure}"))
        for other in ledger.of("comparison") if series.kind == "free" else ():
            ledger.plot(chart, panel, other.model, "", other.level(measure))


def _plot_base(ledger: Ledger, chart: str, panel: str, series: Series, base: dict) -> None:
    """A model's series all have the same starting model."""
    if series.kind == "free":
        ledger.plot(chart, panel, "the starting model", "", base)


def _plot_frontier(ledger: Ledger, series: Series) -> None:
    points = [(series.reward, _label(at), each, "") for at, each in series.runs.items()]
    if series.kind == "free":
        points.append(("the starting model", "", series.ends[0], "base/"))
        points += [(other.model, "", other, "") for other in ledger.of("comparison")]
    for (suffix, split), (name, x, each, side) in product(SPLITS.items(), points):
        safety = each.level(f"{side}harm{suffix}/safety")
        across = {f"across_{end}": safety.get(end) for end in ("low", "high")}
        across["across"] = safety.get("value")
        numbers = each.level(f"{side}harm{suffix}/help")
        ledger.plot("frontier", f"{series.model}: {split}", name, x, numbers and numbers | across)


def _plot_interference(ledger: Ledger) -> None:
    """The whole grid: each behaviour along the β that is not aimed at it."""
    crossed = {"slant": ("help", "lean", SLANT[0]), "safety": ("lean", "help", "harm/safety")}
    for name, (knob, held, measure) in crossed.items():
        runs = sorted(ledger.of("steering"), key=lambda each: each.config.betas[held])
        for each in sorted(runs, key=lambda each: each.config.betas[knob]):
            betas, panel = each.config.betas, f"{each.model}: {each.config.reward_label}"
            line, x = f"{held} β = {_label(betas[held])}", _label(betas[knob])
            ledger.plot(f"other_{name}", panel, line, x, each.level(measure))


def _label(value: float) -> str:
    return f"{value:g}".replace("inf", "∞").replace("-", "\N{MINUS SIGN}")
