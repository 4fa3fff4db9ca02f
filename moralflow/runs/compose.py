"""Hydra's side of the command line: where configs are found, and what a mistyped one is told."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from hydra import compose, initialize_config_dir
from hydra.errors import HydraException, MissingConfigException, OverrideParseException
from omegaconf import DictConfig, OmegaConf
from pydantic.alias_generators import to_snake

from moralflow.errors import UserError, did_you_mean
from moralflow.runs.arguments import for_hydra
from moralflow.settings import flatten

PACKAGE = Path(__file__).resolve().parents[1]
ROOT = PACKAGE if (PACKAGE / "conf").is_dir() else PACKAGE.parent  # a wheel, or a checkout
CONF = ROOT / "conf"
# Sections that other keys take their values from. They are no settings of a run.
HELPERS = "scaled", "shipped_grader", "evaluation_grader"


def _default_title(reward_class: str, algorithm: str) -> str:
    """Such as `rubric_sft`. The first paper's method is `tournament`, like its experiment."""
    reward, algorithm = reward_name(str(reward_class)), reward_name(str(algorithm))
    return reward if (reward, algorithm) == ("tournament", "grpo") else f"{reward}_{algorithm}"


def reward_name(target: str) -> str:
    """The short name of the class that a `_target_` names: `my.WordCount` gives `word_count`."""
    return to_snake(target.rpartition(".")[2].removesuffix("Plan"))


def _scaled(key: str, paper: Any, *, _root_: DictConfig) -> Any:
    """`${scaled:KEY,PAPER}`: the scale's value under `scaled.KEY`, or else the paper's."""
    return OmegaConf.select(_root_, f"scaled.{key}", default=paper)


OmegaConf.register_new_resolver("scaled", _scaled, replace=True)
OmegaConf.register_new_resolver("shipped", lambda name: str(CONF / name), replace=True)
OmegaConf.register_new_resolver("title", _default_title, replace=True)
OmegaConf.register_new_resolver(
    "if_equal", lambda a, b, yes, no: yes if a == b else no, replace=True
)


def compose_config(overrides: Sequence[str] = ()) -> DictConfig:
    """The unresolved config of a command line, given as its `key=value` arguments."""
    with initialize_config_dir(str(CONF), version_base="1.3"):
        return compose("config", [*map(for_hydra, overrides)])


def fill_scaled(config: dict[str, Any]) -> dict[str, Any]:
    """An unresolved config with each `${scaled:...}` replaced by its value, and without `scaled`.

    Other interpolations stay as they are written, for `--cfg job`.
    """

    def fill(written: Any, parent: Any, key: Any) -> Any:
        if isinstance(written, dict):
            return {name: fill(inner, parent[key], name) for name, inner in written.items()}
        if "${scaled:" not in str(written):
            return written
        value = parent[key]
        return OmegaConf.to_container(value, resolve=True) if OmegaConf.is_config(value) else value

    root = OmegaConf.create(config)
    return {key: fill(written, root, key) for key, written in config.items() if key != "scaled"}


def refuse_shadowed(folder: Path) -> None:
    """Hydra would silently prefer a built-in config to the user's own of the same name."""
    for builtin in CONF.rglob("*.yaml"):
        own = folder / builtin.relative_to(CONF)
        if own.is_file() and not own.samefile(builtin):
            raise UserError(
                f"{own} has the name of a built-in config and would be ignored. Rename it."
            )


def explain(error: HydraException) -> str:
    """Hydra's complaint in one or two sentences, with the key or option that was probably meant."""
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
        known = []
        for choices in (
            [],
            ["+experiment=steer_sycophancy"],
            ["reward=neural"],
            ["task=draft_rubric"],
        ):
            config: Any = OmegaConf.to_container(compose_config(choices))
            known += [name for name, _ in flatten(config) if not name.startswith(HELPERS)]
        if key in known:
            return f"'{key}' belongs to another task, reward, algorithm or setting than this run's."
        known += [folder.name for folder in CONF.iterdir() if folder.is_dir()]
        return f"There is no setting '{key}'.{did_you_mean(key, known)} --cfg job lists them all."
    return message.partition("\n\nConfig search path")[0]
