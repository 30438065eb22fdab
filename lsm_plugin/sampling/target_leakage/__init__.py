"""Statistical tests that recognise target leakage from a factor's values alone.

Target leakage is a factor that was made from the landslides, or that shows their scars: a density
map, the distance to them, imagery from after the event. A model trained on it scores well and
predicts nothing. A true cause can separate landslides from stable ground just as well, so no test
here uses that. Each looks for a pattern that a cause cannot produce:

| Module     | Test       | The factor ...                                                      |
|------------|------------|---------------------------------------------------------------------|
| `peaks`    | 'peaks'    | peaks at single landslides, and falls away on every side            |
| `surfaces` | 'surface'  | follows the landslides' density, or the distance to them, too well  |
| `patches`  | 'patches'  | has a class with a landslide in nearly every one of its patches     |
| `patches`  | 'counts'   | is the number of landslides in each square or mapping unit          |
| `detection`| 'features' | is a measured distance that is zero at nearly every landslide       |

Every test gives a *strength*: its statistic divided by its threshold, so that above 1 is leakage.
Where a test has two conditions, such as a large effect and a small p-value, the strength is the
lesser of the two ratios. `detection` runs the tests and words their evidence. `rank_fit` holds the
statistic that 'surface' and 'counts' share, and `terrain_residuals` uncovers a leak that was mixed
with terrain.

The thresholds are empirical. After changing one, run `benchmarks/leaks.py`: real factors should
stay well below 1, and the factors made from the inventory should still be caught.

To add a test, write a module that returns its figures and a strength, and word them as `Evidence`
in `detection`.
"""
