from django.urls import path

from campaigns.systems.stories.views import chapters, stories

routes = [
    path("stories", stories.index, name="stories"),
    path("stories/new", stories.open_story, name="open-story"),
    path("stories/<uuid:story>", stories.story, name="story"),
    path("stories/<uuid:story>/edit", stories.edit, name="edit-story"),
    path("stories/<uuid:story>/guide", stories.guide, name="name-guide"),
    path("stories/<uuid:story>/join", stories.join, name="join-story"),
    path("stories/<uuid:story>/resume", stories.resume, name="resume-story"),
    path("chapters/<uuid:chapter>/close", chapters.close, name="close-chapter"),
    path("chapters/<uuid:chapter>/awards", chapters.awards, name="chapter-awards"),
    path("inbox/<uuid:proposal>/pay", chapters.approve, name="approve-awards"),
    path("parts/<uuid:part>/leave", stories.leave, name="leave-story"),
]
