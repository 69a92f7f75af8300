"""Someone using a running site without a browser: the page's own requests, and REST."""

import secrets

import httpx2

from tests.support.services import eventually

PASSWORD = "a fictional password 7"  # The stored databases hold its hash, so it cannot change.


def own_address():
    """Headers that claim a new address, so that nobody spends another's rate limits."""
    return {"X-Forwarded-For": ".".join(map(str, [127, *secrets.token_bytes(3)]))}


class Person(httpx2.Client):
    def __init__(self, site, email=None, cookies=None):
        super().__init__(
            base_url=site.url, cookies=cookies, headers=own_address(), timeout=90, trust_env=False
        )
        self.site, self.email = site, email or f"{secrets.token_hex(4)}@example.com"

    def sign_up(self):
        return self._enter("/accounts/signup/", email=self.email, password1=PASSWORD)

    def sign_in(self):
        return self._enter("/accounts/login/", login=self.email, password=PASSWORD)

    def send_form(self, path, /, files=None, **fields):
        return self.post(path, data=fields, files=files, headers=self._csrf())

    def act(self, path, /, **fields):
        """As the workspace's script sends it."""
        return self.post(path, data=fields, headers=self._csrf() | {"HX-Request": "true"})

    def start_resume(self):
        """Gives the workspace's path."""
        return self.send_form("/new/", example="engineer").headers["Location"]

    def edit(self, resume, name, /, tab=None, **given):
        save = {"tab": tab or secrets.token_hex(4), "number": 1, "name": name, "input": given}
        return self.post(f"{resume}save", json=save, headers=self._csrf() | {"HX-Request": "true"})

    def text_of(self, resume):
        return self.get(f"{resume}download/txt").raise_for_status().text

    def take_token(self):
        self.token = self.site.run("token", self.email, "--write").strip()
        return self

    def rest(self, path, body=None):
        """Posts if there is a body."""
        method = "GET" if body is None else "POST"
        headers = {"Authorization": f"Bearer {self.token}"}
        answer = self.request(method, f"/api/v1{path}", json=body, headers=headers)
        assert answer.is_success, answer.text
        return answer.json()

    def ask(self, resume, message):
        """A whole turn, as REST shows it."""
        path = f"/turns/{self.act(f'{resume}turns', message=message).json()['turn']}"
        eventually(lambda: self.rest(path)["status"] not in ("queued", "running"), 60)
        return self.rest(path)

    def _enter(self, path, **fields):
        self.get(path)
        answer = self.send_form(path, **fields)
        assert answer.headers.get("Location") == "/", answer.text
        return self

    def _csrf(self):
        return {"X-CSRFToken": self.cookies["csrftoken"]}
