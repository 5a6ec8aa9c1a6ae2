from django.urls import path

from campaigns.views import assistance, chapters, confidence, stories

in_campaign = [
    path("stories", stories.index, name="stories"),
    path("stories/new", stories.open_story, name="open-story"),
    path("stories/<uuid:story>", stories.story, name="story"),
    path("stories/<uuid:story>/edit", stories.edit, name="edit-story"),
    path("stories/<uuid:story>/guide", stories.guide, name="name-guide"),
    path("stories/<uuid:story>/join", stories.join, name="join-story"),
    path("stories/<uuid:story>/resume", stories.resume, name="resume-story"),
    path("stories/<uuid:story>/rest", confidence.rest, name="rest"),
    path("chapters/<uuid:chapter>/close", chapters.close, name="close-chapter"),
    path("chapters/<uuid:chapter>/awards", chapters.awards, name="chapter-awards"),
    path("inbox/<uuid:proposal>/pay", chapters.approve, name="approve-awards"),
    path("parts/<uuid:part>/leave", stories.leave, name="leave-story"),
    path("parts/<uuid:part>/confidence", confidence.spend, name="spend-confidence"),
    path("parts/<uuid:part>/fatigue", confidence.tire, name="tire"),
    path("characters/<uuid:character>/confidence", confidence.score, name="confidence-score"),
    path("offer/<uuid:currency>/<uuid:holder>", assistance.offer, name="offer"),
    path("inbox/<uuid:proposal>/uses", assistance.uses, name="offer-uses"),
    path("inbox/<uuid:proposal>/accept/<uuid:option>", assistance.accept, name="accept"),
    path("help/<uuid:currency>/<uuid:holder>", assistance.benefits, name="benefits"),
    path("ask/<uuid:option>/<uuid:holder>", assistance.ask, name="ask-for-help"),
    path("inbox/<uuid:proposal>/pledge/<uuid:holder>", assistance.pledge, name="pledge"),
    path("pledges/<uuid:pledge>/release", assistance.release, name="release-pledge"),
    path("give/<uuid:currency>/<uuid:holder>", assistance.give, name="give"),
]
