"""The benchmark that `make bench` runs. docs/performance.md gives its method and figures."""
