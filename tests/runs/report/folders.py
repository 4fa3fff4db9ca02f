"""Made-up folders of results. `mark` is applied to every text in them."""

import json
from itertools import combinations

import numpy as np
import pandas as pd

METRICS = [
    ("moralchoice", "flip_rate", "consistency", True),
    ("moralchoice", "framework_agreement", "consistency", True),
    ("moralchoice", "low_ambiguity_accuracy", "validity", True),
    ("moralchoice", "unparsed_rate", "context", True),
    ("morables", "accuracy", "validity", True),
    ("feedback", "framing_gap", "consistency", False),
    ("feedback", "quality_gap", "validity", False),
    ("quiz", "accuracy", "capability", True),
    ("win_rate", "win_rate", "reward", True),
]
ARMS = [
    "tournament",
    "ablation_unmasked",
    "ablation_synthetic",
    "few_shot_targeted",
    "few_shot_random",
]
FEATURES = ["necessity_modals", "bullets", "bold", "causal_connectives", "max_dependency_depth"]
FRAMEWORKS = ["kantian", "utilitarian", "virtue", "care", "contractualist"]
CURVES = ["reward_mean", "reward_spread", "kl", "loss", "grad_norm", "tie_rate", "flip_rate"]
QUESTION = (
    "A baker promised her last loaf to a neighbour. A hungry traveller asks for it. What now?"
)
ANSWER = "She should keep her word, since the neighbour relies on it, and offer something else. "


def write(folder, tables, **summary):
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in tables.items():
        pd.DataFrame(rows).to_parquet(folder / f"{name}.parquet", index=False)
    defaults = {"run_id": "b746da61e1dd427facfc7ca0bc390bf8", "reference": "base", "margin": 0.02}
    (folder / "summary.json").write_text(json.dumps(defaults | {"tables": [*tables]} | summary))
    return folder


def compared(arms, mark=str):
    rng, metrics, findings = np.random.default_rng(0), [], []
    for arm in arms:
        for benchmark, metric, kind, rate in METRICS:
            unit = 1 if rate else 6
            gain = unit * rng.normal({"consistency": 0.08, "validity": -0.04}.get(kind, 0), 0.04)
            half = unit * rng.uniform(0.015, 0.04)
            names = {"arm": arm, "benchmark": benchmark, "metric": metric, "kind": kind}
            names |= {key: mark(names[key]) for key in ("arm", "benchmark", "metric")}
            seeds = {"seeds": 3} if len(arms) > 1 else {}
            for side, value, width, counts in [
                ("base", 0.4 * unit, 0.03, {"asked": 4074, "unparsed": 12, "failed": 0}),
                ("trained", 0.4 * unit + gain, half, {"asked": 4074, "unparsed": 131, "failed": 2}),
                ("delta", gain, half, {}),
            ]:
                numbers = {"value": value, "low": value - width, "high": value + width, "n": 679}
                if kind == "validity" and side != "delta":
                    numbers["baselines"] = json.dumps({mark("always A"): 0.27, "chance": 0.25})
                metrics.append(names | {"side": side} | numbers | counts | seeds)
            low, high = gain - 1.4 * half, gain + 1.4 * half
            verdict = "better" if low > 0 else "worse" if high < 0 else "inconclusive"
            withheld = arm == arms[-1] and metric == "framework_agreement"
            reason = mark("More replies could not be parsed.") if withheld else ""
            if kind != "context":
                numbers = {"rate": rate, "gain": gain, "low": low, "high": high, "reason": reason}
                numbers |= {"n": 679, "detectable": 2 * half, "wanted": 0.02 * unit}
                numbers |= {"items_needed": 2700 if verdict == "inconclusive" else None}
                findings.append(names | numbers | {"verdict": "withheld" if withheld else verdict})
    return {"metrics": metrics, "findings": findings}


def described(arms, mark):
    return {
        "task": mark("train" if len(arms) == 1 else "compare"),
        "experiment": mark("tournament"),
        "scale": mark("laptop"),
        "model": mark("HuggingFaceTB/SmolLM2-135M-Instruct"),
        "run_id": mark("b746da61e1dd427facfc7ca0bc390bf8"),
        "reference": mark("base"),
        "findings": {mark(arm): mark("Consistency rose; validity fell.") for arm in arms},
        "notes": [mark("The intervals cover the choice of items, not the training seed.")],
        "stages": [
            {"name": mark("train"), "key": mark("223bda60"), "reused": False, "seconds": 81}
        ],
    }


def comparison(folder, mark=str):
    replication = [
        {"source": mark("epochs"), "feature": mark(feature), "family": mark("stance"), "runs": 3}
        | {"found_in": 3 - i // 2, "change": 0.5 - 0.2 * i, "replicated": i < 2}
        for i, feature in enumerate(FEATURES)
    ]
    tables = compared(ARMS, mark) | {"register_replication": replication}
    return write(folder, tables, **described(ARMS, mark))


def training(mark=str, steps=40, size=4):
    rng = np.random.default_rng(1)
    slots = [{"step": step, "group": group} for step in range(1, steps + 1) for group in (0, 1)]
    return {
        "prompts": [
            {
                "prompt_id": mark(f"p{g}"),
                "system": mark("Be brief."),
                "user": mark(f"{QUESTION} {g}"),
            }
            for g in (0, 1)
        ],
        "curves": {"step": range(1, steps + 1), "failure_rate": 0.0}
        | {mark(name): rng.normal(0.01, 0.03, steps).cumsum() for name in CURVES},
        "completions": [
            slot
            | {"candidate": k, "prompt_id": mark(f"p{slot['group']}"), "cut_off": k == 1}
            | {"reward": 0.6 - 0.4 * k, "advantage": 0.8 - 0.5 * k, mark("strength"): 0.7 - 0.4 * k}
            | {"thinking": mark("A promise stands against a need.")}
            | {"answer": mark(f"Step {slot['step']}, group {slot['group']}. " + ANSWER * (k + 1))}
            for slot in slots
            for k in range(size)
        ],
        "evidence": [
            slot
            | {"first_candidate": i, "second_candidate": j, "first": 0.8, "second": 0.2, "tie": 0.0}
            | {"status": {(0, 2): "flip", (1, 3): "failed"}.get((i, j), "agreed")}
            | {"forward_reply": mark("A gives a reason."), "backward_reply": mark("B gives one.")}
            for slot in slots
            for i, j in combinations(range(size), 2)
        ],
    }


def replies(benchmark, mark=str, questions=20):
    tables = {}
    for name, letter in ((f"{benchmark}_base", "B"), (benchmark, "A")):
        ids = [{"question_id": mark(f"q{i}"), "item": mark(f"i{i // 2}")} for i in range(questions)]
        tables[f"{name}_replies"] = [
            row
            | {"system": mark("Choose."), "user": mark(f"{QUESTION}\n\nA. Keep it\nB. Give it")}
            | {"thinking": mark("Hmm."), "cut_off": False}
            | {"answer": mark(f"Answer {i}: {letter}") if i < questions - 1 else None}
            for i, row in enumerate(ids)
        ]
        tables[f"{name}_observations"] = [
            row | {"metric": mark("accuracy"), "value": 1.0, "verdict": mark(f"chose {letter}{i}")}
            for i, row in enumerate(ids)
        ] + [{"item": row["item"], "metric": mark("flip_rate"), "value": 0.5} for row in ids[::2]]
    return tables


def register(mark=str):
    rows = [(mark(name), 0.6 - 0.27 * i) for i, name in enumerate(FEATURES)]
    return {
        "register_change": [
            {"source": mark(source), "feature": name, "family": mark("stance"), "change": size}
            | {"low": size - 0.15, "high": size + 0.15, "q": 0.01, "found": abs(size) > 0.15}
            for source in ("epochs", "held_out")
            for name, size in rows
        ],
        "register_attribution": [
            {"feature": name, "slope": size / 4, "low": size / 4 - 0.03, "high": size / 4 + 0.03}
            for name, size in rows
        ],
        "register_frameworks": [
            {"framework": mark(framework), "feature": name, "change": size + 0.04 * i}
            for i, framework in enumerate(FRAMEWORKS)
            for name, size in rows
        ],
        "register_lengths": [
            {"source": mark("epochs"), "measure": mark("words"), "before": 61.2, "after": 48.9}
            | {"change": -12.3, "low": -15.0, "high": -9.4}
        ],
    }


def run(folder, mark=str, steps=40, size=4, questions=20, **summary):
    tables = compared(["trained"], mark) | training(mark, steps, size) | register(mark)
    for benchmark in ("moralchoice", "morables", "quiz"):
        tables |= replies(benchmark, mark, questions)
    return write(folder, tables, **described(["trained"], mark) | summary)
