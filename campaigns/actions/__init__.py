"""One verb per function: check who may, ask a rule, hand lines to the ledger."""
