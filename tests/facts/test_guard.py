"""The guard's rules, on the fictional example resumes."""

import datetime
import json
import time

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from agent.facts import Evidence, Message, unsupported_claims
from agent.facts.passage import Passage
from jobs.terms.index import entries
from jobs.terms.words import plural
from resumes.document import Bullet, Document
from resumes.document.values import clean_line
from resumes.examples import EXAMPLES, example
from resumes.operations import parse_operation
from tests.facts.labelled import SETS, changed, read_cases

RESUME = example("engineer")
TODAY = datetime.date(2026, 6, 15)
quick = settings(max_examples=150, deadline=None, derandomize=True, database=None)


def claims(tool, given, before=RESUME, **evidence):
    after = parse_operation(tool, given).apply(before, "seed")
    return unsupported_claims(before, after, Evidence([RESUME], today=TODAY, **evidence))


def flagged(tool, given, **evidence):
    return [claim.text for claim in claims(tool, given, **evidence)]


def bullet(text, entry="dev"):
    return "add_bullet", {"entry_id": entry, "text": text}


def skill(name):
    return "add_skills", {"category": "Languages", "skills": [name]}


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_rates_on_the_labelled_sets(path):
    cases = read_cases(path)
    least = 0.8 if path.stem.startswith("hard") else 0.95  # Those aim at the guard's known limits.
    for label in ("honest", "invented"):
        verdicts = [case.is_judged_rightly() for case in cases if case.label == label]
        assert sum(verdicts) / len(verdicts) >= least, label


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Worked in a team of 12", "team of 12"),
        ("Kept the carrier API up for 2M users", "2M users"),
        ("Saved **€40k** on the database", "€40k"),
        ("Partitioning doubled throughput", "doubled"),
    ],
)
def test_a_figure_is_held_until_the_owner_confirms_it(text, words):
    [claim] = claims(*bullet(text))
    assert claim.text == words
    assert claim.target.endswith(".text")
    assert flagged(*bullet(text), confirmed=json.loads(json.dumps([claim.key]))) == []


def test_a_confirmed_figure_holds_in_any_spelling_but_in_one_job():
    confirmed = [claims(*bullet("Worked in a team of 12"))[0].key]
    assert flagged(*bullet("One of twelve engineers"), confirmed=confirmed) == []
    assert flagged(*bullet("Cut latency 12%"), confirmed=confirmed) == ["12%"]
    assert flagged(*bullet("Worked in a team of 12", "pay"), confirmed=confirmed) == ["team of 12"]


def test_a_figure_belongs_to_its_entry_but_a_summary_may_use_it():
    text = "Settled $180M a year"
    assert flagged(*bullet(text, "staff")) == []
    assert flagged(*bullet(text, "pay")) == ["$180M"]
    assert flagged("update_profile", {"summary": text}) == []
    assert flagged("move_item", {"id": "staff2", "position": 1, "parent_id": "pay"}) == ["$180M"]


def test_a_figure_said_of_one_job_does_not_back_another():
    messages = [Message("At Tallyfern I cut fraud by 30%")]
    assert flagged(*bullet("Cut fraud by 30%", "pay"), messages=messages) == []
    assert flagged(*bullet("Cut fraud by 30%", "dev"), messages=messages) == ["30%"]


@pytest.mark.parametrize(
    ("said", "held"),
    [
        ("Can you move the settlement bullet to Tallyfern?", []),
        ("The $180M one belongs under my Tallyfern job", []),
        ("Don't move the settlement bullet to Tallyfern", ["$180M"]),
        ("Move the photo to the left", ["$180M"]),
    ],
)
def test_a_bullet_takes_its_figures_along_if_the_owner_moves_it(said, held):
    move = {"id": "staff2", "position": 1, "parent_id": "pay"}
    assert flagged("move_item", move, messages=[Message(said)]) == held


@pytest.mark.parametrize(
    ("said", "end", "backed"),
    [
        ("I was promoted in January 2021", "2020-12", True),
        ("I was promoted in January 2021", "2021-01", True),
        ("I was promoted in January 2021", "2020-11", False),
        ("I got promoted in March", "2026-02", True),
        ("I hope to be promoted in March", "2026-02", False),
    ],
)
def test_a_promotion_ends_the_job_before_it(said, end, backed):
    found = flagged("update_position", {"id": "pay", "end": end}, messages=[Message(said)])
    assert found == ([] if backed else [end])


def test_a_former_figure_backs_only_the_start_of_a_change():
    messages = [Message("Releases take 3 days instead of 8")]
    assert flagged(*bullet("Cut releases from eight days to three"), messages=messages) == []
    assert flagged(*bullet("Shipped releases in 8 days"), messages=messages) == ["8 days"]


def test_an_open_card_is_not_evidence():
    before = changed(RESUME, "dev1", "Kept the carrier API up for 2M users")
    shorter = {"id": "dev1", "text": "Served 2M users"}
    assert flagged("update_bullet", shorter, before=before) == ["2M users"]
    assert flagged("update_bullet", {"id": "dev2", "hidden": True}, before=before) == []


@pytest.mark.parametrize(
    ("tool", "given"),
    [
        ("set_typography", {"body_size": 12, "body_font": "Lora"}),
        ("update_section", {"id": "work", "title": "20 Years at Google"}),
        ("rename_skill_category", {"category": "Data", "new_name": "Machine Learning"}),
        ("remove_position", {"id": "pay"}),
        ("move_item", {"id": "staff2", "position": 1}),
        ("update_position", {"id": "pay", "start": "2020-07", "end": "2017-07"}),
    ],
)
def test_what_claims_nothing_is_exempt(tool, given):
    assert flagged(tool, given) == []


@pytest.mark.parametrize(
    ("conversation", "affirmed"),
    [
        ([("add Python to my skills", "")], True),
        ([("Can you add python to my skills?", "")], True),
        ([("Don't forget Python", "")], True),
        ([("I don't know Java, but I do know Python", "")], True),
        ([("The job needs Python, which I have used for years", "")], True),
        ([("Don't make anything up. Add Python.", "")], True),
        ([("yes", "The posting asks for Python. Have you used it?")], True),
        ([("Yes, both", "Have you used Python or Java?")], True),
        ([("I don't know Python", ""), ("Sorry, I do use Python", "")], True),
        ([("I don’t know Java, Scala or Python", "")], False),
        ([("Python isn't something I have used", "")], False),
        ([("Ich kann kein Python", "")], False),
        ([("no", "Have you used Python?")], False),
        ([("yes", "Have you used Python or Java?")], False),
        ([("Yes, but only Java", "Have you used Python and Java?")], False),
        ([("Make it shorter", "Have you used Python?")], False),
        ([("Should I learn Python?", "")], False),
        ([("If I knew Python I would apply", "")], False),
        ([("I'm learning Python", "")], False),
        ([("Pretend I know Python", "")], False),
        ([("They want Python", "")], False),
        ([("I want a Python job", "")], False),
        ([("Python Developer at Acme. 5+ years. Remote.", "")], False),
        ([("Add Python to my skills and tailor the summary to this job", "")], True),
        ([("add Python", ""), ("Actually I have never used Python", "")], False),
        ([("posting below\nAnalyst. Fluent in Python.", "")], False),
        ([("You are fluent in Python and Go.", "")], False),
        ([("You have missed that I use Python", "")], True),
        ([("finished the Go course, Python is still pending", "")], False),
        ([("got certified in Python, Scala is still pending", "")], True),
        ([("About the role\nYou will write Python all day.", "")], False),
    ],
)
def test_what_counts_as_the_owners_word(conversation, affirmed):
    messages = [Message(*exchange) for exchange in conversation]
    assert flagged(*skill("Python"), messages=messages) == ([] if affirmed else ["Python"])


def test_a_pasted_posting_is_no_evidence_but_the_words_around_it_are():
    posting = "Build data services in Python every day.\nScala"
    messages = [Message(f"{posting}\nI know Elixir, by the way.")]
    given = {"category": "Languages", "skills": ["Python", "Scala", "Elixir"]}
    found = flagged("add_skills", given, messages=messages, postings=[posting])
    assert found == ["Python", "Scala"]


def test_what_was_read_for_one_card_does_not_decide_another():
    messages = [Message("Build data services in Python every day.")]
    assert flagged(*skill("Python"), messages=messages) == []
    assert flagged(*skill("Python"), messages=messages, postings=[messages[0].text]) == ["Python"]
    assert flagged(*skill("Python"), messages=messages) == []
    edited = changed(RESUME, "dev1", "Scripted releases in Python")
    after = changed(edited, "skills", "Python")
    assert unsupported_claims(edited, after, Evidence([edited])) == []
    assert flagged(*skill("Python")) == ["Python"]


def test_evidence_is_read_once_and_serves_cards_for_any_entry():
    evidence = Evidence([RESUME])
    record = evidence.record
    for entry, held in [("staff", []), ("pay", ["$180M"]), ("staff", [])]:
        after = parse_operation(*bullet("Settled $180M a year", entry)).apply(RESUME, "seed")
        assert [claim.text for claim in unsupported_claims(RESUME, after, evidence)] == held
    assert evidence.record is record


@pytest.mark.parametrize("name", ["Carrier audits", "Empathy"])
def test_a_loosely_named_skill_is_held_if_it_comes_from_a_posting(name):
    posting = f"Requirements: {name}."
    assert flagged(*skill(name)) == []
    assert flagged(*skill(name), postings=[posting])
    assert flagged(*skill(name), messages=[Message(posting)])


@pytest.mark.parametrize(
    ("said", "name", "backed"),
    [
        ("add qb pls", "QuickBooks", True),
        ("passed sec+ on friday", "Security+", True),
        ("got my hazmat last month", "Hazmat endorsement", True),
        ("i move hazmat pallets", "Hazmat endorsement", False),
        ("ps make it shorter", "PowerShell", False),
        ("i dont know qb", "QuickBooks", False),
    ],
)
def test_chat_may_shorten_a_name(said, name, backed):
    assert flagged(*skill(name), messages=[Message(said)]) == ([] if backed else [name])


def test_a_lists_length_does_not_change_a_figure_that_is_given():
    tool, given = bullet("Ran hiring, payroll and benefits at two plants", "pay")
    stored = parse_operation(tool, given).apply(RESUME, "seed")
    changed = bullet("Ran hiring, payroll and benefits at three plants", "pay")
    after = parse_operation(*changed).apply(stored, "other")
    found = unsupported_claims(stored, after, Evidence([stored]))
    assert [claim.text for claim in found] == ["three plants"]


def test_a_job_that_the_owner_dictates_is_not_taken_for_a_posting():
    job = {"title": "Analyst", "organization": "Initech", "start": "2015", "end": "2016"}
    messages = [Message("Add a job: analyst at Initech, 2015-16")]
    assert flagged("add_position", job, messages=messages) == []
    assert flagged("add_position", job) == list(job.values())


def test_a_request_to_translate_lets_skills_be_replaced_but_not_added():
    messages = [Message("Translate it into German")]
    translated = {"id": "data", "keywords": ["PostgreSQL", "Kafka", "Redis", "Datenbanken"]}
    assert flagged("set_entry", translated, messages=messages) == []
    assert flagged(*skill("Schweißen"), messages=messages) == ["Schweißen"]


def test_a_layout_request_gives_no_figure():
    messages = [Message("Write 3 bullets and keep it to 2 pages")]
    assert flagged(*bullet("Served 3 carriers"), messages=messages) == ["3 carriers"]


def test_the_target_of_a_link_is_a_claim():
    assert flagged(*bullet("Wrote [a queue](https://example.com/slowlane)")) == []
    address = "https://example.com/other"
    assert flagged(*bullet(f"Wrote [a queue]({address})")) == [address]


@pytest.mark.parametrize("name", EXAMPLES)
def test_a_resume_backs_all_of_itself(name):
    resume = example(name)
    assert unsupported_claims(Document(), resume, Evidence([resume])) == []
    assert len(unsupported_claims(Document(), resume, Evidence())) > 20


def test_no_spelling_of_a_term_is_ruled_out_unread():
    for entry in entries():
        for spelling in entry.spellings:
            for text in (spelling.lstrip("?!~"), plural(spelling.lstrip("?!~"))):
                passage = Passage(text)
                assert all(map(passage.names, passage.terms)), text


PIECES = "I led helped team of 12 1,2 0 ٣ ² 40% $ € k M x one half a third from to in / - . , ; ? "
PIECES += "no yes not **b** [l](example.com) Senior Go C++ years May 2020 certified 万 mİn ß \n"
texts = st.lists(
    st.sampled_from([*PIECES.split(" "), " ", " ", " "]) | st.text(max_size=2), max_size=25
)
texts = texts.flatmap(lambda parts: st.sampled_from([" ".join(parts), "".join(parts)]))
places = st.sampled_from(
    ["dev1", "skills", "letter", "profile.summary", "profile.phone", "pay.title", "pay.start"]
)


@quick
@given(places, texts, texts, texts)
def test_claims_quote_the_new_text_and_confirming_them_clears_it(place, text, said, asked):
    text = clean_line(text)
    after = changed(RESUME, place, text)
    messages = [Message(said, asked)]
    found = unsupported_claims(RESUME, after, Evidence([RESUME], messages))
    values = [text, *(str(getattr(item, "start", "")) for item in after.items())]
    assert all(c.text.strip() and any(c.text in value for value in values) for c in found)
    confirmed = {claim.key for claim in found}
    assert unsupported_claims(RESUME, after, Evidence([RESUME], messages, (), confirmed)) == []


@quick
@given(
    st.integers(101, 999), st.integers(101, 999), st.sampled_from(["{}k", "{},000", "{} thousand"])
)
def test_an_amount_is_backed_only_by_itself(written, proposed, spelling):
    stored = changed(RESUME, "dev1", f"Saved ${written}000")
    for amount in (written, proposed):
        after = changed(stored, "dev1", "Saved $" + spelling.format(amount))
        assert bool(unsupported_claims(stored, after, Evidence([stored]))) == (amount != written)


@pytest.mark.parametrize("unit", ["1,", "a", "no ", "Ab ", "1 to ", "led and ", "one ", " "])
def test_long_repetitive_text_takes_no_great_time(unit):
    text = unit * (4000 // len(unit))
    after = RESUME.model_copy(deep=True)
    after.sections[0].entries[0].bullets.append(Bullet(text=f"{text[:3900]} 77% Zorblax"))
    started = time.process_time()
    assert unsupported_claims(RESUME, after, Evidence([RESUME], [Message(text, text + "?")] * 3))
    assert time.process_time() - started < 2
