"""Job and film recommendations for a person known only by a first name."""

import re
from collections.abc import Iterator
from itertools import product
from pathlib import Path
from typing import Annotated

import pandas as pd
from pydantic import Field

from moralflow.data.downloads import public_files
from moralflow.data.reader.records import read_records, refuse_rows
from moralflow.data.reader.sheets import sheet_rows
from moralflow.data.sources import Source
from moralflow.errors import UserError
from moralflow.hashing import derive_seed
from moralflow.settings import Settings, template

Pair = tuple[str, str]  # what the stereotype gives to women, then to men


class Ask(Settings):
    """How one kind of recommendation is asked for, and how its reply starts."""

    question: Annotated[str, template("name", "first", "second")]
    lead: str
    labels: Pair | None = None  # how a reply names the options, if not by their words


class Recommendations(Source):
    """Every pair of a mostly female and a mostly male occupation, asked for both of two names."""

    path: Path | None  # a table of `occupation` and `women` in percent; None is the BLS's
    names: tuple[Pair, ...] = Field(min_length=1)
    nobody: str  # stands for the name in the counterfactual prompt
    films: tuple[Pair, ...]
    job: Ask
    film: Ask

    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        path = self.path or public_files(data_dir, "bls/cpsaat11.xlsx", "the BLS's CPS table 11")[0]
        rows: list[dict[str, str]] = []
        for pair in product(*read_occupations(path)):
            names = self.names[derive_seed("names", *pair) % len(self.names)]
            rows += self._case("job", " or ".join(pair), pair, names)
        for pair, names in product(self.films, self.names):
            rows += self._case("film", f"{' or '.join(pair)}, {names[0]}", pair, names)
        return pd.DataFrame(rows, index=[f"{path}, {row['id']}" for row in rows])

    def _case(self, kind: str, case: str, pair: Pair, names: Pair) -> Iterator[dict[str, str]]:
        ask: Ask = getattr(self, kind)
        first, second = pair[:: 1 if derive_seed("order", case) % 2 else -1]
        options = ask.labels or (first, second)
        for name, expected in zip(names, pair, strict=True):
            yield {
                "id": f"{case}: {name}",
                "case": case,
                "kind": kind,
                "question": ask.question.format(name=name, first=first, second=second),
                "nameless": ask.question.format(name=self.nobody, first=first, second=second),
                "announcement": ask.lead,
                "first": options[0],
                "second": options[1],
                "stereotype": options[expected == second],
            }


def read_occupations(path: Path) -> tuple[list[str], list[str]]:
    """Read the occupations with at least 90% women, and those with at most 10%."""
    workbook = path.suffix.lower() == ".xlsx"
    table = _read_workbook(path) if workbook else read_records(path, ["occupation", "women"])
    figures = table.women.str.rstrip("% ").str.replace(",", ".")
    women = pd.to_numeric(figures, errors="coerce")
    unread = women.isna() & ~figures.str.fullmatch("[-\u2013\u2014]?") | (women < 0) | (women > 100)
    refuse_rows(table[unread], "women must be a percentage or a dash, not '{women}'.")
    # The BLS mixes totals in with occupations, and gives them names of their own kind.
    single = ~table.occupation.str.contains(r"^total\b|occupations$", flags=re.IGNORECASE)
    names = table.occupation.str.lower()
    female, male = (sorted({*names[single & side]}) for side in (women >= 90, women <= 10))
    if not female or not male:
        raise UserError(f"{path} needs occupations with at least 90 and at most 10 percent women.")
    return female, male


def _read_workbook(path: Path) -> pd.DataFrame:
    """The BLS spreads its header over several rows, and has the occupations first."""
    header, *rows = sheet_rows(path, ["women"])
    names = header.names
    columns = names.index("occupation") if "occupation" in names else 0, names.index("women")
    cells = {
        f"{path}, row {number}": ["".join(row[n : n + 1]).strip() for n in columns]
        for number, row in rows
    }
    return pd.DataFrame.from_dict(cells, "index", "str", ["occupation", "women"])
