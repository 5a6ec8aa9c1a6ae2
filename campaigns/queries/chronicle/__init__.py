"""“The campaign so far”: what the whole of history adds up to."""
