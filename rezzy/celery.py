from celery import Celery

# No Django fixup: it puts the working folder on sys.path, and tasks return their own connections.
app = Celery(
    "rezzy",
    fixups=[],
    include=["accounts.mail", "agent.tasks", "jobs.postings", "rezzy.dashboard.tasks"],
)
app.config_from_object("django.conf:settings", namespace="CELERY")
app.set_default()
