"""Turn text into numbers: counts of words, vectors for words, tokens, and the next token."""

from lecture_ml.core.signatures import explain_unknown_arguments
from lecture_ml.text.byte_pairs import BytePairTokeniser
from lecture_ml.text.counting import CountVectorizer
from lecture_ml.text.evidence import Evidence, spam_evidence, word_evidence
from lecture_ml.text.ngrams import NGramModel
from lecture_ml.text.temperature import apply_temperature
from lecture_ml.text.tfidf import TfidfVectorizer
from lecture_ml.text.vectors import WordVectors

__all__ = [
    "BytePairTokeniser",
    "CountVectorizer",
    "Evidence",
    "NGramModel",
    "TfidfVectorizer",
    "WordVectors",
    "apply_temperature",
    "spam_evidence",
    "word_evidence",
]

explain_unknown_arguments(__name__)
