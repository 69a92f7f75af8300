import pytest

from agent import timeline
from agent.commands import interpret
from resumes.document import Document
from resumes.examples import example
from tests.support.doing import ask, by_hand, fresh

RESUME = example("engineer")
LATO = {f"{role}_font": "Lato" for role in ("body", "heading", "name")}


@pytest.mark.parametrize(
    ("message", "name", "given"),
    [
        ("add Python to my skills", "add_skills", {"category": "Other", "skills": ["Python"]}),
        (
            "Please add C#, .NET and Node.js to Languages.",
            "add_skills",
            {"category": "Languages", "skills": ["C#", ".NET", "Node.js"]},
        ),
        (
            "add WhatsApp and A/B testing to Data",
            "add_skills",
            {"category": "Data", "skills": ["WhatsApp", "A/B testing"]},
        ),
        ("set my name to Anya Rao", "update_profile", {"name": "Anya Rao"}),
        ("set my location to Somerset", "update_profile", {"location": "Somerset"}),
        ("remove rust from my skills", "remove_skills", {"category": "", "skills": ["rust"]}),
        ("make the headings bigger", "set_typography", {"heading_size": 12.5}),
        ("Can you make my name a bit smaller?", "set_typography", {"name_size": 24}),
        ("increase the font size", "set_typography", {"body_size": 11, "title_size": 11.5}),
        ("two columns", "set_structure", {"columns": 2}),
        ("switch to a single-column layout", "set_structure", {"columns": 1}),
        ("narrower margins", "set_margins", {"top": 13, "bottom": 13, "left": 15, "right": 15}),
        ("more line spacing", "set_spacing", {"line_height": 1.4}),
        ("use Lato", "set_typography", LATO),
        ("change the font to lato!", "set_typography", LATO),
        ("use Garamond for headings", "set_typography", {"heading_font": "EB Garamond"}),
        ("use the Classic theme", "set_structure", {"theme": "classic"}),
        ("use A4 paper", "set_margins", {"paper": "a4"}),
        ("make the headings navy", "set_colors", {"heading": "#1b2f5e"}),
        ("make the background cream", "set_background", {"page": "#fbf7ee"}),
        (
            "set my phone number to +44 20 7946 0000",
            "update_profile",
            {"phone": "+44 20 7946 0000"},
        ),
        ("hide the projects section", "update_section", {"id": "built", "hidden": True}),
    ],
)
def test_a_plain_command_becomes_its_operation(message, name, given):
    operation = interpret(message, RESUME)
    assert (operation.tool_name(), operation.given()) == (name, given)


@pytest.mark.parametrize(
    "message",
    [
        "make it better",
        "add some leadership stuff to my skills",
        "add the missing keywords to my skills",
        "add Python to my summary",
        "don't add Python to my skills",
        "should I use Lato",
        "add Python to my skills and make the headings bigger",
        "change my headline to something catchier",
        "make my summary smaller",
        "use stronger verbs",
    ],
)
def test_anything_that_takes_judgement_is_left_alone(message):
    assert interpret(message, RESUME) is None


def test_a_step_stops_at_the_limit():
    document = Document(layout={"typography": {"heading_size": 23.5}})
    assert interpret("bigger headings", document).heading_size == 24


@pytest.mark.django_db(transaction=True)
def test_without_a_key_cards_are_labelled_and_the_rest_needs_claude(resume):
    assert ask(resume, "two columns").tool_calls.get().source == "command"
    assert "needs Claude" in ask(resume, "Rewrite my summary").error
    made, declined = (item["html"] for item in timeline.state_of(fresh(resume))["items"])
    assert "Made without a model" in made and 'href="/settings/"' in declined


@pytest.mark.django_db(transaction=True)
def test_fitting_is_a_plain_command(resume):
    assert ask(resume, "make it one page").error == "It fits already."
    by_hand(resume, "set_spacing", section_gap=40, entry_gap=20)
    assert ask(resume, "Fit to 1 page").tool_calls.filter(state="previewing").exists()


def test_with_a_key_even_a_plain_command_goes_to_claude(claude, resume):
    claude.says("Are you sure?")
    assert not ask(resume, "two columns").tool_calls.exists()
