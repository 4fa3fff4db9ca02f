"""Hands cells to one of Hydra's launchers, and carries on when a worker dies.

Launchers, with their options under `hydra.launcher`:
    basic: The default runs one cell after another, in one process.
    joblib: It starts a worker for each GPU, or for each `trainer.devices` of them as the first cell
        has it, or as many as the cores and memory allow. `n_jobs` overrules that. If a worker dies,
        the cells that were running are tried one at a time.
    submitit_slurm: It submits a job for each cell. The first cells to need shared pools or grades
        go ahead, so that the others do not hold GPUs while they wait.

A command waits for its Slurm jobs. It learns of a lost node from `sacct`, so without accounting it
would wait for ever: stop it and type it again. Jobs that outlive a command go on, and the next one
waits for them. A waiting job's config, with any secret that you typed, is in a folder that only you
can read until the job ends. A job on another machine refuses to write to SQLite.
"""

import os
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cache, partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout
from hydra._internal.callbacks import Callbacks
from hydra.core.hydra_config import HydraConfig
from hydra.core.plugins import Plugins
from hydra.types import HydraContext, RunMode
from omegaconf import DictConfig

from moralflow.plugins.modules import safe_workers, worker_started
from moralflow.runs.sweeps.composer import Composer
from moralflow.runs.sweeps.grid import Cell, Grid
from moralflow.runs.sweeps.outcomes import Outcome, SweepFolder

Job = Callable[[Cell, DictConfig], Outcome]
WORKER_BYTES = 1_000_000_000  # of the libraries alone
# Hydra keeps each job's config until its batch ends, some megabytes a cell.
CELLS_PER_WORKER = 25
SLURM_ARRAY = 1000  # Slurm's default limit is 1001
SUBMITTED = "*/*_submitted.pkl"
DIED = "Its process died. It may have run out of memory."


@dataclass
class Launch:
    """Runs a grid's cells with the launcher that the grid names.

    Attributes:
        outcomes: How each cell ended, by its id. A cell that is in here is not run.
        kind: The name of the launcher's class, such as `JoblibLauncher`.
        elsewhere: Whether the cells run on other machines.
    """

    composer: Composer
    grid: Grid
    outcomes: dict[str, Outcome] = field(default_factory=dict)  # by cell id

    def __post_init__(self) -> None:
        overrides = *self.grid.cells[0].overrides, *self.grid.launcher
        self.master = self.composer.compose(overrides, RunMode.MULTIRUN)
        self.kind = self.master.hydra.launcher["_target_"].rpartition(".")[2]
        self.elsewhere = self.kind == "SlurmLauncher"

    def run(self, cells: Sequence[Cell], job: Job, folder: SweepFolder, peak_bytes: int) -> None:
        """Give an outcome to each of the cells that has none.

        Args:
            cells: The cells, in the order in which they should start.
            job: What runs a cell, in a worker. It must be picklable.
            folder: Where the workers report.
            peak_bytes: The memory that one cell may take, which limits the number of workers.

        Raises:
            ChildProcessError: If the launcher could start no cell.
        """
        launcher, size, gpus = self.master.hydra.launcher, SLURM_ARRAY, []
        self.master.hydra.sweep.dir = str(folder.path)
        if self.kind == "BasicLauncher":
            size = 1
        elif self.kind == "JoblibLauncher":
            gpus = _gpus(each=self.master.trainer.devices)
            if launcher.n_jobs == -1:
                launcher.n_jobs = len(gpus) or _workers_that_fit(peak_bytes)
            launcher.batch_size = "1"  # or one worker could be left with several slow cells
            size = CELLS_PER_WORKER * abs(launcher.n_jobs)

        with TemporaryDirectory() as seats, safe_workers():
            while left := [cell for cell in cells if cell.id not in self.outcomes]:
                # A dead worker takes the others with it, so each of their cells is tried alone.
                batch = [cell for cell in left if folder.has_started(cell)][:1] or left[:size]
                self._launch(batch, partial(_task, job, batch, tuple(gpus), Path(seats)), folder)

    def _launch(self, batch: Sequence[Cell], task: Callable, folder: SweepFolder) -> None:
        context = HydraContext(self.composer.loader, Callbacks(self.master))
        launcher = Plugins.instance().instantiate_launcher(context, task, self.master)
        jobs = Path(self.master.hydra.launcher.get("submitit_folder", folder.path / "%j")).parent
        jobs.mkdir(0o700, parents=True, exist_ok=True)  # a job's pickle holds its secrets
        others = set() if jobs.is_relative_to(folder.path) else {*jobs.glob(SUBMITTED)}
        crash = None
        try:
            results = launcher.launch([cell.overrides for cell in batch], initial_job_idx=0)
            for cell, result in zip(batch, results, strict=True):
                self.outcomes[cell.id] = result.return_value
        except Exception as error:
            crash = error
        pickles = {*jobs.glob(SUBMITTED)} - others
        submitted = self.elsewhere and bool(pickles)
        for job in (path.parent for path in pickles):
            if self.elsewhere:
                _wait_for_slurm(job)
            for file in job.glob(f"{job.name}_*.pkl"):
                file.unlink()
        if crash is None:
            return

        self.outcomes |= {cell.id: found for cell in batch if (found := folder.outcome(cell))}
        left = [cell for cell in batch if cell.id not in self.outcomes]
        if submitted:
            lost = f"Its Slurm job ended without a result. Slurm's logs are in {jobs}."
            self.outcomes |= {cell.id: Outcome(error=lost) for cell in left}
        elif len(left) == len(batch) and not any(map(folder.has_started, batch)):
            raise ChildProcessError(f"The launcher could start no cell: {crash}") from crash
        elif len(batch) == 1 and left:
            self.outcomes[left[0].id] = Outcome(error=DIED)


def _task(
    job: Job, cells: Sequence[Cell], gpus: tuple[str, ...], seats: Path, composed: DictConfig
) -> Outcome:
    """What Hydra calls, in whichever process, with a cell's config."""
    worker_started()
    try:
        if len(gpus) > 1:
            _take_a_gpu(gpus, seats)
        return job(cells[HydraConfig.get().job.num], composed)
    except Exception as error:  # Hydra would print the cell's overrides, secrets and all
        return Outcome(error=str(error))


@cache  # it holds the lock for as long as the worker lives
def _take_a_gpu(gpus: tuple[str, ...], seats: Path) -> FileLock:
    for seat in count():
        with suppress(Timeout):
            lock = FileLock(seats / str(seat))
            lock.acquire(blocking=False)
            os.environ["CUDA_VISIBLE_DEVICES"] = gpus[seat % len(gpus)]
            break
    return lock


def _gpus(each: int) -> list[str]:
    """List the values of CUDA_VISIBLE_DEVICES that give a worker `each` GPUs of its own."""
    import torch

    numbers = [*map(str, range(torch.cuda.device_count()))]
    named = os.environ.get("CUDA_VISIBLE_DEVICES", "")
    gpus = named.split(",")[: len(numbers)] if named else numbers
    return [",".join(gpus[at : at + each]) for at in range(0, len(gpus) - each + 1, each)]


def _workers_that_fit(peak_bytes: int) -> int:
    from joblib import cpu_count

    from moralflow.models.local.memory import machine_bytes

    return max(1, min(cpu_count(), machine_bytes() // (peak_bytes + WORKER_BYTES)))


def _wait_for_slurm(job: Path) -> None:
    """The launcher gives up at the first job that fails, while the others still run."""
    from submitit import SlurmJob

    SlurmJob(job.parent / "%j", job.name).wait()
