"""Getting a long-lived process ready, so that its first user does not wait for it."""

import gc
import threading

from django.urls import get_resolver

from agent.facts import Evidence, unsupported_claims
from agent.paying import configured_api
from resumes.examples import example
from resumes.matching import match_resume
from resumes.typesetting import measure, render_pages


def warm_up() -> None:
    # Requests make many short-lived objects, and each full collection stops every thread.
    gc.set_threshold(20_000, 20, 20)
    threading.Thread(target=_load, name="warm-up", daemon=True).start()


def _load() -> None:
    get_resolver().reverse("resumes")
    document = example("engineer")
    render_pages(document)
    measure(document)
    match_resume(document, "Requirements\n- Experience with Go")
    unsupported_claims(document, example("nurse"), Evidence([document]))
    configured_api().client("unused")
    gc.freeze()
