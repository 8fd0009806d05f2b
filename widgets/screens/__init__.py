"""Each screen takes a request from the page and replies with HTML."""
