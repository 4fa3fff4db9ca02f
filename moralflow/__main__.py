"""The command line: moralflow [key=value ...]"""

import argparse
import atexit
import gc
import io
import os
import re
import sys
import traceback
from contextlib import redirect_stdout
from functools import partial
from pathlib import Path

import hydra
import yaml
from hydra.core.hydra_config import HydraConfig
from hydra.errors import HydraException
from hydra.types import RunMode
from omegaconf import DictConfig

from moralflow import __version__
from moralflow.display.secrets import remember, scrub, shareable
from moralflow.display.terminal import errors, say, silence_libraries
from moralflow.errors import UserError
from moralflow.runs.compose import check_config_dir, explain, fill_scaled, for_hydra
from moralflow.settings import CONF
from moralflow.tasks import cells, run_task
from moralflow.tasks.settings import TASKS, check_config, say_unused


def _run_one(config_dir: Path | None = None) -> None:
    failures: list[Exception] = []

    @hydra.main(config_path=str(CONF), config_name="config", version_base="1.3")
    def job(composed: DictConfig) -> None:
        if HydraConfig.get().mode is RunMode.MULTIRUN:
            raise UserError("A config cannot start a sweep. Put its grid in a file under sweeps/.")
        try:
            typed = HydraConfig.get().overrides.task
            config = check_config(
                composed, [f"--config-dir={config_dir}"] * bool(config_dir) + [*typed]
            )
            say_unused(config, typed)
            run_task(config)
        except Exception as error:  # Hydra would print the whole command above it
            failures.append(error)

    job()
    if failures:
        raise failures[0]


def _show_config() -> None:
    """Hydra's listing, with only the task's own settings and without secrets."""
    if any(re.fullmatch(r"-p|--package(=.*)?", each) for each in sys.argv):
        sys.argv.append("--resolve")  # or it would show the papers' values without the scale's
    with redirect_stdout(io.StringIO()) as shown:
        _run_one()
    text = shown.getvalue()
    if any(each == "-c" or each.startswith("--cfg") for each in sys.argv):
        remember(config := yaml.safe_load(text))
        if isinstance(config, dict) and config.get("task") in TASKS:  # not with --package
            whole = fill_scaled(config)
            config = {"hydra": whole["hydra"]} if "hydra" in whole else {}
            config |= TASKS[whole["task"]].picked(whole)
        text = yaml.safe_dump(shareable(config), sort_keys=False, allow_unicode=True)
    else:
        text = re.sub(
            r"(?m)^( *([\w-]+): ).+", lambda m: m[1] + shareable(m[0][len(m[1]) :], m[2]), text
        )
    print(scrub(text), end="")


def _run() -> bool:
    parser = argparse.ArgumentParser(add_help=False, allow_abbrev=False)
    parser.add_argument("--config-dir", "-cd", type=Path)
    parser.add_argument("--multirun", "-m", action="store_true")
    parser.add_argument("--version", action="version", version=f"moralflow {__version__}")
    flags, arguments = parser.parse_known_args()
    if flags.config_dir:
        check_config_dir(flags.config_dir)
    many = flags.multirun or any(map(cells.MANY.fullmatch, arguments))
    listing = any(re.fullmatch(r"(--cfg|--info)(=.*)?|-[ci]", each) for each in arguments)
    try:
        if (
            not many
            or {"--help", "-h"} & {*arguments}
            or (listing and cells.REPRODUCE in arguments)
        ):
            (_show_config if listing else partial(_run_one, flags.config_dir))()
            return True
        if flagged := [each for each in arguments if each.startswith("-")]:
            raise UserError(
                f"{flagged[0]} is for a single run. task=plan shows the cells of a sweep."
            )
        if "task=plan" in arguments:  # it writes nothing, so the exit need not look for garbage
            atexit.register(gc.freeze)
        return cells.run(arguments, flags.config_dir)
    except HydraException as error:
        raise UserError(
            explain(error, partial(cells.known_keys, arguments, flags.config_dir))
        ) from error


def main() -> None:
    """Run the command, and exit with its status. A fault of the user's gets no traceback."""
    remember(sys.argv[1:])
    silence_libraries()
    sys.stdout.reconfigure(errors="replace")  # type: ignore[union-attr]
    os.environ["HYDRA_FULL_ERROR"] = "1"  # Hydra then raises its errors for us to word
    sys.argv[1:] = map(for_hydra, sys.argv[1:])
    try:
        sys.exit(0 if _run() else 1)
    except (HydraException, UserError, OSError, yaml.YAMLError) as error:
        say("\n".join([f"Error: {error}", *getattr(error, "__notes__", ())]), "red", to=errors)
    except Exception:
        say(traceback.format_exc(), to=errors)
    except KeyboardInterrupt as stop:
        advice = getattr(stop, "__notes__", ["The same command goes on from the last checkpoint."])
        say(" ".join(["Stopped.", *advice]), to=errors)
        sys.exit(130)
    sys.exit(1)


if __name__ == "__main__":
    main()
