"""Run a training stage in one process for each device, while the parent holds the stage's lock.

Lightning's own launcher would start the whole command again, and with it a whole sweep.
"""

import logging
import os
import subprocess
import sys
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from datetime import timedelta
from functools import partial
from multiprocessing import Pipe
from multiprocessing.connection import Connection, wait
from pathlib import Path
from pkgutil import resolve_name
from tempfile import TemporaryDirectory
from threading import Lock, Thread
from typing import Any

import torch
import torch.distributed as dist

from moralflow.errors import Caveat, UserError, warn
from moralflow.models.local.cache import clear_cache
from moralflow.models.settings import device
from moralflow.stage import Stage, Tables, Work

# One rank may sample for far longer than another. If one dies, the parent ends the rest.
PATIENCE = timedelta(hours=24)

_sending = Lock()


def on_devices(devices: int, stage: Stage, inputs: Sequence[object], work: Work) -> Tables:
    """Call a stage's function on every rank, and return the first rank's tables.

    Args:
        devices: The number of ranks.
        stage: The ranks import it by its name.
        inputs: Its arguments before `work`, which are pickled.
        work: The running stage, to which the first rank reports.

    Raises:
        UserError: A rank raised it, or died.
    """
    clear_cache()  # earlier stages' models would take up the first rank's device
    torch.cuda.empty_cache()
    with TemporaryDirectory() as meeting, ExitStack() as stack:
        pipes = [stack.enter_context(_rank(n, devices)) for n in range(devices)]
        for pipe in pipes:
            pipe.send((meeting, f"{stage.function.__module__}:{stage.name}", inputs, work.folder))
        results: dict[Any, Tables] = {}
        while len(results) < devices:
            for ready in wait([pipe for pipe in pipes if pipe not in results]):
                match _receive(ready):
                    case "done", tables:
                        results[ready] = tables
                    case "failed", error:
                        raise error
                    case "warned", text:
                        warn(text)
                    case report, *values:
                        getattr(work, report)(*values)
        return results[pipes[0]]


def _receive(pipe: Any) -> tuple[Any, ...]:
    try:
        return pipe.recv()
    except (EOFError, ConnectionError):
        raise UserError("A training process died. It may have run out of memory.") from None


@contextmanager
def _rank(number: int, devices: int) -> Iterator[Connection]:
    ours, theirs = Pipe()
    environment = {"GLOO_SOCKET_IFNAME": "lo0" if sys.platform == "darwin" else "lo"} | os.environ
    environment |= {
        "LOCAL_RANK": str(number),  # which also tells Lightning to start no process itself
        "WORLD_SIZE": str(devices),
        "PYTHONPATH": os.pathsep.join(sys.path),
        "OMP_NUM_THREADS": str(max(1, torch.get_num_threads() // devices)),
    }
    command = [sys.executable, "-m", __name__, str(theirs.fileno())]
    # In a session of its own, so that Ctrl-C reaches only the parent.
    process = subprocess.Popen(
        command, env=environment, pass_fds=[theirs.fileno()], start_new_session=True
    )
    theirs.close()
    with ours, process:
        try:
            yield ours
        finally:
            process.kill()


def _end_with_parent(pipe: Connection) -> None:
    """An orphan would go on writing into a stage whose lock another run may hold."""
    with suppress(EOFError, OSError):
        pipe.recv()
    os._exit(1)


def _send(pipe: Connection, *message: object) -> None:
    with _sending:  # the threads that call a server may warn
        pipe.send(message)


def _serve(pipe: Connection) -> Tables:
    meeting, stage, inputs, folder = pipe.recv()
    Thread(target=_end_with_parent, args=(pipe,), daemon=True).start()
    number, devices = int(os.environ["LOCAL_RANK"]), int(os.environ["WORLD_SIZE"])
    if device() == "cuda":
        torch.cuda.set_device(number)
    dist.init_process_group(
        "nccl" if device() == "cuda" else "gloo",
        Path(meeting, "ranks").as_uri(),
        PATIENCE,
        world_size=devices,
        rank=number,
    )
    reports = () if number else (partial(_send, pipe, n) for n in ("on_progress", "on_curves"))
    return resolve_name(stage).function(*inputs, Work(folder, *reports))


def _main(pipe: Connection) -> None:
    logging.disable(logging.WARNING)
    warnings.simplefilter("ignore")
    warnings.simplefilter("always", Caveat)
    warnings.showwarning = lambda message, *_, **__: _send(pipe, "warned", str(message))
    from transformers.utils.logging import disable_progress_bar

    disable_progress_bar()
    try:
        _send(pipe, "done", _serve(pipe))
    except (UserError, OSError) as error:
        _send(pipe, "failed", error)
    except Exception:
        _send(pipe, "failed", RuntimeError(traceback.format_exc()))
    _end_with_parent(pipe)  # to leave now would fail the other ranks, and hide the cause


if __name__ == "__main__":
    _main(Connection(int(sys.argv[1])))
