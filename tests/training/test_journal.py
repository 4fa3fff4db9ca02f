import resource
from contextlib import contextmanager

import pandas as pd
import pytest
import torch

from moralflow.errors import UserError
from moralflow.stage import Work
from moralflow.training.loop import fit
from moralflow.training.module import StepReport
from moralflow.training.sft import SftModule
from tests.support import adapted, adapter_weights, random_rows
from tests.training.test_sft import trainer


class WithTables(SftModule):
    def step(self, epoch, rows):
        return StepReport(super().step(epoch, rows).curves, {"seen": pd.DataFrame({"row": rows})})


@pytest.fixture(scope="module")
def run(tmp_path_factory):
    """Trains in a folder, checks that it ends as an undisturbed run, and says where it began."""
    settings = trainer("trainer.max_steps=4", "trainer.prompts_per_step=1")

    def train(folder, on_curves=lambda step, values: None):
        steps = []
        work = Work(folder, lambda done, *_: steps.append(done), on_curves)
        tables = fit(WithTables(adapted().model, random_rows(), settings, 0), work)
        files = sorted(file.name for file in (folder / "adapter").iterdir())
        weights = adapter_weights(folder / "adapter").tolist()
        start = steps[0] if steps else settings.max_steps
        return start, ({name: t.to_dict() for name, t in tables.items()}, files, weights)

    expected = train(tmp_path_factory.mktemp("straight"))[1]

    def checked(folder, **options):
        start, result = train(folder, **options)
        assert result == expected
        return start

    return checked


@pytest.fixture
def stopped(tmp_path, run):
    def interrupt(step, values):
        if step == 3:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run(tmp_path, on_curves=interrupt)
    return tmp_path


def flip(file):
    content = bytearray(file.read_bytes())
    content[len(content) // 2] ^= 1
    file.write_bytes(content)


def cut(file):
    file.write_bytes(file.read_bytes()[:100])


@contextmanager
def files_limited_to(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.parametrize("damage", [flip, cut, lambda file: file.unlink()])
@pytest.mark.parametrize("name", ["last.ckpt", "seen-1.parquet"])
def test_after_damage_training_starts_again(stopped, run, name, damage):
    damage(stopped / "scratch" / name)
    assert run(stopped) == 0


def test_what_a_kill_leaves_half_written_is_ignored(stopped, run):
    (stopped / "adapter").mkdir()
    for name in ("scratch/last.partial", "scratch/seen-3.parquet", "adapter/.tmp123"):
        (stopped / name).write_bytes(b"half")
    assert run(stopped) == 2


def test_a_kill_between_sealing_and_renaming_keeps_the_older_checkpoint(stopped, run):
    older = (stopped / "scratch/last.ckpt").read_bytes()
    run(stopped)
    (stopped / "scratch/last.ckpt").write_bytes(older)
    assert run(stopped) == 2


def test_a_table_damaged_during_training_is_reported(tmp_path, run):
    with pytest.raises(UserError, match=r"seen-1\.parquet was damaged"):
        run(
            tmp_path,
            on_curves=lambda step, _: step == 2 and flip(tmp_path / "scratch/seen-1.parquet"),
        )
    assert run(tmp_path) == 0


@pytest.mark.parametrize("reached", [2, 4])  # a checkpoint is written next, or the adapter
def test_a_write_that_fails_is_reported_and_loses_no_checkpoint(stopped, run, reached):
    if reached == 4:
        run(stopped)
    with pytest.raises(OSError, match="File too large"), files_limited_to(10_000):
        run(stopped)
    assert run(stopped) == reached


def test_under_slurm_another_jobs_checkpoint_is_not_resumed(tmp_path, monkeypatch, run):
    monkeypatch.setenv("SLURM_NTASKS", "1")
    monkeypatch.chdir(tmp_path)
    torch.save({}, "hpc_ckpt_1.ckpt")
    assert run(tmp_path / "work") == 0
