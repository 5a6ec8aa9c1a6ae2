"""The only writer of batches, events, entries and balances."""
