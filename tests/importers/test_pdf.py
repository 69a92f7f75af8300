import io

import pytest
from PIL import Image

from resumes.importers import read_resume
from tests.importers.files import JOBS, entries, jobs, pdf

PARTS = """
#let name = text(22pt)[Tiffany Griffin]
#let contacts = ("Pune, India", "+91 98765 43210", "a_b@example.com")
#let jobs = (
  ("Senior Designer", "Quillo", "March 2021 – Present", (
    [Led the office workflow redesign across nine countries, cutting the time that a new customer
     needs to send a first invoice from *40 minutes* to under five],
    [Hired four designers])),
  ("Intern", "Marlow & Finch", "June 2019 – August 2020", ([Drew 200 icons],)),
)
#let stacked(marker: [•]) = for (title, firm, dates, points) in jobs {
  block[*#title* #h(1fr) #dates \\ _#(firm)_ #list(marker: marker, ..points)]
}
#let study = [*Fergusson College* \\ BA in Psychology \\ 2015 – 2019]
#let skills = [Figma, Sketch, SQL]
#let top = [#name \\ #contacts.join(" | ")]
#let page-of(work) = [#top \n= Experience\n#work \n= Education\n#study \n= Skills\n#skills]
#let side = [= Contact\n#contacts.join(linebreak()) \n= Education\n#study \n= Skills\n#skills]
#let main = [#name \n= Experience\n#stacked()]
"""
LAYOUTS = {
    "one column": "#page-of(stacked())",
    "left sidebar": "#grid(columns: (1fr, 2fr), gutter: 20pt, side, main)",
    "right sidebar": "#grid(columns: (2fr, 1fr), gutter: 20pt, main, side)",
    "drawn bullets": """#let dot = circle(radius: 1.5pt, fill: black)
        #page-of(stacked(marker: box(baseline: 3pt, inset: (top: 2pt), dot)))""",
    "letter-spaced headings": """#show heading: it => text(tracking: 4pt, upper(it))
        #page-of(stacked())""",
    "justified and hyphenated": """#set page(width: 9cm)\n#set par(justify: true)
        #page-of(stacked())""",
    "dates that wrap in a margin": """#page-of(for (title, firm, dates, points) in jobs {
        grid(columns: (2.4cm, 1fr), gutter: 14pt, dates,
          [*#title*, _#(firm)_ #list(..points)]) })""",
    "dates stacked with no dash": """#page-of(for (title, firm, dates, points) in jobs {
        let margin = dates.split(" – ").join(linebreak())
        grid(columns: (3cm, 1fr), margin, [*#title*, _#(firm)_ #list(..points)]) })""",
    "a form with labels": """#page-of(for (title, firm, dates, points) in jobs {
        grid(columns: (4cm, 1fr), row-gutter: 8pt, [Dates], dates, [Position], title,
          [], list(..points), [Employer], firm) })""",
    "dates beside the bullets": """#page-of(for (title, firm, dates, points) in jobs {
        grid(columns: (1fr, 5cm), [*#firm*, #title #list(..points)],
          align(right)[Remote \\ #dates]) })""",
    "headings in a margin": """#top
        #grid(columns: (3.5cm, 1fr), row-gutter: 18pt,
          [= Experience], stacked(), [= Education], study, [= Skills], skills)""",
    "a dot before each job": """#page-of(list(..jobs.map(((title, firm, dates, points)) =>
        [*#firm* #h(1fr) #dates \\ _#(title)_ #list(..points)])))""",
    "page furniture": """#set page(height: 9cm, margin: 1.1cm, footer: context text(8pt)[
        Tiffany Griffin #h(1fr) Page #counter(page).display("1 of 1", both: true)])
        #page-of(stacked())""",
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_resume(layout):
    found = read_resume(pdf(PARTS + LAYOUTS[layout]))
    profile = found.document.profile
    assert (profile.name, profile.phone, profile.email) == (
        "Tiffany Griffin",
        "+91 98765 43210",
        "a_b@example.com",
    )
    assert jobs(found) == JOBS
    assert entries(found, "experience")[0].bullets[0].text == (
        "Led the office workflow redesign across nine countries, cutting the time that a new "
        "customer needs to send a first invoice from **40 minutes** to under five"
    )
    assert [(e.organization, e.title) for e in entries(found, "education")] == [
        ("Fergusson College", "BA in Psychology")
    ]
    assert [e.keywords for e in entries(found, "skills")] == [["Figma", "Sketch", "SQL"]]
    assert found.unplaced == []


def test_a_profile_saved_from_linkedin():
    found = read_resume(
        pdf("""
        #set text(10.5pt)
        #let role(title, dates) = [#text(11.5pt, title) \\ #dates \\ Dayton, Ohio, United States]
        #grid(columns: (1fr, 2.4fr), gutter: 30pt,
          [#text(13pt)[Contact] \\ ann\\@example.com
           #parbreak() #text(13pt)[Top Skills] \\ SQL \\ Audit],
          [#text(26pt)[Ann Fictional] \\ #text(12pt)[Finance Manager at Quillo]

           #text(16pt)[Experience]

           #text(12pt)[Quillo] \\ 7 years 1 month

           #role("Manager", "May 2019 - Present (3 years)")

           #role("Analyst", "April 2015 - May 2019 (4 years 2 months)")
           #v(8pt)
           #text(12pt)[Kettering] \\ #role("Clerk", "2012 - 2015 (3 years)")

           #text(16pt)[Education]

           #text(12pt)[Wright State University] \\ Bachelor's degree, Accounting · (2008 - 2012)])
        """)
    )
    assert found.document.profile.headline == "Finance Manager at Quillo"
    assert [job[:4] for job in jobs(found)] == [
        ("Manager", "Quillo", "2019-05", "present"),
        ("Analyst", "Quillo", "2015-04", "2019-05"),
        ("Clerk", "Kettering", "2012", "2015"),
    ]
    assert [e.subject for e in entries(found, "education")] == ["Accounting"]


@pytest.mark.parametrize(("maker", "word"), [(b"LaTeX", "sandpiper"), (b"iText", "sand-piper")])
def test_a_hyphen_that_ends_a_line_is_dropped_only_if_the_files_maker_hyphenates(maker, word):
    point = "Ran the long and winding programme that was known to all as sand-\\ piper care"
    data = pdf(f"{PARTS}#page-of([*Nurse*, Mercy, 2019 – 2021 #list[{point}]])")
    found = read_resume(data.replace(b"(Typst ", b"(%s " % maker))
    assert f" {word} care" in entries(found, "experience")[0].bullets[0].text


def test_a_page_that_is_a_picture_is_reported():
    picture = io.BytesIO()
    Image.new("L", (4, 4)).save(picture, "PNG")
    scan = f"#pagebreak()#image(bytes({tuple(picture.getvalue())}), width: 100%)"
    found = read_resume(pdf(PARTS + LAYOUTS["one column"] + scan))
    assert jobs(found) == JOBS
    assert found.unplaced == ["Page 2 is a picture, so its text could not be read."]
