"""Walks every page of the admin site over the demo, as the host and as a player."""

import re
from html import unescape

import pytest
from django.apps import apps
from django.urls import URLResolver, reverse

from campaigns import demo
from campaigns.admin import site
from campaigns.demo.sign_ins import sign_ins
from campaigns.models import Event, Install
from tests.table import claim

MODELS = list(apps.get_app_config("campaigns").get_models())


def page(model, view, *args):
    return reverse(f"admin:{model._meta.app_label}_{model._meta.model_name}_{view}", args=args)


def every_path(patterns, prefix="/admin/"):
    for each in patterns:
        path = prefix + str(each.pattern)
        if isinstance(each, URLResolver):
            yield from every_path(each.url_patterns, path)
        elif "(?P<" not in path:
            yield path


@pytest.mark.parametrize("model", MODELS, ids=lambda model: model.__name__)
def test_every_model_has_search_and_filters_and_cannot_be_added_or_deleted(model):
    shown = site.get_model_admin(model)
    assert model is Install or (shown.search_fields and shown.list_filter)
    assert not shown.has_add_permission(None)
    assert not shown.has_delete_permission(None)


@pytest.mark.exhaustive
def test_the_host_can_open_every_list_search_filter_row_and_tool(host):
    sign_ins(demo.play())
    urls = {"/admin/", "/admin/campaigns/", page(Event, "correct")}
    for model in set(MODELS) - {Install}:
        listing = page(model, "changelist")
        filters = re.findall(r'href="(\?\w+=[^"&]*)"', host.get(listing).text)
        one_of_each = {query.partition("=")[0]: unescape(query) for query in filters}
        urls |= {f"{listing}?q=mara+%25", *(listing + query for query in one_of_each.values())}
        for row in model.objects.all()[:1]:
            urls |= {
                page(model, "change", row.pk),
                *site.get_model_admin(model).tools(row).values(),
            }

    for url in urls:
        response = host.get(url)
        assert response.status_code == 200, url
        assert not re.search(r"\sstyle=|<style|<script>|\son[a-z]+=", response.text), url


def test_not_even_an_owner_gets_past_any_admin_address(table):
    owner = table.client(table.gm)
    row = str(table.give(table.mara, 5).pk)
    for path in every_path(site.get_urls()):
        url = re.sub(
            "<[^>]+>", "1" if "<int:" in path else row, path.replace("<path:content_", "<")
        )
        response = owner.get(url)
        if response.status_code != 403:
            assert re.match(r"/admin/(login/|$)", response.url), url
    owner.post(page(Event, "reverse", row), {"reason": "Not mine to do here"})
    assert table.balance(table.mara) == 5
    assert owner.get("/admin/", follow=True).status_code == 403


def test_the_admin_site_signs_in_through_the_throttled_page(db, client):
    response = client.get("/admin/campaigns/event/", follow=True)
    assert response.request["PATH_INFO"] == "/sign-in"
    assert response.context["next"] == "/admin/campaigns/event/"
    assert client.post("/admin/login/", {"username": "a", "password": "b"}).url.startswith(
        "/sign-in"
    )


def test_no_secret_is_shown(table, host):
    person = claim(table.mara)
    person.set_password("salt and thunder")
    person.save()
    assert person.password[-20:] not in host.get(page(type(person), "change", person.pk)).text


def test_a_search_of_thousands_of_words_is_cut_short(table, host):
    assert host.get(page(Event, "changelist"), {"q": "a " * 2000}).status_code == 200


@pytest.mark.parametrize("name", ["event", "entry", "account", "batch"])
def test_the_queries_stay_level_as_history_grows(table, host, count_queries, name):
    def second_visit():
        host.get(url := f"/admin/campaigns/{name}/")
        return count_queries(lambda: host.get(url))

    table.give(table.mara, 5)
    before = second_visit()
    for seat in table.seat("Ann", "Bo", "Cy"):
        table.give(seat, 5)
    assert second_visit() == before
