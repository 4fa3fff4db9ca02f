"""The values of many cells' configs, quickly: what no swept key reaches is resolved only once."""

import pickle
import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from omegaconf import DictConfig, ListConfig, OmegaConf
from omegaconf.errors import OmegaConfBaseException

from moralflow.runs.compose import PURE_RESOLVERS, resolved
from moralflow.settings import PLAIN

Section = DictConfig | ListConfig
Place = tuple[Any, ...]  # the keys that lead from a section to a value
WATCHED = "moralflow_swept"  # a resolver, for as long as a section is being tried
CALLED = re.compile(r"\$\{([^:{}]*):")
COMPUTED_NAME = re.compile(r"\}[\w.\s-]*:")  # as in ${${which}:argument}


class Resolver:
    """Gives what `resolved` gives, for parts of a config in which only some values ever change.

    It resolves each section once with a watch on those values, and notes the places that read
    one, by whatever chain of interpolations. Only these places are resolved for each cell.

    Attributes:
        swept: The values that change, by key, as they are set in the config now.
    """

    def __init__(self, config: DictConfig) -> None:
        self.config = config
        self.swept: Mapping[str, Any] = {}
        self._pure = _is_pure(OmegaConf.to_container(config))
        # By id. Each holds on to its section, so that no other gets that id.
        self._sections: dict[int, tuple[Section, bytes, list[Place]]] = {}

    def __call__(self, node: Any) -> Any:
        if isinstance(node, dict):
            return {key: self(inner) for key, inner in node.items()}
        literal = not any("${" in str(value) for value in self.swept.values())
        if not (self._pure and literal and isinstance(node, Section)):
            return resolved(node)
        try:
            return self._filled(node)
        except OmegaConfBaseException:
            return resolved(node)  # it names the first fault, in its own words

    def _filled(self, section: Section) -> Any:
        if id(section) not in self._sections:
            with self._watching() as reads:
                self._split(section, reads)
        values, places = self._fixed(section)
        for *above, last in places:
            source: Any = section
            target = values
            for key in above:
                source, target = source[key], target[key]
            value = source[last]
            target[last] = resolved(value) if isinstance(value, Section) else value
        return values

    def _fixed(self, section: Section) -> tuple[Any, list[Place]]:
        """A copy of the section's fixed values, and the places of the others, which hold None."""
        _, values, places = self._sections[id(section)]
        return pickle.loads(values), places  # several times as fast as `deepcopy`

    @contextmanager
    def _watching(self) -> Iterator[list[int]]:
        """Within the block, each read of a swept value adds to the list."""
        values, reads = [*self.swept.values()], list[int]()

        def read(number: int) -> Any:
            reads.append(number)
            return values[number]

        OmegaConf.register_new_resolver(WATCHED, read, replace=True)
        try:
            for number, key in enumerate(self.swept):
                OmegaConf.update(self.config, key, f"${{{WATCHED}:{number}}}")
            yield reads
        finally:
            for key, value in self.swept.items():
                OmegaConf.update(self.config, key, value)
            OmegaConf.clear_resolver(WATCHED)

    def _split(self, section: Any, reads: list[int]) -> None:
        named = isinstance(section, DictConfig)
        keys = [*section] if named else range(len(section))
        values: Any = dict.fromkeys(keys) if named else [None] * len(keys)
        places: list[Place] = []
        for key in keys:
            reads.clear()
            value = section[key]
            if not reads and isinstance(value, Section):
                if id(value) not in self._sections:  # many keys lead to the grader, for one
                    self._split(value, reads)
                values[key], below = self._fixed(value)
                places += [(key, *each) for each in below]
            # A section inside a text is written unresolved, and so shows the watch without a read.
            elif not reads and isinstance(value, PLAIN) and WATCHED not in str(value):
                values[key] = value
            else:
                places.append((key,))
        self._sections[id(section)] = section, pickle.dumps(values), places


def _is_pure(written: Any) -> bool:
    """Whether an unresolved config calls only resolvers that depend on nothing else."""
    if isinstance(written, dict | list):
        return all(map(_is_pure, written.values() if isinstance(written, dict) else written))
    if not (isinstance(written, str) and "${" in written):
        return True
    return {*CALLED.findall(written)} <= PURE_RESOLVERS and not COMPUTED_NAME.search(written)
