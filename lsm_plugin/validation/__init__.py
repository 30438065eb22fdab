"""Tests of a finished susceptibility map against an inventory or against satellite imagery.

The words used throughout this folder:

footprint
    A mask of the ground that an event disturbed: 1 disturbed, 0 undisturbed, and nodata where
    nothing was observed. It is a thresholded change image, or mapped landslides.
domain
    A mask of the ground where disturbance can be a landslide, as opposed to a flood or a harvest.
high ground
    The cells of the classes High and Very high.
lift
    The share of the disturbed cells that is high ground (the capture), divided by the share of
    all observed cells that is (the base rate). A map drawn at random has a lift of 1.
raw, masked, deciding
    On all observed cells; on those inside the domain; and whichever decides the verdict, which
    is the masked figure if there is a domain.
square, block
    Cells are counted once into a coarse grid of squares. A block is a square group of those, and
    is the unit that the bootstrap resamples.

To follow a lift from the rasters to the verdict, read `squares`, `overlap`, `lift_terms`,
`bootstrap`, `measure` and `lift` in that order. `robustness` and `controls` then look for other
explanations of it.

The records that reach a results file are written field by field, so their field names are a file
format. Each says so.
"""
