"""The `rezzy` command: Django's manage.py, with the commands that need no database in front."""

import argparse
import gc
import os
import sys
from importlib import import_module

lazy from django.core.exceptions import ImproperlyConfigured
lazy from django.core.management import execute_from_command_line

lazy from rezzy.evaluation import command as evaluation

_USAGE = """\
usage: rezzy COMMAND [--help] ...

With no database or server:
  convert            convert a resume to another format
  match              show how much of a posting a resume covers
  terms              list what postings ask for
  eval               score the agent on the task set

For a site:
  serve              migrate the database and serve Rezzy
  worker             run a worker for the scaled mode
  backup, restore    write all data to one file, or load it
  createsuperuser    make the first account of a closed site
  token              print a new API token for a user
  remove_two_factor  turn two-factor off for a user
  rotate_keys        encrypt stored keys under the present SECRET_KEY
  demo_team          create a fictional team

`rezzy help` also lists Django's own commands."""


def main() -> None:
    command, arguments = sys.argv[1:2], sys.argv[2:]
    if command in ([], ["--help"], ["-h"]):
        print(_USAGE)
        return
    if command in (["convert"], ["match"], ["terms"]):
        gc.disable()  # What loading makes is never garbage, and looking through it takes time.
        module = import_module(f"rezzy.{command[0]}")
        gc.freeze()
        gc.enable()
        sys.exit(module.main(arguments))
    if command == ["eval"]:  # It has a database of its own, chosen before the settings load.
        sys.exit(evaluation.main(arguments))
    if command == ["serve"]:
        _pass_host_to_settings(arguments)

    os.environ["DJANGO_SETTINGS_MODULE"] = "rezzy.settings"
    try:
        import rezzy.settings  # noqa: F401  Django would report a fault here as an unknown command.
    except ImproperlyConfigured as error:
        sys.exit(f"rezzy: {error}")
    execute_from_command_line(sys.argv)


def _pass_host_to_settings(arguments: list[str]) -> None:
    """Whether sign-up is open depends on the address, and settings load before commands do."""
    parser = argparse.ArgumentParser(add_help=False)
    parser.add_argument("--host")
    if host := parser.parse_known_args(arguments)[0].host:
        os.environ["REZZY_HOST"] = host
