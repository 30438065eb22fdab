"""Errors, progress, threads and files: what every stage shares."""
