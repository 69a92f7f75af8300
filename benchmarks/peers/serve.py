"""A Python driver's loop: a resume comes as a line of JSON, and its PDF and times go back."""

import json
import sys
import time
from base64 import b64encode
from collections.abc import Callable
from typing import Any


def serve(prepare: Callable[[dict[str, Any]], str], render: Callable[[str], bytes]) -> None:
    """`prepare` puts the resume in the side's own format, and is not timed."""
    for line in sys.stdin:
        source = prepare(json.loads(line))
        started, used = time.perf_counter(), time.process_time()
        pdf = render(source)
        elapsed, processor = time.perf_counter() - started, time.process_time() - used
        times = {"elapsed": elapsed * 1000, "processor": processor * 1000}
        print(json.dumps(times | {"pdf": b64encode(pdf).decode()}), flush=True)
