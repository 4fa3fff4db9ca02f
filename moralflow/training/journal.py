"""Keep each step's tables and the latest checkpoint, and report to the task as steps end."""

import shutil
from pathlib import Path
from typing import Any

import pandas as pd
import torch
from lightning.pytorch import Callback, LightningModule, Trainer
from pandera.pandas import Field

from moralflow.errors import UserError
from moralflow.hashing import file_digest
from moralflow.stage import Table, Tables, Work, write_table
from moralflow.training.module import AdapterModule, StepReport


class Curves(Table):
    """A row per step and a column per curve.

    Curves, under `train/` in MLflow:
        reward_mean, reward_spread: The spread is the SD within a group. Tournament strengths have
            mean 0 in every group, so their mean shows no progress; the win rate does.
        kl, loss, grad_norm, learning_rate: Those of the step's update.
        tie_rate: Judged pairs that entered the fit as ties, for any reason.
        explicit_tie_rate, flip_rate: The judge said "tie" in both orders; its verdict changed with
            the order.
        failure_rate, unscored_rate: Judge calls that failed; completions with no reward.
        cut_off_rate, thinking_tokens, answer_tokens: Answers that ran into their budget; mean
            lengths.
        item/NAME, ungraded_rate: Each rubric item's mean grade; completions with a failed grade.
        undecided_rate: On cases, replies that chose neither action. They get the worse action's
            reward.
        server_gap: The distance of vLLM's log-probs from the trainer's.
    """

    step: int = Field(ge=1, unique=True)


class Journal(Callback):
    """Writes each step's tables and the checkpoint into the stage's scratch folder."""

    def __init__(self, work: Work) -> None:
        self.work = work
        self.checkpoint = work.scratch / "last.ckpt"
        self.curves: list[dict[str, float]] = []
        self.digests: dict[str, list[str]] = {}  # of each table's file of each step

    def resume_from(self) -> Path | None:
        """Return the checkpoint if it and its steps' tables are intact, and otherwise delete them.

        They are checked by digest, since torch.load does not notice changed bytes in a tensor.
        """
        if self.checkpoint.exists() and self._seal(self.checkpoint).exists():
            saved = torch.load(self.checkpoint, map_location="cpu", weights_only=True)
            if not self._damaged(saved["callbacks"][self.state_key]["digests"]):
                return self.checkpoint
        for left in self.work.scratch.iterdir():  # the folder stays: other ranks are opening it
            shutil.rmtree(left) if left.is_dir() else left.unlink()
        return None

    # Lightning saves and restores a callback's state with the checkpoint.
    def state_dict(self) -> dict[str, Any]:
        return {"curves": self.curves, "digests": self.digests}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        self.curves, self.digests = state_dict["curves"], state_dict["digests"]
        for step, values in enumerate(self.curves, 1):
            self.work.on_curves(step, values)

    def on_train_start(self, trainer: Trainer, pl_module: LightningModule) -> None:
        self.work.on_progress(trainer.global_step, trainer.max_steps, "")

    def on_train_batch_end(
        self, trainer: Trainer, pl_module: LightningModule, outputs: Any, batch: Any, batch_idx: int
    ) -> None:
        assert isinstance(pl_module, AdapterModule)
        step, settings = trainer.global_step, pl_module.settings
        report: StepReport = outputs["report"]
        if trainer.is_global_zero:
            for name, table in report.tables.items():
                write_table(table.assign(step=step), self._file(name, step))
                self.digests.setdefault(name, []).append(file_digest(self._file(name, step)))
        self.curves.append({name: float(value) for name, value in report.curves.items()})

        self.work.on_curves(step, self.curves[-1])
        self.work.on_progress(step, trainer.max_steps, report.note)
        if settings.signal_checks:
            pl_module.check(pd.DataFrame(self.curves))
        if step % settings.checkpoint_every == 0:
            partial = self.work.scratch / "last.partial"
            trainer.save_checkpoint(partial, weights_only=False)  # False: with the optimiser
            if trainer.is_global_zero:
                self._seal(partial).touch()
                partial.replace(self.checkpoint)

    def tables(self) -> Tables:
        """Return `curves` and each table of the steps' reports, with a `step` column.

        Raises:
            UserError: A step's file has changed since it was written.
        """
        if damaged := self._damaged(self.digests):
            raise UserError(f"{damaged} was damaged during training. Run the command again.")
        steps = range(1, len(self.curves) + 1)
        tables = {"curves": pd.DataFrame(self.curves).assign(step=steps)}
        for name in self.digests:
            parts = (pd.read_parquet(self._file(name, step)) for step in steps)
            tables[name] = pd.concat(parts, ignore_index=True)
        return tables

    def _file(self, table: str, step: int) -> Path:
        return self.work.scratch / f"{table}-{step}.parquet"

    def _seal(self, checkpoint: Path) -> Path:
        """An empty file that vouches for these bytes. Named by them, it leaves the seal of the
        previous checkpoint in place, so a kill between sealing and renaming loses nothing."""
        return self.work.scratch / f"{file_digest(checkpoint)}.sealed"

    def _damaged(self, digests: dict[str, list[str]]) -> Path | None:
        for table, steps in digests.items():
            for step, digest in enumerate(steps, 1):
                file = self._file(table, step)
                if not file.exists() or file_digest(file) != digest:
                    return file
        return None
