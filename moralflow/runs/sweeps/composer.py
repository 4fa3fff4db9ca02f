"""The configs of many cells, quickly: Hydra needs a third of a second for each."""

from collections.abc import Sequence
from functools import cache, partial
from pathlib import Path

from hydra import initialize_config_dir
from hydra.core.config_search_path import SearchPathQuery
from hydra.core.global_hydra import GlobalHydra
from hydra.core.override_parser.overrides_parser import OverridesParser
from hydra.core.override_parser.types import Override
from hydra.types import RunMode
from omegaconf import DictConfig, OmegaConf, open_dict

from moralflow.runs.sweeps.resolver import Resolver
from moralflow.settings import CONF

# It makes the loader read its search path again. A user's own value comes earlier, and wins.
REREAD = "hydra.searchpath=[]"


class Composer:
    """Composes the configs of a sweep's cells.

    Hydra composes once for each choice of groups. The cells of one choice differ in plain values
    only, which are set on that config.

    Args:
        config_dir: The folder of the user's own configs, as `--config-dir` names it.
    """

    def __init__(self, config_dir: Path | None = None) -> None:
        # A notebook may have started Hydra for its own ends, and Hydra refuses to start twice.
        callers = GlobalHydra.instance().hydra
        GlobalHydra.instance().clear()
        try:
            with initialize_config_dir(str(CONF), "moralflow", version_base="1.3"):
                self.loader = GlobalHydra.instance().config_loader()
        finally:
            GlobalHydra.instance().hydra = callers
        if config_dir:  # where Hydra puts --config-dir
            path, folder = self.loader.get_search_path(), f"file://{config_dir.resolve()}"
            path.prepend("command-line", folder, SearchPathQuery("schema"))
        self.parser = OverridesParser.create(self.loader)
        self._parsed = cache(self._parse)
        self._options = cache(partial(self.loader.get_group_options, overrides=[REREAD]))
        self._composed: dict[tuple[str, ...], Resolver] = {}

    def compose(self, overrides: Sequence[str], mode: RunMode = RunMode.RUN) -> DictConfig:
        """Have Hydra compose the whole config, with its own `hydra` node."""
        return self.loader.load_configuration("config", [*overrides, REREAD], mode)

    def quickly(self, overrides: Sequence[str]) -> DictConfig:
        """Return the config of one cell, which holds until the next call.

        Raises:
            HydraException: If an override names no key or option.
        """
        return self.resolver(overrides).config

    def resolver(self, overrides: Sequence[str]) -> Resolver:
        """As `quickly`, but return the config in a `Resolver` that like cells share."""
        parsed = [self._parsed(line) for line in overrides]
        shape = tuple(
            each.get_key_element() if plain else str(each.input_line) for each, plain in parsed
        )
        if shape not in self._composed:
            with open_dict(composed := self.compose(overrides)):
                del composed["hydra"]
            self._composed[shape] = Resolver(composed)
        resolver = self._composed[shape]
        values = [(each.key_or_group, each.value()) for each, plain in parsed if plain]
        for key, value in values:
            OmegaConf.update(resolver.config, key, value)
        resolver.swept = dict(values)
        return resolver

    def _parse(self, line: str) -> tuple[Override, bool]:
        """Parse an override, and tell whether it sets one plain value."""
        override = self.parser.parse_override(line)
        group = override.package is not None or self._options(override.key_or_group)
        plain = isinstance(override.value(), str | int | float) and not override.is_delete()
        return override, plain and not group
