"""Forms turn what was typed into an action's arguments. The rules stay with the action."""
