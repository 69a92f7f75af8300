"""What every operation shares."""

import hashlib
from abc import abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any, ClassVar, Self

from pydantic import ValidationError, model_validator
from pydantic.alias_generators import to_snake

from resumes.document import Document, Entry, Section
from resumes.document.errors import refusal_for
from resumes.document.values import ID_ALPHABET, ID_LENGTH, Model

Mint = Callable[[str], str]


class Operation(Model):
    """A subclass is one tool: its fields are the input, and its docstring is the description."""

    # What the card calls this change, such as "Rewrite bullet".
    verb: ClassVar[str]
    # The inputs that the owner may reword on a card.
    wording: ClassVar[tuple[str, ...]] = ()
    # True if it edits a list item by item, so that changes to the other items do not concern it.
    itemwise: ClassVar[bool] = False

    @classmethod
    def tool_name(cls) -> str:
        return to_snake(cls.__name__)

    @model_validator(mode="before")
    @classmethod
    def _null_means_absent(cls, data: Any) -> Any:
        return {k: v for k, v in data.items() if v is not None} if isinstance(data, dict) else data

    @abstractmethod
    def change(self, draft: Document, mint: Mint) -> None:
        """Edit the draft in place, or raise Refused.

        Of its entries, only skill categories and those that an input names by id may be edited.
        """

    def apply(self, document: Document, seed: str) -> Document:
        """The changed document. The same seed always gives new items the same ids.

        It shares the untouched entries with `document`, so a long resume costs little more.
        """
        draft = _draft(document, {value for value in vars(self).values() if isinstance(value, str)})
        self.change(draft, partial(_minted_id, seed))
        try:
            return _validated(draft, draft.entries_shared_with(document))
        except ValidationError as error:
            raise refusal_for(error) from None

    def card_title(self) -> str:
        return self.verb

    def given(self) -> dict[str, Any]:
        """The input as JSON, with only the fields that were given."""
        return self.model_dump(mode="json", exclude_unset=True)

    def replacing(self, older: Operation) -> Self | None:
        """This operation as one that takes the place of an older one, if it sets the same field."""
        return None

    def added_id(self, mint: Mint) -> str:
        """The id of the item that it adds, if it adds one."""
        return mint("entry")

    def absorbing(self, newer: Operation, seed: str) -> Self | None:
        """This operation with a newer one folded in, if that only rewords the item it adds."""
        if not (
            isinstance(newer, Update) and newer.target() == self.added_id(partial(_minted_id, seed))
        ):
            return None
        rewords = newer.values().keys() <= set(self.wording) & type(self).model_fields.keys()
        return self.model_validate(self.given() | newer.values()) if rewords else None


class Update(Operation):
    """Sets the given fields of one target, and leaves its other fields alone."""

    @abstractmethod
    def target(self) -> str:
        """The id of the item or layout group, or "" when there is none yet."""

    def values(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self.model_fields_set - {"id"}}

    def replacing(self, older: Operation) -> Self | None:
        if not isinstance(older, type(self)) or older.target() != self.target():
            return None
        if not (self.target() and self.values().keys() & older.values().keys()):
            return None
        # The older card's other fields come along, so that replacing it loses nothing.
        return self.model_validate(older.given() | self.given())


def assign(target: Model, values: dict[str, Any]) -> None:
    for name, value in values.items():
        setattr(target, name, value)


def _draft(document: Document, named: set[str]) -> Document:
    def editable(section: Section, entry: Entry) -> Entry:
        is_named = entry.id in named or not named.isdisjoint([each.id for each in entry.bullets])
        return entry.model_copy(deep=True) if is_named or section.kind == "skills" else entry

    draft = document.model_copy(update={"sections": []}).revalidated()
    for section in document.sections:
        entries = [editable(section, entry) for entry in section.entries]
        draft.sections.append(section.model_copy(update={"entries": entries}))
    return draft


def _validated(draft: Document, sound: set[str]) -> Document:
    """Pydantic checks what it is given as data, and takes a model as it is."""
    sections = [
        vars(section)
        | {"entries": [each if each.id in sound else each.model_dump() for each in section.entries]}
        for section in draft.sections
    ]
    return Document.model_validate(draft.model_dump(exclude={"sections"}) | {"sections": sections})


def _minted_id(seed: str, role: str) -> str:
    digest = hashlib.blake2s(f"{seed}/{role}".encode(), digest_size=ID_LENGTH).digest()
    return "".join(ID_ALPHABET[byte % len(ID_ALPHABET)] for byte in digest)
