"""A faster way to make a `NamedTuple`, for those that are made at every card."""

make = tuple.__new__
"""`make(Hand, fields)` takes every field, in order. It skips the constructor, a Python call that doubles the cost."""
