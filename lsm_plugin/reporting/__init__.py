"""Results files, the reports that are made from them, and layer styles.

A report is made in three steps:

1. `reading` turns the record of a run into `sections`, one for each kind of result.
2. `compose` arranges those into a `document`, which is plain data and knows no file format.
3. A writer renders the document: `html` as a page, and `exports` as CSV and picture files.
"""
