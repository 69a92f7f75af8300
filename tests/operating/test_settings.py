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


def test_the_deployment_check_is_clean_behind_a_tls_proxy(tmp_path):
    assert "no issues" in check(tmp_path, "--deploy", "--fail-level=DEBUG", succeeds=True)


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
