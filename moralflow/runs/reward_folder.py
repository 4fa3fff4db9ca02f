"""Open a reward folder. It may be anybody's, so it names no class, server or outside adapter."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, Literal

from pydantic import BaseModel

from moralflow.context import models_in
from moralflow.errors import UserError
from moralflow.models.settings import ModelSettings
from moralflow.plugins.targets import validated
from moralflow.rewards.loaded import LoadedReward
from moralflow.rewards.neural.reward import ModelScore
from moralflow.rewards.reward import Reward
from moralflow.rewards.rubric.measures import SHIPPED
from moralflow.rewards.rubric.weighted import WeightedRubric
from moralflow.rewards.saving import FILE, FORMAT
from moralflow.rewards.tournament.reward import Tournament
from moralflow.runs.earlier import open_run, plain_folder, read_record
from moralflow.settings import walk

KINDS: dict[str, type[Reward]] = {
    "rubric": WeightedRubric,
    "neural": ModelScore,
    "tournament": Tournament,
}


class _Version(BaseModel):
    format: int


class _Record(_Version):
    kind: Literal["rubric", "neural", "tournament"]
    policy: dict[str, Any] | None  # if the reward asks it
    reward: dict[str, Any]


def load_reward(
    source: str | Path,
    *,
    home: str | Path = "mlruns",
    tracking_uri: str | None = None,
    server: Mapping[str, Any] | None = None,
    trust_code: bool = False,
) -> LoadedReward:
    """Open the reward that a run fitted or trained with.

    Args:
        source: The run's `out` folder or its id, or the folder `reward` on its own.
        home: The folder of runs, in which an id is looked up.
        tracking_uri: The MLflow server that has the run, if it was tracked on one.
        server: Where a model is served that the run asked through a chat server, such as
            `{"url": "http://127.0.0.1:8000/v1"}`. The folder keeps no address.
        trust_code: Allow a rubric's own `measure` functions, and a reward model's remote code.

    Raises:
        UserError: There is no such reward, it is damaged, or it needs `server` or `trust_code`.
    """
    label, folder = str(source), Path(source).expanduser()
    if not (folder / FILE).exists():
        run = open_run(str(folder), Path(home).expanduser(), tracking_uri)
        if not (found := run.stored_folder("reward")):
            raise UserError(
                f"The run {label} has no reward folder. A run gets one if it fits or trains with "
                "reward=rubric, neural or tournament, and no class of your own is part of that. "
                "For a run of version 0.1.0, repeat its command."
            )
        folder = found
    if (version := read_record(label, folder, FILE, _Version).format) != FORMAT:
        raise UserError(f"{label}: {FILE} has the format {version}. Upgrade moralflow.")
    record = read_record(label, folder, FILE, _Record)
    for key, node in walk({"policy": record.policy, "reward": record.reward}):
        if isinstance(node, dict):
            _refuse_code(f"{label}: {FILE}, {key}", node, trust_code)
            if node.get("adapter"):
                node["adapter"] = plain_folder(label, folder, str(node["adapter"]))
            if node.get("server"):
                node["server"] = _server(label, node, server)
    place = f"{label}: {FILE}"
    reward = validated(KINDS[record.kind], record.reward, f"{place}, reward")
    if not reward.asks_policy:
        return LoadedReward(reward, next(models_in(reward)))
    return LoadedReward(reward, validated(ModelSettings, record.policy or {}, f"{place}, policy"))


def _refuse_code(place: str, node: Mapping[str, Any], trusted: bool) -> None:
    if "_target_" in node:
        raise UserError(f"{place} names a class, which a reward folder never does. Get a new copy.")
    measure = str(node.get("measure") or "")
    if not trusted and (node.get("trust_remote_code") or measure not in ("", *SHIPPED)):
        raise UserError(
            f"{place} would run code: {measure or node.get('name')}. If you trust it, call "
            "moralflow.load_reward(..., trust_code=True)."
        )


def _server(label: str, model: Mapping[str, Any], given: Mapping[str, Any] | None) -> object:
    if not (given and given.get("url")):
        raise UserError(
            f"The reward of {label} asks {model.get('name')} on a server, whose address it does "
            "not keep. Give it as load_reward(..., server={'url': URL}), or to task=score as "
            "model.server.url=."
        )
    return {**given}
