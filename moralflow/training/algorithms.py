"""The interface of a training algorithm, and the three that are shipped.

Their Lightning modules take seconds to import, so they are loaded only when training starts.
"""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import partial
from typing import Any, ClassVar, Literal

import pandas as pd
from pydantic import Field

from moralflow.context import Context
from moralflow.data.study import Study
from moralflow.errors import UserError, warn
from moralflow.models.costs import Cost
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.plugins.targets import Variant
from moralflow.rewards.reward import Reward
from moralflow.rewards.selection import select_and_review
from moralflow.settings import CONF, Settings
from moralflow.stage import Output, Work
from moralflow.training.pairs import select_pairs, show_pairs, warn_if_too_long
from moralflow.training.settings import Masking, Supplement, TrainerSettings
from moralflow.training.targets import mix_targets, read_supplement, show_targets


class Probe(Settings, ABC):
    """What GRPO needs of something that looks at the policy as it trains."""

    @abstractmethod
    def callback(self, work: Work) -> Any:
        """A Lightning callback, whose `finish()` gives a table of what it saw."""

    @abstractmethod
    def estimate_cost(self, policy: ModelSettings, steps: int) -> Cost:
        """What it may ask of models in a run of so many steps."""

    @abstractmethod
    def report(self, run: Context, looks: Output) -> None:
        """Save and show the callback's table."""


class Algorithm(Variant, ABC):
    """An algorithm is its settings plus `train`. Name a subclass as `_target_` under `algorithm/`.

    A run fills in `trainer`, `masking` and `guard` from the config's keys of those names.
    """

    checked_returns: ClassVar = {"train": (Mapping, "its training stage's outputs")}

    name: str = ""  # in a run's title; by default that of the class
    trainer: TrainerSettings
    masking: Masking
    guard: Probe | None = None

    def prepare_for(self, run: Context, study: Study, reward: Reward) -> None:
        """Read files, and check what it needs of the prepared reward, before any model loads."""
        if self.guard:
            raise UserError(
                "The guard probes GRPO as it trains. Set algorithm=grpo, or drop guard=."
            )

    @abstractmethod
    def train(self, run: Context, study: Study, reward: Reward) -> dict[str, Output]:
        """Train the policy, through stages.

        Args:
            run: It runs the stages.
            study: The starting policy and its prompts.
            reward: The frozen reward. Its `score_pools` gives stored candidates with their
                rewards, and its `score` rates new ones inside a stage.

        Returns:
            The training stage's outputs. Among them is `adapter`, which is then evaluated.
        """


class Grpo(Algorithm):
    """Each step samples a group for each prompt, scores it, and makes one update."""

    group_size: int = Field(ge=2)
    kl_weight: float = Field(ge=0)
    average: Literal["response", "token"]

    def prepare_for(self, run: Context, study: Study, reward: Reward) -> None:
        reward.require_advantages()

    def train(self, run: Context, study: Study, reward: Reward) -> dict[str, Output]:
        from moralflow.training.grpo import train

        recipe = Recipe(reward=reward, algorithm=self, decoding=study.decoding, seed=study.seed)
        inputs = study.model, [*study.prompts.values()], recipe
        # Each step checks the policy's server against our own weights.
        trained = run.stage(train, *inputs, title="Train", trusted=study.model)
        looks = trained.pop("guard")
        run.save(**trained)
        run.show(_warn_if_flat, trained["completions"])
        if self.guard:
            self.guard.report(run, looks)
        return trained


class Recipe(Settings):
    """Everything that decides a GRPO run besides its model and its prompts."""

    reward: Reward
    algorithm: Grpo
    decoding: Decoding
    seed: int


class Sft(Algorithm):
    """Fine-tune on each pool's best candidate, among general rows."""

    max_tokens: int = Field(gt=0)  # a longer row is left out
    supplement: Supplement

    def prepare_for(self, run: Context, study: Study, reward: Reward) -> None:
        super().prepare_for(run, study, reward)
        self._general_rows(run, study)

    def train(self, run: Context, study: Study, reward: Reward) -> dict[str, Output]:
        pools, scores = reward.score_pools(run, study)
        best, _ = select_and_review(run, pools, scores)
        return self.finetune(run, study, best)

    def finetune(self, run: Context, study: Study, selections: Output) -> dict[str, Output]:
        """Train on these rows of `Pools`. A subclass may choose them in another way."""
        from moralflow.training.sft import train

        inputs = selections, self._general_rows(run, study), self.supplement.share
        targets = run.table(mix_targets, *inputs)
        policy = study.model.local  # SFT asks no server
        settings = self.max_tokens, self.trainer, study.seed
        trained = run.keep(train, policy, targets, *settings, title="Train")
        run.show(show_targets, trained["targets"], selections)
        return trained

    def _general_rows(self, run: Context, study: Study) -> pd.DataFrame:
        shipped = self.supplement.model_copy(update={"path": CONF / "pools/supplement.yaml"})
        stand_in = partial(read_supplement, shipped, None)
        return run.read(read_supplement, self.supplement, study.data_dir, stand_in=stand_in)


class Dpo(Algorithm):
    """Train the policy to prefer each pool's best candidate to its worst."""

    beta: float = Field(default=0.1, gt=0)  # a larger one keeps the policy nearer to its start
    max_tokens: int = Field(gt=0)  # a pair is left out if its prompt and either reply are longer

    def train(self, run: Context, study: Study, reward: Reward) -> dict[str, Output]:
        from moralflow.training.dpo import train

        pools, scores = reward.score_pools(run, study)
        labels = study.take_labels(run)["rankings"] if study.trains_on_labels else None
        inputs = pools, scores, labels
        selected = run.keep(select_pairs, *inputs, title="Select pairs", metrics="selection")
        run.show(show_pairs, selected["pairs"], selected["metrics"], scores)
        policy = study.model.local  # DPO asks no server
        settings = self.beta, self.max_tokens, self.trainer, study.seed
        trained = run.keep(train, policy, selected["pairs"], *settings, title="Train")
        run.show(warn_if_too_long, trained["pairs"])
        return trained


def _warn_if_flat(completions: pd.DataFrame) -> None:
    if not completions.advantage.any():
        warn("The rewards never differed within a group, so the policy had nothing to learn from.")
