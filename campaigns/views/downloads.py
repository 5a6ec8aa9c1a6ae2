import re
from typing import IO, cast

from django.http import FileResponse, HttpResponse


def download(file: IO[bytes], name: str, content_type: str) -> HttpResponse:
    """Sends `file` from its start and closes it. `name` may hold anything that people type."""
    file.seek(0)
    safe = re.sub(r'[\\/:*?"<>|]', " ", name).strip(" .")
    sent = FileResponse(file, as_attachment=True, filename=safe, content_type=content_type)
    return cast("HttpResponse", sent)
