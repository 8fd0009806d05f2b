"""Build time only: from Markdown and Python to a static site."""
