"""Prints the processor time of the guard and the checks: `python -m tests.facts.timings`."""

from functools import partial
from statistics import median
from time import process_time

from agent.facts import Evidence, Message, memo, unsupported_claims
from resumes.checks import run_checks
from resumes.operations import parse_operation
from tests.typesetting.samples import career

RUNS = 41


def reworded(resume):
    subject, _, result = resume.sections[0].entries[2].bullets[1].text.partition(", ")
    return "update_bullet", {"id": "job2-1", "text": f"{subject} from start to finish, {result}"}


def invented(resume):
    return "update_bullet", {"id": "job2-1", "text": "Led a team of 777 that moved it to Bazel"}


def new_skill(resume):
    return "add_skills", {"category": "Data", "skills": ["Snowflake"]}


def restyled(resume):
    return "set_typography", {"body_size": 12}


def guard(card, length, seed):
    resume = career(jobs=7, seed=seed)
    after = parse_operation(*card(resume)).apply(resume, "seed")
    messages = [
        Message(f"Thanks. I also wrote {n} runbooks, so please tighten that job.", "More?")
        for n in range(200, 200 + length)
    ]
    before = resume.model_copy(deep=True)
    return lambda: unsupported_claims(before, after, Evidence([resume], messages))


def milliseconds(work):
    started = process_time()
    work()
    return (process_time() - started) * 1000


def report(name, prepare):
    cold, warm = [], []
    for seed in range(RUNS):
        work = prepare(seed)
        memo.forget()  # The samples have many sentences in common.
        cold.append(milliseconds(work))
        warm.append(milliseconds(work))
    print(f"{name}: {median(cold):.2f} ms cold, {median(warm):.2f} ms warm")


def main():
    for card in (restyled, reworded, new_skill, invented):
        report(card.__name__, partial(guard, card, 0))
    for length in (10, 100):
        report(f"invented, {length} messages", partial(guard, invented, length))
    report("checks", lambda seed: partial(run_checks, career(jobs=7, seed=seed)))


if __name__ == "__main__":
    main()
