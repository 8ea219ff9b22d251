"""punchlist beside other task lists, on the same work.

python -m benchmarks.rivals.install [RIVAL]...
python -m benchmarks.rivals [RIVAL]... [--sizes N...] [--only PART...]
"""
