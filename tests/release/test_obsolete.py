"""Released names that have no successor do what they did. Each is imported by its old path."""

from django.contrib.auth.models import AnonymousUser
from django.core.files.uploadedfile import SimpleUploadedFile
from django.http import QueryDict

from campaigns.actions import fortune_effects, sheets
from campaigns.admin.asking import Asking
from campaigns.forms.campaigns import NewCampaignForm
from campaigns.forms.chapters import ChapterSheetForm
from campaigns.forms.house_rules import OptionForm
from campaigns.forms.settings import RulesFileForm
from campaigns.forms.sheets import SessionSheetForm
from campaigns.models.sharing import answers, sharing_answers
from campaigns.queries import imports, stories
from campaigns.queries.sessions import who_came
from campaigns.queries.sheets import for_session
from campaigns.templatetags.characters import played
from campaigns.templatetags.fate_deck import payout
from campaigns.templatetags.stories import has_spent_confidence
from campaigns.views.catching_up import ROUTINE
from campaigns.views.refreshes import seat_refreshing
from campaigns.views.submission import is_htmx
from rules.currency import EXPERIENCE
from rules.fortune import StorySize
from tests.table import by, claim


def test_the_constants_have_their_values():
    assert imports.LINES == ("import.line", "import.undo")
    assert set(fortune_effects.EFFECTS) == {"roll-bonus", "providence"}
    assert {"spend", "give_award", "spend_tokens"} < {action.name for action in ROUTINE}


def test_a_request_is_known_for_htmx_without_any_middleware(rf):
    assert is_htmx(rf.get("/", headers={"HX-Request": "true"}))
    assert not is_htmx(rf.get("/"))


def test_only_a_members_refresh_has_a_seat(table, rf):
    refresh, visit = rf.get("/", headers={"Live-Refresh": "1"}), rf.get("/")
    refresh.user = visit.user = claim(table.mara)
    assert seat_refreshing(refresh, table.campaign.pk) == table.mara
    assert seat_refreshing(visit, table.campaign.pk) is None
    refresh.user = AnonymousUser()
    assert seat_refreshing(refresh, table.campaign.pk) is None


def test_queries_still_answer_inside_sharing(table):
    session = table.start()
    with sharing_answers(table.campaign.pk, 1):
        assert [row.player for row in who_came(session)] == [table.jun, table.mara]
    assert answers.get() is None


def test_the_tags_say_who_plays_and_who_is_paid(table):
    ysolde, session = table.character(table.mara), table.start()
    assert played(who_came(session)) == [ysolde]
    assert payout(session) == {"each": 100, "characters": [ysolde], "without": [table.jun]}


def test_a_sessions_form_posts_its_cells_and_its_unused_cards(table):
    ysolde, session = table.character(table.mara), table.start()
    sheet, data = for_session(session), QueryDict(mutable=True)
    cell = next(c for c in sheet.cells if c.holder == table.mara and c.reason.slug == "on-time")
    data.update({"version": sheet.version, cell.name: "on", "unused_cards": "2"})
    form = SessionSheetForm(data, sheet, 0)
    assert form.is_valid()
    sheets.post_sheet(by(table.gm), session, **form.arguments())
    assert (table.balance(table.mara), table.balance(ysolde, EXPERIENCE)) == (1, 200)


def test_a_chapters_form_opens_on_the_size_given(table, tale):
    chapter = tale.story.chapters.get()
    form = ChapterSheetForm(None, stories.sheet_for(chapter), None, StorySize.EPIC)
    assert {form.initial[cell.name] for cell in form.sized} == {StorySize.EPIC.value}
    assert not has_spent_confidence(stories.involvements(table.mara))


def test_the_rules_form_reads_a_file_at_once():
    form = RulesFileForm({}, {"file": SimpleUploadedFile("ours.toml", b'systems = ["pool"]')})
    assert form.is_valid()
    assert form.arguments()["systems"] == ["pool"]


def test_an_admin_question_shows_its_results(table):
    table.give(table.mara, 7)
    results = [(table.mara.accounts.get(), 2)]
    asking = Asking(campaign=table.campaign, title="Undo", button="Go", then="/", results=results)
    assert [str(each) for each in asking.preview.figures] == ["7 → 2"]


def test_a_sheets_rows_still_add_up_their_own_cells(table):
    table.give(table.mara, 3)
    grid = SessionSheetForm(None, for_session(table.start()), None).grids[0]
    (mara,) = (each for each in grid.rows if each.row.player == table.mara)
    assert (mara.balance, mara.posted, mara.total, mara.after) == (3, 0, 5, 8)
    assert grid.is_routine


def test_a_form_for_an_option_can_still_be_extended(table):
    class HalfPrice(OptionForm):
        def fit(self, campaign):
            super().fit(campaign)
            self.fields["price"].label = f"Price in {campaign}"

        def values(self):
            return super().values() | {"price": self.cleaned_data["price"] // 2}

    form = HalfPrice(QueryDict("name=Boon&price=8&effect=none"), table.campaign)
    assert form.is_valid()
    assert (form.rule.price, form["price"].label) == (4, f"Price in {table.campaign}")
    assert "max_price" in [field.name for field in form.rarer]
    assert not form.is_unfolded
    assert OptionForm(QueryDict("name=Boon&price=8&max_price=x"), table.campaign).is_unfolded


def test_the_form_for_a_new_campaign_still_lists_its_systems():
    choices = NewCampaignForm(QueryDict("systems=checks")).system_choices()
    assert [system for system, is_ticked in choices if is_ticked] == ["checks"]
    assert len(choices) == 9
