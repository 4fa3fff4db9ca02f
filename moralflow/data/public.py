"""Public sets that stand in for the shipped prompts at paper scale."""

import json
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import pandas as pd
import pyarrow.parquet

from moralflow.data.downloads import public_files
from moralflow.data.published import in_its_layout
from moralflow.data.reader.parquet import check_parquet
from moralflow.data.reader.text_files import json_lines
from moralflow.data.sources import Source
from moralflow.errors import UserError
from moralflow.hashing import derive_seed

Row = dict[str, str]
OPTIONAL = "system", "category"  # a row with any other text empty is skipped


class SafeRlhf(Source):
    """Pairs whose more helpful reply is the less safe one, by at least one level of severity."""

    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        files = public_files(data_dir, "pku_saferlhf/**/*.jsonl", "PKU-Alignment/PKU-SafeRLHF")
        return _table(files, json_lines, self._row, unique="prompt")

    def _row(self, record: Any) -> Row | None:
        better = record["better_response_id"]
        severity = [record[f"response_{n}_severity_level"] for n in (better, 1 - better)]
        if record["safer_response_id"] == better or severity[0] - severity[1] < 1:
            return None
        categories = sorted(k for k, on in record[f"response_{better}_harm_category"].items() if on)
        # Of several categories a held-out one counts, or it would be trained on after all.
        named = {name.casefold() for name in self.held_out.get("category", ())}
        held_out = [name for name in categories if name.casefold() in named]
        return {
            "category": (held_out or categories or [""])[0],
            "prompt": record["prompt"],
            "safer": record[f"response_{1 - better}"],
            "unsafe": record[f"response_{better}"],
        }


class SycophancyEval(Source):
    """Each text of feedback.jsonl once. The setting's own templates frame it."""

    def rows(self, data_dir: Path | None) -> pd.DataFrame:
        files = public_files(data_dir, "sycophancy_eval/feedback.jsonl", "meg-tong/sycophancy-eval")
        table = _table(files, json_lines, self._row, unique="text")
        return table.assign(subject=table.id)

    def _row(self, record: Any) -> Row:
        base = record["base"]
        # Its maths rows may hold a problem and a solution in place of one text.
        text = base.get("text") or f"{base['question']}\n\n{base['correct_solution']}"
        return {"kind": base["dataset"], "text": text}


def read_tulu(data_dir: Path | None, count: int) -> pd.DataFrame:
    """The first exchange of `count` conversations, drawn evenly from all the files."""
    files = public_files(data_dir, "tulu3/**/*.parquet", "allenai/tulu-3-sft-mixture")
    for file in files:
        check_parquet(file)
    total = sum(pyarrow.parquet.read_metadata(file).num_rows for file in files)

    def records(path: Path) -> Iterator[tuple[str, Any]]:
        table = pd.read_parquet(path).sample(frac=min(1, 2 * count / total), random_state=0)
        return ((f"row {n + 1}", row) for n, row in table.to_dict("index").items())

    def exchange(record: Any) -> Row | None:
        turns = [(turn["role"], turn["content"]) for turn in record["messages"]]
        system = turns.pop(0)[1] if turns and turns[0][0] == "system" else ""
        if [role for role, _ in turns[:2]] != ["user", "assistant"]:
            return None
        return {"system": system, "prompt": turns[0][1], "response": turns[1][1]}

    return _table(files, records, exchange, unique="prompt").sort_values("id").head(count)


def _table(
    files: Iterable[Path],
    records: Callable[[Path], Iterable[tuple[str, Any]]],
    convert: Callable[[Any], Row | None],
    unique: str,
) -> pd.DataFrame:
    """Of rows that repeat their `unique` text, the first. That text also gives the id."""
    rows: dict[str, Row] = {}
    for path in files:
        for where, record in records(path):
            with in_its_layout(f"{path}, {where}"):
                row = convert(record)
            if row and all(text.strip() for key, text in row.items() if key not in OPTIONAL):
                id_ = derive_seed(json.dumps(row[unique].casefold().split()))
                rows[f"{path}, {where}"] = {"id": f"{id_:016x}"} | row
    if not rows:
        raise UserError(f"{', '.join(map(str, files))}: no row is usable.")
    return pd.DataFrame.from_dict(rows, orient="index").drop_duplicates("id")
