import secrets

import pytest

from tests.support.site import Site

SAFE = {
    "REZZY_URL": "https://resumes.example.org",
    "SECRET_KEY": secrets.token_hex(32),
    "EMAIL_URL": "smtp+tls://mail.example.org:587",
}


def check(folder, *words, succeeds, **changes):
    return Site(folder, scaled=False, **SAFE | changes).run("check", *words, succeeds=succeeds)


@pytest.mark.parametrize("mail", [{}, {"EMAIL_URL": "", "REZZY_SIGNUP": "invited"}])
def test_the_deployment_check_is_clean_behind_a_tls_proxy(tmp_path, mail):
    assert "no issues" in check(tmp_path, "--deploy", "--fail-level=DEBUG", succeeds=True, **mail)


@pytest.mark.parametrize(
    ("words", "unsafe", "errors"),
    [
        # These two stop every command, `serve` included.
        ([], {"REZZY_DEBUG": "1", "SECRET_KEY": "change me"}, ["E002", "E006"]),
        (["--deploy"], {"REZZY_URL": "http://resumes.example.org"}, ["E007"]),
        (
            ["--deploy"],
            {
                "REZZY_PROXY_COUNT": "0",
                "ANTHROPIC_BASE_URL": "http://gateway.example.org",
                "EMAIL_URL": "smtp://mail.example.org",
            },
            ["E008", "E009", "E010"],
        ),
    ],
)
def test_unsafe_settings_fail_with_a_hint(tmp_path, words, unsafe, errors):
    lines = check(tmp_path, *words, succeeds=False, **unsafe).splitlines()
    failed = {line[10:14]: lines[at + 1] for at, line in enumerate(lines) if "(rezzy.E" in line}
    assert sorted(failed) == errors
    assert all("HINT" in following for following in failed.values())


def setting(folder, name, succeeds=True, **environment):
    code = f"from django.conf import settings; print(settings.{name})"
    site = Site(folder, scaled=False, **environment)
    return site.run("shell", "-v0", "-c", code, succeeds=succeeds).strip()


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({}, "True none"),
        ({"REZZY_SIGNUP": "invited"}, "False none"),
        ({"REZZY_HOST": "0.0.0.0"}, "False none"),
        ({"REZZY_URL": "https://resumes.example.org"}, "False none"),
        ({"REZZY_HOST": "0.0.0.0", "EMAIL_URL": "smtp://127.0.0.1:9"}, "True mandatory"),
    ],
)
def test_sign_up_is_open_on_loopback_or_with_mail(tmp_path, environment, expected):
    names = "REZZY_SIGNUP_OPEN, settings.ACCOUNT_EMAIL_VERIFICATION"
    assert setting(tmp_path, names, **environment) == expected


@pytest.mark.parametrize(
    ("url", "expected"),
    [
        ("smtp+tls://me%40example.org:p%2Fw@127.0.0.1:9", "9 me@example.org p/w True False"),
        ("smtp+ssl://127.0.0.1", "465 None None False True"),
    ],
)
def test_the_mail_address_reaches_the_mailer(tmp_path, url, expected):
    code = (
        "from django.core.mail import mailers; m = mailers.default;"
        "print(m.host, m.port, m.username, m.password, m.use_tls, m.use_ssl)"
    )
    printed = Site(tmp_path, scaled=False, EMAIL_URL=url).run("shell", "-v0", "-c", code)
    assert printed.strip() == f"127.0.0.1 {expected}"


def test_the_secret_is_made_once_and_the_scaled_mode_demands_one(tmp_path):
    printed = setting(tmp_path, "SECRET_KEY, settings.DEBUG")
    assert printed == f"{(tmp_path / 'secret_key').read_text()} False"
    assert printed == setting(tmp_path, "SECRET_KEY, settings.DEBUG")
    assert (tmp_path / "secret_key").stat().st_mode & 0o077 == 0
    assert "Set SECRET_KEY" in setting(
        tmp_path, "DEBUG", succeeds=False, REDIS_URL="redis://127.0.0.1:9"
    )
