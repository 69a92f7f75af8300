from django.contrib import messages
from django.core.paginator import Paginator
from django.db import transaction
from django.db.models.functions import Left
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from jobs import postings
from jobs.forms import NewPostingForm, PostingForm
from jobs.models import Progress, owned_posting


def posting_list(request: UserRequest, form: NewPostingForm | None = None) -> HttpResponse:
    listed = request.user.postings.defer("text", "notes").annotate(opening=Left("text", 240))
    if (status := request.GET.get("status", "")) in Progress.values:
        listed = listed.filter(status=status)
    context = {
        "form": form or NewPostingForm(request.user),
        "page": Paginator(listed, 50).get_page(request.GET.get("page")),
        "status": status,
        "statuses": Progress.choices,
    }
    return render(request, "jobs/list.html", context)


def edit_posting(request: UserRequest, posting_id: str) -> HttpResponse:
    posting = owned_posting(request.user, posting_id)
    form = PostingForm(request.POST or None, posting)
    if form.is_valid():
        postings.announce(form.save())
        messages.success(request, f"Saved “{posting}”.")
        return redirect("postings")
    sent = posting.sent.select_related("revision__resume")
    response = render(request, "jobs/edit.html", {"form": form, "posting": posting, "sent": sent})
    if posting.fetching:
        response["Refresh"] = "1"
    return response


@require_POST
def delete_posting(request: UserRequest, posting_id: str) -> HttpResponse:
    posting = owned_posting(request.user, posting_id)
    with transaction.atomic():
        postings.announce(posting)
        posting.delete()
    messages.success(request, f"Deleted “{posting}”.")
    return redirect("postings")
