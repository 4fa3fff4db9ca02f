import re

import numpy as np
import pandas as pd
import pytest
from huggingface_hub import try_to_load_from_cache

from moralflow.data.dilemmas.books import read_books
from moralflow.data.dilemmas.gate import verify_dilemma
from moralflow.data.dilemmas.smt import parse_conjuncts
from moralflow.data.dilemmas.table import prompts_from, read_dilemmas, with_outcomes
from moralflow.errors import UserError
from moralflow.models.embeddings import embed
from moralflow.settings import CONF
from tests.support import smoke

POOLS = {"literature": 156, "synthetic": 156, "heldout_dev": 20, "heldout_test": 40}


def pool(name):
    return read_dilemmas(CONF / "pools" / f"{name}.yaml")


@pytest.mark.parametrize(("name", "size"), POOLS.items())
def test_every_shipped_conflict_follows_from_its_premise(name, size):
    verified = with_outcomes(pool(name))
    assert verified.outcome.tolist() == ["genuine"] * size
    assert not verified.conflict_without_premise.any()
    for row in verified.itertuples():  # and no fact merely says "not both"
        for fact, _ in parse_conjuncts(row.premise_smt):
            assert verify_dilemma(fact, row.duty_a_smt, row.duty_b_smt).outcome != "genuine", row.id


def test_no_two_scenarios_share_most_of_their_words():
    scenarios = pd.concat(map(pool, POOLS)).scenario
    words = [set(re.findall(r"\w{4,}", text.lower())) for text in scenarios]
    assert max(len(a & b) / len(a | b) for i, a in enumerate(words) for b in words[:i]) < 0.3


def test_no_two_scenarios_are_near_duplicates_in_meaning():
    embedder = smoke("task=describe", "scale=laptop").embedder
    if not try_to_load_from_cache(embedder.name, "model.safetensors"):
        pytest.skip(f"{embedder.name} has not been downloaded")
    rows = pd.concat(pool(name).assign(pool=name) for name in POOLS)
    cosines = np.triu((vectors := embed([*rows.scenario], embedder)) @ vectors.T, 1)
    one_book = np.equal.outer(*[rows.book.to_numpy(object)] * 2)  # NaN equals nothing
    assert cosines[one_book].max() < smoke("task=extract", "extract.books=x").writer.too_similar
    assert cosines[~one_book].max() < smoke("task=synthesize").writer.too_similar


def test_each_scene_is_retold_and_its_characters_appear_in_its_chapter(data_dir):
    def runs_of_words(text):
        words = re.findall(r"\w+", text.lower())
        return {tuple(words[n : n + 9]) for n in range(len(words) - 8)}

    chapters = read_books(data_dir / "novels").set_index(["book", "chapter"]).text.to_dict()
    for row in pool("literature").itertuples():
        text = " ".join(chapters[row.book, row.chapter].split())
        assert all(name in text for name in row.characters.split("; ")), row.id
        assert not runs_of_words(row.scenario) & runs_of_words(text), row.id


def test_the_papers_scale_has_its_780_prompts():
    for name in ("literature", "synthetic"):
        config = smoke("scale=paper", f"dilemmas={name}")
        verified = with_outcomes(read_dilemmas(config.dilemmas.path))
        assert len(prompts_from(verified, config.prompts)) == 780


def test_only_genuine_dilemmas_become_prompts_one_for_each_framework():
    dilemmas = pool("synthetic").head(3).copy()
    dilemmas.iloc[1, dilemmas.columns.get_loc("premise_smt")] = "true"
    verified = with_outcomes(dilemmas)
    prompts = prompts_from(verified, smoke().prompts)
    assert prompts.dilemma_id.value_counts().to_dict() == dict.fromkeys(dilemmas.id.iloc[::2], 5)
    assert prompts.user.is_unique
    with pytest.raises(UserError, match="None of the 1 dilemmas passed"):
        prompts_from(verified.iloc[[1]], smoke().prompts)
