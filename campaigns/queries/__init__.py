"""What pages, the API and actions read. Nothing here writes.

A game system's own are in its room, under `campaigns.systems`. The core's are here:

Who sees what   viewer, history, secrecy, notes
Who is there    seating, attendance, holders, sessions, links
Points          balances, purses, wallets (home's purses), levels, statements, exports, imports
Earning         awards, starters (claims, bargains, votes), votes, sheets, snapshots (of a sheet)
Spending        prices, payouts, limits, savings
Requests        proposals, picks
Rules           house_rules, rulebook, moments
Characters      characters, traits
The Table       board, feed, runs (quick taps), movements, news (since a page was drawn)
The TV          display, standings, headlines
Other pages     party, printing, chores (a GM's), between_games, next_game
Recaps          nights (a whole session), chat_recap, recaps (what a sheet paid), earnings
All of history  blocks, search, chronicle
Undo            undoing (who may), uses (what goes too), undo_figures (the result)
"""
