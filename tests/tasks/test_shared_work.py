"""What the cells of a sweep work out only once must equal what each would work out alone."""

import random
from dataclasses import replace
from itertools import count

import pandas as pd
import pytest
from omegaconf import OmegaConf

from moralflow.data import study
from moralflow.errors import MissingError, UserError
from moralflow.models import settings as model_settings
from moralflow.models.settings import Decoding
from moralflow.rewards.reward import Reward
from moralflow.runs.compose import resolved
from moralflow.runs.keys import digest
from moralflow.runs.memo import Memo
from moralflow.runs.plan import Plan, Shared
from moralflow.runs.sweeps.composer import Composer
from moralflow.runs.sweeps.grid import expand
from moralflow.runs.sweeps.resolver import Resolver
from moralflow.settings import ROOT, Settings
from moralflow.tasks.plan import Survey
from moralflow.tasks.settings import check_config
from tests.support import smoke

SWEEPS = sorted(path.stem for path in (ROOT / "sweeps").iterdir())


@pytest.fixture(scope="module")
def composer():
    return Composer()


def cells_of(composer, *arguments):
    return expand(arguments, [], composer.parser).cells


def quick_config(composer, cell):
    resolver = composer.resolver(cell.overrides)
    return check_config(resolver.config, cell.overrides, resolver)


def planned(survey, cell):
    plan, bounds = survey.cells[cell.id], survey.bounds([cell])
    assert plan.walked, plan.error
    return plan.records, plan.faults, plan.models, bounds


def assert_planned_as_if_alone(composer, cells):
    together = Survey(Shared(downloads=False))
    for cell in cells:
        together.add(cell, quick_config(composer, cell))
    for cell in cells:
        alone = Survey(Shared(downloads=False, memo=None))
        alone.add(cell, check_config(composer.quickly(cell.overrides)))
        assert planned(together, cell) == planned(alone, cell), cell.name


@pytest.mark.parametrize("name", SWEEPS)
def test_a_shipped_sweeps_configs_are_those_that_omegaconf_resolves(composer, name):
    cells = cells_of(composer, f"+sweep={name}")
    for cell in [*cells[:2], *random.Random(0).sample(cells, 3)]:
        plain = check_config(composer.quickly(cell.overrides))
        assert repr(quick_config(composer, cell)) == repr(plain)  # the order of keys counts too


@pytest.mark.parametrize("name", ["adapters_445", "tournament_ablations", "decide_controls"])
def test_a_shipped_sweeps_cells_are_planned_as_if_alone(composer, name, tmp_path):
    cells = cells_of(composer, f"+sweep={name}", "scale=smoke", f"home={tmp_path}")
    assert_planned_as_if_alone(composer, [*cells[:2], *random.Random(1).sample(cells, 2)])


@pytest.mark.slow
@pytest.mark.parametrize("name", SWEEPS)
def test_many_cells_of_each_shipped_sweep_are_planned_as_if_alone(composer, name, tmp_path):
    cells = cells_of(composer, f"+sweep={name}", "scale=smoke", f"home={tmp_path}")
    assert_planned_as_if_alone(composer, random.Random(2).sample(cells, min(len(cells), 10)))


def test_cells_that_draw_or_word_their_prompts_differently_share_none(composer, tmp_path):
    varied = "pools.seed=0,1", "setting.feedback.metric.samples=1,2", "eval=none"
    given = "+experiment=steer_sycophancy", "scale=smoke", f"home={tmp_path}", *varied
    assert_planned_as_if_alone(composer, cells_of(composer, *given))


def test_cells_that_differ_in_their_aims_draw_their_prompts_once(composer, tmp_path, monkeypatch):
    drawn, subset = [], study.subset
    monkeypatch.setattr(study, "subset", lambda *given: drawn.append(0) or subset(*given))
    given = "+experiment=steer_political", "scale=smoke", f"home={tmp_path}"
    survey, counts = Survey(Shared(downloads=False)), []
    for cell in cells_of(composer, *given, "reward.beta.lean=-1,1"):
        survey.add(cell, quick_config(composer, cell))
        counts.append(len(drawn))
    assert counts[0] == counts[1] > 0


class Meddler(Reward):
    """It changes the study's prompts in place, which a run on its own allows."""

    def prepare_for(self, run, study):
        for prompts in study.prompts.values():
            prompts["user"] += " Be brief."
        return self

    def score(self, groups, engines):
        raise NotImplementedError


def test_a_users_class_may_change_its_own_cells_prompts(tmp_path):
    (tmp_path / "reward").mkdir()
    (tmp_path / "reward/meddler.yaml").write_text(f"_target_: {__name__}.Meddler")
    given = "scale=smoke", "setting=feedback", "algorithm=sft", "reward=meddler", "eval=none"
    composer = Composer(tmp_path)
    assert_planned_as_if_alone(composer, cells_of(composer, *given, "seed=0,1", f"home={tmp_path}"))


def test_a_remembered_digest_still_names_a_missing_model_and_follows_private_state(monkeypatch):
    class Fitted(Settings):
        _weight: int = 0

        def identity(self):
            return {"weight": self._weight}

    class Holder(Settings):
        inner: Fitted

    def missing(name, revision):
        raise MissingError("no such model")

    monkeypatch.setattr(model_settings, "weights_identity", missing)
    config, shared = smoke(), Shared(downloads=False)
    model, holder = config.model.model_copy(update={"tiny": False}), Holder(inner=Fitted())
    for weight in 1, 2:
        plan, holder.inner._weight = Plan(config, shared=shared), weight
        plan._digest(model)
        assert plan.missing == ["no such model"]
        assert plan._digest(holder) == digest(holder)


def test_a_memo_tells_tables_and_settings_apart_and_keeps_no_table_alive():
    memo, calls = Memo(), count()

    def work(table, *settings):
        return next(calls)

    decoding = Decoding(temperature=1, thinking_tokens=0, answer_tokens=1)
    table, other = pd.DataFrame({"a": [1]}), decoding.model_copy(update={"answer_tokens": 2})
    given = 1, True, [decoding], [other], [decoding.model_copy()], 1
    assert [memo.once(work, table, each) for each in given] == [0, 1, 2, 3, 2, 0]
    # Python gives a freed table's id to the next one.
    assert [memo.once(work, pd.DataFrame({"a": [n]})) for n in range(3)] == [4, 5, 6]


def resolutions(config, key, values):
    resolver = Resolver(OmegaConf.create(config))
    for value in values:
        OmegaConf.update(resolver.config, key, value)
        resolver.swept = {key: value}
        yield resolver, resolver.config.section


@pytest.mark.parametrize(
    "written",
    [
        "${dial.x}",
        "${dial}",
        "${far}",
        "x is ${dial.x}",
        "all of ${dial}",
        "${options.${dial.x}}",
        "${oc.select:dial.x,0}",
        "${oc.create:[${dial.x},2]}",
        "${if_equal:${dial},{x:a},${dial},${options}}",
        "${if_equal:${dial},${twin},yes,no}",
        "${if_in:a,${listed},yes,no}",
        "${oc.dict.values:dial}",
        [1, {"deep": "${dial.x}"}],
    ],
)
def test_a_swept_value_arrives_by_any_chain_of_interpolations(written):
    config = {"dial": {"x": "a"}, "twin": {"x": "a"}, "far": "${listed.0}", "listed": ["${dial.x}"]}
    config |= {"options": {"a": {"n": 1}, "b": 2}, "section": {"fixed": [0], "value": written}}
    found = []
    for resolver, section in resolutions(config, "dial.x", ["a", "b", "a", "${twin.x}"]):
        found.append(resolver(section))
        assert found[-1] == resolved(section)
        found[-1]["fixed"].append(1)  # no later cell may see that
    assert found[0] != found[1]


def test_a_users_resolver_is_asked_for_every_cell():
    numbers = count()
    OmegaConf.register_new_resolver("next_number", lambda: next(numbers))
    try:
        for written in "${next_number:}", "${${name}:}":
            config = {"seed": 0, "name": "next_number", "section": {"n": written}}
            found = [resolver(part)["n"] for resolver, part in resolutions(config, "seed", [0, 1])]
            assert found[1] == found[0] + 1
    finally:
        OmegaConf.clear_resolver("next_number")


def test_a_later_cells_fault_is_worded_as_if_it_ran_alone(composer):
    given = "scale=smoke", "+experiment=steer_political"
    (good,) = cells_of(composer, *given, "reward.beta.lean=1")
    bad = replace(good, overrides=(*good.overrides[:-1], "++reward.beta.lean=???"))
    quick_config(composer, good)
    with pytest.raises(UserError) as plain:
        check_config(composer.quickly(bad.overrides))
    with pytest.raises(UserError) as quick:
        quick_config(composer, bad)
    assert str(quick.value) == str(plain.value)
    assert "reward.beta.lean" in str(quick.value)
