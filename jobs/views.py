from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models.functions import Left
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from accounts.requests import UserRequest
from jobs.forms import PostingForm
from jobs.models import Posting, owned_posting


def posting_list(request: UserRequest) -> HttpResponse:
    form = PostingForm(request.POST or None, instance=Posting(owner=request.user))
    if form.is_valid():
        messages.success(request, f"Saved “{form.save()}”.")
        return redirect("postings")
    postings = request.user.postings.defer("text").annotate(opening=Left("text", 240))
    page = Paginator(postings, 50).get_page(request.GET.get("page"))
    return render(request, "jobs/list.html", {"form": form, "page": page})


def edit_posting(request: UserRequest, posting_id: str) -> HttpResponse:
    form = PostingForm(request.POST or None, instance=owned_posting(request.user, posting_id))
    if form.is_valid():
        messages.success(request, f"Saved “{form.save()}”.")
        return redirect("postings")
    return render(request, "jobs/edit.html", {"form": form, "posting": form.instance})


@require_POST
def delete_posting(request: UserRequest, posting_id: str) -> HttpResponse:
    posting = owned_posting(request.user, posting_id)
    posting.delete()
    messages.success(request, f"Deleted “{posting}”.")
    return redirect("postings")
