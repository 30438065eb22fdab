<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<!-- Machine-translated by a language model. No native speaker has checked it. -->
<context>
<name>lsm</name>
<message>
<source>'Lift by block' shows where the map can be trusted. It gives each block's own lift and interval against the first footprint.</source>
<translation>'Lift per blocco' mostra dove la mappa è affidabile. Riporta il lift di ogni blocco e il suo intervallo, rispetto alla prima impronta.</translation>
</message>
<message>
<source>'Map landslide susceptibility' runs this audit too.</source>
<translation>Anche 'Mappa la suscettibilità da frana' esegue questa verifica.</translation>
</message>
<message>
<source>'auto' blends six kinds of model, with weights chosen inside each fold.</source>
<translation>'auto' combina sei tipi di modello, con pesi scelti all'interno di ogni fold.</translation>
</message>
<message>
<source>'auto' is above for a score from 'Radar change', and otherwise below.</source>
<translation>'auto' considera disturbati i valori sopra la soglia per un punteggio di 'Variazione radar', altrimenti quelli sotto.</translation>
</message>
<message>
<source>'auto' takes what the DEM declares, and otherwise metres.</source>
<translation>'auto' usa l'unità dichiarata dal DEM, altrimenti i metri.</translation>
</message>
<message>
<source>'earth-search', 'planetary-computer', a STAC API's URL, or a file or folder of items.</source>
<translation>'earth-search', 'planetary-computer', l'URL di un'API STAC, oppure un file o una cartella di item.</translation>
</message>
<message>
<source>'evidence' is weights of evidence.</source>
<translation>'evidence' è il metodo dei pesi dell'evidenza.</translation>
</message>
<message>
<source>'extended' is a set: the seven factors of the Italian paper; slope, curvature and topographic position over wider windows; relief, height above drainage and stream power.</source>
<translation>'extended' è un insieme: i sette fattori dell'articolo italiano; pendenza, curvatura e posizione topografica su finestre più ampie; energia del rilievo, altezza sul reticolo idrografico e potenza della corrente.</translation>
</message>
<message>
<source>'forest' is a random forest.</source>
<translation>'forest' è una random forest.</translation>
</message>
<message>
<source>'frequency' is the frequency ratio.</source>
<translation>'frequency' è il rapporto di frequenza.</translation>
</message>
<message>
<source>'highest' gives each cell the susceptibility of the type that is most likely there. 'weighted' adds up the types, each in proportion to its number of landslides.</source>
<translation>'highest' assegna a ogni cella la suscettibilità del tipo che lì è più probabile. 'weighted' somma i tipi, ciascuno in proporzione al suo numero di frane.</translation>
</message>
<message>
<source>'inside' takes the class under a point inside the building. 'highest' also looks along its outline, and takes the highest class.</source>
<translation>'inside' prende la classe sotto un punto interno all'edificio. 'highest' ne esamina anche il perimetro, e prende la classe più alta.</translation>
</message>
<message>
<source>'logistic' is logistic regression.</source>
<translation>'logistic' è la regressione logistica.</translation>
</message>
<message>
<source>'su' is symmetrical uncertainty, which also detects relations that are not linear.</source>
<translation>'su' è l'incertezza simmetrica, che rileva anche le relazioni non lineari.</translation>
</message>
<message>
<source>'svm' is a support vector machine, which cannot use triggers such as rain.</source>
<translation>'svm' è una macchina a vettori di supporto, che non può usare fattori innescanti come la pioggia.</translation>
</message>
<message>
<source>'trigger' for the rain of one storm; 'conditioning' for a long-term mean.</source>
<translation>'trigger' per la pioggia di un singolo evento; 'conditioning' per una media di lungo periodo.</translation>
</message>
<message>
<source>'unsupervised' finds Otsu's threshold, but never one so small that it marks noise.</source>
<translation>'unsupervised' trova la soglia di Otsu, ma mai una tanto piccola da segnare il rumore.</translation>
</message>
<message>
<source>'variogram' makes the blocks as wide as the distance over which the model's residuals are correlated, as far as the area allows.</source>
<translation>'variogram' rende i blocchi larghi quanto la distanza entro cui i residui del modello sono correlati, per quanto l'area lo consente.</translation>
</message>
<message>
<source>'xgboost' is gradient-boosted trees, as in the two papers that the plugin follows.</source>
<translation>'xgboost' usa alberi con gradient boosting, come nei due articoli seguiti dal plugin.</translation>
</message>
<message>
<source>'{before}' and '{after}' are {days:.0f} days apart in the year, so growth and harvest show as change. Prefer the same weeks of an earlier year.</source>
<translation>'{before}' e '{after}' distano {days:.0f} giorni nell'anno, quindi crescita e raccolti appaiono come variazione. Preferisci le stesse settimane di un anno precedente.</translation>
</message>
<message>
<source>'{before}' and '{after}' are {days} days apart, so the season shows as change.</source>
<translation>'{before}' e '{after}' distano {days} giorni, quindi la stagione appare come variazione.</translation>
</message>
<message>
<source>'{catalog}' has no Sentinel-2 item with the bands for {index} over the grid from {first} to {last} with at most {cloud:g}% cloud ({others} lack a band). Widen the dates, allow more cloud, or try another collection.</source>
<translation>'{catalog}' non ha item Sentinel-2 con le bande per {index} sulla griglia dal {first} al {last} con nuvolosità fino a {cloud:g}% (item privi di una banda: {others}). Allarga le date, ammetti più nuvole o prova un'altra collezione.</translation>
</message>
<message>
<source>'{catalog}' has nothing of '{collection}' over the area. Check the area's CRS, and that the catalogue holds that collection.</source>
<translation>'{catalog}' non ha nulla di '{collection}' sull'area. Controlla il SR dell'area, e che il catalogo contenga quella collezione.</translation>
</message>
<message>
<source>'{catalog}' has nothing of '{collection}' over the area. The 30 m Copernicus DEM omits some countries, which the 90 m one covers: choose PRODUCT=dem90. Otherwise check the area's CRS, and that the catalogue holds that collection.</source>
<translation>'{catalog}' non ha nulla di '{collection}' sull'area. Il DEM Copernicus a 30 m omette alcuni paesi, coperti da quello a 90 m: scegli PRODUCT=dem90. Altrimenti controlla il SR dell'area, e che il catalogo contenga quella collezione.</translation>
</message>
<message>
<source>'{factor}' equals the number of landslides in {equal:,} of the {patches:,} patches examined.</source>
<translation>'{factor}' è uguale al numero di frane in {equal:,} delle {patches:,} zone esaminate.</translation>
</message>
<message>
<source>'{factor}' follows the density of the landslides, smoothed over about {width:,.0f} m, more closely than a cause could (rank correlation {correlation:.3f}).</source>
<translation>'{factor}' segue la densità delle frane, lisciata su circa {width:,.0f} m, più da vicino di quanto potrebbe una causa (correlazione di rango {correlation:.3f}).</translation>
</message>
<message>
<source>'{factor}' follows the distance to the nearest landslide more closely than a cause could (rank correlation {correlation:.3f}).</source>
<translation>'{factor}' segue la distanza dalla frana più vicina più da vicino di quanto potrebbe una causa (correlazione di rango {correlation:.3f}).</translation>
</message>
<message>
<source>'{factor}' follows the number of landslides in {patches:,} of its patches more closely than a cause could (rank correlation {correlation:.3f}).</source>
<translation>'{factor}' segue il numero di frane in {patches:,} delle sue zone più da vicino di quanto potrebbe una causa (correlazione di rango {correlation:.3f}).</translation>
</message>
<message>
<source>'{factor}' has no class {unknown}. Choose from {known}.</source>
<translation>'{factor}' non ha la classe {unknown}. Scegli tra {known}.</translation>
</message>
<message>
<source>'{factor}' has no date, so it could not be checked against the event. If it comes from imagery, give it a time range in the layer's Temporal properties.</source>
<translation>'{factor}' non ha data, quindi non è stato possibile confrontarlo con l'evento. Se deriva da immagini, assegnagli un intervallo di tempo nelle proprietà temporali del layer.</translation>
</message>
<message>
<source>'{factor}' has over {limit:,} classes, which is too many for a categorical factor. Choose a layer with fewer classes, such as lithology.</source>
<translation>'{factor}' ha più di {limit:,} classi, troppe per un fattore categorico. Scegli un layer con meno classi, come la litologia.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' has no cell with the code {codes}. Check its legend, and list only codes that occur.</source>
<translation>'{factor}' nel layer '{layer}' non ha celle con il codice {codes}. Controlla la legenda ed elenca solo i codici presenti.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' has no data in the mapped area. Leave it out.</source>
<translation>'{factor}' nel layer '{layer}' non ha dati nell'area rilevata. Escludilo.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' is a result or was made for validation, so it cannot be a factor: the map would be tested on the data that it was trained on. Leave it out.</source>
<translation>'{factor}' nel layer '{layer}' è un risultato o è stato creato per la validazione, quindi non può essere un fattore: la mappa sarebbe verificata sugli stessi dati usati per addestrarla. Escludilo.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' was made from the inventory itself, so it would give the answer away. Leave it out.</source>
<translation>'{factor}' nel layer '{layer}' è stato ricavato dall'inventario stesso, quindi rivelerebbe la risposta. Escludilo.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' was observed up to {seen}, after the event of {event}, so it shows the scars and not their causes. Use imagery from before the event, or leave it out.</source>
<translation>'{factor}' nel layer '{layer}' è stato osservato fino al {seen}, dopo l'evento del {event}, quindi mostra le cicatrici delle frane e non le loro cause. Usa immagini precedenti all'evento, oppure escludilo.</translation>
</message>
<message>
<source>'{factor}' in layer '{layer}' was observed up to {seen}, after {share:.0%} of the dated landslides, so it shows their scars and not their causes. Use imagery from before them, or leave it out.</source>
<translation>'{factor}' nel layer '{layer}' è stato osservato fino al {seen}, dopo il {share:.0%} delle frane datate, quindi ne mostra le cicatrici e non le cause. Usa immagini precedenti, oppure escludilo.</translation>
</message>
<message>
<source>'{factor}' is the same all over the mapped area.</source>
<translation>'{factor}' è uguale in tutta l'area rilevata.</translation>
</message>
<message>
<source>'{factor}' is the same at every point, and is left out.</source>
<translation>'{factor}' è uguale in ogni punto e viene escluso.</translation>
</message>
<message>
<source>'{factor}' is {found} in layer '{layer}', but was {expected} in training. Prepare it in the same way.</source>
<translation>'{factor}' è {found} nel layer '{layer}', ma era {expected} nell'addestramento. Preparalo allo stesso modo.</translation>
</message>
<message>
<source>'{factor}' may have been observed after the landslides. {question}</source>
<translation>'{factor}' potrebbe essere stato osservato dopo le frane. {question}</translation>
</message>
<message>
<source>'{factor}' seems to show the landslides themselves, and was admitted as a factor by hand. If it does show them, the accuracy is overstated.</source>
<translation>'{factor}' sembra mostrare le frane stesse, ed è stato ammesso a mano come fattore. Se le mostra davvero, l'accuratezza è sovrastimata.</translation>
</message>
<message>
<source>'{factor}' tells the landslides from the ground just beside them (AUC {auc:.2f}). It may show their scars, not their causes.</source>
<translation>'{factor}' distingue le frane dal terreno subito accanto (AUC {auc:.2f}). Potrebbe mostrarne le cicatrici, non le cause.</translation>
</message>
<message>
<source>'{factor}' was not trained as a trigger, and in this model more of it makes some ground safer. Stack it under 'Triggers' (TRIGGERS), and train again.</source>
<translation>'{factor}' non è stato addestrato come fattore innescante, e in questo modello un suo aumento rende più sicuro parte del terreno. Mettilo tra i 'Fattori innescanti' (TRIGGERS) e addestra di nuovo.</translation>
</message>
<message>
<source>'{factor}' was observed up to {seen}, after all the landslides of {period}, so it can show their scars. Use older imagery, or leave it out of layer '{layer}'.</source>
<translation>'{factor}' è stato osservato fino al {seen}, dopo tutte le frane del periodo {period}, quindi può mostrarne le cicatrici. Usa immagini più vecchie, oppure escludilo dal layer '{layer}'.</translation>
</message>
<message>
<source>'{factor}' was observed up to {seen}, and the landslides date from {event} on. It may show their scars and flatter the accuracy.</source>
<translation>'{factor}' è stato osservato fino al {seen}, e le frane sono datate dal {event} in poi. Potrebbe mostrarne le cicatrici e far sovrastimare l'accuratezza.</translation>
</message>
<message>
<source>'{factor}' was observed up to {seen}. If landslides had happened by then, it may show their scars and flatter the accuracy. Give the event date to have it checked.</source>
<translation>'{factor}' è stato osservato fino al {seen}. Se a quella data erano già avvenute frane, potrebbe mostrarne le cicatrici e far sovrastimare l'accuratezza. Indica la data dell'evento per farlo controllare.</translation>
</message>
<message>
<source>'{factor}', from layer '{layer}', has no data in the study area. Check the layer's extent, CRS and nodata value.</source>
<translation>'{factor}', dal layer '{layer}', non ha dati nell'area di studio. Controlla estensione, SR e valore nodata del layer.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', holds a few whole numbers ({codes}), which may be class codes or amounts. If all bands are amounts, list the layer under AMOUNTS in 'Stack factors'. Otherwise save this band as a layer of its own with 'Rearrange bands', and list that layer under CATEGORICAL.</source>
<translation>'{factor}', del layer '{layer}', contiene pochi numeri interi ({codes}), che possono essere codici di classe o quantità. Se tutte le bande sono quantità, elenca il layer in AMOUNTS, in 'Crea lo stack dei fattori'. Altrimenti salva questa banda come layer a sé con 'Riordina bande', ed elenca quel layer in CATEGORICAL.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', is taken as a direction, but runs from {lowest:g} to {highest:g}. Give degrees from 0 to 360, or list the layer under AMOUNTS.</source>
<translation>'{factor}', del layer '{layer}', è trattato come una direzione, ma va da {lowest:g} a {highest:g}. Usa gradi da 0 a 360, oppure elenca il layer in AMOUNTS.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', is taken as a direction, clockwise from north. If it is an amount, list the layer under AMOUNTS.</source>
<translation>'{factor}', del layer '{layer}', è trattato come una direzione, in senso orario da nord. Se è una quantità, elenca il layer in AMOUNTS.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', is taken as class codes. If it is an amount, list the layer under AMOUNTS.</source>
<translation>I valori di '{factor}', del layer '{layer}', sono trattati come codici di classe. Se sono quantità, elenca il layer in AMOUNTS.</translation>
</message>
<message>
<source>'{factor}', of layer '{layer}', passes smoothly through many values, and is taken as an amount. If it holds class codes, list the layer under CATEGORICAL.</source>
<translation>'{factor}', del layer '{layer}', varia con gradualità tra molti valori ed è trattato come una quantità. Se contiene codici di classe, elenca il layer in CATEGORICAL.</translation>
</message>
<message>
<source>'{file}' and '{first}' have different cells around the grid. Download all files for the same area.</source>
<translation>'{file}' e '{first}' hanno celle diverse attorno alla griglia. Scarica tutti i file per la stessa area.</translation>
</message>
<message>
<source>'{file}' and an earlier file give different rain for the same hour. Use one product, and each hour once.</source>
<translation>'{file}' e un file precedente danno piogge diverse per la stessa ora. Usa un solo prodotto, e ogni ora una sola volta.</translation>
</message>
<message>
<source>'{file}' could not be finished</source>
<translation>non è stato possibile completare '{file}'</translation>
</message>
<message>
<source>'{file}' does not cover the grid. Download the area from {south:.1f}° to {north:.1f}° north and from {west:.1f}° to {east:.1f}° east.</source>
<translation>'{file}' non copre la griglia. Scarica l'area da {south:.1f}° a {north:.1f}° nord e da {west:.1f}° a {east:.1f}° est.</translation>
</message>
<message>
<source>'{file}' has no total precipitation ('tp'). Download that variable of hourly ERA5-Land, as NetCDF or GRIB.</source>
<translation>'{file}' non contiene la precipitazione totale ('tp'). Scarica quella variabile di ERA5-Land orario, in NetCDF o GRIB.</translation>
</message>
<message>
<source>'{file}' has no value for {hour} UTC on some or all of the land around the grid. Download it again, for the same area; for a small island, use ERA5.</source>
<translation>'{file}' non ha valori per {hour} UTC su parte o su tutta la terraferma attorno alla griglia. Scaricalo di nuovo, per la stessa area; per una piccola isola, usa ERA5.</translation>
</message>
<message>
<source>'{file}' is cut short</source>
<translation>'{file}' è troncato</translation>
</message>
<message>
<source>'{file}' is damaged or incomplete. Download it again.</source>
<translation>'{file}' è danneggiato o incompleto. Scaricalo di nuovo.</translation>
</message>
<message>
<source>'{file}' is left out. Of each track, the last image before the event and the first after it are compared; for coherence, a pair before it and an equally long pair across it.</source>
<translation>'{file}' viene escluso. Per ogni traccia si confrontano l'ultima immagine prima dell'evento e la prima dopo; per la coerenza, una coppia precedente e una di pari durata a cavallo dell'evento.</translation>
</message>
<message>
<source>'{file}' is not a model of this plugin, or is damaged ({reason}). Choose the .lsm file that training wrote, or train again.</source>
<translation>'{file}' non è un modello di questo plugin, o è danneggiato ({reason}). Scegli il file .lsm scritto dall'addestramento, oppure ripeti l'addestramento.</translation>
</message>
<message>
<source>'{file}' is not a results file of this plugin, or is damaged ({reason}). Give the JSON files that the algorithms write as RESULTS.</source>
<translation>'{file}' non è un file di risultati di questo plugin, o è danneggiato ({reason}). Indica i file JSON che gli algoritmi scrivono come RESULTS.</translation>
</message>
<message>
<source>'{file}' lacks {count:,} of the episodes' hours, starting with {hour} UTC. The files run from {first} to {last}. A day needs every hour from 01:00 to 00:00 of the next day. Add a file with those hours, or shorten the episodes.</source>
<translation>In '{file}' mancano ore degli episodi ({count:,} in tutto), a partire da {hour} UTC. I file vanno da {first} a {last}. Per un giorno servono tutte le ore dalle 01:00 alle 00:00 del giorno successivo. Aggiungi un file con quelle ore, oppure accorcia gli episodi.</translation>
</message>
<message>
<source>'{first}' and '{second}' in folder '{folder}' cover the same ground, so they are not tiles of one raster. Move masks, copies and results out of the folder.</source>
<translation>'{first}' e '{second}' nella cartella '{folder}' coprono lo stesso terreno, quindi non sono tasselli di un unico raster. Sposta fuori dalla cartella maschere, copie e risultati.</translation>
</message>
<message>
<source>'{footprint}' could not test the map: {doubt}.</source>
<translation>'{footprint}' non ha potuto verificare la mappa: {doubt}.</translation>
</message>
<message>
<source>'{key}' holds the wrong kind of value</source>
<translation>'{key}' contiene un valore di tipo errato</translation>
</message>
<message>
<source>'{key}' is missing</source>
<translation>manca '{key}'</translation>
</message>
<message>
<source>'{layer}' came from a selection, which each fold repeats.</source>
<translation>'{layer}' deriva da una selezione, che viene ripetuta in ogni fold.</translation>
</message>
<message>
<source>'{layer}' hardly shows these landslides, so no threshold makes it a footprint of them. Check the dates and the direction.</source>
<translation>'{layer}' mostra appena queste frane, quindi nessuna soglia ne ricava un'impronta. Controlla le date e la direzione.</translation>
</message>
<message>
<source>'{layer}' is fine enough to show the scars themselves, so the map has {size:g} m cells. Set the cell size to change that.</source>
<translation>'{layer}' è tanto dettagliato da mostrare le cicatrici stesse, quindi la mappa ha celle di {size:g} m. Per cambiarle, imposta la dimensione della cella.</translation>
</message>
<message>
<source>'{layer}' is of another region, so only its breaks are used.</source>
<translation>'{layer}' è di un'altra regione, quindi se ne usano solo i limiti di classe.</translation>
</message>
<message>
<source>'{layer}' seems to have been reprojected to finer cells by nearest neighbour, which makes its slopes alternate between flat and steep. Give the original DEM, or reproject it with bilinear resampling.</source>
<translation>'{layer}' sembra riproiettato su celle più fini con il vicino più prossimo, il che fa alternare le pendenze tra piatte e ripide. Indica il DEM originale, oppure riproiettalo con ricampionamento bilineare.</translation>
</message>
<message>
<source>'{layer}' was resampled from coarser cells by nearest neighbour, which turns slopes into steps. Its original cells of {size:.3g} m are used instead.</source>
<translation>'{layer}' è stato ricampionato da celle più grandi con il vicino più prossimo, che trasforma i versanti in gradini. Si usano quindi le sue celle originali di {size:.3g} m.</translation>
</message>
<message>
<source>'{name}', with a weight of {weight}, is {description}.</source>
<translation>'{name}', con peso {weight}, è {description}.</translation>
</message>
<message>
<source>'{path}' holds other data, which is kept. The output is its layer '{table}'.</source>
<translation>'{path}' contiene altri dati, che restano. L'output è il suo layer '{table}'.</translation>
</message>
<message>
<source>'{path}' is not from an earlier report, and could be overwritten. Choose another folder.</source>
<translation>'{path}' non viene da una relazione precedente e potrebbe essere sovrascritto. Scegli un'altra cartella.</translation>
</message>
<message>
<source>'{path}' is write-protected. Allow writing to it, or choose another file.</source>
<translation>'{path}' è protetto da scrittura. Consenti la scrittura, oppure scegli un altro file.</translation>
</message>
<message>
<source>'{path}' is written in the CRS of '{file}', which it shares with another layer.</source>
<translation>'{path}' è scritto nel SR di '{file}', che condivide con un altro layer.</translation>
</message>
<message>
<source>0 Start here</source>
<translation>0 Inizia qui</translation>
</message>
<message>
<source>0 explains 4,000 samples, or 200 for an SVM.</source>
<translation>Con 0 si spiegano 4000 campioni, o 200 per una SVM.</translation>
</message>
<message>
<source>1 Factors</source>
<translation>1 Fattori</translation>
</message>
<message>
<source>2 Samples</source>
<translation>2 Campioni</translation>
</message>
<message>
<source>3 Model</source>
<translation>3 Modello</translation>
</message>
<message>
<source>4 Map</source>
<translation>4 Mappa</translation>
</message>
<message>
<source>5 Validation</source>
<translation>5 Validazione</translation>
</message>
<message>
<source>6 Report</source>
<translation>6 Relazione</translation>
</message>
<message>
<source>95% interval</source>
<translation>Intervallo al 95%</translation>
</message>
<message>
<source>A SHAP value is how far one factor moves the prediction at one place. These are for {rows:,} samples, in {unit} ({method}). A sample's values, added to the base value of {base:.3f}, give its prediction.</source>
<translation>Un valore SHAP indica di quanto un fattore sposta la previsione in un luogo. Questi valori riguardano {rows:,} campioni e sono espressi in {unit} ({method}). I valori di un campione, sommati al valore di base {base:.3f}, ne danno la previsione.</translation>
</message>
<message>
<source>A block where it is commonest</source>
<translation>Un blocco in cui prevale</translation>
</message>
<message>
<source>A building's class</source>
<translation>Classe di un edificio</translation>
</message>
<message>
<source>A cell counts as disturbed if its change is {threshold}.</source>
<translation>Una cella è considerata disturbata se la sua variazione è {threshold}.</translation>
</message>
<message>
<source>A cell counts as disturbed only if these mark it too, as when two sensors agree.</source>
<translation>Una cella è considerata disturbata solo se la segnano anche queste impronte, come quando due sensori concordano.</translation>
</message>
<message>
<source>A cell takes the class under its centre; where polygons overlap, the smaller one wins. Polygons with an empty field form the class '(blank)'. Ground without a polygon has no data.</source>
<translation>Una cella prende la classe sotto il suo centro; dove i poligoni si sovrappongono, prevale il più piccolo. I poligoni con il campo vuoto formano la classe '(blank)'. Il terreno senza poligoni non ha dati.</translation>
</message>
<message>
<source>A change {threshold} marks {share:.0%} of layer '{layer}' as disturbed. Check the threshold's sign, and the direction.</source>
<translation>Una variazione {threshold} segna come disturbato il {share:.0%} del layer '{layer}'. Controlla il segno della soglia e la direzione.</translation>
</message>
<message>
<source>A change {threshold} marks {share:.0%} of layer '{layer}'. Check that the threshold suits its values.</source>
<translation>Una variazione {threshold} segna il {share:.0%} del layer '{layer}'. Controlla che la soglia sia adatta ai suoi valori.</translation>
</message>
<message>
<source>A day (2023-04-20) or a period. By default from the file's metadata or name.</source>
<translation>Un giorno (2023-04-20) o un periodo. Predefinito: la data ricavata dai metadati o dal nome del file.</translation>
</message>
<message>
<source>A day (2023-05-16) or a period. Images from inside it are left out.</source>
<translation>Un giorno (2023-05-16) o un periodo. Le immagini che vi ricadono sono escluse.</translation>
</message>
<message>
<source>A day (2023-05-16), a period (2023-05-01/2023-05-17) or years (1990/2020). A factor that was observed after the event, or after the last of the years, is refused, because it may show the landslides themselves.</source>
<translation>Un giorno (2023-05-16), un periodo (2023-05-01/2023-05-17) o un intervallo di anni (1990/2020). Un fattore osservato dopo l'evento, o dopo l'ultimo degli anni, viene rifiutato, perché potrebbe mostrare le frane stesse.</translation>
</message>
<message>
<source>A dissimilarity of 1 is the mean distance between two training points. The threshold is {threshold:.3f}.</source>
<translation>Una dissimilarità di 1 è la distanza media tra due punti di addestramento. La soglia è {threshold:.3f}.</translation>
</message>
<message>
<source>A file written by 'Train and validate a model'.</source>
<translation>Un file scritto da 'Addestra e valida un modello'.</translation>
</message>
<message>
<source>A gap of {gap:,.0f} m leaves a fold nothing to train on. Make it smaller, or the blocks larger.</source>
<translation>Una separazione di {gap:,.0f} m lascia un fold senza dati di addestramento. Riducila, o ingrandisci i blocchi.</translation>
</message>
<message>
<source>A gauge of '{layer}' reads {value:g}, far from all others. Check it.</source>
<translation>Un pluviometro di '{layer}' segna {value:g}, molto lontano da tutti gli altri. Controllalo.</translation>
</message>
<message>
<source>A gauge of '{layer}' reads {value:g}, far from all others. It seems to be a code for a missing value or a row of totals. Correct it, or leave it empty.</source>
<translation>Un pluviometro di '{layer}' segna {value:g}, molto lontano da tutti gli altri. Sembra un codice di dato mancante o una riga di totali. Correggi il valore, o lascialo vuoto.</translation>
</message>
<message>
<source>A landslide lies in {occupied:,} of the {patches:,} patches examined where '{factor}' is '{value}'. By chance, about {expected:,.0f} would hold one.</source>
<translation>C'è una frana in {occupied:,} delle {patches:,} zone esaminate in cui '{factor}' vale '{value}'. Per caso ne conterrebbero una circa {expected:,.0f}.</translation>
</message>
<message>
<source>A landslide smaller than a cell takes the cell under it. Any landslide that is left out is counted, with the reason. Stable points lie inside the mapped area, on cells that no landslide touches. The minimum slope and the excluded classes apply to landslides and stable points alike. If the land cover is a downloaded WorldCover, the strategies 'plausible' and 'restricted' leave out water automatically, unless you list other classes to exclude, or 'none'.</source>
<translation>Una frana più piccola di una cella prende la cella sottostante. Ogni frana esclusa viene contata, con il motivo. I punti stabili si trovano nell'area rilevata, su celle che nessuna frana tocca. La pendenza minima e le classi escluse valgono sia per le frane sia per i punti stabili. Se la copertura del suolo è un WorldCover scaricato, le strategie 'plausible' e 'restricted' escludono l'acqua automaticamente, a meno che tu non indichi altre classi da escludere, o 'none'.</translation>
</message>
<message>
<source>A layer given as {name} cannot be loaded. Check that it exists and opens in QGIS.</source>
<translation>Un layer indicato come {name} non può essere caricato. Controlla che esista e che si apra in QGIS.</translation>
</message>
<message>
<source>A model with a storm's rain among its factors maps that storm. For planning, also make the map under uniform rain, which sets each trigger to its median at the training landslides.</source>
<translation>Un modello che ha tra i fattori la pioggia di un evento mappa quell'evento. Per la pianificazione, crea anche la mappa con pioggia uniforme, che pone ogni fattore innescante pari alla sua mediana sulle frane di addestramento.</translation>
</message>
<message>
<source>A raster that is 1 on the ground to test, such as from 'Landslide-relevant domain'.</source>
<translation>Un raster che vale 1 sul terreno da verificare, come quello prodotto da 'Dominio rilevante per le frane'.</translation>
</message>
<message>
<source>A raster with values from 1 (Very low) to 5 (Very high).</source>
<translation>Un raster con valori da 1 (Molto bassa) a 5 (Molto alta).</translation>
</message>
<message>
<source>A raster's values</source>
<translation>Valori di un raster</translation>
</message>
<message>
<source>A row of layer '{layer}' has more values than its header has names: {row}. If commas mark decimals, save it with semicolons between the values.</source>
<translation>Una riga del layer '{layer}' ha più valori dei nomi nell'intestazione: {row}. Se la virgola separa i decimali, salvalo con il punto e virgola tra i valori.</translation>
</message>
<message>
<source>A runout of {metres:g} m is {steps:,} cells of layer '{layer}'; the limit is {limit}. Shorten it, or use larger cells.</source>
<translation>Una propagazione di {metres:g} m corrisponde a {steps:,} celle del layer '{layer}'; il limite è {limit}. Accorciala, o usa celle più grandi.</translation>
</message>
<message>
<source>A scale and offset stored in the file are applied. Other digital numbers are refused, since the offset changes the index. Sentinel-2 needs 0.0001 and -0.1 from processing baseline 04.00 on, and an offset of 0 before that or from Earth Search. Landsat Collection 2 Level-2 needs 0.0000275 and -0.2.</source>
<translation>Scala e offset memorizzati nel file vengono applicati. Altri numeri digitali sono rifiutati, perché l'offset cambia l'indice. Sentinel-2 richiede 0.0001 e -0.1 dalla baseline di elaborazione 04.00 in poi, e un offset di 0 prima o da Earth Search. Landsat Collection 2 Level-2 richiede 0.0000275 e -0.2.</translation>
</message>
<message>
<source>A scenario cannot be tested against the inventory. Skip the out-of-fold map.</source>
<translation>Uno scenario non può essere testato sull'inventario. Ometti la mappa out-of-fold.</translation>
</message>
<message>
<source>A scenario maps another storm or a cleared forest without training again. Its map is labelled as a scenario wherever it appears. The stack may also be of another region, with cells of the same size. In both cases, classify the new map with the original map's classes as the reference, and check the area of applicability.</source>
<translation>Uno scenario mappa un altro evento di pioggia o un bosco tagliato senza ripetere l'addestramento. La sua mappa è indicata come scenario ovunque compaia. Lo stack può anche essere di un'altra regione, con celle della stessa dimensione. In entrambi i casi, classifica la nuova mappa usando come riferimento le classi di quella originale, e controlla l'area di applicabilità.</translation>
</message>
<message>
<source>A score of 0.5 is half of the coherence lost, or backscatter halved or doubled. The result is for validation, and is refused as a factor.</source>
<translation>Un punteggio di 0.5 indica metà della coerenza persa, oppure una retrodiffusione dimezzata o raddoppiata. Il risultato serve alla validazione ed è rifiutato come fattore.</translation>
</message>
<message>
<source>A script may also give a folder of tiles.</source>
<translation>Uno script può anche indicare una cartella di tasselli.</translation>
</message>
<message>
<source>A selection that has seen the test points flatters a model. So do not delete or move the full stack: training on the selected factors goes back to it, and selects again inside each fold.</source>
<translation>Una selezione che ha visto i punti di test fa apparire il modello migliore di quanto sia. Perciò non eliminare né spostare lo stack completo: l'addestramento sui fattori selezionati lo rilegge, e ripete la selezione all'interno di ogni fold.</translation>
</message>
<message>
<source>A single random split of the cells gives an AUC of {auc:.3f}. It puts cells of the same places and landslides on both sides, so do not quote it alone.</source>
<translation>Una singola suddivisione casuale delle celle dà un'AUC di {auc:.3f}. Mette celle degli stessi luoghi e delle stesse frane sia nell'addestramento sia nel test, quindi non citarla da sola.</translation>
</message>
<message>
<source>A smaller unit is merged with a neighbour.</source>
<translation>Un'unità più piccola viene accorpata a una vicina.</translation>
</message>
<message>
<source>A stream starts where this much ground drains through a cell. Height above drainage ('hand') uses a tenth of this area.</source>
<translation>Un corso d'acqua inizia dove l'area che drena attraverso una cella raggiunge questo valore. L'altezza sul reticolo idrografico ('hand') usa un decimo di quest'area.</translation>
</message>
<message>
<source>A stream starts where this much ground drains.</source>
<translation>Un corso d'acqua inizia dove l'area drenata raggiunge questo valore.</translation>
</message>
<message>
<source>A unit smaller than the minimum area joins the neighbour that faces most nearly the same way. The units cover the DEM without gaps or overlaps, except for its voids and the sea. A larger catchment for a stream gives fewer streams, and so larger units.</source>
<translation>Un'unità più piccola dell'area minima è accorpata alla vicina con l'esposizione più simile. Le unità coprono il DEM senza lacune né sovrapposizioni, tranne i suoi vuoti e il mare. Aumentando il bacino di un corso d'acqua si ottengono meno corsi d'acqua, e quindi unità più grandi.</translation>
</message>
<message>
<source>A window of {size} cells has no middle. Give an odd number.</source>
<translation>Una finestra di {size} celle non ha un centro. Indica un numero dispari.</translation>
</message>
<message>
<source>ANOVA</source>
<translation>ANOVA</translation>
</message>
<message>
<source>AUC by a random split</source>
<translation>AUC con suddivisione casuale</translation>
</message>
<message>
<source>AUC by spatial blocks</source>
<translation>AUC con blocchi spaziali</translation>
</message>
<message>
<source>AUC in each fold, and mean ROC curves</source>
<translation>AUC in ogni fold e curve ROC medie</translation>
</message>
<message>
<source>AUC in each fold, and the importance of each factor</source>
<translation>AUC in ogni fold e importanza di ogni fattore</translation>
</message>
<message>
<source>AUC in each fold, and the mean</source>
<translation>AUC in ogni fold e media</translation>
</message>
<message>
<source>AUC of slope alone</source>
<translation>AUC della sola pendenza</translation>
</message>
<message>
<source>AUC of slope alone, on the same test</source>
<translation>AUC della sola pendenza, nella stessa verifica</translation>
</message>
<message>
<source>AUC on events left out</source>
<translation>AUC sugli eventi esclusi</translation>
</message>
<message>
<source>AUC on the event left out</source>
<translation>AUC sull'evento escluso</translation>
</message>
<message>
<source>AUC on the random share</source>
<translation>AUC sulla quota casuale</translation>
</message>
<message>
<source>AUC on the test blocks</source>
<translation>AUC sui blocchi di test</translation>
</message>
<message>
<source>About 11 for debris flows, and 25 to 30 for slides. Needs the factor 'elevation'.</source>
<translation>Circa 11 per le colate detritiche, e da 25 a 30 per gli scivolamenti. Richiede il fattore 'elevation'.</translation>
</message>
<message>
<source>According to layer '{layer}', clouds hide all of the ground, so no cell is observed. Use an image of another day.</source>
<translation>Secondo il layer '{layer}', le nuvole coprono tutto il terreno, quindi nessuna cella è osservata. Usa un'immagine di un altro giorno.</translation>
</message>
<message>
<source>According to layer '{layer}', no cell is clear. A cloud mask must be 0 where the sky is clear. A quality band must have SCL or QA_PIXEL in its name.</source>
<translation>Secondo il layer '{layer}', nessuna cella è libera da nuvole. Una maschera delle nuvole deve valere 0 dove il cielo è sereno. Una banda di qualità deve avere SCL o QA_PIXEL nel nome.</translation>
</message>
<message>
<source>Accuracy</source>
<translation>Accuratezza</translation>
</message>
<message>
<source>Accuracy in cross-validation</source>
<translation>Accuratezza nella validazione incrociata</translation>
</message>
<message>
<source>Accuracy is measured on whole polygons that were held out, so draw several for each class. To use bands from several files, or to add NDVI, stack them first. The result keeps the image's dates, so that land cover from after the landslides is refused as a factor.</source>
<translation>L'accuratezza è misurata su poligoni interi tenuti da parte, quindi disegnane diversi per ogni classe. Per usare bande di più file, o per aggiungere l'NDVI, crea prima uno stack. Il risultato conserva le date dell'immagine, così una copertura del suolo successiva alle frane viene rifiutata come fattore.</translation>
</message>
<message>
<source>Accuracy on a single random split</source>
<translation>Accuratezza su una singola suddivisione casuale</translation>
</message>
<message>
<source>Accuracy on events that the model had not seen</source>
<translation>Accuratezza su eventi che il modello non aveva visto</translation>
</message>
<message>
<source>Accuracy was measured on {layout}, and on as many random folds.</source>
<translation>L'accuratezza è stata misurata su {layout}, e su altrettanti fold casuali.</translation>
</message>
<message>
<source>Admit factors</source>
<translation>Ammetti fattori</translation>
</message>
<message>
<source>After</source>
<translation>Dopo</translation>
</message>
<message>
<source>After the influence of the terrain is removed from the factor, this remains: {evidence}</source>
<translation>Tolta dal fattore l'influenza della morfologia, resta quanto segue: {evidence}</translation>
</message>
<message>
<source>Against '{footprint}', the map is better than chance in {better} of {count} blocks, worse in {worse}, and has too little evidence in {sparse}.</source>
<translation>Rispetto a '{footprint}', blocchi in cui la mappa fa meglio del caso: {better} su {count}; peggio: {worse}; con evidenze insufficienti: {sparse}.</translation>
</message>
<message>
<source>Aligns rasters into one stack with a named band for each factor.</source>
<translation>Allinea i raster in un unico stack, con una banda denominata per ogni fattore.</translation>
</message>
<message>
<source>All are tested on the same folds. The SVM is left out if a factor is a trigger.</source>
<translation>Tutti sono verificati sugli stessi fold. La SVM è esclusa se un fattore è innescante.</translation>
</message>
<message>
<source>All ground</source>
<translation>Tutto il terreno</translation>
</message>
<message>
<source>All its bands are used.</source>
<translation>Si usano tutte le sue bande.</translation>
</message>
<message>
<source>All of its cells</source>
<translation>Tutte le sue celle</translation>
</message>
<message>
<source>Also install Dask</source>
<translation>Installa anche Dask</translation>
</message>
<message>
<source>Also test on a random share (%)</source>
<translation>Testa anche su una quota casuale (%)</translation>
</message>
<message>
<source>Among equally steep slopes, the map is not shown to pick out the disturbed ones.</source>
<translation>A parità di pendenza, non risulta che la mappa individui i versanti disturbati.</translation>
</message>
<message>
<source>Among equally steep slopes, the map still picks out the disturbed ones.</source>
<translation>A parità di pendenza, la mappa individua ancora i versanti disturbati.</translation>
</message>
<message>
<source>Among the {things}, spatial AUC runs from {least:.3f} ({worst}) to {most:.3f} ({best}).</source>
<translation>Nel confronto tra {things}, l'AUC spaziale va da {least:.3f} ({worst}) a {most:.3f} ({best}).</translation>
</message>
<message>
<source>An area of {km2:,.1f} km² has no mapped landslide, so it may not have been searched. Judging by its slopes, it should have about {count:,.0f} landslides.</source>
<translation>Un'area di {km2:,.1f} km² non ha frane cartografate, quindi potrebbe non essere stata rilevata. A giudicare dalle pendenze, dovrebbe avere circa {count:,.0f} frane.</translation>
</message>
<message>
<source>An equal area of the steepest ground holds {capture:.0%}, which is {lift:.2f} times what chance would give.</source>
<translation>Un'area di pari estensione sul terreno più ripido ne contiene il {capture:.0%}, cioè {lift:.2f} volte quanto darebbe il caso.</translation>
</message>
<message>
<source>An image has no date, so it could not be checked that the seasons match.</source>
<translation>Un'immagine non ha data, quindi non è stato possibile controllare che le stagioni coincidano.</translation>
</message>
<message>
<source>An out-of-fold map is classified differently, so that a test of it counts for the final map. Its classes are made to cover the same shares of ground as the final map's Jenks classes. If you classified the final map in another way, give those classes as the reference.</source>
<translation>Una mappa out-of-fold è classificata in modo diverso, affinché la sua verifica valga per la mappa finale. Le sue classi sono definite in modo da coprire le stesse quote di terreno delle classi di Jenks della mappa finale. Se hai classificato la mappa finale in un altro modo, indica quelle classi come riferimento.</translation>
</message>
<message>
<source>Any map can tell that such ground is stable, which flatters an AUC. The lift inside the domain leaves it out.</source>
<translation>Qualsiasi mappa riconosce che quel terreno è stabile, e questo gonfia l'AUC. Il lift nel dominio lo esclude.</translation>
</message>
<message>
<source>Any raster. The result gets its CRS, extent and cell size.</source>
<translation>Un raster qualsiasi. Il risultato ne prende SR, estensione e dimensione della cella.</translation>
</message>
<message>
<source>Applicable</source>
<translation>Applicabile</translation>
</message>
<message>
<source>Area</source>
<translation>Area</translation>
</message>
<message>
<source>Area by class in the reference map (rows) and in this map (columns)</source>
<translation>Area per classe nella mappa di riferimento (righe) e in questa mappa (colonne)</translation>
</message>
<message>
<source>Area of applicability</source>
<translation>Area di applicabilità</translation>
</message>
<message>
<source>Area that changes class (km²)</source>
<translation>Area che cambia classe (km²)</translation>
</message>
<message>
<source>Area under the ROC curve</source>
<translation>Area sotto la curva ROC</translation>
</message>
<message>
<source>Area under the rate curve</source>
<translation>Area sotto la curva del tasso</translation>
</message>
<message>
<source>Area {area:.3f}</source>
<translation>Area {area:.3f}</translation>
</message>
<message>
<source>As from 'Study area from an inventory'.</source>
<translation>Come da 'Area di studio da un inventario'.</translation>
</message>
<message>
<source>As in the Polish paper</source>
<translation>Come nell'articolo polacco</translation>
</message>
<message>
<source>As reflectance, such as -0.1.</source>
<translation>In riflettanza, ad esempio -0.1.</translation>
</message>
<message>
<source>Assets</source>
<translation>Elementi esposti</translation>
</message>
<message>
<source>At {count} of the {examined} landslides examined, '{factor}' has a class or value that the ground around them lacks.</source>
<translation>In {count} delle {examined} frane esaminate, '{factor}' ha una classe o un valore assente nel terreno circostante.</translation>
</message>
<message>
<source>At {count} of the {examined} landslides examined, '{factor}' is clearly higher than on all the ground around them.</source>
<translation>In {count} delle {examined} frane esaminate, '{factor}' è nettamente più alto che in tutto il terreno circostante.</translation>
</message>
<message>
<source>At {count} of the {examined} landslides examined, '{factor}' is clearly lower than on all the ground around them.</source>
<translation>In {count} delle {examined} frane esaminate, '{factor}' è nettamente più basso che in tutto il terreno circostante.</translation>
</message>
<message>
<source>Audit of the inputs</source>
<translation>Verifica dei dati in ingresso</translation>
</message>
<message>
<source>Audit the inputs</source>
<translation>Verifica i dati in ingresso</translation>
</message>
<message>
<source>Automatic blend</source>
<translation>Combinazione automatica</translation>
</message>
<message>
<source>Background samples</source>
<translation>Campioni di riferimento</translation>
</message>
<message>
<source>Backscatter change (dB)</source>
<translation>Variazione di retrodiffusione (dB)</translation>
</message>
<message>
<source>Backscatter is averaged over a square of so many cells. An odd number.</source>
<translation>La retrodiffusione è mediata su un quadrato con questo numero di celle per lato. Un numero dispari.</translation>
</message>
<message>
<source>Base rate</source>
<translation>Tasso di base</translation>
</message>
<message>
<source>Base value, to which the SHAP values are added</source>
<translation>Valore di base, a cui si sommano i valori SHAP</translation>
</message>
<message>
<source>Before</source>
<translation>Prima</translation>
</message>
<message>
<source>Better than chance in {better} of {count} cases.</source>
<translation>Prove in cui fa meglio del caso: {better} su {count}.</translation>
</message>
<message>
<source>Block size</source>
<translation>Dimensione dei blocchi</translation>
</message>
<message>
<source>Block sizes (m)</source>
<translation>Dimensioni dei blocchi (m)</translation>
</message>
<message>
<source>Blocks</source>
<translation>Blocchi</translation>
</message>
<message>
<source>Blocks (m)</source>
<translation>Blocchi (m)</translation>
</message>
<message>
<source>Blocks of low and of high lift</source>
<translation>Blocchi con lift basso e alto</translation>
</message>
<message>
<source>Blocks of {size:g} m are only a few cells wide, so the spatial accuracy is as optimistic as the random one, and its test is inconclusive.</source>
<translation>Blocchi di {size:g} m sono larghi solo poche celle, quindi l'accuratezza spaziale è ottimistica quanto quella casuale, e la sua verifica non è conclusiva.</translation>
</message>
<message>
<source>Blocks of {size:g} m would make the spatial folds random. The block size is in metres.</source>
<translation>Blocchi di {size:g} m renderebbero casuali i fold spaziali. La dimensione dei blocchi è in metri.</translation>
</message>
<message>
<source>Both bands are band {number} of layer '{layer}'. Give each its own layer or number.</source>
<translation>Entrambe le bande sono la banda {number} del layer '{layer}'. Assegna a ciascuna il proprio layer o numero.</translation>
</message>
<message>
<source>Both images observed {share:.1%} of the grid.</source>
<translation>Il {share:.1%} della griglia è osservato in entrambe le immagini.</translation>
</message>
<message>
<source>Both the landslide points and the stable points come from {ground}, inside {mapped_area}. That ground covers {usable_km2:,.1f} km². No stable point lies on a cell that a landslide touches.</source>
<translation>Sia i punti di frana sia i punti stabili provengono da terreno con {ground} (area: {mapped_area}). Questo terreno copre {usable_km2:,.1f} km². Nessun punto stabile si trova su una cella toccata da una frana.</translation>
</message>
<message>
<source>Brackets hold 95% intervals. Disturbed means a change {threshold}.</source>
<translation>Tra parentesi gli intervalli al 95%. Per disturbato si intende una variazione {threshold}.</translation>
</message>
<message>
<source>Breaks</source>
<translation>Limiti di classe</translation>
</message>
<message>
<source>Buffer (m)</source>
<translation>Buffer (m)</translation>
</message>
<message>
<source>Buildings, roads, or a raster of people per cell.</source>
<translation>Edifici, strade o un raster di abitanti per cella.</translation>
</message>
<message>
<source>Builds the median NDVI or NBR of all clear Sentinel-2 views in a period, on a grid.</source>
<translation>Calcola su una griglia l'NDVI o l'NBR mediano di tutte le osservazioni Sentinel-2 senza nuvole di un periodo.</translation>
</message>
<message>
<source>But when the area is cut into blocks, the median block has a lift of {lift:.2f}, so in most places the map does no better than chance.</source>
<translation>Dividendo l'area in blocchi, però, il blocco mediano ha un lift di {lift:.2f}, quindi nella maggior parte dei luoghi la mappa non fa meglio del caso.</translation>
</message>
<message>
<source>By default 'distance_to_' and the layer's name.</source>
<translation>Predefinito: 'distance_to_' e il nome del layer.</translation>
</message>
<message>
<source>By default 'landcover'.</source>
<translation>Predefinito: 'landcover'.</translation>
</message>
<message>
<source>By default 'sentinel-2-l2a'.</source>
<translation>Predefinito: 'sentinel-2-l2a'.</translation>
</message>
<message>
<source>By default -0.15, which suits NDVI and NBR; for a radar score, 0.5.</source>
<translation>Predefinito: -0.15, adatto a NDVI e NBR; per un punteggio radar, 0.5.</translation>
</message>
<message>
<source>By default 3 for 'plausible' and 10 for 'restricted'.</source>
<translation>Predefinito: 3 per 'plausible' e 10 per 'restricted'.</translation>
</message>
<message>
<source>By default Earth Search for the DEM, and Planetary Computer for WorldCover.</source>
<translation>Predefinito: Earth Search per il DEM e Planetary Computer per WorldCover.</translation>
</message>
<message>
<source>By default Earth Search.</source>
<translation>Predefinito: Earth Search.</translation>
</message>
<message>
<source>By default as for cross-validation.</source>
<translation>Predefinito: come per la validazione incrociata.</translation>
</message>
<message>
<source>By default it is chosen from the range of spatial autocorrelation. The Emilia-Romagna study uses 10,000 m.</source>
<translation>Predefinito: un valore scelto in base alla portata dell'autocorrelazione spaziale. Lo studio sull'Emilia-Romagna usa 10000 m.</translation>
</message>
<message>
<source>By default that of the index.</source>
<translation>Predefinito: quello dell'indice.</translation>
</message>
<message>
<source>By default the DEM's, but no finer than 10 m.</source>
<translation>Predefinito: quella del DEM, ma non meno di 10 m.</translation>
</message>
<message>
<source>By default the DEM's. Larger cells give smoother units.</source>
<translation>Predefinito: quella del DEM. Celle più grandi danno unità più regolari.</translation>
</message>
<message>
<source>By default the field's name.</source>
<translation>Predefinito: il nome del campo.</translation>
</message>
<message>
<source>By default the first text field.</source>
<translation>Predefinito: il primo campo di testo.</translation>
</message>
<message>
<source>By default the inventory's convex hull, with a margin.</source>
<translation>Predefinito: l'inviluppo convesso dell'inventario, con un margine.</translation>
</message>
<message>
<source>By default the largest size, up to 10 km, that gives each fold four blocks with landslides.</source>
<translation>Predefinito: la dimensione più grande, fino a 10 km, che dà a ogni fold quattro blocchi con frane.</translation>
</message>
<message>
<source>By default the layer's name.</source>
<translation>Predefinito: il nome del layer.</translation>
</message>
<message>
<source>By default the scenario holds everywhere.</source>
<translation>Predefinito: lo scenario vale ovunque.</translation>
</message>
<message>
<source>By default the whole map is one district.</source>
<translation>Predefinito: tutta la mappa è un'unica zona.</translation>
</message>
<message>
<source>By default the whole map, or the convex hull of the landslides if that covers less than half of it.</source>
<translation>Predefinito: tutta la mappa, oppure l'inviluppo convesso delle frane se ne copre meno della metà.</translation>
</message>
<message>
<source>By {method}, {kept} of {count} factors are kept.</source>
<translation>Criterio: {method}. Fattori mantenuti: {kept} su {count}.</translation>
</message>
<message>
<source>Calibrate a threshold</source>
<translation>Calibra una soglia</translation>
</message>
<message>
<source>Calibration of the threshold</source>
<translation>Calibrazione della soglia</translation>
</message>
<message>
<source>Cancelled. Nothing was written.</source>
<translation>Annullato. Non è stato scritto nulla.</translation>
</message>
<message>
<source>Cannot replace '{path}' ({reason}). Close it in any program that has it open, or choose another file.</source>
<translation>Impossibile sostituire '{path}' ({reason}). Chiudilo in ogni programma che lo tiene aperto, oppure scegli un altro file.</translation>
</message>
<message>
<source>Cannot replace '{path}' while it is loaded as the layer '{layer}'. Remove that layer from the project, or choose another file.</source>
<translation>Impossibile sostituire '{path}' mentre è caricato come layer '{layer}'. Rimuovi quel layer dal progetto, oppure scegli un altro file.</translation>
</message>
<message>
<source>Cannot write '{file}' ({reason}). Free some disk space, or choose another folder.</source>
<translation>Impossibile scrivere '{file}' ({reason}). Libera spazio su disco, o scegli un'altra cartella.</translation>
</message>
<message>
<source>Cannot write '{path}': {reason}. Choose another folder.</source>
<translation>Impossibile scrivere '{path}': {reason}. Scegli un'altra cartella.</translation>
</message>
<message>
<source>Cannot write the outputs: {reason}. Check the disk and the folder.</source>
<translation>Impossibile scrivere gli output: {reason}. Controlla il disco e la cartella.</translation>
</message>
<message>
<source>Cannot write to the database '{path}' ({reason}). Save any edits to its layers and close it in other programs, or choose another file.</source>
<translation>Impossibile scrivere nel database '{path}' ({reason}). Salva le modifiche ai suoi layer e chiudilo negli altri programmi, oppure scegli un altro file.</translation>
</message>
<message>
<source>Capture</source>
<translation>Cattura</translation>
</message>
<message>
<source>Capture curve</source>
<translation>Curva di cattura</translation>
</message>
<message>
<source>Catalogue</source>
<translation>Catalogo</translation>
</message>
<message>
<source>Catchment of a stream (km²)</source>
<translation>Bacino di un corso d'acqua (km²)</translation>
</message>
<message>
<source>Categories</source>
<translation>Categorie</translation>
</message>
<message>
<source>Categories from polygons</source>
<translation>Categorie da poligoni</translation>
</message>
<message>
<source>Cell size (m)</source>
<translation>Dimensione della cella (m)</translation>
</message>
<message>
<source>Cells</source>
<translation>Celle</translation>
</message>
<message>
<source>Cells of the map</source>
<translation>Celle della mappa</translation>
</message>
<message>
<source>Cells used</source>
<translation>Celle usate</translation>
</message>
<message>
<source>Chance</source>
<translation>Caso</translation>
</message>
<message>
<source>Chance alone could give that many.</source>
<translation>Un numero simile potrebbe dipendere solo dal caso.</translation>
</message>
<message>
<source>Change</source>
<translation>Variazione</translation>
</message>
<message>
<source>Change between two dates</source>
<translation>Variazione tra due date</translation>
</message>
<message>
<source>Change inside and outside the landslides</source>
<translation>Variazione dentro e fuori le frane</translation>
</message>
<message>
<source>Change inside and outside the landslides, and the ROC curve</source>
<translation>Variazione dentro e fuori le frane, e curva ROC</translation>
</message>
<message>
<source>Change of class</source>
<translation>Cambio di classe</translation>
</message>
<message>
<source>Change only within</source>
<translation>Modifica solo all'interno di</translation>
</message>
<message>
<source>Changes to the factors, separated by semicolons. For example: rain * 1.5; ndvi - 0.2; rain = 200; rain = the name of a replacement; landcover: Forest -&gt; Bare.</source>
<translation>Modifiche ai fattori, separate da punto e virgola. Ad esempio: rain * 1.5; ndvi - 0.2; rain = 200; rain = il nome di un fattore sostitutivo; landcover: Forest -&gt; Bare.</translation>
</message>
<message>
<source>Check</source>
<translation>Controllo</translation>
</message>
<message>
<source>Check the connection, QGIS's proxy settings and the free space on the disk.</source>
<translation>Controlla la connessione, le impostazioni del proxy di QGIS e lo spazio libero sul disco.</translation>
</message>
<message>
<source>Check the inventory's CRS, widen the mapped area, or fill the factors' gaps.</source>
<translation>Controlla il SR dell'inventario, allarga l'area rilevata o colma le lacune dei fattori.</translation>
</message>
<message>
<source>Check the ranking without collinear factors</source>
<translation>Controlla la graduatoria senza i fattori collineari</translation>
</message>
<message>
<source>Checks the inventory and the factors for faults and biases, and gives a remedy for each.</source>
<translation>Cerca errori e distorsioni nell'inventario e nei fattori, e indica un rimedio per ciascuno.</translation>
</message>
<message>
<source>Checks whether a map's lift has some other explanation than that the map is good. Each check gets a number and a verdict.</source>
<translation>Controlla se il lift di una mappa ha una spiegazione diversa dalla bontà della mappa. Ogni controllo dà un numero e un giudizio.</translation>
</message>
<message>
<source>Choose a year before the landslides.</source>
<translation>Scegli un anno precedente alle frane.</translation>
</message>
<message>
<source>Choose the block size by</source>
<translation>Criterio per la dimensione dei blocchi</translation>
</message>
<message>
<source>Class</source>
<translation>Classe</translation>
</message>
<message>
<source>Class agreement</source>
<translation>Concordanza di classe</translation>
</message>
<message>
<source>Class field</source>
<translation>Campo della classe</translation>
</message>
<message>
<source>Class fields of the polygon layers</source>
<translation>Campi di classe dei layer poligonali</translation>
</message>
<message>
<source>Class in the reference map (km²)</source>
<translation>Classe nella mappa di riferimento (km²)</translation>
</message>
<message>
<source>Class layers</source>
<translation>Layer di classi</translation>
</message>
<message>
<source>Class names or codes, comma-separated, such as water and cropland.</source>
<translation>Nomi o codici di classe, separati da virgole, ad esempio di acqua e coltivi.</translation>
</message>
<message>
<source>Class names or codes, comma-separated. To follow the two papers, exclude water and built-up land.</source>
<translation>Nomi o codici di classe, separati da virgole. Per seguire i due articoli, escludi l'acqua e le aree edificate.</translation>
</message>
<message>
<source>Classes as a raster</source>
<translation>Classi come raster</translation>
</message>
<message>
<source>Classes of a first map, whose breaks replace the method.</source>
<translation>Classi di una prima mappa, i cui limiti sostituiscono il metodo.</translation>
</message>
<message>
<source>Classes to leave out</source>
<translation>Classi da escludere</translation>
</message>
<message>
<source>Classifies an image from training polygons, by Gaussian maximum likelihood.</source>
<translation>Classifica un'immagine a partire da poligoni di addestramento, con la massima verosimiglianza gaussiana.</translation>
</message>
<message>
<source>Classify susceptibility</source>
<translation>Classifica la suscettibilità</translation>
</message>
<message>
<source>Clear views</source>
<translation>Osservazioni senza nuvole</translation>
</message>
<message>
<source>Cloud over the tile (%)</source>
<translation>Nuvolosità sul tassello (%)</translation>
</message>
<message>
<source>Cloud, its shadow, cirrus and snow are masked by Sentinel-2's scene classification, with a margin for the haze around clouds. Each item of the catalogue is one tile on one day, and is converted to reflectance with the offset that its own values need. Overlapping tiles of one pass of the satellite count as one view. A cell that was never clear has no data.</source>
<translation>Nuvole, loro ombre, cirri e neve sono mascherati con la classificazione della scena di Sentinel-2, con un margine per la foschia attorno alle nuvole. Ogni item del catalogo è un tassello in un dato giorno, ed è convertito in riflettanza con l'offset richiesto dai suoi valori. I tasselli sovrapposti di uno stesso passaggio del satellite contano come una sola osservazione. Una cella mai libera da nuvole resta senza dati.</translation>
</message>
<message>
<source>Clouds</source>
<translation>Nuvole</translation>
</message>
<message>
<source>Coherence loss</source>
<translation>Perdita di coerenza</translation>
</message>
<message>
<source>Collection</source>
<translation>Collezione</translation>
</message>
<message>
<source>Collinear factors share their importance, so the ranking is checked against that of a model refitted without them.</source>
<translation>I fattori collineari si spartiscono l'importanza, quindi la graduatoria è confrontata con quella di un modello riaddestrato senza di essi.</translation>
</message>
<message>
<source>Combination</source>
<translation>Combinazione</translation>
</message>
<message>
<source>Combined susceptibility</source>
<translation>Suscettibilità combinata</translation>
</message>
<message>
<source>Comma-separated. Each polygon layer uses the first of these that it has, or else the field that it is styled by.</source>
<translation>Separati da virgole. Ogni layer poligonale usa il primo di questi che possiede, altrimenti il campo su cui è basato il suo stile.</translation>
</message>
<message>
<source>Compare learners and choices</source>
<translation>Confronta classificatori e scelte</translation>
</message>
<message>
<source>Compared with '{layer}', {changed:,.2f} km² ({share:.1%} of the area) change class: {up:,.2f} km² go up and {down:,.2f} km² go down. {gained:,.2f} km² become High or Very high, and {lost:,.2f} km² are no longer so.</source>
<translation>Rispetto a '{layer}', {changed:,.2f} km² ({share:.1%} dell'area) cambiano classe: {up:,.2f} km² salgono e {down:,.2f} km² scendono. {gained:,.2f} km² entrano nelle classi Alta e Molto alta, e {lost:,.2f} km² ne escono.</translation>
</message>
<message>
<source>Composite</source>
<translation>Composito</translation>
</message>
<message>
<source>Computes NDVI or NBR from your own imagery, on the grid of the near-infrared band.</source>
<translation>Calcola l'NDVI o l'NBR dalle tue immagini, sulla griglia della banda dell'infrarosso vicino.</translation>
</message>
<message>
<source>Confusion matrix</source>
<translation>Matrice di confusione</translation>
</message>
<message>
<source>Contrast</source>
<translation>Contrasto</translation>
</message>
<message>
<source>Correlation between factors</source>
<translation>Correlazione tra i fattori</translation>
</message>
<message>
<source>Count</source>
<translation>Conteggio</translation>
</message>
<message>
<source>Counts buildings, measures roads and adds up people in each class, for each district.</source>
<translation>Conta gli edifici, misura le strade e somma gli abitanti in ogni classe, per ogni zona.</translation>
</message>
<message>
<source>Dask scheduler</source>
<translation>Scheduler Dask</translation>
</message>
<message>
<source>Date of the event</source>
<translation>Data dell'evento</translation>
</message>
<message>
<source>Date of the image</source>
<translation>Data dell'immagine</translation>
</message>
<message>
<source>Date of the landslides</source>
<translation>Data delle frane</translation>
</message>
<message>
<source>Day</source>
<translation>Giorno</translation>
</message>
<message>
<source>Debris runs out onto gentle ground. If you give a reach angle, gentle ground is kept too wherever a downhill path from the steep ground reaches it at that overall angle or more.</source>
<translation>Il detrito si propaga fin sul terreno poco acclive. Se indichi un angolo di propagazione, viene mantenuto anche il terreno poco acclive raggiunto da un percorso che scende dal terreno ripido con un'inclinazione complessiva almeno pari a quell'angolo.</translation>
</message>
<message>
<source>Delete the folder '{folder}', restart QGIS and run this again.</source>
<translation>Elimina la cartella '{folder}', riavvia QGIS ed esegui di nuovo.</translation>
</message>
<message>
<source>Derives terrain factors from a DEM, as a stack with a named band for each.</source>
<translation>Ricava i fattori morfometrici da un DEM, come stack con una banda denominata per ciascuno.</translation>
</message>
<message>
<source>Deriving and stacking the factors.</source>
<translation>Calcolo dei fattori e creazione dello stack.</translation>
</message>
<message>
<source>Dissimilarity</source>
<translation>Dissimilarità</translation>
</message>
<message>
<source>Dissimilarity; the last bar holds all above it</source>
<translation>Dissimilarità; l'ultima barra include i valori superiori</translation>
</message>
<message>
<source>Distance</source>
<translation>Distanza</translation>
</message>
<message>
<source>Distance (m)</source>
<translation>Distanza (m)</translation>
</message>
<message>
<source>Distance runs from the cell's centre to the geometry itself, and is 0 inside a polygon. Features beyond the grid count too.</source>
<translation>La distanza va dal centro della cella alla geometria stessa, ed è 0 dentro un poligono. Contano anche gli elementi fuori dalla griglia.</translation>
</message>
<message>
<source>Distance to</source>
<translation>Distanza da</translation>
</message>
<message>
<source>Distance to features</source>
<translation>Distanza dagli elementi</translation>
</message>
<message>
<source>District</source>
<translation>Zona</translation>
</message>
<message>
<source>District name field</source>
<translation>Campo del nome della zona</translation>
</message>
<message>
<source>Districts</source>
<translation>Zone</translation>
</message>
<message>
<source>Disturbance footprint</source>
<translation>Impronta del disturbo</translation>
</message>
<message>
<source>Disturbed</source>
<translation>Disturbato</translation>
</message>
<message>
<source>Disturbed cells</source>
<translation>Celle disturbate</translation>
</message>
<message>
<source>Disturbed ground</source>
<translation>Terreno disturbato</translation>
</message>
<message>
<source>Disturbed side of the threshold</source>
<translation>Lato disturbato della soglia</translation>
</message>
<message>
<source>Disturbed, masked</source>
<translation>Disturbato, con maschera</translation>
</message>
<message>
<source>Divides a DEM into slope units. Each is the hillside on one bank of a stretch of stream, from the stream up to the divide.</source>
<translation>Divide un DEM in unità di versante. Ognuna è il versante su una sponda di un tratto di corso d'acqua, dall'alveo fino allo spartiacque.</translation>
</message>
<message>
<source>Divides a susceptibility map into five classes, from Very low (1) to Very high (5).</source>
<translation>Divide una mappa di suscettibilità in cinque classi, da Molto bassa (1) a Molto alta (5).</translation>
</message>
<message>
<source>Do not rely on the map to compare sites that lie close together.</source>
<translation>Non affidarti alla mappa per confrontare siti vicini tra loro.</translation>
</message>
<message>
<source>Do not use it as the mapped area for sampling: nobody searched the buffer for landslides.</source>
<translation>Non usarla come area rilevata per il campionamento: nessuno ha cercato frane nel buffer.</translation>
</message>
<message>
<source>Does the footprint favour a type?</source>
<translation>L'impronta favorisce un tipo?</translation>
</message>
<message>
<source>Does the map favour a type?</source>
<translation>La mappa favorisce un tipo?</translation>
</message>
<message>
<source>Domain</source>
<translation>Dominio</translation>
</message>
<message>
<source>Dominant factor</source>
<translation>Fattore dominante</translation>
</message>
<message>
<source>Download</source>
<translation>Dati scaricati</translation>
</message>
<message>
<source>Download a DEM or land cover</source>
<translation>Scarica un DEM o la copertura del suolo</translation>
</message>
<message>
<source>Download and install the missing packages</source>
<translation>Scarica e installa i pacchetti mancanti</translation>
</message>
<message>
<source>Downloads the Copernicus DEM or ESA WorldCover for the extent of an area. The result keeps the product's own cells, in degrees. The other algorithms can use it without reprojecting.</source>
<translation>Scarica il DEM Copernicus o ESA WorldCover per l'estensione di un'area. Il risultato conserva le celle originali del prodotto, in gradi. Gli altri algoritmi possono usarlo senza riproiettarlo.</translation>
</message>
<message>
<source>Draws of stable points</source>
<translation>Estrazioni dei punti stabili</translation>
</message>
<message>
<source>Draws the convex hull of an inventory, widened by a buffer in true metres, as the ground to download and stack factors for.</source>
<translation>Traccia l'inviluppo convesso di un inventario, allargato con un buffer in metri reali, come area per cui scaricare i fattori e crearne lo stack.</translation>
</message>
<message>
<source>Dropped by</source>
<translation>Scartato da</translation>
</message>
<message>
<source>Drops weak or collinear factors inside each fold, as 'Select factors' does.</source>
<translation>Scarta i fattori deboli o collineari all'interno di ogni fold, come fa 'Seleziona i fattori'.</translation>
</message>
<message>
<source>ERA5-Land files</source>
<translation>File ERA5-Land</translation>
</message>
<message>
<source>Each band replaces the factor of the same name, or the factor that the scenario assigns it to.</source>
<translation>Ogni banda sostituisce il fattore con lo stesso nome, o quello a cui lo scenario la assegna.</translation>
</message>
<message>
<source>Each cell's change of class</source>
<translation>Il cambio di classe di ogni cella</translation>
</message>
<message>
<source>Each comparison above starts from the first row of this table, and varies one thing. The best of many combinations is a little flattered by being picked.</source>
<translation>Ciascuno dei confronti precedenti parte dalla prima riga di questa tabella, e varia una sola cosa. La migliore tra molte combinazioni risulta un po' sopravvalutata, proprio perché è stata scelta tra tante.</translation>
</message>
<message>
<source>Each event is scored by a model that was trained and tuned on the others. Two surveys of one storm or earthquake are not two events, and flatter each other.</source>
<translation>Ogni evento è valutato con un modello addestrato e ottimizzato sugli altri. Due rilievi della stessa pioggia o dello stesso terremoto non sono due eventi, e trattarli come tali gonfia il risultato di entrambi.</translation>
</message>
<message>
<source>Each factor's importance, and its SHAP values</source>
<translation>L'importanza di ogni fattore e i suoi valori SHAP</translation>
</message>
<message>
<source>Each factor's score by the three methods</source>
<translation>Il punteggio di ogni fattore con i tre metodi</translation>
</message>
<message>
<source>Each fold, and the mean</source>
<translation>Ogni fold e la media</translation>
</message>
<message>
<source>Each gauge against its value as interpolated from the others</source>
<translation>Ogni pluviometro a confronto con il valore interpolato dagli altri</translation>
</message>
<message>
<source>Each is scored on its own stable points, so a higher AUC means an easier test, not a better map.</source>
<translation>Ogni variante è valutata sui propri punti stabili, quindi un'AUC più alta indica un test più facile, non una mappa migliore.</translation>
</message>
<message>
<source>Each of {count} events was also left out in turn.</source>
<translation>Inoltre è stato escluso a turno ogni evento ({count} in tutto).</translation>
</message>
<message>
<source>Each p is multiplied by the number of comparisons made. The lift of a block cannot exceed 1 divided by its base rate, so blocks that are mostly High have low lifts.</source>
<translation>Ogni p è moltiplicato per il numero di confronti eseguiti. Il lift di un blocco non può superare 1 diviso per il suo tasso di base, quindi i blocchi in gran parte in classe Alta hanno lift bassi.</translation>
</message>
<message>
<source>Each place was mapped by a model that had not seen it.</source>
<translation>Ogni luogo è stato mappato da un modello che non lo aveva visto.</translation>
</message>
<message>
<source>Each step is also an algorithm of its own, with more settings. For data to try it on, run 'Simulated sample region'.</source>
<translation>Ogni passaggio è anche un algoritmo a sé, con più impostazioni. Per avere dati di prova, esegui 'Regione di esempio simulata'.</translation>
</message>
<message>
<source>Each takes the cell under it, which describes its surroundings. Finer factors would help.</source>
<translation>Ognuna prende la cella sottostante, che ne descrive i dintorni. Fattori più dettagliati aiuterebbero.</translation>
</message>
<message>
<source>Each unit gets the mean and standard deviation of every continuous factor, the mean of every trigger, and the share of every class. A unit counts as failed if a landslide's inner point lies in it, or a landslide covers a tenth of it. Units outside the mapped area are mapped, but not used for training.</source>
<translation>Ogni unità riceve la media e la deviazione standard di ogni fattore continuo, la media di ogni fattore innescante e la quota di ogni classe. Un'unità è considerata in frana se contiene il punto interno di una frana, o se una frana ne copre un decimo. Le unità fuori dall'area rilevata sono mappate, ma non usate per l'addestramento.</translation>
</message>
<message>
<source>Elevation model (DEM)</source>
<translation>Modello di elevazione (DEM)</translation>
</message>
<message>
<source>Episodes</source>
<translation>Episodi</translation>
</message>
<message>
<source>Event field</source>
<translation>Campo dell'evento</translation>
</message>
<message>
<source>Event left out</source>
<translation>Evento escluso</translation>
</message>
<message>
<source>Every cell counts here, and few are landslides, so precision, F1 and kappa are far lower than on balanced samples.</source>
<translation>Qui conta ogni cella, e poche sono in frana, quindi precisione, F1 e kappa sono molto più bassi che su campioni bilanciati.</translation>
</message>
<message>
<source>Every combination</source>
<translation>Tutte le combinazioni</translation>
</message>
<message>
<source>Every feature of layer '{layer}' is over {limit:g} km from the raster. Check its CRS.</source>
<translation>Ogni elemento del layer '{layer}' dista più di {limit:g} km dal raster. Controlla il suo SR.</translation>
</message>
<message>
<source>Every package loads. The plugin is ready.</source>
<translation>Tutti i pacchetti si caricano. Il plugin è pronto.</translation>
</message>
<message>
<source>Exact copies count once. Merge the others, unless they are separate failures.</source>
<translation>Le copie esatte contano una volta sola. Unisci le altre, a meno che non siano dissesti distinti.</translation>
</message>
<message>
<source>Explain a model (SHAP)</source>
<translation>Spiega un modello (SHAP)</translation>
</message>
<message>
<source>Exposure</source>
<translation>Esposizione</translation>
</message>
<message>
<source>Exposure table</source>
<translation>Tabella dell'esposizione</translation>
</message>
<message>
<source>Factor</source>
<translation>Fattore</translation>
</message>
<message>
<source>Factor beyond its training range</source>
<translation>Fattore fuori dall'intervallo di addestramento</translation>
</message>
<message>
<source>Factor name</source>
<translation>Nome del fattore</translation>
</message>
<message>
<source>Factor rasters</source>
<translation>Raster dei fattori</translation>
</message>
<message>
<source>Factor selection</source>
<translation>Selezione dei fattori</translation>
</message>
<message>
<source>Factor sets</source>
<translation>Insiemi di fattori</translation>
</message>
<message>
<source>Factor stack</source>
<translation>Stack dei fattori</translation>
</message>
<message>
<source>Factor stack, or slope</source>
<translation>Stack dei fattori, o pendenza</translation>
</message>
<message>
<source>Factor values are read from the stack at the points, so the points may be edited, or your own. A factor is refused if it was derived from the landslides, was made for validation, or was observed after the landslides happened.</source>
<translation>I valori dei fattori sono letti dallo stack in corrispondenza dei punti, quindi puoi modificare i punti o usarne di tuoi. Un fattore viene rifiutato se è stato ricavato dalle frane, creato per la validazione o osservato dopo le frane.</translation>
</message>
<message>
<source>Factor's value; grey has no order</source>
<translation>Valore del fattore; il grigio non ha ordine</translation>
</message>
<message>
<source>Factors</source>
<translation>Fattori</translation>
</message>
<message>
<source>Factors are derived on the DEM's own cells, then summarised to this size.</source>
<translation>I fattori sono calcolati sulle celle del DEM, poi aggregati a questa dimensione.</translation>
</message>
<message>
<source>Factors are matched by name, and classes by label. A cell that lacks a factor gets no value. A class that training never met is mapped from the other factors. The log counts both.</source>
<translation>I fattori sono abbinati per nome, e le classi per etichetta. Una cella a cui manca un fattore resta senza valore. Una classe mai incontrata nell'addestramento è mappata in base agli altri fattori. Il log conta entrambi i casi.</translation>
</message>
<message>
<source>Factors were ranked by the method '{method}', and {count} were kept {cited}.</source>
<translation>I fattori sono stati ordinati con il metodo '{method}' {cited}. Fattori mantenuti: {count}.</translation>
</message>
<message>
<source>Factors were selected by {method} inside each fold. The final model leaves out: {factors}.</source>
<translation>I fattori sono stati selezionati mediante {method} all'interno di ogni fold. Il modello finale esclude: {factors}.</translation>
</message>
<message>
<source>False-positive rate</source>
<translation>Tasso di falsi positivi</translation>
</message>
<message>
<source>Features</source>
<translation>Elementi</translation>
</message>
<message>
<source>Field '{field}' marks {count:,} rows of layer '{layer}' as not landslides. They are left out.</source>
<translation>Il campo '{field}' indica che {count:,} righe del layer '{layer}' non sono frane. Sono escluse.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' does not give two events with {least} usable landslides each. Dates within {days} days are one event, and a place that failed twice counts once. Choose the field with the year, date or name of the event, or none.</source>
<translation>Il campo '{field}' del layer '{layer}' non dà due eventi con {least} frane utilizzabili ciascuno. Le date che distano fino a {days} giorni formano un solo evento, e un luogo franato due volte conta una volta sola. Scegli il campo con l'anno, la data o il nome dell'evento, o nessuno.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' has a value at {count} places; {least} are needed. Check the field, or add gauges.</source>
<translation>Luoghi con un valore nel campo '{field}' del layer '{layer}': {count}; ne servono {least}. Controlla il campo, o aggiungi pluviometri.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' has another value for nearly every landslide, such as {values}, so it holds ids or measurements and not events. Choose the field with the year, date or name of the event, or none. If these are dates, write them as 2023-05-16.</source>
<translation>Il campo '{field}' del layer '{layer}' ha un valore diverso per quasi ogni frana, come {values}, quindi contiene identificativi o misure e non eventi. Scegli il campo con l'anno, la data o il nome dell'evento, o nessuno. Se sono date, scrivile come 2023-05-16.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' has {count:,} different values; the limit is {limit:,}. Choose the field that names the class, not one that identifies each polygon.</source>
<translation>Il campo '{field}' del layer '{layer}' ha {count:,} valori diversi; il limite è {limit:,}. Scegli il campo che indica la classe, non uno che identifica i singoli poligoni.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' has {count} types with {least} landslides or more; from 2 to {most} are needed. Choose another field, or merge types.</source>
<translation>Tipi con almeno {least} frane nel campo '{field}' del layer '{layer}': {count}; ne servono da 2 a {most}. Scegli un altro campo, o accorpa i tipi.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds '{value}', which is not a coordinate. Write it as -3.97, 3.97 S or 3°58'12" S, or leave it empty.</source>
<translation>Il campo '{field}' del layer '{layer}' contiene '{value}', che non è una coordinata. Scrivila come -3.97, 3.97 S o 3°58'12" S, oppure lasciala vuota.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds '{value}', which is not a number written like the others. Correct it, or leave it empty.</source>
<translation>Il campo '{field}' del layer '{layer}' contiene '{value}', che non è un numero scritto come gli altri. Correggilo, o lascialo vuoto.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds '{value}', whose comma or point could mark decimals or thousands. Write the numbers with a decimal point and no thousands mark.</source>
<translation>Il campo '{field}' del layer '{layer}' contiene '{value}', in cui la virgola o il punto può separare i decimali o le migliaia. Scrivi i numeri con il punto decimale e senza separatore delle migliaia.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds dates that are not understood, such as {values}. Write them as 2023-05-16, or leave them empty.</source>
<translation>Il campo '{field}' del layer '{layer}' contiene date non riconosciute, come {values}. Scrivile come 2023-05-16, oppure lasciale vuote.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds {values}, so some rows may not be landslides. Filter the layer to its landslides, or mark them with 1 and the rest with 0 in a field named 'landslide'. If every row is a landslide, give them all 1 there.</source>
<translation>Il campo '{field}' del layer '{layer}' contiene {values}, quindi alcune righe potrebbero non essere frane. Filtra il layer sulle sole frane, oppure, in un campo chiamato 'landslide', assegna 1 alle frane e 0 al resto. Se ogni riga è una frana, assegna 1 a tutte.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' holds {value}. Label every point 1 or 0, true or false, or yes or no.</source>
<translation>Il campo '{field}' del layer '{layer}' contiene {value}. Etichetta ogni punto con 1 o 0, true o false, oppure yes o no.</translation>
</message>
<message>
<source>Field '{field}' of layer '{layer}' is empty. Choose the field that names the class.</source>
<translation>Il campo '{field}' del layer '{layer}' è vuoto. Scegli il campo che indica la classe.</translation>
</message>
<message>
<source>Field or factor of the groups</source>
<translation>Campo o fattore dei gruppi</translation>
</message>
<message>
<source>Figures and tables, as files</source>
<translation>Figure e tabelle, come file</translation>
</message>
<message>
<source>Finding</source>
<translation>Riscontro</translation>
</message>
<message>
<source>Finds the threshold of change that best marks the mapped landslides, and tests it on others.</source>
<translation>Trova la soglia di variazione che individua meglio le frane cartografate, e la testa su altre.</translation>
</message>
<message>
<source>First day</source>
<translation>Primo giorno</translation>
</message>
<message>
<source>Fitting blocks</source>
<translation>Blocchi di calibrazione</translation>
</message>
<message>
<source>Floods and harvests show here as well as landslides, so test a map on the landslide-relevant domain too.</source>
<translation>Qui compaiono alluvioni e raccolti oltre alle frane, quindi testa la mappa anche sul dominio rilevante per le frane.</translation>
</message>
<message>
<source>Flow is routed on one machine, not on a cluster. Leave the scheduler (SCHEDULER) empty, or leave out the factors that need flow, such as 'twi'.</source>
<translation>Il deflusso si calcola su un solo computer, non su un cluster. Lascia vuoto lo scheduler (SCHEDULER), oppure escludi i fattori che richiedono il deflusso, come 'twi'.</translation>
</message>
<message>
<source>Flows and rock slides have different causes, which a single model would blur. Each type is compared with stable points that no landslide of any type touches. Types with fewer than 30 landslides share a model.</source>
<translation>Colate e scivolamenti in roccia hanno cause diverse, che un unico modello confonderebbe. Ogni tipo è confrontato con punti stabili non toccati da frane di alcun tipo. I tipi con meno di 30 frane condividono un modello.</translation>
</message>
<message>
<source>Folder</source>
<translation>Cartella</translation>
</message>
<message>
<source>Folder '{folder}' must hold from 1 to {limit:,} raster tiles ({kinds}). Unpack any archives, or choose the folder that has the tiles.</source>
<translation>La cartella '{folder}' deve contenere da 1 a {limit:,} tasselli raster ({kinds}). Estrai eventuali archivi, oppure scegli la cartella con i tasselli.</translation>
</message>
<message>
<source>Folder of HyP3 products</source>
<translation>Cartella dei prodotti HyP3</translation>
</message>
<message>
<source>Folds</source>
<translation>Fold</translation>
</message>
<message>
<source>Footprint</source>
<translation>Impronta</translation>
</message>
<message>
<source>Footprints</source>
<translation>Impronte</translation>
</message>
<message>
<source>For 'percentile'. By default 10 for 'below', and 90 for 'above'.</source>
<translation>Per 'percentile'. Predefinito: 10 per 'below' e 90 per 'above'.</translation>
</message>
<message>
<source>For 1,000 landslides or fewer, several sets of stable points are drawn, and numbered in the field 'draw'. Training averages over these draws, so that the map depends little on the seed.</source>
<translation>Fino a 1000 frane si estraggono più insiemi di punti stabili, numerati nel campo 'draw'. L'addestramento fa la media su queste estrazioni, così la mappa dipende poco dal seme.</translation>
</message>
<message>
<source>For NBR.</source>
<translation>Per l'NBR.</translation>
</message>
<message>
<source>For NDVI.</source>
<translation>Per l'NDVI.</translation>
</message>
<message>
<source>For an event that it had not seen, it picks the right one {mean:.0f} times in 100 on average, and {times:.0f} times for the worst event, {name} (AUC {auc:.2f}).</source>
<translation>Per un evento che non aveva visto, sceglie quello giusto in media {mean:.0f} volte su 100, e {times:.0f} volte per l'evento peggiore, {name} (AUC {auc:.2f}).</translation>
</message>
<message>
<source>For comparison, an equal area of the steepest ground holds {capture:.1%}, so slope alone has a lift of {lift:.2f}. The map's lift differs from that by {value:+.2f} (95% interval {low:+.2f} to {high:+.2f}).</source>
<translation>Per confronto, un'area di pari estensione sul terreno più ripido ne contiene il {capture:.1%}, quindi la sola pendenza ha un lift di {lift:.2f}. Il lift della mappa se ne discosta di {value:+.2f} (intervallo al 95% da {low:+.2f} a {high:+.2f}).</translation>
</message>
<message>
<source>For experts: factors to use although they seem to show the landslides themselves. Give their names, comma-separated. The report says so on its first page.</source>
<translation>Per esperti: i fattori da usare anche se sembrano mostrare le frane stesse. Indicane i nomi, separati da virgole. La relazione lo segnala in prima pagina.</translation>
</message>
<message>
<source>For planning, quote the mean AUC of the events.</source>
<translation>Per la pianificazione, cita l'AUC media degli eventi.</translation>
</message>
<message>
<source>For polygons, the field that names the class; for a stack, the factor.</source>
<translation>Per i poligoni, il campo che indica la classe; per uno stack, il fattore.</translation>
</message>
<message>
<source>For reports. By default 'change'.</source>
<translation>Per le relazioni. Predefinito: 'change'.</translation>
</message>
<message>
<source>For that event, slope alone gives {times:.0f}.</source>
<translation>Per quell'evento, la sola pendenza dà {times:.0f}.</translation>
</message>
<message>
<source>For the event that the model was trained on, test the classes of the out-of-fold map.</source>
<translation>Per l'evento su cui il modello è stato addestrato, testa le classi della mappa out-of-fold.</translation>
</message>
<message>
<source>For the hillshade.</source>
<translation>Per l'ombreggiatura.</translation>
</message>
<message>
<source>For the hillshade. By default, the DEM that the study was made from.</source>
<translation>Per l'ombreggiatura. Predefinito: il DEM con cui è stato fatto lo studio.</translation>
</message>
<message>
<source>For the map under uniform rain, '{factor}' is {level:.4g} {unit} everywhere.</source>
<translation>Per la mappa con pioggia uniforme, '{factor}' vale ovunque {level:.4g} {unit}.</translation>
</message>
<message>
<source>For the strategy 'all'. If there are more cells, landslide and stable cells are thinned by the same share.</source>
<translation>Per la strategia 'all'. Se le celle sono di più, quelle in frana e quelle stabili sono ridotte nella stessa proporzione.</translation>
</message>
<message>
<source>For the strategy 'buffered': the least distance from a stable point to a landslide.</source>
<translation>Per la strategia 'buffered': la distanza minima di un punto stabile da una frana.</translation>
</message>
<message>
<source>For this the landslides were moved by {metres:,.0f} m.</source>
<translation>Per questo le frane sono state spostate di {metres:,.0f} m.</translation>
</message>
<message>
<source>For trees, log-odds are exact and probabilities an estimate.</source>
<translation>Per gli alberi, i log-odds sono esatti e le probabilità una stima.</translation>
</message>
<message>
<source>For wetness and the other flow factors, depressions are filled and each cell drains to its steepest neighbour (D8). Water leaves at the DEM's edge, at voids and at the sea. This needs about 10 bytes of memory for each cell, and a DEM that covers whole catchments.</source>
<translation>Per l'indice di umidità e gli altri fattori di deflusso, le depressioni sono colmate e ogni cella drena verso la vicina nella direzione di massima pendenza (D8). L'acqua esce dal bordo del DEM, nei vuoti e in mare. Servono circa 10 byte di memoria per cella, e un DEM che copra interi bacini.</translation>
</message>
<message>
<source>Found</source>
<translation>Trovate</translation>
</message>
<message>
<source>Four rising numbers, comma-separated. If given, they replace the method.</source>
<translation>Quattro numeri crescenti, separati da virgole. Se indicati, sostituiscono il metodo.</translation>
</message>
<message>
<source>Frequency ratio</source>
<translation>Rapporto di frequenza</translation>
</message>
<message>
<source>Friedman's test on the spatial folds: χ² = {chi_square:.2f}, p = {p:.2g}.</source>
<translation>Test di Friedman sui fold spaziali: χ² = {chi_square:.2f}, p = {p:.2g}.</translation>
</message>
<message>
<source>From 'Change between two dates' or 'Radar change'.</source>
<translation>Da 'Variazione tra due date' o 'Variazione radar'.</translation>
</message>
<message>
<source>From 'Disturbance footprint', or landslides of a later event.</source>
<translation>Da 'Impronta del disturbo', oppure le frane di un evento successivo.</translation>
</message>
<message>
<source>From 'Predict susceptibility', or any map where higher is worse.</source>
<translation>Da 'Stima la suscettibilità', o qualsiasi mappa in cui i valori più alti sono i peggiori.</translation>
</message>
<message>
<source>From 'Slope units', or other polygons that tile the ground.</source>
<translation>Da 'Unità di versante', o altri poligoni che coprono il terreno senza vuoti.</translation>
</message>
<message>
<source>From 'Stack factors', or any raster with a band per factor.</source>
<translation>Da 'Crea lo stack dei fattori', o qualsiasi raster con una banda per fattore.</translation>
</message>
<message>
<source>Gap between training and test points (m)</source>
<translation>Separazione tra punti di addestramento e di test (m)</translation>
</message>
<message>
<source>Gauges</source>
<translation>Pluviometri</translation>
</message>
<message>
<source>Gauges beyond the grid count too. Those without a value, or with a code such as -9999, are left out, and those at one place are averaged. Numbers may be text, with a decimal comma.</source>
<translation>Contano anche i pluviometri fuori dalla griglia. Quelli senza valore, o con un codice come -9999, sono esclusi, e di quelli nello stesso luogo si fa la media. I numeri possono essere testo, con la virgola decimale.</translation>
</message>
<message>
<source>Give both SCALE and OFFSET, even if the offset is 0, or neither.</source>
<translation>Indica sia SCALE sia OFFSET, anche se l'offset è 0, oppure nessuno dei due.</translation>
</message>
<message>
<source>Give it the results files (JSON) of the other algorithms. It finds their maps where they were written, or beside those files. The page is self-contained, and prints to PDF from a browser.</source>
<translation>Indica i file di risultati (JSON) degli altri algoritmi. Le loro mappe vengono cercate dove sono state scritte, o accanto a quei file. La pagina è autonoma e si stampa in PDF da un browser.</translation>
</message>
<message>
<source>Give the clouds, or they will look like bare ground. Give the date, so that an image from after the landslides is refused as a factor.</source>
<translation>Indica le nuvole, altrimenti sembreranno suolo nudo. Indica la data, così un'immagine successiva alle frane viene rifiutata come fattore.</translation>
</message>
<message>
<source>Give the files as the Climate Data Store delivers them. A day's last hour is stored at 00:00 of the next day, so download one day more than you need. A missing hour is an error. Coastal land that ERA5-Land's coarse cells count as sea gets the rain of the nearest land cell.</source>
<translation>Indica i file così come li fornisce il Climate Data Store. L'ultima ora di un giorno è registrata alle 00:00 del giorno successivo, quindi scarica un giorno in più del necessario. Un'ora mancante causa un errore. Le zone costiere che le grandi celle di ERA5-Land considerano mare ricevono la pioggia della cella di terraferma più vicina.</translation>
</message>
<message>
<source>Gives a capture curve that does not depend on the class breaks.</source>
<translation>Dà una curva di cattura che non dipende dai limiti di classe.</translation>
</message>
<message>
<source>Gives each cell its distance in metres to the nearest feature, such as a road or a fault.</source>
<translation>Assegna a ogni cella la distanza in metri dall'elemento più vicino, come una strada o una faglia.</translation>
</message>
<message>
<source>Goes from a DEM and a landslide inventory to a classified map and a verdict on it.</source>
<translation>Da un DEM e un inventario delle frane ricava una mappa classificata e un giudizio su di essa.</translation>
</message>
<message>
<source>Grid</source>
<translation>Griglia</translation>
</message>
<message>
<source>Ground</source>
<translation>Terreno</translation>
</message>
<message>
<source>Ground that seems unmapped</source>
<translation>Terreno che sembra non rilevato</translation>
</message>
<message>
<source>Ground this close to a cloud is left out too, because thin cloud at the edge of a mask looks like lost vegetation.</source>
<translation>È escluso anche il terreno entro questa distanza da una nuvola, perché le nuvole sottili al bordo di una maschera sembrano una perdita di vegetazione.</translation>
</message>
<message>
<source>Ground with a change {threshold} was taken as disturbed. The lift was then measured again with other thresholds, masks and block sizes, and compared with that of terrain alone {cited}.</source>
<translation>È stato considerato disturbato il terreno con una variazione {threshold}. Il lift è stato poi misurato di nuovo con altre soglie, maschere e dimensioni dei blocchi, e confrontato con quello della sola morfologia {cited}.</translation>
</message>
<message>
<source>Ground, masked</source>
<translation>Terreno, con maschera</translation>
</message>
<message>
<source>Ground, most susceptible first</source>
<translation>Terreno, a partire dal più suscettibile</translation>
</message>
<message>
<source>Group</source>
<translation>Gruppo</translation>
</message>
<message>
<source>Group field</source>
<translation>Campo del gruppo</translation>
</message>
<message>
<source>Groups</source>
<translation>Gruppi</translation>
</message>
<message>
<source>HTML files (*.html)</source>
<translation>File HTML (*.html)</translation>
</message>
<message>
<source>Height unit</source>
<translation>Unità delle quote</translation>
</message>
<message>
<source>High</source>
<translation>Alta</translation>
</message>
<message>
<source>High + Very high</source>
<translation>Alta + Molto alta</translation>
</message>
<message>
<source>High among units</source>
<translation>Alta tra le unità</translation>
</message>
<message>
<source>High and Very high cover all or none of the observed ground</source>
<translation>le classi Alta e Molto alta coprono tutto il terreno osservato, o non ne coprono affatto</translation>
</message>
<message>
<source>High and Very high cover {base_rate:.0%} of the {ground} and hold {capture:.0%} of {disturbed_ground}. That is {lift:.2f} times what chance would give.</source>
<translation>Le classi Alta e Molto alta coprono il {base_rate:.0%} {ground} e contengono il {capture:.0%} {disturbed_ground}, cioè {lift:.2f} volte quanto darebbe il caso.</translation>
</message>
<message>
<source>High and Very high cover {base_rate:.1%} of the {ground} and hold {capture:.1%} of the disturbed area.</source>
<translation>Le classi Alta e Molto alta coprono il {base_rate:.1%} {ground} e contengono il {capture:.1%} dell'area disturbata.</translation>
</message>
<message>
<source>High and Very high cover {base_rate:.1%} of the {ground} and hold {capture:.1%} of the mapped landslide area.</source>
<translation>Le classi Alta e Molto alta coprono il {base_rate:.1%} {ground} e contengono il {capture:.1%} dell'area delle frane cartografate.</translation>
</message>
<message>
<source>High and Very high cover {ground:.1%} of the assessed ground and hold {landslides:.1%} of the landslide area in '{inventory}'. The map tells those landslides from other ground {grade}: its AUC is {auc:.3f}, where 0.5 is chance and 1 is perfect.</source>
<translation>Le classi Alta e Molto alta coprono il {ground:.1%} del terreno valutato e contengono il {landslides:.1%} dell'area in frana di '{inventory}'. La mappa distingue quelle frane dal resto del terreno {grade}: la sua AUC è {auc:.3f}, dove 0.5 equivale al caso e 1 alla perfezione.</translation>
</message>
<message>
<source>High and Very high cover {share:.0%} of the map, or {km2:,.1f} km².</source>
<translation>Le classi Alta e Molto alta coprono il {share:.0%} della mappa, pari a {km2:,.1f} km².</translation>
</message>
<message>
<source>High and Very high cover {share:.1%} of the map ({km2:,.1f} km²). The classes were set by {method}. They rank the ground, and do not give the chance that it fails.</source>
<translation>Le classi Alta e Molto alta coprono il {share:.1%} della mappa ({km2:,.1f} km²). Criterio di classificazione: {method}. Le classi ordinano il terreno, e non danno la probabilità che frani.</translation>
</message>
<message>
<source>Hillshade</source>
<translation>Ombreggiatura</translation>
</message>
<message>
<source>How each factor acts</source>
<translation>Come agisce ogni fattore</translation>
</message>
<message>
<source>How far the models agree in each class</source>
<translation>Quanto concordano i modelli in ogni classe</translation>
</message>
<message>
<source>How many gauges each cell's value is computed from.</source>
<translation>Il numero di pluviometri da cui è calcolato il valore di ogni cella.</translation>
</message>
<message>
<source>How many times the blocks are resampled to estimate the confidence interval.</source>
<translation>Quante volte i blocchi sono ricampionati per stimare l'intervallo di confidenza.</translation>
</message>
<message>
<source>How much commoner landslides are in '{footprint}' than by chance (raw, masked)</source>
<translation>Quanto le frane sono più frequenti in '{footprint}' rispetto al caso (grezzo, con maschera)</translation>
</message>
<message>
<source>How much commoner landslides are in the masked footprint</source>
<translation>Quanto le frane sono più frequenti nell'impronta con maschera</translation>
</message>
<message>
<source>How the factors differ between those blocks</source>
<translation>Come differiscono i fattori tra quei blocchi</translation>
</message>
<message>
<source>How the learner's hyperparameters are chosen, inside each fold. 'random' tries a random sample of the usual settings. 'bayesian' optimises nine of XGBoost's, and is 'random' for other learners. 'none' keeps the defaults, and is several times as quick.</source>
<translation>Come si scelgono gli iperparametri del classificatore, all'interno di ogni fold. 'random' prova un campione casuale delle impostazioni consuete. 'bayesian' ottimizza nove iperparametri di XGBoost, e per gli altri classificatori equivale a 'random'. 'none' mantiene i valori predefiniti, ed è diverse volte più rapido.</translation>
</message>
<message>
<source>How the training points are split to compare hyperparameters. 'random' follows the two papers that the plugin implements.</source>
<translation>Come si suddividono i punti di addestramento per confrontare gli iperparametri. 'random' segue i due articoli implementati dal plugin.</translation>
</message>
<message>
<source>How this was made</source>
<translation>Come è stato realizzato</translation>
</message>
<message>
<source>How well the threshold finds the landslides</source>
<translation>Quanto bene la soglia individua le frane</translation>
</message>
<message>
<source>Hyperparameters</source>
<translation>Iperparametri</translation>
</message>
<message>
<source>If one file holds all bands under names such as B04, B08 and SCL, give it as the near infrared and leave the rest empty. Its bands, clouds, scale and date are found, and the log lists them.</source>
<translation>Se un solo file contiene tutte le bande, con nomi come B04, B08 e SCL, indicalo come infrarosso vicino e lascia vuoto il resto. Bande, nuvole, scala e data vengono riconosciute, e il log le elenca.</translation>
</message>
<message>
<source>If that ground was not searched, or lay under cloud, take it out of the mapped area (AREA). If the storm or earthquake missed it, add the rain or shaking as a factor.</source>
<translation>Se quel terreno non è stato esaminato, o era coperto da nuvole, toglilo dall'area rilevata (AREA). Se la pioggia o il terremoto non lo ha colpito, aggiungi come fattore la pioggia o lo scuotimento.</translation>
</message>
<message>
<source>If the map was made from that event, this test flatters it.</source>
<translation>Se la mappa è stata ricavata da quell'evento, questo test la fa apparire migliore di quanto sia.</translation>
</message>
<message>
<source>If the map was made from the event that this footprint shows, the test flatters it.</source>
<translation>Se la mappa è stata ricavata dall'evento mostrato da questa impronta, il test la fa apparire migliore di quanto sia.</translation>
</message>
<message>
<source>If the map was made from these landslides, the figures show how well it fits them, and not how well it predicts new ones.</source>
<translation>Se la mappa è stata ricavata da queste frane, i valori mostrano quanto bene vi si adatta, e non quanto bene ne prevede di nuove.</translation>
</message>
<message>
<source>If the number of draws is 0, draws are repeated until they hold about this many stable points in all. For the learner 'auto', give 12000.</source>
<translation>Se il numero di estrazioni è 0, le estrazioni si ripetono finché contengono in tutto circa questo numero di punti stabili. Per il classificatore 'auto', indica 12000.</translation>
</message>
<message>
<source>If there are more landslides, this many are chosen at random.</source>
<translation>Se le frane sono di più, se ne sceglie a caso questo numero.</translation>
</message>
<message>
<source>If this footprint shows the event that the model was trained on, the test flatters the map. In that case, test the out-of-fold map instead.</source>
<translation>Se questa impronta mostra l'evento su cui il modello è stato addestrato, il test fa apparire la mappa migliore di quanto sia. In tal caso, verifica invece la mappa out-of-fold.</translation>
</message>
<message>
<source>If those classes cover 20% of the observed ground and hold 60% of the disturbed cells, the lift is 60 / 20 = 3. A map drawn at random has a lift of 1. With a domain, the lift is given both on all observed ground (raw) and inside the domain (masked), and the masked lift decides.</source>
<translation>Se quelle classi coprono il 20% del terreno osservato e contengono il 60% delle celle disturbate, il lift è 60 / 20 = 3. Una mappa tracciata a caso ha un lift di 1. Con un dominio, il lift è calcolato sia su tutto il terreno osservato (grezzo) sia nel dominio (con maschera), e decide quello con maschera.</translation>
</message>
<message>
<source>Image</source>
<translation>Immagine</translation>
</message>
<message>
<source>Images of this day are included.</source>
<translation>Le immagini di questo giorno sono incluse.</translation>
</message>
<message>
<source>In '{factor}', of layer '{layer}', zeros form a collar around all other values, and are taken as no data. If they are real, list the layer under AMOUNTS. If not, set 0 as its nodata value.</source>
<translation>In '{factor}', del layer '{layer}', gli zeri formano una cornice attorno a tutti gli altri valori e sono trattati come dati mancanti. Se sono reali, elenca il layer in AMOUNTS. Altrimenti imposta 0 come suo valore nodata.</translation>
</message>
<message>
<source>In '{factor}', of layer '{layer}', zeros reach the edge and lie far below all other values. If they mean no data, set 0 as the layer's nodata value. If they are real, set -9999 as its nodata value, or list the layer under AMOUNTS.</source>
<translation>In '{factor}', del layer '{layer}', gli zeri arrivano al bordo e sono molto inferiori a tutti gli altri valori. Se indicano dati mancanti, imposta 0 come valore nodata del layer. Se sono reali, imposta -9999 come valore nodata, oppure elenca il layer in AMOUNTS.</translation>
</message>
<message>
<source>In '{factor}', of layer '{layer}', {values} lies apart from all other values, and is taken as no data.</source>
<translation>In '{factor}', del layer '{layer}', i valori isolati da tutti gli altri ({values}) sono trattati come dati mancanti.</translation>
</message>
<message>
<source>In '{text}', the comma may mark thousands or decimals. Write the number without it, or with a point.</source>
<translation>In '{text}' la virgola può indicare le migliaia o i decimali. Scrivi il numero senza virgola, o con il punto.</translation>
</message>
<message>
<source>In High + Very high</source>
<translation>In Alta + Molto alta</translation>
</message>
<message>
<source>In any CRS, also in degrees.</source>
<translation>In qualsiasi SR, anche in gradi.</translation>
</message>
<message>
<source>In each draw.</source>
<translation>In ogni estrazione.</translation>
</message>
<message>
<source>In every class, disturbed ground is about as steep as the rest.</source>
<translation>In ogni classe, il terreno disturbato è ripido all'incirca quanto il resto.</translation>
</message>
<message>
<source>In field '{field}' of layer '{layer}', '{value}' could be any of {meanings}, and the result depends on which. Write the dates year first, as 2023-05-16, or convert them in the field calculator with to_date() and their format.</source>
<translation>Nel campo '{field}' del layer '{layer}', '{value}' può essere una tra {meanings}, e il risultato ne dipende. Scrivi le date con l'anno per primo, come 2023-05-16, oppure convertile nel calcolatore di campi con to_date() e il loro formato.</translation>
</message>
<message>
<source>In field '{field}' of layer '{layer}', O may mean west (oeste) or east (Ost). Replace it with W or E.</source>
<translation>Nel campo '{field}' del layer '{layer}', O può indicare ovest (oeste) o est (Ost). Sostituiscila con W o E.</translation>
</message>
<message>
<source>In field '{field}' of layer '{layer}', day and month could be either. The events are the same both ways, and are named as if the day came first.</source>
<translation>Nel campo '{field}' del layer '{layer}', giorno e mese potrebbero essere scambiati. Gli eventi sono gli stessi in entrambi i casi, e sono nominati come se il giorno venisse prima.</translation>
</message>
<message>
<source>In layer '{layer}', '{field}' is taken as the latitude.</source>
<translation>Nel layer '{layer}', '{field}' è interpretato come latitudine.</translation>
</message>
<message>
<source>In layer '{layer}', '{field}' is taken as the northing, because its points lie on the raster only with the two coordinates swapped.</source>
<translation>Nel layer '{layer}', '{field}' è interpretato come coordinata nord, perché i punti ricadono sul raster solo scambiando le due coordinate.</translation>
</message>
<message>
<source>In layer '{layer}', the classes {classes} could belong to any of {factors}. Name one as the land cover (LANDCOVER).</source>
<translation>Nel layer '{layer}', le classi {classes} potrebbero appartenere a uno qualsiasi tra {factors}. Indicane uno come copertura del suolo (LANDCOVER).</translation>
</message>
<message>
<source>In layer '{layer}', {count:,} of the features repeat another. Every repeated point is counted, but a repeated line or polygon is counted once.</source>
<translation>Elementi del layer '{layer}' che ne ripetono un altro: {count:,}. I punti ripetuti sono contati tutti, mentre una linea o un poligono ripetuto è contato una volta sola.</translation>
</message>
<message>
<source>In layer '{layer}', {km:,.2f} km of lines run along others, and count once.</source>
<translation>Nel layer '{layer}', {km:,.2f} km di linee corrono lungo altre, e contano una volta.</translation>
</message>
<message>
<source>In log-odds the values are exact for all learners but the SVM. In probability they are estimated against background samples, which is slower. A random forest's values are always exact, and in probability.</source>
<translation>In log-odds i valori sono esatti per tutti i classificatori tranne la SVM. In probabilità sono stimati rispetto a campioni di riferimento, e il calcolo è più lento. I valori di una random forest sono sempre esatti, ed espressi in probabilità.</translation>
</message>
<message>
<source>In the inventory, it finds landslides that cannot be used, are mapped twice or are smaller than a cell; areas that seem never to have been searched for landslides; and more landslides beside roads than the slopes there explain. In the factors, it finds gaps, constant and collinear factors, and any that seems to show the landslides' scars instead of their causes.</source>
<translation>Nell'inventario trova le frane inutilizzabili, cartografate due volte o più piccole di una cella; le aree in cui sembra che le frane non siano mai state cercate; e un numero di frane lungo le strade maggiore di quanto spieghino le pendenze. Nei fattori trova le lacune, i fattori costanti e collineari, e quelli che sembrano mostrare le cicatrici delle frane anziché le loro cause.</translation>
</message>
<message>
<source>In the mapped area, {failed:,} units of layer '{layer}' have a landslide and {stable:,} have none; {least} of each are needed. Use smaller units, or check the factors' coverage.</source>
<translation>Unità del layer '{layer}' nell'area rilevata: {failed:,} con frana e {stable:,} senza; ne servono {least} per tipo. Usa unità più piccole, o controlla la copertura dei fattori.</translation>
</message>
<message>
<source>In the out-of-fold map, each block is mapped by a model that never saw it. Use that map for any test against the landslides that the model was trained on.</source>
<translation>Nella mappa out-of-fold, ogni blocco è mappato da un modello che non lo ha mai visto. Usa quella mappa per ogni verifica sulle frane con cui il modello è stato addestrato.</translation>
</message>
<message>
<source>In the test of robustness the map was not shown to be better than chance, so the further checks had nothing to confirm.</source>
<translation>Nel test di robustezza la mappa non è risultata migliore del caso, quindi gli ulteriori controlli non avevano nulla da confermare.</translation>
</message>
<message>
<source>In this model, more of the trigger '{factor}' makes some ground safer, so it cannot map a change of it. An earlier release allowed that. Train again.</source>
<translation>In questo modello un aumento del fattore innescante '{factor}' rende più sicuro parte del terreno, quindi non può mapparne una variazione. Una versione precedente lo permetteva. Addestra di nuovo.</translation>
</message>
<message>
<source>In {share:.0%} of the cells, '{factor}' now lies outside the {low:.4g} to {high:.4g} that the model was trained on. The model cannot know what happens there, and a model of trees maps those cells as if they were at that limit.</source>
<translation>Nel {share:.0%} delle celle, '{factor}' è ora fuori dall'intervallo da {low:.4g} a {high:.4g} su cui il modello è stato addestrato. Il modello non può sapere che cosa accade lì, e un modello ad alberi mappa quelle celle come se fossero all'estremo dell'intervallo.</translation>
</message>
<message>
<source>Inconclusive in every case.</source>
<translation>Nessuna prova è conclusiva.</translation>
</message>
<message>
<source>Inconclusive, because the test of the lift itself is inconclusive.</source>
<translation>Non conclusivo, perché non lo è nemmeno il test del lift.</translation>
</message>
<message>
<source>Independent footprints</source>
<translation>Impronte indipendenti</translation>
</message>
<message>
<source>Index</source>
<translation>Indice</translation>
</message>
<message>
<source>Install a current QGIS, or update this one's packages with OSGeo4W's setup.</source>
<translation>Installa un QGIS recente, oppure aggiorna i pacchetti di questo con il setup di OSGeo4W.</translation>
</message>
<message>
<source>Install it with 'conda install pip'.</source>
<translation>Installalo con 'conda install pip'.</translation>
</message>
<message>
<source>Install missing packages</source>
<translation>Installa i pacchetti mancanti</translation>
</message>
<message>
<source>Install the package python3-pip with OSGeo4W's setup.</source>
<translation>Installa il pacchetto python3-pip con il setup di OSGeo4W.</translation>
</message>
<message>
<source>Install the package python3-pip with the system's package manager.</source>
<translation>Installa il pacchetto python3-pip con il gestore di pacchetti del sistema.</translation>
</message>
<message>
<source>Install them with conda instead: {command}</source>
<translation>Installali invece con conda: {command}</translation>
</message>
<message>
<source>Installed in '{folder}'.</source>
<translation>Installati in '{folder}'.</translation>
</message>
<message>
<source>Installs the Python packages that the plugin needs and QGIS lacks.</source>
<translation>Installa i pacchetti Python che servono al plugin e mancano in QGIS.</translation>
</message>
<message>
<source>Instead of a folder, or beside it.</source>
<translation>Al posto di una cartella, o in aggiunta.</translation>
</message>
<message>
<source>Interpolate gauges (IDW)</source>
<translation>Interpola i pluviometri (IDW)</translation>
</message>
<message>
<source>Interpolated from the others</source>
<translation>Interpolato dagli altri</translation>
</message>
<message>
<source>Interpolated surface</source>
<translation>Superficie interpolata</translation>
</message>
<message>
<source>Is the map still better than chance with other thresholds, slope masks and block sizes? Is its lift higher than the lift against vegetation gain, which no landslide causes, and higher than that of slope alone? Does the footprint show the mapped landslides, and of which sizes and types? Which landslides does the domain leave out? What sets apart the blocks where the map works?</source>
<translation>La mappa resta migliore del caso con altre soglie, maschere di pendenza e dimensioni dei blocchi? Il suo lift supera quello calcolato sull'aumento di vegetazione, che nessuna frana provoca, e quello della sola pendenza? L'impronta mostra le frane cartografate, e di quali dimensioni e tipi? Quali frane restano fuori dal dominio? Che cosa distingue i blocchi in cui la mappa funziona?</translation>
</message>
<message>
<source>It compares RTC backscatter from before and after the event, and the InSAR coherence of a pair before it with that of a pair across it. Either kind is enough. Only images of one track are compared; layover, shadow and water are masked, and the tracks are then averaged.</source>
<translation>Confronta la retrodiffusione RTC prima e dopo l'evento, e la coerenza InSAR di una coppia precedente con quella di una coppia a cavallo dell'evento. Basta uno dei due tipi. Si confrontano solo immagini della stessa traccia; layover, ombra e acqua sono mascherati, poi si fa la media delle tracce.</translation>
</message>
<message>
<source>It derives terrain factors, adds your other layers, draws samples, trains a model under spatial cross-validation, maps the area and divides the map into five classes by Jenks breaks. It then tests the out-of-fold map, on which each place is predicted by a model that was not trained there. The test uses the inventory and any independent footprints, and compares the map with one of slope alone. Read the report before you use the map.</source>
<translation>Ricava i fattori morfometrici, aggiunge gli altri tuoi layer, estrae i campioni, addestra un modello con validazione incrociata spaziale, mappa l'area e divide la mappa in cinque classi con gli intervalli naturali di Jenks. Poi verifica la mappa out-of-fold, in cui ogni luogo è stimato da un modello che non è stato addestrato lì. La verifica usa l'inventario e le eventuali impronte indipendenti, e confronta la mappa con una della sola pendenza. Leggi la relazione prima di usare la mappa.</translation>
</message>
<message>
<source>It has a DEM, geology, land cover, roads, buildings, people, districts and rain gauges. It also has the rain, the landslides and the mapped area of a storm on 2023-05-16, optical and radar imagery from before and after it, and the true susceptibility that the landslides were drawn from. A flood and harvests also show as change in the imagery, as they would in reality. Nothing in it was observed.</source>
<translation>Comprende DEM, geologia, copertura del suolo, strade, edifici, abitanti, zone e pluviometri. Comprende anche la pioggia, le frane e l'area rilevata di un evento del 2023-05-16, immagini ottiche e radar precedenti e successive, e la suscettibilità vera da cui sono state estratte le frane. Nelle immagini appaiono come variazione anche un'alluvione e dei raccolti, come accadrebbe nella realtà. Nessun dato proviene da osservazioni reali.</translation>
</message>
<message>
<source>It is not clear when '{file}' was taken. Keep HyP3's own file names, and the .txt file of each product beside its images.</source>
<translation>Non è chiaro quando sia stato acquisito '{file}'. Mantieni i nomi di file di HyP3, e il file .txt di ogni prodotto accanto alle sue immagini.</translation>
</message>
<message>
<source>It is not clear whether the values in '{file}' are accumulated through the day, as in ERA5-Land, or are each hour's own rain. Use files of one product, and set STEPS to accumulated or hourly.</source>
<translation>Non è chiaro se i valori in '{file}' siano cumulati nel corso del giorno, come in ERA5-Land, o siano la pioggia di ogni singola ora. Usa file di un solo prodotto, e imposta STEPS su accumulated o hourly.</translation>
</message>
<message>
<source>It is not clear which factor of layer '{layer}' holds the classes. Name one of {factors}.</source>
<translation>Non è chiaro quale fattore del layer '{layer}' contenga le classi. Indicane uno tra {factors}.</translation>
</message>
<message>
<source>It is not clear which field of layer '{layer}' names its classes. Add one of {fields} to the class fields (CLASS_FIELDS).</source>
<translation>Non è chiaro quale campo del layer '{layer}' ne indichi le classi. Aggiungi uno tra {fields} ai campi di classe (CLASS_FIELDS).</translation>
</message>
<message>
<source>It is not recorded whether this test used the training inventory.</source>
<translation>Non è registrato se questa verifica abbia usato l'inventario di addestramento.</translation>
</message>
<message>
<source>It misses small ones more often.</source>
<translation>Quelle piccole le sfuggono più spesso.</translation>
</message>
<message>
<source>It needs OpenMP: run 'brew install libomp', and restart QGIS.</source>
<translation>Richiede OpenMP: esegui 'brew install libomp' e riavvia QGIS.</translation>
</message>
<message>
<source>It predicts events that it had not seen {grade}: the mean AUC of {count} events is {auc:.3f}, and the worst, {event}, has {least:.3f}.</source>
<translation>Prevede gli eventi che non aveva visto {grade}: l'AUC media di {count} eventi è {auc:.3f}, e quella del peggiore, {event}, è {least:.3f}.</translation>
</message>
<message>
<source>It was not installed by the plugin. Reinstall it, or use conda-forge's QGIS: {command}</source>
<translation>Non è stato installato dal plugin. Reinstallalo, oppure usa il QGIS di conda-forge: {command}</translation>
</message>
<message>
<source>Item</source>
<translation>Item</translation>
</message>
<message>
<source>Item '{item}' is left out: {reason}.</source>
<translation>L'item '{item}' viene escluso: {reason}.</translation>
</message>
<message>
<source>Item '{item}' of '{catalog}' cannot be read ({reason}). Check the connection and run again: the download resumes where it stopped. For a composite, you can also list the item under SKIP.</source>
<translation>Impossibile leggere l'item '{item}' di '{catalog}' ({reason}). Controlla la connessione ed esegui di nuovo: il download riprende da dove si è fermato. Per un composito, puoi anche elencare l'item in SKIP.</translation>
</message>
<message>
<source>Items to skip</source>
<translation>Item da saltare</translation>
</message>
<message>
<source>Items used</source>
<translation>Item usati</translation>
</message>
<message>
<source>Its ZIPs and unpacked products are found by name, at any depth.</source>
<translation>Gli ZIP e i prodotti estratti sono cercati per nome, in tutte le sottocartelle.</translation>
</message>
<message>
<source>Its interval comes from {count} resamples of {metres:,.0f} m blocks, widened for their number and their correlation {cited}.</source>
<translation>Il suo intervallo deriva dal ricampionamento di blocchi di {metres:,.0f} m (ripetizioni: {count}), ed è allargato in base al loro numero e alla loro correlazione {cited}.</translation>
</message>
<message>
<source>Its slope is put to the same test, to show what steepness alone would do.</source>
<translation>La sua pendenza è sottoposta alla stessa verifica, per mostrare che cosa si otterrebbe con la sola pendenza.</translation>
</message>
<message>
<source>JSON files (*.json)</source>
<translation>File JSON (*.json)</translation>
</message>
<message>
<source>Jenks natural breaks</source>
<translation>intervalli naturali di Jenks</translation>
</message>
<message>
<source>Jenks natural breaks are found from every cell, not from a sample. A class includes its upper break. To compare a scenario or another region with a first map, give that map's classes as the reference: its breaks are used, and the ground that changes class is measured.</source>
<translation>Gli intervalli naturali di Jenks sono calcolati su tutte le celle, non su un campione. Una classe include il suo limite superiore. Per confrontare uno scenario o un'altra regione con una prima mappa, indica come riferimento le classi di quella mappa: se ne usano i limiti, e si misura il terreno che cambia classe.</translation>
</message>
<message>
<source>Kappa</source>
<translation>Kappa</translation>
</message>
<message>
<source>Kappa is {kappa}. The map itself is fitted to all polygons.</source>
<translation>Il kappa è {kappa}. Per la mappa vera e propria si usano tutti i poligoni.</translation>
</message>
<message>
<source>Kappa on held-out polygons</source>
<translation>Kappa sui poligoni tenuti da parte</translation>
</message>
<message>
<source>Label field</source>
<translation>Campo dell'etichetta</translation>
</message>
<message>
<source>Land cover</source>
<translation>Copertura del suolo</translation>
</message>
<message>
<source>Land cover from training polygons</source>
<translation>Copertura del suolo da poligoni di addestramento</translation>
</message>
<message>
<source>Land cover to leave out of the footprint test</source>
<translation>Copertura del suolo da escludere dal test sulle impronte</translation>
</message>
<message>
<source>Land-cover accuracy</source>
<translation>Accuratezza della copertura del suolo</translation>
</message>
<message>
<source>Land-cover classes, by name or code, comma-separated.</source>
<translation>Classi di copertura del suolo, per nome o codice, separate da virgole.</translation>
</message>
<message>
<source>Land-cover factor</source>
<translation>Fattore di copertura del suolo</translation>
</message>
<message>
<source>Landslide</source>
<translation>Frana</translation>
</message>
<message>
<source>Landslide cells</source>
<translation>Celle in frana</translation>
</message>
<message>
<source>Landslide cells flagged</source>
<translation>Celle in frana segnalate</translation>
</message>
<message>
<source>Landslide cells found</source>
<translation>Celle in frana trovate</translation>
</message>
<message>
<source>Landslide inventory</source>
<translation>Inventario delle frane</translation>
</message>
<message>
<source>Landslide points</source>
<translation>Punti di frana</translation>
</message>
<message>
<source>Landslide susceptibility</source>
<translation>Suscettibilità da frana</translation>
</message>
<message>
<source>Landslide susceptibility map</source>
<translation>Mappa di suscettibilità da frana</translation>
</message>
<message>
<source>Landslide type field</source>
<translation>Campo del tipo di frana</translation>
</message>
<message>
<source>Landslide-relevant</source>
<translation>Rilevante per le frane</translation>
</message>
<message>
<source>Landslide-relevant domain</source>
<translation>Dominio rilevante per le frane</translation>
</message>
<message>
<source>Landslides</source>
<translation>Frane</translation>
</message>
<message>
<source>Landslides are best marked by a change {threshold}. That threshold was fitted on half of the ground, in blocks of {size:,.0f} m. On the other half it finds {recall:.0%} of the landslide cells, and wrongly marks {alarms:.1%} of the other cells. There '{layer}' tells landslides from other ground {grade}: its AUC is {auc:.3f}.</source>
<translation>Le frane sono individuate al meglio da una variazione {threshold}. Questa soglia è stata calibrata su metà del terreno, in blocchi di {size:,.0f} m. Sull'altra metà trova il {recall:.0%} delle celle in frana, e segna per errore il {alarms:.1%} delle altre celle. Lì '{layer}' distingue le frane dal resto del terreno {grade}: la sua AUC è {auc:.3f}.</translation>
</message>
<message>
<source>Landslides by size</source>
<translation>Frane per dimensione</translation>
</message>
<message>
<source>Landslides by type</source>
<translation>Frane per tipo</translation>
</message>
<message>
<source>Landslides left out</source>
<translation>Frane escluse</translation>
</message>
<message>
<source>Landslides left out, {reason}: {count:,}</source>
<translation>Frane escluse, {reason}: {count:,}</translation>
</message>
<message>
<source>Landslides taken as undated, since field '{field}' of layer '{layer}' holds a placeholder or an impossible date ({values}): {count:,}.</source>
<translation>Frane trattate come non datate, perché il campo '{field}' del layer '{layer}' contiene un segnaposto o una data impossibile ({values}): {count:,}.</translation>
</message>
<message>
<source>Landslides that could not be used, and why</source>
<translation>Frane che non è stato possibile usare, e perché</translation>
</message>
<message>
<source>Landslides that the domain leaves out</source>
<translation>Frane che restano fuori dal dominio</translation>
</message>
<message>
<source>Largest applicable dissimilarity</source>
<translation>Massima dissimilarità applicabile</translation>
</message>
<message>
<source>Last day</source>
<translation>Ultimo giorno</translation>
</message>
<message>
<source>Layer '{after}' ({late}) is older than layer '{before}' ({early}). Swap the two.</source>
<translation>Il layer '{after}' ({late}) è precedente al layer '{before}' ({early}). Scambiali.</translation>
</message>
<message>
<source>Layer '{classes}' has no class under the landslides of '{inventory}'. Choose the classes of this map.</source>
<translation>Il layer '{classes}' non ha classi sotto le frane di '{inventory}'. Scegli le classi di questa mappa.</translation>
</message>
<message>
<source>Layer '{inventory}' covers none, or all, of the cells of '{layer}' that are assessed. Check the inventory, the domain and the map's nodata.</source>
<translation>Il layer '{inventory}' copre tutte le celle valutate di '{layer}', oppure nessuna. Controlla l'inventario, il dominio e il nodata della mappa.</translation>
</message>
<message>
<source>Layer '{layer}' adds up to {total:,.0f} on the map, or {density:,.0f} per km², more people than any city holds. If it is a density, set 'A raster's values' (AMOUNTS) to per_km2 or per_hectare; if the sum is right, to per_cell.</source>
<translation>La somma del layer '{layer}' è {total:,.0f} sulla mappa, cioè {density:,.0f} per km², più persone di quante ne ospiti qualsiasi città. Se è una densità, imposta 'Valori di un raster' (AMOUNTS) su per_km2 o per_hectare; se la somma è giusta, su per_cell.</translation>
</message>
<message>
<source>Layer '{layer}' cannot be read ({reason}). If the file is damaged or incomplete, copy or export it again.</source>
<translation>Impossibile leggere il layer '{layer}' ({reason}). Se il file è danneggiato o incompleto, copialo o esportalo di nuovo.</translation>
</message>
<message>
<source>Layer '{layer}' cannot be read as a table ({reason}). Save it again as CSV.</source>
<translation>Impossibile leggere il layer '{layer}' come tabella ({reason}). Salvalo di nuovo come CSV.</translation>
</message>
<message>
<source>Layer '{layer}' comes from a newer release, or its metadata is damaged. Update the plugin, or make the map again.</source>
<translation>Il layer '{layer}' viene da una versione più recente, o i suoi metadati sono danneggiati. Aggiorna il plugin, oppure rifai la mappa.</translation>
</message>
<message>
<source>Layer '{layer}' does not look like a raster of landslides, which has whole numbers above 0 on them, and 0 or nodata on most of the ground. Check its nodata value, or make such a raster with the Raster Calculator.</source>
<translation>Il layer '{layer}' non sembra un raster di frane, che ha numeri interi sopra 0 su di esse, e 0 o nodata su gran parte del terreno. Controlla il suo valore nodata, oppure crea un raster così con il Calcolatore raster.</translation>
</message>
<message>
<source>Layer '{layer}' does not look like heights: with values from {lowest:.4g} to {highest:.4g}, it is probably a hillshade, a slope or another product of a DEM. Give the DEM itself. If these are heights, set the height unit (Z_UNIT).</source>
<translation>Il layer '{layer}' non sembra contenere quote: con valori da {lowest:.4g} a {highest:.4g}, è probabilmente un'ombreggiatura, una pendenza o un altro derivato di un DEM. Indica il DEM vero e proprio. Se sono quote, imposta l'unità delle quote (Z_UNIT).</translation>
</message>
<message>
<source>Layer '{layer}' does not overlap the other layers. Check that it covers the study area and that its CRS is right.</source>
<translation>Il layer '{layer}' non si sovrappone agli altri layer. Controlla che copra l'area di studio e che il suo SR sia corretto.</translation>
</message>
<message>
<source>Layer '{layer}' does not record its breaks. Give classes from 'Classify susceptibility', or type the breaks.</source>
<translation>Il layer '{layer}' non registra i propri limiti di classe. Indica classi prodotte da 'Classifica la suscettibilità', o digita i limiti.</translation>
</message>
<message>
<source>Layer '{layer}' gives {landslides:,} landslide and {stable:,} stable points that have every factor of '{stack}'; {least} of each are needed. Check the labels, the CRS and the factors' coverage, or add points.</source>
<translation>Punti del layer '{layer}' con tutti i fattori di '{stack}': {landslides:,} in frana e {stable:,} su terreno stabile; ne servono {least} per tipo. Controlla le etichette, il SR e la copertura dei fattori, o aggiungi punti.</translation>
</message>
<message>
<source>Layer '{layer}' has a coordinate system in degrees, but its coordinates are not degrees. Set its true CRS in the layer's properties.</source>
<translation>Il layer '{layer}' ha un sistema di riferimento in gradi, ma le sue coordinate non sono gradi. Imposta il SR corretto nelle proprietà del layer.</translation>
</message>
<message>
<source>Layer '{layer}' has a height of {value:g} m, which is not on Earth. If that marks voids, set it as the layer's nodata value; if the heights are not metres, set the height unit (Z_UNIT).</source>
<translation>Il layer '{layer}' ha una quota di {value:g} m, che non esiste sulla Terra. Se indica dei vuoti, impostala come valore nodata del layer; se le quote non sono in metri, imposta l'unità delle quote (Z_UNIT).</translation>
</message>
<message>
<source>Layer '{layer}' has cells of {given:.3g} m, but the model was trained on cells of {trained:.3g} m, where the same slope or curvature means other ground. Derive the factors with CELL_SIZE={trained:.3g} from a DEM at least that fine, or train a model on these cells.</source>
<translation>Il layer '{layer}' ha celle di {given:.3g} m, ma il modello è stato addestrato su celle di {trained:.3g} m, dove la stessa pendenza o curvatura indica un altro terreno. Ricava i fattori con CELL_SIZE={trained:.3g} da un DEM almeno altrettanto fine, oppure addestra un modello su queste celle.</translation>
</message>
<message>
<source>Layer '{layer}' has changes beyond ±{size}, so it is not in the units that a threshold of {threshold:g} assumes. Divide the index by its scale factor, or give the threshold in the layer's units.</source>
<translation>Il layer '{layer}' ha variazioni oltre ±{size}, quindi non è nelle unità presupposte da una soglia di {threshold:g}. Dividi l'indice per il suo fattore di scala, o indica la soglia nelle unità del layer.</translation>
</message>
<message>
<source>Layer '{layer}' has coordinates in {unit} and does not say what its heights are in. Set the height unit (Z_UNIT) to feet or metres.</source>
<translation>Il layer '{layer}' ha coordinate in {unit} e non dichiara l'unità delle sue quote. Imposta l'unità delle quote (Z_UNIT) su piedi o metri.</translation>
</message>
<message>
<source>Layer '{layer}' has fewer than five distinct values, so its highest value counts as Very high and the others as Very low.</source>
<translation>Il layer '{layer}' ha meno di cinque valori distinti, quindi il valore più alto conta come classe Molto alta e gli altri come Molto bassa.</translation>
</message>
<message>
<source>Layer '{layer}' has no CRS, and is taken to be in the raster's.</source>
<translation>Il layer '{layer}' non ha SR, e si assume che sia in quello del raster.</translation>
</message>
<message>
<source>Layer '{layer}' has no band named as a factor. Say which it replaces in the scenario, as '{factor} = {layer}'.</source>
<translation>Il layer '{layer}' non ha bande con il nome di un fattore. Indica nello scenario quale sostituisce, come '{factor} = {layer}'.</translation>
</message>
<message>
<source>Layer '{layer}' has no band {number}. Choose from 1 to {count}.</source>
<translation>Il layer '{layer}' non ha la banda {number}. Scegli da 1 a {count}.</translation>
</message>
<message>
<source>Layer '{layer}' has no bands. Add one of its sublayers.</source>
<translation>Il layer '{layer}' non ha bande. Aggiungi uno dei suoi sublayer.</translation>
</message>
<message>
<source>Layer '{layer}' has no categorical factor to take the classes {classes} from. Add the land cover to the stack as a categorical layer.</source>
<translation>Il layer '{layer}' non ha un fattore categorico da cui prendere le classi {classes}. Aggiungi allo stack la copertura del suolo come layer categorico.</translation>
</message>
<message>
<source>Layer '{layer}' has no cell above 0, so no landslide. Check its nodata value.</source>
<translation>Il layer '{layer}' non ha celle sopra 0, quindi nessuna frana. Controlla il suo valore nodata.</translation>
</message>
<message>
<source>Layer '{layer}' has no class {unknown}. Give codes, or choose from {known}.</source>
<translation>Il layer '{layer}' non ha la classe {unknown}. Indica i codici, o scegli tra {known}.</translation>
</message>
<message>
<source>Layer '{layer}' has no data, or much of its reflectance is below zero. If its offset was already applied, as on Earth Search, set the offset to 0.</source>
<translation>Il layer '{layer}' non ha dati, oppure gran parte della sua riflettanza è negativa. Se l'offset era già stato applicato, come su Earth Search, imposta l'offset a 0.</translation>
</message>
<message>
<source>Layer '{layer}' has no data. Check its nodata value.</source>
<translation>Il layer '{layer}' non ha dati. Controlla il suo valore nodata.</translation>
</message>
<message>
<source>Layer '{layer}' has no factor called 'elevation', which runout needs; it has {known}. Add elevation from 'Terrain factors' to the stack.</source>
<translation>Il layer '{layer}' non ha un fattore chiamato 'elevation', necessario per la propagazione; ha {known}. Aggiungi allo stack la quota da 'Fattori morfometrici'.</translation>
</message>
<message>
<source>Layer '{layer}' has no factor called 'slope'; it has {known}. Add slope from 'Terrain factors' to the stack, or set the minimum slope (MIN_SLOPE) to 0.</source>
<translation>Il layer '{layer}' non ha un fattore chiamato 'slope'; ha {known}. Aggiungi allo stack la pendenza da 'Fattori morfometrici', o imposta la pendenza minima (MIN_SLOPE) a 0.</translation>
</message>
<message>
<source>Layer '{layer}' has no factor for the set '{name}'. List its factors yourself, as {name}=first,second.</source>
<translation>Il layer '{layer}' non ha fattori per l'insieme '{name}'. Elenca tu i fattori, come {name}=first,second.</translation>
</message>
<message>
<source>Layer '{layer}' has no factor {unknown}. Choose from {known}.</source>
<translation>Il layer '{layer}' non ha il fattore {unknown}. Scegli tra {known}.</translation>
</message>
<message>
<source>Layer '{layer}' has no features with a geometry, or no CRS. Check its filter and selection, and set its CRS in the layer's properties.</source>
<translation>Il layer '{layer}' non ha elementi con geometria, o non ha SR. Controlla filtro e selezione, e imposta il SR nelle proprietà del layer.</translation>
</message>
<message>
<source>Layer '{layer}' has no features with a geometry. Check its filter and selection.</source>
<translation>Il layer '{layer}' non ha elementi con geometria. Controlla filtro e selezione.</translation>
</message>
<message>
<source>Layer '{layer}' has no field '{field}'. Choose from {fields}.</source>
<translation>Il layer '{layer}' non ha il campo '{field}'. Scegli tra {fields}.</translation>
</message>
<message>
<source>Layer '{layer}' has no geometry, and no columns such as x and y, or lon and lat; it has {fields}. Rename the columns, or add it as delimited text with its geometry.</source>
<translation>Il layer '{layer}' non ha geometria, né colonne come x e y, o lon e lat; ha {fields}. Rinomina le colonne, o aggiungilo come testo delimitato con la sua geometria.</translation>
</message>
<message>
<source>Layer '{layer}' has no landslide of the type {unknown}. Give the type field (TYPE_FIELD), and choose from {known}.</source>
<translation>Il layer '{layer}' non ha frane di tipo {unknown}. Indica il campo del tipo (TYPE_FIELD), e scegli tra {known}.</translation>
</message>
<message>
<source>Layer '{layer}' has no polygons, so it has no classes. For the distance to its features, list it under 'Distance to' (DISTANCE_TO).</source>
<translation>Il layer '{layer}' non ha poligoni, quindi non ha classi. Per la distanza dai suoi elementi, inseriscilo in 'Distanza da' (DISTANCE_TO).</translation>
</message>
<message>
<source>Layer '{layer}' has no polygons. Choose a polygon layer, and check its filter and selection.</source>
<translation>Il layer '{layer}' non ha poligoni. Scegli un layer poligonale, e controlla filtro e selezione.</translation>
</message>
<message>
<source>Layer '{layer}' has no position or no coordinate system. Set its CRS in the layer's properties, or georeference it.</source>
<translation>Il layer '{layer}' non ha posizione o non ha sistema di riferimento. Imposta il SR nelle proprietà del layer, o georeferenzialo.</translation>
</message>
<message>
<source>Layer '{layer}' has only {count} different values, which look like class codes. Give a DEM. If these are heights, set the height unit (Z_UNIT).</source>
<translation>Il layer '{layer}' ha solo {count} valori diversi, che sembrano codici di classe. Indica un DEM. Se sono quote, imposta l'unità delle quote (Z_UNIT).</translation>
</message>
<message>
<source>Layer '{layer}' has several bands. Choose one ({name}).</source>
<translation>Il layer '{layer}' ha più bande. Scegline una ({name}).</translation>
</message>
<message>
<source>Layer '{layer}' has terrain for only {share:.0%} of the tested ground, and the controls on slope see only that part.</source>
<translation>Il layer '{layer}' ha dati morfometrici solo per il {share:.0%} del terreno testato, e i controlli sulla pendenza vedono solo quella parte.</translation>
</message>
<message>
<source>Layer '{layer}' has values below 0, so they are not counts of people. If that marks voids, set it as the layer's nodata value.</source>
<translation>Il layer '{layer}' ha valori sotto 0, che quindi non sono numeri di abitanti. Se quel valore indica i vuoti, impostalo come valore nodata del layer.</translation>
</message>
<message>
<source>Layer '{layer}' has {cells:,} cells; the limit is {limit:,}. Clip it to the study area.</source>
<translation>Il layer '{layer}' ha {cells:,} celle; il limite è {limit:,}. Ritaglialo sull'area di studio.</translation>
</message>
<message>
<source>Layer '{layer}' has {count} bands where one is expected. Take the right one out with 'Rearrange bands'.</source>
<translation>Bande del layer '{layer}': {count}, mentre ne è attesa una. Estrai quella giusta con 'Riordina bande'.</translation>
</message>
<message>
<source>Layer '{layer}' has {count} distinct values, too few for five classes. Choose a continuous susceptibility map, or give the breaks.</source>
<translation>Valori distinti del layer '{layer}': {count}, troppo pochi per cinque classi. Scegli una mappa di suscettibilità continua, o indica i limiti di classe.</translation>
</message>
<message>
<source>Layer '{layer}' holds a few whole numbers ({codes}), which may be class codes or amounts. Say which: list it under CATEGORICAL or AMOUNTS in 'Stack factors' or 'Map landslide susceptibility'.</source>
<translation>Il layer '{layer}' contiene pochi numeri interi ({codes}), che possono essere codici di classe o quantità. Indica quale: elencalo in CATEGORICAL o AMOUNTS in 'Crea lo stack dei fattori' o 'Mappa la suscettibilità da frana'.</translation>
</message>
<message>
<source>Layer '{layer}' holds none of the ground that the model was trained on. Map its area of applicability too.</source>
<translation>Il layer '{layer}' non contiene nulla del terreno su cui il modello è stato addestrato. Mappa anche la sua area di applicabilità.</translation>
</message>
<message>
<source>Layer '{layer}' holds nothing to count on the map.</source>
<translation>Il layer '{layer}' non ha nulla da contare sulla mappa.</translation>
</message>
<message>
<source>Layer '{layer}' holds the value {value:g}, but a footprint or domain is 1, 0 or nodata. Make it with 'Disturbance footprint' or 'Landslide-relevant domain', or reclassify it.</source>
<translation>Il layer '{layer}' contiene il valore {value:g}, ma un'impronta o un dominio vale 1, 0 o nodata. Crealo con 'Impronta del disturbo' o 'Dominio rilevante per le frane', oppure riclassificalo.</translation>
</message>
<message>
<source>Layer '{layer}' holds the value {value:g}, but classes run from 1 to 5. Make them with 'Classify susceptibility', renumber them, or set that value as nodata.</source>
<translation>Il layer '{layer}' contiene il valore {value:g}, ma le classi vanno da 1 a 5. Creale con 'Classifica la suscettibilità', rinumerale o imposta quel valore come nodata.</translation>
</message>
<message>
<source>Layer '{layer}' holds values up to {value:g}, which are not reflectance, and an offset changes the index. Give SCALE and OFFSET: 0.0001 and -0.1 for Sentinel-2 of processing baseline 04.00 or later; 0.0001 and 0 for earlier ones and for Earth Search's sentinel-2-l2a; 0.0000275 and -0.2 for Landsat Collection 2 Level-2.</source>
<translation>Il layer '{layer}' contiene valori fino a {value:g}, che non sono riflettanze, e un offset cambia l'indice. Indica SCALE e OFFSET: 0.0001 e -0.1 per Sentinel-2 con baseline di elaborazione 04.00 o successiva; 0.0001 e 0 per le precedenti e per sentinel-2-l2a di Earth Search; 0.0000275 e -0.2 per Landsat Collection 2 Level-2.</translation>
</message>
<message>
<source>Layer '{layer}' is a colour picture and holds no heights. It may have been exported as a 'Rendered image'. Give the DEM itself, exported as raw data.</source>
<translation>Il layer '{layer}' è un'immagine a colori e non contiene quote. Forse è stato esportato come 'Immagine visualizzata'. Indica il DEM vero e proprio, esportato come dati grezzi.</translation>
</message>
<message>
<source>Layer '{layer}' is a raster. Each of its {count:,} patches is taken as a landslide.</source>
<translation>Il layer '{layer}' è un raster. Ciascuna delle sue {count:,} zone è trattata come una frana.</translation>
</message>
<message>
<source>Layer '{layer}' is a table of over {limit:,} MB. Save it as a GeoPackage.</source>
<translation>Il layer '{layer}' è una tabella di oltre {limit:,} MB. Salvalo come GeoPackage.</translation>
</message>
<message>
<source>Layer '{layer}' is already the result of a selection. Select from the full stack.</source>
<translation>Il layer '{layer}' è già il risultato di una selezione. Esegui la selezione sullo stack completo.</translation>
</message>
<message>
<source>Layer '{layer}' is both a factor and a footprint, so the map would be tested on what it was taught. Leave it out of the factors.</source>
<translation>Il layer '{layer}' è sia un fattore sia un'impronta, quindi la mappa sarebbe testata su ciò da cui ha appreso. Escludilo dai fattori.</translation>
</message>
<message>
<source>Layer '{layer}' is damaged ({reason}), so features would be lost. Copy or export it again, with all its files.</source>
<translation>Il layer '{layer}' è danneggiato ({reason}), quindi si perderebbero elementi. Copialo o esportalo di nuovo, con tutti i suoi file.</translation>
</message>
<message>
<source>Layer '{layer}' is dated {days} by its file. If that is wrong, give DATE.</source>
<translation>Il layer '{layer}' è datato {days} dal suo file. Se è sbagliato, indica DATE.</translation>
</message>
<message>
<source>Layer '{layer}' is given as classes but holds the value {value:g}. Class codes are whole numbers up to {limit:,}. Give it as a continuous layer, or reclassify it.</source>
<translation>Il layer '{layer}' è indicato come layer di classi ma contiene il valore {value:g}. I codici di classe sono numeri interi fino a {limit:,}. Indicalo come layer continuo, o riclassificalo.</translation>
</message>
<message>
<source>Layer '{layer}' is listed under {lists}. Keep it in one of them.</source>
<translation>Il layer '{layer}' è elencato in {lists}. Tienilo in uno solo.</translation>
</message>
<message>
<source>Layer '{layer}' is neither a raster nor a vector layer.</source>
<translation>Il layer '{layer}' non è né un raster né un layer vettoriale.</translation>
</message>
<message>
<source>Layer '{layer}' is not a layer of points. Choose one that is, or load the table as delimited text with its X and Y fields as geometry.</source>
<translation>Il layer '{layer}' non è un layer di punti. Scegline uno che lo sia, o carica la tabella come testo delimitato con i campi X e Y come geometria.</translation>
</message>
<message>
<source>Layer '{layer}' is not a raster file. Export it as a GeoTIFF.</source>
<translation>Il layer '{layer}' non è un file raster. Esportalo come GeoTIFF.</translation>
</message>
<message>
<source>Layer '{layer}' is not a raster. Make it one with 'Categories from polygons' or 'Distance to features'.</source>
<translation>Il layer '{layer}' non è un raster. Convertilo con 'Categorie da poligoni' o 'Distanza dagli elementi'.</translation>
</message>
<message>
<source>Layer '{layer}' is not in the CRS that the model's blocks were laid out in. Use the training stack for the out-of-fold map, or skip that output.</source>
<translation>Il layer '{layer}' non è nel SR in cui sono stati tracciati i blocchi del modello. Per la mappa out-of-fold usa lo stack di addestramento, oppure ometti quell'output.</translation>
</message>
<message>
<source>Layer '{layer}' is not of the kind or unit of '{factor}', so it cannot replace it.</source>
<translation>Il layer '{layer}' non ha il tipo o l'unità di '{factor}', quindi non può sostituirlo.</translation>
</message>
<message>
<source>Layer '{layer}' is read as {encoding}. If its names look wrong, save it as UTF-8.</source>
<translation>Il layer '{layer}' è letto come {encoding}. Se i nomi appaiono errati, salvalo come UTF-8.</translation>
</message>
<message>
<source>Layer '{layer}' is read as: {legend}.</source>
<translation>Il layer '{layer}' viene letto così: {legend}.</translation>
</message>
<message>
<source>Layer '{layer}' is read with the scale {scale:g} and the offset {offset:g}.</source>
<translation>Il layer '{layer}' è letto con la scala {scale:g} e l'offset {offset:g}.</translation>
</message>
<message>
<source>Layer '{layer}' is taken as a density per {area:,.0f} m², and multiplied by each cell's area.</source>
<translation>Il layer '{layer}' è trattato come densità per {area:,.0f} m², e moltiplicato per l'area di ogni cella.</translation>
</message>
<message>
<source>Layer '{layer}' is taken as an amount in each cell, and adds up to {total:,.0f} on the map. If it is a density, say so under 'A raster's values' (AMOUNTS).</source>
<translation>Il layer '{layer}' è trattato come quantità per cella, e la sua somma è {total:,.0f} sulla mappa. Se è una densità, indicalo in 'Valori di un raster' (AMOUNTS).</translation>
</message>
<message>
<source>Layer '{layer}' lacks {missing}, which the model needs; it has {known}. Stack the same factors as for training, under the same names.</source>
<translation>Il layer '{layer}' è privo di {missing}, di cui il modello ha bisogno; ha {known}. Crea lo stack con gli stessi fattori dell'addestramento, con gli stessi nomi.</translation>
</message>
<message>
<source>Layer '{layer}' marks the same landslides as the inventory '{inventory}', so it is no independent test. The map is tested against the inventory anyway. Leave it out of the footprints, or give only the landslides of a later event.</source>
<translation>Il layer '{layer}' segna le stesse frane dell'inventario '{inventory}', quindi non è una verifica indipendente. La mappa è comunque verificata sull'inventario. Toglilo dalle impronte, oppure indica solo le frane di un evento successivo.</translation>
</message>
<message>
<source>Layer '{layer}' needs two classes or more that differ in '{image}', each over at least {fewest} cells with data. Too small: {classes}. Draw more or larger polygons.</source>
<translation>Il layer '{layer}' deve avere almeno due classi che si distinguano in '{image}', ciascuna su almeno {fewest} celle con dati. Troppo piccole: {classes}. Disegna più poligoni, o più grandi.</translation>
</message>
<message>
<source>Layer '{layer}' seems to be a density, but does not say of what area. Set 'A raster's values' (AMOUNTS) to per_km2 or per_hectare, or to per_cell if they are counts.</source>
<translation>Il layer '{layer}' sembra una densità, ma non dice su quale area. Imposta 'Valori di un raster' (AMOUNTS) su per_km2 o per_hectare, oppure su per_cell se sono conteggi.</translation>
</message>
<message>
<source>Layer '{layer}' was selected from '{path}', and each fold must select again, or the accuracy would be flattered. That file has changed or gone, or only some of the kept factors are used. Use the full stack, with SELECTION={method} or with FACTORS.</source>
<translation>Il layer '{layer}' è stato selezionato da '{path}', e ogni fold deve ripetere la selezione, altrimenti l'accuratezza sarebbe sovrastimata. Quel file è cambiato o non c'è più, oppure si usano solo alcuni dei fattori mantenuti. Usa lo stack completo, con SELECTION={method} o con FACTORS.</translation>
</message>
<message>
<source>Layer '{layer}' was thinned by a selection that saw all the landslides. Give the full stack, and name the method among the factor sets.</source>
<translation>Il layer '{layer}' è stato ridotto da una selezione che ha visto tutte le frane. Indica lo stack completo, e inserisci il metodo tra gli insiemi di fattori.</translation>
</message>
<message>
<source>Layers '{classes}' and '{other}' have no cell with data in common. Check their extents, CRSs and nodata values.</source>
<translation>I layer '{classes}' e '{other}' non hanno celle con dati in comune. Controlla estensioni, SR e valori nodata.</translation>
</message>
<message>
<source>Layers '{first}' and '{second}', and the date given for them, are not of one day: {dates}. Choose bands of one image, and check the date.</source>
<translation>I layer '{first}' e '{second}', e la data indicata per essi, non sono dello stesso giorno: {dates}. Scegli bande di una sola immagine, e controlla la data.</translation>
</message>
<message>
<source>Layers may differ in CRS, cell size and extent. Continuous values are interpolated or averaged; class codes never are. Factors made by this plugin, and rasters that name their classes, keep their kind. In other rasters, fill values such as -999 become nodata, aspect is a direction, and slope in percent becomes degrees. The log says so. Whole numbers that may be either class codes or amounts are refused until you list the layer as one or the other.</source>
<translation>I layer possono differire per SR, dimensione delle celle ed estensione. I valori continui sono interpolati o mediati; i codici di classe mai. I fattori creati da questo plugin, e i raster che nominano le proprie classi, mantengono il loro tipo. Negli altri raster, i valori di riempimento come -999 diventano nodata, l'esposizione è una direzione, e la pendenza in percentuale è convertita in gradi. Il log lo segnala. I numeri interi che possono essere sia codici di classe sia quantità sono rifiutati finché non elenchi il layer come l'uno o l'altro.</translation>
</message>
<message>
<source>Lays the classes out on an A4 page, over a hillshade, with a legend, scale and north arrow.</source>
<translation>Impagina le classi su un foglio A4, sopra un'ombreggiatura, con legenda, scala e freccia del nord.</translation>
</message>
<message>
<source>Leading type</source>
<translation>Tipo prevalente</translation>
</message>
<message>
<source>Learner</source>
<translation>Classificatore</translation>
</message>
<message>
<source>Learners</source>
<translation>Classificatori</translation>
</message>
<message>
<source>Leave-one-out mean absolute error</source>
<translation>Errore assoluto medio leave-one-out</translation>
</message>
<message>
<source>Leave-one-out root mean square error</source>
<translation>Radice dell'errore quadratico medio leave-one-out</translation>
</message>
<message>
<source>Leaving each gauge out</source>
<translation>Escludendo a turno ogni pluviometro</translation>
</message>
<message>
<source>Left out</source>
<translation>Escluso</translation>
</message>
<message>
<source>Lift</source>
<translation>Lift</translation>
</message>
<message>
<source>Lift at other thresholds, strictest first</source>
<translation>Lift con altre soglie, a partire dalla più severa</translation>
</message>
<message>
<source>Lift by block</source>
<translation>Lift per blocco</translation>
</message>
<message>
<source>Lift by block: 10th, 50th and 90th percentile</source>
<translation>Lift per blocco: 10°, 50° e 90° percentile</translation>
</message>
<message>
<source>Lift divided by that of vegetation gain</source>
<translation>Lift diviso per quello dell'aumento di vegetazione</translation>
</message>
<message>
<source>Lift divided by that of vegetation gain, which no landslide causes</source>
<translation>Lift diviso per quello dell'aumento di vegetazione, che nessuna frana provoca</translation>
</message>
<message>
<source>Lift in the block</source>
<translation>Lift nel blocco</translation>
</message>
<message>
<source>Lift inside the domain</source>
<translation>Lift nel dominio</translation>
</message>
<message>
<source>Lift of a map of slope alone</source>
<translation>Lift di una mappa della sola pendenza</translation>
</message>
<message>
<source>Lift of an equal area chosen by slope alone</source>
<translation>Lift di un'area di pari estensione scelta con la sola pendenza</translation>
</message>
<message>
<source>Lift of an equal area chosen by terrain alone ({factors})</source>
<translation>Lift di un'area di pari estensione scelta con la sola morfologia ({factors})</translation>
</message>
<message>
<source>Lift of the median block</source>
<translation>Lift del blocco mediano</translation>
</message>
<message>
<source>Lift of the out-of-fold map</source>
<translation>Lift della mappa out-of-fold</translation>
</message>
<message>
<source>Lift on all observed ground</source>
<translation>Lift su tutto il terreno osservato</translation>
</message>
<message>
<source>Lift on slopes of at least 5° and 10°</source>
<translation>Lift sulle pendenze di almeno 5° e 10°</translation>
</message>
<message>
<source>Lift with smaller and larger blocks</source>
<translation>Lift con blocchi più piccoli e più grandi</translation>
</message>
<message>
<source>Lift within slope deciles</source>
<translation>Lift entro i decili di pendenza</translation>
</message>
<message>
<source>Lift without the domain</source>
<translation>Lift senza il dominio</translation>
</message>
<message>
<source>Lift, masked if there is a domain</source>
<translation>Lift, con maschera se c'è un dominio</translation>
</message>
<message>
<source>Lift, with its 95% interval; chance is 1</source>
<translation>Lift, con intervallo al 95%; il caso dà 1</translation>
</message>
<message>
<source>Limits</source>
<translation>Limiti</translation>
</message>
<message>
<source>Logistic regression</source>
<translation>Regressione logistica</translation>
</message>
<message>
<source>Longest runout (m)</source>
<translation>Propagazione massima (m)</translation>
</message>
<message>
<source>Low</source>
<translation>Bassa</translation>
</message>
<message>
<source>Low among units</source>
<translation>Bassa tra le unità</translation>
</message>
<message>
<source>Lower classes</source>
<translation>Classi inferiori</translation>
</message>
<message>
<source>Lower end of its 95% interval</source>
<translation>Estremo inferiore del suo intervallo al 95%</translation>
</message>
<message>
<source>Lower quartile</source>
<translation>Quartile inferiore</translation>
</message>
<message>
<source>Makes a surface from gauges by inverse distance weighting, and measures its error by leaving each gauge out in turn.</source>
<translation>Crea una superficie dai pluviometri con la ponderazione per distanza inversa, e ne misura l'errore escludendo a turno ogni pluviometro.</translation>
</message>
<message>
<source>Makes the points that a model is trained on: one cell from each landslide, and stable points from the same kind of ground.</source>
<translation>Crea i punti su cui si addestra un modello: una cella per ogni frana, e punti stabili sullo stesso tipo di terreno.</translation>
</message>
<message>
<source>Map by unit</source>
<translation>Mappa per unità</translation>
</message>
<message>
<source>Map landslide susceptibility</source>
<translation>Mappa la suscettibilità da frana</translation>
</message>
<message>
<source>Map the factors' effects (SHAP)</source>
<translation>Mappa gli effetti dei fattori (SHAP)</translation>
</message>
<message>
<source>Mapped area</source>
<translation>Area rilevata</translation>
</message>
<message>
<source>Mapped area used</source>
<translation>Area rilevata usata</translation>
</message>
<message>
<source>Mapped {names}.</source>
<translation>Mappatura completata: {names}.</translation>
</message>
<message>
<source>Mapping.</source>
<translation>Creazione della mappa.</translation>
</message>
<message>
<source>Maps how much each chosen factor raises or lowers each cell's susceptibility, by exact SHAP values, and optionally the factor that raises each cell most.</source>
<translation>Mappa quanto ogni fattore scelto alza o abbassa la suscettibilità di ogni cella, con valori SHAP esatti, e a richiesta il fattore che la alza di più in ogni cella.</translation>
</message>
<message>
<source>Maps susceptibility, from 0 to 1, for every cell of a stack. It ranks ground; it is not the chance that the ground fails.</source>
<translation>Mappa la suscettibilità, da 0 a 1, per ogni cella di uno stack. Il valore ordina i luoghi dal meno al più suscettibile; non è la probabilità che franino.</translation>
</message>
<message>
<source>Margin around cloud (m)</source>
<translation>Margine attorno alle nuvole (m)</translation>
</message>
<message>
<source>Marks as disturbed (1) each cell whose change passes a threshold. Other cells are 0, and those that were not observed have no data.</source>
<translation>Segna come disturbata (1) ogni cella la cui variazione supera una soglia. Le altre celle valgono 0, e quelle non osservate non hanno dati.</translation>
</message>
<message>
<source>Marks the ground that is unlike anything the model was trained on, where its measured accuracy does not hold.</source>
<translation>Segna il terreno diverso da tutto ciò su cui il modello è stato addestrato, dove l'accuratezza misurata non vale.</translation>
</message>
<message>
<source>Marks with 1 the ground where disturbance can be a landslide: steep enough, and not in the land-cover classes that you leave out.</source>
<translation>Segna con 1 il terreno in cui un disturbo può essere una frana: abbastanza ripido, e fuori dalle classi di copertura del suolo che escludi.</translation>
</message>
<message>
<source>Masked</source>
<translation>Con maschera</translation>
</message>
<message>
<source>Masked lift</source>
<translation>Lift con maschera</translation>
</message>
<message>
<source>Masks and blocks</source>
<translation>Maschere e blocchi</translation>
</message>
<message>
<source>Mean</source>
<translation>Media</translation>
</message>
<message>
<source>Mean ROC of the spatial folds</source>
<translation>ROC media dei fold spaziali</translation>
</message>
<message>
<source>Mean SHAP in the class</source>
<translation>SHAP medio nella classe</translation>
</message>
<message>
<source>Mean absolute error</source>
<translation>Errore assoluto medio</translation>
</message>
<message>
<source>Mean agreement</source>
<translation>Concordanza media</translation>
</message>
<message>
<source>Mean class agreement</source>
<translation>Concordanza di classe media</translation>
</message>
<message>
<source>Mean error</source>
<translation>Errore medio</translation>
</message>
<message>
<source>Mean in the block</source>
<translation>Media nel blocco</translation>
</message>
<message>
<source>Mean rank; a bar joins those within the critical difference of {gap:.2f}</source>
<translation>Rango medio; una barra unisce quelli entro la differenza critica di {gap:.2f}</translation>
</message>
<message>
<source>Mean spread</source>
<translation>Dispersione media</translation>
</message>
<message>
<source>Mean |SHAP|</source>
<translation>|SHAP| medio</translation>
</message>
<message>
<source>Mean |SHAP| of its column</source>
<translation>|SHAP| medio della sua colonna</translation>
</message>
<message>
<source>Mean ± deviation over {folds} folds</source>
<translation>Media ± deviazione su {folds} fold</translation>
</message>
<message>
<source>Measure</source>
<translation>Misura</translation>
</message>
<message>
<source>Measured</source>
<translation>Misurato</translation>
</message>
<message>
<source>Measures of accuracy</source>
<translation>Misure di accuratezza</translation>
</message>
<message>
<source>Median</source>
<translation>Mediana</translation>
</message>
<message>
<source>Median block</source>
<translation>Blocco mediano</translation>
</message>
<message>
<source>Median slope of the disturbed ground, and of all tested ground</source>
<translation>Pendenza mediana del terreno disturbato, e di tutto il terreno verificato</translation>
</message>
<message>
<source>Method</source>
<translation>Metodo</translation>
</message>
<message>
<source>Methods</source>
<translation>Metodi</translation>
</message>
<message>
<source>Minimum area of a unit (m²)</source>
<translation>Area minima di un'unità (m²)</translation>
</message>
<message>
<source>Minimum slope (degrees)</source>
<translation>Pendenza minima (gradi)</translation>
</message>
<message>
<source>Model</source>
<translation>Modello</translation>
</message>
<message>
<source>Model accuracy</source>
<translation>Accuratezza del modello</translation>
</message>
<message>
<source>Model study</source>
<translation>Studio dei modelli</translation>
</message>
<message>
<source>Models</source>
<translation>Modelli</translation>
</message>
<message>
<source>Moderate</source>
<translation>Moderata</translation>
</message>
<message>
<source>Moderate among units</source>
<translation>Moderata tra le unità</translation>
</message>
<message>
<source>More give a smoother estimate.</source>
<translation>Un numero maggiore dà una stima più regolare.</translation>
</message>
<message>
<source>Most cells</source>
<translation>Numero massimo di celle</translation>
</message>
<message>
<source>Most cloud (%)</source>
<translation>Nuvolosità massima (%)</translation>
</message>
<message>
<source>Most landslides</source>
<translation>Numero massimo di frane</translation>
</message>
<message>
<source>NDVI compares near infrared with red. NBR compares it with short-wave infrared.</source>
<translation>L'NDVI confronta l'infrarosso vicino con il rosso. L'NBR lo confronta con l'infrarosso a onde corte.</translation>
</message>
<message>
<source>NDVI or NBR from bands</source>
<translation>NDVI o NBR dalle bande</translation>
</message>
<message>
<source>Name</source>
<translation>Nome</translation>
</message>
<message>
<source>Names, comma-separated, or 'all'. By default the most important one.</source>
<translation>Nomi, separati da virgole, oppure 'all'. Predefinito: il fattore più importante.</translation>
</message>
<message>
<source>Names, comma-separated. By default all.</source>
<translation>Nomi, separati da virgole. Predefinito: tutti.</translation>
</message>
<message>
<source>Natural breaks, equal counts, equal intervals, standard deviations, or your own.</source>
<translation>Intervalli naturali, conteggi uguali, intervalli uguali, deviazioni standard, o limiti scelti da te.</translation>
</message>
<message>
<source>Near infrared</source>
<translation>Infrarosso vicino</translation>
</message>
<message>
<source>Near-infrared band</source>
<translation>Banda dell'infrarosso vicino</translation>
</message>
<message>
<source>Nearest gauges to use</source>
<translation>Pluviometri più vicini da usare</translation>
</message>
<message>
<source>Needed only if the layer has several bands.</source>
<translation>Serve solo se il layer ha più bande.</translation>
</message>
<message>
<source>Needed only to run on a cluster.</source>
<translation>Serve solo per l'esecuzione su un cluster.</translation>
</message>
<message>
<source>Nemenyi's critical-difference diagram</source>
<translation>Diagramma della differenza critica di Nemenyi</translation>
</message>
<message>
<source>NetCDF, GRIB or ZIP, with total precipitation.</source>
<translation>NetCDF, GRIB o ZIP, con la precipitazione totale.</translation>
</message>
<message>
<source>No Dask scheduler answers at '{address}' ({reason}). Check the address, or leave it empty to run here.</source>
<translation>Nessuno scheduler Dask risponde a '{address}' ({reason}). Controlla l'indirizzo, o lascialo vuoto per eseguire qui.</translation>
</message>
<message>
<source>No Sentinel-1 product of ASF HyP3 was found. Give the ZIPs, or their folder, with the file names that HyP3 gave them.</source>
<translation>Non è stato trovato alcun prodotto Sentinel-1 di ASF HyP3. Indica gli ZIP, o la loro cartella, con i nomi di file assegnati da HyP3.</translation>
</message>
<message>
<source>No cell of '{layer}' drains {asked:g} km², so streams start at {used:.3g} km², half of its largest catchment. Set the stream area (STREAM_AREA) to choose.</source>
<translation>Nessuna cella di '{layer}' drena {asked:g} km², quindi i corsi d'acqua iniziano a {used:.3g} km², metà del suo bacino più grande. Per scegliere tu, imposta il bacino di un corso d'acqua (STREAM_AREA).</translation>
</message>
<message>
<source>No cell of layer '{layer}' has all of the model's factors. Check their coverage.</source>
<translation>Nessuna cella del layer '{layer}' ha tutti i fattori del modello. Controlla la loro copertura.</translation>
</message>
<message>
<source>No class of '{factor}' in layer '{layer}' is known to the model. Give the classes the names or codes that they had in training.</source>
<translation>Nessuna classe di '{factor}' nel layer '{layer}' è nota al modello. Dai alle classi i nomi o i codici che avevano nell'addestramento.</translation>
</message>
<message>
<source>No factor is collinear enough to blur that ranking.</source>
<translation>Nessun fattore è tanto collineare da confondere questa graduatoria.</translation>
</message>
<message>
<source>No factor is rain or another trigger. Skip the map under uniform rain.</source>
<translation>Nessun fattore è la pioggia o un altro fattore innescante. Ometti la mappa con pioggia uniforme.</translation>
</message>
<message>
<source>No factor of layer '{layer}' varies between the points. Add factors that do.</source>
<translation>Nessun fattore del layer '{layer}' varia tra i punti. Aggiungi fattori che variano.</translation>
</message>
<message>
<source>No factor of the set '{name}' varies. Leave the set out.</source>
<translation>Nessun fattore dell'insieme '{name}' varia. Escludi l'insieme.</translation>
</message>
<message>
<source>No factor separates them by more than chance would.</source>
<translation>Nessun fattore li distingue più di quanto farebbe il caso.</translation>
</message>
<message>
<source>No feature of layer '{layer}' lies on the raster. Check that it covers the study area and that its CRS is right.</source>
<translation>Nessun elemento del layer '{layer}' ricade sul raster. Controlla che copra l'area di studio e che il suo SR sia corretto.</translation>
</message>
<message>
<source>No footprint is given, so the land cover to leave out of its test is not used.</source>
<translation>Non è indicata alcuna impronta, quindi la copertura del suolo da escludere dal suo test non viene usata.</translation>
</message>
<message>
<source>No ground in layer '{layer}' is dark enough to show whether its values have an offset. Give SCALE=0.0001, and OFFSET=-0.1 for processing baseline 04.00 or later, or 0 if the image is older or already corrected.</source>
<translation>Nel layer '{layer}' non c'è terreno abbastanza scuro da rivelare se i valori hanno un offset. Indica SCALE=0.0001, e OFFSET=-0.1 per la baseline di elaborazione 04.00 o successiva, oppure 0 se l'immagine è precedente o già corretta.</translation>
</message>
<message>
<source>No image has a clear view of {share:.1%} of the grid, which gets no data. A longer period may fill it.</source>
<translation>Il {share:.1%} della griglia non è libero da nuvole in nessuna immagine, e resta senza dati. Un periodo più lungo potrebbe colmare la lacuna.</translation>
</message>
<message>
<source>No independent footprint or event field was given, so the map is tested only on the inventory that it was made from, and not on a later event.</source>
<translation>Non sono stati indicati né un'impronta indipendente né un campo dell'evento, quindi la mappa è testata solo sull'inventario da cui è stata ricavata, e non su un evento successivo.</translation>
</message>
<message>
<source>No landslide of layer '{layer}' can be used: {reasons}. Check the mapped area, the factors' coverage and the minimum slope.</source>
<translation>Nessuna frana del layer '{layer}' è utilizzabile: {reasons}. Controlla l'area rilevata, la copertura dei fattori e la pendenza minima.</translation>
</message>
<message>
<source>No release of them suits the Python and the packages that this QGIS brings, which may be too old or too new. conda-forge's QGIS comes with a set that fits: {command}</source>
<translation>Nessuna loro versione è adatta al Python e ai pacchetti di questo QGIS, che possono essere troppo vecchi o troppo nuovi. Il QGIS di conda-forge ha un insieme compatibile: {command}</translation>
</message>
<message>
<source>No: High and Very high hold about the same share of each type.</source>
<translation>No: le classi Alta e Molto alta contengono all'incirca la stessa quota di ogni tipo.</translation>
</message>
<message>
<source>No: it finds each type about as often.</source>
<translation>No: trova ogni tipo con frequenza simile.</translation>
</message>
<message>
<source>None of the map lies outside the mapped area, which the model learned from.</source>
<translation>Nessuna parte della mappa è fuori dall'area rilevata, da cui il modello ha imparato.</translation>
</message>
<message>
<source>None of the {count:,} features of layer '{layer}' lies on the raster. Check the layer's CRS, geometry, filter and selection.</source>
<translation>Nessun elemento del layer '{layer}' ({count:,} in tutto) ricade sul raster. Controlla SR, geometria, filtro e selezione del layer.</translation>
</message>
<message>
<source>None of the {count} items from '{catalog}' can be used; in the last, {reason}. Try another collection or catalogue.</source>
<translation>Nessun item di '{catalog}' ({count} in tutto) è utilizzabile; nell'ultimo, {reason}. Prova un'altra collezione o un altro catalogo.</translation>
</message>
<message>
<source>None of the {count} items from '{catalog}' has a clear view of the grid. Widen the dates.</source>
<translation>Nessun item di '{catalog}' ({count} in tutto) mostra la griglia senza nuvole. Allarga le date.</translation>
</message>
<message>
<source>None raises it</source>
<translation>Nessuno la alza</translation>
</message>
<message>
<source>Not assessed: {things}.</source>
<translation>Non è stato valutato: {things}.</translation>
</message>
<message>
<source>Not mapped</source>
<translation>Non mappato</translation>
</message>
<message>
<source>Not tested: {reason}.</source>
<translation>Non testato: {reason}.</translation>
</message>
<message>
<source>Note</source>
<translation>Nota</translation>
</message>
<message>
<source>Notes on the inputs</source>
<translation>Note sui dati in ingresso</translation>
</message>
<message>
<source>Nothing is missing.</source>
<translation>Non manca nulla.</translation>
</message>
<message>
<source>Nothing of layer '{layer}' lies on the map, so it would seem to be safe. Check its CRS, or leave it out.</source>
<translation>Nulla del layer '{layer}' ricade sulla mappa, quindi sembrerebbe al sicuro. Controlla il suo SR, oppure escludilo.</translation>
</message>
<message>
<source>Observed</source>
<translation>Osservato</translation>
</message>
<message>
<source>Of the scenario's change to '{factor}', {share:.0%} lies outside the {low:.4g} to {high:.4g} that the model was trained on, so the map would not show it. Check the unit, make a smaller change, or train on an event that reached such values.</source>
<translation>Della variazione di '{factor}' nello scenario, il {share:.0%} è fuori dall'intervallo da {low:.4g} a {high:.4g} su cui il modello è stato addestrato, quindi la mappa non la mostrerebbe. Controlla l'unità, riduci la variazione, oppure addestra su un evento che ha raggiunto tali valori.</translation>
</message>
<message>
<source>Of the {count} radar images, no two of one track lie on either side of {event}. Check the date, and order both dates from the same path and direction.</source>
<translation>Tra le immagini radar ({count} in tutto) non ce ne sono due della stessa traccia, una prima e una dopo il {event}. Controlla la data, e ordina entrambe le date con la stessa orbita relativa e la stessa direzione.</translation>
</message>
<message>
<source>Offset</source>
<translation>Offset</translation>
</message>
<message>
<source>Offset applied</source>
<translation>Offset applicato</translation>
</message>
<message>
<source>On Intel Macs, pip has no numba after 0.62, which needs a numpy older than 2.4, so updating QGIS will not help. Use conda-forge's QGIS: {command}</source>
<translation>Sui Mac Intel, pip non ha numba dopo la 0.62, che richiede un numpy precedente alla 2.4, quindi aggiornare QGIS non aiuta. Usa il QGIS di conda-forge: {command}</translation>
</message>
<message>
<source>On all observed ground, and not just the tested slopes, the lift is {lift:.2f} ({outcome}).</source>
<translation>Su tutto il terreno osservato, e non solo sui versanti verificati, il lift è {lift:.2f} ({outcome}).</translation>
</message>
<message>
<source>On any scale; higher is more susceptible.</source>
<translation>Su qualsiasi scala; valori più alti indicano maggiore suscettibilità.</translation>
</message>
<message>
<source>On events left out, AUC runs from {least:.3f} ({worst}) to {most:.3f} ({best}).</source>
<translation>Sugli eventi esclusi, l'AUC va da {least:.3f} ({worst}) a {most:.3f} ({best}).</translation>
</message>
<message>
<source>On ground that it had not seen, the model tells landslides from stable ground {grade}: spatial AUC {auc:.3f} ± {deviation:.3f} over {layout}, where 0.5 is chance and 1 is perfect. A random split, which tests the model close to where it was trained, gives {random:.3f}: an optimism gap of {gap:+.3f}.</source>
<translation>Su terreno che non aveva visto, il modello distingue le frane dal terreno stabile {grade}: AUC spaziale {auc:.3f} ± {deviation:.3f} su {layout}, dove 0.5 equivale al caso e 1 alla perfezione. Una suddivisione casuale, che verifica il modello vicino a dove è stato addestrato, dà {random:.3f}: uno scarto di ottimismo di {gap:+.3f}.</translation>
</message>
<message>
<source>On its samples, the model is better than chance. It was not compared with slope alone.</source>
<translation>Sui suoi campioni, il modello è migliore del caso. Non è stato confrontato con la sola pendenza.</translation>
</message>
<message>
<source>On its samples, the model is better than slope alone.</source>
<translation>Sui suoi campioni, il modello è migliore della sola pendenza.</translation>
</message>
<message>
<source>On its samples, the model is no better than chance. Do not base decisions on its map.</source>
<translation>Sui suoi campioni, il modello non è migliore del caso. Non basare decisioni sulla sua mappa.</translation>
</message>
<message>
<source>On its samples, the model is no better than slope alone.</source>
<translation>Sui suoi campioni, il modello non è migliore della sola pendenza.</translation>
</message>
<message>
<source>On polygons held out from training, {share:.1%} of the cells get the right class.</source>
<translation>Sui poligoni esclusi dall'addestramento, il {share:.1%} delle celle riceve la classe giusta.</translation>
</message>
<message>
<source>On {share:.0%} of the ground that is not assessed, '{factor}' has a value that lies outside those of the training samples.</source>
<translation>Sul {share:.0%} del terreno non valutato, '{factor}' ha un valore fuori dall'intervallo dei campioni di addestramento.</translation>
</message>
<message>
<source>On {share:.0%} of the map it is not settled whether the class is at least High.</source>
<translation>Sul {share:.0%} della mappa resta incerto se la classe sia almeno Alta.</translation>
</message>
<message>
<source>One band, in the same units.</source>
<translation>Una banda, nelle stesse unità.</translation>
</message>
<message>
<source>One band. The result takes its grid.</source>
<translation>Una banda. Il risultato ne prende la griglia.</translation>
</message>
<message>
<source>One fold tests nothing. Give 2 or more, or 0 to skip validation.</source>
<translation>Un solo fold non testa nulla. Indica 2 o più, oppure 0 per saltare la validazione.</translation>
</message>
<message>
<source>One half of the {size:,.0f} m blocks has {count:,.0f} observed landslide cells of '{inventory}'. Each half needs at least {least}, and as many cells of other ground. Check the domain, and the clouds in '{layer}'.</source>
<translation>Celle in frana di '{inventory}' osservate in una metà dei blocchi di {size:,.0f} m: {count:,.0f}. In ogni metà ne servono almeno {least}, e altrettante di altro terreno. Controlla il dominio, e le nuvole in '{layer}'.</translation>
</message>
<message>
<source>One model per landslide type</source>
<translation>Un modello per tipo di frana</translation>
</message>
<message>
<source>One of the layers '{before}' and '{after}' is NDVI and the other NBR. Give the same index twice.</source>
<translation>Uno dei layer '{before}' e '{after}' è NDVI e l'altro NBR. Usa lo stesso indice per entrambi.</translation>
</message>
<message>
<source>One problem was found in the inputs.</source>
<translation>È stato trovato un problema nei dati in ingresso.</translation>
</message>
<message>
<source>One random split, High + Very high as positive</source>
<translation>Una suddivisione casuale, con Alta + Molto alta come positivo</translation>
</message>
<message>
<source>Only landslides that were observed inside the domain are counted. A landslide is found if any of its cells there is disturbed.</source>
<translation>Si contano solo le frane osservate all'interno del dominio. Una frana è trovata se almeno una delle sue celle nel dominio è disturbata.</translation>
</message>
<message>
<source>Only the parts of the images over the grid are read, through QGIS's proxy settings. An interrupted run resumes when it is run again.</source>
<translation>Si leggono solo le parti delle immagini sopra la griglia, con le impostazioni proxy di QGIS. Un'esecuzione interrotta riprende quando viene rilanciata.</translation>
</message>
<message>
<source>Only {found:,} stable cells can be sampled ({where}); {needed:,} are needed. Give a larger mapped area, or lower the ratio.</source>
<translation>Celle stabili campionabili: solo {found:,} ({where}); ne servono {needed:,}. Indica un'area rilevata più grande, o abbassa il rapporto.</translation>
</message>
<message>
<source>Only {share:.0%} of the ground was observed.</source>
<translation>È stato osservato solo il {share:.0%} del terreno.</translation>
</message>
<message>
<source>Open '{project}'.</source>
<translation>Apri '{project}'.</translation>
</message>
<message>
<source>Opposite change</source>
<translation>Variazione opposta</translation>
</message>
<message>
<source>Optimism gap</source>
<translation>Scarto di ottimismo</translation>
</message>
<message>
<source>Or the products' ZIPs</source>
<translation>Oppure gli ZIP dei prodotti</translation>
</message>
<message>
<source>Other factors</source>
<translation>Altri fattori</translation>
</message>
<message>
<source>Other footprints</source>
<translation>Altre impronte</translation>
</message>
<message>
<source>Other footprints to agree with</source>
<translation>Altre impronte con cui concordare</translation>
</message>
<message>
<source>Other ground</source>
<translation>Altro terreno</translation>
</message>
<message>
<source>Other ground marked</source>
<translation>Altro terreno segnato</translation>
</message>
<message>
<source>Out-of-fold susceptibility</source>
<translation>Suscettibilità out-of-fold</translation>
</message>
<message>
<source>Outside it, a footprint counts as not observed.</source>
<translation>Al di fuori, un'impronta conta come non osservata.</translation>
</message>
<message>
<source>Outside it, the change counts as not observed.</source>
<translation>Al di fuori, la variazione conta come non osservata.</translation>
</message>
<message>
<source>Over the observed cells</source>
<translation>Sulle celle osservate</translation>
</message>
<message>
<source>Overall accuracy on held-out polygons</source>
<translation>Accuratezza globale sui poligoni tenuti da parte</translation>
</message>
<message>
<source>PDF files (*.pdf);;PNG files (*.png)</source>
<translation>File PDF (*.pdf);;File PNG (*.png)</translation>
</message>
<message>
<source>Part of the grid is over {km} km from any land in '{file}', and gets no rain. If that is an island, use ERA5, which covers the sea.</source>
<translation>Parte della griglia dista più di {km} km da ogni terraferma in '{file}', e non riceve pioggia. Se è un'isola, usa ERA5, che copre anche il mare.</translation>
</message>
<message>
<source>Parts of the area, each tested in turn.</source>
<translation>Parti dell'area, testate a turno.</translation>
</message>
<message>
<source>Paths are followed this far along rows and columns.</source>
<translation>I percorsi sono seguiti fino a questa distanza lungo righe e colonne.</translation>
</message>
<message>
<source>Pearson</source>
<translation>Pearson</translation>
</message>
<message>
<source>Pearson's correlation</source>
<translation>Correlazione di Pearson</translation>
</message>
<message>
<source>Pearson's correlation, ANOVA and symmetrical uncertainty each score the factors, sort the scores into six groups by Jenks natural breaks, and drop the lowest group. 'vif' instead drops collinear factors until no variance inflation factor is above 10. The report shows all four methods, and the correlation between factors.</source>
<translation>La correlazione di Pearson, l'ANOVA e l'incertezza simmetrica assegnano ciascuna un punteggio ai fattori, dividono i punteggi in sei gruppi con gli intervalli naturali di Jenks e scartano il gruppo più basso. 'vif' scarta invece i fattori collineari finché nessun fattore di inflazione della varianza supera 10. La relazione mostra tutti e quattro i metodi, e la correlazione tra i fattori.</translation>
</message>
<message>
<source>Pearson's |r|, ANOVA's F and symmetrical uncertainty each score one factor at a time, and drop the lowest of six Jenks groups of scores. The first two see only straight-line relations, and score a factor of several columns by its best one. The variance inflation factor (VIF) is computed with all factors present.</source>
<translation>L'indice |r| di Pearson, la F dell'ANOVA e l'incertezza simmetrica valutano un fattore alla volta, e scartano il più basso dei sei gruppi di Jenks dei punteggi. I primi due colgono solo le relazioni lineari, e a un fattore con più colonne danno il punteggio della migliore. Il fattore di inflazione della varianza (VIF) è calcolato con tutti i fattori presenti.</translation>
</message>
<message>
<source>Percentile</source>
<translation>Percentile</translation>
</message>
<message>
<source>Pick</source>
<translation>Scegli</translation>
</message>
<message>
<source>Points and buildings are counted, lines are measured in kilometres, and a raster is summed as people per cell. The districts are ranked by how much of the first asset lies on High or Very high ground.</source>
<translation>Punti ed edifici sono contati, le linee misurate in chilometri, e un raster è sommato come abitanti per cella. Le zone sono ordinate in base a quanto del primo elemento esposto ricade in classe Alta o Molto alta.</translation>
</message>
<message>
<source>Points that are labelled as landslide or stable.</source>
<translation>Punti etichettati come in frana o stabili.</translation>
</message>
<message>
<source>Points with the same value share a fold. By default 'slide_id'.</source>
<translation>I punti con lo stesso valore stanno nello stesso fold. Predefinito: 'slide_id'.</translation>
</message>
<message>
<source>Points, lines or polygons, in any CRS.</source>
<translation>Punti, linee o poligoni, in qualsiasi SR.</translation>
</message>
<message>
<source>Points, lines or polygons, in any CRS; a table with x and y, or lon and lat; or a raster file in which each patch above 0 is a landslide.</source>
<translation>Punti, linee o poligoni, in qualsiasi SR; una tabella con x e y, o lon e lat; oppure un file raster in cui ogni zona sopra 0 è una frana.</translation>
</message>
<message>
<source>Points, or a table with x and y, or lon and lat.</source>
<translation>Punti, oppure una tabella con x e y, o lon e lat.</translation>
</message>
<message>
<source>Polygons</source>
<translation>Poligoni</translation>
</message>
<message>
<source>Polygons or a raster of classes, such as lithology. Each class gets its own lift.</source>
<translation>Poligoni o un raster di classi, come la litologia. Per ogni classe si calcola un lift.</translation>
</message>
<message>
<source>Polygons; a raster that is 0 where clear; or the scene's own SCL or QA_PIXEL band, under that name. By default such a band of the near-infrared layer.</source>
<translation>Poligoni; un raster che vale 0 dove è sereno; oppure la banda SCL o QA_PIXEL della scena, con quel nome. Predefinito: la banda con quel nome nel layer dell'infrarosso vicino, se c'è.</translation>
</message>
<message>
<source>Power of the distance</source>
<translation>Esponente della distanza</translation>
</message>
<message>
<source>Precision</source>
<translation>Precisione</translation>
</message>
<message>
<source>Precision, recall and kappa count the High and Very high classes as a prediction of landslide. If you give a stack, slope alone is scored on the same cells.</source>
<translation>Precisione, sensibilità e kappa considerano le classi Alta e Molto alta come una previsione di frana. Se indichi uno stack, anche la sola pendenza è valutata sulle stesse celle.</translation>
</message>
<message>
<source>Predict susceptibility</source>
<translation>Stima la suscettibilità</translation>
</message>
<message>
<source>Print layout of the map</source>
<translation>Layout di stampa della mappa</translation>
</message>
<message>
<source>Printed map</source>
<translation>Mappa stampata</translation>
</message>
<message>
<source>Problem</source>
<translation>Problema</translation>
</message>
<message>
<source>Producer's accuracy</source>
<translation>Accuratezza del produttore</translation>
</message>
<message>
<source>Product</source>
<translation>Prodotto</translation>
</message>
<message>
<source>Project with the layout</source>
<translation>Progetto con il layout</translation>
</message>
<message>
<source>Puts the results of a whole study into one document to hand over: the verdict and limits in a planner's words, the map, every test that was run, and the methods with their references.</source>
<translation>Riunisce i risultati di un intero studio in un unico documento da consegnare: il giudizio e i limiti nel linguaggio di chi pianifica, la mappa, ogni test eseguito e i metodi con i loro riferimenti.</translation>
</message>
<message>
<source>QGIS and the workers have different Pythons: {versions}. Run the workers on the same version of Python as QGIS.</source>
<translation>QGIS e i worker hanno versioni diverse di Python: {versions}. Esegui i worker con la stessa versione di Python di QGIS.</translation>
</message>
<message>
<source>QGIS projects (*.qgz)</source>
<translation>Progetti QGIS (*.qgz)</translation>
</message>
<message>
<source>QGIS's Python, or its pip, was not found. {advice}</source>
<translation>Il Python di QGIS, o il suo pip, non è stato trovato. {advice}</translation>
</message>
<message>
<source>Quote the spatial figures. A random split tests the model on the neighbours of its training points, and the optimism gap is how much that flatters it. Every measure but AUC counts a susceptibility above 0.5 as a predicted landslide. If under a tenth of the samples are landslides, they count High and Very high instead.</source>
<translation>Cita i valori della validazione spaziale. Una suddivisione casuale verifica il modello su punti vicini a quelli di addestramento, e lo scarto di ottimismo indica di quanto ciò lo sopravvaluta. Tutte le misure tranne l'AUC considerano frana prevista una suscettibilità superiore a 0.5. Se le frane sono meno di un decimo dei campioni, usano invece le classi Alta e Molto alta.</translation>
</message>
<message>
<source>ROC and rate curves</source>
<translation>Curva ROC e curva del tasso</translation>
</message>
<message>
<source>ROC curve</source>
<translation>Curva ROC</translation>
</message>
<message>
<source>ROC curve on the test blocks</source>
<translation>Curva ROC sui blocchi di test</translation>
</message>
<message>
<source>Radar change</source>
<translation>Variazione radar</translation>
</message>
<message>
<source>Radar change (Sentinel-1)</source>
<translation>Variazione radar (Sentinel-1)</translation>
</message>
<message>
<source>Radar disturbance</source>
<translation>Disturbo radar</translation>
</message>
<message>
<source>Radar observed {coverage:.1%} of the grid. Pairs of images compared: {coherence} of coherence and {backscatter} of backscatter. Satellite tracks used: {tracks}. Vegetation loses much of its coherence in twelve days without any event, so calibrate the score before you rely on it.</source>
<translation>Il radar ha osservato il {coverage:.1%} della griglia. Coppie di immagini confrontate: {coherence} di coerenza e {backscatter} di retrodiffusione. Tracce del satellite usate: {tracks}. La vegetazione perde gran parte della coerenza in dodici giorni anche senza alcun evento, quindi calibra il punteggio prima di farvi affidamento.</translation>
</message>
<message>
<source>Rainfall</source>
<translation>Pioggia</translation>
</message>
<message>
<source>Rainfall from ERA5-Land</source>
<translation>Pioggia da ERA5-Land</translation>
</message>
<message>
<source>Random AUC</source>
<translation>AUC casuale</translation>
</message>
<message>
<source>Random forest</source>
<translation>Random forest</translation>
</message>
<message>
<source>Random seed</source>
<translation>Seme casuale</translation>
</message>
<message>
<source>Random split</source>
<translation>Suddivisione casuale</translation>
</message>
<message>
<source>Range</source>
<translation>Portata</translation>
</message>
<message>
<source>Rank correlation with lift</source>
<translation>Correlazione di rango con il lift</translation>
</message>
<message>
<source>Rank correlation with the model without collinear factors</source>
<translation>Correlazione di rango con il modello senza i fattori collineari</translation>
</message>
<message>
<source>Ranked districts</source>
<translation>Graduatoria delle zone</translation>
</message>
<message>
<source>Ranks the factors by how strongly they are associated with the landslides, and writes a stack without the weakest.</source>
<translation>Ordina i fattori in base alla forza della loro associazione con le frane, e scrive uno stack senza i più deboli.</translation>
</message>
<message>
<source>Rasters in degrees clockwise from north, such as aspect, with -1 on flats.</source>
<translation>Raster in gradi in senso orario da nord, come l'esposizione, con -1 nelle zone piane.</translation>
</message>
<message>
<source>Rasters of 1 and 0, or mapped landslides. The outputs are for the first.</source>
<translation>Raster di 1 e 0, o frane cartografate. Gli output si riferiscono alla prima impronta.</translation>
</message>
<message>
<source>Rasters of amounts</source>
<translation>Raster di quantità</translation>
</message>
<message>
<source>Rasters of class codes</source>
<translation>Raster di codici di classe</translation>
</message>
<message>
<source>Rasters of directions</source>
<translation>Raster di direzioni</translation>
</message>
<message>
<source>Rasters of what set the landslides off, such as the event's rain or shaking. The model is constrained so that more of a trigger never makes ground safer. The SVM cannot be constrained in that way, so it accepts no triggers.</source>
<translation>Raster di ciò che ha innescato le frane, come la pioggia o lo scuotimento dell'evento. Il modello è vincolato in modo che un aumento di un fattore innescante non renda mai il terreno più sicuro. La SVM non può essere vincolata così, quindi non accetta fattori innescanti.</translation>
</message>
<message>
<source>Rasters whose values are quantities, even if they look like class codes or aspect.</source>
<translation>Raster i cui valori sono quantità, anche se sembrano codici di classe o esposizione.</translation>
</message>
<message>
<source>Rate curve</source>
<translation>Curva del tasso</translation>
</message>
<message>
<source>Ratio</source>
<translation>Rapporto</translation>
</message>
<message>
<source>Raw</source>
<translation>Grezzo</translation>
</message>
<message>
<source>Raw lift</source>
<translation>Lift grezzo</translation>
</message>
<message>
<source>Reach angle of runout (degrees)</source>
<translation>Angolo di propagazione (gradi)</translation>
</message>
<message>
<source>Read from the factor called 'slope'.</source>
<translation>Letta dal fattore chiamato 'slope'.</translation>
</message>
<message>
<source>Reading {items} items of {days} days.</source>
<translation>Lettura in corso. Item: {items}; giorni: {days}.</translation>
</message>
<message>
<source>Recall</source>
<translation>Sensibilità</translation>
</message>
<message>
<source>Red</source>
<translation>Rosso</translation>
</message>
<message>
<source>Red band</source>
<translation>Banda del rosso</translation>
</message>
<message>
<source>Reference classes</source>
<translation>Classi di riferimento</translation>
</message>
<message>
<source>References</source>
<translation>Bibliografia</translation>
</message>
<message>
<source>Refits the model.</source>
<translation>Riaddestra il modello.</translation>
</message>
<message>
<source>Reflectance is value × scale + offset.</source>
<translation>La riflettanza è valore × scala + offset.</translation>
</message>
<message>
<source>Remedy</source>
<translation>Rimedio</translation>
</message>
<message>
<source>Replacement factors</source>
<translation>Fattori sostitutivi</translation>
</message>
<message>
<source>Report</source>
<translation>Relazione</translation>
</message>
<message>
<source>Report on a study</source>
<translation>Relazione su uno studio</translation>
</message>
<message>
<source>Resampled blocks</source>
<translation>Blocchi ricampionati</translation>
</message>
<message>
<source>Resamples</source>
<translation>Ricampionamenti</translation>
</message>
<message>
<source>Result</source>
<translation>Risultato</translation>
</message>
<message>
<source>Results files</source>
<translation>File di risultati</translation>
</message>
<message>
<source>Results, for 'Report on a study'</source>
<translation>Risultati, per 'Relazione su uno studio'</translation>
</message>
<message>
<source>Resuming: one combination with {learner} was done before.</source>
<translation>Ripresa: una combinazione con {learner} era già stata eseguita.</translation>
</message>
<message>
<source>Resuming: {done:,} of {all:,} pieces were downloaded before.</source>
<translation>Ripresa: parti già scaricate {done:,} su {all:,}.</translation>
</message>
<message>
<source>Resuming: {done} of {count} sheets were written before.</source>
<translation>Ripresa: fogli già scritti {done} su {count}.</translation>
</message>
<message>
<source>Road cuts do cause landslides. But if the inventory was mapped from the road, limit the mapped area to what was seen, and leave the distance to roads out.</source>
<translation>I tagli stradali causano davvero frane. Ma se l'inventario è stato rilevato dalla strada, limita l'area rilevata a ciò che si vedeva, ed escludi la distanza dalle strade.</translation>
</message>
<message>
<source>Roads</source>
<translation>Strade</translation>
</message>
<message>
<source>Robustness of the lift</source>
<translation>Robustezza del lift</translation>
</message>
<message>
<source>Role</source>
<translation>Ruolo</translation>
</message>
<message>
<source>Root mean square error</source>
<translation>Radice dell'errore quadratico medio</translation>
</message>
<message>
<source>Routing flow over the {cells:,} cells of layer '{layer}' needs {needed:.1f} GB of memory; this machine can route {most:,.0f} cells. Clip or resample the DEM, or leave out the flow factors (FACTORS).</source>
<translation>Il calcolo del deflusso sulle {cells:,} celle del layer '{layer}' richiede {needed:.1f} GB di memoria; questo computer può elaborare {most:,.0f} celle. Ritaglia o ricampiona il DEM, oppure escludi i fattori di deflusso (FACTORS).</translation>
</message>
<message>
<source>Rows of layer '{layer}' that sum up the others, left out: {rows}.</source>
<translation>Righe del layer '{layer}' che riassumono le altre, escluse: {rows}.</translation>
</message>
<message>
<source>Rows of layer '{layer}' without usable coordinates, left out: {count:,}.</source>
<translation>Righe del layer '{layer}' senza coordinate utilizzabili, escluse: {count:,}.</translation>
</message>
<message>
<source>Run 'flatpak update', or use conda-forge's QGIS: {command}</source>
<translation>Esegui 'flatpak update', oppure usa il QGIS di conda-forge: {command}</translation>
</message>
<message>
<source>Run it above all for a scenario, or for another region.</source>
<translation>Eseguilo soprattutto per uno scenario, o per un'altra regione.</translation>
</message>
<message>
<source>SHAP describes the model, not the causes of landslides.</source>
<translation>SHAP descrive il modello, non le cause delle frane.</translation>
</message>
<message>
<source>SHAP value ({unit})</source>
<translation>Valore SHAP ({unit})</translation>
</message>
<message>
<source>SHAP value against the factor's value</source>
<translation>Valore SHAP in funzione del valore del fattore</translation>
</message>
<message>
<source>SHAP values</source>
<translation>Valori SHAP</translation>
</message>
<message>
<source>Sample landslides and stable ground</source>
<translation>Campiona frane e terreno stabile</translation>
</message>
<message>
<source>Samples</source>
<translation>Campioni</translation>
</message>
<message>
<source>Samples to explain</source>
<translation>Campioni da spiegare</translation>
</message>
<message>
<source>Sampling strategies</source>
<translation>Strategie di campionamento</translation>
</message>
<message>
<source>Scale</source>
<translation>Scala</translation>
</message>
<message>
<source>Scenario</source>
<translation>Scenario</translation>
</message>
<message>
<source>Scenario: {changes}</source>
<translation>Scenario: {changes}</translation>
</message>
<message>
<source>Scenario: {changes}. This map shows an imagined case, not the ground as it is.</source>
<translation>Scenario: {changes}. Questa mappa mostra un caso immaginato, non il terreno com'è.</translation>
</message>
<message>
<source>Scores any susceptibility map against any inventory, cell by cell.</source>
<translation>Valuta qualsiasi mappa di suscettibilità rispetto a qualsiasi inventario, cella per cella.</translation>
</message>
<message>
<source>Scores the disturbance of the ground from 0 to 1 with Sentinel-1 radar, which sees through cloud. Give products of the Alaska Satellite Facility's HyP3 service, as downloaded.</source>
<translation>Assegna al disturbo del terreno un punteggio da 0 a 1 con il radar di Sentinel-1, che vede attraverso le nuvole. Indica i prodotti del servizio HyP3 dell'Alaska Satellite Facility, così come li hai scaricati.</translation>
</message>
<message>
<source>Seasonal change alone could give this lift.</source>
<translation>La sola variazione stagionale potrebbe dare questo lift.</translation>
</message>
<message>
<source>Seed</source>
<translation>Seme</translation>
</message>
<message>
<source>Seeds</source>
<translation>Semi</translation>
</message>
<message>
<source>Select factors</source>
<translation>Seleziona i fattori</translation>
</message>
<message>
<source>Selected factors</source>
<translation>Fattori selezionati</translation>
</message>
<message>
<source>Semivariance of the residuals</source>
<translation>Semivarianza dei residui</translation>
</message>
<message>
<source>Sentinel-2 composite</source>
<translation>Composito Sentinel-2</translation>
</message>
<message>
<source>Sentinel-2's band 8, or Landsat 8's band 5.</source>
<translation>La banda 8 di Sentinel-2, o la banda 5 di Landsat 8.</translation>
</message>
<message>
<source>Separate parts of one feature are separate buildings, and a road drawn twice counts once. A raster whose unit or name says that it is a density is multiplied by each cell's area.</source>
<translation>Le parti separate di un elemento sono edifici distinti, e una strada disegnata due volte conta una volta. Un raster che per unità o nome è una densità è moltiplicato per l'area di ogni cella.</translation>
</message>
<message>
<source>Separate the sets with semicolons. A set is 'all', 'elevation', 'distance' (elevation and the distances), 'terrain', a selection method (pearson, anova, su, vif), or a list of your own, such as mine=slope,geology.</source>
<translation>Separa gli insiemi con il punto e virgola. Un insieme è 'all', 'elevation', 'distance' (la quota e le distanze), 'terrain', un metodo di selezione (pearson, anova, su, vif), oppure un tuo elenco, come mine=slope,geology.</translation>
</message>
<message>
<source>Serious findings</source>
<translation>Riscontri gravi</translation>
</message>
<message>
<source>Settings to hold fixed, as JSON with the names that the learner's library uses, such as {"max_depth": 6}. Tuning varies only the others.</source>
<translation>Impostazioni da tenere fisse, in JSON e con i nomi usati dalla libreria del classificatore, come {"max_depth": 6}. L'ottimizzazione varia solo le altre.</translation>
</message>
<message>
<source>Settings to try</source>
<translation>Impostazioni da provare</translation>
</message>
<message>
<source>Several for each class, spread over the image.</source>
<translation>Diversi per ogni classe, distribuiti sull'immagine.</translation>
</message>
<message>
<source>Several layers would replace '{factor}'. Give only the one to use.</source>
<translation>Più layer sostituirebbero '{factor}'. Indica solo quello da usare.</translation>
</message>
<message>
<source>Several replacements are called '{name}'. Use the layer's name.</source>
<translation>Più sostituti si chiamano '{name}'. Usa il nome del layer.</translation>
</message>
<message>
<source>Share</source>
<translation>Quota</translation>
</message>
<message>
<source>Share in each class</source>
<translation>Quota in ogni classe</translation>
</message>
<message>
<source>Share of ground</source>
<translation>Quota di terreno</translation>
</message>
<message>
<source>Share of landslide cells</source>
<translation>Quota di celle in frana</translation>
</message>
<message>
<source>Share of landslide cells found on the test blocks</source>
<translation>Quota delle celle in frana trovate nei blocchi di test</translation>
</message>
<message>
<source>Share of landslides that the footprint finds: overall, then from the smallest to the largest</source>
<translation>Quota delle frane trovate dall'impronta: in totale, poi dalle più piccole alle più grandi</translation>
</message>
<message>
<source>Share of models that say High or Very high</source>
<translation>Quota di modelli che indicano Alta o Molto alta</translation>
</message>
<message>
<source>Share of other cells marked on the test blocks</source>
<translation>Quota delle altre celle segnate nei blocchi di test</translation>
</message>
<message>
<source>Share of the area that is outside</source>
<translation>Quota del terreno fuori dall'area</translation>
</message>
<message>
<source>Share of the best factor's score; grey is dropped</source>
<translation>Quota del punteggio del fattore migliore; in grigio gli scartati</translation>
</message>
<message>
<source>Share of the cells</source>
<translation>Quota delle celle</translation>
</message>
<message>
<source>Share of the extent with data</source>
<translation>Quota dell'estensione con dati</translation>
</message>
<message>
<source>Share of the grid</source>
<translation>Quota della griglia</translation>
</message>
<message>
<source>Share of the grid that both images observed</source>
<translation>Quota della griglia osservata in entrambe le immagini</translation>
</message>
<message>
<source>Share of the grid that was observed</source>
<translation>Quota della griglia osservata</translation>
</message>
<message>
<source>Share of the grid with a clear view</source>
<translation>Quota della griglia osservata senza nuvole</translation>
</message>
<message>
<source>Share of the landslides that the footprint finds</source>
<translation>Quota delle frane trovate dall'impronta</translation>
</message>
<message>
<source>Share of the map outside the domain (easy negatives)</source>
<translation>Quota della mappa fuori dal dominio (negativi facili)</translation>
</message>
<message>
<source>Share of the map that is applicable</source>
<translation>Quota della mappa in cui il modello è applicabile</translation>
</message>
<message>
<source>Share of the map that may or may not be High</source>
<translation>Quota della mappa in cui la classe Alta è incerta</translation>
</message>
<message>
<source>Share of the model's importance</source>
<translation>Quota dell'importanza nel modello</translation>
</message>
<message>
<source>Share of the observed cells that is disturbed</source>
<translation>Quota disturbata delle celle osservate</translation>
</message>
<message>
<source>Shares by class, the capture curve and the resampled lifts</source>
<translation>Quote per classe, curva di cattura e lift ricampionati</translation>
</message>
<message>
<source>Short-wave infrared (2.2 µm)</source>
<translation>Infrarosso a onde corte (2.2 µm)</translation>
</message>
<message>
<source>Short-wave infrared band</source>
<translation>Banda dell'infrarosso a onde corte</translation>
</message>
<message>
<source>Shows how much the map would differ had other ground been sampled.</source>
<translation>Mostra quanto cambierebbe la mappa se fosse stato campionato altro terreno.</translation>
</message>
<message>
<source>Shows which factors drive a model, and how, by SHAP values at its samples. A SHAP value is how much one factor raises or lowers one prediction. The report has each factor's importance, a beeswarm plot, and a dependence plot for each factor. A categorical factor is shown as a whole, and also class by class.</source>
<translation>Mostra quali fattori guidano un modello, e come, con i valori SHAP sui suoi campioni. Un valore SHAP indica di quanto un fattore alza o abbassa una previsione. La relazione riporta l'importanza di ogni fattore, un grafico a sciame e un grafico di dipendenza per ogni fattore. Un fattore categorico è mostrato sia nel suo insieme sia classe per classe.</translation>
</message>
<message>
<source>Side of the blocks (m)</source>
<translation>Lato dei blocchi (m)</translation>
</message>
<message>
<source>Side of the bootstrap blocks (m)</source>
<translation>Lato dei blocchi di bootstrap (m)</translation>
</message>
<message>
<source>Side of the cross-validation blocks (m)</source>
<translation>Lato dei blocchi di validazione incrociata (m)</translation>
</message>
<message>
<source>Simulated sample region</source>
<translation>Regione di esempio simulata</translation>
</message>
<message>
<source>Size (cells)</source>
<translation>Dimensione (celle)</translation>
</message>
<message>
<source>Slope alone</source>
<translation>Sola pendenza</translation>
</message>
<message>
<source>Slope alone gives {times:.0f}; the difference is {value:+.1f} (95% interval {low:+.1f} to {high:+.1f}).</source>
<translation>La sola pendenza dà {times:.0f}; la differenza è {value:+.1f} (intervallo al 95% da {low:+.1f} a {high:+.1f}).</translation>
</message>
<message>
<source>Slope alone has an AUC of {holdout_slope:.3f} on that split.</source>
<translation>La sola pendenza ha un'AUC di {holdout_slope:.3f} in quella suddivisione.</translation>
</message>
<message>
<source>Slope alone scores {auc:.3f} on the same cells.</source>
<translation>La sola pendenza ottiene {auc:.3f} sulle stesse celle.</translation>
</message>
<message>
<source>Slope alone scores {auc:.3f} on the same folds, and the model {finding}: the difference is {value:+.3f} (95% interval {low:+.3f} to {high:+.3f}).</source>
<translation>La sola pendenza ottiene {auc:.3f} sugli stessi fold, e il modello {finding}: la differenza è {value:+.3f} (intervallo al 95% da {low:+.3f} a {high:+.3f}).</translation>
</message>
<message>
<source>Slope alone scores {auc_slope:.3f} on those folds.</source>
<translation>La sola pendenza ottiene {auc_slope:.3f} su quei fold.</translation>
</message>
<message>
<source>Slope alone was not scored; for that, give a factor stack with a slope.</source>
<translation>La sola pendenza non è stata valutata; per farlo, indica uno stack di fattori con la pendenza.</translation>
</message>
<message>
<source>Slope alone {area:.3f}</source>
<translation>Sola pendenza {area:.3f}</translation>
</message>
<message>
<source>Slope decile, gentlest first</source>
<translation>Decile di pendenza, a partire dal meno acclive</translation>
</message>
<message>
<source>Slope deciles</source>
<translation>Decili di pendenza</translation>
</message>
<message>
<source>Slope units</source>
<translation>Unità di versante</translation>
</message>
<message>
<source>Slope up to (°)</source>
<translation>Pendenza fino a (°)</translation>
</message>
<message>
<source>Slope, aspect, the terrain ruggedness index (TRI) and the topographic position index (TPI) equal those of gdaldem, and the curvatures follow ArcGIS. Aspect is in degrees from north, and -1 on flat ground. Cells on the border and beside voids get a value too.</source>
<translation>Pendenza, esposizione, indice di asperità del terreno (TRI) e indice di posizione topografica (TPI) coincidono con quelli di gdaldem, e le curvature seguono ArcGIS. L'esposizione è in gradi da nord, e vale -1 in piano. Ricevono un valore anche le celle sul bordo e accanto ai vuoti.</translation>
</message>
<message>
<source>So the surface's pattern is not to be trusted.</source>
<translation>L'andamento della superficie non è quindi affidabile.</translation>
</message>
<message>
<source>Some Python packages are missing.</source>
<translation>Mancano alcuni pacchetti Python.</translation>
</message>
<message>
<source>Some landslides are mapped twice: {exactly:,} with the same geometry as another, and {nearly:,} with nearly the same outline.</source>
<translation>Alcune frane sono cartografate due volte: {exactly:,} con la stessa geometria di un'altra, e {nearly:,} con un perimetro quasi uguale.</translation>
</message>
<message>
<source>Some results were made by release 0.1.0, which recorded their model but not their ground or classes. Run those steps again to have that checked.</source>
<translation>Alcuni risultati sono della versione 0.1.0, che registrava il loro modello ma non il terreno né le classi. Esegui di nuovo quei passaggi per farli controllare.</translation>
</message>
<message>
<source>Some results were made in another language, and their sentences stay in it.</source>
<translation>Alcuni risultati sono stati prodotti in un'altra lingua e le loro frasi restano in quella lingua.</translation>
</message>
<message>
<source>Spatial AUC</source>
<translation>AUC spaziale</translation>
</message>
<message>
<source>Spatial blocks</source>
<translation>Blocchi spaziali</translation>
</message>
<message>
<source>Spatial blocks of {block_metres:,.0f} m</source>
<translation>Blocchi spaziali di {block_metres:,.0f} m</translation>
</message>
<message>
<source>Speckle window (cells)</source>
<translation>Finestra per lo speckle (celle)</translation>
</message>
<message>
<source>Spread</source>
<translation>Dispersione</translation>
</message>
<message>
<source>Stable</source>
<translation>Stabile</translation>
</message>
<message>
<source>Stable cells flagged</source>
<translation>Celle stabili segnalate</translation>
</message>
<message>
<source>Stable point</source>
<translation>Punto stabile</translation>
</message>
<message>
<source>Stable points in each draw</source>
<translation>Punti stabili in ogni estrazione</translation>
</message>
<message>
<source>Stable points kept {size:g} m from landslides are easy to tell from them, which inflates the accuracy.</source>
<translation>I punti stabili tenuti a {size:g} m dalle frane sono facili da distinguere, e questo gonfia l'accuratezza.</translation>
</message>
<message>
<source>Stable points per landslide</source>
<translation>Punti stabili per frana</translation>
</message>
<message>
<source>Stable points to aim for</source>
<translation>Numero desiderato di punti stabili</translation>
</message>
<message>
<source>Stack factors</source>
<translation>Crea lo stack dei fattori</translation>
</message>
<message>
<source>Steps</source>
<translation>Tipo di valori orari</translation>
</message>
<message>
<source>Strategy</source>
<translation>Strategia</translation>
</message>
<message>
<source>Studentised</source>
<translation>Studentizzato</translation>
</message>
<message>
<source>Study area</source>
<translation>Area di studio</translation>
</message>
<message>
<source>Study area from an inventory</source>
<translation>Area di studio da un inventario</translation>
</message>
<message>
<source>Subtracts an earlier image from a later one, such as NDVI before and after a storm. Lost vegetation is negative.</source>
<translation>Sottrae un'immagine precedente da una successiva, come l'NDVI prima e dopo una pioggia intensa. La perdita di vegetazione è negativa.</translation>
</message>
<message>
<source>Such as 1,2,3. By default 1.</source>
<translation>Ad esempio 1,2,3. Predefinito: 1.</translation>
</message>
<message>
<source>Such as 2023-04-01.</source>
<translation>Ad esempio 2023-04-01.</translation>
</message>
<message>
<source>Such as 2500,5000. With 0, or by default, a size is chosen for you.</source>
<translation>Ad esempio 2500,5000. Con 0, o se non indichi nulla, la dimensione è scelta automaticamente.</translation>
</message>
<message>
<source>Such as 42,1,2. By default the random seed.</source>
<translation>Ad esempio 42,1,2. Predefinito: il seme casuale.</translation>
</message>
<message>
<source>Such as NDVI from before the landslides.</source>
<translation>Ad esempio l'NDVI precedente alle frane.</translation>
</message>
<message>
<source>Such as geology and land cover: polygons, or rasters of class codes.</source>
<translation>Ad esempio geologia e copertura del suolo: poligoni, o raster di codici di classe.</translation>
</message>
<message>
<source>Such as geology or soil, in any CRS.</source>
<translation>Ad esempio geologia o suoli, in qualsiasi SR.</translation>
</message>
<message>
<source>Such as one from radar. They are only checked for how well they show landslides.</source>
<translation>Ad esempio un'impronta radar. Si controlla soltanto quanto bene mostrano le frane.</translation>
</message>
<message>
<source>Such as rain in mm. Gauges without a value are left out.</source>
<translation>Ad esempio la pioggia in mm. I pluviometri senza valore sono esclusi.</translation>
</message>
<message>
<source>Such as roads, rivers or faults.</source>
<translation>Ad esempio strade, fiumi o faglie.</translation>
</message>
<message>
<source>Such as tcp://host:8786. The workers must see the inputs at the same paths.</source>
<translation>Ad esempio tcp://host:8786. I worker devono vedere gli input agli stessi percorsi.</translation>
</message>
<message>
<source>Such as the name of the municipality.</source>
<translation>Ad esempio il nome del comune.</translation>
</message>
<message>
<source>Sums hourly ERA5-Land precipitation over named episodes, in millimetres, on a grid.</source>
<translation>Somma la precipitazione oraria di ERA5-Land su episodi denominati, in millimetri, su una griglia.</translation>
</message>
<message>
<source>Susceptibility</source>
<translation>Suscettibilità</translation>
</message>
<message>
<source>Susceptibility by landslide type</source>
<translation>Suscettibilità per tipo di frana</translation>
</message>
<message>
<source>Susceptibility by type</source>
<translation>Suscettibilità per tipo</translation>
</message>
<message>
<source>Susceptibility by unit</source>
<translation>Suscettibilità per unità</translation>
</message>
<message>
<source>Susceptibility classes</source>
<translation>Classi di suscettibilità</translation>
</message>
<message>
<source>Susceptibility model (*.lsm)</source>
<translation>Modello di suscettibilità (*.lsm)</translation>
</message>
<message>
<source>Susceptibility under uniform rain</source>
<translation>Suscettibilità con pioggia uniforme</translation>
</message>
<message>
<source>Symmetrical uncertainty</source>
<translation>Incertezza simmetrica</translation>
</message>
<message>
<source>Take both from the same season; it warns if they are over 30 days apart in the year. A cell that either image lacks, as under cloud, is not observed. The result is for validation, and is refused as a factor.</source>
<translation>Scegli entrambe nella stessa stagione; compare un avviso se distano più di 30 giorni nell'anno. Una cella che manca in una delle due immagini, ad esempio sotto le nuvole, non è osservata. Il risultato serve alla validazione ed è rifiutato come fattore.</translation>
</message>
<message>
<source>Terrain factors</source>
<translation>Fattori morfometrici</translation>
</message>
<message>
<source>Test against an inventory</source>
<translation>Test su un inventario</translation>
</message>
<message>
<source>Test against an inventory (ROC)</source>
<translation>Test su un inventario (ROC)</translation>
</message>
<message>
<source>Test against footprints</source>
<translation>Test sulle impronte</translation>
</message>
<message>
<source>Test against footprints (lift)</source>
<translation>Test sulle impronte (lift)</translation>
</message>
<message>
<source>Test against the training landslides</source>
<translation>Test sulle frane di addestramento</translation>
</message>
<message>
<source>Test blocks</source>
<translation>Blocchi di test</translation>
</message>
<message>
<source>Test blocks, at the default</source>
<translation>Blocchi di test, con la soglia predefinita</translation>
</message>
<message>
<source>Test points in cross-validation</source>
<translation>Punti di test nella validazione incrociata</translation>
</message>
<message>
<source>Testing the out-of-fold map.</source>
<translation>Test della mappa out-of-fold.</translation>
</message>
<message>
<source>Tests whether the ground that an event disturbed lies in the High and Very high classes more often than it would by chance.</source>
<translation>Verifica se il terreno disturbato da un evento ricade nelle classi Alta e Molto alta più spesso di quanto accadrebbe per caso.</translation>
</message>
<message>
<source>That asks for {count:,} stable points; the limit is {limit:,}. Lower the ratio.</source>
<translation>Punti stabili richiesti: {count:,}; il limite è {limit:,}. Abbassa il rapporto.</translation>
</message>
<message>
<source>That check does not cover {factors}, whose importance cannot be separated from that of the factors that it is collinear with.</source>
<translation>Quel controllo non riguarda {factors}, la cui importanza non si può separare da quella dei fattori con cui c'è collinearità.</translation>
</message>
<message>
<source>That does not harm the map of a tree-based model, but it makes the factors' importances harder to read. 'Select factors' with 'vif' drops them.</source>
<translation>Ciò non danneggia la mappa di un modello ad alberi, ma rende più difficile interpretare l'importanza dei fattori. 'Seleziona i fattori' con 'vif' li scarta.</translation>
</message>
<message>
<source>That is to be expected of a cause, such as a fault or a river. If these are roads or paths from which the inventory was mapped, limit the mapped area to what was seen, and leave this distance out.</source>
<translation>È quanto ci si aspetta da una causa, come una faglia o un fiume. Se sono strade o sentieri da cui è stato rilevato l'inventario, limita l'area rilevata a ciò che si vedeva, ed escludi questa distanza.</translation>
</message>
<message>
<source>That is {count:,} combinations; the limit is {limit:,}. Vary fewer things at once.</source>
<translation>Combinazioni richieste: {count:,}; il limite è {limit:,}. Varia meno cose alla volta.</translation>
</message>
<message>
<source>That learner's AUC on events left out</source>
<translation>AUC di quel classificatore sugli eventi esclusi</translation>
</message>
<message>
<source>That learner's spatial AUC</source>
<translation>AUC spaziale di quel classificatore</translation>
</message>
<message>
<source>That settles nothing, since {doubt}.</source>
<translation>Questo non è conclusivo, perché {doubt}.</translation>
</message>
<message>
<source>The 10th, 50th and 90th percentiles of the blocks' lifts are {quantiles}.</source>
<translation>Il 10°, il 50° e il 90° percentile dei lift dei blocchi sono {quantiles}.</translation>
</message>
<message>
<source>The 95% interval comes from resampling blocks of ground that are large enough to be independent of each other. If too few such blocks fit, the verdict is 'inconclusive'. If the footprint shows the event that the model was trained on, test the classes of the out-of-fold map.</source>
<translation>L'intervallo al 95% deriva dal ricampionamento di blocchi di terreno abbastanza grandi da essere indipendenti tra loro. Se l'area ne contiene troppo pochi, il giudizio è 'inconclusive' (non conclusivo). Se l'impronta mostra l'evento su cui il modello è stato addestrato, verifica le classi della mappa out-of-fold.</translation>
</message>
<message>
<source>The Copernicus DEM at 30 m, WorldCover at 10 m, or the DEM at 90 m.</source>
<translation>Il DEM Copernicus a 30 m, WorldCover a 10 m, o il DEM a 90 m.</translation>
</message>
<message>
<source>The DEM is a surface model, canopy included. WorldCover arrives with its classes named and dated, so that sampling and the landslide-relevant domain know its water, built-up land, cropland and wetland. An interrupted download resumes when it is run again.</source>
<translation>Il DEM è un modello di superficie, chiome comprese. WorldCover arriva con i nomi delle classi e la data, così il campionamento e il dominio rilevante per le frane ne riconoscono acqua, aree edificate, coltivi e zone umide. Un download interrotto riprende quando viene rilanciato.</translation>
</message>
<message>
<source>The DEM may be in any CRS. If it is in degrees or Web Mercator, lengths are measured in true metres at each latitude.</source>
<translation>Il DEM può essere in qualsiasi SR. Se è in gradi o in Web Mercator, le lunghezze sono misurate in metri reali a ogni latitudine.</translation>
</message>
<message>
<source>The Italian paper leaves out water, wetland, cropland and built-up land, where floods and harvests look like landslides. If the land cover is WorldCover from 'Download a DEM or land cover', those classes are left out automatically; type 'none' to keep them. For any other land cover, list the classes yourself.</source>
<translation>L'articolo italiano esclude acqua, zone umide, coltivi e aree edificate, dove alluvioni e raccolti sembrano frane. Se la copertura del suolo è il WorldCover di 'Scarica un DEM o la copertura del suolo', quelle classi sono escluse automaticamente; scrivi 'none' per mantenerle. Per ogni altra copertura del suolo, elenca tu le classi.</translation>
</message>
<message>
<source>The Python package '{name}' is missing. Run 'Install missing packages' (lsm:setup).</source>
<translation>Manca il pacchetto Python '{name}'. Esegui 'Installa i pacchetti mancanti' (lsm:setup).</translation>
</message>
<message>
<source>The ROC curve compares the landslide cells with all other cells. The area under it (AUC) is 0.5 for a map drawn at random, and 1 for a perfect one.</source>
<translation>La curva ROC confronta le celle in frana con tutte le altre. L'area sotto la curva (AUC) è 0.5 per una mappa tracciata a caso, e 1 per una perfetta.</translation>
</message>
<message>
<source>The accuracy is unknown: no class has two polygons, so none could be held out.</source>
<translation>L'accuratezza non è nota: nessuna classe ha due poligoni, quindi non se ne è potuto tenere da parte nessuno.</translation>
</message>
<message>
<source>The accuracy of each class, on polygons that were held out</source>
<translation>L'accuratezza di ogni classe, sui poligoni tenuti da parte</translation>
</message>
<message>
<source>The accuracy of the map was not measured, or its results were not given.</source>
<translation>L'accuratezza della mappa non è stata misurata, o i relativi risultati non sono stati forniti.</translation>
</message>
<message>
<source>The amount in each class, by district</source>
<translation>La quantità in ogni classe, per zona</translation>
</message>
<message>
<source>The area crosses 180° of longitude, which this step cannot handle in degrees. Process each side separately, or use a projected CRS.</source>
<translation>L'area attraversa il meridiano di 180°, e questo passaggio non può gestirla in gradi. Elabora i due lati separatamente, oppure usa un SR proiettato.</translation>
</message>
<message>
<source>The area has {cells:,} cells; the limit is {limit:,}. Choose a smaller one.</source>
<translation>L'area ha {cells:,} celle; il limite è {limit:,}. Scegline una più piccola.</translation>
</message>
<message>
<source>The area of applicability</source>
<translation>L'area di applicabilità</translation>
</message>
<message>
<source>The area of applicability holds the cells with a dissimilarity index up to {threshold:.3f} {cited}.</source>
<translation>L'area di applicabilità comprende le celle con indice di dissimilarità fino a {threshold:.3f} {cited}.</translation>
</message>
<message>
<source>The audit found nothing serious in the inputs. The number of minor findings is {count}.</source>
<translation>La verifica non ha trovato nulla di grave nei dati in ingresso. Riscontri minori: {count}.</translation>
</message>
<message>
<source>The audit looks for lost, duplicated and small landslides, for ground that was not searched, and for a bias toward roads if roads are given. It also looks for factors that have gaps, are constant or collinear, or show the scars themselves.</source>
<translation>La verifica cerca le frane perse, duplicate o piccole, il terreno non rilevato e, se sono indicate le strade, una concentrazione delle frane lungo di esse. Cerca anche i fattori che hanno lacune, sono costanti o collineari, o mostrano le cicatrici stesse.</translation>
</message>
<message>
<source>The bands are 'rain_' and each episode's name, 'rain_total' for all their days, and 'rain_peak' for the wettest hour. They are marked as triggers: a model that uses them maps the landslides of that storm, and not susceptibility in general.</source>
<translation>Le bande sono 'rain_' seguito dal nome di ogni episodio, 'rain_total' per tutti i loro giorni e 'rain_peak' per l'ora più piovosa. Sono contrassegnate come fattori innescanti: un modello che le usa mappa le frane di quell'evento, e non la suscettibilità in generale.</translation>
</message>
<message>
<source>The bands are '{nir}' and '{other}'.</source>
<translation>Le bande sono '{nir}' e '{other}'.</translation>
</message>
<message>
<source>The base rate is the share of the observed ground in High and Very high. The capture is the share of the disturbed cells in those classes. Lift is capture divided by base rate, so chance gives 1. Raw figures are for all observed ground, and masked ones only for ground that can slide. The interval comes from {resamples} resamples of blocks.</source>
<translation>Il tasso di base è la quota del terreno osservato che ricade nelle classi Alta e Molto alta. La cattura è la quota delle celle disturbate che ricade in quelle classi. Il lift è la cattura divisa per il tasso di base, quindi il caso dà 1. I valori grezzi riguardano tutto il terreno osservato, quelli con maschera solo il terreno che può franare. L'intervallo deriva da {resamples} ricampionamenti dei blocchi.</translation>
</message>
<message>
<source>The black line bounds the mapped area, which the model learned from.</source>
<translation>La linea nera delimita l'area rilevata, da cui il modello ha imparato.</translation>
</message>
<message>
<source>The blend is a weighted mean of these models. A weight of 0 leaves a model out.</source>
<translation>La combinazione è una media pesata di questi modelli. Un peso pari a 0 esclude un modello.</translation>
</message>
<message>
<source>The blend's hyperparameters are its members' weights: numbers of 0 or more, not all 0.</source>
<translation>Gli iperparametri della combinazione sono i pesi dei suoi modelli: numeri maggiori o uguali a 0, non tutti 0.</translation>
</message>
<message>
<source>The blocks are wider than the distance within which the errors are alike.</source>
<translation>I blocchi sono più larghi della distanza entro cui gli errori si somigliano.</translation>
</message>
<message>
<source>The breaks '{text}' are not four rising numbers. Write them as 0.2, 0.4, 0.6, 0.8.</source>
<translation>I limiti di classe '{text}' non sono quattro numeri crescenti. Scrivili come 0.2, 0.4, 0.6, 0.8.</translation>
</message>
<message>
<source>The catalogue '{catalog}' cannot be searched ({reason}). It must be a STAC API or a file of STAC items. Check the address, the connection and QGIS's proxy settings.</source>
<translation>Impossibile cercare nel catalogo '{catalog}' ({reason}). Deve essere un'API STAC o un file di item STAC. Controlla l'indirizzo, la connessione e le impostazioni proxy di QGIS.</translation>
</message>
<message>
<source>The catalogue '{catalog}' points to '{href}', which is not a web address. Use another catalogue.</source>
<translation>Il catalogo '{catalog}' rimanda a '{href}', che non è un indirizzo web. Usa un altro catalogo.</translation>
</message>
<message>
<source>The categorical factor '{factor}' has {count:,} classes; the limit is {limit:,}. Stack it as a continuous layer, or merge classes.</source>
<translation>Il fattore categorico '{factor}' ha troppe classi: {count:,}; il limite è {limit:,}. Inseriscilo nello stack come layer continuo, o accorpa le classi.</translation>
</message>
<message>
<source>The cell size of {size:g} m is finer than the {native:.3g} m of layer '{layer}', and would add no detail. Give a larger size, or none.</source>
<translation>La dimensione della cella di {size:g} m è inferiore a quella del layer '{layer}' ({native:.3g} m), e non aggiungerebbe dettaglio. Indica una dimensione maggiore, o nessuna.</translation>
</message>
<message>
<source>The cells of layer '{layer}' are too fine for factors such as '{factor}'. Give a cell size (CELL_SIZE) of {least:g} m or more.</source>
<translation>Le celle del layer '{layer}' sono troppo piccole per fattori come '{factor}'. Indica una dimensione della cella (CELL_SIZE) di almeno {least:g} m.</translation>
</message>
<message>
<source>The certificate bundle '{path}', which {variable} names, cannot be read. Correct that environment variable, or remove it.</source>
<translation>Il pacchetto di certificati '{path}', indicato da {variable}, non è leggibile. Correggi quella variabile d'ambiente, oppure rimuovila.</translation>
</message>
<message>
<source>The certificate of '{catalog}', or of the server that holds its files, is not trusted. If your network inspects secure connections, add its certificate authority in QGIS's options, under Authentication, or name its PEM file in the environment variable REQUESTS_CA_BUNDLE.</source>
<translation>Il certificato di '{catalog}', o del server che ne ospita i file, non è attendibile. Se la tua rete ispeziona le connessioni sicure, aggiungi la sua autorità di certificazione nelle opzioni di QGIS, sotto Autenticazione, oppure indica il suo file PEM nella variabile d'ambiente REQUESTS_CA_BUNDLE.</translation>
</message>
<message>
<source>The change '{text}' is not understood. Write changes between semicolons, as 'rain * 1.5; ndvi - 0.2; rain = 200; rain = another layer; landcover: Forest -&gt; Bare'. The factors are {known}.</source>
<translation>La modifica '{text}' non è riconosciuta. Separa le modifiche con il punto e virgola, come 'rain * 1.5; ndvi - 0.2; rain = 200; rain = another layer; landcover: Forest -&gt; Bare'. I fattori sono {known}.</translation>
</message>
<message>
<source>The change of class needs reference classes. Give them, or skip it.</source>
<translation>Il cambio di classe richiede le classi di riferimento. Indicale, oppure omettilo.</translation>
</message>
<message>
<source>The checks repeat the test on slopes of at least 5° and 10°, without these classes. If you give no domain, the 10° mask is used as one. By default, these are the classes that the domain leaves out.</source>
<translation>I controlli ripetono il test sulle pendenze di almeno 5° e 10°, senza queste classi. Se non indichi un dominio, si usa la maschera a 10°. Predefinito: le classi escluse dal dominio.</translation>
</message>
<message>
<source>The checks that found something, comma-separated</source>
<translation>I controlli che hanno trovato qualcosa, separati da virgole</translation>
</message>
<message>
<source>The checks that the map fails, comma-separated</source>
<translation>I controlli che la mappa non supera, separati da virgole</translation>
</message>
<message>
<source>The class '{label}' of '{factor}' covers {inside:.0%} of the landslides, but {outside:.0%} of the ground just beside them. It may be their scars.</source>
<translation>La classe '{label}' di '{factor}' copre il {inside:.0%} delle frane, ma il {outside:.0%} del terreno subito accanto. Potrebbe trattarsi delle loro cicatrici.</translation>
</message>
<message>
<source>The classes of the map were not tested on landslides that it had not seen.</source>
<translation>Le classi della mappa non sono state verificate su frane che essa non aveva visto.</translation>
</message>
<message>
<source>The classes rank ground by how much it resembles the places of past landslides. They do not say when or how often it will fail, or how far debris will run: a house on Low ground below a High slope is not safe.</source>
<translation>Le classi ordinano il terreno in base a quanto somiglia ai luoghi delle frane passate. Non dicono quando o quanto spesso franerà, né fin dove arriverà il detrito: una casa in classe Bassa ai piedi di un versante in classe Alta non è al sicuro.</translation>
</message>
<message>
<source>The classes rank ground. They are not the chance that it fails, and do not show how far debris runs. The cells are {metres:.0f} m wide. Coordinate system: {crs}.</source>
<translation>Le classi ordinano il terreno per suscettibilità. Non sono la probabilità che frani, e non mostrano fin dove arriva il detrito. Le celle hanno un lato di {metres:.0f} m. Sistema di riferimento: {crs}.</translation>
</message>
<message>
<source>The classes rank whole units against each other, so they have a legend of their own. Scattered polygons are refused. To rate parcels or sites, make the map of cells, and give its classes to 'Exposure' or to QGIS's 'Zonal statistics'.</source>
<translation>Le classi ordinano tra loro unità intere, quindi hanno una legenda propria. I poligoni sparsi sono rifiutati. Per valutare particelle o siti, crea la mappa a celle e passa le sue classi a 'Esposizione' o alle 'Statistiche zonali' di QGIS.</translation>
</message>
<message>
<source>The classes were not saved as a raster, or have been moved or replaced, so the report has no map. Put them beside their results.</source>
<translation>Le classi non sono state salvate come raster, o sono state spostate o sostituite, quindi la relazione non ha mappa. Mettile accanto ai loro risultati.</translation>
</message>
<message>
<source>The closed lines of layer '{layer}' are taken as areas.</source>
<translation>Le linee chiuse del layer '{layer}' sono trattate come aree.</translation>
</message>
<message>
<source>The cloud cover of a whole tile, above which the item is skipped.</source>
<translation>La copertura nuvolosa di un intero tassello oltre la quale l'item viene saltato.</translation>
</message>
<message>
<source>The cluster failed ({reason}). See its logs, and run again.</source>
<translation>Errore del cluster ({reason}). Controlla i suoi log ed esegui di nuovo.</translation>
</message>
<message>
<source>The cluster has no workers. Start some, and run again.</source>
<translation>Il cluster non ha worker. Avviane alcuni ed esegui di nuovo.</translation>
</message>
<message>
<source>The combined map takes the highest of the types at each cell, so a rare type is not drowned by a common one.</source>
<translation>La mappa combinata prende in ogni cella il valore più alto tra i tipi, così un tipo raro non è coperto da uno frequente.</translation>
</message>
<message>
<source>The combined map weighs the types by their number of landslides.</source>
<translation>La mappa combinata pesa i tipi in base al loro numero di frane.</translation>
</message>
<message>
<source>The combined susceptibility</source>
<translation>La suscettibilità combinata</translation>
</message>
<message>
<source>The constraints among the hyperparameters refer to columns by position, and a selection changes the columns in each fold. Name the factors (FACTORS) instead of selecting them.</source>
<translation>I vincoli presenti tra gli iperparametri indicano le colonne per posizione, e una selezione cambia le colonne in ogni fold. Indica i fattori per nome (FACTORS) invece di selezionarli.</translation>
</message>
<message>
<source>The coordinates of layer '{layer}' are not degrees, and a table has no CRS. Add it as delimited text, and choose its CRS there.</source>
<translation>Le coordinate del layer '{layer}' non sono gradi, e una tabella non ha SR. Aggiungilo come testo delimitato, e scegli lì il suo SR.</translation>
</message>
<message>
<source>The coordinates of layer '{layer}' are taken as WGS 84 degrees.</source>
<translation>Le coordinate del layer '{layer}' sono intese come gradi WGS 84.</translation>
</message>
<message>
<source>The correlation matrix</source>
<translation>La matrice di correlazione</translation>
</message>
<message>
<source>The date '{text}' could be any of {meanings}. Write the one that you mean, year first.</source>
<translation>La data '{text}' può essere una tra {meanings}. Scrivi quella che intendi, con l'anno per primo.</translation>
</message>
<message>
<source>The date '{text}' is not understood. Write a day as 2023-05-16, a period as 2023-05-01/2023-05-17, earlier day first, or years as 1990/2020.</source>
<translation>La data '{text}' non è riconosciuta. Scrivi un giorno come 2023-05-16, un periodo come 2023-05-01/2023-05-17, cominciando dal giorno iniziale, o gli anni come 1990/2020.</translation>
</message>
<message>
<source>The date '{text}' stands for no date, or its year is mistyped. Write the real one, as 2023-05-16.</source>
<translation>La data '{text}' indica l'assenza di data, o il suo anno è errato. Scrivi quella vera, come 2023-05-16.</translation>
</message>
<message>
<source>The dates of '{before}' and '{after}' overlap, so the earlier may already show the change. End the earlier period before the event, and start the later one after it.</source>
<translation>Le date di '{before}' e '{after}' si sovrappongono, quindi la prima può già mostrare la variazione. Termina il primo periodo prima dell'evento, e inizia il secondo dopo.</translation>
</message>
<message>
<source>The default</source>
<translation>Soglia predefinita</translation>
</message>
<message>
<source>The difference between those slopes within each class</source>
<translation>La differenza tra quelle pendenze all'interno di ogni classe</translation>
</message>
<message>
<source>The dissimilarity of a cell is how far its factors are from those of the most similar training point, with each factor weighted by its importance (Meyer and Pebesma 2021). A cell is applicable if it is no more dissimilar than the test points were in cross-validation, and if training met each of its classes.</source>
<translation>La dissimilarità di una cella indica quanto i suoi fattori distano da quelli del punto di addestramento più simile, pesando ogni fattore per la sua importanza (Meyer e Pebesma 2021). Il modello è applicabile a una cella se questa non è più dissimile di quanto lo fossero i punti di test nella validazione incrociata, e se ogni sua classe è stata incontrata nell'addestramento.</translation>
</message>
<message>
<source>The dissimilarity of the map's cells and of the test points</source>
<translation>La dissimilarità delle celle della mappa e dei punti di test</translation>
</message>
<message>
<source>The district with the most of '{name}' on such ground is '{zone}'.</source>
<translation>La zona con la maggiore quantità di '{name}' su quel terreno è '{zone}'.</translation>
</message>
<message>
<source>The domain is {ground}.</source>
<translation>Il dominio è il terreno con {ground}.</translation>
</message>
<message>
<source>The domain leaves out few landslides.</source>
<translation>Poche frane restano fuori dal dominio.</translation>
</message>
<message>
<source>The domain leaves out many landslides. Make it again with a lower minimum slope, or with a reach angle.</source>
<translation>Molte frane restano fuori dal dominio. Ricrealo con una pendenza minima più bassa, o con un angolo di propagazione.</translation>
</message>
<message>
<source>The download needs {size:.1f} GB in '{folder}' while it runs, which is more than is free. Narrow the area or the dates, or use larger cells.</source>
<translation>Durante l'esecuzione il download richiede {size:.1f} GB in '{folder}', più dello spazio libero. Restringi l'area o le date, o usa celle più grandi.</translation>
</message>
<message>
<source>The effect of each class of '{factor}'</source>
<translation>L'effetto di ogni classe di '{factor}'</translation>
</message>
<message>
<source>The episode '{name}' is over {limit:,} days. Shorten it.</source>
<translation>L'episodio '{name}' supera i {limit:,} giorni. Accorcialo.</translation>
</message>
<message>
<source>The episode '{text}' is not understood. Write episodes as first=2023-05-01/2023-05-03; second=2023-05-15/2023-05-17.</source>
<translation>L'episodio '{text}' non è riconosciuto. Scrivi gli episodi come first=2023-05-01/2023-05-03; second=2023-05-15/2023-05-17.</translation>
</message>
<message>
<source>The episode name '{name}' is taken. Give each episode its own name, other than 'total' and 'peak'.</source>
<translation>Il nome di episodio '{name}' è già in uso. Dai a ogni episodio un nome proprio, diverso da 'total' e 'peak'.</translation>
</message>
<message>
<source>The error of the interpolation</source>
<translation>L'errore dell'interpolazione</translation>
</message>
<message>
<source>The errors at places up to {range:,.0f} m apart are alike. That is more than a block, so the spatial accuracy may still be optimistic. Choose the block size by the variogram, or add a gap between the folds.</source>
<translation>Gli errori in luoghi distanti fino a {range:,.0f} m si somigliano. Questa distanza supera il lato di un blocco, quindi l'accuratezza spaziale potrebbe essere ancora ottimistica. Scegli la dimensione dei blocchi con il variogramma, oppure aggiungi una separazione tra i fold.</translation>
</message>
<message>
<source>The events share ground, which flatters their average. For planning, go by the figure for an area that the model had not seen.</source>
<translation>Gli eventi condividono il terreno, il che ne gonfia la media. Per pianificare, basati sul valore per un'area che il modello non aveva visto.</translation>
</message>
<message>
<source>The events struck the same ground, which flatters that figure. For planning, quote the spatial AUC.</source>
<translation>Gli eventi hanno colpito lo stesso terreno, e questo gonfia quel valore. Per la pianificazione, cita l'AUC spaziale.</translation>
</message>
<message>
<source>The factor that holds the classes to leave out. Needed only if more than one could.</source>
<translation>Il fattore che contiene le classi da escludere. Serve solo se potrebbe essere più di uno.</translation>
</message>
<message>
<source>The factors that put ground outside the area of applicability</source>
<translation>I fattori che portano il terreno fuori dall'area di applicabilità</translation>
</message>
<message>
<source>The factors were summarised over {units:,} polygons, each labelled by whether it holds a landslide.</source>
<translation>I fattori sono stati aggregati su {units:,} poligoni, ciascuno etichettato in base alla presenza di una frana.</translation>
</message>
<message>
<source>The factors, most important first</source>
<translation>I fattori, a partire dal più importante</translation>
</message>
<message>
<source>The features of layer '{layer}' enclose no area. Give a buffer above 0.</source>
<translation>Gli elementi del layer '{layer}' non racchiudono alcuna area. Indica un buffer maggiore di 0.</translation>
</message>
<message>
<source>The field that holds each landslide's type, such as earth flow or rock slide.</source>
<translation>Il campo con il tipo di ogni frana, come colata di terra o scivolamento in roccia.</translation>
</message>
<message>
<source>The field that holds each polygon's class, as a name or a code.</source>
<translation>Il campo con la classe di ogni poligono, come nome o come codice.</translation>
</message>
<message>
<source>The field that marks the landslides: 1 or 0, true or false, yes or no.</source>
<translation>Il campo che contrassegna le frane: 1 o 0, true o false, yes o no.</translation>
</message>
<message>
<source>The file '{file}' cannot be opened: it is damaged, lacks one of its parts, or is not a layer. Copy or export it again, with all its files.</source>
<translation>Impossibile aprire il file '{file}': è danneggiato, gli manca una parte, o non è un layer. Copialo o esportalo di nuovo, con tutti i suoi file.</translation>
</message>
<message>
<source>The file '{file}' has several layers: {layers}. Choose one, by adding it to the project or as '{file}|layername={first}'. To use them all, run 'Merge vector layers' first.</source>
<translation>Il file '{file}' ha più layer: {layers}. Scegline uno, aggiungendolo al progetto o come '{file}|layername={first}'. Per usarli tutti, esegui prima 'Fondi vettori'.</translation>
</message>
<message>
<source>The final fit used these settings: {settings}.</source>
<translation>L'addestramento finale ha usato queste impostazioni: {settings}.</translation>
</message>
<message>
<source>The first asset on High or Very high ground</source>
<translation>Il primo elemento esposto in classe Alta o Molto alta</translation>
</message>
<message>
<source>The first footprint decides. Of the others, {better} passed, {failed} did not, and {open} were inconclusive.</source>
<translation>Decide la prima impronta. Delle altre, superate {better}, non superate {failed}, non conclusive {open}.</translation>
</message>
<message>
<source>The first one gives the grid, unless another grid is chosen.</source>
<translation>Il primo dà la griglia, a meno che non ne sia scelta un'altra.</translation>
</message>
<message>
<source>The five susceptibility classes</source>
<translation>Le cinque classi di suscettibilità</translation>
</message>
<message>
<source>The folder '{folder}' already has a '{file}'. Choose an empty folder.</source>
<translation>La cartella '{folder}' contiene già '{file}'. Scegli una cartella vuota.</translation>
</message>
<message>
<source>The folder '{folder}' holds over {limit:,} files. Choose the one with the HyP3 products.</source>
<translation>La cartella '{folder}' contiene più di {limit:,} file. Scegli quella con i prodotti HyP3.</translation>
</message>
<message>
<source>The folds show no clear difference between them (Friedman p = {p:.2g}).</source>
<translation>I fold non mostrano una differenza netta tra le varianti (Friedman p = {p:.2g}).</translation>
</message>
<message>
<source>The footprint does show the landslides.</source>
<translation>L'impronta mostra effettivamente le frane.</translation>
</message>
<message>
<source>The footprint hardly shows the landslides, so it is a weak test of any map.</source>
<translation>L'impronta mostra appena le frane, quindi è un test debole per qualsiasi mappa.</translation>
</message>
<message>
<source>The footprint is not just the steeper or the gentler ground.</source>
<translation>L'impronta non è semplicemente il terreno più ripido o meno acclive.</translation>
</message>
<message>
<source>The footprint lies on steeper or gentler ground than the rest, so rely on the lift within slope deciles.</source>
<translation>L'impronta ricade su terreno più ripido o meno acclive del resto, quindi basati sul lift entro i decili di pendenza.</translation>
</message>
<message>
<source>The frequency ratio and the weights of evidence of each class</source>
<translation>Il rapporto di frequenza e i pesi dell'evidenza di ogni classe</translation>
</message>
<message>
<source>The grid has no place on the globe. Check its CRS.</source>
<translation>La griglia non ha una posizione sul globo. Controlla il suo SR.</translation>
</message>
<message>
<source>The grid of '{layer}' is turned or sheared on the ground. Slope, aspect and curvature are measured from true north and in true metres.</source>
<translation>La griglia di '{layer}' è ruotata o deformata sul terreno. Pendenza, esposizione e curvatura sono misurate dal nord vero e in metri reali.</translation>
</message>
<message>
<source>The ground and the landslides in each class</source>
<translation>Il terreno e le frane in ogni classe</translation>
</message>
<message>
<source>The ground is cut into blocks, which are shared between two halves. The first half chooses the threshold at which the share of landslide cells found most exceeds the share of other cells wrongly marked (Youden's index). The second half measures those two shares and the ROC curve. The report also compares the change inside and outside the landslides.</source>
<translation>Il terreno è diviso in blocchi, ripartiti in due metà. Sulla prima si sceglie la soglia che rende massima la differenza tra la quota di celle in frana trovate e la quota di altre celle segnate per errore (indice di Youden). Sulla seconda si misurano queste due quote e la curva ROC. La relazione confronta anche la variazione dentro e fuori le frane.</translation>
</message>
<message>
<source>The ground that was searched for landslides.</source>
<translation>Il territorio in cui sono state cercate le frane.</translation>
</message>
<message>
<source>The higher, the more the nearest gauge counts.</source>
<translation>Più è alto, più conta il pluviometro più vicino.</translation>
</message>
<message>
<source>The highest susceptibility in each class, and the ground that the class covers</source>
<translation>La suscettibilità massima di ogni classe, e il terreno che la classe copre</translation>
</message>
<message>
<source>The hyperparameter {name} is {value}. Give a list with -1, 0 or 1 for each of the {count} columns.</source>
<translation>L'iperparametro {name} è {value}. Indica un elenco con -1, 0 o 1 per ciascuna delle {count} colonne.</translation>
</message>
<message>
<source>The hyperparameter {name} makes susceptibility fall with the trigger '{factor}', but more of a trigger never makes ground safer. Give it 1 or 0.</source>
<translation>L'iperparametro {name} fa calare la suscettibilità con il fattore innescante '{factor}', ma un suo aumento non rende mai il terreno più sicuro. Impostalo a 1 o 0.</translation>
</message>
<message>
<source>The hyperparameters {text} are not a JSON object. Write them as {example}.</source>
<translation>Gli iperparametri {text} non sono un oggetto JSON. Scrivili come {example}.</translation>
</message>
<message>
<source>The ids of items to leave out, such as a damaged one, with commas between.</source>
<translation>Gli identificativi degli item da escludere, ad esempio perché danneggiati, separati da virgole.</translation>
</message>
<message>
<source>The image has no date, so it cannot be checked that it was taken before the landslides. Give its date.</source>
<translation>L'immagine non ha data, quindi non si può controllare che sia stata acquisita prima delle frane. Indicane la data.</translation>
</message>
<message>
<source>The images that were compared</source>
<translation>Le immagini confrontate</translation>
</message>
<message>
<source>The importance of each factor</source>
<translation>L'importanza di ogni fattore</translation>
</message>
<message>
<source>The index is mostly far below 0, and shows hardly any vegetation. Check that the bands of '{first}' and '{second}' are not swapped, and are in the same units.</source>
<translation>L'indice è per lo più molto inferiore a 0, e non mostra quasi vegetazione. Controlla che le bande di '{first}' e '{second}' non siano scambiate, e che siano nelle stesse unità.</translation>
</message>
<message>
<source>The kept factors, comma-separated</source>
<translation>I fattori mantenuti, separati da virgole</translation>
</message>
<message>
<source>The kind of model to train.</source>
<translation>Il tipo di modello da addestrare.</translation>
</message>
<message>
<source>The landslides of '{layer}' span {share:.0%} of the raster, so only that part is tested. If more was searched for landslides, give the mapped area (AREA).</source>
<translation>Le frane di '{layer}' si estendono sul {share:.0%} del raster, quindi solo quella parte è verificata. Se le frane sono state cercate su un'area maggiore, indica l'area rilevata (AREA).</translation>
</message>
<message>
<source>The landslides of layer '{layer}' lie in {blocks} blocks of {size:,.0f} m and in {groups:,} groups, which leaves one of {count} folds without landslides or without stable points. Use smaller blocks, fewer folds or another group field.</source>
<translation>Le frane del layer '{layer}' (blocchi di {size:,.0f} m: {blocks}; gruppi: {groups:,}) lasciano un fold su {count} senza frane o senza punti stabili. Usa blocchi più piccoli, meno fold o un altro campo del gruppo.</translation>
</message>
<message>
<source>The layers chosen above have no names to pick</source>
<translation>I layer scelti sopra non hanno nomi da scegliere</translation>
</message>
<message>
<source>The layers hold {count} bands; a stack takes at most {limit}. Leave some out.</source>
<translation>I layer contengono {count} bande; uno stack ne accetta al massimo {limit}. Escludine alcune.</translation>
</message>
<message>
<source>The layout is added to the open project, where the layout designer can change it. It can also be exported at once, or saved as a project of its own.</source>
<translation>Il layout viene aggiunto al progetto aperto, dove puoi modificarlo nella finestra del layout. Può anche essere esportato subito, o salvato come progetto a sé.</translation>
</message>
<message>
<source>The leading type</source>
<translation>Il tipo prevalente</translation>
</message>
<message>
<source>The learner with the highest AUC, on events if there are any</source>
<translation>Il classificatore con l'AUC più alta, sugli eventi se presenti</translation>
</message>
<message>
<source>The learner {learner} has no exact SHAP values, so they cannot be mapped. Explain the model at its samples, or train another learner.</source>
<translation>Il classificatore {learner} non ha valori SHAP esatti, quindi non è possibile mapparli. Spiega il modello sui suoi campioni, oppure addestra un altro classificatore.</translation>
</message>
<message>
<source>The lift against each footprint</source>
<translation>Il lift rispetto a ogni impronta</translation>
</message>
<message>
<source>The lift against each footprint, raw and masked</source>
<translation>Il lift rispetto a ogni impronta, grezzo e con maschera</translation>
</message>
<message>
<source>The lift at each threshold of change</source>
<translation>Il lift a ogni soglia di variazione</translation>
</message>
<message>
<source>The lift at each threshold, and within each slope decile</source>
<translation>Il lift a ogni soglia ed entro ogni decile di pendenza</translation>
</message>
<message>
<source>The lift in each block</source>
<translation>Il lift in ogni blocco</translation>
</message>
<message>
<source>The lift in each group</source>
<translation>Il lift in ogni gruppo</translation>
</message>
<message>
<source>The lift is above 1 in {above} of {count} blocks.</source>
<translation>Blocchi con lift sopra 1: {above} su {count}.</translation>
</message>
<message>
<source>The lift is more than seasonal change would give.</source>
<translation>Il lift supera quello che darebbe la variazione stagionale.</translation>
</message>
<message>
<source>The lift of each block uses that block's own base rate. A number is bold if its 95% interval does not include 1. The percentiles are over the blocks with ten or more disturbed cells.</source>
<translation>Il lift di ogni blocco usa il tasso di base del blocco stesso. Un numero è in grassetto se il suo intervallo al 95% non comprende 1. I percentili sono calcolati sui blocchi con almeno dieci celle disturbate.</translation>
</message>
<message>
<source>The lift with other masks and block sizes</source>
<translation>Il lift con altre maschere e dimensioni dei blocchi</translation>
</message>
<message>
<source>The lift within each tenth of the ground, from the gentlest to the steepest</source>
<translation>Il lift in ogni decimo del terreno, dal meno acclive al più ripido</translation>
</message>
<message>
<source>The machine ran out of memory. Close other programs, or use a smaller area.</source>
<translation>Il computer ha esaurito la memoria. Chiudi altri programmi, o usa un'area più piccola.</translation>
</message>
<message>
<source>The map cannot be told from chance against '{footprint}'.</source>
<translation>Rispetto a '{footprint}', la mappa non si distingue dal caso.</translation>
</message>
<message>
<source>The map covers it, in its CRS.</source>
<translation>La mappa ne copre l'estensione, nel suo SR.</translation>
</message>
<message>
<source>The map did not pass its test: it is no better than chance. Do not base decisions on it.</source>
<translation>La mappa non ha superato la verifica: non è migliore del caso. Non basare decisioni su di essa.</translation>
</message>
<message>
<source>The map does better. Its lift differs by {gain}.</source>
<translation>La mappa fa meglio. Il suo lift differisce di {gain}.</translation>
</message>
<message>
<source>The map does not pass {count} of the {made} checks for other explanations of this result: {titles}.</source>
<translation>La mappa non supera {count} dei {made} controlli che cercano altre spiegazioni di questo risultato: {titles}.</translation>
</message>
<message>
<source>The map does worse. Its lift differs by {gain}.</source>
<translation>La mappa fa peggio. Il suo lift differisce di {gain}.</translation>
</message>
<message>
<source>The map failed its test: it is no better than chance, and even worse. Do not base decisions on it.</source>
<translation>La mappa ha fallito la verifica: non è migliore del caso, anzi è peggiore. Non basare decisioni su di essa.</translation>
</message>
<message>
<source>The map is better than chance against '{footprint}'.</source>
<translation>Rispetto a '{footprint}', la mappa fa meglio del caso.</translation>
</message>
<message>
<source>The map is better than chance against {better} of the {count} footprints.</source>
<translation>Impronte rispetto alle quali la mappa fa meglio del caso: {better} su {count}.</translation>
</message>
<message>
<source>The map is better than chance, but no better than slope alone, as far as its test can tell. A plain map of steepness may serve as well.</source>
<translation>La mappa è migliore del caso, ma non della sola pendenza, per quanto la verifica può dire. Una semplice carta delle pendenze può servire altrettanto bene.</translation>
</message>
<message>
<source>The map is not shown to be better than chance, so there is no result for the further checks to confirm.</source>
<translation>La mappa non risulta migliore del caso, quindi gli ulteriori controlli non hanno un risultato da confermare.</translation>
</message>
<message>
<source>The map is not shown to do better. Its lift differs by {gain}.</source>
<translation>Non risulta che la mappa faccia meglio. Il suo lift differisce di {gain}.</translation>
</message>
<message>
<source>The map is worse than chance against '{footprint}'.</source>
<translation>Rispetto a '{footprint}', la mappa fa peggio del caso.</translation>
</message>
<message>
<source>The map passed its test against chance. That test did not compare it with slope alone.</source>
<translation>La mappa ha superato la verifica contro il caso. Quella verifica non l'ha confrontata con la sola pendenza.</translation>
</message>
<message>
<source>The map passed its test: it is better than slope alone.</source>
<translation>La mappa ha superato la verifica: è migliore della sola pendenza.</translation>
</message>
<message>
<source>The map passes all {made} checks for other explanations of this result.</source>
<translation>La mappa supera tutti i controlli ({made}) che cercano altre spiegazioni di questo risultato.</translation>
</message>
<message>
<source>The map shows where to look. It does not replace a geologist's visit to a building site.</source>
<translation>La mappa mostra dove guardare. Non sostituisce il sopralluogo di un geologo su un sito da edificare.</translation>
</message>
<message>
<source>The map was compared, cell by cell, with {landslides:,} landslides of '{inventory}'.</source>
<translation>La mappa è stata confrontata, cella per cella, con {landslides:,} frane di '{inventory}'.</translation>
</message>
<message>
<source>The map was divided into five classes by {method}{cited}, at the susceptibilities {breaks}.</source>
<translation>La mappa è stata divisa in cinque classi, ai valori di suscettibilità {breaks}. Criterio: {method}{cited}.</translation>
</message>
<message>
<source>The map was made from those landslides, so this test does not count.</source>
<translation>La mappa è stata ricavata da quelle frane, quindi questa verifica non conta.</translation>
</message>
<message>
<source>The map was tested against {footprints} by its lift: the share of the disturbed cells in High and Very high, divided by the share of the observed ground in those classes {cited}.</source>
<translation>La mappa è stata verificata rispetto a {footprints} mediante il lift: la quota delle celle disturbate nelle classi Alta e Molto alta, divisa per la quota del terreno osservato in quelle classi {cited}.</translation>
</message>
<message>
<source>The map works better in blocks with more '{name}'.</source>
<translation>La mappa funziona meglio nei blocchi con valori più alti di '{name}'.</translation>
</message>
<message>
<source>The map works for the region as a whole, but not in most places in it.</source>
<translation>La mappa funziona per la regione nel suo insieme, ma non nella maggior parte dei suoi luoghi.</translation>
</message>
<message>
<source>The map works worse in blocks with more '{name}'.</source>
<translation>La mappa funziona peggio nei blocchi con valori più alti di '{name}'.</translation>
</message>
<message>
<source>The map would hardly have foreseen that event, and may miss the next.</source>
<translation>La mappa avrebbe previsto a stento quell'evento, e potrebbe non prevedere il prossimo.</translation>
</message>
<message>
<source>The map's advantage over slope alone is the difference between those two ratios: {value:+.2f} (95% interval {low:+.2f} to {high:+.2f}).</source>
<translation>Il vantaggio della mappa sulla sola pendenza è la differenza tra questi due rapporti: {value:+.2f} (intervallo al 95% da {low:+.2f} a {high:+.2f}).</translation>
</message>
<message>
<source>The mapped area and the sampled points</source>
<translation>L'area rilevata e i punti campionati</translation>
</message>
<message>
<source>The margin around the landslides.</source>
<translation>Il margine attorno alle frane.</translation>
</message>
<message>
<source>The mask is 1 in {inside:,} of the {observed:,} cells that have data.</source>
<translation>La maschera vale 1 in {inside:,} delle {observed:,} celle con dati.</translation>
</message>
<message>
<source>The mean change</source>
<translation>La variazione media</translation>
</message>
<message>
<source>The model '{file}' comes from a newer release. Update the plugin.</source>
<translation>Il modello '{file}' proviene da una versione più recente. Aggiorna il plugin.</translation>
</message>
<message>
<source>The model ({learner}) was trained on {positives:,} landslide points and {negatives:,} stable points.</source>
<translation>Il modello ({learner}) è stato addestrato su {positives:,} punti di frana e {negatives:,} punti stabili.</translation>
</message>
<message>
<source>The model ({learner}{cited}) was fitted to these factors: {factors}. The random seed was {seed}.</source>
<translation>Il modello ({learner}{cited}) è stato addestrato con questi fattori: {factors}. Il seme casuale era {seed}.</translation>
</message>
<message>
<source>The model does not use '{factor}', so changing it changes nothing. It uses {known}.</source>
<translation>Il modello non usa '{factor}', quindi modificarlo non cambia nulla. Usa {known}.</translation>
</message>
<message>
<source>The model has no factor {unknown}. Give 'all', or choose from {known}.</source>
<translation>Il modello non ha il fattore {unknown}. Indica 'all', o scegli tra {known}.</translation>
</message>
<message>
<source>The model has no rain or other trigger among its factors, so its map needs no uniform version. Skip that output.</source>
<translation>Il modello non ha tra i fattori la pioggia né altri fattori innescanti, quindi alla sua mappa non serve una versione uniforme. Ometti quell'output.</translation>
</message>
<message>
<source>The model holds no training samples, and this step needs them. Use a model from 'Train and validate a model'.</source>
<translation>Il modello non contiene i campioni di addestramento, che servono a questo passaggio. Usa un modello prodotto da 'Addestra e valida un modello'.</translation>
</message>
<message>
<source>The model is event-conditioned: with {factors} among its factors, it maps that event, not the next. For planning, use the map under uniform rain.</source>
<translation>Il modello è condizionato all'evento: avendo {factors} tra i fattori, mappa quell'evento, non il prossimo. Per la pianificazione, usa la mappa con pioggia uniforme.</translation>
</message>
<message>
<source>The model is refitted many times with its own settings, each time to blocks of ground and stable points drawn at random with replacement (a bootstrap). The spread is the standard deviation of those models' maps. The agreement is the share of them that put a cell in the same class as the original model does.</source>
<translation>Il modello è riaddestrato molte volte con le sue stesse impostazioni, ogni volta su blocchi di terreno e punti stabili estratti a caso con reinserimento (bootstrap). La dispersione è la deviazione standard delle mappe di quei modelli. La concordanza è la quota di quei modelli che assegna una cella alla stessa classe del modello originale.</translation>
</message>
<message>
<source>The model knows the rain or shaking of one event ({factors}), so it maps that event.</source>
<translation>Il modello conosce la pioggia o lo scuotimento di un solo evento ({factors}), quindi mappa quell'evento.</translation>
</message>
<message>
<source>The model leans most on {factors}, by mean absolute SHAP value in {unit}.</source>
<translation>Il modello si basa soprattutto su {factors}, secondo il valore SHAP assoluto medio in {unit}.</translation>
</message>
<message>
<source>The model was explained by the SHAP values ({method}) of {rows:,} samples {cited}.</source>
<translation>Il modello è stato spiegato con i valori SHAP ({method}) di {rows:,} campioni {cited}.</translation>
</message>
<message>
<source>The model was not tested on separate storms or earthquakes, one at a time. Expect it to foresee the next landslides less well than it explains those that it was made from.</source>
<translation>Il modello non è stato verificato su piogge intense o terremoti distinti, uno alla volta. C'è da aspettarsi che preveda le prossime frane meno bene di quanto spieghi quelle da cui è stato ricavato.</translation>
</message>
<message>
<source>The model was not trained on the samples of layer '{layer}' with this stack. Give the ones that it was trained on.</source>
<translation>Il modello non è stato addestrato sui campioni del layer '{layer}' con questo stack. Indica quelli su cui è stato addestrato.</translation>
</message>
<message>
<source>The model was refitted {count} times to resampled ground. On average, {agreement:.0%} of those models put a cell in the same class as the map does. On {undecided:.0%} of the map, fewer than nine in ten agree on whether the ground is High or Very high: inspect such ground before deciding on it. This is the uncertainty from sampling alone, not from missing factors or another kind of event.</source>
<translation>Il modello è stato riaddestrato {count} volte su terreno ricampionato. In media, il {agreement:.0%} di quei modelli assegna una cella alla stessa classe della mappa. Sul {undecided:.0%} della mappa, meno di nove modelli su dieci concordano sul fatto che il terreno ricada o no nelle classi Alta e Molto alta: lì fai un sopralluogo prima di decidere. Questa è l'incertezza dovuta al solo campionamento, non a fattori mancanti o a un altro tipo di evento.</translation>
</message>
<message>
<source>The model was refitted {models} times, to {block_metres:,.0f} m blocks drawn with replacement.</source>
<translation>Il modello è stato riaddestrato {models} volte, su blocchi di {block_metres:,.0f} m estratti con reinserimento.</translation>
</message>
<message>
<source>The model was shown pairs of places in areas that it had not seen: one where the training inventory has a landslide, and one where it has none. It picked the landslide {times:.0f} times in 100. Guessing gives 50.</source>
<translation>Al modello sono state mostrate coppie di luoghi in aree che non aveva visto: uno in cui l'inventario di addestramento ha una frana, e uno in cui non ne ha. Ha scelto la frana {times:.0f} volte su 100. Tirando a indovinare si ottiene 50.</translation>
</message>
<message>
<source>The model was tested in blocks of {block_metres:,.0f} m, but the ground is alike over longer distances than that, so its accuracy may be somewhat overstated.</source>
<translation>Il modello è stato verificato su blocchi di {block_metres:,.0f} m, ma il terreno resta simile su distanze maggiori, quindi la sua accuratezza potrebbe essere un po' sovrastimata.</translation>
</message>
<message>
<source>The model was trained without folds, so it has no out-of-fold map. Train it with 2 or more, or skip that output.</source>
<translation>Il modello è stato addestrato senza fold, quindi non ha una mappa out-of-fold. Addestralo con 2 o più, oppure ometti quell'output.</translation>
</message>
<message>
<source>The model was trained without folds, so the threshold comes from a random split and is stricter than spatial folds would make it.</source>
<translation>Il modello è stato addestrato senza fold, quindi la soglia deriva da una suddivisione casuale ed è più severa di quanto sarebbe con fold spaziali.</translation>
</message>
<message>
<source>The model's accuracy is unknown: it was fitted without cross-validation.</source>
<translation>L'accuratezza del modello non è nota: è stato addestrato senza validazione incrociata.</translation>
</message>
<message>
<source>The most fits that the study needs</source>
<translation>Il numero massimo di addestramenti richiesti dallo studio</translation>
</message>
<message>
<source>The name of the layout</source>
<translation>Il nome del layout</translation>
</message>
<message>
<source>The number of combinations of hyperparameters that each search tries.</source>
<translation>Il numero di combinazioni di iperparametri provate in ogni ricerca.</translation>
</message>
<message>
<source>The number of cross-validation folds. 0 fits the model without estimating accuracy.</source>
<translation>Il numero di fold della validazione incrociata. Con 0 il modello è addestrato senza stimarne l'accuratezza.</translation>
</message>
<message>
<source>The number of fits is logged first. A study that is interrupted resumes when it is run again.</source>
<translation>Il numero di addestramenti è scritto subito nel log. Uno studio interrotto riprende quando viene rilanciato.</translation>
</message>
<message>
<source>The number of landslides left out is {count:,}.</source>
<translation>Frane escluse: {count:,}.</translation>
</message>
<message>
<source>The output '{path}' is not a file. Give a file name.</source>
<translation>L'output '{path}' non è un file. Indica un nome di file.</translation>
</message>
<message>
<source>The output '{path}' is not in a format that keeps its fields. End it in one of {formats}.</source>
<translation>L'output '{path}' non è in un formato che ne conserva i campi. Usa un'estensione tra {formats}.</translation>
</message>
<message>
<source>The output '{path}' must be a GeoTIFF. End it in .tif, or in .vrt for sheets.</source>
<translation>L'output '{path}' deve essere un GeoTIFF. Usa l'estensione .tif, oppure .vrt per dividerlo in fogli.</translation>
</message>
<message>
<source>The output '{path}' needs the file '{file}', which belongs to the layer '{layer}'. Give the output another name.</source>
<translation>L'output '{path}' richiede il file '{file}', che appartiene al layer '{layer}'. Dai all'output un altro nome.</translation>
</message>
<message>
<source>The output '{path}' would overwrite the input '{layer}'. Choose another file.</source>
<translation>L'output '{path}' sovrascriverebbe il layer in ingresso '{layer}'. Scegli un altro file.</translation>
</message>
<message>
<source>The output lies outside the CRS in '{file}', which belongs to another layer of the same name. Give the output another name.</source>
<translation>L'output è fuori dal SR in '{file}', che appartiene a un altro layer con lo stesso nome. Dai all'output un altro nome.</translation>
</message>
<message>
<source>The output {name} would overwrite the input '{layer}'. Choose another table.</source>
<translation>L'output {name} sovrascriverebbe il layer in ingresso '{layer}'. Scegli un'altra tabella.</translation>
</message>
<message>
<source>The outputs could not take their places ({reason}), and some old files could not be put back. They are in '{folder}'. Close the programs that use them; the next run into that folder puts them back.</source>
<translation>Non è stato possibile spostare gli output nella loro destinazione ({reason}), né ripristinare alcuni vecchi file, che si trovano in '{folder}'. Chiudi i programmi che li usano; la prossima esecuzione in quella cartella li ripristina.</translation>
</message>
<message>
<source>The outputs could not take their places ({reason}), so the old files stay. Close the programs that use them, check the disk, and run this again.</source>
<translation>Non è stato possibile spostare gli output nella loro destinazione ({reason}), quindi restano i vecchi file. Chiudi i programmi che li usano, controlla il disco ed esegui di nuovo.</translation>
</message>
<message>
<source>The package '{name}' is installed, but does not load ({reason}). {advice}</source>
<translation>Il pacchetto '{name}' è installato, ma non si carica ({reason}). {advice}</translation>
</message>
<message>
<source>The packages that were installed</source>
<translation>I pacchetti installati</translation>
</message>
<message>
<source>The percentile {given:g} would mark most of layer '{layer}' as disturbed. Give {other:g}, or change the direction.</source>
<translation>Il percentile {given:g} segnerebbe come disturbata la maggior parte del layer '{layer}'. Indica {other:g}, o cambia la direzione.</translation>
</message>
<message>
<source>The points of layer '{layer}' lie near a pole, unless '{field}' is the latitude. Name the columns lon and lat.</source>
<translation>I punti del layer '{layer}' sono vicini a un polo, a meno che '{field}' sia la latitudine. Chiama le colonne lon e lat.</translation>
</message>
<message>
<source>The polygons of layer '{layer}' are too large to be buildings. Give districts under 'Districts' (ZONES), and people as a raster or as points.</source>
<translation>I poligoni del layer '{layer}' sono troppo grandi per essere edifici. Indica le zone in 'Zone' (ZONES), e gli abitanti come raster o come punti.</translation>
</message>
<message>
<source>The printed map must be a PDF or a PNG file.</source>
<translation>La mappa stampata deve essere un file PDF o PNG.</translation>
</message>
<message>
<source>The radar products give no {name}. Skip that output.</source>
<translation>I prodotti radar non forniscono {name}. Ometti quell'output.</translation>
</message>
<message>
<source>The radar products have no usable cell on the grid. Check that they cover it.</source>
<translation>I prodotti radar non hanno celle utilizzabili sulla griglia. Controlla che la coprano.</translation>
</message>
<message>
<source>The ranking is not checked, since the model was not trained on samples.</source>
<translation>La graduatoria non viene controllata, perché il modello non è stato addestrato su campioni.</translation>
</message>
<message>
<source>The ranking is not checked, since the model's constraints need all its columns.</source>
<translation>La graduatoria non viene controllata, perché i vincoli del modello richiedono tutte le sue colonne.</translation>
</message>
<message>
<source>The rate curve, or capture curve, shows what share of the landslide cells lies in the most susceptible share of the area. It is called a success rate for the landslides that the map was made from, and a prediction rate for later ones.</source>
<translation>La curva del tasso, o curva di cattura, mostra quale quota delle celle in frana ricade in una data quota dell'area, a partire dalla più suscettibile. Si chiama curva del tasso di successo per le frane da cui è stata ricavata la mappa, e del tasso di predizione per quelle successive.</translation>
</message>
<message>
<source>The reference classes bring their own breaks. Leave the breaks empty.</source>
<translation>Le classi di riferimento hanno già i propri limiti. Lascia vuoti i limiti di classe.</translation>
</message>
<message>
<source>The reference for estimated values. 0 uses 200 samples, or 20 for an SVM.</source>
<translation>Il riferimento per i valori stimati. Con 0 si usano 200 campioni, o 20 per una SVM.</translation>
</message>
<message>
<source>The reference run is {learner} on {strategy} samples with the factor set '{factors}'. It has a spatial AUC of {auc:.3f} over {layout}. A random split changes that by {optimism_gap:+.3f}, which is the optimism gap.</source>
<translation>L'esecuzione di riferimento usa {learner}, la strategia di campionamento {strategy} e l'insieme di fattori '{factors}'. Ha un'AUC spaziale di {auc:.3f} su {layout}. Con una suddivisione casuale il valore cambia di {optimism_gap:+.3f}: è lo scarto di ottimismo.</translation>
</message>
<message>
<source>The report could not be drawn ({reason}), and any earlier '{report}' was removed. The other outputs are whole, and were kept: {files}. 'Report on a study' can draw a report from RESULTS.</source>
<translation>Non è stato possibile disegnare la relazione ({reason}), e un eventuale '{report}' precedente è stato rimosso. Gli altri output sono integri e sono stati conservati: {files}. 'Relazione su uno studio' può ricavare una relazione da RESULTS.</translation>
</message>
<message>
<source>The report could not be drawn ({reason}). Ask for RESULTS to get its numbers.</source>
<translation>Non è stato possibile disegnare la relazione ({reason}). Chiedi RESULTS per averne i numeri.</translation>
</message>
<message>
<source>The report varies one thing at a time from the first of each list, with tables, ROC curves, Friedman's test and Nemenyi's critical-difference diagram.</source>
<translation>La relazione varia una cosa alla volta a partire dalla prima voce di ogni elenco, con tabelle, curve ROC, test di Friedman e diagramma della differenza critica di Nemenyi.</translation>
</message>
<message>
<source>The result is not a measure of risk. It takes no account of how far debris runs, or of how strong a building is.</source>
<translation>Il risultato non è una misura del rischio. Non tiene conto di fin dove arriva il detrito, né di quanto è resistente un edificio.</translation>
</message>
<message>
<source>The result of each check</source>
<translation>L'esito di ogni controllo</translation>
</message>
<message>
<source>The result was checked in {made} ways for other explanations than a good map, and passed every check.</source>
<translation>I controlli eseguiti ({made}) hanno cercato spiegazioni del risultato diverse dalla bontà della mappa. Il risultato li ha superati tutti.</translation>
</message>
<message>
<source>The result was checked in {made} ways for other explanations than a good map. It failed {count} of these checks: {titles}.</source>
<translation>I controlli eseguiti ({made}) hanno cercato spiegazioni del risultato diverse dalla bontà della mappa. Il risultato non ne ha superati {count}: {titles}.</translation>
</message>
<message>
<source>The results '{file}' come from a newer release. Update the plugin.</source>
<translation>I risultati '{file}' provengono da una versione più recente. Aggiorna il plugin.</translation>
</message>
<message>
<source>The same</source>
<translation>Invariata</translation>
</message>
<message>
<source>The same inputs and seed give the same result.</source>
<translation>Gli stessi dati e lo stesso seme danno lo stesso risultato.</translation>
</message>
<message>
<source>The same points are cross-validated twice: by spatial blocks, which gives the figure to quote, and by a random split, which flatters the model. The difference between the two is the optimism gap. Scaling, selection and tuning happen inside each training fold, and the saved model is refitted to all points. Slope alone is scored on the same points and folds, since beating chance is too easy.</source>
<translation>Gli stessi punti sono sottoposti due volte a validazione incrociata: per blocchi spaziali, che dà il valore da citare, e con una suddivisione casuale, che sopravvaluta il modello. La differenza tra le due è lo scarto di ottimismo. Normalizzazione, selezione e ottimizzazione avvengono all'interno di ogni fold di addestramento, e il modello salvato è riaddestrato su tutti i punti. La sola pendenza è valutata sugli stessi punti e fold, perché fare meglio del caso è troppo facile.</translation>
</message>
<message>
<source>The samples lie in one block, so there is nothing to resample.</source>
<translation>I campioni stanno in un solo blocco, quindi non c'è nulla da ricampionare.</translation>
</message>
<message>
<source>The scenario turns ground into the class '{label}' of '{factor}', which training hardly saw: its independent samples come to {count}, and {least} are needed. Merge it with a like class, or map more of such ground, and train again. Classes with enough samples: {known}.</source>
<translation>Lo scenario trasforma del terreno nella classe '{label}' di '{factor}', che l'addestramento ha visto appena: i suoi campioni indipendenti sono {count}, e ne servono {least}. Uniscila a una classe simile, o rileva altro terreno di quel tipo, e addestra di nuovo. Classi con campioni sufficienti: {known}.</translation>
</message>
<message>
<source>The scenes that were used</source>
<translation>Le scene usate</translation>
</message>
<message>
<source>The scores of each factor</source>
<translation>I punteggi di ogni fattore</translation>
</message>
<message>
<source>The sea is left out, and so is a collar: the border of one fill value around a clipped DEM. If the DEM was resampled to finer cells by nearest neighbour, its original cells are used.</source>
<translation>Il mare è escluso, così come la cornice, cioè il bordo con un unico valore di riempimento attorno a un DEM ritagliato. Se il DEM è stato ricampionato su celle più fini con il vicino più prossimo, si usano le sue celle originali.</translation>
</message>
<message>
<source>The search of '{catalog}' finds over {limit:,} items. Narrow the area or the dates.</source>
<translation>La ricerca in '{catalog}' trova più di {limit:,} item. Restringi l'area o le date.</translation>
</message>
<message>
<source>The search tried {settings_tried} settings inside each training fold, and again for the final fit.</source>
<translation>La ricerca ha provato {settings_tried} impostazioni all'interno di ogni fold di addestramento, e di nuovo per l'addestramento finale.</translation>
</message>
<message>
<source>The second share divided by the first gives a lift of {lift:.2f} (95% interval {low:.2f} to {high:.2f}); a map drawn at random would get 1.</source>
<translation>La seconda quota divisa per la prima dà un lift di {lift:.2f} (intervallo al 95% da {low:.2f} a {high:.2f}); una mappa tracciata a caso otterrebbe 1.</translation>
</message>
<message>
<source>The sensor shows {share:.0%} of the landslides, and the map is tested only on those.</source>
<translation>Il sensore mostra il {share:.0%} delle frane, e la mappa è verificata solo su quelle.</translation>
</message>
<message>
<source>The settings and accuracy of each combination</source>
<translation>Le impostazioni e l'accuratezza di ogni combinazione</translation>
</message>
<message>
<source>The share of models that agree with each cell's class</source>
<translation>La quota di modelli che concordano con la classe di ogni cella</translation>
</message>
<message>
<source>The share of the grid by number of clear views</source>
<translation>La quota della griglia per numero di osservazioni senza nuvole</translation>
</message>
<message>
<source>The share of the ground and of the disturbed cells in each class</source>
<translation>La quota del terreno e delle celle disturbate in ogni classe</translation>
</message>
<message>
<source>The share of the points to hold out for one more test; 0 skips it. 30 gives the common 70/30 split. High and Very high count as a predicted landslide.</source>
<translation>La quota dei punti da tenere da parte per un ulteriore test; con 0 il test è omesso. Con 30 si ha la comune suddivisione 70/30. Le classi Alta e Molto alta contano come frana prevista.</translation>
</message>
<message>
<source>The slope '{factor}', of layer '{layer}', is converted from {unit} to degrees.</source>
<translation>La pendenza '{factor}', del layer '{layer}', è convertita da {unit} a gradi.</translation>
</message>
<message>
<source>The slope '{factor}', of layer '{layer}', reaches {highest:.4g}, so it does not seem to be in degrees. Put its unit in the layer's or band's name, as 'slope_percent', 'slope_radians', 'slope_tangent' or 'slope_degrees', or take it from 'Terrain factors'.</source>
<translation>La pendenza '{factor}', del layer '{layer}', arriva a {highest:.4g}, quindi non sembra in gradi. Metti la sua unità nel nome del layer o della banda, come 'slope_percent', 'slope_radians', 'slope_tangent' o 'slope_degrees', oppure ricavala con 'Fattori morfometrici'.</translation>
</message>
<message>
<source>The slope in layer '{layer}' is in '{unit}'. Use degrees, as 'Terrain factors' does.</source>
<translation>La pendenza nel layer '{layer}' è in '{unit}'. Usa i gradi, come fa 'Fattori morfometrici'.</translation>
</message>
<message>
<source>The spread between the models</source>
<translation>La dispersione tra i modelli</translation>
</message>
<message>
<source>The stable points are drawn {count} times, so that the map depends less on chance.</source>
<translation>I punti stabili sono estratti {count} volte, così la mappa dipende meno dal caso.</translation>
</message>
<message>
<source>The stable points were drawn once.</source>
<translation>I punti stabili sono stati estratti una sola volta.</translation>
</message>
<message>
<source>The stable points were drawn {draws} times.</source>
<translation>Estrazioni dei punti stabili: {draws}.</translation>
</message>
<message>
<source>The stack is cut to these polygons.</source>
<translation>Lo stack è ritagliato su questi poligoni.</translation>
</message>
<message>
<source>The system does not let this QGIS run the code that the plugin compiles with numba. A signed macOS app may have that restriction, and so may a security policy. On a Mac, use conda-forge's QGIS, which does not have it: conda create -n qgis -c conda-forge qgis. Elsewhere, ask your administrator to allow QGIS executable memory.</source>
<translation>Il sistema non permette a questo QGIS di eseguire il codice che il plugin compila con numba. Un'app firmata per macOS può avere questa restrizione, come anche una politica di sicurezza. Su un Mac, usa il QGIS di conda-forge, che non la ha: conda create -n qgis -c conda-forge qgis. Altrove, chiedi all'amministratore di consentire a QGIS la memoria eseguibile.</translation>
</message>
<message>
<source>The test blocks alone would have chosen {swapped_threshold:.3g}. Youden's threshold weighs misses and false alarms alike. Landslides are rare, so a stricter one gives a purer footprint.</source>
<translation>I soli blocchi di test avrebbero portato a scegliere {swapped_threshold:.3g}. La soglia di Youden pesa allo stesso modo mancati allarmi e falsi allarmi. Le frane sono rare, quindi una soglia più severa dà un'impronta più pulita.</translation>
</message>
<message>
<source>The test is inconclusive against '{footprint}': {doubt}.</source>
<translation>Rispetto a '{footprint}', il test non è conclusivo: {doubt}.</translation>
</message>
<message>
<source>The test is inconclusive for {count} of the variants.</source>
<translation>Varianti per cui il test non è conclusivo: {count}.</translation>
</message>
<message>
<source>The test of the map is inconclusive: there is too little independent evidence to say whether its classes are better than chance.</source>
<translation>La verifica della mappa non è conclusiva: le evidenze indipendenti sono troppo poche per dire se le sue classi siano migliori del caso.</translation>
</message>
<message>
<source>The test of the model on its samples is inconclusive.</source>
<translation>La verifica del modello sui suoi campioni non è conclusiva.</translation>
</message>
<message>
<source>The test resampled {blocks} blocks of {block_metres:,.0f} m. They hold unequal shares of the evidence, and count as {effective_blocks:,.0f} equal blocks. The range of autocorrelation is {range_metres:,.0f} m. The median of the resampled lifts is {resampled_median:.2f}.</source>
<translation>Il test ha ricampionato {blocks} blocchi di {block_metres:,.0f} m. Le evidenze non sono ripartite tra essi in parti uguali, e il numero equivalente di blocchi uguali è {effective_blocks:,.0f}. La portata dell'autocorrelazione è {range_metres:,.0f} m. La mediana dei lift ricampionati è {resampled_median:.2f}.</translation>
</message>
<message>
<source>The threshold is fixed, a percentile of the observed cells, or found from the histogram without an inventory. A percentile always marks its share, also where nothing happened. To fit a threshold to mapped landslides, use 'Calibrate a threshold'.</source>
<translation>La soglia è fissa, è un percentile delle celle osservate, oppure è ricavata dall'istogramma senza inventario. Un percentile segna sempre la sua quota, anche dove non è successo nulla. Per adattare una soglia alle frane cartografate, usa 'Calibra una soglia'.</translation>
</message>
<message>
<source>The tiles in folder '{folder}' are too many or too far apart: together they span {cells:,} cells. Keep only the tiles of the study area in the folder, and check their CRS.</source>
<translation>I tasselli nella cartella '{folder}' sono troppi o troppo distanti tra loro: insieme si estendono su {cells:,} celle. Lascia nella cartella solo i tasselli dell'area di studio, e controlla il loro SR.</translation>
</message>
<message>
<source>The tiles of layer '{layer}' use the same codes for different classes. Merge the polygons first, and make one raster of them.</source>
<translation>I tasselli del layer '{layer}' usano gli stessi codici per classi diverse. Unisci prima i poligoni, e ricavane un solo raster.</translation>
</message>
<message>
<source>The track of {time} UTC has no layover and shadow map, so such slopes are not masked. Add an RTC product of that track.</source>
<translation>La traccia delle {time} UTC non ha una mappa di layover e ombra, quindi quei versanti non sono mascherati. Aggiungi un prodotto RTC di quella traccia.</translation>
</message>
<message>
<source>The two images have no observed cell in common: {layers}. Check their extents, clouds and nodata values.</source>
<translation>Le due immagini non hanno celle osservate in comune: {layers}. Controlla estensioni, nuvole e valori nodata.</translation>
</message>
<message>
<source>The units follow its cells.</source>
<translation>Le unità ne seguono le celle.</translation>
</message>
<message>
<source>The units of layer '{layer}' are scattered: they cover {share:.1%} of the mapped ground that they span, and {least:.0%} is needed. Their classes would only rank them against each other. Use units that tile the ground, as from 'Slope units'. To rate parcels or sites, make the map of cells, and give its classes to 'Exposure' or to QGIS's 'Zonal statistics'.</source>
<translation>Le unità del layer '{layer}' sono sparse: coprono il {share:.1%} del terreno rilevato su cui si estendono, e serve il {least:.0%}. Le loro classi le ordinerebbero solo tra loro. Usa unità che coprono il terreno senza vuoti, come quelle di 'Unità di versante'. Per valutare particelle o siti, crea la mappa a celle e passa le sue classi a 'Esposizione' o alle 'Statistiche zonali' di QGIS.</translation>
</message>
<message>
<source>The usual threshold, a change {threshold}, marks {share:.0%} of layer '{layer}' as disturbed, so it does not show landslides there. Check the images' dates and units, or give a threshold (THRESHOLD).</source>
<translation>La soglia consueta, una variazione {threshold}, segna come disturbato il {share:.0%} del layer '{layer}', quindi lì non mostra frane. Controlla date e unità delle immagini, oppure indica una soglia (THRESHOLD).</translation>
</message>
<message>
<source>The values in '{file}' never decrease within a day, so they seem accumulated, and summing them gives far too much rain. Hourly ERA5-Land is accumulated: set STEPS to auto.</source>
<translation>I valori in '{file}' non diminuiscono mai nel corso di un giorno, quindi sembrano cumulati, e sommandoli si ottiene una pioggia di gran lunga eccessiva. ERA5-Land orario è cumulato: imposta STEPS su auto.</translation>
</message>
<message>
<source>The values in '{file}' sometimes decrease within a day, so they are not accumulated. Set STEPS to auto.</source>
<translation>I valori in '{file}' a volte diminuiscono nel corso di un giorno, quindi non sono cumulati. Imposta STEPS su auto.</translation>
</message>
<message>
<source>The values in the files are read as {kind}.</source>
<translation>I valori nei file sono letti come {kind}.</translation>
</message>
<message>
<source>The variogram of an additive model's residuals</source>
<translation>Il variogramma dei residui di un modello additivo</translation>
</message>
<message>
<source>The variogram shows no range, so the blocks are the largest that fit.</source>
<translation>Il variogramma non mostra una portata, quindi i blocchi sono i più grandi possibili.</translation>
</message>
<message>
<source>The variogram's range is {range:,.0f} m, but blocks over {size:,.0f} m are too few for the folds. The spatial accuracy may be optimistic.</source>
<translation>La portata del variogramma è {range:,.0f} m, ma i blocchi oltre {size:,.0f} m sono troppo pochi per i fold. L'accuratezza spaziale potrebbe essere ottimistica.</translation>
</message>
<message>
<source>The verdict on the map needs folds. Give 2 or more.</source>
<translation>Il giudizio sulla mappa richiede dei fold. Indicane 2 o più.</translation>
</message>
<message>
<source>The weaker of its two tests decides.</source>
<translation>Decide la più debole delle sue due verifiche.</translation>
</message>
<message>
<source>The whole map</source>
<translation>Tutta la mappa</translation>
</message>
<message>
<source>The year, date or name of each landslide's event. The model is then also tested on events that it has not seen, and tuned for that.</source>
<translation>L'anno, la data o il nome dell'evento di ogni frana. Il modello viene allora testato anche su eventi che non ha visto, e ottimizzato a questo scopo.</translation>
</message>
<message>
<source>The {count} districts that rank highest are shown. The exposure table has them all.</source>
<translation>Sono mostrate le prime {count} zone della graduatoria. La tabella dell'esposizione le contiene tutte.</translation>
</message>
<message>
<source>The {count} landslides of '{inventory}' cannot be shared between two halves of {size:,.0f} m blocks so that each has {least}. Give a fixed or an unsupervised threshold instead.</source>
<translation>Le frane di '{inventory}' ({count} in tutto) non si possono ripartire tra due metà dei blocchi di {size:,.0f} m in modo che ciascuna ne abbia {least}. Usa invece una soglia fissa o non supervisionata.</translation>
</message>
<message>
<source>The {features:,} features of layer '{layer}' have {count:,} separate parts, and each counts as one.</source>
<translation>I {features:,} elementi del layer '{layer}' hanno {count:,} parti separate, e ognuna conta come uno.</translation>
</message>
<message>
<source>The {rows:,} points of layer '{layer}' with {columns:,} columns pass the limit of {limit:,} values. Use fewer points, or merge classes.</source>
<translation>I {rows:,} punti del layer '{layer}', con {columns:,} colonne, superano il limite di {limit:,} valori. Usa meno punti, o accorpa le classi.</translation>
</message>
<message>
<source>Their class breaks are used. By default Jenks breaks are computed from the map.</source>
<translation>Se ne usano i limiti di classe. Predefinito: gli intervalli naturali di Jenks, calcolati dalla mappa.</translation>
</message>
<message>
<source>Their lifts: 10th, 50th, 90th percentile</source>
<translation>I loro lift: 10°, 50°, 90° percentile</translation>
</message>
<message>
<source>Their values are classes, not amounts.</source>
<translation>I loro valori sono classi, non quantità.</translation>
</message>
<message>
<source>There is no factor called 'slope', so slope alone was not scored.</source>
<translation>Non c'è un fattore chiamato 'slope', quindi la sola pendenza non è stata valutata.</translation>
</message>
<message>
<source>There is no file '{path}'. Check {name}.</source>
<translation>Il file '{path}' non esiste. Controlla {name}.</translation>
</message>
<message>
<source>There is no folder '{path}'. Check {name}.</source>
<translation>La cartella '{path}' non esiste. Controlla {name}.</translation>
</message>
<message>
<source>These can be left out: {factors}.</source>
<translation>Fattori che si possono escludere: {factors}.</translation>
</message>
<message>
<source>These classes rank whole units, and not the ground under each asset.</source>
<translation>Queste classi ordinano unità intere, e non il terreno sotto ciascun elemento esposto.</translation>
</message>
<message>
<source>These classes rank whole units, not the ground within them.</source>
<translation>Queste classi ordinano unità intere, non il terreno al loro interno.</translation>
</message>
<message>
<source>These factors are collinear with the others, so they add little information: {factors}.</source>
<translation>Questi fattori sono collineari con gli altri, quindi aggiungono poca informazione: {factors}.</translation>
</message>
<message>
<source>These figures show where things stand, and not their risk. Debris also reaches the ground below a slope.</source>
<translation>Questi valori mostrano dove si trovano gli elementi esposti, e non il loro rischio. Il detrito raggiunge anche il terreno ai piedi di un versante.</translation>
</message>
<message>
<source>These packages are missing: {names}. To install them in '{folder}', give your consent (CONSENT=true) and run this again.</source>
<translation>Mancano questi pacchetti: {names}. Per installarli in '{folder}', dai il consenso (CONSENT=true) ed esegui di nuovo.</translation>
</message>
<message>
<source>These sections are about another map or model: {sections}.</source>
<translation>Queste sezioni riguardano un'altra mappa o un altro modello: {sections}.</translation>
</message>
<message>
<source>These sections are about another map, of another region or other factors: {sections}.</source>
<translation>Queste sezioni riguardano un'altra mappa, di un'altra regione o con altri fattori: {sections}.</translation>
</message>
<message>
<source>These sections are about another map, of another scenario: {sections}.</source>
<translation>Queste sezioni riguardano un'altra mappa, di un altro scenario: {sections}.</translation>
</message>
<message>
<source>These sections are about another map, with other class breaks: {sections}.</source>
<translation>Queste sezioni riguardano un'altra mappa, con altri limiti di classe: {sections}.</translation>
</message>
<message>
<source>These settings would give about {count:,.0f} slope units, and the limit is {limit:,}. Give a larger catchment for a stream (STREAM_AREA) or a larger minimum area (MIN_AREA).</source>
<translation>Queste impostazioni darebbero circa {count:,.0f} unità di versante, e il limite è {limit:,}. Aumenta il bacino di un corso d'acqua (STREAM_AREA) o l'area minima (MIN_AREA).</translation>
</message>
<message>
<source>These were counted, measured or summed in each class: {assets}.</source>
<translation>Elementi contati, misurati o sommati in ogni classe: {assets}.</translation>
</message>
<message>
<source>They are downloaded with pip, up to 700 MB on disk, into a folder of the plugin's own in your QGIS profile. Nothing that QGIS already has is changed, such as its numpy, scipy and GDAL. To undo it, delete the folder 'lsm' in the profile.</source>
<translation>Sono scaricati con pip, fino a 700 MB su disco, in una cartella propria del plugin nel tuo profilo QGIS. Nulla di ciò che QGIS ha già viene modificato, come numpy, scipy e GDAL. Per annullare, elimina la cartella 'lsm' nel profilo.</translation>
</message>
<message>
<source>They are part of the QGIS app, and its older builds keep them through every update. Install QGIS 4, or conda-forge's QGIS: {command}</source>
<translation>Fanno parte dell'app QGIS, e le sue build più vecchie li mantengono a ogni aggiornamento. Installa QGIS 4, oppure il QGIS di conda-forge: {command}</translation>
</message>
<message>
<source>They come from the package index that pip is set to use.</source>
<translation>Provengono dall'indice dei pacchetti impostato in pip.</translation>
</message>
<message>
<source>They come with your Linux distribution, so updating QGIS does not change them. Move to a newer release, such as Ubuntu 24.04 or Debian 13, or use conda-forge's QGIS: {command}</source>
<translation>Vengono dalla tua distribuzione Linux, quindi aggiornare QGIS non li cambia. Passa a una versione più recente, come Ubuntu 24.04 o Debian 13, oppure usa il QGIS di conda-forge: {command}</translation>
</message>
<message>
<source>They differ (Friedman p = {p:.2g}), and {best} clearly beats {others}.</source>
<translation>Le varianti differiscono (Friedman p = {p:.2g}), e {best} supera nettamente {others}.</translation>
</message>
<message>
<source>They differ (Friedman p = {p:.2g}), but no one pair does clearly.</source>
<translation>Le varianti differiscono (Friedman p = {p:.2g}), ma nessuna coppia in modo netto.</translation>
</message>
<message>
<source>They do not count for the verdict.</source>
<translation>Non contano per il giudizio.</translation>
</message>
<message>
<source>This QGIS brings older versions than the plugin needs: {names}. {advice}</source>
<translation>Questo QGIS ha versioni più vecchie di quelle che servono al plugin: {names}. {advice}</translation>
</message>
<message>
<source>This curve is drawn through the five classes. Give the susceptibility map for one that does not depend on their breaks.</source>
<translation>Questa curva è tracciata sulle cinque classi. Indica la mappa di suscettibilità per averne una che non dipenda dai loro limiti.</translation>
</message>
<message>
<source>This map was not tested. It was only compared with the landslides that it was made from, which any map fits. Test its out-of-fold map, or use a later event.</source>
<translation>Questa mappa non è stata verificata. È stata solo confrontata con le frane da cui è stata ricavata, alle quali qualsiasi mappa si adatta. Verifica la sua mappa out-of-fold, oppure usa un evento successivo.</translation>
</message>
<message>
<source>This map was not tested. None of the results given measures its accuracy.</source>
<translation>Questa mappa non è stata verificata. Nessuno dei risultati forniti ne misura l'accuratezza.</translation>
</message>
<message>
<source>This may take {hours:.1f} hours. Shallow trees, as XGBoost's, are far quicker.</source>
<translation>Potrebbero servire {hours:.1f} ore. Gli alberi poco profondi, come quelli di XGBoost, sono molto più rapidi.</translation>
</message>
<message>
<source>This method drops the weakest of six groups, so it needs at least six factors.</source>
<translation>Questo metodo scarta il più debole di sei gruppi, quindi richiede almeno sei fattori.</translation>
</message>
<message>
<source>This section is about another map or model.</source>
<translation>Questa sezione riguarda un'altra mappa o un altro modello.</translation>
</message>
<message>
<source>This section is about another map: of another region, or other factors.</source>
<translation>Questa sezione riguarda un'altra mappa: di un'altra regione, o con altri fattori.</translation>
</message>
<message>
<source>This section is about another map: of another scenario.</source>
<translation>Questa sezione riguarda un'altra mappa: di un altro scenario.</translation>
</message>
<message>
<source>This section is about another map: with other class breaks.</source>
<translation>Questa sezione riguarda un'altra mappa: con altri limiti di classe.</translation>
</message>
<message>
<source>This test did not use the training inventory, but it shows the same event.</source>
<translation>Questa verifica non ha usato l'inventario di addestramento, ma mostra lo stesso evento.</translation>
</message>
<message>
<source>This test did not use the training inventory.</source>
<translation>Questa verifica non ha usato l'inventario di addestramento.</translation>
</message>
<message>
<source>This test overlaps the training inventory, so it is only partly independent.</source>
<translation>Questa verifica si sovrappone all'inventario di addestramento, quindi è indipendente solo in parte.</translation>
</message>
<message>
<source>This test used the training inventory, so it misses any landslides that nobody mapped.</source>
<translation>Questa verifica ha usato l'inventario di addestramento, quindi ignora le frane che nessuno ha cartografato.</translation>
</message>
<message>
<source>Those cells are neither sampled nor mapped. Fill the gaps, or leave the factor out.</source>
<translation>Quelle celle non sono né campionate né mappate. Colma le lacune, o escludi il fattore.</translation>
</message>
<message>
<source>Threads on the cluster: {count}.</source>
<translation>Thread sul cluster: {count}.</translation>
</message>
<message>
<source>Threshold</source>
<translation>Soglia</translation>
</message>
<message>
<source>Threshold used</source>
<translation>Soglia usata</translation>
</message>
<message>
<source>Thresholds</source>
<translation>Soglie</translation>
</message>
<message>
<source>Tile '{layer}' lies far from the others. Check its CRS, or take it out of the folder.</source>
<translation>Il tassello '{layer}' è lontano dagli altri. Controlla il suo SR, oppure toglilo dalla cartella.</translation>
</message>
<message>
<source>Time grows with the number of models: each is fitted and mapped.</source>
<translation>Il tempo cresce con il numero di modelli: ciascuno viene addestrato e mappato.</translation>
</message>
<message>
<source>Title</source>
<translation>Titolo</translation>
</message>
<message>
<source>To be tested, these classes need a second polygon: {classes}.</source>
<translation>Per essere verificate, queste classi richiedono un secondo poligono: {classes}.</translation>
</message>
<message>
<source>To check whether the landslides were mapped mainly from roads. Without them, every distance factor in the stack is checked.</source>
<translation>Per controllare se le frane sono state cartografate soprattutto dalle strade. Se non le indichi, viene controllato ogni fattore di distanza dello stack.</translation>
</message>
<message>
<source>To test a map only on ground that did not choose the threshold, save 'Test blocks' and give them to 'Test against footprints (lift)' as its domain.</source>
<translation>Per verificare una mappa solo sul terreno non usato per scegliere la soglia, salva 'Blocchi di test' e indicali come dominio in 'Test sulle impronte (lift)'.</translation>
</message>
<message>
<source>Track (UTC)</source>
<translation>Traccia (UTC)</translation>
</message>
<message>
<source>Train and validate a model</source>
<translation>Addestra e valida un modello</translation>
</message>
<message>
<source>Training leaves it out. Check that it is the layer that you meant.</source>
<translation>L'addestramento lo esclude. Controlla che sia il layer che intendevi.</translation>
</message>
<message>
<source>Training points this close to a test point are left out of its fold.</source>
<translation>I punti di addestramento entro questa distanza da un punto di test sono esclusi dal suo fold.</translation>
</message>
<message>
<source>Training polygons</source>
<translation>Poligoni di addestramento</translation>
</message>
<message>
<source>Training refuses this factor.</source>
<translation>L'addestramento rifiuta questo fattore.</translation>
</message>
<message>
<source>Training will refuse a factor. {reason}</source>
<translation>L'addestramento rifiuterà un fattore. {reason}</translation>
</message>
<message>
<source>Trains a model, and measures it on ground that it has not seen.</source>
<translation>Addestra un modello e lo valuta su terreno che non ha visto.</translation>
</message>
<message>
<source>Trains, validates and maps by polygon: slope units or catchments.</source>
<translation>Addestra, valida e mappa per poligono: unità di versante o bacini.</translation>
</message>
<message>
<source>Trains, validates and maps one model for each type of landslide, and combines the maps.</source>
<translation>Addestra, valida e mappa un modello per ogni tipo di frana, e combina le mappe.</translation>
</message>
<message>
<source>Triggers</source>
<translation>Fattori innescanti</translation>
</message>
<message>
<source>True class (rows) and assigned class (columns)</source>
<translation>Classe reale (righe) e classe assegnata (colonne)</translation>
</message>
<message>
<source>True-positive rate</source>
<translation>Tasso di veri positivi</translation>
</message>
<message>
<source>Tuning</source>
<translation>Ottimizzazione</translation>
</message>
<message>
<source>Tuning folds</source>
<translation>Fold di ottimizzazione</translation>
</message>
<message>
<source>Turns polygons, such as geology or land cover, into a categorical factor that keeps the names of its classes.</source>
<translation>Trasforma poligoni, come geologia o copertura del suolo, in un fattore categorico che conserva i nomi delle classi.</translation>
</message>
<message>
<source>Two factor sets are called '{name}'. Rename one.</source>
<translation>Due insiemi di fattori si chiamano '{name}'. Rinominane uno.</translation>
</message>
<message>
<source>Two factors are called '{name}'. The one from '{layer}' is now '{new}'.</source>
<translation>Due fattori si chiamano '{name}'. Quello di '{layer}' ora è '{new}'.</translation>
</message>
<message>
<source>Two outputs are both set to '{path}'. Give each its own file.</source>
<translation>Due output sono entrambi impostati su '{path}'. Assegna a ciascuno un proprio file.</translation>
</message>
<message>
<source>Type</source>
<translation>Tipo</translation>
</message>
<message>
<source>Types to sample</source>
<translation>Tipi da campionare</translation>
</message>
<message>
<source>Uncertainty of the map</source>
<translation>Incertezza della mappa</translation>
</message>
<message>
<source>Undisturbed</source>
<translation>Indisturbato</translation>
</message>
<message>
<source>Units</source>
<translation>Unità</translation>
</message>
<message>
<source>Units of layer '{layer}' overlap. The shared area counts for the smaller unit.</source>
<translation>Alcune unità del layer '{layer}' si sovrappongono. L'area in comune è attribuita all'unità più piccola.</translation>
</message>
<message>
<source>Unlike the training ground</source>
<translation>Diverso dal terreno di addestramento</translation>
</message>
<message>
<source>Up to</source>
<translation>Fino a</translation>
</message>
<message>
<source>Up to {fits:,} models will be fitted.</source>
<translation>Saranno addestrati fino a {fits:,} modelli.</translation>
</message>
<message>
<source>Update them with conda, or make a new environment: {command}</source>
<translation>Aggiornali con conda, oppure crea un nuovo ambiente: {command}</translation>
</message>
<message>
<source>Upper end of its 95% interval</source>
<translation>Estremo superiore del suo intervallo al 95%</translation>
</message>
<message>
<source>Upper quartile</source>
<translation>Quartile superiore</translation>
</message>
<message>
<source>Use a DEM from before the landslides, or a larger cell size.</source>
<translation>Usa un DEM precedente alle frane, o celle più grandi.</translation>
</message>
<message>
<source>Use a source from before the landslides, or leave the factor out.</source>
<translation>Usa una fonte precedente alle frane, o escludi il fattore.</translation>
</message>
<message>
<source>Use conda-forge's QGIS: {command}</source>
<translation>Usa il QGIS di conda-forge: {command}</translation>
</message>
<message>
<source>User's accuracy</source>
<translation>Accuratezza dell'utente</translation>
</message>
<message>
<source>VIF</source>
<translation>VIF</translation>
</message>
<message>
<source>Validates every combination of learners, sampling strategies, ratios, factor sets, seeds and block sizes, on shared folds, by spatial blocks and by a random split.</source>
<translation>Valida ogni combinazione di classificatori, strategie di campionamento, rapporti, insiemi di fattori, semi e dimensioni dei blocchi, su fold comuni, con blocchi spaziali e con una suddivisione casuale.</translation>
</message>
<message>
<source>Value field</source>
<translation>Campo del valore</translation>
</message>
<message>
<source>Values 1 to 5. By default the map's Jenks classes. An out-of-fold map is cut to match the classes of its final map.</source>
<translation>Valori da 1 a 5. Predefinito: le classi di Jenks della mappa. Una mappa out-of-fold è suddivisa in modo da corrispondere alle classi della sua mappa finale.</translation>
</message>
<message>
<source>Values are in log-odds, or for a random forest in susceptibility. The bands of all factors and the base value add up to the prediction. A random forest is slow to map this way, at milliseconds for each cell, and an SVM cannot be mapped at all.</source>
<translation>I valori sono in log-odds o, per una random forest, in suscettibilità. La somma delle bande di tutti i fattori e del valore di base dà la previsione. Mappare così una random forest è lento, perché richiede millisecondi per ogni cella, e una SVM non si può mappare affatto.</translation>
</message>
<message>
<source>Values of the type field, comma-separated; by default all. No stable point is placed on a landslide of another type.</source>
<translation>Valori del campo del tipo, separati da virgole. Predefinito: tutti. Nessun punto stabile è collocato su una frana di un altro tipo.</translation>
</message>
<message>
<source>Variant</source>
<translation>Variante</translation>
</message>
<message>
<source>Verdict</source>
<translation>Giudizio</translation>
</message>
<message>
<source>Very high</source>
<translation>Molto alta</translation>
</message>
<message>
<source>Very high among units</source>
<translation>Molto alta tra le unità</translation>
</message>
<message>
<source>Very low</source>
<translation>Molto bassa</translation>
</message>
<message>
<source>Very low among units</source>
<translation>Molto bassa tra le unità</translation>
</message>
<message>
<source>Warnings</source>
<translation>Avvisi</translation>
</message>
<message>
<source>Ways to choose stable points, as in 'Sample landslides and stable ground'.</source>
<translation>Modi di scegliere i punti stabili, come in 'Campiona frane e terreno stabile'.</translation>
</message>
<message>
<source>Weights of evidence</source>
<translation>Pesi dell'evidenza</translation>
</message>
<message>
<source>What drives the model</source>
<translation>Che cosa guida il modello</translation>
</message>
<message>
<source>What separates low-lift from high-lift blocks</source>
<translation>Che cosa distingue i blocchi con lift basso da quelli con lift alto</translation>
</message>
<message>
<source>What the audit found, and what to do</source>
<translation>Che cosa ha trovato la verifica, e che cosa fare</translation>
</message>
<message>
<source>When each of the {count:,} gauges is estimated from the others, the root mean square error is {rmse:.4g}. Simply taking the mean of the others gives an error of {plain:.4g}.</source>
<translation>Stimando ciascuno dei {count:,} pluviometri dagli altri, la radice dell'errore quadratico medio è {rmse:.4g}. La semplice media degli altri dà un errore di {plain:.4g}.</translation>
</message>
<message>
<source>When the area is cut into blocks, the median block has a lift of {lift:.2f}.</source>
<translation>Dividendo l'area in blocchi, il blocco mediano ha un lift di {lift:.2f}.</translation>
</message>
<message>
<source>When the model is refitted without the collinear {factors}, the ranking {outcome}: the two rankings have a Spearman correlation of {spearman:.2f}, and share {overlap} of their top {top} factors.</source>
<translation>Riaddestrando il modello senza i fattori collineari ({factors}), la graduatoria {outcome}: le due graduatorie hanno una correlazione di Spearman di {spearman:.2f}, e hanno in comune {overlap} dei primi {top} fattori.</translation>
</message>
<message>
<source>When these samples were drawn, '{factor}' was found to be made from the landslides or to show their scars. Leave it out of layer '{layer}', or sample again if you have replaced it.</source>
<translation>Quando questi campioni sono stati estratti, è emerso che '{factor}' era ricavato dalle frane o ne mostrava le cicatrici. Escludilo dal layer '{layer}', oppure ripeti il campionamento se lo hai sostituito.</translation>
</message>
<message>
<source>Where the map can be trusted</source>
<translation>Dove la mappa è affidabile</translation>
</message>
<message>
<source>Whether the hourly values add up through each day, as in ERA5-Land, or are each hour's own rain, as in ERA5 and the time-series product. 'auto' tells from the values.</source>
<translation>Indica se i valori orari sono cumulati nel corso di ogni giorno, come in ERA5-Land, o sono la pioggia di ogni singola ora, come in ERA5 e nel prodotto a serie temporali. 'auto' lo deduce dai valori.</translation>
</message>
<message>
<source>Whether the values are counts or densities. 'auto' goes by the raster's unit or name, such as people/km2, and assumes 'per_cell' if they say nothing.</source>
<translation>Indica se i valori sono conteggi o densità. 'auto' si basa sull'unità o sul nome del raster, come people/km2, e assume 'per_cell' se questi non lo dicono.</translation>
</message>
<message>
<source>Which ground is sampled. 'plausible' leaves out flat ground, which is too easy to call stable. 'restricted' keeps only the steeper ground where landslides are to be expected. 'random' takes any ground, and 'buffered' takes no stable point near a landslide. 'all' takes every cell, so landslide cells are as rare as on the ground.</source>
<translation>Quale terreno viene campionato. 'plausible' esclude il terreno pianeggiante, troppo facile da riconoscere come stabile. 'restricted' mantiene solo il terreno più ripido, dove ci si aspettano frane. 'random' prende qualsiasi terreno, e 'buffered' non prende punti stabili vicino a una frana. 'all' prende tutte le celle, quindi quelle in frana sono rare come nella realtà.</translation>
</message>
<message>
<source>Which landslides the footprint finds</source>
<translation>Quali frane trova l'impronta</translation>
</message>
<message>
<source>Whole UTC days, ends included: first=2023-05-01/2023-05-03; second=2023-05-16.</source>
<translation>Giorni UTC interi, estremi inclusi: first=2023-05-01/2023-05-03; second=2023-05-16.</translation>
</message>
<message>
<source>With 0, the number is chosen from the size of the inventory, up to 16.</source>
<translation>Con 0, il numero è scelto in base alla dimensione dell'inventario, fino a 16.</translation>
</message>
<message>
<source>With High + Very high as positive</source>
<translation>Con Alta + Molto alta come positivo</translation>
</message>
<message>
<source>With heights in metres, {share:.0%} of layer '{layer}' would be steeper than {degrees:g}°, which is not on Earth. Its heights are probably in feet, decimetres or centimetres: set the height unit (Z_UNIT). If they are metres, set it to that.</source>
<translation>Con quote in metri, il {share:.0%} del layer '{layer}' sarebbe più ripido di {degrees:g}°, cosa che non esiste sulla Terra. Le sue quote sono probabilmente in piedi, decimetri o centimetri: imposta l'unità delle quote (Z_UNIT). Se sono metri, impostala su metri.</translation>
</message>
<message>
<source>With one of the strategies, a fold of layer '{layer}' has no landslides or no stable points. Use smaller blocks or fewer folds.</source>
<translation>Con una delle strategie, un fold del layer '{layer}' non ha frane o non ha punti stabili. Usa blocchi più piccoli o meno fold.</translation>
</message>
<message>
<source>With only {count} landslides, both map and accuracy are very uncertain.</source>
<translation>Con così poche frane ({count}), sia la mappa sia l'accuratezza sono molto incerte.</translation>
</message>
<message>
<source>With these breaks the class '{name}' is empty.</source>
<translation>Con questi limiti la classe '{name}' è vuota.</translation>
</message>
<message>
<source>Within a class, slope still tells disturbed ground from the rest.</source>
<translation>All'interno di una classe, la pendenza distingue ancora il terreno disturbato dal resto.</translation>
</message>
<message>
<source>Without collinear factors</source>
<translation>Senza i fattori collineari</translation>
</message>
<message>
<source>Without your consent it only lists what is missing.</source>
<translation>Senza il tuo consenso elenca soltanto ciò che manca.</translation>
</message>
<message>
<source>Worker {worker} does not see {files}. Put the inputs on a disk that every machine has at the same path.</source>
<translation>Il worker {worker} non vede {files}. Metti gli input su un disco che ogni macchina abbia allo stesso percorso.</translation>
</message>
<message>
<source>Worker {worker} lacks the Python packages {names}. Install them there.</source>
<translation>Al worker {worker} mancano i pacchetti Python {names}. Installali lì.</translation>
</message>
<message>
<source>Writes a small simulated region to try the other algorithms on, with a QGIS project.</source>
<translation>Scrive una piccola regione simulata su cui provare gli altri algoritmi, con un progetto QGIS.</translation>
</message>
<message>
<source>Written by the other algorithms as RESULTS. Those of 'Map landslide susceptibility' are enough.</source>
<translation>Scritti dagli altri algoritmi come RESULTS. Bastano quelli di 'Mappa la suscettibilità da frana'.</translation>
</message>
<message>
<source>Year of WorldCover</source>
<translation>Anno di WorldCover</translation>
</message>
<message>
<source>Yes: High and Very high hold a larger share of '{best}' than of '{worst}'.</source>
<translation>Sì: le classi Alta e Molto alta contengono una quota maggiore di '{best}' che di '{worst}'.</translation>
</message>
<message>
<source>Yes: it finds {most:.0%} of '{first}', but {least:.0%} of '{last}'.</source>
<translation>Sì: trova il {most:.0%} di '{first}', ma il {least:.0%} di '{last}'.</translation>
</message>
<message>
<source>Youden's J</source>
<translation>J di Youden</translation>
</message>
<message>
<source>Youden's threshold</source>
<translation>Soglia di Youden</translation>
</message>
<message>
<source>Youden's threshold of change, {threshold:.3g}, was fitted on half of the {block_metres:,.0f} m blocks and tested on the others.</source>
<translation>La soglia di variazione di Youden, {threshold:.3g}, è stata calibrata su metà dei blocchi di {block_metres:,.0f} m e testata sugli altri.</translation>
</message>
<message>
<source>a band's file is missing</source>
<translation>manca il file di una banda</translation>
</message>
<message>
<source>a radar score has no counterpart to vegetation gain</source>
<translation>un punteggio radar non ha un equivalente dell'aumento di vegetazione</translation>
</message>
<message>
<source>a random forest</source>
<translation>una random forest</translation>
</message>
<message>
<source>an additive model whose effects are strongly shrunk, much like weights of evidence</source>
<translation>un modello additivo con effetti fortemente attenuati, molto simile ai pesi dell'evidenza</translation>
</message>
<message>
<source>an additive model with a smooth effect for each factor</source>
<translation>un modello additivo con un effetto graduale per ogni fattore</translation>
</message>
<message>
<source>an empty value</source>
<translation>un valore vuoto</translation>
</message>
<message>
<source>any slope</source>
<translation>qualsiasi pendenza</translation>
</message>
<message>
<source>ascending</source>
<translation>ascendente</translation>
</message>
<message>
<source>better</source>
<translation>meglio</translation>
</message>
<message>
<source>better than chance</source>
<translation>meglio del caso</translation>
</message>
<message>
<source>better, chance, worse or inconclusive</source>
<translation>better (meglio), chance (caso), worse (peggio) o inconclusive (non conclusivo)</translation>
</message>
<message>
<source>bins is {bins}. Give a whole number from 2 to {most}.</source>
<translation>bins vale {bins}. Indica un numero intero da 2 a {most}.</translation>
</message>
<message>
<source>block sizes</source>
<translation>dimensioni dei blocchi</translation>
</message>
<message>
<source>boosted trees of one split each, so that every factor acts on its own</source>
<translation>un boosting di alberi con una sola divisione ciascuno, per cui ogni fattore agisce da solo</translation>
</message>
<message>
<source>boosted trees of six levels, which capture how factors act together</source>
<translation>un boosting di alberi a sei livelli, che colgono come i fattori agiscono insieme</translation>
</message>
<message>
<source>boosted trees of two levels, in which steeper ground is never safer</source>
<translation>un boosting di alberi a due livelli, in cui un terreno più ripido non è mai più sicuro</translation>
</message>
<message>
<source>chance</source>
<translation>caso</translation>
</message>
<message>
<source>changed factors</source>
<translation>fattori modificati</translation>
</message>
<message>
<source>changes, so do not lean on it</source>
<translation>cambia, quindi non farvi affidamento</translation>
</message>
<message>
<source>descending</source>
<translation>discendente</translation>
</message>
<message>
<source>disturbed, but with no High or Very high ground</source>
<translation>disturbato, ma senza terreno in classe Alta o Molto alta</translation>
</message>
<message>
<source>does better</source>
<translation>fa meglio</translation>
</message>
<message>
<source>equal intervals</source>
<translation>intervalli uguali</translation>
</message>
<message>
<source>every observed cell is disturbed; undisturbed ground must be 0, not nodata</source>
<translation>ogni cella osservata è disturbata; il terreno indisturbato deve valere 0, non nodata</translation>
</message>
<message>
<source>exact</source>
<translation>esatti</translation>
</message>
<message>
<source>factor sets</source>
<translation>insiemi di fattori</translation>
</message>
<message>
<source>factors from {layers}</source>
<translation>fattori da {layers}</translation>
</message>
<message>
<source>gamma is {gamma}. Give a positive number, or "scale".</source>
<translation>gamma vale {gamma}. Indica un numero positivo, o "scale".</translation>
</message>
<message>
<source>holds</source>
<translation>regge</translation>
</message>
<message>
<source>how much the map would change with other samples</source>
<translation>quanto cambierebbe la mappa con altri campioni</translation>
</message>
<message>
<source>in the same cell as another</source>
<translation>nella stessa cella di un'altra</translation>
</message>
<message>
<source>inconclusive</source>
<translation>non conclusivo</translation>
</message>
<message>
<source>is not shown to do better</source>
<translation>non risulta fare meglio</translation>
</message>
<message>
<source>it is larger than {size} MB</source>
<translation>supera i {size} MB</translation>
</message>
<message>
<source>km²</source>
<translation>km²</translation>
</message>
<message>
<source>layer '{layer}'</source>
<translation>layer '{layer}'</translation>
</message>
<message>
<source>learners</source>
<translation>classificatori</translation>
</message>
<message>
<source>little or no better than chance</source>
<translation>poco o per nulla meglio del caso</translation>
</message>
<message>
<source>log-odds</source>
<translation>log-odds</translation>
</message>
<message>
<source>matching the shares of the final map's classes</source>
<translation>le stesse quote di terreno delle classi della mappa finale</translation>
</message>
<message>
<source>moderately well</source>
<translation>discretamente</translation>
</message>
<message>
<source>n_estimators is {value}. Give a whole number from 1 to {limit:,}.</source>
<translation>n_estimators vale {value}. Indica un numero intero da 1 a {limit:,}.</translation>
</message>
<message>
<source>no better than chance</source>
<translation>non meglio del caso</translation>
</message>
<message>
<source>no ground in it is dark enough to show whether its values have an offset</source>
<translation>non contiene terreno abbastanza scuro da rivelare se i valori hanno un offset</translation>
</message>
<message>
<source>no landslide was observed, or nothing is disturbed</source>
<translation>non è stata osservata alcuna frana, o nulla è disturbato</translation>
</message>
<message>
<source>no observed cell is disturbed</source>
<translation>nessuna cella osservata è disturbata</translation>
</message>
<message>
<source>observed ground</source>
<translation>del terreno osservato</translation>
</message>
<message>
<source>of another type</source>
<translation>di un altro tipo</translation>
</message>
<message>
<source>off the raster</source>
<translation>fuori dal raster</translation>
</message>
<message>
<source>on ground that is too gentle or excluded</source>
<translation>su terreno troppo poco acclive o escluso</translation>
</message>
<message>
<source>on nodata, or outside the domain or the mapped area</source>
<translation>su nodata, o fuori dal dominio o dall'area rilevata</translation>
</message>
<message>
<source>only a part of it was stored</source>
<translation>ne è stata salvata solo una parte</translation>
</message>
<message>
<source>only within '{layer}'</source>
<translation>solo entro '{layer}'</translation>
</message>
<message>
<source>outside the mapped area</source>
<translation>fuori dall'area rilevata</translation>
</message>
<message>
<source>over the cap on their number</source>
<translation>oltre il numero massimo</translation>
</message>
<message>
<source>permutation, against {count} background rows</source>
<translation>per permutazione; righe di riferimento: {count}</translation>
</message>
<message>
<source>pip could not install the packages, and nothing was changed: {reason} {advice}</source>
<translation>pip non ha potuto installare i pacchetti, e nulla è cambiato: {reason} {advice}</translation>
</message>
<message>
<source>poorly</source>
<translation>male</translation>
</message>
<message>
<source>probability</source>
<translation>probabilità</translation>
</message>
<message>
<source>quantiles</source>
<translation>quantili</translation>
</message>
<message>
<source>ratios</source>
<translation>rapporti</translation>
</message>
<message>
<source>sampling strategies</source>
<translation>strategie di campionamento</translation>
</message>
<message>
<source>seeds</source>
<translation>semi</translation>
</message>
<message>
<source>slopes of {degrees:g}° or more</source>
<translation>pendenza di almeno {degrees:g}°</translation>
</message>
<message>
<source>standard deviations</source>
<translation>deviazioni standard</translation>
</message>
<message>
<source>symmetrical uncertainty</source>
<translation>incertezza simmetrica</translation>
</message>
<message>
<source>tested ground</source>
<translation>del terreno verificato</translation>
</message>
<message>
<source>tested slopes</source>
<translation>dei versanti verificati</translation>
</message>
<message>
<source>that needs a type field, and two types with ten landslides each</source>
<translation>servono un campo del tipo, e due tipi con dieci frane ciascuno</translation>
</message>
<message>
<source>the area of the mapped landslides</source>
<translation>dell'area delle frane cartografate</translation>
</message>
<message>
<source>the blocks are too small to be independent (smaller than the range of autocorrelation)</source>
<translation>i blocchi sono troppo piccoli per essere indipendenti (più piccoli della portata dell'autocorrelazione)</translation>
</message>
<message>
<source>the disturbed ground, or the High and Very high ground, lies in too few independent blocks to rule out chance</source>
<translation>il terreno disturbato, o quello in classe Alta e Molto alta, si trova in troppo pochi blocchi indipendenti per escludere il caso</translation>
</message>
<message>
<source>the given breaks</source>
<translation>i limiti indicati</translation>
</message>
<message>
<source>the ground that '{footprint}' marks</source>
<translation>del terreno segnato da '{footprint}'</translation>
</message>
<message>
<source>the inventory's convex hull plus {margin:.0f} m, since no mapped area was given</source>
<translation>inviluppo convesso dell'inventario più {margin:.0f} m, poiché non è stata indicata un'area rilevata</translation>
</message>
<message>
<source>the terrain factors do not vary, or have no data</source>
<translation>i fattori morfometrici non variano, o non hanno dati</translation>
</message>
<message>
<source>the values of '{key}' do not fit together</source>
<translation>i valori di '{key}' non sono coerenti tra loro</translation>
</message>
<message>
<source>thinned away, or under another</source>
<translation>eliminate dal diradamento, o coperte da un'altra</translation>
</message>
<message>
<source>too few blocks have enough disturbed cells</source>
<translation>troppo pochi blocchi hanno abbastanza celle disturbate</translation>
</message>
<message>
<source>too few disturbed cells have a slope</source>
<translation>troppo poche celle disturbate hanno un valore di pendenza</translation>
</message>
<message>
<source>too few places changed the other way</source>
<translation>troppo pochi luoghi sono cambiati in senso opposto</translation>
</message>
<message>
<source>too little evidence</source>
<translation>evidenze insufficienti</translation>
</message>
<message>
<source>uniform rain</source>
<translation>pioggia uniforme</translation>
</message>
<message>
<source>variance inflation above {limit:g}</source>
<translation>inflazione della varianza sopra {limit:g}</translation>
</message>
<message>
<source>very well</source>
<translation>molto bene</translation>
</message>
<message>
<source>well</source>
<translation>bene</translation>
</message>
<message>
<source>what stands on susceptible ground</source>
<translation>che cosa si trova su terreno suscettibile</translation>
</message>
<message>
<source>where a factor has no data</source>
<translation>dove un fattore non ha dati</translation>
</message>
<message>
<source>whether the model has seen such ground</source>
<translation>se il modello ha già visto un terreno simile</translation>
</message>
<message>
<source>with the same geometry as another</source>
<translation>con la stessa geometria di un'altra</translation>
</message>
<message>
<source>without a geometry</source>
<translation>senza geometria</translation>
</message>
<message>
<source>worse</source>
<translation>peggio</translation>
</message>
<message>
<source>worse than chance</source>
<translation>peggio del caso</translation>
</message>
<message>
<source>worse than chance, as if its scale were reversed</source>
<translation>peggio del caso, come se la scala fosse invertita</translation>
</message>
<message>
<source>{algorithm}, version {version}.</source>
<translation>{algorithm}, versione {version}.</translation>
</message>
<message>
<source>{cells:,} cells are in a class that training never met.</source>
<translation>Celle in una classe mai incontrata nell'addestramento: {cells:,}.</translation>
</message>
<message>
<source>{cells:,} cells of '{layer}' at {level:g} m are left out, because they are the sea or a border of fill values around the DEM.</source>
<translation>{cells:,} celle di '{layer}' a quota {level:g} m sono escluse, perché sono mare o una cornice di valori di riempimento attorno al DEM.</translation>
</message>
<message>
<source>{cells:.1%} of the landslide cells; {partly:.1%} of the landslides in part, and {wholly:.1%} entirely. Below 10°: {ten:.1%} of the landslide cells; below 5°: {five:.1%}</source>
<translation>{cells:.1%} delle celle in frana; {partly:.1%} delle frane in parte, e {wholly:.1%} per intero. Sotto i 10°: {ten:.1%} delle celle in frana; sotto i 5°: {five:.1%}</translation>
</message>
<message>
<source>{count:,} cells are in a class of '{factor}' that training never met. They are mapped from the other factors.</source>
<translation>Celle in una classe di '{factor}' mai incontrata nell'addestramento: {count:,}. Sono mappate in base agli altri fattori.</translation>
</message>
<message>
<source>{count:,} cells have other factors, but lack {factors}.</source>
<translation>{count:,} celle hanno altri fattori, ma non {factors}.</translation>
</message>
<message>
<source>{count:,} cells lack most factors, and are not mapped.</source>
<translation>{count:,} celle sono prive della maggior parte dei fattori e non vengono mappate.</translation>
</message>
<message>
<source>{count:,} cells lack {factors}, and are not mapped.</source>
<translation>{count:,} celle sono prive di {factors} e non vengono mappate.</translation>
</message>
<message>
<source>{count:,} cells of '{layer}' ({share:.1%}) get flow from its edge or from a void, so their catchments are cut off and their wetness is too low. A DEM that covers whole catchments avoids that.</source>
<translation>Celle di '{layer}' che ricevono deflusso dal bordo o da un vuoto: {count:,} ({share:.1%}). I loro bacini sono quindi troncati e il loro indice di umidità è troppo basso. Un DEM che copre interi bacini lo evita.</translation>
</message>
<message>
<source>{count:,} combinations, and up to {fits:,} fits.</source>
<translation>Combinazioni: {count:,}; addestramenti: fino a {fits:,}.</translation>
</message>
<message>
<source>{count:,} gauges of '{layer}' have no value or no coordinates, and are left out.</source>
<translation>Pluviometri di '{layer}' senza valore o senza coordinate, e quindi esclusi: {count:,}.</translation>
</message>
<message>
<source>{count:,} landslides ({share:.0%}) are smaller than a cell.</source>
<translation>Frane più piccole di una cella: {count:,} ({share:.0%}).</translation>
</message>
<message>
<source>{count:,} landslides lie where another does. Each place counts once, so events are tested on new places only.</source>
<translation>Frane nello stesso luogo di un'altra: {count:,}. Ogni luogo conta una volta sola, quindi gli eventi sono testati solo su luoghi nuovi.</translation>
</message>
<message>
<source>{count:,} landslides of '{inventory}' are assessed. The area under the ROC curve is {roc:.3f}, and under the rate curve {rate:.3f}.</source>
<translation>Frane di '{inventory}' valutate: {count:,}. L'area sotto la curva ROC è {roc:.3f}, e sotto la curva del tasso {rate:.3f}.</translation>
</message>
<message>
<source>{count:,} of the landslides cannot be used ({reasons}).</source>
<translation>Frane non utilizzabili: {count:,} ({reasons}).</translation>
</message>
<message>
<source>{count:,} points lack {factors}, and are left out.</source>
<translation>{count:,} punti sono privi di {factors} e vengono esclusi.</translation>
</message>
<message>
<source>{count:,} points lie off the stack, and are left out.</source>
<translation>Punti fuori dallo stack, e quindi esclusi: {count:,}.</translation>
</message>
<message>
<source>{count:,} units lack a factor, and are not mapped.</source>
<translation>Unità prive di un fattore, e quindi non mappate: {count:,}.</translation>
</message>
<message>
<source>{count} combinations of learner, samples and factors were validated on shared folds, and compared by Friedman's and Nemenyi's tests {cited}.</source>
<translation>Le combinazioni di classificatore, campioni e fattori ({count} in tutto) sono state validate su fold comuni, e confrontate con i test di Friedman e di Nemenyi {cited}.</translation>
</message>
<message>
<source>{count} folds of {size:,.0f} m blocks</source>
<translation>{count} fold di blocchi di {size:,.0f} m</translation>
</message>
<message>
<source>{count} of the checks could not be made.</source>
<translation>Controlli che non è stato possibile eseguire: {count}.</translation>
</message>
<message>
<source>{count} problems were found in the inputs.</source>
<translation>Sono stati trovati {count} problemi nei dati in ingresso.</translation>
</message>
<message>
<source>{count} regions of {size:,.0f} m blocks</source>
<translation>{count} regioni di blocchi di {size:,.0f} m</translation>
</message>
<message>
<source>{coverage:.1%} of the grid has a clear view. The median number of clear views of a cell is {views}. The composite uses {items} items from {days} days.</source>
<translation>Il {coverage:.1%} della griglia è stato osservato senza nuvole. Il numero mediano di osservazioni senza nuvole per cella è {views}. Item usati nel composito: {items}; giorni: {days}.</translation>
</message>
<message>
<source>{credit}</source>
<translation>{credit}</translation>
</message>
<message>
<source>{evidence} It seems to be made from the inventory itself, or to show the scars, so the model's accuracy would be misleading. Leave out this factor of layer '{layer}'.</source>
<translation>{evidence} Sembra ricavato dall'inventario stesso, o sembra mostrare le cicatrici, quindi l'accuratezza del modello sarebbe ingannevole. Escludi questo fattore del layer '{layer}'.</translation>
</message>
<message>
<source>{failed:,} cells of {landslides:,} landslides and {stable:,} stable cells are sampled. Landslide cells are {share:.2%} of them, as they are on the ground.</source>
<translation>Sono campionate {failed:,} celle di {landslides:,} frane e {stable:,} celle stabili. Le celle in frana sono il {share:.2%} del totale, come nella realtà.</translation>
</message>
<message>
<source>{failed:,} landslides are sampled, one cell each, with {stable:,} stable points.</source>
<translation>Frane campionate, con una cella ciascuna: {failed:,}. Punti stabili: {stable:,}.</translation>
</message>
<message>
<source>{failed:,} of the {used:,} units in the mapped area hold a landslide. High and Very high units cover {share:.1%} of the area. Large units hold a landslide more often, so size alone reaches an AUC of {auc:.3f}. That, and not 0.5, is the figure to beat.</source>
<translation>{failed:,} delle {used:,} unità nell'area rilevata contengono una frana. Le unità in classe Alta e Molto alta coprono il {share:.1%} dell'area. Le unità grandi contengono più spesso una frana, quindi la sola dimensione raggiunge un'AUC di {auc:.3f}. Il valore da superare è questo, e non 0.5.</translation>
</message>
<message>
<source>{folds}, with a gap of {gap:,.0f} m</source>
<translation>{folds}, con una separazione di {gap:,.0f} m</translation>
</message>
<message>
<source>{index} needs the {key} layer. Give it.</source>
<translation>{index} richiede il layer {key}. Indicalo.</translation>
</message>
<message>
<source>{learner} cannot promise that more of a trigger never makes ground safer. Choose another learner, such as 'auto' or 'xgboost', or leave out {triggers}.</source>
<translation>{learner} non può garantire che un aumento di un fattore innescante non renda mai il terreno più sicuro. Scegli un altro classificatore, come 'auto' o 'xgboost', oppure escludi {triggers}.</translation>
</message>
<message>
<source>{learner} does not take the hyperparameter {unknown} here. Choose from {known}.</source>
<translation>{learner} qui non accetta l'iperparametro {unknown}. Scegli tra {known}.</translation>
</message>
<message>
<source>{learner} is left out, since it cannot promise that more of a trigger never makes ground safer. To compare it too, use factor sets without {triggers}.</source>
<translation>{learner} è escluso, perché non può garantire che un aumento di un fattore innescante non renda mai il terreno più sicuro. Per confrontarlo, usa insiemi di fattori senza {triggers}.</translation>
</message>
<message>
<source>{learner} refused the hyperparameters {settings}: {reason}. Correct them.</source>
<translation>{learner} ha rifiutato gli iperparametri {settings}: {reason}. Correggili.</translation>
</message>
<message>
<source>{lost:,} of the {count:,} landslides lie {where}.</source>
<translation>Frane {where}: {lost:,} su {count:,}.</translation>
</message>
<message>
<source>{name} is '{text}'. List numbers from {least:g} to {most:g}, between commas, or between semicolons if they have decimal commas.</source>
<translation>{name} è '{text}'. Elenca numeri da {least:g} a {most:g}, tra virgole, o tra punti e virgola se hanno la virgola decimale.</translation>
</message>
<message>
<source>{name} is '{value}'. Give a number from {least:g} to {most:g}.</source>
<translation>{name} vale '{value}'. Indica un numero da {least:g} a {most:g}.</translation>
</message>
<message>
<source>{name} is '{value}'. Write this whole number without a point.</source>
<translation>{name} è '{value}'. Scrivi questo numero intero senza punto.</translation>
</message>
<message>
<source>{name} is for the method '{own}', but the method is '{method}'. Change the method, or leave {name} empty.</source>
<translation>{name} serve per il metodo '{own}', ma il metodo è '{method}'. Cambia il metodo, o lascia vuoto {name}.</translation>
</message>
<message>
<source>{name} is {given}. Choose from {options}.</source>
<translation>{name} vale {given}. Scegli tra {options}.</translation>
</message>
<message>
<source>{name} {version} (it needs {oldest})</source>
<translation>{name} {version} (serve {oldest})</translation>
</message>
<message>
<source>{name}: {amount} on High or Very high ground, which is {share:.1%} of the total on the map.</source>
<translation>{name}: {amount} in classe Alta o Molto alta, pari al {share:.1%} del totale sulla mappa.</translation>
</message>
<message>
<source>{name}: {kind}, {role}</source>
<translation>{name}: {kind}, {role}</translation>
</message>
<message>
<source>{positives:,} landslide cells of '{inventory}' and {negatives:,} stable cells were sampled from {ground}, inside {mapped_area} {cited}.</source>
<translation>Sono state campionate {positives:,} celle in frana di '{inventory}' e {negatives:,} celle stabili su terreno con {ground} (area: {mapped_area}) {cited}.</translation>
</message>
<message>
<source>{question}</source>
<translation>{question}</translation>
</message>
<message>
<source>{reasons} If you know a factor to be a true cause, name it under 'Admit factors' (ADMIT); the report will say so.</source>
<translation>{reasons} Se sai che un fattore è una vera causa, indicalo in 'Ammetti fattori' (ADMIT); la relazione lo dirà.</translation>
</message>
<message>
<source>{share:.0%} of the landslides lie on the features that '{factor}' measures to, as if those were the inventory itself.</source>
<translation>Il {share:.0%} delle frane giace sugli elementi da cui '{factor}' misura la distanza, come se fossero l'inventario stesso.</translation>
</message>
<message>
<source>{share:.0%} of the landslides lie within {metres:.0f} m of a road ('{name}'). Judging by slope alone, only {expected:.0%} of them would.</source>
<translation>Il {share:.0%} delle frane si trova entro {metres:.0f} m da una strada ('{name}'). In base alla sola pendenza, ci si aspetterebbe solo il {expected:.0%}.</translation>
</message>
<message>
<source>{share:.0%} of the landslides lie within {metres:.0f} m of the features that '{name}' measures to. Judging by slope alone, only {expected:.0%} of them would.</source>
<translation>Il {share:.0%} delle frane si trova entro {metres:.0f} m dagli elementi da cui '{name}' misura la distanza. In base alla sola pendenza, ci si aspetterebbe solo il {expected:.0%}.</translation>
</message>
<message>
<source>{share:.0%} of the map lies outside the mapped area. The model learned only from the ground inside that area, and the inventory tests it only there.</source>
<translation>Il {share:.0%} della mappa è fuori dall'area rilevata. Il modello ha imparato solo dal terreno entro quell'area, e l'inventario lo verifica solo lì.</translation>
</message>
<message>
<source>{share:.1%} of the area has no data, as open sea has none.</source>
<translation>Il {share:.1%} dell'area non ha dati, come accade in mare aperto.</translation>
</message>
<message>
<source>{share:.1%} of the area has no data. Open sea has none. If it is land, the 30 m Copernicus DEM omits that country, and the 90 m one covers it: choose PRODUCT=dem90.</source>
<translation>Il {share:.1%} dell'area non ha dati. Il mare aperto non ne ha. Se è terraferma, il DEM Copernicus a 30 m omette quel paese, e quello a 90 m lo copre: scegli PRODUCT=dem90.</translation>
</message>
<message>
<source>{share:.1%} of the map is unlike any ground that the model was trained on. Its measured accuracy does not hold there, so treat that ground as not assessed.</source>
<translation>Il {share:.1%} della mappa è diverso da ogni terreno su cui il modello è stato addestrato. Lì l'accuratezza misurata non vale, quindi considera quel terreno come non valutato.</translation>
</message>
<message>
<source>{share:.1%} of the mapped area has no data in {factors}.</source>
<translation>Il {share:.1%} dell'area rilevata non ha dati in {factors}.</translation>
</message>
<message>
<source>{slopes}, outside {classes}</source>
<translation>{slopes}, al di fuori di {classes}</translation>
</message>
<message>
<source>{title} (scenario)</source>
<translation>{title} (scenario)</translation>
</message>
<message>
<source>{verdict}</source>
<translation>{verdict}</translation>
</message>
</context>
</TS>
