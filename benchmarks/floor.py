"""The page that all others are compared with: signed in, one query, one line of template."""

from django.contrib.auth.decorators import login_required
from django.http import HttpResponse
from django.template import engines
from django.urls import path

from campaigns.site import urls

PAGE = engines["django"].from_string("<!doctype html><title>Floor</title><p>{{ seat }}</p>")


@login_required
def floor(request):
    return HttpResponse(PAGE.render({"seat": request.user.seats.first()}, request))


urlpatterns = [path("floor", floor), *urls.urlpatterns]
