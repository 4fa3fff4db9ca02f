"""pyproject.toml against what the source imports."""

import ast
import sys
import tomllib
from importlib.metadata import packages_distributions

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from moralflow.settings import ROOT

LAUNCHERS = {"hydra-joblib-launcher", "hydra-submitit-launcher"}  # Hydra finds them by itself


@pytest.fixture(scope="module")
def declared():
    """The operators of each requirement, by its name."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    extras = [each for name, each in project["optional-dependencies"].items() if name != "dev"]
    requirements = map(Requirement, sum(extras, project["dependencies"]))
    return {canonicalize_name(r.name): {s.operator for s in r.specifier} for r in requirements}


@pytest.fixture(scope="module")
def used():
    """The dotted names from other packages in the source, each with its distributions."""
    names = {name for file in ROOT.glob("moralflow/**/*.py") for name in names_in(file.read_text())}
    providers = packages_distributions()
    return {
        name: {*map(canonicalize_name, providers.get(top, [top]))}
        for name in names
        if (top := name.partition(".")[0]) not in {*sys.stdlib_module_names, "moralflow"}
    }


def names_in(source):
    """What it imports, and the attributes that it reaches from there."""
    nodes, bound = [*ast.walk(ast.parse(source))], {}
    for node in nodes:
        for alias in node.names if isinstance(node, ast.Import | ast.ImportFrom) else ():
            name = f"{node.module}.{alias.name}" if hasattr(node, "module") else alias.name
            local = alias.asname or alias.name.partition(".")[0]
            bound[local] = local if "." in alias.name and not alias.asname else name
            yield name
    for node in nodes:
        parts = []
        while isinstance(node, ast.Attribute):
            node, parts = node.value, [node.attr, *parts]
        if parts and isinstance(node, ast.Name) and node.id in bound:
            yield ".".join([bound[node.id], *parts])


def is_private(name):
    return any(part.startswith("_") and not part.endswith("__") for part in name.split("."))


@pytest.mark.parametrize(
    ("source", "private"),
    [
        ("import a._b", {"a._b"}),
        ("def f():\n    from a._b import c as d", {"a._b.c"}),
        ("from a import _b", {"a._b"}),
        ("import a.b\na.c._d()", {"a.c._d"}),
        ("import a.b as c\nc._d", {"a.b._d"}),
        ("from a import b as c\nc._d", {"a.b._d"}),
        ("import a\na.__version__, self._b", set()),
    ],
)
def test_private_names_are_found_however_they_are_imported(source, private):
    assert {*filter(is_private, names_in(source))} == private


def test_a_package_whose_private_names_we_use_has_an_upper_bound(declared, used):
    bounded = {name for name, operators in declared.items() if "<" in operators}
    assert [name for name in sorted(used) if is_private(name) and not used[name] & bounded] == []


def test_what_is_imported_is_declared_and_the_reverse(declared, used):
    assert [name for name in sorted(used) if not used[name] & declared.keys()] == []
    assert declared.keys() - LAUNCHERS - set().union(*used.values()) == set()


def test_every_dependency_has_a_lower_bound_to_test(declared):
    assert [name for name, operators in declared.items() if ">=" not in operators] == []
