"""The running site: settings, root URLs, the server and its live streams."""
