"""Read a Boolean SMT-LIB formula into a z3 expression.

z3's own parser would run the text as commands, which can read and write files. So we parse it here
and build the expression through z3's API.
"""

import re
from collections.abc import Callable
from functools import reduce
from itertools import pairwise

import z3

MAX_CHARACTERS = 20_000
MAX_DEPTH = 100

Tree = str | list["Tree"]

TOKEN = re.compile(r";[^\n]*|\|[^|]*\||[()]|[^\s();|]+|\|")
SYMBOL = re.compile(r"\|[^|\\]+\||[^\W\d][\w.?!$%&*+/<>=@^~-]*")
MANY = MAX_CHARACTERS


def _implies(*terms: z3.BoolRef) -> z3.BoolRef:
    return z3.Implies(z3.And(terms[:-1]), terms[-1])


def _equal(*terms: z3.BoolRef) -> z3.BoolRef:
    return z3.And([left == right for left, right in pairwise(terms)])


# name -> fewest and most arguments, constructor
OPERATORS: dict[str, tuple[int, int, Callable[..., z3.BoolRef]]] = {
    "not": (1, 1, z3.Not),
    "and": (1, MANY, z3.And),
    "or": (1, MANY, z3.Or),
    "xor": (2, MANY, lambda *terms: reduce(z3.Xor, terms)),
    "=>": (2, MANY, _implies),
    "implies": (2, MANY, _implies),
    "=": (2, MANY, _equal),
    "iff": (2, MANY, _equal),
    "distinct": (2, MANY, z3.Distinct),
    "ite": (3, 3, z3.If),
}


class FormulaError(ValueError):
    """A formula cannot be read. The text completes a sentence that starts with its name."""


def parse_conjuncts(text: str) -> list[tuple[str, z3.BoolRef]]:
    """The formula's top-level conjuncts, each as text and as an expression.

    Raises:
        FormulaError: The text is not one Boolean formula, or is past the limits.
    """
    if len(text) > MAX_CHARACTERS:
        raise FormulaError(f"is longer than {MAX_CHARACTERS:,} characters")
    terms: list[Tree] = []
    bare = False
    for form in _read(text):
        match form:
            case ["declare-const", str(), "Bool"] | ["declare-fun", str(), [], "Bool"]:
                pass  # variables are declared by use
            case ["declare-const" | "declare-fun", *_]:
                raise FormulaError("declares something that is not a Boolean constant")
            case ["assert", term]:
                terms.append(term)
            case _:
                terms.append(form)
                bare = True
    if not terms:
        raise FormulaError("has no formula")
    conjuncts = [(_show(part), _build(part)) for term in terms for part in _split(term)]
    if bare and len(terms) > 1:  # such as `not stay`, which must not be read as two facts
        raise FormulaError("has several terms side by side; write one, such as (and a (not b))")
    return conjuncts


def _read(text: str) -> list[Tree]:
    stack: list[list[Tree]] = [[]]
    for token in TOKEN.findall(text):
        if token == "(":
            if len(stack) > MAX_DEPTH:
                raise FormulaError(f"is nested more than {MAX_DEPTH} deep")
            stack.append([])
        elif token == ")":
            if len(stack) == 1:
                raise FormulaError("has a closing bracket too many")
            finished = stack.pop()
            stack[-1].append(finished)
        elif not token.startswith(";"):
            stack[-1].append(token)
    if len(stack) > 1:
        raise FormulaError("has an unclosed bracket")
    return stack[0]


def _split(term: Tree) -> list[Tree]:
    return term[1:] if isinstance(term, list) and len(term) > 1 and term[0] == "and" else [term]


def _build(term: Tree) -> z3.BoolRef:
    match term:
        case str() if term.lower() in ("true", "false"):  # a spreadsheet saves true as TRUE
            return z3.BoolVal(term.lower() == "true")
        case str() if term in OPERATORS:
            raise FormulaError(f"has '{term}' outside the head of a bracket; write ({term} ...)")
        case str() if SYMBOL.fullmatch(term):
            return z3.Bool(term.strip("|"))
        case [str(name), *arguments] if name in OPERATORS:
            fewest, most, construct = OPERATORS[name]
            if not fewest <= len(arguments) <= most:
                raise FormulaError(f"gives '{name}' {len(arguments)} arguments")
            return construct(*map(_build, arguments))
        case [str(name), *_]:
            raise FormulaError(f"uses '{name}', which is none of {', '.join(OPERATORS)}")
    raise FormulaError(f"has '{_show(term)[:40]}', which is not a Boolean term")


def _show(term: Tree) -> str:
    return term if isinstance(term, str) else f"({' '.join(map(_show, term))})"
