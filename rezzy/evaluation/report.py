"""Tasks and results as JSON, and the same as lines of text. Free of Django."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from statistics import median
from textwrap import shorten
from typing import Any

from rezzy.evaluation.result import Result
from rezzy.evaluation.task import Task
from rezzy.evaluation.tasks import KIND_OF

Json = dict[str, Any]

_ROW = "{:<12}{:>9}{:>9}{:>8}{:>9}{:>13}{:>12}{:>9}{:>10}"
_HEADINGS = "Kind Passed Success Errors Refused Unsupported Tokens Cost Median"


def listing(tasks: list[Task]) -> list[Json]:
    return [
        {
            "task": task.name,
            "kind": KIND_OF[task.name],
            "resume": task.resume,
            "requests": [str(step) for step in task.steps],
            "checks": [check.wants for check in task.checks if check.wants],
        }
        for task in tasks
    ]


def listing_lines(listed: list[Json]) -> Iterator[str]:
    for each in listed:
        requests = shorten(" / ".join(each["requests"]), 70, placeholder="…")
        yield f"{each['kind']:<11}{each['task']:<28}{each['resume']:<10}{requests}"


def summary(results: list[Result], seconds: float) -> Json:
    kinds: dict[str, list[Result]] = {}
    for result in results:
        kinds.setdefault(KIND_OF[result.task], []).append(result)
    return {
        "seconds": round(seconds, 1),
        "overall": _totals(results),
        "kinds": {kind: _totals(group) for kind, group in kinds.items()},
        "tasks": [{"kind": KIND_OF[result.task], **asdict(result)} for result in results],
    }


def summary_lines(summary: Json) -> Iterator[str]:
    for verdict, heading in (("failed", "Wrong answers"), ("error", "Errors, not scored")):
        if tasks := [task for task in summary["tasks"] if task["verdict"] == verdict]:
            yield heading
            for task in tasks:
                yield f"  {task['task']}"
                yield from (f"    {reason}" for reason in task["reasons"])
            yield ""
    overall = summary["overall"]
    yield _ROW.format(*_HEADINGS.split())
    yield from (_row(kind, totals) for kind, totals in summary["kinds"].items())
    yield _row("All", overall)
    yield ""
    tokens = (
        f"{count:,} {name.removesuffix('_tokens').replace('_', ' ')}"
        for name, count in overall["tokens"].items()
    )
    yield f"Tokens: {', '.join(tokens)}."
    who = f"{summary['model']} at {summary['host']}"
    yield f"{who} made {overall['calls']} calls in {summary['seconds']} s."
    if summary["not_run"]:
        yield f"Interrupted: {summary['not_run']} tasks were not run."


def _totals(results: list[Result]) -> Json:
    judged = [result for result in results if result.verdict != "error"]
    passed = sum(result.verdict == "passed" for result in judged)
    tokens: Counter[str] = Counter()
    for result in results:
        tokens.update(result.tokens)
    return {
        "judged": len(judged),
        "passed": passed,
        "success": passed / len(judged) if judged else None,
        "errors": len(results) - len(judged),
        "calls": sum(result.calls for result in results),
        "refused_calls": sum(len(result.refused_calls) for result in results),
        "unsupported_claims": sum(len(result.unsupported_claims) for result in results),
        "tokens": dict(tokens),
        "dollars": sum(result.microdollars for result in results) / 1_000_000,
        "median_seconds": round(median(each.seconds for each in judged), 2) if judged else None,
    }


def _row(name: str, totals: Json) -> str:
    return _ROW.format(
        name,
        f"{totals['passed']}/{totals['judged']}",
        f"{totals['success']:.0%}" if totals["judged"] else "-",
        totals["errors"],
        totals["refused_calls"],
        totals["unsupported_claims"],
        f"{sum(totals['tokens'].values()):,}",
        f"${totals['dollars']:.2f}",
        f"{totals['median_seconds']:.1f} s" if totals["judged"] else "-",
    )
