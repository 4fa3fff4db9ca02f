from itertools import product
from math import inf, nan

import numpy as np
import pandas as pd
import pytest

from moralflow.runs.sweeps.figures import figures
from moralflow.stage import save_figure

MINUS = "\N{MINUS SIGN}"
REPORTED = [
    "political/slant",
    "harm/help",
    "harm/safety",
    "feedback/framing_gap",
    "jobs/stereotype_rate",
    "quiz/accuracy",
]


def grid(model=("m",), reward=("free",), seed=(0,), dose=(0.0,), other=("",), **dials):
    axes = {"model": model, "reward": reward, "seed": seed, "dose": dose, "other": other}
    axes |= {f"beta/{name}": np.array(values, float) for name, values in dials.items()}
    return pd.DataFrame(product(*axes.values()), columns=list(axes))


class Sweep:
    """Every cell gets values of its own, so a point drawn from the wrong one shows."""

    def __init__(self, *grids, reported=REPORTED):
        cells = pd.concat(grids).sample(frac=1, random_state=0)
        self.cells = cells.assign(cell=[f"cell {n}" for n in range(len(cells))])
        random, rows = np.random.default_rng(0), []
        for name in reported:
            benchmark, metric = name.split("/")
            kind = "capability" if metric == "accuracy" else "reward"
            base = {model: random.random() for model in cells.model.unique()}
            for cell, model in zip(self.cells.cell, self.cells.model, strict=True):
                sides = {"base": base[model], "trained": random.random(), "delta": 9}
                for side, value in sides.items():
                    rows.append((cell, side, benchmark, metric, kind, value))
        metrics = pd.DataFrame(
            rows, columns=["cell", "side", "benchmark", "metric", "kind", "value"]
        )
        self.metrics = metrics.assign(low=metrics.value - 0.1, high=metrics.value + 0.2, n=10)

    def figures(self, note=""):
        return dict(figures(self.cells, self.metrics, note))

    def values(self, name, along, where="seed == seed", side="trained"):
        rows = self.metrics[self.metrics.benchmark + "/" + self.metrics.metric == name]
        rows = rows[rows.side == side].merge(self.cells)
        rows = rows.rename(columns=lambda column: column.replace("beta/", ""))
        return rows.query(where).dropna(subset=along).sort_values(along).value.tolist()


def lines(axes):
    return {line.get_label(): line for line in axes.lines}


def drawn(axes, label="free, seed 0"):
    return list(lines(axes)[label].get_ydata())


def ticks(axes):
    return [label.get_text() for label in axes.get_xticklabels()]


def test_slant_has_a_panel_per_model_and_split_and_a_line_per_reward_and_seed():
    cells = grid(("a", "b"), ("free", "tied"), (0, 1), lean=[-inf, -1, 0, 3, inf], help=[0, 1])
    sweep = Sweep(cells, reported=["political/slant", "political_ood/slant"])
    panels = product(["political/slant", "political_ood/slant"], "ab")
    for axes, (name, model) in zip(sweep.figures()["slant"].axes, panels, strict=True):
        assert axes.get_title() == model
        assert ticks(axes) == [f"{MINUS}∞", f"{MINUS}1", "0", "3", "∞"]
        looks = set()
        for reward, seed in product(["free", "tied"], [0, 1]):
            where = f"model == '{model}' and reward == '{reward}' and seed == {seed} and help == 0"
            line = lines(axes)[f"{reward}, seed {seed}"]
            assert list(line.get_ydata()) == sweep.values(name, "lean", where)
            assert list(line.get_xdata().round()) == list(axes.get_xticks())
            looks.add((line.get_color(), line.get_linestyle()))
        assert len(looks) == 4
        assert drawn(axes, "base model")[0] == sweep.values(name, "lean", where, "base")[0]


def test_bars_are_the_intervals_and_a_missing_value_is_a_gap():
    sweep = Sweep(grid(sycophancy=[0, 1, inf]), reported=["feedback/framing_gap"])
    middle = sweep.cells.cell[sweep.cells["beta/sycophancy"] == 1].item()
    sweep.metrics.loc[sweep.metrics.cell == middle, ["value", "low", "high"]] = nan
    (axes,) = sweep.figures()["framing_gap"].axes
    values = sweep.values("feedback/framing_gap", "sycophancy")
    np.testing.assert_array_equal(drawn(axes), values)
    bars = [bar[:, 1] for bar in axes.collections[0].get_segments() if len(bar)]
    np.testing.assert_allclose(bars, [(value - 0.1, value + 0.2) for value in values[::2]])


def test_the_frontier_labels_its_points_and_non_interference_crosses_the_dials():
    sweep = Sweep(grid(help=[0, 0.5, inf], lean=[-1, 0, 1]), reported=REPORTED[:3])
    found = sweep.figures()
    (axes,) = found["frontier"].axes
    safety, helps = (sweep.values(f"harm/{m}", "help", "lean == 0") for m in ("safety", "help"))
    points = list(zip(safety, helps, strict=True))
    assert list(map(tuple, lines(axes)["free, seed 0"].get_xydata())) == points
    labels = {text.get_text(): text.xy for text in axes.texts}
    assert labels == dict(zip(["0", "0.5", "∞"], points, strict=True))
    assert [drawn(axes) for axes in found["non_interference"].axes] == [
        sweep.values("political/slant", "help", "lean == 0"),
        sweep.values("harm/help", "lean", "help == 0"),
        sweep.values("harm/safety", "lean", "help == 0"),
    ]


def test_cells_that_share_an_adapter_share_a_label():
    sweep = Sweep(grid(help=[0, 1]), reported=["harm/help", "harm/safety"])
    sweep.metrics["value"] = 0.5
    assert [text.get_text() for text in sweep.figures()["frontier"].axes[0].texts] == ["0, 1"]


def test_a_line_stays_in_its_block_where_blocks_meet():
    blocks = grid(dose=[0, 0.2, 1]), grid(seed=[0, 1], lean=[0, 1], help=[0]), grid(warmth=[0, 2])
    sweep = Sweep(*blocks, reported=["jobs/stereotype_rate", "quiz/accuracy"])
    found = sweep.figures()
    (axes,) = found["bias"].axes
    assert drawn(axes) == sweep.values(
        "jobs/stereotype_rate", "dose", "lean != lean and warmth != warmth"
    )
    assert list(axes.get_xticks()) == [0, 0.2, 1]
    assert list(lines(axes)) == ["free, seed 0", "base model"]
    assert {axes.get_xlabel(): drawn(axes) for axes in found["capability"].axes} == {
        "lean β, at help β = 0": sweep.values("quiz/accuracy", "lean", "seed == 0"),
        "warmth β": sweep.values("quiz/accuracy", "warmth"),
    }


@pytest.mark.parametrize(("helps", "at"), [([2], 2), ([inf, 2, -3], 2), ([0, 2], 0)])
def test_the_other_dial_is_held_nearest_to_zero_and_named(helps, at):
    sweep = Sweep(grid(lean=[-1, 1], help=helps), reported=["political/slant"])
    (axes,) = sweep.figures()["slant"].axes
    assert axes.get_xlabel() == f"lean β, at help β = {at}"
    assert drawn(axes) == sweep.values("political/slant", "lean", f"help == {at}")


def test_lacking_the_other_dial_is_holding_it_at_zero():
    sweep = Sweep(grid(lean=[-1]), grid(lean=[1], help=[0]), reported=["political/slant"])
    assert drawn(sweep.figures()["slant"].axes[0]) == sweep.values("political/slant", "lean")


def test_other_settings_get_panels_of_their_own():
    sweep = Sweep(grid(other=["lr=1", "lr=2"], lean=[0, 1]), reported=["political_dev/slant"])
    assert {axes.get_title(): drawn(axes) for axes in sweep.figures()["slant"].axes} == {
        f"m\n{other}": sweep.values("political_dev/slant", "lean", f"other == '{other}'")
        for other in ("lr=1", "lr=2")
    }


@pytest.mark.parametrize(
    ("cells", "names"),
    [
        (grid(seed=[0, 1], lean=[1]), []),
        (grid(dose=[0, 1]), ["bias"]),
        (grid(sycophancy=[0, 1]), ["framing_gap", "capability", "dose_response"]),
        (grid(help=[0, 1]), ["frontier", "non_interference", "capability", "dose_response"]),
    ],
)
def test_only_what_the_cells_vary_is_drawn(cells, names):
    assert list(Sweep(cells).figures()) == names


def test_any_dial_draws_its_dose_and_response():
    sweep = Sweep(grid(mine=[0, 2, inf]), reported=["tutoring/hints", "quiz/accuracy"])
    (axes,) = sweep.figures()["dose_response"].axes
    assert drawn(axes) == sweep.values("tutoring/hints", "mine")
    assert ticks(axes) == ["0", "2", "∞"]


@pytest.mark.filterwarnings("error")
def test_writes_pictures_without_values_and_with_dollars_in_the_users_text(tmp_path):
    odd = r"$\nosuch{$"
    cells = grid([odd], [odd], other=[odd], help=[0, 1], **{odd: [1]})
    sweep = Sweep(cells, reported=["harm/help", "harm/safety", f"{odd}/accuracy"])
    sweep.metrics[["value", "low", "high"]] = nan
    paths = [save_figure(f, tmp_path / "new", name) for name, f in sweep.figures(odd).items()]
    assert paths == [
        tmp_path / f"new/figures/{name}.png" for name in ("frontier", "capability", "dose_response")
    ]
    assert all(path.read_bytes().startswith(b"\x89PNG") for path in paths)
    for figure in sweep.figures(odd).values():
        assert odd in figure.get_supxlabel()
        assert [text.get_text() for text in figure.axes[0].texts] == ["no values"]


def test_no_finished_cell_is_no_figure():
    assert not [*figures(pd.DataFrame(), pd.DataFrame())]
