"""Hypothesis strategies for documents, made of the text that trips formats up."""

from itertools import count
from typing import get_args

from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from resumes.document import Document, SectionKind
from resumes.document.content import ProfileField
from resumes.document.themes import THEMES

AS_TYPED = [
    "<1%",
    "1A*",
    "C#",
    "$5M",
    "a_b@example.com",
    "__init__",
    '#read("x")',
    "<b>",
    "--",
    "\\",
]


def seeded(examples):
    return settings(
        derandomize=True,
        deadline=None,
        max_examples=examples,
        suppress_health_check=[HealthCheck.too_slow],
    )


PIECES = [
    *AS_TYPED,
    *"*_`~[]()<>&#!|+-=.:$'\"",
    *(
        " ",
        " ",
        ", ",
        "\n",
        "\n\n",
        "\u00a0",
        "a",
        "b",
        "1",
        "1. ",
        "- ",
        "**",
        "**",
        "</b>",
        "<br>",
    ),
    *("&amp;", "](a.io)", "[x](a.io/(1)&copy;)", "**50%**", "王。", "שלום", "é", "🙂", "---"),
]
texts = st.lists(st.sampled_from(PIECES), max_size=7).map("".join)
dates = st.sampled_from(["", "", "2023", "2016-07", "2016-07-01", "present", "Summer 2017", "20XX"])
urls = st.sampled_from(
    [
        *("", "", "example.com", "https://www.example.com/a/", "github.com/ada", "not a link"),
        *("bücher.example/é?a[]=50%#b#c", "https://[", "http://a.io:x", "me@example.com"),
    ]
)
hidden = st.sampled_from([False, False, False, True])
entries = st.fixed_dictionaries(
    {"bullets": st.lists(st.fixed_dictionaries({"text": texts, "hidden": hidden}), max_size=2)},
    optional={
        **dict.fromkeys(("title", "subject", "location", "detail", "summary"), texts),
        "organization": st.just("Acme") | texts,
        "start": dates,
        "end": dates,
        "url": urls,
        "hidden": hidden,
        "keywords": st.lists(texts, max_size=2),
    },
)
sections = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["experience", "custom", *get_args(SectionKind)]),
        "title": st.just("") | texts,
        "entries": st.lists(entries, min_size=1, max_size=3),
        "hidden": hidden,
    }
)
links = st.fixed_dictionaries({"url": urls, "label": st.just("") | texts, "hidden": hidden})
profiles = st.fixed_dictionaries(
    {
        **dict.fromkeys(("name", "headline", "phone", "location", "summary"), texts),
        "email": st.sampled_from(["", "a_b@example.com", "ask me", "zoë@example.com", "a..b@c.d"]),
        "links": st.lists(links, max_size=3),
        "hidden_fields": st.lists(st.sampled_from(get_args(ProfileField)), max_size=2),
    }
)


def _with_steady_ids(fields):
    document = Document.model_validate(fields).revalidated()
    for item, number in zip(document.items(), count()):
        item.id = f"item{number}"
    return document


documents = st.fixed_dictionaries(
    {
        "kind": st.sampled_from(["resume", "resume", "letter"]),
        "language": st.sampled_from(["en", "pt-BR", "zh-Hant", "ar"]),
        "profile": profiles,
        "sections": st.lists(sections, max_size=4),
        "layout": st.sampled_from(list(THEMES)).map(lambda name: THEMES[name].layout),
    }
).map(_with_steady_ids)
