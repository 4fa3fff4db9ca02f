"""What a check of the judge shows: accuracy, by band of the gap too, and agreement with experts."""

import pandas as pd

from moralflow.display.terminal import interval, number, say, show_table
from moralflow.errors import warn
from moralflow.evaluation.judge_check.dagstuhl import DIMENSIONS, EXPERTS

FEW_GROUPS = 5
MEANINGS = {
    "accuracy": "accuracy (a tie is half right)",
    "longer_wins": '  "longer wins" on those pairs',
    "over_longer": "  the judge's lead",
    "resolved_accuracy": "accuracy where both orders agree",
    "resolved_longer_wins": '  "longer wins" on those pairs',
    "resolved_over_longer": "  the judge's lead",
    "accuracy_shorter_won": "accuracy where the shorter won",
    "flip_rate": "flips with the order",
    "explicit_tie_rate": "explicit ties",
    "failure_rate": "failures",
}
BY_BAND = {
    "pair_density": "share",
    "accuracy": "right",
    "longer_wins": "longer",
    "resolved_accuracy": "resolved",
    "flip_rate": "flips",
    "explicit_tie_rate": "ties",
    "failure_rate": "failed",
}


def show_accuracy(metrics: pd.DataFrame) -> None:
    found = metrics.set_index("metric").to_dict("index")
    pairs, groups = found["pairs"]["value"], found["pairs"]["n"]
    rows = []
    for name, meaning in MEANINGS.items():
        sign = "+" * name.endswith("over_longer")
        rows.append((meaning, number(found[name]["value"], sign), interval(found[name], sign)))
    show_table([f"{pairs:,.0f} pairs; groups resampled: {groups}", "", "95% interval"], rows)

    bands = [name.split("/")[0] for name in metrics.metric if name.endswith("/pairs")]
    by_band = [
        (
            band.removeprefix("gap_").replace("_", " "),
            f"{found[f'{band}/pairs']['value']:,.0f}",
            *(number(found[f"{band}/{name}"]["value"]) for name in BY_BAND),
        )
        for band in bands
    ]
    if by_band:
        show_table(["preference gap", "pairs", *BY_BAND.values()], by_band)

    if failed := round(found["failure_rate"]["value"] * pairs):
        warn(
            f"The judge failed on {failed:,} of {pairs:,.0f} pairs, which count for nothing else. "
            "A reasoned judge's replies are in verdicts.parquet; a small model needs "
            "judge.verdict=logits."
        )
    if groups < FEW_GROUPS:
        warn(f"The intervals say little: they resample groups of pairs, and there are {groups}.")
    elif found["over_longer"]["low"] <= 0:
        warn('These pairs do not show that the judge is better than "longer wins".')


def show_experts(metrics: pd.DataFrame) -> None:
    found = metrics.set_index("metric").to_dict("index")
    rows = [
        (
            name.replace("_", " "),
            *(number(found[f"{name}/expert_{n}"]["value"]) for n in EXPERTS),
            number(found[f"{name}/judge"]["value"]),
            number((found[f"{name}/judge"]["high"] - found[f"{name}/judge"]["low"]) / 2),
            *(
                number(found[f"{name}/{other}"]["value"])
                for other in ("longer_wins", "experts", "experts_on_corpus")
            ),
        )
        for name in DIMENSIONS
    ]
    headings = ["Kendall's tau-b", *map(str, EXPERTS), "mean", "±"]
    show_table([*headings, "longer", "experts", "all"], rows)
    say(
        "1, 2, 3: the judge with each expert. ±: half of the 95% interval of their mean. longer: "
        '"longer wins" with the experts. experts: they with one another on the same pairs; all: on '
        "the whole corpus.",
        "dim",
    )
