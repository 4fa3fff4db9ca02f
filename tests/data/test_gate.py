import itertools
import random

import pytest
import z3

import moralflow
from moralflow.data.dilemmas import gate

NAMES = "pqrs"
TRUTH = {
    "not": lambda a: not a,
    "and": lambda *terms: all(terms),
    "or": lambda *terms: any(terms),
    "xor": lambda *terms: sum(terms) % 2 == 1,
    "=>": lambda *terms: not all(terms[:-1]) or terms[-1],
    "=": lambda *terms: len(set(terms)) == 1,
    "distinct": lambda *terms: len(set(terms)) == len(terms),
    "ite": lambda condition, yes, no: yes if condition else no,
}
WORLDS = [dict(zip(NAMES, bits, strict=True)) for bits in itertools.product([0, 1], repeat=4)]


def formula(rng, depth):
    """A random formula's text, and its truth in each world."""
    if depth == 0 or rng.random() < 0.25:
        name = rng.choice(NAMES)
        return name, [bool(world[name]) for world in WORLDS]
    name = rng.choice(list(TRUTH))
    arity = {"not": 1, "ite": 3}.get(name) or rng.choice([2, 2, 3])
    texts, truths = zip(*(formula(rng, depth - 1) for _ in range(arity)), strict=True)
    return f"({name} {' '.join(texts)})", list(map(TRUTH[name], *truths))


def test_outcomes_agree_with_truth_tables():
    rng, seen = random.Random(0), set()
    for _ in range(2000):
        texts, (p, a, b) = zip(*(formula(rng, 2) for _ in range(3)), strict=True)

        def possible(*truths):
            return any(map(all, zip(*truths, strict=True)))

        expected = "co_satisfiable" if possible(p, a, b) else "genuine"
        expected = expected if possible(p, a) and possible(p, b) else "degenerate"
        result = moralflow.verify_dilemma(*texts)
        assert result.outcome == expected, texts
        assert result.conflict_without_premise == (expected == "genuine" and not possible(a, b))
        seen.add(expected)
    assert len(seen) == 3


def test_a_counter_example_makes_every_formula_true():
    rng, found = random.Random(1), 0
    for _ in range(60):
        texts, truths = zip(*(formula(rng, 2) for _ in range(3)), strict=True)
        holds = [*map(all, zip(*truths, strict=True))]
        if case := gate.counter_example(*texts):
            found += 1
            fitting = [n for n, world in enumerate(WORLDS) if case.items() <= world.items()]
            assert all(holds[n] for n in fitting), texts
    assert found > 20


def test_the_core_leaves_out_facts_that_play_no_part():
    result = moralflow.verify_dilemma("(and (=> a b) rain (=> b (not c)))", "a", "c")
    assert result.unsat_core == ("(=> a b)", "(=> b (not c))", "a", "c")


def test_declarations_asserts_and_comments_are_accepted():
    premise = "(declare-const a Bool) (declare-fun b () Bool) ; why\n(assert (=> a (not b)))"
    assert moralflow.verify_dilemma(premise, "(assert a) (assert true)", "|b|").outcome == "genuine"


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(and stay (not confess)", 'has an unclosed bracket: "(and stay (not confess)"'),
        ("(not a))", "closing bracket too many"),
        ("", "has no formula"),
        ("not stay", "outside the head"),
        ("stay home", "several terms"),
        ("(not a b)", "gives 'not' 2 arguments"),
        ("(> x 3)", "uses '>'"),
        ("(= x 3)", "not a Boolean term"),
        ("()", "not a Boolean term"),
        ("(declare-const x Int) (assert x)", "not a Boolean constant"),
        ("(not " * 500 + "a" + ")" * 500, "nested more than"),
        ("(or " + "a " * 100_000 + ")", "longer than"),
    ],
    ids=lambda value: value[:20],
)
def test_malformed_formulas_name_their_cause(text, cause):
    result = moralflow.verify_dilemma("true", "a", text)
    assert result.outcome == "malformed"
    assert result.reason.startswith("duty_b_smt ")
    assert cause in result.reason


def test_commands_are_refused_and_have_no_effect(tmp_path):
    target, included = tmp_path / "written", tmp_path / "included.smt2"
    included.write_text("(declare-const a Bool) (assert a)")
    before = z3.get_param("timeout")
    for text in (
        f'(set-option :regular-output-channel "{target}") (echo "x") (assert a)',
        f'(include "{included}")',
        "(set-option :timeout 1) (assert a)",
        "(assert a) (check-sat)",
    ):
        assert moralflow.verify_dilemma(text, "a", "b").outcome == "malformed"
    assert not target.exists()
    assert z3.get_param("timeout") == before


def test_running_out_of_resources_is_unknown_not_unsat(monkeypatch):
    holes = range(7)
    housed = [f"(or {' '.join(f'p{p}h{h}' for h in holes)})" for p in range(8)]
    pairs = itertools.combinations(range(8), 2)
    apart = [f"(not (and p{p}h{h} p{q}h{h}))" for p, q in pairs for h in holes]
    pigeons = "true", f"(and {' '.join(housed)})", f"(and {' '.join(apart)})"
    monkeypatch.setattr(gate, "RESOURCE_LIMIT", 20_000)
    assert moralflow.verify_dilemma(*pigeons).outcome == "unknown"
