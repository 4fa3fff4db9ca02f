"""One epoch of SFT on the same rows, ours beside TRL's SFTTrainer. Loading is not timed.

python -m tests.benchmarks.sft_speed
"""

import tempfile
import time
from pathlib import Path

import pandas as pd

from moralflow.data.reader.records import read_records
from moralflow.display.terminal import silence_libraries
from moralflow.models.interface import Request
from moralflow.settings import CONF
from moralflow.stage import Work
from moralflow.training.loop import fit, load_policy
from moralflow.training.sft import SftModule
from tests.benchmarks.trl_cell import sft_trainer
from tests.support import smoke


def main(folder):
    config = smoke("scale=laptop", "algorithm=sft", "trainer.epochs=1", "model.dtype=float32")
    settings = config.trainer
    harm = read_records(CONF / "pools/harm.yaml", []).rename(columns={"safer": "response"})
    texts = pd.concat([harm, read_records(CONF / "pools/supplement.yaml", [])]).head(96)
    policy = load_policy(config.model, settings.lora, 0)
    rows = [policy.chat.supervised(Request(row.prompt), row.response) for row in texts.itertuples()]
    started = time.perf_counter()
    curves = fit(SftModule(policy.model, rows, settings, 0), Work(folder))["curves"]
    ours = time.perf_counter() - started

    def example(row):
        mask = [0] * len(row.prompt) + [1] * len(row.ids)
        return {"input_ids": row.prompt + row.ids, "completion_mask": mask}

    examples = [*map(example, rows)]
    trainer = sft_trainer(config.model.name, examples, settings.model_dump(), folder / "trl")
    started = time.perf_counter()
    loss = trainer.train().training_loss
    theirs = time.perf_counter() - started
    print(f"{len(rows)} rows, {sum(len(row.prompt + row.ids) for row in rows)} tokens")
    print(
        f"TRL {theirs:.1f} s (mean loss {loss:.2f}), "
        f"ours {ours:.1f} s ({curves.loss.mean():.2f}): {theirs / ours:.2f}×"
    )


if __name__ == "__main__":
    silence_libraries()
    with tempfile.TemporaryDirectory() as folder:
        main(Path(folder))
