"""Put a dilemma file through the z3 gate.

`verified.csv`, in `out` or else in `home`, has your rows with `outcome`, `outcome_reason`,
`unsat_core` (the conjuncts that make the conflict) and `conflict_without_premise`. Where the last
is true, the duties conflict by themselves, and the formulas say nothing about the story.
"""

from moralflow.data.dilemmas.table import read_dilemmas, show_gate, verify
from moralflow.data.reader.sheets import as_csv
from moralflow.display.terminal import say
from moralflow.runs.out import save_sheet
from moralflow.runs.run import Run
from moralflow.tasks.settings import Verify


def main(config: Verify, run: Run) -> None:
    """Write each dilemma's outcome into a sheet. No run is tracked."""
    dilemmas = read_dilemmas(config.dilemmas.path, config.dilemmas.columns)
    verified = run.table(verify, dilemmas, title="Verify the dilemmas").read()
    show_gate(dilemmas.index, verified)

    say(f"Results  {save_sheet(config, 'verified.csv', as_csv(verified))}")
