"""Every account page, reached as a person reaches it, on each kind of screen."""

import secrets
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.browser.auditing import SCREENS, audit
from tests.browser.pages import Workspace, button, sign_in, sign_up
from tests.support import identity
from tests.support.environment import PASSWORD
from tests.support.site import Site


@pytest.fixture(scope="module")
def provider():
    with identity.serving() as running:
        yield running


@pytest.fixture(scope="module")
def site(chromium, provider, tmp_path_factory):
    with Site(tmp_path_factory.mktemp("site"), **provider.environment) as running:
        yield running
        assert "Traceback" not in running.output


@pytest.fixture(params=SCREENS)
def page(request, visitor):
    return visitor(**SCREENS[request.param])


@pytest.fixture
def email():
    return f"ada.{secrets.token_hex(4)}@example.com"


def see(page, heading):
    expect(page.get_by_role("heading", level=1)).to_have_text(heading)
    page.wait_for_load_state()
    audit(page)


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def send(page, label, text, action):
    page.get_by_label(label, exact=True).fill(text)
    button(page, action).click()


def sign_out(page):
    page.goto("/accounts/logout/")
    button(page.get_by_role("main"), "Sign out").click()
    expect(page.get_by_text("Welcome back")).to_be_visible()


def test_two_factor_and_a_forgotten_password(page, site, email):
    sign_up(page, email)
    page.goto("/settings/")
    send(page, "Your name", "Ada Fictional", "Save name")
    see(page, "Settings")
    follow(page, "Set up")
    see(page, "Confirm it is you")
    send(page, "Password", PASSWORD, "Confirm")
    secret = page.locator("code").inner_text()
    send(page, "Authenticator code", "1", "Turn on")
    expect(page.get_by_text("Incorrect code")).to_be_visible()
    see(page, "Set up two-factor")
    send(page, "Authenticator code", identity.app_code(secret), "Turn on")
    see(page, "Recovery codes")
    recovery = page.locator(".recovery-codes li").first.inner_text()
    for url, heading in {
        "2fa/": "Two-factor codes",
        "2fa/recovery-codes/generate/": "Make new recovery codes?",
        "2fa/totp/deactivate/": "Turn off two-factor?",
        "2fa/reauthenticate/": "Confirm it is you",
        "email/": "Email address",
        "password/change/": "Change password",
        "3rdparty/": "Connected logins",
        "logout/": "Sign out?",
    }.items():
        page.goto(f"/accounts/{url}")
        see(page, heading)

    sign_out(page)
    follow(page, "Forgot your password?")
    see(page, "Reset your password")
    send(page, "Email", email, "Get a reset link")
    see(page, "Ask the operator")
    page.goto(site.mailed_link("/reset/key/"))
    see(page, "Choose a new password")
    page.get_by_label("New password (again)").fill(PASSWORD)
    send(page, "New password", PASSWORD, "Change password")
    see(page, "Your password is changed")
    follow(page, "Sign in")
    sign_in(page, email)
    see(page, "Enter your code")
    send(page, "Code", recovery, "Sign in")
    page.wait_for_url("/")


def test_an_outside_login_from_first_visit_to_deletion(page, provider, email):
    def through_the_provider(answer="Allow"):
        button(page, "Continue with Fictional ID").click()
        follow(page, answer)

    page.goto("/accounts/login/")
    see(page, "Welcome back")
    through_the_provider("Deny")
    see(page, "Sign-in was cancelled")
    follow(page, "Back to sign-in")
    provider.be(email, verified=False)
    through_the_provider()
    see(page, "Your address is not verified")
    page.goto("/accounts/signup/")
    see(page, "Create an account")
    provider.be(email)
    through_the_provider()
    page.wait_for_url("/")
    workspace = Workspace.from_example(page.context.new_page())

    page.goto("/settings/")
    follow(page, "Export data")
    see(page, "Confirm it is you")
    through_the_provider()
    see(page, "Export your data")
    with page.expect_download() as download:
        button(page, "Download everything").click()
    with ZipFile(download.value.path()) as archive:
        assert email in archive.read("data/account.json").decode()
    for url, heading in {
        "password/set/": "Set a password",
        "3rdparty/": "Connected logins",
    }.items():
        page.goto(f"/accounts/{url}")
        see(page, heading)

    page.goto("/settings/delete/")
    see(page, "Delete your account")
    send(page, "Type your email address to confirm", email, "Erase my account")
    expect(page.get_by_text("have been erased")).to_be_visible()
    expect(workspace.page.get_by_text("signed out")).to_be_visible()


def test_dead_ends_say_what_to_do(page):
    for url, heading in {
        "confirm-email/": "Check your mail",
        "confirm-email/old/": "This link no longer works",
        "password/reset/key/1-old/": "This link no longer works",
        "inactive/": "This account is switched off",
        "oidc/sso/login/": "Sign in",
        "oidc/sso/login/callback/": "Sign-in did not finish",
    }.items():
        page.goto(f"/accounts/{url}")
        see(page, heading)


def test_a_site_with_mail_that_then_closes(visitor, tmp_path, email):
    with Site(tmp_path, EMAIL_URL="consolemail://") as site:
        page = visitor(base_url=site.url, **SCREENS["phone"], **SCREENS["dark"])
        page.goto("/accounts/signup/")
        page.get_by_label("Email").fill(email)
        send(page, "Password", PASSWORD, "Sign up")
        see(page, "Check your mail")
        page.goto(site.mailed_link("/confirm-email/"))
        see(page, "Confirm your address")
        button(page, "Confirm").click()
        page.wait_for_url("/")
        page.goto("/accounts/email/")
        send(page, "New email", f"new.{email}", "Change email")
        send(page, "Password", PASSWORD, "Confirm")
        expect(button(page, "Cancel the change")).to_be_visible()
        see(page, "Email address")
        sign_out(page)

        site.stop()
        site.environment["REZZY_SIGNUP"] = "invited"
        site.start()
        follow(page, "Create an account")
        see(page, "Sign-up is closed")
