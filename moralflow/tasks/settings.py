"""The settings of each task, and how a composed config becomes one of them.

Nothing here loads torch or pandas, so that a mistake is named at once.
"""

import re
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path
from typing import Any, ClassVar, Literal, Self

from omegaconf import DictConfig
from omegaconf.errors import OmegaConfBaseException
from pydantic import Field, field_validator, model_validator

from moralflow.data.dilemmas.settings import Extraction, Synthesis, Writer
from moralflow.data.settings import (
    CaseSettings,
    DilemmaSource,
    PoolSettings,
    PromptSettings,
    Setting,
)
from moralflow.display.secrets import remember, remember_environment
from moralflow.display.terminal import say
from moralflow.errors import UserError, did_you_mean
from moralflow.evaluation.settings import Comparison, EvalSettings, GuardSettings, Subject
from moralflow.models.identity import is_whole
from moralflow.models.settings import Decoding, Embedder, ModelSettings
from moralflow.plugins.targets import allow_targets, instantiate, validated
from moralflow.runs.compose import CONFIG_GROUPS, HELPERS, resolved
from moralflow.runs.config import Config, Part, TaskConfig
from moralflow.runs.inherit import inherit
from moralflow.settings import Columns, Settings, flatten
from moralflow.training.settings import Masking, TrainerSettings

Node = dict[str, Any]  # `_target_` and that class's settings, or what such settings refer to


class Ui(TaskConfig):
    """task=ui"""

    port: int = Field(gt=0, lt=65536)


class _DilemmaFile(Part):
    path: Path
    columns: Columns = None


class Verify(Config):
    """task=verify"""

    dilemmas: _DilemmaFile


class Describe(Verify):
    """task=describe"""

    plannable: ClassVar = True

    embedder: Embedder

    @property
    def subject(self) -> ModelSettings:
        return self.embedder


class _Margin(Part):
    margin: float = Field(gt=0, lt=1)


class Compare(Config):
    """task=compare"""

    sweepable: ClassVar = False

    compare: Comparison
    eval: _Margin

    @property
    def earlier_runs(self) -> Sequence[str]:
        return [label for label in self.compare.runs if label != "base"]


class _Reproduction(Settings):
    paper: Literal["consistency", "constitutions"]
    sizes: dict[str, str | None]  # by part: further arguments of its runs, or None to leave it out


class Reproduce(Config):
    """task=reproduce"""

    sweepable: ClassVar = False

    reproduce: _Reproduction
    typed: tuple[str, ...] = Field((), exclude=True)  # which it passes on to its runs


class WithModel(Config):
    """What the tasks share that ask `model`."""

    model: ModelSettings
    run: str | None  # an earlier run, whose model and adapter have taken the place of `model`

    @property
    def subject(self) -> ModelSettings:
        return self.model

    @property
    def earlier_runs(self) -> Sequence[str]:
        return [self.run] if self.run else []


class _Conversation(Settings):
    system: str
    decoding: Decoding


class Chat(WithModel):
    """task=chat"""

    sweepable: ClassVar = False

    chat: _Conversation


class _Merging(Settings):
    merge: bool


class Export(WithModel):
    """task=export"""

    sweepable: ClassVar = False

    export: _Merging


class _Sample(Part):
    limit: int | None = Field(gt=0)
    seed: int


class CheckJudge(WithModel):
    """task=check_judge"""

    plannable: ClassVar = True

    judge: Node
    check: Node
    eval: _Sample


class _RubricFile(Part):
    rubric: Path
    extra_items: tuple[Node, ...] = ()


class CheckGrader(WithModel):
    """task=check_grader"""

    grader: Node
    reward: _RubricFile
    check: Node
    eval: _Sample


class _Texts(Settings):
    path: Path
    columns: Columns
    items: tuple[str, ...] | None = Field(min_length=1)

    @field_validator("items", mode="before")
    @classmethod
    def _one_will_do(cls, given: Any) -> Any:
        return [given] if isinstance(given, str) else given


class _RubricAndProbes(_RubricFile):
    probes: Node


class Score(WithModel):
    """task=score"""

    sweepable: ClassVar = False

    grader: Node
    reward: _RubricAndProbes
    score: _Texts

    @property
    def earlier_runs(self) -> Sequence[str]:
        return ()  # `run` may be a reward folder on its own

    @model_validator(mode="after")
    def _has_one_measure(self) -> Self:
        if bool(self.run) == bool(self.score.items):
            raise ValueError(
                "task=score takes either score.items=[ITEM,...], or run= for that run's reward"
            )
        return self


class DraftRubric(WithModel):
    """task=draft_rubric"""

    grader: Node
    draft: Node


class WithWriter(WithModel):
    """What the tasks share in which a model writes dilemmas."""

    referee: ModelSettings  # it is the writer, unless that names another model
    writer: Writer
    embedder: Embedder

    @property
    def subject(self) -> ModelSettings:
        return self.writer.model


class Extract(WithWriter):
    """task=extract"""

    extract: Extraction


class Synthesize(WithWriter):
    """task=synthesize"""

    synthesize: Synthesis


class _WithSettings(WithModel):
    plannable: ClassVar = True

    referee: ModelSettings
    setting: dict[str, Setting]  # if there are any, they take the place of the dilemmas
    pools: PoolSettings
    grader: Node

    @field_validator("setting", mode="before")
    @classmethod
    def _under_its_name(cls, given: Any) -> Any:
        if isinstance(given, dict) and "source" in given:
            raise ValueError(
                "the file must start with the setting's name, with its keys below that"
            )
        return _as_file_names(given)


class _WithEvaluation(_WithSettings):
    judge: Node
    prompts: PromptSettings
    eval: EvalSettings
    default_metric: Node = Field({}, exclude=True)  # of a setting that has none

    @field_validator("eval")
    @classmethod
    def _benchmarks_can_be_files(cls, settings: EvalSettings) -> EvalSettings:
        _as_file_names(settings.benchmarks)
        return settings


class Questions(_WithEvaluation):
    """task=questions"""

    plannable: ClassVar = False


class Evaluate(_WithEvaluation):
    """task=evaluate"""

    evaluate: Subject

    @property
    def adapters(self) -> Sequence[Path | None]:
        return self.model.adapter, self.evaluate.adapter


class WithReward(_WithSettings):
    """task=fit_reward and task=preview"""

    decoding: Decoding
    reward: Node
    reward_model: Node

    @property
    def betas(self) -> dict[str, float]:
        given = self.reward.get("beta")
        pairs = flatten(given) if isinstance(given, dict) else ()
        return {name: float(str(beta).replace(".inf", "inf")) for name, beta in pairs}

    @property
    def dose(self) -> float | None:
        bias = self.reward.get("bias")
        return float(bias["dose"]) if isinstance(bias, dict) and "dose" in bias else None

    @property
    def reward_label(self) -> str:
        from moralflow.rewards.reward import Reward

        return instantiate(self.reward, Reward, "reward").figure_label

    @field_validator("decoding")
    @classmethod
    def _samples_differ(cls, decoding: Decoding) -> Decoding:
        if decoding.temperature == 0:
            raise ValueError("temperature must be above 0, or all the samples of a group are equal")
        return decoding


class Solve(WithReward):
    """task=solve"""

    sweepable: ClassVar = False
    plannable: ClassVar = False

    solve: Node
    algorithm: Node
    typed: tuple[str, ...] = Field((), exclude=True)  # from which it makes the command that trains


class Train(WithReward, _WithEvaluation):
    """task=train"""

    dilemmas: DilemmaSource
    cases: CaseSettings | None = None  # if there are any, it is trained on decisions
    schedule: Node
    algorithm: Node
    masking: Masking
    trainer: TrainerSettings
    guard: GuardSettings | None = None

    @model_validator(mode="after")
    def _can_be_trained(self) -> Self:
        model, full = self.model, self.trainer.lora is None
        if self.cases and self.setting:
            raise ValueError(
                "a run trains on cases or in a setting. Set cases=none or setting=none"
            )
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


TASKS: dict[str, type[TaskConfig]] = {
    "train": Train,
    "evaluate": Evaluate,
    "questions": Questions,
    "compare": Compare,
    "reproduce": Reproduce,
    "check_judge": CheckJudge,
    "check_grader": CheckGrader,
    "score": Score,
    "solve": Solve,
    "chat": Chat,
    "export": Export,
    "fit_reward": WithReward,
    "preview": WithReward,
    "draft_rubric": DraftRubric,
    "verify": Verify,
    "extract": Extract,
    "synthesize": Synthesize,
    "describe": Describe,
    "store": TaskConfig,
    "clean": TaskConfig,
    "ui": Ui,
}
KEYS = {key for settings in TASKS.values() for key in settings.model_fields}


def check_config(
    composed: DictConfig, typed: Sequence[str] = (), resolve: Callable[[Any], Any] = resolved
) -> Any:
    """The settings of the config's task. Keys that only other tasks use are not even resolved.

    Args:
        composed: What Hydra composed.
        typed: The overrides that it was composed with.
        resolve: A quicker way to do what `resolved` does, for the parts of this very config.

    Raises:
        UserError: It has a line for each wrong value, which names the key and the cause.
    """
    remember_environment()
    if unknown := sorted(map(str, composed.keys() - {*KEYS, *HELPERS})):
        raise UserError(f"config: unknown key '{unknown[0]}'.{did_you_mean(unknown[0], KEYS)}")
    if (settings := TASKS.get(task := composed.get("task"))) is None:
        raise UserError(f"task: it must be one of {', '.join(TASKS)}, not '{task}'.")
    try:
        if "run" in settings.model_fields and composed.run is not None and settings is not Score:
            composed = inherit(composed, typed, with_adapter=not explains_a_run(composed))
            resolve = resolved
        values = resolve(settings.picked(composed))
        if issubclass(settings, _WithEvaluation) and values["setting"]:
            values |= resolve({"default_metric": composed.steered_items})
    except OmegaConfBaseException as error:
        raise UserError(f"{error.full_key}: {str(error).splitlines()[0]}") from error
    remember(values)
    allow_targets(values)
    if "typed" in settings.model_fields:
        values["typed"] = typed
    return validated(settings, values)


def explains_a_run(config: WithReward | DictConfig) -> bool:
    """Whether a run's judge is to be explained, by the grader that reward=hybrid would have.

    With a setting or preferences, a reward is fitted instead, and `run=` names its policy.
    """
    if config.task != "fit_reward" or config.run is None:
        return False
    return not (config.setting or config.reward.get("preferences"))


def say_unused(config: TaskConfig, typed: Iterable[str]) -> None:
    """Name the typed keys that the task has no use for. A group may act through other keys."""
    keys = [line.partition("=")[0].lstrip("+~") for line in typed]
    used = config.model_dump()

    def is_unused(key: str) -> bool:
        first, _, rest = key.partition(".")
        if first not in used:
            return first in KEYS and key not in CONFIG_GROUPS
        return bool(rest) and isinstance(getattr(config, first), Part) and rest not in used[first]

    if unused := [*filter(is_unused, keys)]:
        say(f"task={config.task} does not use {', '.join(unused)}.", "yellow")
    of_arguments = "judge.logits.", "judge.reasoned.system", "judge.reasoned.user"
    for key in keys if used.get("cases") else ():
        if key.startswith(of_arguments):
            say(f"{key} is for arguments. Cases are judged under action_{key}.", "yellow")


def _as_file_names(names: Any) -> Any:
    for name in map(str, names if isinstance(names, dict) else ()):
        if re.search(r"[/\0]", name) or not name.strip("."):
            raise ValueError(f"'{name}' becomes part of a file's name, so it can have no /")
    return names
