from campaigns.actions.effects import Effects

EFFECTS: Effects = {}
