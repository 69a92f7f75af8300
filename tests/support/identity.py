"""An OpenID Connect provider on loopback, and an authenticator app. Everyone in it is fictional."""

import hmac
import json
import secrets
import threading
import time
from base64 import b32decode, urlsafe_b64encode
from contextlib import contextmanager
from hashlib import sha256
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlencode, urlsplit

import jwt

CLIENT_ID, CLIENT_SECRET = "rezzy", "a client secret that is long enough for HS256"


def app_code(secret, periods_ahead=0):
    """RFC 6238, apart from the code under test."""
    counter = int(time.time()) // 30 + periods_ahead
    mac = hmac.digest(b32decode(secret), counter.to_bytes(8), "sha1")
    at = mac[-1] % 16
    return f"{int.from_bytes(mac[at : at + 4]) % 2**31 % 10**6:06}"


class Provider(ThreadingHTTPServer):
    """Signs in whoever `person` describes, and holds the client to its secret and to PKCE."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.environment = {
            "OIDC_ISSUER": self.url,
            "OIDC_CLIENT_ID": CLIENT_ID,
            "OIDC_CLIENT_SECRET": CLIENT_SECRET,
            "OIDC_NAME": "Fictional ID",
        }
        self.grants, self.asked = {}, {}
        self.be("ada@example.com")

    def be(self, email, verified=True, sub=None, **id_claims):
        self.person = {"sub": sub or email, "email": email, "email_verified": verified}
        self.person["name"] = "Ada Fictional"
        self.id_claims = id_claims


@contextmanager
def serving():
    with Provider() as provider:
        threading.Thread(target=provider.serve_forever, args=[0.01], daemon=True).start()
        yield provider
        provider.shutdown()


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        provider, address = self.server, urlsplit(self.path)
        query = dict(parse_qsl(address.query))
        if address.path == "/.well-known/openid-configuration":
            names = ("authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri")
            self._send({"issuer": provider.url} | {n: f"{provider.url}/{n}" for n in names})
        elif address.path == "/authorization_endpoint":
            # As real providers do, it asks for the password on another host.
            self._redirect(f"http://localhost:{provider.server_port}/ask?{address.query}")
        elif address.path == "/ask":
            link = f'<a href="/answer?{address.query}'
            page = f'{link}">Allow</a> {link}&deny=1">Deny</a>'
            self._send(page, kind="text/html")
        elif address.path == "/answer":
            code = secrets.token_hex(8)
            provider.grants[code] = provider.asked = query
            answer = {"error": "access_denied"} if "deny" in query else {"code": code}
            self._redirect(f"{query['redirect_uri']}?{urlencode(answer)}&state={query['state']}")
        elif self.headers["Authorization"] == "Bearer access":
            self._send(provider.person)
        else:
            self._send({}, 404)

    def do_POST(self):
        provider = self.server
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"])).decode()))
        grant = provider.grants.pop(form["code"], {})
        proof = sha256(form.get("code_verifier", "").encode()).digest()
        given = (form["client_secret"], form["redirect_uri"], urlsafe_b64encode(proof).decode())
        if given != (CLIENT_SECRET, grant.get("redirect_uri"), f"{grant.get('code_challenge')}="):
            return self._send({"error": "invalid_grant"}, 400)
        now = int(time.time())
        claims = {"iss": provider.url, "aud": CLIENT_ID, "exp": now + 60, "auth_time": now}
        key = jwt.Key.load(CLIENT_SECRET, "HS256")
        id_token = jwt.encode(claims | provider.person | provider.id_claims, key)
        return self._send({"access_token": "access", "token_type": "Bearer", "id_token": id_token})

    def _redirect(self, address):
        self.send_response(302)
        self.send_header("Location", address)
        self.end_headers()

    def _send(self, body, status=200, kind="application/json"):
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.end_headers()
        self.wfile.write((body if isinstance(body, str) else json.dumps(body)).encode())

    def log_message(self, *_):
        pass
