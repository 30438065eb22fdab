"""Pickers, layer styles, projects and print layouts."""
