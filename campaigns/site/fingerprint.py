import hashlib
from importlib.metadata import version
from pathlib import Path

_LIBRARIES_WITH_STATIC_FILES = ("django", "django-htmx", "django-ninja")


def of_static_files(folder: Path) -> str:
    """A short code that changes whenever any static file does."""
    digest = hashlib.sha256(" ".join(map(version, _LIBRARIES_WITH_STATIC_FILES)).encode())
    for path in sorted(folder.rglob("*")):
        if path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return digest.hexdigest()[:10]
