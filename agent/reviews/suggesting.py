"""An adviser uses the owner's editor, and each edit becomes a card instead of a change."""

from accounts.models import User
from agent import proposals
from agent.cards import Cards
from agent.gradual import Draft, propose_gradually
from resumes import autosave, editing
from resumes.document import Document
from resumes.document.diff import flatten
from resumes.document.errors import Refused
from resumes.document.hiding import hidden_ids, touches_hidden, without_hidden
from resumes.models import Actor, Resume
from resumes.operations import Operation, parse_operation
from resumes.operations.bullets import AddBullet
from resumes.operations.lookup import find_entry


def own_cards(resume: Resume, adviser: User) -> Cards:
    return Cards(resume, proposals.Proposer(Actor.ADVISER, adviser).key)


def working_copy(cards: Cards) -> Document:
    """The resume as the adviser sees it: with their open cards, and without what is hidden."""
    return without_hidden(cards.eligible(cards.open)[1], cards.head)


def suggest(resume: Resume, adviser: User, edit: autosave.Save) -> list[str]:
    """Returns the ids of the items that the suggestion adds."""
    if autosave.is_repeat(resume, edit):
        return []
    draft = Draft(resume, proposals.Proposer(Actor.ADVISER, adviser))
    before, head = draft.document, draft.cards.head
    operation = _among_hidden_items(parse_operation(edit.name, edit.input), before, head)
    trial = draft.trial(_anchored(operation, before))
    if touches_hidden(before, trial.after, head):
        raise Refused("The owner has hidden something there, so only they can change it.")
    if trial.after != before:
        autosave.require_unchanged(without_hidden(before, head), edit)
    takes_owners_text = edit.moved_to and edit.input.get("id") in flatten(head)
    added = propose_gradually(draft, trial, edit.moved_to if takes_owners_text else "")
    with editing.locked(resume) as resume:
        autosave.note_saved(resume, edit)
    return added


def _anchored(operation: Operation, document: Document) -> Operation:
    if not (isinstance(operation, AddBullet) and "position" in operation.model_fields_set):
        return operation
    above = find_entry(document, operation.entry_id).entry.bullets[: operation.position - 1]
    return operation.model_copy(update={"below": [bullet.id for bullet in reversed(above)]})


def _among_hidden_items(operation: Operation, document: Document, head: Document) -> Operation:
    """The adviser counts places, and lists sections, among the items that they can see."""
    given, nodes, hidden = operation.given(), flatten(document), hidden_ids(head)
    if "side_sections" in given:
        unseen = [id for id in document.layout.structure.side_sections if id in hidden]
        return operation.model_validate(given | {"side_sections": given["side_sections"] + unseen})
    moved = nodes.get(given.get("id", ""))
    named = (given.get(name) for name in ("parent_id", "entry_id", "section_id"))
    parent = nodes.get(next(filter(None, named), moved.parent if moved else ""))
    if not (parent and "position" in given):
        return operation
    siblings = [id for id in parent.children if id != given.get("id")]
    places = [place for place, id in enumerate(siblings, 1) if id not in hidden]
    position = next(iter(places[given["position"] - 1 :]), len(siblings) + 1)
    return operation.model_validate(given | {"position": position})
