"""Hydra's side of the command line: its grammar, its configs, and what a mistake is told."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

import omegaconf.base
import yaml
from hydra import compose, initialize_config_dir
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Quote, QuotedString
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from omegaconf import DictConfig, OmegaConf
from omegaconf.grammar_parser import parse
from pydantic.alias_generators import to_snake

from moralflow.errors import UserError, did_you_mean
from moralflow.settings import CONF, flatten

CONFIG_GROUPS = {folder.name for folder in CONF.iterdir() if folder.is_dir()}

# Sections that other keys take their values from. They are no settings of a run.
HELPERS = "scaled", "shipped_grader", "evaluation_grader", "action_judge", "steered_items"
FOLDERS = "out", "home", "data_dir", "run", "compare.runs"
NUMBERS = "seed", "port"  # any other key without a dot takes a folder, or a group's option


def _default_title(reward_class: str, algorithm: str) -> str:
    """Such as `rubric_sft`. The first paper's method is `tournament`, like its experiment."""
    reward, algorithm = reward_name(str(reward_class)), reward_name(str(algorithm))
    return reward if (reward, algorithm) == ("tournament", "grpo") else f"{reward}_{algorithm}"


def reward_name(target: str) -> str:
    """The short name of the class that a `_target_` names: `my.WordCount` gives `word_count`."""
    name = target.rpartition(".")[2]
    return to_snake(re.sub("(Plan|Reward)$", "", name) if target.startswith("moralflow.") else name)


def _scaled(key: str, paper: Any, *, _root_: DictConfig) -> Any:
    """`${scaled:KEY,PAPER}`: the scale's value under `scaled.KEY`, or else the paper's."""
    return OmegaConf.select(_root_, f"scaled.{key}", default=paper)


def _by_sign(number: Any, below: Any, zero: Any, above: Any) -> Any:
    """`${by_sign:X,BELOW,ZERO,ABOVE}`. What is no number counts as 0, and is refused elsewhere."""
    with suppress(ValueError):
        value = float(str(number).replace(".inf", "inf"))
        return below if value < 0 else above if value > 0 else zero
    return zero


# OmegaConf parses an interpolation again each time that it is read, which would be most of the time
# that a config takes. A parse tree holds no values, so one serves every config.
omegaconf.base.parse = lru_cache(maxsize=4096)(parse)

OmegaConf.register_new_resolver("by_sign", _by_sign, replace=True)
OmegaConf.register_new_resolver(
    "if_in", lambda a, many, yes, no: yes if a in many else no, replace=True
)
OmegaConf.register_new_resolver("scaled", _scaled, replace=True)
OmegaConf.register_new_resolver("shipped", lambda name: str(CONF / name), replace=True)
OmegaConf.register_new_resolver("title", _default_title, replace=True)
OmegaConf.register_new_resolver(
    "if_equal", lambda a, b, yes, no: yes if a == b else no, replace=True
)
# These give the same for the same config throughout a command. A user's own resolver may not.
PURE_RESOLVERS = {"by_sign", "if_in", "scaled", "shipped", "title", "if_equal"}
PURE_RESOLVERS |= {"oc.select", "oc.create", "oc.env"}


def compose_config(overrides: Sequence[str] = ()) -> DictConfig:
    """The unresolved config of a command line, given as its `key=value` arguments."""
    with initialize_config_dir(str(CONF), version_base="1.3"):
        return compose("config", [*map(for_hydra, overrides)])


def resolved(node: Any) -> Any:
    """A config, or a plain dictionary of parts of one, as plain values.

    Raises:
        OmegaConfBaseException: A value is missing, or an interpolation leads nowhere.
    """
    if isinstance(node, dict):
        return {key: resolved(inner) for key, inner in node.items()}
    if OmegaConf.is_config(node):
        return OmegaConf.to_container(node, resolve=True, throw_on_missing=True)
    return node


def fill_scaled(config: dict[str, Any]) -> dict[str, Any]:
    """An unresolved config with each `${scaled:...}` replaced by its value, and without `scaled`.

    Other interpolations stay as they are written, for `--cfg job`.
    """

    def fill(written: Any, parent: Any, key: Any) -> Any:
        if isinstance(written, dict):
            return {name: fill(inner, parent[key], name) for name, inner in written.items()}
        return resolved(parent[key]) if "${scaled:" in str(written) else written

    root = OmegaConf.create(config)
    return {key: fill(written, root, key) for key, written in config.items() if key != "scaled"}


def check_config_dir(folder: Path) -> None:
    """Raise a `UserError` for what Hydra would silently ignore in the user's `--config-dir`."""
    for builtin in CONF.rglob("*.yaml"):
        own = folder / builtin.relative_to(CONF)
        if own.is_file() and not own.samefile(builtin):
            raise UserError(
                f"{own} has the name of a built-in config and would be ignored. Rename it."
            )
    if sized := [*folder.glob("*/size/*.yaml")]:
        raise UserError(
            f"{sized[0]} would be ignored. Move its values into your scale's own file, and start "
            "that with `defaults: [laptop, _self_]` unless you want the papers' large models."
        )
    for scale in folder.glob("scale/*.yaml"):
        _check_scale(scale, readers=[*CONF.rglob("*.yaml"), *folder.glob("*/*.yaml")])


def _check_scale(path: Path, readers: Sequence[Path]) -> None:
    with path.open("rb") as file:
        scale = yaml.safe_load(file) or {}
    if not isinstance(scale, dict) or b"@package" not in path.read_bytes():
        raise UserError(f"{path}: a scale is the line `# @package _global_` and then settings.")
    texts = "".join(each.read_text("utf-8", "replace") for each in readers)
    known = sorted({*re.findall(r"\$\{scaled:\s*([\w.]+)", texts)})
    for key, _ in flatten({"scaled": scale.get("scaled")}):
        name = key.removeprefix("scaled").removeprefix(".")
        if name and not any(f"{name}.".startswith(f"{each}.") for each in known):
            raise UserError(
                f"{path}: no config reads {key}.{did_you_mean(name, known)} A setting that every "
                "run has goes outside `scaled`."
            )


def explain(error: HydraException, keys: Callable[[], Iterable[str]]) -> str:
    """Hydra's complaint in a few sentences, with the option or the one of `keys` that was meant."""
    message = str(error)
    if isinstance(error, MissingConfigException) and error.options:
        group, _, option = str(error.missing_cfg_file).rpartition("/")
        options = [name for name in error.options if not name.startswith("_")]
        hint = did_you_mean(option, options)
        return f"There is no {group} '{option}'.{hint} The options are {', '.join(options)}."
    if isinstance(error, OverrideParseException):
        return f"Cannot read '{error.override}'. Write KEY=VALUE, such as task=evaluate."
    if message.startswith("Could not override '"):
        key = message.split("'")[1]
        if key == "experiment":
            return "Write +experiment=NAME, with a plus."
        hint = did_you_mean(key, [*keys(), *CONFIG_GROUPS])
        return (
            f"There is no setting '{key}' for this task, reward and algorithm.{hint} "
            "--cfg job lists theirs."
        )
    return message.partition("\n\nConfig search path")[0]


def for_hydra(argument: str) -> str:
    """One argument of the command line, quoted wherever Hydra would refuse or misread it."""
    # The keys of `reward.beta` are the rubric's names, which Hydra cannot know. We check them.
    key, equals, value = re.sub(r"^\+?(?=reward\.beta\.)", "++", argument).partition("=")
    if key.startswith("-") or re.search(r"""(^|[\[,])\s*['"]""", value):  # a flag, or quoted
        return key + equals + value
    listed = value.startswith("[") and value.endswith("]")
    pieces = (value[1:-1] if listed else value).split(",")
    if any(_is_misread(key, piece) for piece in pieces) or not _parses(value):
        value = ",".join(_quoted(key, piece) for piece in pieces)
        value = f"[{value}]" if listed else value
    return key + equals + value


def _quoted(key: str, text: str) -> str:
    """Unquoted, Hydra has no room for é, ~ or a bracket, which are common in names of files."""
    plain = _parses(text) and not _is_misread(key, text)
    return text if plain else QuotedString(text, Quote.single).with_quotes()


def _is_misread(key: str, text: str) -> bool:
    """A name such as 2026_12_31 would arrive as a number, and Hydra crashes on eval=null."""
    group = "." not in key and key.lstrip("+") not in FOLDERS + NUMBERS
    number = re.fullmatch(r"[\d_.]+", text) is not None
    return (number and (group or key in FOLDERS)) or (group and text in ("null", "true", "false"))


def _parses(value: str) -> bool:
    try:
        OverridesParser.create().parse_override(f"key={value}")
    except HydraException:
        return False
    return True
