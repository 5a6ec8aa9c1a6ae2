"""One verb per function: check who may, ask a rule, hand lines to the ledger.

A game system's own are in its room, under `campaigns.systems`. The core's are here:

Used by all     access (who may), guards (what must be so)
A campaign      campaigns, settings, display
Its rules       house_rules (currencies, awards, options), moment_rules, currency_steps,
                rules_files, packs
People          seats, roles, merges, merged_places, departures
Characters      characters, traits
Sessions        sessions, attendance, schedule
Earning         awards, sheets, sheet_previews, starting_amounts, divisions, gifts, imports, and
                claims, bargains and votes, which share starters
Spending        spending, purchases, effects, character_effects, payouts, limits, goals
Requests        proposals, answers, quotes
Moments         moments (a tap), clock, refills (a session's start and end), and occurrences,
                which carries out the steps for all three
Putting right   corrections, undo_ways, restored, leftovers, notes, redaction
Not in History  accounts, links, joining, tokens, discord_ties, uploads, sweeping
"""
