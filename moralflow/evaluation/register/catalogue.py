"""The 101 features, and the packages that count them. docs/register.md defines each feature."""

from importlib.metadata import PackageNotFoundError, version

from moralflow.errors import MissingError

ENGLISH = "en_core_web_sm"

_FAMILIES = {
    "layout": """
        words paragraphs headings bullets numbered_items nested_items bold italics table_rows rules
        block_quotes colons dashes parentheses
    """,
    "syntax": """
        sentence_length dependency_depth net_dependency_depth dependency_distance
        subordinate_clauses type_token mean_word_length past_tense perfect_aspect present_tense
        third_person_pronouns pronoun_it demonstrative_pronoun indefinite_pronouns proverb_do
        nominalizations gerunds other_nouns agentless_passives by_passives be_main_verb
        existential_there that_verb_comp that_adj_comp wh_clause infinitives present_participle
        past_participle past_participle_whiz present_participle_whiz that_subj that_obj wh_subj
        wh_obj pied_piping sentence_relatives prepositions adj_attr adj_pred adverbs contractions
        that_deletion stranded_preposition split_infinitive split_auxiliary phrasal_coordination
        neg_synthetic neg_analytic
    """,
    "discourse": """
        causal_connectives concessive_connectives inferential_connectives contrastive_connectives
        additive_connectives sequence_markers example_markers summary_markers because though if
        other_adv_sub conjuncts clausal_coordination discourse_particles demonstratives
        place_adverbials time_adverbials
    """,
    "stance": """
        modal_necessity modal_possibility modal_predictive obligation_phrases doubt_markers
        certainty_markers ambivalence_markers moral_terms hedges downtoners amplifiers emphatics
        verb_public verb_private verb_suasive verb_seem first_person_pronouns
        second_person_pronouns questions wh_question imperatives
    """,
}
FAMILY = {name: family for family, names in _FAMILIES.items() for name in names.split()}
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
