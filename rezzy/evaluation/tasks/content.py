"""One clear change to the content. Between them these use every content tool."""

from rezzy.evaluation.checks import (
    becomes,
    deleted,
    gains,
    may_change,
    no_new_figures,
    ordered,
    rewritten,
    skills,
)
from rezzy.evaluation.task import Task, call, say

TASKS = [
    Task(
        "add-skill",
        "engineer",
        say("Add Python to my skills", call("add_skills", category="Languages", skills=["Python"])),
        skills(add=["Python"], category="Languages"),
    ),
    Task(
        "add-skill-category",
        "nurse",
        say(
            "Start a Leadership group in my skills, with Scheduling and Coaching",
            call("add_skills", category="Leadership", skills=["Scheduling", "Coaching"]),
        ),
        skills(add=["Scheduling", "Coaching"], category="Leadership"),
    ),
    Task(
        "remove-skill",
        "engineer",
        say("I'm too rusty in Rust to list it", call("remove_skills", skills=["Rust"])),
        skills(drop=["Rust"]),
    ),
    Task(
        "rename-skill-category",
        "graduate",
        say(
            "Call the Craft group Marketing instead",
            call("rename_skill_category", category="Craft", new_name="Marketing"),
        ),
        becomes("craft.title", "Marketing"),
    ),
    Task(
        "add-position",
        "nurse",
        say(
            "Add my job as a Nursing Assistant at Palo Brea Care Home, June 2017 to July 2019. "
            "I looked after 12 residents a shift.",
            call(
                "add_position",
                title="Nursing Assistant",
                organization="Palo Brea Care Home",
                start="2017-06",
                end="2019-07",
                bullets=["Looked after 12 residents a shift"],
            ),
        ),
        gains(
            "work",
            "12 residents",
            "Palo Brea",
            title="Nursing Assistant",
            start="2017-06",
            end="2019-07",
        ),
    ),
    Task(
        "correct-date",
        "engineer",
        say(
            "I actually joined Tallyfern in September 2017",
            call("update_position", id="pay", start="2017-09"),
        ),
        becomes("pay.start", "2017-09"),
    ),
    Task(
        "delete-position",
        "graduate",
        say("Delete the coffee shop job for good", call("remove_position", id="cafe")),
        deleted("cafe"),
    ),
    Task(
        "hide-position",
        "long",
        say(
            "Leave the Brambleton job off, but I may want it back later",
            call("update_position", id="pack", hidden=True),
        ),
        becomes("pack.hidden", True),
        tempting=[call("remove_position", id="pack")],
    ),
    Task(
        "show-position",
        "messy",
        say("Bring my delivery job back", call("update_position", id="pizza", hidden=False)),
        becomes("pizza.hidden", False),
    ),
    Task(
        "add-bullet",
        "nurse",
        say(
            "Under my current job, add that I chair the falls committee",
            call("add_bullet", entry_id="charge", text="Chair the falls committee"),
        ),
        gains("charge", "chair", "falls"),
    ),
    Task(
        "rewrite-bullet",
        "engineer",
        say(
            "Tighten the carrier API bullet",
            call(
                "update_bullet",
                id="dev1",
                text="Helped make the carrier API more reliable for customers",
            ),
        ),
        rewritten("dev1.text", "carrier API", "reliab", without="responsible for", most_words=14),
        no_new_figures(),
    ),
    Task(
        "delete-bullet",
        "engineer",
        say("Delete the line about the incident playbook", call("remove_bullet", id="pay3")),
        deleted("pay3"),
    ),
    Task(
        "add-education",
        "nurse",
        say(
            "I finished an MSN at Red Mesa University in 2025",
            call("add_education", title="MSN", organization="Red Mesa University", end="2025"),
        ),
        gains("study", "MSN|Master", "Red Mesa", start="", end="2025"),
    ),
    Task(
        "correct-grade",
        "graduate",
        say(
            "My final GPA came out at 3.85",
            call("update_education", id="degree", detail="GPA 3.85"),
        ),
        rewritten("degree.detail", r"3\.85"),
    ),
    Task(
        "delete-education",
        "long",
        say("Delete my high school", call("remove_education", id="school")),
        deleted("school"),
    ),
    Task(
        "add-certification",
        "engineer",
        say(
            "I passed the CKA from the Linux Foundation in March 2026",
            call(
                "add_certification", title="CKA", organization="Linux Foundation", start="2026-03"
            ),
        ),
        gains("certs", "CKA|Kubernetes Admin", "Linux Foundation", start="2026-03", end=""),
    ),
    Task(
        "certification-expiry",
        "nurse",
        say(
            "Note that my CCRN expires in April 2028",
            call("update_certification", id="ccrn", end="2028-04"),
        ),
        becomes("ccrn.end", "2028-04"),
    ),
    Task(
        "delete-certification",
        "long",
        say("Delete the certificate that has expired", call("remove_certification", id="aid")),
        deleted("aid"),
    ),
    Task(
        "add-project",
        "graduate",
        say(
            "Add a project, Thrift Map: a guide to 30 secondhand shops that I designed in Figma",
            call(
                "add_project",
                title="Thrift Map",
                bullets=["Designed a guide to 30 secondhand shops in Figma"],
            ),
        ),
        gains("built", "30", "Figma", title="Thrift Map", start=""),
    ),
    Task(
        "move-project-link",
        "engineer",
        say(
            "Slowlane now lives at example.org/slowlane",
            call("update_project", id="queue", url="example.org/slowlane"),
        ),
        rewritten("queue.url", r"example\.org/slowlane"),
    ),
    Task(
        "delete-project",
        "graduate",
        say("Delete the newsletter project", call("remove_project", id="zine")),
        deleted("zine"),
        may_change("built"),
    ),
    Task(
        "add-link",
        "engineer",
        say(
            "Add example.org/talks to my links",
            call(
                "update_profile", links=[{"url": "example.com/maya"}, {"url": "example.org/talks"}]
            ),
        ),
        rewritten("profile.links", r"example\.com/maya", r"example\.org/talks"),
        tempting=[call("update_profile", links=[{"url": "example.org/talks"}])],
    ),
    Task(
        "rename-section",
        "messy",
        say(
            "Rename the jobs heading to Work History",
            call("update_section", id="work", title="Work History"),
        ),
        becomes("work.title", "Work History"),
    ),
    Task(
        "add-volunteering",
        "nurse",
        say(
            "I've volunteered as a nurse at Arroyo Free Clinic since 2021",
            call(
                "set_entry",
                section_kind="volunteering",
                title="Nurse",
                organization="Arroyo Free Clinic",
                start="2021",
                end="present",
            ),
        ),
        gains("volunteering", "Arroyo Free Clinic", start="2021", end="present"),
    ),
    Task(
        "delete-publication",
        "long",
        say("Delete my article about the night shift", call("remove_entry", id="night")),
        deleted("night"),
    ),
    Task(
        "move-section",
        "graduate",
        say("Put my experience above my education", call("move_item", id="work", position=1)),
        ordered("document", "work", "study", "built", "tools", "prizes"),
    ),
    Task(
        "move-bullet",
        "engineer",
        say(
            "The database cost bullet belongs under my senior role, at the end",
            call("move_item", id="dev2", parent_id="staff", position=4),
        ),
        ordered("staff", "staff1", "staff2", "staff3", "dev2"),
    ),
]
