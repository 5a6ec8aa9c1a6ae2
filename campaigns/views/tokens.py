from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect

from campaigns.actions import tokens as actions
from campaigns.forms.base import NameForm
from campaigns.models import Token
from campaigns.views.page import Page, seated
from campaigns.views.submission import REFUSED
from rules.errors import BadInput, NotAllowed


@seated
def tokens(page: Page) -> HttpResponse:
    form, secret = NameForm(page.data), ""
    if form.is_valid():
        try:
            secret = actions.issue_once(page.player, form.cleaned_data["name"], page.ask.key)
            form = NameForm()
        except BadInput as refusal:
            form.add_error("name", str(refusal))
    return page.render(
        "tokens/tokens.html",
        status=REFUSED if form.errors else 200,
        form=form,
        secret=secret,
        tokens=page.player.tokens.live(),
    )


@seated
def revoke(page: Page, token: UUID) -> HttpResponse:
    if page.data is not None and not Token.objects.filter(pk=token).exists():
        # Revoking leaves no row, so this is what a request that is sent twice finds.
        messages.success(page.request, "That token no longer works.")
        return redirect(page.url("tokens"))
    own = get_object_or_404(Token, pk=token, player__campaign=page.campaign)
    if own.player_id != page.player.pk:
        raise NotAllowed("That token is not yours. A GM ends it by reissuing the seat's link.")
    if page.data is not None:
        actions.revoke(own)
        messages.success(page.request, f"“{own}” no longer works.")
    return redirect(page.url("tokens"))
