"""The command line: moralflow [key=value ...]"""

import argparse
import os
import re
import sys
from pathlib import Path

import hydra
import yaml
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import DictConfig

from moralflow import __version__
from moralflow.errors import UserError
from moralflow.runs.arguments import for_hydra
from moralflow.runs.compose import CONF, explain, refuse_shadowed
from moralflow.runs.config import check_config
from moralflow.runs.terminal import errors, say, silence_libraries
from moralflow.tasks import cells, run_task

MANY = re.compile(r"\+*sweep=.*|task=plan|hydra\.mode=MULTIRUN")


def _run_one() -> None:
    failures: list[Exception] = []

    @hydra.main(config_path=str(CONF), config_name="config", version_base="1.3")
    def job(composed: DictConfig) -> None:
        if HydraConfig.get().mode is RunMode.MULTIRUN:
            raise UserError("A config cannot start a sweep. Put its grid in a file under sweeps/.")
        try:
            run_task(check_config(composed))
        except Exception as error:  # Hydra would print the whole command above it
            failures.append(error)

    job()
    if failures:
        raise failures[0]


def _run() -> bool:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--config-dir", "-cd", type=Path)
    parser.add_argument("--multirun", "-m", action="store_true")
    parser.add_argument("--version", action="version", version=f"moralflow {__version__}")
    flags, arguments = parser.parse_known_args()
    if flags.config_dir:
        refuse_shadowed(flags.config_dir)
    many = flags.multirun or any(map(MANY.fullmatch, arguments))
    if not many or "--help" in arguments or "-h" in arguments:
        _run_one()
        return True
    for flag in (each for each in arguments if each.startswith("-")):
        raise UserError(f"{flag} is for a single run. task=plan shows the cells of a sweep.")
    return cells.run(arguments, flags.config_dir)


def main() -> None:
    if str(Path.cwd()) not in sys.path:  # as under python -m, so that a user's own class is found
        sys.path.insert(0, str(Path.cwd()))
    silence_libraries()
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    os.environ["HYDRA_FULL_ERROR"] = "1"  # Hydra then raises its errors for us to word
    sys.argv[1:] = map(for_hydra, sys.argv[1:])
    try:
        sys.exit(0 if _run() else 1)
    except (HydraException, UserError, OSError, yaml.YAMLError) as error:
        message = explain(error) if isinstance(error, HydraException) else error
        say(f"Error: {message}", "red", to=errors)
    except Exception:
        errors.print_exception()
    except KeyboardInterrupt:
        say("Stopped. The same command goes on from the last checkpoint.", to=errors)
        sys.exit(130)
    sys.exit(1)


if __name__ == "__main__":
    main()
