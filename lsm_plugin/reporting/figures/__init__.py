"""Charts and maps for reports, drawn with matplotlib."""
