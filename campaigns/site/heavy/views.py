from django.http import HttpRequest, HttpResponse, JsonResponse

from campaigns.models import Person
from campaigns.site.heavy import status
from campaigns.views.visitors import signed_in


@signed_in
def progress(request: HttpRequest, person: Person) -> HttpResponse:
    """For static/js/progress.js."""
    return JsonResponse({"doing": status.read(person.pk)})
