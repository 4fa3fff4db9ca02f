"""The settings that tasks share. Nothing here loads torch or pandas."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any, ClassVar, Self
from urllib.parse import urlsplit

from pydantic import field_validator, model_validator

from moralflow.models.settings import ModelSettings
from moralflow.settings import Settings


class Tracking(Settings):
    """Where MLflow keeps its records: on a server, or else in `home`."""

    uri: str | None

    @model_validator(mode="after")
    def _is_server(self) -> Self:
        address = urlsplit(self.uri or "http://none")
        if address.scheme not in ("http", "https") or not address.hostname:
            raise ValueError("uri must be an MLflow server's address, such as http://host:5000")
        if "@" in address.netloc:  # it would be stored with every run
            raise ValueError(
                "uri must hold no password. Set MLFLOW_TRACKING_USERNAME and "
                "MLFLOW_TRACKING_PASSWORD"
            )
        return self


class Part(Settings):
    """Settings that are only some of a config's keys. The others are left out before any check."""

    @classmethod
    def picked(cls, config: Any) -> dict[str, Any]:
        """The keys of a config that it uses, in the config's order."""
        kinds = {key: cls.model_fields[key].annotation for key in config if key in cls.model_fields}
        return {
            key: kind.picked(config[key])
            if isinstance(kind, type) and issubclass(kind, Part)
            else config[key]
            for key, kind in kinds.items()
        }


class TaskConfig(Part):
    """What every task has. `moralflow.tasks.settings` has a subclass for each."""

    sweepable: ClassVar = False
    plannable: ClassVar = False  # it reads no stage's result itself, so a plan can walk through it

    task: str
    home: Path
    tracking: Tracking

    @field_validator("home", "data_dir", "out", check_fields=False)
    @classmethod
    def _is_folder(cls, path: Path | None) -> Path | None:
        for part in (path, *path.parents) if path else ():
            if part.is_file():
                raise ValueError(f"{part} is a file, not a folder")
        return path


class Config(TaskConfig):
    """What every task has that gives results."""

    sweepable: ClassVar = True

    experiment: str
    scale: str
    seed: int
    data_dir: Path | None
    out: Path | None

    @property
    def subject(self) -> ModelSettings:
        """The model that its results are about."""
        return ModelSettings(name="no model")

    @property
    def earlier_runs(self) -> Sequence[str]:
        """The ids or folders of the runs that it reads."""
        return ()

    @property
    def adapters(self) -> Sequence[Path | None]:
        """Those that it reads, which `task=clean` must therefore keep."""
        return (self.subject.adapter,)

    @property
    def betas(self) -> dict[str, float]:
        """For tables and figures: how far each dial of its reward is turned."""
        return {}

    @property
    def dose(self) -> float | None:
        """For tables and figures: the bias of its reward's labels, if it has any."""
        return None

    @property
    def reward_label(self) -> str:
        """For figures: what its reward is called."""
        return "no reward"
