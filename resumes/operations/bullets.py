"""Tools for the bullets of any entry."""

from pydantic import Field
from pydantic.json_schema import SkipJsonSchema

from resumes.document import Bullet, Document
from resumes.document.values import Id, Line, Sentence
from resumes.operations.base import Mint, Operation, Update, assign
from resumes.operations.fields import Hidden, Position
from resumes.operations.lookup import find_bullet, find_entry


class AddBullet(Operation):
    """Add one bullet to an existing entry of any kind: a job, project, degree or other. It goes
    last unless `position` is given."""

    verb = "Add bullet"
    wording = ("text",)

    entry_id: Line = Field(description="The id of the entry that gets the bullet.")
    text: Sentence = Field(description="One sentence, without a bullet character.")
    position: Position = 1
    # For the editor, which shows the bullet before the server has heard of it.
    new_id: SkipJsonSchema[Id] = ""
    # For an adviser's cards, which may be accepted in any order: the bullets above, nearest first.
    below: SkipJsonSchema[list[Id]] = []

    def added_id(self, mint: Mint) -> str:
        return self.new_id or mint("bullet")

    def change(self, draft: Document, mint: Mint) -> None:
        bullets = find_entry(draft, self.entry_id).entry.bullets
        at = self.position - 1 if "position" in self.model_fields_set else len(bullets)
        places = {bullet.id: place for place, bullet in enumerate(bullets, 1)}
        at = next((places[id] for id in self.below if id in places), at)
        bullets.insert(min(at, len(bullets)), Bullet(id=self.added_id(mint), text=self.text))


class UpdateBullet(Update):
    """Rewrite one bullet of any entry, or hide or show it."""

    verb = "Rewrite bullet"
    wording = ("text",)

    id: Line = Field(description="The bullet's id.")
    text: Sentence = Field("", description="The whole new text.")
    hidden: Hidden = False

    def target(self) -> str:
        return self.id

    def card_title(self) -> str:
        if "text" in self.model_fields_set:
            return self.verb
        return "Hide bullet" if self.hidden else "Show bullet"

    def change(self, draft: Document, mint: Mint) -> None:
        assign(find_bullet(draft, self.id).bullet, self.values())


class RemoveBullet(Operation):
    """Delete one bullet of any entry."""

    verb = "Remove bullet"

    id: Line = Field(description="The bullet's id.")

    def change(self, draft: Document, mint: Mint) -> None:
        entry, bullet = find_bullet(draft, self.id)
        entry.bullets.remove(bullet)
