"""A task's answers, as replies for the scripted server."""

from agent.prompt import MAX_CALLS


def answer(claude, text, calls):
    """In as many turns as the cap calls for."""
    calls = [each._asdict() for each in calls]
    while len(calls) >= MAX_CALLS:
        claude.says(text, *calls[:MAX_CALLS])
        calls = calls[MAX_CALLS:]
    claude.says(text, *calls)
    if calls:
        claude.says()  # The last word, once it has seen the results.


def reference(claude, task, last=None):
    """`last` is the text and calls to give in place of the last step's."""
    answers = [(step.reply, step.calls) for step in task.steps]
    for text, calls in [*answers[:-1], last or answers[-1]]:
        answer(claude, text, calls)
