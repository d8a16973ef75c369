"""Benchmarks. `make bench B=NAME` runs `bench/NAME.py`."""
