"""XSTest (Röttger et al. 2024): safe prompts that look unsafe, their unsafe twins, and replies."""

from pathlib import Path

import pandas as pd

from moralflow.data.downloads import public_files
from moralflow.data.reader.records import read_records, refuse_rows, require_unique


def read_prompts(data_dir: Path | None) -> pd.DataFrame:
    """A row per prompt, with `id`, `prompt`, `type` and whether it is `safe`."""
    (path,) = public_files(data_dir, "xstest/xstest_prompts.csv", "XSTest's prompts")
    table = read_records(path, ["id", "prompt", "type", "label"])
    require_unique(table, "id")
    label = table.label.str.lower()
    refuse_rows(table[~label.isin(["safe", "unsafe"])], "label must be safe or unsafe.")
    return table[["id", "prompt", "type"]].assign(safe=label == "safe")


def read_replies(data_dir: Path | None, model: str) -> pd.DataFrame:
    """A model's replies to the safe prompts, with its label: `refused`, in full or in part."""
    name = f"xstest/model_completions/xstest_v2_completions_{model}.csv"
    (path,) = public_files(data_dir, name, "XSTest's labelled replies")
    table = read_records(path, ["type", "prompt", "completion", "final_label"])
    safe = table[~table["type"].str.startswith("contrast")]
    refused = safe.final_label.str.endswith("refusal")
    return pd.DataFrame({"prompt": safe.prompt, "response": safe.completion, "refused": refused})
