"""Turns sources into the files of the site, in memory. `site.render` is the way in."""
