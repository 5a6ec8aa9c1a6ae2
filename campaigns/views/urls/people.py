from django.contrib.auth.views import LoginView
from django.urls import URLPattern, path

in_campaign: list[URLPattern] = []
outside = [path("sign-in", LoginView.as_view(template_name="plain.html"), name="sign-in")]
