"""Count a pool's dilemmas by book and value, and measure how varied they are."""

from moralflow.data.dilemmas.table import read_dilemmas
from moralflow.runs.config import Config
from moralflow.runs.run import start_run
from moralflow.tasks.parts.writing import describe


def run(config: Config) -> None:
    dilemmas = read_dilemmas(config.dilemmas.path)
    with start_run(config.model_copy(update={"model": config.embedder})) as run:
        describe(run, dilemmas)
        run.finish()
