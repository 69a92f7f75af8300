from typing import get_args

from resumes.document import Bullet, Entry, Section, SectionKind
from resumes.document.layout import ThemeName
from resumes.operations import OPERATIONS

WORDS = ["Go", "Rust", "Data", "Languages", "**bold**", "<b>", "王", "2021", "present", ""]


def random_call(dice, document):
    """Any tool, with values from its schema and ids that mostly exist."""
    name = dice.choice(list(OPERATIONS))
    schema = OPERATIONS[name].model_json_schema()

    def some_id(*kinds):
        return dice.choice([i.id for i in document.items() if isinstance(i, kinds)] or ["none"])

    def entry_of_kind():
        kind = getattr(OPERATIONS[name], "section_kind", None)
        ids = [e.id for s in document.sections if kind in (None, s.kind) for e in s.entries]
        return dice.choice(ids or ["none"])

    def value(field, rules):
        if field == "id":
            kinds = {"update_section": [Section], "move_item": [Section, Entry, Bullet]}
            wanted = [Bullet] if "bullet" in name else kinds.get(name)
            return some_id(*wanted) if wanted else entry_of_kind()
        if field.endswith("_id"):
            return some_id(Entry if field == "entry_id" else Section)
        if field == "links":
            return [{"url": dice.choice(WORDS)}]
        if "enum" in rules:
            return dice.choice(rules["enum"])
        return {
            "string": lambda: (
                f"#{dice.randrange(2**24):06x}" if "pattern" in rules else dice.choice(WORDS)
            ),
            "array": lambda: dice.sample(get_args(SectionKind) if "side" in field else WORDS, 2),
            "boolean": lambda: dice.random() < 0.5,
            "integer": lambda: dice.randint(1, 4),
            "number": lambda: round(dice.uniform(rules["minimum"], rules["maximum"]), 1),
        }[rules["type"]]()

    fields = schema["properties"]
    chosen = {*schema.get("required", []), *dice.sample(list(fields), min(2, len(fields)))}
    given = {field: value(field, fields[field]) for field in sorted(chosen)}
    if name == "set_structure" and dice.random() < 0.5:
        given["theme"] = dice.choice(get_args(ThemeName))
    return name, given
