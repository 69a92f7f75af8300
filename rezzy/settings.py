"""Everything an operator sets comes from the environment: see docs/running.md."""

import warnings
from importlib.resources import files
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import environ
import platformdirs
from django.core.exceptions import ImproperlyConfigured
from django.utils.csp import CSP

from rezzy.installation import is_loopback, stored_secret

env = environ.Env()
PACKAGE_DIR = Path(__file__).resolve().parent

# Where it runs

DATABASE_URL = env.str("DATABASE_URL", "")
REDIS_URL = env.str("REDIS_URL", "")
REZZY_EMBEDDED = not REDIS_URL
REZZY_DATA_DIR = Path(env.str("REZZY_DATA_DIR", "") or platformdirs.user_data_dir("rezzy"))
REZZY_HOST = env.str("REZZY_HOST", "") or "127.0.0.1"
REZZY_URL = env.str("REZZY_URL", "").rstrip("/")
_site = urlsplit(REZZY_URL)
REZZY_PUBLIC = not (is_loopback(REZZY_HOST) and is_loopback(_site.hostname or "localhost"))

DEBUG = env.bool("REZZY_DEBUG", False)
SECRET_KEY = env.str("SECRET_KEY", "")
SECRET_KEY_FALLBACKS = env.list("SECRET_KEY_FALLBACKS", default=[])
if not SECRET_KEY and (DATABASE_URL or REDIS_URL):
    raise ImproperlyConfigured(
        "Set SECRET_KEY to the same long random text in every process that shares this database."
    )
if not DATABASE_URL:
    REZZY_DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
SECRET_KEY = SECRET_KEY or stored_secret(REZZY_DATA_DIR)

DATABASES: dict[str, dict[str, Any]]
if DATABASE_URL:
    DATABASES = {"default": env.db_url_config(DATABASE_URL) | {"CONN_HEALTH_CHECKS": True}}
    # Attempts to reconnect start afresh often, or their waits would outlast the outage by minutes.
    _pool = {"min_size": 1, "max_size": 10, "reconnect_timeout": 4}
    # Only the queries in `accounts/prepared.py` are ever prepared.
    DATABASES["default"].setdefault("OPTIONS", {}).update(pool=_pool, prepare_threshold=0)
else:
    DATABASES = {
        "default": {
            "ENGINE": "django.db.backends.sqlite3",
            "NAME": REZZY_DATA_DIR / "rezzy.sqlite3",
            "CONN_MAX_AGE": None,  # Closing the last connection rewrites the file, which is slow.
            # Concurrent writers need all three; with WAL alone they fail instead of waiting.
            "OPTIONS": {
                "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",
                "transaction_mode": "IMMEDIATE",
                "timeout": 30,
            },
        }
    }

if REDIS_URL:
    # The pub/sub layer, because the plain Redis one dies when idle and drops messages when busy.
    _layer: dict[str, Any] = {"BACKEND": "rezzy.layers.RedisLayer", "CONFIG": {"url": REDIS_URL}}
    _cache = {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}
    CACHES = {"default": _cache}
    CELERY_BROKER_URL = REDIS_URL
else:
    _layer = {"BACKEND": "rezzy.layers.MemoryLayer", "CONFIG": {"capacity": 2_000}}
    CELERY_BROKER_URL = "memory://localhost/"
    CELERY_BROKER_TRANSPORT_OPTIONS = {"polling_interval": 0.01}
CHANNEL_LAYERS = {"default": _layer}
CELERY_BROKER_CONNECTION_MAX_RETRIES = None
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_HIJACK_ROOT_LOGGER = CELERY_WORKER_REDIRECT_STDOUTS = False
CELERY_WORKER_POOL = "threads"  # A turn spends its life waiting for the network.
CELERY_WORKER_CONCURRENCY = env.int("REZZY_WORKER_THREADS", 250)
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_ENABLE_REMOTE_CONTROL = not REZZY_EMBEDDED

# Claude

ANTHROPIC_API_KEY = env.str("ANTHROPIC_API_KEY", "")
ANTHROPIC_BASE_URL = env.str("ANTHROPIC_BASE_URL", "") or "https://api.anthropic.com"
REZZY_MODEL = env.str("REZZY_MODEL", "") or "claude-sonnet-5-6"
REZZY_SILENCE_SECONDS = env.float("REZZY_SILENCE_SECONDS", 45)
REZZY_INPUT_PRICE = env.float("REZZY_INPUT_PRICE", 2)
REZZY_OUTPUT_PRICE = env.float("REZZY_OUTPUT_PRICE", 10)
REZZY_USER_DAILY_USD = env.float("REZZY_USER_DAILY_USD", 2)
REZZY_SITE_DAILY_USD = env.float("REZZY_SITE_DAILY_USD", 50)

# Mail and accounts

EMAIL_URL = env.str("EMAIL_URL", "")
env.EMAIL_SCHEMES["consolemail"] = "accounts.printed_mail.Backend"
_mail = env.email_url_config(EMAIL_URL or "consolemail://")
_smtp = {
    "host": _mail["EMAIL_HOST"],
    "port": _mail["EMAIL_PORT"],
    "username": _mail["EMAIL_HOST_USER"],
    "password": _mail["EMAIL_HOST_PASSWORD"],
    "use_tls": _mail.get("EMAIL_USE_TLS"),
    "use_ssl": _mail.get("EMAIL_USE_SSL"),
    "timeout": 15,
}
_options = _smtp if EMAIL_URL.startswith("smtp") else {}
MAILERS = {"default": {"BACKEND": _mail["EMAIL_BACKEND"], "OPTIONS": _options}}
DEFAULT_FROM_EMAIL = env.str("EMAIL_FROM", "") or f"Rezzy <rezzy@{_site.hostname or 'localhost'}>"
REZZY_SIGNUP = env.str("REZZY_SIGNUP", "") or "open"
# Without mail, nobody can prove an address or reset a password.
REZZY_SIGNUP_OPEN = REZZY_SIGNUP == "open" and (bool(EMAIL_URL) or not REZZY_PUBLIC)
# Where anyone can start a team, its invitations must not be a way to send bulk mail.
_strangers = REZZY_SIGNUP_OPEN and REZZY_PUBLIC
REZZY_DAILY_INVITATIONS = env.int("REZZY_DAILY_INVITATIONS", 200 if _strangers else 5_000)

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["accounts.signing_in.Backend"]
SESSION_ENGINE = "accounts.signing_in"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = ACCOUNT_LOGOUT_REDIRECT_URL = "account_login"
LOGIN_REDIRECT_URL = "resumes"
ACCOUNT_ADAPTER = "accounts.adapter.AccountAdapter"
ACCOUNT_LOGIN_METHODS = {"email"}
ACCOUNT_SIGNUP_FIELDS = ["email*", "password1*"]
ACCOUNT_USER_MODEL_USERNAME_FIELD = None
ACCOUNT_EMAIL_VERIFICATION = "mandatory" if EMAIL_URL else "none"
ACCOUNT_EMAIL_SUBJECT_PREFIX = "Rezzy: "
ACCOUNT_CHANGE_EMAIL = True
ACCOUNT_EMAIL_NOTIFICATIONS = bool(EMAIL_URL)
ACCOUNT_FORMS = {"add_email": "rezzy.account.forms.ChangeEmailForm"}
ACCOUNT_REAUTHENTICATION_REQUIRED = True
ACCOUNT_REAUTHENTICATION_METHODS = ["password", "mfa"]
ACCOUNT_REAUTHENTICATION_TIMEOUT = 5 * 60
ACCOUNT_LOGIN_ON_EMAIL_CONFIRMATION = True
ACCOUNT_SESSION_REMEMBER = True
# Added to allauth's own.
ACCOUNT_RATE_LIMITS = {"share_password": "10/m/ip,10/5m/key", "export": "10/h/user"}

MFA_ADAPTER = "rezzy.account.two_factor.TwoFactorAdapter"
MFA_TOTP_ISSUER = "Rezzy"
MFA_TOTP_TOLERANCE = 1  # A code that changes while it is being typed still counts.
# Without mail no address is ever verified. With it, no unverified one can sign in to get this far.
MFA_ALLOW_UNVERIFIED_EMAIL = True

OIDC_ISSUER = env.str("OIDC_ISSUER", "").rstrip("/")
OIDC_CLIENT_ID = env.str("OIDC_CLIENT_ID", "")
OIDC_CLIENT_SECRET = env.str("OIDC_CLIENT_SECRET", "")
OIDC_NAME = env.str("OIDC_NAME", "") or "single sign-on"
OIDC_PROVIDER_ID = "sso"
_provider = {
    "provider_id": OIDC_PROVIDER_ID,
    "name": OIDC_NAME,
    "client_id": OIDC_CLIENT_ID,
    "secret": OIDC_CLIENT_SECRET,
    "settings": {
        "server_url": OIDC_ISSUER,
        "oauth_pkce_enabled": True,
        "verified_email": env.str("OIDC_TRUSTED_DOMAINS", "").replace(",", " ").split(),
    },
}
SOCIALACCOUNT_PROVIDERS = {"openid_connect": {"APPS": [_provider] if OIDC_ISSUER else []}}
SOCIALACCOUNT_ADAPTER = "rezzy.account.outside.OutsideAdapter"
SOCIALACCOUNT_EMAIL_AUTHENTICATION_AUTO_CONNECT = True  # The adapter says when an address may.

# The web

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", _site.hostname or REZZY_HOST]
CSRF_TRUSTED_ORIGINS = [f"{_site.scheme}://{_site.netloc}"] if REZZY_URL else []
if _site.scheme == "https":  # Rezzy speaks plain HTTP, so a proxy is in front.
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 180 * 24 * 3600
    # HSTS for subdomains, and preloading, bind other sites: the domain's owner decides on those.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
ALLAUTH_TRUSTED_PROXY_COUNT = env.int("REZZY_PROXY_COUNT", int(_site.scheme == "https"))
SECURE_CSP = {
    **{name: [CSP.NONE] for name in ("default-src", "base-uri", "frame-ancestors")},
    **{name: [CSP.SELF] for name in ("script-src", "style-src", "font-src", "connect-src")},
    "img-src": [CSP.SELF, "blob:", "data:"],
    "form-action": [CSP.SELF],
}
CSRF_FAILURE_VIEW = "rezzy.views.csrf_failure"
# For each user in a minute, over all their tokens, REST and MCP together.
REZZY_API_REQUESTS = env.int("REZZY_API_REQUESTS", 6_000)
REZZY_API_CHANGES = env.int("REZZY_API_CHANGES", 1_200)

ROOT_URLCONF = "rezzy.urls"
ASGI_APPLICATION = "rezzy.asgi.application"
INSTALLED_APPS = [
    *("rezzy", "agent", "resumes", "jobs", "accounts"),
    *("allauth", "allauth.account", "allauth.mfa", "allauth.socialaccount"),
    *("allauth.socialaccount.providers.openid_connect", "django_htmx"),
    *(f"django.contrib.{app}" for app in ("auth", "contenttypes", "sessions", "messages")),
    "django.contrib.staticfiles",
]
MIDDLEWARE = [
    "rezzy.middleware.NameRequests",
    "django.middleware.security.SecurityMiddleware",
    "rezzy.middleware.CompressText",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.middleware.csp.ContentSecurityPolicyMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "rezzy.middleware.RequireLogin",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "rezzy.middleware.ExplainRefusals",
]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        # Inside the package when installed from a wheel, beside it in a checkout.
        "DIRS": [
            next(filter(Path.is_dir, (p / "templates" for p in (PACKAGE_DIR, PACKAGE_DIR.parent))))
        ],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": ["rezzy.tags", "django.templatetags.static"],
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
                "rezzy.account.context.ways_in",
            ],
        },
    }
]

STATIC_URL = "/static/"
STATICFILES_DIRS = [
    ("fonts", str(files(package) / "files"))
    for package in ("fontpkg_geist", "fontpkg_instrument_serif")
]
# Served from where they are installed, so there is no collectstatic step to forget.
WHITENOISE_USE_FINDERS = True
WHITENOISE_MAX_AGE = 0
warnings.filterwarnings("ignore", "StreamingHttpResponse must consume synchronous iterators")

TIME_ZONE = "UTC"
USE_I18N = False
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "rezzy.logs.Formatter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"agent": {"level": "INFO"}, "django.request": {"level": "ERROR"}},
}
