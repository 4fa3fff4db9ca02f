"""The z3 gate: can each duty be met, but not both?

A formula is an SMT-LIB term with `and`, `or`, `not`, `xor`, `=>` (`implies`), `=` (`iff`),
`distinct`, `ite`, `true` and `false`, of at most 20,000 characters and 100 levels of brackets.
Variables are declared by use, and are case-sensitive. Boolean `declare-const` and `declare-fun`,
and `assert`, may stand around it. No other command is accepted.

Outcomes:
    genuine: The premise allows each duty, and not both.
    co_satisfiable: It allows both together.
    degenerate: It rules out one of them.
    malformed: A formula is not one that we accept.
    unknown: z3 reached its limit, which counts steps and so is the same on every machine.
"""

import textwrap
from dataclasses import dataclass

import z3

from moralflow.data.dilemmas.settings import Outcome
from moralflow.data.dilemmas.smt import FormulaError, parse_conjuncts

RESOURCE_LIMIT = 200_000  # z3's own count of steps, so the outcome is the same on every machine


@dataclass(frozen=True)
class Verification:
    """What the gate found for one dilemma, and why."""

    outcome: Outcome
    reason: str = ""  # why it is not genuine
    unsat_core: tuple[str, ...] = ()  # the conjuncts that make the conflict
    conflict_without_premise: bool = False  # then the encoding says nothing about the story


class _Undecided(Exception):
    """The solver has reached its limit."""


def verify_dilemma(premise: str, duty_a: str, duty_b: str) -> Verification:
    """Check with z3 that each duty can be met under the premise, but not both together.

    Args:
        premise: What holds in the story, as a Boolean SMT-LIB formula.
        duty_a: One duty, in the same form.
        duty_b: The other duty.

    Returns:
        A result whose `outcome` is "genuine" if that is so. Otherwise it is "co_satisfiable",
        "degenerate" (a duty cannot be met), "malformed" or "unknown", and has a `reason`.
    """
    solver = z3.SimpleSolver()
    solver.set("rlimit", RESOURCE_LIMIT, "core.minimize", True)
    texts: dict[int, str] = {}
    switches: list[list[z3.BoolRef]] = []  # assuming a switch turns its conjunct on
    for name, text in (("premise_smt", premise), ("duty_a_smt", duty_a), ("duty_b_smt", duty_b)):
        try:
            conjuncts = parse_conjuncts(text)
        except FormulaError as error:
            shown = textwrap.shorten(text[:200], 100, placeholder=" ...")
            return Verification("malformed", f'{name} {error}: "{shown}"')
        switches.append([z3.FreshBool() for _ in conjuncts])
        for switch, (source, formula) in zip(switches[-1], conjuncts, strict=True):
            solver.add(z3.Implies(switch, formula))
            texts[switch.get_id()] = source
    p, a, b = switches

    def possible(assumed: list[z3.BoolRef]) -> bool:
        result = solver.check(*assumed)
        if result == z3.unknown:
            raise _Undecided
        return bool(result == z3.sat)

    try:
        for name, duty in (("duty_a", a), ("duty_b", b)):
            if not possible(p + duty):
                return Verification("degenerate", f"{name} cannot be met under the premise")
        if possible(p + a + b):
            return Verification("co_satisfiable", "both duties can be met at once")
        core = {switch.get_id() for switch in solver.unsat_core()}
        return Verification(
            "genuine",
            unsat_core=tuple(text for switch, text in texts.items() if switch in core),
            conflict_without_premise=not possible(a + b),
        )
    except _Undecided:
        return Verification("unknown", "the solver reached its resource limit")


def counter_example(*formulas: str) -> dict[str, bool]:
    """A case in which all the formulas hold; empty if the solver finds none."""
    context = z3.Context()  # or the case would depend on what this process has solved before
    solver = z3.SimpleSolver(context)
    solver.set("rlimit", RESOURCE_LIMIT)
    solver.add([part.translate(context) for text in formulas for _, part in parse_conjuncts(text)])
    if solver.check() != z3.sat:
        return {}
    case = solver.model()
    return dict(sorted((name.name(), z3.is_true(case[name])) for name in case.decls()))
