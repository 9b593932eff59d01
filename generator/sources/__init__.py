"""Reads settings, pages, catalogues and templates into frozen values. `site.load` is the way in."""
