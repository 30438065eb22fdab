"""Grids, raster files and the tile runner, on which all work with cells is built.

Read the modules in this order:

1. `grid` and `window`: a `Grid` says where the cells lie, and a `Window` is a rectangle of them.
2. `bands`: a `Band` says what the values mean. `quantities` lists the kinds of band.
3. `source`: a `Source` is a raster that is read one window at a time. A `Derived` source is a
   function of other sources.
4. `file`: `open_raster` makes a source of a file.
5. `align`: resamples a source to another grid.
6. `runner`: reads a source tile by tile on several threads, and writes through `writer`.

Conventions
-----------
- Arrays have the shape (bands, rows, columns). Row 0 is the northernmost, and column 0 the
  westernmost. Cells are given as row, column; coordinates as x, y (or longitude, latitude).
- Values are float32, with NaN for no data. Masks and classes may also be read and written as
  bytes, with `NO_CODE` for no data.
- Lengths are in the units of the grid's CRS, unless a name says metres.
- Building a source computes nothing. The work is done when the tile runner reads it.
- Sources are read by several threads at once, so reading must not change shared state. No result
  may depend on the size of the tiles or on the number of threads.
"""
