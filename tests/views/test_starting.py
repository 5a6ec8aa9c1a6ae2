import pytest
from django.urls import reverse

from campaigns.actions import links, sessions
from campaigns.models import Campaign, Trait
from rules import packs
from tests.markup import parse
from tests.table import by

TYPED = {"name": "Salt", "owner": "Rowan", "time_zone": "UTC"}


@pytest.fixture
def host(db, client):
    client.post(links.host_link().path)
    return client


def start(host, **typed):
    return host.post("/campaigns/new", TYPED | typed)


def cast():
    return {each.player.name: each.name for each in Campaign.objects.get().characters.all()}


def test_the_first_step_offers_every_pack_with_the_source_tables_first(host):
    page = host.get("/campaigns/new").text
    offered = sorted(packs.packs(), key=lambda slug: page.index(f'name="packs" value="{slug}"'))
    assert offered[:3] == ["player-points", "fortune", "pool"]


@pytest.mark.parametrize(
    ("sent", "words"), [({}, "Pick a game"), ({"packs": "chess"}, "chess is not one of")]
)
def test_the_second_step_waits_for_a_choice(host, sent, words):
    page = host.get("/campaigns/new", {"way": "packs", **sent}).text
    assert "What do you play?" in page
    assert words in page


def test_the_second_step_asks_only_what_the_choice_needs(host):
    def asked(**sent):
        page = host.get("/campaigns/new", sent).text
        return "What is a notch worth?" in page, "What are your points called?" in page

    assert asked(way="packs", packs="player-points") == (True, False)
    assert asked(way="packs", packs="bennies") == (False, False)
    assert asked(way="own") == asked(way="spreadsheet") == (False, True)


def test_back_leads_to_the_first_step_with_the_same_games_ticked(host):
    second = host.get("/campaigns/new", {"way": "packs", "packs": "bennies"})
    (back,) = (link for link in parse(second.text).iter("a") if link.text == "Back")
    first = parse(host.get(back.get("href")).text)
    assert first.find(".//input[@type='checkbox'][@value='bennies'][@checked]") is not None


def test_where_characters_hold_the_points_everyone_has_one_and_its_start(host):
    start(host, packs="hope-and-fear", players="Ana: Aria\nBo\n- Cy : Sir: the Bold")
    assert cast() == {"Ana": "Aria", "Bo": "Bo", "Cy": "Sir: the Bold"}
    hope = Campaign.objects.get().currencies.get(slug="hope")
    assert [account.balance for account in hope.accounts.all()] == [2, 2, 2]


def test_elsewhere_only_a_named_character_is_made(host):
    start(host, packs="fortune", players="Ana: Aria, Bo")
    assert cast() == {"Ana": "Aria"}


@pytest.mark.parametrize(("pack", "score"), [("fortune", 1), ("bennies", 0)])
def test_a_character_starts_with_the_usual_confidence_where_that_is_played(host, pack, score):
    start(host, packs=pack, players="Ana: Aria")
    assert Campaign.objects.get().characters.get().confidence_score == score


def test_no_stat_is_invented(host):
    start(host, packs="player-points", players="Ana: Aria")
    assert not Trait.objects.filter(kind=Trait.Kind.STAT).exists()
    assert set(Trait.objects.values_list("start", flat=True)) == {0}


@pytest.mark.parametrize(
    ("players", "words"),
    [
        (": Aria", "cannot be blank"),
        ("Ana: A\nana: B", "already called"),
        ("A:" + "x" * 99, "limit"),
    ],
)
def test_a_bad_line_saves_nothing_and_keeps_the_choice(host, players, words):
    page = start(host, packs="bennies", players=players).text
    assert words in page
    assert 'name="packs" value="bennies"' in page
    assert not Campaign.objects.exists()


def test_sending_it_twice_makes_one_campaign(host):
    for _ in range(2):
        assert start(host, packs="bennies", players="Ana: Aria", key="k" * 32).status_code == 302
    assert cast() == {"Ana": "Aria"}


def test_every_pack_can_be_chosen_at_once(host):
    answer = start(host, packs=list(packs.packs()), players="Ana")
    assert answer.url.endswith("/people/links")


def test_points_of_ones_own_lead_on_to_the_players_links_until_play_begins(host):
    rules_page = start(host, own_points="Grit", players="Ana").url
    assert "Next: let the players in" in host.get(rules_page).text
    gm = Campaign.objects.get().players.owner()
    sessions.start_session(by(gm), gm=gm, present=[gm])
    assert "You can play with Grit now" not in host.get(rules_page).text


def test_a_spreadsheet_leads_on_to_the_import(host):
    answer = start(host, way="spreadsheet", own_points="Luck")
    assert answer.url == f"/c/{Campaign.objects.get().pk}/import"


def test_a_character_with_no_stats_has_every_page(host):
    start(host, packs="player-points", players="Ana: Aria")
    campaign = Campaign.objects.get()
    aria = campaign.characters.get()
    sessions.start_session(
        by(campaign.players.owner()), gm=campaign.players.owner(), present=[aria.player]
    )
    pages = [
        reverse("table", args=[campaign.pk]),
        reverse("player", args=[campaign.pk, aria.player_id]),
    ]
    pages += [
        reverse(name, args=[campaign.pk, aria.pk])
        for name in ("character", "check", "print-character")
    ]
    assert [host.get(page).status_code for page in pages] == [200] * len(pages)


def test_a_first_sessions_message_keeps_its_two_changes_apart(host):
    start(host, packs="fate-points", players="Ana: Aria")
    campaign = Campaign.objects.get()
    sent = {"present": campaign.players.get(name="Ana").pk, "gm": campaign.players.owner().pk}
    page = host.post(
        reverse("start-session", args=[campaign.pk]), sent | {"number": 1}, follow=True
    )
    assert "Session 1 started · Session refill" in page.text
