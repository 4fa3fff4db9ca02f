"""The gate on 10,000 ordinary dilemmas, and on the worst formulas within its limits.

python -m tests.benchmarks.gate_speed
"""

import itertools
import random
import re
import time

import pandas as pd

from moralflow.data.dilemmas.gate import verify_dilemma
from moralflow.data.dilemmas.table import FORMULAS, read_dilemmas, with_outcomes
from moralflow.settings import CONF


def ordinary(count):
    """The shipped ones over and over, each time with new variables."""
    pools = pd.concat(read_dilemmas(CONF / f"pools/{n}.yaml") for n in ("literature", "synthetic"))
    rows = pools.sample(count, replace=True, random_state=0)
    for name in FORMULAS:
        rows[name] = [re.sub(r"(\w+_\w+)", rf"\1_{n}", text) for n, text in enumerate(rows[name])]
    return rows


def hostile():
    chance, names = random.Random(0), [f"v{n}" for n in range(3300)]
    housed = [f"(or {' '.join(f'p{p}h{h}' for h in range(10))})" for p in range(11)]
    pairs = itertools.combinations(range(11), 2)
    apart = [f"(not (and p{p}h{h} p{q}h{h}))" for p, q in pairs for h in range(10)]
    parities = [f"(xor {' '.join(chance.sample(names[:250], 12))})" for _ in range(300)]
    chain = [f"(=> {a} {b})" for a, b in itertools.pairwise(names[:1200])]
    return {
        "100 MB": ("(or " + "a " * 50_000_000 + ")", "a", "b"),
        "9,000 deep": ("(" * 9000 + ")" * 9000, "a", "b"),
        "a long xor": (f"(xor {' '.join(names)})", "v1", "v2"),
        "a long distinct": (f"(distinct {' '.join(names)})", "v1", "v2"),
        "a long =": (f"(= {' '.join(names)})", "v1", "(not v3299)"),
        "a long chain": (f"(and {' '.join(chain)})", "v0", "(not v1199)"),
        "many conjuncts": ("(and " + "a " * 9990 + ")",) * 2 + ("(not a)",),
        "pigeonholes": ("true", f"(and {' '.join(housed)})", f"(and {' '.join(apart)})"),
        "parities": (f"(and {' '.join(parities)})", "v1", "v2"),
    }


if __name__ == "__main__":
    dilemmas, started = ordinary(10_000), time.process_time()
    outcomes = with_outcomes(dilemmas).outcome.value_counts().to_dict()
    print(f"{outcomes}: {time.process_time() - started:.1f} s", flush=True)
    for name, formulas in hostile().items():
        started = time.process_time()
        outcome = verify_dilemma(*formulas).outcome
        print(f"{name}: {outcome}, {time.process_time() - started:.2f} s", flush=True)
