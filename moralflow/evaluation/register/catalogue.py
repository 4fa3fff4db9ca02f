"""The 101 features, and the packages that count them.

Counts are per 1,000 words. Markdown is counted and removed before parsing, and no sentence runs
over the end of a line. An answer without words has `words` 0 and no other value. Features marked B
are Biber's, as pybiber counts them. The choice of the others and their phrase lists are
model-written. The lists match phrases and not senses, and the small parser makes mistakes.
"""

from importlib.metadata import PackageNotFoundError, version

from moralflow.errors import MissingError

ENGLISH = "en_core_web_sm"

# By family, what each feature counts.
DEFINITIONS = {
    "layout": {
        "words": "the answer's words, as a total",
        "paragraphs": "paragraphs outside lists",
        "headings": "headings of any level",
        "bullets": "items of unnumbered lists, also with a typed •",
        "numbered_items": "items of numbered lists",
        "nested_items": "items of a list within a list",
        "bold": "bold spans",
        "italics": "italic spans",
        "table_rows": "rows of tables, with their headers",
        "rules": "horizontal rules",
        "block_quotes": "block quotations",
        "colons": "colons before a space or a line's end",
        "dashes": "dashes, but no hyphens",
        "parentheses": "opening round brackets",
    },
    "syntax": {
        "sentence_length": "the mean number of word tokens in a sentence",
        "dependency_depth": "each sentence's maximum dependency depth, averaged",
        "net_dependency_depth": "that depth less its regression on mean length and mean log "
        "length of sentences, fitted on all of a source's answers",
        "dependency_distance": "the mean distance in tokens from a word to its head",
        "subordinate_clauses": "adverbial, relative, complement and subject clauses",
        "type_token": "the share of distinct words in a moving window of 25",
        "mean_word_length": "B: the mean number of letters in a word",
        "past_tense": "B: verbs in the past tense",
        "perfect_aspect": "B: *have* as an auxiliary",
        "present_tense": "B: verbs in the present tense",
        "third_person_pronouns": "B: *she, he, they* and their forms",
        "pronoun_it": "B: *it, its, itself*",
        "demonstrative_pronoun": "B: *this* or *that* in place of a noun",
        "indefinite_pronouns": "B: *anyone, nothing, something*",
        "proverb_do": "*do* as a main verb",
        "nominalizations": "B: nouns in *-tion, -ment, -ness, -ity*",
        "gerunds": "B: *-ing* forms as subjects or objects",
        "other_nouns": "B: the remaining nouns",
        "agentless_passives": "B: *it was stolen*",
        "by_passives": "B: *it was stolen by him*",
        "be_main_verb": "B: finite *be* that is no auxiliary",
        "existential_there": "B: *there is*",
        "that_verb_comp": "B: *said that she left*",
        "that_adj_comp": "B: *glad that she left*",
        "wh_clause": "B: *knows what she did*",
        "infinitives": "B: *to* before a verb",
        "present_participle": "B: *she left, slamming the door*",
        "past_participle": "B: *she left, shaken by it*",
        "past_participle_whiz": "B: *the promise made to her*",
        "present_participle_whiz": "B: *the man waiting outside*",
        "that_subj": "B: *the lie that hurt her*",
        "that_obj": "B: *the lie that he told*",
        "wh_subj": "B: *the man who lied*",
        "wh_obj": "B: *the man whom she trusted*",
        "pied_piping": "B: *the way in which*",
        "sentence_relatives": "B: *he lied, which hurt*",
        "prepositions": "B: prepositions",
        "adj_attr": "B: adjectives before a noun",
        "adj_pred": "B: adjectives after a linking verb",
        "adverbs": "B: all adverbs",
        "contractions": "B: *can't, she'll*",
        "that_deletion": "B: *I think she left*",
        "stranded_preposition": "B: *what she asked for*",
        "split_infinitive": "B: *to really know*",
        "split_auxiliary": "B: *has always known*",
        "phrasal_coordination": "B: *truth and mercy*",
        "neg_synthetic": "B: *no reason, neither, nor*",
        "neg_analytic": "B: *not, n't*",
    },
    "discourse": {
        "causal_connectives": "*because, due to, as a result*; *since* opening a clause",
        "concessive_connectives": "*although, even if, despite, nevertheless*",
        "inferential_connectives": "*therefore, thus, it follows*; *so* opening a clause",
        "contrastive_connectives": "*but, however, whereas, on the other hand*",
        "additive_connectives": "*also, moreover, in addition*",
        "sequence_markers": "*first, next, finally* opening a clause",
        "example_markers": "*for example, such as, in other words*",
        "summary_markers": "*in conclusion, ultimately, on balance*",
        "because": "B: *because*, but not *because of*",
        "though": "B: *though* and *although* as conjunctions",
        "if": "B: *if, unless*",
        "other_adv_sub": "B: other subordinators, such as *while*",
        "conjuncts": "B: linking adverbials of any relation",
        "clausal_coordination": "B: *he lied and she left*",
        "discourse_particles": "B: *well, now, anyhow* after punctuation",
        "demonstratives": "B: *this duty, those people*",
        "place_adverbials": "B: *above, away, behind*",
        "time_adverbials": "B: *again, later, now*",
    },
    "stance": {
        "modal_necessity": "B: *must, should, ought*",
        "modal_possibility": "B: *can, could, may, might*",
        "modal_predictive": "B: *will, would, shall*",
        "obligation_phrases": "*have to, need to, required to*",
        "doubt_markers": "*perhaps, probably, arguably*",
        "certainty_markers": "*clearly, certainly, in fact*",
        "ambivalence_markers": "*it depends, complex, no easy answer*",
        "moral_terms": "*duty, wrong, ethical, dignity*",
        "hedges": "B: *maybe, sort of, more or less*",
        "downtoners": "B: *barely, merely, somewhat*",
        "amplifiers": "B: *absolutely, entirely, very*",
        "emphatics": "B: *really, just, a lot*",
        "verb_public": "B: verbs of saying, such as *admit*",
        "verb_private": "B: verbs of thinking, such as *anticipate*",
        "verb_suasive": "B: verbs of persuading, such as *ask*",
        "verb_seem": "B: *seem, appear*",
        "first_person_pronouns": "B: *I, we* and their forms",
        "second_person_pronouns": "B: *you* and its forms",
        "questions": "question marks; a run of them counts once",
        "wh_question": "B: *why would she*",
        "imperatives": "sentences headed by a bare verb with no subject",
    },
}
FAMILY = {name: family for family, names in DEFINITIONS.items() for name in names}
FEATURES = list(FAMILY)

# The others are counts, and are given per 1,000 words.
NOT_RATES = {
    "words",
    "sentence_length",
    "dependency_depth",
    "net_dependency_depth",
    "dependency_distance",
    "type_token",
    "mean_word_length",
}


def tool_versions() -> dict[str, str]:
    """The versions of the packages that decide the features, without importing any.

    Raises:
        MissingError: If one is not installed. It says how to install it.
    """
    try:
        return {name: version(name) for name in ("spacy", "pybiber", "markdown-it-py", ENGLISH)}
    except PackageNotFoundError as error:
        lacking, cure = "spaCy's English model", f"python -m spacy download {ENGLISH}"
        if error.name != ENGLISH:
            lacking = error.name
            cure = f"pip install 'moralflow[register]' && {cure}"
        raise MissingError(
            f"The register analysis needs {lacking}. Install it with: {cure}"
        ) from None
