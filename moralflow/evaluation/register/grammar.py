"""The features that need a parse: ours from spaCy's trees, and Biber's from pybiber."""

import logging
import re
import warnings
from collections.abc import Mapping
from functools import cache
from itertools import islice

import numpy as np
import pandas as pd
import polars as pl
import pybiber
import spacy
from spacy.language import Language
from spacy.tokens import Span, Token

from moralflow.evaluation.register.catalogue import ENGLISH
from moralflow.evaluation.register.surface import WORD

CLAUSES = {"advcl", "acl", "relcl", "ccomp", "xcomp", "csubj", "csubjpass"}
TOKEN_COLUMNS = ["doc_id", "sentence_id", "token", "lemma", "pos", "tag", "dep_rel"]

logging.getLogger("pybiber.parse").setLevel(logging.WARNING)  # it has a handler of its own


@cache
def _english() -> Language:
    return spacy.load(ENGLISH, exclude=["ner"])


def count_grammar(texts: Mapping[int, list[str]]) -> pd.DataFrame:
    """A row for each text, given as its lines. pybiber cannot take a text without words."""
    parsed = _english().pipe((line for lines in texts.values() for line in lines), batch_size=64)
    sentences = {
        key: [sentence for line in islice(parsed, len(lines)) for sentence in line.sents]
        for key, lines in texts.items()
    }
    ours = pd.DataFrame([_from_trees(each) for each in sentences.values()], index=list(texts))
    # pybiber's type-token ratio depends on the other texts of the call, and it misses the pro-verb
    # in every text that has no perfect.
    return ours.join(_biber(sentences).drop(columns=["type_token", "proverb_do"]))


def _from_trees(sentences: list[Span]) -> dict[str, float]:
    worded = [[token for token in each if WORD.search(token.text)] for each in sentences]
    worded = [each for each in worded if each]
    words = [token for each in worded for token in each]
    lengths = [len(each) for each in worded]
    depths = [max(len([*token.ancestors]) for token in each) for each in worded]
    distances = [abs(token.i - token.head.i) for token in words if token.dep_ != "ROOT"]
    return {
        "sentence_length": float(np.mean(lengths)),
        "log_sentence_length": float(np.mean(np.log(lengths))),
        "dependency_depth": float(np.mean(depths)),
        "dependency_distance": float(np.mean(distances)) if distances else np.nan,
        "subordinate_clauses": sum(token.dep_ in CLAUSES for token in words),
        "proverb_do": sum(token.lemma_ == "do" and "aux" not in token.dep_ for token in words),
        "imperatives": sum(_commands(each.root) for each in sentences),
    }


def _commands(root: Token) -> bool:
    has_subject = any("subj" in child.dep_ or child.dep_ == "expl" for child in root.children)
    marked = any(child.tag_ in ("TO", "MD") for child in root.children)
    return root.tag_ == "VB" and not has_subject and not marked


def _biber(texts: Mapping[int, list[Span]]) -> pd.DataFrame:
    rows = [
        (str(key), number, token.text, token.lemma_, token.pos_, token.tag_, token.dep_)
        for key, sentences in texts.items()
        for number, sentence in enumerate(sentences)
        for token in sentence
    ]
    tokens = pl.DataFrame(rows, schema=TOKEN_COLUMNS, orient="row")
    with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
        counts = pybiber.biber(tokens, normalize=False, force_ttr=True, strict_be_main_verb=False)
    table = counts.to_pandas().astype({"doc_id": int})
    # It sorts the ids as strings, so rows are matched by id and never by position.
    return table.set_index("doc_id").rename(columns=lambda name: re.sub(r"f_\d+_", "", name))
