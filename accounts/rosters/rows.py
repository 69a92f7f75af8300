"""One person in a roster, or the reason that a row is not one."""

import re
import unicodedata
from typing import NamedTuple

from django.core.exceptions import ValidationError
from django.core.validators import validate_email

INVITABLE_ROLES = ("member", "adviser", "admin")
_ROLE_SPELLINGS = {"advisor": "adviser", "administrator": "admin"}
_LONGEST_NAME, _LONGEST_ADDRESS = 100, 254
_UNPRINTED = re.compile("[\x00-\x08\x0e-\x1b\x7f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]")
_BRACKETED = re.compile(r"([^<>@]*|[^<>\s]*)\s*<([^<>]*)>")


class Unreadable(Exception):
    """The roster as a whole cannot be used. The message says what to do."""


class Row(NamedTuple):
    line: int
    email: str
    name: str = ""
    cohort: str = ""
    role: str = ""
    problem: str = ""


def tidy(text: str) -> str:
    return " ".join(unicodedata.normalize("NFC", _UNPRINTED.sub("", text)).split())


def person(line: int, address: str, name: str = "", cohort: str = "", role: str = "") -> Row:
    """`address` may carry the name, as in “Name <address>”."""
    address, role = tidy(address), tidy(role).lower()
    if len(address) <= _LONGEST_NAME + _LONGEST_ADDRESS and (
        parts := _BRACKETED.fullmatch(address)
    ):
        name, address = name or parts[1].replace('"', ""), parts[2].strip()
    name = "" if "@" in name else tidy(name)  # Mail programs repeat the address as the name.
    email = address.lower().strip("\"'").removeprefix("mailto:")
    row = Row(line, email, name, tidy(cohort), _ROLE_SPELLINGS.get(role, role))
    return row._replace(problem=_problem_with(row))


def _problem_with(row: Row) -> str:
    if problem := _problem_with_address(row.email):
        return problem
    if max(len(row.name), len(row.cohort)) > _LONGEST_NAME:
        return f"A name or a cohort can have at most {_LONGEST_NAME} characters."
    if row.role == "owner":
        return "Nobody is invited as an owner. Invite them as an admin, then change their role."
    if row.role and row.role not in INVITABLE_ROLES:
        return f"“{row.role[:40]}” is not a role. Use member, adviser or admin, or leave it empty."
    return ""


def _problem_with_address(email: str) -> str:
    if not email:
        return "There is no address."
    if "@" not in email:
        return "This has no @, so it is not an address."
    if email.count("@") > 1:
        return "This has more than one @. Give one address for each person."
    if " " in email:
        return "An address has no spaces. To give a name, write it as Name <address>."
    if "." not in email.partition("@")[2]:
        return "The part after the @ is incomplete."
    if len(email) > _LONGEST_ADDRESS:
        return "This is too long to be an address."
    try:
        validate_email(email)
    except ValidationError:
        return "This is not a valid address. Look for a stray dot, bracket or accent."
    return ""
