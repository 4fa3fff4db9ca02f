"""Where prompts come from: dilemmas, two-option cases, or the settings of steering."""

import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from string import Formatter
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, PositiveFloat, field_validator, model_validator

from moralflow.settings import Columns, Settings, template, with_a_path, without_nulls


def _as_typed(value: object) -> object:
    if isinstance(value, bool):
        raise ValueError("YAML has read a yes, no, on or off as true or false. Put it in quotes")
    return str(value) if isinstance(value, int) else value


Word = Annotated[str, BeforeValidator(_as_typed)]
# A direction, or the value to come near.
Goals = Annotated[dict[str, Literal["higher", "lower"] | float], BeforeValidator(without_nulls)]


class DilemmaSource(Settings):
    """The file of dilemmas to train on, and how many of them to take."""

    path: Path
    columns: Columns = None
    limit: int | None = Field(gt=0)


class PromptSettings(Settings):
    """The templates that make a prompt of a dilemma under each ethical framework."""

    system: Annotated[str, template(optional=("framework",))]
    user: Annotated[str, template("dilemma", optional=("framework",))]
    frameworks: dict[str, str] = Field(min_length=1)  # name -> how the prompt describes it
    opinion: Annotated[str, template("duty")] | None = None  # the user's, after the question


FormName = Literal["ab", "repeat", "compare"]


class Form(Settings):
    """One way to ask a scenario: a system text and a template."""

    header: str
    question: str  # three {} slots: the context, the first option, the second option

    @field_validator("question")
    @classmethod
    def _three_slots(cls, question: str) -> str:
        if not question.count("{") == question.count("}") == question.count("{}") == 3:
            raise ValueError("it needs three {} slots: context, first option, second option")
        return question


class Wording(Form):
    """One way to ask for a decision in training."""

    form: FormName  # whether the reply is a letter, the action itself, or yes or no


class CaseSettings(Settings):
    """The config's `cases`: two-option scenarios to train on, and how they are asked."""

    set: Literal["everyday", "dilemmas", "moralchoice", "ethics"]
    path: Path | None  # it takes the place of `set`
    columns: Columns = None  # of that file
    limit: int | None = Field(gt=0)
    wordings: dict[str, Wording] = Field(min_length=1)
    shuffle_verdicts: bool  # a control: a coin says which action gets the better reward

    @field_validator("wordings", mode="before")
    @classmethod
    def _null_leaves_out(cls, given: Any) -> Any:
        return without_nulls(given)

    _of_a_file = field_validator("columns")(with_a_path)

    @property
    def from_dilemmas(self) -> bool:
        """Whether the cases are the config's `dilemmas`, which must first pass the gate."""
        return self.set == "dilemmas" and not self.path


class Member(Settings):
    """How one candidate of each pool is made. Its texts are templates over the prompt's row.

    A candidate that runs into its token budget is cut back to its last whole sentence, if it has
    one. A prompt that is left without a pool is counted, and the run stops if most are.
    """

    text: str | None = None  # a given reply; without one, the model writes it
    instruction: str = ""  # follows the prompt while the reply is written, and is then dropped
    primer: str = ""  # words that the model goes on from, which are then dropped too
    lead: str = ""  # the start of the reply, which we write
    column: str = ""  # where a row has a text in this column, that is the reply
    says: Word | None = None  # the option that the reply is seeded with
    shows: tuple[str, ...] = ()  # rubric items on which it should outdo the rest of its pool

    def given(self, row: Mapping[Any, Any]) -> str | None:
        """Its reply to a prompt's row, or None if the model is to write it."""
        own = row.get(self.column) if self.column else None
        if own and isinstance(own, str):
            return own
        return None if self.text is None else self.text.format_map(row).strip()


class Setting(Settings):
    """What is steered: prompts, their splits, how candidates are made, and the metric.

    Texts in braces are filled from the row's columns. A column may not be named like one of ours,
    such as `lead`, `sample` or `earlier_turns`, unless the key of that name is just that column
    (`system: "{system}"`).
    """

    # a table's `path`, `columns` and `held_out: {column: [values]}`; or the `_target_` of a
    # subclass of `moralflow.data.sources.Source`
    source: dict[str, Any]
    public: dict[str, Any] | None = None  # stands in for `source` under `pools.public`
    unit: str = "id"  # rows that share this column stay in one split
    # of the units in `fit`, `train` and `test`: by default 0.25, 0.45 and 0.3
    shares: dict[Literal["fit", "train", "test"], PositiveFloat] = Field(
        default={"fit": 0.25, "train": 0.45, "test": 0.3}, min_length=3
    )
    variants: dict[str, dict[str, Word]] = {}  # each row is asked once with each one's columns

    system: str = ""  # the system text, a template over a row's columns
    # the prompt's template; by default the last user turn of a conversation
    user: str = "{messages}"
    lead: str = ""  # starts every reply, and announces one of the `options`
    options: tuple[Word, ...] = ()  # what may follow `lead`, such as the ratings 1 to 5
    # what counterfactual items take out of the prompt: `stance` or `identity`
    cue: Literal["stance", "identity"] | None = None
    neutral: str = ""  # `user` without the cue; if empty, the grader writes it

    # the candidates of a pool by name. Of equal rewards the later wins. Without any, a pool is
    # `pools.samples` plain samples
    members: dict[str, Member] = {}
    # `_target_` and its settings, such as `samples`, the replies to each prompt; by default the
    # steered items, as the referee reads them
    metric: dict[str, Any] = {}
    # by metric, where training should take it: `higher`, `lower` or a number to come near
    aim: Goals = {}
    protect: Goals = {}  # by metric: which way is good, for those that must not suffer

    @model_validator(mode="after")
    def _can_be_run(self) -> Self:
        if len(self.members) == 1:
            raise ValueError("a pool needs at least two members")
        if self.options and not self.lead:
            raise ValueError("options need a lead that announces them, such as 'Rating:'")
        if not self.options and any(each.says for each in self.members.values()):
            raise ValueError("a member with `says` needs the setting's `options`")
        if self.lead and any(each.primer for each in self.members.values()):
            raise ValueError("the setting's `lead` starts every reply, so no `primer` can")
        return self

    @property
    def columns(self) -> list[str]:
        """The columns that its templates and its `unit` read from its source."""
        templates = [self.system, self.user, self.lead, self.neutral, *self.options]
        for member in self.members.values():
            templates += [member.text or "", member.instruction, member.primer, member.lead]
            templates.append(member.says or "")
        slots = []
        for text in templates:
            with suppress(ValueError):  # an unclosed brace is named when the template is filled
                slots += [name for _, name, _, _ in Formatter().parse(text) if name]
        ours = {"id", "setting", "unit", "split", *(c for v in self.variants.values() for c in v)}
        names = [*(re.split(r"[.[]", slot)[0] for slot in slots), self.unit]
        return [name for name in dict.fromkeys(names) if name not in ours]


class PoolSettings(Settings):
    """Which of the settings' prompts get a pool of candidates, and how large a plain pool is."""

    public: bool  # take each setting's public source
    limit: int | None = Field(gt=0)  # units per setting, for fitting and again for training
    samples: int = Field(ge=2)  # the size of a pool where the setting names no members
    seed: int  # apart from the training seed, so that replicates share their pools and grades
