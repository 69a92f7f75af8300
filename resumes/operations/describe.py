"""A change in words, for cards, history and tool results."""

from typing import Any, Literal, TypedDict

from resumes.document import Document, Layout
from resumes.document.dates import spelled_date
from resumes.document.diff import Change, Node, changes_between, flatten
from resumes.document.inline import plain
from resumes.document.kinds import LETTER_PARTS, field_label


class Row(TypedDict):
    """One line of a card. Something added has no `old`; something removed has no `new`."""

    label: str
    form: Literal["text", "value", "color"]
    old: str
    new: str


class Description(TypedDict):
    place: str
    rows: list[Row]


def describe(before: Document, after: Document) -> Description:
    old, new = flatten(before), flatten(after)
    nodes = old | new
    found = changes_between(old, new)
    # A theme sets dozens of values, and its name says more than they would.
    themed = [change for change in found if (change.id, change.field) == ("structure", "theme")]
    found = themed + [c for c in found if not (themed and c.id in Layout.model_fields)]
    rows: list[Row] = []
    for change in found:
        if change.action == "added":
            rows += [_text(label, "", text) for label, text in _contents(change.id, new)]
        elif change.action == "removed":
            rows += [_text(label, text, "") for label, text in _contents(change.id, old)]
        elif change.action == "moved":
            rows.append(_move(change.id, old, new))
        else:
            rows += _update(change, nodes)
    places = dict.fromkeys(_place(change.id, nodes) for change in found)
    return {"place": ", ".join(list(places)[:3]), "rows": rows}


def summary_of(title: str, place: str) -> str:
    """For history: "Edit bullet, Acme", but not "Update profile, Profile"."""
    return title if place.lower() in title.lower().split() else f"{title}, {place}"


def _update(change: Change, nodes: dict[str, Node]) -> list[Row]:
    label = label_of(change.id, change.field, nodes)
    if change.id in Layout.model_fields:
        old, new = _setting(change.old, nodes), _setting(change.new, nodes)
        form: Literal["color", "value"] = "color" if new.startswith("#") else "value"
        return [Row(label=label, form=form, old=old, new=new)]
    if change.field == "hidden":
        old, new = ("Shown", "Hidden") if change.new else ("Hidden", "Shown")
        return [Row(label=_name(change.id, nodes), form="value", old=old, new=new)]
    if change.field == "photo":
        old, new = ("Old photo" if change.old else "None"), ("New photo" if change.new else "None")
        return [Row(label=label, form="value", old=old, new=new)]
    if change.field == "title" and (kind := nodes[change.id].fields.get("kind")):
        return [_text("Heading", change.old or kind.capitalize(), change.new or kind.capitalize())]
    return [_text(label, _words(change.old, change.field), _words(change.new, change.field))]


def _move(id: str, old: dict[str, Node], new: dict[str, Node]) -> Row:
    def where(nodes: dict[str, Node]) -> str:
        parent = nodes[id].parent
        within = "" if old[id].parent == new[id].parent else f" in {_name(parent, nodes)}"
        return f"Place {nodes[parent].children.index(id) + 1}{within}"

    return Row(label=_name(id, new), form="value", old=where(old), new=where(new))


def _contents(id: str, nodes: dict[str, Node], outermost: bool = True) -> list[tuple[str, str]]:
    node = nodes[id]
    if node.fields["hidden"] and not outermost:
        return [("Hidden", "An item that is not on the page")]  # An adviser may read this card.
    if "kind" in node.fields:
        own = [("Section", _name(id, nodes))]
    else:
        texts = ((field, _words(v, field)) for field, v in node.fields.items() if field != "hidden")
        own = [(label_of(id, field, nodes), text) for field, text in texts if text]
    return own + [*_contents(child, nodes, False) for child in node.children]


def label_of(id: str, field: str, nodes: dict[str, Node]) -> str:
    if id in Layout.model_fields:
        group: Any = Layout.model_fields[id].annotation
        return str(group.model_fields[field].title)
    if field == "text":
        return "Bullet"
    if field == "summary" and nodes["document"].fields["kind"] == "letter":
        return "Paragraph"
    if "keywords" in nodes[id].fields:
        return field_label(nodes[nodes[id].parent].fields["kind"], field)
    return field.replace("_", " ").capitalize()


def _place(id: str, nodes: dict[str, Node]) -> str:
    if id in Layout.model_fields:
        return "Design"
    if id in ("document", "profile"):
        return "Profile"
    fields = nodes[id].fields
    if nodes["document"].fields["kind"] == "letter":
        return id.capitalize() if id in LETTER_PARTS else "Letter"
    if "text" in fields:
        return _place(nodes[id].parent, nodes)
    return plain(fields.get("organization", "")) or _name(id, nodes)


def _name(id: str, nodes: dict[str, Node]) -> str:
    fields = nodes[id].fields
    names = (fields.get(field) for field in ("text", "title", "organization"))
    return plain(next(filter(None, names), "")) or fields.get("kind", "untitled").capitalize()


def _words(value: Any, field: str = "") -> str:
    if field in ("start", "end"):
        return spelled_date(value)
    if isinstance(value, list):
        return ", ".join(map(_words, value))
    if isinstance(value, dict):
        return " ".join(
            filter(None, [value["label"], value["url"], value["hidden"] and "(hidden)"])
        )
    return str(value)


def _setting(value: Any, nodes: dict[str, Node]) -> str:
    if isinstance(value, list):
        shown = (id for id in value if not (id in nodes and nodes[id].fields.get("hidden")))
        names = (_name(id, nodes) if id in nodes else id.capitalize() for id in shown)
        return ", ".join(names) or "Nothing"
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, str):
        return value[:1].upper() + value[1:].replace("_", " ")
    return f"{value:g}"


def _text(label: str, old: str, new: str) -> Row:
    return Row(label=label, form="text", old=old, new=new)
