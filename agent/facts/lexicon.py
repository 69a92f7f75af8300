"""The word lists of `lexicon.toml`, folded as the text that they are compared with is."""

import tomllib
from importlib.resources import files
from typing import Any

from agent.facts.folding import fold

_DATA = tomllib.loads(files(__package__).joinpath("lexicon.toml").read_text("utf-8"))


def word_set(name: str) -> frozenset[str]:
    return frozenset(_folded(_DATA["words"][name]))


def table(name: str) -> dict[str, list[str]]:
    return {key: _folded(words) for key, words in _DATA[name].items()}


def unfolded(name: str) -> dict[str, Any]:
    return dict(_DATA[name])


def families(name: str) -> list[list[str]]:
    return [_folded(line) for line in _DATA["families"][name].strip().splitlines()]


def _folded(words: str) -> list[str]:
    return [fold(word) for word in words.split()]
