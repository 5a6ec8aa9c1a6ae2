"""A whole campaign in one file, for another install or for keeping."""

from campaigns.files.archive.reading import restore
from campaigns.files.archive.writing import write, write_packed

__all__ = ["restore", "write", "write_packed"]
