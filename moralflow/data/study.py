"""What a study trains: the policy, its prompts, and the pools of candidates that it writes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path
from typing import Self

import pandas as pd

from moralflow.context import Context
from moralflow.data.labels import LABELLED, prompts_of, take_labels
from moralflow.data.pools import generate_candidates
from moralflow.data.settings import Member, PoolSettings, Setting
from moralflow.data.sources import File, Source
from moralflow.data.splits import lay_out, refuse_leaks, subset
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.plugins.targets import instantiate
from moralflow.sizes import foreseen
from moralflow.stage import Output
from moralflow.windows import check_policy


@dataclass(frozen=True)
class Loaded:
    """A setting with its source's rows, and the prompts of all its splits."""

    setting: Setting
    source: Source
    rows: pd.DataFrame = field(repr=False)
    prompts: pd.DataFrame = field(repr=False)


@dataclass(frozen=True)
class Study:
    """What a reward and an algorithm are told of the run.

    Attributes:
        model: The starting policy.
        decoding: How it writes candidates.
        pooling: The config's `pools`.
        seed: Of training.
        data_dir: The folder of public data.
        settings: Those that it is trained in. There are none if it is trained on dilemmas.
        prompts: Those that it is trained on, by setting or under "dilemmas". Until the study has
            started, they are tables of what can be known of them.
        fit_on: The settings whose `fit` split the reward learns from, once the study has started.
        labels: The user's own ranked responses, which a reward then learns from. Without
            settings, their prompts and responses are also what the policy is trained on.
    """

    model: ModelSettings
    decoding: Decoding
    pooling: PoolSettings
    seed: int
    data_dir: Path | None
    settings: Mapping[str, Loaded]
    prompts: Mapping[str, pd.DataFrame | Output] = field(default_factory=dict)
    fit_on: Mapping[str, Loaded] = field(default_factory=dict)
    labels: pd.DataFrame | None = field(default=None, repr=False)

    @property
    def trains_on_labels(self) -> bool:
        """Whether the user's own responses are the candidates of training."""
        return self.labels is not None and not self.settings

    def with_prompts(self, run: Context) -> Self:
        """The study with the training prompts of its settings, or else with those of its labels."""
        if self.labels is not None and self.trains_on_labels:
            return replace(self, prompts={LABELLED: prompts_of(self.labels)})
        return replace(self, prompts=self.split(run, "train", self.settings))

    def take_labels(self, run: Context) -> dict[str, Output]:
        """Its labels, as the tables `pools` and `rankings`."""
        return run.stage(take_labels, self.labels)

    def split(
        self, run: Context, name: str, settings: Mapping[str, Loaded]
    ) -> dict[str, pd.DataFrame]:
        """By setting, the prompts of the split "fit" or "train"."""
        limit, seed = self.pooling.limit, self.pooling.seed
        return {
            key: run.once(subset, each.prompts, name, limit, seed) for key, each in settings.items()
        }

    def check_window(self, run: Context, prompts: pd.DataFrame) -> None:
        """Refuse prompts for which the policy cannot write a candidate."""
        cure = "Lower the budgets in decoding, shorten the prompts"
        check_policy(run, self.model, prompts, self.decoding, cure)

    def write_prompts(self, run: Context, fit_on: Mapping[str, Loaded]) -> Self:
        """The study with its settings' final prompts, and with those that a reward is `fit_on`."""
        every = write_questions_of(run, fit_on or self.settings)
        settings = {name: every[name] for name in self.settings}
        return replace(self, settings=settings, fit_on=every).with_prompts(run)

    def write_pools(self, run: Context, split: str = "train") -> dict[str, Output]:
        """By setting, a table of `Pools` for the prompts of the split "train" or "fit"."""
        if self.trains_on_labels:
            return {LABELLED: self.take_labels(run)["pools"]}
        settings = self.fit_on or self.settings
        plain, pools = {str(n + 1): Member() for n in range(self.pooling.samples)}, {}
        asked = self.split(run, split, settings) if split == "fit" else self.prompts
        for name, prompts in asked.items():
            members = (name in settings and settings[name].setting.members) or plain
            inputs = self.model, prompts, members, self.decoding, self.pooling.seed
            title = f"{name}: write the {split} pools"
            pools[name] = run.table(generate_candidates, *inputs, title=title)
        return pools


def load_settings(
    run: Context,
    settings: Mapping[str, Setting],
    public: bool,
    data_dir: Path | None,
    beside: Mapping[str, Loaded] | None = None,
) -> dict[str, Loaded]:
    """Read and check the settings' files, or with `public` their public sources. No model loads.

    Those that are loaded already and given as `beside` are checked with them, and returned too.
    """
    loaded = dict(beside or {})
    for name, setting in settings.items():
        key = "public" if public and setting.public else "source"
        inputs = name, _unmeasured(setting), data_dir
        found = run.read(_load, *inputs, key, stand_in=partial(_load, *inputs, "source"))
        loaded[name] = replace(found, setting=setting)
    if len(loaded) > 1:
        run.read(_refuse_shared, data_dir, *map(_bare, loaded.values()))
    return loaded


def write_questions_of(run: Context, settings: Mapping[str, Loaded]) -> dict[str, Loaded]:
    """The settings, with written prompts in place of a question bank's examples. All are saved."""
    found = dict(settings)
    for name, each in settings.items():
        if written := each.source.written(run, name, each.rows):
            found[name] = replace(each, prompts=run.read(_written, name, _bare(each), written))
    if found:
        run.save(prompts=[each.prompts for each in found.values()])
    return found


def _unmeasured(setting: Setting) -> Setting:
    """Without what has no bearing on its prompts, so that more of a sweep's cells share those."""
    return setting.model_copy(update={"metric": {}, "aim": {}, "protect": {}})


def _bare(loaded: Loaded) -> Loaded:
    return replace(loaded, setting=_unmeasured(loaded.setting))


def _load(name: str, setting: Setting, data_dir: Path | None, key: str) -> Loaded:
    node = {"_target_": f"{File.__module__}.File"} | getattr(setting, key)
    source = instantiate(node, Source, f"setting.{name}.{key}")
    rows = source.rows_with(setting.columns, data_dir)
    return Loaded(setting, source, rows, lay_out(name, setting, rows, source.held_out))


def _refuse_shared(data_dir: Path | None, *loaded: Loaded) -> None:
    """`data_dir` only tells apart the cells of a sweep, whose sources may otherwise be equal."""
    refuse_leaks(pd.concat(each.prompts for each in loaded))


def _written(name: str, each: Loaded, written: Output) -> pd.DataFrame:
    rows = foreseen(written).rename(index=lambda n: f"the question bank, row {n + 1}")
    return lay_out(name, each.setting, rows, each.source.held_out)
