from typing import Any

from django.urls import include, path

from agent.consumer import WorkspaceConsumer
from agent.views import cards, chat, key, workspace

_for_resume = [
    path("", workspace.workspace, name="workspace"),
    path("pages", workspace.pages, name="pages"),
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
    path("cards/accept", cards.accept, name="accept"),
    path("cards/reject", cards.reject, name="reject"),
    path("cards/<slug:card_id>/reword", cards.reword, name="reword"),
    path("fit", cards.fit, name="fit"),
]

urlpatterns = [
    path("resumes/<slug:resume_id>/", include(_for_resume)),
    path("settings/", key.settings_page, name="settings"),
    path("settings/remove-key", key.remove_key, name="remove-key"),
]

_consumer: Any = WorkspaceConsumer.as_asgi()  # Django's path() is typed for views alone.
sockets: list[Any] = [path("resumes/<slug:resume_id>/socket", _consumer)]
