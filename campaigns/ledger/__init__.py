"""The only writer of batches, events, entries and balances.

One request     ask, recording (`@action`), arguments, books, drafts, errors, signals
What was shown  shown (a price), edits (a form's fields)
Events          kinds, events, catalogue, levels, changes (edits kept for an undo)
Undo            reversal, rows_after_undo
Many at once    bulk (an import), restore (an archive), one_writer
Proof           audit, triggers
"""
