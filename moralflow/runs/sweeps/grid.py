"""From a sweep file and a command line to the cells of a sweep.

The file lies in `sweeps/` under the working folder or `--config-dir`, or `+sweep=` gives its path.
The command line replaces a key's values in every grid or adds an axis, and exclusions apply after
that. Cells that come out equal run once. A secret takes one value for the whole sweep; a key that
only may be one, such as `key`, can vary, and its cells are named `key=(hidden 1)` and so on.

Keys:
    grids: A list of grids, each a product of its keys' values. The sweep is their union.
    include: Other sweeps, whose grids are added.
    set: Values for every cell, the included ones too.
    exclude: Combinations to leave out.
"""

import hashlib
import itertools
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.errors import HydraException

from moralflow.display.secrets import is_hidden, remember, scrub
from moralflow.errors import UserError, did_you_mean
from moralflow.runs.compose import for_hydra
from moralflow.runs.config import Config
from moralflow.settings import ROOT, flatten, is_credential

MAX_CELLS = 20_000
SECTIONS = ("include", "grids", "set", "exclude")
SHARED = ("home", "out", "tracking.uri")  # by all cells
# They change no result, so a sweep that is started again with another value is the same sweep.
INCIDENTAL = re.compile(
    r"home|out|data_dir|port|tracking\.uri"
    r"|.*\.((micro_)?batch_tokens|compile|checkpoint_every|gradient_checkpointing)"
    r"|.*trainer\.(devices|strategy|max_server_gap)"
    r"|.*\.server\.(url|api_key_env|concurrency|wait_seconds)"
)

Axes = dict[str, list[str]]  # a key, and one override for each of its values


@dataclass(frozen=True)
class Cell:
    """One run of a sweep.

    Attributes:
        number: Its place in the sweep, from 0, which names its folder under `out`.
        id: A digest of the overrides that can change its results.
        name: A short form of `varied`, without secrets.
        overrides: Its settings, as on the command line.
    """

    number: int
    id: str
    name: str
    overrides: tuple[str, ...]
    varied: Mapping[str, str]  # its values of the keys in which the sweep's cells differ

    @property
    def command(self) -> str:
        """The cell's overrides in one line, without secrets."""
        return " ".join(scrub(line) for line in self.overrides if not is_hidden(_key(line)))

    def placed(self, config: Config) -> Config:
        """Give the config a folder of its own under `out`, so that no cell overwrites another."""
        return config.model_copy(update={"out": config.out and config.out / str(self.number)})


@dataclass(frozen=True)
class Grid:
    """All the cells of a sweep. The same cells under the same name have the same `id`."""

    id: str
    name: str  # of the sweep file, if there is one
    cells: Sequence[Cell]
    launcher: Sequence[str]  # Hydra's own overrides


@dataclass(frozen=True)
class _Block:
    axes: Axes
    exclusions: tuple[Axes, ...] = ()


def expand(arguments: Sequence[str], folders: Sequence[Path], parser: OverridesParser) -> Grid:
    """Work out the cells that a command line asks for. It wins over any sweep file.

    Args:
        arguments: The overrides, which may list several values or name files with `+sweep=`.
        folders: Where the user's own sweep files are.
        parser: Hydra's parser of overrides.

    Raises:
        UserError: If a file or a list of values is wrong, or there are no cells or too many.
    """
    given = _axes(arguments, parser)
    names = [_value(line).strip("'\"") for line in given.pop("sweep", [])]
    blocks = [block for name in names for block in _read(_find(name, folders), folders, parser)]
    blocks = [_Block(b.axes | given, b.exclusions) for b in blocks or [_Block({})]]

    launcher: Axes = {}
    for block in blocks:
        launcher |= {
            key: block.axes.pop(key) for key in [*block.axes] if re.match("hydra[./]", key)
        }
    _refuse_varying([key for key, lines in launcher.items() if len(lines) > 1])
    if sum(math.prod(map(len, block.axes.values())) for block in blocks) > MAX_CELLS:
        raise UserError(f"A sweep can have up to {MAX_CELLS:,} cells, and this one has more.")

    chosen: dict[frozenset[tuple[str, str]], tuple[str, ...]] = {}
    for block in blocks:
        for overrides in itertools.product(*block.axes.values()):
            values = {_key(line): _value(line) for line in overrides}
            if not any(_matches(values, exclusion) for exclusion in block.exclusions):
                chosen.setdefault(frozenset(values.items()), overrides)
    if not chosen:
        raise UserError("The sweep has no cells: its `exclude` leaves none.")
    cells = _named([*chosen.values()])
    name = "+".join(Path(name).stem for name in names)
    of_hydra = [lines[0] for lines in launcher.values()]
    return Grid(_id([name, *sorted(c.id for c in cells)]), name, cells, of_hydra)


def _find(name: str, folders: Sequence[Path]) -> Path:
    if name.lower().endswith((".yaml", ".yml")):
        return next((f / name for f in folders if (f / name).is_file()), Path(name))
    files = {file.resolve() for f in (*folders, ROOT / "sweeps") for file in f.glob("*.y*ml")}
    found = sorted(file for file in files if file.stem == name)
    if len(found) > 1:
        raise UserError(f"{found[0]} and {found[1]} are both the sweep '{name}'. Rename yours.")
    if not found:
        known = sorted(file.stem for file in files)
        hint = did_you_mean(name, known)
        raise UserError(f"There is no sweep '{name}'.{hint} The options are {', '.join(known)}.")
    return found[0]


def _read(
    path: Path, folders: Sequence[Path], parser: OverridesParser, above: Sequence[Path] = ()
) -> list[_Block]:
    from moralflow.data.reader.text_files import read_yaml

    if path.resolve() in above:
        raise UserError(f"{path} includes itself.")
    content = read_yaml(path)
    content = content if isinstance(content, dict) else {}
    for key in content:
        if key not in SECTIONS:
            hint = did_you_mean(key, SECTIONS) or f" A sweep has {', '.join(SECTIONS)}."
            raise UserError(f"{path}: unknown key '{key}'.{hint}")
    if not (content.get("grids") or content.get("include")):
        raise UserError(f"{path}: a sweep needs `grids` or `include`.")

    def section(name: str) -> list[Axes]:
        entries = enumerate(_as_list(content.get(name) or []), 1)
        return [_entry(entry, f"{path}, {name}, entry {n}", parser) for n, entry in entries]

    fixed = {key: lines for axes in section("set") for key, lines in axes.items()}
    blocks = []
    for name in _as_list(content.get("include") or []):
        near = path.parent, *folders
        blocks += _read(_find(str(name), near), folders, parser, (*above, path.resolve()))
    for axes in section("grids"):
        if twice := axes.keys() & fixed.keys():
            raise UserError(f"{path}: {min(twice)} is in `set` and in a grid. Keep one.")
        blocks.append(_Block(axes))
    known, exclusions = {*fixed, *(key for b in blocks for key in b.axes)}, section("exclude")
    if key := min({key for exclusion in exclusions for key in exclusion} - known, default=""):
        raise UserError(f"{path}, exclude: no grid has the key '{key}'.{did_you_mean(key, known)}")
    return [_Block(block.axes | fixed, (*block.exclusions, *exclusions)) for block in blocks]


def _as_list(value: Any) -> list[Any]:
    return value if isinstance(value, list) else [value]


def _entry(entry: Any, place: str, parser: OverridesParser) -> Axes:
    """A list gives a key's values. Each is written as on the command line."""

    def typed(value: Any) -> str:
        if isinstance(value, dict):
            return "{" + ",".join(f"{key}:{typed(inner)}" for key, inner in value.items()) + "}"
        return f"[{','.join(map(typed, value))}]" if isinstance(value, list) else value or "null"

    if not isinstance(entry, dict) or not entry:
        raise UserError(f"{place}: write it as `key: value` or `key: [value, value]`.")
    axes: Axes = {}
    for key, values in flatten(entry):
        if values == []:
            raise UserError(f"{place}: {key} has no values.")
        for value in _as_list(values):
            try:
                ((name, lines),) = _axes([f"{key}={typed(value)}"], parser).items()
            except HydraException as error:
                cause = str(error).partition("\n")[0]
                raise UserError(f"{place}: the value of {key} cannot be read: {cause}") from error
            axes.setdefault(name, []).extend(lines)
    return axes


def _axes(arguments: Sequence[str], parser: OverridesParser) -> Axes:
    axes = {}
    remember([*arguments])
    for override in parser.parse_overrides([*map(for_hydra, arguments)]):
        lines = [str(override.input_line)]
        if override.is_sweep_override():
            key = override.get_key_element()
            if not override.is_discrete_sweep():
                raise UserError(f"{lines[0]}: a sweep needs a list of values or a range().")
            values = itertools.islice(override.sweep_string_iterator(), MAX_CELLS + 1)
            if not (lines := [f"{key}={value}" for value in values]):
                raise UserError(f"{override.input_line} has no values.")
        axes[_key(lines[0])] = lines
    return axes


def _key(line: str) -> str:
    return line.partition("=")[0].lstrip("+~")


def _value(line: str) -> str:
    """One spelling for 1 and 1.0, or inf and .inf."""
    text = "(removed)" if line.startswith("~") else line.partition("=")[2]
    if re.fullmatch(r"[+-]?(\.?inf|\d*\.\d*(e[+-]?\d+)?|\d+e[+-]?\d+)", text, re.IGNORECASE):
        with_digits = text.lower().replace(".inf", "inf")
        return repr(float(with_digits)).removesuffix(".0") if text.strip("+-.") else text
    return text


def _matches(values: Mapping[str, str], exclusion: Axes) -> bool:
    return all(values.get(key) in [*map(_value, lines)] for key, lines in exclusion.items())


def _named(chosen: Sequence[tuple[str, ...]]) -> list[Cell]:
    tables = [{_key(line): _value(line) for line in overrides} for overrides in chosen]
    keys = {key for table in tables for key in table}
    differing = {key for key in keys if len({table.get(key) for table in tables}) > 1}
    _refuse_varying([key for key in differing if key in SHARED or is_credential(key)])
    ignored = {key for key in keys - differing if INCIDENTAL.fullmatch(key) or is_credential(key)}

    shown = {key: _shown(key, [t[key] for t in tables if key in t]) for key in differing}
    varied = [{key: shown[key][value] for key, value in t.items() if key in shown} for t in tables]
    names = [" ".join(itertools.starmap(_short, each.items())) for each in varied]
    if len(set(names)) < len(names):
        names = [" ".join(f"{key}={value}" for key, value in each.items()) for each in varied]
    ids = [_id(sorted(f"{k}={v}" for k, v in t.items() if k not in ignored)) for t in tables]
    names = [name or "defaults" for name in names]
    return [*map(Cell, itertools.count(), ids, names, chosen, varied)]


def _refuse_varying(keys: Sequence[str]) -> None:
    if keys:
        raise UserError(f"{min(keys)} takes one value for the whole sweep.")


def _shown(key: str, values: Sequence[str]) -> dict[str, str]:
    """A number tells apart the values that hold a secret."""
    return {
        value: f"(hidden {number})" if is_hidden(key) or scrub(value) != value else value
        for number, value in enumerate(dict.fromkeys(values), 1)
    }


def _short(key: str, value: str) -> str:
    """A word such as qwen3_14b speaks for itself, and a number does not."""
    word = re.match("[a-z]", value, re.IGNORECASE) and value not in ("inf", "true", "false", "null")
    return value if word else f"{key.rpartition('.')[2]}={value}"


def _id(parts: Sequence[str]) -> str:
    return hashlib.sha256("\n".join(parts).encode()).hexdigest()[:12]
