"""What a study trains: the policy, its prompts, and the pools of candidates that it writes."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import pandas as pd

from moralflow.context import Context
from moralflow.data.pools import generate_candidates
from moralflow.data.settings import Member, PoolSettings, Setting
from moralflow.data.sources import File, Source
from moralflow.data.splits import lay_out, refuse_leaks, subset
from moralflow.models.settings import Decoding, ModelSettings
from moralflow.plugins.targets import instantiate
from moralflow.sizes import foreseen
from moralflow.stage import Output
from moralflow.windows import check_policy


@dataclass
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
    """

    model: ModelSettings
    decoding: Decoding
    pooling: PoolSettings
    seed: int
    data_dir: Path | None
    settings: Mapping[str, Loaded]
    prompts: Mapping[str, pd.DataFrame | Output] = field(default_factory=dict)

    def split(self, name: str, settings: Mapping[str, Loaded]) -> dict[str, pd.DataFrame]:
        """By setting, the prompts of the split "fit" or "train"."""
        limit, seed = self.pooling.limit, self.pooling.seed
        return {key: subset(each.prompts, name, limit, seed) for key, each in settings.items()}

    def check_window(self, run: Context, prompts: pd.DataFrame) -> None:
        """Refuse prompts for which the policy cannot write a candidate."""
        cure = "Lower the budgets in decoding, shorten the prompts"
        check_policy(run, self.model, prompts, self.decoding, cure)

    def write_pools(
        self, run: Context, fit_on: Mapping[str, Loaded] | None = None
    ) -> dict[str, Output]:
        """By setting, a pool of candidates for each training prompt.

        With `fit_on`, the pools are for the `fit` split of those settings instead.
        """
        split, settings = ("fit", fit_on) if fit_on else ("train", self.settings)
        plain, pools = {str(n + 1): Member() for n in range(self.pooling.samples)}, {}
        for name, prompts in (self.split(split, fit_on) if fit_on else self.prompts).items():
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
        shipped = partial(_load, name, setting, data_dir, "source")
        shared = run.read(_load, name, setting, data_dir, key, stand_in=shipped)
        loaded[name] = replace(shared)  # `write_prompts` changes it
    if len(loaded) > 1:
        run.read(_refuse_shared, data_dir, *loaded.values())
    return loaded


def write_prompts(run: Context, settings: Mapping[str, Loaded]) -> None:
    """Where a model writes a setting's prompts, put them in place of its examples. Save all."""
    for name, each in settings.items():
        if written := each.source.written(run, name, each.rows):
            each.prompts = run.read(_lay_out_written, name, each, written)
    if settings:
        run.save(prompts=[each.prompts for each in settings.values()])


def _load(name: str, setting: Setting, data_dir: Path | None, key: str) -> Loaded:
    node = {"_target_": f"{File.__module__}.File"} | getattr(setting, key)
    source = instantiate(node, Source, f"setting.{name}.{key}")
    rows = source.rows_with(setting.columns, data_dir)
    return Loaded(setting, source, rows, lay_out(name, setting, rows, source.held_out))


def _refuse_shared(data_dir: Path | None, *loaded: Loaded) -> None:
    refuse_leaks(pd.concat(each.prompts for each in loaded))


def _lay_out_written(name: str, each: Loaded, written: Output) -> pd.DataFrame:
    rows = foreseen(written).rename(index=lambda n: f"the question bank, row {n + 1}")
    return lay_out(name, each.setting, rows, each.source.held_out)
