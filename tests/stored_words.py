"""Checks, after a test has played, that it stored only words that have been declared."""

from campaigns.files.archive.details import check_event
from campaigns.ledger import catalogue

# An event's kept edits name these. To rename one, `Change` must first learn to read the old name.
LINE = "name position retired"
LIMIT = "description limit limit_per limit_for limit_group"
KEPT_FOR_UNDO = {
    "Attendance": "character_id status player_id",
    "AwardReason": f"{LINE} heading low high routine repeatable rarity {LIMIT} started_by"
    " refusal_price",
    "Campaign": "name time_zone systems chosen_rulings archived_at left_off_display",
    "Card": "colour",
    "Chapter": "guide_id closed_at",
    "Character": "player_id name confidence_score chosen_at retired_at",
    "Currency": f"{LINE} system held_by awarded_at cap cap_at refill refill_amount lapses pyramid"
    " assistance gifts description secret start start_per_player steps own_name divides_into"
    " colour icon drawn levels level_step usual_award usual_spend",
    "Deck": "status",
    "Goal": "option_id since",
    "Moment": f"{LINE} every weekday hour next_at",
    "Note": "text",
    "OwnAmount": "amount",
    "Part": "left_at",
    "Player": "name role is_guest retired_at merged_into_id",
    "Pledge": "character_id points",
    "Proposal": "status answer resolved_at decider_id price",
    "Reply": "is_coming",
    "Schedule": "day hour minute place repeats",
    "Session": "number date status gm_id gm_stepped_down notes closed_at",
    "Special": "player_id last_step_id rolled_level level character_id",
    "SpecialCard": "name colour note",
    "SpendOption": f"{LINE} pricing price max_price effect gain approval {LIMIT} quoted payouts",
    "Story": "title guide_id guide_is_appointed thread closed_at",
    "Trait": "name start damage_bonus damage_dice threat multiplier retired_at",
}


def undeclared(campaign):
    """Kinds of event, and columns kept for undo. Details of the wrong type raise."""
    found = set()
    for row in campaign.events.values("action", "details"):
        check_event(row)
        if catalogue.kind_named(row["action"]) is None:
            found.add(row["action"])
        for change in row["details"].get("changes", ()):
            model, column = change["model"].removeprefix("campaigns."), change["field"]
            if column not in KEPT_FOR_UNDO.get(model, "").split():
                found.add(f"{model}.{column}")
    return found
