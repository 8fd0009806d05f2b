"""Everything that shows the rules: in the page, in the build and in a terminal."""
