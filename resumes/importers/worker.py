"""The process that `isolation.py` starts: it answers calls until its input closes."""

import faulthandler
import os
import pickle
import signal
import sys
from pkgutil import resolve_name

from resumes.document.errors import Refused

MAX_MEMORY = 1_000_000_000


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's to handle.
    if sys.platform == "linux":  # Other systems do not enforce it.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        os.nice(10)  # Someone else may be typing.
    # Whatever a library prints must not end up among the answers.
    answers = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)
    while sys.stdin.buffer.peek(1):  # type: ignore[union-attr]
        function, arguments, seconds = pickle.load(sys.stdin.buffer)
        # The parent keeps the time. This is for a parser that hangs after the parent has gone.
        faulthandler.dump_traceback_later(seconds * 2, exit=True)
        try:
            answer = resolve_name(function)(*arguments)
        except Refused as refusal:
            answer = refusal
        except MemoryError:
            return
        faulthandler.cancel_dump_traceback_later()
        pickle.dump(answer, answers)
        answers.flush()


if __name__ == "__main__":
    main()
