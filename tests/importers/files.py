"""Resumes of fictional people, made for the tests."""

import io
import zipfile

import docx
import typst
from PIL import Image

TEXT = """\
Tiffany Fictional
Product Designer
Pune, India | +91 98765 43210 | a_b@example.com | example.com/tiffany

EXPERIENCE

Senior Designer, Quillo | Mar 2021 - Present
- Cut checkout errors to <1% with a C# prototype
- Led the office workflow redesign

Intern, Marlow & Finch | Jun 2019 - Aug 2020
- Drew 200 icons

EDUCATION

Fergusson College, BA, Psychology | 2015 - 2019

SKILLS
Tools: Figma, Adobe (Illustrator, InDesign), SQL
"""
JOBS = [
    ("Senior Designer", "Quillo", "2021-03", "present", 2),
    ("Intern", "Marlow & Finch", "2019-06", "2020-08", 1),
]


def pdf(source, **options):
    return typst.compile(source.encode(), ignore_system_fonts=True, **options)


def word(build):
    document, file = docx.Document(), io.BytesIO()
    build(document)
    document.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def entries(found, kind):
    return [*section.entries for section in found.document.sections if section.kind == kind]


def jobs(found):
    return [
        (e.title, e.organization, e.start, e.end, len(e.bullets))
        for e in entries(found, "experience")
    ]


def scan():
    file = io.BytesIO()
    Image.new("L", (600, 800), "white").save(file, "PDF")
    return file.getvalue()
