"""The command line of `rezzy eval`."""

import argparse
import json
import os
import sys
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress
lazy from django.conf import settings

from rezzy.evaluation import report
from rezzy.evaluation.result import Result
from rezzy.evaluation.sandbox import throwaway_installation
from rezzy.evaluation.task import Task
from rezzy.evaluation.tasks import KIND_OF, TASKS

# Models can be imported only once Django is set up.
lazy from agent import claude
lazy from agent.paying import configured_api
lazy from rezzy.evaluation.playing import score

INCOMPLETE, NOT_STARTED = 1, 2


def main(argv: list[str]) -> int:
    """`argv` is what follows the word "eval"."""
    parser = _parser()
    options = parser.parse_args(argv)
    if options.jobs < 1:
        parser.error("--jobs must be at least 1")
    for pattern in options.only:
        if not any(_matches(task, pattern) for task in TASKS):
            parser.error(f"no task or kind matches “{pattern}”; --list shows them")
    chosen = [task for task in TASKS if any(_matches(task, p) for p in options.only or ["*"])]
    if options.list:
        listed = report.listing(chosen)
        print(_json(listed) if options.json else "\n".join(report.listing_lines(listed)))
        return 0
    if not os.environ.get("ANTHROPIC_API_KEY"):
        return _refuse("Set ANTHROPIC_API_KEY: the tasks are put to Claude, at that key's cost.")
    with throwaway_installation():
        return _evaluate(chosen, options.jobs, options.json)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="rezzy eval", description="Score the agent on the task set. Needs an API key."
    )
    parser.add_argument(
        "--only",
        nargs="+",
        action="extend",
        default=[],
        metavar="NAME",
        help="tasks or kinds to run; * is a wildcard",
    )
    parser.add_argument("--list", action="store_true", help="show the tasks and run none")
    parser.add_argument("--json", action="store_true", help="print JSON, with every turn")
    parser.add_argument("--jobs", type=int, default=4, metavar="N", help="tasks at once (4)")
    return parser


def _matches(task: Task, pattern: str) -> bool:
    return fnmatchcase(task.name, pattern) or fnmatchcase(KIND_OF[task.name], pattern)


def _evaluate(tasks: list[Task], jobs: int, as_json: bool) -> int:
    try:
        claude.check_key(configured_api(), settings.ANTHROPIC_API_KEY, settings.REZZY_MODEL)
    except claude.Failure as failure:
        return _refuse(str(failure))
    started = time.monotonic()
    results = _score_all(score, tasks, jobs)
    summary = {
        "model": settings.REZZY_MODEL,
        "host": urlsplit(settings.ANTHROPIC_BASE_URL).hostname,  # A stand-in's score is no score.
        "not_run": len(tasks) - len(results),
        **report.summary(results, time.monotonic() - started),
    }
    print(_json(summary) if as_json else "\n".join(report.summary_lines(summary)))
    return INCOMPLETE if summary["not_run"] or summary["overall"]["errors"] else 0


def _score_all(score: Callable[[Task], Result], tasks: list[Task], jobs: int) -> list[Result]:
    """After Ctrl-C, the tasks that have begun are finished and reported."""
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with ThreadPoolExecutor(jobs) as pool, Progress(*columns, console=console) as progress:
        futures = [pool.submit(score, task) for task in tasks]
        with suppress(KeyboardInterrupt):
            for _ in progress.track(as_completed(futures), len(futures), description="Tasks"):
                pass
        pool.shutdown(cancel_futures=True)
    return [future.result() for future in futures if not future.cancelled()]


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, indent=2)


def _refuse(why: str) -> int:
    print(f"rezzy eval: {why}", file=sys.stderr)
    return NOT_STARTED
