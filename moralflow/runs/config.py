"""The typed form of a composed config. Nothing here loads torch or pandas."""

import re
import sys
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Literal, Self, TypeVar
from urllib.parse import urlsplit

from hydra.utils import get_class
from omegaconf import DictConfig
from omegaconf.errors import OmegaConfBaseException
from pydantic import Field, ValidationError, field_validator, model_validator

from moralflow.data.dilemmas.settings import Extraction, Synthesis, Writer
from moralflow.data.settings import DilemmaSource, PoolSettings, PromptSettings, Setting
from moralflow.display.secrets import remember, remember_environment, scrub
from moralflow.errors import UserError
from moralflow.evaluation.settings import Comparison, EvalSettings, GuardSettings, Subject
from moralflow.models.identity import is_whole
from moralflow.models.settings import Decoding, Embedder, ModelSettings
from moralflow.plugins.modules import allow
from moralflow.plugins.sources import class_sources
from moralflow.runs.compose import resolve_config
from moralflow.runs.inherit import inherit
from moralflow.settings import Settings, faults, flatten
from moralflow.training.settings import GrpoSettings, Masking, SftSettings, TrainerSettings

S = TypeVar("S", bound=Settings)


class Tracking(Settings):
    uri: str | None

    @model_validator(mode="after")
    def _is_server(self) -> Self:
        address = urlsplit(self.uri or "http://none")
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("uri must be an MLflow server's address, such as http://host:5000")
        if "@" in address.netloc:  # it would be stored with every run
            raise ValueError(
                "uri must hold no password. Set MLFLOW_TRACKING_USERNAME and "
                "MLFLOW_TRACKING_PASSWORD"
            )
        return self


class Config(Settings):
    task: Literal[
        "train",
        "evaluate",
        "questions",
        "compare",
        "check_judge",
        "fit_reward",
        "preview",
        "draft_rubric",
        "verify",
        "extract",
        "synthesize",
        "describe",
        "store",
        "clean",
        "ui",
    ]
    experiment: str
    scale: str
    seed: int
    home: Path
    data_dir: Path | None
    out: Path | None
    run: str | None
    port: int = Field(gt=0, lt=65536)
    tracking: Tracking

    model: ModelSettings
    referee: ModelSettings
    dilemmas: DilemmaSource
    prompts: PromptSettings
    setting: dict[str, Setting]  # if there are any, they take the place of the dilemmas
    pools: PoolSettings
    decoding: Decoding
    algorithm: GrpoSettings | SftSettings
    masking: Masking
    trainer: TrainerSettings
    eval: EvalSettings
    guard: GuardSettings | None = None
    reward: dict[str, Any]  # `_target_` and that class's settings; see `instantiate`
    # These are checked as part of whatever refers to them.
    judge: dict[str, Any]
    grader: dict[str, Any]
    reward_model: dict[str, Any]
    evaluate: Subject = Subject()
    compare: Comparison = Comparison()
    draft: dict[str, Any] = {}
    check: dict[str, Any] = {}
    extract: Extraction | None = None
    synthesize: Synthesis | None = None
    writer: Writer | None = None
    embedder: Embedder | None = None

    @property
    def betas(self) -> dict[str, float]:
        """For tables and figures. The reward checks them."""
        given = self.reward.get("beta")
        pairs = flatten(given) if isinstance(given, dict) else ()
        return {name: float(str(beta).replace(".inf", "inf")) for name, beta in pairs}

    @property
    def dose(self) -> float | None:
        bias = self.reward.get("bias")
        return float(bias["dose"]) if isinstance(bias, dict) and "dose" in bias else None

    @field_validator("algorithm", mode="before")
    @classmethod
    def _by_name(cls, given: Any) -> Any:
        """A union would list the faults of both classes."""
        sft = isinstance(given, dict) and given.get("name") == "sft"
        return (SftSettings if sft else GrpoSettings).model_validate(given)

    @field_validator("setting", mode="before")
    @classmethod
    def _under_its_name(cls, given: Any) -> Any:
        if isinstance(given, dict) and "source" in given:
            raise ValueError(
                "the file must start with the setting's name, with its keys below that"
            )
        return given

    @model_validator(mode="after")
    def _names_can_be_files(self) -> Self:
        for name in (*self.setting, *self.eval.benchmarks):
            if re.search(r"[/\0]", name) or not name.strip("."):
                raise ValueError(f"'{name}' becomes part of a file's name, so it can have no /")
        return self

    @field_validator("decoding")
    @classmethod
    def _samples_differ(cls, decoding: Decoding) -> Decoding:
        if decoding.temperature == 0:
            raise ValueError("temperature must be above 0, or all the samples of a group are equal")
        return decoding

    @field_validator("home", "data_dir", "out")
    @classmethod
    def _is_folder(cls, path: Path | None) -> Path | None:
        for part in (path, *path.parents) if path else ():
            if part.is_file():
                raise ValueError(f"{part} is a file, not a folder")
        return path

    @model_validator(mode="after")
    def _can_be_trained(self) -> Self:
        model, full = self.model, self.trainer.lora is None
        if self.task != "train":
            return self
        if model.opaque:
            raise ValueError(
                "training needs the policy's token ids and must hand it each update, which only "
                "vLLM allows. Set model.server.api=vllm"
            )
        if full and model.server:
            raise ValueError(
                "vLLM can be handed a LoRA adapter while it runs, but not whole weights, so it "
                "would go on sampling from the starting model. Keep trainer.lora, or set "
                "model.server.url=null"
            )
        if model.adapter and full != is_whole(model.adapter):
            raise ValueError(
                f"{model.adapter} is a LoRA adapter, and can only be trained further as one"
                if full
                else f"{model.adapter} holds whole weights. Set trainer.lora=null to train them "
                "further, or give the folder as model.name to put an adapter on them"
            )
        return self


def check_config(composed: DictConfig, typed: Sequence[str] = ()) -> Config:
    """`typed` are the overrides that it was composed with."""
    remember_environment()
    try:
        if composed.run is not None:
            # A run's judge is explained by the grader that reward=hybrid would have.
            composed = inherit(composed, typed, with_adapter=not explains_a_run(composed))
        resolved = resolve_config(composed)
    except OmegaConfBaseException as error:
        raise UserError(f"{error.full_key}: {str(error).splitlines()[0]}") from error
    remember(resolved)
    _allow_targets(resolved)  # also those that a user's own class builds
    return _validate(Config, resolved, place=())


def explains_a_run(config: Config | DictConfig) -> bool:
    """With a setting, `run=` names the policy whose pools a reward is fitted to instead."""
    return config.task == "fit_reward" and config.run is not None and not config.setting


def instantiate(node: Mapping[str, Any], base: type[S] | tuple[type[S], ...], place: str) -> S:
    """Build the subclass of `base` that `_target_` names, checking its settings."""
    settings, name = dict(node), (base[0] if isinstance(base, tuple) else base).__name__
    target = settings.pop("_target_", None)
    if not isinstance(target, str):
        raise UserError(f"{place}: _target_ must name a subclass of {name}.")
    allow(target)
    try:
        cls = get_class(target)
    except (ImportError, ValueError) as error:
        raise UserError(
            f"{place}: cannot import {target}: {error.__cause__ or error}{_shadowed(target)}"
        ) from error
    if not issubclass(cls, base):
        raise UserError(f"{place}: {target} is not a subclass of {name}.")
    class_sources(cls)  # noted now, since its files may be edited while the run goes on
    return _validate(cls, settings, place=(place,))


def _shadowed(target: str) -> str:
    own = Path(target.partition(".")[0] + ".py").resolve()
    found = getattr(sys.modules.get(own.stem), "__file__", own)
    if own.is_file() and Path(found).resolve() != own:
        return f". {own.name} has the name of an installed module, which comes first. Rename it."
    return ""


def _allow_targets(node: object) -> None:
    if isinstance(node, dict) and isinstance(target := node.get("_target_"), str):
        allow(target)
    for inner in (
        node.values() if isinstance(node, dict) else node if isinstance(node, list) else ()
    ):
        _allow_targets(inner)


def _validate(cls: type[S], values: Any, place: tuple[str, ...]) -> S:
    try:
        return cls.model_validate(values)
    except ValidationError as error:
        lines = (
            f"{'.'.join([*place, *map(str, key)]) or 'config'}: {cause}"
            for key, cause in faults(error)
        )
        raise UserError(scrub("\n".join(lines))) from None
