"""The commands and health checks of the Docker files, run without Docker."""

import json
import re
import shlex
import subprocess
import sys
from contextlib import closing
from pathlib import Path
from urllib.parse import urlsplit

import yaml

from tests.support.person import PASSWORD, Person
from tests.support.services import Postgres, eventually
from tests.support.site import Site, scaled_only

ROOT = Path(__file__).parents[2]
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]
IMAGE_COMMAND = json.loads(re.search(r"^CMD (.*)", (ROOT / "Dockerfile").read_text(), re.M)[1])


@scaled_only
def test_each_service_is_healthy_when_it_works_and_only_then(tmp_path):
    with Postgres() as postgres, closing(Site(tmp_path, postgres=postgres)) as site:
        environment = site.prepare().environment
        assert SERVICES["web"]["environment"].keys() == {
            *("SECRET_KEY", "DATABASE_URL", "REDIS_URL", "REZZY_URL")
        }
        environment["REZZY_URL"] = f"http://localhost:{site.port}"
        environment["PATH"] = f"{Path(sys.executable).parent}:{environment['PATH']}"
        environment["PGPORT"] = str(urlsplit(postgres.url).port)

        def healthy(service):
            """Only the ports differ, since containers each have the usual one to themselves."""
            kind, *words = SERVICES[service]["healthcheck"]["test"]
            line = words[0].replace("$$", "$") if kind == "CMD-SHELL" else shlex.join(words)
            line = line.replace(":8000", f":{site.port}")
            line = line.replace("redis-cli", f"redis-cli -p {site.redis.port}")
            done = subprocess.run(line, shell=True, env=environment, capture_output=True)
            return done.returncode == 0

        assert healthy("db") and healthy("redis")
        assert not healthy("web") and not healthy("worker")
        web = site.spawn(*IMAGE_COMMAND, "--port", str(site.port))
        eventually(lambda: healthy("web"), 90)
        worker = site.spawn(*shlex.split(SERVICES["worker"]["command"]))
        eventually(lambda: healthy("worker"), 90)

        environment["DJANGO_SUPERUSER_PASSWORD"] = PASSWORD
        site.run("createsuperuser", "--noinput", "--email", "operator@example.com")
        person = Person(site, "operator@example.com").sign_in().take_token()
        assert person.ask(person.start_resume(), "two columns")["tool_calls"]

        worker.terminate()
        assert worker.wait(60) == 0
        site.redis.stop()
        assert not healthy("redis") and not healthy("web")
        web.terminate()
        assert web.wait(60) == 0
