"""The kinds of value that a document is made of."""

import re
import secrets
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

# No l, o, 0 or 1: people and models both copy these ids by eye.
ID_ALPHABET = "abcdefghijkmnpqrstuvwxyz23456789"
ID_LENGTH = 7

_UNPRINTABLE = re.compile(r"[\x00-\x08\x0e-\x1f\x7f-\x84\x86-\x9f\ufeff\ufffe\uffff]")
_LINE_BREAK = re.compile(r"\r\n|[\r\x0b\x0c\x85\u2028\u2029]")
_BLANK_LINES = re.compile(r"\n{3,}")


class Model(BaseModel):
    model_config = ConfigDict(extra="forbid")


def new_id() -> str:
    return "".join(secrets.choice(ID_ALPHABET) for _ in range(ID_LENGTH))


def clean_prose(text: str) -> str:
    """Keep line breaks, and drop what neither a page nor PostgreSQL can hold."""
    if text.isprintable():
        return text.strip()
    text = _LINE_BREAK.sub("\n", _UNPRINTABLE.sub("", text)).replace("\t", " ")
    return _BLANK_LINES.sub("\n\n", "\n".join(line.strip() for line in text.split("\n"))).strip()


def clean_line(text: str) -> str:
    if text.isprintable():
        return text.strip()
    return " ".join(filter(None, clean_prose(text).split("\n")))


Id = Annotated[str, Field(pattern=r"^[a-z0-9_-]{1,24}$")]
Line = Annotated[str, Field(max_length=1_000), AfterValidator(clean_line)]
Sentence = Annotated[str, Field(max_length=4_000), AfterValidator(clean_line)]
Prose = Annotated[str, Field(max_length=20_000), AfterValidator(clean_prose)]
