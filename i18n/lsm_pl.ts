<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<!-- Machine-translated by a language model. No native speaker has checked it. -->
<context>
<name>lsm</name>
<message>
<source>'Lift by block' shows where the map can be trusted: each block's own lift and interval, against the first footprint.</source>
<translation type="unfinished" />
</message>
<message>
<source>'Map landslide susceptibility' runs it too.</source>
<translation type="unfinished" />
</message>
<message>
<source>'auto' blends six kinds of model, weighed inside each fold. 'xgboost' is as published. 'evidence' is weights of evidence, and 'frequency' the frequency ratio.</source>
<translation type="unfinished" />
</message>
<message>
<source>'auto' is above for a score from 'Radar change', and otherwise below.</source>
<translation type="unfinished" />
</message>
<message>
<source>'auto' takes what the DEM declares, and otherwise metres.</source>
<translation type="unfinished" />
</message>
<message>
<source>'earth-search', 'planetary-computer', a STAC API's URL, or a file or folder of items.</source>
<translation type="unfinished" />
</message>
<message>
<source>'extended' is the Italian paper's seven, with slope, curvature and position over wider windows, relief, height above drainage and stream power.</source>
<translation type="unfinished" />
</message>
<message>
<source>'highest' flags ground that suits any type; 'weighted' counts common types more.</source>
<translation type="unfinished" />
</message>
<message>
<source>'inside' is the class under a point inside it; 'highest' the highest on its outline.</source>
<translation type="unfinished" />
</message>
<message>
<source>'plausible' leaves out flat ground, which is too easy to call stable, and 'restricted' all but landslide-relevant ground. 'random' takes any ground, and 'buffered' none near a landslide. 'all' takes every cell, at its natural prevalence.</source>
<translation type="unfinished" />
</message>
<message>
<source>'random' is as published.</source>
<translation type="unfinished" />
</message>
<message>
<source>'random' searches the published settings inside each fold, and 'bayesian' nine of XGBoost's. 'none' is about ten times as quick.</source>
<translation type="unfinished" />
</message>
<message>
<source>'su' is symmetrical uncertainty, which also sees ties that are not straight lines.</source>
<translation type="unfinished" />
</message>
<message>
<source>'trigger' for the rain of one storm; 'conditioning' for a long-term mean.</source>
<translation type="unfinished" />
</message>
<message>
<source>'unsupervised' is Otsu's threshold, kept clear of the noise.</source>
<translation type="unfinished" />
</message>
<message>
<source>'variogram' takes the range of the residuals' autocorrelation, as far as it fits.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{before}' and '{after}' are {days:.0f} days apart in the year, so growth and harvest show as change. Prefer the same weeks of an earlier year.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{before}' and '{after}' are {days} days apart, so the season shows as change.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{catalog}' has no Sentinel-2 item with the bands for {index} over the grid from {first} to {last} with at most {cloud:g}% cloud ({others} lack a band). Widen the dates, allow more cloud, or try another collection.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{catalog}' has nothing of '{collection}' over the area. Check the area's CRS, and that the catalogue holds that collection.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' alone all but finds the landslides. Check that it does not show the landslides themselves, or where they were looked for.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' has no class {unknown}. Choose from {known}.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' has no data on {share:.1%} of the mapped area.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' has no date, so it could not be checked against the event. If it comes from imagery, give it a time range in the layer's Temporal properties.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' has over {limit:,} classes. Choose a layer of classes, such as lithology.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' in layer '{layer}' has no cell with the code {codes}. Check its legend, and list only codes that occur.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' in layer '{layer}' has no data in the mapped area. Leave it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' in layer '{layer}' is a result or was made for validation, so it cannot be a factor: the map would be tested on what it was taught. Leave it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' in layer '{layer}' was made from the inventory itself, so it would give the answer away. Leave it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' in layer '{layer}' was observed up to {seen}, after the event of {event}, so it shows the scars and not their causes. Use imagery from before the event, or leave it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' is the same all over the mapped area.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' is the same at every point, and is left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' is {found} in layer '{layer}', but was {expected} in training. Prepare it in the same way.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' lacks {cells:,} cells that another factor has.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' tells the landslides from the ground just beside them (AUC {auc:.2f}). It may show their scars, not their causes.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' was not trained as a trigger, so more of it may make ground safer. Stack it under 'Triggers' (TRIGGERS), and train again.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' was observed up to {seen}, and the landslides date from {event} on. It may show their scars and flatter the accuracy.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}' was observed up to {seen}. If landslides had happened by then, it may show their scars and flatter the accuracy. Give the event date to have it checked.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{factor}', from layer '{layer}', has no data in the study area. Check the layer's extent, CRS and nodata value.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' and '{first}' have different cells around the grid. Download all files for the same area.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' and an earlier file give different rain for the same hour. Use one product, and each hour once.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' does not cover the grid. Download the area from {south:.1f}° to {north:.1f}° north and from {west:.1f}° to {east:.1f}° east.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' has no total precipitation ('tp'). Download that variable of hourly ERA5-Land, as NetCDF or GRIB.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' has no value for {hour} UTC on some or all of the land around the grid. Download it again, for the same area; for a small island, use ERA5.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' is damaged or incomplete. Download it again.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' is left out. Of each track, the last image before the event and the first after it are compared; for coherence, a pair before it and an equally long pair across it.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' is not a model of this plugin, or is damaged ({reason}). Choose the .lsm file that training wrote, or train again.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' is not a results file of this plugin, or is damaged ({reason}). Give the JSON files that the algorithms write as RESULTS.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{file}' lacks {count:,} of the episodes' hours, first {hour} UTC; the files run from {first} to {last}. A day needs every hour from 01:00 to 00:00 of the next day. Add a file with those hours, or shorten the episodes.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{layer}' came from a selection, which each fold repeats.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{layer}' hardly shows these landslides, so no threshold makes it a footprint of them. Check the dates and the direction.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{layer}' is fine enough to show the scars themselves, so the map has {size:g} m cells. Set the cell size to change that.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{layer}' is of another region, so only its breaks are used.</source>
<translation type="unfinished" />
</message>
<message>
<source>'{zone}' has most of '{name}' on such ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>0 Start here</source>
<translation type="unfinished" />
</message>
<message>
<source>0 chooses, up to 16.</source>
<translation type="unfinished" />
</message>
<message>
<source>0 fits without estimating accuracy.</source>
<translation type="unfinished" />
</message>
<message>
<source>0 is 200, or 20 for an SVM.</source>
<translation type="unfinished" />
</message>
<message>
<source>0 is 4,000, or 200 for an SVM.</source>
<translation type="unfinished" />
</message>
<message>
<source>1 Factors</source>
<translation type="unfinished" />
</message>
<message>
<source>1 on the ground to test, as from 'Landslide-relevant domain'.</source>
<translation type="unfinished" />
</message>
<message>
<source>1 or 0, true or false, yes or no.</source>
<translation type="unfinished" />
</message>
<message>
<source>2 Samples</source>
<translation type="unfinished" />
</message>
<message>
<source>3 Model</source>
<translation type="unfinished" />
</message>
<message>
<source>30 is the Polish paper's 70/30 split, with High + Very high as positive.</source>
<translation type="unfinished" />
</message>
<message>
<source>4 Map</source>
<translation type="unfinished" />
</message>
<message>
<source>5 Validation</source>
<translation type="unfinished" />
</message>
<message>
<source>6 Report</source>
<translation type="unfinished" />
</message>
<message>
<source>95% interval</source>
<translation type="unfinished" />
</message>
<message>
<source>A block where it is commonest</source>
<translation type="unfinished" />
</message>
<message>
<source>A building's class</source>
<translation type="unfinished" />
</message>
<message>
<source>A cell takes the class under its centre; where polygons overlap, the smaller one wins. Polygons with an empty field form the class '(blank)'. Ground without a polygon has no data.</source>
<translation type="unfinished" />
</message>
<message>
<source>A change {threshold} marks {share:.0%} of layer '{layer}' as disturbed. Check the threshold's sign, and the direction.</source>
<translation type="unfinished" />
</message>
<message>
<source>A change {threshold} marks {share:.0%} of layer '{layer}'. Check that the threshold suits its values.</source>
<translation type="unfinished" />
</message>
<message>
<source>A composite of {factors}, flagging as much ground</source>
<translation type="unfinished" />
</message>
<message>
<source>A day (2023-04-20) or a period. By default from the file's metadata or scene name.</source>
<translation type="unfinished" />
</message>
<message>
<source>A day (2023-05-16) or a period. Images from inside it are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>A day (2023-05-16), a period (2023-05-01/2023-05-17) or years (1990/2020). A factor seen after one event is refused. For an inventory of many years it is a warning.</source>
<translation type="unfinished" />
</message>
<message>
<source>A dissimilarity of 1 is the mean distance between two training points. The threshold is {threshold:.3f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>A file written by 'Train and validate a model'.</source>
<translation type="unfinished" />
</message>
<message>
<source>A gap of {gap:,.0f} m leaves a fold nothing to train on. Make it smaller, or the blocks larger.</source>
<translation type="unfinished" />
</message>
<message>
<source>A gauge of '{layer}' reads {value:g}, far from all others. Check it.</source>
<translation type="unfinished" />
</message>
<message>
<source>A landslide smaller than a cell takes the cell under it. Any that is left out is counted, with the reason. Stable points lie inside the mapped area, on cells that no landslide touches. The least slope and the excluded classes hold for both. Water in a downloaded WorldCover is left out unless you list other classes, or 'none'.</source>
<translation type="unfinished" />
</message>
<message>
<source>A layer given as {name} cannot be loaded. Check that it exists and opens in QGIS.</source>
<translation type="unfinished" />
</message>
<message>
<source>A map of slope alone, flagging as much ground</source>
<translation type="unfinished" />
</message>
<message>
<source>A model with a storm's rain among its factors maps that storm. For planning, also make the map under uniform rain, which sets each trigger to its median at the training landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>A row of layer '{layer}' has more values than its header has names: {row}. If commas mark decimals, save it with semicolons between the values.</source>
<translation type="unfinished" />
</message>
<message>
<source>A runout of {metres:g} m is {steps:,} cells of layer '{layer}'; the limit is {limit}. Shorten it, or use larger cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>A scale and offset stored in the file are applied. Digital numbers without them are refused, since the offset changes the index. Sentinel-2 needs 0.0001 and -0.1 from processing baseline 04.00 on, and an offset of 0 before that or from Earth Search. Landsat Collection 2 Level-2 needs 0.0000275 and -0.2.</source>
<translation type="unfinished" />
</message>
<message>
<source>A scenario cannot be tested against the inventory. Skip the out-of-fold map.</source>
<translation type="unfinished" />
</message>
<message>
<source>A scenario maps another storm or a cleared forest without training again. The stack may also be of another region. Classify either with the first map's classes as the reference, and check the area of applicability.</source>
<translation type="unfinished" />
</message>
<message>
<source>A score of 0.5 is half of the coherence lost, or backscatter halved or doubled. The result is for validation, and is refused as a factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>A selection that has seen the test points flatters a model. So keep the full stack: training on the thinned one selects from it again inside each fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>A single random split of the cells gives {auc:.3f}. It ignores places and landslides, so do not quote it alone.</source>
<translation type="unfinished" />
</message>
<message>
<source>A stream starts where this much ground drains.</source>
<translation type="unfinished" />
</message>
<message>
<source>A stream starts where this much ground drains; for 'hand', a tenth of it.</source>
<translation type="unfinished" />
</message>
<message>
<source>A window of {size} cells has no middle. Give an odd number.</source>
<translation type="unfinished" />
</message>
<message>
<source>ANOVA</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC by a random split</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC by spatial blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC in each fold, and mean ROC curves</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC in each fold, and the importance of each factor</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC in each fold, and the mean</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC on events left out</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC on the event left out</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC on the random share</source>
<translation type="unfinished" />
</message>
<message>
<source>AUC on the test blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>About 11 for debris flows, and 25 to 30 for slides. Needs the factor 'elevation'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Above, one thing varies at a time from the first row here. The best of many combinations is a little flattered by being picked.</source>
<translation type="unfinished" />
</message>
<message>
<source>Accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>Accuracy is measured on whole polygons that were held out, so draw several for each class. To use bands from several files, or to add NDVI, stack them first. The result keeps the image's dates for the leakage guard.</source>
<translation type="unfinished" />
</message>
<message>
<source>Accuracy was measured on {layout}, and on as many random folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>After</source>
<translation type="unfinished" />
</message>
<message>
<source>Against '{footprint}', the map is better than chance in {better} of {count} blocks, worse in {worse}, and has too little evidence in {sparse}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Against '{layer}', {changed:,.2f} km² ({share:.1%}) change class: {up:,.2f} km² go up and {down:,.2f} km² down. {gained:,.2f} km² become High or Very high, and {lost:,.2f} km² cease to be.</source>
<translation type="unfinished" />
</message>
<message>
<source>Against {footprints}, lift was taken as the share of disturbed cells in High + Very high, over that share of the observed ground {cited}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Aligns rasters into one stack with a named band for each factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>All are tested on the same folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>All ground</source>
<translation type="unfinished" />
</message>
<message>
<source>All its bands are used.</source>
<translation type="unfinished" />
</message>
<message>
<source>All of its cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Also install Dask</source>
<translation type="unfinished" />
</message>
<message>
<source>Also test on a random share (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>Among the {things}, spatial AUC runs from {least:.3f} ({worst}) to {most:.3f} ({best}).</source>
<translation type="unfinished" />
</message>
<message>
<source>An SVM has no exact SHAP values, so they cannot be mapped. Explain it at its samples, or train another learner.</source>
<translation type="unfinished" />
</message>
<message>
<source>An image has no date, so it could not be checked that the seasons match.</source>
<translation type="unfinished" />
</message>
<message>
<source>Any raster whose CRS, extent and cells the result takes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Applicable</source>
<translation type="unfinished" />
</message>
<message>
<source>Area</source>
<translation type="unfinished" />
</message>
<message>
<source>Area of applicability</source>
<translation type="unfinished" />
</message>
<message>
<source>Area that changes class (km²)</source>
<translation type="unfinished" />
</message>
<message>
<source>Area under the ROC curve</source>
<translation type="unfinished" />
</message>
<message>
<source>Area under the rate curve</source>
<translation type="unfinished" />
</message>
<message>
<source>Area {area:.3f}</source>
<translation type="unfinished" />
</message>
<message>
<source>As from 'Study area from an inventory'.</source>
<translation type="unfinished" />
</message>
<message>
<source>As in the Polish paper</source>
<translation type="unfinished" />
</message>
<message>
<source>As reflectance, such as -0.1.</source>
<translation type="unfinished" />
</message>
<message>
<source>Assets</source>
<translation type="unfinished" />
</message>
<message>
<source>Audit of the inputs</source>
<translation type="unfinished" />
</message>
<message>
<source>Audit the inputs</source>
<translation type="unfinished" />
</message>
<message>
<source>Automatic blend</source>
<translation type="unfinished" />
</message>
<message>
<source>Background samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Backscatter change (dB)</source>
<translation type="unfinished" />
</message>
<message>
<source>Backscatter is averaged over a square of so many cells. An odd number.</source>
<translation type="unfinished" />
</message>
<message>
<source>Base rate</source>
<translation type="unfinished" />
</message>
<message>
<source>Before</source>
<translation type="unfinished" />
</message>
<message>
<source>Better than chance under {better} of {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Between semicolons, as: rain * 1.5; ndvi - 0.2; rain = 200; rain = the name of a replacement; landcover: Forest -&gt; Bare.</source>
<translation type="unfinished" />
</message>
<message>
<source>Between semicolons: all; elevation; distance (elevation and distances); terrain; a selection method (pearson, anova, su, vif); or your own, as name=slope,geology.</source>
<translation type="unfinished" />
</message>
<message>
<source>Beyond all training points in</source>
<translation type="unfinished" />
</message>
<message>
<source>Block size</source>
<translation type="unfinished" />
</message>
<message>
<source>Block sizes (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks of ground are dealt into two halves. Youden's threshold is fitted on one, and its recall, false alarms and ROC curve come from the other. The report also shows the change inside and outside the landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks of low and of high lift</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks of {size:g} m are only a few cells wide, so the spatial accuracy is as optimistic as the random one.</source>
<translation type="unfinished" />
</message>
<message>
<source>Blocks of {size:g} m would make the spatial folds random. The block size is in metres.</source>
<translation type="unfinished" />
</message>
<message>
<source>Both bands are band {number} of layer '{layer}'. Give each its own layer or number.</source>
<translation type="unfinished" />
</message>
<message>
<source>Both images observed {share:.1%} of the grid.</source>
<translation type="unfinished" />
</message>
<message>
<source>Brackets hold 95% intervals. Disturbed means a change {threshold}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Breaks</source>
<translation type="unfinished" />
</message>
<message>
<source>Buffer (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Buildings, roads, or a raster of people per cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>Builds the median NDVI or NBR of all clear Sentinel-2 views in a period, on a grid.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default 'distance_to_' and the layer's name.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default 'landcover'.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default 'sentinel-2-l2a'.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default -0.15, which suits NDVI and NBR; for a radar score, 0.5.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default 3 for 'plausible' and 10 for 'restricted'.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default Earth Search for the DEM, and Planetary Computer for WorldCover.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default Earth Search.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default a factor whose name says road.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default all observed ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default as for cross-validation.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default chosen from the range of autocorrelation. The paper uses 10,000.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default that of the index.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the DEM's, but no finer than 10 m.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the DEM's. Larger cells give smoother units.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the field's name.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the first of text.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the inventory's convex hull, with a margin.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the largest, up to 10 km, that gives each fold four blocks with landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the layer's name.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the map is one.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the scenario holds everywhere.</source>
<translation type="unfinished" />
</message>
<message>
<source>By default the whole map.</source>
<translation type="unfinished" />
</message>
<message>
<source>By layer '{layer}', no cell is clear. A mask is 0 where it is; a quality band keeps SCL or QA_PIXEL in its name.</source>
<translation type="unfinished" />
</message>
<message>
<source>By {method}, {kept} of {count} factors are kept.</source>
<translation type="unfinished" />
</message>
<message>
<source>Calibrate a threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Calibration of the threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Cancelled. Nothing was written.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cannot write '{file}' ({reason}). Free some disk space, or choose another folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cannot write '{path}': {reason}. Choose another folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cannot write the outputs: {reason}. Check the disk and the folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>Capture</source>
<translation type="unfinished" />
</message>
<message>
<source>Capture curve</source>
<translation type="unfinished" />
</message>
<message>
<source>Catalogue</source>
<translation type="unfinished" />
</message>
<message>
<source>Catchment of a stream (km²)</source>
<translation type="unfinished" />
</message>
<message>
<source>Categories</source>
<translation type="unfinished" />
</message>
<message>
<source>Categories from polygons</source>
<translation type="unfinished" />
</message>
<message>
<source>Cell size (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells of the map</source>
<translation type="unfinished" />
</message>
<message>
<source>Cells used</source>
<translation type="unfinished" />
</message>
<message>
<source>Chance</source>
<translation type="unfinished" />
</message>
<message>
<source>Chance could do as much.</source>
<translation type="unfinished" />
</message>
<message>
<source>Change</source>
<translation type="unfinished" />
</message>
<message>
<source>Change between two dates</source>
<translation type="unfinished" />
</message>
<message>
<source>Change inside and outside the landslides, and the ROC curve</source>
<translation type="unfinished" />
</message>
<message>
<source>Change of class</source>
<translation type="unfinished" />
</message>
<message>
<source>Change only within</source>
<translation type="unfinished" />
</message>
<message>
<source>Check</source>
<translation type="unfinished" />
</message>
<message>
<source>Check the inventory's CRS, widen the mapped area, or fill the factors' gaps.</source>
<translation type="unfinished" />
</message>
<message>
<source>Check the ranking without collinear factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Checked: lost, duplicated and small landslides; unmapped ground; a lean toward roads, if they are given; gaps; constant and collinear factors; and factors that show the scars.</source>
<translation type="unfinished" />
</message>
<message>
<source>Choose the block size by</source>
<translation type="unfinished" />
</message>
<message>
<source>Class</source>
<translation type="unfinished" />
</message>
<message>
<source>Class agreement</source>
<translation type="unfinished" />
</message>
<message>
<source>Class field</source>
<translation type="unfinished" />
</message>
<message>
<source>Class fields of the polygon layers</source>
<translation type="unfinished" />
</message>
<message>
<source>Class layers</source>
<translation type="unfinished" />
</message>
<message>
<source>Class names or codes, comma-separated, such as water and cropland.</source>
<translation type="unfinished" />
</message>
<message>
<source>Classes as a raster</source>
<translation type="unfinished" />
</message>
<message>
<source>Classes of a first map, whose breaks replace the method.</source>
<translation type="unfinished" />
</message>
<message>
<source>Classes to leave out</source>
<translation type="unfinished" />
</message>
<message>
<source>Classifies an image from training polygons, by Gaussian maximum likelihood.</source>
<translation type="unfinished" />
</message>
<message>
<source>Classify susceptibility</source>
<translation type="unfinished" />
</message>
<message>
<source>Clear views</source>
<translation type="unfinished" />
</message>
<message>
<source>Cloud over the tile (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>Cloud, its shadow, cirrus and snow are masked by the scene classes, with a margin for the haze around them. Each item gets the offset that its pixels need. Tiles of one pass count as one view. A cell that was never clear has no data.</source>
<translation type="unfinished" />
</message>
<message>
<source>Clouds</source>
<translation type="unfinished" />
</message>
<message>
<source>Coherence loss</source>
<translation type="unfinished" />
</message>
<message>
<source>Collection</source>
<translation type="unfinished" />
</message>
<message>
<source>Collinear factors share their credit, so the ranking is checked against a model without them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Combination</source>
<translation type="unfinished" />
</message>
<message>
<source>Combined susceptibility</source>
<translation type="unfinished" />
</message>
<message>
<source>Comma-separated. Each polygon layer uses the first of these that it has, or else the field that it is styled by.</source>
<translation type="unfinished" />
</message>
<message>
<source>Comma-separated; by default all. Other landslides are still not stable ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>Compare learners and choices</source>
<translation type="unfinished" />
</message>
<message>
<source>Composite</source>
<translation type="unfinished" />
</message>
<message>
<source>Computes NDVI or NBR from your own imagery, on the grid of the near-infrared band.</source>
<translation type="unfinished" />
</message>
<message>
<source>Contrast</source>
<translation type="unfinished" />
</message>
<message>
<source>Controls that could not be made: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Correlation between factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Count</source>
<translation type="unfinished" />
</message>
<message>
<source>Counts buildings, measures roads and adds up people in each class, for each district.</source>
<translation type="unfinished" />
</message>
<message>
<source>Cuts do cause landslides. But if the inventory was mapped from the road, limit the mapped area to what was seen, and leave the distance to roads out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Date of the event</source>
<translation type="unfinished" />
</message>
<message>
<source>Date of the image</source>
<translation type="unfinished" />
</message>
<message>
<source>Date of the landslides</source>
<translation type="unfinished" />
</message>
<message>
<source>Day</source>
<translation type="unfinished" />
</message>
<message>
<source>Derives terrain factors from a DEM, as a stack with a named band for each.</source>
<translation type="unfinished" />
</message>
<message>
<source>Deriving and stacking the factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>Dissimilarity</source>
<translation type="unfinished" />
</message>
<message>
<source>Dissimilarity; the last bar holds all above it</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance runs from the cell's centre to the geometry itself, and is 0 inside a polygon. Features beyond the grid count too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance to</source>
<translation type="unfinished" />
</message>
<message>
<source>Distance to features</source>
<translation type="unfinished" />
</message>
<message>
<source>District</source>
<translation type="unfinished" />
</message>
<message>
<source>District name field</source>
<translation type="unfinished" />
</message>
<message>
<source>Districts</source>
<translation type="unfinished" />
</message>
<message>
<source>Disturbance footprint</source>
<translation type="unfinished" />
</message>
<message>
<source>Disturbed</source>
<translation type="unfinished" />
</message>
<message>
<source>Disturbed cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Disturbed ground</source>
<translation type="unfinished" />
</message>
<message>
<source>Disturbed means {threshold}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Disturbed side of the threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Disturbed, masked</source>
<translation type="unfinished" />
</message>
<message>
<source>Divides a DEM into slope units: the ground between a stretch of stream and its divide, on one bank.</source>
<translation type="unfinished" />
</message>
<message>
<source>Divides a susceptibility map into five classes, from Very low (1) to Very high (5).</source>
<translation type="unfinished" />
</message>
<message>
<source>Does the footprint favour a type?</source>
<translation type="unfinished" />
</message>
<message>
<source>Does the lift outlast other thresholds, masks and block sizes? Is it more than vegetation gain gives, or a map of slope alone? Is the footprint made of landslides, and of which sizes and types? What does the mask hide, and what separates the blocks where the map works from the rest?</source>
<translation type="unfinished" />
</message>
<message>
<source>Does the map favour a type?</source>
<translation type="unfinished" />
</message>
<message>
<source>Domain</source>
<translation type="unfinished" />
</message>
<message>
<source>Dominant factor</source>
<translation type="unfinished" />
</message>
<message>
<source>Download</source>
<translation type="unfinished" />
</message>
<message>
<source>Download a DEM or land cover</source>
<translation type="unfinished" />
</message>
<message>
<source>Download and install the missing packages</source>
<translation type="unfinished" />
</message>
<message>
<source>Draws of stable points</source>
<translation type="unfinished" />
</message>
<message>
<source>Draws the convex hull of an inventory, widened by a buffer in true metres, as the ground to download and stack factors for.</source>
<translation type="unfinished" />
</message>
<message>
<source>Dropped by</source>
<translation type="unfinished" />
</message>
<message>
<source>ERA5-Land accumulates through each day; ERA5 and the time-series product do not.</source>
<translation type="unfinished" />
</message>
<message>
<source>ERA5-Land files</source>
<translation type="unfinished" />
</message>
<message>
<source>Each band replaces the factor of its name, or the one that the scenario gives it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each block is set against its own base rate. A figure is bold where its 95% interval leaves out 1. Percentiles are over the blocks with ten or more disturbed cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each block was mapped by a model that never saw it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each cell's change of class</source>
<translation type="unfinished" />
</message>
<message>
<source>Each event is scored by a model that was trained and tuned on the others. Two surveys of one storm or earthquake are not two events, and flatter each other.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each factor's importance, and its SHAP values</source>
<translation type="unfinished" />
</message>
<message>
<source>Each factor's score by the three methods</source>
<translation type="unfinished" />
</message>
<message>
<source>Each fold, and the mean</source>
<translation type="unfinished" />
</message>
<message>
<source>Each gauge against its value as interpolated from the others</source>
<translation type="unfinished" />
</message>
<message>
<source>Each is scored on its own stable points, so a higher AUC means an easier test, not a better map.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each of the {count:,} gauges, left out in turn, is missed by {rmse:.4g} (root mean square). The mean of the others would miss it by {plain:.4g}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each of {count} events was also left out in turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each step is also an algorithm of its own, with more settings. For data to try it on, run 'Simulated sample region'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each takes the cell under it, which describes its surroundings. Finer factors would help.</source>
<translation type="unfinished" />
</message>
<message>
<source>Each unit gets the mean and deviation of every amount, and the share of every class. It counts as failed if the inner point of a landslide lies in it. Units outside the mapped area are mapped but not trained on.</source>
<translation type="unfinished" />
</message>
<message>
<source>Easy negatives: the map outside the domain</source>
<translation type="unfinished" />
</message>
<message>
<source>Elevation model (DEM)</source>
<translation type="unfinished" />
</message>
<message>
<source>Episodes</source>
<translation type="unfinished" />
</message>
<message>
<source>Event field</source>
<translation type="unfinished" />
</message>
<message>
<source>Event left out</source>
<translation type="unfinished" />
</message>
<message>
<source>Every cell counts here, and few are landslides, so precision, F1 and kappa are far lower than on balanced samples.</source>
<translation type="unfinished" />
</message>
<message>
<source>Every combination</source>
<translation type="unfinished" />
</message>
<message>
<source>Every feature of layer '{layer}' is over {limit:g} km from the raster. Check its CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Exact copies count once. Merge the others, unless they are separate failures.</source>
<translation type="unfinished" />
</message>
<message>
<source>Explain a model (SHAP)</source>
<translation type="unfinished" />
</message>
<message>
<source>Exposure</source>
<translation type="unfinished" />
</message>
<message>
<source>Exposure table</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor name</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor rasters</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor selection</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor sets</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor stack</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor values are read from the stack at the points, so the points may be edited, or your own. A factor that was made for validation, or seen after the event, is refused.</source>
<translation type="unfinished" />
</message>
<message>
<source>Factor's value; grey has no order</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors are derived on the DEM's own cells, then summarised to this size.</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors are matched by name, and classes by label. A cell that lacks a factor gets no value. A class that training never met is mapped from the other factors. The log counts both.</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors were ranked by the method '{method}', and {count} were kept {cited}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Factors were selected by {method} inside each fold. The final model leaves out: {factors}.</source>
<translation type="unfinished" />
</message>
<message>
<source>False-positive rate</source>
<translation type="unfinished" />
</message>
<message>
<source>Features</source>
<translation type="unfinished" />
</message>
<message>
<source>Fetches the Copernicus DEM or ESA WorldCover over an area's extent, on their own cells in degrees, which the other algorithms take as they are.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{field}' of layer '{layer}' does not tell two events with {least} usable landslides each apart. Dates within {days} days are one event, and a place that failed twice counts once. Choose the field with the year, date or name of the event, or none.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{field}' of layer '{layer}' has a value at {count} places; {least} are needed. Check the field, or add gauges.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{field}' of layer '{layer}' has {count:,} different values; the limit is {limit:,}. Choose the field that names the class, not the polygon.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{field}' of layer '{layer}' has {count} types with {least} landslides or more; from 2 to {most} are needed. Choose another field, or merge types.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds '{value}', which is not a number written like the others. Correct it, or leave it empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds '{value}', whose mark could mark decimals or thousands. Write the numbers with a decimal point and no thousands mark.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds {value}. Label every point 1 or 0, true or false, or yes or no.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field '{field}' of layer '{layer}' is empty. Choose the field that names the class.</source>
<translation type="unfinished" />
</message>
<message>
<source>Field or factor of the groups</source>
<translation type="unfinished" />
</message>
<message>
<source>Figures and tables, as files</source>
<translation type="unfinished" />
</message>
<message>
<source>Finding</source>
<translation type="unfinished" />
</message>
<message>
<source>Finds the threshold of change that best marks the mapped landslides, and tests it on others.</source>
<translation type="unfinished" />
</message>
<message>
<source>First day</source>
<translation type="unfinished" />
</message>
<message>
<source>Fitting blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Floods and harvests show here as well as landslides, so test a map on the landslide-relevant domain too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Flow is routed by D8 after filling depressions, with the edge, voids and the sea as outlets. That needs about 10 bytes of memory for each cell, and a DEM that covers whole catchments.</source>
<translation type="unfinished" />
</message>
<message>
<source>Flows and rock slides have different causes, which one model blurs. Each type is set against ground that no landslide touches. Types with under 30 landslides share a model.</source>
<translation type="unfinished" />
</message>
<message>
<source>Flows run out onto gentle ground. With a reach angle, ground is also kept if a downhill path leads to it from the steep ground, and drops at that angle or more overall.</source>
<translation type="unfinished" />
</message>
<message>
<source>Folder</source>
<translation type="unfinished" />
</message>
<message>
<source>Folder of HyP3 products</source>
<translation type="unfinished" />
</message>
<message>
<source>Folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Footprint</source>
<translation type="unfinished" />
</message>
<message>
<source>Footprints</source>
<translation type="unfinished" />
</message>
<message>
<source>For 'all'. More are thinned in proportion.</source>
<translation type="unfinished" />
</message>
<message>
<source>For 'buffered'.</source>
<translation type="unfinished" />
</message>
<message>
<source>For 'percentile'. By default 10 for 'below', and 90 for 'above'.</source>
<translation type="unfinished" />
</message>
<message>
<source>For 1,000 landslides or fewer, the stable points are drawn several times (field 'draw') and training averages over the draws, so that the map depends little on the seed.</source>
<translation type="unfinished" />
</message>
<message>
<source>For NBR.</source>
<translation type="unfinished" />
</message>
<message>
<source>For NDVI.</source>
<translation type="unfinished" />
</message>
<message>
<source>For an event that it had not seen, it does so {times:.0f} times in 100.</source>
<translation type="unfinished" />
</message>
<message>
<source>For each cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>For planning, quote that.</source>
<translation type="unfinished" />
</message>
<message>
<source>For polygons, the field that names the class; for a stack, the factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>For reports. By default 'change'.</source>
<translation type="unfinished" />
</message>
<message>
<source>For the 5° and 10° masks; the latter is the domain if none is given. By default the classes that the domain leaves out.</source>
<translation type="unfinished" />
</message>
<message>
<source>For the event that the model was trained on, test the classes of the out-of-fold map.</source>
<translation type="unfinished" />
</message>
<message>
<source>For the hillshade.</source>
<translation type="unfinished" />
</message>
<message>
<source>For the hillshade. By default the study's own.</source>
<translation type="unfinished" />
</message>
<message>
<source>For trees, log-odds are exact and probabilities an estimate.</source>
<translation type="unfinished" />
</message>
<message>
<source>Found</source>
<translation type="unfinished" />
</message>
<message>
<source>Four rising numbers, comma-separated. If given, they replace the method.</source>
<translation type="unfinished" />
</message>
<message>
<source>Frequency ratio</source>
<translation type="unfinished" />
</message>
<message>
<source>Friedman's test on the spatial folds: χ² = {chi_square:.2f}, p = {p:.2g}.</source>
<translation type="unfinished" />
</message>
<message>
<source>From 'Change between two dates' or 'Radar change'.</source>
<translation type="unfinished" />
</message>
<message>
<source>From 'Disturbance footprint', or landslides of a later event.</source>
<translation type="unfinished" />
</message>
<message>
<source>From 'Predict susceptibility', or any map where higher is worse.</source>
<translation type="unfinished" />
</message>
<message>
<source>From 'Slope units', or any polygons.</source>
<translation type="unfinished" />
</message>
<message>
<source>From 'Stack factors', or any raster with a band per factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gain: the null</source>
<translation type="unfinished" />
</message>
<message>
<source>Gap between training and test points (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Gauges</source>
<translation type="unfinished" />
</message>
<message>
<source>Gauges beyond the grid count too. Those without a value, or with a code such as -9999, are left out, and those at one place are averaged. Numbers may be text, with a decimal comma.</source>
<translation type="unfinished" />
</message>
<message>
<source>Give both SCALE and OFFSET, even if the offset is 0, or neither.</source>
<translation type="unfinished" />
</message>
<message>
<source>Give it the results files (JSON) of the other algorithms. It finds their maps where they were written, or beside those files. The page is self-contained, and prints to PDF from a browser.</source>
<translation type="unfinished" />
</message>
<message>
<source>Give the clouds, or they will pass for bare ground. Give the date, so that an image from after the landslides is refused as a factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>Give the files as the Climate Data Store delivers them. A day's last hour is stored at 00:00 of the next day, so download one day more than you need. A missing hour is an error. Coastal land in ERA5-Land's sea takes the nearest land's rain.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives a capture curve that does not depend on the class breaks.</source>
<translation type="unfinished" />
</message>
<message>
<source>Gives each cell its distance in metres to the nearest feature, such as a road or a fault.</source>
<translation type="unfinished" />
</message>
<message>
<source>Goes from a DEM and a landslide inventory to a classified map and a verdict on it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Grid</source>
<translation type="unfinished" />
</message>
<message>
<source>Ground</source>
<translation type="unfinished" />
</message>
<message>
<source>Ground that seems unmapped</source>
<translation type="unfinished" />
</message>
<message>
<source>Ground, masked</source>
<translation type="unfinished" />
</message>
<message>
<source>Ground, most susceptible first</source>
<translation type="unfinished" />
</message>
<message>
<source>Group</source>
<translation type="unfinished" />
</message>
<message>
<source>Group field</source>
<translation type="unfinished" />
</message>
<message>
<source>Groups</source>
<translation type="unfinished" />
</message>
<message>
<source>HTML files (*.html)</source>
<translation type="unfinished" />
</message>
<message>
<source>Half of the {size:,.0f} m blocks hold {count:,.0f} observed landslide cells of '{inventory}'; each half needs {least}, and other ground. Check the domain and the clouds in '{layer}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Height unit</source>
<translation type="unfinished" />
</message>
<message>
<source>Held-out cells of… assigned to</source>
<translation type="unfinished" />
</message>
<message>
<source>High</source>
<translation type="unfinished" />
</message>
<message>
<source>High + Very high</source>
<translation type="unfinished" />
</message>
<message>
<source>High + Very high cover all or none of the observed ground</source>
<translation type="unfinished" />
</message>
<message>
<source>High + Very high cover {base_rate:.1%} of the {ground} and hold {capture:.1%} of its disturbed cells: a lift of {lift:.2f}, where chance is 1 (95% interval {low:.2f} to {high:.2f}).</source>
<translation type="unfinished" />
</message>
<message>
<source>High and Very high cover {share:.0%} of the map, or {km2:,.1f} km².</source>
<translation type="unfinished" />
</message>
<message>
<source>High and Very high cover {share:.1%} of the map ({km2:,.1f} km²), by {method}. The classes rank ground; they are not the chance that it fails.</source>
<translation type="unfinished" />
</message>
<message>
<source>Hillshade</source>
<translation type="unfinished" />
</message>
<message>
<source>How each factor acts</source>
<translation type="unfinished" />
</message>
<message>
<source>How this was made</source>
<translation type="unfinished" />
</message>
<message>
<source>Hyperparameters</source>
<translation type="unfinished" />
</message>
<message>
<source>Ids, comma-separated, such as of a damaged one.</source>
<translation type="unfinished" />
</message>
<message>
<source>If that ground was not searched, or lay under cloud, take it out of the mapped area (AREA). If the trigger missed it, add the trigger as a factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>If the map was made from that event, this test flatters it.</source>
<translation type="unfinished" />
</message>
<message>
<source>If the map was made from the event that this footprint shows, the lift is in-sample and flatters it.</source>
<translation type="unfinished" />
</message>
<message>
<source>If the map was made from these landslides, that is its fit, not its skill.</source>
<translation type="unfinished" />
</message>
<message>
<source>If this footprint shows the event that the model was trained on, the lift is in-sample and flatters the map: test the out-of-fold map instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>Image</source>
<translation type="unfinished" />
</message>
<message>
<source>In '{text}', the comma may mark thousands or decimals. Write the number without it, or with a point.</source>
<translation type="unfinished" />
</message>
<message>
<source>In High + Very high</source>
<translation type="unfinished" />
</message>
<message>
<source>In any CRS, also in degrees.</source>
<translation type="unfinished" />
</message>
<message>
<source>In each draw.</source>
<translation type="unfinished" />
</message>
<message>
<source>In each search.</source>
<translation type="unfinished" />
</message>
<message>
<source>In layer '{layer}', the classes {classes} could belong to any of {factors}. Name one as the land cover (LANDCOVER).</source>
<translation type="unfinished" />
</message>
<message>
<source>In log-odds the values are exact for all learners but the SVM. In probability, as in the Italian paper, they are estimated against background rows, which is slower. A random forest's are always exact, and in probability.</source>
<translation type="unfinished" />
</message>
<message>
<source>In the inventory: landslides that would be lost, are mapped twice or are smaller than a cell; ground that seems never to have been searched; and a lean toward roads. In the factors: gaps, constant and collinear ones, and any that seems to show the scars themselves.</source>
<translation type="unfinished" />
</message>
<message>
<source>In the mapped area, {failed:,} units of layer '{layer}' have a landslide and {stable:,} have none; {least} of each are needed. Use smaller units, or check the factors' coverage.</source>
<translation type="unfinished" />
</message>
<message>
<source>In the median block the lift is {lift:.2f}, so in most places the map does no better than chance.</source>
<translation type="unfinished" />
</message>
<message>
<source>In the median block the lift is {lift:.2f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>In the out-of-fold map, each block is mapped by a model that never saw it. Test that one against the event that the model was trained on.</source>
<translation type="unfinished" />
</message>
<message>
<source>In {share:.0%} of that ground, '{factor}' is beyond all that it saw.</source>
<translation type="unfinished" />
</message>
<message>
<source>In {share:.0%} of the cells, '{factor}' now lies outside the {low:.4g} to {high:.4g} that the model was trained on. It cannot know what happens there, and a model of trees shows no more than at that limit.</source>
<translation type="unfinished" />
</message>
<message>
<source>Included.</source>
<translation type="unfinished" />
</message>
<message>
<source>Inconclusive under every one.</source>
<translation type="unfinished" />
</message>
<message>
<source>Inconclusive under {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Inconclusive, as the lift is.</source>
<translation type="unfinished" />
</message>
<message>
<source>Independent footprints</source>
<translation type="unfinished" />
</message>
<message>
<source>Index</source>
<translation type="unfinished" />
</message>
<message>
<source>Inside each fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>Install missing packages</source>
<translation type="unfinished" />
</message>
<message>
<source>Installed in '{folder}'. The plugin is ready.</source>
<translation type="unfinished" />
</message>
<message>
<source>Installs the Python packages that the plugin needs and QGIS lacks.</source>
<translation type="unfinished" />
</message>
<message>
<source>Instead of a folder, or beside it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Interpolate gauges (IDW)</source>
<translation type="unfinished" />
</message>
<message>
<source>Interpolated from the others</source>
<translation type="unfinished" />
</message>
<message>
<source>Interpolated surface</source>
<translation type="unfinished" />
</message>
<message>
<source>It compares RTC backscatter from before and after the event, and the InSAR coherence of a pair before it with that of a pair across it. Either kind is enough. Only images of one track are compared; layover, shadow and water are masked, and the tracks are then averaged.</source>
<translation type="unfinished" />
</message>
<message>
<source>It derives terrain factors, adds your other layers, samples, trains under spatial cross-validation, maps, and finds five Jenks classes. It then tests the out-of-fold map against the inventory and against any independent footprints. Read the report before you use the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>It foresees events that it had not seen {grade}: AUC {auc:.3f} over {count} events, and {least:.3f} for the worst, {event}.</source>
<translation type="unfinished" />
</message>
<message>
<source>It has a DEM, geology, land cover, roads, buildings and people; the rain and the landslides of a storm on 2023-05-16; optical and radar imagery from before and after it; and the true susceptibility that the landslides were drawn from. A flood and harvests contaminate its raw footprint. Nothing in it was observed.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not clear when '{file}' was taken. Keep HyP3's own file names, and the .txt file of each product beside its images.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not clear whether the steps of '{file}' are accumulated through the day, as in ERA5-Land, or hourly. Use files of one product, and say which they are (STEPS).</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not clear which factor of layer '{layer}' holds the classes. Name one of {factors}.</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not clear which field of layer '{layer}' names its classes. Add one of {fields} to the class fields (CLASS_FIELDS).</source>
<translation type="unfinished" />
</message>
<message>
<source>It is not the mapped area for sampling: nobody searched the buffer for landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>It misses small ones more often.</source>
<translation type="unfinished" />
</message>
<message>
<source>Item</source>
<translation type="unfinished" />
</message>
<message>
<source>Item '{item}' is left out: {reason}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Item '{item}' of '{catalog}' cannot be read ({reason}). Check the connection and run again, which resumes; a composite can also skip the item (SKIP).</source>
<translation type="unfinished" />
</message>
<message>
<source>Items to skip</source>
<translation type="unfinished" />
</message>
<message>
<source>Items used</source>
<translation type="unfinished" />
</message>
<message>
<source>Its AUC on events left out</source>
<translation type="unfinished" />
</message>
<message>
<source>Its ZIPs and unpacked products are found by name, at any depth.</source>
<translation type="unfinished" />
</message>
<message>
<source>Its interval comes from {count} resamples of {metres:,.0f} m blocks, widened for their number and their correlation {cited}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Its spatial AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>JSON files (*.json)</source>
<translation type="unfinished" />
</message>
<message>
<source>JSON in the library's names, as {"max_depth": 6}. Tuning leaves these alone.</source>
<translation type="unfinished" />
</message>
<message>
<source>Jenks natural breaks</source>
<translation type="unfinished" />
</message>
<message>
<source>Jenks natural breaks are found from every cell, not from a sample. A class includes its upper break. To compare a scenario or another region with a first map, give that map's classes as the reference: its breaks are used, and the ground that changes class is measured.</source>
<translation type="unfinished" />
</message>
<message>
<source>Kappa</source>
<translation type="unfinished" />
</message>
<message>
<source>Kappa is {kappa:.3f}. The map itself is fitted to all polygons.</source>
<translation type="unfinished" />
</message>
<message>
<source>Kappa on held-out polygons</source>
<translation type="unfinished" />
</message>
<message>
<source>Label field</source>
<translation type="unfinished" />
</message>
<message>
<source>Land cover</source>
<translation type="unfinished" />
</message>
<message>
<source>Land cover from training polygons</source>
<translation type="unfinished" />
</message>
<message>
<source>Land cover to leave out of the footprint test</source>
<translation type="unfinished" />
</message>
<message>
<source>Land-cover accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>Land-cover factor</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide cells flagged</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide cells found</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide cells found there</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide inventory</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide points</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide susceptibility</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide susceptibility map</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide type field</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide-relevant</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslide-relevant domain</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides and stable points alike come from {ground}, inside {mapped_area}: {usable_km2:,.1f} km². No stable point lies on a cell that a landslide touches.</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides in '{footprint}', over chance: raw, masked</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides in the masked footprint, over chance</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides left out</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides left out, {reason}: {count:,}</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides mapped twice: {exactly:,} exactly, and {nearly:,} nearly.</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides that cannot be used: {count:,} ({reasons}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides that the footprint finds: all; smallest to largest</source>
<translation type="unfinished" />
</message>
<message>
<source>Landslides that the mask removes</source>
<translation type="unfinished" />
</message>
<message>
<source>Largest applicable dissimilarity</source>
<translation type="unfinished" />
</message>
<message>
<source>Last day</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{after}' ({late}) is older than layer '{before}' ({early}). Swap the two.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{classes}' has no class under the landslides of '{inventory}'. Choose the classes of this map.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{inventory}' covers none, or all, of the cells of '{layer}' that are assessed. Check the inventory, the domain and the map's nodata.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' cannot be read ({reason}). If the file is damaged or incomplete, copy or export it again.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' cannot be read as a table ({reason}). Save it again as CSV.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' does not overlap the other layers. Check that it covers the study area and that its CRS is right.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' does not record its breaks. Give classes from 'Classify susceptibility', or type the breaks.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' gives {landslides:,} landslide and {stable:,} stable points that have every factor of '{stack}'; {least} of each are needed. Check the labels, the CRS and the factors' coverage, or add points.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has a coordinate system in degrees, but its coordinates are not degrees. Set its true CRS in the layer's properties.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has a height of {value:g} m, which is not on Earth. If that marks voids, set it as the layer's nodata value; if the heights are feet, set the height unit (Z_UNIT).</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has changes beyond ±{size}, so it is not in the units that a threshold of {threshold:g} assumes. Divide the index by its scale factor, or give the threshold in the layer's units.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has coordinates in {unit} and does not say what its heights are in. Set the height unit (Z_UNIT) to feet or metres.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no CRS, and is taken to be in the raster's.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no band named as a factor. Say which it replaces in the scenario, as '{factor} = {layer}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no band {number}. Choose from 1 to {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no bands. Add one of its sublayers.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no categorical factor to take the classes {classes} from. Add the land cover to the stack as a categorical layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no class {unknown}. Give codes, or choose from {known}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no data, or is mostly below zero as reflectance. If its offset was already applied, as on Earth Search, set the offset to 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no data. Check its nodata value.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no factor called 'elevation', which runout needs; it has {known}. Add elevation from 'Terrain factors' to the stack.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no factor called 'slope'; it has {known}. Add slope from 'Terrain factors' to the stack, or set the least slope (MIN_SLOPE) to 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no factor for the set '{name}'. List its factors yourself, as {name}=first,second.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no factor {unknown}. Choose from {known}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no features with a geometry, or no CRS. Check its filter and selection, and set its CRS in the layer's properties.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no features with a geometry. Check its filter and selection.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no field '{field}'. Choose from {fields}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no geometry, and no columns such as x and y, or lon and lat; it has {fields}. Rename the columns, or add it as delimited text with its geometry.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no landslide of the type {unknown}. Give the type field (TYPE_FIELD), and choose from {known}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no polygons, so it has no classes. For the distance to its features, list it under 'Distance to' (DISTANCE_TO).</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no polygons. Choose a polygon layer, and check its filter and selection.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has no position or no coordinate system. Set its CRS in the layer's properties, or georeference it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has several bands. Choose one ({name}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has terrain for only {share:.0%} of the tested ground, and the controls on slope see only that part.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has under five values; its highest counts as Very high.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has values below 0, so they are not counts of people. If that marks voids, set it as the layer's nodata value.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has {cells:,} cells; the limit is {limit:,}. Clip it to the study area.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has {count} bands where one is expected. Take the right one out with 'Rearrange bands'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' has {count} distinct values, too few for five classes. Choose a continuous susceptibility map, or give the breaks.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' holds none of the ground that the model was trained on. Map its area of applicability too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' holds the value {value:g}, but a footprint or domain is 1, 0 or nodata. Make it with 'Disturbance footprint' or 'Landslide-relevant domain', or reclassify it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' holds the value {value:g}, but classes run from 1 to 5. Make them with 'Classify susceptibility', renumber them, or set that value as nodata.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' holds values up to {value:g}, which are not reflectance, and an offset changes the index. Give SCALE and OFFSET: 0.0001 and -0.1 for Sentinel-2 of processing baseline 04.00 or later; 0.0001 and 0 for earlier ones and for Earth Search's sentinel-2-l2a; 0.0000275 and -0.2 for Landsat Collection 2 Level-2.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is a table of over {limit:,} MB. Save it as a GeoPackage.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is both a factor and a footprint, so the map would be tested on what it was taught. Leave it out of the factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is given as classes but holds the value {value:g}. Class codes are whole numbers up to {limit:,}. Give it as a continuous layer, or reclassify it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is neither a raster nor a vector layer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is not a layer of points. Choose one that is, or load the table as delimited text with its X and Y fields as geometry.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is not a raster file. Export it as a GeoTIFF.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is not a raster. Make it one with 'Categories from polygons' or 'Distance to features'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is not in the CRS that the model's blocks were laid out in. Use the training stack for the out-of-fold map, or skip that output.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is not of the kind or unit of '{factor}', so it cannot replace it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' is read as: {legend}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' lacks {missing}, which the model needs; it has {known}. Stack the same factors as for training, under the same names.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' needs two classes or more that differ in '{image}', each over at least {fewest} cells with data. Too small: {classes}. Draw more or larger polygons.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' was selected from '{path}', and each fold must select again, or the accuracy would be flattered. That file has changed or gone, or only some of the kept factors are used. Use the full stack, with SELECTION={method} or with FACTORS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' was thinned before. Select from the full stack.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layer '{layer}' was thinned by a selection that saw all the landslides. Give the full stack, and name the method among the factor sets.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layers '{classes}' and '{other}' have no cell with data in common. Check their extents, CRSs and nodata values.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layers '{first}' and '{second}', and the date given for them, are not of one day: {dates}. Choose bands of one image, and check the date.</source>
<translation type="unfinished" />
</message>
<message>
<source>Layers may differ in CRS, cell size and extent. Continuous values are interpolated or averaged; class codes never are. Factors made by this plugin, and rasters that name their classes, keep their kind. List any other raster of class codes as categorical.</source>
<translation type="unfinished" />
</message>
<message>
<source>Lays the classes out on an A4 page, over a hillshade, with a legend, scale and north arrow.</source>
<translation type="unfinished" />
</message>
<message>
<source>Leading type</source>
<translation type="unfinished" />
</message>
<message>
<source>Learner</source>
<translation type="unfinished" />
</message>
<message>
<source>Learners</source>
<translation type="unfinished" />
</message>
<message>
<source>Least area of a unit (m²)</source>
<translation type="unfinished" />
</message>
<message>
<source>Least slope (degrees)</source>
<translation type="unfinished" />
</message>
<message>
<source>Leave-one-out mean absolute error</source>
<translation type="unfinished" />
</message>
<message>
<source>Leave-one-out root mean square error</source>
<translation type="unfinished" />
</message>
<message>
<source>Leaving each gauge out</source>
<translation type="unfinished" />
</message>
<message>
<source>Left out</source>
<translation type="unfinished" />
</message>
<message>
<source>Left out: {count:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift by block</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift by block: 10th, 50th and 90th percentile</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift in the block</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift inside the domain</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift is higher with more of '{name}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift is lower with more of '{name}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift is the share of disturbed cells in those classes, over their share of the observed ground. With a domain, raw and masked lift stand side by side, each against its own base rate, and the verdict is on the masked one.</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift of a map of slope alone</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift of the median block</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift of the out-of-fold map</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift on all observed ground</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift over that of vegetation gain</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift over the vegetation-gain null</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift within slope deciles</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift without the domain</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift, masked if there is a domain</source>
<translation type="unfinished" />
</message>
<message>
<source>Lift, with its 95% interval; chance is 1</source>
<translation type="unfinished" />
</message>
<message>
<source>Limits</source>
<translation type="unfinished" />
</message>
<message>
<source>Logistic regression</source>
<translation type="unfinished" />
</message>
<message>
<source>Longest runout (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Looks for what is wrong or biased in the inputs, and gives a remedy for each finding.</source>
<translation type="unfinished" />
</message>
<message>
<source>Low</source>
<translation type="unfinished" />
</message>
<message>
<source>Lower classes</source>
<translation type="unfinished" />
</message>
<message>
<source>Lower end of its 95% interval</source>
<translation type="unfinished" />
</message>
<message>
<source>Lower quartile</source>
<translation type="unfinished" />
</message>
<message>
<source>Makes a surface from gauges by inverse distance weighting, and measures its error by leaving each gauge out in turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Map by unit</source>
<translation type="unfinished" />
</message>
<message>
<source>Map landslide susceptibility</source>
<translation type="unfinished" />
</message>
<message>
<source>Map the factors' effects (SHAP)</source>
<translation type="unfinished" />
</message>
<message>
<source>Mapped area</source>
<translation type="unfinished" />
</message>
<message>
<source>Mapped area used</source>
<translation type="unfinished" />
</message>
<message>
<source>Mapped {names}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Mapping.</source>
<translation type="unfinished" />
</message>
<message>
<source>Maps how much each chosen factor raises or lowers each cell's susceptibility, by exact SHAP values, and optionally the factor that raises each cell most.</source>
<translation type="unfinished" />
</message>
<message>
<source>Maps susceptibility, from 0 to 1, for every cell of a stack. It ranks ground; it is not the chance that the ground fails.</source>
<translation type="unfinished" />
</message>
<message>
<source>Margin around cloud (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Marks as disturbed (1) each cell whose change passes a threshold. Other cells are 0, and those that were not observed have no data.</source>
<translation type="unfinished" />
</message>
<message>
<source>Marks the ground that is unlike anything the model was trained on, where its measured accuracy does not hold.</source>
<translation type="unfinished" />
</message>
<message>
<source>Marks with 1 the ground where disturbance can be a landslide: steep enough, and not in the land-cover classes that you leave out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Masked</source>
<translation type="unfinished" />
</message>
<message>
<source>Masked lift</source>
<translation type="unfinished" />
</message>
<message>
<source>Masks and blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Masks at 5° and 10°</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean ROC of the spatial folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean SHAP in the class</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean absolute error</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean agreement</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean class agreement</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean error</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean in the block</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean rank; a bar joins those within the critical difference of {gap:.2f}</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean spread</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean |SHAP|</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean |SHAP| of its column</source>
<translation type="unfinished" />
</message>
<message>
<source>Mean ± deviation over {folds} folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Measure</source>
<translation type="unfinished" />
</message>
<message>
<source>Measured</source>
<translation type="unfinished" />
</message>
<message>
<source>Median</source>
<translation type="unfinished" />
</message>
<message>
<source>Median block</source>
<translation type="unfinished" />
</message>
<message>
<source>Median slope of the footprint, and of the domain</source>
<translation type="unfinished" />
</message>
<message>
<source>Method</source>
<translation type="unfinished" />
</message>
<message>
<source>Methods</source>
<translation type="unfinished" />
</message>
<message>
<source>Model</source>
<translation type="unfinished" />
</message>
<message>
<source>Model accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>Model study</source>
<translation type="unfinished" />
</message>
<message>
<source>Models</source>
<translation type="unfinished" />
</message>
<message>
<source>Moderate</source>
<translation type="unfinished" />
</message>
<message>
<source>More are thinned.</source>
<translation type="unfinished" />
</message>
<message>
<source>More give a smoother estimate.</source>
<translation type="unfinished" />
</message>
<message>
<source>Most cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Most cloud (%)</source>
<translation type="unfinished" />
</message>
<message>
<source>Most landslides</source>
<translation type="unfinished" />
</message>
<message>
<source>NDVI or NBR from bands</source>
<translation type="unfinished" />
</message>
<message>
<source>NDVI sets near infrared against red; NBR against short-wave infrared.</source>
<translation type="unfinished" />
</message>
<message>
<source>Name</source>
<translation type="unfinished" />
</message>
<message>
<source>Names or codes, comma-separated.</source>
<translation type="unfinished" />
</message>
<message>
<source>Names or codes, comma-separated. The published rule excludes water and built-up.</source>
<translation type="unfinished" />
</message>
<message>
<source>Names or codes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Names, comma-separated, or 'all'. By default the leading one.</source>
<translation type="unfinished" />
</message>
<message>
<source>Names, comma-separated. By default all.</source>
<translation type="unfinished" />
</message>
<message>
<source>Natural breaks, equal counts, equal intervals, standard deviations, or your own.</source>
<translation type="unfinished" />
</message>
<message>
<source>Near infrared</source>
<translation type="unfinished" />
</message>
<message>
<source>Near-infrared band</source>
<translation type="unfinished" />
</message>
<message>
<source>Nearest gauges to use</source>
<translation type="unfinished" />
</message>
<message>
<source>Needed only if the layer has several.</source>
<translation type="unfinished" />
</message>
<message>
<source>Needed only to run on a cluster.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nemenyi's critical-difference diagram</source>
<translation type="unfinished" />
</message>
<message>
<source>NetCDF, GRIB or ZIP, with total precipitation.</source>
<translation type="unfinished" />
</message>
<message>
<source>No Sentinel-1 product of ASF HyP3 was found. Give the ZIPs, or their folder, with the file names that HyP3 gave them.</source>
<translation type="unfinished" />
</message>
<message>
<source>No cell of '{layer}' drains {asked:g} km², so streams start at {used:.3g} km², half of its largest catchment. Set the stream area (STREAM_AREA) to choose.</source>
<translation type="unfinished" />
</message>
<message>
<source>No cell of layer '{layer}' has all of the model's factors. Check their coverage.</source>
<translation type="unfinished" />
</message>
<message>
<source>No class hides a bias in slope.</source>
<translation type="unfinished" />
</message>
<message>
<source>No class of '{factor}' in layer '{layer}' is known to the model. Give the classes the names or codes that they had in training.</source>
<translation type="unfinished" />
</message>
<message>
<source>No factor is collinear enough to blur that ranking.</source>
<translation type="unfinished" />
</message>
<message>
<source>No factor is rain or another trigger. Skip the map under uniform rain.</source>
<translation type="unfinished" />
</message>
<message>
<source>No factor of layer '{layer}' varies between the points. Add factors that do.</source>
<translation type="unfinished" />
</message>
<message>
<source>No factor of the set '{name}' varies. Leave the set out.</source>
<translation type="unfinished" />
</message>
<message>
<source>No feature of layer '{layer}' lies on the raster. Check that it covers the study area and that its CRS is right.</source>
<translation type="unfinished" />
</message>
<message>
<source>No footprint is given, so the land cover to leave out of its test is not used.</source>
<translation type="unfinished" />
</message>
<message>
<source>No independent footprint or event field was given, so the map is tested only on the inventory that it was made from, and not on a later event.</source>
<translation type="unfinished" />
</message>
<message>
<source>No landslide of layer '{layer}' can be used: {reasons}. Check the mapped area, the factors' coverage and the least slope.</source>
<translation type="unfinished" />
</message>
<message>
<source>No skill beyond slope is shown.</source>
<translation type="unfinished" />
</message>
<message>
<source>No: High + Very high hold each type alike, as far as can be told.</source>
<translation type="unfinished" />
</message>
<message>
<source>No: it finds each type about as often.</source>
<translation type="unfinished" />
</message>
<message>
<source>None of the {count:,} features of layer '{layer}' lies on the raster. Check the layer's CRS, geometry, filter and selection.</source>
<translation type="unfinished" />
</message>
<message>
<source>None of the {count} items from '{catalog}' can be used; in the last, {reason}. Try another collection or catalogue.</source>
<translation type="unfinished" />
</message>
<message>
<source>None of the {count} items from '{catalog}' has a clear view of the grid. Widen the dates.</source>
<translation type="unfinished" />
</message>
<message>
<source>None raises it</source>
<translation type="unfinished" />
</message>
<message>
<source>Not assessed: {things}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Not mapped</source>
<translation type="unfinished" />
</message>
<message>
<source>Not tested, for want of a second polygon: {classes}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Not tested: {reason}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Note</source>
<translation type="unfinished" />
</message>
<message>
<source>Nothing is missing.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nothing of layer '{layer}' lies on the map. Check its CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Nothing tried separates them beyond chance.</source>
<translation type="unfinished" />
</message>
<message>
<source>Observed</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the blocks, for the interval.</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the landslides observed inside the domain. One counts as found if any of its cells there is disturbed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the whole tile. Cloudier items are skipped.</source>
<translation type="unfinished" />
</message>
<message>
<source>Of the {count} radar images, no two of one track lie on either side of {event}. Check the date, and order both dates from the same path and direction.</source>
<translation type="unfinished" />
</message>
<message>
<source>Of {count} models trained on resampled ground, {agreement:.0%} give a cell its class, on average. On {undecided:.0%} of the map, fewer than nine in ten agree on whether it is High or Very high: look at such ground before deciding on it. This is the doubt from sampling alone, not from missing factors or another kind of event.</source>
<translation type="unfinished" />
</message>
<message>
<source>Of {count} other footprints, it passed against {better}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Offset</source>
<translation type="unfinished" />
</message>
<message>
<source>Offset applied</source>
<translation type="unfinished" />
</message>
<message>
<source>On any scale; higher is more susceptible.</source>
<translation type="unfinished" />
</message>
<message>
<source>On events left out, AUC runs from {least:.3f} ({worst}) to {most:.3f} ({best}).</source>
<translation type="unfinished" />
</message>
<message>
<source>On ground that it had not seen, the model tells landslides from stable ground {grade}: spatial AUC {auc:.3f} ± {deviation:.3f} over {layout}, where 0.5 is chance and 1 is perfect. A random split gives {random:.3f}, an optimism gap of {gap:+.3f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>On polygons held out from training, {share:.1%} of the cells get the right class.</source>
<translation type="unfinished" />
</message>
<message>
<source>On {share:.0%} of the map it is not settled whether the ground is High or not.</source>
<translation type="unfinished" />
</message>
<message>
<source>One band, in the same units.</source>
<translation type="unfinished" />
</message>
<message>
<source>One band. The result takes its grid.</source>
<translation type="unfinished" />
</message>
<message>
<source>One fold tests nothing. Give 2 or more, or 0 to skip validation.</source>
<translation type="unfinished" />
</message>
<message>
<source>One model per landslide type</source>
<translation type="unfinished" />
</message>
<message>
<source>One of the layers '{before}' and '{after}' is NDVI and the other NBR. Give the same index twice.</source>
<translation type="unfinished" />
</message>
<message>
<source>One random split, High + Very high as positive</source>
<translation type="unfinished" />
</message>
<message>
<source>Only cells that these mark too stay disturbed, as when two sensors agree.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only the parts of the images over the grid are read, through QGIS's proxy settings. An interrupted run resumes when it is run again.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only {found:,} stable cells can be sampled ({where}); {needed:,} are needed. Give a larger mapped area, or lower the ratio.</source>
<translation type="unfinished" />
</message>
<message>
<source>Only {share:.0%} of the ground was observed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Open '{project}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Optimism gap</source>
<translation type="unfinished" />
</message>
<message>
<source>Or the products' ZIPs</source>
<translation type="unfinished" />
</message>
<message>
<source>Other factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Other footprints</source>
<translation type="unfinished" />
</message>
<message>
<source>Other footprints to agree with</source>
<translation type="unfinished" />
</message>
<message>
<source>Other ground</source>
<translation type="unfinished" />
</message>
<message>
<source>Other ground marked</source>
<translation type="unfinished" />
</message>
<message>
<source>Other ground marked there</source>
<translation type="unfinished" />
</message>
<message>
<source>Other thresholds, strictest first</source>
<translation type="unfinished" />
</message>
<message>
<source>Out-of-fold susceptibility</source>
<translation type="unfinished" />
</message>
<message>
<source>Outside it, a footprint counts as not observed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Outside it, the change counts as not observed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Over the observed cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Overall accuracy on held-out polygons</source>
<translation type="unfinished" />
</message>
<message>
<source>PDF files (*.pdf);;PNG files (*.png)</source>
<translation type="unfinished" />
</message>
<message>
<source>Part of the grid is over {km} km from any land in '{file}', and gets no rain. If that is an island, use ERA5, which covers the sea.</source>
<translation type="unfinished" />
</message>
<message>
<source>Parts of the area, each tested in turn.</source>
<translation type="unfinished" />
</message>
<message>
<source>Paths are followed this far along rows and columns.</source>
<translation type="unfinished" />
</message>
<message>
<source>Pearson</source>
<translation type="unfinished" />
</message>
<message>
<source>Pearson's correlation</source>
<translation type="unfinished" />
</message>
<message>
<source>Pearson's correlation, ANOVA and symmetrical uncertainty each drop the lowest of six Jenks groups. 'vif' instead drops collinear factors until no variance inflation is above 10. The report shows all four, and the correlation between factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>Percentile</source>
<translation type="unfinished" />
</message>
<message>
<source>Pick</source>
<translation type="unfinished" />
</message>
<message>
<source>Points and buildings are counted, lines are measured in kilometres, and a raster is summed as people per cell. The districts are ranked by how much of the first asset lies on High or Very high ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points with a label.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points with the same value share a fold. By default 'slide_id'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points, lines or polygons, in any CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points, lines or polygons, in any CRS; or a table with x and y, or lon and lat.</source>
<translation type="unfinished" />
</message>
<message>
<source>Points, or a table with x and y, or lon and lat.</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons</source>
<translation type="unfinished" />
</message>
<message>
<source>Polygons; a raster that is 0 where clear; or the scene's own SCL or QA_PIXEL band, under that name.</source>
<translation type="unfinished" />
</message>
<message>
<source>Power of the distance</source>
<translation type="unfinished" />
</message>
<message>
<source>Precision</source>
<translation type="unfinished" />
</message>
<message>
<source>Predict susceptibility</source>
<translation type="unfinished" />
</message>
<message>
<source>Print layout of the map</source>
<translation type="unfinished" />
</message>
<message>
<source>Printed map</source>
<translation type="unfinished" />
</message>
<message>
<source>Problem</source>
<translation type="unfinished" />
</message>
<message>
<source>Problems in the inputs: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>Producer's accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>Product</source>
<translation type="unfinished" />
</message>
<message>
<source>Project with the layout</source>
<translation type="unfinished" />
</message>
<message>
<source>Puts the results of a whole study into one document to hand over: the verdict and limits in a planner's words, the map, every test that was run, and the methods with their references.</source>
<translation type="unfinished" />
</message>
<message>
<source>QGIS projects (*.qgz)</source>
<translation type="unfinished" />
</message>
<message>
<source>QGIS's Python, or its pip, was not found. Install the package python3-pip, with the system's package manager or with OSGeo4W's setup.</source>
<translation type="unfinished" />
</message>
<message>
<source>Quote the spatial figures. A random split tests on the neighbours of training points. All but AUC count a susceptibility above 0.5 as a landslide, or High + Very high where under a tenth of the samples are landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>ROC and rate curves</source>
<translation type="unfinished" />
</message>
<message>
<source>ROC curve</source>
<translation type="unfinished" />
</message>
<message>
<source>ROC curve on the test blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Radar change</source>
<translation type="unfinished" />
</message>
<message>
<source>Radar change (Sentinel-1)</source>
<translation type="unfinished" />
</message>
<message>
<source>Radar disturbance</source>
<translation type="unfinished" />
</message>
<message>
<source>Radar observed {coverage:.1%} of the grid. Pairs of coherence: {coherence}; of backscatter: {backscatter}; tracks: {tracks}. Over vegetation, twelve days take much of the coherence without any event, so calibrate the score before you rely on it.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rainfall</source>
<translation type="unfinished" />
</message>
<message>
<source>Rainfall from ERA5-Land</source>
<translation type="unfinished" />
</message>
<message>
<source>Random AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>Random forest</source>
<translation type="unfinished" />
</message>
<message>
<source>Random seed</source>
<translation type="unfinished" />
</message>
<message>
<source>Random split</source>
<translation type="unfinished" />
</message>
<message>
<source>Range</source>
<translation type="unfinished" />
</message>
<message>
<source>Rank correlation with lift</source>
<translation type="unfinished" />
</message>
<message>
<source>Rank correlation with the pruned model</source>
<translation type="unfinished" />
</message>
<message>
<source>Ranked districts</source>
<translation type="unfinished" />
</message>
<message>
<source>Ranks the factors by their tie to the landslides, and writes a stack without the weakest.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rasters of 1 and 0, or mapped landslides. The outputs are for the first.</source>
<translation type="unfinished" />
</message>
<message>
<source>Rasters of class codes</source>
<translation type="unfinished" />
</message>
<message>
<source>Rate curve</source>
<translation type="unfinished" />
</message>
<message>
<source>Ratio</source>
<translation type="unfinished" />
</message>
<message>
<source>Raw</source>
<translation type="unfinished" />
</message>
<message>
<source>Raw lift</source>
<translation type="unfinished" />
</message>
<message>
<source>Reach angle of runout (degrees)</source>
<translation type="unfinished" />
</message>
<message>
<source>Read from the factor called 'slope'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Reading {items} items of {days} days.</source>
<translation type="unfinished" />
</message>
<message>
<source>Recall</source>
<translation type="unfinished" />
</message>
<message>
<source>Red</source>
<translation type="unfinished" />
</message>
<message>
<source>Red band</source>
<translation type="unfinished" />
</message>
<message>
<source>Reference classes</source>
<translation type="unfinished" />
</message>
<message>
<source>References</source>
<translation type="unfinished" />
</message>
<message>
<source>Refits the model.</source>
<translation type="unfinished" />
</message>
<message>
<source>Refitted without the collinear {factors}, the ranking {outcome}: Spearman {spearman:.2f}, and {overlap} of the top {top} stay.</source>
<translation type="unfinished" />
</message>
<message>
<source>Reflectance is value × scale + offset.</source>
<translation type="unfinished" />
</message>
<message>
<source>Remedy</source>
<translation type="unfinished" />
</message>
<message>
<source>Replacement factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Report</source>
<translation type="unfinished" />
</message>
<message>
<source>Report on a study</source>
<translation type="unfinished" />
</message>
<message>
<source>Resampled blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Resamples</source>
<translation type="unfinished" />
</message>
<message>
<source>Residuals are alike up to {range:,.0f} m, which is more than a block, so the spatial accuracy may still be optimistic. Choose the block size by the variogram, or add a gap.</source>
<translation type="unfinished" />
</message>
<message>
<source>Result</source>
<translation type="unfinished" />
</message>
<message>
<source>Results files</source>
<translation type="unfinished" />
</message>
<message>
<source>Results, for 'Report on a study'</source>
<translation type="unfinished" />
</message>
<message>
<source>Resuming: one combination with {learner} was done before.</source>
<translation type="unfinished" />
</message>
<message>
<source>Resuming: {done:,} of {all:,} pieces are here.</source>
<translation type="unfinished" />
</message>
<message>
<source>Roads</source>
<translation type="unfinished" />
</message>
<message>
<source>Robustness of the lift</source>
<translation type="unfinished" />
</message>
<message>
<source>Role</source>
<translation type="unfinished" />
</message>
<message>
<source>Root mean square error</source>
<translation type="unfinished" />
</message>
<message>
<source>Routing flow over the {cells:,} cells of layer '{layer}' needs {needed:.1f} GB of memory; this machine can route {most:,.0f} cells. Clip or resample the DEM, or leave out the flow factors (FACTORS).</source>
<translation type="unfinished" />
</message>
<message>
<source>Run it above all for a scenario, or for another region.</source>
<translation type="unfinished" />
</message>
<message>
<source>SHAP describes the model, not the causes of landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>SHAP value ({unit})</source>
<translation type="unfinished" />
</message>
<message>
<source>SHAP value against the factor's value</source>
<translation type="unfinished" />
</message>
<message>
<source>SHAP values</source>
<translation type="unfinished" />
</message>
<message>
<source>SHAP values ({method}) of {rows:,} samples, in {unit}. With {base:.3f}, they add up to each prediction.</source>
<translation type="unfinished" />
</message>
<message>
<source>Sample landslides and stable ground</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples</source>
<translation type="unfinished" />
</message>
<message>
<source>Samples to explain</source>
<translation type="unfinished" />
</message>
<message>
<source>Sampling strategies</source>
<translation type="unfinished" />
</message>
<message>
<source>Scale</source>
<translation type="unfinished" />
</message>
<message>
<source>Scenario</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores any susceptibility map against any inventory, cell by cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>Scores disturbance from 0 to 1 with Sentinel-1 products of ASF HyP3, as downloaded. Radar sees through cloud.</source>
<translation type="unfinished" />
</message>
<message>
<source>Seasonal change alone could give this lift.</source>
<translation type="unfinished" />
</message>
<message>
<source>Seed</source>
<translation type="unfinished" />
</message>
<message>
<source>Seeds</source>
<translation type="unfinished" />
</message>
<message>
<source>Select factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Selected factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Semivariance of the residuals</source>
<translation type="unfinished" />
</message>
<message>
<source>Sentinel-2 composite</source>
<translation type="unfinished" />
</message>
<message>
<source>Sentinel-2's band 8, or Landsat 8's band 5.</source>
<translation type="unfinished" />
</message>
<message>
<source>Serious findings</source>
<translation type="unfinished" />
</message>
<message>
<source>Sets the draws if they are 0. For the learner 'auto', give 12,000.</source>
<translation type="unfinished" />
</message>
<message>
<source>Settings to try</source>
<translation type="unfinished" />
</message>
<message>
<source>Several for each class, spread over the image.</source>
<translation type="unfinished" />
</message>
<message>
<source>Several layers would replace '{factor}'. Give only the one to use.</source>
<translation type="unfinished" />
</message>
<message>
<source>Several replacements are called '{name}'. Use the layer's name.</source>
<translation type="unfinished" />
</message>
<message>
<source>Share</source>
<translation type="unfinished" />
</message>
<message>
<source>Share in each class</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of ground</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of landslide cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of models that say High or Very high</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the best factor's score; grey is dropped</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the cells</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the extent with data</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the grid</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the grid that both images observed</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the grid that was observed</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the grid with a clear view</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the ground outside</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the landslides that it finds</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the map that is applicable</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the map that may or may not be High</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the model's importance</source>
<translation type="unfinished" />
</message>
<message>
<source>Share of the observed cells that is disturbed</source>
<translation type="unfinished" />
</message>
<message>
<source>Shares by class, the capture curve and the resampled lifts</source>
<translation type="unfinished" />
</message>
<message>
<source>Short-wave infrared (2.2 µm)</source>
<translation type="unfinished" />
</message>
<message>
<source>Short-wave infrared band</source>
<translation type="unfinished" />
</message>
<message>
<source>Shown one place that slid and one that did not, in an area that it had not seen, the model picks the right one {times:.0f} times in 100. Guessing gives 50.</source>
<translation type="unfinished" />
</message>
<message>
<source>Shows how much the map would differ had other ground been sampled.</source>
<translation type="unfinished" />
</message>
<message>
<source>Shows which factors drive a model, and how, by SHAP values at its samples: importance, a beeswarm, and a dependence plot for each factor. Categories are summed to their factor, and also shown by class.</source>
<translation type="unfinished" />
</message>
<message>
<source>Side of the blocks (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Side of the bootstrap blocks (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Side of the cross-validation blocks (m)</source>
<translation type="unfinished" />
</message>
<message>
<source>Simulated sample region</source>
<translation type="unfinished" />
</message>
<message>
<source>Size (cells)</source>
<translation type="unfinished" />
</message>
<message>
<source>Slope decile, gentlest first</source>
<translation type="unfinished" />
</message>
<message>
<source>Slope deciles</source>
<translation type="unfinished" />
</message>
<message>
<source>Slope units</source>
<translation type="unfinished" />
</message>
<message>
<source>Slope up to (°)</source>
<translation type="unfinished" />
</message>
<message>
<source>Slope, aspect, TRI and TPI equal gdaldem's, and the curvatures follow ArcGIS. Aspect is in degrees from north, and -1 on flats. Cells on the border and beside voids get a value too.</source>
<translation type="unfinished" />
</message>
<message>
<source>Smaller and larger blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Smaller ones are merged.</source>
<translation type="unfinished" />
</message>
<message>
<source>So few folds cannot tell them apart (Friedman p = {p:.2g}).</source>
<translation type="unfinished" />
</message>
<message>
<source>So the surface's pattern is not to be trusted.</source>
<translation type="unfinished" />
</message>
<message>
<source>Some Python packages are missing.</source>
<translation type="unfinished" />
</message>
<message>
<source>Spatial AUC</source>
<translation type="unfinished" />
</message>
<message>
<source>Spatial blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Spatial blocks of {block_metres:,.0f} m</source>
<translation type="unfinished" />
</message>
<message>
<source>Speckle window (cells)</source>
<translation type="unfinished" />
</message>
<message>
<source>Spread</source>
<translation type="unfinished" />
</message>
<message>
<source>Stable</source>
<translation type="unfinished" />
</message>
<message>
<source>Stable cells flagged</source>
<translation type="unfinished" />
</message>
<message>
<source>Stable point</source>
<translation type="unfinished" />
</message>
<message>
<source>Stable points in each draw</source>
<translation type="unfinished" />
</message>
<message>
<source>Stable points kept {size:g} m from landslides are easy to tell from them, which inflates the accuracy.</source>
<translation type="unfinished" />
</message>
<message>
<source>Stable points per landslide</source>
<translation type="unfinished" />
</message>
<message>
<source>Stable points to draw toward</source>
<translation type="unfinished" />
</message>
<message>
<source>Stack factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Steps</source>
<translation type="unfinished" />
</message>
<message>
<source>Strategy</source>
<translation type="unfinished" />
</message>
<message>
<source>Studentised</source>
<translation type="unfinished" />
</message>
<message>
<source>Study area</source>
<translation type="unfinished" />
</message>
<message>
<source>Study area from an inventory</source>
<translation type="unfinished" />
</message>
<message>
<source>Subtracts an earlier image from a later one, such as NDVI before and after a storm. Lost vegetation is negative.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as 1,2,3. By default 1.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as 2023-04-01.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as 2500,5000. By default, or as 0, chosen.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as 42,1,2. By default the random seed.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as NDVI from before the landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as earth flow or rock slide.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as geology and land cover: polygons, or rasters of class codes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as geology or soil, in any CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as lithology: polygons, or a raster of classes. Each gets its own lift.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as radar's. Only their enrichment in landslides is measured.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as rain in mm. Gauges without a value are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as roads, rivers or faults.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as the name of the municipality.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such as the rain or shaking of the event. More of a trigger never makes ground safer.</source>
<translation type="unfinished" />
</message>
<message>
<source>Such ground raises an AUC, but not the masked lift, whose base rate leaves it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Sums hourly ERA5-Land precipitation over named episodes, in millimetres, on a grid.</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility by landslide type</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility by type</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility by unit</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility classes</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility model (*.lsm)</source>
<translation type="unfinished" />
</message>
<message>
<source>Susceptibility under uniform rain</source>
<translation type="unfinished" />
</message>
<message>
<source>Symmetrical uncertainty</source>
<translation type="unfinished" />
</message>
<message>
<source>Take both from the same season; it warns if they are over 30 days apart in the year. A cell that either image lacks, as under cloud, is not observed. The result is for validation, and is refused as a factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>Take one before the landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>Takes one cell from each landslide, and stable points from the same kind of ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>Terrain factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Test against an inventory</source>
<translation type="unfinished" />
</message>
<message>
<source>Test against an inventory (ROC)</source>
<translation type="unfinished" />
</message>
<message>
<source>Test against footprints</source>
<translation type="unfinished" />
</message>
<message>
<source>Test against footprints (lift)</source>
<translation type="unfinished" />
</message>
<message>
<source>Test against the training landslides</source>
<translation type="unfinished" />
</message>
<message>
<source>Test blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Test blocks, at the default</source>
<translation type="unfinished" />
</message>
<message>
<source>Test points in cross-validation</source>
<translation type="unfinished" />
</message>
<message>
<source>Testing the out-of-fold map.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tests whether disturbance falls in the High and Very high classes more often than chance would have it.</source>
<translation type="unfinished" />
</message>
<message>
<source>That asks for {count:,} stable points; the limit is {limit:,}. Lower the ratio.</source>
<translation type="unfinished" />
</message>
<message>
<source>That check is of the other factors: the credit of {factors} cannot be told from that of its collinear partners.</source>
<translation type="unfinished" />
</message>
<message>
<source>That does not harm a map of trees, but blurs importances. 'Select factors' with 'vif' drops them.</source>
<translation type="unfinished" />
</message>
<message>
<source>That holds for the region as a whole, but not in most places within it.</source>
<translation type="unfinished" />
</message>
<message>
<source>That is {count:,} combinations; the limit is {limit:,}. Vary fewer things at once.</source>
<translation type="unfinished" />
</message>
<message>
<source>That would give about {count:,.0f} units; the limit is {limit:,}. Make the catchment of a stream or the least area larger.</source>
<translation type="unfinished" />
</message>
<message>
<source>The 10th, 50th and 90th percentiles of the blocks' lifts are {quantiles}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The 50 districts that rank highest are shown. The exposure table has them all.</source>
<translation type="unfinished" />
</message>
<message>
<source>The Copernicus DEM at 30 m, WorldCover at 10 m, or the DEM at 90 m.</source>
<translation type="unfinished" />
</message>
<message>
<source>The DEM is a surface model, canopy included. WorldCover arrives with its classes named and dated, so that sampling and the landslide-relevant domain know its water, built-up land, cropland and wetland. An interrupted download resumes when it is run again.</source>
<translation type="unfinished" />
</message>
<message>
<source>The DEM may be in any CRS: on one in degrees or Web Mercator, lengths are true metres at each latitude.</source>
<translation type="unfinished" />
</message>
<message>
<source>The Python package '{name}' is missing. Run 'Install missing packages' (lsm:setup).</source>
<translation type="unfinished" />
</message>
<message>
<source>The ROC curve sets landslide cells against all others. The rate curve sets them against all ground: it is a success rate for the training landslides, and a prediction rate for later ones. The confusion measures take High + Very high as positive.</source>
<translation type="unfinished" />
</message>
<message>
<source>The accuracy is unknown: no class has two polygons, so none could be held out.</source>
<translation type="unfinished" />
</message>
<message>
<source>The accuracy of the map was not measured, or its results were not given.</source>
<translation type="unfinished" />
</message>
<message>
<source>The amount in each class, by district</source>
<translation type="unfinished" />
</message>
<message>
<source>The area crosses 180° of longitude, which cannot be done in degrees. Take each side by itself, or keep to a projected CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area has {cells:,} cells; the limit is {limit:,}. Choose a smaller one.</source>
<translation type="unfinished" />
</message>
<message>
<source>The area of applicability</source>
<translation type="unfinished" />
</message>
<message>
<source>The area of applicability holds the cells with a dissimilarity index up to {threshold:.3f} {cited}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The audit found nothing serious in the inputs. Lesser notes: {count}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The bands are 'rain_' and each episode's name, 'rain_total' for all their days, and 'rain_peak' for the wettest hour. They are triggers: a model that uses them maps that storm.</source>
<translation type="unfinished" />
</message>
<message>
<source>The base rate is the share of the observed ground in High + Very high, and the capture is that share of the disturbed cells. Lift is capture over base rate; chance gives 1. The interval comes from {resamples} resamples of blocks.</source>
<translation type="unfinished" />
</message>
<message>
<source>The best threshold is {threshold}, fitted on half of the {size:,.0f} m blocks. On the other half it finds {recall:.0%} of the landslide cells and marks {alarms:.1%} of other ground. There '{layer}' tells landslides from other ground {grade}: AUC {auc:.3f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The blend's hyperparameters are its members' weights: numbers of 0 or more, not all 0.</source>
<translation type="unfinished" />
</message>
<message>
<source>The blocks are wider than the range within which residuals are alike.</source>
<translation type="unfinished" />
</message>
<message>
<source>The breaks '{text}' are not four rising numbers. Write them as 0.2, 0.4, 0.6, 0.8.</source>
<translation type="unfinished" />
</message>
<message>
<source>The catalogue '{catalog}' cannot be searched ({reason}). It must be a STAC API or a file of STAC items. Check the address, the connection and QGIS's proxy settings.</source>
<translation type="unfinished" />
</message>
<message>
<source>The catalogue '{catalog}' points to '{href}', which is not a web address. Use another catalogue.</source>
<translation type="unfinished" />
</message>
<message>
<source>The categorical factor '{factor}' has {count:,} classes; the limit is {limit:,}. Stack it as a continuous layer, or merge classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cell size of {size:g} m is finer than the {native:.3g} m of layer '{layer}', and would add no detail. Give a larger size, or none.</source>
<translation type="unfinished" />
</message>
<message>
<source>The cells of layer '{layer}' are too fine for factors such as '{factor}'. Give a cell size (CELL_SIZE) of {least:g} m or more.</source>
<translation type="unfinished" />
</message>
<message>
<source>The change '{text}' is not understood. Write changes between semicolons, as 'rain * 1.5; ndvi - 0.2; rain = 200; rain = another layer; landcover: Forest -&gt; Bare'. The factors are {known}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The change of class needs reference classes. Give them, or skip it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The checks that found something, comma-separated</source>
<translation type="unfinished" />
</message>
<message>
<source>The class '{label}' of '{factor}' covers {inside:.0%} of the landslides, but {outside:.0%} of the ground just beside them. It may be their scars.</source>
<translation type="unfinished" />
</message>
<message>
<source>The classes have been moved or replaced, so the report has no map. Put them beside their results.</source>
<translation type="unfinished" />
</message>
<message>
<source>The classes rank ground by how like past landslides it is. They do not say when or how often it will fail, or how far debris will run: a house on Low ground below a High slope is not safe.</source>
<translation type="unfinished" />
</message>
<message>
<source>The classes rank ground; they are not the chance that it fails, and say nothing of runout. Cells of {metres:.0f} m. {crs}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The combined map takes the highest of the types at each cell, so a rare type is not drowned by a common one.</source>
<translation type="unfinished" />
</message>
<message>
<source>The combined map weighs the types by their number of landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>The combined susceptibility</source>
<translation type="unfinished" />
</message>
<message>
<source>The controls that do not hold, comma-separated</source>
<translation type="unfinished" />
</message>
<message>
<source>The coordinates of layer '{layer}' are not degrees, and a table has no CRS. Add it as delimited text, and choose its CRS there.</source>
<translation type="unfinished" />
</message>
<message>
<source>The coordinates of layer '{layer}' are taken as WGS 84 degrees.</source>
<translation type="unfinished" />
</message>
<message>
<source>The correlation matrix</source>
<translation type="unfinished" />
</message>
<message>
<source>The date '{text}' is not understood. Write a day as 2023-05-16, a period as 2023-05-01/2023-05-17, earlier day first, or years as 1990/2020.</source>
<translation type="unfinished" />
</message>
<message>
<source>The dates of '{before}' and '{after}' overlap, so the earlier may already show the change.</source>
<translation type="unfinished" />
</message>
<message>
<source>The default</source>
<translation type="unfinished" />
</message>
<message>
<source>The dissimilarity of a cell is its distance to the nearest training point, over all factors, weighted by their importance. It is applicable if that is no more than test points were from their training points in cross-validation, and if training met each of its classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>The dissimilarity of the map's cells and of the test points</source>
<translation type="unfinished" />
</message>
<message>
<source>The domain is {ground}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The download needs {size:.1f} GB in '{folder}' while it runs, which is more than is free. Narrow the area or the dates, or use larger cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>The episode '{name}' is over {limit:,} days. Shorten it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The episode '{text}' is not understood. Write episodes as first=2023-05-01/2023-05-03; second=2023-05-15/2023-05-17.</source>
<translation type="unfinished" />
</message>
<message>
<source>The episode name '{name}' is taken. Give each its own.</source>
<translation type="unfinished" />
</message>
<message>
<source>The events share ground, which flatters that figure. For planning, quote the spatial AUC.</source>
<translation type="unfinished" />
</message>
<message>
<source>The factor that holds those classes. Needed only if more than one could.</source>
<translation type="unfinished" />
</message>
<message>
<source>The factors were summarised over {units:,} polygons, each labelled by whether it holds a landslide.</source>
<translation type="unfinished" />
</message>
<message>
<source>The factors, most important first</source>
<translation type="unfinished" />
</message>
<message>
<source>The features of layer '{layer}' enclose no ground. Give a buffer.</source>
<translation type="unfinished" />
</message>
<message>
<source>The final fit uses: {settings}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first asset on High or Very high ground</source>
<translation type="unfinished" />
</message>
<message>
<source>The first one gives the grid, unless another grid is chosen.</source>
<translation type="unfinished" />
</message>
<message>
<source>The first three look at one factor at a time, and drop the lowest of six Jenks groups. Pearson and ANOVA see only straight-line ties, and score a factor of several columns by its best one. VIF is with all factors present.</source>
<translation type="unfinished" />
</message>
<message>
<source>The five susceptibility classes</source>
<translation type="unfinished" />
</message>
<message>
<source>The folder '{folder}' already has a '{file}'. Choose an empty folder.</source>
<translation type="unfinished" />
</message>
<message>
<source>The folder '{folder}' holds over {limit:,} files. Choose the one with the HyP3 products.</source>
<translation type="unfinished" />
</message>
<message>
<source>The footprint carries a real landslide signal.</source>
<translation type="unfinished" />
</message>
<message>
<source>The footprint hardly shows the landslides, so it is a weak test of any map.</source>
<translation type="unfinished" />
</message>
<message>
<source>The footprint is not just the steeper or the gentler ground.</source>
<translation type="unfinished" />
</message>
<message>
<source>The footprint leans by slope, so read the lift within slope deciles.</source>
<translation type="unfinished" />
</message>
<message>
<source>The grid has no place on the globe. Check its CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The ground that was searched for landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>The higher, the more the nearest gauge counts.</source>
<translation type="unfinished" />
</message>
<message>
<source>The hyperparameters {text} are not a JSON object. Write them as {example}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The image has no date, so the leakage guard cannot check it. Give its date.</source>
<translation type="unfinished" />
</message>
<message>
<source>The index is mostly far below 0. Check that the bands are not swapped, and are in the same units.</source>
<translation type="unfinished" />
</message>
<message>
<source>The interval comes from resampling blocks wider than the range of autocorrelation. Where too few of those fit, the verdict is 'inconclusive'. For the event that the model was trained on, test the classes of the out-of-fold map.</source>
<translation type="unfinished" />
</message>
<message>
<source>The kept factors, comma-separated</source>
<translation type="unfinished" />
</message>
<message>
<source>The landslides of '{layer}' span {share:.0%} of the raster, and all the rest counts as stable. If it was not searched for landslides, give the mapped area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The landslides of layer '{layer}' lie in {blocks} blocks of {size:,.0f} m and in {groups:,} groups, which leaves one of {count} folds without landslides or without stable points. Use smaller blocks, fewer folds or another group field.</source>
<translation type="unfinished" />
</message>
<message>
<source>The layers chosen above have no names to pick</source>
<translation type="unfinished" />
</message>
<message>
<source>The layers hold {count} bands; a stack takes {limit}. Leave some out.</source>
<translation type="unfinished" />
</message>
<message>
<source>The layout is added to the open project, where the layout designer can change it. It can also be exported at once, or saved as a project of its own.</source>
<translation type="unfinished" />
</message>
<message>
<source>The leading type</source>
<translation type="unfinished" />
</message>
<message>
<source>The learner with the highest AUC, on events if there are any</source>
<translation type="unfinished" />
</message>
<message>
<source>The lift against each footprint, raw and masked</source>
<translation type="unfinished" />
</message>
<message>
<source>The lift at each threshold, and within each slope decile</source>
<translation type="unfinished" />
</message>
<message>
<source>The lift does not pass {count} of the {made} controls that could explain it away: {titles}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The lift in each block</source>
<translation type="unfinished" />
</message>
<message>
<source>The lift in each group</source>
<translation type="unfinished" />
</message>
<message>
<source>The lift is above 1 in {above} of {count} blocks.</source>
<translation type="unfinished" />
</message>
<message>
<source>The lift is more than seasonal change would give.</source>
<translation type="unfinished" />
</message>
<message>
<source>The lift of a change {threshold} was tried under other thresholds, masks and block sizes, and against terrain alone {cited}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The lift passes all {made} controls that could explain it away.</source>
<translation type="unfinished" />
</message>
<message>
<source>The machine ran out of memory. Close other programs, or use a smaller area.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map cannot be told from chance against '{footprint}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map covers it, in its CRS.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map did not pass its test: '{footprint}' shows no more disturbance on High and Very high ground than chance would put there. Do not base decisions on it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map does better, by {gain}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map does no better: {gain}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map does worse, by {gain}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map failed its test: '{footprint}' shows less disturbance on High and Very high ground than elsewhere. Do not base decisions on it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map has skill beyond slope.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map is better than chance against '{footprint}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map is better than chance against {better} of the {count} footprints.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map is not shown to be better than chance, so the controls have no skill to confirm.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map is worse than chance against '{footprint}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map passed its test: '{footprint}' shows {lift:.1f} times as much disturbance on High and Very high ground as on ground in general.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map shows where to look. It does not replace a geologist's visit to a building site.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map speaks of the region, not of a site.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map tells the landslides of '{inventory}' from other ground {grade}: AUC {auc:.3f}, where 0.5 is chance and 1 is perfect. High + Very high cover {ground:.1%} of the ground and hold {landslides:.1%} of the landslide cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map was divided into five classes by {method}{cited}, at {breaks}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The map was set against {landslides:,} landslides of '{inventory}', cell by cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>The mapped area and the sampled points</source>
<translation type="unfinished" />
</message>
<message>
<source>The margin around the landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>The mask hides few landslides.</source>
<translation type="unfinished" />
</message>
<message>
<source>The mask hides many landslides. Lower its slope, or give it a reach angle.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model '{file}' comes from a newer release. Update the plugin.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model ({learner}{cited}) was fitted to these factors: {factors}. Its settings are {settings}, and the seed {seed}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model does not use '{factor}', so changing it changes nothing. It uses {known}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model has no factor {unknown}. Give 'all', or choose from {known}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model has no rain or other trigger among its factors, so its map needs no uniform version. Skip that output.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model is event-conditioned: with {factors} among its factors, it maps that event, not the next. For planning, use the map under uniform rain.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model is refitted, with its own settings, to blocks and stable points drawn with replacement. The spread is the standard deviation of those models' maps. The agreement is the share of them that give a cell the class that it has.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model knows the rain or shaking of one event ({factors}), so it maps that event.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model leans most on {factors}, by mean absolute SHAP value in {unit}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model was explained by the SHAP values ({method}) of {rows:,} samples {cited}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model was not trained on the samples of layer '{layer}' with this stack. Give the ones that it was trained on.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model was not validated event by event. A model explains the landslides that it was made from better than it foresees the next ones.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model was refitted {models} times, to {block_metres:,.0f} m blocks drawn with replacement.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model was trained without folds, so it has no out-of-fold map. Train it with 2 or more, or skip that output.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model was trained without folds, so the threshold comes from a random split and is stricter than spatial folds would make it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The model's accuracy is unknown: it was fitted without cross-validation.</source>
<translation type="unfinished" />
</message>
<message>
<source>The most fits that the study needs</source>
<translation type="unfinished" />
</message>
<message>
<source>The name of the layout</source>
<translation type="unfinished" />
</message>
<message>
<source>The number of fits is logged first. A study that is interrupted resumes when it is run again.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output '{path}' is not a file. Give a file name.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output '{path}' is not in a format that keeps its fields. End it in one of {formats}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output '{path}' must be a GeoTIFF. End it in .tif.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output '{path}' would overwrite the input '{layer}'. Choose another file.</source>
<translation type="unfinished" />
</message>
<message>
<source>The output {name} would overwrite the input '{layer}'. Choose another table.</source>
<translation type="unfinished" />
</message>
<message>
<source>The packages that were installed</source>
<translation type="unfinished" />
</message>
<message>
<source>The percentile {given:g} would mark most of layer '{layer}' as disturbed. Give {other:g}, or change the direction.</source>
<translation type="unfinished" />
</message>
<message>
<source>The polygons of layer '{layer}' are too large to be buildings. Give districts as the zones, and people as a raster or as points.</source>
<translation type="unfinished" />
</message>
<message>
<source>The published test leaves out water, wetland, cropland and built-up land, where floods and harvests mimic landslides. For WorldCover from 'Download a DEM or land cover' that happens unasked; 'none' keeps them. No other map is assumed to use its codes.</source>
<translation type="unfinished" />
</message>
<message>
<source>The radar products give no {name}. Skip that output.</source>
<translation type="unfinished" />
</message>
<message>
<source>The radar products have no usable cell on the grid. Check that they cover it.</source>
<translation type="unfinished" />
</message>
<message>
<source>The ranking is not checked, since the model's constraints need all its columns.</source>
<translation type="unfinished" />
</message>
<message>
<source>The reference classes bring their own breaks. Leave the breaks empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>The reference, {learner} on {strategy} samples with the factor set '{factors}', has a spatial AUC of {auc:.3f} over {layout}, and an optimism gap of {optimism_gap:+.3f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The report varies one thing at a time from the first of each list, with tables, ROC curves, Friedman's test and Nemenyi's critical-difference diagram.</source>
<translation type="unfinished" />
</message>
<message>
<source>The results '{file}' come from a newer release. Update the plugin.</source>
<translation type="unfinished" />
</message>
<message>
<source>The same</source>
<translation type="unfinished" />
</message>
<message>
<source>The same difference within each class</source>
<translation type="unfinished" />
</message>
<message>
<source>The same inputs and seed give the same result.</source>
<translation type="unfinished" />
</message>
<message>
<source>The same points are validated twice: by spatial blocks, which is the figure to quote, and by a random split. The difference is the optimism gap. Scaling, selection and tuning happen inside each training fold, and the saved model is refitted to all points.</source>
<translation type="unfinished" />
</message>
<message>
<source>The samples lie in one block, so there is nothing to resample.</source>
<translation type="unfinished" />
</message>
<message>
<source>The search of '{catalog}' finds over {limit:,} items. Narrow the area or the dates.</source>
<translation type="unfinished" />
</message>
<message>
<source>The share of models that agree with each cell's class</source>
<translation type="unfinished" />
</message>
<message>
<source>The share of the grid by number of clear views</source>
<translation type="unfinished" />
</message>
<message>
<source>The slope in layer '{layer}' is in '{unit}'. Use degrees, as 'Terrain factors' does.</source>
<translation type="unfinished" />
</message>
<message>
<source>The spread between the models</source>
<translation type="unfinished" />
</message>
<message>
<source>The stable points are drawn {count} times, which steadies the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>The stable points were drawn {draws} times.</source>
<translation type="unfinished" />
</message>
<message>
<source>The stack is cut to these polygons.</source>
<translation type="unfinished" />
</message>
<message>
<source>The steps are read as {kind}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The steps of '{file}' fall within a day, so they are not accumulated. Set STEPS to auto.</source>
<translation type="unfinished" />
</message>
<message>
<source>The steps of '{file}' never fall within a day, so they seem accumulated, and summing them gives far too much rain. Hourly ERA5-Land is accumulated: set STEPS to auto.</source>
<translation type="unfinished" />
</message>
<message>
<source>The test blocks alone would have chosen {swapped_threshold:.3g}. Youden's threshold weighs misses and false alarms alike. Landslides are rare, so a stricter one gives a purer footprint.</source>
<translation type="unfinished" />
</message>
<message>
<source>The test is inconclusive against '{footprint}': {doubt}.</source>
<translation type="unfinished" />
</message>
<message>
<source>The test of the map against '{footprint}' is inconclusive: there is too little independent evidence to say whether it is better than chance.</source>
<translation type="unfinished" />
</message>
<message>
<source>The test speaks for the {share:.0%} of landslides that the sensor shows.</source>
<translation type="unfinished" />
</message>
<message>
<source>The threshold is fixed, a percentile of the observed cells, or found from the histogram without an inventory. A percentile always marks its share, also where nothing happened. To fit a threshold to mapped landslides, use 'Calibrate a threshold'.</source>
<translation type="unfinished" />
</message>
<message>
<source>The tiles of layer '{layer}' use the same codes for different classes. Merge the polygons first, and make one raster of them.</source>
<translation type="unfinished" />
</message>
<message>
<source>The track of {time} UTC has no layover and shadow map, so such slopes are not masked. Add an RTC product of that track.</source>
<translation type="unfinished" />
</message>
<message>
<source>The two images have no observed cell in common: {layers}. Check their extents, clouds and nodata values.</source>
<translation type="unfinished" />
</message>
<message>
<source>The units follow its cells.</source>
<translation type="unfinished" />
</message>
<message>
<source>The value that the factors add to</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram of an additive model's residuals</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram shows no range, so the blocks are the largest that fit.</source>
<translation type="unfinished" />
</message>
<message>
<source>The variogram's range is {range:,.0f} m, but blocks over {size:,.0f} m are too few for the folds. The spatial accuracy may be optimistic.</source>
<translation type="unfinished" />
</message>
<message>
<source>The verdict on the map needs folds. Give 2 or more.</source>
<translation type="unfinished" />
</message>
<message>
<source>The whole map</source>
<translation type="unfinished" />
</message>
<message>
<source>The year, date or name of each landslide's event. The model is then also tested on events that it has not seen, and tuned for that.</source>
<translation type="unfinished" />
</message>
<message>
<source>The {count} landslides of '{inventory}' cannot be shared between two halves of {size:,.0f} m blocks so that each has {least}. Give a fixed or an unsupervised threshold instead.</source>
<translation type="unfinished" />
</message>
<message>
<source>The {rows:,} points of layer '{layer}' with {columns:,} columns pass the limit of {limit:,} values. Use fewer points, or merge classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Their lifts: 10th, 50th, 90th percentile</source>
<translation type="unfinished" />
</message>
<message>
<source>Their values are classes, not amounts.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no file '{path}'. Check {name}.</source>
<translation type="unfinished" />
</message>
<message>
<source>There is no folder '{path}'. Check {name}.</source>
<translation type="unfinished" />
</message>
<message>
<source>These can go: {factors}.</source>
<translation type="unfinished" />
</message>
<message>
<source>These factors say little that the others do not: {factors}.</source>
<translation type="unfinished" />
</message>
<message>
<source>These packages are missing: {names}. To install them in '{folder}', give your consent (CONSENT=true) and run this again.</source>
<translation type="unfinished" />
</message>
<message>
<source>These were counted, measured or summed in each class: {assets}.</source>
<translation type="unfinished" />
</message>
<message>
<source>They are downloaded with pip, about 200 MB, into a folder of the plugin's own in your QGIS profile. Nothing that QGIS already has is changed, such as its numpy, scipy and GDAL. To undo it, delete the folder 'lsm' in the profile.</source>
<translation type="unfinished" />
</message>
<message>
<source>They are too few to form six groups.</source>
<translation type="unfinished" />
</message>
<message>
<source>They come from the package index that pip is set to use.</source>
<translation type="unfinished" />
</message>
<message>
<source>They differ (Friedman p = {p:.2g}), and {best} clearly beats {others}.</source>
<translation type="unfinished" />
</message>
<message>
<source>They differ (Friedman p = {p:.2g}), but no one pair does clearly.</source>
<translation type="unfinished" />
</message>
<message>
<source>Thin cloud at the edge of a mask looks like lost vegetation.</source>
<translation type="unfinished" />
</message>
<message>
<source>This curve is drawn through the five classes. Give the susceptibility map for one that does not depend on their breaks.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is not risk: it knows nothing of runout, or of how strong a building is.</source>
<translation type="unfinished" />
</message>
<message>
<source>This is where things stand, not their risk: debris also reaches ground below.</source>
<translation type="unfinished" />
</message>
<message>
<source>This may take {hours:.1f} hours. Shallow trees, as XGBoost's, are far quicker.</source>
<translation type="unfinished" />
</message>
<message>
<source>Those cells are neither sampled nor mapped. Fill the gaps, or leave the factor out.</source>
<translation type="unfinished" />
</message>
<message>
<source>Threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Threshold used</source>
<translation type="unfinished" />
</message>
<message>
<source>Thresholds</source>
<translation type="unfinished" />
</message>
<message>
<source>Time grows with the number of models: each is fitted and mapped.</source>
<translation type="unfinished" />
</message>
<message>
<source>Title</source>
<translation type="unfinished" />
</message>
<message>
<source>To keep the test of a map clear of the calibration, give 'Test blocks' to 'Test against footprints' as its domain.</source>
<translation type="unfinished" />
</message>
<message>
<source>Track (UTC)</source>
<translation type="unfinished" />
</message>
<message>
<source>Train and validate a model</source>
<translation type="unfinished" />
</message>
<message>
<source>Training leaves it out. Check that it is the layer that you meant.</source>
<translation type="unfinished" />
</message>
<message>
<source>Training points this close to a test point are left out of its fold.</source>
<translation type="unfinished" />
</message>
<message>
<source>Training polygons</source>
<translation type="unfinished" />
</message>
<message>
<source>Training refuses this factor.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trains a model, and measures it on ground that it has not seen.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trains, validates and maps by polygon: slope units, catchments or parcels.</source>
<translation type="unfinished" />
</message>
<message>
<source>Trains, validates and maps one model for each type of landslide, and combines the maps.</source>
<translation type="unfinished" />
</message>
<message>
<source>Tries to explain a map's lift away, and gives each check a number and a verdict.</source>
<translation type="unfinished" />
</message>
<message>
<source>Triggers</source>
<translation type="unfinished" />
</message>
<message>
<source>True-positive rate</source>
<translation type="unfinished" />
</message>
<message>
<source>Tuning</source>
<translation type="unfinished" />
</message>
<message>
<source>Tuning folds</source>
<translation type="unfinished" />
</message>
<message>
<source>Turns polygons, such as geology or land cover, into a categorical factor that keeps the names of its classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Two factor sets are called '{name}'. Rename one.</source>
<translation type="unfinished" />
</message>
<message>
<source>Two factors are called '{name}'. The one from '{layer}' is now '{new}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Two outputs are both set to '{path}'. Give each its own file.</source>
<translation type="unfinished" />
</message>
<message>
<source>Type</source>
<translation type="unfinished" />
</message>
<message>
<source>Types to sample</source>
<translation type="unfinished" />
</message>
<message>
<source>Uncertainty of the map</source>
<translation type="unfinished" />
</message>
<message>
<source>Undisturbed</source>
<translation type="unfinished" />
</message>
<message>
<source>Uniform '{factor}': {level:.4g} {unit}</source>
<translation type="unfinished" />
</message>
<message>
<source>Units</source>
<translation type="unfinished" />
</message>
<message>
<source>Units below the least area join the neighbour that faces most nearly the same way. They tile the DEM without gaps or overlaps, but for its voids and the sea. A larger catchment gives larger units.</source>
<translation type="unfinished" />
</message>
<message>
<source>Units of layer '{layer}' overlap. Shared ground counts for the smaller.</source>
<translation type="unfinished" />
</message>
<message>
<source>Unlike the training ground</source>
<translation type="unfinished" />
</message>
<message>
<source>Up to</source>
<translation type="unfinished" />
</message>
<message>
<source>Up to {fits:,} fits.</source>
<translation type="unfinished" />
</message>
<message>
<source>Upper end of its 95% interval</source>
<translation type="unfinished" />
</message>
<message>
<source>Upper quartile</source>
<translation type="unfinished" />
</message>
<message>
<source>Use a DEM from before the landslides, or a larger cell size.</source>
<translation type="unfinished" />
</message>
<message>
<source>Use a source from before the landslides, or leave the factor out.</source>
<translation type="unfinished" />
</message>
<message>
<source>User's accuracy</source>
<translation type="unfinished" />
</message>
<message>
<source>VIF</source>
<translation type="unfinished" />
</message>
<message>
<source>Validates every combination of learners, sampling strategies, ratios, factor sets, seeds and block sizes, on shared folds, by spatial blocks and by a random split.</source>
<translation type="unfinished" />
</message>
<message>
<source>Value field</source>
<translation type="unfinished" />
</message>
<message>
<source>Values 1 to 5.</source>
<translation type="unfinished" />
</message>
<message>
<source>Values 1 to 5. By default the map's Jenks classes.</source>
<translation type="unfinished" />
</message>
<message>
<source>Values are in log-odds, or for a random forest in susceptibility. With the base value, all factors' bands add up to the prediction. A forest's deep trees take milliseconds a cell, and an SVM cannot be mapped this way.</source>
<translation type="unfinished" />
</message>
<message>
<source>Variant</source>
<translation type="unfinished" />
</message>
<message>
<source>Verdict</source>
<translation type="unfinished" />
</message>
<message>
<source>Very high</source>
<translation type="unfinished" />
</message>
<message>
<source>Very low</source>
<translation type="unfinished" />
</message>
<message>
<source>Warnings</source>
<translation type="unfinished" />
</message>
<message>
<source>Ways to choose stable points, as in sampling.</source>
<translation type="unfinished" />
</message>
<message>
<source>Weights of evidence</source>
<translation type="unfinished" />
</message>
<message>
<source>What drives the model</source>
<translation type="unfinished" />
</message>
<message>
<source>What separates low-lift from high-lift blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>Where the map can be trusted</source>
<translation type="unfinished" />
</message>
<message>
<source>Which landslides the footprint finds</source>
<translation type="unfinished" />
</message>
<message>
<source>Whole UTC days, ends included: first=2023-05-01/2023-05-03; second=2023-05-16.</source>
<translation type="unfinished" />
</message>
<message>
<source>Whose breaks to use. By default the map's Jenks breaks are found again.</source>
<translation type="unfinished" />
</message>
<message>
<source>With High + Very high as positive</source>
<translation type="unfinished" />
</message>
<message>
<source>With one of the strategies, a fold of layer '{layer}' has no landslides or no stable points. Use smaller blocks or fewer folds.</source>
<translation type="unfinished" />
</message>
<message>
<source>With only {count} landslides, both map and accuracy are very uncertain.</source>
<translation type="unfinished" />
</message>
<message>
<source>With these breaks the class '{name}' is empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>Within a class, slope still tells disturbed ground from the rest.</source>
<translation type="unfinished" />
</message>
<message>
<source>Without collinear factors</source>
<translation type="unfinished" />
</message>
<message>
<source>Without the mask the lift is {lift:.2f} ({outcome}).</source>
<translation type="unfinished" />
</message>
<message>
<source>Without your consent it only lists what is missing.</source>
<translation type="unfinished" />
</message>
<message>
<source>Writes a small simulated region to try the other algorithms on, with a QGIS project.</source>
<translation type="unfinished" />
</message>
<message>
<source>Written by the other algorithms as RESULTS. Those of the main job are enough.</source>
<translation type="unfinished" />
</message>
<message>
<source>XGBoost's constraints count columns, which a selection changes in each fold. Name the factors (FACTORS) instead of selecting them.</source>
<translation type="unfinished" />
</message>
<message>
<source>Year of WorldCover</source>
<translation type="unfinished" />
</message>
<message>
<source>Yes: it finds {most:.0%} of '{first}', but {least:.0%} of '{last}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Yes: it serves '{best}' better than '{worst}'.</source>
<translation type="unfinished" />
</message>
<message>
<source>Youden's J</source>
<translation type="unfinished" />
</message>
<message>
<source>Youden's threshold</source>
<translation type="unfinished" />
</message>
<message>
<source>Youden's threshold of change, {threshold:.3g}, was fitted on half of the {block_metres:,.0f} m blocks and tested on the others.</source>
<translation type="unfinished" />
</message>
<message>
<source>a band's file is missing</source>
<translation type="unfinished" />
</message>
<message>
<source>a radar score has no opposite</source>
<translation type="unfinished" />
</message>
<message>
<source>an empty value</source>
<translation type="unfinished" />
</message>
<message>
<source>any slope</source>
<translation type="unfinished" />
</message>
<message>
<source>ascending</source>
<translation type="unfinished" />
</message>
<message>
<source>better</source>
<translation type="unfinished" />
</message>
<message>
<source>better than chance</source>
<translation type="unfinished" />
</message>
<message>
<source>better, chance, worse or inconclusive</source>
<translation type="unfinished" />
</message>
<message>
<source>bins is {bins}. Give a whole number from 2 to {most}.</source>
<translation type="unfinished" />
</message>
<message>
<source>block sizes</source>
<translation type="unfinished" />
</message>
<message>
<source>chance</source>
<translation type="unfinished" />
</message>
<message>
<source>changes, so do not lean on it</source>
<translation type="unfinished" />
</message>
<message>
<source>descending</source>
<translation type="unfinished" />
</message>
<message>
<source>disturbed, but without high ground</source>
<translation type="unfinished" />
</message>
<message>
<source>equal intervals</source>
<translation type="unfinished" />
</message>
<message>
<source>every observed cell is disturbed; undisturbed ground must be 0, not nodata</source>
<translation type="unfinished" />
</message>
<message>
<source>exact</source>
<translation type="unfinished" />
</message>
<message>
<source>factor sets</source>
<translation type="unfinished" />
</message>
<message>
<source>gamma is {gamma}. Give a positive number, or "scale".</source>
<translation type="unfinished" />
</message>
<message>
<source>holds</source>
<translation type="unfinished" />
</message>
<message>
<source>how much the map would change with other samples</source>
<translation type="unfinished" />
</message>
<message>
<source>in the same cell as another</source>
<translation type="unfinished" />
</message>
<message>
<source>inconclusive</source>
<translation type="unfinished" />
</message>
<message>
<source>km²</source>
<translation type="unfinished" />
</message>
<message>
<source>km² from… to</source>
<translation type="unfinished" />
</message>
<message>
<source>landslide-relevant ground</source>
<translation type="unfinished" />
</message>
<message>
<source>layer '{layer}'</source>
<translation type="unfinished" />
</message>
<message>
<source>learners</source>
<translation type="unfinished" />
</message>
<message>
<source>little or no better than chance</source>
<translation type="unfinished" />
</message>
<message>
<source>log-odds</source>
<translation type="unfinished" />
</message>
<message>
<source>moderately well</source>
<translation type="unfinished" />
</message>
<message>
<source>n_estimators is {value}. Give a whole number from 1 to {limit:,}.</source>
<translation type="unfinished" />
</message>
<message>
<source>no better than chance</source>
<translation type="unfinished" />
</message>
<message>
<source>no landslide was observed, or nothing is disturbed</source>
<translation type="unfinished" />
</message>
<message>
<source>no observed cell is disturbed</source>
<translation type="unfinished" />
</message>
<message>
<source>nothing in it is dark enough to show its offset</source>
<translation type="unfinished" />
</message>
<message>
<source>observed ground</source>
<translation type="unfinished" />
</message>
<message>
<source>of another type</source>
<translation type="unfinished" />
</message>
<message>
<source>off the raster</source>
<translation type="unfinished" />
</message>
<message>
<source>on ground that is too gentle or excluded</source>
<translation type="unfinished" />
</message>
<message>
<source>on nodata, or outside the domain or the mapped area</source>
<translation type="unfinished" />
</message>
<message>
<source>outside the mapped area</source>
<translation type="unfinished" />
</message>
<message>
<source>over the cap on their number</source>
<translation type="unfinished" />
</message>
<message>
<source>p is multiplied by the number of things tried. A block's lift cannot exceed one over its base rate, so blocks that are mostly High have low lifts.</source>
<translation type="unfinished" />
</message>
<message>
<source>permutation, against {count} background rows</source>
<translation type="unfinished" />
</message>
<message>
<source>pip could not install the packages, and nothing was changed: {reason} Check the connection and QGIS's proxy settings. If a package that QGIS brings is too old, update QGIS.</source>
<translation type="unfinished" />
</message>
<message>
<source>poorly</source>
<translation type="unfinished" />
</message>
<message>
<source>probability</source>
<translation type="unfinished" />
</message>
<message>
<source>quantiles</source>
<translation type="unfinished" />
</message>
<message>
<source>ratios</source>
<translation type="unfinished" />
</message>
<message>
<source>sampling strategies</source>
<translation type="unfinished" />
</message>
<message>
<source>seeds</source>
<translation type="unfinished" />
</message>
<message>
<source>slopes of {degrees:g}° or more</source>
<translation type="unfinished" />
</message>
<message>
<source>standard deviations</source>
<translation type="unfinished" />
</message>
<message>
<source>symmetrical uncertainty</source>
<translation type="unfinished" />
</message>
<message>
<source>that needs a type field, and two types with ten landslides each</source>
<translation type="unfinished" />
</message>
<message>
<source>the blocks are smaller than the range of autocorrelation</source>
<translation type="unfinished" />
</message>
<message>
<source>the footprint and the high ground span too few independent blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>the given breaks</source>
<translation type="unfinished" />
</message>
<message>
<source>the inventory's convex hull plus {margin:.0f} m, since no mapped area was given</source>
<translation type="unfinished" />
</message>
<message>
<source>the terrain factors do not vary, or have no data</source>
<translation type="unfinished" />
</message>
<message>
<source>thinned away, or under another</source>
<translation type="unfinished" />
</message>
<message>
<source>too few blocks have enough disturbed cells</source>
<translation type="unfinished" />
</message>
<message>
<source>too few disturbed cells have a slope</source>
<translation type="unfinished" />
</message>
<message>
<source>too few places changed the other way</source>
<translation type="unfinished" />
</message>
<message>
<source>too little evidence</source>
<translation type="unfinished" />
</message>
<message>
<source>variance inflation above {limit:g}</source>
<translation type="unfinished" />
</message>
<message>
<source>very well</source>
<translation type="unfinished" />
</message>
<message>
<source>well</source>
<translation type="unfinished" />
</message>
<message>
<source>what stands on susceptible ground</source>
<translation type="unfinished" />
</message>
<message>
<source>where a factor has no data</source>
<translation type="unfinished" />
</message>
<message>
<source>whether the model has seen such ground</source>
<translation type="unfinished" />
</message>
<message>
<source>with the same geometry as another</source>
<translation type="unfinished" />
</message>
<message>
<source>without a geometry</source>
<translation type="unfinished" />
</message>
<message>
<source>worse</source>
<translation type="unfinished" />
</message>
<message>
<source>worse than chance</source>
<translation type="unfinished" />
</message>
<message>
<source>worse than chance, as if its scale were reversed</source>
<translation type="unfinished" />
</message>
<message>
<source>{algorithm}, version {version}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{blocks} blocks of {block_metres:,.0f} m, worth {effective_blocks:,.0f} equal ones. The range of autocorrelation is {range_metres:,.0f} m. The median of the resampled lifts is {resampled_median:.2f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{cells:,} cells are in a class that training never met.</source>
<translation type="unfinished" />
</message>
<message>
<source>{cells:.1%} of cells; {partly:.1%} of landslides in part, {wholly:.1%} whole. Below 10°: {ten:.1%} of cells; below 5°: {five:.1%}</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} cells are in a class of '{factor}' that training never met. They are mapped from the other factors.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} cells lack '{factor}', and are not mapped.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} cells of '{layer}' ({share:.1%}) get flow from its edge or from a void, so their catchments are cut off and their wetness is too low. A DEM that covers whole catchments avoids that.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} combinations, and up to {fits:,} fits.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} gauges of '{layer}' have no value or no place, and are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} landslides ({share:.0%}) are smaller than a cell.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} landslides lie where another does. Each place counts once, so events are tested on new places only.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} landslides of '{inventory}' are assessed. The area under the ROC curve is {roc:.3f}, and under the rate curve {rate:.3f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} points lack '{factor}', and are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} points lie off the stack, and are left out.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count:,} units lack a factor, and are not mapped.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} combinations of learner, samples and factors were validated on shared folds, and compared by Friedman's and Nemenyi's tests {cited}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} folds of {size:,.0f} m blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>{count} regions of {size:,.0f} m blocks</source>
<translation type="unfinished" />
</message>
<message>
<source>{coverage:.1%} of the grid has a clear view, and the median cell has {views}, from {items} items of {days} days.</source>
<translation type="unfinished" />
</message>
<message>
<source>{credit}</source>
<translation type="unfinished" />
</message>
<message>
<source>{failed:,} cells of {landslides:,} landslides and {stable:,} stable cells are sampled, at their natural prevalence of {share:.2%}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{failed:,} landslides are sampled, one cell each, with {stable:,} stable points.</source>
<translation type="unfinished" />
</message>
<message>
<source>{failed:,} of the {used:,} units in the mapped area hold a landslide. High and Very high units cover {share:.1%} of the ground. Their size alone tells units with landslides from the others with an AUC of {auc:.3f}, so that, and not 0.5, is the figure to beat.</source>
<translation type="unfinished" />
</message>
<message>
<source>{folds}, with a gap of {gap:,.0f} m</source>
<translation type="unfinished" />
</message>
<message>
<source>{index} needs the {key} layer. Give it.</source>
<translation type="unfinished" />
</message>
<message>
<source>{inside:,} of {observed:,} cells are inside.</source>
<translation type="unfinished" />
</message>
<message>
<source>{km2:,.1f} km² of the mapped area have no landslide, where their slopes would lead one to expect {count:,.0f}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{learner} does not take the hyperparameter {unknown} here. Choose from {known}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{learner} on {positives:,} landslide and {negatives:,} stable points.</source>
<translation type="unfinished" />
</message>
<message>
<source>{learner} refused the hyperparameters {settings}: {reason}. Correct them.</source>
<translation type="unfinished" />
</message>
<message>
<source>{lost:,} of the {count:,} landslides lie {where}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{models} models, each on blocks of {block_metres:,.0f} m drawn with replacement.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} is '{text}'. List numbers from {least:g} to {most:g}, comma-separated.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} is '{value}'. Give a number from {least:g} to {most:g}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} is for the method '{own}', but the method is '{method}'. Change the method, or leave {name} empty.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name} is {given}. Choose from {options}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}: {amount} on High or Very high ground, {share:.1%} of what lies on the map.</source>
<translation type="unfinished" />
</message>
<message>
<source>{name}: {kind}, {role}</source>
<translation type="unfinished" />
</message>
<message>
<source>{positives:,} landslide cells of '{inventory}' and {negatives:,} stable cells were sampled from {ground}, inside {mapped_area} {cited}. Draws of the stable cells: {draws}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{settings_tried} settings were tried inside each training fold, and again for the final fit.</source>
<translation type="unfinished" />
</message>
<message>
<source>{share:.0%} of the landslides lie on the features that '{factor}' in layer '{layer}' measures to, as if those were the inventory itself. That gives the answer away. Leave it out.</source>
<translation type="unfinished" />
</message>
<message>
<source>{share:.0%} of the landslides lie within {metres:.0f} m of a road ('{name}'), where slope alone would put {expected:.0%}.</source>
<translation type="unfinished" />
</message>
<message>
<source>{share:.1%} of the area has no data, as open sea has none.</source>
<translation type="unfinished" />
</message>
<message>
<source>{share:.1%} of the grid was never seen clear. Wider dates may fill it.</source>
<translation type="unfinished" />
</message>
<message>
<source>{share:.1%} of the map is unlike any ground that the model was trained on. Its measured accuracy does not hold there, so treat that ground as not assessed.</source>
<translation type="unfinished" />
</message>
<message>
<source>{slopes}, outside {classes}</source>
<translation type="unfinished" />
</message>
<message>
<source>{verdict}</source>
<translation type="unfinished" />
</message>
</context>
</TS>
