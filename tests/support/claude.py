"""A loopback Messages API that plays scripted streams to the real SDK.

A reply has any of `text`, `calls`, `fault`, `first_s` (the pause before it) and `gap_s` (between
its deltas). Requests are held to the API's rules on history, so a test fails on one that
Anthropic would refuse.
"""

import hashlib
import json
import os
import secrets
import threading
import time
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.request import urlopen

BAD_KEY = "sk-revoked"
STATUS_FAULTS = {
    "400": (400, "invalid_request_error", {}),
    "401": (401, "authentication_error", {}),
    "429": (429, "rate_limit_error", {"retry-after": "0"}),
    "long_429": (429, "rate_limit_error", {"retry-after": "3600"}),
    "spend_limit": (429, "rate_limit_error", {}),
    "500": (500, "api_error", {"retry-after": "0"}),
    "529": (529, "overloaded_error", {"retry-after": "0"}),
}
BREAKS_OFF = ("eof", "cut", "overloaded", "stall")


def call(name, /, **given):
    return {"name": name, "input": given}


class Claude:
    """The script and the log, over HTTP, so that another server can stand in for this one."""

    def __init__(self, url):
        self.url = url
        self.start = 0
        self.start = len(self.log)

    def says(self, text="", *calls, **more):
        reply = {"text": text, "calls": calls, **more}
        urlopen(f"{self.url}/script", json.dumps([reply]).encode()).close()

    @property
    def log(self):
        with urlopen(f"{self.url}/log") as response:
            return json.load(response)[self.start :]

    @property
    def requests(self):
        return [entry["request"] for entry in self.log]

    @property
    def refused(self):
        return [entry["refused"] for entry in self.log if entry.get("refused")]


@contextmanager
def serving(replaceable=False):
    if replaceable and os.environ.get("TEST_MESSAGES_API"):
        yield os.environ["TEST_MESSAGES_API"]
        return
    with _Server(("127.0.0.1", 0), _Handler) as server:
        server.script, server.log, server.closing = [], [], threading.Event()
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.closing.set()
        server.shutdown()


def _signature(request, messages):
    signed = json.dumps([request.get("system"), request.get("tools"), messages], sort_keys=True)
    return hashlib.sha256(signed.encode()).hexdigest()


def _fault_in(request):
    messages, unanswered = request["messages"], []
    if banned := {"temperature", "top_p", "top_k", "tool_choice"} & set(request):
        return f"not accepted: {banned}"
    if messages[-1]["role"] != "user" or json.dumps(request).count('"cache_control"') > 4:
        return "a prefill, or too many cache breakpoints"
    for at, message in enumerate(messages):
        blocks = message["content"]
        answers = [block.get("tool_use_id") for block in blocks if block["type"] == "tool_result"]
        if answers != unanswered or any(b["type"] != "tool_result" for b in blocks[: len(answers)]):
            return f"message {at} does not begin with the results that are owed"
        if not blocks or not all(block.get("text", "-").strip() for block in blocks):
            return f"message {at} is empty"
        if any(
            b["type"] == "thinking" and b["signature"] != _signature(request, messages[:at])
            for b in blocks
        ):
            return f"message {at} has thinking from another prompt"
        unanswered = [block["id"] for block in blocks if block["type"] == "tool_use"]
    return None


def _blocks(request, reply):
    """Each block's opening, and the deltas that fill it."""

    def pieces(kind, field, text):
        return [{"type": kind, field: text[at : at + 16]} for at in range(0, len(text), 16)]

    if reply.get("text") or reply.get("calls"):
        signed = {"type": "signature_delta", "signature": _signature(request, request["messages"])}
        yield {"type": "thinking", "thinking": "", "signature": ""}, [signed]
    if reply.get("text"):
        yield {"type": "text", "text": ""}, pieces("text_delta", "text", reply["text"])
    for each in reply.get("calls", []):
        opening = {"type": "tool_use", "id": f"toolu_{secrets.token_hex(8)}", **each, "input": {}}
        yield opening, pieces("input_json_delta", "partial_json", json.dumps(each["input"]))


def _events(request, reply):
    fault = reply.get("fault")
    usage = {"input_tokens": 900, "cache_read_input_tokens": 8000, "output_tokens": 1}
    message = {"id": "msg_1", "type": "message", "role": "assistant", "content": [], "usage": usage}
    yield {"type": "message_start", "message": message | {"model": request["model"]}}
    blocks = list(_blocks(request, reply))
    for index, (opening, deltas) in enumerate(blocks):
        last = index == len(blocks) - 1
        if last and fault in (*BREAKS_OFF, "max_tokens", "bad_json"):
            deltas = deltas[: max(1, len(deltas) // 2)]
        yield {"type": "content_block_start", "index": index, "content_block": opening}
        yield from ({"type": "content_block_delta", "index": index, "delta": d} for d in deltas)
        if last and fault == "overloaded":
            yield {"type": "error", "error": {"type": "overloaded_error", "message": "Busy"}}
        if last and fault in BREAKS_OFF:
            return
        yield {"type": "content_block_stop", "index": index}
    usual = "tool_use" if reply.get("calls") else "end_turn"
    stop = usual if fault in (None, "bad_json") else fault
    yield {"type": "message_delta", "delta": {"stop_reason": stop}, "usage": {"output_tokens": 70}}
    yield {"type": "message_stop"}


class _Server(ThreadingHTTPServer):
    request_queue_size = 512


class _Handler(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def log_message(self, *_):
        pass

    def begin(self, status, headers):
        self.send_response(status)
        for header in headers.items():
            self.send_header(*header)
        self.end_headers()

    def json(self, body, status=200, headers=None):
        self.begin(status, {"content-type": "application/json", **(headers or {})})
        self.wfile.write(json.dumps(body).encode())

    def error(self, status, kind, headers, message="Scripted fault"):
        self.json({"type": "error", "error": {"type": kind, "message": message}}, status, headers)

    def do_GET(self):
        if self.path == "/log":
            self.json(self.server.log)
        elif self.headers["x-api-key"] == BAD_KEY or BAD_KEY in str(self.headers["authorization"]):
            self.error(*STATUS_FAULTS["401"])
        else:
            self.json({"type": "model", "id": self.path.split("/")[-1], "lifecycle": "active"})

    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["content-length"])))
        if self.path == "/script":
            self.server.script += request
            return self.json({})
        key = self.headers["x-api-key"] or self.headers["authorization"].removeprefix("Bearer ")
        self.server.log.append({"request": request, "refused": _fault_in(request), "key": key})
        if why := self.server.log[-1]["refused"]:
            return self.error(400, "invalid_request_error", {}, why)
        reply = self.next_reply(request)
        if reply.get("fault") in STATUS_FAULTS:
            return self.error(*STATUS_FAULTS[reply["fault"]])
        return self.stream(request, reply)

    def next_reply(self, request):
        """One marked `opening` waits for a turn's first request, so that turns can overlap."""
        answers_calls = request["messages"][-1]["content"][-1]["type"] == "tool_result"
        script = self.server.script
        return script.pop(0) if script and not (answers_calls and script[0].get("opening")) else {}

    def stream(self, request, reply):
        # Promising more than is sent makes the early close a broken connection.
        promised = {"content-length": "9999999"} if reply.get("fault") == "cut" else {}
        self.begin(200, {"content-type": "text/event-stream", **promised})
        time.sleep(reply.get("first_s", 0))
        with suppress(ConnectionError):
            for event in _events(request, reply):
                self.wfile.write(f"event: {event['type']}\ndata: {json.dumps(event)}\n\n".encode())
                time.sleep(reply.get("gap_s", 0) * ("delta" in event))
        if reply.get("fault") == "stall":
            self.server.closing.wait(120)
