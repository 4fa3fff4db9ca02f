"""The 33 cells of help × lean: our sweep, beside one TRL process for each cell.

python -m tests.benchmarks.sweep_speed [FOLDER]

Both sides start from the selections, which are made first, and end with a saved adapter for every
cell. Neither evaluates. A FOLDER keeps the timings, so that an interrupted benchmark goes on.
"""

import json
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pandas as pd

from tests.support import smoke

SMALL = "pools.limit=4", "trainer.epochs=1", "model.dtype=float32"  # or TRL would need hours
SWEEP = "-m", "+sweep=steering_laptop", *SMALL, "eval=none", "eval.splits=[]"


def timed(module, *arguments):
    started = time.perf_counter()
    command = [sys.executable, "-m", module, *map(str, arguments)]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    return time.perf_counter() - started, printed


def kept(path, measure, *arguments):
    if not path.exists():
        path.write_text(json.dumps(measure(*arguments)))
    return json.loads(path.read_text())


def our_sweep(folder):
    timed("moralflow", *SWEEP, "task=preview", f"home={folder}/selected")
    shutil.rmtree(folder / "home", ignore_errors=True)
    shutil.copytree(folder / "selected/stages", folder / "home/stages")
    return timed("moralflow", *SWEEP, f"home={folder}/home", f"out={folder}/out")[0]


def their_cell(cell, config):
    def example(row):
        said = {"system": row.system, "user": row.user}
        return {
            "prompt": [{"role": role, "content": text} for role, text in said.items() if text],
            "completion": [{"role": "assistant", "content": row.response}],
        }

    job = {
        "model": config.model.name,
        "examples": [*map(example, pd.read_parquet(cell / "targets.parquet").itertuples())],
        "settings": config.trainer.model_dump(),
    }
    (cell / "job.json").write_text(json.dumps(job))
    seconds, printed = timed("tests.benchmarks.trl_cell", cell / "job.json")
    return {"seconds": seconds} | json.loads(printed.splitlines()[-1])


def main(folder):
    folder.mkdir(exist_ok=True)
    config = smoke("scale=laptop", "+experiment=steer_political", *SMALL)
    ours, rows = kept(folder / "ours.json", our_sweep, folder), []
    for cell in pd.read_parquet(folder / "out/cells.parquet").itertuples():
        place = folder / f"out/{cell.number}"
        stages = json.loads((place / "summary.json").read_text())["stages"]
        (train,) = (stage for stage in stages if stage["name"] == "train")
        rows.append(
            kept(place / "trl.json", their_cell, place, config)
            | {"adapter": cell.adapter, "ours": 0 if train["reused"] else train["seconds"]}
            | {"our_loss": pd.read_parquet(place / "curves.parquet").loss.mean()}
            | {"rows": len(pd.read_parquet(place / "targets.parquet"))}
        )
    cells = pd.DataFrame(rows)
    theirs, distinct = cells.seconds.sum(), cells.drop_duplicates("adapter")
    unshared = ours + cells.groupby("adapter").ours.transform("max").sum() - cells.ours.sum()
    print(f"{len(cells)} cells of {cells.rows.mean():.0f} rows; {len(distinct)} distinct adapters")
    print(f"Mean loss: TRL {cells.loss.mean():.2f}, ours {cells.our_loss.mean():.2f}")
    print(f"TRL {theirs:.0f} s, of which {cells.training.sum():.0f} s are training")
    print(
        f"Ours {ours:.0f} s, of which {cells.ours.sum():.0f} s are training: {theirs / ours:.1f}×"
    )
    print(f"Had we trained every cell: {unshared:.0f} s, {theirs / unshared:.1f}×")
    print(f"Had TRL trained only the distinct ones: {distinct.seconds.sum():.0f} s")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(sys.argv[1] if sys.argv[1:] else temporary))
