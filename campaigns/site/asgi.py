from a2wsgi import WSGIMiddleware
from django.core.wsgi import get_wsgi_application

from campaigns.site.environment import PAGE_THREADS

application = WSGIMiddleware(get_wsgi_application(), workers=PAGE_THREADS)  # type: ignore[arg-type]
