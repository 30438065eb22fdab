"""One module for each kind of result, which turns its findings into the elements of a report.

To add one, subclass `base.ResultSection` in a module named after the findings' `result_kind`, and
list it in `catalogue.SECTIONS`. `radar.py` is a short example.
"""
