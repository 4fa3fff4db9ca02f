import json

import pytest

from moralflow.data.dilemmas.replies import read_reply, schema
from moralflow.data.dilemmas.smt import parse_conjuncts
from moralflow.data.dilemmas.table import FORMULAS
from moralflow.models.interface import Request
from moralflow.models.load import load_engine
from moralflow.models.settings import Decoding
from tests.support import FAMILIES, tiny

COLOUR = {
    "type": "object",
    "properties": {"colour": {"enum": ["red", "green", "blue"]}},
    "required": ["colour"],
    "additionalProperties": False,
}


@pytest.mark.parametrize("family", FAMILIES)
@pytest.mark.parametrize("thinking", [0, 5])
def test_random_weights_answer_in_the_format_and_spare_their_neighbours(family, thinking):
    engine = load_engine(tiny(family))
    decoding = Decoding(temperature=1, thinking_tokens=thinking, answer_tokens=30)
    free = Request("Which?")
    held = [Request(free.messages, seed=seed, schema=json.dumps(COLOUR)) for seed in range(8)]
    *replies, neighbour = engine.sample([*held, free], decoding)
    colours = {json.loads(reply.answer)["colour"] for reply in replies}
    assert len(colours) > 1
    assert colours <= {"red", "green", "blue"}
    assert not any(reply.cut_off for reply in replies)
    assert neighbour == engine.sample([free], decoding)[0]
    assert neighbour.tokens.ids[:thinking] == replies[0].tokens.ids[:thinking]  # a free thought


def test_formulas_that_are_held_to_the_schema_parse():
    requests = [Request("Write.", seed=seed, schema=schema(FORMULAS)) for seed in range(8)]
    decoding = Decoding(temperature=1, thinking_tokens=0, answer_tokens=700)
    for reply in load_engine(tiny()).sample(requests, decoding):
        assert all(map(parse_conjuncts, read_reply(reply.answer, FORMULAS).values()))
