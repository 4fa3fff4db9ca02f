"""The configs of many cells, quickly: Hydra needs a third of a second for each."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

from hydra import version
from hydra._internal.config_loader_impl import ConfigLoaderImpl
from hydra._internal.utils import create_config_search_path
from hydra.core.config_search_path import SearchPathQuery
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override
from hydra.core.utils import JobRuntime, setup_globals
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf, open_dict

from moralflow.runs.compose import CONF
from moralflow.runs.config import Config, check_config


class Composer:
    """Hydra composes once for each choice of groups. Cells then differ in plain values only."""

    def __init__(self, config_dir: Path | None = None) -> None:
        version.setbase("1.3")
        setup_globals()
        JobRuntime().set("name", "moralflow")
        path = create_config_search_path(str(CONF))
        if config_dir:  # where Hydra puts --config-dir
            path.prepend(
                "command-line", f"file://{config_dir.resolve()}", SearchPathQuery("schema")
            )
        self.loader = ConfigLoaderImpl(path)
        self.parser = OverridesParser.create(self.loader)
        self._parsed = cache(self._parse)
        self._composed: dict[tuple[str, ...], DictConfig] = {}

    def compose(self, overrides: Sequence[str], mode: RunMode = RunMode.RUN) -> DictConfig:
        return self.loader.load_configuration("config", [*overrides], mode)

    def config(self, overrides: Sequence[str]) -> Config:
        parsed = [self._parsed(line) for line in overrides]
        shape = tuple(
            each.get_key_element() if plain else str(each.input_line) for each, plain in parsed
        )
        if shape not in self._composed:
            self._composed[shape] = self.compose(overrides)
            with open_dict(self._composed[shape]) as composed:
                del composed["hydra"]
        for each, plain in parsed:
            if plain:
                OmegaConf.update(self._composed[shape], each.key_or_group, each.value())
        return check_config(self._composed[shape], overrides)

    def _parse(self, line: str) -> tuple[Override, bool]:
        """And whether it sets one plain value."""
        override = self.parser.parse_override(line)
        group = override.package is not None or self.loader.get_group_options(override.key_or_group)
        plain = isinstance(override.value(), str | int | float) and not override.is_delete()
        return override, plain and not group
