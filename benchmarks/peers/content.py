"""One fictional two-page resume in a shape that every side can read.

Each line holds invented words, so that no side can reuse a line that it has set before.
"""

import random
from typing import Any

from tests.typesetting.samples import RESULTS, SKILLS, THINGS, TITLES, VERBS

Json = dict[str, Any]

# Those that every side abbreviates alike.
_MONTHS = {1: "Jan", 2: "Feb", 3: "Mar", 4: "Apr", 5: "May", 8: "Aug", 10: "Oct", 11: "Nov"}


def content(seed: int) -> Json:
    pick = random.Random(seed)

    def word() -> str:
        syllables = (pick.choice("bdklmnprstv") + pick.choice("aeiou") for _ in range(3))
        return "".join(syllables).title()

    def sentence() -> str:
        result = pick.choice(RESULTS).format(pick.randrange(10, 99))
        return f"{pick.choice(VERBS)} {pick.choice(THINGS)} at {word()}, {result}"

    def entry(title: str, year: int, bullets: int) -> Json:
        start, end = pick.choices(list(_MONTHS), k=2)
        return {
            "title": title,
            "organization": f"{word()} {word()}",
            "location": f"{word()}, OR",
            "start": f"{year}-{start:02}",
            "end": f"{year + 2}-{end:02}",
            "dates": f"{_MONTHS[start]} {year} – {_MONTHS[end]} {year + 2}",
            "bullets": [sentence() for _ in range(bullets)],
        }

    return {
        "name": f"{word()} {word()}",
        "headline": f"{word()} Engineer",
        "location": f"{word()}, OR",
        "email": f"{word().lower()}@example.com",
        "summary": f"{sentence()}. {sentence()}.",
        "experience": [
            entry(f"{pick.choice(TITLES)}, {word()}", 2022 - 2 * number, 5) for number in range(7)
        ],
        "education": [entry(f"BS in {word()} Studies", year, 0) for year in (2005, 2002)],
        "skills": [{"title": word(), "keywords": pick.sample(SKILLS, 6)} for _ in range(3)],
    }


def printed_text(resume: Json) -> str:
    """What must be found in every side's PDF."""
    texts = [resume[key] for key in ("name", "headline", "location", "email", "summary")]
    for entry in resume["experience"] + resume["education"]:
        texts += [entry[key] for key in ("title", "organization", "location", "dates")]
        texts += entry["bullets"]
    for skill in resume["skills"]:
        texts += [skill["title"], *skill["keywords"]]
    return " ".join(texts).replace("**", "")
