"""The controls of `robustness`: other explanations of a lift, each put to the test.

After "Independent Multi-Sensor Validation of Machine-Learning Landslide Susceptibility",
section 4.7. Each control returns a `Check`.

sensitivity
    Does the lift survive other thresholds, masks and block sizes? Does vegetation gain give it too?
slope
    Is it more than a map of terrain alone would get?
landslides
    Is the footprint made of landslides at all, and of which sizes and types?
contrast
    Does the map work in most blocks, and what sets those apart from the others?

`control_counts` counts the cells for the first two in a single pass. To add a control, write a
function that returns a `Check` and call it from `robustness`. List its key in `DECISIVE` there if
its failure would explain the lift away.
"""
