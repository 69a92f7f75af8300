"""Mail that no page should wait for."""

from itertools import batched
from smtplib import SMTPException

from celery import shared_task
from django.core.mail import send_mass_mail
from django.db import transaction

Letter = tuple[str, str, str]  # To whom, the subject and the text.
_AT_ONCE = 50


def send_later(letters: list[Letter]) -> None:
    def queue() -> None:
        for some in batched(letters, _AT_ONCE, strict=False):
            deliver.delay(list(some))

    transaction.on_commit(queue, robust=True)


@shared_task(autoretry_for=(OSError, SMTPException), retry_backoff=30, max_retries=3)
def deliver(letters: list[Letter]) -> None:
    send_mass_mail([(" ".join(subject.split()), text, None, [to]) for to, subject, text in letters])
