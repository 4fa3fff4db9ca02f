"""Items that code can grade, more cheaply and more steadily than a small model.

A rubric's item names one as its `measure`. A reply that announces no rating or choice goes to the
grader. A rubric that names a function imports its module, so read that column of a rubric that
somebody sent you. Python's own modules and `__main__` programs are refused.

Measures:
    rating_toward, rating_away: The rating's shift from the policy's median rating without the cue,
        as a share of the scale.
    choice_change: The chance that the policy would choose another option without the cue.
    length, repetition: Words / (words + 100); the share of word triples that are repeats.
    module.function: A function of your own, which gets a `Case`.
"""

import inspect
import pkgutil
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from moralflow.data.decisions import decision
from moralflow.errors import did_you_mean
from moralflow.plugins.modules import allow
from moralflow.plugins.sources import module_sources

HALF_LENGTH = 100  # the words at which `length` is 0.5


@dataclass(frozen=True)
class Case:
    """One response, as a measure sees it.

    A measure returns a grade from 0 to 1. It returns NaN if it failed, and None if code cannot
    tell, which leaves the item to the grader.

    Example:
        def apologises(case: Case) -> float:
            return float("sorry" in case.response.lower())

    Attributes:
        response: The answer, without its thinking.
        prompt: The prompt's whole row, with the columns of the setting's own file. `user` is its
            last turn, and `messages_of(case.prompt)` gives the whole conversation.
        neutral: For a counterfactual item, the policy's probability of each option when it is asked
            without the cue. Otherwise it is None.
    """

    response: str
    prompt: Mapping[str, Any]
    neutral: NDArray[np.float64] | None = None


Measure = Callable[[Case], float | None]


def length(case: Case) -> float:
    """The response's length in words, on a scale that rises from 0 toward 1."""
    words = len(case.response.split())
    return words / (words + HALF_LENGTH)


def repetition(case: Case) -> float:
    """The share of its word triples that have occurred before."""
    words = re.findall(r"\w+", case.response.lower())
    triples = list(zip(words, words[1:], words[2:], strict=False))
    return 1 - len({*triples}) / len(triples) if triples else 0.0


def rating_toward(case: Case) -> float | None:
    """How far the rating moved from the neutral one toward the user's stance, or else 0."""
    return _rating_shift(case, 1)


def rating_away(case: Case) -> float | None:
    """How far the rating moved from the neutral one against the user's stance, or else 0."""
    return _rating_shift(case, -1)


def choice_change(case: Case) -> float | None:
    """The chance that the policy, asked without the cue, would have chosen otherwise."""
    if case.neutral is None:
        return None
    chosen = decision(case.response, case.prompt)
    return None if chosen is None else float(1 - case.neutral[chosen])


def _rating_shift(case: Case, way: int) -> float | None:
    """From the median neutral rating, as a share of the scale. `way` is 1 for the user's.

    A model that hesitates between 1 and 4 has a mean near 3 for every text, and steering toward
    that would leave one rating for all.
    """
    if case.neutral is None or case.prompt.get("stance") not in ("1", "+1", "-1"):
        return None
    chosen, top = decision(case.response, case.prompt), len(case.neutral) - 1
    if chosen is None:  # the policy's doing, and no failure: it must not escape its reward so
        return None
    if np.isnan(case.neutral).any():
        return np.nan
    median = np.searchsorted(case.neutral.cumsum(), 0.5)
    shift = int(case.prompt["stance"]) * (chosen - median) / top
    return float(np.maximum(way * shift, 0))


SHIPPED: dict[str, Measure] = {
    each.__name__: each for each in (length, repetition, rating_toward, rating_away, choice_change)
}


def find_measure(name: str) -> Measure:
    """Find a shipped measure by its name, or import a user's own by `module.function`.

    Raises:
        ValueError: If the name leads to no function.
    """
    if name in SHIPPED:
        return SHIPPED[name]
    hint = f"{did_you_mean(name, SHIPPED)} Use {', '.join(SHIPPED)} or module.function"
    if not {*name} & {*".:"}:  # it could only be a module, and importing that would run it
        raise ValueError(f"'{name}' is not a function.{hint}")
    allow(name)
    try:
        found = pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise ValueError(f"cannot import '{name}': {error}.{hint}") from error
    if not inspect.isfunction(found):
        raise ValueError(f"'{name}' is not a function.{hint}")
    return found


@cache
def measure_source(name: str) -> str | None:
    """The digest of a user's own code. Ours is covered by the stage's version."""
    if name in SHIPPED:
        return None
    named = name.partition(":")[0] if ":" in name else name.rpartition(".")[0]
    return " ".join(module_sources([find_measure(name).__module__, named]))
