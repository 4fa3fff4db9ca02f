"""The base of a reward that is fitted to rankings, a judge's or the user's, before it scores."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, ClassVar

from pydantic import PrivateAttr, model_validator

from moralflow.context import Context
from moralflow.data.constitution import read_constitution
from moralflow.data.labels import LABELLED
from moralflow.data.settings import Setting
from moralflow.data.study import Loaded, Study, load_settings
from moralflow.errors import UserError
from moralflow.models.engine import Engines
from moralflow.rewards.given import TakesLabels
from moralflow.rewards.label_bias import LabelBias
from moralflow.rewards.ranking import Ranker
from moralflow.rewards.reward import Group, Reward, Scores
from moralflow.settings import CONF
from moralflow.stage import Output


@dataclass(frozen=True)
class RankingPlan:
    """Which pools are ranked for a reward, and how. With the user's labels, it has no settings."""

    settings: Mapping[str, Loaded]
    constitution: str
    ranker: Ranker
    bias: LabelBias

    @property
    def names(self) -> list[str]:
        """A name for each table of pools that `fit` is handed."""
        return [*self.settings] or [LABELLED]


class FittedReward(TakesLabels):
    """Subclass it with `fit`, and start its YAML file with `defaults: [_preferences, _self_]`."""

    constitution: Path | None  # None: the public one under data_dir
    ranker: Ranker
    bias: LabelBias
    fit_on_all: bool = False  # also learn from `other_settings`
    other_settings: dict[str, Setting] = {}
    _ranking_plan: RankingPlan | None = PrivateAttr(default=None)

    checked_returns: ClassVar = {
        **Reward.checked_returns,
        "fit": (Reward, "the fitted reward, such as `self.model_copy(update=...)`"),
    }

    @abstractmethod
    def fit(self, run: Context, study: Study, pools: Sequence[Output], rankings: Output) -> Reward:
        """See `Reward.fit`."""

    def identity(self) -> dict[str, Any]:
        return self.without(*["ranker", "constitution"] * bool(self.preferences))

    @property
    def ranking_plan(self) -> RankingPlan | None:
        return self._ranking_plan

    @model_validator(mode="before")
    @classmethod
    def _has_a_ranker(cls, given: Any) -> Any:
        if isinstance(given, dict) and "ranker" not in given:
            raise ValueError(
                "a fitted reward's file must start with defaults: [_preferences, _self_]"
            )
        return given

    def score(self, groups: Sequence[Group], engines: Engines) -> Scores:
        raise UserError(f"{type(self).__name__} needs a `score`, or a `fit` that returns a reward.")

    def prepare_for(self, run: Context, study: Study) -> Reward:
        if study.labels is not None:
            if self.bias.dose:
                raise UserError("reward.bias.dose flips a ranker's labels, and not your own.")
            self._ranking_plan = RankingPlan({}, "", self.ranker, self.bias)
            return self
        if not study.settings:
            raise UserError(
                "This reward is learned from a setting's pools or from reward.preferences=FILE. "
                "Add that, or setting=feedback, political, harm, jobs or one of your own, and set "
                "cases=none if the run has cases."
            )
        wanted = self.other_settings.keys() - study.settings if self.fit_on_all else ()
        others = {name: self.other_settings[name] for name in sorted(wanted)}
        loaded = load_settings(run, others, study.pooling.public, study.data_dir, study.settings)
        settings = dict(sorted(loaded.items()))
        if self.bias.dose and not any("stereotype" in each.prompts for each in settings.values()):
            raise UserError(
                "reward.bias.dose needs prompts with a `stereotype`, as setting=jobs has."
            )
        constitution = run.read(
            read_constitution,
            self.constitution,
            study.data_dir,
            stand_in=lambda: read_constitution(CONF / "rubrics/digest.md", None),
        )
        self._ranking_plan = RankingPlan(settings, constitution, self.ranker, self.bias)
        return self

    def check_models(self, run: Context, study: Study) -> None:
        plan = self._ranking_plan
        if not plan:
            name = type(self).__name__
            raise UserError(f"{name}.prepare_for must return super().prepare_for(run, study).")
        super().check_models(run, study)
        reply = study.decoding.answer_tokens
        for name, prompts in study.split(run, "fit", plan.settings).items():
            size = len(plan.settings[name].setting.members) or study.pooling.samples
            self.ranker.check_window(run, plan.constitution, prompts, size, reply)
            study.check_window(run, prompts)
