<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<!-- Machine-translated by a language model. No native speaker has checked it. -->
<context>
<name>lsm</name>
<message>
<source>'Lift by block' shows where the map can be trusted. It gives each block's own lift and interval against the first footprint.</source>
<translation>Wynik „Lift według bloków” pokazuje, gdzie można ufać mapie. Podaje dla każdego bloku jego własny lift i przedział ufności względem pierwszego śladu.</translation>
</message>
<message>
<source>'Map landslide susceptibility' runs this audit too.</source>
<translation>Tę kontrolę wykonuje też algorytm „Opracuj mapę podatności osuwiskowej”.</translation>
</message>
<message>
<source>'auto' blends six kinds of model, with weights chosen inside each fold.</source>
<translation>'auto' łączy sześć rodzajów modeli, z wagami dobieranymi osobno w każdym podzbiorze.</translation>
</message>
<message>
<source>'auto' is above for a score from 'Radar change', and otherwise below.</source>
<translation>'auto' oznacza powyżej progu dla wskaźnika z algorytmu „Zmiana radarowa”, a w innych przypadkach poniżej.</translation>
</message>
<message>
<source>'auto' takes what the DEM declares, and otherwise metres.</source>
<translation>'auto' przyjmuje jednostkę zapisaną w NMT, a gdy jej brak, metry.</translation>
</message>
<message>
<source>'earth-search', 'planetary-computer', a STAC API's URL, or a file or folder of items.</source>
<translation>'earth-search', 'planetary-computer', adres URL API STAC albo plik lub folder ze scenami.</translation>
</message>
<message>
<source>'evidence' is weights of evidence.</source>
<translation>'evidence' to metoda wag przesłanek (weights of evidence).</translation>
</message>
<message>
<source>'extended' is a set: the seven factors of the Italian paper; slope, curvature and topographic position over wider windows; relief, height above drainage and stream power.</source>
<translation>'extended' to zestaw: siedem czynników z artykułu włoskiego; nachylenie, krzywizna i pozycja topograficzna w szerszych oknach; deniwelacja, wysokość nad ciekiem i wskaźnik siły spływu.</translation>
</message>
<message>
<source>'forest' is a random forest.</source>
<translation>'forest' to las losowy.</translation>
</message>
<message>
<source>'frequency' is the frequency ratio.</source>
<translation>'frequency' to metoda wskaźnika częstości (frequency ratio).</translation>
</message>
<message>
<source>'highest' gives each cell the susceptibility of the type that is most likely there. 'weighted' adds up the types, each in proportion to its number of landslides.</source>
<translation>'highest' nadaje każdej komórce podatność tego typu, który jest w niej najbardziej prawdopodobny. 'weighted' sumuje typy, każdy proporcjonalnie do liczby jego osuwisk.</translation>
</message>
<message>
<source>'inside' takes the class under a point inside the building. 'highest' also looks along its outline, and takes the highest class.</source>
<translation>'inside' przyjmuje klasę w punkcie wewnątrz budynku. 'highest' sprawdza też jego obrys i przyjmuje najwyższą klasę.</translation>
</message>
<message>
<source>'logistic' is logistic regression.</source>
<translation>'logistic' to regresja logistyczna.</translation>
</message>
<message>
<source>'su' is symmetrical uncertainty, which also detects relations that are not linear.</source>
<translation>'su' to niepewność symetryczna, która wykrywa także zależności nieliniowe.</translation>
</message>
<message>
<source>'svm' is a support vector machine, which cannot use triggers such as rain.</source>
<translation>'svm' to maszyna wektorów nośnych, która nie może korzystać z czynników wyzwalających, takich jak opad.</translation>
</message>
<message>
<source>'trigger' for the rain of one storm; 'conditioning' for a long-term mean.</source>
<translation>'trigger' dla opadu z jednej ulewy; 'conditioning' dla średniej wieloletniej.</translation>
</message>
<message>
<source>'unsupervised' finds Otsu's threshold, but never one so small that it marks noise.</source>
<translation>'unsupervised' wyznacza próg metodą Otsu, ale nigdy tak mały, by wskazywał szum.</translation>
</message>
<message>
<source>'variogram' makes the blocks as wide as the distance over which the model's residuals are correlated, as far as the area allows.</source>
<translation>'variogram' dobiera bok bloków równy odległości, na jaką skorelowane są reszty modelu, o ile pozwala na to wielkość obszaru.</translation>
</message>
<message>
<source>'xgboost' is gradient-boosted trees, as in the two papers that the plugin follows.</source>
<translation>'xgboost' to drzewa wzmacniane gradientowo, jak w dwóch artykułach, na których opiera się wtyczka.</translation>
</message>
<message>
<source>'{before}' and '{after}' are {days:.0f} days apart in the year, so growth and harvest show as change. Prefer the same weeks of an earlier year.</source>
<translation>Pory roku obrazów „{before}” i „{after}” są odległe (dni: {days:.0f}), więc wzrost roślin i żniwa będą widoczne jako zmiana. Lepiej użyć tych samych tygodni wcześniejszego roku.</translation>
</message>
<message>
<source>'{before}' and '{after}' are {days} days apart, so the season shows as change.</source>
<translation>Obrazy „{before}” i „{after}” są odległe w czasie (dni: {days}), więc pora roku jest widoczna jako zmiana.</translation>
</message>
<message>
<source>'{catalog}' has no Sentinel-2 item with the bands for {index} over the grid from {first} to {last} with at most {cloud:g}% cloud ({others} lack a band). Widen the dates, allow more cloud, or try another collection.</source>
<translation>Katalog „{catalog}” nie ma dla siatki sceny Sentinel-2 z kanałami do {index} z okresu od {first} do {last} o zachmurzeniu do {cloud:g}% (sceny bez któregoś kanału: {others}). Poszerz zakres dat, dopuść większe zachmurzenie lub wybierz inną kolekcję.</translation>
</message>
<message>
<source>'{catalog}' has nothing of '{collection}' over the area. Check the area's CRS, and that the catalogue holds that collection.</source>
<translation>Katalog „{catalog}” nie ma dla tego obszaru niczego z kolekcji „{collection}”. Sprawdź układ współrzędnych obszaru oraz to, czy katalog zawiera tę kolekcję.</translation>
</message>
<message>
<source>'{catalog}' has nothing of '{collection}' over the area. The 30 m Copernicus DEM omits some countries, which the 90 m one covers: choose PRODUCT=dem90. Otherwise check the area's CRS, and that the catalogue holds that collection.</source>
<translation>Katalog „{catalog}” nie ma niczego z kolekcji „{collection}” dla tego obszaru. NMT Copernicus 30 m pomija niektóre kraje, które obejmuje wersja 90 m: wybierz PRODUCT=dem90. W innym razie sprawdź układ obszaru oraz to, czy katalog zawiera tę kolekcję.</translation>
</message>
<message>
<source>'{factor}' equals the number of landslides in {equal:,} of the {patches:,} patches examined.</source>
<translation>Wartość czynnika „{factor}” jest równa liczbie osuwisk w {equal:,} z {patches:,} zbadanych płatów.</translation>
</message>
<message>
<source>'{factor}' follows the density of the landslides, smoothed over about {width:,.0f} m, more closely than a cause could (rank correlation {correlation:.3f}).</source>
<translation>Czynnik „{factor}” odpowiada gęstości osuwisk, wygładzonej w skali około {width:,.0f} m, ściślej, niż mogłaby jej odpowiadać rzeczywista przyczyna (korelacja rang {correlation:.3f}).</translation>
</message>
<message>
<source>'{factor}' follows the distance to the nearest landslide more closely than a cause could (rank correlation {correlation:.3f}).</source>
<translation>Czynnik „{factor}” odpowiada odległości od najbliższego osuwiska ściślej, niż mogłaby jej odpowiadać rzeczywista przyczyna (korelacja rang {correlation:.3f}).</translation>
</message>
<message>
<source>'{factor}' follows the number of landslides in {patches:,} of its patches more closely than a cause could (rank correlation {correlation:.3f}).</source>
<translation>Czynnik „{factor}” odpowiada liczbie osuwisk w swoich płatach (łącznie {patches:,}) ściślej, niż mogłaby jej odpowiadać rzeczywista przyczyna (korelacja rang {correlation:.3f}).</translation>
</message>
<message>
<source>'{factor}' has no class {unknown}. Choose from {known}.</source>
<translation>Czynnik „{factor}” nie ma klasy {unknown}. Do wyboru: {known}.</translation>
</message>
<message>
<source>'{factor}' has no date, so it could not be checked against the event. If it comes from imagery, give it a time range in the layer's Temporal properties.</source>
<translation>Czynnik „{factor}” nie ma daty, więc nie można było porównać jej z datą zdarzenia. Jeśli pochodzi ze zobrazowań, podaj zakres czasu we właściwościach czasowych warstwy.</translation>
</message>
<message>
<source>'{factor}' has over {limit:,} classes, which is too many for a categorical factor. Choose a layer with fewer classes, such as lithology.</source>
<translation>Liczba klas czynnika „{factor}” przekracza {limit:,}, a to za dużo dla czynnika kategorycznego. Wybierz warstwę o mniejszej liczbie klas, np. litologię.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' has no cell with the code {codes}. Check its legend, and list only codes that occur.</source>
<translation>Czynnik „{factor}” w warstwie „{layer}” nie ma komórki o kodzie {codes}. Sprawdź legendę i podaj tylko kody, które występują.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' has no data in the mapped area. Leave it out.</source>
<translation>Czynnik „{factor}” w warstwie „{layer}” nie ma danych na obszarze kartowania. Pomiń go.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' is a result or was made for validation, so it cannot be a factor: the map would be tested on the data that it was trained on. Leave it out.</source>
<translation>„{factor}” w warstwie „{layer}” jest wynikiem albo powstał do walidacji, więc nie może być czynnikiem: mapa byłaby testowana na danych, na których uczono model. Pomiń go.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' was made from the inventory itself, so it would give the answer away. Leave it out.</source>
<translation>Czynnik „{factor}” w warstwie „{layer}” powstał z samej inwentaryzacji, więc zdradzałby odpowiedź. Pomiń go.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' was observed up to {seen}, after the event of {event}, so it shows the scars and not their causes. Use imagery from before the event, or leave it out.</source>
<translation>Czynnik „{factor}” w warstwie „{layer}” obserwowano do {seen}, po zdarzeniu z {event}, więc pokazuje blizny osuwiskowe, a nie ich przyczyny. Użyj zobrazowań sprzed zdarzenia lub go pomiń.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' was observed up to {seen}, after {share:.0%} of the dated landslides, so it shows their scars and not their causes. Use imagery from before them, or leave it out.</source>
<translation>Czynnik „{factor}” w warstwie „{layer}” obserwowano do {seen}, po {share:.0%} datowanych osuwisk, więc pokazuje ich blizny, a nie przyczyny. Użyj wcześniejszych zobrazowań albo go pomiń.</translation>
</message>
<message>
<source>'{factor}' is the same all over the mapped area.</source>
<translation>Czynnik „{factor}” jest taki sam na całym obszarze kartowania.</translation>
</message>
<message>
<source>'{factor}' is the same at every point, and is left out.</source>
<translation>Czynnik „{factor}” jest taki sam w każdym punkcie i zostaje pominięty.</translation>
</message>
<message>
<source>'{factor}' is {found} in layer '{layer}', but was {expected} in training. Prepare it in the same way.</source>
<translation>Czynnik „{factor}” ma w warstwie „{layer}” postać {found}, a podczas uczenia miał postać {expected}. Przygotuj go w ten sam sposób.</translation>
</message>
<message>
<source>'{factor}' may have been observed after the landslides. {question}</source>
<translation>Czynnik „{factor}” mógł być obserwowany po osuwiskach. {question}</translation>
</message>
<message>
<source>'{factor}' seems to show the landslides themselves, and was admitted as a factor by hand. If it does show them, the accuracy is overstated.</source>
<translation>Czynnik „{factor}” wydaje się pokazywać same osuwiska, ale został dopuszczony ręcznie. Jeśli je pokazuje, dokładność jest zawyżona.</translation>
</message>
<message>
<source>'{factor}' tells the landslides from the ground just beside them (AUC {auc:.2f}). It may show their scars, not their causes.</source>
<translation>Czynnik „{factor}” odróżnia osuwiska od terenu tuż obok nich (AUC {auc:.2f}). Może pokazywać ich blizny, a nie przyczyny.</translation>
</message>
<message>
<source>'{factor}' was not trained as a trigger, and in this model more of it makes some ground safer. Stack it under 'Triggers' (TRIGGERS), and train again.</source>
<translation>Czynnik „{factor}” nie był uczony jako czynnik wyzwalający, a w tym modelu jego wzrost czyni część terenu bezpieczniejszą. Dodaj go do stosu w polu „Czynniki wyzwalające” (TRIGGERS) i wyucz model ponownie.</translation>
</message>
<message>
<source>'{factor}' was observed up to {seen}, after all the landslides of {period}, so it can show their scars. Use older imagery, or leave it out of layer '{layer}'.</source>
<translation>Czynnik „{factor}” obserwowano do {seen}, po wszystkich osuwiskach z okresu {period}, więc może pokazywać ich blizny. Użyj starszych zobrazowań albo usuń go z warstwy „{layer}”.</translation>
</message>
<message>
<source>'{factor}' was observed up to {seen}, and the landslides date from {event} on. It may show their scars and flatter the accuracy.</source>
<translation>Czynnik „{factor}” obserwowano do {seen}, a osuwiska powstawały od {event}. Może on pokazywać ich blizny i zawyżać dokładność.</translation>
</message>
<message>
<source>'{factor}' was observed up to {seen}. If landslides had happened by then, it may show their scars and flatter the accuracy. Give the event date to have it checked.</source>
<translation>Czynnik „{factor}” obserwowano do {seen}. Jeśli osuwiska już wtedy istniały, może on pokazywać ich blizny i zawyżać dokładność. Podaj datę zdarzenia, aby to sprawdzić.</translation>
</message>
<message>
<source>'{factor}', from layer '{layer}', has no data in the study area. Check the layer's extent, CRS and nodata value.</source>
<translation>Czynnik „{factor}” z warstwy „{layer}” nie ma danych na obszarze badań. Sprawdź zasięg warstwy, jej układ współrzędnych i wartość braku danych.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', holds a few whole numbers ({codes}), which may be class codes or amounts. If all bands are amounts, list the layer under AMOUNTS in 'Stack factors'. Otherwise save this band as a layer of its own with 'Rearrange bands', and list that layer under CATEGORICAL.</source>
<translation>Czynnik „{factor}” z warstwy „{layer}” zawiera kilka liczb całkowitych ({codes}), które mogą być kodami klas lub wielkościami liczbowymi. Jeśli wszystkie kanały to wielkości liczbowe, podaj warstwę w AMOUNTS w algorytmie „Złóż czynniki w stos”. W przeciwnym razie zapisz ten kanał jako osobną warstwę algorytmem GDAL „Zmień kolejność kanałów” (Rearrange bands) i podaj ją w CATEGORICAL.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', is taken as a direction, but runs from {lowest:g} to {highest:g}. Give degrees from 0 to 360, or list the layer under AMOUNTS.</source>
<translation>Czynnik „{factor}” z warstwy „{layer}” przyjęto za kierunek, ale ma wartości od {lowest:g} do {highest:g}. Podaj stopnie od 0 do 360 albo podaj warstwę w AMOUNTS.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', is taken as a direction, clockwise from north. If it is an amount, list the layer under AMOUNTS.</source>
<translation>Czynnik „{factor}” z warstwy „{layer}” przyjęto za kierunek, liczony od północy zgodnie z ruchem wskazówek zegara. Jeśli to wielkość liczbowa, podaj warstwę w AMOUNTS.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', is taken as class codes. If it is an amount, list the layer under AMOUNTS.</source>
<translation>Czynnik „{factor}” z warstwy „{layer}” przyjęto za kody klas. Jeśli to wielkość liczbowa, podaj warstwę w AMOUNTS.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', passes smoothly through many values, and is taken as an amount. If it holds class codes, list the layer under CATEGORICAL.</source>
<translation>Czynnik „{factor}” z warstwy „{layer}” przechodzi płynnie przez wiele wartości i jest traktowany jako wielkość liczbowa. Jeśli zawiera kody klas, podaj warstwę w CATEGORICAL.</translation>
</message>
<message>
<source>'{file}' and '{first}' have different cells around the grid. Download all files for the same area.</source>
<translation>Pliki „{file}” i „{first}” mają różne komórki wokół siatki. Pobierz wszystkie pliki dla tego samego obszaru.</translation>
</message>
<message>
<source>'{file}' and an earlier file give different rain for the same hour. Use one product, and each hour once.</source>
<translation>Plik „{file}” i jeden z wcześniejszych podają różny opad dla tej samej godziny. Użyj jednego produktu, a każdej godziny tylko raz.</translation>
</message>
<message>
<source>'{file}' could not be finished</source>
<translation>nie udało się dokończyć pliku „{file}”</translation>
</message>
<message>
<source>'{file}' does not cover the grid. Download the area from {south:.1f}° to {north:.1f}° north and from {west:.1f}° to {east:.1f}° east.</source>
<translation>Plik „{file}” nie pokrywa siatki. Pobierz obszar od {south:.1f}° do {north:.1f}° szerokości północnej i od {west:.1f}° do {east:.1f}° długości wschodniej.</translation>
</message>
<message>
<source>'{file}' has no total precipitation ('tp'). Download that variable of hourly ERA5-Land, as NetCDF or GRIB.</source>
<translation>Plik „{file}” nie zawiera opadu całkowitego ('tp'). Pobierz tę zmienną z godzinowych danych ERA5-Land jako NetCDF lub GRIB.</translation>
</message>
<message>
<source>'{file}' has no value for {hour} UTC on some or all of the land around the grid. Download it again, for the same area; for a small island, use ERA5.</source>
<translation>Plik „{file}” nie ma wartości dla {hour} UTC na części lub całości lądu wokół siatki. Pobierz go ponownie dla tego samego obszaru; dla małej wyspy użyj ERA5.</translation>
</message>
<message>
<source>'{file}' is cut short</source>
<translation>„{file}” jest ucięty</translation>
</message>
<message>
<source>'{file}' is damaged or incomplete. Download it again.</source>
<translation>Plik „{file}” jest uszkodzony lub niekompletny. Pobierz go ponownie.</translation>
</message>
<message>
<source>'{file}' is left out. Of each track, the last image before the event and the first after it are compared; for coherence, a pair before it and an equally long pair across it.</source>
<translation>Plik „{file}” zostaje pominięty. Z każdej ścieżki porównuje się ostatni obraz przed zdarzeniem i pierwszy po nim, a dla koherencji parę sprzed zdarzenia i równie długą parę, która je obejmuje.</translation>
</message>
<message>
<source>'{file}' is not a model of this plugin, or is damaged ({reason}). Choose the .lsm file that training wrote, or train again.</source>
<translation>Plik „{file}” nie jest modelem tej wtyczki lub jest uszkodzony ({reason}). Wybierz plik .lsm zapisany podczas uczenia lub powtórz uczenie.</translation>
</message>
<message>
<source>'{file}' is not a results file of this plugin, or is damaged ({reason}). Give the JSON files that the algorithms write as RESULTS.</source>
<translation>Plik „{file}” nie jest plikiem wyników tej wtyczki lub jest uszkodzony ({reason}). Podaj pliki JSON, które algorytmy zapisują jako RESULTS.</translation>
</message>
<message>
<source>'{file}' lacks {count:,} of the episodes' hours, starting with {hour} UTC. The files run from {first} to {last}. A day needs every hour from 01:00 to 00:00 of the next day. Add a file with those hours, or shorten the episodes.</source>
<translation>W danych '{file}' brakuje części godzin epizodów (łącznie {count:,}), począwszy od {hour} UTC. Pliki obejmują okres od {first} do {last}. Doba wymaga wszystkich godzin od 01:00 do 00:00 następnego dnia. Dodaj plik z tymi godzinami lub skróć epizody.</translation>
</message>
<message>
<source>'{first}' and '{second}' in folder '{folder}' cover the same ground, so they are not tiles of one raster. Move masks, copies and results out of the folder.</source>
<translation>„{first}” i „{second}” w folderze „{folder}” pokrywają ten sam teren, więc nie są kaflami jednego rastra. Przenieś z folderu maski, kopie i wyniki.</translation>
</message>
<message>
<source>'{footprint}' could not test the map: {doubt}.</source>
<translation>Ślad „{footprint}” nie pozwala sprawdzić mapy: {doubt}.</translation>
</message>
<message>
<source>'{key}' holds the wrong kind of value</source>
<translation>„{key}” zawiera wartość niewłaściwego typu</translation>
</message>
<message>
<source>'{key}' is missing</source>
<translation>brakuje „{key}”</translation>
</message>
<message>
<source>'{layer}' came from a selection, which each fold repeats.</source>
<translation>Warstwa „{layer}” powstała z selekcji, która jest powtarzana w każdym podzbiorze.</translation>
</message>
<message>
<source>'{layer}' hardly shows these landslides, so no threshold makes it a footprint of them. Check the dates and the direction.</source>
<translation>Warstwa „{layer}” prawie nie pokazuje tych osuwisk, więc żaden próg nie da z niej ich śladu. Sprawdź daty i kierunek.</translation>
</message>
<message>
<source>'{layer}' is fine enough to show the scars themselves, so the map has {size:g} m cells. Set the cell size to change that.</source>
<translation>Warstwa „{layer}” jest tak szczegółowa, że pokazuje same blizny osuwiskowe, dlatego mapa ma komórki {size:g} m. Aby to zmienić, ustaw rozmiar komórki.</translation>
</message>
<message>
<source>'{layer}' is of another region, so only its breaks are used.</source>
<translation>Warstwa „{layer}” dotyczy innego regionu, więc użyto tylko jej granic klas.</translation>
</message>
<message>
<source>'{layer}' seems to have been reprojected to finer cells by nearest neighbour, which makes its slopes alternate between flat and steep. Give the original DEM, or reproject it with bilinear resampling.</source>
<translation>Warstwa „{layer}” wygląda na przepróbkowaną do mniejszych komórek metodą najbliższego sąsiada, przez co nachylenia są na przemian płaskie i strome. Podaj oryginalny NMT albo przepróbkuj go metodą dwuliniową.</translation>
</message>
<message>
<source>'{layer}' was resampled from coarser cells by nearest neighbour, which turns slopes into steps. Its original cells of {size:.3g} m are used instead.</source>
<translation>Warstwę „{layer}” przepróbkowano z większych komórek metodą najbliższego sąsiada, co zamienia stoki w schodki. Dlatego użyto jej pierwotnych komórek o boku {size:.3g} m.</translation>
</message>
<message>
<source>'{name}', with a weight of {weight}, is {description}.</source>
<translation>'{name}', z wagą {weight}, to {description}.</translation>
</message>
<message>
<source>'{path}' holds other data, which is kept. The output is its layer '{table}'.</source>
<translation>Plik „{path}” zawiera inne dane, które zostają zachowane. Wynikiem jest jego warstwa „{table}”.</translation>
</message>
<message>
<source>'{path}' is not from an earlier report, and could be overwritten. Choose another folder.</source>
<translation>Plik „{path}” nie pochodzi z wcześniejszego raportu i mógłby zostać nadpisany. Wybierz inny folder.</translation>
</message>
<message>
<source>'{path}' is write-protected. Allow writing to it, or choose another file.</source>
<translation>Plik „{path}” jest chroniony przed zapisem. Zezwól na zapis albo wybierz inny plik.</translation>
</message>
<message>
<source>'{path}' is written in the CRS of '{file}', which it shares with another layer.</source>
<translation>„{path}” zapisano w układzie z pliku „{file}”, wspólnego z inną warstwą.</translation>
</message>
<message>
<source>0 Start here</source>
<translation>0 Zacznij tutaj</translation>
</message>
<message>
<source>0 explains 4,000 samples, or 200 for an SVM.</source>
<translation>Przy wartości 0 objaśnianych jest 4000 próbek, a dla SVM 200.</translation>
</message>
<message>
<source>1 Factors</source>
<translation>1 Czynniki</translation>
</message>
<message>
<source>2 Samples</source>
<translation>2 Próbki</translation>
</message>
<message>
<source>3 Model</source>
<translation>3 Model</translation>
</message>
<message>
<source>4 Map</source>
<translation>4 Mapa</translation>
</message>
<message>
<source>5 Validation</source>
<translation>5 Walidacja</translation>
</message>
<message>
<source>6 Report</source>
<translation>6 Raport</translation>
</message>
<message>
<source>95% interval</source>
<translation>Przedział 95%</translation>
</message>
<message>
<source>A SHAP value is how far one factor moves the prediction at one place. These are for {rows:,} samples, in {unit} ({method}). A sample's values, added to the base value of {base:.3f}, give its prediction.</source>
<translation>Wartość SHAP mówi, o ile jeden czynnik zmienia predykcję w jednym miejscu. Liczba objaśnionych próbek: {rows:,}; skala: {unit} (wartości {method}). Wartości SHAP próbki dodane do wartości bazowej {base:.3f} dają predykcję dla tej próbki.</translation>
</message>
<message>
<source>A block where it is commonest</source>
<translation>Blok, w którym występuje najczęściej</translation>
</message>
<message>
<source>A building's class</source>
<translation>Klasa budynku</translation>
</message>
<message>
<source>A cell counts as disturbed if its change is {threshold}.</source>
<translation>Komórkę uznaje się za zaburzoną, jeśli jej zmiana jest {threshold}.</translation>
</message>
<message>
<source>A cell counts as disturbed only if these mark it too, as when two sensors agree.</source>
<translation>Komórkę uznaje się za zaburzoną tylko wtedy, gdy wskazują ją także te ślady, np. gdy dwa sensory są zgodne.</translation>
</message>
<message>
<source>A cell takes the class under its centre; where polygons overlap, the smaller one wins. Polygons with an empty field form the class '(blank)'. Ground without a polygon has no data.</source>
<translation>Komórka przyjmuje klasę spod swojego środka; gdy poligony się nakładają, decyduje mniejszy. Poligony z pustym polem tworzą klasę '(blank)'. Teren bez poligonu nie ma danych.</translation>
</message>
<message>
<source>A change {threshold} marks {share:.0%} of layer '{layer}' as disturbed. Check the threshold's sign, and the direction.</source>
<translation>Zmiana {threshold} oznacza {share:.0%} warstwy „{layer}” jako teren zaburzony. Sprawdź znak progu i kierunek.</translation>
</message>
<message>
<source>A change {threshold} marks {share:.0%} of layer '{layer}'. Check that the threshold suits its values.</source>
<translation>Zmiana {threshold} obejmuje {share:.0%} warstwy „{layer}”. Sprawdź, czy próg pasuje do jej wartości.</translation>
</message>
<message>
<source>A day (2023-04-20) or a period. By default from the file's metadata or name.</source>
<translation>Dzień (2023-04-20) lub okres. Domyślnie z metadanych lub nazwy pliku.</translation>
</message>
<message>
<source>A day (2023-05-16) or a period. Images from inside it are left out.</source>
<translation>Dzień (2023-05-16) lub okres. Obrazy z tego czasu są pomijane.</translation>
</message>
<message>
<source>A day (2023-05-16), a period (2023-05-01/2023-05-17) or years (1990/2020). A factor that was observed after the event, or after the last of the years, is refused, because it may show the landslides themselves.</source>
<translation>Dzień (2023-05-16), okres (2023-05-01/2023-05-17) lub lata (1990/2020). Czynnik obserwowany po zdarzeniu lub po ostatnim z tych lat jest odrzucany, bo może pokazywać same osuwiska.</translation>
</message>
<message>
<source>A dissimilarity of 1 is the mean distance between two training points. The threshold is {threshold:.3f}.</source>
<translation>Niepodobieństwo równe 1 to średnia odległość między dwoma punktami uczącymi. Próg wynosi {threshold:.3f}.</translation>
</message>
<message>
<source>A file written by 'Train and validate a model'.</source>
<translation>Plik zapisany przez algorytm „Wyucz i zwaliduj model”.</translation>
</message>
<message>
<source>A gap of {gap:,.0f} m leaves a fold nothing to train on. Make it smaller, or the blocks larger.</source>
<translation>Odstęp {gap:,.0f} m nie zostawia jednemu z podzbiorów danych do uczenia. Zmniejsz go lub powiększ bloki.</translation>
</message>
<message>
<source>A gauge of '{layer}' reads {value:g}, far from all others. Check it.</source>
<translation>Jedna ze stacji warstwy „{layer}” wskazuje {value:g}, co znacznie odbiega od pozostałych. Sprawdź ją.</translation>
</message>
<message>
<source>A gauge of '{layer}' reads {value:g}, far from all others. It seems to be a code for a missing value or a row of totals. Correct it, or leave it empty.</source>
<translation>Jedna ze stacji warstwy „{layer}” wskazuje {value:g}, co znacznie odbiega od pozostałych. Wygląda to na kod braku danych lub wiersz z sumami. Popraw tę wartość lub pozostaw pole puste.</translation>
</message>
<message>
<source>A landslide lies in {occupied:,} of the {patches:,} patches examined where '{factor}' is '{value}'. By chance, about {expected:,.0f} would hold one.</source>
<translation>Osuwisko leży w {occupied:,} z {patches:,} zbadanych płatów, w których „{factor}” ma wartość „{value}”. Losowo byłoby ich około {expected:,.0f}.</translation>
</message>
<message>
<source>A landslide smaller than a cell takes the cell under it. Any landslide that is left out is counted, with the reason. Stable points lie inside the mapped area, on cells that no landslide touches. The minimum slope and the excluded classes apply to landslides and stable points alike. If the land cover is a downloaded WorldCover, the strategies 'plausible' and 'restricted' leave out water automatically, unless you list other classes to exclude, or 'none'.</source>
<translation>Osuwisku mniejszemu od komórki przypisuje się komórkę, w której leży. Pominięte osuwiska są zliczane wraz z przyczyną pominięcia. Punkty stabilne leżą na obszarze kartowania, w komórkach, których nie dotyka żadne osuwisko. Minimalne nachylenie i pomijane klasy dotyczą tak samo osuwisk, jak punktów stabilnych. Jeśli pokryciem terenu jest pobrany WorldCover, strategie 'plausible' i 'restricted' automatycznie pomijają wodę, chyba że podasz inne klasy do pominięcia lub 'none'.</translation>
</message>
<message>
<source>A layer given as {name} cannot be loaded. Check that it exists and opens in QGIS.</source>
<translation>Nie można wczytać warstwy podanej jako {name}. Sprawdź, czy istnieje i czy otwiera się w QGIS.</translation>
</message>
<message>
<source>A model with a storm's rain among its factors maps that storm. For planning, also make the map under uniform rain, which sets each trigger to its median at the training landslides.</source>
<translation>Model, którego czynnikiem jest opad z jednej ulewy, daje mapę tej ulewy. Do planowania wykonaj też mapę przy jednolitym opadzie, w której każdy czynnik wyzwalający przyjmuje swoją medianę z osuwisk uczących.</translation>
</message>
<message>
<source>A raster that is 1 on the ground to test, such as from 'Landslide-relevant domain'.</source>
<translation>Raster z wartością 1 na terenie do przetestowania, np. z algorytmu „Strefa możliwych osuwisk”.</translation>
</message>
<message>
<source>A raster with values from 1 (Very low) to 5 (Very high).</source>
<translation>Raster o wartościach od 1 (Bardzo niska) do 5 (Bardzo wysoka).</translation>
</message>
<message>
<source>A raster's values</source>
<translation>Wartości rastra</translation>
</message>
<message>
<source>A row of layer '{layer}' has more values than its header has names: {row}. If commas mark decimals, save it with semicolons between the values.</source>
<translation>Wiersz warstwy „{layer}” ma więcej wartości, niż nagłówek ma nazw: {row}. Jeśli przecinek jest separatorem dziesiętnym, zapisz plik ze średnikami między wartościami.</translation>
</message>
<message>
<source>A runout of {metres:g} m is {steps:,} cells of layer '{layer}'; the limit is {limit}. Shorten it, or use larger cells.</source>
<translation>Zasięg przemieszczenia {metres:g} m to w komórkach warstwy „{layer}” {steps:,}; limit wynosi {limit}. Skróć go lub użyj większych komórek.</translation>
</message>
<message>
<source>A scale and offset stored in the file are applied. Other digital numbers are refused, since the offset changes the index. Sentinel-2 needs 0.0001 and -0.1 from processing baseline 04.00 on, and an offset of 0 before that or from Earth Search. Landsat Collection 2 Level-2 needs 0.0000275 and -0.2.</source>
<translation>Skala i przesunięcie zapisane w pliku są stosowane. Inne wartości cyfrowe są odrzucane, bo przesunięcie zmienia wskaźnik. Sentinel-2 wymaga 0.0001 i -0.1 od wersji przetwarzania 04.00, a przesunięcia 0 wcześniej lub z Earth Search. Landsat Collection 2 Level-2 wymaga 0.0000275 i -0.2.</translation>
</message>
<message>
<source>A scenario cannot be tested against the inventory. Skip the out-of-fold map.</source>
<translation>Scenariusza nie można testować względem inwentaryzacji. Pomiń mapę z walidacji krzyżowej.</translation>
</message>
<message>
<source>A scenario maps another storm or a cleared forest without training again. Its map is labelled as a scenario wherever it appears. The stack may also be of another region, with cells of the same size. In both cases, classify the new map with the original map's classes as the reference, and check the area of applicability.</source>
<translation>Scenariusz pozwala bez ponownego uczenia uzyskać mapę dla innej ulewy lub po wycięciu lasu. Taka mapa jest wszędzie oznaczana jako scenariusz. Stos może też pochodzić z innego regionu, jeśli ma komórki tej samej wielkości. W obu przypadkach sklasyfikuj nową mapę, podając klasy pierwotnej mapy jako klasy odniesienia, i sprawdź obszar stosowalności.</translation>
</message>
<message>
<source>A score of 0.5 is half of the coherence lost, or backscatter halved or doubled. The result is for validation, and is refused as a factor.</source>
<translation>Wartość 0.5 to utrata połowy koherencji albo dwukrotny spadek lub wzrost rozproszenia wstecznego. Wynik służy do walidacji i nie jest przyjmowany jako czynnik.</translation>
</message>
<message>
<source>A script may also give a folder of tiles.</source>
<translation>Skrypt może też podać folder z kaflami.</translation>
</message>
<message>
<source>A selection that has seen the test points flatters a model. So do not delete or move the full stack: training on the selected factors goes back to it, and selects again inside each fold.</source>
<translation>Selekcja, która widziała punkty testowe, zawyża ocenę modelu. Dlatego nie usuwaj ani nie przenoś pełnego stosu: uczenie na wybranych czynnikach sięga do niego i powtarza selekcję w każdym podzbiorze.</translation>
</message>
<message>
<source>A single random split of the cells gives an AUC of {auc:.3f}. It puts cells of the same places and landslides on both sides, so do not quote it alone.</source>
<translation>Pojedynczy losowy podział komórek daje AUC {auc:.3f}. Komórki z tych samych miejsc i osuwisk trafiają w nim do obu części, więc nie podawaj tego wyniku jako jedynego.</translation>
</message>
<message>
<source>A smaller unit is merged with a neighbour.</source>
<translation>Mniejsza jednostka jest łączona z sąsiednią.</translation>
</message>
<message>
<source>A stream starts where this much ground drains through a cell. Height above drainage ('hand') uses a tenth of this area.</source>
<translation>Ciek zaczyna się w komórce, której zlewnia osiąga tę powierzchnię. Dla wysokości nad ciekiem ('hand') przyjmuje się jedną dziesiątą tej powierzchni.</translation>
</message>
<message>
<source>A stream starts where this much ground drains.</source>
<translation>Ciek zaczyna się tam, gdzie zlewnia osiąga tę powierzchnię.</translation>
</message>
<message>
<source>A unit smaller than the minimum area joins the neighbour that faces most nearly the same way. The units cover the DEM without gaps or overlaps, except for its voids and the sea. A larger catchment for a stream gives fewer streams, and so larger units.</source>
<translation>Jednostka o powierzchni mniejszej niż minimalna jest dołączana do sąsiedniej o najbardziej zbliżonej ekspozycji. Jednostki pokrywają NMT bez przerw i nakładania się, z wyjątkiem luk w danych i morza. Większa zlewnia cieku daje mniej cieków, a więc większe jednostki.</translation>
</message>
<message>
<source>A window of {size} cells has no middle. Give an odd number.</source>
<translation>Okno o rozmiarze {size} nie ma środkowej komórki. Podaj liczbę nieparzystą.</translation>
</message>
<message>
<source>ANOVA</source>
<translation>ANOVA</translation>
</message>
<message>
<source>AUC by a random split</source>
<translation>AUC przy podziale losowym</translation>
</message>
<message>
<source>AUC by spatial blocks</source>
<translation>AUC w blokach przestrzennych</translation>
</message>
<message>
<source>AUC in each fold, and mean ROC curves</source>
<translation>AUC w każdym podzbiorze i średnie krzywe ROC</translation>
</message>
<message>
<source>AUC in each fold, and the importance of each factor</source>
<translation>AUC w każdym podzbiorze i ważność każdego czynnika</translation>
</message>
<message>
<source>AUC in each fold, and the mean</source>
<translation>AUC w każdym podzbiorze i średnia</translation>
</message>
<message>
<source>AUC of slope alone</source>
<translation>AUC samego nachylenia</translation>
</message>
<message>
<source>AUC of slope alone, on the same test</source>
<translation>AUC samego nachylenia, w tym samym teście</translation>
</message>
<message>
<source>AUC on events left out</source>
<translation>AUC dla zdarzeń pominiętych</translation>
</message>
<message>
<source>AUC on the event left out</source>
<translation>AUC dla zdarzenia pominiętego</translation>
</message>
<message>
<source>AUC on the random share</source>
<translation>AUC dla części losowej</translation>
</message>
<message>
<source>AUC on the test blocks</source>
<translation>AUC w blokach testowych</translation>
</message>
<message>
<source>About 11 for debris flows, and 25 to 30 for slides. Needs the factor 'elevation'.</source>
<translation>Około 11 dla spływów gruzowych i od 25 do 30 dla zsuwów. Wymaga czynnika 'elevation'.</translation>
</message>
<message>
<source>According to layer '{layer}', clouds hide all of the ground, so no cell is observed. Use an image of another day.</source>
<translation>Według warstwy „{layer}” chmury zasłaniają cały teren, więc żadna komórka nie jest obserwowana. Użyj obrazu z innego dnia.</translation>
</message>
<message>
<source>According to layer '{layer}', no cell is clear. A cloud mask must be 0 where the sky is clear. A quality band must have SCL or QA_PIXEL in its name.</source>
<translation>Według warstwy „{layer}” żadna komórka nie jest wolna od chmur. Maska chmur musi mieć wartość 0 tam, gdzie jest bezchmurnie. Kanał jakości musi mieć w nazwie SCL lub QA_PIXEL.</translation>
</message>
<message>
<source>Accuracy</source>
<translation>Dokładność</translation>
</message>
<message>
<source>Accuracy in cross-validation</source>
<translation>Dokładność w walidacji krzyżowej</translation>
</message>
<message>
<source>Accuracy is measured on whole polygons that were held out, so draw several for each class. To use bands from several files, or to add NDVI, stack them first. The result keeps the image's dates, so that land cover from after the landslides is refused as a factor.</source>
<translation>Dokładność mierzy się na całych poligonach wyłączonych z uczenia, więc narysuj po kilka dla każdej klasy. Aby użyć kanałów z kilku plików lub dodać NDVI, najpierw złóż je w stos. Wynik zachowuje daty obrazu, dzięki czemu pokrycie terenu z czasu po osuwiskach nie zostanie przyjęte jako czynnik.</translation>
</message>
<message>
<source>Accuracy on a single random split</source>
<translation>Dokładność przy pojedynczym podziale losowym</translation>
</message>
<message>
<source>Accuracy on events that the model had not seen</source>
<translation>Dokładność dla zdarzeń, których model nie widział</translation>
</message>
<message>
<source>Accuracy was measured on {layout}, and on as many random folds.</source>
<translation>Dokładność zmierzono w podziale przestrzennym ({layout}) oraz na takiej samej liczbie podzbiorów losowych.</translation>
</message>
<message>
<source>Admit factors</source>
<translation>Dopuść czynniki</translation>
</message>
<message>
<source>After</source>
<translation>Po</translation>
</message>
<message>
<source>After the influence of the terrain is removed from the factor, this remains: {evidence}</source>
<translation>Po usunięciu z czynnika wpływu rzeźby terenu pozostaje: {evidence}</translation>
</message>
<message>
<source>Against '{footprint}', the map is better than chance in {better} of {count} blocks, worse in {worse}, and has too little evidence in {sparse}.</source>
<translation>Względem śladu „{footprint}” bloki, w których mapa jest lepsza od losowej: {better} z {count}; w których jest gorsza: {worse}; w których jest za mało danych: {sparse}.</translation>
</message>
<message>
<source>Aligns rasters into one stack with a named band for each factor.</source>
<translation>Dopasowuje rastry i składa je w jeden stos z nazwanym kanałem dla każdego czynnika.</translation>
</message>
<message>
<source>All are tested on the same folds. The SVM is left out if a factor is a trigger.</source>
<translation>Wszystkie są testowane na tych samych podzbiorach. SVM jest pomijany, jeśli któryś czynnik jest wyzwalający.</translation>
</message>
<message>
<source>All ground</source>
<translation>Cały teren</translation>
</message>
<message>
<source>All its bands are used.</source>
<translation>Używane są wszystkie jego kanały.</translation>
</message>
<message>
<source>All of its cells</source>
<translation>Wszystkie jej komórki</translation>
</message>
<message>
<source>Also install Dask</source>
<translation>Zainstaluj też Dask</translation>
</message>
<message>
<source>Also test on a random share (%)</source>
<translation>Testuj też na części losowej (%)</translation>
</message>
<message>
<source>Among equally steep slopes, the map is not shown to pick out the disturbed ones.</source>
<translation>Nie wykazano, by wśród jednakowo stromych stoków mapa wskazywała te zaburzone.</translation>
</message>
<message>
<source>Among equally steep slopes, the map still picks out the disturbed ones.</source>
<translation>Także wśród jednakowo stromych stoków mapa wskazuje te zaburzone.</translation>
</message>
<message>
<source>Among the {things}, spatial AUC runs from {least:.3f} ({worst}) to {most:.3f} ({best}).</source>
<translation>Porównano {things}: AUC przestrzenne wynosi od {least:.3f} ({worst}) do {most:.3f} ({best}).</translation>
</message>
<message>
<source>An area of {km2:,.1f} km² has no mapped landslide, so it may not have been searched. Judging by its slopes, it should have about {count:,.0f} landslides.</source>
<translation>Na obszarze {km2:,.1f} km² nie skartowano żadnego osuwiska, więc mógł on nie zostać zbadany. Sądząc po nachyleniu stoków, liczba osuwisk powinna tam wynosić około {count:,.0f}.</translation>
</message>
<message>
<source>An equal area of the steepest ground holds {capture:.0%}, which is {lift:.2f} times what chance would give.</source>
<translation>Najbardziej stromy teren o tej samej powierzchni obejmuje {capture:.0%}, czyli {lift:.2f} raza tyle, ile dałby przypadek.</translation>
</message>
<message>
<source>An image has no date, so it could not be checked that the seasons match.</source>
<translation>Jeden z obrazów nie ma daty, więc nie można było sprawdzić zgodności pór roku.</translation>
</message>
<message>
<source>An out-of-fold map is classified differently, so that a test of it counts for the final map. Its classes are made to cover the same shares of ground as the final map's Jenks classes. If you classified the final map in another way, give those classes as the reference.</source>
<translation>Mapę z walidacji krzyżowej klasyfikuje się inaczej, aby jej test był miarodajny dla mapy końcowej. Jej klasy dobiera się tak, by zajmowały takie same części terenu jak klasy Jenksa mapy końcowej. Jeśli mapę końcową sklasyfikowano w inny sposób, podaj jej klasy jako klasy odniesienia.</translation>
</message>
<message>
<source>Any map can tell that such ground is stable, which flatters an AUC. The lift inside the domain leaves it out.</source>
<translation>Każda mapa rozpozna, że taki teren jest stabilny, co zawyża AUC. Lift w strefie pomija ten teren.</translation>
</message>
<message>
<source>Any raster. The result gets its CRS, extent and cell size.</source>
<translation>Dowolny raster. Wynik przejmuje jego układ współrzędnych, zasięg i rozmiar komórki.</translation>
</message>
<message>
<source>Applicable</source>
<translation>Model stosowalny</translation>
</message>
<message>
<source>Area</source>
<translation>Obszar</translation>
</message>
<message>
<source>Area by class in the reference map (rows) and in this map (columns)</source>
<translation>Powierzchnia według klas na mapie odniesienia (wiersze) i na tej mapie (kolumny)</translation>
</message>
<message>
<source>Area of applicability</source>
<translation>Obszar stosowalności</translation>
</message>
<message>
<source>Area that changes class (km²)</source>
<translation>Powierzchnia zmieniająca klasę (km²)</translation>
</message>
<message>
<source>Area under the ROC curve</source>
<translation>Pole pod krzywą ROC</translation>
</message>
<message>
<source>Area under the rate curve</source>
<translation>Pole pod krzywą skuteczności</translation>
</message>
<message>
<source>Area {area:.3f}</source>
<translation>Pole {area:.3f}</translation>
</message>
<message>
<source>As from 'Study area from an inventory'.</source>
<translation>Jak z algorytmu „Obszar badań z inwentaryzacji”.</translation>
</message>
<message>
<source>As in the Polish paper</source>
<translation>Jak w artykule polskim</translation>
</message>
<message>
<source>As reflectance, such as -0.1.</source>
<translation>W jednostkach reflektancji, np. -0.1.</translation>
</message>
<message>
<source>Assets</source>
<translation>Elementy narażone</translation>
</message>
<message>
<source>At {count} of the {examined} landslides examined, '{factor}' has a class or value that the ground around them lacks.</source>
<translation>W {count} z {examined} zbadanych osuwisk czynnik „{factor}” ma klasę lub wartość, której brak w ich otoczeniu.</translation>
</message>
<message>
<source>At {count} of the {examined} landslides examined, '{factor}' is clearly higher than on all the ground around them.</source>
<translation>W {count} z {examined} zbadanych osuwisk czynnik „{factor}” jest wyraźnie wyższy niż w całym ich otoczeniu.</translation>
</message>
<message>
<source>At {count} of the {examined} landslides examined, '{factor}' is clearly lower than on all the ground around them.</source>
<translation>W {count} z {examined} zbadanych osuwisk czynnik „{factor}” jest wyraźnie niższy niż w całym ich otoczeniu.</translation>
</message>
<message>
<source>Audit of the inputs</source>
<translation>Kontrola danych wejściowych</translation>
</message>
<message>
<source>Audit the inputs</source>
<translation>Skontroluj dane wejściowe</translation>
</message>
<message>
<source>Automatic blend</source>
<translation>Automatyczne połączenie modeli</translation>
</message>
<message>
<source>Background samples</source>
<translation>Próbki tła</translation>
</message>
<message>
<source>Backscatter change (dB)</source>
<translation>Zmiana rozproszenia wstecznego (dB)</translation>
</message>
<message>
<source>Backscatter is averaged over a square of so many cells. An odd number.</source>
<translation>Rozproszenie wsteczne jest uśredniane w kwadracie o boku tylu komórek. Liczba nieparzysta.</translation>
</message>
<message>
<source>Base rate</source>
<translation>Udział bazowy</translation>
</message>
<message>
<source>Base value, to which the SHAP values are added</source>
<translation>Wartość bazowa, do której dodaje się wartości SHAP</translation>
</message>
<message>
<source>Before</source>
<translation>Przed</translation>
</message>
<message>
<source>Better than chance in {better} of {count} cases.</source>
<translation>Przypadki z wynikiem lepszym od losowego: {better} z {count}.</translation>
</message>
<message>
<source>Block size</source>
<translation>Rozmiar bloku</translation>
</message>
<message>
<source>Block sizes (m)</source>
<translation>Rozmiary bloków (m)</translation>
</message>
<message>
<source>Blocks</source>
<translation>Bloki</translation>
</message>
<message>
<source>Blocks (m)</source>
<translation>Bloki (m)</translation>
</message>
<message>
<source>Blocks of low and of high lift</source>
<translation>Bloki o niskim i wysokim lifcie</translation>
</message>
<message>
<source>Blocks of {size:g} m are only a few cells wide, so the spatial accuracy is as optimistic as the random one, and its test is inconclusive.</source>
<translation>Bloki o boku {size:g} m mają tylko kilka komórek szerokości, więc dokładność przestrzenna jest równie optymistyczna jak losowa, a jej test jest nierozstrzygający.</translation>
</message>
<message>
<source>Blocks of {size:g} m would make the spatial folds random. The block size is in metres.</source>
<translation>Przy blokach {size:g} m podzbiory przestrzenne byłyby losowe. Rozmiar bloku podaje się w metrach.</translation>
</message>
<message>
<source>Both bands are band {number} of layer '{layer}'. Give each its own layer or number.</source>
<translation>Oba kanały to kanał {number} warstwy „{layer}”. Podaj dla każdego osobną warstwę lub numer.</translation>
</message>
<message>
<source>Both images observed {share:.1%} of the grid.</source>
<translation>Na obu obrazach widać {share:.1%} siatki.</translation>
</message>
<message>
<source>Both the landslide points and the stable points come from {ground}, inside {mapped_area}. That ground covers {usable_km2:,.1f} km². No stable point lies on a cell that a landslide touches.</source>
<translation>Punkty osuwiskowe i stabilne pochodzą z tego samego terenu ({ground}) w granicach obszaru kartowania ({mapped_area}). Teren ten zajmuje {usable_km2:,.1f} km². Żaden punkt stabilny nie leży w komórce, której dotyka osuwisko.</translation>
</message>
<message>
<source>Brackets hold 95% intervals. Disturbed means a change {threshold}.</source>
<translation>W nawiasach podano przedziały 95%. Zaburzenie oznacza zmianę {threshold}.</translation>
</message>
<message>
<source>Breaks</source>
<translation>Granice klas</translation>
</message>
<message>
<source>Buffer (m)</source>
<translation>Bufor (m)</translation>
</message>
<message>
<source>Buildings, roads, or a raster of people per cell.</source>
<translation>Budynki, drogi lub raster liczby osób w komórce.</translation>
</message>
<message>
<source>Builds the median NDVI or NBR of all clear Sentinel-2 views in a period, on a grid.</source>
<translation>Tworzy na siatce medianę NDVI lub NBR ze wszystkich bezchmurnych obserwacji Sentinel-2 z danego okresu.</translation>
</message>
<message>
<source>But when the area is cut into blocks, the median block has a lift of {lift:.2f}, so in most places the map does no better than chance.</source>
<translation>Jednak po podziale obszaru na bloki mediana ich liftu wynosi {lift:.2f}, więc w większości miejsc mapa nie jest lepsza od losowej.</translation>
</message>
<message>
<source>By default 'distance_to_' and the layer's name.</source>
<translation>Domyślnie 'distance_to_' i nazwa warstwy.</translation>
</message>
<message>
<source>By default 'landcover'.</source>
<translation>Domyślnie 'landcover'.</translation>
</message>
<message>
<source>By default 'sentinel-2-l2a'.</source>
<translation>Domyślnie 'sentinel-2-l2a'.</translation>
</message>
<message>
<source>By default -0.15, which suits NDVI and NBR; for a radar score, 0.5.</source>
<translation>Domyślnie -0.15, co pasuje do NDVI i NBR; dla wskaźnika radarowego 0.5.</translation>
</message>
<message>
<source>By default 3 for 'plausible' and 10 for 'restricted'.</source>
<translation>Domyślnie 3 dla 'plausible' i 10 dla 'restricted'.</translation>
</message>
<message>
<source>By default Earth Search for the DEM, and Planetary Computer for WorldCover.</source>
<translation>Domyślnie Earth Search dla NMT i Planetary Computer dla WorldCover.</translation>
</message>
<message>
<source>By default Earth Search.</source>
<translation>Domyślnie Earth Search.</translation>
</message>
<message>
<source>By default as for cross-validation.</source>
<translation>Domyślnie jak w walidacji krzyżowej.</translation>
</message>
<message>
<source>By default it is chosen from the range of spatial autocorrelation. The Emilia-Romagna study uses 10,000 m.</source>
<translation>Domyślnie dobierany na podstawie zasięgu autokorelacji przestrzennej. W badaniu w Emilii-Romanii przyjęto 10 000 m.</translation>
</message>
<message>
<source>By default that of the index.</source>
<translation>Domyślnie nazwa wskaźnika.</translation>
</message>
<message>
<source>By default the DEM's, but no finer than 10 m.</source>
<translation>Domyślnie jak w NMT, ale nie mniej niż 10 m.</translation>
</message>
<message>
<source>By default the DEM's. Larger cells give smoother units.</source>
<translation>Domyślnie jak w NMT. Większe komórki dają gładsze jednostki.</translation>
</message>
<message>
<source>By default the field's name.</source>
<translation>Domyślnie nazwa pola.</translation>
</message>
<message>
<source>By default the first text field.</source>
<translation>Domyślnie pierwsze pole tekstowe.</translation>
</message>
<message>
<source>By default the inventory's convex hull, with a margin.</source>
<translation>Domyślnie otoczka wypukła inwentaryzacji z marginesem.</translation>
</message>
<message>
<source>By default the largest size, up to 10 km, that gives each fold four blocks with landslides.</source>
<translation>Domyślnie największy rozmiar, do 10 km, przy którym na każdy podzbiór przypadają cztery bloki z osuwiskami.</translation>
</message>
<message>
<source>By default the layer's name.</source>
<translation>Domyślnie nazwa warstwy.</translation>
</message>
<message>
<source>By default the scenario holds everywhere.</source>
<translation>Domyślnie scenariusz obowiązuje wszędzie.</translation>
</message>
<message>
<source>By default the whole map is one district.</source>
<translation>Domyślnie cała mapa jest jednym rejonem.</translation>
</message>
<message>
<source>By default the whole map, or the convex hull of the landslides if that covers less than half of it.</source>
<translation>Domyślnie cała mapa albo otoczka wypukła osuwisk, jeśli zajmuje ona mniej niż połowę mapy.</translation>
</message>
<message>
<source>By {method}, {kept} of {count} factors are kept.</source>
<translation>Metoda: {method}. Zachowane czynniki: {kept} z {count}.</translation>
</message>
<message>
<source>Calibrate a threshold</source>
<translation>Skalibruj próg</translation>
</message>
<message>
<source>Calibration of the threshold</source>
<translation>Kalibracja progu</translation>
</message>
<message>
<source>Cancelled. Nothing was written.</source>
<translation>Anulowano. Niczego nie zapisano.</translation>
</message>
<message>
<source>Cannot replace '{path}' ({reason}). Close it in any program that has it open, or choose another file.</source>
<translation>Nie można zastąpić „{path}” ({reason}). Zamknij go w programach, które go używają, albo wybierz inny plik.</translation>
</message>
<message>
<source>Cannot replace '{path}' while it is loaded as the layer '{layer}'. Remove that layer from the project, or choose another file.</source>
<translation>Nie można zastąpić „{path}”, dopóki jest wczytany jako warstwa „{layer}”. Usuń tę warstwę z projektu albo wybierz inny plik.</translation>
</message>
<message>
<source>Cannot write '{file}' ({reason}). Free some disk space, or choose another folder.</source>
<translation>Nie można zapisać „{file}” ({reason}). Zwolnij miejsce na dysku lub wybierz inny folder.</translation>
</message>
<message>
<source>Cannot write '{path}': {reason}. Choose another folder.</source>
<translation>Nie można zapisać „{path}”: {reason}. Wybierz inny folder.</translation>
</message>
<message>
<source>Cannot write the outputs: {reason}. Check the disk and the folder.</source>
<translation>Nie można zapisać wyników: {reason}. Sprawdź dysk i folder.</translation>
</message>
<message>
<source>Cannot write to the database '{path}' ({reason}). Save any edits to its layers and close it in other programs, or choose another file.</source>
<translation>Nie można zapisać do bazy „{path}” ({reason}). Zapisz zmiany w jej warstwach i zamknij ją w innych programach albo wybierz inny plik.</translation>
</message>
<message>
<source>Capture</source>
<translation>Wychwyt</translation>
</message>
<message>
<source>Capture curve</source>
<translation>Krzywa wychwytu</translation>
</message>
<message>
<source>Catalogue</source>
<translation>Katalog</translation>
</message>
<message>
<source>Catchment of a stream (km²)</source>
<translation>Zlewnia cieku (km²)</translation>
</message>
<message>
<source>Categories</source>
<translation>Kategorie</translation>
</message>
<message>
<source>Categories from polygons</source>
<translation>Kategorie z poligonów</translation>
</message>
<message>
<source>Cell size (m)</source>
<translation>Rozmiar komórki (m)</translation>
</message>
<message>
<source>Cells</source>
<translation>Komórki</translation>
</message>
<message>
<source>Cells of the map</source>
<translation>Komórki mapy</translation>
</message>
<message>
<source>Cells used</source>
<translation>Użyte komórki</translation>
</message>
<message>
<source>Chance</source>
<translation>Poziom losowy</translation>
</message>
<message>
<source>Chance alone could give that many.</source>
<translation>Taka liczba może być dziełem przypadku.</translation>
</message>
<message>
<source>Change</source>
<translation>Zmiana</translation>
</message>
<message>
<source>Change between two dates</source>
<translation>Zmiana między dwiema datami</translation>
</message>
<message>
<source>Change inside and outside the landslides</source>
<translation>Zmiana w osuwiskach i poza nimi</translation>
</message>
<message>
<source>Change inside and outside the landslides, and the ROC curve</source>
<translation>Zmiana w osuwiskach i poza nimi oraz krzywa ROC</translation>
</message>
<message>
<source>Change of class</source>
<translation>Zmiana klasy</translation>
</message>
<message>
<source>Change only within</source>
<translation>Zmieniaj tylko w obrębie</translation>
</message>
<message>
<source>Changes to the factors, separated by semicolons. For example: rain * 1.5; ndvi - 0.2; rain = 200; rain = the name of a replacement; landcover: Forest -&gt; Bare.</source>
<translation>Zmiany czynników rozdzielone średnikami. Na przykład: rain * 1.5; ndvi - 0.2; rain = 200; rain = nazwa czynnika zastępczego; landcover: Forest -&gt; Bare.</translation>
</message>
<message>
<source>Check</source>
<translation>Kontrola</translation>
</message>
<message>
<source>Check the connection, QGIS's proxy settings and the free space on the disk.</source>
<translation>Sprawdź połączenie, ustawienia serwera proxy w QGIS i wolne miejsce na dysku.</translation>
</message>
<message>
<source>Check the inventory's CRS, widen the mapped area, or fill the factors' gaps.</source>
<translation>Sprawdź układ współrzędnych inwentaryzacji, poszerz obszar kartowania lub uzupełnij luki w czynnikach.</translation>
</message>
<message>
<source>Check the ranking without collinear factors</source>
<translation>Sprawdź ranking bez czynników współliniowych</translation>
</message>
<message>
<source>Checks the inventory and the factors for faults and biases, and gives a remedy for each.</source>
<translation>Szuka w inwentaryzacji i czynnikach usterek oraz błędów systematycznych i dla każdego podaje zalecenie.</translation>
</message>
<message>
<source>Checks whether a map's lift has some other explanation than that the map is good. Each check gets a number and a verdict.</source>
<translation>Sprawdza, czy lift mapy da się wyjaśnić czymś innym niż tym, że mapa jest dobra. Każda kontrola daje wynik liczbowy i werdykt.</translation>
</message>
<message>
<source>Choose a year before the landslides.</source>
<translation>Wybierz rok sprzed powstania osuwisk.</translation>
</message>
<message>
<source>Choose the block size by</source>
<translation>Sposób doboru rozmiaru bloku</translation>
</message>
<message>
<source>Class</source>
<translation>Klasa</translation>
</message>
<message>
<source>Class agreement</source>
<translation>Zgodność klas</translation>
</message>
<message>
<source>Class field</source>
<translation>Pole klasy</translation>
</message>
<message>
<source>Class fields of the polygon layers</source>
<translation>Pola klas w warstwach poligonowych</translation>
</message>
<message>
<source>Class in the reference map (km²)</source>
<translation>Klasa na mapie odniesienia (km²)</translation>
</message>
<message>
<source>Class layers</source>
<translation>Warstwy klas</translation>
</message>
<message>
<source>Class names or codes, comma-separated, such as water and cropland.</source>
<translation>Nazwy lub kody klas rozdzielone przecinkami, np. wody i gruntów ornych.</translation>
</message>
<message>
<source>Class names or codes, comma-separated. To follow the two papers, exclude water and built-up land.</source>
<translation>Nazwy lub kody klas rozdzielone przecinkami. Aby postąpić jak w obu artykułach, pomiń wodę i tereny zabudowane.</translation>
</message>
<message>
<source>Classes as a raster</source>
<translation>Klasy jako raster</translation>
</message>
<message>
<source>Classes of a first map, whose breaks replace the method.</source>
<translation>Klasy pierwszej mapy, których granice zastępują metodę.</translation>
</message>
<message>
<source>Classes to leave out</source>
<translation>Klasy do pominięcia</translation>
</message>
<message>
<source>Classifies an image from training polygons, by Gaussian maximum likelihood.</source>
<translation>Klasyfikuje obraz na podstawie poligonów uczących gaussowską metodą największej wiarygodności.</translation>
</message>
<message>
<source>Classify susceptibility</source>
<translation>Klasyfikuj podatność</translation>
</message>
<message>
<source>Clear views</source>
<translation>Obserwacje bezchmurne</translation>
</message>
<message>
<source>Cloud over the tile (%)</source>
<translation>Zachmurzenie kafla (%)</translation>
</message>
<message>
<source>Cloud, its shadow, cirrus and snow are masked by Sentinel-2's scene classification, with a margin for the haze around clouds. Each item of the catalogue is one tile on one day, and is converted to reflectance with the offset that its own values need. Overlapping tiles of one pass of the satellite count as one view. A cell that was never clear has no data.</source>
<translation>Chmury, ich cienie, cirrusy i śnieg są maskowane według klasyfikacji sceny Sentinel-2, z marginesem na zamglenie wokół chmur. Każda scena w katalogu to jeden kafel z jednego dnia; przelicza się ją na reflektancję z przesunięciem, jakiego wymagają jej wartości. Nakładające się kafle z jednego przelotu satelity liczą się jako jedna obserwacja. Komórka, która ani razu nie była wolna od chmur, nie ma danych.</translation>
</message>
<message>
<source>Clouds</source>
<translation>Chmury</translation>
</message>
<message>
<source>Coherence loss</source>
<translation>Utrata koherencji</translation>
</message>
<message>
<source>Collection</source>
<translation>Kolekcja</translation>
</message>
<message>
<source>Collinear factors share their importance, so the ranking is checked against that of a model refitted without them.</source>
<translation>Czynniki współliniowe dzielą ważność między siebie, dlatego ranking porównuje się z rankingiem modelu dopasowanego ponownie bez nich.</translation>
</message>
<message>
<source>Combination</source>
<translation>Kombinacja</translation>
</message>
<message>
<source>Combined susceptibility</source>
<translation>Podatność łączna</translation>
</message>
<message>
<source>Comma-separated. Each polygon layer uses the first of these that it has, or else the field that it is styled by.</source>
<translation>Rozdzielone przecinkami. Każda warstwa poligonowa używa pierwszego z tych pól, które ma, a w przeciwnym razie pola, na którym oparto jej styl.</translation>
</message>
<message>
<source>Compare learners and choices</source>
<translation>Porównaj metody uczenia i ustawienia</translation>
</message>
<message>
<source>Compared with '{layer}', {changed:,.2f} km² ({share:.1%} of the area) change class: {up:,.2f} km² go up and {down:,.2f} km² go down. {gained:,.2f} km² become High or Very high, and {lost:,.2f} km² are no longer so.</source>
<translation>W porównaniu z warstwą „{layer}” klasę zmienia {changed:,.2f} km² ({share:.1%} obszaru): {up:,.2f} km² na wyższą, a {down:,.2f} km² na niższą. Do klas Wysoka lub Bardzo wysoka trafia {gained:,.2f} km², a ubywa z nich {lost:,.2f} km².</translation>
</message>
<message>
<source>Composite</source>
<translation>Kompozyt</translation>
</message>
<message>
<source>Computes NDVI or NBR from your own imagery, on the grid of the near-infrared band.</source>
<translation>Oblicza NDVI lub NBR z własnych zobrazowań, na siatce kanału bliskiej podczerwieni.</translation>
</message>
<message>
<source>Confusion matrix</source>
<translation>Macierz błędów</translation>
</message>
<message>
<source>Contrast</source>
<translation>Kontrast</translation>
</message>
<message>
<source>Correlation between factors</source>
<translation>Korelacja między czynnikami</translation>
</message>
<message>
<source>Count</source>
<translation>Liczba</translation>
</message>
<message>
<source>Counts buildings, measures roads and adds up people in each class, for each district.</source>
<translation>Zlicza budynki, mierzy drogi i sumuje ludność w każdej klasie, dla każdego rejonu.</translation>
</message>
<message>
<source>Dask scheduler</source>
<translation>Harmonogram Dask (scheduler)</translation>
</message>
<message>
<source>Date of the event</source>
<translation>Data zdarzenia</translation>
</message>
<message>
<source>Date of the image</source>
<translation>Data obrazu</translation>
</message>
<message>
<source>Date of the landslides</source>
<translation>Data osuwisk</translation>
</message>
<message>
<source>Day</source>
<translation>Dzień</translation>
</message>
<message>
<source>Debris runs out onto gentle ground. If you give a reach angle, gentle ground is kept too wherever a downhill path from the steep ground reaches it at that overall angle or more.</source>
<translation>Materiał osuwiskowy przemieszcza się także na łagodny teren. Jeśli podasz kąt zasięgu, zachowany zostanie również łagodny teren, do którego prowadzi w dół droga z terenu stromego o ogólnym spadku nie mniejszym niż ten kąt.</translation>
</message>
<message>
<source>Delete the folder '{folder}', restart QGIS and run this again.</source>
<translation>Usuń folder „{folder}”, uruchom QGIS ponownie i powtórz.</translation>
</message>
<message>
<source>Derives terrain factors from a DEM, as a stack with a named band for each.</source>
<translation>Wyznacza czynniki rzeźby terenu z NMT jako stos z nazwanym kanałem dla każdego z nich.</translation>
</message>
<message>
<source>Deriving and stacking the factors.</source>
<translation>Wyznaczanie czynników i składanie ich w stos.</translation>
</message>
<message>
<source>Dissimilarity</source>
<translation>Niepodobieństwo</translation>
</message>
<message>
<source>Dissimilarity; the last bar holds all above it</source>
<translation>Niepodobieństwo; ostatni słupek obejmuje wszystkie wyższe wartości</translation>
</message>
<message>
<source>Distance</source>
<translation>Odległość</translation>
</message>
<message>
<source>Distance (m)</source>
<translation>Odległość (m)</translation>
</message>
<message>
<source>Distance runs from the cell's centre to the geometry itself, and is 0 inside a polygon. Features beyond the grid count too.</source>
<translation>Odległość liczy się od środka komórki do samej geometrii; wewnątrz poligonu wynosi 0. Obiekty spoza siatki też są uwzględniane.</translation>
</message>
<message>
<source>Distance to</source>
<translation>Odległość od</translation>
</message>
<message>
<source>Distance to features</source>
<translation>Odległość od obiektów</translation>
</message>
<message>
<source>District</source>
<translation>Rejon</translation>
</message>
<message>
<source>District name field</source>
<translation>Pole nazwy rejonu</translation>
</message>
<message>
<source>Districts</source>
<translation>Rejony</translation>
</message>
<message>
<source>Disturbance footprint</source>
<translation>Ślad zaburzeń</translation>
</message>
<message>
<source>Disturbed</source>
<translation>Zaburzone</translation>
</message>
<message>
<source>Disturbed cells</source>
<translation>Komórki zaburzone</translation>
</message>
<message>
<source>Disturbed ground</source>
<translation>Teren zaburzony</translation>
</message>
<message>
<source>Disturbed side of the threshold</source>
<translation>Strona progu oznaczająca zaburzenie</translation>
</message>
<message>
<source>Disturbed, masked</source>
<translation>Zaburzone, z maską</translation>
</message>
<message>
<source>Divides a DEM into slope units. Each is the hillside on one bank of a stretch of stream, from the stream up to the divide.</source>
<translation>Dzieli NMT na jednostki stokowe. Każda z nich to stok po jednej stronie odcinka cieku, od cieku po dział wodny.</translation>
</message>
<message>
<source>Divides a susceptibility map into five classes, from Very low (1) to Very high (5).</source>
<translation>Dzieli mapę podatności na pięć klas, od klasy Bardzo niska (1) do klasy Bardzo wysoka (5).</translation>
</message>
<message>
<source>Do not rely on the map to compare sites that lie close together.</source>
<translation>Nie polegaj na mapie przy porównywaniu miejsc leżących blisko siebie.</translation>
</message>
<message>
<source>Do not use it as the mapped area for sampling: nobody searched the buffer for landslides.</source>
<translation>Nie używaj go jako obszaru kartowania przy pobieraniu próbek: w buforze nikt nie szukał osuwisk.</translation>
</message>
<message>
<source>Does the footprint favour a type?</source>
<translation>Czy ślad lepiej pokazuje któryś typ?</translation>
</message>
<message>
<source>Does the map favour a type?</source>
<translation>Czy mapa lepiej wskazuje któryś typ?</translation>
</message>
<message>
<source>Domain</source>
<translation>Strefa</translation>
</message>
<message>
<source>Dominant factor</source>
<translation>Czynnik dominujący</translation>
</message>
<message>
<source>Download</source>
<translation>Pobrane dane</translation>
</message>
<message>
<source>Download a DEM or land cover</source>
<translation>Pobierz NMT lub pokrycie terenu</translation>
</message>
<message>
<source>Download and install the missing packages</source>
<translation>Pobierz i zainstaluj brakujące pakiety</translation>
</message>
<message>
<source>Downloads the Copernicus DEM or ESA WorldCover for the extent of an area. The result keeps the product's own cells, in degrees. The other algorithms can use it without reprojecting.</source>
<translation>Pobiera Copernicus DEM lub ESA WorldCover dla zasięgu obszaru. Wynik zachowuje oryginalne komórki produktu, w stopniach. Pozostałe algorytmy mogą go używać bez zmiany układu współrzędnych.</translation>
</message>
<message>
<source>Draws of stable points</source>
<translation>Losowania punktów stabilnych</translation>
</message>
<message>
<source>Draws the convex hull of an inventory, widened by a buffer in true metres, as the ground to download and stack factors for.</source>
<translation>Wyznacza otoczkę wypukłą inwentaryzacji, poszerzoną o bufor w rzeczywistych metrach, jako teren, dla którego pobiera się czynniki i składa je w stos.</translation>
</message>
<message>
<source>Dropped by</source>
<translation>Odrzucony przez</translation>
</message>
<message>
<source>Drops weak or collinear factors inside each fold, as 'Select factors' does.</source>
<translation>Odrzuca w każdym podzbiorze czynniki słabe lub współliniowe, tak jak algorytm „Wybierz czynniki”.</translation>
</message>
<message>
<source>ERA5-Land files</source>
<translation>Pliki ERA5-Land</translation>
</message>
<message>
<source>Each band replaces the factor of the same name, or the factor that the scenario assigns it to.</source>
<translation>Każdy kanał zastępuje czynnik o tej samej nazwie albo czynnik, do którego przypisuje go scenariusz.</translation>
</message>
<message>
<source>Each cell's change of class</source>
<translation>Zmiana klasy każdej komórki</translation>
</message>
<message>
<source>Each comparison above starts from the first row of this table, and varies one thing. The best of many combinations is a little flattered by being picked.</source>
<translation>Każde z powyższych porównań wychodzi od pierwszego wiersza tej tabeli i zmienia jedną rzecz. Wynik najlepszej z wielu kombinacji jest nieco zawyżony przez to, że wybrano ją jako najlepszą.</translation>
</message>
<message>
<source>Each event is scored by a model that was trained and tuned on the others. Two surveys of one storm or earthquake are not two events, and flatter each other.</source>
<translation>Każde zdarzenie ocenia model uczony i strojony na pozostałych. Dwa kartowania skutków jednej ulewy lub jednego trzęsienia ziemi nie są dwoma zdarzeniami i wzajemnie zawyżają swoje wyniki.</translation>
</message>
<message>
<source>Each factor's importance, and its SHAP values</source>
<translation>Ważność każdego czynnika i jego wartości SHAP</translation>
</message>
<message>
<source>Each factor's score by the three methods</source>
<translation>Ocena każdego czynnika trzema metodami</translation>
</message>
<message>
<source>Each fold, and the mean</source>
<translation>Poszczególne podzbiory i średnia</translation>
</message>
<message>
<source>Each gauge against its value as interpolated from the others</source>
<translation>Pomiar każdej stacji a wartość interpolowana z pozostałych</translation>
</message>
<message>
<source>Each is scored on its own stable points, so a higher AUC means an easier test, not a better map.</source>
<translation>Każdy wariant jest oceniany na własnych punktach stabilnych, więc wyższe AUC oznacza łatwiejszy test, a nie lepszą mapę.</translation>
</message>
<message>
<source>Each of {count} events was also left out in turn.</source>
<translation>Pomijano też kolejno każde ze zdarzeń (łącznie {count}).</translation>
</message>
<message>
<source>Each p is multiplied by the number of comparisons made. The lift of a block cannot exceed 1 divided by its base rate, so blocks that are mostly High have low lifts.</source>
<translation>Każdą wartość p pomnożono przez liczbę wykonanych porównań. Lift bloku nie może przekroczyć odwrotności jego udziału bazowego, więc bloki leżące głównie w klasie Wysoka mają niski lift.</translation>
</message>
<message>
<source>Each place was mapped by a model that had not seen it.</source>
<translation>Każde miejsce ocenił model, który go nie widział.</translation>
</message>
<message>
<source>Each step is also an algorithm of its own, with more settings. For data to try it on, run 'Simulated sample region'.</source>
<translation>Każdy krok jest też osobnym algorytmem, z większą liczbą ustawień. Aby uzyskać dane do prób, uruchom algorytm „Symulowany region przykładowy”.</translation>
</message>
<message>
<source>Each takes the cell under it, which describes its surroundings. Finer factors would help.</source>
<translation>Każdemu z nich przypisuje się komórkę, w której leży, a ta opisuje jego otoczenie. Pomogłyby czynniki o wyższej rozdzielczości.</translation>
</message>
<message>
<source>Each unit gets the mean and standard deviation of every continuous factor, the mean of every trigger, and the share of every class. A unit counts as failed if a landslide's inner point lies in it, or a landslide covers a tenth of it. Units outside the mapped area are mapped, but not used for training.</source>
<translation>Każda jednostka otrzymuje średnią i odchylenie standardowe każdego czynnika ciągłego, średnią każdego czynnika wyzwalającego oraz udział każdej klasy. Jednostkę uznaje się za osuwiskową, jeśli leży w niej punkt wewnętrzny osuwiska lub osuwisko pokrywa jedną dziesiątą jej powierzchni. Jednostki spoza obszaru kartowania trafiają na mapę, ale nie służą do uczenia.</translation>
</message>
<message>
<source>Elevation model (DEM)</source>
<translation>Numeryczny model terenu (NMT)</translation>
</message>
<message>
<source>Episodes</source>
<translation>Epizody</translation>
</message>
<message>
<source>Event field</source>
<translation>Pole zdarzenia</translation>
</message>
<message>
<source>Event left out</source>
<translation>Zdarzenie pominięte</translation>
</message>
<message>
<source>Every cell counts here, and few are landslides, so precision, F1 and kappa are far lower than on balanced samples.</source>
<translation>Liczy się tu każda komórka, a osuwiskowych jest niewiele, więc precyzja, F1 i kappa są znacznie niższe niż na próbkach zrównoważonych.</translation>
</message>
<message>
<source>Every combination</source>
<translation>Wszystkie kombinacje</translation>
</message>
<message>
<source>Every feature of layer '{layer}' is over {limit:g} km from the raster. Check its CRS.</source>
<translation>Każdy obiekt warstwy „{layer}” leży ponad {limit:g} km od rastra. Sprawdź jej układ współrzędnych.</translation>
</message>
<message>
<source>Every package loads. The plugin is ready.</source>
<translation>Wszystkie pakiety się wczytują. Wtyczka jest gotowa.</translation>
</message>
<message>
<source>Exact copies count once. Merge the others, unless they are separate failures.</source>
<translation>Dokładne kopie liczą się raz. Pozostałe połącz, chyba że są to osobne osuwiska.</translation>
</message>
<message>
<source>Explain a model (SHAP)</source>
<translation>Objaśnij model (SHAP)</translation>
</message>
<message>
<source>Exposure</source>
<translation>Narażenie</translation>
</message>
<message>
<source>Exposure table</source>
<translation>Tabela narażenia</translation>
</message>
<message>
<source>Factor</source>
<translation>Czynnik</translation>
</message>
<message>
<source>Factor beyond its training range</source>
<translation>Czynnik poza zakresem punktów uczących</translation>
</message>
<message>
<source>Factor name</source>
<translation>Nazwa czynnika</translation>
</message>
<message>
<source>Factor rasters</source>
<translation>Rastry czynników</translation>
</message>
<message>
<source>Factor selection</source>
<translation>Selekcja czynników</translation>
</message>
<message>
<source>Factor sets</source>
<translation>Zestawy czynników</translation>
</message>
<message>
<source>Factor stack</source>
<translation>Stos czynników</translation>
</message>
<message>
<source>Factor stack, or slope</source>
<translation>Stos czynników lub nachylenie</translation>
</message>
<message>
<source>Factor values are read from the stack at the points, so the points may be edited, or your own. A factor is refused if it was derived from the landslides, was made for validation, or was observed after the landslides happened.</source>
<translation>Wartości czynników są odczytywane ze stosu w miejscach punktów, więc punkty można edytować lub podać własne. Czynnik jest odrzucany, jeśli wyznaczono go z osuwisk, powstał do walidacji albo był obserwowany po powstaniu osuwisk.</translation>
</message>
<message>
<source>Factor's value; grey has no order</source>
<translation>Wartość czynnika; na szaro wartości bez kolejności</translation>
</message>
<message>
<source>Factors</source>
<translation>Czynniki</translation>
</message>
<message>
<source>Factors are derived on the DEM's own cells, then summarised to this size.</source>
<translation>Czynniki wyznacza się w komórkach NMT, a następnie agreguje do tego rozmiaru.</translation>
</message>
<message>
<source>Factors are matched by name, and classes by label. A cell that lacks a factor gets no value. A class that training never met is mapped from the other factors. The log counts both.</source>
<translation>Czynniki są dopasowywane według nazw, a klasy według etykiet. Komórka bez któregoś czynnika nie otrzymuje wartości. Dla klasy, której nie było w uczeniu, wynik oblicza się z pozostałych czynników. Dziennik podaje liczbę obu przypadków.</translation>
</message>
<message>
<source>Factors were ranked by the method '{method}', and {count} were kept {cited}.</source>
<translation>Czynniki uszeregowano metodą „{method}” i zachowano {count} z nich {cited}.</translation>
</message>
<message>
<source>Factors were selected by {method} inside each fold. The final model leaves out: {factors}.</source>
<translation>Czynniki wybierano w każdym podzbiorze metodą {method}. Model końcowy pomija: {factors}.</translation>
</message>
<message>
<source>False-positive rate</source>
<translation>Odsetek fałszywie pozytywnych</translation>
</message>
<message>
<source>Features</source>
<translation>Obiekty</translation>
</message>
<message>
<source>Field '{field}' marks {count:,} rows of layer '{layer}' as not landslides. They are left out.</source>
<translation>Pole „{field}” oznacza wiersze warstwy „{layer}” jako niebędące osuwiskami: {count:,}. Zostały pominięte.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' does not give two events with {least} usable landslides each. Dates within {days} days are one event, and a place that failed twice counts once. Choose the field with the year, date or name of the event, or none.</source>
<translation>Pole „{field}” warstwy „{layer}” nie daje dwóch zdarzeń z wystarczającą liczbą użytecznych osuwisk (co najmniej po {least}). Daty odległe najwyżej o {days} dni to jedno zdarzenie, a miejsce, które osunęło się dwa razy, liczy się raz. Wybierz pole z rokiem, datą lub nazwą zdarzenia albo nie wybieraj żadnego.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' has a value at {count} places; {least} are needed. Check the field, or add gauges.</source>
<translation>Liczba miejsc z wartością w polu „{field}” warstwy „{layer}” to {count}; wymagane minimum to {least}. Sprawdź pole lub dodaj stacje.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' has another value for nearly every landslide, such as {values}, so it holds ids or measurements and not events. Choose the field with the year, date or name of the event, or none. If these are dates, write them as 2023-05-16.</source>
<translation>Pole „{field}” warstwy „{layer}” ma inną wartość dla niemal każdego osuwiska, np. {values}, więc zawiera identyfikatory lub pomiary, a nie zdarzenia. Wybierz pole z rokiem, datą lub nazwą zdarzenia albo żadne. Jeśli to daty, zapisz je jako 2023-05-16.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' has {count:,} different values; the limit is {limit:,}. Choose the field that names the class, not one that identifies each polygon.</source>
<translation>Liczba różnych wartości w polu „{field}” warstwy „{layer}” to {count:,}; limit wynosi {limit:,}. Wybierz pole z nazwą klasy, a nie z identyfikatorem poligonu.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' has {count} types with {least} landslides or more; from 2 to {most} are needed. Choose another field, or merge types.</source>
<translation>W polu „{field}” warstwy „{layer}” liczba typów mających dość osuwisk (co najmniej {least}) to {count}; potrzeba od 2 do {most}. Wybierz inne pole lub połącz typy.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds '{value}', which is not a coordinate. Write it as -3.97, 3.97 S or 3°58'12" S, or leave it empty.</source>
<translation>Pole „{field}” warstwy „{layer}” zawiera „{value}”, co nie jest współrzędną. Zapisz ją jako -3.97, 3.97 S lub 3°58'12" S albo zostaw pustą.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds '{value}', which is not a number written like the others. Correct it, or leave it empty.</source>
<translation>Pole „{field}” warstwy „{layer}” zawiera wartość „{value}”, która nie jest liczbą zapisaną tak jak pozostałe. Popraw ją lub pozostaw pole puste.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds '{value}', whose comma or point could mark decimals or thousands. Write the numbers with a decimal point and no thousands mark.</source>
<translation>Pole „{field}” warstwy „{layer}” zawiera wartość „{value}”, w której przecinek lub kropka może oddzielać część dziesiętną albo tysiące. Zapisz liczby z kropką dziesiętną i bez separatora tysięcy.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds dates that are not understood, such as {values}. Write them as 2023-05-16, or leave them empty.</source>
<translation>Pole „{field}” warstwy „{layer}” zawiera niezrozumiałe daty, np. {values}. Zapisz je jako 2023-05-16 albo zostaw puste.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds {values}, so some rows may not be landslides. Filter the layer to its landslides, or mark them with 1 and the rest with 0 in a field named 'landslide'. If every row is a landslide, give them all 1 there.</source>
<translation>Pole „{field}” warstwy „{layer}” zawiera {values}, więc część wierszy może nie być osuwiskami. Przefiltruj warstwę do osuwisk albo oznacz je wartością 1, a resztę 0, w polu o nazwie 'landslide'. Jeśli każdy wiersz to osuwisko, wpisz tam wszędzie 1.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds {value}. Label every point 1 or 0, true or false, or yes or no.</source>
<translation>Pole „{field}” warstwy „{layer}” zawiera: {value}. Oznacz każdy punkt jako 1 lub 0, true lub false albo yes lub no.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' is empty. Choose the field that names the class.</source>
<translation>Pole „{field}” warstwy „{layer}” jest puste. Wybierz pole z nazwą klasy.</translation>
</message>
<message>
<source>Field or factor of the groups</source>
<translation>Pole lub czynnik grup</translation>
</message>
<message>
<source>Figures and tables, as files</source>
<translation>Wykresy i tabele jako pliki</translation>
</message>
<message>
<source>Finding</source>
<translation>Stwierdzony problem</translation>
</message>
<message>
<source>Finds the threshold of change that best marks the mapped landslides, and tests it on others.</source>
<translation>Znajduje próg zmiany, który najlepiej wskazuje skartowane osuwiska, i testuje go na innych.</translation>
</message>
<message>
<source>First day</source>
<translation>Pierwszy dzień</translation>
</message>
<message>
<source>Fitting blocks</source>
<translation>Bloki dopasowania</translation>
</message>
<message>
<source>Floods and harvests show here as well as landslides, so test a map on the landslide-relevant domain too.</source>
<translation>Oprócz osuwisk widać tu też powodzie i żniwa, więc testuj mapę także w strefie możliwych osuwisk.</translation>
</message>
<message>
<source>Flow is routed on one machine, not on a cluster. Leave the scheduler (SCHEDULER) empty, or leave out the factors that need flow, such as 'twi'.</source>
<translation>Spływ wyznacza się na jednym komputerze, a nie w klastrze. Pozostaw pole „Harmonogram Dask (scheduler)” (SCHEDULER) puste albo pomiń czynniki wymagające spływu, np. 'twi'.</translation>
</message>
<message>
<source>Flows and rock slides have different causes, which a single model would blur. Each type is compared with stable points that no landslide of any type touches. Types with fewer than 30 landslides share a model.</source>
<translation>Spływy i zsuwy skalne mają różne przyczyny, które jeden model by zatarł. Każdy typ porównuje się z punktami stabilnymi, których nie dotyka osuwisko żadnego typu. Typy liczące mniej niż 30 osuwisk mają wspólny model.</translation>
</message>
<message>
<source>Folder</source>
<translation>Folder</translation>
</message>
<message>
<source>Folder '{folder}' must hold from 1 to {limit:,} raster tiles ({kinds}). Unpack any archives, or choose the folder that has the tiles.</source>
<translation>Folder „{folder}” musi zawierać od 1 do {limit:,} kafli rastrowych ({kinds}). Rozpakuj archiwa albo wybierz folder z kaflami.</translation>
</message>
<message>
<source>Folder of HyP3 products</source>
<translation>Folder produktów HyP3</translation>
</message>
<message>
<source>Folds</source>
<translation>Podzbiory</translation>
</message>
<message>
<source>Footprint</source>
<translation>Ślad</translation>
</message>
<message>
<source>Footprints</source>
<translation>Ślady</translation>
</message>
<message>
<source>For 'percentile'. By default 10 for 'below', and 90 for 'above'.</source>
<translation>Dla 'percentile'. Domyślnie 10 dla 'below' i 90 dla 'above'.</translation>
</message>
<message>
<source>For 1,000 landslides or fewer, several sets of stable points are drawn, and numbered in the field 'draw'. Training averages over these draws, so that the map depends little on the seed.</source>
<translation>Gdy osuwisk jest najwyżej 1000, losuje się kilka zestawów punktów stabilnych, ponumerowanych w polu 'draw'. Uczenie uśrednia wyniki tych losowań, dzięki czemu mapa mało zależy od ziarna losowości.</translation>
</message>
<message>
<source>For NBR.</source>
<translation>Dla NBR.</translation>
</message>
<message>
<source>For NDVI.</source>
<translation>Dla NDVI.</translation>
</message>
<message>
<source>For an event that it had not seen, it picks the right one {mean:.0f} times in 100 on average, and {times:.0f} times for the worst event, {name} (AUC {auc:.2f}).</source>
<translation>Dla zdarzenia, którego nie widział, wskazuje właściwe średnio {mean:.0f} razy na 100, a {times:.0f} razy dla najgorszego zdarzenia, {name} (AUC {auc:.2f}).</translation>
</message>
<message>
<source>For comparison, an equal area of the steepest ground holds {capture:.1%}, so slope alone has a lift of {lift:.2f}. The map's lift differs from that by {value:+.2f} (95% interval {low:+.2f} to {high:+.2f}).</source>
<translation>Dla porównania najbardziej stromy teren o tej samej powierzchni obejmuje {capture:.1%}, więc samo nachylenie ma lift {lift:.2f}. Lift mapy różni się od niego o {value:+.2f} (przedział 95% od {low:+.2f} do {high:+.2f}).</translation>
</message>
<message>
<source>For experts: factors to use although they seem to show the landslides themselves. Give their names, comma-separated. The report says so on its first page.</source>
<translation>Dla ekspertów: czynniki, których należy użyć, choć wydają się pokazywać same osuwiska. Podaj ich nazwy rozdzielone przecinkami. Raport odnotuje to na pierwszej stronie.</translation>
</message>
<message>
<source>For planning, quote the mean AUC of the events.</source>
<translation>Do celów planowania podawaj średnie AUC zdarzeń.</translation>
</message>
<message>
<source>For polygons, the field that names the class; for a stack, the factor.</source>
<translation>Dla poligonów pole z nazwą klasy; dla stosu czynnik.</translation>
</message>
<message>
<source>For reports. By default 'change'.</source>
<translation>Do raportów. Domyślnie 'change'.</translation>
</message>
<message>
<source>For that event, slope alone gives {times:.0f}.</source>
<translation>Dla tego zdarzenia samo nachylenie daje {times:.0f}.</translation>
</message>
<message>
<source>For the event that the model was trained on, test the classes of the out-of-fold map.</source>
<translation>Dla zdarzenia, na którym uczono model, testuj klasy mapy z walidacji krzyżowej.</translation>
</message>
<message>
<source>For the hillshade.</source>
<translation>Do cieniowania rzeźby.</translation>
</message>
<message>
<source>For the hillshade. By default, the DEM that the study was made from.</source>
<translation>Do cieniowania rzeźby. Domyślnie NMT, z którego wykonano opracowanie.</translation>
</message>
<message>
<source>For the map under uniform rain, '{factor}' is {level:.4g} {unit} everywhere.</source>
<translation>Na mapie przy jednolitym opadzie czynnik „{factor}” ma wszędzie wartość {level:.4g} {unit}.</translation>
</message>
<message>
<source>For the strategy 'all'. If there are more cells, landslide and stable cells are thinned by the same share.</source>
<translation>Dla strategii 'all'. Jeśli komórek jest więcej, komórki osuwiskowe i stabilne przerzedza się w tej samej proporcji.</translation>
</message>
<message>
<source>For the strategy 'buffered': the least distance from a stable point to a landslide.</source>
<translation>Dla strategii 'buffered': najmniejsza odległość punktu stabilnego od osuwiska.</translation>
</message>
<message>
<source>For this the landslides were moved by {metres:,.0f} m.</source>
<translation>W tym celu osuwiska przesunięto o {metres:,.0f} m.</translation>
</message>
<message>
<source>For trees, log-odds are exact and probabilities an estimate.</source>
<translation>Dla drzew logarytm szans jest dokładny, a prawdopodobieństwo szacowane.</translation>
</message>
<message>
<source>For wetness and the other flow factors, depressions are filled and each cell drains to its steepest neighbour (D8). Water leaves at the DEM's edge, at voids and at the sea. This needs about 10 bytes of memory for each cell, and a DEM that covers whole catchments.</source>
<translation>Przy obliczaniu wilgotności i pozostałych czynników spływu zagłębienia są wypełniane, a woda z każdej komórki spływa do sąsiedniej w kierunku największego spadku (D8). Woda odpływa na krawędzi NMT, w lukach danych i do morza. Potrzeba do tego około 10 bajtów pamięci na komórkę oraz NMT obejmującego całe zlewnie.</translation>
</message>
<message>
<source>Found</source>
<translation>Wykryte</translation>
</message>
<message>
<source>Four rising numbers, comma-separated. If given, they replace the method.</source>
<translation>Cztery rosnące liczby rozdzielone przecinkami. Jeśli je podano, zastępują metodę.</translation>
</message>
<message>
<source>Frequency ratio</source>
<translation>Wskaźnik częstości</translation>
</message>
<message>
<source>Friedman's test on the spatial folds: χ² = {chi_square:.2f}, p = {p:.2g}.</source>
<translation>Test Friedmana na podzbiorach przestrzennych: χ² = {chi_square:.2f}, p = {p:.2g}.</translation>
</message>
<message>
<source>From 'Change between two dates' or 'Radar change'.</source>
<translation>Z algorytmu „Zmiana między dwiema datami” lub „Zmiana radarowa”.</translation>
</message>
<message>
<source>From 'Disturbance footprint', or landslides of a later event.</source>
<translation>Z algorytmu „Ślad zaburzeń” albo osuwiska z późniejszego zdarzenia.</translation>
</message>
<message>
<source>From 'Predict susceptibility', or any map where higher is worse.</source>
<translation>Z algorytmu „Oblicz podatność” albo dowolna mapa, na której wyższa wartość jest gorsza.</translation>
</message>
<message>
<source>From 'Slope units', or other polygons that tile the ground.</source>
<translation>Z algorytmu „Jednostki stokowe” lub inne poligony szczelnie pokrywające teren.</translation>
</message>
<message>
<source>From 'Stack factors', or any raster with a band per factor.</source>
<translation>Z algorytmu „Złóż czynniki w stos” albo dowolny raster z jednym kanałem na czynnik.</translation>
</message>
<message>
<source>Gap between training and test points (m)</source>
<translation>Odstęp między punktami uczącymi a testowymi (m)</translation>
</message>
<message>
<source>Gauges</source>
<translation>Stacje pomiarowe</translation>
</message>
<message>
<source>Gauges beyond the grid count too. Those without a value, or with a code such as -9999, are left out, and those at one place are averaged. Numbers may be text, with a decimal comma.</source>
<translation>Stacje spoza siatki też są uwzględniane. Stacje bez wartości lub z kodem takim jak -9999 są pomijane, a leżące w jednym miejscu uśredniane. Liczby mogą być tekstem, z przecinkiem dziesiętnym.</translation>
</message>
<message>
<source>Give both SCALE and OFFSET, even if the offset is 0, or neither.</source>
<translation>Podaj zarówno SCALE, jak i OFFSET, nawet jeśli przesunięcie wynosi 0, albo nie podawaj żadnego.</translation>
</message>
<message>
<source>Give it the results files (JSON) of the other algorithms. It finds their maps where they were written, or beside those files. The page is self-contained, and prints to PDF from a browser.</source>
<translation>Podaj pliki wyników (JSON) pozostałych algorytmów. Ich mapy są wyszukiwane tam, gdzie je zapisano, lub obok tych plików. Strona nie wymaga innych plików i można ją wydrukować do PDF z przeglądarki.</translation>
</message>
<message>
<source>Give the clouds, or they will look like bare ground. Give the date, so that an image from after the landslides is refused as a factor.</source>
<translation>Wskaż chmury, inaczej będą wyglądać jak odsłonięty grunt. Podaj datę, aby obraz wykonany po powstaniu osuwisk nie został przyjęty jako czynnik.</translation>
</message>
<message>
<source>Give the files as the Climate Data Store delivers them. A day's last hour is stored at 00:00 of the next day, so download one day more than you need. A missing hour is an error. Coastal land that ERA5-Land's coarse cells count as sea gets the rain of the nearest land cell.</source>
<translation>Podaj pliki w takiej postaci, w jakiej dostarcza je Climate Data Store. Ostatnia godzina doby jest zapisana pod godziną 00:00 następnego dnia, więc pobierz o jeden dzień więcej, niż potrzebujesz. Brak którejś godziny jest błędem. Ląd na wybrzeżu, który w dużych komórkach ERA5-Land liczy się jako morze, otrzymuje opad z najbliższej komórki lądowej.</translation>
</message>
<message>
<source>Gives a capture curve that does not depend on the class breaks.</source>
<translation>Daje krzywą wychwytu niezależną od granic klas.</translation>
</message>
<message>
<source>Gives each cell its distance in metres to the nearest feature, such as a road or a fault.</source>
<translation>Przypisuje każdej komórce odległość w metrach od najbliższego obiektu, np. drogi lub uskoku.</translation>
</message>
<message>
<source>Goes from a DEM and a landslide inventory to a classified map and a verdict on it.</source>
<translation>Prowadzi od NMT i inwentaryzacji osuwisk do sklasyfikowanej mapy i jej oceny.</translation>
</message>
<message>
<source>Grid</source>
<translation>Siatka</translation>
</message>
<message>
<source>Ground</source>
<translation>Teren</translation>
</message>
<message>
<source>Ground that seems unmapped</source>
<translation>Teren, który wydaje się nieskartowany</translation>
</message>
<message>
<source>Ground this close to a cloud is left out too, because thin cloud at the edge of a mask looks like lost vegetation.</source>
<translation>Teren leżący w tej odległości od chmury też jest pomijany, bo cienka chmura na skraju maski wygląda jak ubytek roślinności.</translation>
</message>
<message>
<source>Ground with a change {threshold} was taken as disturbed. The lift was then measured again with other thresholds, masks and block sizes, and compared with that of terrain alone {cited}.</source>
<translation>Za zaburzony uznano teren o zmianie {threshold}. Następnie lift zmierzono ponownie przy innych progach, maskach i rozmiarach bloków oraz porównano z liftem samej rzeźby terenu {cited}.</translation>
</message>
<message>
<source>Ground, masked</source>
<translation>Teren, z maską</translation>
</message>
<message>
<source>Ground, most susceptible first</source>
<translation>Teren, od najbardziej podatnego</translation>
</message>
<message>
<source>Group</source>
<translation>Grupa</translation>
</message>
<message>
<source>Group field</source>
<translation>Pole grupy</translation>
</message>
<message>
<source>Groups</source>
<translation>Grupy</translation>
</message>
<message>
<source>HTML files (*.html)</source>
<translation>Pliki HTML (*.html)</translation>
</message>
<message>
<source>Height unit</source>
<translation>Jednostka wysokości</translation>
</message>
<message>
<source>High</source>
<translation>Wysoka</translation>
</message>
<message>
<source>High + Very high</source>
<translation>Wysoka + Bardzo wysoka</translation>
</message>
<message>
<source>High among units</source>
<translation>Wysoka wśród jednostek</translation>
</message>
<message>
<source>High and Very high cover all or none of the observed ground</source>
<translation>klasy Wysoka i Bardzo wysoka zajmują cały teren obserwowany albo wcale na nim nie występują</translation>
</message>
<message>
<source>High and Very high cover {base_rate:.0%} of the {ground} and hold {capture:.0%} of {disturbed_ground}. That is {lift:.2f} times what chance would give.</source>
<translation>Klasy Wysoka i Bardzo wysoka zajmują {base_rate:.0%} {ground} i obejmują {capture:.0%} {disturbed_ground}. To {lift:.2f} raza tyle, ile dałby przypadek.</translation>
</message>
<message>
<source>High and Very high cover {base_rate:.1%} of the {ground} and hold {capture:.1%} of the disturbed area.</source>
<translation>Klasy Wysoka i Bardzo wysoka zajmują {base_rate:.1%} {ground} i obejmują {capture:.1%} powierzchni zaburzonej.</translation>
</message>
<message>
<source>High and Very high cover {base_rate:.1%} of the {ground} and hold {capture:.1%} of the mapped landslide area.</source>
<translation>Klasy Wysoka i Bardzo wysoka zajmują {base_rate:.1%} {ground} i obejmują {capture:.1%} powierzchni skartowanych osuwisk.</translation>
</message>
<message>
<source>High and Very high cover {ground:.1%} of the assessed ground and hold {landslides:.1%} of the landslide area in '{inventory}'. The map tells those landslides from other ground {grade}: its AUC is {auc:.3f}, where 0.5 is chance and 1 is perfect.</source>
<translation>Klasy Wysoka i Bardzo wysoka zajmują {ground:.1%} ocenianego terenu i obejmują {landslides:.1%} powierzchni osuwisk z warstwy „{inventory}”. Mapa odróżnia te osuwiska od pozostałego terenu {grade}: jej AUC wynosi {auc:.3f}, przy czym 0.5 to wynik losowy, a 1 idealny.</translation>
</message>
<message>
<source>High and Very high cover {share:.0%} of the map, or {km2:,.1f} km².</source>
<translation>Klasy Wysoka i Bardzo wysoka zajmują {share:.0%} mapy, czyli {km2:,.1f} km².</translation>
</message>
<message>
<source>High and Very high cover {share:.1%} of the map ({km2:,.1f} km²). The classes were set by {method}. They rank the ground, and do not give the chance that it fails.</source>
<translation>Klasy Wysoka i Bardzo wysoka zajmują {share:.1%} mapy ({km2:,.1f} km²). Sposób podziału na klasy: {method}. Klasy szeregują teren, ale nie podają prawdopodobieństwa jego osunięcia.</translation>
</message>
<message>
<source>Hillshade</source>
<translation>Cieniowanie</translation>
</message>
<message>
<source>How each factor acts</source>
<translation>Jak działa każdy czynnik</translation>
</message>
<message>
<source>How far the models agree in each class</source>
<translation>Zgodność modeli w każdej klasie</translation>
</message>
<message>
<source>How many gauges each cell's value is computed from.</source>
<translation>Z ilu stacji oblicza się wartość każdej komórki.</translation>
</message>
<message>
<source>How many times the blocks are resampled to estimate the confidence interval.</source>
<translation>Ile razy bloki są losowane ponownie w celu oszacowania przedziału ufności.</translation>
</message>
<message>
<source>How much commoner landslides are in '{footprint}' than by chance (raw, masked)</source>
<translation>Ile razy częściej niż losowo osuwiska występują w śladzie „{footprint}” (bez maski, z maską)</translation>
</message>
<message>
<source>How much commoner landslides are in the masked footprint</source>
<translation>Ile razy częściej osuwiska występują w śladzie z maską</translation>
</message>
<message>
<source>How the factors differ between those blocks</source>
<translation>Czym różnią się czynniki w tych blokach</translation>
</message>
<message>
<source>How the learner's hyperparameters are chosen, inside each fold. 'random' tries a random sample of the usual settings. 'bayesian' optimises nine of XGBoost's, and is 'random' for other learners. 'none' keeps the defaults, and is several times as quick.</source>
<translation>Sposób doboru hiperparametrów metody uczenia, osobno w każdym podzbiorze. 'random' sprawdza losową próbę typowych ustawień. 'bayesian' optymalizuje dziewięć hiperparametrów XGBoost, a dla innych metod działa jak 'random'. 'none' zachowuje ustawienia domyślne i działa kilka razy szybciej.</translation>
</message>
<message>
<source>How the training points are split to compare hyperparameters. 'random' follows the two papers that the plugin implements.</source>
<translation>Sposób podziału punktów uczących przy porównywaniu hiperparametrów. 'random' odpowiada dwóm artykułom, na których opiera się wtyczka.</translation>
</message>
<message>
<source>How this was made</source>
<translation>Jak to opracowano</translation>
</message>
<message>
<source>How well the threshold finds the landslides</source>
<translation>Jak dobrze próg wykrywa osuwiska</translation>
</message>
<message>
<source>Hyperparameters</source>
<translation>Hiperparametry</translation>
</message>
<message>
<source>If one file holds all bands under names such as B04, B08 and SCL, give it as the near infrared and leave the rest empty. Its bands, clouds, scale and date are found, and the log lists them.</source>
<translation>Jeśli jeden plik zawiera wszystkie kanały pod nazwami takimi jak B04, B08 i SCL, podaj go w polu „Bliska podczerwień”, a pozostałe pola zostaw puste. Kanały, chmury, skala i data zostaną rozpoznane i wypisane w dzienniku.</translation>
</message>
<message>
<source>If that ground was not searched, or lay under cloud, take it out of the mapped area (AREA). If the storm or earthquake missed it, add the rain or shaking as a factor.</source>
<translation>Jeśli na tym terenie nie szukano osuwisk lub zasłaniały go chmury, wyłącz go z obszaru kartowania (AREA). Jeśli ominęła go ulewa lub trzęsienie ziemi, dodaj opad lub wstrząsy jako czynnik.</translation>
</message>
<message>
<source>If the map was made from that event, this test flatters it.</source>
<translation>Jeśli mapa powstała na podstawie tego zdarzenia, test zawyża jej ocenę.</translation>
</message>
<message>
<source>If the map was made from the event that this footprint shows, the test flatters it.</source>
<translation>Jeśli mapa powstała na podstawie zdarzenia, które pokazuje ten ślad, test zawyża jej ocenę.</translation>
</message>
<message>
<source>If the map was made from these landslides, the figures show how well it fits them, and not how well it predicts new ones.</source>
<translation>Jeśli mapa powstała na podstawie tych osuwisk, wyniki pokazują, jak dobrze jest do nich dopasowana, a nie jak dobrze przewiduje nowe.</translation>
</message>
<message>
<source>If the number of draws is 0, draws are repeated until they hold about this many stable points in all. For the learner 'auto', give 12000.</source>
<translation>Jeśli liczba losowań wynosi 0, losowania powtarza się, aż dadzą łącznie mniej więcej tyle punktów stabilnych. Dla metody uczenia 'auto' podaj 12000.</translation>
</message>
<message>
<source>If there are more landslides, this many are chosen at random.</source>
<translation>Jeśli osuwisk jest więcej, tyle z nich wybiera się losowo.</translation>
</message>
<message>
<source>If this footprint shows the event that the model was trained on, the test flatters the map. In that case, test the out-of-fold map instead.</source>
<translation>Jeśli ten ślad pokazuje zdarzenie, na którym uczono model, test zawyża ocenę mapy. W takim przypadku przetestuj mapę z walidacji krzyżowej.</translation>
</message>
<message>
<source>If those classes cover 20% of the observed ground and hold 60% of the disturbed cells, the lift is 60 / 20 = 3. A map drawn at random has a lift of 1. With a domain, the lift is given both on all observed ground (raw) and inside the domain (masked), and the masked lift decides.</source>
<translation>Jeśli te klasy zajmują 20% terenu obserwowanego i obejmują 60% komórek zaburzonych, lift wynosi 60 / 20 = 3. Mapa losowa ma lift 1. Gdy podano strefę, lift oblicza się zarówno dla całego terenu obserwowanego (bez maski), jak i w strefie (z maską), a rozstrzyga lift z maską.</translation>
</message>
<message>
<source>Image</source>
<translation>Obraz</translation>
</message>
<message>
<source>Images of this day are included.</source>
<translation>Obrazy z tego dnia są uwzględniane.</translation>
</message>
<message>
<source>In '{factor}', of layer '{layer}', zeros form a collar around all other values, and are taken as no data. If they are real, list the layer under AMOUNTS. If not, set 0 as its nodata value.</source>
<translation>W czynniku „{factor}” z warstwy „{layer}” zera tworzą obwódkę wokół wszystkich innych wartości i są traktowane jako brak danych. Jeśli są prawdziwe, podaj warstwę w AMOUNTS. Jeśli nie, ustaw 0 jako jej wartość braku danych.</translation>
</message>
<message>
<source>In '{factor}', of layer '{layer}', zeros reach the edge and lie far below all other values. If they mean no data, set 0 as the layer's nodata value. If they are real, set -9999 as its nodata value, or list the layer under AMOUNTS.</source>
<translation>W czynniku „{factor}” z warstwy „{layer}” zera sięgają krawędzi i leżą znacznie poniżej wszystkich pozostałych wartości. Jeśli oznaczają brak danych, ustaw 0 jako wartość braku danych warstwy. Jeśli są prawdziwe, ustaw jako wartość braku danych -9999 albo podaj warstwę w AMOUNTS.</translation>
</message>
<message>
<source>In '{factor}', of layer '{layer}', {values} lies apart from all other values, and is taken as no data.</source>
<translation>W czynniku „{factor}” z warstwy „{layer}” wartość {values} odstaje od wszystkich pozostałych i jest traktowana jako brak danych.</translation>
</message>
<message>
<source>In '{text}', the comma may mark thousands or decimals. Write the number without it, or with a point.</source>
<translation>W „{text}” przecinek może oddzielać tysiące lub część dziesiętną. Zapisz liczbę bez niego lub z kropką.</translation>
</message>
<message>
<source>In High + Very high</source>
<translation>W klasach Wysoka + Bardzo wysoka</translation>
</message>
<message>
<source>In any CRS, also in degrees.</source>
<translation>W dowolnym układzie współrzędnych, także w stopniach.</translation>
</message>
<message>
<source>In each draw.</source>
<translation>W każdym losowaniu.</translation>
</message>
<message>
<source>In every class, disturbed ground is about as steep as the rest.</source>
<translation>W każdej klasie teren zaburzony jest mniej więcej tak samo stromy jak pozostały.</translation>
</message>
<message>
<source>In field '{field}' of layer '{layer}', '{value}' could be any of {meanings}, and the result depends on which. Write the dates year first, as 2023-05-16, or convert them in the field calculator with to_date() and their format.</source>
<translation>W polu „{field}” warstwy „{layer}” wartość „{value}” może oznaczać {meanings}, a wynik od tego zależy. Zapisz daty od roku, jak 2023-05-16, albo przekształć je w kalkulatorze pól funkcją to_date() z ich formatem.</translation>
</message>
<message>
<source>In field '{field}' of layer '{layer}', O may mean west (oeste) or east (Ost). Replace it with W or E.</source>
<translation>W polu „{field}” warstwy „{layer}” O może oznaczać zachód (oeste) lub wschód (Ost). Zastąp je literą W lub E.</translation>
</message>
<message>
<source>In field '{field}' of layer '{layer}', day and month could be either. The events are the same both ways, and are named as if the day came first.</source>
<translation>W polu „{field}” warstwy „{layer}” dzień i miesiąc mogą być zamienione. Zdarzenia są w obu przypadkach takie same i nazwano je tak, jakby dzień był pierwszy.</translation>
</message>
<message>
<source>In layer '{layer}', '{field}' is taken as the latitude.</source>
<translation>W warstwie „{layer}” pole „{field}” przyjęto za szerokość geograficzną.</translation>
</message>
<message>
<source>In layer '{layer}', '{field}' is taken as the northing, because its points lie on the raster only with the two coordinates swapped.</source>
<translation>W warstwie „{layer}” pole „{field}” przyjęto za współrzędną północną, bo punkty leżą na rastrze dopiero po zamianie obu współrzędnych.</translation>
</message>
<message>
<source>In layer '{layer}', the classes {classes} could belong to any of {factors}. Name one as the land cover (LANDCOVER).</source>
<translation>W warstwie „{layer}” klasy {classes} mogą należeć do każdego z czynników: {factors}. Wskaż jeden jako pokrycie terenu (LANDCOVER).</translation>
</message>
<message>
<source>In layer '{layer}', {count:,} of the features repeat another. Every repeated point is counted, but a repeated line or polygon is counted once.</source>
<translation>Obiekty warstwy „{layer}”, które powtarzają inny obiekt: {count:,}. Każdy powtórzony punkt jest liczony, ale powtórzona linia lub poligon liczy się tylko raz.</translation>
</message>
<message>
<source>In layer '{layer}', {km:,.2f} km of lines run along others, and count once.</source>
<translation>W warstwie „{layer}” {km:,.2f} km linii pokrywa się z innymi liniami i liczy się tylko raz.</translation>
</message>
<message>
<source>In log-odds the values are exact for all learners but the SVM. In probability they are estimated against background samples, which is slower. A random forest's values are always exact, and in probability.</source>
<translation>W skali logarytmu szans wartości są dokładne dla wszystkich metod uczenia oprócz SVM. W skali prawdopodobieństwa szacuje się je względem próbek tła, co trwa dłużej. Dla lasu losowego wartości są zawsze dokładne i podawane w skali prawdopodobieństwa.</translation>
</message>
<message>
<source>In the inventory, it finds landslides that cannot be used, are mapped twice or are smaller than a cell; areas that seem never to have been searched for landslides; and more landslides beside roads than the slopes there explain. In the factors, it finds gaps, constant and collinear factors, and any that seems to show the landslides' scars instead of their causes.</source>
<translation>W inwentaryzacji wykrywa osuwiska, których nie można użyć, skartowane dwukrotnie lub mniejsze od komórki; obszary, na których najwyraźniej nie szukano osuwisk; oraz więcej osuwisk przy drogach, niż wynikałoby z nachylenia tamtejszych stoków. W czynnikach wykrywa luki, czynniki stałe i współliniowe oraz takie, które wydają się pokazywać blizny osuwiskowe zamiast przyczyn osuwisk.</translation>
</message>
<message>
<source>In the mapped area, {failed:,} units of layer '{layer}' have a landslide and {stable:,} have none; {least} of each are needed. Use smaller units, or check the factors' coverage.</source>
<translation>Jednostki warstwy „{layer}” na obszarze kartowania: z osuwiskiem {failed:,}, bez osuwiska {stable:,}; potrzeba co najmniej po {least}. Użyj mniejszych jednostek lub sprawdź zasięg danych czynników.</translation>
</message>
<message>
<source>In the out-of-fold map, each block is mapped by a model that never saw it. Use that map for any test against the landslides that the model was trained on.</source>
<translation>Na mapie z walidacji krzyżowej każdy blok ocenia model, który go nie widział. Używaj tej mapy w każdym teście względem osuwisk, na których uczono model.</translation>
</message>
<message>
<source>In the test of robustness the map was not shown to be better than chance, so the further checks had nothing to confirm.</source>
<translation>W teście odporności nie wykazano, że mapa jest lepsza od losowej, więc dalsze kontrole nie miały czego potwierdzać.</translation>
</message>
<message>
<source>In this model, more of the trigger '{factor}' makes some ground safer, so it cannot map a change of it. An earlier release allowed that. Train again.</source>
<translation>W tym modelu wzrost czynnika wyzwalającego „{factor}” czyni część terenu bezpieczniejszą, więc model nie może pokazać jego zmiany. Wcześniejsze wydanie na to pozwalało. Wyucz model ponownie.</translation>
</message>
<message>
<source>In {share:.0%} of the cells, '{factor}' now lies outside the {low:.4g} to {high:.4g} that the model was trained on. The model cannot know what happens there, and a model of trees maps those cells as if they were at that limit.</source>
<translation>W {share:.0%} komórek czynnik „{factor}” wykracza teraz poza zakres od {low:.4g} do {high:.4g}, na którym uczono model. Model nie może wiedzieć, co się tam dzieje, a model oparty na drzewach ocenia te komórki tak, jakby miały wartość z granicy zakresu.</translation>
</message>
<message>
<source>Inconclusive in every case.</source>
<translation>Brak rozstrzygnięcia we wszystkich przypadkach.</translation>
</message>
<message>
<source>Inconclusive, because the test of the lift itself is inconclusive.</source>
<translation>Brak rozstrzygnięcia, bo nie daje go sam test liftu.</translation>
</message>
<message>
<source>Independent footprints</source>
<translation>Niezależne ślady</translation>
</message>
<message>
<source>Index</source>
<translation>Wskaźnik</translation>
</message>
<message>
<source>Install a current QGIS, or update this one's packages with OSGeo4W's setup.</source>
<translation>Zainstaluj aktualny QGIS albo zaktualizuj jego pakiety instalatorem OSGeo4W.</translation>
</message>
<message>
<source>Install it with 'conda install pip'.</source>
<translation>Zainstaluj go poleceniem 'conda install pip'.</translation>
</message>
<message>
<source>Install missing packages</source>
<translation>Zainstaluj brakujące pakiety</translation>
</message>
<message>
<source>Install the package python3-pip with OSGeo4W's setup.</source>
<translation>Zainstaluj pakiet python3-pip instalatorem OSGeo4W.</translation>
</message>
<message>
<source>Install the package python3-pip with the system's package manager.</source>
<translation>Zainstaluj pakiet python3-pip systemowym menedżerem pakietów.</translation>
</message>
<message>
<source>Install them with conda instead: {command}</source>
<translation>Zainstaluj je zamiast tego przez conda: {command}</translation>
</message>
<message>
<source>Installed in '{folder}'.</source>
<translation>Zainstalowano w „{folder}”.</translation>
</message>
<message>
<source>Installs the Python packages that the plugin needs and QGIS lacks.</source>
<translation>Instaluje pakiety Pythona, których wtyczka potrzebuje, a których brak w QGIS.</translation>
</message>
<message>
<source>Instead of a folder, or beside it.</source>
<translation>Zamiast folderu lub oprócz niego.</translation>
</message>
<message>
<source>Interpolate gauges (IDW)</source>
<translation>Interpoluj dane stacji (IDW)</translation>
</message>
<message>
<source>Interpolated from the others</source>
<translation>Interpolacja z pozostałych</translation>
</message>
<message>
<source>Interpolated surface</source>
<translation>Powierzchnia interpolowana</translation>
</message>
<message>
<source>Is the map still better than chance with other thresholds, slope masks and block sizes? Is its lift higher than the lift against vegetation gain, which no landslide causes, and higher than that of slope alone? Does the footprint show the mapped landslides, and of which sizes and types? Which landslides does the domain leave out? What sets apart the blocks where the map works?</source>
<translation>Czy mapa pozostaje lepsza od losowej przy innych progach, maskach nachylenia i rozmiarach bloków? Czy jej lift jest wyższy niż lift względem przyrostu roślinności, którego nie powoduje żadne osuwisko, i wyższy niż lift samego nachylenia? Czy ślad pokazuje skartowane osuwiska, a jeśli tak, to jakiej wielkości i jakiego typu? Które osuwiska pomija strefa? Czym wyróżniają się bloki, w których mapa się sprawdza?</translation>
</message>
<message>
<source>It compares RTC backscatter from before and after the event, and the InSAR coherence of a pair before it with that of a pair across it. Either kind is enough. Only images of one track are compared; layover, shadow and water are masked, and the tracks are then averaged.</source>
<translation>Porównuje rozproszenie wsteczne RTC sprzed zdarzenia i po nim oraz koherencję InSAR pary sprzed zdarzenia z koherencją pary, która je obejmuje. Wystarczy jeden rodzaj danych. Porównywane są tylko obrazy z tej samej ścieżki; nałożenia (layover), cienie i woda są maskowane, a następnie ścieżki są uśredniane.</translation>
</message>
<message>
<source>It derives terrain factors, adds your other layers, draws samples, trains a model under spatial cross-validation, maps the area and divides the map into five classes by Jenks breaks. It then tests the out-of-fold map, on which each place is predicted by a model that was not trained there. The test uses the inventory and any independent footprints, and compares the map with one of slope alone. Read the report before you use the map.</source>
<translation>Algorytm wyznacza czynniki rzeźby terenu, dodaje pozostałe warstwy, pobiera próbki, uczy model z przestrzenną walidacją krzyżową, tworzy mapę obszaru i dzieli ją na pięć klas metodą Jenksa. Następnie testuje mapę z walidacji krzyżowej, na której każde miejsce ocenia model uczony bez tego miejsca. Test korzysta z inwentaryzacji i z niezależnych śladów, jeśli je podano, oraz porównuje mapę z mapą samego nachylenia. Zanim użyjesz mapy, przeczytaj raport.</translation>
</message>
<message>
<source>It has a DEM, geology, land cover, roads, buildings, people, districts and rain gauges. It also has the rain, the landslides and the mapped area of a storm on 2023-05-16, optical and radar imagery from before and after it, and the true susceptibility that the landslides were drawn from. A flood and harvests also show as change in the imagery, as they would in reality. Nothing in it was observed.</source>
<translation>Region zawiera NMT, geologię, pokrycie terenu, drogi, budynki, ludność, rejony i deszczomierze. Zawiera też opad, osuwiska i obszar kartowania dla ulewy z 2023-05-16, zobrazowania optyczne i radarowe sprzed niej i po niej oraz prawdziwą podatność, według której wylosowano osuwiska. Jak w rzeczywistości, na zobrazowaniach jako zmiana widoczne są też powódź i żniwa. Żadne z tych danych nie pochodzą z obserwacji.</translation>
</message>
<message>
<source>It is not clear when '{file}' was taken. Keep HyP3's own file names, and the .txt file of each product beside its images.</source>
<translation>Nie wiadomo, kiedy wykonano „{file}”. Zachowaj nazwy plików nadane przez HyP3 oraz plik .txt każdego produktu obok jego obrazów.</translation>
</message>
<message>
<source>It is not clear whether the values in '{file}' are accumulated through the day, as in ERA5-Land, or are each hour's own rain. Use files of one product, and set STEPS to accumulated or hourly.</source>
<translation>Nie wiadomo, czy wartości w pliku „{file}” są skumulowane w ciągu doby, jak w ERA5-Land, czy oznaczają opad z poszczególnych godzin. Użyj plików jednego produktu i ustaw STEPS na accumulated lub hourly.</translation>
</message>
<message>
<source>It is not clear which factor of layer '{layer}' holds the classes. Name one of {factors}.</source>
<translation>Nie wiadomo, który czynnik warstwy „{layer}” zawiera klasy. Wskaż jeden z: {factors}.</translation>
</message>
<message>
<source>It is not clear which field of layer '{layer}' names its classes. Add one of {fields} to the class fields (CLASS_FIELDS).</source>
<translation>Nie wiadomo, które pole warstwy „{layer}” zawiera nazwy klas. Dodaj do pól klas (CLASS_FIELDS) jedno z: {fields}.</translation>
</message>
<message>
<source>It is not recorded whether this test used the training inventory.</source>
<translation>Nie zapisano, czy ten test korzystał z inwentaryzacji uczącej.</translation>
</message>
<message>
<source>It misses small ones more often.</source>
<translation>Małe osuwiska pomija częściej.</translation>
</message>
<message>
<source>It needs OpenMP: run 'brew install libomp', and restart QGIS.</source>
<translation>Wymaga OpenMP: wykonaj 'brew install libomp' i uruchom QGIS ponownie.</translation>
</message>
<message>
<source>It predicts events that it had not seen {grade}: the mean AUC of {count} events is {auc:.3f}, and the worst, {event}, has {least:.3f}.</source>
<translation>Zdarzenia, których nie widział, model przewiduje {grade}: średnie AUC zdarzeń (łącznie {count}) wynosi {auc:.3f}, a dla najsłabszego z nich ({event}) {least:.3f}.</translation>
</message>
<message>
<source>It was not installed by the plugin. Reinstall it, or use conda-forge's QGIS: {command}</source>
<translation>Nie zainstalowała go wtyczka. Zainstaluj go ponownie albo użyj QGIS z conda-forge: {command}</translation>
</message>
<message>
<source>Item</source>
<translation>Scena</translation>
</message>
<message>
<source>Item '{item}' is left out: {reason}.</source>
<translation>Scena „{item}” zostaje pominięta: {reason}.</translation>
</message>
<message>
<source>Item '{item}' of '{catalog}' cannot be read ({reason}). Check the connection and run again: the download resumes where it stopped. For a composite, you can also list the item under SKIP.</source>
<translation>Nie można odczytać sceny „{item}” z katalogu „{catalog}” ({reason}). Sprawdź połączenie i uruchom ponownie: pobieranie zostanie wznowione od miejsca przerwania. Przy tworzeniu kompozytu możesz też wpisać tę scenę w SKIP.</translation>
</message>
<message>
<source>Items to skip</source>
<translation>Sceny do pominięcia</translation>
</message>
<message>
<source>Items used</source>
<translation>Użyte sceny</translation>
</message>
<message>
<source>Its ZIPs and unpacked products are found by name, at any depth.</source>
<translation>Pliki ZIP i rozpakowane produkty są wyszukiwane po nazwie, we wszystkich podfolderach.</translation>
</message>
<message>
<source>Its interval comes from {count} resamples of {metres:,.0f} m blocks, widened for their number and their correlation {cited}.</source>
<translation>Jego przedział pochodzi z prób bootstrapowych (liczba: {count}) z bloków {metres:,.0f} m i został poszerzony ze względu na liczbę bloków i ich korelację {cited}.</translation>
</message>
<message>
<source>Its slope is put to the same test, to show what steepness alone would do.</source>
<translation>Nachylenie z tej warstwy przechodzi ten sam test, aby pokazać, co dałoby samo nachylenie.</translation>
</message>
<message>
<source>JSON files (*.json)</source>
<translation>Pliki JSON (*.json)</translation>
</message>
<message>
<source>Jenks natural breaks</source>
<translation>Naturalne przerwy Jenksa</translation>
</message>
<message>
<source>Jenks natural breaks are found from every cell, not from a sample. A class includes its upper break. To compare a scenario or another region with a first map, give that map's classes as the reference: its breaks are used, and the ground that changes class is measured.</source>
<translation>Naturalne przerwy Jenksa wyznacza się ze wszystkich komórek, a nie z próby. Klasa obejmuje swoją górną granicę. Aby porównać scenariusz lub inny region z pierwszą mapą, podaj jej klasy jako odniesienie: zostaną użyte jej granice klas i zmierzony teren, który zmienia klasę.</translation>
</message>
<message>
<source>Kappa</source>
<translation>Kappa</translation>
</message>
<message>
<source>Kappa is {kappa}. The map itself is fitted to all polygons.</source>
<translation>Współczynnik kappa wynosi {kappa}. Samą mapę wykonano na podstawie wszystkich poligonów.</translation>
</message>
<message>
<source>Kappa on held-out polygons</source>
<translation>Kappa na poligonach testowych</translation>
</message>
<message>
<source>Label field</source>
<translation>Pole etykiety</translation>
</message>
<message>
<source>Land cover</source>
<translation>Pokrycie terenu</translation>
</message>
<message>
<source>Land cover from training polygons</source>
<translation>Pokrycie terenu z poligonów uczących</translation>
</message>
<message>
<source>Land cover to leave out of the footprint test</source>
<translation>Pokrycie terenu pomijane w teście śladu</translation>
</message>
<message>
<source>Land-cover accuracy</source>
<translation>Dokładność pokrycia terenu</translation>
</message>
<message>
<source>Land-cover classes, by name or code, comma-separated.</source>
<translation>Klasy pokrycia terenu: nazwy lub kody rozdzielone przecinkami.</translation>
</message>
<message>
<source>Land-cover factor</source>
<translation>Czynnik pokrycia terenu</translation>
</message>
<message>
<source>Landslide</source>
<translation>Osuwisko</translation>
</message>
<message>
<source>Landslide cells</source>
<translation>Komórki osuwisk</translation>
</message>
<message>
<source>Landslide cells flagged</source>
<translation>Wskazane komórki osuwisk</translation>
</message>
<message>
<source>Landslide cells found</source>
<translation>Wykryte komórki osuwisk</translation>
</message>
<message>
<source>Landslide inventory</source>
<translation>Inwentaryzacja osuwisk</translation>
</message>
<message>
<source>Landslide points</source>
<translation>Punkty osuwiskowe</translation>
</message>
<message>
<source>Landslide susceptibility</source>
<translation>Podatność osuwiskowa</translation>
</message>
<message>
<source>Landslide susceptibility map</source>
<translation>Mapa podatności osuwiskowej</translation>
</message>
<message>
<source>Landslide type field</source>
<translation>Pole typu osuwiska</translation>
</message>
<message>
<source>Landslide-relevant</source>
<translation>Możliwe osuwiska</translation>
</message>
<message>
<source>Landslide-relevant domain</source>
<translation>Strefa możliwych osuwisk</translation>
</message>
<message>
<source>Landslides</source>
<translation>Osuwiska</translation>
</message>
<message>
<source>Landslides are best marked by a change {threshold}. That threshold was fitted on half of the ground, in blocks of {size:,.0f} m. On the other half it finds {recall:.0%} of the landslide cells, and wrongly marks {alarms:.1%} of the other cells. There '{layer}' tells landslides from other ground {grade}: its AUC is {auc:.3f}.</source>
<translation>Osuwiska najlepiej wskazuje zmiana {threshold}. Ten próg dopasowano na połowie terenu, podzielonego na bloki o boku {size:,.0f} m. Na drugiej połowie wykrywa on {recall:.0%} komórek osuwisk i błędnie wskazuje {alarms:.1%} pozostałych komórek. Warstwa „{layer}” odróżnia tam osuwiska od pozostałego terenu {grade}: jej AUC wynosi {auc:.3f}.</translation>
</message>
<message>
<source>Landslides by size</source>
<translation>Osuwiska według wielkości</translation>
</message>
<message>
<source>Landslides by type</source>
<translation>Osuwiska według typu</translation>
</message>
<message>
<source>Landslides left out</source>
<translation>Osuwiska pominięte</translation>
</message>
<message>
<source>Landslides left out, {reason}: {count:,}</source>
<translation>Osuwiska pominięte, {reason}: {count:,}</translation>
</message>
<message>
<source>Landslides taken as undated, since field '{field}' of layer '{layer}' holds a placeholder or an impossible date ({values}): {count:,}.</source>
<translation>Osuwiska uznane za niedatowane, bo pole „{field}” warstwy „{layer}” zawiera wartość zastępczą lub niemożliwą datę ({values}): {count:,}.</translation>
</message>
<message>
<source>Landslides that could not be used, and why</source>
<translation>Osuwiska, których nie można było użyć, i przyczyny</translation>
</message>
<message>
<source>Landslides that the domain leaves out</source>
<translation>Osuwiska, które pomija strefa</translation>
</message>
<message>
<source>Largest applicable dissimilarity</source>
<translation>Największe dopuszczalne niepodobieństwo</translation>
</message>
<message>
<source>Last day</source>
<translation>Ostatni dzień</translation>
</message>
<message>
<source>Layer '{after}' ({late}) is older than layer '{before}' ({early}). Swap the two.</source>
<translation>Warstwa „{after}” ({late}) jest starsza niż warstwa „{before}” ({early}). Zamień je miejscami.</translation>
</message>
<message>
<source>Layer '{classes}' has no class under the landslides of '{inventory}'. Choose the classes of this map.</source>
<translation>Warstwa „{classes}” nie ma żadnej klasy pod osuwiskami z „{inventory}”. Wybierz klasy tej mapy.</translation>
</message>
<message>
<source>Layer '{inventory}' covers none, or all, of the cells of '{layer}' that are assessed. Check the inventory, the domain and the map's nodata.</source>
<translation>Warstwa „{inventory}” nie pokrywa żadnej z ocenianych komórek warstwy „{layer}” albo pokrywa wszystkie. Sprawdź inwentaryzację, strefę i braki danych na mapie.</translation>
</message>
<message>
<source>Layer '{layer}' adds up to {total:,.0f} on the map, or {density:,.0f} per km², more people than any city holds. If it is a density, set 'A raster's values' (AMOUNTS) to per_km2 or per_hectare; if the sum is right, to per_cell.</source>
<translation>Warstwa „{layer}” sumuje się na mapie do {total:,.0f}, czyli {density:,.0f} na km², więcej osób niż w jakimkolwiek mieście. Jeśli to gęstość, ustaw „Wartości rastra” (AMOUNTS) na per_km2 lub per_hectare; jeśli suma jest poprawna, na per_cell.</translation>
</message>
<message>
<source>Layer '{layer}' cannot be read ({reason}). If the file is damaged or incomplete, copy or export it again.</source>
<translation>Nie można odczytać warstwy „{layer}” ({reason}). Jeśli plik jest uszkodzony lub niekompletny, skopiuj go lub wyeksportuj ponownie.</translation>
</message>
<message>
<source>Layer '{layer}' cannot be read as a table ({reason}). Save it again as CSV.</source>
<translation>Nie można odczytać warstwy „{layer}” jako tabeli ({reason}). Zapisz ją ponownie jako CSV.</translation>
</message>
<message>
<source>Layer '{layer}' comes from a newer release, or its metadata is damaged. Update the plugin, or make the map again.</source>
<translation>Warstwa „{layer}” pochodzi z nowszego wydania albo jej metadane są uszkodzone. Zaktualizuj wtyczkę lub utwórz mapę ponownie.</translation>
</message>
<message>
<source>Layer '{layer}' does not look like a raster of landslides, which has whole numbers above 0 on them, and 0 or nodata on most of the ground. Check its nodata value, or make such a raster with the Raster Calculator.</source>
<translation>Warstwa „{layer}” nie wygląda na raster osuwisk, który ma na nich liczby całkowite powyżej 0, a na większości terenu 0 lub brak danych. Sprawdź jej wartość braku danych albo utwórz taki raster w Kalkulatorze rastra.</translation>
</message>
<message>
<source>Layer '{layer}' does not look like heights: with values from {lowest:.4g} to {highest:.4g}, it is probably a hillshade, a slope or another product of a DEM. Give the DEM itself. If these are heights, set the height unit (Z_UNIT).</source>
<translation>Warstwa „{layer}” nie wygląda na wysokości: z wartościami od {lowest:.4g} do {highest:.4g} to zapewne cieniowanie, nachylenie lub inna pochodna NMT. Podaj sam NMT. Jeśli to wysokości, ustaw jednostkę wysokości (Z_UNIT).</translation>
</message>
<message>
<source>Layer '{layer}' does not overlap the other layers. Check that it covers the study area and that its CRS is right.</source>
<translation>Warstwa „{layer}” nie nakłada się na pozostałe warstwy. Sprawdź, czy pokrywa obszar badań i czy ma właściwy układ współrzędnych.</translation>
</message>
<message>
<source>Layer '{layer}' does not record its breaks. Give classes from 'Classify susceptibility', or type the breaks.</source>
<translation>Warstwa „{layer}” nie ma zapisanych granic klas. Podaj klasy z algorytmu „Klasyfikuj podatność” lub wpisz granice.</translation>
</message>
<message>
<source>Layer '{layer}' gives {landslides:,} landslide and {stable:,} stable points that have every factor of '{stack}'; {least} of each are needed. Check the labels, the CRS and the factors' coverage, or add points.</source>
<translation>Punkty warstwy „{layer}” mające wszystkie czynniki stosu „{stack}”: osuwiskowe {landslides:,}, stabilne {stable:,}; potrzeba co najmniej po {least}. Sprawdź etykiety, układ współrzędnych i zasięg danych czynników lub dodaj punkty.</translation>
</message>
<message>
<source>Layer '{layer}' has a coordinate system in degrees, but its coordinates are not degrees. Set its true CRS in the layer's properties.</source>
<translation>Warstwa „{layer}” ma układ współrzędnych w stopniach, ale jej współrzędne nie są stopniami. Ustaw właściwy układ we właściwościach warstwy.</translation>
</message>
<message>
<source>Layer '{layer}' has a height of {value:g} m, which is not on Earth. If that marks voids, set it as the layer's nodata value; if the heights are not metres, set the height unit (Z_UNIT).</source>
<translation>Warstwa „{layer}” ma wysokość {value:g} m, której nie ma na Ziemi. Jeśli oznacza ona luki, ustaw ją jako wartość braku danych; jeśli wysokości nie są w metrach, ustaw jednostkę wysokości (Z_UNIT).</translation>
</message>
<message>
<source>Layer '{layer}' has cells of {given:.3g} m, but the model was trained on cells of {trained:.3g} m, where the same slope or curvature means other ground. Derive the factors with CELL_SIZE={trained:.3g} from a DEM at least that fine, or train a model on these cells.</source>
<translation>Warstwa „{layer}” ma komórki {given:.3g} m, a model uczono na komórkach {trained:.3g} m, w których to samo nachylenie lub krzywizna oznacza inny teren. Wyznacz czynniki z CELL_SIZE={trained:.3g} z co najmniej tak dokładnego NMT albo wyucz model na tych komórkach.</translation>
</message>
<message>
<source>Layer '{layer}' has changes beyond ±{size}, so it is not in the units that a threshold of {threshold:g} assumes. Divide the index by its scale factor, or give the threshold in the layer's units.</source>
<translation>Warstwa „{layer}” zawiera zmiany większe niż ±{size}, więc nie jest w jednostkach, które zakłada próg {threshold:g}. Podziel wskaźnik przez jego współczynnik skali lub podaj próg w jednostkach warstwy.</translation>
</message>
<message>
<source>Layer '{layer}' has coordinates in {unit} and does not say what its heights are in. Set the height unit (Z_UNIT) to feet or metres.</source>
<translation>Warstwa „{layer}” ma współrzędne w jednostce {unit} i nie określa jednostki wysokości. Ustaw jednostkę wysokości (Z_UNIT) na stopy (feet) lub metry (metres).</translation>
</message>
<message>
<source>Layer '{layer}' has fewer than five distinct values, so its highest value counts as Very high and the others as Very low.</source>
<translation>Warstwa „{layer}” ma mniej niż pięć różnych wartości, więc najwyższą zalicza się do klasy Bardzo wysoka, a pozostałe do klasy Bardzo niska.</translation>
</message>
<message>
<source>Layer '{layer}' has no CRS, and is taken to be in the raster's.</source>
<translation>Warstwa „{layer}” nie ma układu współrzędnych; przyjęto układ rastra.</translation>
</message>
<message>
<source>Layer '{layer}' has no band named as a factor. Say which it replaces in the scenario, as '{factor} = {layer}'.</source>
<translation>Warstwa „{layer}” nie ma kanału o nazwie któregoś z czynników. Wskaż w scenariuszu, który czynnik zastępuje, np. '{factor} = {layer}'.</translation>
</message>
<message>
<source>Layer '{layer}' has no band {number}. Choose from 1 to {count}.</source>
<translation>Warstwa „{layer}” nie ma kanału {number}. Wybierz od 1 do {count}.</translation>
</message>
<message>
<source>Layer '{layer}' has no bands. Add one of its sublayers.</source>
<translation>Warstwa „{layer}” nie ma kanałów. Dodaj jedną z jej podwarstw.</translation>
</message>
<message>
<source>Layer '{layer}' has no categorical factor to take the classes {classes} from. Add the land cover to the stack as a categorical layer.</source>
<translation>Warstwa „{layer}” nie ma czynnika kategorycznego, z którego można wziąć klasy {classes}. Dodaj pokrycie terenu do stosu jako warstwę kategoryczną.</translation>
</message>
<message>
<source>Layer '{layer}' has no cell above 0, so no landslide. Check its nodata value.</source>
<translation>Warstwa „{layer}” nie ma komórek powyżej 0, a więc żadnego osuwiska. Sprawdź jej wartość braku danych.</translation>
</message>
<message>
<source>Layer '{layer}' has no class {unknown}. Give codes, or choose from {known}.</source>
<translation>Warstwa „{layer}” nie ma klasy {unknown}. Podaj kody lub wybierz spośród: {known}.</translation>
</message>
<message>
<source>Layer '{layer}' has no data, or much of its reflectance is below zero. If its offset was already applied, as on Earth Search, set the offset to 0.</source>
<translation>Warstwa „{layer}” nie ma danych albo duża część jej wartości reflektancji jest ujemna. Jeśli przesunięcie zostało już zastosowane, jak w Earth Search, ustaw przesunięcie na 0.</translation>
</message>
<message>
<source>Layer '{layer}' has no data. Check its nodata value.</source>
<translation>Warstwa „{layer}” nie ma danych. Sprawdź jej wartość braku danych.</translation>
</message>
<message>
<source>Layer '{layer}' has no factor called 'elevation', which runout needs; it has {known}. Add elevation from 'Terrain factors' to the stack.</source>
<translation>Warstwa „{layer}” nie ma czynnika 'elevation', potrzebnego do zasięgu przemieszczenia; zawiera: {known}. Dodaj do stosu wysokość z algorytmu „Czynniki rzeźby terenu”.</translation>
</message>
<message>
<source>Layer '{layer}' has no factor called 'slope'; it has {known}. Add slope from 'Terrain factors' to the stack, or set the minimum slope (MIN_SLOPE) to 0.</source>
<translation>Warstwa „{layer}” nie ma czynnika 'slope'; zawiera: {known}. Dodaj do stosu nachylenie z algorytmu „Czynniki rzeźby terenu” lub ustaw minimalne nachylenie (MIN_SLOPE) na 0.</translation>
</message>
<message>
<source>Layer '{layer}' has no factor for the set '{name}'. List its factors yourself, as {name}=first,second.</source>
<translation>Warstwa „{layer}” nie ma żadnego czynnika do zestawu „{name}”. Wymień jego czynniki samodzielnie, np. {name}=first,second.</translation>
</message>
<message>
<source>Layer '{layer}' has no factor {unknown}. Choose from {known}.</source>
<translation>Warstwa „{layer}” nie ma czynnika {unknown}. Do wyboru: {known}.</translation>
</message>
<message>
<source>Layer '{layer}' has no features with a geometry, or no CRS. Check its filter and selection, and set its CRS in the layer's properties.</source>
<translation>Warstwa „{layer}” nie ma obiektów z geometrią lub nie ma układu współrzędnych. Sprawdź jej filtr i zaznaczenie oraz ustaw układ we właściwościach warstwy.</translation>
</message>
<message>
<source>Layer '{layer}' has no features with a geometry. Check its filter and selection.</source>
<translation>Warstwa „{layer}” nie ma obiektów z geometrią. Sprawdź jej filtr i zaznaczenie.</translation>
</message>
<message>
<source>Layer '{layer}' has no field '{field}'. Choose from {fields}.</source>
<translation>Warstwa „{layer}” nie ma pola „{field}”. Do wyboru: {fields}.</translation>
</message>
<message>
<source>Layer '{layer}' has no geometry, and no columns such as x and y, or lon and lat; it has {fields}. Rename the columns, or add it as delimited text with its geometry.</source>
<translation>Warstwa „{layer}” nie ma geometrii ani kolumn takich jak x i y lub lon i lat; zawiera: {fields}. Zmień nazwy kolumn lub dodaj ją jako warstwę tekstową CSV z geometrią.</translation>
</message>
<message>
<source>Layer '{layer}' has no landslide of the type {unknown}. Give the type field (TYPE_FIELD), and choose from {known}.</source>
<translation>Warstwa „{layer}” nie ma osuwiska typu {unknown}. Podaj pole typu (TYPE_FIELD) i wybierz spośród: {known}.</translation>
</message>
<message>
<source>Layer '{layer}' has no polygons, so it has no classes. For the distance to its features, list it under 'Distance to' (DISTANCE_TO).</source>
<translation>Warstwa „{layer}” nie ma poligonów, więc nie ma klas. Aby uzyskać odległość od jej obiektów, podaj ją w polu „Odległość od” (DISTANCE_TO).</translation>
</message>
<message>
<source>Layer '{layer}' has no polygons. Choose a polygon layer, and check its filter and selection.</source>
<translation>Warstwa „{layer}” nie ma poligonów. Wybierz warstwę poligonową i sprawdź jej filtr oraz zaznaczenie.</translation>
</message>
<message>
<source>Layer '{layer}' has no position or no coordinate system. Set its CRS in the layer's properties, or georeference it.</source>
<translation>Warstwa „{layer}” nie ma położenia lub układu współrzędnych. Ustaw układ we właściwościach warstwy lub nadaj jej georeferencję.</translation>
</message>
<message>
<source>Layer '{layer}' has only {count} different values, which look like class codes. Give a DEM. If these are heights, set the height unit (Z_UNIT).</source>
<translation>Liczba różnych wartości warstwy „{layer}” to tylko {count} i wyglądają one na kody klas. Podaj NMT. Jeśli to wysokości, ustaw jednostkę wysokości (Z_UNIT).</translation>
</message>
<message>
<source>Layer '{layer}' has several bands. Choose one ({name}).</source>
<translation>Warstwa „{layer}” ma kilka kanałów. Wybierz jeden ({name}).</translation>
</message>
<message>
<source>Layer '{layer}' has terrain for only {share:.0%} of the tested ground, and the controls on slope see only that part.</source>
<translation>Warstwa „{layer}” zawiera rzeźbę tylko dla {share:.0%} testowanego terenu, a kontrole nachylenia obejmują tylko tę część.</translation>
</message>
<message>
<source>Layer '{layer}' has values below 0, so they are not counts of people. If that marks voids, set it as the layer's nodata value.</source>
<translation>Warstwa „{layer}” ma wartości poniżej 0, więc nie są to liczby osób. Jeśli taka wartość oznacza luki, ustaw ją jako wartość braku danych warstwy.</translation>
</message>
<message>
<source>Layer '{layer}' has {cells:,} cells; the limit is {limit:,}. Clip it to the study area.</source>
<translation>Liczba komórek warstwy „{layer}” to {cells:,}; limit wynosi {limit:,}. Przytnij ją do obszaru badań.</translation>
</message>
<message>
<source>Layer '{layer}' has {count} bands where one is expected. Take the right one out with 'Rearrange bands'.</source>
<translation>Liczba kanałów warstwy „{layer}” to {count}, a oczekiwany jest jeden. Wyodrębnij właściwy algorytmem GDAL „Zmień kolejność kanałów” (Rearrange bands).</translation>
</message>
<message>
<source>Layer '{layer}' has {count} distinct values, too few for five classes. Choose a continuous susceptibility map, or give the breaks.</source>
<translation>Liczba różnych wartości warstwy „{layer}” to {count}, za mało na pięć klas. Wybierz ciągłą mapę podatności lub podaj granice klas.</translation>
</message>
<message>
<source>Layer '{layer}' holds a few whole numbers ({codes}), which may be class codes or amounts. Say which: list it under CATEGORICAL or AMOUNTS in 'Stack factors' or 'Map landslide susceptibility'.</source>
<translation>Warstwa „{layer}” zawiera kilka liczb całkowitych ({codes}), które mogą być kodami klas lub wielkościami liczbowymi. Wskaż, czym są: podaj ją w CATEGORICAL lub AMOUNTS w algorytmie „Złóż czynniki w stos” albo „Opracuj mapę podatności osuwiskowej”.</translation>
</message>
<message>
<source>Layer '{layer}' holds none of the ground that the model was trained on. Map its area of applicability too.</source>
<translation>Warstwa „{layer}” nie obejmuje terenu, na którym uczono model. Wyznacz też obszar stosowalności.</translation>
</message>
<message>
<source>Layer '{layer}' holds nothing to count on the map.</source>
<translation>Warstwa „{layer}” nie ma na mapie niczego do policzenia.</translation>
</message>
<message>
<source>Layer '{layer}' holds the value {value:g}, but a footprint or domain is 1, 0 or nodata. Make it with 'Disturbance footprint' or 'Landslide-relevant domain', or reclassify it.</source>
<translation>Warstwa „{layer}” zawiera wartość {value:g}, a ślad lub strefa może mieć tylko 1, 0 lub brak danych. Utwórz ją algorytmem „Ślad zaburzeń” lub „Strefa możliwych osuwisk” albo ją zreklasyfikuj.</translation>
</message>
<message>
<source>Layer '{layer}' holds the value {value:g}, but classes run from 1 to 5. Make them with 'Classify susceptibility', renumber them, or set that value as nodata.</source>
<translation>Warstwa „{layer}” zawiera wartość {value:g}, a klasy mają numery od 1 do 5. Utwórz je algorytmem „Klasyfikuj podatność”, przenumeruj lub ustaw tę wartość jako brak danych.</translation>
</message>
<message>
<source>Layer '{layer}' holds values up to {value:g}, which are not reflectance, and an offset changes the index. Give SCALE and OFFSET: 0.0001 and -0.1 for Sentinel-2 of processing baseline 04.00 or later; 0.0001 and 0 for earlier ones and for Earth Search's sentinel-2-l2a; 0.0000275 and -0.2 for Landsat Collection 2 Level-2.</source>
<translation>Warstwa „{layer}” zawiera wartości do {value:g}, które nie są reflektancją, a przesunięcie zmienia wskaźnik. Podaj SCALE i OFFSET: 0.0001 i -0.1 dla Sentinel-2 w wersji przetwarzania 04.00 lub nowszej; 0.0001 i 0 dla wcześniejszych oraz dla sentinel-2-l2a z Earth Search; 0.0000275 i -0.2 dla Landsat Collection 2 Level-2.</translation>
</message>
<message>
<source>Layer '{layer}' is a colour picture and holds no heights. It may have been exported as a 'Rendered image'. Give the DEM itself, exported as raw data.</source>
<translation>Warstwa „{layer}” jest kolorowym obrazem i nie zawiera wysokości. Być może wyeksportowano ją jako obraz wyrenderowany (Rendered image). Podaj sam NMT, wyeksportowany jako surowe dane.</translation>
</message>
<message>
<source>Layer '{layer}' is a raster. Each of its {count:,} patches is taken as a landslide.</source>
<translation>Warstwa „{layer}” jest rastrem. Każdy z jej płatów ({count:,}) przyjęto za osuwisko.</translation>
</message>
<message>
<source>Layer '{layer}' is a table of over {limit:,} MB. Save it as a GeoPackage.</source>
<translation>Warstwa „{layer}” jest tabelą większą niż {limit:,} MB. Zapisz ją jako GeoPackage.</translation>
</message>
<message>
<source>Layer '{layer}' is already the result of a selection. Select from the full stack.</source>
<translation>Warstwa „{layer}” jest już wynikiem selekcji. Wykonaj selekcję na pełnym stosie.</translation>
</message>
<message>
<source>Layer '{layer}' is both a factor and a footprint, so the map would be tested on what it was taught. Leave it out of the factors.</source>
<translation>Warstwa „{layer}” jest zarazem czynnikiem i śladem, więc mapa byłaby testowana na tym, na czym się uczyła. Usuń ją z czynników.</translation>
</message>
<message>
<source>Layer '{layer}' is damaged ({reason}), so features would be lost. Copy or export it again, with all its files.</source>
<translation>Warstwa „{layer}” jest uszkodzona ({reason}), więc część obiektów by przepadła. Skopiuj ją lub wyeksportuj ponownie, ze wszystkimi plikami.</translation>
</message>
<message>
<source>Layer '{layer}' is dated {days} by its file. If that is wrong, give DATE.</source>
<translation>Warstwa „{layer}” ma według pliku datę {days}. Jeśli jest błędna, podaj DATE.</translation>
</message>
<message>
<source>Layer '{layer}' is given as classes but holds the value {value:g}. Class codes are whole numbers up to {limit:,}. Give it as a continuous layer, or reclassify it.</source>
<translation>Warstwę „{layer}” podano jako klasy, ale zawiera wartość {value:g}. Kody klas to liczby całkowite do {limit:,}. Podaj ją jako warstwę ciągłą lub ją zreklasyfikuj.</translation>
</message>
<message>
<source>Layer '{layer}' is listed under {lists}. Keep it in one of them.</source>
<translation>Warstwa „{layer}” jest podana w {lists}. Zostaw ją w jednym z nich.</translation>
</message>
<message>
<source>Layer '{layer}' is neither a raster nor a vector layer.</source>
<translation>Warstwa „{layer}” nie jest ani rastrowa, ani wektorowa.</translation>
</message>
<message>
<source>Layer '{layer}' is not a layer of points. Choose one that is, or load the table as delimited text with its X and Y fields as geometry.</source>
<translation>Warstwa „{layer}” nie jest punktowa. Wybierz warstwę punktową lub wczytaj tabelę jako warstwę tekstową CSV z polami X i Y jako geometrią.</translation>
</message>
<message>
<source>Layer '{layer}' is not a raster file. Export it as a GeoTIFF.</source>
<translation>Warstwa „{layer}” nie jest plikiem rastrowym. Wyeksportuj ją jako GeoTIFF.</translation>
</message>
<message>
<source>Layer '{layer}' is not a raster. Make it one with 'Categories from polygons' or 'Distance to features'.</source>
<translation>Warstwa „{layer}” nie jest rastrem. Utwórz z niej raster algorytmem „Kategorie z poligonów” lub „Odległość od obiektów”.</translation>
</message>
<message>
<source>Layer '{layer}' is not in the CRS that the model's blocks were laid out in. Use the training stack for the out-of-fold map, or skip that output.</source>
<translation>Warstwa „{layer}” nie jest w układzie współrzędnych, w którym wyznaczono bloki modelu. Do mapy z walidacji krzyżowej użyj stosu z uczenia lub pomiń ten wynik.</translation>
</message>
<message>
<source>Layer '{layer}' is not of the kind or unit of '{factor}', so it cannot replace it.</source>
<translation>Warstwa „{layer}” ma inny rodzaj lub inną jednostkę niż czynnik „{factor}”, więc nie może go zastąpić.</translation>
</message>
<message>
<source>Layer '{layer}' is read as {encoding}. If its names look wrong, save it as UTF-8.</source>
<translation>Warstwa „{layer}” jest czytana jako {encoding}. Jeśli nazwy wyglądają źle, zapisz ją jako UTF-8.</translation>
</message>
<message>
<source>Layer '{layer}' is read as: {legend}.</source>
<translation>Warstwę „{layer}” odczytano jako: {legend}.</translation>
</message>
<message>
<source>Layer '{layer}' is read with the scale {scale:g} and the offset {offset:g}.</source>
<translation>Warstwę „{layer}” odczytano ze skalą {scale:g} i przesunięciem {offset:g}.</translation>
</message>
<message>
<source>Layer '{layer}' is taken as a density per {area:,.0f} m², and multiplied by each cell's area.</source>
<translation>Warstwę „{layer}” przyjęto za gęstość na {area:,.0f} m² i pomnożono przez powierzchnię każdej komórki.</translation>
</message>
<message>
<source>Layer '{layer}' is taken as an amount in each cell, and adds up to {total:,.0f} on the map. If it is a density, say so under 'A raster's values' (AMOUNTS).</source>
<translation>Warstwę „{layer}” przyjęto za liczbę w każdej komórce; na mapie sumuje się do {total:,.0f}. Jeśli to gęstość, wskaż to w polu „Wartości rastra” (AMOUNTS).</translation>
</message>
<message>
<source>Layer '{layer}' lacks {missing}, which the model needs; it has {known}. Stack the same factors as for training, under the same names.</source>
<translation>W warstwie „{layer}” brakuje czynników potrzebnych modelowi: {missing}; zawiera ona: {known}. Złóż w stos te same czynniki co do uczenia, pod tymi samymi nazwami.</translation>
</message>
<message>
<source>Layer '{layer}' marks the same landslides as the inventory '{inventory}', so it is no independent test. The map is tested against the inventory anyway. Leave it out of the footprints, or give only the landslides of a later event.</source>
<translation>Warstwa „{layer}” zaznacza te same osuwiska co inwentaryzacja „{inventory}”, więc nie jest niezależnym testem. Mapa i tak jest sprawdzana na inwentaryzacji. Usuń ją ze śladów albo podaj tylko osuwiska późniejszego zdarzenia.</translation>
</message>
<message>
<source>Layer '{layer}' needs two classes or more that differ in '{image}', each over at least {fewest} cells with data. Too small: {classes}. Draw more or larger polygons.</source>
<translation>Warstwa „{layer}” musi mieć co najmniej dwie klasy różniące się na obrazie „{image}”, każdą z liczbą komórek z danymi nie mniejszą niż {fewest}. Za małe: {classes}. Narysuj więcej poligonów lub je powiększ.</translation>
</message>
<message>
<source>Layer '{layer}' seems to be a density, but does not say of what area. Set 'A raster's values' (AMOUNTS) to per_km2 or per_hectare, or to per_cell if they are counts.</source>
<translation>Warstwa „{layer}” wygląda na gęstość, ale nie podaje, na jaką jednostkę powierzchni. Ustaw „Wartości rastra” (AMOUNTS) na per_km2 lub per_hectare albo na per_cell, jeśli to liczebności.</translation>
</message>
<message>
<source>Layer '{layer}' was selected from '{path}', and each fold must select again, or the accuracy would be flattered. That file has changed or gone, or only some of the kept factors are used. Use the full stack, with SELECTION={method} or with FACTORS.</source>
<translation>Warstwa „{layer}” powstała przez selekcję z „{path}”, a selekcję trzeba powtórzyć w każdym podzbiorze, inaczej dokładność byłaby zawyżona. Ten plik zmienił się lub zniknął albo użyto tylko części zachowanych czynników. Użyj pełnego stosu z SELECTION={method} lub z FACTORS.</translation>
</message>
<message>
<source>Layer '{layer}' was thinned by a selection that saw all the landslides. Give the full stack, and name the method among the factor sets.</source>
<translation>Warstwę „{layer}” zredukowano selekcją, która widziała wszystkie osuwiska. Podaj pełny stos, a metodę wymień wśród zestawów czynników.</translation>
</message>
<message>
<source>Layers '{classes}' and '{other}' have no cell with data in common. Check their extents, CRSs and nodata values.</source>
<translation>Warstwy „{classes}” i „{other}” nie mają wspólnej komórki z danymi. Sprawdź ich zasięgi, układy współrzędnych i wartości braku danych.</translation>
</message>
<message>
<source>Layers '{first}' and '{second}', and the date given for them, are not of one day: {dates}. Choose bands of one image, and check the date.</source>
<translation>Warstwy „{first}” i „{second}” oraz podana dla nich data nie dotyczą jednego dnia: {dates}. Wybierz kanały jednego obrazu i sprawdź datę.</translation>
</message>
<message>
<source>Layers may differ in CRS, cell size and extent. Continuous values are interpolated or averaged; class codes never are. Factors made by this plugin, and rasters that name their classes, keep their kind. In other rasters, fill values such as -999 become nodata, aspect is a direction, and slope in percent becomes degrees. The log says so. Whole numbers that may be either class codes or amounts are refused until you list the layer as one or the other.</source>
<translation>Warstwy mogą się różnić układem, wielkością komórek i zasięgiem. Wartości ciągłe są interpolowane lub uśredniane; kody klas nigdy. Czynniki utworzone przez tę wtyczkę i rastry z nazwami klas zachowują swój rodzaj. W innych rastrach wartości wypełnienia, jak -999, stają się brakiem danych, ekspozycja jest kierunkiem, a nachylenie w procentach jest przeliczane na stopnie. Informuje o tym dziennik. Liczby całkowite, które mogą być kodami klas lub wielkościami, są odrzucane, dopóki nie wskażesz rodzaju warstwy.</translation>
</message>
<message>
<source>Lays the classes out on an A4 page, over a hillshade, with a legend, scale and north arrow.</source>
<translation>Układa mapę klas na stronie A4, na tle cieniowania rzeźby, z legendą, podziałką i strzałką północy.</translation>
</message>
<message>
<source>Leading type</source>
<translation>Typ dominujący</translation>
</message>
<message>
<source>Learner</source>
<translation>Metoda uczenia</translation>
</message>
<message>
<source>Learners</source>
<translation>Metody uczenia</translation>
</message>
<message>
<source>Leave-one-out mean absolute error</source>
<translation>Średni błąd bezwzględny przy pomijaniu kolejnych stacji</translation>
</message>
<message>
<source>Leave-one-out root mean square error</source>
<translation>Pierwiastek błędu średniokwadratowego przy pomijaniu kolejnych stacji</translation>
</message>
<message>
<source>Leaving each gauge out</source>
<translation>Pomijanie kolejnych stacji</translation>
</message>
<message>
<source>Left out</source>
<translation>Pominięte</translation>
</message>
<message>
<source>Lift</source>
<translation>Lift</translation>
</message>
<message>
<source>Lift at other thresholds, strictest first</source>
<translation>Lift przy innych progach, od najostrzejszego</translation>
</message>
<message>
<source>Lift by block</source>
<translation>Lift według bloków</translation>
</message>
<message>
<source>Lift by block: 10th, 50th and 90th percentile</source>
<translation>Lift według bloków: 10., 50. i 90. percentyl</translation>
</message>
<message>
<source>Lift divided by that of vegetation gain</source>
<translation>Lift podzielony przez lift dla przyrostu roślinności</translation>
</message>
<message>
<source>Lift divided by that of vegetation gain, which no landslide causes</source>
<translation>Lift podzielony przez lift dla przyrostu roślinności, którego nie powoduje żadne osuwisko</translation>
</message>
<message>
<source>Lift in the block</source>
<translation>Lift w bloku</translation>
</message>
<message>
<source>Lift inside the domain</source>
<translation>Lift w strefie</translation>
</message>
<message>
<source>Lift of a map of slope alone</source>
<translation>Lift mapy samego nachylenia</translation>
</message>
<message>
<source>Lift of an equal area chosen by slope alone</source>
<translation>Lift takiej samej powierzchni wybranej według samego nachylenia</translation>
</message>
<message>
<source>Lift of an equal area chosen by terrain alone ({factors})</source>
<translation>Lift takiej samej powierzchni wybranej według samej rzeźby terenu ({factors})</translation>
</message>
<message>
<source>Lift of the median block</source>
<translation>Mediana liftu w blokach</translation>
</message>
<message>
<source>Lift of the out-of-fold map</source>
<translation>Lift mapy z walidacji krzyżowej</translation>
</message>
<message>
<source>Lift on all observed ground</source>
<translation>Lift na całym terenie obserwowanym</translation>
</message>
<message>
<source>Lift on slopes of at least 5° and 10°</source>
<translation>Lift na stokach o nachyleniu co najmniej 5° i 10°</translation>
</message>
<message>
<source>Lift with smaller and larger blocks</source>
<translation>Lift przy mniejszych i większych blokach</translation>
</message>
<message>
<source>Lift within slope deciles</source>
<translation>Lift w decylach nachylenia</translation>
</message>
<message>
<source>Lift without the domain</source>
<translation>Lift bez strefy</translation>
</message>
<message>
<source>Lift, masked if there is a domain</source>
<translation>Lift, z maską, jeśli podano strefę</translation>
</message>
<message>
<source>Lift, with its 95% interval; chance is 1</source>
<translation>Lift z przedziałem 95%; poziom losowy to 1</translation>
</message>
<message>
<source>Limits</source>
<translation>Ograniczenia</translation>
</message>
<message>
<source>Logistic regression</source>
<translation>Regresja logistyczna</translation>
</message>
<message>
<source>Longest runout (m)</source>
<translation>Maksymalny zasięg przemieszczenia (m)</translation>
</message>
<message>
<source>Low</source>
<translation>Niska</translation>
</message>
<message>
<source>Low among units</source>
<translation>Niska wśród jednostek</translation>
</message>
<message>
<source>Lower classes</source>
<translation>Niższe klasy</translation>
</message>
<message>
<source>Lower end of its 95% interval</source>
<translation>Dolna granica jego przedziału 95%</translation>
</message>
<message>
<source>Lower quartile</source>
<translation>Dolny kwartyl</translation>
</message>
<message>
<source>Makes a surface from gauges by inverse distance weighting, and measures its error by leaving each gauge out in turn.</source>
<translation>Tworzy powierzchnię z danych stacji metodą odwrotnych odległości i mierzy jej błąd, pomijając kolejno każdą stację.</translation>
</message>
<message>
<source>Makes the points that a model is trained on: one cell from each landslide, and stable points from the same kind of ground.</source>
<translation>Tworzy punkty, na których uczy się model: po jednej komórce z każdego osuwiska oraz punkty stabilne z terenu tego samego rodzaju.</translation>
</message>
<message>
<source>Map by unit</source>
<translation>Mapa według jednostek</translation>
</message>
<message>
<source>Map landslide susceptibility</source>
<translation>Opracuj mapę podatności osuwiskowej</translation>
</message>
<message>
<source>Map the factors' effects (SHAP)</source>
<translation>Mapa wpływu czynników (SHAP)</translation>
</message>
<message>
<source>Mapped area</source>
<translation>Obszar kartowania</translation>
</message>
<message>
<source>Mapped area used</source>
<translation>Użyty obszar kartowania</translation>
</message>
<message>
<source>Mapped {names}.</source>
<translation>Utworzono mapy: {names}.</translation>
</message>
<message>
<source>Mapping.</source>
<translation>Tworzenie mapy.</translation>
</message>
<message>
<source>Maps how much each chosen factor raises or lowers each cell's susceptibility, by exact SHAP values, and optionally the factor that raises each cell most.</source>
<translation>Pokazuje na mapie, za pomocą dokładnych wartości SHAP, o ile każdy wybrany czynnik podnosi lub obniża podatność każdej komórki, a opcjonalnie także czynnik, który podnosi ją najbardziej.</translation>
</message>
<message>
<source>Maps susceptibility, from 0 to 1, for every cell of a stack. It ranks ground; it is not the chance that the ground fails.</source>
<translation>Oblicza podatność, od 0 do 1, dla każdej komórki stosu. Podatność szereguje teren; nie jest prawdopodobieństwem jego osunięcia.</translation>
</message>
<message>
<source>Margin around cloud (m)</source>
<translation>Margines wokół chmur (m)</translation>
</message>
<message>
<source>Marks as disturbed (1) each cell whose change passes a threshold. Other cells are 0, and those that were not observed have no data.</source>
<translation>Oznacza jako zaburzoną (1) każdą komórkę, w której zmiana przekracza próg. Pozostałe komórki mają 0, a nieobserwowane nie mają danych.</translation>
</message>
<message>
<source>Marks the ground that is unlike anything the model was trained on, where its measured accuracy does not hold.</source>
<translation>Oznacza teren niepodobny do niczego, na czym uczono model; zmierzona dokładność tam nie obowiązuje.</translation>
</message>
<message>
<source>Marks with 1 the ground where disturbance can be a landslide: steep enough, and not in the land-cover classes that you leave out.</source>
<translation>Oznacza wartością 1 teren, na którym zaburzenie może być osuwiskiem: dostatecznie stromy i poza pominiętymi klasami pokrycia terenu.</translation>
</message>
<message>
<source>Masked</source>
<translation>Z maską</translation>
</message>
<message>
<source>Masked lift</source>
<translation>Lift z maską</translation>
</message>
<message>
<source>Masks and blocks</source>
<translation>Maski i bloki</translation>
</message>
<message>
<source>Mean</source>
<translation>Średnia</translation>
</message>
<message>
<source>Mean ROC of the spatial folds</source>
<translation>Średnia ROC podzbiorów przestrzennych</translation>
</message>
<message>
<source>Mean SHAP in the class</source>
<translation>Średnia SHAP w klasie</translation>
</message>
<message>
<source>Mean absolute error</source>
<translation>Średni błąd bezwzględny</translation>
</message>
<message>
<source>Mean agreement</source>
<translation>Średnia zgodność</translation>
</message>
<message>
<source>Mean class agreement</source>
<translation>Średnia zgodność klas</translation>
</message>
<message>
<source>Mean error</source>
<translation>Błąd średni</translation>
</message>
<message>
<source>Mean in the block</source>
<translation>Średnia w bloku</translation>
</message>
<message>
<source>Mean rank; a bar joins those within the critical difference of {gap:.2f}</source>
<translation>Średnia ranga; kreska łączy warianty w granicach różnicy krytycznej {gap:.2f}</translation>
</message>
<message>
<source>Mean spread</source>
<translation>Średni rozrzut</translation>
</message>
<message>
<source>Mean |SHAP|</source>
<translation>Średnia |SHAP|</translation>
</message>
<message>
<source>Mean |SHAP| of its column</source>
<translation>Średnia |SHAP| jej kolumny</translation>
</message>
<message>
<source>Mean ± deviation over {folds} folds</source>
<translation>Średnia ± odchylenie (podzbiory: {folds})</translation>
</message>
<message>
<source>Measure</source>
<translation>Miara</translation>
</message>
<message>
<source>Measured</source>
<translation>Pomiar</translation>
</message>
<message>
<source>Measures of accuracy</source>
<translation>Miary dokładności</translation>
</message>
<message>
<source>Median</source>
<translation>Mediana</translation>
</message>
<message>
<source>Median block</source>
<translation>Mediana bloków</translation>
</message>
<message>
<source>Median slope of the disturbed ground, and of all tested ground</source>
<translation>Mediana nachylenia terenu zaburzonego i całego testowanego terenu</translation>
</message>
<message>
<source>Method</source>
<translation>Metoda</translation>
</message>
<message>
<source>Methods</source>
<translation>Metody</translation>
</message>
<message>
<source>Minimum area of a unit (m²)</source>
<translation>Minimalna powierzchnia jednostki (m²)</translation>
</message>
<message>
<source>Minimum slope (degrees)</source>
<translation>Minimalne nachylenie (stopnie)</translation>
</message>
<message>
<source>Model</source>
<translation>Model</translation>
</message>
<message>
<source>Model accuracy</source>
<translation>Dokładność modelu</translation>
</message>
<message>
<source>Model study</source>
<translation>Porównanie modeli</translation>
</message>
<message>
<source>Models</source>
<translation>Modele</translation>
</message>
<message>
<source>Moderate</source>
<translation>Umiarkowana</translation>
</message>
<message>
<source>Moderate among units</source>
<translation>Umiarkowana wśród jednostek</translation>
</message>
<message>
<source>More give a smoother estimate.</source>
<translation>Większa liczba daje gładsze oszacowanie.</translation>
</message>
<message>
<source>Most cells</source>
<translation>Maks. liczba komórek</translation>
</message>
<message>
<source>Most cloud (%)</source>
<translation>Maks. zachmurzenie (%)</translation>
</message>
<message>
<source>Most landslides</source>
<translation>Maks. liczba osuwisk</translation>
</message>
<message>
<source>NDVI compares near infrared with red. NBR compares it with short-wave infrared.</source>
<translation>NDVI porównuje bliską podczerwień z czerwienią, a NBR z podczerwienią krótkofalową.</translation>
</message>
<message>
<source>NDVI or NBR from bands</source>
<translation>NDVI lub NBR z kanałów</translation>
</message>
<message>
<source>Name</source>
<translation>Nazwa</translation>
</message>
<message>
<source>Names, comma-separated, or 'all'. By default the most important one.</source>
<translation>Nazwy rozdzielone przecinkami albo 'all'. Domyślnie najważniejszy czynnik.</translation>
</message>
<message>
<source>Names, comma-separated. By default all.</source>
<translation>Nazwy rozdzielone przecinkami. Domyślnie wszystkie.</translation>
</message>
<message>
<source>Natural breaks, equal counts, equal intervals, standard deviations, or your own.</source>
<translation>Naturalne przerwy, równa liczebność, równe przedziały, odchylenia standardowe lub własne granice.</translation>
</message>
<message>
<source>Near infrared</source>
<translation>Bliska podczerwień</translation>
</message>
<message>
<source>Near-infrared band</source>
<translation>Kanał bliskiej podczerwieni</translation>
</message>
<message>
<source>Nearest gauges to use</source>
<translation>Liczba najbliższych stacji</translation>
</message>
<message>
<source>Needed only if the layer has several bands.</source>
<translation>Potrzebny tylko wtedy, gdy warstwa ma kilka kanałów.</translation>
</message>
<message>
<source>Needed only to run on a cluster.</source>
<translation>Potrzebny tylko do pracy na klastrze.</translation>
</message>
<message>
<source>Nemenyi's critical-difference diagram</source>
<translation>Diagram różnicy krytycznej Nemenyiego</translation>
</message>
<message>
<source>NetCDF, GRIB or ZIP, with total precipitation.</source>
<translation>NetCDF, GRIB lub ZIP z opadem całkowitym.</translation>
</message>
<message>
<source>No Dask scheduler answers at '{address}' ({reason}). Check the address, or leave it empty to run here.</source>
<translation>Pod adresem „{address}” nie odpowiada harmonogram Dask (scheduler) ({reason}). Sprawdź adres lub pozostaw go pustym, aby liczyć lokalnie.</translation>
</message>
<message>
<source>No Sentinel-1 product of ASF HyP3 was found. Give the ZIPs, or their folder, with the file names that HyP3 gave them.</source>
<translation>Nie znaleziono produktu Sentinel-1 z ASF HyP3. Podaj pliki ZIP lub ich folder, z nazwami plików nadanymi przez HyP3.</translation>
</message>
<message>
<source>No cell of '{layer}' drains {asked:g} km², so streams start at {used:.3g} km², half of its largest catchment. Set the stream area (STREAM_AREA) to choose.</source>
<translation>Żadna komórka warstwy „{layer}” nie ma zlewni {asked:g} km², więc cieki zaczynają się od {used:.3g} km², czyli połowy największej zlewni. Aby wybrać inną wartość, ustaw zlewnię cieku (STREAM_AREA).</translation>
</message>
<message>
<source>No cell of layer '{layer}' has all of the model's factors. Check their coverage.</source>
<translation>Żadna komórka warstwy „{layer}” nie ma wszystkich czynników modelu. Sprawdź zasięg ich danych.</translation>
</message>
<message>
<source>No class of '{factor}' in layer '{layer}' is known to the model. Give the classes the names or codes that they had in training.</source>
<translation>Model nie zna żadnej klasy czynnika „{factor}” w warstwie „{layer}”. Nadaj klasom nazwy lub kody, które miały podczas uczenia.</translation>
</message>
<message>
<source>No factor is collinear enough to blur that ranking.</source>
<translation>Żaden czynnik nie jest na tyle współliniowy, by zatrzeć ten ranking.</translation>
</message>
<message>
<source>No factor is rain or another trigger. Skip the map under uniform rain.</source>
<translation>Żaden czynnik nie jest opadem ani innym czynnikiem wyzwalającym. Pomiń mapę przy jednolitym opadzie.</translation>
</message>
<message>
<source>No factor of layer '{layer}' varies between the points. Add factors that do.</source>
<translation>Żaden czynnik warstwy „{layer}” nie różni się między punktami. Dodaj czynniki, które się różnią.</translation>
</message>
<message>
<source>No factor of the set '{name}' varies. Leave the set out.</source>
<translation>Wszystkie czynniki zestawu „{name}” są stałe. Pomiń ten zestaw.</translation>
</message>
<message>
<source>No factor separates them by more than chance would.</source>
<translation>Żaden czynnik nie różnicuje ich bardziej, niż mógłby to sprawić przypadek.</translation>
</message>
<message>
<source>No feature of layer '{layer}' lies on the raster. Check that it covers the study area and that its CRS is right.</source>
<translation>Żaden obiekt warstwy „{layer}” nie leży na rastrze. Sprawdź, czy pokrywa ona obszar badań i czy ma właściwy układ współrzędnych.</translation>
</message>
<message>
<source>No footprint is given, so the land cover to leave out of its test is not used.</source>
<translation>Nie podano śladu, więc pokrycie terenu pomijane w jego teście nie jest używane.</translation>
</message>
<message>
<source>No ground in layer '{layer}' is dark enough to show whether its values have an offset. Give SCALE=0.0001, and OFFSET=-0.1 for processing baseline 04.00 or later, or 0 if the image is older or already corrected.</source>
<translation>Żaden teren w warstwie „{layer}” nie jest dość ciemny, by ustalić, czy jej wartości mają przesunięcie. Podaj SCALE=0.0001 oraz OFFSET=-0.1 dla wersji przetwarzania 04.00 lub nowszej albo 0, jeśli obraz jest starszy lub już skorygowany.</translation>
</message>
<message>
<source>No image has a clear view of {share:.1%} of the grid, which gets no data. A longer period may fill it.</source>
<translation>Dla {share:.1%} siatki żaden obraz nie daje obserwacji bezchmurnej, więc ta część nie ma danych. Dłuższy okres może ją uzupełnić.</translation>
</message>
<message>
<source>No independent footprint or event field was given, so the map is tested only on the inventory that it was made from, and not on a later event.</source>
<translation>Nie podano niezależnego śladu ani pola zdarzenia, więc mapę przetestowano tylko na inwentaryzacji, z której powstała, a nie na późniejszym zdarzeniu.</translation>
</message>
<message>
<source>No landslide of layer '{layer}' can be used: {reasons}. Check the mapped area, the factors' coverage and the minimum slope.</source>
<translation>Nie można użyć żadnego osuwiska z warstwy „{layer}”: {reasons}. Sprawdź obszar kartowania, zasięg danych czynników i minimalne nachylenie.</translation>
</message>
<message>
<source>No release of them suits the Python and the packages that this QGIS brings, which may be too old or too new. conda-forge's QGIS comes with a set that fits: {command}</source>
<translation>Żadne ich wydanie nie pasuje do Pythona i pakietów tego QGIS, które mogą być za stare lub za nowe. QGIS z conda-forge ma pasujący zestaw: {command}</translation>
</message>
<message>
<source>No: High and Very high hold about the same share of each type.</source>
<translation>Nie: klasy Wysoka i Bardzo wysoka obejmują podobną część osuwisk każdego typu.</translation>
</message>
<message>
<source>No: it finds each type about as often.</source>
<translation>Nie: każdy typ wykrywa mniej więcej tak samo często.</translation>
</message>
<message>
<source>None of the map lies outside the mapped area, which the model learned from.</source>
<translation>Żadna część mapy nie leży poza obszarem kartowania, na którym uczył się model.</translation>
</message>
<message>
<source>None of the {count:,} features of layer '{layer}' lies on the raster. Check the layer's CRS, geometry, filter and selection.</source>
<translation>Żaden z obiektów warstwy „{layer}” (łącznie {count:,}) nie leży na rastrze. Sprawdź układ współrzędnych, geometrię, filtr i zaznaczenie warstwy.</translation>
</message>
<message>
<source>None of the {count} items from '{catalog}' can be used; in the last, {reason}. Try another collection or catalogue.</source>
<translation>Nie można użyć żadnej ze scen z katalogu „{catalog}” (łącznie {count}); w ostatniej: {reason}. Wybierz inną kolekcję lub inny katalog.</translation>
</message>
<message>
<source>None of the {count} items from '{catalog}' has a clear view of the grid. Widen the dates.</source>
<translation>Żadna ze scen z katalogu „{catalog}” (łącznie {count}) nie pokazuje siatki bez chmur. Poszerz zakres dat.</translation>
</message>
<message>
<source>None raises it</source>
<translation>Żaden nie podnosi</translation>
</message>
<message>
<source>Not assessed: {things}.</source>
<translation>Nie oceniono: {things}.</translation>
</message>
<message>
<source>Not mapped</source>
<translation>Poza mapą</translation>
</message>
<message>
<source>Not tested: {reason}.</source>
<translation>Nie przetestowano: {reason}.</translation>
</message>
<message>
<source>Note</source>
<translation>Uwaga</translation>
</message>
<message>
<source>Notes on the inputs</source>
<translation>Uwagi o danych wejściowych</translation>
</message>
<message>
<source>Nothing is missing.</source>
<translation>Niczego nie brakuje.</translation>
</message>
<message>
<source>Nothing of layer '{layer}' lies on the map, so it would seem to be safe. Check its CRS, or leave it out.</source>
<translation>Nic z warstwy „{layer}” nie leży na mapie, więc wydawałaby się bezpieczna. Sprawdź jej układ współrzędnych albo ją pomiń.</translation>
</message>
<message>
<source>Observed</source>
<translation>Obserwowane</translation>
</message>
<message>
<source>Of the scenario's change to '{factor}', {share:.0%} lies outside the {low:.4g} to {high:.4g} that the model was trained on, so the map would not show it. Check the unit, make a smaller change, or train on an event that reached such values.</source>
<translation>Ze zmiany „{factor}” w scenariuszu {share:.0%} leży poza zakresem od {low:.4g} do {high:.4g}, na którym uczono model, więc mapa by jej nie pokazała. Sprawdź jednostkę, zmniejsz zmianę albo ucz model na zdarzeniu, które osiągnęło takie wartości.</translation>
</message>
<message>
<source>Of the {count} radar images, no two of one track lie on either side of {event}. Check the date, and order both dates from the same path and direction.</source>
<translation>Wśród obrazów radarowych (łącznie {count}) nie ma dwóch z jednej ścieżki, z których jeden byłby sprzed {event}, a drugi późniejszy. Sprawdź datę i zamów oba terminy z tej samej ścieżki i w tym samym kierunku.</translation>
</message>
<message>
<source>Offset</source>
<translation>Przesunięcie</translation>
</message>
<message>
<source>Offset applied</source>
<translation>Zastosowane przesunięcie</translation>
</message>
<message>
<source>On Intel Macs, pip has no numba after 0.62, which needs a numpy older than 2.4, so updating QGIS will not help. Use conda-forge's QGIS: {command}</source>
<translation>Na komputerach Mac z procesorem Intel pip nie ma numba nowszego niż 0.62, który wymaga numpy starszego niż 2.4, więc aktualizacja QGIS nie pomoże. Użyj QGIS z conda-forge: {command}</translation>
</message>
<message>
<source>On all observed ground, and not just the tested slopes, the lift is {lift:.2f} ({outcome}).</source>
<translation>Na całym terenie obserwowanym, a nie tylko na testowanych stokach, lift wynosi {lift:.2f} ({outcome}).</translation>
</message>
<message>
<source>On any scale; higher is more susceptible.</source>
<translation>W dowolnej skali; wyższa wartość to większa podatność.</translation>
</message>
<message>
<source>On events left out, AUC runs from {least:.3f} ({worst}) to {most:.3f} ({best}).</source>
<translation>Dla zdarzeń pominiętych AUC wynosi od {least:.3f} ({worst}) do {most:.3f} ({best}).</translation>
</message>
<message>
<source>On ground that it had not seen, the model tells landslides from stable ground {grade}: spatial AUC {auc:.3f} ± {deviation:.3f} over {layout}, where 0.5 is chance and 1 is perfect. A random split, which tests the model close to where it was trained, gives {random:.3f}: an optimism gap of {gap:+.3f}.</source>
<translation>Na terenie, którego nie widział, model odróżnia osuwiska od terenu stabilnego {grade}: AUC przestrzenne wynosi {auc:.3f} ± {deviation:.3f} ({layout}), przy czym 0.5 to wynik losowy, a 1 idealny. Podział losowy, który testuje model blisko miejsc uczenia, daje {random:.3f}; zawyżenie oceny wynosi więc {gap:+.3f}.</translation>
</message>
<message>
<source>On its samples, the model is better than chance. It was not compared with slope alone.</source>
<translation>Na swoich próbkach model jest lepszy od losowego. Nie porównano go z samym nachyleniem.</translation>
</message>
<message>
<source>On its samples, the model is better than slope alone.</source>
<translation>Na swoich próbkach model jest lepszy od samego nachylenia.</translation>
</message>
<message>
<source>On its samples, the model is no better than chance. Do not base decisions on its map.</source>
<translation>Na swoich próbkach model nie jest lepszy od losowego. Nie opieraj decyzji na jego mapie.</translation>
</message>
<message>
<source>On its samples, the model is no better than slope alone.</source>
<translation>Na swoich próbkach model nie jest lepszy od samego nachylenia.</translation>
</message>
<message>
<source>On polygons held out from training, {share:.1%} of the cells get the right class.</source>
<translation>Na poligonach wyłączonych z uczenia właściwą klasę otrzymuje {share:.1%} komórek.</translation>
</message>
<message>
<source>On {share:.0%} of the ground that is not assessed, '{factor}' has a value that lies outside those of the training samples.</source>
<translation>Na {share:.0%} terenu nieocenionego czynnik „{factor}” ma wartość spoza zakresu próbek uczących.</translation>
</message>
<message>
<source>On {share:.0%} of the map it is not settled whether the class is at least High.</source>
<translation>Na {share:.0%} mapy nie jest rozstrzygnięte, czy klasa jest co najmniej Wysoka.</translation>
</message>
<message>
<source>One band, in the same units.</source>
<translation>Jeden kanał, w tych samych jednostkach.</translation>
</message>
<message>
<source>One band. The result takes its grid.</source>
<translation>Jeden kanał. Wynik przejmuje jego siatkę.</translation>
</message>
<message>
<source>One fold tests nothing. Give 2 or more, or 0 to skip validation.</source>
<translation>Jeden podzbiór niczego nie testuje. Podaj 2 lub więcej albo 0, aby pominąć walidację.</translation>
</message>
<message>
<source>One half of the {size:,.0f} m blocks has {count:,.0f} observed landslide cells of '{inventory}'. Each half needs at least {least}, and as many cells of other ground. Check the domain, and the clouds in '{layer}'.</source>
<translation>W jednej z dwóch połów bloków o boku {size:,.0f} m liczba obserwowanych komórek osuwisk z warstwy „{inventory}” to {count:,.0f}. Każda połowa musi ich mieć co najmniej {least} i tyle samo komórek pozostałego terenu. Sprawdź strefę oraz chmury w warstwie „{layer}”.</translation>
</message>
<message>
<source>One model per landslide type</source>
<translation>Osobny model dla każdego typu osuwisk</translation>
</message>
<message>
<source>One of the layers '{before}' and '{after}' is NDVI and the other NBR. Give the same index twice.</source>
<translation>Jedna z warstw „{before}” i „{after}” to NDVI, a druga NBR. Podaj dwa razy ten sam wskaźnik.</translation>
</message>
<message>
<source>One problem was found in the inputs.</source>
<translation>W danych wejściowych znaleziono jeden problem.</translation>
</message>
<message>
<source>One random split, High + Very high as positive</source>
<translation>Jeden podział losowy, Wysoka + Bardzo wysoka jako pozytywne</translation>
</message>
<message>
<source>Only landslides that were observed inside the domain are counted. A landslide is found if any of its cells there is disturbed.</source>
<translation>Liczone są tylko osuwiska obserwowane w strefie. Osuwisko uznaje się za wykryte, jeśli choć jedna jego komórka w strefie jest zaburzona.</translation>
</message>
<message>
<source>Only the parts of the images over the grid are read, through QGIS's proxy settings. An interrupted run resumes when it is run again.</source>
<translation>Odczytywane są tylko części obrazów pokrywające siatkę, z użyciem ustawień proxy QGIS. Przerwana praca jest wznawiana po ponownym uruchomieniu.</translation>
</message>
<message>
<source>Only {found:,} stable cells can be sampled ({where}); {needed:,} are needed. Give a larger mapped area, or lower the ratio.</source>
<translation>Liczba dostępnych komórek stabilnych to tylko {found:,} ({where}); wymagana liczba to {needed:,}. Podaj większy obszar kartowania lub zmniejsz proporcję.</translation>
</message>
<message>
<source>Only {share:.0%} of the ground was observed.</source>
<translation>Obserwacje objęły tylko {share:.0%} terenu.</translation>
</message>
<message>
<source>Open '{project}'.</source>
<translation>Otwórz „{project}”.</translation>
</message>
<message>
<source>Opposite change</source>
<translation>Zmiana przeciwna</translation>
</message>
<message>
<source>Optimism gap</source>
<translation>Zawyżenie oceny</translation>
</message>
<message>
<source>Or the products' ZIPs</source>
<translation>Lub pliki ZIP produktów</translation>
</message>
<message>
<source>Other factors</source>
<translation>Inne czynniki</translation>
</message>
<message>
<source>Other footprints</source>
<translation>Inne ślady</translation>
</message>
<message>
<source>Other footprints to agree with</source>
<translation>Inne ślady, które muszą być zgodne</translation>
</message>
<message>
<source>Other ground</source>
<translation>Pozostały teren</translation>
</message>
<message>
<source>Other ground marked</source>
<translation>Wskazany pozostały teren</translation>
</message>
<message>
<source>Out-of-fold susceptibility</source>
<translation>Podatność z walidacji krzyżowej</translation>
</message>
<message>
<source>Outside it, a footprint counts as not observed.</source>
<translation>Poza tym obszarem ślad liczy się jako nieobserwowany.</translation>
</message>
<message>
<source>Outside it, the change counts as not observed.</source>
<translation>Poza tym obszarem zmiana liczy się jako nieobserwowana.</translation>
</message>
<message>
<source>Over the observed cells</source>
<translation>W komórkach obserwowanych</translation>
</message>
<message>
<source>Overall accuracy on held-out polygons</source>
<translation>Dokładność całkowita na poligonach testowych</translation>
</message>
<message>
<source>PDF files (*.pdf);;PNG files (*.png)</source>
<translation>Pliki PDF (*.pdf);;Pliki PNG (*.png)</translation>
</message>
<message>
<source>Part of the grid is over {km} km from any land in '{file}', and gets no rain. If that is an island, use ERA5, which covers the sea.</source>
<translation>Część siatki leży ponad {km} km od jakiegokolwiek lądu w „{file}” i nie otrzymuje opadu. Jeśli to wyspa, użyj ERA5, który obejmuje także morze.</translation>
</message>
<message>
<source>Parts of the area, each tested in turn.</source>
<translation>Części obszaru, testowane po kolei.</translation>
</message>
<message>
<source>Paths are followed this far along rows and columns.</source>
<translation>Na taką odległość śledzi się drogi spływu wzdłuż wierszy i kolumn.</translation>
</message>
<message>
<source>Pearson</source>
<translation>Pearson</translation>
</message>
<message>
<source>Pearson's correlation</source>
<translation>Korelacja Pearsona</translation>
</message>
<message>
<source>Pearson's correlation, ANOVA and symmetrical uncertainty each score the factors, sort the scores into six groups by Jenks natural breaks, and drop the lowest group. 'vif' instead drops collinear factors until no variance inflation factor is above 10. The report shows all four methods, and the correlation between factors.</source>
<translation>Korelacja Pearsona, ANOVA i niepewność symetryczna oceniają czynniki, dzielą oceny na sześć grup metodą naturalnych przerw Jenksa i odrzucają najniższą grupę. Natomiast 'vif' odrzuca czynniki współliniowe, dopóki któryś współczynnik inflacji wariancji przekracza 10. Raport pokazuje wszystkie cztery metody oraz korelację między czynnikami.</translation>
</message>
<message>
<source>Pearson's |r|, ANOVA's F and symmetrical uncertainty each score one factor at a time, and drop the lowest of six Jenks groups of scores. The first two see only straight-line relations, and score a factor of several columns by its best one. The variance inflation factor (VIF) is computed with all factors present.</source>
<translation>|r| Pearsona, statystyka F z ANOVA i niepewność symetryczna oceniają każdy czynnik osobno i odrzucają najniższą z sześciu grup ocen wyznaczonych metodą Jenksa. Dwie pierwsze miary wykrywają tylko zależności liniowe, a czynnik złożony z kilku kolumn oceniają według najlepszej z nich. Współczynnik inflacji wariancji (VIF) oblicza się z udziałem wszystkich czynników.</translation>
</message>
<message>
<source>Percentile</source>
<translation>Percentyl</translation>
</message>
<message>
<source>Pick</source>
<translation>Wybierz</translation>
</message>
<message>
<source>Points and buildings are counted, lines are measured in kilometres, and a raster is summed as people per cell. The districts are ranked by how much of the first asset lies on High or Very high ground.</source>
<translation>Punkty i budynki są zliczane, linie mierzone w kilometrach, a raster sumowany jako liczba osób w komórce. Rejony są szeregowane według tego, ile elementów z pierwszej warstwy leży w klasach Wysoka lub Bardzo wysoka.</translation>
</message>
<message>
<source>Points that are labelled as landslide or stable.</source>
<translation>Punkty oznaczone jako osuwiskowe lub stabilne.</translation>
</message>
<message>
<source>Points with the same value share a fold. By default 'slide_id'.</source>
<translation>Punkty o tej samej wartości trafiają do jednego podzbioru. Domyślnie 'slide_id'.</translation>
</message>
<message>
<source>Points, lines or polygons, in any CRS.</source>
<translation>Punkty, linie lub poligony w dowolnym układzie współrzędnych.</translation>
</message>
<message>
<source>Points, lines or polygons, in any CRS; a table with x and y, or lon and lat; or a raster file in which each patch above 0 is a landslide.</source>
<translation>Punkty, linie lub poligony w dowolnym układzie; tabela z x i y albo lon i lat; lub plik rastrowy, w którym każdy płat powyżej 0 jest osuwiskiem.</translation>
</message>
<message>
<source>Points, or a table with x and y, or lon and lat.</source>
<translation>Punkty albo tabela z x i y lub lon i lat.</translation>
</message>
<message>
<source>Polygons</source>
<translation>Poligony</translation>
</message>
<message>
<source>Polygons or a raster of classes, such as lithology. Each class gets its own lift.</source>
<translation>Poligony lub raster klas, np. litologii. Dla każdej klasy oblicza się osobny lift.</translation>
</message>
<message>
<source>Polygons; a raster that is 0 where clear; or the scene's own SCL or QA_PIXEL band, under that name. By default such a band of the near-infrared layer.</source>
<translation>Poligony; raster z wartością 0 tam, gdzie jest bezchmurnie; albo kanał SCL lub QA_PIXEL sceny, pod tą nazwą. Domyślnie taki kanał warstwy bliskiej podczerwieni.</translation>
</message>
<message>
<source>Power of the distance</source>
<translation>Wykładnik odległości</translation>
</message>
<message>
<source>Precision</source>
<translation>Precyzja</translation>
</message>
<message>
<source>Precision, recall and kappa count the High and Very high classes as a prediction of landslide. If you give a stack, slope alone is scored on the same cells.</source>
<translation>Precyzja, czułość i kappa traktują klasy Wysoka i Bardzo wysoka jako przewidywane osuwisko. Jeśli podasz stos, na tych samych komórkach oceniane jest też samo nachylenie.</translation>
</message>
<message>
<source>Predict susceptibility</source>
<translation>Oblicz podatność</translation>
</message>
<message>
<source>Print layout of the map</source>
<translation>Układ wydruku mapy</translation>
</message>
<message>
<source>Printed map</source>
<translation>Wydruk mapy</translation>
</message>
<message>
<source>Problem</source>
<translation>Problem</translation>
</message>
<message>
<source>Producer's accuracy</source>
<translation>Dokładność producenta</translation>
</message>
<message>
<source>Product</source>
<translation>Produkt</translation>
</message>
<message>
<source>Project with the layout</source>
<translation>Projekt z układem wydruku</translation>
</message>
<message>
<source>Puts the results of a whole study into one document to hand over: the verdict and limits in a planner's words, the map, every test that was run, and the methods with their references.</source>
<translation>Zbiera wyniki całego opracowania w jeden dokument do przekazania: werdykt i ograniczenia w języku planisty, mapę, wszystkie wykonane testy oraz metody wraz z literaturą.</translation>
</message>
<message>
<source>QGIS and the workers have different Pythons: {versions}. Run the workers on the same version of Python as QGIS.</source>
<translation>QGIS i węzły robocze mają różne wersje Pythona: {versions}. Uruchom węzły z tą samą wersją Pythona, której używa QGIS.</translation>
</message>
<message>
<source>QGIS projects (*.qgz)</source>
<translation>Projekty QGIS (*.qgz)</translation>
</message>
<message>
<source>QGIS's Python, or its pip, was not found. {advice}</source>
<translation>Nie znaleziono Pythona QGIS lub jego pip. {advice}</translation>
</message>
<message>
<source>Quote the spatial figures. A random split tests the model on the neighbours of its training points, and the optimism gap is how much that flatters it. Every measure but AUC counts a susceptibility above 0.5 as a predicted landslide. If under a tenth of the samples are landslides, they count High and Very high instead.</source>
<translation>Podawaj wyniki walidacji przestrzennej. Podział losowy testuje model na sąsiadach jego punktów uczących, a „Zawyżenie oceny” mówi, o ile poprawia to wynik. Wszystkie miary oprócz AUC traktują podatność powyżej 0.5 jako przewidywane osuwisko. Jeśli osuwiska stanowią mniej niż jedną dziesiątą próbek, za przewidywane osuwisko uznaje się klasy Wysoka i Bardzo wysoka.</translation>
</message>
<message>
<source>ROC and rate curves</source>
<translation>Krzywe ROC i skuteczności</translation>
</message>
<message>
<source>ROC curve</source>
<translation>Krzywa ROC</translation>
</message>
<message>
<source>ROC curve on the test blocks</source>
<translation>Krzywa ROC w blokach testowych</translation>
</message>
<message>
<source>Radar change</source>
<translation>Zmiana radarowa</translation>
</message>
<message>
<source>Radar change (Sentinel-1)</source>
<translation>Zmiana radarowa (Sentinel-1)</translation>
</message>
<message>
<source>Radar disturbance</source>
<translation>Zaburzenia radarowe</translation>
</message>
<message>
<source>Radar observed {coverage:.1%} of the grid. Pairs of images compared: {coherence} of coherence and {backscatter} of backscatter. Satellite tracks used: {tracks}. Vegetation loses much of its coherence in twelve days without any event, so calibrate the score before you rely on it.</source>
<translation>Obserwacje radarowe objęły {coverage:.1%} siatki. Porównane pary obrazów koherencji: {coherence}; rozproszenia wstecznego: {backscatter}. Użyte ścieżki satelity: {tracks}. Roślinność traci w dwanaście dni dużą część koherencji nawet bez żadnego zdarzenia, więc skalibruj wskaźnik, zanim zaczniesz na nim polegać.</translation>
</message>
<message>
<source>Rainfall</source>
<translation>Opad</translation>
</message>
<message>
<source>Rainfall from ERA5-Land</source>
<translation>Opad z ERA5-Land</translation>
</message>
<message>
<source>Random AUC</source>
<translation>AUC przy podziale losowym</translation>
</message>
<message>
<source>Random forest</source>
<translation>Las losowy</translation>
</message>
<message>
<source>Random seed</source>
<translation>Ziarno losowości</translation>
</message>
<message>
<source>Random split</source>
<translation>Podział losowy</translation>
</message>
<message>
<source>Range</source>
<translation>Zasięg</translation>
</message>
<message>
<source>Rank correlation with lift</source>
<translation>Korelacja rang z liftem</translation>
</message>
<message>
<source>Rank correlation with the model without collinear factors</source>
<translation>Korelacja rang z modelem bez czynników współliniowych</translation>
</message>
<message>
<source>Ranked districts</source>
<translation>Ranking rejonów</translation>
</message>
<message>
<source>Ranks the factors by how strongly they are associated with the landslides, and writes a stack without the weakest.</source>
<translation>Szereguje czynniki według siły ich związku z osuwiskami i zapisuje stos bez najsłabszych.</translation>
</message>
<message>
<source>Rasters in degrees clockwise from north, such as aspect, with -1 on flats.</source>
<translation>Rastry w stopniach od północy zgodnie z ruchem wskazówek zegara, jak ekspozycja, z -1 na terenie płaskim.</translation>
</message>
<message>
<source>Rasters of 1 and 0, or mapped landslides. The outputs are for the first.</source>
<translation>Rastry z wartościami 1 i 0 lub skartowane osuwiska. Wyniki dotyczą pierwszej warstwy.</translation>
</message>
<message>
<source>Rasters of amounts</source>
<translation>Rastry wielkości liczbowych</translation>
</message>
<message>
<source>Rasters of class codes</source>
<translation>Rastry kodów klas</translation>
</message>
<message>
<source>Rasters of directions</source>
<translation>Rastry kierunków</translation>
</message>
<message>
<source>Rasters of what set the landslides off, such as the event's rain or shaking. The model is constrained so that more of a trigger never makes ground safer. The SVM cannot be constrained in that way, so it accepts no triggers.</source>
<translation>Rastry tego, co wywołało osuwiska, np. opadu lub wstrząsów podczas zdarzenia. Na model nakłada się ograniczenie, by wzrost czynnika wyzwalającego nigdy nie czynił terenu bezpieczniejszym. Metody SVM nie da się tak ograniczyć, więc nie przyjmuje ona czynników wyzwalających.</translation>
</message>
<message>
<source>Rasters whose values are quantities, even if they look like class codes or aspect.</source>
<translation>Rastry, których wartości są wielkościami liczbowymi, nawet jeśli wyglądają na kody klas lub ekspozycję.</translation>
</message>
<message>
<source>Rate curve</source>
<translation>Krzywa skuteczności</translation>
</message>
<message>
<source>Ratio</source>
<translation>Proporcja</translation>
</message>
<message>
<source>Raw</source>
<translation>Bez maski</translation>
</message>
<message>
<source>Raw lift</source>
<translation>Lift bez maski</translation>
</message>
<message>
<source>Reach angle of runout (degrees)</source>
<translation>Kąt zasięgu przemieszczenia (stopnie)</translation>
</message>
<message>
<source>Read from the factor called 'slope'.</source>
<translation>Odczytywane z czynnika 'slope'.</translation>
</message>
<message>
<source>Reading {items} items of {days} days.</source>
<translation>Odczyt danych (sceny: {items}, dni: {days}).</translation>
</message>
<message>
<source>Recall</source>
<translation>Czułość</translation>
</message>
<message>
<source>Red</source>
<translation>Czerwień</translation>
</message>
<message>
<source>Red band</source>
<translation>Kanał czerwony</translation>
</message>
<message>
<source>Reference classes</source>
<translation>Klasy odniesienia</translation>
</message>
<message>
<source>References</source>
<translation>Literatura</translation>
</message>
<message>
<source>Refits the model.</source>
<translation>Ponownie dopasowuje model.</translation>
</message>
<message>
<source>Reflectance is value × scale + offset.</source>
<translation>Reflektancja to wartość × skala + przesunięcie.</translation>
</message>
<message>
<source>Remedy</source>
<translation>Zalecenie</translation>
</message>
<message>
<source>Replacement factors</source>
<translation>Czynniki zastępcze</translation>
</message>
<message>
<source>Report</source>
<translation>Raport</translation>
</message>
<message>
<source>Report on a study</source>
<translation>Raport z opracowania</translation>
</message>
<message>
<source>Resampled blocks</source>
<translation>Bloki losowane ponownie</translation>
</message>
<message>
<source>Resamples</source>
<translation>Próby bootstrapowe</translation>
</message>
<message>
<source>Result</source>
<translation>Wynik</translation>
</message>
<message>
<source>Results files</source>
<translation>Pliki wyników</translation>
</message>
<message>
<source>Results, for 'Report on a study'</source>
<translation>Wyniki dla algorytmu „Raport z opracowania”</translation>
</message>
<message>
<source>Resuming: one combination with {learner} was done before.</source>
<translation>Wznawianie: jedną kombinację z metodą {learner} obliczono już wcześniej.</translation>
</message>
<message>
<source>Resuming: {done:,} of {all:,} pieces were downloaded before.</source>
<translation>Wznawianie: części pobrane wcześniej: {done:,} z {all:,}.</translation>
</message>
<message>
<source>Resuming: {done} of {count} sheets were written before.</source>
<translation>Wznawianie: wcześniej zapisane arkusze: {done} z {count}.</translation>
</message>
<message>
<source>Road cuts do cause landslides. But if the inventory was mapped from the road, limit the mapped area to what was seen, and leave the distance to roads out.</source>
<translation>Podcięcia drogowe rzeczywiście wywołują osuwiska. Jeśli jednak osuwiska kartowano z drogi, ogranicz obszar kartowania do tego, co było z niej widać, i pomiń odległość od dróg.</translation>
</message>
<message>
<source>Roads</source>
<translation>Drogi</translation>
</message>
<message>
<source>Robustness of the lift</source>
<translation>Odporność liftu</translation>
</message>
<message>
<source>Role</source>
<translation>Rola</translation>
</message>
<message>
<source>Root mean square error</source>
<translation>Pierwiastek błędu średniokwadratowego</translation>
</message>
<message>
<source>Routing flow over the {cells:,} cells of layer '{layer}' needs {needed:.1f} GB of memory; this machine can route {most:,.0f} cells. Clip or resample the DEM, or leave out the flow factors (FACTORS).</source>
<translation>Wyznaczenie spływu w warstwie „{layer}” (komórki: {cells:,}) wymaga {needed:.1f} GB pamięci; na tym komputerze limit komórek wynosi {most:,.0f}. Przytnij lub przepróbkuj NMT albo pomiń czynniki spływu (FACTORS).</translation>
</message>
<message>
<source>Rows of layer '{layer}' that sum up the others, left out: {rows}.</source>
<translation>Pominięte wiersze warstwy „{layer}”, które podsumowują pozostałe: {rows}.</translation>
</message>
<message>
<source>Rows of layer '{layer}' without usable coordinates, left out: {count:,}.</source>
<translation>Pominięte wiersze warstwy „{layer}” bez poprawnych współrzędnych: {count:,}.</translation>
</message>
<message>
<source>Run 'flatpak update', or use conda-forge's QGIS: {command}</source>
<translation>Wykonaj 'flatpak update' albo użyj QGIS z conda-forge: {command}</translation>
</message>
<message>
<source>Run it above all for a scenario, or for another region.</source>
<translation>Uruchom go zwłaszcza dla scenariusza lub innego regionu.</translation>
</message>
<message>
<source>SHAP describes the model, not the causes of landslides.</source>
<translation>SHAP opisuje model, a nie przyczyny osuwisk.</translation>
</message>
<message>
<source>SHAP value ({unit})</source>
<translation>Wartość SHAP ({unit})</translation>
</message>
<message>
<source>SHAP value against the factor's value</source>
<translation>Wartość SHAP a wartość czynnika</translation>
</message>
<message>
<source>SHAP values</source>
<translation>Wartości SHAP</translation>
</message>
<message>
<source>Sample landslides and stable ground</source>
<translation>Pobierz próbki osuwisk i terenu stabilnego</translation>
</message>
<message>
<source>Samples</source>
<translation>Próbki</translation>
</message>
<message>
<source>Samples to explain</source>
<translation>Próbki do objaśnienia</translation>
</message>
<message>
<source>Sampling strategies</source>
<translation>Strategie próbkowania</translation>
</message>
<message>
<source>Scale</source>
<translation>Skala</translation>
</message>
<message>
<source>Scenario</source>
<translation>Scenariusz</translation>
</message>
<message>
<source>Scenario: {changes}</source>
<translation>Scenariusz: {changes}</translation>
</message>
<message>
<source>Scenario: {changes}. This map shows an imagined case, not the ground as it is.</source>
<translation>Scenariusz: {changes}. Ta mapa pokazuje przypadek hipotetyczny, a nie teren w obecnym stanie.</translation>
</message>
<message>
<source>Scores any susceptibility map against any inventory, cell by cell.</source>
<translation>Ocenia dowolną mapę podatności względem dowolnej inwentaryzacji, komórka po komórce.</translation>
</message>
<message>
<source>Scores the disturbance of the ground from 0 to 1 with Sentinel-1 radar, which sees through cloud. Give products of the Alaska Satellite Facility's HyP3 service, as downloaded.</source>
<translation>Ocenia zaburzenie terenu w skali od 0 do 1 na podstawie radaru Sentinel-1, który widzi przez chmury. Podaj produkty usługi HyP3 z Alaska Satellite Facility w takiej postaci, w jakiej je pobrano.</translation>
</message>
<message>
<source>Seasonal change alone could give this lift.</source>
<translation>Taki lift mogłyby dać same zmiany sezonowe.</translation>
</message>
<message>
<source>Seed</source>
<translation>Ziarno</translation>
</message>
<message>
<source>Seeds</source>
<translation>Ziarna losowości</translation>
</message>
<message>
<source>Select factors</source>
<translation>Wybierz czynniki</translation>
</message>
<message>
<source>Selected factors</source>
<translation>Wybrane czynniki</translation>
</message>
<message>
<source>Semivariance of the residuals</source>
<translation>Semiwariancja reszt</translation>
</message>
<message>
<source>Sentinel-2 composite</source>
<translation>Kompozyt Sentinel-2</translation>
</message>
<message>
<source>Sentinel-2's band 8, or Landsat 8's band 5.</source>
<translation>Kanał 8 Sentinel-2 lub kanał 5 Landsat 8.</translation>
</message>
<message>
<source>Separate parts of one feature are separate buildings, and a road drawn twice counts once. A raster whose unit or name says that it is a density is multiplied by each cell's area.</source>
<translation>Oddzielne części jednego obiektu to osobne budynki, a droga narysowana dwa razy liczy się raz. Raster, którego jednostka lub nazwa wskazuje na gęstość, jest mnożony przez powierzchnię każdej komórki.</translation>
</message>
<message>
<source>Separate the sets with semicolons. A set is 'all', 'elevation', 'distance' (elevation and the distances), 'terrain', a selection method (pearson, anova, su, vif), or a list of your own, such as mine=slope,geology.</source>
<translation>Rozdziel zestawy średnikami. Zestawem może być 'all', 'elevation', 'distance' (wysokość i odległości), 'terrain', metoda selekcji (pearson, anova, su, vif) lub własna lista, np. mine=slope,geology.</translation>
</message>
<message>
<source>Serious findings</source>
<translation>Poważne problemy</translation>
</message>
<message>
<source>Settings to hold fixed, as JSON with the names that the learner's library uses, such as {"max_depth": 6}. Tuning varies only the others.</source>
<translation>Ustawienia, które mają pozostać stałe, w formacie JSON i z nazwami z biblioteki danej metody uczenia, np. {"max_depth": 6}. Strojenie zmienia tylko pozostałe.</translation>
</message>
<message>
<source>Settings to try</source>
<translation>Ustawienia do sprawdzenia</translation>
</message>
<message>
<source>Several for each class, spread over the image.</source>
<translation>Po kilka dla każdej klasy, rozmieszczone na całym obrazie.</translation>
</message>
<message>
<source>Several layers would replace '{factor}'. Give only the one to use.</source>
<translation>Kilka warstw zastępowałoby czynnik „{factor}”. Podaj tylko tę, której chcesz użyć.</translation>
</message>
<message>
<source>Several replacements are called '{name}'. Use the layer's name.</source>
<translation>Kilka czynników zastępczych nosi nazwę „{name}”. Użyj nazwy warstwy.</translation>
</message>
<message>
<source>Share</source>
<translation>Udział</translation>
</message>
<message>
<source>Share in each class</source>
<translation>Udział w każdej klasie</translation>
</message>
<message>
<source>Share of ground</source>
<translation>Udział terenu</translation>
</message>
<message>
<source>Share of landslide cells</source>
<translation>Udział komórek osuwisk</translation>
</message>
<message>
<source>Share of landslide cells found on the test blocks</source>
<translation>Udział wykrytych komórek osuwisk w blokach testowych</translation>
</message>
<message>
<source>Share of landslides that the footprint finds: overall, then from the smallest to the largest</source>
<translation>Udział osuwisk wykrytych przez ślad: ogółem, a potem od najmniejszych do największych</translation>
</message>
<message>
<source>Share of models that say High or Very high</source>
<translation>Udział modeli wskazujących klasę Wysoka lub Bardzo wysoka</translation>
</message>
<message>
<source>Share of other cells marked on the test blocks</source>
<translation>Udział wskazanych pozostałych komórek w blokach testowych</translation>
</message>
<message>
<source>Share of the area that is outside</source>
<translation>Udział w terenie poza obszarem stosowalności</translation>
</message>
<message>
<source>Share of the best factor's score; grey is dropped</source>
<translation>Ocena względem najlepszego czynnika; czynniki odrzucone na szaro</translation>
</message>
<message>
<source>Share of the cells</source>
<translation>Udział komórek</translation>
</message>
<message>
<source>Share of the extent with data</source>
<translation>Część zasięgu z danymi</translation>
</message>
<message>
<source>Share of the grid</source>
<translation>Część siatki</translation>
</message>
<message>
<source>Share of the grid that both images observed</source>
<translation>Część siatki widoczna na obu obrazach</translation>
</message>
<message>
<source>Share of the grid that was observed</source>
<translation>Obserwowana część siatki</translation>
</message>
<message>
<source>Share of the grid with a clear view</source>
<translation>Część siatki z obserwacją bezchmurną</translation>
</message>
<message>
<source>Share of the landslides that the footprint finds</source>
<translation>Udział osuwisk wykrytych przez ślad</translation>
</message>
<message>
<source>Share of the map outside the domain (easy negatives)</source>
<translation>Część mapy poza strefą (teren łatwy do uznania za stabilny)</translation>
</message>
<message>
<source>Share of the map that is applicable</source>
<translation>Część mapy w obszarze stosowalności</translation>
</message>
<message>
<source>Share of the map that may or may not be High</source>
<translation>Część mapy, gdzie klasa Wysoka jest niepewna</translation>
</message>
<message>
<source>Share of the model's importance</source>
<translation>Udział w ważności w modelu</translation>
</message>
<message>
<source>Share of the observed cells that is disturbed</source>
<translation>Udział zaburzonych wśród komórek obserwowanych</translation>
</message>
<message>
<source>Shares by class, the capture curve and the resampled lifts</source>
<translation>Udziały według klas, krzywa wychwytu i lift w próbach bootstrapowych</translation>
</message>
<message>
<source>Short-wave infrared (2.2 µm)</source>
<translation>Podczerwień krótkofalowa (2.2 µm)</translation>
</message>
<message>
<source>Short-wave infrared band</source>
<translation>Kanał podczerwieni krótkofalowej</translation>
</message>
<message>
<source>Shows how much the map would differ had other ground been sampled.</source>
<translation>Pokazuje, jak bardzo różniłaby się mapa, gdyby próbki pobrano z innego terenu.</translation>
</message>
<message>
<source>Shows which factors drive a model, and how, by SHAP values at its samples. A SHAP value is how much one factor raises or lowers one prediction. The report has each factor's importance, a beeswarm plot, and a dependence plot for each factor. A categorical factor is shown as a whole, and also class by class.</source>
<translation>Pokazuje za pomocą wartości SHAP w próbkach modelu, które czynniki nim kierują i w jaki sposób. Wartość SHAP mówi, o ile jeden czynnik podnosi lub obniża jedną predykcję. Raport zawiera ważność każdego czynnika, wykres rojowy (beeswarm) oraz wykres zależności dla każdego czynnika. Czynnik kategoryczny jest pokazany w całości oraz osobno dla każdej klasy.</translation>
</message>
<message>
<source>Side of the blocks (m)</source>
<translation>Bok bloków (m)</translation>
</message>
<message>
<source>Side of the bootstrap blocks (m)</source>
<translation>Bok bloków bootstrapu (m)</translation>
</message>
<message>
<source>Side of the cross-validation blocks (m)</source>
<translation>Bok bloków walidacji krzyżowej (m)</translation>
</message>
<message>
<source>Simulated sample region</source>
<translation>Symulowany region przykładowy</translation>
</message>
<message>
<source>Size (cells)</source>
<translation>Rozmiar (komórki)</translation>
</message>
<message>
<source>Slope alone</source>
<translation>Samo nachylenie</translation>
</message>
<message>
<source>Slope alone gives {times:.0f}; the difference is {value:+.1f} (95% interval {low:+.1f} to {high:+.1f}).</source>
<translation>Samo nachylenie daje {times:.0f}; różnica wynosi {value:+.1f} (przedział 95% od {low:+.1f} do {high:+.1f}).</translation>
</message>
<message>
<source>Slope alone has an AUC of {holdout_slope:.3f} on that split.</source>
<translation>Samo nachylenie ma w tym podziale AUC {holdout_slope:.3f}.</translation>
</message>
<message>
<source>Slope alone scores {auc:.3f} on the same cells.</source>
<translation>Samo nachylenie uzyskuje {auc:.3f} na tych samych komórkach.</translation>
</message>
<message>
<source>Slope alone scores {auc:.3f} on the same folds, and the model {finding}: the difference is {value:+.3f} (95% interval {low:+.3f} to {high:+.3f}).</source>
<translation>Samo nachylenie uzyskuje {auc:.3f} na tych samych podzbiorach, a model {finding}: różnica wynosi {value:+.3f} (przedział 95% od {low:+.3f} do {high:+.3f}).</translation>
</message>
<message>
<source>Slope alone scores {auc_slope:.3f} on those folds.</source>
<translation>Samo nachylenie uzyskuje {auc_slope:.3f} na tych podzbiorach.</translation>
</message>
<message>
<source>Slope alone was not scored; for that, give a factor stack with a slope.</source>
<translation>Samego nachylenia nie oceniono; w tym celu podaj stos czynników z nachyleniem.</translation>
</message>
<message>
<source>Slope alone {area:.3f}</source>
<translation>Samo nachylenie {area:.3f}</translation>
</message>
<message>
<source>Slope decile, gentlest first</source>
<translation>Decyl nachylenia, od najłagodniejszego</translation>
</message>
<message>
<source>Slope deciles</source>
<translation>Decyle nachylenia</translation>
</message>
<message>
<source>Slope units</source>
<translation>Jednostki stokowe</translation>
</message>
<message>
<source>Slope up to (°)</source>
<translation>Nachylenie do (°)</translation>
</message>
<message>
<source>Slope, aspect, the terrain ruggedness index (TRI) and the topographic position index (TPI) equal those of gdaldem, and the curvatures follow ArcGIS. Aspect is in degrees from north, and -1 on flat ground. Cells on the border and beside voids get a value too.</source>
<translation>Nachylenie, ekspozycja, wskaźnik szorstkości terenu (TRI) i wskaźnik pozycji topograficznej (TPI) są takie same jak w gdaldem, a krzywizny oblicza się jak w ArcGIS. Ekspozycja jest podana w stopniach od północy, a na terenie płaskim wynosi -1. Komórki na krawędzi i przy lukach też otrzymują wartość.</translation>
</message>
<message>
<source>So the surface's pattern is not to be trusted.</source>
<translation>Nie należy więc ufać rozkładowi wartości na tej powierzchni.</translation>
</message>
<message>
<source>Some Python packages are missing.</source>
<translation>Brakuje niektórych pakietów Pythona.</translation>
</message>
<message>
<source>Some landslides are mapped twice: {exactly:,} with the same geometry as another, and {nearly:,} with nearly the same outline.</source>
<translation>Niektóre osuwiska skartowano dwukrotnie. O tej samej geometrii co inne: {exactly:,}; o niemal takim samym obrysie: {nearly:,}.</translation>
</message>
<message>
<source>Some results were made by release 0.1.0, which recorded their model but not their ground or classes. Run those steps again to have that checked.</source>
<translation>Część wyników pochodzi z wydania 0.1.0, które zapisywało ich model, ale nie teren ani klasy. Uruchom te kroki ponownie, aby to sprawdzić.</translation>
</message>
<message>
<source>Some results were made in another language, and their sentences stay in it.</source>
<translation>Część wyników powstała w innym języku i ich zdania pozostają w tym języku.</translation>
</message>
<message>
<source>Spatial AUC</source>
<translation>AUC przestrzenne</translation>
</message>
<message>
<source>Spatial blocks</source>
<translation>Bloki przestrzenne</translation>
</message>
<message>
<source>Spatial blocks of {block_metres:,.0f} m</source>
<translation>Bloki przestrzenne {block_metres:,.0f} m</translation>
</message>
<message>
<source>Speckle window (cells)</source>
<translation>Okno filtru plamkowania (komórki)</translation>
</message>
<message>
<source>Spread</source>
<translation>Rozrzut</translation>
</message>
<message>
<source>Stable</source>
<translation>Stabilne</translation>
</message>
<message>
<source>Stable cells flagged</source>
<translation>Wskazane komórki stabilne</translation>
</message>
<message>
<source>Stable point</source>
<translation>Punkt stabilny</translation>
</message>
<message>
<source>Stable points in each draw</source>
<translation>Punkty stabilne w każdym losowaniu</translation>
</message>
<message>
<source>Stable points kept {size:g} m from landslides are easy to tell from them, which inflates the accuracy.</source>
<translation>Punkty stabilne odsunięte o {size:g} m od osuwisk łatwo od nich odróżnić, co zawyża dokładność.</translation>
</message>
<message>
<source>Stable points per landslide</source>
<translation>Punkty stabilne na osuwisko</translation>
</message>
<message>
<source>Stable points to aim for</source>
<translation>Docelowa liczba punktów stabilnych</translation>
</message>
<message>
<source>Stack factors</source>
<translation>Złóż czynniki w stos</translation>
</message>
<message>
<source>Steps</source>
<translation>Kroki czasowe</translation>
</message>
<message>
<source>Strategy</source>
<translation>Strategia</translation>
</message>
<message>
<source>Studentised</source>
<translation>Studentyzowany</translation>
</message>
<message>
<source>Study area</source>
<translation>Obszar badań</translation>
</message>
<message>
<source>Study area from an inventory</source>
<translation>Obszar badań z inwentaryzacji</translation>
</message>
<message>
<source>Subtracts an earlier image from a later one, such as NDVI before and after a storm. Lost vegetation is negative.</source>
<translation>Odejmuje wcześniejszy obraz od późniejszego, np. NDVI sprzed ulewy i po niej. Ubytek roślinności ma wartość ujemną.</translation>
</message>
<message>
<source>Such as 1,2,3. By default 1.</source>
<translation>Np. 1,2,3. Domyślnie 1.</translation>
</message>
<message>
<source>Such as 2023-04-01.</source>
<translation>Np. 2023-04-01.</translation>
</message>
<message>
<source>Such as 2500,5000. With 0, or by default, a size is chosen for you.</source>
<translation>Np. 2500,5000. Przy wartości 0, a także domyślnie, rozmiar jest dobierany automatycznie.</translation>
</message>
<message>
<source>Such as 42,1,2. By default the random seed.</source>
<translation>Np. 42,1,2. Domyślnie ziarno losowości.</translation>
</message>
<message>
<source>Such as NDVI from before the landslides.</source>
<translation>Np. NDVI sprzed osuwisk.</translation>
</message>
<message>
<source>Such as geology and land cover: polygons, or rasters of class codes.</source>
<translation>Np. geologia i pokrycie terenu: poligony lub rastry kodów klas.</translation>
</message>
<message>
<source>Such as geology or soil, in any CRS.</source>
<translation>Np. geologia lub gleby, w dowolnym układzie współrzędnych.</translation>
</message>
<message>
<source>Such as one from radar. They are only checked for how well they show landslides.</source>
<translation>Np. ślad z radaru. Sprawdza się tylko, jak dobrze pokazują osuwiska.</translation>
</message>
<message>
<source>Such as rain in mm. Gauges without a value are left out.</source>
<translation>Np. opad w mm. Stacje bez wartości są pomijane.</translation>
</message>
<message>
<source>Such as roads, rivers or faults.</source>
<translation>Np. drogi, rzeki lub uskoki.</translation>
</message>
<message>
<source>Such as tcp://host:8786. The workers must see the inputs at the same paths.</source>
<translation>Na przykład tcp://host:8786. Węzły robocze muszą widzieć dane wejściowe pod tymi samymi ścieżkami.</translation>
</message>
<message>
<source>Such as the name of the municipality.</source>
<translation>Np. nazwa gminy.</translation>
</message>
<message>
<source>Sums hourly ERA5-Land precipitation over named episodes, in millimetres, on a grid.</source>
<translation>Sumuje na siatce godzinowy opad ERA5-Land w nazwanych epizodach, w milimetrach.</translation>
</message>
<message>
<source>Susceptibility</source>
<translation>Podatność</translation>
</message>
<message>
<source>Susceptibility by landslide type</source>
<translation>Podatność według typów osuwisk</translation>
</message>
<message>
<source>Susceptibility by type</source>
<translation>Podatność według typów</translation>
</message>
<message>
<source>Susceptibility by unit</source>
<translation>Podatność według jednostek</translation>
</message>
<message>
<source>Susceptibility classes</source>
<translation>Klasy podatności</translation>
</message>
<message>
<source>Susceptibility model (*.lsm)</source>
<translation>Model podatności (*.lsm)</translation>
</message>
<message>
<source>Susceptibility under uniform rain</source>
<translation>Podatność przy jednolitym opadzie</translation>
</message>
<message>
<source>Symmetrical uncertainty</source>
<translation>Niepewność symetryczna</translation>
</message>
<message>
<source>Take both from the same season; it warns if they are over 30 days apart in the year. A cell that either image lacks, as under cloud, is not observed. The result is for validation, and is refused as a factor.</source>
<translation>Wybierz oba obrazy z tej samej pory roku; gdy dzieli je w roku ponad 30 dni, pojawia się ostrzeżenie. Komórka, której brak na którymś obrazie, np. pod chmurą, jest nieobserwowana. Wynik służy do walidacji i nie jest przyjmowany jako czynnik.</translation>
</message>
<message>
<source>Terrain factors</source>
<translation>Czynniki rzeźby terenu</translation>
</message>
<message>
<source>Test against an inventory</source>
<translation>Test względem inwentaryzacji</translation>
</message>
<message>
<source>Test against an inventory (ROC)</source>
<translation>Test względem inwentaryzacji (ROC)</translation>
</message>
<message>
<source>Test against footprints</source>
<translation>Test względem śladów</translation>
</message>
<message>
<source>Test against footprints (lift)</source>
<translation>Test względem śladów (lift)</translation>
</message>
<message>
<source>Test against the training landslides</source>
<translation>Test względem osuwisk uczących</translation>
</message>
<message>
<source>Test blocks</source>
<translation>Bloki testowe</translation>
</message>
<message>
<source>Test blocks, at the default</source>
<translation>Bloki testowe, próg domyślny</translation>
</message>
<message>
<source>Test points in cross-validation</source>
<translation>Punkty testowe w walidacji krzyżowej</translation>
</message>
<message>
<source>Testing the out-of-fold map.</source>
<translation>Testowanie mapy z walidacji krzyżowej.</translation>
</message>
<message>
<source>Tests whether the ground that an event disturbed lies in the High and Very high classes more often than it would by chance.</source>
<translation>Sprawdza, czy teren zaburzony przez zdarzenie leży w klasach Wysoka i Bardzo wysoka częściej, niż wynikałoby z przypadku.</translation>
</message>
<message>
<source>That asks for {count:,} stable points; the limit is {limit:,}. Lower the ratio.</source>
<translation>Wymagana liczba punktów stabilnych to {count:,}; limit wynosi {limit:,}. Zmniejsz proporcję.</translation>
</message>
<message>
<source>That check does not cover {factors}, whose importance cannot be separated from that of the factors that it is collinear with.</source>
<translation>Ta kontrola nie obejmuje czynników, których ważności nie da się oddzielić od ważności czynników z nimi współliniowych: {factors}.</translation>
</message>
<message>
<source>That does not harm the map of a tree-based model, but it makes the factors' importances harder to read. 'Select factors' with 'vif' drops them.</source>
<translation>Nie szkodzi to mapie z modelu opartego na drzewach, ale utrudnia interpretację ważności czynników. Odrzuca je algorytm „Wybierz czynniki” z metodą 'vif'.</translation>
</message>
<message>
<source>That is to be expected of a cause, such as a fault or a river. If these are roads or paths from which the inventory was mapped, limit the mapped area to what was seen, and leave this distance out.</source>
<translation>Tego należy oczekiwać od przyczyny, takiej jak uskok lub rzeka. Jeśli to drogi lub ścieżki, z których kartowano osuwiska, ogranicz obszar kartowania do tego, co było widać, i pomiń tę odległość.</translation>
</message>
<message>
<source>That is {count:,} combinations; the limit is {limit:,}. Vary fewer things at once.</source>
<translation>Liczba kombinacji to {count:,}; limit wynosi {limit:,}. Zmieniaj mniej rzeczy naraz.</translation>
</message>
<message>
<source>That learner's AUC on events left out</source>
<translation>AUC tej metody uczenia dla zdarzeń pominiętych</translation>
</message>
<message>
<source>That learner's spatial AUC</source>
<translation>AUC przestrzenne tej metody uczenia</translation>
</message>
<message>
<source>That settles nothing, since {doubt}.</source>
<translation>To niczego nie rozstrzyga, ponieważ {doubt}.</translation>
</message>
<message>
<source>The 10th, 50th and 90th percentiles of the blocks' lifts are {quantiles}.</source>
<translation>Percentyle 10., 50. i 90. liftu w blokach wynoszą {quantiles}.</translation>
</message>
<message>
<source>The 95% interval comes from resampling blocks of ground that are large enough to be independent of each other. If too few such blocks fit, the verdict is 'inconclusive'. If the footprint shows the event that the model was trained on, test the classes of the out-of-fold map.</source>
<translation>Przedział 95% wyznacza się, losując ponownie bloki terenu na tyle duże, by były od siebie niezależne. Jeśli takich bloków mieści się za mało, werdykt to 'inconclusive' (brak rozstrzygnięcia). Jeśli ślad pokazuje zdarzenie, na którym uczono model, testuj klasy mapy z walidacji krzyżowej.</translation>
</message>
<message>
<source>The Copernicus DEM at 30 m, WorldCover at 10 m, or the DEM at 90 m.</source>
<translation>Copernicus DEM 30 m, WorldCover 10 m lub DEM 90 m.</translation>
</message>
<message>
<source>The DEM is a surface model, canopy included. WorldCover arrives with its classes named and dated, so that sampling and the landslide-relevant domain know its water, built-up land, cropland and wetland. An interrupted download resumes when it is run again.</source>
<translation>Ten model wysokościowy opisuje powierzchnię wraz z koronami drzew. WorldCover jest pobierany z nazwami klas i datą, dzięki czemu próbkowanie i strefa możliwych osuwisk rozpoznają w nim wodę, zabudowę, grunty orne i mokradła. Przerwane pobieranie jest wznawiane po ponownym uruchomieniu.</translation>
</message>
<message>
<source>The DEM may be in any CRS. If it is in degrees or Web Mercator, lengths are measured in true metres at each latitude.</source>
<translation>NMT może być w dowolnym układzie współrzędnych. Jeśli jest w stopniach lub w układzie Web Mercator, długości mierzy się w rzeczywistych metrach dla każdej szerokości geograficznej.</translation>
</message>
<message>
<source>The Italian paper leaves out water, wetland, cropland and built-up land, where floods and harvests look like landslides. If the land cover is WorldCover from 'Download a DEM or land cover', those classes are left out automatically; type 'none' to keep them. For any other land cover, list the classes yourself.</source>
<translation>Artykuł włoski pomija wodę, mokradła, grunty orne i tereny zabudowane, gdzie powodzie i żniwa wyglądają jak osuwiska. Jeśli pokryciem terenu jest WorldCover z algorytmu „Pobierz NMT lub pokrycie terenu”, te klasy są pomijane automatycznie; wpisz 'none', aby je zachować. Dla innego pokrycia terenu wymień klasy samodzielnie.</translation>
</message>
<message>
<source>The Python package '{name}' is missing. Run 'Install missing packages' (lsm:setup).</source>
<translation>Brakuje pakietu Pythona „{name}”. Uruchom algorytm „Zainstaluj brakujące pakiety” (lsm:setup).</translation>
</message>
<message>
<source>The ROC curve compares the landslide cells with all other cells. The area under it (AUC) is 0.5 for a map drawn at random, and 1 for a perfect one.</source>
<translation>Krzywa ROC porównuje komórki osuwisk ze wszystkimi pozostałymi. Pole pod nią (AUC) wynosi 0.5 dla mapy losowej i 1 dla idealnej.</translation>
</message>
<message>
<source>The accuracy is unknown: no class has two polygons, so none could be held out.</source>
<translation>Dokładność jest nieznana: żadna klasa nie ma dwóch poligonów, więc żadnego nie można było wyłączyć z uczenia.</translation>
</message>
<message>
<source>The accuracy of each class, on polygons that were held out</source>
<translation>Dokładność każdej klasy na poligonach wyłączonych z uczenia</translation>
</message>
<message>
<source>The accuracy of the map was not measured, or its results were not given.</source>
<translation>Dokładności mapy nie zmierzono lub nie podano wyników tego pomiaru.</translation>
</message>
<message>
<source>The amount in each class, by district</source>
<translation>Ilość w każdej klasie według rejonów</translation>
</message>
<message>
<source>The area crosses 180° of longitude, which this step cannot handle in degrees. Process each side separately, or use a projected CRS.</source>
<translation>Obszar przecina południk 180°, a ten krok nie obsługuje tego we współrzędnych w stopniach. Przetwórz każdą stronę osobno lub użyj układu współrzędnych płaskich.</translation>
</message>
<message>
<source>The area has {cells:,} cells; the limit is {limit:,}. Choose a smaller one.</source>
<translation>Liczba komórek obszaru to {cells:,}; limit wynosi {limit:,}. Wybierz mniejszy obszar.</translation>
</message>
<message>
<source>The area of applicability</source>
<translation>Obszar stosowalności</translation>
</message>
<message>
<source>The area of applicability holds the cells with a dissimilarity index up to {threshold:.3f} {cited}.</source>
<translation>Obszar stosowalności obejmuje komórki o wskaźniku niepodobieństwa do {threshold:.3f} {cited}.</translation>
</message>
<message>
<source>The audit found nothing serious in the inputs. The number of minor findings is {count}.</source>
<translation>Kontrola nie wykazała w danych wejściowych niczego poważnego. Liczba drobnych uwag: {count}.</translation>
</message>
<message>
<source>The audit looks for lost, duplicated and small landslides, for ground that was not searched, and for a bias toward roads if roads are given. It also looks for factors that have gaps, are constant or collinear, or show the scars themselves.</source>
<translation>Kontrola szuka osuwisk pominiętych, zdublowanych i małych, terenu niezbadanego oraz, jeśli podano drogi, nadmiaru osuwisk przy drogach. Szuka też czynników, które mają luki, są stałe lub współliniowe albo pokazują same blizny osuwiskowe.</translation>
</message>
<message>
<source>The bands are 'rain_' and each episode's name, 'rain_total' for all their days, and 'rain_peak' for the wettest hour. They are marked as triggers: a model that uses them maps the landslides of that storm, and not susceptibility in general.</source>
<translation>Kanały to 'rain_' z nazwą każdego epizodu, 'rain_total' dla wszystkich ich dni oraz 'rain_peak' dla godziny o największym opadzie. Są oznaczone jako czynniki wyzwalające: model, który ich używa, daje mapę osuwisk z tej ulewy, a nie ogólnej podatności.</translation>
</message>
<message>
<source>The bands are '{nir}' and '{other}'.</source>
<translation>Kanały to „{nir}” i „{other}”.</translation>
</message>
<message>
<source>The base rate is the share of the observed ground in High and Very high. The capture is the share of the disturbed cells in those classes. Lift is capture divided by base rate, so chance gives 1. Raw figures are for all observed ground, and masked ones only for ground that can slide. The interval comes from {resamples} resamples of blocks.</source>
<translation>Udział bazowy to część terenu obserwowanego leżąca w klasach Wysoka i Bardzo wysoka. Wychwyt to część komórek zaburzonych leżąca w tych klasach. Lift to wychwyt podzielony przez udział bazowy, więc dla mapy losowej wynosi 1. Wyniki bez maski dotyczą całego terenu obserwowanego, a wyniki z maską tylko terenu, który może się osunąć. Przedział pochodzi z ponownego losowania bloków (liczba prób: {resamples}).</translation>
</message>
<message>
<source>The black line bounds the mapped area, which the model learned from.</source>
<translation>Czarna linia ogranicza obszar kartowania, na którym uczył się model.</translation>
</message>
<message>
<source>The blend is a weighted mean of these models. A weight of 0 leaves a model out.</source>
<translation>Połączenie modeli to średnia ważona tych modeli. Waga 0 oznacza pominięcie modelu.</translation>
</message>
<message>
<source>The blend's hyperparameters are its members' weights: numbers of 0 or more, not all 0.</source>
<translation>Hiperparametrami połączenia modeli są wagi jego składników: liczby nie mniejsze od 0, z których nie wszystkie są zerami.</translation>
</message>
<message>
<source>The blocks are wider than the distance within which the errors are alike.</source>
<translation>Bloki są szersze niż odległość, w której błędy są do siebie podobne.</translation>
</message>
<message>
<source>The breaks '{text}' are not four rising numbers. Write them as 0.2, 0.4, 0.6, 0.8.</source>
<translation>Granice klas „{text}” nie są czterema rosnącymi liczbami. Zapisz je np. tak: 0.2, 0.4, 0.6, 0.8.</translation>
</message>
<message>
<source>The catalogue '{catalog}' cannot be searched ({reason}). It must be a STAC API or a file of STAC items. Check the address, the connection and QGIS's proxy settings.</source>
<translation>Nie można przeszukać katalogu „{catalog}” ({reason}). Musi to być API STAC lub plik ze scenami STAC. Sprawdź adres, połączenie i ustawienia proxy QGIS.</translation>
</message>
<message>
<source>The catalogue '{catalog}' points to '{href}', which is not a web address. Use another catalogue.</source>
<translation>Katalog „{catalog}” wskazuje na „{href}”, co nie jest adresem internetowym. Użyj innego katalogu.</translation>
</message>
<message>
<source>The categorical factor '{factor}' has {count:,} classes; the limit is {limit:,}. Stack it as a continuous layer, or merge classes.</source>
<translation>Liczba klas czynnika kategorycznego „{factor}” to {count:,}; limit wynosi {limit:,}. Dodaj go do stosu jako warstwę ciągłą lub połącz klasy.</translation>
</message>
<message>
<source>The cell size of {size:g} m is finer than the {native:.3g} m of layer '{layer}', and would add no detail. Give a larger size, or none.</source>
<translation>Rozmiar komórki {size:g} m jest mniejszy niż {native:.3g} m w warstwie „{layer}” i nie dodałby szczegółów. Podaj większy rozmiar lub nie podawaj żadnego.</translation>
</message>
<message>
<source>The cells of layer '{layer}' are too fine for factors such as '{factor}'. Give a cell size (CELL_SIZE) of {least:g} m or more.</source>
<translation>Komórki warstwy „{layer}” są za małe dla czynników takich jak „{factor}”. Podaj rozmiar komórki (CELL_SIZE) co najmniej {least:g} m.</translation>
</message>
<message>
<source>The certificate bundle '{path}', which {variable} names, cannot be read. Correct that environment variable, or remove it.</source>
<translation>Nie można odczytać pakietu certyfikatów „{path}”, wskazanego przez {variable}. Popraw tę zmienną środowiskową albo ją usuń.</translation>
</message>
<message>
<source>The certificate of '{catalog}', or of the server that holds its files, is not trusted. If your network inspects secure connections, add its certificate authority in QGIS's options, under Authentication, or name its PEM file in the environment variable REQUESTS_CA_BUNDLE.</source>
<translation>Certyfikat „{catalog}” lub serwera z jego plikami nie jest zaufany. Jeśli sieć kontroluje bezpieczne połączenia, dodaj jej urząd certyfikacji w opcjach QGIS, w sekcji Uwierzytelnianie, albo wskaż jego plik PEM w zmiennej środowiskowej REQUESTS_CA_BUNDLE.</translation>
</message>
<message>
<source>The change '{text}' is not understood. Write changes between semicolons, as 'rain * 1.5; ndvi - 0.2; rain = 200; rain = another layer; landcover: Forest -&gt; Bare'. The factors are {known}.</source>
<translation>Nie rozpoznano zmiany „{text}”. Rozdziel zmiany średnikami, np. 'rain * 1.5; ndvi - 0.2; rain = 200; rain = another layer; landcover: Forest -&gt; Bare'. Czynniki to: {known}.</translation>
</message>
<message>
<source>The change of class needs reference classes. Give them, or skip it.</source>
<translation>Zmiana klasy wymaga klas odniesienia. Podaj je lub pomiń ten wynik.</translation>
</message>
<message>
<source>The checks repeat the test on slopes of at least 5° and 10°, without these classes. If you give no domain, the 10° mask is used as one. By default, these are the classes that the domain leaves out.</source>
<translation>Kontrole powtarzają test na stokach o nachyleniu co najmniej 5° i 10°, bez tych klas. Jeśli nie podasz strefy, będzie nią maska 10°. Domyślnie są to klasy, które pomija strefa.</translation>
</message>
<message>
<source>The checks that found something, comma-separated</source>
<translation>Kontrole, które coś wykazały, rozdzielone przecinkami</translation>
</message>
<message>
<source>The checks that the map fails, comma-separated</source>
<translation>Kontrole, których mapa nie przeszła, rozdzielone przecinkami</translation>
</message>
<message>
<source>The class '{label}' of '{factor}' covers {inside:.0%} of the landslides, but {outside:.0%} of the ground just beside them. It may be their scars.</source>
<translation>Klasa „{label}” czynnika „{factor}” pokrywa {inside:.0%} osuwisk, ale {outside:.0%} terenu tuż obok nich. Mogą to być ich blizny.</translation>
</message>
<message>
<source>The classes of the map were not tested on landslides that it had not seen.</source>
<translation>Klas mapy nie przetestowano na osuwiskach, których model nie widział.</translation>
</message>
<message>
<source>The classes rank ground by how much it resembles the places of past landslides. They do not say when or how often it will fail, or how far debris will run: a house on Low ground below a High slope is not safe.</source>
<translation>Klasy szeregują teren według tego, jak bardzo przypomina miejsca dawnych osuwisk. Nie mówią, kiedy ani jak często się osunie, ani jak daleko dotrze materiał osuwiskowy: dom na terenie klasy Niska pod stokiem klasy Wysoka nie jest bezpieczny.</translation>
</message>
<message>
<source>The classes rank ground. They are not the chance that it fails, and do not show how far debris runs. The cells are {metres:.0f} m wide. Coordinate system: {crs}.</source>
<translation>Klasy szeregują teren. Nie są prawdopodobieństwem jego osunięcia i nie pokazują, jak daleko dotrze materiał osuwiskowy. Bok komórki: {metres:.0f} m. Układ współrzędnych: {crs}.</translation>
</message>
<message>
<source>The classes rank whole units against each other, so they have a legend of their own. Scattered polygons are refused. To rate parcels or sites, make the map of cells, and give its classes to 'Exposure' or to QGIS's 'Zonal statistics'.</source>
<translation>Klasy szeregują całe jednostki względem siebie, więc mają własną legendę. Rozproszone poligony są odrzucane. Aby ocenić działki lub lokalizacje, utwórz mapę komórek i podaj jej klasy w algorytmie „Narażenie” lub w algorytmie QGIS „Statystyki strefowe”.</translation>
</message>
<message>
<source>The classes were not saved as a raster, or have been moved or replaced, so the report has no map. Put them beside their results.</source>
<translation>Klas nie zapisano jako rastra albo je przeniesiono lub zastąpiono, więc raport nie ma mapy. Umieść je obok ich wyników.</translation>
</message>
<message>
<source>The closed lines of layer '{layer}' are taken as areas.</source>
<translation>Zamknięte linie warstwy „{layer}” przyjęto za obszary.</translation>
</message>
<message>
<source>The cloud cover of a whole tile, above which the item is skipped.</source>
<translation>Zachmurzenie całego kafla, powyżej którego scena jest pomijana.</translation>
</message>
<message>
<source>The cluster failed ({reason}). See its logs, and run again.</source>
<translation>Błąd klastra ({reason}). Sprawdź jego dzienniki i uruchom ponownie.</translation>
</message>
<message>
<source>The cluster has no workers. Start some, and run again.</source>
<translation>Klaster nie ma węzłów roboczych. Uruchom je i spróbuj ponownie.</translation>
</message>
<message>
<source>The combined map takes the highest of the types at each cell, so a rare type is not drowned by a common one.</source>
<translation>Mapa łączna przyjmuje w każdej komórce najwyższą wartość spośród typów, więc typ częsty nie przesłania rzadkiego.</translation>
</message>
<message>
<source>The combined map weighs the types by their number of landslides.</source>
<translation>Mapa łączna waży typy liczbą ich osuwisk.</translation>
</message>
<message>
<source>The combined susceptibility</source>
<translation>Podatność łączna</translation>
</message>
<message>
<source>The constraints among the hyperparameters refer to columns by position, and a selection changes the columns in each fold. Name the factors (FACTORS) instead of selecting them.</source>
<translation>Ograniczenia podane w hiperparametrach odnoszą się do kolumn według ich pozycji, a selekcja zmienia kolumny w każdym podzbiorze. Zamiast selekcji wymień czynniki (FACTORS).</translation>
</message>
<message>
<source>The coordinates of layer '{layer}' are not degrees, and a table has no CRS. Add it as delimited text, and choose its CRS there.</source>
<translation>Współrzędne warstwy „{layer}” nie są stopniami, a tabela nie ma układu współrzędnych. Dodaj ją jako warstwę tekstową CSV i tam wybierz układ.</translation>
</message>
<message>
<source>The coordinates of layer '{layer}' are taken as WGS 84 degrees.</source>
<translation>Współrzędne warstwy „{layer}” przyjęto jako stopnie WGS 84.</translation>
</message>
<message>
<source>The correlation matrix</source>
<translation>Macierz korelacji</translation>
</message>
<message>
<source>The date '{text}' could be any of {meanings}. Write the one that you mean, year first.</source>
<translation>Data „{text}” może oznaczać {meanings}. Zapisz właściwą, zaczynając od roku.</translation>
</message>
<message>
<source>The date '{text}' is not understood. Write a day as 2023-05-16, a period as 2023-05-01/2023-05-17, earlier day first, or years as 1990/2020.</source>
<translation>Nie rozpoznano daty „{text}”. Zapisz dzień jako 2023-05-16, okres jako 2023-05-01/2023-05-17, zaczynając od wcześniejszego dnia, lub lata jako 1990/2020.</translation>
</message>
<message>
<source>The date '{text}' stands for no date, or its year is mistyped. Write the real one, as 2023-05-16.</source>
<translation>Data „{text}” oznacza brak daty albo ma błędny rok. Wpisz prawdziwą, jak 2023-05-16.</translation>
</message>
<message>
<source>The dates of '{before}' and '{after}' overlap, so the earlier may already show the change. End the earlier period before the event, and start the later one after it.</source>
<translation>Daty „{before}” i „{after}” nakładają się, więc wcześniejszy obraz może już pokazywać zmianę. Zakończ wcześniejszy okres przed zdarzeniem, a późniejszy zacznij po nim.</translation>
</message>
<message>
<source>The default</source>
<translation>Próg domyślny</translation>
</message>
<message>
<source>The difference between those slopes within each class</source>
<translation>Różnica między tymi nachyleniami w obrębie każdej klasy</translation>
</message>
<message>
<source>The dissimilarity of a cell is how far its factors are from those of the most similar training point, with each factor weighted by its importance (Meyer and Pebesma 2021). A cell is applicable if it is no more dissimilar than the test points were in cross-validation, and if training met each of its classes.</source>
<translation>Niepodobieństwo komórki mówi, jak bardzo jej czynniki odbiegają od czynników najbardziej podobnego punktu uczącego, przy czym każdy czynnik jest ważony swoją ważnością (Meyer i Pebesma 2021). Komórka należy do obszaru stosowalności, jeśli nie jest bardziej niepodobna niż punkty testowe w walidacji krzyżowej, a każda z jej klas wystąpiła w uczeniu.</translation>
</message>
<message>
<source>The dissimilarity of the map's cells and of the test points</source>
<translation>Niepodobieństwo komórek mapy i punktów testowych</translation>
</message>
<message>
<source>The district with the most of '{name}' on such ground is '{zone}'.</source>
<translation>Najwięcej elementów z warstwy „{name}” na takim terenie ma rejon „{zone}”.</translation>
</message>
<message>
<source>The domain is {ground}.</source>
<translation>Strefa: {ground}.</translation>
</message>
<message>
<source>The domain leaves out few landslides.</source>
<translation>Strefa pomija niewiele osuwisk.</translation>
</message>
<message>
<source>The domain leaves out many landslides. Make it again with a lower minimum slope, or with a reach angle.</source>
<translation>Strefa pomija wiele osuwisk. Wyznacz ją ponownie z mniejszym nachyleniem minimalnym lub z kątem zasięgu.</translation>
</message>
<message>
<source>The download needs {size:.1f} GB in '{folder}' while it runs, which is more than is free. Narrow the area or the dates, or use larger cells.</source>
<translation>Pobieranie wymaga na czas pracy {size:.1f} GB w „{folder}”, a tyle wolnego miejsca nie ma. Zawęź obszar lub zakres dat albo użyj większych komórek.</translation>
</message>
<message>
<source>The effect of each class of '{factor}'</source>
<translation>Wpływ każdej klasy czynnika „{factor}”</translation>
</message>
<message>
<source>The episode '{name}' is over {limit:,} days. Shorten it.</source>
<translation>Liczba dni epizodu „{name}” przekracza {limit:,}. Skróć go.</translation>
</message>
<message>
<source>The episode '{text}' is not understood. Write episodes as first=2023-05-01/2023-05-03; second=2023-05-15/2023-05-17.</source>
<translation>Nie rozpoznano epizodu „{text}”. Zapisz epizody np. tak: first=2023-05-01/2023-05-03; second=2023-05-15/2023-05-17.</translation>
</message>
<message>
<source>The episode name '{name}' is taken. Give each episode its own name, other than 'total' and 'peak'.</source>
<translation>Nazwa epizodu „{name}” jest zajęta. Nadaj każdemu epizodowi własną nazwę, inną niż 'total' i 'peak'.</translation>
</message>
<message>
<source>The error of the interpolation</source>
<translation>Błąd interpolacji</translation>
</message>
<message>
<source>The errors at places up to {range:,.0f} m apart are alike. That is more than a block, so the spatial accuracy may still be optimistic. Choose the block size by the variogram, or add a gap between the folds.</source>
<translation>Błędy w miejscach odległych od siebie do {range:,.0f} m są podobne. To więcej niż bok bloku, więc dokładność przestrzenna może nadal być zawyżona. Dobierz rozmiar bloku według wariogramu lub dodaj odstęp między podzbiorami.</translation>
</message>
<message>
<source>The events share ground, which flatters their average. For planning, go by the figure for an area that the model had not seen.</source>
<translation>Zdarzenia objęły ten sam teren, co zawyża ich średnią. W planowaniu kieruj się wynikiem dla obszaru, którego model nie widział.</translation>
</message>
<message>
<source>The events struck the same ground, which flatters that figure. For planning, quote the spatial AUC.</source>
<translation>Zdarzenia objęły ten sam teren, co zawyża ten wynik. Do celów planowania podawaj AUC przestrzenne.</translation>
</message>
<message>
<source>The factor that holds the classes to leave out. Needed only if more than one could.</source>
<translation>Czynnik zawierający klasy do pominięcia. Potrzebny tylko wtedy, gdy w grę wchodzi więcej niż jeden.</translation>
</message>
<message>
<source>The factors that put ground outside the area of applicability</source>
<translation>Czynniki, przez które teren znalazł się poza obszarem stosowalności</translation>
</message>
<message>
<source>The factors were summarised over {units:,} polygons, each labelled by whether it holds a landslide.</source>
<translation>Czynniki zagregowano w poligonach (łącznie {units:,}), a każdy poligon oznaczono według tego, czy zawiera osuwisko.</translation>
</message>
<message>
<source>The factors, most important first</source>
<translation>Czynniki, od najważniejszego</translation>
</message>
<message>
<source>The features of layer '{layer}' enclose no area. Give a buffer above 0.</source>
<translation>Obiekty warstwy „{layer}” nie wyznaczają żadnej powierzchni. Podaj bufor większy od 0.</translation>
</message>
<message>
<source>The field that holds each landslide's type, such as earth flow or rock slide.</source>
<translation>Pole z typem każdego osuwiska, np. spływ ziemny lub zsuw skalny.</translation>
</message>
<message>
<source>The field that holds each polygon's class, as a name or a code.</source>
<translation>Pole z klasą każdego poligonu, podaną jako nazwa lub kod.</translation>
</message>
<message>
<source>The field that marks the landslides: 1 or 0, true or false, yes or no.</source>
<translation>Pole oznaczające osuwiska: 1 lub 0, true lub false, yes lub no.</translation>
</message>
<message>
<source>The file '{file}' cannot be opened: it is damaged, lacks one of its parts, or is not a layer. Copy or export it again, with all its files.</source>
<translation>Nie można otworzyć pliku „{file}”: jest uszkodzony, brakuje mu części albo nie jest warstwą. Skopiuj go lub wyeksportuj ponownie, ze wszystkimi plikami.</translation>
</message>
<message>
<source>The file '{file}' has several layers: {layers}. Choose one, by adding it to the project or as '{file}|layername={first}'. To use them all, run 'Merge vector layers' first.</source>
<translation>Plik „{file}” ma kilka warstw: {layers}. Wybierz jedną, dodając ją do projektu lub jako '{file}|layername={first}'. Aby użyć wszystkich, najpierw uruchom algorytm „Złącz warstwy wektorowe”.</translation>
</message>
<message>
<source>The final fit used these settings: {settings}.</source>
<translation>W końcowym dopasowaniu użyto ustawień: {settings}.</translation>
</message>
<message>
<source>The first asset on High or Very high ground</source>
<translation>Pierwszy element narażony w klasach Wysoka lub Bardzo wysoka</translation>
</message>
<message>
<source>The first footprint decides. Of the others, {better} passed, {failed} did not, and {open} were inconclusive.</source>
<translation>Rozstrzyga pierwszy ślad. Z pozostałych: zaliczone {better}, niezaliczone {failed}, nierozstrzygające {open}.</translation>
</message>
<message>
<source>The first one gives the grid, unless another grid is chosen.</source>
<translation>Pierwszy wyznacza siatkę, chyba że wybrano inną.</translation>
</message>
<message>
<source>The five susceptibility classes</source>
<translation>Pięć klas podatności</translation>
</message>
<message>
<source>The folder '{folder}' already has a '{file}'. Choose an empty folder.</source>
<translation>Folder „{folder}” zawiera już „{file}”. Wybierz pusty folder.</translation>
</message>
<message>
<source>The folder '{folder}' holds over {limit:,} files. Choose the one with the HyP3 products.</source>
<translation>Liczba plików w folderze „{folder}” przekracza {limit:,}. Wybierz folder z produktami HyP3.</translation>
</message>
<message>
<source>The folds show no clear difference between them (Friedman p = {p:.2g}).</source>
<translation>Podzbiory nie wykazują między nimi wyraźnej różnicy (p Friedmana = {p:.2g}).</translation>
</message>
<message>
<source>The footprint does show the landslides.</source>
<translation>Ślad rzeczywiście pokazuje osuwiska.</translation>
</message>
<message>
<source>The footprint hardly shows the landslides, so it is a weak test of any map.</source>
<translation>Ślad prawie nie pokazuje osuwisk, więc jest słabym testem każdej mapy.</translation>
</message>
<message>
<source>The footprint is not just the steeper or the gentler ground.</source>
<translation>Ślad nie jest po prostu terenem bardziej stromym ani łagodniejszym.</translation>
</message>
<message>
<source>The footprint lies on steeper or gentler ground than the rest, so rely on the lift within slope deciles.</source>
<translation>Ślad leży na terenie bardziej stromym lub łagodniejszym niż pozostały, więc kieruj się liftem w decylach nachylenia.</translation>
</message>
<message>
<source>The frequency ratio and the weights of evidence of each class</source>
<translation>Wskaźnik częstości i wagi przesłanek dla każdej klasy</translation>
</message>
<message>
<source>The grid has no place on the globe. Check its CRS.</source>
<translation>Siatki nie da się umieścić na kuli ziemskiej. Sprawdź jej układ współrzędnych.</translation>
</message>
<message>
<source>The grid of '{layer}' is turned or sheared on the ground. Slope, aspect and curvature are measured from true north and in true metres.</source>
<translation>Siatka warstwy „{layer}” jest w terenie obrócona lub skośna. Nachylenie, ekspozycję i krzywiznę liczono od północy geograficznej i w rzeczywistych metrach.</translation>
</message>
<message>
<source>The ground and the landslides in each class</source>
<translation>Teren i osuwiska w każdej klasie</translation>
</message>
<message>
<source>The ground is cut into blocks, which are shared between two halves. The first half chooses the threshold at which the share of landslide cells found most exceeds the share of other cells wrongly marked (Youden's index). The second half measures those two shares and the ROC curve. The report also compares the change inside and outside the landslides.</source>
<translation>Teren dzieli się na bloki, a te rozdziela na dwie połowy. Na pierwszej wybiera się próg, przy którym udział wykrytych komórek osuwisk najbardziej przewyższa udział błędnie wskazanych pozostałych komórek (indeks Youdena). Na drugiej mierzy się oba te udziały i krzywą ROC. Raport porównuje też zmianę w osuwiskach i poza nimi.</translation>
</message>
<message>
<source>The ground that was searched for landslides.</source>
<translation>Teren, na którym szukano osuwisk.</translation>
</message>
<message>
<source>The higher, the more the nearest gauge counts.</source>
<translation>Im wyższy, tym większa waga najbliższej stacji.</translation>
</message>
<message>
<source>The highest susceptibility in each class, and the ground that the class covers</source>
<translation>Najwyższa podatność w każdej klasie i teren, który ta klasa zajmuje</translation>
</message>
<message>
<source>The hyperparameter {name} is {value}. Give a list with -1, 0 or 1 for each of the {count} columns.</source>
<translation>Hiperparametr {name} ma wartość {value}. Podaj listę z -1, 0 lub 1 dla każdej z {count} kolumn.</translation>
</message>
<message>
<source>The hyperparameter {name} makes susceptibility fall with the trigger '{factor}', but more of a trigger never makes ground safer. Give it 1 or 0.</source>
<translation>Hiperparametr {name} sprawia, że podatność maleje z czynnikiem wyzwalającym „{factor}”, a jego wzrost nigdy nie czyni terenu bezpieczniejszym. Podaj dla niego 1 lub 0.</translation>
</message>
<message>
<source>The hyperparameters {text} are not a JSON object. Write them as {example}.</source>
<translation>Hiperparametry {text} nie są obiektem JSON. Zapisz je np. tak: {example}.</translation>
</message>
<message>
<source>The ids of items to leave out, such as a damaged one, with commas between.</source>
<translation>Identyfikatory scen do pominięcia, np. uszkodzonych, rozdzielone przecinkami.</translation>
</message>
<message>
<source>The image has no date, so it cannot be checked that it was taken before the landslides. Give its date.</source>
<translation>Obraz nie ma daty, więc nie można sprawdzić, czy wykonano go przed powstaniem osuwisk. Podaj jego datę.</translation>
</message>
<message>
<source>The images that were compared</source>
<translation>Porównane obrazy</translation>
</message>
<message>
<source>The importance of each factor</source>
<translation>Ważność każdego czynnika</translation>
</message>
<message>
<source>The index is mostly far below 0, and shows hardly any vegetation. Check that the bands of '{first}' and '{second}' are not swapped, and are in the same units.</source>
<translation>Wskaźnik ma przeważnie wartości znacznie poniżej 0 i prawie nie pokazuje roślinności. Sprawdź, czy kanały warstw „{first}” i „{second}” nie są zamienione i czy mają te same jednostki.</translation>
</message>
<message>
<source>The kept factors, comma-separated</source>
<translation>Zachowane czynniki, rozdzielone przecinkami</translation>
</message>
<message>
<source>The kind of model to train.</source>
<translation>Rodzaj modelu do wyuczenia.</translation>
</message>
<message>
<source>The landslides of '{layer}' span {share:.0%} of the raster, so only that part is tested. If more was searched for landslides, give the mapped area (AREA).</source>
<translation>Osuwiska z „{layer}” obejmują {share:.0%} rastra, więc testowana jest tylko ta część. Jeśli osuwisk szukano szerzej, podaj obszar kartowania (AREA).</translation>
</message>
<message>
<source>The landslides of layer '{layer}' lie in {blocks} blocks of {size:,.0f} m and in {groups:,} groups, which leaves one of {count} folds without landslides or without stable points. Use smaller blocks, fewer folds or another group field.</source>
<translation>Rozmieszczenie osuwisk warstwy „{layer}” (bloki {size:,.0f} m: {blocks}; grupy: {groups:,}) zostawia jeden z {count} podzbiorów bez osuwisk lub bez punktów stabilnych. Użyj mniejszych bloków, mniejszej liczby podzbiorów lub innego pola grupy.</translation>
</message>
<message>
<source>The layers chosen above have no names to pick</source>
<translation>Wybrane wyżej warstwy nie mają nazw do wyboru</translation>
</message>
<message>
<source>The layers hold {count} bands; a stack takes at most {limit}. Leave some out.</source>
<translation>Łączna liczba kanałów w warstwach to {count}, a stos mieści najwyżej {limit}. Pomiń część z nich.</translation>
</message>
<message>
<source>The layout is added to the open project, where the layout designer can change it. It can also be exported at once, or saved as a project of its own.</source>
<translation>Układ wydruku jest dodawany do otwartego projektu, gdzie można go zmienić w edytorze wydruków. Można go też od razu wyeksportować lub zapisać jako osobny projekt.</translation>
</message>
<message>
<source>The leading type</source>
<translation>Typ dominujący</translation>
</message>
<message>
<source>The learner with the highest AUC, on events if there are any</source>
<translation>Metoda uczenia o najwyższym AUC, dla zdarzeń, jeśli je podano</translation>
</message>
<message>
<source>The learner {learner} has no exact SHAP values, so they cannot be mapped. Explain the model at its samples, or train another learner.</source>
<translation>Metoda uczenia {learner} nie ma dokładnych wartości SHAP, więc nie można ich pokazać na mapie. Objaśnij model w jego próbkach albo wyucz model inną metodą.</translation>
</message>
<message>
<source>The lift against each footprint</source>
<translation>Lift względem każdego śladu</translation>
</message>
<message>
<source>The lift against each footprint, raw and masked</source>
<translation>Lift względem każdego śladu, bez maski i z maską</translation>
</message>
<message>
<source>The lift at each threshold of change</source>
<translation>Lift przy każdym progu zmiany</translation>
</message>
<message>
<source>The lift at each threshold, and within each slope decile</source>
<translation>Lift przy każdym progu i w każdym decylu nachylenia</translation>
</message>
<message>
<source>The lift in each block</source>
<translation>Lift w każdym bloku</translation>
</message>
<message>
<source>The lift in each group</source>
<translation>Lift w każdej grupie</translation>
</message>
<message>
<source>The lift is above 1 in {above} of {count} blocks.</source>
<translation>Bloki z liftem powyżej 1: {above} z {count}.</translation>
</message>
<message>
<source>The lift is more than seasonal change would give.</source>
<translation>Lift jest wyższy, niż dałyby zmiany sezonowe.</translation>
</message>
<message>
<source>The lift of each block uses that block's own base rate. A number is bold if its 95% interval does not include 1. The percentiles are over the blocks with ten or more disturbed cells.</source>
<translation>Lift każdego bloku oblicza się z udziału bazowego tego bloku. Liczba jest pogrubiona, jeśli jej przedział 95% nie obejmuje 1. Percentyle dotyczą bloków z co najmniej dziesięcioma komórkami zaburzonymi.</translation>
</message>
<message>
<source>The lift with other masks and block sizes</source>
<translation>Lift przy innych maskach i rozmiarach bloków</translation>
</message>
<message>
<source>The lift within each tenth of the ground, from the gentlest to the steepest</source>
<translation>Lift w każdej dziesiątej części terenu, od najłagodniejszej do najbardziej stromej</translation>
</message>
<message>
<source>The machine ran out of memory. Close other programs, or use a smaller area.</source>
<translation>Zabrakło pamięci. Zamknij inne programy lub użyj mniejszego obszaru.</translation>
</message>
<message>
<source>The map cannot be told from chance against '{footprint}'.</source>
<translation>Względem śladu „{footprint}” mapy nie da się odróżnić od losowej.</translation>
</message>
<message>
<source>The map covers it, in its CRS.</source>
<translation>Mapa pokrywa jego zasięg, w jego układzie współrzędnych.</translation>
</message>
<message>
<source>The map did not pass its test: it is no better than chance. Do not base decisions on it.</source>
<translation>Mapa nie przeszła testu: nie jest lepsza od losowej. Nie opieraj na niej decyzji.</translation>
</message>
<message>
<source>The map does better. Its lift differs by {gain}.</source>
<translation>Mapa wypada lepiej. Jej lift różni się o {gain}.</translation>
</message>
<message>
<source>The map does not pass {count} of the {made} checks for other explanations of this result: {titles}.</source>
<translation>Mapa nie przechodzi {count} z {made} kontroli szukających innych wyjaśnień tego wyniku: {titles}.</translation>
</message>
<message>
<source>The map does worse. Its lift differs by {gain}.</source>
<translation>Mapa wypada gorzej. Jej lift różni się o {gain}.</translation>
</message>
<message>
<source>The map failed its test: it is no better than chance, and even worse. Do not base decisions on it.</source>
<translation>Mapa nie przeszła testu: nie jest lepsza od losowej, a nawet jest od niej gorsza. Nie opieraj na niej decyzji.</translation>
</message>
<message>
<source>The map is better than chance against '{footprint}'.</source>
<translation>Względem śladu „{footprint}” mapa jest lepsza od losowej.</translation>
</message>
<message>
<source>The map is better than chance against {better} of the {count} footprints.</source>
<translation>Ślady, względem których mapa jest lepsza od losowej: {better} z {count}.</translation>
</message>
<message>
<source>The map is better than chance, but no better than slope alone, as far as its test can tell. A plain map of steepness may serve as well.</source>
<translation>Mapa jest lepsza od losowej, ale według testu nie lepsza od samego nachylenia. Zwykła mapa spadków może posłużyć równie dobrze.</translation>
</message>
<message>
<source>The map is not shown to be better than chance, so there is no result for the further checks to confirm.</source>
<translation>Nie wykazano, że mapa jest lepsza od losowej, więc dalsze kontrole nie mają czego potwierdzać.</translation>
</message>
<message>
<source>The map is not shown to do better. Its lift differs by {gain}.</source>
<translation>Nie wykazano, że mapa wypada lepiej. Jej lift różni się o {gain}.</translation>
</message>
<message>
<source>The map is worse than chance against '{footprint}'.</source>
<translation>Względem śladu „{footprint}” mapa jest gorsza od losowej.</translation>
</message>
<message>
<source>The map passed its test against chance. That test did not compare it with slope alone.</source>
<translation>Mapa przeszła test: jest lepsza od losowej. Ten test nie porównał jej z samym nachyleniem.</translation>
</message>
<message>
<source>The map passed its test: it is better than slope alone.</source>
<translation>Mapa przeszła test: jest lepsza od samego nachylenia.</translation>
</message>
<message>
<source>The map passes all {made} checks for other explanations of this result.</source>
<translation>Mapa przechodzi wszystkie kontrole szukające innych wyjaśnień tego wyniku (łącznie {made}).</translation>
</message>
<message>
<source>The map shows where to look. It does not replace a geologist's visit to a building site.</source>
<translation>Mapa pokazuje, gdzie szukać. Nie zastępuje wizji terenowej geologa na działce budowlanej.</translation>
</message>
<message>
<source>The map was compared, cell by cell, with {landslides:,} landslides of '{inventory}'.</source>
<translation>Mapę porównano, komórka po komórce, z osuwiskami z warstwy „{inventory}” (łącznie {landslides:,}).</translation>
</message>
<message>
<source>The map was divided into five classes by {method}{cited}, at the susceptibilities {breaks}.</source>
<translation>Mapę podzielono na pięć klas (sposób podziału: {method}{cited}), o granicach przy wartościach podatności {breaks}.</translation>
</message>
<message>
<source>The map was made from those landslides, so this test does not count.</source>
<translation>Mapę utworzono z tych osuwisk, więc ten test się nie liczy.</translation>
</message>
<message>
<source>The map was tested against {footprints} by its lift: the share of the disturbed cells in High and Very high, divided by the share of the observed ground in those classes {cited}.</source>
<translation>Mapę przetestowano względem śladów ({footprints}) za pomocą liftu, czyli udziału klas Wysoka i Bardzo wysoka wśród komórek zaburzonych, podzielonego przez udział tych klas w terenie obserwowanym {cited}.</translation>
</message>
<message>
<source>The map works better in blocks with more '{name}'.</source>
<translation>Mapa sprawdza się lepiej w blokach o wyższej wartości „{name}”.</translation>
</message>
<message>
<source>The map works for the region as a whole, but not in most places in it.</source>
<translation>Mapa sprawdza się dla całego regionu, ale nie w większości jego miejsc.</translation>
</message>
<message>
<source>The map works worse in blocks with more '{name}'.</source>
<translation>Mapa sprawdza się gorzej w blokach o wyższej wartości „{name}”.</translation>
</message>
<message>
<source>The map would hardly have foreseen that event, and may miss the next.</source>
<translation>Mapa raczej nie przewidziałaby tego zdarzenia i może nie przewidzieć następnego.</translation>
</message>
<message>
<source>The map's advantage over slope alone is the difference between those two ratios: {value:+.2f} (95% interval {low:+.2f} to {high:+.2f}).</source>
<translation>Przewaga mapy nad samym nachyleniem to różnica tych dwóch ilorazów: {value:+.2f} (przedział 95% od {low:+.2f} do {high:+.2f}).</translation>
</message>
<message>
<source>The mapped area and the sampled points</source>
<translation>Obszar kartowania i pobrane punkty</translation>
</message>
<message>
<source>The margin around the landslides.</source>
<translation>Margines wokół osuwisk.</translation>
</message>
<message>
<source>The mask is 1 in {inside:,} of the {observed:,} cells that have data.</source>
<translation>Maska ma wartość 1 w {inside:,} z {observed:,} komórek z danymi.</translation>
</message>
<message>
<source>The mean change</source>
<translation>Średnia zmiana</translation>
</message>
<message>
<source>The model '{file}' comes from a newer release. Update the plugin.</source>
<translation>Model „{file}” pochodzi z nowszej wersji. Zaktualizuj wtyczkę.</translation>
</message>
<message>
<source>The model ({learner}) was trained on {positives:,} landslide points and {negatives:,} stable points.</source>
<translation>Model ({learner}) wyuczono na punktach osuwiskowych ({positives:,}) i stabilnych ({negatives:,}).</translation>
</message>
<message>
<source>The model ({learner}{cited}) was fitted to these factors: {factors}. The random seed was {seed}.</source>
<translation>Model ({learner}{cited}) dopasowano do następujących czynników: {factors}. Ziarno losowości: {seed}.</translation>
</message>
<message>
<source>The model does not use '{factor}', so changing it changes nothing. It uses {known}.</source>
<translation>Model nie używa czynnika „{factor}”, więc jego zmiana nic nie daje. Używa: {known}.</translation>
</message>
<message>
<source>The model has no factor {unknown}. Give 'all', or choose from {known}.</source>
<translation>Model nie ma czynnika {unknown}. Podaj 'all' lub wybierz spośród: {known}.</translation>
</message>
<message>
<source>The model has no rain or other trigger among its factors, so its map needs no uniform version. Skip that output.</source>
<translation>Wśród czynników modelu nie ma opadu ani innego czynnika wyzwalającego, więc jego mapa nie potrzebuje wersji jednolitej. Pomiń ten wynik.</translation>
</message>
<message>
<source>The model holds no training samples, and this step needs them. Use a model from 'Train and validate a model'.</source>
<translation>Model nie zawiera próbek uczących, a ten krok ich wymaga. Użyj modelu z algorytmu „Wyucz i zwaliduj model”.</translation>
</message>
<message>
<source>The model is event-conditioned: with {factors} among its factors, it maps that event, not the next. For planning, use the map under uniform rain.</source>
<translation>Model jest uwarunkowany zdarzeniem: mając wśród czynników {factors}, daje mapę tego zdarzenia, a nie następnego. Do planowania użyj mapy przy jednolitym opadzie.</translation>
</message>
<message>
<source>The model is refitted many times with its own settings, each time to blocks of ground and stable points drawn at random with replacement (a bootstrap). The spread is the standard deviation of those models' maps. The agreement is the share of them that put a cell in the same class as the original model does.</source>
<translation>Model jest wielokrotnie dopasowywany ponownie z tymi samymi ustawieniami, za każdym razem do bloków terenu i punktów stabilnych losowanych ze zwracaniem (bootstrap). Rozrzut to odchylenie standardowe map z tych modeli. Zgodność to udział modeli, które zaliczają komórkę do tej samej klasy co model pierwotny.</translation>
</message>
<message>
<source>The model knows the rain or shaking of one event ({factors}), so it maps that event.</source>
<translation>Model zna opad lub wstrząsy z jednego zdarzenia ({factors}), więc daje mapę tego zdarzenia.</translation>
</message>
<message>
<source>The model leans most on {factors}, by mean absolute SHAP value in {unit}.</source>
<translation>Według średniej bezwzględnej wartości SHAP (skala: {unit}) model opiera się głównie na czynnikach: {factors}.</translation>
</message>
<message>
<source>The model was explained by the SHAP values ({method}) of {rows:,} samples {cited}.</source>
<translation>Model objaśniono wartościami SHAP ({method}); liczba próbek: {rows:,} {cited}.</translation>
</message>
<message>
<source>The model was not tested on separate storms or earthquakes, one at a time. Expect it to foresee the next landslides less well than it explains those that it was made from.</source>
<translation>Modelu nie testowano kolejno na osobnych ulewach ani trzęsieniach ziemi. Należy oczekiwać, że następne osuwiska przewidzi gorzej, niż wyjaśnia te, na których go uczono.</translation>
</message>
<message>
<source>The model was not trained on the samples of layer '{layer}' with this stack. Give the ones that it was trained on.</source>
<translation>Modelu nie uczono na próbkach z warstwy „{layer}” z tym stosem. Podaj te, na których go uczono.</translation>
</message>
<message>
<source>The model was refitted {count} times to resampled ground. On average, {agreement:.0%} of those models put a cell in the same class as the map does. On {undecided:.0%} of the map, fewer than nine in ten agree on whether the ground is High or Very high: inspect such ground before deciding on it. This is the uncertainty from sampling alone, not from missing factors or another kind of event.</source>
<translation>Model dopasowano ponownie {count} razy do losowanych fragmentów terenu. Średnio {agreement:.0%} tych modeli zalicza komórkę do tej samej klasy co mapa. Na {undecided:.0%} mapy mniej niż dziewięć na dziesięć modeli zgadza się co do tego, czy teren należy do klas Wysoka lub Bardzo wysoka: obejrzyj taki teren, zanim podejmiesz decyzję. Jest to niepewność wynikająca tylko z doboru próbek, a nie z brakujących czynników czy zdarzenia innego rodzaju.</translation>
</message>
<message>
<source>The model was refitted {models} times, to {block_metres:,.0f} m blocks drawn with replacement.</source>
<translation>Model dopasowano ponownie do bloków {block_metres:,.0f} m losowanych ze zwracaniem (liczba dopasowań: {models}).</translation>
</message>
<message>
<source>The model was shown pairs of places in areas that it had not seen: one where the training inventory has a landslide, and one where it has none. It picked the landslide {times:.0f} times in 100. Guessing gives 50.</source>
<translation>Modelowi pokazano pary miejsc z obszarów, których nie widział: jedno, w którym inwentaryzacja ucząca ma osuwisko, i drugie, w którym go nie ma. Wskazał osuwisko {times:.0f} razy na 100. Zgadywanie daje 50.</translation>
</message>
<message>
<source>The model was tested in blocks of {block_metres:,.0f} m, but the ground is alike over longer distances than that, so its accuracy may be somewhat overstated.</source>
<translation>Model testowano w blokach o boku {block_metres:,.0f} m, ale teren jest podobny na większych odległościach, więc dokładność może być nieco zawyżona.</translation>
</message>
<message>
<source>The model was trained without folds, so it has no out-of-fold map. Train it with 2 or more, or skip that output.</source>
<translation>Model uczono bez podzbiorów, więc nie ma mapy z walidacji krzyżowej. Wyucz go z co najmniej 2 podzbiorami lub pomiń ten wynik.</translation>
</message>
<message>
<source>The model was trained without folds, so the threshold comes from a random split and is stricter than spatial folds would make it.</source>
<translation>Model uczono bez podzbiorów, więc próg pochodzi z podziału losowego i jest ostrzejszy, niż byłby przy podzbiorach przestrzennych.</translation>
</message>
<message>
<source>The model's accuracy is unknown: it was fitted without cross-validation.</source>
<translation>Dokładność modelu jest nieznana: dopasowano go bez walidacji krzyżowej.</translation>
</message>
<message>
<source>The most fits that the study needs</source>
<translation>Maksymalna liczba dopasowań w porównaniu</translation>
</message>
<message>
<source>The name of the layout</source>
<translation>Nazwa układu wydruku</translation>
</message>
<message>
<source>The number of combinations of hyperparameters that each search tries.</source>
<translation>Liczba kombinacji hiperparametrów sprawdzanych w każdym przeszukiwaniu.</translation>
</message>
<message>
<source>The number of cross-validation folds. 0 fits the model without estimating accuracy.</source>
<translation>Liczba podzbiorów walidacji krzyżowej. Przy wartości 0 model jest dopasowywany bez oceny dokładności.</translation>
</message>
<message>
<source>The number of fits is logged first. A study that is interrupted resumes when it is run again.</source>
<translation>Na początku dziennik podaje liczbę dopasowań. Przerwane porównanie jest wznawiane po ponownym uruchomieniu.</translation>
</message>
<message>
<source>The number of landslides left out is {count:,}.</source>
<translation>Liczba pominiętych osuwisk: {count:,}.</translation>
</message>
<message>
<source>The output '{path}' is not a file. Give a file name.</source>
<translation>Wynik „{path}” nie jest plikiem. Podaj nazwę pliku.</translation>
</message>
<message>
<source>The output '{path}' is not in a format that keeps its fields. End it in one of {formats}.</source>
<translation>Wynik „{path}” nie ma formatu, który zachowuje pola. Użyj jednego z rozszerzeń: {formats}.</translation>
</message>
<message>
<source>The output '{path}' must be a GeoTIFF. End it in .tif, or in .vrt for sheets.</source>
<translation>Wynik „{path}” musi być plikiem GeoTIFF. Zakończ nazwę na .tif albo na .vrt, aby uzyskać arkusze.</translation>
</message>
<message>
<source>The output '{path}' needs the file '{file}', which belongs to the layer '{layer}'. Give the output another name.</source>
<translation>Wynik „{path}” potrzebuje pliku „{file}”, który należy do warstwy „{layer}”. Nadaj wynikowi inną nazwę.</translation>
</message>
<message>
<source>The output '{path}' would overwrite the input '{layer}'. Choose another file.</source>
<translation>Wynik „{path}” nadpisałby warstwę wejściową „{layer}”. Wybierz inny plik.</translation>
</message>
<message>
<source>The output lies outside the CRS in '{file}', which belongs to another layer of the same name. Give the output another name.</source>
<translation>Wynik leży poza układem z pliku „{file}”, który należy do innej warstwy o tej samej nazwie. Nadaj wynikowi inną nazwę.</translation>
</message>
<message>
<source>The output {name} would overwrite the input '{layer}'. Choose another table.</source>
<translation>Wynik {name} nadpisałby warstwę wejściową „{layer}”. Wybierz inną tabelę.</translation>
</message>
<message>
<source>The outputs could not take their places ({reason}), and some old files could not be put back. They are in '{folder}'. Close the programs that use them; the next run into that folder puts them back.</source>
<translation>Wyników nie udało się umieścić na miejscu ({reason}), a części starych plików nie udało się przywrócić. Są w „{folder}”. Zamknij programy, które ich używają; następne uruchomienie w tym folderze je przywróci.</translation>
</message>
<message>
<source>The outputs could not take their places ({reason}), so the old files stay. Close the programs that use them, check the disk, and run this again.</source>
<translation>Wyników nie udało się umieścić na miejscu ({reason}), więc zostają stare pliki. Zamknij programy, które ich używają, sprawdź dysk i uruchom ponownie.</translation>
</message>
<message>
<source>The package '{name}' is installed, but does not load ({reason}). {advice}</source>
<translation>Pakiet „{name}” jest zainstalowany, ale się nie wczytuje ({reason}). {advice}</translation>
</message>
<message>
<source>The packages that were installed</source>
<translation>Zainstalowane pakiety</translation>
</message>
<message>
<source>The percentile {given:g} would mark most of layer '{layer}' as disturbed. Give {other:g}, or change the direction.</source>
<translation>Percentyl {given:g} oznaczyłby większość warstwy „{layer}” jako zaburzoną. Podaj {other:g} lub zmień kierunek.</translation>
</message>
<message>
<source>The points of layer '{layer}' lie near a pole, unless '{field}' is the latitude. Name the columns lon and lat.</source>
<translation>Punkty warstwy „{layer}” leżą blisko bieguna, chyba że „{field}” to szerokość geograficzna. Nazwij kolumny lon i lat.</translation>
</message>
<message>
<source>The polygons of layer '{layer}' are too large to be buildings. Give districts under 'Districts' (ZONES), and people as a raster or as points.</source>
<translation>Poligony warstwy „{layer}” są za duże jak na budynki. Rejony podaj w polu „Rejony” (ZONES), a ludność jako raster lub punkty.</translation>
</message>
<message>
<source>The printed map must be a PDF or a PNG file.</source>
<translation>Wydruk mapy musi być plikiem PDF lub PNG.</translation>
</message>
<message>
<source>The radar products give no {name}. Skip that output.</source>
<translation>Z produktów radarowych nie można uzyskać: {name}. Pomiń ten wynik.</translation>
</message>
<message>
<source>The radar products have no usable cell on the grid. Check that they cover it.</source>
<translation>Produkty radarowe nie mają użytecznej komórki na siatce. Sprawdź, czy ją pokrywają.</translation>
</message>
<message>
<source>The ranking is not checked, since the model was not trained on samples.</source>
<translation>Rankingu nie sprawdzono, bo modelu nie uczono na próbkach.</translation>
</message>
<message>
<source>The ranking is not checked, since the model's constraints need all its columns.</source>
<translation>Rankingu nie sprawdzono, bo ograniczenia modelu wymagają wszystkich jego kolumn.</translation>
</message>
<message>
<source>The rate curve, or capture curve, shows what share of the landslide cells lies in the most susceptible share of the area. It is called a success rate for the landslides that the map was made from, and a prediction rate for later ones.</source>
<translation>Krzywa skuteczności, zwana też krzywą wychwytu, pokazuje, jaka część komórek osuwisk leży w danej, najbardziej podatnej części obszaru. Dla osuwisk, z których powstała mapa, nazywa się ją krzywą sukcesu (success rate), a dla późniejszych krzywą predykcji (prediction rate).</translation>
</message>
<message>
<source>The reference classes bring their own breaks. Leave the breaks empty.</source>
<translation>Klasy odniesienia mają własne granice. Pozostaw granice klas puste.</translation>
</message>
<message>
<source>The reference for estimated values. 0 uses 200 samples, or 20 for an SVM.</source>
<translation>Punkt odniesienia dla wartości szacowanych. Przy wartości 0 używa się 200 próbek, a dla SVM 20.</translation>
</message>
<message>
<source>The reference run is {learner} on {strategy} samples with the factor set '{factors}'. It has a spatial AUC of {auc:.3f} over {layout}. A random split changes that by {optimism_gap:+.3f}, which is the optimism gap.</source>
<translation>Wariant odniesienia to {learner} ze strategią próbkowania {strategy} i zestawem czynników „{factors}”. Jego AUC przestrzenne wynosi {auc:.3f} ({layout}). Podział losowy zmienia ten wynik o {optimism_gap:+.3f}; jest to zawyżenie oceny.</translation>
</message>
<message>
<source>The report could not be drawn ({reason}), and any earlier '{report}' was removed. The other outputs are whole, and were kept: {files}. 'Report on a study' can draw a report from RESULTS.</source>
<translation>Nie udało się utworzyć raportu ({reason}), a wcześniejszy „{report}” usunięto. Pozostałe wyniki są kompletne i zostały zachowane: {files}. Algorytm „Raport z opracowania” może utworzyć raport z RESULTS.</translation>
</message>
<message>
<source>The report could not be drawn ({reason}). Ask for RESULTS to get its numbers.</source>
<translation>Nie udało się utworzyć raportu ({reason}). Aby otrzymać jego liczby, zapisz wynik RESULTS.</translation>
</message>
<message>
<source>The report varies one thing at a time from the first of each list, with tables, ROC curves, Friedman's test and Nemenyi's critical-difference diagram.</source>
<translation>Raport pokazuje skutki zmiany jednej rzeczy naraz względem pierwszej pozycji każdej listy. Zawiera tabele, krzywe ROC, test Friedmana oraz diagram różnicy krytycznej Nemenyiego.</translation>
</message>
<message>
<source>The result is not a measure of risk. It takes no account of how far debris runs, or of how strong a building is.</source>
<translation>Wynik nie jest miarą ryzyka. Nie uwzględnia tego, jak daleko dotrze materiał osuwiskowy ani jak wytrzymały jest budynek.</translation>
</message>
<message>
<source>The result of each check</source>
<translation>Wynik każdej kontroli</translation>
</message>
<message>
<source>The result was checked in {made} ways for other explanations than a good map, and passed every check.</source>
<translation>Sprawdzono, czy wynik da się wyjaśnić czymś innym niż dobrą mapą. Przeszedł on wszystkie kontrole (łącznie {made}).</translation>
</message>
<message>
<source>The result was checked in {made} ways for other explanations than a good map. It failed {count} of these checks: {titles}.</source>
<translation>Sprawdzono, czy wynik da się wyjaśnić czymś innym niż dobrą mapą. Nie przeszedł on {count} z {made} kontroli: {titles}.</translation>
</message>
<message>
<source>The results '{file}' come from a newer release. Update the plugin.</source>
<translation>Wyniki „{file}” pochodzą z nowszej wersji. Zaktualizuj wtyczkę.</translation>
</message>
<message>
<source>The same</source>
<translation>Bez zmian</translation>
</message>
<message>
<source>The same inputs and seed give the same result.</source>
<translation>Te same dane wejściowe i to samo ziarno dają ten sam wynik.</translation>
</message>
<message>
<source>The same points are cross-validated twice: by spatial blocks, which gives the figure to quote, and by a random split, which flatters the model. The difference between the two is the optimism gap. Scaling, selection and tuning happen inside each training fold, and the saved model is refitted to all points. Slope alone is scored on the same points and folds, since beating chance is too easy.</source>
<translation>Te same punkty przechodzą walidację krzyżową dwukrotnie: w blokach przestrzennych, co daje wynik, który należy podawać, oraz przy podziale losowym, który zawyża ocenę modelu. Różnica między nimi to zawyżenie oceny. Skalowanie, selekcja i strojenie odbywają się wewnątrz każdego podzbioru uczącego, a zapisany model jest dopasowywany ponownie do wszystkich punktów. Na tych samych punktach i podzbiorach ocenia się też samo nachylenie, bo wynik lepszy od losowego zbyt łatwo uzyskać.</translation>
</message>
<message>
<source>The samples lie in one block, so there is nothing to resample.</source>
<translation>Próbki leżą w jednym bloku, więc nie ma z czego ponownie losować.</translation>
</message>
<message>
<source>The scenario turns ground into the class '{label}' of '{factor}', which training hardly saw: its independent samples come to {count}, and {least} are needed. Merge it with a like class, or map more of such ground, and train again. Classes with enough samples: {known}.</source>
<translation>Scenariusz zmienia teren na klasę „{label}” czynnika „{factor}”, której uczenie prawie nie widziało: liczba jej niezależnych próbek to {count}, a potrzeba {least}. Połącz ją z podobną klasą lub skartuj więcej takiego terenu i wyucz model ponownie. Klasy z wystarczającą liczbą próbek: {known}.</translation>
</message>
<message>
<source>The scenes that were used</source>
<translation>Użyte sceny</translation>
</message>
<message>
<source>The scores of each factor</source>
<translation>Oceny każdego czynnika</translation>
</message>
<message>
<source>The sea is left out, and so is a collar: the border of one fill value around a clipped DEM. If the DEM was resampled to finer cells by nearest neighbour, its original cells are used.</source>
<translation>Pomijane jest morze, a także obwódka, czyli pas jednej wartości wypełnienia wokół przyciętego NMT. Jeśli NMT przepróbkowano do mniejszych komórek metodą najbliższego sąsiada, używane są jego pierwotne komórki.</translation>
</message>
<message>
<source>The search of '{catalog}' finds over {limit:,} items. Narrow the area or the dates.</source>
<translation>Liczba scen znalezionych w katalogu „{catalog}” przekracza {limit:,}. Zawęź obszar lub zakres dat.</translation>
</message>
<message>
<source>The search tried {settings_tried} settings inside each training fold, and again for the final fit.</source>
<translation>Liczba ustawień sprawdzonych w każdym podzbiorze uczącym i ponownie przy końcowym dopasowaniu: {settings_tried}.</translation>
</message>
<message>
<source>The second share divided by the first gives a lift of {lift:.2f} (95% interval {low:.2f} to {high:.2f}); a map drawn at random would get 1.</source>
<translation>Drugi udział podzielony przez pierwszy daje lift {lift:.2f} (przedział 95% od {low:.2f} do {high:.2f}); mapa losowa uzyskałaby 1.</translation>
</message>
<message>
<source>The sensor shows {share:.0%} of the landslides, and the map is tested only on those.</source>
<translation>Sensor pokazuje {share:.0%} osuwisk i tylko na nich testowana jest mapa.</translation>
</message>
<message>
<source>The settings and accuracy of each combination</source>
<translation>Ustawienia i dokładność każdej kombinacji</translation>
</message>
<message>
<source>The share of models that agree with each cell's class</source>
<translation>Udział modeli zgodnych z klasą każdej komórki</translation>
</message>
<message>
<source>The share of the grid by number of clear views</source>
<translation>Część siatki według liczby obserwacji bezchmurnych</translation>
</message>
<message>
<source>The share of the ground and of the disturbed cells in each class</source>
<translation>Udział terenu i komórek zaburzonych w każdej klasie</translation>
</message>
<message>
<source>The share of the points to hold out for one more test; 0 skips it. 30 gives the common 70/30 split. High and Very high count as a predicted landslide.</source>
<translation>Część punktów wyłączana z uczenia do dodatkowego testu; 0 oznacza brak tego testu. Wartość 30 daje popularny podział 70/30. Klasy Wysoka i Bardzo wysoka liczą się jako przewidywane osuwisko.</translation>
</message>
<message>
<source>The slope '{factor}', of layer '{layer}', is converted from {unit} to degrees.</source>
<translation>Nachylenie „{factor}” z warstwy „{layer}” przeliczono z {unit} na stopnie.</translation>
</message>
<message>
<source>The slope '{factor}', of layer '{layer}', reaches {highest:.4g}, so it does not seem to be in degrees. Put its unit in the layer's or band's name, as 'slope_percent', 'slope_radians', 'slope_tangent' or 'slope_degrees', or take it from 'Terrain factors'.</source>
<translation>Nachylenie „{factor}” z warstwy „{layer}” sięga {highest:.4g}, więc nie wygląda na podane w stopniach. Umieść jednostkę w nazwie warstwy lub kanału, jak 'slope_percent', 'slope_radians', 'slope_tangent' lub 'slope_degrees', albo wyznacz je algorytmem „Czynniki rzeźby terenu”.</translation>
</message>
<message>
<source>The slope in layer '{layer}' is in '{unit}'. Use degrees, as 'Terrain factors' does.</source>
<translation>Nachylenie w warstwie „{layer}” ma jednostkę „{unit}”. Użyj stopni, tak jak algorytm „Czynniki rzeźby terenu”.</translation>
</message>
<message>
<source>The spread between the models</source>
<translation>Rozrzut między modelami</translation>
</message>
<message>
<source>The stable points are drawn {count} times, so that the map depends less on chance.</source>
<translation>Punkty stabilne są losowane {count} razy, aby mapa mniej zależała od przypadku.</translation>
</message>
<message>
<source>The stable points were drawn once.</source>
<translation>Punkty stabilne wylosowano raz.</translation>
</message>
<message>
<source>The stable points were drawn {draws} times.</source>
<translation>Punkty stabilne losowano {draws} razy.</translation>
</message>
<message>
<source>The stack is cut to these polygons.</source>
<translation>Stos jest przycinany do tych poligonów.</translation>
</message>
<message>
<source>The system does not let this QGIS run the code that the plugin compiles with numba. A signed macOS app may have that restriction, and so may a security policy. On a Mac, use conda-forge's QGIS, which does not have it: conda create -n qgis -c conda-forge qgis. Elsewhere, ask your administrator to allow QGIS executable memory.</source>
<translation>System nie pozwala temu QGIS uruchamiać kodu, który wtyczka kompiluje przez numba. Takie ograniczenie może mieć podpisana aplikacja macOS albo zasady bezpieczeństwa. Na Macu użyj QGIS z conda-forge, który go nie ma: conda create -n qgis -c conda-forge qgis. Gdzie indziej poproś administratora o zezwolenie QGIS na pamięć wykonywalną.</translation>
</message>
<message>
<source>The test blocks alone would have chosen {swapped_threshold:.3g}. Youden's threshold weighs misses and false alarms alike. Landslides are rare, so a stricter one gives a purer footprint.</source>
<translation>Same bloki testowe dałyby próg {swapped_threshold:.3g}. Próg Youdena jednakowo waży przeoczenia i fałszywe alarmy. Osuwiska są rzadkie, więc ostrzejszy próg daje czystszy ślad.</translation>
</message>
<message>
<source>The test is inconclusive against '{footprint}': {doubt}.</source>
<translation>Test względem śladu „{footprint}” nie daje rozstrzygnięcia: {doubt}.</translation>
</message>
<message>
<source>The test is inconclusive for {count} of the variants.</source>
<translation>Warianty, dla których test nie daje rozstrzygnięcia: {count}.</translation>
</message>
<message>
<source>The test of the map is inconclusive: there is too little independent evidence to say whether its classes are better than chance.</source>
<translation>Test mapy jest nierozstrzygający: niezależnych dowodów jest za mało, by stwierdzić, czy jej klasy są lepsze od losowych.</translation>
</message>
<message>
<source>The test of the model on its samples is inconclusive.</source>
<translation>Test modelu na jego próbkach jest nierozstrzygający.</translation>
</message>
<message>
<source>The test resampled {blocks} blocks of {block_metres:,.0f} m. They hold unequal shares of the evidence, and count as {effective_blocks:,.0f} equal blocks. The range of autocorrelation is {range_metres:,.0f} m. The median of the resampled lifts is {resampled_median:.2f}.</source>
<translation>W teście losowano ponownie bloki o boku {block_metres:,.0f} m (łącznie {blocks}). Dane rozkładają się w nich nierówno, więc efektywna liczba równych bloków wynosi {effective_blocks:,.0f}. Zasięg autokorelacji to {range_metres:,.0f} m. Mediana liftu z prób bootstrapowych wynosi {resampled_median:.2f}.</translation>
</message>
<message>
<source>The threshold is fixed, a percentile of the observed cells, or found from the histogram without an inventory. A percentile always marks its share, also where nothing happened. To fit a threshold to mapped landslides, use 'Calibrate a threshold'.</source>
<translation>Próg jest stały, jest percentylem komórek obserwowanych albo wynika z histogramu, bez inwentaryzacji. Percentyl zawsze wskazuje swoją część terenu, także tam, gdzie nic się nie stało. Aby dopasować próg do skartowanych osuwisk, użyj algorytmu „Skalibruj próg”.</translation>
</message>
<message>
<source>The tiles in folder '{folder}' are too many or too far apart: together they span {cells:,} cells. Keep only the tiles of the study area in the folder, and check their CRS.</source>
<translation>Kafli w folderze „{folder}” jest za dużo lub leżą zbyt daleko od siebie: liczba komórek w ich łącznym zasięgu to {cells:,}. Zostaw w folderze tylko kafle obszaru badań i sprawdź ich układ współrzędnych.</translation>
</message>
<message>
<source>The tiles of layer '{layer}' use the same codes for different classes. Merge the polygons first, and make one raster of them.</source>
<translation>Kafle warstwy „{layer}” używają tych samych kodów dla różnych klas. Najpierw połącz poligony i utwórz z nich jeden raster.</translation>
</message>
<message>
<source>The track of {time} UTC has no layover and shadow map, so such slopes are not masked. Add an RTC product of that track.</source>
<translation>Ścieżka z {time} UTC nie ma mapy nałożeń (layover) i cieni, więc takie stoki nie są maskowane. Dodaj produkt RTC z tej ścieżki.</translation>
</message>
<message>
<source>The two images have no observed cell in common: {layers}. Check their extents, clouds and nodata values.</source>
<translation>Oba obrazy nie mają wspólnej komórki obserwowanej: {layers}. Sprawdź ich zasięgi, chmury i wartości braku danych.</translation>
</message>
<message>
<source>The units follow its cells.</source>
<translation>Granice jednostek biegną wzdłuż jego komórek.</translation>
</message>
<message>
<source>The units of layer '{layer}' are scattered: they cover {share:.1%} of the mapped ground that they span, and {least:.0%} is needed. Their classes would only rank them against each other. Use units that tile the ground, as from 'Slope units'. To rate parcels or sites, make the map of cells, and give its classes to 'Exposure' or to QGIS's 'Zonal statistics'.</source>
<translation>Jednostki warstwy „{layer}” są rozproszone: pokrywają {share:.1%} skartowanego terenu, na którym leżą, a potrzeba {least:.0%}. Ich klasy szeregowałyby je tylko względem siebie. Użyj jednostek szczelnie pokrywających teren, np. z algorytmu „Jednostki stokowe”. Aby ocenić działki lub lokalizacje, utwórz mapę komórek i podaj jej klasy w algorytmie „Narażenie” lub w algorytmie QGIS „Statystyki strefowe”.</translation>
</message>
<message>
<source>The usual threshold, a change {threshold}, marks {share:.0%} of layer '{layer}' as disturbed, so it does not show landslides there. Check the images' dates and units, or give a threshold (THRESHOLD).</source>
<translation>Zwykły próg, zmiana {threshold}, oznacza {share:.0%} warstwy „{layer}” jako zaburzone, więc nie pokazuje tam osuwisk. Sprawdź daty i jednostki obrazów albo podaj próg (THRESHOLD).</translation>
</message>
<message>
<source>The values in '{file}' never decrease within a day, so they seem accumulated, and summing them gives far too much rain. Hourly ERA5-Land is accumulated: set STEPS to auto.</source>
<translation>Wartości w pliku „{file}” nigdy nie maleją w ciągu doby, więc wyglądają na skumulowane, a ich sumowanie daje o wiele za duży opad. Godzinowe dane ERA5-Land są skumulowane: ustaw STEPS na auto.</translation>
</message>
<message>
<source>The values in '{file}' sometimes decrease within a day, so they are not accumulated. Set STEPS to auto.</source>
<translation>Wartości w pliku „{file}” czasem maleją w ciągu doby, więc nie są skumulowane. Ustaw STEPS na auto.</translation>
</message>
<message>
<source>The values in the files are read as {kind}.</source>
<translation>Wartości w plikach są odczytywane jako {kind}.</translation>
</message>
<message>
<source>The variogram of an additive model's residuals</source>
<translation>Wariogram reszt modelu addytywnego</translation>
</message>
<message>
<source>The variogram shows no range, so the blocks are the largest that fit.</source>
<translation>Wariogram nie wykazuje zasięgu, więc przyjęto największe bloki, jakie się mieszczą.</translation>
</message>
<message>
<source>The variogram's range is {range:,.0f} m, but blocks over {size:,.0f} m are too few for the folds. The spatial accuracy may be optimistic.</source>
<translation>Zasięg wariogramu wynosi {range:,.0f} m, ale bloków większych niż {size:,.0f} m jest za mało dla podzbiorów. Dokładność przestrzenna może być zawyżona.</translation>
</message>
<message>
<source>The verdict on the map needs folds. Give 2 or more.</source>
<translation>Werdykt o mapie wymaga podzbiorów. Podaj 2 lub więcej.</translation>
</message>
<message>
<source>The weaker of its two tests decides.</source>
<translation>Rozstrzyga słabszy z jej dwóch testów.</translation>
</message>
<message>
<source>The whole map</source>
<translation>Cała mapa</translation>
</message>
<message>
<source>The year, date or name of each landslide's event. The model is then also tested on events that it has not seen, and tuned for that.</source>
<translation>Rok, data lub nazwa zdarzenia każdego osuwiska. Model jest wtedy testowany także na zdarzeniach, których nie widział, i pod tym kątem strojony.</translation>
</message>
<message>
<source>The {count} districts that rank highest are shown. The exposure table has them all.</source>
<translation>Pokazano rejony zajmujące najwyższe miejsca w rankingu (łącznie {count}). Wszystkie rejony zawiera tabela narażenia.</translation>
</message>
<message>
<source>The {count} landslides of '{inventory}' cannot be shared between two halves of {size:,.0f} m blocks so that each has {least}. Give a fixed or an unsupervised threshold instead.</source>
<translation>Osuwisk z „{inventory}” (łącznie {count}) nie da się rozdzielić między dwie połowy bloków {size:,.0f} m tak, by każda miała co najmniej {least}. Użyj zamiast tego progu stałego lub nienadzorowanego.</translation>
</message>
<message>
<source>The {features:,} features of layer '{layer}' have {count:,} separate parts, and each counts as one.</source>
<translation>Liczba oddzielnych części w obiektach warstwy „{layer}” (obiekty: {features:,}) to {count:,}; każda część liczy się osobno.</translation>
</message>
<message>
<source>The {rows:,} points of layer '{layer}' with {columns:,} columns pass the limit of {limit:,} values. Use fewer points, or merge classes.</source>
<translation>Warstwa „{layer}” (punkty: {rows:,}, kolumny: {columns:,}) przekracza limit liczby wartości, równy {limit:,}. Użyj mniejszej liczby punktów lub połącz klasy.</translation>
</message>
<message>
<source>Their class breaks are used. By default Jenks breaks are computed from the map.</source>
<translation>Używane są granice tych klas. Domyślnie granice wyznacza się z mapy metodą Jenksa.</translation>
</message>
<message>
<source>Their lifts: 10th, 50th, 90th percentile</source>
<translation>Ich lift: 10., 50., 90. percentyl</translation>
</message>
<message>
<source>Their values are classes, not amounts.</source>
<translation>Ich wartości to klasy, a nie wielkości liczbowe.</translation>
</message>
<message>
<source>There is no factor called 'slope', so slope alone was not scored.</source>
<translation>Nie ma czynnika o nazwie 'slope', więc samego nachylenia nie oceniono.</translation>
</message>
<message>
<source>There is no file '{path}'. Check {name}.</source>
<translation>Nie ma pliku „{path}”. Sprawdź {name}.</translation>
</message>
<message>
<source>There is no folder '{path}'. Check {name}.</source>
<translation>Nie ma folderu „{path}”. Sprawdź {name}.</translation>
</message>
<message>
<source>These can be left out: {factors}.</source>
<translation>Można pominąć: {factors}.</translation>
</message>
<message>
<source>These classes rank whole units, and not the ground under each asset.</source>
<translation>Te klasy szeregują całe jednostki, a nie teren pod każdym obiektem.</translation>
</message>
<message>
<source>These classes rank whole units, not the ground within them.</source>
<translation>Te klasy szeregują całe jednostki, a nie teren w ich obrębie.</translation>
</message>
<message>
<source>These factors are collinear with the others, so they add little information: {factors}.</source>
<translation>Te czynniki są współliniowe z pozostałymi, więc wnoszą niewiele informacji: {factors}.</translation>
</message>
<message>
<source>These figures show where things stand, and not their risk. Debris also reaches the ground below a slope.</source>
<translation>Te liczby pokazują, gdzie znajdują się obiekty, a nie jakie jest dla nich ryzyko. Materiał osuwiskowy dociera także na teren poniżej stoku.</translation>
</message>
<message>
<source>These packages are missing: {names}. To install them in '{folder}', give your consent (CONSENT=true) and run this again.</source>
<translation>Brakuje pakietów: {names}. Aby zainstalować je w „{folder}”, wyraź zgodę (CONSENT=true) i uruchom algorytm ponownie.</translation>
</message>
<message>
<source>These sections are about another map or model: {sections}.</source>
<translation>Te sekcje dotyczą innej mapy lub innego modelu: {sections}.</translation>
</message>
<message>
<source>These sections are about another map, of another region or other factors: {sections}.</source>
<translation>Te sekcje dotyczą innej mapy, z innego regionu lub z innych czynników: {sections}.</translation>
</message>
<message>
<source>These sections are about another map, of another scenario: {sections}.</source>
<translation>Te sekcje dotyczą innej mapy, z innego scenariusza: {sections}.</translation>
</message>
<message>
<source>These sections are about another map, with other class breaks: {sections}.</source>
<translation>Te sekcje dotyczą innej mapy, o innych granicach klas: {sections}.</translation>
</message>
<message>
<source>These settings would give about {count:,.0f} slope units, and the limit is {limit:,}. Give a larger catchment for a stream (STREAM_AREA) or a larger minimum area (MIN_AREA).</source>
<translation>Przy tych ustawieniach liczba jednostek stokowych wyniosłaby około {count:,.0f}, a limit to {limit:,}. Podaj większą zlewnię cieku (STREAM_AREA) lub większą powierzchnię minimalną (MIN_AREA).</translation>
</message>
<message>
<source>These were counted, measured or summed in each class: {assets}.</source>
<translation>W każdej klasie zliczono, zmierzono lub zsumowano: {assets}.</translation>
</message>
<message>
<source>They are downloaded with pip, up to 700 MB on disk, into a folder of the plugin's own in your QGIS profile. Nothing that QGIS already has is changed, such as its numpy, scipy and GDAL. To undo it, delete the folder 'lsm' in the profile.</source>
<translation>Pakiety, do 700 MB na dysku, są pobierane programem pip do własnego folderu wtyczki w profilu QGIS. Nic z tego, co QGIS już ma, np. numpy, scipy i GDAL, nie jest zmieniane. Aby to cofnąć, usuń folder 'lsm' w profilu.</translation>
</message>
<message>
<source>They are part of the QGIS app, and its older builds keep them through every update. Install QGIS 4, or conda-forge's QGIS: {command}</source>
<translation>Są częścią aplikacji QGIS, a jej starsze kompilacje zachowują je przy każdej aktualizacji. Zainstaluj QGIS 4 albo QGIS z conda-forge: {command}</translation>
</message>
<message>
<source>They come from the package index that pip is set to use.</source>
<translation>Pochodzą z repozytorium pakietów ustawionego w pip.</translation>
</message>
<message>
<source>They come with your Linux distribution, so updating QGIS does not change them. Move to a newer release, such as Ubuntu 24.04 or Debian 13, or use conda-forge's QGIS: {command}</source>
<translation>Pochodzą z dystrybucji Linuksa, więc aktualizacja QGIS ich nie zmienia. Przejdź na nowsze wydanie, np. Ubuntu 24.04 lub Debian 13, albo użyj QGIS z conda-forge: {command}</translation>
</message>
<message>
<source>They differ (Friedman p = {p:.2g}), and {best} clearly beats {others}.</source>
<translation>Różnią się (p Friedmana = {p:.2g}), a {best} wyraźnie przewyższa: {others}.</translation>
</message>
<message>
<source>They differ (Friedman p = {p:.2g}), but no one pair does clearly.</source>
<translation>Różnią się (p Friedmana = {p:.2g}), ale żadna para nie różni się wyraźnie.</translation>
</message>
<message>
<source>They do not count for the verdict.</source>
<translation>Nie liczą się do werdyktu.</translation>
</message>
<message>
<source>This QGIS brings older versions than the plugin needs: {names}. {advice}</source>
<translation>Ten QGIS ma starsze wersje, niż wymaga wtyczka: {names}. {advice}</translation>
</message>
<message>
<source>This curve is drawn through the five classes. Give the susceptibility map for one that does not depend on their breaks.</source>
<translation>Tę krzywą poprowadzono przez pięć klas. Podaj mapę podatności, aby uzyskać krzywą niezależną od ich granic.</translation>
</message>
<message>
<source>This map was not tested. It was only compared with the landslides that it was made from, which any map fits. Test its out-of-fold map, or use a later event.</source>
<translation>Ta mapa nie została przetestowana. Porównano ją tylko z osuwiskami, z których powstała, a do takich pasuje każda mapa. Przetestuj jej wersję z walidacji krzyżowej lub użyj późniejszego zdarzenia.</translation>
</message>
<message>
<source>This map was not tested. None of the results given measures its accuracy.</source>
<translation>Ta mapa nie została przetestowana. Żaden z podanych wyników nie mierzy jej dokładności.</translation>
</message>
<message>
<source>This may take {hours:.1f} hours. Shallow trees, as XGBoost's, are far quicker.</source>
<translation>Może to potrwać {hours:.1f} godz. Płytkie drzewa, jak w XGBoost, są znacznie szybsze.</translation>
</message>
<message>
<source>This method drops the weakest of six groups, so it needs at least six factors.</source>
<translation>Ta metoda odrzuca najsłabszą z sześciu grup, więc wymaga co najmniej sześciu czynników.</translation>
</message>
<message>
<source>This section is about another map or model.</source>
<translation>Ta sekcja dotyczy innej mapy lub innego modelu.</translation>
</message>
<message>
<source>This section is about another map: of another region, or other factors.</source>
<translation>Ta sekcja dotyczy innej mapy: z innego regionu lub z innych czynników.</translation>
</message>
<message>
<source>This section is about another map: of another scenario.</source>
<translation>Ta sekcja dotyczy innej mapy: z innego scenariusza.</translation>
</message>
<message>
<source>This section is about another map: with other class breaks.</source>
<translation>Ta sekcja dotyczy innej mapy: o innych granicach klas.</translation>
</message>
<message>
<source>This test did not use the training inventory, but it shows the same event.</source>
<translation>Ten test nie korzystał z inwentaryzacji uczącej, ale pokazuje to samo zdarzenie.</translation>
</message>
<message>
<source>This test did not use the training inventory.</source>
<translation>Ten test nie korzystał z inwentaryzacji uczącej.</translation>
</message>
<message>
<source>This test overlaps the training inventory, so it is only partly independent.</source>
<translation>Ten test częściowo pokrywa się z inwentaryzacją uczącą, więc jest tylko częściowo niezależny.</translation>
</message>
<message>
<source>This test used the training inventory, so it misses any landslides that nobody mapped.</source>
<translation>Ten test korzystał z inwentaryzacji uczącej, więc pomija osuwiska, których nikt nie skartował.</translation>
</message>
<message>
<source>Those cells are neither sampled nor mapped. Fill the gaps, or leave the factor out.</source>
<translation>Te komórki nie trafiają ani do próbek, ani na mapę. Uzupełnij luki lub pomiń czynnik.</translation>
</message>
<message>
<source>Threads on the cluster: {count}.</source>
<translation>Wątki w klastrze: {count}.</translation>
</message>
<message>
<source>Threshold</source>
<translation>Próg</translation>
</message>
<message>
<source>Threshold used</source>
<translation>Użyty próg</translation>
</message>
<message>
<source>Thresholds</source>
<translation>Progi</translation>
</message>
<message>
<source>Tile '{layer}' lies far from the others. Check its CRS, or take it out of the folder.</source>
<translation>Kafel „{layer}” leży daleko od pozostałych. Sprawdź jego układ albo usuń go z folderu.</translation>
</message>
<message>
<source>Time grows with the number of models: each is fitted and mapped.</source>
<translation>Czas rośnie z liczbą modeli: każdy trzeba dopasować i obliczyć jego mapę.</translation>
</message>
<message>
<source>Title</source>
<translation>Tytuł</translation>
</message>
<message>
<source>To be tested, these classes need a second polygon: {classes}.</source>
<translation>Aby przetestować te klasy, potrzebny jest dla każdej drugi poligon: {classes}.</translation>
</message>
<message>
<source>To check whether the landslides were mapped mainly from roads. Without them, every distance factor in the stack is checked.</source>
<translation>Do sprawdzenia, czy osuwiska kartowano głównie z dróg. Jeśli dróg nie podano, sprawdzany jest każdy czynnik odległości w stosie.</translation>
</message>
<message>
<source>To test a map only on ground that did not choose the threshold, save 'Test blocks' and give them to 'Test against footprints (lift)' as its domain.</source>
<translation>Aby testować mapę tylko na terenie, który nie posłużył do wyboru progu, zapisz wynik „Bloki testowe” i podaj go jako strefę w algorytmie „Test względem śladów (lift)”.</translation>
</message>
<message>
<source>Track (UTC)</source>
<translation>Ścieżka (UTC)</translation>
</message>
<message>
<source>Train and validate a model</source>
<translation>Wyucz i zwaliduj model</translation>
</message>
<message>
<source>Training leaves it out. Check that it is the layer that you meant.</source>
<translation>Uczenie go pomija. Sprawdź, czy to właściwa warstwa.</translation>
</message>
<message>
<source>Training points this close to a test point are left out of its fold.</source>
<translation>Punkty uczące leżące tak blisko punktu testowego są pomijane w jego podzbiorze.</translation>
</message>
<message>
<source>Training polygons</source>
<translation>Poligony uczące</translation>
</message>
<message>
<source>Training refuses this factor.</source>
<translation>Uczenie nie przyjmuje tego czynnika.</translation>
</message>
<message>
<source>Training will refuse a factor. {reason}</source>
<translation>Uczenie odrzuci jeden z czynników. {reason}</translation>
</message>
<message>
<source>Trains a model, and measures it on ground that it has not seen.</source>
<translation>Uczy model i ocenia go na terenie, którego model nie widział.</translation>
</message>
<message>
<source>Trains, validates and maps by polygon: slope units or catchments.</source>
<translation>Uczy, waliduje i tworzy mapę według poligonów: jednostek stokowych lub zlewni.</translation>
</message>
<message>
<source>Trains, validates and maps one model for each type of landslide, and combines the maps.</source>
<translation>Dla każdego typu osuwisk uczy i waliduje osobny model oraz tworzy jego mapę, a następnie łączy mapy.</translation>
</message>
<message>
<source>Triggers</source>
<translation>Czynniki wyzwalające</translation>
</message>
<message>
<source>True class (rows) and assigned class (columns)</source>
<translation>Klasa rzeczywista (wiersze) i przypisana (kolumny)</translation>
</message>
<message>
<source>True-positive rate</source>
<translation>Odsetek prawdziwie pozytywnych</translation>
</message>
<message>
<source>Tuning</source>
<translation>Strojenie</translation>
</message>
<message>
<source>Tuning folds</source>
<translation>Podzbiory do strojenia</translation>
</message>
<message>
<source>Turns polygons, such as geology or land cover, into a categorical factor that keeps the names of its classes.</source>
<translation>Zamienia poligony, np. geologii lub pokrycia terenu, na czynnik kategoryczny, który zachowuje nazwy klas.</translation>
</message>
<message>
<source>Two factor sets are called '{name}'. Rename one.</source>
<translation>Dwa zestawy czynników noszą nazwę „{name}”. Zmień nazwę jednego.</translation>
</message>
<message>
<source>Two factors are called '{name}'. The one from '{layer}' is now '{new}'.</source>
<translation>Dwa czynniki noszą nazwę „{name}”. Ten z warstwy „{layer}” nazywa się teraz „{new}”.</translation>
</message>
<message>
<source>Two outputs are both set to '{path}'. Give each its own file.</source>
<translation>Dla dwóch wyników podano „{path}”. Podaj dla każdego osobny plik.</translation>
</message>
<message>
<source>Type</source>
<translation>Typ</translation>
</message>
<message>
<source>Types to sample</source>
<translation>Typy do próbkowania</translation>
</message>
<message>
<source>Uncertainty of the map</source>
<translation>Niepewność mapy</translation>
</message>
<message>
<source>Undisturbed</source>
<translation>Niezaburzone</translation>
</message>
<message>
<source>Units</source>
<translation>Jednostki</translation>
</message>
<message>
<source>Units of layer '{layer}' overlap. The shared area counts for the smaller unit.</source>
<translation>Jednostki warstwy „{layer}” nakładają się. Część wspólną zalicza się do mniejszej jednostki.</translation>
</message>
<message>
<source>Unlike the training ground</source>
<translation>Niepodobny do terenu uczącego</translation>
</message>
<message>
<source>Up to</source>
<translation>Do</translation>
</message>
<message>
<source>Up to {fits:,} models will be fitted.</source>
<translation>Maksymalna liczba modeli do dopasowania: {fits:,}.</translation>
</message>
<message>
<source>Update them with conda, or make a new environment: {command}</source>
<translation>Zaktualizuj je przez conda albo utwórz nowe środowisko: {command}</translation>
</message>
<message>
<source>Upper end of its 95% interval</source>
<translation>Górna granica jego przedziału 95%</translation>
</message>
<message>
<source>Upper quartile</source>
<translation>Górny kwartyl</translation>
</message>
<message>
<source>Use a DEM from before the landslides, or a larger cell size.</source>
<translation>Użyj NMT sprzed osuwisk lub większego rozmiaru komórki.</translation>
</message>
<message>
<source>Use a source from before the landslides, or leave the factor out.</source>
<translation>Użyj źródła sprzed osuwisk lub pomiń czynnik.</translation>
</message>
<message>
<source>Use conda-forge's QGIS: {command}</source>
<translation>Użyj QGIS z conda-forge: {command}</translation>
</message>
<message>
<source>User's accuracy</source>
<translation>Dokładność użytkownika</translation>
</message>
<message>
<source>VIF</source>
<translation>VIF</translation>
</message>
<message>
<source>Validates every combination of learners, sampling strategies, ratios, factor sets, seeds and block sizes, on shared folds, by spatial blocks and by a random split.</source>
<translation>Waliduje każdą kombinację metod uczenia, strategii próbkowania, proporcji, zestawów czynników, ziaren losowości i rozmiarów bloków na wspólnych podzbiorach, w blokach przestrzennych i przy podziale losowym.</translation>
</message>
<message>
<source>Value field</source>
<translation>Pole wartości</translation>
</message>
<message>
<source>Values 1 to 5. By default the map's Jenks classes. An out-of-fold map is cut to match the classes of its final map.</source>
<translation>Wartości od 1 do 5. Domyślnie klasy Jenksa tej mapy. Mapa z walidacji krzyżowej jest dzielona tak, by odpowiadała klasom swojej mapy końcowej.</translation>
</message>
<message>
<source>Values are in log-odds, or for a random forest in susceptibility. The bands of all factors and the base value add up to the prediction. A random forest is slow to map this way, at milliseconds for each cell, and an SVM cannot be mapped at all.</source>
<translation>Wartości są w skali logarytmu szans, a dla lasu losowego w skali podatności. Kanały wszystkich czynników i wartość bazowa sumują się do predykcji. Dla lasu losowego taka mapa powstaje powoli, bo każda komórka zajmuje milisekundy, a dla SVM nie można jej utworzyć wcale.</translation>
</message>
<message>
<source>Values of the type field, comma-separated; by default all. No stable point is placed on a landslide of another type.</source>
<translation>Wartości pola typu rozdzielone przecinkami; domyślnie wszystkie. Żaden punkt stabilny nie trafia na osuwisko innego typu.</translation>
</message>
<message>
<source>Variant</source>
<translation>Wariant</translation>
</message>
<message>
<source>Verdict</source>
<translation>Werdykt</translation>
</message>
<message>
<source>Very high</source>
<translation>Bardzo wysoka</translation>
</message>
<message>
<source>Very high among units</source>
<translation>Bardzo wysoka wśród jednostek</translation>
</message>
<message>
<source>Very low</source>
<translation>Bardzo niska</translation>
</message>
<message>
<source>Very low among units</source>
<translation>Bardzo niska wśród jednostek</translation>
</message>
<message>
<source>Warnings</source>
<translation>Ostrzeżenia</translation>
</message>
<message>
<source>Ways to choose stable points, as in 'Sample landslides and stable ground'.</source>
<translation>Sposoby wyboru punktów stabilnych, jak w algorytmie „Pobierz próbki osuwisk i terenu stabilnego”.</translation>
</message>
<message>
<source>Weights of evidence</source>
<translation>Wagi przesłanek</translation>
</message>
<message>
<source>What drives the model</source>
<translation>Co kieruje modelem</translation>
</message>
<message>
<source>What separates low-lift from high-lift blocks</source>
<translation>Co odróżnia bloki o niskim i wysokim lifcie</translation>
</message>
<message>
<source>What the audit found, and what to do</source>
<translation>Co wykazała kontrola i co należy zrobić</translation>
</message>
<message>
<source>When each of the {count:,} gauges is estimated from the others, the root mean square error is {rmse:.4g}. Simply taking the mean of the others gives an error of {plain:.4g}.</source>
<translation>Gdy wartość każdej z {count:,} stacji szacuje się z pozostałych, pierwiastek błędu średniokwadratowego wynosi {rmse:.4g}. Zwykła średnia z pozostałych stacji daje błąd {plain:.4g}.</translation>
</message>
<message>
<source>When the area is cut into blocks, the median block has a lift of {lift:.2f}.</source>
<translation>Po podziale obszaru na bloki mediana ich liftu wynosi {lift:.2f}.</translation>
</message>
<message>
<source>When the model is refitted without the collinear {factors}, the ranking {outcome}: the two rankings have a Spearman correlation of {spearman:.2f}, and share {overlap} of their top {top} factors.</source>
<translation>Po ponownym dopasowaniu modelu bez czynników współliniowych ({factors}) ranking {outcome}: korelacja Spearmana obu rankingów wynosi {spearman:.2f}, a liczba wspólnych czynników w ich czołówce to {overlap} z {top}.</translation>
</message>
<message>
<source>When these samples were drawn, '{factor}' was found to be made from the landslides or to show their scars. Leave it out of layer '{layer}', or sample again if you have replaced it.</source>
<translation>Podczas pobierania tych próbek stwierdzono, że czynnik „{factor}” powstał z osuwisk lub pokazuje ich blizny. Usuń go z warstwy „{layer}”, a jeśli został już zastąpiony, pobierz próbki ponownie.</translation>
</message>
<message>
<source>Where the map can be trusted</source>
<translation>Gdzie można ufać mapie</translation>
</message>
<message>
<source>Whether the hourly values add up through each day, as in ERA5-Land, or are each hour's own rain, as in ERA5 and the time-series product. 'auto' tells from the values.</source>
<translation>Czy wartości godzinowe narastają w ciągu doby, jak w ERA5-Land, czy oznaczają opad z poszczególnych godzin, jak w ERA5 i w produkcie z szeregami czasowymi. 'auto' rozpoznaje to po wartościach.</translation>
</message>
<message>
<source>Whether the values are counts or densities. 'auto' goes by the raster's unit or name, such as people/km2, and assumes 'per_cell' if they say nothing.</source>
<translation>Czy wartości są liczebnościami, czy gęstościami. 'auto' kieruje się jednostką lub nazwą rastra, np. people/km2, a jeśli nic z nich nie wynika, przyjmuje 'per_cell'.</translation>
</message>
<message>
<source>Which ground is sampled. 'plausible' leaves out flat ground, which is too easy to call stable. 'restricted' keeps only the steeper ground where landslides are to be expected. 'random' takes any ground, and 'buffered' takes no stable point near a landslide. 'all' takes every cell, so landslide cells are as rare as on the ground.</source>
<translation>Z jakiego terenu pobiera się próbki. 'plausible' pomija teren płaski, który zbyt łatwo uznać za stabilny. 'restricted' zostawia tylko teren bardziej stromy, na którym można oczekiwać osuwisk. 'random' bierze dowolny teren, a 'buffered' nie bierze punktów stabilnych w pobliżu osuwisk. 'all' bierze wszystkie komórki, więc komórki osuwisk są tak rzadkie jak w terenie.</translation>
</message>
<message>
<source>Which landslides the footprint finds</source>
<translation>Które osuwiska wykrywa ślad</translation>
</message>
<message>
<source>Whole UTC days, ends included: first=2023-05-01/2023-05-03; second=2023-05-16.</source>
<translation>Pełne doby UTC, wraz z pierwszą i ostatnią: first=2023-05-01/2023-05-03; second=2023-05-16.</translation>
</message>
<message>
<source>With 0, the number is chosen from the size of the inventory, up to 16.</source>
<translation>Przy wartości 0 liczbę dobiera się do wielkości inwentaryzacji, najwyżej 16.</translation>
</message>
<message>
<source>With High + Very high as positive</source>
<translation>Z klasami Wysoka + Bardzo wysoka jako pozytywnymi</translation>
</message>
<message>
<source>With heights in metres, {share:.0%} of layer '{layer}' would be steeper than {degrees:g}°, which is not on Earth. Its heights are probably in feet, decimetres or centimetres: set the height unit (Z_UNIT). If they are metres, set it to that.</source>
<translation>Przy wysokościach w metrach {share:.0%} warstwy „{layer}” byłoby bardziej strome niż {degrees:g}°, czego nie ma na Ziemi. Wysokości są zapewne w stopach, decymetrach lub centymetrach: ustaw jednostkę wysokości (Z_UNIT). Jeśli to metry, ustaw metry.</translation>
</message>
<message>
<source>With one of the strategies, a fold of layer '{layer}' has no landslides or no stable points. Use smaller blocks or fewer folds.</source>
<translation>Przy jednej ze strategii któryś podzbiór warstwy „{layer}” nie ma osuwisk lub punktów stabilnych. Użyj mniejszych bloków lub mniejszej liczby podzbiorów.</translation>
</message>
<message>
<source>With only {count} landslides, both map and accuracy are very uncertain.</source>
<translation>Przy tak małej liczbie osuwisk ({count}) zarówno mapa, jak i dokładność są bardzo niepewne.</translation>
</message>
<message>
<source>With these breaks the class '{name}' is empty.</source>
<translation>Przy tych granicach klasa „{name}” jest pusta.</translation>
</message>
<message>
<source>Within a class, slope still tells disturbed ground from the rest.</source>
<translation>W obrębie klasy nachylenie nadal odróżnia teren zaburzony od pozostałego.</translation>
</message>
<message>
<source>Without collinear factors</source>
<translation>Bez czynników współliniowych</translation>
</message>
<message>
<source>Without your consent it only lists what is missing.</source>
<translation>Bez Twojej zgody algorytm tylko wypisuje, czego brakuje.</translation>
</message>
<message>
<source>Worker {worker} does not see {files}. Put the inputs on a disk that every machine has at the same path.</source>
<translation>Węzeł roboczy {worker} nie widzi {files}. Umieść dane na dysku, który każda maszyna ma pod tą samą ścieżką.</translation>
</message>
<message>
<source>Worker {worker} lacks the Python packages {names}. Install them there.</source>
<translation>Na węźle roboczym {worker} brakuje pakietów Pythona {names}. Zainstaluj je tam.</translation>
</message>
<message>
<source>Writes a small simulated region to try the other algorithms on, with a QGIS project.</source>
<translation>Zapisuje mały symulowany region do wypróbowania pozostałych algorytmów, wraz z projektem QGIS.</translation>
</message>
<message>
<source>Written by the other algorithms as RESULTS. Those of 'Map landslide susceptibility' are enough.</source>
<translation>Zapisywane przez pozostałe algorytmy jako RESULTS. Wystarczą wyniki algorytmu „Opracuj mapę podatności osuwiskowej”.</translation>
</message>
<message>
<source>Year of WorldCover</source>
<translation>Rok WorldCover</translation>
</message>
<message>
<source>Yes: High and Very high hold a larger share of '{best}' than of '{worst}'.</source>
<translation>Tak: klasy Wysoka i Bardzo wysoka obejmują większą część osuwisk typu „{best}” niż typu „{worst}”.</translation>
</message>
<message>
<source>Yes: it finds {most:.0%} of '{first}', but {least:.0%} of '{last}'.</source>
<translation>Tak: wykrywa {most:.0%} osuwisk typu „{first}”, ale {least:.0%} typu „{last}”.</translation>
</message>
<message>
<source>Youden's J</source>
<translation>J Youdena</translation>
</message>
<message>
<source>Youden's threshold</source>
<translation>Próg Youdena</translation>
</message>
<message>
<source>Youden's threshold of change, {threshold:.3g}, was fitted on half of the {block_metres:,.0f} m blocks and tested on the others.</source>
<translation>Próg Youdena dla zmiany, {threshold:.3g}, dopasowano na połowie bloków {block_metres:,.0f} m i przetestowano na pozostałych.</translation>
</message>
<message>
<source>a band's file is missing</source>
<translation>brakuje pliku jednego z kanałów</translation>
</message>
<message>
<source>a radar score has no counterpart to vegetation gain</source>
<translation>wskaźnik radarowy nie ma odpowiednika przyrostu roślinności</translation>
</message>
<message>
<source>a random forest</source>
<translation>las losowy</translation>
</message>
<message>
<source>an additive model whose effects are strongly shrunk, much like weights of evidence</source>
<translation>model addytywny o silnie stłumionych efektach, zbliżony do metody wag przesłanek</translation>
</message>
<message>
<source>an additive model with a smooth effect for each factor</source>
<translation>model addytywny z gładkim efektem każdego czynnika</translation>
</message>
<message>
<source>an empty value</source>
<translation>pusta wartość</translation>
</message>
<message>
<source>any slope</source>
<translation>dowolne nachylenie</translation>
</message>
<message>
<source>ascending</source>
<translation>wstępująca</translation>
</message>
<message>
<source>better</source>
<translation>lepiej</translation>
</message>
<message>
<source>better than chance</source>
<translation>lepiej niż losowo</translation>
</message>
<message>
<source>better, chance, worse or inconclusive</source>
<translation>better, chance, worse lub inconclusive</translation>
</message>
<message>
<source>bins is {bins}. Give a whole number from 2 to {most}.</source>
<translation>bins wynosi {bins}. Podaj liczbę całkowitą od 2 do {most}.</translation>
</message>
<message>
<source>block sizes</source>
<translation>rozmiary bloków</translation>
</message>
<message>
<source>boosted trees of one split each, so that every factor acts on its own</source>
<translation>drzewa wzmacniane o jednym podziale, w których każdy czynnik działa osobno</translation>
</message>
<message>
<source>boosted trees of six levels, which capture how factors act together</source>
<translation>drzewa wzmacniane o sześciu poziomach, które ujmują współdziałanie czynników</translation>
</message>
<message>
<source>boosted trees of two levels, in which steeper ground is never safer</source>
<translation>drzewa wzmacniane o dwóch poziomach, w których teren bardziej stromy nigdy nie jest bezpieczniejszy</translation>
</message>
<message>
<source>chance</source>
<translation>losowo</translation>
</message>
<message>
<source>changed factors</source>
<translation>zmienione czynniki</translation>
</message>
<message>
<source>changes, so do not lean on it</source>
<translation>zmienia się, więc nie należy na nim polegać</translation>
</message>
<message>
<source>descending</source>
<translation>zstępująca</translation>
</message>
<message>
<source>disturbed, but with no High or Very high ground</source>
<translation>zaburzony, ale bez terenu klas Wysoka i Bardzo wysoka</translation>
</message>
<message>
<source>does better</source>
<translation>wypada lepiej</translation>
</message>
<message>
<source>equal intervals</source>
<translation>równe przedziały</translation>
</message>
<message>
<source>every observed cell is disturbed; undisturbed ground must be 0, not nodata</source>
<translation>każda obserwowana komórka jest zaburzona; teren niezaburzony musi mieć wartość 0, a nie brak danych</translation>
</message>
<message>
<source>exact</source>
<translation>dokładne</translation>
</message>
<message>
<source>factor sets</source>
<translation>zestawy czynników</translation>
</message>
<message>
<source>factors from {layers}</source>
<translation>czynniki z {layers}</translation>
</message>
<message>
<source>gamma is {gamma}. Give a positive number, or "scale".</source>
<translation>gamma wynosi {gamma}. Podaj liczbę dodatnią lub "scale".</translation>
</message>
<message>
<source>holds</source>
<translation>utrzymuje się</translation>
</message>
<message>
<source>how much the map would change with other samples</source>
<translation>jak bardzo mapa zmieniłaby się przy innych próbkach</translation>
</message>
<message>
<source>in the same cell as another</source>
<translation>w tej samej komórce co inne</translation>
</message>
<message>
<source>inconclusive</source>
<translation>brak rozstrzygnięcia</translation>
</message>
<message>
<source>is not shown to do better</source>
<translation>nie wykazuje przewagi</translation>
</message>
<message>
<source>it is larger than {size} MB</source>
<translation>jest większy niż {size} MB</translation>
</message>
<message>
<source>km²</source>
<translation>km²</translation>
</message>
<message>
<source>layer '{layer}'</source>
<translation>warstwa „{layer}”</translation>
</message>
<message>
<source>learners</source>
<translation>metody uczenia</translation>
</message>
<message>
<source>little or no better than chance</source>
<translation>niewiele lub wcale nie lepiej niż losowo</translation>
</message>
<message>
<source>log-odds</source>
<translation>logarytm szans</translation>
</message>
<message>
<source>matching the shares of the final map's classes</source>
<translation>udziały klas mapy końcowej</translation>
</message>
<message>
<source>moderately well</source>
<translation>dość dobrze</translation>
</message>
<message>
<source>n_estimators is {value}. Give a whole number from 1 to {limit:,}.</source>
<translation>n_estimators wynosi {value}. Podaj liczbę całkowitą od 1 do {limit:,}.</translation>
</message>
<message>
<source>no better than chance</source>
<translation>nie lepiej niż losowo</translation>
</message>
<message>
<source>no ground in it is dark enough to show whether its values have an offset</source>
<translation>żaden teren nie jest na niej dość ciemny, by ustalić, czy jej wartości mają przesunięcie</translation>
</message>
<message>
<source>no landslide was observed, or nothing is disturbed</source>
<translation>nie zaobserwowano żadnego osuwiska lub nic nie jest zaburzone</translation>
</message>
<message>
<source>no observed cell is disturbed</source>
<translation>żadna obserwowana komórka nie jest zaburzona</translation>
</message>
<message>
<source>observed ground</source>
<translation>terenu obserwowanego</translation>
</message>
<message>
<source>of another type</source>
<translation>innego typu</translation>
</message>
<message>
<source>off the raster</source>
<translation>poza rastrem</translation>
</message>
<message>
<source>on ground that is too gentle or excluded</source>
<translation>na terenie zbyt łagodnym lub wykluczonym</translation>
</message>
<message>
<source>on nodata, or outside the domain or the mapped area</source>
<translation>w miejscach bez danych, poza strefą lub poza obszarem kartowania</translation>
</message>
<message>
<source>only a part of it was stored</source>
<translation>zapisano tylko jego część</translation>
</message>
<message>
<source>only within '{layer}'</source>
<translation>tylko w obrębie „{layer}”</translation>
</message>
<message>
<source>outside the mapped area</source>
<translation>poza obszarem kartowania</translation>
</message>
<message>
<source>over the cap on their number</source>
<translation>ponad limit ich liczby</translation>
</message>
<message>
<source>permutation, against {count} background rows</source>
<translation>permutacyjne, wiersze tła: {count}</translation>
</message>
<message>
<source>pip could not install the packages, and nothing was changed: {reason} {advice}</source>
<translation>pip nie mógł zainstalować pakietów i niczego nie zmieniono: {reason} {advice}</translation>
</message>
<message>
<source>poorly</source>
<translation>słabo</translation>
</message>
<message>
<source>probability</source>
<translation>prawdopodobieństwo</translation>
</message>
<message>
<source>quantiles</source>
<translation>kwantyle</translation>
</message>
<message>
<source>ratios</source>
<translation>proporcje</translation>
</message>
<message>
<source>sampling strategies</source>
<translation>strategie próbkowania</translation>
</message>
<message>
<source>seeds</source>
<translation>ziarna losowości</translation>
</message>
<message>
<source>slopes of {degrees:g}° or more</source>
<translation>nachylenie co najmniej {degrees:g}°</translation>
</message>
<message>
<source>standard deviations</source>
<translation>odchylenia standardowe</translation>
</message>
<message>
<source>symmetrical uncertainty</source>
<translation>niepewność symetryczna</translation>
</message>
<message>
<source>tested ground</source>
<translation>testowanego terenu</translation>
</message>
<message>
<source>tested slopes</source>
<translation>testowanych stoków</translation>
</message>
<message>
<source>that needs a type field, and two types with ten landslides each</source>
<translation>potrzebne jest pole typu oraz dwa typy po dziesięć osuwisk</translation>
</message>
<message>
<source>the area of the mapped landslides</source>
<translation>powierzchni skartowanych osuwisk</translation>
</message>
<message>
<source>the blocks are too small to be independent (smaller than the range of autocorrelation)</source>
<translation>bloki są za małe, by były niezależne (mniejsze niż zasięg autokorelacji)</translation>
</message>
<message>
<source>the disturbed ground, or the High and Very high ground, lies in too few independent blocks to rule out chance</source>
<translation>teren zaburzony albo teren klas Wysoka i Bardzo wysoka leży w zbyt niewielu niezależnych blokach, by wykluczyć przypadek</translation>
</message>
<message>
<source>the given breaks</source>
<translation>podane granice klas</translation>
</message>
<message>
<source>the ground that '{footprint}' marks</source>
<translation>terenu wskazanego przez ślad „{footprint}”</translation>
</message>
<message>
<source>the inventory's convex hull plus {margin:.0f} m, since no mapped area was given</source>
<translation>otoczka wypukła inwentaryzacji plus {margin:.0f} m, bo obszaru kartowania nie podano</translation>
</message>
<message>
<source>the terrain factors do not vary, or have no data</source>
<translation>czynniki rzeźby terenu są stałe lub nie mają danych</translation>
</message>
<message>
<source>the values of '{key}' do not fit together</source>
<translation>wartości „{key}” nie pasują do siebie</translation>
</message>
<message>
<source>thinned away, or under another</source>
<translation>usunięte przy przerzedzaniu lub przykryte innym</translation>
</message>
<message>
<source>too few blocks have enough disturbed cells</source>
<translation>za mało bloków ma dość komórek zaburzonych</translation>
</message>
<message>
<source>too few disturbed cells have a slope</source>
<translation>za mało komórek zaburzonych ma wartość nachylenia</translation>
</message>
<message>
<source>too few places changed the other way</source>
<translation>za mało miejsc zmieniło się w przeciwnym kierunku</translation>
</message>
<message>
<source>too little evidence</source>
<translation>za mało danych</translation>
</message>
<message>
<source>uniform rain</source>
<translation>jednolity opad</translation>
</message>
<message>
<source>variance inflation above {limit:g}</source>
<translation>inflacja wariancji powyżej {limit:g}</translation>
</message>
<message>
<source>very well</source>
<translation>bardzo dobrze</translation>
</message>
<message>
<source>well</source>
<translation>dobrze</translation>
</message>
<message>
<source>what stands on susceptible ground</source>
<translation>co znajduje się na terenie podatnym</translation>
</message>
<message>
<source>where a factor has no data</source>
<translation>w miejscach bez danych któregoś czynnika</translation>
</message>
<message>
<source>whether the model has seen such ground</source>
<translation>czy model widział taki teren</translation>
</message>
<message>
<source>with the same geometry as another</source>
<translation>o tej samej geometrii co inne</translation>
</message>
<message>
<source>without a geometry</source>
<translation>bez geometrii</translation>
</message>
<message>
<source>worse</source>
<translation>gorzej</translation>
</message>
<message>
<source>worse than chance</source>
<translation>gorzej niż losowo</translation>
</message>
<message>
<source>worse than chance, as if its scale were reversed</source>
<translation>gorzej niż losowo, jakby skala była odwrócona</translation>
</message>
<message>
<source>{algorithm}, version {version}.</source>
<translation>{algorithm}, wersja {version}.</translation>
</message>
<message>
<source>{cells:,} cells are in a class that training never met.</source>
<translation>Komórki w klasie, której nie było w uczeniu: {cells:,}.</translation>
</message>
<message>
<source>{cells:,} cells of '{layer}' at {level:g} m are left out, because they are the sea or a border of fill values around the DEM.</source>
<translation>Pominięto komórki warstwy „{layer}” o wysokości {level:g} m (łącznie {cells:,}), bo są morzem lub obwódką z wartości wypełnienia wokół NMT.</translation>
</message>
<message>
<source>{cells:.1%} of the landslide cells; {partly:.1%} of the landslides in part, and {wholly:.1%} entirely. Below 10°: {ten:.1%} of the landslide cells; below 5°: {five:.1%}</source>
<translation>{cells:.1%} komórek osuwisk; {partly:.1%} osuwisk częściowo, a {wholly:.1%} w całości. Poniżej 10°: {ten:.1%} komórek osuwisk; poniżej 5°: {five:.1%}</translation>
</message>
<message>
<source>{count:,} cells are in a class of '{factor}' that training never met. They are mapped from the other factors.</source>
<translation>Komórki w klasie czynnika „{factor}”, której nie było w uczeniu: {count:,}. Wynik oblicza się dla nich z pozostałych czynników.</translation>
</message>
<message>
<source>{count:,} cells have other factors, but lack {factors}.</source>
<translation>Komórki, które mają inne czynniki, ale nie mają {factors}: {count:,}.</translation>
</message>
<message>
<source>{count:,} cells lack most factors, and are not mapped.</source>
<translation>Komórki bez większości czynników, pominięte na mapie: {count:,}.</translation>
</message>
<message>
<source>{count:,} cells lack {factors}, and are not mapped.</source>
<translation>Komórki bez {factors}, pominięte na mapie: {count:,}.</translation>
</message>
<message>
<source>{count:,} cells of '{layer}' ({share:.1%}) get flow from its edge or from a void, so their catchments are cut off and their wetness is too low. A DEM that covers whole catchments avoids that.</source>
<translation>Komórki warstwy „{layer}”, do których spływ dociera z jej krawędzi lub z luki: {count:,} ({share:.1%}). Ich zlewnie są ucięte, a wilgotność zaniżona. Zapobiega temu NMT obejmujący całe zlewnie.</translation>
</message>
<message>
<source>{count:,} combinations, and up to {fits:,} fits.</source>
<translation>Kombinacje: {count:,}; maksymalna liczba dopasowań: {fits:,}.</translation>
</message>
<message>
<source>{count:,} gauges of '{layer}' have no value or no coordinates, and are left out.</source>
<translation>Pominięte stacje warstwy „{layer}” bez wartości lub bez współrzędnych: {count:,}.</translation>
</message>
<message>
<source>{count:,} landslides ({share:.0%}) are smaller than a cell.</source>
<translation>Osuwiska mniejsze od komórki: {count:,} ({share:.0%}).</translation>
</message>
<message>
<source>{count:,} landslides lie where another does. Each place counts once, so events are tested on new places only.</source>
<translation>Osuwiska leżące w miejscu innego: {count:,}. Każde miejsce liczy się raz, więc zdarzenia są testowane tylko w nowych miejscach.</translation>
</message>
<message>
<source>{count:,} landslides of '{inventory}' are assessed. The area under the ROC curve is {roc:.3f}, and under the rate curve {rate:.3f}.</source>
<translation>Ocenione osuwiska z „{inventory}”: {count:,}. Pole pod krzywą ROC wynosi {roc:.3f}, a pod krzywą skuteczności {rate:.3f}.</translation>
</message>
<message>
<source>{count:,} of the landslides cannot be used ({reasons}).</source>
<translation>Osuwiska, których nie można użyć: {count:,} ({reasons}).</translation>
</message>
<message>
<source>{count:,} points lack {factors}, and are left out.</source>
<translation>Pominięte punkty bez {factors}: {count:,}.</translation>
</message>
<message>
<source>{count:,} points lie off the stack, and are left out.</source>
<translation>Punkty pominięte, bo leżą poza stosem: {count:,}.</translation>
</message>
<message>
<source>{count:,} units lack a factor, and are not mapped.</source>
<translation>Jednostki bez któregoś czynnika, pominięte na mapie: {count:,}.</translation>
</message>
<message>
<source>{count} combinations of learner, samples and factors were validated on shared folds, and compared by Friedman's and Nemenyi's tests {cited}.</source>
<translation>Kombinacje metody uczenia, próbek i czynników (łącznie {count}) zwalidowano na wspólnych podzbiorach i porównano testami Friedmana i Nemenyiego {cited}.</translation>
</message>
<message>
<source>{count} folds of {size:,.0f} m blocks</source>
<translation>podzbiory: {count}, bloki {size:,.0f} m</translation>
</message>
<message>
<source>{count} of the checks could not be made.</source>
<translation>Kontrole, których nie udało się wykonać: {count}.</translation>
</message>
<message>
<source>{count} problems were found in the inputs.</source>
<translation>Liczba problemów znalezionych w danych wejściowych: {count}.</translation>
</message>
<message>
<source>{count} regions of {size:,.0f} m blocks</source>
<translation>regiony: {count}, bloki {size:,.0f} m</translation>
</message>
<message>
<source>{coverage:.1%} of the grid has a clear view. The median number of clear views of a cell is {views}. The composite uses {items} items from {days} days.</source>
<translation>Obserwację bezchmurną ma {coverage:.1%} siatki. Mediana liczby obserwacji bezchmurnych na komórkę wynosi {views}. Liczba scen w kompozycie: {items}; liczba dni: {days}.</translation>
</message>
<message>
<source>{credit}</source>
<translation>{credit}</translation>
</message>
<message>
<source>{evidence} It seems to be made from the inventory itself, or to show the scars, so the model's accuracy would be misleading. Leave out this factor of layer '{layer}'.</source>
<translation>{evidence} Czynnik wydaje się pochodzić z samej inwentaryzacji lub pokazywać blizny osuwiskowe, więc dokładność modelu byłaby myląca. Pomiń ten czynnik warstwy „{layer}”.</translation>
</message>
<message>
<source>{failed:,} cells of {landslides:,} landslides and {stable:,} stable cells are sampled. Landslide cells are {share:.2%} of them, as they are on the ground.</source>
<translation>Pobrano komórki osuwisk: {failed:,} (liczba osuwisk: {landslides:,}) oraz komórki stabilne: {stable:,}. Komórki osuwisk stanowią {share:.2%} próbek, tak jak w terenie.</translation>
</message>
<message>
<source>{failed:,} landslides are sampled, one cell each, with {stable:,} stable points.</source>
<translation>Pobrano osuwiska, po jednej komórce z każdego: {failed:,}, oraz punkty stabilne: {stable:,}.</translation>
</message>
<message>
<source>{failed:,} of the {used:,} units in the mapped area hold a landslide. High and Very high units cover {share:.1%} of the area. Large units hold a landslide more often, so size alone reaches an AUC of {auc:.3f}. That, and not 0.5, is the figure to beat.</source>
<translation>Osuwisko występuje w {failed:,} z {used:,} jednostek na obszarze kartowania. Jednostki klas Wysoka i Bardzo wysoka zajmują {share:.1%} obszaru. W dużych jednostkach osuwiska trafiają się częściej, więc sama wielkość daje AUC {auc:.3f}. To ten wynik, a nie 0.5, trzeba przewyższyć.</translation>
</message>
<message>
<source>{folds}, with a gap of {gap:,.0f} m</source>
<translation>{folds}, odstęp {gap:,.0f} m</translation>
</message>
<message>
<source>{index} needs the {key} layer. Give it.</source>
<translation>{index} wymaga warstwy {key}. Podaj ją.</translation>
</message>
<message>
<source>{learner} cannot promise that more of a trigger never makes ground safer. Choose another learner, such as 'auto' or 'xgboost', or leave out {triggers}.</source>
<translation>Metoda {learner} nie może zapewnić, że wzrost czynnika wyzwalającego nigdy nie uczyni terenu bezpieczniejszym. Wybierz inną metodę uczenia, np. 'auto' lub 'xgboost', albo pomiń {triggers}.</translation>
</message>
<message>
<source>{learner} does not take the hyperparameter {unknown} here. Choose from {known}.</source>
<translation>Metoda {learner} nie przyjmuje tu hiperparametru {unknown}. Do wyboru: {known}.</translation>
</message>
<message>
<source>{learner} is left out, since it cannot promise that more of a trigger never makes ground safer. To compare it too, use factor sets without {triggers}.</source>
<translation>Metodę {learner} pominięto, bo nie może zapewnić, że wzrost czynnika wyzwalającego nigdy nie uczyni terenu bezpieczniejszym. Aby ją porównać, użyj zestawów czynników bez {triggers}.</translation>
</message>
<message>
<source>{learner} refused the hyperparameters {settings}: {reason}. Correct them.</source>
<translation>Metoda {learner} nie przyjęła hiperparametrów {settings}: {reason}. Popraw je.</translation>
</message>
<message>
<source>{lost:,} of the {count:,} landslides lie {where}.</source>
<translation>Osuwiska leżące {where}: {lost:,} z {count:,}.</translation>
</message>
<message>
<source>{name} is '{text}'. List numbers from {least:g} to {most:g}, between commas, or between semicolons if they have decimal commas.</source>
<translation>{name} ma wartość „{text}”. Podaj liczby od {least:g} do {most:g}, rozdzielone przecinkami albo średnikami, jeśli mają przecinek dziesiętny.</translation>
</message>
<message>
<source>{name} is '{value}'. Give a number from {least:g} to {most:g}.</source>
<translation>{name} ma wartość „{value}”. Podaj liczbę od {least:g} do {most:g}.</translation>
</message>
<message>
<source>{name} is '{value}'. Write this whole number without a point.</source>
<translation>{name} ma wartość „{value}”. Zapisz tę liczbę całkowitą bez kropki.</translation>
</message>
<message>
<source>{name} is for the method '{own}', but the method is '{method}'. Change the method, or leave {name} empty.</source>
<translation>{name} dotyczy metody '{own}', a wybrano metodę '{method}'. Zmień metodę lub pozostaw pole {name} puste.</translation>
</message>
<message>
<source>{name} is {given}. Choose from {options}.</source>
<translation>{name} ma wartość {given}. Do wyboru: {options}.</translation>
</message>
<message>
<source>{name} {version} (it needs {oldest})</source>
<translation>{name} {version} (potrzeba {oldest})</translation>
</message>
<message>
<source>{name}: {amount} on High or Very high ground, which is {share:.1%} of the total on the map.</source>
<translation>{name}: {amount} na terenie klas Wysoka lub Bardzo wysoka, czyli {share:.1%} całości na mapie.</translation>
</message>
<message>
<source>{name}: {kind}, {role}</source>
<translation>{name}: {kind}, {role}</translation>
</message>
<message>
<source>{positives:,} landslide cells of '{inventory}' and {negatives:,} stable cells were sampled from {ground}, inside {mapped_area} {cited}.</source>
<translation>Komórki osuwisk z warstwy „{inventory}” ({positives:,}) i komórki stabilne ({negatives:,}) pobrano z wybranego terenu ({ground}) w granicach obszaru kartowania ({mapped_area}) {cited}.</translation>
</message>
<message>
<source>{question}</source>
<translation>{question}</translation>
</message>
<message>
<source>{reasons} If you know a factor to be a true cause, name it under 'Admit factors' (ADMIT); the report will say so.</source>
<translation>{reasons} Jeśli wiesz, że czynnik jest prawdziwą przyczyną, wpisz go w polu „Dopuść czynniki” (ADMIT); raport to odnotuje.</translation>
</message>
<message>
<source>{share:.0%} of the landslides lie on the features that '{factor}' measures to, as if those were the inventory itself.</source>
<translation>{share:.0%} osuwisk leży na obiektach, od których odległość mierzy czynnik „{factor}”, jakby te obiekty były samą inwentaryzacją.</translation>
</message>
<message>
<source>{share:.0%} of the landslides lie within {metres:.0f} m of a road ('{name}'). Judging by slope alone, only {expected:.0%} of them would.</source>
<translation>{share:.0%} osuwisk leży nie dalej niż {metres:.0f} m od drogi („{name}”). Sądząc po samym nachyleniu, byłoby to tylko {expected:.0%}.</translation>
</message>
<message>
<source>{share:.0%} of the landslides lie within {metres:.0f} m of the features that '{name}' measures to. Judging by slope alone, only {expected:.0%} of them would.</source>
<translation>{share:.0%} osuwisk leży nie dalej niż {metres:.0f} m od obiektów, od których odległość mierzy czynnik „{name}”. Sądząc po samym nachyleniu, byłoby to tylko {expected:.0%}.</translation>
</message>
<message>
<source>{share:.0%} of the map lies outside the mapped area. The model learned only from the ground inside that area, and the inventory tests it only there.</source>
<translation>{share:.0%} mapy leży poza obszarem kartowania. Model uczył się tylko na terenie wewnątrz tego obszaru i tylko tam sprawdza go inwentaryzacja.</translation>
</message>
<message>
<source>{share:.1%} of the area has no data, as open sea has none.</source>
<translation>{share:.1%} obszaru nie ma danych; nie ma ich np. otwarte morze.</translation>
</message>
<message>
<source>{share:.1%} of the area has no data. Open sea has none. If it is land, the 30 m Copernicus DEM omits that country, and the 90 m one covers it: choose PRODUCT=dem90.</source>
<translation>{share:.1%} obszaru nie ma danych. Otwarte morze ich nie ma. Jeśli to ląd, NMT Copernicus 30 m pomija ten kraj, a wersja 90 m go obejmuje: wybierz PRODUCT=dem90.</translation>
</message>
<message>
<source>{share:.1%} of the map is unlike any ground that the model was trained on. Its measured accuracy does not hold there, so treat that ground as not assessed.</source>
<translation>{share:.1%} mapy nie przypomina żadnego terenu, na którym uczono model. Zmierzona dokładność tam nie obowiązuje, więc traktuj ten teren jako nieoceniony.</translation>
</message>
<message>
<source>{share:.1%} of the mapped area has no data in {factors}.</source>
<translation>{share:.1%} obszaru kartowania nie ma danych w czynnikach: {factors}.</translation>
</message>
<message>
<source>{slopes}, outside {classes}</source>
<translation>{slopes}, bez klas: {classes}</translation>
</message>
<message>
<source>{title} (scenario)</source>
<translation>{title} (scenariusz)</translation>
</message>
<message>
<source>{verdict}</source>
<translation>{verdict}</translation>
</message>
</context>
</TS>
