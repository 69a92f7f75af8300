"""What people do with their accounts, through the pages."""

import re
from urllib.parse import urlsplit

import requests
from django.core import mail

from tests.support.environment import PASSWORD
from tests.support.identity import app_code


def mailed_link():
    return re.search(r"http://testserver(/\S+)", mail.outbox[-1].body)[1]


def who(client):
    """The address that this browser is signed in as, or None."""
    page = client.get("/settings/")
    return page.context["user"].email if page.status_code == 200 else None


def sign_up(client, email):
    return client.post("/accounts/signup/", {"email": email, "password1": PASSWORD})


def sign_in(client, email):
    return client.post("/accounts/login/", {"login": email, "password": PASSWORD})


def reauthenticate(client):
    client.post("/accounts/reauthenticate/", {"password": PASSWORD})
    return client


def turn_on_two_factor(client):
    """Gives the app's secret and the recovery codes."""
    secret = reauthenticate(client).get("/accounts/2fa/totp/activate/").context["form"].secret
    page = client.post("/accounts/2fa/totp/activate/", {"code": app_code(secret)}, follow=True)
    return secret, page.context["unused_codes"]


def by_provider(client, start="/accounts/provider/sign-in", **data):
    """Go to the provider, allow it there, and come back. Gives the page where that ends."""
    leaving = client.post(start, data)
    address = urlsplit(leaving.get("Location") or leaving["Refresh"].removeprefix("0; url="))
    answer = address._replace(path="/answer").geturl()
    back = urlsplit(requests.get(answer, allow_redirects=False, timeout=30).headers["Location"])
    return client.get(f"{back.path}?{back.query}", follow=True)
