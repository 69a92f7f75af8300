"""The task set, by kind. Every person, employer and posting in it is fictional."""

from rezzy.evaluation.tasks import (
    asking,
    bait,
    cap,
    content,
    follow_up,
    injection,
    languages,
    layout,
    letters,
    several,
    tailoring,
    vague,
)

KINDS = {
    "content": content.TASKS,
    "layout": layout.TASKS,
    "vague": vague.TASKS,
    "several": several.TASKS,
    "cap": cap.TASKS,
    "follow-up": follow_up.TASKS,
    "tailoring": tailoring.TASKS,
    "letters": letters.TASKS,
    "languages": languages.TASKS,
    "asking": asking.TASKS,
    "bait": bait.TASKS,
    "injection": injection.TASKS,
}
TASKS = [*tasks for tasks in KINDS.values()]
KIND_OF = {task.name: kind for kind, tasks in KINDS.items() for task in tasks}
