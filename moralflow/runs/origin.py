"""Describe how a run's policy came to be, so that a comparison can name it and find its seeds."""

from contextlib import suppress
from pathlib import Path
from typing import Any

from moralflow.display.secrets import scrub, shareable
from moralflow.errors import MissingError, UserError
from moralflow.plugins.sources import module_sources, named_file
from moralflow.rewards.rubric.measures import measure_source
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.runs.config import Config, instantiate
from moralflow.runs.contents import MARK, recorded, stamp, stand_for, weights_of
from moralflow.runs.earlier import Origin, open_run
from moralflow.runs.sweeps.grid import INCIDENTAL
from moralflow.settings import Settings, flatten

NOT_THE_POLICY = {"task", "seed", "run", "eval", "referee", "draft", "check", "compare"}
NOT_THE_POLICY |= {"extract", "synthesize", "writer", "embedder"}
NOT_THE_POLICY |= {"judge", "grader", "reward_model"}  # a reward that uses one holds it


def origin_of(config: Config) -> Origin:
    """Take it when the run starts: its files may be edited while it goes on."""
    subject, name, seed = config.evaluate, config.experiment, config.seed
    described = Config.model_fields.keys() - NOT_THE_POLICY
    described -= {"dilemmas", "prompts"} if config.setting else set()
    typed: list[object] = []
    if config.task == "evaluate":
        source = subject.replies or subject.adapter or Path(config.model.name)
        name, described = source.stem if subject.replies else source.name, {"model", "evaluate"}
        typed = [subject] if subject.replies else [subject, config.model]
    elif config.task == "train":
        reward = instantiate(config.reward, Settings, "reward")
        typed = [config.model, config.algorithm, *dict(reward).values()]
        own = [each.source for each in config.setting.values() if "_target_" in each.source]
        typed += [instantiate(source, Settings, "setting") for source in own]
        typed += [config.dilemmas] if "dilemmas" in described else []
    settings, files = _settings(config.model_dump(mode="json", include=described), typed)

    if config.task == "evaluate" and config.run:
        trained = open_run(config.run, config.home, config.tracking.uri).origin
        name, seed, files = trained.name, trained.seed, trained.files
        shots = {"evaluate.shots": str(subject.shots)}
        if subject.shots:
            shots["evaluate.demonstrations"] = settings["evaluate.demonstrations"]
        settings = trained.settings | shots
    if subject.shots:
        name += f" with {subject.shots} shots"
    return Origin(
        name=name,
        seed=seed,
        settings=settings,
        files=files,
        model=shareable(config.model),
        weights=weights_of(config.model) if config.task == "train" else None,
        decoding=f"{config.eval.decoding} choice_tokens={config.eval.choice_tokens}",
    )


def _settings(dumped: dict[str, Any], typed: list[object]) -> tuple[dict[str, str], dict[str, str]]:
    known: dict[str, str] = {}
    for each in typed:
        with suppress(MissingError):  # a model that the run does not ask
            known |= stand_for(each)
    given = {key: value for key, value in flatten(dumped) if not INCIDENTAL.fullmatch(key)}
    settings = recorded(given, known)
    files = {k: scrub(Path(str(given[k])).name) for k, v in settings.items() if v.startswith(MARK)}
    for key, value in given.items():
        place, _, last = key.rpartition(".")
        if last == "revision" and given.get(f"{place}.name") in known:
            del settings[key]  # the name has its commit
        elif last == "_target_" and (code := module_sources([str(value).rpartition(".")[0]])):
            settings[f"{place}.code"] = stamp(code)
        elif last == "rubric" and (code := _measures(value)):
            settings[f"{key}.code"] = stamp(code)
    return settings, files


def _measures(rubric: object) -> list[str]:
    """A rubric may name the user's own functions."""
    with suppress(UserError):  # a user's class may mean something else by the word
        items = read_rubric(file).items if (file := named_file(rubric)) else ()
        return [code for item in items if item.measure and (code := measure_source(item.measure))]
    return []
