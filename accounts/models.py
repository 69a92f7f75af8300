from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.db import models
from django.utils import timezone

from accounts.ids import PubliclyNamed


class UserManager(BaseUserManager["User"]):
    def create_user(self, email: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(email=email.lower(), **fields)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, email: str, password: str | None = None) -> "User":
        return self.create_user(email, password, is_superuser=True)


class User(PubliclyNamed, AbstractBaseUser):
    email = models.EmailField(unique=True)
    is_active = models.BooleanField(default=True)
    is_superuser = models.BooleanField(default=False)
    date_joined = models.DateTimeField(default=timezone.now)

    objects: ClassVar[UserManager] = UserManager()

    USERNAME_FIELD = "email"


class ApiKey(models.Model):
    """A user's own Anthropic key, encrypted."""

    user = models.OneToOneField(User, models.CASCADE, related_name="+")
    ciphertext = models.TextField()
    saved_at = models.DateTimeField(auto_now=True)


class Payer(models.TextChoices):
    OPERATOR = "operator"
    USER = "user"


class Purse(models.Model):
    """A row to lock while checking a limit, so that parallel turns cannot overrun it."""

    name = models.CharField(max_length=64, primary_key=True)


class Usage(models.Model):
    """One request to Claude. Its cost is the reserved worst case until the request is settled."""

    user = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+")
    payer = models.CharField(max_length=16, choices=Payer)
    model = models.CharField(max_length=100)
    input_tokens = models.PositiveIntegerField(default=0)
    cache_write_tokens = models.PositiveIntegerField(default=0)
    cache_read_tokens = models.PositiveIntegerField(default=0)
    output_tokens = models.PositiveIntegerField(default=0)
    microdollars = models.PositiveBigIntegerField()
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["payer", "created_at"])]
