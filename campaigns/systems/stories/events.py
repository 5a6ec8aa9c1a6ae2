from campaigns.ledger.kinds import EventKind, NoDetails, Undone

STORY_OPEN = EventKind[NoDetails]("story.open")
STORY_EDIT = EventKind[NoDetails]("story.edit")
STORY_JOIN = EventKind[NoDetails]("story.join")
STORY_LEAVE = EventKind[NoDetails]("story.leave")
STORY_RESUME = EventKind[NoDetails]("story.resume")
CHAPTER_CLOSE = EventKind[NoDetails]("chapter.close")
STORY_GUIDE = EventKind[NoDetails]("story.guide", undone=Undone.BY_ITS_OPPOSITE)
