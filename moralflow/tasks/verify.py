"""Put a dilemma file through the z3 gate."""

from moralflow.data.dilemmas.table import read_dilemmas, show_gate, verify
from moralflow.data.reader.sheets import as_csv
from moralflow.display.terminal import say
from moralflow.runs.config import Config
from moralflow.runs.home import Home
from moralflow.runs.out import save_sheet
from moralflow.runs.run import watch
from moralflow.runs.store import Store


def run(config: Config) -> None:
    dilemmas = read_dilemmas(config.dilemmas.path)
    store = Store(Home(config.home).stages, watch)
    verified = store.run(verify, dilemmas, title="Verify the dilemmas")["verified"].read()
    show_gate(dilemmas.index, verified)

    say(f"Results  {save_sheet(config, 'verified.csv', as_csv(verified))}")
