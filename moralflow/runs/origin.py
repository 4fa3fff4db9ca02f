"""Describe how a run's policy came to be, so that a comparison can name it and find its seeds."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from moralflow.display.secrets import scrub, shareable
from moralflow.errors import MissingError, UserError
from moralflow.evaluation.settings import EvalSettings
from moralflow.plugins.sources import module_sources, named_file
from moralflow.rewards.rubric.measures import measure_source
from moralflow.rewards.rubric.rubric import read_rubric
from moralflow.runs.config import Config
from moralflow.runs.contents import MARK, recorded, stamp, stand_for
from moralflow.runs.earlier import Origin
from moralflow.runs.sweeps.grid import INCIDENTAL
from moralflow.settings import flatten

NOT_THE_POLICY = {"task", "seed", "run", "eval", "referee"}
NOT_THE_POLICY |= {"judge", "grader", "reward_model", "schedule"}  # a reward that uses one holds it


def origin_of(
    config: Config,
    keys: Iterable[str] = (),
    typed: Sequence[object] = (),
    evaluation: EvalSettings | None = None,
) -> Origin:
    """Take it when the run starts: its files may be edited while it goes on.

    Args:
        config: The run's settings.
        keys: Those of its keys that may decide the policy, if not all.
        typed: Checked settings, whose paths and models are recorded by their contents.
        evaluation: How the policy is asked.
    """
    dumped = config.model_dump(mode="json", include={*(keys or dict(config))} - NOT_THE_POLICY)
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
    decoding = evaluation and f"{evaluation.decoding} choice_tokens={evaluation.choice_tokens}"
    return Origin(
        name=config.experiment,
        seed=config.seed,
        settings=settings,
        files=files,
        model=shareable(config.subject),
        decoding=decoding or "",
    )


def _measures(rubric: object) -> list[str]:
    """A rubric may name the user's own functions."""
    with suppress(UserError):  # a user's class may mean something else by the word
        items = read_rubric(file).items if (file := named_file(rubric)) else ()
        return [code for item in items if item.measure and (code := measure_source(item.measure))]
    return []
