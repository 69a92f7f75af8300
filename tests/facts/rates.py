"""Prints the guard's rates: `python -m tests.facts.rates [--misses] [FILE...]`."""

import sys
from pathlib import Path

from tests.facts.labelled import SETS, read_cases


def main(arguments):
    for path in [Path(name) for name in arguments if name != "--misses"] or SETS:
        cases = read_cases(path)
        wrong = [case for case in cases if not case.is_judged_rightly()]
        invented = sum(case.label == "invented" for case in cases)
        missed = sum(case.label == "invented" for case in wrong)
        honest, flagged = len(cases) - invented, len(wrong) - missed
        print(
            f"{path.name}: caught {invented - missed} of {invented} inventions "
            f"({1 - missed / invented:.1%}), flagged {flagged} of {honest} honest rewrites "
            f"({flagged / honest:.1%})"
        )
        for case in wrong if "--misses" in arguments else ():
            print(f"  {case.label} {case.place}: {case.marked} {[c.text for c in case.claims()]}")


if __name__ == "__main__":
    main(sys.argv[1:])
