"""Jobs that chain several stages: the main job, comparisons, and models by type or by unit."""
