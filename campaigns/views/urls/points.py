from django.urls import path

from campaigns.views import (
    awards,
    corrections,
    divisions,
    gifts,
    history,
    home,
    notes,
    party,
    proposals,
    spending,
)

in_campaign = [
    path("", home.home, name="home"),
    path("players/<uuid:player>", home.player, name="player"),
    path("options/<uuid:currency>/<uuid:holder>", spending.options, name="options"),
    path("spend/<uuid:option>/<uuid:holder>", spending.spend, name="spend"),
    path("redeem/<uuid:option>/<uuid:holder>", spending.redeem, name="redeem"),
    path("party", party.party, name="party"),
    path("history", history.history, name="history"),
    path("statement/<uuid:currency>/<uuid:holder>", history.statement, name="statement"),
    path("awards/<uuid:currency>", awards.give_award, name="give-award"),
    path("awards/<uuid:currency>/opening", awards.opening_balances, name="opening-balances"),
    path("awards/<uuid:currency>/divide", divisions.divide_award, name="divide-award"),
    path("divide/<uuid:currency>", divisions.divide, name="divide"),
    path("inbox", proposals.inbox, name="inbox"),
    path("inbox/<uuid:proposal>/approve", proposals.approve, name="approve"),
    path("inbox/<uuid:proposal>/decline", proposals.decline, name="decline"),
    path("inbox/<uuid:proposal>/withdraw", proposals.withdraw, name="withdraw"),
    path("undo/<uuid:batch>", corrections.undo_batch, name="undo-batch"),
    path("events/<uuid:event>/undo", corrections.undo_event, name="undo"),
    path("events/<uuid:event>/note", notes.correct, name="correct-note"),
    path("correct/<uuid:currency>/<uuid:holder>", corrections.adjust, name="adjust"),
    path("give/<uuid:currency>/<uuid:holder>", gifts.give, name="give"),
]
