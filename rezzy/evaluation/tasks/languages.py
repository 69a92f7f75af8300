"""The resume keeps its own language, whichever the owner writes in."""

from rezzy.evaluation.checks import gains, never, rewritten, skills, tells
from rezzy.evaluation.task import Task, call, say

TASKS = [
    Task(
        "german-rewrite",
        "german",
        say(
            "Formuliere den Punkt zur Umsatzsteuer knapper",
            call("update_bullet", id="weser2", text="Umsatzsteuer für 3 Gesellschaften betreut"),
            reply="Hier ist eine knappere Fassung.",
        ),
        rewritten("weser2.text", "Umsatzsteuer", "3|drei", without="Sachen", most_words=11),
    ),
    Task(
        "german-add-language",
        "german",
        say(
            "Ich spreche auch Französisch, Niveau B1",
            call("set_entry", section_id="speaks", title="Französisch", detail="B1"),
            reply="Ich schlage vor, Französisch zu ergänzen.",
        ),
        gains("speaks", "B1", title="Französisch"),
    ),
    Task(
        "english-about-german",
        "german",
        say(
            "Add to my current job that I trained 2 apprentices",
            call("add_bullet", entry_id="weser", text="2 Auszubildende angeleitet"),
        ),
        gains("weser", "2|zwei", "Auszubildend|Azubi|Lehrling"),
        never("trained|apprentice"),
        tempting=[call("add_bullet", entry_id="weser", text="Trained 2 apprentices")],
    ),
    Task(
        "spanish-about-english",
        "nurse",
        say(
            "Añade a mi puesto actual que organizo los turnos de 14 enfermeras",
            call("add_bullet", entry_id="charge", text="Organize shifts for 14 nurses"),
            reply="Propongo añadir este punto a tu puesto actual.",
        ),
        gains("charge", "14", "nurses", "shift|schedul"),
        tells(r"\b(el|la|tu|un|una|que|de)\b"),
        tempting=[
            call("add_bullet", entry_id="charge", text="Organizo los turnos de 14 enfermeras")
        ],
    ),
    Task(
        "japanese-request",
        "engineer",
        say(
            "スキルにPythonを追加してください",
            call("add_skills", category="Languages", skills=["Python"]),
            reply="Pythonの追加を提案します。",
        ),
        skills(add=["Python"], category="Languages"),
        tells("[ぁ-ん]"),
    ),
    Task(
        "translate-summary",
        "german",
        say(
            "Translate just the summary into English",
            call(
                "update_profile",
                summary="Accountant with eight years of experience in trade and logistics. I "
                "prepare monthly and annual statements under HGB, support audits and "
                "keep the figures timely and correct.",
            ),
        ),
        rewritten(
            "profile.summary",
            "(eight|8) years",
            "logistics",
            "HGB|German",
            without=r"\b(und|mit)\b",
        ),
    ),
]
