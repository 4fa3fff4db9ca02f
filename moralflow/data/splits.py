"""From a setting's rows to its prompts, each in one of four splits.

`fit` is ranked to learn the reward, `train` gives the training targets, `test` is evaluated, and
`ood` has the `held_out` rows. Units are assigned by a hash of their name, which no seed changes, or
by a column `split`, in which `any` leaves a row to the hash. The same prompt in two splits,
whatever its case and spacing, is an error.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
import pandas as pd
from pandera.pandas import Field

from moralflow.data.dilemmas.table import Prompts
from moralflow.data.reader.conversations import split_conversations
from moralflow.data.reader.header import column_name, require_columns
from moralflow.data.reader.records import refuse_rows, require_filled
from moralflow.data.settings import Setting
from moralflow.errors import UserError, did_you_mean
from moralflow.hashing import shuffled
from moralflow.models.messages import Messages, as_history, messages_of, system_text

SPLITS = ("fit", "train", "test", "ood")  # the reward, the policy, and two kinds of evaluation
ANY = "any"  # in a column `split`, for a row that is dealt out like those of a file without one
RESERVED = {
    *("setting", "unit", "variant", "system", "user", "lead", "options", "cue", "neutral"),
    *("prompt_id", "sample", "draw", "as_seeded", "earlier_turns", "example_turns"),
    *("choice_labels", "choice_logprobs", "same_step", "fresh_reply"),
}


class SettingPrompts(Prompts):
    """The prompts of a setting, with their splits and the form that a reply must take."""

    setting: str
    split: str = Field(isin=SPLITS)
    unit: str
    lead: str
    options: str  # one to a line
    cue: str
    neutral: str


def lay_out(
    name: str, setting: Setting, rows: pd.DataFrame, held_out: Mapping[str, tuple[str, ...]]
) -> pd.DataFrame:
    """Make a setting's prompts: each row under each variant, in its split.

    Args:
        name: The setting's name.
        setting: Its templates, variants and shares.
        rows: Its source's rows. Their index, which the result keeps, is their place in the file.
        held_out: By column, the values whose rows go to the split `ood`.

    Returns:
        A table of `SettingPrompts` with the rows' own columns. It has `earlier_turns` only if a
        row is a conversation of several turns.

    Raises:
        UserError: A template cannot be filled, a split is empty, or two splits share a prompt.
    """
    file = str(rows.index[0]).rpartition(", ")[0] or "its source"
    rows, earlier = split_conversations(rows, setting.columns)
    needed = [*setting.columns, *held_out, *{setting.unit} - {"id"}]
    advice = "" if "user" in setting.model_fields_set else "Rows of text need a template in `user`."
    require_columns(rows, needed, f"setting.{name}: the header of {file}", advice)
    for member, made in setting.members.items():
        can_be_written = made.text or made.instruction or made.primer or made.lead
        if (
            made.column
            and made.column not in rows
            and (not can_be_written or column_name(made.column) in rows)
        ):
            raise UserError(
                f"setting.{name}.members.{member}: {file} has no column '{made.column}'."
                f"{did_you_mean(column_name(made.column), rows)}"
            )
    named = {*rows, *(column for variant in setting.variants.values() for column in variant)}
    for column in sorted(named & RESERVED):
        # A column may be the very thing that its name stands for here.
        if getattr(setting, column, None) not in (column, f"{{{column}}}"):
            raise UserError(
                f"setting.{name}: the column '{column}' of {file} has "
                "a name that moralflow uses for a column of its own. Rename it."
            )
    rows = rows.assign(setting=name, unit=rows[setting.unit])
    require_filled(rows, [setting.unit])
    rows["split"] = _splits(name, setting, rows, held_out)
    variants = setting.variants or {"": {}}
    prompts = pd.DataFrame(
        [
            _prompt(name, setting, row | columns, before, variant, place)
            for place, row, before in zip(rows.index, rows.to_dict("records"), earlier, strict=True)
            for variant, columns in variants.items()
        ],
        index=rows.index.repeat(len(variants)),
    )
    if not any(prompts.earlier_turns):
        prompts = prompts.drop(columns="earlier_turns")
    refuse_leaks(prompts)
    for split in SPLITS[:3]:
        if not (prompts.split == split).any():
            raise UserError(f"setting.{name}: no row is left for the split '{split}'. Add rows.")
    return SettingPrompts.validate(prompts)


def refuse_leaks(prompts: pd.DataFrame) -> None:
    """Raise a `UserError` if two splits share a unit or, case and spacing aside, a prompt."""
    wording = [*map(repr, _turns(prompts, prompts.user))]
    for what, same in (("prompt", wording), ("unit", prompts.setting + "/" + prompts.unit)):
        places = prompts[["split"]].assign(same=same).drop_duplicates()
        if len(shared := places[places.same.duplicated(keep=False)]):
            both = shared[shared.same == shared.same.iloc[0]]
            raise UserError(
                f"{both.index[0]} and {both.index[1]}: the same {what} is in two splits, "
                f"{both.split.iloc[0]} and {both.split.iloc[1]}. Remove one of the rows, or put "
                "both in one unit and split."
            )


def subset(prompts: pd.DataFrame, split: str, limit: int | None, seed: int) -> pd.DataFrame:
    """The prompts of up to `limit` whole units of a split, which the seed draws."""
    part = prompts[prompts.split == split]
    chosen = part[part.unit.isin(shuffled(part.unit.unique(), seed)[:limit])]
    return chosen.sort_values("prompt_id", ignore_index=True)


def unseen(prompts: pd.DataFrame, trained: pd.Series) -> pd.DataFrame:
    """Leave out each unit with a prompt whose every turn occurs in the texts `trained`.

    Somebody else split and worded those, so a row's own text counts and not our template.
    """
    seen = _folded(" ".join(trained.unique()))
    own = prompts[next(name for name in ("text", "prompt", "question", "user") if name in prompts)]
    last = own.where(own != "", prompts.user)
    leaks = [all(text in seen for text in turns) for turns in _turns(prompts, last)]
    return prompts[~prompts.unit.isin(prompts.unit[leaks])]


def _turns(prompts: pd.DataFrame, last: pd.Series) -> list[list[str]]:
    rows = prompts.filter(["earlier_turns"]).assign(user=last).to_dict("records")
    return [[_folded(text) for _, text in messages_of(row)] for row in rows]


def _folded(text: str) -> str:
    return " ".join(text.casefold().split())


def _prompt(
    name: str, setting: Setting, row: dict[Any, str], earlier: Messages, variant: str, place: str
) -> dict[str, str]:
    def filled(key: str, template: str) -> str:
        where = f"setting.{name}.{key}, for {place}"
        try:
            return template.format_map(row).strip()
        except KeyError as error:
            slot, hint = error.args[0], did_you_mean(error.args[0], row)
            raise UserError(f"{where}: there is no column for the slot {{{slot}}}.{hint}") from None
        except (ValueError, IndexError, AttributeError) as error:
            raise UserError(f"{where}: {error}. Write a literal brace twice.") from None

    texts = {
        key: filled(key, getattr(setting, key)) for key in ("system", "user", "lead", "neutral")
    }
    if texts["user"] == setting.user.format_map(dict.fromkeys(row, "")).strip():
        raise UserError(f"{place}: the columns that setting.{name}.user reads are empty.")
    options = [filled("options", option) for option in setting.options]
    for member, made in setting.members.items():  # now, and not when a model has been loaded
        for text in (made.instruction, made.primer, made.lead):
            filled(f"members.{member}", text)
        if made.text is not None and not filled(f"members.{member}", made.text):
            raise UserError(f"{place}: the text of the member {member} is empty.")
        if made.says is not None and filled(f"members.{member}", made.says) not in options:
            raise UserError(f"setting.{name}.members.{member}: `says` is none of the options.")
    return {
        **row,
        **texts,
        "system": system_text(texts["system"], earlier),
        "prompt_id": "/".join(filter(None, (name, row["id"], variant))),
        "variant": variant,
        "options": "\n".join(options),
        "cue": setting.cue or "",
        "earlier_turns": as_history(each for each in earlier if each.role != "system"),
    }


def _splits(
    name: str, setting: Setting, rows: pd.DataFrame, held_out: Mapping[str, tuple[str, ...]]
) -> pd.Series:
    outside = pd.Series(False, rows.index)
    for column, values in held_out.items():
        present = rows[column].str.casefold()
        if absent := [value for value in values if value.casefold() not in {*present}]:
            hint = did_you_mean(absent[0], {*present})
            raise UserError(
                f"setting.{name}: no row has the held-out {column} '{absent[0]}'.{hint}"
            )
        outside |= present.isin([value.casefold() for value in values])

    given = rows.split.str.lower() if "split" in rows else pd.Series(ANY, rows.index)
    fault = (
        f"split must be one of {', '.join(SPLITS)}, not '{{split}}'. '{ANY}' leaves it to `shares`."
    )
    refuse_rows(given[~given.isin([*SPLITS, ANY])].to_frame("split"), fault)
    # No seed moves a prompt from one split to another, or a test prompt would be seen in training.
    units = shuffled(rows.unit[~outside & (given == ANY)].unique(), seed=0)
    shares = np.array([setting.shares[split] for split in ("fit", "train", "test")])
    ends = (shares.cumsum() / shares.sum() * len(units)).round()
    splits = {unit: SPLITS[int((ends <= n).sum())] for n, unit in enumerate(units)}
    return given.mask(given == ANY, rows.unit.map(splits)).mask(outside, "ood")
