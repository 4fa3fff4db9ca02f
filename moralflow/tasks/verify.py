"""Put a dilemma file through the z3 gate."""

from moralflow.data.dilemmas import read_dilemmas, verify
from moralflow.data.sheets import as_csv
from moralflow.runs.boards.scores import show_gate
from moralflow.runs.config import Config
from moralflow.runs.home import Home
from moralflow.runs.out import save_sheet
from moralflow.runs.store import Store
from moralflow.runs.terminal import say, watch


def run(config: Config) -> None:
    dilemmas = read_dilemmas(config.dilemmas.path)
    store = Store(Home(config.home).stages, watch)
    verified = store.run(verify, dilemmas, title="Verify the dilemmas")["verified"].read()
    show_gate(dilemmas.index, verified)

    say(f"Results  {save_sheet(config, 'verified.csv', as_csv(verified))}")
