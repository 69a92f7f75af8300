from typing import Any

from django.urls import include, path

from agent.consumer import AdvisersWorkspace, OwnersWorkspace
from agent.views import cards, chat, importing, reviewing, tailor, team, workspace
from resumes.views import edit

_for_resume = [
    path("", workspace.workspace, name="workspace"),
    path("pages", workspace.pages, name="pages"),
    path("save", workspace.and_pages(edit.save), name="save"),
    path("turns", chat.send, name="send"),
    path("turns/<slug:turn_id>/stop", chat.stop, name="stop"),
    path("turns/<slug:turn_id>/retry", chat.retry, name="retry"),
    path("conversations", chat.conversation_list, name="conversations"),
    path("conversations/new", chat.open_conversation, name="new-conversation"),
    path(
        "conversations/<slug:conversation_id>/open",
        chat.open_conversation,
        name="open-conversation",
    ),
    path("cards/preview", cards.preview, name="preview"),
    path("cards/unpreview", cards.stop_previewing, name="unpreview"),
    path("cards/accept", workspace.and_pages(cards.accept), name="accept"),
    path("cards/reject", cards.reject, name="reject"),
    path("cards/<slug:card_id>/reword", cards.reword, name="reword"),
    path("cards/reopen", cards.reopen, name="reopen"),
    path("cards/confirm", cards.confirm, name="confirm"),
    path("fit", cards.fit, name="fit"),
    path("fix", tailor.fix, name="fix"),
    path("tailor", tailor.tailor, name="tailor"),
    path("letter", tailor.write_letter, name="letter"),
    path("team", team.team_dialog, name="team-dialog"),
    path("scope", team.set_scope, name="scope"),
    path("review", team.ask_for_review, name="ask-for-review"),
    path("review/managers", team.pick_managers, name="pick-managers"),
    path("review/withdraw", team.withdraw_review, name="withdraw-review"),
    path("notes", team.comment, name="comment"),
    path("notes/<slug:note_id>/resolve", team.resolve, name="resolve"),
]

# The same relative addresses as the owner's, so that one editor serves both.
_for_review = [
    path("", reviewing.workspace, name="review"),
    path("pages", reviewing.marked_pages, name="review-pages"),
    path("thumbnail.png", reviewing.thumbnail, name="review-thumbnail"),
    path("download/pdf", reviewing.download, name="review-download"),
    path("panels/edit", reviewing.edit_panel, name="review-edit-panel"),
    path("panels/design", reviewing.design_panel, name="review-design-panel"),
    path("field", reviewing.field_editor, name="review-field"),
    path("save", reviewing.suggest, name="suggest"),
    path("cards/<slug:card_id>/take-back", reviewing.take_back, name="take-back"),
    path("notes", reviewing.comment, name="review-comment"),
    path("notes/<slug:note_id>/resolve", reviewing.resolve, name="review-resolve"),
    path("verdict", reviewing.answer, name="verdict"),
]

urlpatterns = [
    path("resumes/<slug:resume_id>/", include(_for_resume)),
    path("reviews/<slug:review_id>/", include(_for_review)),
    path("teams/<slug:team_id>/reviews", reviewing.queue, name="review-queue"),
    path("imports/<slug:upload_id>/claude", importing.ask_claude, name="upload-claude"),
]

_consumers: dict[str, Any] = {  # Django's path() is typed for views alone.
    "resumes/<slug:resume_id>/socket": OwnersWorkspace.as_asgi(),
    "reviews/<slug:review_id>/socket": AdvisersWorkspace.as_asgi(),
}
sockets: list[Any] = [path(route, consumer) for route, consumer in _consumers.items()]
