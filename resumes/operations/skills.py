"""Tools for skills. A category is an entry of a skills section, and is named by its title."""

from pydantic import Field

from resumes.document import Document, Entry
from resumes.document.errors import Refused
from resumes.document.values import Line
from resumes.operations.base import Mint, Operation
from resumes.operations.lookup import FoundEntry, section_for


class AddSkills(Operation):
    """Add skills to a category, creating the category (and the skills section) if need be. Prefer
    an existing category that fits. Put all the skills for one category in one call."""

    verb = "Add skills"
    wording = ("category", "skills")
    itemwise = True

    category: Line = Field(description='The category\'s title, such as "Languages".')
    skills: list[Line] = Field(min_length=1, max_length=100, description="One skill to an item.")

    def change(self, draft: Document, mint: Mint) -> None:
        if not any(self.skills):
            raise Refused("Name at least one skill.")
        shown = (e for s, e in _titled(draft, self.category) if not (s.hidden or e.hidden))
        entry = next(shown, None)
        if entry is None:
            entry = Entry(id=mint("entry"), title=self.category)
            section_for(draft, "skills", mint).entries.append(entry)
        for skill in self.skills:
            if skill and skill.casefold() not in map(str.casefold, entry.keywords):
                entry.keywords.append(skill)


class RemoveSkills(Operation):
    """Delete some skills, or a whole category when `skills` is left out. A category that is left
    with no skills goes too."""

    verb = "Remove skills"
    itemwise = True

    category: Line = Field("", description="The category's title. Leave out to search them all.")
    skills: list[Line] = Field([], min_length=1, description="The skills, spelled as listed.")

    def change(self, draft: Document, mint: Mint) -> None:
        if not (self.category or self.skills):
            raise Refused("Give a category, or skills, or both.")
        found = [_category(draft, self.category)] if self.category else skill_categories(draft)
        listed = [*entry.keywords for _, entry in found]
        for skill in self.skills:
            if skill.casefold() not in map(str.casefold, listed):
                raise Refused(f"“{skill}” is not among these skills.", listed)
        unwanted = {skill.casefold() for skill in self.skills}
        for section, entry in found:
            kept = [skill for skill in entry.keywords if skill.casefold() not in unwanted]
            if not self.skills or (entry.keywords and not kept):
                section.entries.remove(entry)
            entry.keywords = kept


class RenameSkillCategory(Operation):
    """Give a skill category a new title. Its skills stay."""

    verb = "Rename skill category"
    wording = ("new_name",)

    category: Line = Field(description="The category's present title.")
    new_name: Line = Field(description="Its new title.")

    def change(self, draft: Document, mint: Mint) -> None:
        _category(draft, self.category).entry.title = self.new_name


def skill_categories(document: Document) -> list[FoundEntry]:
    sections = (section for section in document.sections if section.kind == "skills")
    return [FoundEntry(section, entry) for section in sections for entry in section.entries]


def _titled(document: Document, title: str) -> list[FoundEntry]:
    found = skill_categories(document)
    return [each for each in found if each.entry.title.casefold() == title.casefold()]


def _category(document: Document, title: str) -> FoundEntry:
    if found := _titled(document, title):
        return found[0]
    titles = [entry.title for _, entry in skill_categories(document)]
    raise Refused(f"There is no skill category called “{title}”.", titles)
