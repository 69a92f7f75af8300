"""Where mail goes on a site that has no mail server."""

from django.core.mail import EmailMessage
from django.core.mail.backends import console


class Backend(console.EmailBackend):
    """Django's own prints a message as it would be sent, with long links cut in two."""

    def write_message(self, message: EmailMessage) -> None:
        head = f"To: {', '.join(message.to)}\nSubject: {message.subject}"
        self.stream.write(f"{head}\n\n{message.body}\n{'-' * 79}\n")
