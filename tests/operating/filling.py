"""A small site's worth of fictional data, made the way that people make it."""

import re

from tests.support.claude import call
from tests.support.person import Person
from tests.support.pictures import picture

EMAIL, KEY = "maya@example.com", "sk-fictional"
HEADLINE = "Ingénieure · 工程师 (fictional example)"


def fill(site, claude):
    person = Person(site, EMAIL).sign_up().take_token()
    assert person.send_form("/settings/", key=KEY).is_redirect
    resume = person.start_resume()
    photo = person.send_form(f"{resume}photos", {"photo": picture()}).json()["photo"]
    for name, given in [
        ("update_profile", {"headline": HEADLINE, "photo": photo}),
        ("update_bullet", {"id": "dev1", "hidden": True}),
        ("set_structure", {"columns": 2}),
    ]:
        answer = person.edit(resume, name, **given)
        assert answer.is_success, answer.text
    claude.says("Two cuts.", call("remove_bullet", id="pay1"), call("remove_bullet", id="pay2"))
    claude.says()
    accepted, _left_open = person.ask(resume, "Make it shorter")["tool_calls"]
    person.rest(f"/tool-calls/{accepted['id']}/accept", {})
    person.rest("/postings", {"text": "Engineer at Fictional Ltd\n\nYou know Go and PostgreSQL."})
    person.act(f"{resume}links/new").raise_for_status()
    site.run("demo_team", "--members", "2", "--admin", EMAIL)
    return person


def check_usable(site, claude):
    """All that `fill` made is there, and the work can go on."""
    person = Person(site, EMAIL).sign_in().take_token()
    resume = only_resume(person)
    text = person.text_of(resume)
    assert HEADLINE in text and "38 minutes" in text
    assert "refunds" not in text and "carrier API" not in text
    assert b"/Image" in person.get(f"{resume}download/pdf").content
    assert person.get(f"{resume}revisions/1/pdf").content.startswith(b"%PDF")
    link = re.search(r"/s/[\w-]+/", person.get(f"{resume}links").text)[0]
    assert Person(site).get(link).is_success
    assert "Fictional Ltd" in person.get("/postings/").text
    (team,) = person.rest("/teams")["items"]
    assert person.rest(f"/teams/{team['id']}/members")["items"]

    (turn,) = person.rest(f"{resume}turns")["items"]
    person.rest(f"/tool-calls/{turn['tool_calls'][1]['id']}/accept", {})
    assert "38 minutes" not in person.text_of(resume)
    for _ in range(2):
        person.act(f"{resume}undo").raise_for_status()
    assert "refunds" in person.text_of(resume)

    claude.says("I remember.")
    assert person.ask(resume, "And now?")["text"] == "I remember."
    assert claude.log[-1]["key"] == KEY
    assert "Make it shorter" in str(claude.requests[-1])


def only_resume(person):
    (resume,) = person.rest("/resumes")["items"]
    return f"/resumes/{resume['id']}/"
