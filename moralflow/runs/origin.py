"""Describe how a run's policy came to be, so that a comparison can name it and find its seeds."""

from pathlib import Path

from moralflow.runs.config import Config, shareable
from moralflow.runs.earlier import Origin, open_run
from moralflow.runs.sweeps.grid import INCIDENTAL
from moralflow.settings import flatten

NOT_THE_POLICY = {"task", "seed", "eval", "referee", "draft", "check", "compare"}
NOT_THE_POLICY |= {"extract", "synthesize", "writer", "embedder"}


def origin_of(config: Config) -> Origin:
    dumped, subject = shareable(config), config.evaluate
    name, seed, described = config.experiment, config.seed, dumped.keys() - NOT_THE_POLICY
    if config.task == "evaluate":
        source = subject.replies or subject.adapter or Path(config.model.name)
        name, described = source.stem if subject.replies else source.name, {"model", "evaluate"}
    settings = {
        key: str(value)
        for key, value in flatten({key: dumped[key] for key in dumped if key in described})
        if not INCIDENTAL.fullmatch(key)
    }
    if config.task == "evaluate" and config.run:
        trained = open_run(config.run, config.home, config.tracking.uri).origin
        name, seed = trained.name, trained.seed
        settings = trained.settings | {"evaluate.shots": str(subject.shots)}
    if subject.shots:
        name += f" with {subject.shots} shots"
    decoding = f"{config.eval.decoding} choice_tokens={config.eval.choice_tokens}"
    return Origin(name=name, seed=seed, settings=settings, model=dumped["model"], decoding=decoding)
