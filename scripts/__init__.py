"""Tools for maintainers, which `make` runs."""
