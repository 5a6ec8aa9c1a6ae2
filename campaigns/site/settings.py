"""Django settings. An install is configured by environment variables: see docs/hosting.md."""

from datetime import timedelta
from pathlib import Path

import django
from csp.constants import NONE, SELF

from campaigns.site import addresses, environment, fingerprint

BASE_DIR = Path(__file__).resolve().parents[2]
DATA_DIR = environment.data_folder()
PUBLIC_URL = environment.public_url()
THROWAWAY = bool(environment.variable("BOONKEEPER_THROWAWAY"))
SCRYFALL_URL = environment.variable("BOONKEEPER_SCRYFALL_URL") or "https://api.scryfall.com"
DISCORD_URL = environment.variable("BOONKEEPER_DISCORD_URL").rstrip("/")
DISCORD_TOKEN = environment.variable("BOONKEEPER_DISCORD_TOKEN")

SECRET_KEY = environment.secret_key(DATA_DIR)
DEBUG = False
DATABASES = {"default": environment.database(DATA_DIR)}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
ROOT_URLCONF = "campaigns.site.urls"
USE_I18N = False
TIME_ZONE = "UTC"

# They are part of Django from 6.0.
_LACKS_PARTIALS = django.VERSION < (6, 0)

INSTALLED_APPS = [
    "campaigns",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.humanize",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django.forms",
    "axes",
    "django_htmx",
    "ninja",
    *(["template_partials"] if _LACKS_PARTIALS else []),
]

MIDDLEWARE = [
    "campaigns.site.proxies.stop_redirect_loop",
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "campaigns.site.middleware.StaticFiles",
    "csp.middleware.CSPMiddleware",
    "campaigns.api.origins.allow_any",
    "campaigns.site.middleware.turn_away",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "campaigns.site.middleware.renew_sign_in",
    "campaigns.site.middleware.require_seat",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "axes.middleware.AxesMiddleware",
]

CACHES = {
    "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"},
    "jobs": {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": DATA_DIR / "jobs",
    },
    "discord": {
        "BACKEND": "django.core.cache.backends.filebased.FileBasedCache",
        "LOCATION": DATA_DIR / "discord",
        "TIMEOUT": None,
    },
}

# Pages

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "builtins": [
                *(["template_partials.templatetags.partials"] if _LACKS_PARTIALS else []),
                "campaigns.views.tags",
            ],
            # `{% load pool %}` finds that system's tags.
            "libraries": {
                tags.parent.name: f"campaigns.systems.{tags.parent.name}.tags"
                for tags in BASE_DIR.glob("campaigns/systems/*/tags.py")
            },
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    }
]
FORM_RENDERER = "django.forms.renderers.TemplatesSetting"
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"

# Files are served from where they lie, so there is nothing to collect. Their address changes
# with their content, so browsers may keep them for good.
STATICFILES_DIRS = [BASE_DIR / "static"]
STATIC_URL = f"/static/{fingerprint.of_static_files(BASE_DIR / 'static')}/"
WHITENOISE_USE_FINDERS = True
WHITENOISE_MIMETYPES = {".webmanifest": "application/manifest+json"}

# campaigns.site.intake has already held each request to the limit for its kind.
DATA_UPLOAD_MAX_MEMORY_SIZE = 12 * 2**20
DATA_UPLOAD_MAX_NUMBER_FIELDS = 40_000  # The longest award sheet has 32,000 cells.

# Signing in

AUTH_USER_MODEL = "campaigns.Person"
LOGIN_URL = "sign-in"
LOGIN_REDIRECT_URL = "/"
SESSION_COOKIE_AGE = int(timedelta(days=365).total_seconds())
# Cookies ignore ports, so under one name a demo would sign the host out of the real install.
SESSION_COOKIE_NAME = "demo_sessionid" if THROWAWAY else "sessionid"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]

# A whole table shares one address, so one forgetful player must not lock out the rest.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_FAILURE_LIMIT = 5
AXES_COOLOFF_TIME = timedelta(minutes=15)
AXES_RESET_ON_SUCCESS = True
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False
AXES_DISABLE_ACCESS_LOG = True
AXES_LOCKOUT_TEMPLATE = "people/locked_out.html"

# Security

ALLOWED_HOSTS = addresses.allowed_hosts(PUBLIC_URL)
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
CSRF_FAILURE_VIEW = "campaigns.site.proxies.refuse_form"
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}

if PUBLIC_URL.startswith("https://"):
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = PUBLIC_URL.removeprefix("https://")
    # Static files, so that the page which explains a redirect loop has its styles.
    SECURE_REDIRECT_EXEMPT = [r"^healthz$", r"^static/"]
    SECURE_HSTS_SECONDS = int(timedelta(days=365).total_seconds())
    SECURE_HSTS_INCLUDE_SUBDOMAINS = True
    # Joining the browsers' preload list is all but permanent: that is for a domain's owner.
    SILENCED_SYSTEM_CHECKS = ["security.W021"]
else:
    # Over plain HTTP, browsers ignore this header and complain about it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"discreet": {"()": "campaigns.site.logs.Discreet"}},
    "filters": {"requests": {"()": "campaigns.site.logs.Requests"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "discord": {"level": "ERROR"},
        "django": {"handlers": [], "level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.server": {"handlers": [], "level": "INFO", "propagate": True},
        "psycopg.pool": {"level": "ERROR"},
        "uvicorn.access": {"level": "INFO", "filters": ["requests"]},
    },
}
