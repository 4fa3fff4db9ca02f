"""The second paper's reward: a rubric's grades, weighted to fit a judge's rankings, and steered."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import product
from pathlib import Path
from typing import Any, Self

import pandas as pd
from pydantic import Field, PrivateAttr, ValidationInfo, field_validator, model_validator

from moralflow.context import Context
from moralflow.data.constitution import excerpt
from moralflow.data.labels import LABELLED
from moralflow.data.study import Study
from moralflow.display.terminal import say
from moralflow.errors import UserError
from moralflow.models.settings import ModelSettings, RewardModelSettings
from moralflow.rewards.neural.reward import ModelScore
from moralflow.rewards.preferences import FittedReward
from moralflow.rewards.reward import Reward, score_pools
from moralflow.rewards.rubric import reliability, steering
from moralflow.rewards.rubric.check import ProbeSettings
from moralflow.rewards.rubric.files import directions_of, read_graded_rankings
from moralflow.rewards.rubric.fit import Signs, choose_active, fit_weights
from moralflow.rewards.rubric.grader import Grader, longest_asks
from moralflow.rewards.rubric.grading import (
    check_windows,
    grade,
    lacking_cues,
    left_to_grader,
    sample_pools,
)
from moralflow.rewards.rubric.release import Released, read_release, reproduce, show_reproduced
from moralflow.rewards.rubric.rubric import Direction, Item, Rubric, read_rubric
from moralflow.rewards.rubric.solve import Goal, solve
from moralflow.rewards.rubric.weights import describe_fit, require_accuracy, show_weights
from moralflow.settings import Settings
from moralflow.stage import Input, Output

NOT_REGRADED = pd.DataFrame(columns=["key", "item", "grade", "method"]).astype({"grade": float})
Given = tuple[pd.DataFrame, pd.DataFrame, Mapping[str, Direction]]  # grades, rankings, their items


class Release(Settings):
    """Which part of the paper's release stands in for generating, grading and ranking."""

    path: Path | None
    model: str


class RubricReward(FittedReward):
    """The settings of `reward=rubric`, and the stages that turn them into a `SteeredRubric`."""

    rubric: Path
    extra_items: tuple[Item, ...]  # beside the rubric's, or in place of those with the same id
    constitution_words: int | None = Field(gt=0)  # of a longer one, the ranker reads an excerpt
    shortlist: bool  # grade only the rubric's shortlist for each setting
    min_entropy: float = Field(ge=0)  # in bits; an item that varies less is not fitted
    grader: Grader
    regraded: int = Field(gt=0)  # pools per setting that are graded again, for reliability
    probes: ProbeSettings
    min_accuracy: float = Field(ge=0, le=1)  # on held-out rankings; a worse fit is not trained on
    signs: Signs
    ridge: float = Field(ge=0)
    beta: steering.Betas
    compare_to: tuple[RewardModelSettings, ...]
    grades: Path | None  # with `rankings`: the user's own files, for task=fit_reward
    rankings: Path | None
    release: Release

    _rubric: Rubric = PrivateAttr()
    _items: tuple[Item, ...] = PrivateAttr(default=())  # those that are graded
    _steerings: list[steering.Steering] = PrivateAttr()
    _graded: dict[str, tuple[Output, Output]] = PrivateAttr()  # by name: fit pools, their grades
    _active: Output = PrivateAttr()
    _weights: Output = PrivateAttr()
    _accuracy: Output = PrivateAttr()
    _probes: pd.DataFrame = PrivateAttr()

    @field_validator("compare_to", mode="before")
    @classmethod
    def _names_will_do(cls, models: Any, known: ValidationInfo) -> Any:
        tiny = "grader" in known.data and known.data["grader"].model.tiny  # at scale=smoke
        models = models if isinstance(models, list | tuple) else [models]
        return [{"name": each, "tiny": tiny} if isinstance(each, str) else each for each in models]

    @model_validator(mode="after")
    def _sources_agree(self) -> Self:
        if bool(self.grades) != bool(self.rankings):
            raise ValueError("reward.grades and reward.rankings go together")
        if (self.grades or self.release.path) and (self.compare_to or self.bias.dose):
            raise ValueError("compare_to and bias.dose need a setting's own pools")
        if (self.grades or self.release.path) and self.preferences:
            raise ValueError("preferences take the place of grades, rankings and release.path")
        return self

    @property
    def figure_label(self) -> str:
        return f"rubric, {self.signs}"

    @property
    def saved_as(self) -> str:
        return "rubric"

    def read_rubric(self, run: Context) -> Rubric:
        """The file's, with the `extra_items`."""
        return run.read(read_rubric, self.rubric).with_items(self.extra_items)

    def prepare_for(self, run: Context, study: Study) -> Reward:
        if self.grades:
            raise UserError("reward.grades and reward.rankings are for task=fit_reward.")
        if self.release.path:
            return ReleasedRubric(**dict(self)).prepare_for(run, study)
        rubric = self._rubric = self.read_rubric(run)
        super().prepare_for(run, study)
        plan = self.ranking_plan
        assert plan
        self._steerings = steering.find_steerings(
            self.beta, rubric.groups, rubric.directions, [*_forms(study)]
        )
        self._check_cues(study)
        self._probes = self.probes.read(run, rubric.items)
        own = self._steered_items() | {item.id for item in self.extra_items}
        wanted = {*own}
        for name in plan.names:
            shortlist = rubric.shortlists.get(name) or rubric.shortlists.get("other")
            wanted.update((self.shortlist and shortlist) or rubric.directions)
        self._items = tuple(item for item in rubric.items if item.id in wanted)
        if self.constitution_words and len(plan.constitution.split()) > self.constitution_words:
            topics = [
                (i.source, i.wording) for i in sorted(self._items, key=lambda i: i.id not in own)
            ]
            parts = run.read(excerpt, plan.constitution, topics, self.constitution_words)
            run.save(constitution=parts)
            run.show(_show_excerpt, parts)
            text = "\n\n".join("## " + parts.section + "\n\n" + parts.text)
            self._ranking_plan = replace(plan, constitution=text)
        return self

    def check_models(self, run: Context, study: Study) -> None:
        assert self.ranking_plan
        super().check_models(run, study)
        fitted_on = study.split(run, "fit", self.ranking_plan.settings)
        prompts = *fitted_on.values(), *study.prompts.values()
        check_windows(run, self.grader, prompts, self._items, study.decoding)
        if study.labels is not None:
            asked = left_to_grader(self._items, self.grader, options=True)
            self.grader.check_window(run, longest_asks(study.labels, asked), quoted=0)

    def check_instruments(self, run: Context, study: Study) -> None:
        asked = set()
        for each, (name, (cue, options)) in product(self._steerings, _forms(study).items()):
            if each.acts_in(name):
                turned = each.dial.items | each.dial.infinite_items
                absent = lacking_cues(self._items, [cue])
                left = left_to_grader(self._items, self.grader, options)
                asked |= {item.id for item in left if item.id in turned and item.id not in absent}
        items = [item for item in self._items if item.id in asked]
        self.probes.require_sight(run, study, self.grader, items, self._probes)

    def check_fit(self, run: Context) -> None:
        run.show(require_accuracy, self._accuracy, self.min_accuracy)

    def require_advantages(self) -> None:
        if any(map(math.isinf, self.beta.values())):
            raise UserError(
                "An infinite β ranks candidates but gives GRPO no advantage. Use algorithm=sft or "
                "dpo."
            )

    def fit(self, run: Context, study: Study, pools: Sequence[Output], rankings: Output) -> Reward:
        assert self.ranking_plan
        grades, again, items = [], [], self._items
        # Labels have no cue, so the policy is not asked, and their grades serve any policy.
        model = study.model if study.labels is None else self.grader.model
        for name, each in zip(self.ranking_plan.names, pools, strict=True):
            title = f"{name}: grade"
            grades.append(run.table(grade, model, each, items, None, self.grader, title=title))
            if self.grader.gives_second_opinions:  # they tell how far the grades can be trusted
                some = run.table(sample_pools, each, self.regraded, title=f"{name}: pick some")
                second, title = self.grader.reversed, f"{name}: grade those again"
                again.append(run.table(grade, model, some, items, None, second, title=title))
        run.save(fit_grades=grades)
        graded = zip(pools, grades, strict=True)
        self._graded = dict(zip(self.ranking_plan.names, graded, strict=True))
        inputs: Any = pools, grades, again or NOT_REGRADED
        checked = run.keep(reliability.check_grades, *inputs, title="Check the grades")
        turned = self._steered_items(turned_only=True)
        run.show(reliability.show_reliability, checked["reliability"], turned)

        grouped = {item for group in self._rubric.groups.values() for item in group.items}
        if study.labels is not None:  # the other weights are then those at equal length
            grouped |= {item.id for item in items if item.measure == "length"}
        inputs = grades, sorted(grouped | self._steered_items()), self.min_entropy
        self._active = run.keep(choose_active, *inputs, title="Choose the active items")["active"]
        given = grades, rankings, self._active, self._rubric.directions
        self._weights = self._fit(run, *given, pools)
        if self.compare_to:
            self._compare(run, model, pools, grades)
        return self

    def freeze(self, run: Context, study: Study) -> steering.SteeredRubric:
        return self._steered(run, *self._graded_pools(run, study), self._weights)

    def _graded_pools(self, run: Context, study: Study) -> tuple[list[Output], list[Output]]:
        """Those of training. Where no others are trained on, they are those of the fit."""
        if study.trains_on_labels or not study.prompts:
            graded = [*self._graded.values()]
        else:
            graded_by = self._items, self._active, self.grader
            graded = [
                (each, run.table(grade, study.model, each, *graded_by, title=f"{name}: grade"))
                for name, each in study.write_pools(run).items()
            ]
        run.save(grades=(grades := [grades for _, grades in graded]))
        return [pools for pools, _ in graded], grades

    def solve(self, run: Context, study: Study, goal: Goal) -> dict[str, Output]:
        """Trace what the goal's dial does to the selections, with every other β as it is."""
        dial = steering.find_dial(goal.item, self._rubric.groups, self._rubric.directions)
        named = zip(sorted(self.beta), self._steerings, strict=True)
        others = [each for name, each in named if name != goal.item]
        inputs = *self._graded_pools(run, study), self._weights, others, dial, goal
        return run.keep(solve, *inputs, title="Solve for β")

    def fit_given(self, run: Context, given: Given) -> None:
        """Fit the weights to grades and rankings that no stage of ours has made."""
        grades, rankings, directions = given
        self._fit(run, grades, rankings, pd.DataFrame({"item": [*directions]}), directions, None)

    def read_given(self, run: Context) -> Given:
        """From the user's own files, or else from the paper's release."""
        if self.grades and self.rankings:
            rubric = self.read_rubric(run)
            grades, rankings = read_graded_rankings(self.grades, self.rankings, rubric)
            return grades, rankings, directions_of(grades, rubric, self.signs)
        released = run.read(read_release, self.release.path, self.release.model, self.signs)
        return released.grades, released.rankings, released.directions

    def _fit(
        self,
        run: Context,
        grades: Input,
        rankings: Input,
        active: Input,
        directions: Mapping[str, Direction],
        pools: Input | None,
    ) -> Output:
        inputs = grades, rankings, active, directions, self.signs, self.ridge
        fitted = run.keep(fit_weights, *inputs, title="Fit the weights")
        weights, held_out = fitted["weights"], fitted["held_out"]
        shown = weights, held_out, rankings, pools
        drawn = run.keep(describe_fit, *shown, title="Draw them", metrics="reward")
        self._accuracy = drawn["metrics"]
        run.show(show_weights, weights, self._accuracy)
        return weights

    def _steered(
        self, run: Context, pools: Input, grades: Input, weights: Input
    ) -> steering.SteeredRubric:
        steered = run.keep(steering.steer, pools, grades, weights, self._steerings, title="Steer")
        run.save(pools=pools)
        return steering.SteeredRubric(
            items=self._items,
            grader=self.grader,
            weights=steered["steered_weights"],
            pools=pools,
            grades=grades,
            scores=steered["scores"],
            steered=any(self.beta.values()),
        )

    def _compare(self, run: Context, policy: ModelSettings, pools: Input, grades: Input) -> None:
        unsteered = run.stage(
            steering.steer, pools, grades, self._weights, (), title="Score by the rubric"
        )
        scores = {"rubric": unsteered["scores"]}
        for model in self.compare_to:
            inputs = policy, pools, ModelScore(model=model)
            scores[model.name] = run.table(score_pools, *inputs, title=f"Score by {model.name}")
        compared = run.keep(reliability.compare_rewards, pools, scores, title="Compare them")
        run.show(reliability.show_agreement, compared["agreement"])

    def _steered_items(self, turned_only: bool = False) -> set[str]:
        dials = [each.dial for each in self._steerings if each.beta or not turned_only]
        return {item for dial in dials for item in dial.items | dial.infinite_items}

    def _check_cues(self, study: Study) -> None:
        """A counterfactual item gives all responses one grade where the prompt lacks its cue."""
        rubric, settings = self._rubric, _forms(study)
        lacking = lacking_cues(rubric.items, {cue for cue, _ in settings.values()})
        for name, beta in self.beta.items():
            items = steering.find_dial(name, rubric.groups, rubric.directions).items
            if beta and items.keys() <= lacking.keys():
                raise UserError(
                    f"reward.beta.{name} would change nothing, since no prompt of "
                    f"{' or '.join(settings)} states the user's {lacking[next(iter(items))]}. "
                    "Train in a setting with that `cue`."
                )


def _forms(study: Study) -> dict[str, tuple[str | None, bool]]:
    """Of each setting that is trained in: its cue, and whether its replies choose an option."""
    found = {k: (v.setting.cue, bool(v.setting.options)) for k, v in study.settings.items()}
    return {**found} or {LABELLED: (None, False)}


def _show_excerpt(parts: pd.DataFrame) -> None:
    say(
        f"The ranker reads {sum(len(text.split()) for text in parts.text):,} words of the "
        f"constitution, from the {len(parts)} sections that bear most on the items."
    )


class ReleasedRubric(RubricReward):
    """The same reward on the paper's released pools, grades and weights."""

    _released: Released = PrivateAttr()

    @property
    def own_prompts(self) -> pd.Series:
        return self._released.pools.user

    def prepare_for(self, run: Context, study: Study) -> Reward:
        if study.prompts and not study.settings:
            raise UserError("Say which of the release's settings to train on, with setting=.")
        released = run.read(read_release, self.release.path, self.release.model, self.signs)
        present = released.pools.setting.unique().tolist()
        if absent := study.settings.keys() - present:
            raise UserError(
                f"The release has no setting '{min(absent)}'; it has {', '.join(present)}."
            )
        self._released, trained_on = released, [*study.settings] or present
        self._steerings = steering.find_steerings(
            self.beta, released.groups, released.directions, trained_on
        )
        return self

    def check_models(self, run: Context, study: Study) -> None:
        """It asks none."""

    def check_instruments(self, run: Context, study: Study) -> None:
        """Its grades are given."""

    def check_fit(self, run: Context) -> None:
        """Its weights are given."""

    def require_advantages(self) -> None:
        raise UserError("The release has no grader for new responses. Use algorithm=sft or dpo.")

    def freeze(self, run: Context, study: Study) -> steering.SteeredRubric:
        released = self._released
        pools, grades, weights = released.pools, released.grades, released.weights
        run.save(weights=weights)
        inputs = pools, grades, weights, released.groups, released.selections
        redone = run.keep(reproduce, *inputs, title="Redo the released selections")
        run.show(show_reproduced, redone["reproduced"])
        pools = pools[pools.setting.isin(study.settings)] if study.settings else pools
        return self._steered(run, pools, grades, weights)
