"""Fictional resumes of several lengths. A seed gives text that Typst has not seen before."""

import random
from io import BytesIO

from PIL import Image, ImageDraw

from resumes.document import Document
from resumes.document.themes import with_theme

VERBS = [
    "Built",
    "Designed",
    "Led",
    "Automated",
    "Rewrote",
    "Simplified",
    "Launched",
    "Measured",
    "Secured",
    "Moved",
]
THINGS = [
    "the office workflow for Tiffany’s affiliates",
    "an event-driven pricing service",
    "the CI/CD pipeline of six product teams",
    "a first-line support rota",
    "the warehouse forecasting model",
    "quarterly capacity planning",
]
RESULTS = [
    "cutting waiting time by **{}%**",
    "saving ${}k a year with no loss of efficiency",
    "which {} customers now rely on daily",
    "and trained {} colleagues in three offices to run it without help from its authors",
]
SKILLS = [
    "Python",
    "Go",
    "Rust",
    "SQL",
    "C#",
    "Kafka",
    "Redis",
    "Terraform",
    "AWS",
    "Figma",
    "Airflow",
    "Spark",
    "Linux",
    "Swift",
]
EMPLOYERS = ["Harborline Freight", "Tallyfern Payments", "Quillon Health", "Marrowgate Labs"]
TITLES = ["Staff Engineer", "Senior Engineer", "Platform Lead", "Backend Developer", "Analyst"]


def resume(*sections, theme="modern", language="en", **profile):
    document = Document.model_validate(
        {"language": language, "profile": {"name": "Ada Quill"} | profile, "sections": sections}
    )
    return themed(document, theme)


def section(kind, *entries, **fields):
    return {"id": f"s-{kind}", "kind": kind, "entries": entries} | fields


def job(id="job", bullets=(), **fields):
    items = [{"id": f"{id}-{number}", "text": text} for number, text in enumerate(bullets)]
    return {"id": id, "title": "Engineer", "organization": "Acme", "bullets": items} | fields


def themed(document, theme):
    return document.model_copy(update={"layout": with_theme(document.layout, theme)})


def restyled(document, **groups):
    data = document.model_dump()
    for group, values in groups.items():
        data["layout"][group] |= values
    return Document.model_validate(data)


def career(jobs=7, bullets=5, seed=0, theme="modern", **profile):
    """With the defaults, about two full pages."""
    pick = random.Random(seed)

    def sentence():
        result = pick.choice(RESULTS).format(pick.randrange(10, 99))
        return f"{pick.choice(VERBS)} {pick.choice(THINGS)}, {result}"

    positions = [
        job(
            f"job{number}",
            [sentence() for _ in range(bullets)],
            title=pick.choice(TITLES),
            organization=EMPLOYERS[max(number - 1, 0) % len(EMPLOYERS)],
            location="Portland, OR",
            start=f"{2023 - number % 40}-{pick.randrange(1, 13):02}",
            end=f"{2024 - number % 40}-{pick.randrange(1, 13):02}" if number else "present",
        )
        for number in range(jobs)
    ]
    project = {"title": "Slowlane", "subject": "Maintainer", "url": "example.com/slowlane"}
    degree = {"title": "BS", "subject": "Computer Science", "organization": "Cascade University"}
    paper = {"title": "Queues that forget nothing", "detail": "A. Quill and B. Reed"}
    skills = [
        {"id": f"skill{number}", "title": title, "keywords": pick.sample(SKILLS, 6)}
        for number, title in enumerate(["Languages", "Data", "Infrastructure"])
    ]
    return resume(
        section("experience", *positions),
        section("projects", job("project", [sentence()], organization="", start="2021", **project)),
        section("publications", job("paper", organization="Systems Review", start="2019", **paper)),
        section("education", job("degree", start="2009", end="2013", location="Eugene", **degree)),
        section("skills", *skills),
        section(
            "languages",
            {"id": "english", "title": "English", "detail": "Native"},
            {"id": "polish", "title": "Polish", "detail": "Fluent"},
        ),
        theme=theme,
        **{
            "headline": "Staff Engineer (fictional)",
            "email": "ada.quill@example.com",
            "phone": "+1 503 555 0142",
            "location": "Portland, OR",
            "links": [{"url": "https://example.com/ada"}],
            "summary": f"{sentence()}. {sentence()}. Writes at [Slow Notes](example.com/notes).",
        }
        | profile,
    )


PHOTO_ID = "a" * 32


def portrait():
    image = Image.new("RGB", (480, 600), "#b9c4cc")
    ImageDraw.Draw(image).ellipse((60, 380, 420, 800), fill="#3b4a5a")
    ImageDraw.Draw(image).ellipse((140, 130, 340, 370), fill="#c99a76")
    file = BytesIO()
    image.save(file, "JPEG")
    return file.getvalue()
