from mkdocs.exceptions import PluginError


class BuildError(PluginError):
    """Why the site cannot be built or served, in one line. MkDocs adds the page's name."""
