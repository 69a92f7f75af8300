from django.apps import AppConfig


class RezzyConfig(AppConfig):
    name = "rezzy"

    def ready(self) -> None:
        from rezzy import celery, checks  # noqa: F401  Importing them registers them.
