"""Write a frozen reward as a folder that needs nothing else of its run.

A run that fits or trains with a rubric, neural or tournament reward writes `reward/`, with
`reward.json` (format 1) and any adapter. Models are named by their hub commit or their path. A
hybrid reward, a reward for decisions, a fit to a file of grades and a class of your own get no
folder, since it holds only data.

It keeps no server's address, so a model behind a chat server needs `load_reward(..., server={"url":
URL})`, or `model.server.url=` under `task=score`. A rubric's own `measure` or a reward model's
remote code runs only with `trust_code=True`.
"""

import json
import shutil
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from moralflow.context import Context, models_in
from moralflow.data.study import Study
from moralflow.models.identity import TOKENIZER_FILES, adapter_weights, is_whole
from moralflow.models.settings import ModelSettings
from moralflow.rewards.reward import Reward
from moralflow.settings import Settings
from moralflow.stage import Tables, Work, no_model, stage

FILE, FORMAT = "reward.json", 1
ON_A_SERVER = "on a server"  # in place of its address, which only the reader may choose


def can_be_saved(reward: Reward) -> bool:
    """A folder holds only data, so a reward with a class of the user's own cannot go into one."""
    ours = all(type(each).__module__.startswith("moralflow.") for each in _parts(reward))
    return ours and reward.saved_as is not None


def keep_reward(run: Context, study: Study, reward: Reward) -> None:
    """Put the folder `reward` among the run's results, if the reward can be saved."""
    if can_be_saved(reward):
        policy = study.model if study.model.opaque else study.model.local
        # A key knows a local model by its contents, and the folder names it by its place.
        places = [_place(model) for model in (policy, *models_in(reward))]
        run.keep(save_reward, policy, reward, places)


@stage(version=2, cost=no_model, folders=("reward",))
def save_reward(policy: ModelSettings, reward: Reward, places: list[str], work: Work) -> Tables:
    """Write reward/reward.json, with any adapters beside it. `policy` is the starting model."""
    folder = work.folder / "reward"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    adapters: dict[Path, str] = {}
    reward, kind = reward.self_contained(), reward.saved_as
    record = {
        "format": FORMAT,
        "kind": kind,
        "policy": _as_data(policy, adapters) if reward.asks_policy else None,
        "reward": _as_data(reward, adapters),
    }
    for path, name in adapters.items():
        _copy_adapter(path, folder / name)
    (folder / FILE).write_text(json.dumps(record, indent=1, ensure_ascii=False) + "\n", "utf-8")
    return {}


def _copy_adapter(source: Path, target: Path) -> None:
    """Only what loading reads. A user's folder may also hold checkpoints, data or keys."""
    target.mkdir()
    tokenizer = [f for f in source.iterdir() if f.is_file() and TOKENIZER_FILES.fullmatch(f.name)]
    for file in (source / "adapter_config.json", adapter_weights(source), *tokenizer):
        shutil.copyfile(file, target / file.name)


def _place(model: ModelSettings) -> str:
    """Where its weights lie, if that is a folder."""
    folder = model.adapter if model.adapter and is_whole(model.adapter) else Path(model.name)
    return str(folder.resolve()) if folder.is_dir() else ""


def _parts(value: object) -> Iterator[Settings]:
    if isinstance(value, Settings):
        yield value
        for _, inner in value:
            yield from _parts(inner)


def _as_data(value: object, adapters: dict[Path, str]) -> Any:
    if isinstance(value, ModelSettings):
        return _model(value, adapters)
    if isinstance(value, Settings | dict):
        fields = {key: _as_data(inner, adapters) for key, inner in dict(value).items()}
        return {key: inner for key, inner in fields.items() if inner != {}}
    if isinstance(value, tuple | list):
        return [_as_data(inner, adapters) for inner in value]
    return value


def _model(model: ModelSettings, adapters: dict[Path, str]) -> dict[str, Any]:
    found = model.model_dump(mode="json", exclude={"server", "adapter"})
    if model.opaque:
        return found | {"server": ON_A_SERVER}
    if is_whole(model.adapter):  # too large to copy
        return found | {"name": _place(model), "dtype": "float32", "tiny": False}
    if _place(model):
        found["name"] = _place(model)
    elif not model.tiny:
        found["revision"] = model.local.identity()["weights"]["commit"]
    if model.adapter:
        found["adapter"] = adapters.setdefault(model.adapter, f"adapter_{len(adapters) + 1}")
    return found
