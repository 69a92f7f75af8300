"""Prints the processor time of the guard and the checks: `python -m tests.facts.timings`."""

from statistics import median
from time import process_time

from agent.facts import Evidence, Message, unsupported_claims
from resumes.checks import run_checks
from resumes.document import Bullet
from resumes.examples import example
from resumes.typesetting import measure
from tests.facts.labelled import changed

RUNS = 21


def report(name, work):
    times = []
    for run in range(RUNS):
        started = process_time()
        work(run)
        times.append(process_time() - started)
    print(f"{name}: {median(times) * 1000:.1f} ms")


def guard(resume, text, length, opening="I"):
    after = changed(resume, "pay2", text)
    messages = [
        Message(f"Thanks. {opening} also wrote {n} runbooks, so please tighten that job.", "More?")
        for n in range(200, 200 + length)
    ]
    return lambda run: unsupported_claims(resume, after, Evidence([resume], messages))


def main():
    resume = example("engineer")
    while measure(resume).pages < 2 or measure(resume).lines_free > 6:
        for job in resume.sections[0].entries:
            job.bullets.append(Bullet(text=f"{job.bullets[1].text}, {len(job.bullets)} times over"))
    report("honest rewrite", guard(resume, "Shortened the test suite by 82%", 10))
    for length in (0, 10, 100, 1000):
        invention = "Led a team of 77 that moved the test suite to Bazel"
        report(f"invention, {length} messages", guard(resume, invention, length))
    first = [guard(resume, invention, 100, f"In week {run} I") for run in range(RUNS)]
    report("invention, 100 messages never read before", lambda run: first[run](run))
    report("checks", lambda run: run_checks(changed(resume, "profile.name", f"Maya {run}")))


if __name__ == "__main__":
    main()
