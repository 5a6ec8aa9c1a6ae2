from campaigns.models import Character
from campaigns.queries.viewer import Viewer
from rules.systems import System


def records_for(viewer: Viewer, character: Character | None) -> bool:
    """Whether to offer the viewer a check. With no character: on whichever is their own."""
    if not viewer.campaign.uses(System.CHECKS) or (character and character.retired_at):
        return False
    is_theirs = character is None or viewer.player.pk == character.player_id
    return viewer.runs_tonight or (is_theirs and not viewer.campaign.rulings.checks_gm_only)
