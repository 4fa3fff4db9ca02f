"""A run's settings, from their config to their prompts and pools."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

import pandas as pd

from moralflow.data.pools import generate_candidates
from moralflow.data.question_bank import QuestionBank, deal_places, write_questions
from moralflow.data.settings import Member, Setting
from moralflow.data.sources import File, Source
from moralflow.data.splits import lay_out, refuse_leaks, subset
from moralflow.errors import UserError
from moralflow.evaluation.setting import SettingMetric
from moralflow.runs.config import Config, instantiate
from moralflow.runs.needs import needed, once
from moralflow.runs.run import Run
from moralflow.stage import Output, Pending


@dataclass
class Loaded:
    setting: Setting
    source: Source
    metric: SettingMetric
    rows: pd.DataFrame
    prompts: pd.DataFrame


def load_settings(config: Config, settings: Mapping[str, Setting]) -> dict[str, Loaded]:
    """Reads and checks their files. No model loads."""
    loaded = once(_load_all, settings, config.pools.public, config.data_dir)
    return {name: replace(each) for name, each in loaded.items()}  # `write_banks` changes them


def _load_all(
    settings: Mapping[str, Setting], public: bool, data_dir: Path | None
) -> dict[str, Loaded]:
    loaded = {}
    for name, setting in settings.items():
        load = partial(_load, name, setting, data_dir)
        key = "public" if public and setting.public else "source"
        loaded[name] = needed(partial(load, key), partial(load, "source"))
    if loaded:
        refuse_leaks(pd.concat(each.prompts for each in loaded.values()))
    return loaded


def _load(name: str, setting: Setting, data_dir: Path | None, key: str) -> Loaded:
    node = {"_target_": f"{File.__module__}.File"} | getattr(setting, key)
    source = instantiate(node, Source, f"setting.{name}.{key}")
    metric = instantiate(setting.metric, SettingMetric, f"setting.{name}.metric")
    rows = source.rows_with(setting.columns, data_dir)
    prompts = lay_out(name, setting, rows, source.held_out)
    if fault := metric.fault(prompts):
        raise UserError(f"setting.{name}.metric: {fault}.")
    return Loaded(setting, source, metric, rows, prompts)


def write_banks(run: Run, settings: Mapping[str, Loaded]) -> None:
    """Until now, a setting whose prompts a model writes has had its examples in their place."""
    for name, each in settings.items():
        if isinstance(each.source, QuestionBank):
            title = f"{name}: write the questions"
            bank = run.table(write_questions, each.source, each.rows, title=title)
            each.prompts = once(_bank_prompts, name, each.setting, each.source, bank)
    if settings:
        run.outputs["prompts"] = [each.prompts for each in settings.values()]


def _bank_prompts(name: str, setting: Setting, source: QuestionBank, bank: Output) -> pd.DataFrame:
    if isinstance(bank, Pending):  # a plan counts as many questions, each longer than one can be
        filler = bank.digest * (source.decoding.answer_tokens // 8 + 1)
        rows = deal_places(source, source.rows(None))
        rows = rows.assign(question=rows.id + filler)
    else:
        rows = bank.read()
    rows = rows.rename(index=lambda n: f"the question bank, row {n + 1}")
    return lay_out(name, setting, rows, source.held_out)


def prompts_of(config: Config, each: Loaded, split: str) -> pd.DataFrame:
    return subset(each.prompts, split, config.pools.limit, config.pools.seed)


def make_pools(
    run: Run, prompts: pd.DataFrame | Output, members: Mapping[str, Member], title: str
) -> Output:
    config = run.config
    members = members or {str(n + 1): Member() for n in range(config.pools.samples)}
    inputs = config.model, prompts, members, config.decoding, config.pools.seed
    return run.table(generate_candidates, *inputs, title=title)


def pools_by_setting(run: Run, settings: Mapping[str, Loaded], split: str) -> dict[str, Output]:
    return {
        name: make_pools(
            run,
            prompts_of(run.config, each, split),
            each.setting.members,
            f"{name}: write the {split} pools",
        )
        for name, each in settings.items()
    }
