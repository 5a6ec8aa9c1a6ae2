from campaigns.ledger.events import Checked
from campaigns.ledger.kinds import EventKind, NoDetails

CHECK = EventKind[Checked]("check", Checked, is_routine=True)
CHECK_BONUS = EventKind[NoDetails]("check.bonus")
