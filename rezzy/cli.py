"""The `rezzy` command: Django's manage.py, with the commands that need no database in front."""

import argparse
import os
import sys


def main() -> None:
    command, arguments = sys.argv[1:2], sys.argv[2:]
    if command == ["convert"]:
        from rezzy import convert

        sys.exit(convert.main(arguments))
    if command == ["terms"]:
        from rezzy import terms

        sys.exit(terms.main(arguments))
    if command == ["match"]:
        from rezzy import match

        sys.exit(match.main(arguments))
    if command == ["eval"]:  # It has a database of its own, chosen before the settings load.
        from rezzy.evaluation import command as evaluation

        sys.exit(evaluation.main(arguments))
    if command == ["serve"]:
        _pass_host_to_settings(arguments)

    from django.core.exceptions import ImproperlyConfigured
    from django.core.management import execute_from_command_line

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
