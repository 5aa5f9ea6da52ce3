<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es_ES">
  <context>
    <name>lsm</name>
    <message>
      <location filename="../algorithms/explain/__init__.py" />
      <source>7 Explain</source>
      <translation>7 Explicar</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Explain sites</source>
      <translation>Explicar sitios</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>explain,why,SHAP,LIME,waterfall,local</source>
      <translation>explicar,por qué,SHAP,LIME,cascada,local</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Says in a sentence why each site has its index, with a SHAP waterfall (Lundberg and Lee 2017) and LIME (Ribeiro et al. 2016).

A polygon is explained at its most susceptible cell. Sites off the stack or on no-data are listed as such.</source>
      <translation>Dice en una frase por qué cada sitio tiene su índice, con una cascada SHAP (Lundberg y Lee 2017) y LIME (Ribeiro et al. 2016).

Un polígono se explica en su celda más susceptible. Se señalan los sitios fuera de la pila o en celdas sin datos.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Sites</source>
      <translation>Sitios</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>The places to explain.</source>
      <translation>Los lugares que se explican.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Field with the sites' names</source>
      <translation>Campo con los nombres de los sitios</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Default: one called name or id.</source>
      <translation>Por defecto: uno llamado name o id.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Sites to draw</source>
      <translation>Sitios que dibujar</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>The report has figures for this many, highest first.</source>
      <translation>El informe tiene figuras de este número de sitios, empezando por el de mayor índice.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Explained sites</source>
      <translation>Sitios explicados</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>The sites, with their sentence and each factor's value, SHAP value and LIME weight.</source>
      <translation>Los sitios, con su frase y el valor, el valor SHAP y el peso LIME de cada factor.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>The sentences, waterfalls and LIME weights.</source>
      <translation>Las frases, las cascadas y los pesos LIME.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Partial dependence</source>
      <translation>Dependencia parcial</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>explain,PDP,ICE,response curve,interaction</source>
      <translation>explicar,PDP,ICE,curva de respuesta,interacción</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Shows how the mean index changes as one factor, or a pair, is varied while the others stay as they are (Friedman 2001). The report adds the curves of single training rows, and marks where the data lies.</source>
      <translation>Muestra cómo cambia el índice medio al variar un factor, o un par, sin alterar los demás (Friedman 2001). El informe añade las curvas de filas de entrenamiento individuales y marca dónde están los datos.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Factors to vary</source>
      <translation>Factores que variar</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>By name. Default: all of them.</source>
      <translation>Por nombre. Por defecto: todos.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Factor</source>
      <translation>Factor</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Pairs of factors</source>
      <translation>Pares de factores</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Two names in each row. Default: the pairs among the three strongest factors.</source>
      <translation>Dos nombres por fila. Por defecto: los pares entre los tres factores más influyentes.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Second factor</source>
      <translation>Segundo factor</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Points along each curve</source>
      <translation>Puntos de cada curva</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Pairs take half as many.</source>
      <translation>Los pares usan la mitad.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Training rows to explain</source>
      <translation>Filas de entrenamiento que explicar</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>They are drawn at random.</source>
      <translation>Se eligen al azar.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>The mean index at each value.</source>
      <translation>El índice medio en cada valor.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>A plot for each factor and each pair.</source>
      <translation>Un gráfico por factor y por par.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>SHAP summary</source>
      <translation>Resumen SHAP</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>explain,importance,shapley,beeswarm,response,threshold</source>
      <translation>explicar,importancia,shapley,enjambre,respuesta,umbral</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>Ranks a model's factors by their SHAP values (Lundberg and Lee 2017), and finds each one's response type, thresholds and sensitive range. It says how stable the ranking is across the folds, and what differs from another model.

The values are exact, except for networks and the support vector machine, where their sampling error is given. They show the model's associations, not causes.</source>
      <translation>Ordena los factores de un modelo por sus valores SHAP (Lundberg y Lee 2017) y halla el tipo de respuesta, los umbrales y el intervalo sensible de cada uno. Indica la estabilidad del orden entre pliegues y qué difiere de otro modelo.

Los valores son exactos, salvo en las redes y la máquina de vectores de soporte, para las que se da el error de muestreo. Muestran asociaciones del modelo, no causas.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>Importance and responses</source>
      <translation>Importancia y respuestas</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>One row for each factor.</source>
      <translation>Una fila por factor.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>The ranking, the beeswarm and the dependence plots.</source>
      <translation>El orden, el gráfico de enjambre y los gráficos de dependencia.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>SHAP map</source>
      <translation>Mapa SHAP</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>explain,shapley,dominant factor,contribution,tiles</source>
      <translation>explicar,shapley,factor dominante,contribución,teselas</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>Maps how much each factor raises or lowers every cell, as SHAP values (Lundberg and Lee 2017), and which factor raises it most.

For a random forest, the base value plus the bands is the index. For the other models it is the log-odds of the index. The log states the expected time: networks and the support vector machine are slow, so give them an extent or a larger cell size.</source>
      <translation>Cartografía cuánto sube o baja cada factor el índice de cada celda, como valores SHAP (Lundberg y Lee 2017), y qué factor lo sube más.

En un bosque aleatorio, el valor base más las bandas da el índice. En los demás modelos da el logit del índice. El registro indica el tiempo previsto: las redes y la máquina de vectores de soporte son lentas, así que deles una extensión o un tamaño de celda mayor.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>Cell size (m)</source>
      <translation>Tamaño de celda (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>A multiple of the stack's. Each larger cell explains the cell at its centre.</source>
      <translation>Un múltiplo del de la pila. Cada celda mayor explica la celda de su centro.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>SHAP values</source>
      <translation>Valores SHAP</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>One band for each factor.</source>
      <translation>Una banda por factor.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>Dominant factor</source>
      <translation>Factor dominante</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>The factor that raises each cell most.</source>
      <translation>El factor que más sube el índice de cada celda.</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>Base value</source>
      <translation>Valor base</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/__init__.py" />
      <source>2 Factors</source>
      <translation>2 Factores</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Category factor</source>
      <translation>Factor de categorías</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>rasterize,lithology,geology,land use,soil</source>
      <translation>rasterizar,litología,geología,uso del suelo,suelo</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Turns polygons, such as a geological map, into a categorical factor. The field's values are the labels, and they are kept all the way to the report. A cell takes the class of the polygon over its centre, and has no value where there is none.</source>
      <translation>Convierte polígonos, como un mapa geológico, en un factor categórico. Los valores del campo son las etiquetas, que se conservan hasta el informe. Cada celda toma la clase del polígono que cubre su centro, y queda sin valor si no hay ninguno.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Polygons</source>
      <translation>Polígonos</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Geology, soil or land use, for example.</source>
      <translation>Por ejemplo, geología, suelos o uso del suelo.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Field</source>
      <translation>Campo</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>The class of each polygon, as text or a number.</source>
      <translation>La clase de cada polígono, como texto o número.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Factor name</source>
      <translation>Nombre del factor</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Default: the field's name.</source>
      <translation>Por defecto: el nombre del campo.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Categories</source>
      <translation>Categorías</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Codes with their labels.</source>
      <translation>Códigos con sus etiquetas.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Density factor</source>
      <translation>Factor de densidad</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>kernel density,heat map,POI,line density,drainage density</source>
      <translation>densidad kernel,mapa de calor,POI,densidad de líneas,densidad de drenaje</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Estimates the density of points (for each km²) or of lines (km for each km²) round each cell, in any CRS. Features outside the grid count.

Each feature is spread over the radius by the quartic kernel (Silverman 1986), as in QGIS's Heatmap.</source>
      <translation>Estima la densidad de puntos (por km²) o de líneas (km por km²) alrededor de cada celda, en cualquier SRC. Los objetos fuera de la cuadrícula cuentan.

Cada objeto se reparte en el radio con el núcleo cuártico (Silverman 1986), como en el Mapa de calor de QGIS.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Points or lines</source>
      <translation>Puntos o líneas</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Settlements, faults or roads, for example.</source>
      <translation>Por ejemplo, poblados, fallas o carreteras.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Radius (m)</source>
      <translation>Radio (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>How far a feature's influence reaches. It must be at least one cell.</source>
      <translation>Hasta dónde llega la influencia de un objeto. Debe ser de al menos una celda.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Weight</source>
      <translation>Peso</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>How many times each feature counts, such as its population.</source>
      <translation>Cuántas veces cuenta cada objeto; por ejemplo, su población.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Default: density_of_ and the layer's name.</source>
      <translation>Por defecto: density_of_ y el nombre de la capa.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Density</source>
      <translation>Densidad</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Points, or kilometres of line, for each km².</source>
      <translation>Puntos, o kilómetros de línea, por km².</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Distance factor</source>
      <translation>Factor de distancia</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>proximity,faults,roads,rivers,mines,Euclidean</source>
      <translation>proximidad,fallas,carreteras,ríos,minas,euclidiana</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Measures the distance in metres from each cell's centre to the nearest point, line or polygon, in any CRS.

It is the exact distance to the geometries themselves, not to the cells that they cross. Features outside the grid count, and it is 0 inside a polygon.</source>
      <translation>Mide la distancia en metros del centro de cada celda al punto, línea o polígono más cercano, en cualquier SRC.

Es la distancia exacta a las geometrías, no a las celdas que cruzan. Los objetos fuera de la cuadrícula cuentan, y dentro de un polígono vale 0.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Features</source>
      <translation>Objetos</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Faults, roads, rivers or mines, for example.</source>
      <translation>Por ejemplo, fallas, carreteras, ríos o minas.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Default: distance_to_ and the layer's name.</source>
      <translation>Por defecto: distance_to_ y el nombre de la capa.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Distance</source>
      <translation>Distancia</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Metres to the nearest feature.</source>
      <translation>Metros hasta el objeto más cercano.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Frequency ratio</source>
      <translation>Razón de frecuencias</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>weights of evidence,information value,bivariate,rank,statistical index</source>
      <translation>pesos de evidencia,valor de información,bivariado,rango,índice estadístico</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Compares each class's share of the landslides with its share of the ground. It gives frequency ratios, their ranks, information values and weights of evidence (Bonham-Carter 1994), with 95% intervals.

The ranked stack can train a model: validation ranks it afresh in each fold. The summed index is a simple map of its own, and cannot be used as a factor.</source>
      <translation>Compara la proporción de deslizamientos de cada clase con su proporción del terreno. Da razones de frecuencias, sus rangos, valores de información y pesos de evidencia (Bonham-Carter 1994), con intervalos del 95%.

La pila de rangos sirve para entrenar un modelo: la validación recalcula los rangos en cada pliegue. El índice sumado es un mapa sencillo por sí mismo y no puede usarse como factor.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Factor stack</source>
      <translation>Pila de factores</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Categories are classes, and continuous factors are cut into bins.</source>
      <translation>Las categorías son clases, y los factores continuos se dividen en intervalos.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Bins of a continuous factor</source>
      <translation>Intervalos de un factor continuo</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Tied values may leave fewer.</source>
      <translation>Con valores repetidos pueden quedar menos.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>How to bin</source>
      <translation>Cómo dividir</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Quantiles give every bin about the same area.</source>
      <translation>Los cuantiles dan a cada intervalo casi la misma área.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Quantiles</source>
      <translation>Cuantiles</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Equal intervals</source>
      <translation>Intervalos iguales</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Breaks of your own</source>
      <translation>Rupturas propias</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>A factor's name, and its breaks separated by spaces: slope and 15 25 35.</source>
      <translation>El nombre de un factor y sus rupturas separadas por espacios: slope y 15 25 35.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Breaks</source>
      <translation>Rupturas</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>What to count</source>
      <translation>Qué contar</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Counting cells gives large landslides more weight.</source>
      <translation>Contar celdas da más peso a los deslizamientos grandes.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Each landslide once, at an interior point</source>
      <translation>Cada deslizamiento una vez, en un punto interior</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Every landslide cell</source>
      <translation>Todas las celdas de deslizamiento</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Rank only categorical factors</source>
      <translation>Dar rangos solo a los factores categóricos</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>The other factors pass into the ranked stack unchanged.</source>
      <translation>Los demás factores pasan sin cambios a la pila de rangos.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Frequency ratios</source>
      <translation>Razones de frecuencias</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>A row for each class of each factor.</source>
      <translation>Una fila por clase de cada factor.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Ranked stack</source>
      <translation>Pila de rangos</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Each cell holds its class's rank, from 1 for the lowest ratio.</source>
      <translation>Cada celda tiene el rango de su clase, desde 1 para la razón más baja.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Summed index</source>
      <translation>Índice sumado</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>The sum of each cell's frequency ratios.</source>
      <translation>La suma de las razones de frecuencias de cada celda.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>A chart and a table for each factor.</source>
      <translation>Un gráfico y una tabla por factor.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Check multicollinearity</source>
      <translation>Comprobar multicolinealidad</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>VIF,tolerance,correlation,Pearson,Spearman,redundant,screening</source>
      <translation>VIF,tolerancia,correlación,Pearson,Spearman,redundante,cribado</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Finds the factors that repeat others at the samples, by Pearson's correlation and the variance inflation factor (VIF), and removes them one at a time.

The report adds Spearman's correlation and distance correlation (Székely, Rizzo and Bakirov 2007). Category codes and directions are never treated as quantities.</source>
      <translation>Halla los factores que repiten a otros en las muestras, mediante la correlación de Pearson y el factor de inflación de la varianza (VIF), y los elimina de uno en uno.

El informe añade la correlación de Spearman y la correlación de distancias (Székely, Rizzo y Bakirov 2007). Los códigos de categoría y las direcciones nunca se tratan como cantidades.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Largest VIF</source>
      <translation>VIF máximo</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>A factor above it is removed. Usually 10 or 5.</source>
      <translation>Se elimina el factor que lo supere. Suele ser 10 o 5.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Limit of correlation, |r|</source>
      <translation>Límite de correlación, |r|</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Of two factors that reach it, one is removed. Usually 0.8 or 0.7; 1 leaves it to VIF.</source>
      <translation>De dos factores que lo alcancen, se elimina uno. Suele ser 0.8 o 0.7; con 1 decide el VIF.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Factors to keep in any case</source>
      <translation>Factores que conservar siempre</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Their names, separated by commas.</source>
      <translation>Sus nombres, separados por comas.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>VIF of each factor</source>
      <translation>VIF de cada factor</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Before and after removal.</source>
      <translation>Antes y después de la eliminación.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Correlations</source>
      <translation>Correlaciones</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>A row for each pair of factors.</source>
      <translation>Una fila por par de factores.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Stack of the kept factors</source>
      <translation>Pila de los factores conservados</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>It needs a factor stack as input.</source>
      <translation>Requiere una pila de factores como entrada.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Tables before and after removal, and heat maps.</source>
      <translation>Tablas antes y después de la eliminación, y mapas de calor.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>NDVI and vegetation density</source>
      <translation>NDVI y densidad de vegetación</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>vegetation,landsat,sentinel,near infrared</source>
      <translation>vegetación,landsat,sentinel,infrarrojo cercano</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Works out (NIR − red) / (NIR + red) from reflectance, with the scale and offset that the files state. It also gives the four vegetation-density classes of the Cameron Highlands study, which break at −0.5, 0 and 0.5.</source>
      <translation>Calcula (NIR − rojo) / (NIR + rojo) a partir de la reflectancia, con la escala y el desplazamiento que indican los archivos. También da las cuatro clases de densidad de vegetación del estudio de Cameron Highlands, con rupturas en −0.5, 0 y 0.5.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Red</source>
      <translation>Rojo</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>The output takes its grid.</source>
      <translation>La salida toma su cuadrícula.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Red band</source>
      <translation>Banda del rojo</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>For a file with several bands.</source>
      <translation>Para un archivo con varias bandas.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Near infrared</source>
      <translation>Infrarrojo cercano</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>It may be the same file.</source>
      <translation>Puede ser el mismo archivo.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Near-infrared band</source>
      <translation>Banda del infrarrojo cercano</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Scale</source>
      <translation>Escala</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>For files that state none: reflectance = value × scale + offset.</source>
      <translation>Para archivos que no la indican: reflectancia = valor × escala + desplazamiento.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Offset</source>
      <translation>Desplazamiento</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>For Landsat Collection 2 it is −0.2, with a scale of 0.0000275.</source>
      <translation>En Landsat Collection 2 es −0.2, con una escala de 0.0000275.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>From −1 to 1.</source>
      <translation>De −1 a 1.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Vegetation density</source>
      <translation>Densidad de vegetación</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Period factor</source>
      <translation>Factor de periodo</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>rainfall,precipitation,mean annual,time series,netcdf</source>
      <translation>lluvia,precipitación,media anual,serie temporal,netcdf</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Sums up dated rasters over a period, as the Himalaya study does for rainfall and NDVI. Dates come from a NetCDF time axis, the bands' names or the files' names.

An annual total adds up the mean of each calendar month, so that a missing month does not lower it. The log names every gap.</source>
      <translation>Resume rásteres fechados en un periodo, como hace el estudio del Himalaya con la lluvia y el NDVI. Las fechas proceden de un eje de tiempo NetCDF o de los nombres de las bandas o de los archivos.

Un total anual suma la media de cada mes del año, para que un mes ausente no lo reduzca. El registro indica cada vacío.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Dated rasters</source>
      <translation>Rásteres fechados</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Files or bands with dates in their names, or NetCDF.</source>
      <translation>Archivos o bandas con la fecha en el nombre, o NetCDF.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Statistic</source>
      <translation>Estadístico</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>The mean suits NDVI, and the mean annual total suits rainfall.</source>
      <translation>La media conviene al NDVI, y el total anual medio, a la lluvia.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Mean</source>
      <translation>Media</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Mean annual total</source>
      <translation>Total anual medio</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Unit of the rasters</source>
      <translation>Unidad de los rásteres</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Such as mm, mm/day or 0.001 mm/hr. Default: the unit that the rasters state.</source>
      <translation>Por ejemplo mm, mm/day o 0.001 mm/hr. Por defecto, la unidad que declaran los rásteres.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Default: period_mean or annual_total.</source>
      <translation>Por defecto: period_mean o annual_total.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>In the rasters' unit; a total is for one year.</source>
      <translation>En la unidad de los rásteres; un total corresponde a un año.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Seismic disturbance index</source>
      <translation>Índice de perturbación sísmica</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>earthquake,shaking,Arias intensity,USGS,catalogue</source>
      <translation>sismo,terremoto,sacudida,intensidad de Arias,USGS,catálogo</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>The Himalaya study's proxy for how much earthquakes shook each place in a period. The paper gives no formula, so this sums each earthquake's Arias intensity by Wilson and Keefer's relation, log Ia = M − 2 log R − 4.1, with older ones counting less. It compares places, and is no measure of ground motion.</source>
      <translation>El indicador del estudio del Himalaya de cuánto sacudieron los sismos cada lugar en un periodo. El artículo no da fórmula, así que se suma la intensidad de Arias de cada sismo según la relación de Wilson y Keefer, log Ia = M − 2 log R − 4.1, con menos peso para los más antiguos. Compara lugares; no mide el movimiento del suelo.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Earthquake catalogue</source>
      <translation>Catálogo de sismos</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>As the USGS exports it, with time, latitude, longitude, depth and mag.</source>
      <translation>Tal como lo exporta el USGS, con time, latitude, longitude, depth y mag.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Reach beyond the grid (m)</source>
      <translation>Alcance fuera de la cuadrícula (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Earthquakes farther away are left out.</source>
      <translation>Se omiten los sismos más lejanos.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Half-life (years)</source>
      <translation>Semivida (años)</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>An earthquake this long before the period's end counts half. 0 weighs all alike.</source>
      <translation>Un sismo ocurrido este tiempo antes del fin del periodo cuenta la mitad. Con 0 todos pesan igual.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Weighted Arias intensity in m/s.</source>
      <translation>Intensidad de Arias ponderada, en m/s.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Stack factors</source>
      <translation>Apilar factores</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>align,resample,merge,bands,reproject</source>
      <translation>alinear,remuestrear,combinar,bandas,reproyectar</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Aligns rasters of any CRS and cell size on one grid, as the named bands of one file.

Continuous factors are interpolated bilinearly, or averaged onto larger cells. Categories take the nearest or the commonest value, with labels from the raster's attribute table. Directions are averaged as vectors.</source>
      <translation>Alinea rásteres de cualquier SRC y tamaño de celda en una cuadrícula, como bandas con nombre de un solo archivo.

Los factores continuos se interpolan de forma bilineal, o se promedian en celdas mayores. Las categorías toman el valor más cercano o el más frecuente, con las etiquetas de la tabla de atributos del ráster. Las direcciones se promedian como vectores.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Directions</source>
      <translation>Direcciones</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Degrees clockwise from north, such as aspect, with -1 for none.</source>
      <translation>Grados en sentido horario desde el norte, como la orientación, con -1 si no hay.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Grid to match</source>
      <translation>Cuadrícula de referencia</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>The raster whose cells the stack takes. Default: the first layer.</source>
      <translation>El ráster cuyas celdas toma la pila. Por defecto: la primera capa.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Factor names</source>
      <translation>Nombres de los factores</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>One for each band, separated by commas: continuous, then categorical, then directions.</source>
      <translation>Uno por banda, separados por comas: continuos, luego categóricos y luego direcciones.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Column with class labels</source>
      <translation>Columna con las etiquetas de clase</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>A column of the rasters' attribute tables. Default: the likeliest text column.</source>
      <translation>Una columna de las tablas de atributos de los rásteres. Por defecto: la columna de texto más probable.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>0 layers were given. Choose at least one raster to stack.</source>
      <translation>Se indicaron 0 capas. Elija al menos un ráster para apilar.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Terrain factors</source>
      <translation>Factores del terreno</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>DEM,slope,aspect,curvature,relief,wetness,TWI,TPI,flow,landform</source>
      <translation>MDE,DEM,pendiente,orientación,curvatura,relieve,humedad,TWI,TPI,flujo,geoforma</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Derives slope, aspect, curvature, relief, wetness and other factors from a DEM in any CRS, as the named bands of one file. Every cell with a height gets a value.

Slope and aspect follow Horn (1981), as gdaldem does. Curvature follows Zevenbergen and Thorne (1987), and is positive on convex ground. Water flows to the steepest of eight neighbours, after depressions are filled.

Give a model to make the factors that it needs in another area.</source>
      <translation>Deriva pendiente, orientación, curvatura, relieve, humedad y otros factores de un MDE en cualquier SRC, como bandas con nombre de un solo archivo. Toda celda con altura recibe un valor.

La pendiente y la orientación siguen a Horn (1981), como gdaldem. La curvatura sigue a Zevenbergen y Thorne (1987) y es positiva en terreno convexo. El agua fluye hacia la más empinada de las ocho vecinas, tras rellenar las depresiones.

Indique un modelo para crear los factores que necesita en otra área.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Factors</source>
      <translation>Factores</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Each becomes a band.</source>
      <translation>Cada uno será una banda.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Radii (m)</source>
      <translation>Radios (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>For the factors at each radius, separated by commas. Landform classes use the smallest and the largest.</source>
      <translation>Para los factores de cada radio, separados por comas. Las clases de geoformas usan el menor y el mayor.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Model whose factors to make</source>
      <translation>Modelo cuyos factores se crean</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Its terrain factors and their settings take the place of those chosen here.</source>
      <translation>Sus factores del terreno y su configuración sustituyen a los elegidos aquí.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Area at which a stream begins (km²)</source>
      <translation>Área en que comienza un cauce (km²)</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>For height above and distance to streams. A smaller area gives more streams.</source>
      <translation>Para la altura sobre los cauces y la distancia a ellos. Un área menor da más cauces.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>0 factors were chosen. Choose at least one.</source>
      <translation>Se eligieron 0 factores. Elija al menos uno.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Transform factors</source>
      <translation>Transformar factores</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>normalise,min-max,logarithm,reciprocal,power,one-hot,histogram,Q-Q</source>
      <translation>normalizar,mín-máx,logaritmo,recíproco,potencia,one-hot,histograma,Q-Q</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Applies one of the six transforms of Al-Najjar et al. (2021) to a stack, and shows each factor's distribution before and after. A factor with zero or negative values is shifted first, so every result is finite.

To use a transform in a model, choose it in Train a model, and give that the raw stack.</source>
      <translation>Aplica a una pila una de las seis transformaciones de Al-Najjar et al. (2021) y muestra la distribución de cada factor antes y después. Un factor con valores cero o negativos se desplaza primero, para que todo resultado sea finito.

Para usar una transformación en un modelo, elíjala en «Entrenar un modelo» y dele la pila sin transformar.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>The factors to transform.</source>
      <translation>Los factores que se transforman.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Transform</source>
      <translation>Transformación</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>One-hot changes categorical factors. Min–max to power change continuous ones.</source>
      <translation>One-hot cambia los factores categóricos. De mín–máx a potencia, cambian los continuos.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Samples</source>
      <translation>Muestras</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Needed only for forest-selected factors.</source>
      <translation>Solo se necesitan para los factores seleccionados por bosque.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Transformed factors</source>
      <translation>Factores transformados</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Each changed band records its transform.</source>
      <translation>Cada banda modificada registra su transformación.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Summary statistics, histograms and Q–Q plots.</source>
      <translation>Estadísticas de resumen, histogramas y gráficos Q–Q.</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>A forest selects factors from samples. Give them as SAMPLES.</source>
      <translation>Un bosque selecciona factores a partir de muestras. Indíquelas en SAMPLES.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/__init__.py" />
      <source>4 InSAR</source>
      <translation>4 InSAR</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>A field or band of another table or raster. Usual names are found by themselves.</source>
      <translation>Un campo o banda de otra tabla o ráster. Los nombres habituales se detectan solos.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Import InSAR velocities</source>
      <translation>Importar velocidades InSAR</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>insar,egms,mintpy,licsbas,hyp3,stamps,deformation,line of sight</source>
      <translation>insar,egms,mintpy,licsbas,hyp3,stamps,deformación,línea de visión</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Reads the velocities of one or more radar tracks as points, in mm/yr and positive towards the satellite, each with its line of sight.

EGMS, MintPy, LiCSBAS, HyP3 and StaMPS files are recognised, with the geometry and coherence files beside them. For any other table or raster, give its unit and sign: they are never guessed.</source>
      <translation>Lee las velocidades de una o más trazas de radar como puntos, en mm/año y positivas hacia el satélite, cada uno con su línea de visión.

Se reconocen los archivos de EGMS, MintPy, LiCSBAS, HyP3 y StaMPS, con los de geometría y coherencia que los acompañan. Para cualquier otra tabla o ráster, indique su unidad y su signo: nunca se adivinan.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Velocity files</source>
      <translation>Archivos de velocidad</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Tables, rasters or zips, one for each track.</source>
      <translation>Tablas, rásteres o zips, uno por traza.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Product</source>
      <translation>Producto</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Choose it for files that have been renamed or exported.</source>
      <translation>Elíjalo si los archivos se renombraron o exportaron.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Unit</source>
      <translation>Unidad</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Needed for another table or raster.</source>
      <translation>Se necesita para otra tabla o ráster.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Positive values move</source>
      <translation>Sentido de los valores positivos</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Least coherence</source>
      <translation>Coherencia mínima</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Points below it are left out. 0 keeps all.</source>
      <translation>Se omiten los puntos por debajo. 0 conserva todos.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>CRS</source>
      <translation>SRC</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>For files that do not state theirs.</source>
      <translation>Para archivos que no indican el suyo.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Velocity field</source>
      <translation>Campo de velocidad</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>X field</source>
      <translation>Campo X</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Y field</source>
      <translation>Campo Y</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Coherence field</source>
      <translation>Campo de coherencia</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Incidence field (°)</source>
      <translation>Campo de incidencia (°)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Heading field (°)</source>
      <translation>Campo de rumbo (°)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Line-of-sight velocities</source>
      <translation>Velocidades en la línea de visión</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Points with velocity, los_east, los_north, los_up, coherence and track.</source>
      <translation>Puntos con velocity, los_east, los_north, los_up, coherence y track.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Points kept</source>
      <translation>Puntos conservados</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Velocities from a radar stack</source>
      <translation>Velocidades de una pila de radar</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>InSAR,SLC,persistent scatterers,distributed scatterers,phase linking,Sentinel-1</source>
      <translation>InSAR,SLC,dispersores persistentes,dispersores distribuidos,enlace de fases,Sentinel-1</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Measures ground motion from coregistered complex radar images, one for each date, from which the flat-earth and topographic phase have been removed.

Persistent scatterers (PS) are found by amplitude dispersion, and distributed ones (DS) by the Kolmogorov–Smirnov test and phase linking. Arcs between them are solved by periodogram and least squares (Zunyi §3.2).

Velocities are in mm/yr, positive towards the satellite. Their accuracy has been checked on simulated stacks only.</source>
      <translation>Mide el movimiento del terreno con imágenes de radar complejas corregistradas, una por fecha, ya sin la fase de tierra plana ni la topográfica.

Los dispersores persistentes (PS) se hallan por la dispersión de amplitud, y los distribuidos (DS), por la prueba de Kolmogorov–Smirnov y el enlace de fases. Los arcos entre ellos se resuelven por periodograma y mínimos cuadrados (Zunyi §3.2).

Las velocidades están en mm/año, positivas hacia el satélite. Su exactitud solo se ha comprobado con pilas simuladas.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Complex images</source>
      <translation>Imágenes complejas</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>One for each date, with the date in its file name. Phase is −4π/λ × range.</source>
      <translation>Una por fecha, con la fecha en el nombre del archivo. La fase es −4π/λ × distancia.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Table of acquisitions</source>
      <translation>Tabla de adquisiciones</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Fields “date” and “bperp”, the perpendicular baseline in metres to any one date.</source>
      <translation>Campos «date» y «bperp», la línea base perpendicular en metros respecto a una misma fecha cualquiera.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Wavelength (m)</source>
      <translation>Longitud de onda (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>0.05547 for Sentinel-1.</source>
      <translation>0.05547 para Sentinel-1.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Slant range (m)</source>
      <translation>Distancia oblicua (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>From the satellite to the scene; about 880000 for Sentinel-1.</source>
      <translation>Del satélite a la escena; unos 880000 para Sentinel-1.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Latitude of each pixel (°)</source>
      <translation>Latitud de cada píxel (°)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>For a stack in radar geometry; WGS 84.</source>
      <translation>Para una pila en geometría de radar; WGS 84.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Longitude of each pixel (°)</source>
      <translation>Longitud de cada píxel (°)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Reference point</source>
      <translation>Punto de referencia</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Stable ground. Default: a point that moves as most of the scene does.</source>
      <translation>Terreno estable. Por defecto: un punto que se mueve como la mayor parte de la escena.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Reference area</source>
      <translation>Área de referencia</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Stable ground, in place of a reference point.</source>
      <translation>Terreno estable, en lugar de un punto de referencia.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Track</source>
      <translation>Traza</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>A name for this stack, written to the field “track”.</source>
      <translation>Un nombre para esta pila, que se escribe en el campo «track».</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Longest pair (days)</source>
      <translation>Par más largo (días)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Dates further apart form no pair.</source>
      <translation>Las fechas más separadas no forman par.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Longest baseline (m)</source>
      <translation>Línea base máxima (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Least pair coherence (share of the median)</source>
      <translation>Coherencia mínima de un par (fracción de la mediana)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Less coherent pairs are left out, and so are dates that have no other.</source>
      <translation>Se omiten los pares menos coherentes y las fechas que no tienen otro.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Highest amplitude dispersion</source>
      <translation>Dispersión de amplitud máxima</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>The standard deviation of a PS's amplitude, over its mean.</source>
      <translation>La desviación estándar de la amplitud de un PS, dividida por su media.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Window (pixels)</source>
      <translation>Ventana (píxeles)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Where a DS finds neighbours. A larger one lowers noise but blurs small slides.</source>
      <translation>Donde un DS busca vecinos. Una mayor reduce el ruido, pero difumina los deslizamientos pequeños.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Significance of the Kolmogorov–Smirnov test</source>
      <translation>Significación de la prueba de Kolmogorov–Smirnov</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>A higher level keeps fewer neighbours.</source>
      <translation>Un nivel mayor conserva menos vecinos.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Fewest homogeneous neighbours</source>
      <translation>Mínimo de vecinos homogéneos</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>A pixel with fewer is no DS.</source>
      <translation>Un píxel con menos no es un DS.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Least temporal coherence of a DS</source>
      <translation>Coherencia temporal mínima de un DS</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>It is raised wherever noise would pass it.</source>
      <translation>Se eleva donde el ruido la superaría.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Least coherence of an arc</source>
      <translation>Coherencia mínima de un arco</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Longest arc (m)</source>
      <translation>Arco más largo (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Points beyond a wider gap form an island.</source>
      <translation>Los puntos tras un vacío mayor forman una isla.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Largest height error (m)</source>
      <translation>Error de altura máximo (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>The difference that is searched for between the ends of an arc.</source>
      <translation>La diferencia que se busca entre los extremos de un arco.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Atmosphere filter in time (days)</source>
      <translation>Filtro atmosférico temporal (días)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>What changes faster than this, over a wide area, is taken for atmosphere.</source>
      <translation>Lo que cambia más rápido, en un área amplia, se atribuye a la atmósfera.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Atmosphere filter in space (m)</source>
      <translation>Filtro atmosférico espacial (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>The radius over which the atmosphere is averaged.</source>
      <translation>El radio en que se promedia la atmósfera.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Ground velocities</source>
      <translation>Velocidades del terreno</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Points with velocity, standard error, height error and the displacement on each date.</source>
      <translation>Puntos con velocidad, error estándar, error de altura y el desplazamiento en cada fecha.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>The networks, the counts, the map and some time series.</source>
      <translation>Las redes, los recuentos, el mapa y algunas series temporales.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Give both the latitude and the longitude raster, or neither.</source>
      <translation>Indique los rásteres de latitud y de longitud, o ninguno.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Give a reference point or a reference area, not both.</source>
      <translation>Indique un punto o un área de referencia, no ambos.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Kriging</source>
      <translation>Kriging</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>interpolate,variogram,insar,velocity,rain gauges</source>
      <translation>interpolar,variograma,insar,velocidad,pluviómetros</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Interpolates points by ordinary kriging in overlapping tiles, blended without seams (Zunyi study, §3.2). A tile with too few points stays no-data.

For rain gauges, set the tile size to 0. Given a gridded rainfall as background, it kriges the gauges' differences from that grid and adds them back (§2.2).</source>
      <translation>Interpola puntos por kriging ordinario en teselas superpuestas, fundidas sin costuras (estudio de Zunyi, §3.2). Una tesela con muy pocos puntos queda sin datos.

Para pluviómetros, ponga el tamaño de tesela en 0. Con un ráster de lluvia como fondo, interpola las diferencias entre los pluviómetros y ese ráster, y se las suma (§2.2).</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Points</source>
      <translation>Puntos</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Velocities along the slope, or rain gauges.</source>
      <translation>Velocidades a lo largo de la pendiente, o pluviómetros.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Field to interpolate</source>
      <translation>Campo que interpolar</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>A numeric field, such as v_slope.</source>
      <translation>Un campo numérico, como v_slope.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Variogram</source>
      <translation>Variograma</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Gaussian gives the smoothest surface, and exponential the roughest.</source>
      <translation>El gaussiano da la superficie más suave, y el exponencial, la más rugosa.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Tile size (m)</source>
      <translation>Tamaño de tesela (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>0 kriges all points as one system, and fills the whole grid.</source>
      <translation>0 interpola todos los puntos como un solo sistema y llena toda la cuadrícula.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Background raster</source>
      <translation>Ráster de fondo</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>A gridded estimate that the points correct, in the same unit, such as rainfall.</source>
      <translation>Una estimación en cuadrícula que los puntos corrigen, en la misma unidad, como la lluvia.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Nugget</source>
      <translation>Pepita</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>In the field's unit, squared. Fitted when empty.</source>
      <translation>En la unidad del campo, al cuadrado. Se ajusta si se deja vacía.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Partial sill</source>
      <translation>Meseta parcial</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>The sill less the nugget. Fitted when empty.</source>
      <translation>La meseta menos la pepita. Se ajusta si se deja vacía.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Range (m)</source>
      <translation>Alcance (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>As PyKrige defines it. Fitted when empty.</source>
      <translation>Según lo define PyKrige. Se ajusta si se deja vacío.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Overlap of tiles (%)</source>
      <translation>Superposición de teselas (%)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>The strip across which neighbouring tiles are blended.</source>
      <translation>La franja en que se funden las teselas vecinas.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>A tile needs more points than</source>
      <translation>Una tesela necesita más puntos que</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>A tile with this many or fewer stays no-data. It does not apply to one system.</source>
      <translation>Una tesela con estos o menos queda sin datos. No se aplica a un solo sistema.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Most points in a tile</source>
      <translation>Máximo de puntos por tesela</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>More are averaged in small blocks, which bounds time and memory.</source>
      <translation>Si hay más, se promedian en bloques pequeños, lo que limita el tiempo y la memoria.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>What the band is called. Default: the field's name.</source>
      <translation>El nombre de la banda. Por defecto: el del campo.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Kriged values</source>
      <translation>Valores interpolados</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>In the unit of the field.</source>
      <translation>En la unidad del campo.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Kriging variance</source>
      <translation>Varianza de kriging</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>It takes many times longer than the values.</source>
      <translation>Tarda muchas veces más que los valores.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>The variogram, a histogram and cross-validation.</source>
      <translation>El variograma, un histograma y la validación cruzada.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Cross-validation error (RMSE)</source>
      <translation>Error de validación cruzada (RMSE)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>The nugget and the partial sill are both 0. Leave one empty.</source>
      <translation>La pepita y la meseta parcial valen 0. Deje una vacía.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Project velocities onto the slope</source>
      <translation>Proyectar velocidades sobre la pendiente</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>insar,line of sight,los,downslope,deformation,ascending,descending</source>
      <translation>insar,línea de visión,los,ladera abajo,deformación,ascendente,descendente</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Turns line-of-sight velocities into motion down the steepest slope (Zunyi study, eq. 3). Each point is projected with its own line of sight, so ascending and descending tracks combine.

It rejects gentle slopes, and slopes whose motion the radar barely sees. It also says how much of the motion seems to go upslope, which betrays a wrong sign.</source>
      <translation>Convierte velocidades en la línea de visión en movimiento según la máxima pendiente (estudio de Zunyi, ec. 3). Cada punto se proyecta con su propia línea de visión, así que pueden combinarse trazas ascendentes y descendentes.

Rechaza las pendientes suaves y aquellas cuyo movimiento el radar apenas ve. También indica cuánto movimiento parece ir ladera arriba, lo que delata un signo erróneo.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Points, as from Import InSAR velocities.</source>
      <translation>Puntos, como los de «Importar velocidades InSAR».</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>In mm/yr, positive towards the satellite. Default: velocity.</source>
      <translation>En mm/año, positiva hacia el satélite. Por defecto: velocity.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Least slope (°)</source>
      <translation>Pendiente mínima (°)</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>On gentler ground, motion is seldom a landslide.</source>
      <translation>En terreno más suave, el movimiento rara vez es un deslizamiento.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Least sensitivity</source>
      <translation>Sensibilidad mínima</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>The share of downslope motion that the radar must see. A low one amplifies noise.</source>
      <translation>La fracción del movimiento ladera abajo que el radar debe ver. Si es baja, amplifica el ruido.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Velocities along the slope</source>
      <translation>Velocidades a lo largo de la pendiente</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>The points with v_slope (mm/yr, positive downslope), sensitivity, slope and aspect.</source>
      <translation>Los puntos con v_slope (mm/año, positiva ladera abajo), sensitivity, slope y aspect.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Rejected points</source>
      <translation>Puntos rechazados</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>The other points, each with its reason.</source>
      <translation>Los demás puntos, cada uno con su motivo.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>What was kept of each track, and which way it moves.</source>
      <translation>Qué se conservó de cada traza y hacia dónde se mueve.</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Share of the motion that is upslope</source>
      <translation>Proporción del movimiento que va ladera arriba</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/__init__.py" />
      <source>6 Maps</source>
      <translation>6 Mapas</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Classify a map</source>
      <translation>Clasificar un mapa</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>jenks,natural breaks,quantile,zones,reclassify,polygons</source>
      <translation>jenks,rupturas naturales,cortes naturales,cuantil,zonas,reclasificar,polígonos</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Cuts an index map into classes from 1 (very low) upward. Natural breaks (Jenks) and quantiles are worked out from every cell, not from a sample. A value equal to a break falls in the lower class.</source>
      <translation>Divide un mapa de índice en clases desde 1 (muy baja). Las rupturas naturales (Jenks) y los cuantiles se calculan con todas las celdas, no con una muestra. Un valor igual a una ruptura queda en la clase inferior.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Index map</source>
      <translation>Mapa de índice</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Higher values mean more susceptible ground.</source>
      <translation>Los valores más altos indican terreno más susceptible.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Least mapping area (m²)</source>
      <translation>Área mínima cartografiable (m²)</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Smaller polygons join the next higher class that they touch. Default: four cells.</source>
      <translation>Los polígonos menores se unen a la siguiente clase superior que toquen. Por defecto: cuatro celdas.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Also merge small patches into a lower class</source>
      <translation>Unir también las manchas pequeñas a una clase inferior</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Removes small patches that touch no higher class, which makes their ground look safer.</source>
      <translation>Elimina las manchas pequeñas que no tocan una clase superior, con lo que su terreno parece más seguro.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Susceptibility classes</source>
      <translation>Clases de susceptibilidad</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Codes from 1 upward, with labels.</source>
      <translation>Códigos desde 1, con etiquetas.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Class polygons</source>
      <translation>Polígonos de clases</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>The classes as polygons, without slivers.</source>
      <translation>Las clases como polígonos, sin astillas.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>Classify features</source>
      <translation>Clasificar objetos</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>jenks,natural breaks,quantile,slope units,zones</source>
      <translation>jenks,rupturas naturales,cortes naturales,cuantil,unidades de ladera,zonas</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>Cuts a field of a layer, such as the susceptibility of slope units, into classes from 1 (very low) upward. Each feature counts once, whatever its size. A feature without a value gets no class.</source>
      <translation>Divide un campo de una capa, como la susceptibilidad de las unidades de ladera, en clases desde 1 (muy baja). Cada objeto cuenta una vez, sea cual sea su tamaño. Un objeto sin valor queda sin clase.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>Such as the output of Predict features.</source>
      <translation>Por ejemplo, la salida de «Predecir objetos».</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>Classed features</source>
      <translation>Objetos clasificados</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>The features with the fields class and class_label.</source>
      <translation>Los objetos con los campos class y class_label.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Compare two class maps</source>
      <translation>Comparar dos mapas de clases</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>change,transition,kappa,difference,update</source>
      <translation>cambio,transición,kappa,diferencia,actualización</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Counts how much ground moved from each class to each other, maps the change, and gives Cohen's kappa, as the Himalaya study does between its periods. Only cells with a class in both maps count. Class both maps with the same breaks first.</source>
      <translation>Cuenta cuánto terreno pasó de cada clase a cada otra, cartografía el cambio y da el kappa de Cohen, como hace el estudio del Himalaya entre sus periodos. Solo cuentan las celdas con clase en ambos mapas. Clasifique antes ambos con las mismas rupturas.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Earlier class map</source>
      <translation>Mapa de clases anterior</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Classes from 1 upward. The output takes its grid.</source>
      <translation>Clases desde 1. La salida toma su cuadrícula.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Later class map</source>
      <translation>Mapa de clases posterior</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>With the same number of classes.</source>
      <translation>Con el mismo número de clases.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Change</source>
      <translation>Cambio</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>1 decrease, 2 unchanged, 3 one class up, 4 two or more classes up.</source>
      <translation>1 disminución, 2 sin cambio, 3 sube una clase, 4 sube dos o más.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Transitions</source>
      <translation>Transiciones</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Area and share for each pair of classes.</source>
      <translation>Área y proporción de cada par de clases.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>The change map, a flow diagram and the transition matrix.</source>
      <translation>El mapa de cambios, un diagrama de flujos y la matriz de transición.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Map periods</source>
      <translation>Cartografiar periodos</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>multi-temporal,change,trend,earthquake,himalaya</source>
      <translation>multitemporal,cambio,tendencia,sismo,himalaya</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Fits one model for each period, with the same settings and one shared screening, as the Himalaya study does. It maps each period on common breaks, counts the transitions, and compares what drives each model.

It also scores each map on the next period's landslides, and measures how much change mere refitting produces, so that noise is not read as a trend.</source>
      <translation>Ajusta un modelo por periodo, con la misma configuración y un cribado común, como el estudio del Himalaya. Cartografía cada periodo con rupturas comunes, cuenta las transiciones y compara qué determina cada modelo.

También evalúa cada mapa con los deslizamientos del periodo siguiente y mide cuánto cambio produce el mero reajuste, para no tomar el ruido por una tendencia.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Date field</source>
      <translation>Campo de fecha</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Years, dates, or dates typed as text.</source>
      <translation>Años, fechas o fechas escritas como texto.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Periods</source>
      <translation>Periodos</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Such as 2001-2010, 2011-2020, or with days: 2005-10-08/2010-12-31. Both ends count.</source>
      <translation>Como 2001-2010, 2011-2020, o con días: 2005-10-08/2010-12-31. Se incluyen ambos extremos.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Factors of each period</source>
      <translation>Factores de cada periodo</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Layers with a year in their names, such as ndvi_2005, or one stack a period, in order.</source>
      <translation>Capas con un año en el nombre, como ndvi_2005, o una pila por periodo, en orden.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Common breaks</source>
      <translation>Rupturas comunes</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>The paper takes the largest of each break across the periods.</source>
      <translation>El artículo toma el máximo de cada ruptura entre los periodos.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Largest of each natural break</source>
      <translation>Máximo de cada ruptura natural</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Natural breaks of all periods together</source>
      <translation>Rupturas naturales de todos los periodos juntos</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Least spacing of negatives (m)</source>
      <translation>Espaciado mínimo de los negativos (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>The Himalaya study uses 500 m.</source>
      <translation>El estudio del Himalaya usa 500 m.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Refits to measure noise</source>
      <translation>Reajustes para medir el ruido</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>More give a tighter noise limit, and take longer.</source>
      <translation>Con más, el límite de ruido es más estrecho, pero se tarda más.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Maps by period</source>
      <translation>Mapas por periodo</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Each period's maps and model, change maps and tables.</source>
      <translation>Los mapas y el modelo de cada periodo, mapas de cambios y tablas.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>What changed, and whether that is more than noise.</source>
      <translation>Qué cambió, y si es más que ruido.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>0 static factors were given. Choose a DEM, or a factor stack.</source>
      <translation>Se indicaron 0 factores estáticos. Elija un MDE o una pila de factores.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Print a map sheet</source>
      <translation>Imprimir una hoja de mapa</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>pdf,print,layout,legend,export</source>
      <translation>pdf,imprimir,composición,leyenda,exportar</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Makes an A4 PDF from a QGIS print layout: the classes over a hillshade, with a legend, scale bar, north arrow, CRS and date. With the model it prints the validation verdict, and with the area of applicability it hatches the ground where the model does not apply.</source>
      <translation>Crea un PDF A4 con una composición de impresión de QGIS: las clases sobre un mapa de sombras, con leyenda, barra de escala, flecha del norte, SRC y fecha. Con el modelo imprime el veredicto de la validación, y con el área de aplicabilidad raya el terreno donde el modelo no es aplicable.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Class map</source>
      <translation>Mapa de clases</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Classes from 1 upward.</source>
      <translation>Clases desde 1.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>DEM</source>
      <translation>MDE</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>For the hillshade.</source>
      <translation>Para el mapa de sombras.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Model</source>
      <translation>Modelo</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>The model that made the map, for its verdict.</source>
      <translation>El modelo que produjo el mapa, para su veredicto.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Area of applicability</source>
      <translation>Área de aplicabilidad</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Ground outside it is hatched.</source>
      <translation>El terreno fuera de ella se raya.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Title</source>
      <translation>Título</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Printed above the map.</source>
      <translation>Se imprime sobre el mapa.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Landslide susceptibility map</source>
      <translation>Mapa de susceptibilidad a deslizamientos</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Map sheet</source>
      <translation>Hoja de mapa</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>One A4 page.</source>
      <translation>Una página A4.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Validate a map</source>
      <translation>Validar un mapa</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>AUC,success rate,prediction rate,frequency ratio,density,accuracy</source>
      <translation>AUC,tasa de éxito,tasa de predicción,razón de frecuencias,densidad,exactitud</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Scores an index or class map, from this plugin or another program, against landslides: the AUC, and area, landslides, density and frequency ratio by class. An index is cut into classes first.

Only landslides that the map was not made from can test it. Given the model, fitted and new landslides are scored apart, and AUC is that of the new ones, if there are any.</source>
      <translation>Evalúa un mapa de índice o de clases, de este complemento o de otro programa, frente a deslizamientos: el AUC y, por clase, área, deslizamientos, densidad y razón de frecuencias. Un índice se divide antes en clases.

Solo los deslizamientos no usados para hacer el mapa pueden ponerlo a prueba. Con el modelo, los deslizamientos de ajuste y los nuevos se evalúan por separado, y AUC es el de los nuevos, si los hay.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Index or class map</source>
      <translation>Mapa de índice o de clases</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>The one that made the map. It tells which landslides it was fitted on.</source>
      <translation>El que produjo el mapa. Indica con qué deslizamientos se ajustó.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Table by class</source>
      <translation>Tabla por clase</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Density is in landslides per km².</source>
      <translation>La densidad está en deslizamientos por km².</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>The verdict, the rate curves and the classes.</source>
      <translation>El veredicto, las curvas de tasas y las clases.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>AUC of the fitted landslides</source>
      <translation>AUC de los deslizamientos de ajuste</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>AUC of the new landslides</source>
      <translation>AUC de los deslizamientos nuevos</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Summarise by district</source>
      <translation>Resumir por distrito</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>zonal statistics,zones,county,rank,violin</source>
      <translation>estadísticas de zona,zonas,municipio,puesto,violín</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Gives each zone the mean, median and quantiles of the index, its area by class, its rank and its tier, as the Bijie study does for counties. Zones may overlap or have several parts. A cell counts if its centre is in the zone. A zone off the map gets empty values.</source>
      <translation>Da a cada zona la media, la mediana y los cuantiles del índice, su área por clase, su puesto y su nivel, como hace el estudio de Bijie con los condados. Las zonas pueden superponerse o tener varias partes. Una celda cuenta si su centro está en la zona. Una zona fuera del mapa queda con valores vacíos.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Zones</source>
      <translation>Zonas</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Districts, catchments or any other polygons.</source>
      <translation>Distritos, cuencas u otros polígonos.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Name field</source>
      <translation>Campo de nombre</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Names the zones in the report. Default: the first text field.</source>
      <translation>Nombra las zonas en el informe. Por defecto: el primer campo de texto.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>For the area by class. Default: five natural breaks of the index.</source>
      <translation>Para el área por clase. Por defecto: cinco clases del índice por rupturas naturales.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Number of tiers</source>
      <translation>Número de niveles</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Groups of zones with like means. Tier 1 is the highest.</source>
      <translation>Grupos de zonas con medias parecidas. El nivel 1 es el más alto.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Zone summaries</source>
      <translation>Resúmenes por zona</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>The zones with their figures.</source>
      <translation>Las zonas con sus cifras.</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Violin and share charts, and the ranking.</source>
      <translation>Gráficos de violín y de proporciones, y el orden.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/__init__.py" />
      <source>5 Models</source>
      <translation>5 Modelos</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Compare models</source>
      <translation>Comparar modelos</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>benchmark,model selection,transforms,cross-validation,AUC,ROC</source>
      <translation>comparativa,selección de modelos,transformaciones,validación cruzada,AUC,ROC</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Scores each model with each transform on the same spatial folds, and says which differences exceed the noise. A velocity goes to the attention network alone.

The best of many scores is partly luck. AUC_SPATIAL allows for that: each fold scores the candidate that the other folds prefer.</source>
      <translation>Evalúa cada modelo con cada transformación en los mismos pliegues espaciales e indica qué diferencias superan el ruido. La velocidad solo va a la red de atención.

La mejor de muchas puntuaciones es en parte suerte. AUC_SPATIAL lo tiene en cuenta: cada pliegue evalúa el candidato que prefieren los demás.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Model types</source>
      <translation>Tipos de modelo</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>A velocity adds the attention network.</source>
      <translation>Una velocidad añade la red de atención.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Transforms</source>
      <translation>Transformaciones</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Include None to see what each of the others gains.</source>
      <translation>Incluya «Sin aplicar» para ver qué gana cada una de las demás.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Model settings</source>
      <translation>Configuración del modelo</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>The model type's number, then the library's own name and a value: 2, max_depth, 5.</source>
      <translation>El número del tipo de modelo, el nombre que usa la biblioteca y un valor: 2, max_depth, 5.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Model type</source>
      <translation>Tipo de modelo</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Name</source>
      <translation>Nombre</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Value</source>
      <translation>Valor</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Comparison</source>
      <translation>Comparación</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>One row for each candidate, the best first.</source>
      <translation>Una fila por candidato, el mejor primero.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>The best candidate, fitted on all the samples.</source>
      <translation>El mejor candidato, ajustado con todas las muestras.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>The ranking, curves, metrics and classes.</source>
      <translation>El orden, las curvas, las métricas y las clases.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>All models</source>
      <translation>Todos los modelos</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>A model file for each candidate.</source>
      <translation>Un archivo de modelo por candidato.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>A comparison needs at least 2 folds, 1 model type and 1 transform.</source>
      <translation>Una comparación necesita al menos 2 pliegues, 1 tipo de modelo y 1 transformación.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>Predict a map</source>
      <translation>Predecir un mapa</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>susceptibility,apply,model,index,uncertainty,applicability,tiles</source>
      <translation>susceptibilidad,aplicar,modelo,índice,incertidumbre,aplicabilidad,teselas</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>Applies a model to every cell of a factor stack. The index runs from 0 to 1 and ranks ground: it is not a probability of failure.

Factors are matched by name, and categories by label. A cell that lacks a factor is no-data. A category unseen in training gets the highest index of any known category. The area of applicability follows Meyer and Pebesma (2021).</source>
      <translation>Aplica un modelo a cada celda de una pila de factores. El índice va de 0 a 1 y ordena el terreno: no es una probabilidad de falla.

Los factores se emparejan por nombre, y las categorías, por etiqueta. Una celda a la que le falta un factor queda sin datos. Una categoría no vista en el entrenamiento recibe el mayor índice de las categorías conocidas. El área de aplicabilidad sigue a Meyer y Pebesma (2021).</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>Susceptibility index</source>
      <translation>Índice de susceptibilidad</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>From 0 to 1.</source>
      <translation>De 0 a 1.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>Share of the map outside the area of applicability</source>
      <translation>Proporción del mapa fuera del área de aplicabilidad</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Predict features</source>
      <translation>Predecir objetos</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>susceptibility,apply,model,slope units,table,rows</source>
      <translation>susceptibilidad,aplicar,modelo,unidades de ladera,tabla,filas</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Applies a model to each row of a layer or table, such as slope units, and adds the field “susceptibility”.

Each factor is read from the field of the same name, and a category from its label or its code. A row that lacks a factor gets no index.</source>
      <translation>Aplica un modelo a cada fila de una capa o tabla, como las unidades de ladera, y añade el campo «susceptibility».

Cada factor se lee del campo del mismo nombre, y una categoría, de su etiqueta o su código. Una fila a la que le falta un factor queda sin índice.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Layer or table</source>
      <translation>Capa o tabla</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>It has a field for each of the model's factors.</source>
      <translation>Tiene un campo por cada factor del modelo.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Uncertainty</source>
      <translation>Incertidumbre</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>The standard deviation of the index among the models of the validation folds.</source>
      <translation>La desviación estándar del índice entre los modelos de los pliegues de validación.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>1 where the factors are like the training data, and 0 where they are not.</source>
      <translation>1 donde los factores se parecen a los datos de entrenamiento, y 0 donde no.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Predicted features</source>
      <translation>Objetos con predicción</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>The input's rows and fields, with the index.</source>
      <translation>Las filas y los campos de la entrada, con el índice.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>Train a model</source>
      <translation>Entrenar un modelo</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>fit,machine learning,random forest,cross-validation,AUC,ROC</source>
      <translation>ajustar,aprendizaje automático,bosque aleatorio,random forest,validación cruzada,AUC,ROC</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>Fits a susceptibility model, and scores it on ground that it has not seen: spatial blocks are held out in turn, behind a gap. Everything that is learned from the landslides is learned again inside each fold.

AUC_SPATIAL is the score to trust. AUC_RANDOM comes from a random split, as in most papers, and is optimistic. The model file holds the samples, with their positions.</source>
      <translation>Ajusta un modelo de susceptibilidad y lo evalúa en terreno no visto: se reservan por turno bloques espaciales, con una separación. Todo lo que se aprende de los deslizamientos se vuelve a aprender en cada pliegue.

AUC_SPATIAL es la puntuación fiable. AUC_RANDOM procede de una partición aleatoria, como en la mayoría de los artículos, y es optimista. El archivo del modelo contiene las muestras, con sus posiciones.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>For Predict, and for the explanations.</source>
      <translation>Para predecir y para las explicaciones.</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>How far to trust the model, and what it relies on.</source>
      <translation>Cuánto confiar en el modelo y en qué se basa.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/__init__.py" />
      <source>3 Samples</source>
      <translation>3 Muestras</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Build samples</source>
      <translation>Generar muestras</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>training,negatives,non-landslide,background,buffer,random points</source>
      <translation>entrenamiento,negativos,sin deslizamiento,fondo,buffer,puntos aleatorios</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Makes the points on which a model is fitted and scored, with the factors' values.

To fit, it takes cells in the landslides and random cells outside them, with the buffer, spacing and filters of your choice. To score, it always takes one random cell in every landslide and a uniform background, so that no way of sampling flatters the score.</source>
      <translation>Crea los puntos con que se ajusta y evalúa un modelo, con los valores de los factores.

Para ajustar, toma celdas de los deslizamientos y celdas al azar fuera de ellos, con el buffer, el espaciado y los filtros que elija. Para evaluar, siempre toma una celda al azar de cada deslizamiento y un fondo uniforme, para que ningún muestreo infle la puntuación.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Only cells that have every factor are sampled.</source>
      <translation>Solo se muestrean las celdas con todos los factores.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Cells to fit in each landslide</source>
      <translation>Celdas de ajuste por deslizamiento</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>1 takes an interior point, more take up to that many at random, and 0 takes all.</source>
      <translation>1 toma un punto interior; un número mayor, hasta esa cantidad al azar, y 0, todas.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Negatives for each fitted landslide cell</source>
      <translation>Negativos por celda de deslizamiento de ajuste</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>1 balances them. More help a small inventory.</source>
      <translation>1 los equilibra. Con un inventario pequeño convienen más.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Buffer round landslides (m)</source>
      <translation>Buffer alrededor de los deslizamientos (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>No fitted negative lies this near one.</source>
      <translation>Ningún negativo de ajuste queda tan cerca de uno.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>It holds within each draw.</source>
      <translation>Se cumple dentro de cada sorteo.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Fit only landslides within</source>
      <translation>Ajustar solo con deslizamientos dentro de</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Landslides outside these polygons are only scored. Give the fishnet's occupied cells.</source>
      <translation>Los deslizamientos fuera de estos polígonos solo se evalúan. Indique las celdas ocupadas de la malla.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>No fitted negatives within</source>
      <translation>Sin negativos de ajuste dentro de</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Polygons such as lakes, or the fishnet's occupied cells.</source>
      <translation>Polígonos como lagos, o las celdas ocupadas de la malla.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Where negatives lie</source>
      <translation>Ubicación de los negativos</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Taking only gentle slopes teaches a model little but slope.</source>
      <translation>Con solo pendientes suaves, el modelo aprende poco más que la pendiente.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Outside the landslides and their buffer</source>
      <translation>Fuera de los deslizamientos y su buffer</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>There, and on gentle slopes anywhere</source>
      <translation>Ahí, y en cualquier pendiente suave</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>There, but only on gentle slopes</source>
      <translation>Ahí, pero solo en pendientes suaves</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Gentle slopes are under (°)</source>
      <translation>Pendiente suave: menor que (°)</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Used when negatives depend on slope.</source>
      <translation>Se usa cuando los negativos dependen de la pendiente.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Name of the slope factor</source>
      <translation>Nombre del factor de pendiente</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>The stack's band of slope in degrees.</source>
      <translation>La banda de la pila con la pendiente en grados.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Independent draws of negatives</source>
      <translation>Sorteos independientes de negativos</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Several draws show how much the result depends on the negatives.</source>
      <translation>Varios sorteos muestran cuánto depende el resultado de los negativos.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Background cells to score against</source>
      <translation>Celdas de fondo para evaluar</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>There is at least one for each landslide, and at most one in each cell.</source>
      <translation>Hay al menos una por deslizamiento, y como máximo una por celda.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Points with a label, a role, the inventory's attributes and the factors' values.</source>
      <translation>Puntos con etiqueta, función, los atributos del inventario y los valores de los factores.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Cluster attribute (OPTICS)</source>
      <translation>Atributo de clúster (OPTICS)</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>clusters,Thiessen,Voronoi,agglomeration,DBSCAN,density</source>
      <translation>clústeres,Thiessen,Voronoi,aglomeración,DBSCAN,densidad</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Clusters the landslides with OPTICS (Ankerst et al. 1999), and gives each cell the cluster of its nearest landslide, as a study of Bijie, China, did. Landslides in no cluster form a class of their own.

A setting left empty is searched for by the score on held-out blocks. Validation rebuilds the factor in each fold, so that it cannot give away the landslides held out.</source>
      <translation>Agrupa los deslizamientos con OPTICS (Ankerst et al. 1999) y da a cada celda el clúster de su deslizamiento más cercano, como hizo un estudio de Bijie, China. Los deslizamientos sin clúster forman una clase aparte.

Un parámetro vacío se busca según la puntuación en bloques reservados. La validación reconstruye el factor en cada pliegue, para que no delate los deslizamientos reservados.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Factor stack for the search</source>
      <translation>Pila de factores para la búsqueda</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>The search then scores a forest on these and the clusters, not the clusters alone.</source>
      <translation>La búsqueda evalúa entonces un bosque con estos factores y los clústeres, no los clústeres solos.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Least landslides round a core</source>
      <translation>Mínimo de deslizamientos en torno a un núcleo</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Within the search distance, itself included. Left empty, it is searched for: the study found 6.</source>
      <translation>Dentro de la distancia de búsqueda, incluido él mismo. Si se deja vacío, se busca: el estudio halló 6.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Search distance (m)</source>
      <translation>Distancia de búsqueda (m)</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Left empty, it is searched for: the study found 5,000.</source>
      <translation>Si se deja vacía, se busca: el estudio halló 5000.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Cluster factor</source>
      <translation>Factor de clústeres</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>0 is noise, and 1 the largest cluster.</source>
      <translation>0 es ruido, y 1, el clúster mayor.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Clustered landslides</source>
      <translation>Deslizamientos agrupados</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>A point in each landslide, with its cluster and reachability.</source>
      <translation>Un punto en cada deslizamiento, con su clúster y su alcanzabilidad.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>The cluster map, the reachability plot and the search.</source>
      <translation>El mapa de clústeres, el gráfico de alcanzabilidad y la búsqueda.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Fishnet filter</source>
      <translation>Filtro de malla</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>isolated,sparse,grid,dispersion,outlier</source>
      <translation>aislado,disperso,cuadrícula,dispersión,atípico,fishnet</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Lays a net of squares over the landslides, and removes those that are alone in their cell, as a study of Bijie, China, did.

To follow that study, give Build samples the whole inventory, with the occupied cells both to fit within and to exclude. The removed landslides are then still scored. Training on the kept ones alone would flatter the score.</source>
      <translation>Tiende una malla de cuadrados sobre los deslizamientos y elimina los que están solos en su celda, como hizo un estudio de Bijie, China.

Para seguir ese estudio, dé a «Generar muestras» el inventario completo, con las celdas ocupadas como zona de ajuste y de exclusión. Así los deslizamientos eliminados se siguen evaluando. Entrenar solo con los conservados inflaría la puntuación.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>The study takes the search distance of its clusters. Default: the median distance from a landslide to its fifth nearest.</source>
      <translation>El estudio toma la distancia de búsqueda de sus clústeres. Por defecto: la mediana de la distancia de un deslizamiento al quinto más cercano.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Least landslides in a cell</source>
      <translation>Mínimo de deslizamientos por celda</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Cells with fewer are emptied.</source>
      <translation>Las celdas con menos se vacían.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Kept landslides</source>
      <translation>Deslizamientos conservados</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Those that share their cell.</source>
      <translation>Los que comparten celda.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Removed landslides</source>
      <translation>Deslizamientos eliminados</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Each with a reason: alone, duplicate or empty.</source>
      <translation>Cada uno con un motivo: alone (solo), duplicate (duplicado) o empty (vacío).</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Occupied cells</source>
      <translation>Celdas ocupadas</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>The cells of the kept landslides.</source>
      <translation>Las celdas de los deslizamientos conservados.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Inventory from a raster</source>
      <translation>Inventario a partir de un ráster</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>polygonize,vectorize,mask,connected,cells</source>
      <translation>poligonizar,vectorizar,máscara,conectado,celdas</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Turns a raster of landslide cells into one polygon for each connected landslide.

Sampling can then keep a landslide's cells together. Treated as separate points, they would be fitted and scored on each other, and any model would look excellent.</source>
      <translation>Convierte un ráster de celdas de deslizamiento en un polígono por cada deslizamiento conexo.

Así el muestreo mantiene juntas las celdas de un deslizamiento. Como puntos separados, unas servirían para ajustar y otras para evaluar, y cualquier modelo parecería excelente.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Raster of landslide cells</source>
      <translation>Ráster de celdas de deslizamiento</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Its first band is read.</source>
      <translation>Se lee su primera banda.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Values that mark a landslide</source>
      <translation>Valores que marcan un deslizamiento</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Separated by commas. Default: every value but 0 and no-data.</source>
      <translation>Separados por comas. Por defecto: todos salvo 0 y sin datos.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Join cells that touch at a corner</source>
      <translation>Unir celdas que se tocan por una esquina</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Otherwise only their sides join them.</source>
      <translation>Si no, solo se unen por los lados.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Keep different values apart</source>
      <translation>Mantener separados los valores distintos</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>For a raster of landslide numbers or years. The value goes into a field.</source>
      <translation>Para un ráster de números o años de deslizamientos. El valor pasa a un campo.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Landslides</source>
      <translation>Deslizamientos</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Polygons, with their cells and area.</source>
      <translation>Polígonos, con sus celdas y su área.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Slope units</source>
      <translation>Unidades de ladera</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>half-basins,mapping units,catchments,hillslopes</source>
      <translation>semicuencas,unidades cartográficas,cuencas,laderas</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Divides a DEM into half-basins: the ground between a stream and the divide on one side of it. The polygons cover every cell, without gaps or slivers.

Each gets the mean and standard deviation of every quantity, the circular mean of every direction, the commonest category, and its landslides. Use the fields in Train a model, then Predict features and Classify features.</source>
      <translation>Divide un MDE en semicuencas: el terreno entre un cauce y la divisoria de uno de sus lados. Los polígonos cubren todas las celdas, sin huecos ni astillas.

Cada uno recibe la media y la desviación estándar de cada cantidad, la media circular de cada dirección, la categoría más frecuente y sus deslizamientos. Use los campos en «Entrenar un modelo», y luego «Predecir objetos» y «Clasificar objetos».</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>The factors to sum up in each unit. Default: elevation, slope, aspect and curvature.</source>
      <translation>Los factores que se resumen en cada unidad. Por defecto: elevación, pendiente, orientación y curvatura.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Mean size of a unit (ha)</source>
      <translation>Tamaño medio de una unidad (ha)</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Default: 20 ha, or 100 cells if that is more.</source>
      <translation>Por defecto: 20 ha, o 100 celdas si es más.</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Polygons with their factors, the label landslide, and landslide_count.</source>
      <translation>Polígonos con sus factores, la etiqueta landslide y landslide_count.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/__init__.py" />
      <source>1 Start here</source>
      <translation>1 Empiece aquí</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Install libraries</source>
      <translation>Instalar bibliotecas</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>dependencies,pip,setup,missing,torch</source>
      <translation>dependencias,pip,instalación,faltan,torch</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Installs the Python libraries that the plugin needs and this QGIS lacks. They go into your QGIS profile, and QGIS's own packages are never replaced. The log lists each library and its size before the download starts: a few hundred MB at most, without torch.

It uses QGIS's proxy. If it fails or you cancel, everything stays as it was.</source>
      <translation>Instala las bibliotecas de Python que el complemento necesita y que faltan en este QGIS. Van a su perfil de QGIS, y nunca se reemplazan los paquetes propios de QGIS. El registro lista cada biblioteca y su tamaño antes de la descarga: unos cientos de MB como máximo, sin torch.

Usa el proxy de QGIS. Si falla o usted cancela, todo queda como estaba.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Also install torch, for neural networks</source>
      <translation>Instalar también torch, para redes neuronales</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Needed only to train the two network models. On Linux it is about 3 GB.</source>
      <translation>Solo se necesita para entrenar los dos modelos de red. En Linux ocupa unos 3 GB.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Only list what would be installed</source>
      <translation>Solo listar lo que se instalaría</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Shows the libraries and their sizes in the log.</source>
      <translation>Muestra en el registro las bibliotecas y sus tamaños.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Folder of wheels</source>
      <translation>Carpeta de wheels</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>For a computer without internet: install from these files.</source>
      <translation>Para un equipo sin internet: instalar desde estos archivos.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Libraries</source>
      <translation>Bibliotecas</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Download size (MB)</source>
      <translation>Tamaño de la descarga (MB)</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Missing now: {names}.</source>
      <translation>Ahora faltan: {names}.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>Map susceptibility</source>
      <translation>Cartografiar la susceptibilidad</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>susceptibility,hazard,one run,map,report</source>
      <translation>susceptibilidad,amenaza,peligro,un solo paso,mapa,informe</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>From a DEM and your landslides to a classed map, with a report that says how far to trust it. No setting needs changing.

It derives terrain factors, draws samples, fits a model, tests it on blocks of ground that it has not seen, and classes the index by natural breaks (Jenks).

If landslides were looked for in only a part of the DEM, give that part as the surveyed area. The whole DEM is still mapped.</source>
      <translation>De un MDE y sus deslizamientos a un mapa de clases, con un informe que dice cuánto confiar en él. No hace falta cambiar ningún parámetro.

Deriva factores del terreno, toma muestras, ajusta un modelo, lo prueba en bloques de terreno no visto y clasifica el índice por rupturas naturales (Jenks).

Si solo se buscaron deslizamientos en una parte del MDE, indíquela como área inspeccionada. Aun así se cartografía todo el MDE.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>The verdict, the map, its tests, and what drives it.</source>
      <translation>El veredicto, el mapa, sus pruebas y qué lo determina.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>To explain the map, print it, or map another area.</source>
      <translation>Para explicar el mapa, imprimirlo o cartografiar otra área.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>The points that were fitted and scored.</source>
      <translation>Los puntos de ajuste y de evaluación.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Make sample data (simulated)</source>
      <translation>Crear datos de ejemplo (simulados)</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>demo,example,tutorial,simulated</source>
      <translation>demo,ejemplo,tutorial,simulado</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Writes a simulated study area to try the tools on: a DEM, dated landslides, geology, faults, roads, land cover, rainfall, earthquakes and InSAR points. None of it is real.

The relief follows the stream-power law of river erosion. Landslides favour steep slopes, weak rock, bare ground, faults and mines and, from 2011, roads.</source>
      <translation>Escribe un área de estudio simulada para probar las herramientas: MDE, deslizamientos fechados, geología, fallas, carreteras, cobertura del suelo, lluvia, sismos y puntos InSAR. Nada es real.

El relieve sigue la ley de potencia de la corriente de la erosión fluvial. Los deslizamientos se concentran en pendientes fuertes, roca débil, suelo desnudo, fallas y minas y, desde 2011, carreteras.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Width (cells of 30 m)</source>
      <translation>Ancho (celdas de 30 m)</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>The area is a square of this many cells.</source>
      <translation>El área es un cuadrado con este número de celdas por lado.</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Sample data</source>
      <translation>Datos de ejemplo</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Start with dem.tif and landslides.gpkg.</source>
      <translation>Empiece con dem.tif y landslides.gpkg.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/comparison.py" />
      <source>The two models share 0 factors: one has {own}, and the other {other}. Choose models whose factors have the same names.</source>
      <translation>Los dos modelos comparten 0 factores: uno tiene {own}, y el otro, {other}. Elija modelos cuyos factores tengan los mismos nombres.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/comparison.py" />
      <source>The models are compared on the {count} factors that they share. Only in the model: {own}. Only in the other model: {other}.</source>
      <translation>Los modelos se comparan en los {count} factores que comparten. Solo en el modelo: {own}. Solo en el otro modelo: {other}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/dependence.py" />
      <source>The model has no factor “{name}”. Choose among its {count}: {names}.</source>
      <translation>El modelo no tiene el factor «{name}». Elija entre sus {count}: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/dependence.py" />
      <source>A pair needs 2 different factors, but one is “{names}”. Name another.</source>
      <translation>Un par necesita 2 factores distintos, pero uno es «{names}». Indique otro.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>decreasing</source>
      <translation>decreciente</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>threshold–saturation</source>
      <translation>umbral–saturación</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>threshold–transition</source>
      <translation>umbral–transición</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>inverted U</source>
      <translation>U invertida</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>none of the four</source>
      <translation>ninguno de los cuatro</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/rows.py" />
      <source>The model holds 0 training rows to explain it against. Train it again.</source>
      <translation>El modelo contiene 0 filas de entrenamiento con que explicarlo. Entrénelo de nuevo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/shap_map.py" />
      <source>The cell size is {size:,.4g} m, the nearest multiple of the stack's.</source>
      <translation>El tamaño de celda es {size:.4g} m, el múltiplo más cercano del de la pila.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/shap_map.py" />
      <source>Expected time for {cells:,} cells: about {time}, or less if some are no-data. A smaller extent or a larger cell size is quicker.</source>
      <translation>Tiempo previsto para {cells} celdas: aprox. {time}, o menos si algunas no tienen datos. Una extensión menor o un tamaño de celda mayor lo reducen.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/shap_map.py" />
      <source>no factor raises it</source>
      <translation>ningún factor lo sube</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/site_cells.py" />
      <source>Site {number}</source>
      <translation>Sitio {number}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Not explained: it has no geometry.</source>
      <translation>Sin explicar: no tiene geometría.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Not explained: it lies off the stack.</source>
      <translation>Sin explicar: está fuera de la pila.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Not explained: it lies on no-data in {factors}.</source>
      <translation>Sin explicar: está en celdas sin datos de {factors}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>High ({index:.2f}) mainly because {up}.</source>
      <translation>Alta ({index:.2f}), sobre todo porque {up}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Low ({index:.2f}) mainly because {down}.</source>
      <translation>Baja ({index:.2f}), sobre todo porque {down}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Moderate ({index:.2f}): raised because {up}; lowered because {down}.</source>
      <translation>Moderada ({index:.2f}): sube porque {up}; baja porque {down}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Moderate ({index:.2f}).</source>
      <translation>Moderada ({index:.2f}).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>{count:,} of its cells lack a factor, and may be higher.</source>
      <translation>A {count} de sus celdas les falta un factor, y su índice puede ser mayor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Part of it lies off the stack, and may be higher.</source>
      <translation>Una parte está fuera de la pila, y su índice puede ser mayor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>The factors do not suit the model to compare with. {reason}</source>
      <translation>Los factores no sirven para el modelo con que comparar. {reason}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>“{name}” has {count:,} sites, and the limit is {limit:,}. Select fewer, or use SHAP map.</source>
      <translation>«{name}» tiene {count} sitios, y el límite es {limit}. Seleccione menos o use «Mapa SHAP».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>{count:,} of the {total:,} sites of “{name}” lie off the stack or on no-data, or have no geometry. They are not explained, which does not mean that they are safe.</source>
      <translation>{count} de los {total} sitios de «{name}» están fuera de la pila o en celdas sin datos, o no tienen geometría. No se explican, lo que no significa que sean seguros.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>a class unseen in training</source>
      <translation>una clase no vista en el entrenamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>flat</source>
      <translation>plana</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>{first} and {second}</source>
      <translation>{first} y {second}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>{first}, {second} and {third}</source>
      <translation>{first}, {second} y {third}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>{factor} is “{value}”</source>
      <translation>{factor} es «{value}»</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>the nearest of “{layer}” is {value} away</source>
      <translation>el objeto más cercano de «{layer}» está a {value}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>{factor} is {value}</source>
      <translation>{factor} es {value}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>This model's SHAP values are estimated by KernelSHAP, with a sampling error of up to ±{error:.2g} (one standard error).</source>
      <translation>Los valores SHAP de este modelo se estiman con KernelSHAP, con un error de muestreo de hasta ±{error:.2g} (un error estándar).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/band_dates.py" />
      <source>The bands of “{name}” have no dates. Put one such as 2005-10 or 2005-10-08 in the name of each file or band.</source>
      <translation>Las bandas de «{name}» no tienen fecha. Ponga una, como 2005-10 o 2005-10-08, en el nombre de cada archivo o banda.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/band_dates.py" />
      <source>“{name}” counts {units} in the {calendar} calendar. Convert its time axis to the standard calendar, from a date after 1900.</source>
      <translation>«{name}» cuenta {units} en el calendario {calendar}. Convierta su eje de tiempo al calendario estándar, desde una fecha posterior a 1900.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/binning.py" />
      <source>“{name}” is not a continuous factor. Remove its row from BREAKS.</source>
      <translation>«{name}» no es un factor continuo. Quite su fila de BREAKS.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/binning.py" />
      <source>“{name}” has a value in 0 surveyed cells. Remove it, or check its extent.</source>
      <translation>«{name}» tiene valor en 0 celdas inspeccionadas. Quítelo o revise su extensión.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/categories.py" />
      <source>“{field}” is empty in all {count:,} features of “{name}”. Choose another field.</source>
      <translation>«{field}» está vacío en los {count} objetos de «{name}». Elija otro campo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/categories.py" />
      <source>{count:,} features have no value in “{field}”, and get no class.</source>
      <translation>{count} objetos no tienen valor en «{field}» y quedan sin clase.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>These factors are exactly collinear, so that one follows from the others and their VIF is infinite: {names}.</source>
      <translation>Estos factores son exactamente colineales, de modo que uno se deduce de los otros y su VIF es infinito: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>No stack was written, since none of the kept factors is in a raster.</source>
      <translation>No se escribió ninguna pila, pues ningún factor conservado está en un ráster.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>There is no factor “{name}” to protect. The factors are: {names}.</source>
      <translation>No hay un factor «{name}» que proteger. Los factores son: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>There are {count} factors, and the limit is {limit}. Give fewer.</source>
      <translation>Hay {count} factores, y el límite es {limit}. Indique menos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>There are {count} samples, and the VIF of {factors} factors needs at least {least}. Add samples, or give fewer factors.</source>
      <translation>Hay {count} muestras, y el VIF de {factors} factores necesita al menos {least}. Añada muestras o indique menos factores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/density.py" />
      <source>The radius, {radius:g} m, is less than a cell of the grid, {size:.3g} m, so features could fall between cells. Give a larger radius, in metres.</source>
      <translation>El radio, {radius:g} m, es menor que una celda de la cuadrícula, {size:.3g} m, y podrían quedar objetos entre celdas. Indique un radio mayor, en metros.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/density.py" />
      <source>Field “{field}” of “{name}” has {good:,} weights above 0 and {bad:,} below. Choose a field with some weights above 0 and none below.</source>
      <translation>El campo «{field}» de «{name}» tiene {good} pesos mayores que 0 y {bad} menores. Elija un campo con algún peso mayor que 0 y ninguno menor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/density.py" />
      <source>{count:,} features of “{name}” have no “{field}”, and were left out.</source>
      <translation>{count} objetos de «{name}» no tienen «{field}» y se omitieron.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/density.py" />
      <source>“{name}” holds polygons, or both points and lines. Density takes points or lines: choose one kind, or use the polygons' centroids.</source>
      <translation>«{name}» contiene polígonos, o puntos y líneas a la vez. La densidad admite puntos o líneas: elija un tipo o use los centroides de los polígonos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/distance.py" />
      <source>No feature of “{name}” lies on the grid: the nearest is at least {gap:,.0f} m away. Check that the layer is of the same place and that its CRS is right.</source>
      <translation>Ningún objeto de «{name}» está en la cuadrícula: el más cercano queda al menos a {gap:.0f} m. Compruebe que la capa es del mismo lugar y que su SRC es correcto.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/frequency_ratio.py" />
      <source>“{name}” has a value at 0 landslides. Remove it, or check its extent.</source>
      <translation>«{name}» tiene valor en 0 deslizamientos. Quítelo o revise su extensión.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/frequency_ratio.py" />
      <source>The ratios of “{name}” rest on {used:,} of the {total:,} landslides.</source>
      <translation>Las razones de «{name}» se basan en {used} de los {total} deslizamientos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/frequency_ratio.py" />
      <source>“{name}” is constant: it has 1 class, {label}, and so tells nothing.</source>
      <translation>«{name}» es constante: tiene 1 clase, {label}, y no aporta nada.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>None</source>
      <translation>Sin aplicar</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Min–max</source>
      <translation>Mín–máx</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Logarithm</source>
      <translation>Logaritmo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Reciprocal</source>
      <translation>Recíproco</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Power 1/1.2</source>
      <translation>Potencia 1/1.2</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Forest-selected factors</source>
      <translation>Factores seleccionados por bosque</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>One-hot</source>
      <translation>One-hot</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_means.py" />
      <source>{count:,} cells lack a value on some dates. Their other dates stand in for those.</source>
      <translation>A {count} celdas les falta el valor en algunas fechas. Se suple con sus otras fechas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>0 of the {count} rasters lie in the period {first} to {last}: they run from {start} to {end}. Change the period.</source>
      <translation>0 de los {count} rásteres están en el periodo de {first} a {last}: van de {start} a {end}. Cambie el periodo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>“{name}” is in “{unit}”, which does not read as an amount or a rate. Give UNIT, such as mm, mm/day or 0.1 mm.</source>
      <translation>«{name}» está en «{unit}», que no se entiende como cantidad ni como tasa. Indique UNIT, por ejemplo mm, mm/day o 0.1 mm.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>Several bands of “{first}” are dated {date}. Sum them up to one a day.</source>
      <translation>Varias bandas de «{first}» tienen la fecha {date}. Agréguelas a una por día.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>Two rasters are dated {date}: “{first}” and “{second}”. Leave one out.</source>
      <translation>Dos rásteres tienen la fecha {date}: «{first}» y «{second}». Quite uno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>no unit</source>
      <translation>sin unidad</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The period's rasters have different units: {units}. Convert them to one, or give UNIT if they are the same.</source>
      <translation>Los rásteres del periodo tienen unidades distintas: {units}. Conviértalos a una sola, o indique UNIT si son la misma.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>“{name}” states no unit, and IMERG, TRMM and ERA5 often hold rates or scaled values. Give UNIT, such as mm, mm/hr, 0.001 mm/hr or m/day.</source>
      <translation>«{name}» no declara su unidad, e IMERG, TRMM y ERA5 suelen contener tasas o valores escalados. Indique UNIT, por ejemplo mm, mm/hr, 0.001 mm/hr o m/day.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The rasters state no unit, so they count as amounts, not as rates.</source>
      <translation>Los rásteres no declaran su unidad, así que cuentan como cantidades y no como tasas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The rasters are {step:.0f} days apart. A year's total is {times:,.8g} times their mean.</source>
      <translation>Los rásteres distan {step:.0f} días. El total de un año es {times:,.8g} veces su media.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The rasters of “{name}” are a year apart, but by their dates or their unit each may hold only part of it, and an annual total would be too low. Add the other months.</source>
      <translation>Los rásteres de «{name}» distan un año, pero por sus fechas o su unidad cada uno puede abarcar solo una parte, y el total anual sería demasiado bajo. Añada los demás meses.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>Some rasters of the period stand for a year or a month, and others for shorter times. Give rasters of one kind.</source>
      <translation>Unos rásteres del periodo representan un año o un mes, y otros lapsos más cortos. Indique rásteres de un solo tipo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The rasters of “{name}” are {step:.0f} days apart. A total needs yearly, monthly, ten-day, five-day or daily ones.</source>
      <translation>Los rásteres de «{name}» distan {step:.0f} días. Un total requiere que sean anuales, mensuales, de diez días, de cinco días o diarios.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The months of “{name}” are in m, which in ERA5 means m a day. Give m/day or m/month as UNIT, or choose the statistic Mean.</source>
      <translation>Los meses de «{name}» están en m, que en ERA5 significa m por día. Indique m/day o m/month como UNIT, o elija el estadístico Media.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>No raster of “{name}” in the period is of month {months}, so an annual total would be too low. Add those months, or lengthen the period.</source>
      <translation>Ningún ráster de «{name}» en el periodo es del mes {months}, así que el total anual sería demasiado bajo. Añada esos meses o alargue el periodo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>If each raster holds a whole year's total, choose the statistic Mean, or name each file by its year alone.</source>
      <translation>Si cada ráster contiene el total de un año entero, elija el estadístico Media o nombre cada archivo solo con su año.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The period lacks rasters for {count:,} of its {total:,} dates: {dates}.</source>
      <translation>Al periodo le faltan rásteres en {count} de sus {total} fechas: {dates}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The mean of the same season on other dates stands in for each.</source>
      <translation>Cada uno se suple con la media de la misma época del año en otras fechas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/ratio_maps.py" />
      <source>{count:,} cells hold a class of “{name}” that the surveyed area lacks. They have no ratio, and are left without a value.</source>
      <translation>{count} celdas tienen una clase de «{name}» ausente del área inspeccionada. No tienen razón de frecuencias y quedan sin valor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/rebuilding.py" />
      <source>“{name}” is from a stack of forest-selected factors. That choice has seen every landslide, so any score would be too high. Give the whole stack, and choose the forest-selected transform (TRANSFORM) in Train a model.</source>
      <translation>«{name}» procede de una pila de factores seleccionados por bosque. Esa selección vio todos los deslizamientos, así que toda puntuación sería demasiado alta. Indique la pila completa y elija la transformación «Factores seleccionados por bosque» (TRANSFORM) en «Entrenar un modelo».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/rebuilding.py" />
      <source>“{name}” was made from the landslides, and cannot be rebuilt without those held out, so any score would be too high. Remove it from the factors. Only frequency-ratio ranks of ordinary factors and the cluster attribute, with their values unchanged, can be rebuilt.</source>
      <translation>«{name}» se creó a partir de los deslizamientos y no puede reconstruirse sin los reservados, así que toda puntuación sería demasiado alta. Quítelo de los factores. Solo pueden reconstruirse los rangos de razón de frecuencias de factores ordinarios y el atributo de clúster, con sus valores intactos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/rebuilding.py" />
      <source>“{name}” was made from “{source}”, whose features are the landslides themselves. A model would only find them again, and call all other ground safe. Remove it from the factors.</source>
      <translation>«{name}» se creó a partir de «{source}», cuyos objetos son los propios deslizamientos. Un modelo solo volvería a encontrarlos y daría por seguro el resto del terreno. Quítelo de los factores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/screening.py" />
      <source>“{name}” has one value at all the samples used, so it tells nothing apart.</source>
      <translation>«{name}» tiene un solo valor en todas las muestras usadas, así que no distingue nada.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/seismic.py" />
      <source>{count:,} earthquakes of “{name}” lack a date, place or magnitude, and are left out.</source>
      <translation>{count} sismos de «{name}» carecen de fecha, lugar o magnitud, y se omiten.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/seismic.py" />
      <source>{used:,} of the {total:,} earthquakes of “{name}” count: {near:,} are near enough to the grid, and {timely:,} lie in the period.</source>
      <translation>Cuentan {used} de los {total} sismos de «{name}»: {near} están lo bastante cerca de la cuadrícula y {timely} caen en el periodo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/seismic.py" />
      <source>Check the period, and the area that was exported.</source>
      <translation>Revise el periodo y el área que se exportó.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/seismic.py" />
      <source>“{name}” has magnitudes up to {magnitude:g} and depths up to {depth:g} km. Check those columns, and give depths in km.</source>
      <translation>«{name}» tiene magnitudes de hasta {magnitude:g} y profundidades de hasta {depth:g} km. Revise esas columnas y dé las profundidades en km.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/shapes.py" />
      <source>{count:,} features of “{name}” have no geometry, or none that the grid's CRS can hold, and were left out.</source>
      <translation>{count} objetos de «{name}» no tienen geometría, o el SRC de la cuadrícula no la admite, y se omitieron.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/shapes.py" />
      <source>“{name}” does not overlap the mapped area: 0 of its features lie within {reach:g} km of it. Check that the layer is of the same place and that its CRS is right.</source>
      <translation>«{name}» no se superpone al área cartografiada: 0 de sus objetos están a menos de {reach:g} km de ella. Compruebe que la capa es del mismo lugar y que su SRC es correcto.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/stacking.py" />
      <source>“{name}” holds {value:g}, but categories must be whole numbers below {limit:,}. Give it as a continuous factor, or recode it.</source>
      <translation>«{name}» contiene {value:g}, pero las categorías deben ser enteros menores que {limit}. Indíquelo como factor continuo o recodifíquelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/stacking.py" />
      <source>“{name}” has no value in {missing:,} of the grid's {cells:,} cells.</source>
      <translation>«{name}» no tiene valor en {missing} de las {cells} celdas de la cuadrícula.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/stacking.py" />
      <source>{names} names were given for {bands} bands ({present}). Give one for each band, in that order; an empty one keeps the band's name.</source>
      <translation>Se indicaron {names} nombres para {bands} bandas ({present}). Indique uno por banda, en ese orden; uno vacío conserva el nombre de la banda.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/absurd_heights.py" />
      <source>{count:,} cells of “{name}” are higher than {limit:,.0f} m. Check that it is a DEM, and set the unit of the heights (Z_UNIT).</source>
      <translation>{count} celdas de «{name}» superan los {limit:.0f} m. Compruebe que es un MDE e indique la unidad de las alturas (Z_UNIT).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/absurd_heights.py" />
      <source>{count:,} cells of “{name}” lie below {limit:,.0f} m, and were taken as sea floor. If they are not, set them to no-data.</source>
      <translation>{count} celdas de «{name}» están por debajo de {limit:.0f} m y se tomaron como fondo marino. Si no lo son, márquelas como sin datos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/absurd_heights.py" />
      <source>“{name}” has 0 cells with a height. Choose another DEM.</source>
      <translation>«{name}» tiene 0 celdas con altura. Elija otro MDE.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/absurd_heights.py" />
      <source>{count:,} cells of “{name}” hold heights that cannot be terrain there, such as {example:g} m, and were taken as no-data.</source>
      <translation>{count} celdas de «{name}» tienen alturas imposibles en ese terreno, como {example:g} m, y se tomaron como sin datos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/dem.py" />
      <source>“{name}” has only {rows} × {cols} cells. Use a DEM of a larger area.</source>
      <translation>«{name}» solo tiene {rows} × {cols} celdas. Use un MDE de un área mayor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/dem.py" />
      <source>The unit of “{name}” is “{unit}”, which is not a known unit of height, so metres were assumed. Check that it is a DEM, and set the unit of the heights (Z_UNIT).</source>
      <translation>La unidad de «{name}» es «{unit}», que no es una unidad de altura conocida, así que se supusieron metros. Compruebe que es un MDE e indique la unidad de las alturas (Z_UNIT).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/dem.py" />
      <source>The CRS of “{name}” is in {unit}, and its heights have no stated unit, so metres were assumed. If they are feet, every slope is too steep: set the unit of the heights (Z_UNIT).</source>
      <translation>El SRC de «{name}» está en {unit} y sus alturas no indican unidad, así que se supusieron metros. Si son pies, todas las pendientes son excesivas: indique la unidad de las alturas (Z_UNIT).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/flow.py" />
      <source>“{name}” has {cells:,} cells. Flow routing needs {size} bytes for each, so this computer can take {limit:,}. Clip the DEM to a catchment, use larger cells, or leave out what depends on flow.</source>
      <translation>«{name}» tiene {cells} celdas. El cálculo del flujo necesita {size} bytes por celda, así que este equipo admite {limit}. Recorte el MDE a una cuenca, use celdas mayores u omita lo que depende del flujo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/hydrology.py" />
      <source>“{name}” has no stream: a stream drains {least:g} km², and no cell drains more than {most:.3g} km². Lower the area at which a stream begins.</source>
      <translation>«{name}» no tiene cauces: un cauce drena {least:g} km², y ninguna celda drena más de {most:.3g} km². Reduzca el área en que comienza un cauce.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Each radius must be above 0 and at most {limit:.0f} m, such as 100, 1500.</source>
      <translation>Cada radio debe ser mayor que 0 y de {limit:.0f} m como máximo, como 100, 1500.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Elevation</source>
      <translation>Elevación</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Slope</source>
      <translation>Pendiente</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Aspect</source>
      <translation>Orientación</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Total curvature</source>
      <translation>Curvatura total</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Plan curvature</source>
      <translation>Curvatura en planta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Profile curvature</source>
      <translation>Curvatura de perfil</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Relief in 3 × 3 cells</source>
      <translation>Relieve en 3 × 3 celdas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Terrain ruggedness index (TRI)</source>
      <translation>Índice de escabrosidad del terreno (TRI)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Flow accumulation</source>
      <translation>Acumulación de flujo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Topographic wetness index (TWI)</source>
      <translation>Índice topográfico de humedad (TWI)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Stream power index (SPI)</source>
      <translation>Índice de potencia de la corriente (SPI)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Sediment transport index (STI)</source>
      <translation>Índice de transporte de sedimentos (STI)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Northness</source>
      <translation>Componente norte</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Eastness</source>
      <translation>Componente este</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Roughness, √(max² − min²)</source>
      <translation>Rugosidad, √(max² − min²)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Height above the nearest stream</source>
      <translation>Altura sobre el cauce más cercano</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Distance to streams</source>
      <translation>Distancia a cauces</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Landform classes</source>
      <translation>Clases de geoformas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Topographic position (TPI), at each radius</source>
      <translation>Posición topográfica (TPI), en cada radio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Relief, at each radius</source>
      <translation>Relieve, en cada radio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Relative height, at each radius</source>
      <translation>Altura relativa, en cada radio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Smoothed slope, at each radius</source>
      <translation>Pendiente suavizada, en cada radio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Smoothed total curvature, at each radius</source>
      <translation>Curvatura total suavizada, en cada radio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Smoothed plan curvature, at each radius</source>
      <translation>Curvatura en planta suavizada, en cada radio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Smoothed profile curvature, at each radius</source>
      <translation>Curvatura de perfil suavizada, en cada radio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Vector ruggedness (VRM)</source>
      <translation>Escabrosidad vectorial (VRM)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>None of the model's factors ({names}) was made by Terrain factors. Leave the model out, and choose the factors.</source>
      <translation>Ningún factor del modelo ({names}) se creó con «Factores del terreno». Omita el modelo y elija los factores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>The model also needs {names}. Add them with Stack factors.</source>
      <translation>El modelo también necesita {names}. Añádalos con «Apilar factores».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>“{name}” has cells of {found:.3g} m, and the model was trained on cells of {trained:.3g} m. The DEM was resampled to that size.</source>
      <translation>«{name}» tiene celdas de {found:.3g} m, y el modelo se entrenó con celdas de {trained:.3g} m. El MDE se remuestreó a ese tamaño.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>“{name}” has cells of {found:.3g} m, and the model was trained on cells of {trained:.3g} m. Slopes are gentler on larger cells, so the map may be wrong and may look too safe. Use a DEM of that cell size, or train on this one's.</source>
      <translation>«{name}» tiene celdas de {found:.3g} m, y el modelo se entrenó con celdas de {trained:.3g} m. Las pendientes son más suaves en celdas mayores, así que el mapa puede ser erróneo y parecer demasiado seguro. Use un MDE con ese tamaño de celda o entrene con el de este.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>The factors have cells of {found:.4g} m; those of training had {trained:.4g} m.</source>
      <translation>Los factores tienen celdas de {found:.4g} m; las del entrenamiento eran de {trained:.4g} m.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain_recipes.py" />
      <source>The model's description of “{name}” is damaged, or comes from a newer release. Train the model again, or update the plugin.</source>
      <translation>La descripción de «{name}» en el modelo está dañada o es de una versión más reciente. Entrene de nuevo el modelo o actualice el complemento.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/transformed_stack.py" />
      <source>“{name}” has a value in 0 cells. Remove it from the factors.</source>
      <translation>«{name}» tiene valor en 0 celdas. Quítelo de los factores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/transformed_stack.py" />
      <source>“{name}” has {count} categories, and one-hot bands are made for at most {limit}. Group them into fewer classes.</source>
      <translation>«{name}» tiene {count} categorías, y se crean bandas one-hot para {limit} como máximo. Agrúpelas en menos clases.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/units/slope_units.py" />
      <source>{count:,} slope units were made, of {size:,.1f} ha on average.</source>
      <translation>Se crearon {count} unidades de ladera, de {size:.1f} ha en promedio.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/units/slope_units.py" />
      <source>A slope unit needs {cells} cells, which is {least:.3g} ha in “{name}”. Give a larger target size, or use a finer DEM.</source>
      <translation>Una unidad de ladera necesita {cells} celdas, que son {least:.3g} ha en «{name}». Indique un tamaño mayor o use un MDE más fino.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/units/slope_units.py" />
      <source>{names} came from the landslides, so any score with them would be too high. They were left out of the slope units.</source>
      <translation>{names}: proceden de los deslizamientos, así que toda puntuación con ellos sería demasiado alta. Se omitieron de las unidades de ladera.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/units/slope_units.py" />
      <source>{count:,} of the {total:,} landslides in “{name}” lie in no slope unit.</source>
      <translation>{count} de los {total} deslizamientos de «{name}» no están en ninguna unidad de ladera.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/vegetation.py" />
      <source>Red and near infrared are both band {band} of “{name}”. Choose each one's band.</source>
      <translation>El rojo y el infrarrojo cercano son ambos la banda {band} de «{name}». Elija la banda de cada uno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/vegetation.py" />
      <source>“{name}” states its own scale and offset. Leave SCALE and OFFSET empty.</source>
      <translation>«{name}» indica su propia escala y desplazamiento. Deje vacíos SCALE y OFFSET.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/vegetation.py" />
      <source>“{name}” has 0 cells with reflectance in both bands. Check the scale and offset.</source>
      <translation>«{name}» tiene 0 celdas con reflectancia en ambas bandas. Revise la escala y el desplazamiento.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/vegetation.py" />
      <source>“{name}” holds counts, not reflectance, and states no offset, so 0 was assumed. Landsat Collection 2 and Sentinel-2 since 2022 have one: give SCALE and OFFSET.</source>
      <translation>«{name}» contiene niveles digitales, no reflectancia, y no indica desplazamiento, así que se supuso 0. Landsat Collection 2 y Sentinel-2 desde 2022 lo tienen: indique SCALE y OFFSET.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/attribute_table.py" />
      <source>No attribute table has a column “{column}”. Choose one of these, or none: {present}.</source>
      <translation>Ninguna tabla de atributos tiene la columna «{column}». Elija una de estas, o ninguna: {present}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/crs.py" />
      <source>Could not convert between the layers' CRSs. Check each layer's CRS.</source>
      <translation>No se pudo convertir entre los SRC de las capas. Revise el SRC de cada capa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/crs.py" />
      <source>“{name}” has no CRS. Set one with Assign projection, or in its properties.</source>
      <translation>«{name}» no tiene SRC. Defínalo con «Asignar proyección» o en sus propiedades.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/factor.py" />
      <source>{count} factors are named “{name}”. Factors are matched by name, so rename the layers, or give other names in Stack factors.</source>
      <translation>{count} factores se llaman «{name}». Los factores se emparejan por nombre: renombre las capas o indique otros nombres en «Apilar factores».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/factor.py" />
      <source>“{name}” has at least {count} different values, and a categorical factor may have {limit}. Give it as a continuous factor, or group its values into classes.</source>
      <translation>«{name}» tiene al menos {count} valores distintos, y un factor categórico admite {limit}. Indíquelo como factor continuo o agrupe sus valores en clases.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/faults.py" />
      <source>Could not read “{name}”. Check that the file is whole and opens in QGIS.</source>
      <translation>No se pudo leer «{name}». Compruebe que el archivo está completo y se abre en QGIS.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/faults.py" />
      <source>Could not write “{name}”. Check that the disk has room, that the folder is writable and that no other program has the file open.</source>
      <translation>No se pudo escribir «{name}». Compruebe que hay espacio en disco, que la carpeta permite escribir y que ningún otro programa tiene abierto el archivo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/features.py" />
      <source>Field “{field}” of “{name}”</source>
      <translation>El campo «{field}» de «{name}»</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/features.py" />
      <source>No feature of “{name}” can lie in its CRS, {crs}. Assign its true CRS.</source>
      <translation>Ningún objeto de «{name}» puede estar en su SRC, {crs}. Asígnele su SRC real.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/features.py" />
      <source>“{name}” has 0 features. Check its filter and selection, or choose another.</source>
      <translation>«{name}» tiene 0 objetos. Revise su filtro y su selección, o elija otra capa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/features.py" />
      <source>“{name}” is a table with no geometry. Make it a layer first, for example with Create points layer from table.</source>
      <translation>«{name}» es una tabla sin geometría. Conviértala antes en capa, por ejemplo con «Crear capa de puntos a partir de tabla».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/grid.py" />
      <source>The extent holds 0 cells of the raster, which spans {bounds}. Choose an extent that overlaps it, and check the extent's CRS.</source>
      <translation>La extensión contiene 0 celdas del ráster, que abarca {bounds}. Elija una extensión que se le superponga y revise el SRC de la extensión.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>“{name}” has no field “{field}”. Choose one of its {count} fields: {present}.</source>
      <translation>«{name}» no tiene el campo «{field}». Elija uno de sus {count} campos: {present}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>“{short}” may be “{long}”, as a shapefile shortens it. Save the features as a GeoPackage instead, and repeat the steps from there.</source>
      <translation>«{short}» puede ser «{long}», tal como lo acorta un shapefile. Guarde los objetos como GeoPackage y repita los pasos desde ahí.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>{place} holds “{value}” in row {row}, which is not a number. Correct it.</source>
      <translation>{place} contiene «{value}» en la fila {row}, que no es un número. Corríjalo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>{place} holds “{value}”, where the comma may mark decimals or thousands. Write its numbers with a decimal point and no thousands separator.</source>
      <translation>{place} contiene «{value}», donde la coma puede marcar decimales o miles. Escriba los números con punto decimal y sin separador de miles.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>{place} holds “{value}” in row {row}, which is not a date. Write it as 2005-10-08, or as a year.</source>
      <translation>{place} contiene «{value}» en la fila {row}, que no es una fecha. Escríbala como 2005-10-08, o como un año.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>{place} holds “{value}”, which is ambiguous: the day may come before or after the month. Write dates as year-month-day, such as 2005-10-08.</source>
      <translation>{place} contiene «{value}», que es ambiguo: el día puede ir antes o después del mes. Escriba las fechas como año-mes-día, como 2005-10-08.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>“{name}” holds several rasters. Add the one you need to QGIS, and use it.</source>
      <translation>«{name}» contiene varios rásteres. Añada a QGIS el que necesite y úselo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>“{name}” has no CRS or position on the map. Georeference it first.</source>
      <translation>«{name}» no tiene SRC ni posición en el mapa. Georreferéncielo primero.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>“{name}” has {cells:,} cells, and the limit is {limit:,}. Cut it into tiles.</source>
      <translation>«{name}» tiene {cells} celdas, y el límite es {limit}. Divídalo en teselas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>The description of band {band} of “{name}” is damaged, or comes from a newer release. Make the stack again, or update the plugin.</source>
      <translation>La descripción de la banda {band} de «{name}» está dañada o es de una versión más reciente. Cree de nuevo la pila o actualice el complemento.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>“{name}” has a CRS in degrees but spans {bounds}. Assign its true CRS.</source>
      <translation>«{name}» tiene un SRC en grados, pero abarca {bounds}. Asígnele su SRC real.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_writer.py" />
      <source>“{name}” needs {size:,} MB, and its disk has {free:,} MB free. Free some room, or write to another disk.</source>
      <translation>«{name}» necesita {size} MB, y su disco tiene {free} MB libres. Libere espacio o escriba en otro disco.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/sheets.py" />
      <source>“{name}” is empty, or is not plain text. Save it as CSV in UTF-8.</source>
      <translation>«{name}» está vacío o no es texto sin formato. Guárdelo como CSV en UTF-8.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/sheets.py" />
      <source>If its short last row is whole, end that with a line break.</source>
      <translation>Si su última fila, más corta, está completa, termínela con un salto de línea.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/sheets.py" />
      <source>The last row of “{name}” is a sum of the others (“{label}”). Delete it or, if it is data, move it up.</source>
      <translation>La última fila de «{name}» es la suma de las demás («{label}»). Elimínela o, si son datos, súbala.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/stack.py" />
      <source>“{name}” has no band {band}. Choose one from 1 to {count}.</source>
      <translation>«{name}» no tiene la banda {band}. Elija una de 1 a {count}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/stack.py" />
      <source>“{name}” lacks {count} of the factors needed: {missing}. It has {present}. Add or rename them with Stack factors.</source>
      <translation>A «{name}» le faltan {count} de los factores necesarios: {missing}. Tiene {present}. Añádalos o renómbrelos con «Apilar factores».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/stack.py" />
      <source>“{name}” does not overlap the mapped area ({bounds}): it covers 0 of its cells. Check that the layer is of the same place and that its CRS is right.</source>
      <translation>«{name}» no se superpone al área cartografiada ({bounds}): cubre 0 de sus celdas. Compruebe que la capa es del mismo lugar y que su SRC es correcto.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/truncation.py" />
      <source>“{name}” is cut short. Copy or download it again.</source>
      <translation>«{name}» está truncado. Cópielo o descárguelo de nuevo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_reader.py" />
      <source>“{name}” has {count} fields named “{field}”. Give each its own name.</source>
      <translation>«{name}» tiene {count} campos llamados «{field}». Dé a cada uno su propio nombre.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_reader.py" />
      <source>“{name}” has no layer “{layer}”. Add the layer to QGIS, and choose it there.</source>
      <translation>«{name}» no tiene la capa «{layer}». Añada la capa a QGIS y elíjala allí.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_reader.py" />
      <source>“{name}” has {count:,} features, and the limit is {limit:,}. Split it.</source>
      <translation>«{name}» tiene {count} objetos, y el límite es {limit}. Divida la capa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_writer.py" />
      <source>“{name}” is a shapefile, which shortens these field names: {fields}. Write a GeoPackage if later steps must find them.</source>
      <translation>«{name}» es un shapefile, que acorta estos nombres de campo: {fields}. Escriba un GeoPackage si los pasos posteriores deben encontrarlos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_writer.py" />
      <source>Cannot write features as “{name}”. End the name in .gpkg, .csv or .xlsx.</source>
      <translation>No se pueden escribir objetos como «{name}». Termine el nombre en .gpkg, .csv o .xlsx.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>landslide</source>
      <translation>deslizamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>Two outputs are both “{path}”. Give each its own name.</source>
      <translation>Dos salidas son «{path}». Dé a cada una su propio nombre.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>This needs the Python library “{name}”, which this QGIS lacks. Run Install libraries (lsm:installdependencies) from the Processing Toolbox, then try again.</source>
      <translation>Se necesita la biblioteca de Python «{name}», que falta en este QGIS. Ejecute «Instalar bibliotecas» (lsm:installdependencies) desde la Caja de herramientas de Procesos y vuelva a intentarlo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>The computer ran out of memory. Use a smaller area or larger cells.</source>
      <translation>El equipo se quedó sin memoria. Use un área menor o celdas mayores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>A file could not be read or written. Check the disk's room and permissions.</source>
      <translation>No se pudo leer o escribir un archivo. Revise el espacio en disco y los permisos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/call.py" />
      <source>Writing “{path}” would overwrite the input “{name}”. Choose another name for the output.</source>
      <translation>Escribir «{path}» sobrescribiría la entrada «{name}». Elija otro nombre para la salida.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Natural breaks (Jenks)</source>
      <translation>Rupturas naturales (Jenks)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Given breaks</source>
      <translation>Rupturas indicadas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Natural breaks give the least variance within classes, as in the papers.</source>
      <translation>Las rupturas naturales dan la menor varianza dentro de las clases, como en los artículos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Method</source>
      <translation>Método</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Five classes are named very low to very high.</source>
      <translation>Cinco clases se nombran de muy baja a muy alta.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Number of classes</source>
      <translation>Número de clases</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>For Given breaks: the inner breaks, separated by commas, such as 0.2, 0.4, 0.6, 0.8.</source>
      <translation>Para «Rupturas indicadas»: las rupturas interiores, separadas por comas, como 0.2, 0.4, 0.6, 0.8.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/explaining.py" />
      <source>A second model. The two are compared on the factors that they share.</source>
      <translation>Un segundo modelo. Ambos se comparan en los factores que comparten.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/explaining.py" />
      <source>Model to compare with</source>
      <translation>Modelo con que comparar</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/explaining.py" />
      <source>For networks and the support vector machine only. More predictions take longer, and lessen the sampling error.</source>
      <translation>Solo para redes y la máquina de vectores de soporte. Más predicciones tardan más y reducen el error de muestreo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/explaining.py" />
      <source>Predictions for each KernelSHAP explanation</source>
      <translation>Predicciones por explicación KernelSHAP</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>The heights of the ground, in any CRS.</source>
      <translation>Las alturas del terreno, en cualquier SRC.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>By default, the band's unit or the vertical CRS decides; without either, metres.</source>
      <translation>Por defecto decide la unidad de la banda o el SRC vertical; si no hay ninguno, metros.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>As the DEM states</source>
      <translation>La que indica el MDE</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Metres</source>
      <translation>Metros</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Feet</source>
      <translation>Pies</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>US survey feet</source>
      <translation>Pies topográficos de EE. UU.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Decimetres</source>
      <translation>Decímetros</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Centimetres</source>
      <translation>Centímetros</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Unit of the heights</source>
      <translation>Unidad de las alturas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>Every library is already installed.</source>
      <translation>Todas las bibliotecas ya están instaladas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>{count} libraries, {size} to download, go into “{folder}”.</source>
      <translation>{count} bibliotecas, con {size} de descarga, van a «{folder}».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The libraries are installed. There is no need to restart QGIS.</source>
      <translation>Las bibliotecas están instaladas. No hace falta reiniciar QGIS.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The QGIS profile cannot be written to: “{folder}”. Make it writable, or choose another under Settings, User Profiles.</source>
      <translation>No se puede escribir en el perfil de QGIS: «{folder}». Dele permiso de escritura o elija otro en Configuración, Perfiles de usuario.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>Looking for {names}…</source>
      <translation>Buscando {names}…</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The libraries were downloaded but do not start in this QGIS, so none was installed. Update QGIS, then try again.</source>
      <translation>Las bibliotecas se descargaron, pero no arrancan en este QGIS, así que no se instaló ninguna. Actualice QGIS y vuelva a intentarlo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>This QGIS lacks pip 22.2 or later, which installs the libraries. Install python3-pip with the program that installed QGIS, then try again.</source>
      <translation>A este QGIS le falta pip 22.2 o posterior, que instala las bibliotecas. Instale python3-pip con el programa que instaló QGIS y vuelva a intentarlo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The package index could not be reached, and nothing was installed. Check the network and the proxy under Settings, Options, Network, or give a folder of wheels.</source>
      <translation>No se pudo acceder al índice de paquetes y no se instaló nada. Revise la red y el proxy en Configuración, Opciones, Red, o indique una carpeta de wheels.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The folder lacks a wheel that suits this Python, and nothing was installed. Download the wheels for this system and Python version, as the manual shows.</source>
      <translation>En la carpeta falta un wheel adecuado para este Python, y no se instaló nada. Descargue los wheels para este sistema y esta versión de Python, como indica el manual.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>A library has no wheel that suits this Python and QGIS's own packages, and nothing was installed. Use a current long-term release of QGIS.</source>
      <translation>Una biblioteca no tiene un wheel compatible con este Python y los paquetes de QGIS, y no se instaló nada. Use una versión de largo plazo (LTR) vigente de QGIS.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layer_sources.py" />
      <source>“{name}” is not a raster file, or holds several rasters. Add the one you need to QGIS, or save it as a GeoTIFF.</source>
      <translation>«{name}» no es un archivo ráster, o contiene varios rásteres. Añada a QGIS el que necesite o guárdelo como GeoTIFF.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layer_sources.py" />
      <source>“{name}” holds {count} layers, and “{layer}” is only the first. Merge them, or name one as FILE|layername=NAME.</source>
      <translation>«{name}» contiene {count} capas, y «{layer}» es solo la primera. Combínelas o indique una como FILE|layername=NAME.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>points</source>
      <translation>puntos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>lines</source>
      <translation>líneas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>polygons</source>
      <translation>polígonos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>“{name}” holds {found}, but “{label}” takes {wanted}. Choose another layer.</source>
      <translation>«{name}» contiene {found}, pero «{label}» admite {wanted}. Elija otra capa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>Landslide inventory</source>
      <translation>Inventario de deslizamientos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>The landslides, as points, lines or polygons.</source>
      <translation>Los deslizamientos, como puntos, líneas o polígonos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>The polygons in which landslides were looked for. Only they are sampled and scored. Leave it empty if the whole raster was surveyed.</source>
      <translation>Los polígonos donde se buscaron deslizamientos. Solo ahí se muestrea y se evalúa. Déjela vacía si se inspeccionó todo el ráster.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>Surveyed area</source>
      <translation>Área inspeccionada</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>The raster whose cells the output takes, often the DEM.</source>
      <translation>El ráster cuyas celdas toma la salida, a menudo el MDE.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>Could not load “{label}” from {value}. Check that it exists and opens in QGIS.</source>
      <translation>No se pudo cargar «{label}» desde {value}. Compruebe que existe y se abre en QGIS.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>With a velocity, Recommended becomes the attention network, which alone uses it.</source>
      <translation>Con una velocidad, «Recomendado» pasa a ser la red de atención, la única que la usa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>In the library's own names, such as n_estimators and 500.</source>
      <translation>Con los nombres de la biblioteca, como n_estimators y 500.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Fitted inside each fold and kept in the model, which takes raw factors.</source>
      <translation>Se ajusta en cada pliegue y se guarda en el modelo, que recibe factores sin transformar.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>For screening. The papers use 10 or 5.</source>
      <translation>Para el cribado. Los artículos usan 10 o 5.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>For screening. The papers use 0.8 or 0.7.</source>
      <translation>Para el cribado. Los artículos usan 0.8 o 0.7.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Largest correlation</source>
      <translation>Correlación máxima</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>AUC on held-out ground</source>
      <translation>AUC en terreno reservado</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>AUC of a random split (optimistic)</source>
      <translation>AUC de una partición aleatoria (optimista)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Encoding</source>
      <translation>Codificación</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>How classes become numbers, inside each fold.</source>
      <translation>Cómo se convierten las clases en números, en cada pliegue.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Screening</source>
      <translation>Cribado</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Drops redundant factors, inside each fold.</source>
      <translation>Descarta los factores redundantes, en cada pliegue.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Spatial folds</source>
      <translation>Pliegues espaciales</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Each part of the area is held out in turn. 0 skips validation.</source>
      <translation>Cada parte del área se reserva por turno. 0 omite la validación.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Repeats</source>
      <translation>Repeticiones</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Validates again with other blocks and splits, for a steadier score.</source>
      <translation>Valida de nuevo con otros bloques y particiones, para una puntuación más estable.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Gap between folds (m)</source>
      <translation>Separación entre pliegues (m)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>No fitted sample is this near a scored one. Default: as far as landslides cluster.</source>
      <translation>Ninguna muestra de ajuste queda tan cerca de una evaluada. Por defecto: la distancia a la que se agrupan los deslizamientos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>First date to hold out</source>
      <translation>Primera fecha reservada</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>With a date field: a year, or a date such as 2005-10-08. Default: by the test share.</source>
      <translation>Con un campo de fecha: un año, o una fecha como 2005-10-08. Por defecto: según la proporción de prueba.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Test share of the random split</source>
      <translation>Proporción de prueba de la partición aleatoria</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>0.3 gives the papers' 70:30 split, and 0 skips it.</source>
      <translation>0.3 da la partición 70:30 de los artículos, y 0 la omite.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Random folds</source>
      <translation>Pliegues aleatorios</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Adds the papers' random k-fold, which then gives AUC_RANDOM. 0 skips it.</source>
      <translation>Añade los k pliegues aleatorios de los artículos, que dan entonces AUC_RANDOM. 0 los omite.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Threshold for the metrics</source>
      <translation>Umbral para las métricas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>An index from here up counts as a landslide in accuracy, recall and the like.</source>
      <translation>Un índice igual o mayor cuenta como deslizamiento en la exactitud, la exhaustividad y similares.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Settings to try by random search</source>
      <translation>Configuraciones que probar por búsqueda aleatoria</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Each costs three more fits in every fold. Given settings stay fixed. 0 skips it.</source>
      <translation>Cada una cuesta tres ajustes más por pliegue. Los parámetros indicados quedan fijos. 0 omite la búsqueda.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Search the weight of the deformation constraint</source>
      <translation>Buscar el peso de la restricción de deformación</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>For the attention network: tries β from 0 to 1 inside each fold.</source>
      <translation>Para la red de atención: prueba β de 0 a 1 en cada pliegue.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>1 fold leaves nothing to fit on. Give 2 or more, or 0 for none.</source>
      <translation>1 pliegue no deja nada con que ajustar. Indique 2 o más, o 0 para ninguno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/offer.py" />
      <source>Some Python libraries are missing.</source>
      <translation>Faltan algunas bibliotecas de Python.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/offer.py" />
      <source>Landslide Susceptibility</source>
      <translation>Susceptibilidad a deslizamientos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/outputs.py" />
      <source>“{name}” must end in .tif, since rasters are written as GeoTIFF.</source>
      <translation>«{name}» debe terminar en .tif, pues los rásteres se escriben como GeoTIFF.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/outputs.py" />
      <source>“{name}” holds {count} layers, which writing it anew would delete. Choose another file, or add a layer to it with Save to GeoPackage.</source>
      <translation>«{name}» contiene {count} capas, que se borrarían al reescribirlo. Elija otro archivo o añádale una capa con «Guardar en GeoPackage».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/outputs.py" />
      <source>Report</source>
      <translation>Informe</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/outputs.py" />
      <source>HTML files</source>
      <translation>Archivos HTML</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>“{label}” is not a number. Give one.</source>
      <translation>«{label}» no es un número. Indique uno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>The same seed and inputs give the same result.</source>
      <translation>La misma semilla y las mismas entradas dan el mismo resultado.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>Random seed</source>
      <translation>Semilla aleatoria</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>{label}: “{text}” are not all numbers. Write them as 0.2, 0.4, 0.6, 0.8.</source>
      <translation>{label}: en «{text}» no todo son números. Escríbalos como 0.2, 0.4, 0.6, 0.8.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>What the factor is called in stacks, models and reports.</source>
      <translation>Cómo se llama el factor en pilas, modelos e informes.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>“{label}” has {count} values, but needs rows of {width}: {headers}.</source>
      <translation>«{label}» tiene {count} valores, pero necesita filas de {width}: {headers}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>“{value}” is not a known CRS. Give one such as EPSG:4326.</source>
      <translation>«{value}» no es un SRC conocido. Indique uno como EPSG:4326.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>Susceptibility models</source>
      <translation>Modelos de susceptibilidad</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>“{path}” does not exist. Check its name.</source>
      <translation>«{path}» no existe. Revise su nombre.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>A trained susceptibility model.</source>
      <translation>Un modelo de susceptibilidad entrenado.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>It holds each of the model's factors by name, in any order.</source>
      <translation>Contiene cada factor del modelo por su nombre, en cualquier orden.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>Map only the cells whose centres lie in it. Abutting extents mosaic exactly.</source>
      <translation>Solo se cartografían las celdas con el centro en ella. Las extensiones contiguas forman un mosaico exacto.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>Extent</source>
      <translation>Extensión</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>Accept larger cells or other units than in training</source>
      <translation>Aceptar celdas mayores u otras unidades que en el entrenamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>The map may then look too safe, and the model's validation does not hold for it.</source>
      <translation>El mapa puede entonces parecer demasiado seguro, y la validación del modelo no vale para él.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/radar_geometry.py" />
      <source>The angle of the line of sight from the vertical, for data that does not give it.</source>
      <translation>El ángulo de la línea de visión con la vertical, para datos que no lo incluyen.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/radar_geometry.py" />
      <source>Incidence angle (°)</source>
      <translation>Ángulo de incidencia (°)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/radar_geometry.py" />
      <source>The direction of flight, clockwise from north, for data that does not give it: about -12 on an ascending track and 192 on a descending one. The radar looks to the right.</source>
      <translation>La dirección de vuelo, en sentido horario desde el norte, para datos que no la incluyen: cerca de -12 en una traza ascendente y 192 en una descendente. El radar mira a la derecha.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/radar_geometry.py" />
      <source>Heading (°)</source>
      <translation>Rumbo (°)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Rasters of quantities such as rainfall, or factor stacks, in any CRS.</source>
      <translation>Rásteres de cantidades como la lluvia, o pilas de factores, en cualquier SRC.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Continuous factors and stacks</source>
      <translation>Factores continuos y pilas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Whole-number codes, such as lithology or land cover.</source>
      <translation>Códigos enteros, como litología o cobertura del suelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Categorical factors</source>
      <translation>Factores categóricos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Faults, roads, rivers or mines. The distance to each layer becomes a factor.</source>
      <translation>Fallas, carreteras, ríos o minas. La distancia a cada capa será un factor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Distance to</source>
      <translation>Distancia a</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/sheet.py" />
      <source>No index (not known to be safe)</source>
      <translation>Sin índice (no consta que sea seguro)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/sheet.py" />
      <source>The model does not apply</source>
      <translation>El modelo no es aplicable</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>Start of the period</source>
      <translation>Inicio del periodo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>A year, a month or a day: 2001, 2001-06 or 2001-06-15.</source>
      <translation>Un año, un mes o un día: 2001, 2001-06 o 2001-06-15.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>End of the period</source>
      <translation>Fin del periodo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>The period includes all of this year, month or day.</source>
      <translation>El periodo incluye todo este año, mes o día.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>Period</source>
      <translation>Periodo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>The period from “{start}” to “{end}” holds 0 days. Check its start and end.</source>
      <translation>El periodo de «{start}» a «{end}» tiene 0 días. Revise su inicio y su fin.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Ground velocity along the slope, of either sign. Only the attention network with deformation constraint uses it, and only in training.</source>
      <translation>Velocidad del terreno a lo largo de la pendiente, de cualquier signo. Solo la usa la red de atención con restricción de deformación, y solo al entrenar.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Velocity along the slope (mm/yr)</source>
      <translation>Velocidad a lo largo de la pendiente (mm/año)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>1 or 0, TRUE or FALSE, yes or no: whether the sample is a landslide.</source>
      <translation>1 o 0, TRUE o FALSE, yes o no: si la muestra es un deslizamiento.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Label field</source>
      <translation>Campo de etiqueta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>From Build samples, or your own layer or table of landslides and other places.</source>
      <translation>De «Generar muestras», o su propia capa o tabla de deslizamientos y otros lugares.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Read at the samples. Give either this or factor fields.</source>
      <translation>Se lee en las muestras. Indique la pila o los campos de factores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Factor fields</source>
      <translation>Campos de factores</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>The fields of the samples that hold the factors.</source>
      <translation>Los campos de las muestras que contienen los factores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Categorical fields</source>
      <translation>Campos categóricos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Factor fields that hold classes, such as lithology, as text or as codes.</source>
      <translation>Campos de factores con clases, como la litología, en texto o en códigos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Direction fields</source>
      <translation>Campos de dirección</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Factor fields that hold degrees clockwise from north, such as aspect.</source>
      <translation>Campos de factores con grados en sentido horario desde el norte, como la orientación.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>The label is a count</source>
      <translation>La etiqueta es un recuento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Any number above zero means a landslide, as for slope units.</source>
      <translation>Todo número mayor que cero indica deslizamiento, como en las unidades de ladera.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Field that names each landslide</source>
      <translation>Campo que identifica cada deslizamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Keeps the samples of one landslide in one fold. Build samples sets it itself.</source>
      <translation>Mantiene las muestras de un deslizamiento en un mismo pliegue. «Generar muestras» lo define solo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Validates forward in time: fits on earlier landslides, and scores later ones.</source>
      <translation>Valida hacia adelante en el tiempo: ajusta con los deslizamientos anteriores y evalúa los posteriores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Region field</source>
      <translation>Campo de región</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Validates by holding out whole regions, such as districts, in place of blocks.</source>
      <translation>Valida reservando regiones enteras, como distritos, en lugar de bloques.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Give either a factor stack (FACTORS) or factor fields (FACTOR_FIELDS). {stacks} stacks and {fields} fields were given.</source>
      <translation>Indique una pila de factores (FACTORS) o bien campos de factores (FACTOR_FIELDS). Se indicaron {stacks} pilas y {fields} campos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/workflow_editing.py" />
      <source>Open a Copy in the Model Designer…</source>
      <translation>Abrir una copia en el Diseñador de modelos…</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/workflows.py" />
      <source>8 Workflows of the papers</source>
      <translation>8 Flujos de trabajo de los artículos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/workflows.py" />
      <source>workflow,paper,study</source>
      <translation>flujo de trabajo,artículo,estudio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/geometry.py" />
      <source>{place} gives an incidence of {value:g}, which looks like radians. Give it in degrees: {degrees:.1f}.</source>
      <translation>{place} da una incidencia de {value:g}, que parece estar en radianes. Indíquela en grados: {degrees:.1f}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/geometry.py" />
      <source>{place} gives an incidence of {value:g}. Give it in degrees from the vertical, between 0 and 90.</source>
      <translation>{place} da una incidencia de {value:g}. Indíquela en grados desde la vertical, entre 0 y 90.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/files.py" />
      <source>“{name}” holds no table or raster. Download it again, or unzip it.</source>
      <translation>«{name}» no contiene tablas ni rásteres. Descárguelo de nuevo o descomprímalo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>None of the {count} files holds velocities. Add the velocity file.</source>
      <translation>Ninguno de los {count} archivos contiene velocidades. Añada el archivo de velocidad.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” was not used. Put it in the folder of its velocity file.</source>
      <translation>«{name}» no se usó. Póngalo en la carpeta de su archivo de velocidad.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” is phase, not displacement. Order the HyP3 product with displacement maps, or make a velocity from it with MintPy.</source>
      <translation>«{name}» es fase, no desplazamiento. Pida el producto HyP3 con mapas de desplazamiento u obtenga de él una velocidad con MintPy.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” ({product}): {kept:,} points kept, {incoherent:,} below the least coherence, and {empty:,} masked or without a velocity or a place.</source>
      <translation>«{name}» ({product}): {kept} puntos conservados, {incoherent} bajo la coherencia mínima y {empty} enmascarados o sin velocidad o posición.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>Lower the least coherence, or check the file and its fields.</source>
      <translation>Reduzca la coherencia mínima o revise el archivo y sus campos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>Read with it: {files}.</source>
      <translation>Leídos con él: {files}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” is one interferogram, scaled to a year. Over a short interval it shows mostly the atmosphere: prefer a velocity from a time series.</source>
      <translation>«{name}» es un solo interferograma, escalado a un año. En un intervalo corto muestra sobre todo la atmósfera: es preferible una velocidad de una serie temporal.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” has no coherence, so it was not filtered.</source>
      <translation>«{name}» no tiene coherencia, así que no se filtró.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>{count:,} points of “{name}” have no line of sight. Give the incidence angle and the heading, here or when projecting onto the slope.</source>
      <translation>{count} puntos de «{name}» no tienen línea de visión. Indique el ángulo de incidencia y el rumbo, aquí o al proyectar sobre la pendiente.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/mintpy.py" />
      <source>“{name}” is in radar coordinates. Geocode it with MintPy's geocode.py first.</source>
      <translation>«{name}» está en coordenadas de radar. Geocodifíquelo antes con geocode.py de MintPy.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/products.py" />
      <source>“{name}” has no line of sight, so it is not an EGMS Basic or Calibrated product. The Ortho product cannot be projected: download the Calibrated one.</source>
      <translation>«{name}» no tiene línea de visión, así que no es un producto EGMS Basic ni Calibrated. El producto Ortho no puede proyectarse: descargue el Calibrated.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/products.py" />
      <source>“{name}” is not a velocity file as {product} writes it. Check the file, or choose “{other}” and give its unit and sign.</source>
      <translation>«{name}» no es un archivo de velocidad como los que escribe {product}. Revise el archivo, o elija «{other}» e indique su unidad y su signo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/readers.py" />
      <source>“{name}” must hold x, y and velocity parted by spaces, with no header. Save any other table as CSV.</source>
      <translation>«{name}» debe contener x, y, y la velocidad, separadas por espacios y sin encabezado. Guarde cualquier otra tabla como CSV.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/readers.py" />
      <source>“{name}” holds 0 values. Download or export it again.</source>
      <translation>«{name}» contiene 0 valores. Descárguelo o expórtelo de nuevo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>“{name}” has a coherence of {value:g}, but coherence runs from 0 to 1. Rescale it, or choose another field.</source>
      <translation>«{name}» tiene una coherencia de {value:g}, pero la coherencia va de 0 a 1. Reescálela o elija otro campo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>“{name}” was read in the unit and sign of {product}, not those given. If the file has been altered, choose “{other}”.</source>
      <translation>«{name}» se leyó con la unidad y el signo de {product}, no con los indicados. Si el archivo se modificó, elija «{other}».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>The unit and the sign of “{name}” are not known, and a guess could reverse the motion. Choose its product (PRESET), or give both the unit (UNIT) and what positive values mean (SIGN).</source>
      <translation>Se desconocen la unidad y el signo de «{name}», y suponerlos podría invertir el movimiento. Elija su producto (PRESET), o indique la unidad (UNIT) y el sentido de los valores positivos (SIGN).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>Name the field or band of “{name}” that holds the velocity: {present}.</source>
      <translation>Indique el campo o la banda de «{name}» que contiene la velocidad: {present}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>Name the fields of “{name}” that hold x and y: {present}.</source>
      <translation>Indique los campos de «{name}» que contienen x e y: {present}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>Field “{field}” of “{name}” reaches {value:g}, so it is no latitude in degrees. Give the fields of x and y, and their CRS.</source>
      <translation>El campo «{field}» de «{name}» llega a {value:g}, así que no es una latitud en grados. Indique los campos de x e y, y su SRC.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>“{name}” has no CRS. Give the CRS of its coordinates (CRS).</source>
      <translation>«{name}» no tiene SRC. Indique el SRC de sus coordenadas (CRS).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>The points cannot be kriged with this variogram. Give a larger nugget.</source>
      <translation>Los puntos no pueden interpolarse con este variograma. Indique una pepita mayor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>Some estimates lie far outside the points' values, {low:.4g} to {high:.4g}. Do not use this map: give a larger nugget, or choose another variogram.</source>
      <translation>Algunas estimaciones quedan muy lejos de los valores de los puntos, de {low:.4g} a {high:.4g}. No use este mapa: indique una pepita mayor o elija otro variograma.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>Variogram: {shape}, nugget {nugget:.5g}, partial sill {partial_sill:.5g}, range {range:.5g} m.</source>
      <translation>Variograma: {shape}, pepita {nugget:.5g}, meseta parcial {partial_sill:.5g}, alcance {range:.5g} m.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>{count:,} points coincide with another, and were averaged with it.</source>
      <translation>{count} puntos coinciden con otro y se promediaron con él.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>{count:,} points lie more than a tile from the grid, and were not used.</source>
      <translation>{count} puntos están a más de una tesela de la cuadrícula y no se usaron.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>{empty:,} of {count:,} tiles have {least} points or fewer, and stay no-data. {cells:,} cells have a value.</source>
      <translation>{empty} de {count} teselas tienen {least} puntos o menos y quedan sin datos. {cells} celdas tienen valor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>Wide gaps between the points stay no-data, so that they do not pass for still ground. To fill them with the local mean, give the range.</source>
      <translation>Los grandes vacíos entre puntos quedan sin datos, para que no pasen por terreno inmóvil. Para rellenarlos con la media local, indique el alcance.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>{count:,} tiles have over {most:,} points, which were averaged in blocks of up to {size:.0f} m. Use smaller tiles to keep finer detail.</source>
      <translation>{count} teselas tienen más de {most} puntos, que se promediaron en bloques de hasta {size:.0f} m. Use teselas menores para conservar más detalle.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/points.py" />
      <source>{missing:,} of the {count:,} points of “{name}” lack a place, a value of “{field}” or a value of “{raster}”. Check the field, and that the raster covers the points.</source>
      <translation>{missing} de los {count} puntos de «{name}» carecen de posición, de valor de «{field}» o de valor de «{raster}». Revise el campo y que el ráster cubra los puntos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/points.py" />
      <source>{missing:,} of the {count:,} points of “{name}” lack a place or a value of “{field}”. Check the field.</source>
      <translation>{missing} de los {count} puntos de «{name}» carecen de posición o de valor de «{field}». Revise el campo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/tiles.py" />
      <source>“{name}” is too sparse: a tile of {size:g} m needs more than {least} points, and the fullest has {count}. Use larger tiles, or a tile size of 0 for one system.</source>
      <translation>«{name}» tiene puntos demasiado dispersos: una tesela de {size:g} m necesita más de {least}, y la más llena tiene {count}. Use teselas mayores, o un tamaño de tesela de 0 para un solo sistema.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/tiles.py" />
      <source>0 of the {count:,} points of “{name}” lie on or near the grid ({bounds}). Check that both are of the same place, and the CRS of each.</source>
      <translation>0 de los {count} puntos de «{name}» están en la cuadrícula o cerca ({bounds}). Compruebe que son del mismo lugar y revise ambos SRC.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/tiles.py" />
      <source>Tiles of {size:g} m make {count:,} tiles, and the limit is {limit:,}. Use larger ones.</source>
      <translation>Con teselas de {size:g} m resultan {count}, y el límite es {limit}. Use teselas mayores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Recognise from the files</source>
      <translation>Reconocer por los archivos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Other table or raster</source>
      <translation>Otra tabla o ráster</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>mm/yr</source>
      <translation>mm/año</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>cm/yr</source>
      <translation>cm/año</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>m/yr</source>
      <translation>m/año</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Towards the satellite</source>
      <translation>Hacia el satélite</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Away from the satellite</source>
      <translation>Alejándose del satélite</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Gaussian</source>
      <translation>Gaussiano</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Spherical</source>
      <translation>Esférico</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Exponential</source>
      <translation>Exponencial</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/projection.py" />
      <source>All points of “{name}” were rejected ({reasons}). Check the DEM and the velocity field, or lower the least slope and sensitivity.</source>
      <translation>Se rechazaron todos los puntos de «{name}» ({reasons}). Revise el MDE y el campo de velocidad, o reduzca la pendiente y la sensibilidad mínimas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/projection.py" />
      <source>“{name}” has no line of sight for its {count:,} points. Give both the incidence angle (INCIDENCE) and the heading (HEADING) of its track.</source>
      <translation>«{name}» no tiene línea de visión para sus {count} puntos. Indique el ángulo de incidencia (INCIDENCE) y el rumbo (HEADING) de su traza.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/projection.py" />
      <source>{off:,} of the {count:,} points of “{name}” lie off the DEM “{dem}” ({bounds}). Use a DEM that covers them, and check the CRS of both.</source>
      <translation>{off} de los {count} puntos de «{name}» están fuera del MDE «{dem}» ({bounds}). Use un MDE que los cubra y revise ambos SRC.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>The images {names} are all of {date}. Give one image for each date.</source>
      <translation>Las imágenes {names} son todas de {date}. Indique una imagen por fecha.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>“{table}” is missing the baseline of {dates}, for {names}. Add a row for each date.</source>
      <translation>En «{table}» falta la línea base de {dates}, para {names}. Añada una fila por fecha.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>The names of {names} hold no date. Put the date in each file's name, such as slc_20210103.tif.</source>
      <translation>Los nombres de {names} no contienen fecha. Ponga la fecha en el nombre de cada archivo, como slc_20210103.tif.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>In “{table}”, these dates are repeated: {dates}. Keep one row for each.</source>
      <translation>En «{table}» se repiten estas fechas: {dates}. Deje una fila por fecha.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>There are too few dates: {count} ({names}). Give at least {limit}, and 20 or more if you can.</source>
      <translation>Hay muy pocas fechas: {count} ({names}). Indique al menos {limit}, y 20 o más si puede.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>There are {count} images, and the limit is {limit}. Split the period.</source>
      <translation>Hay {count} imágenes, y el límite es {limit}. Divida el periodo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/candidates.py" />
      <source>Of {count:,} candidate points, 0 form a coherent network. Check that the images are coregistered, with the flat-earth and topographic phase removed, and check the baselines.</source>
      <translation>De {count} puntos candidatos, 0 forman una red coherente. Compruebe que las imágenes están corregistradas, sin la fase de tierra plana ni la topográfica, y revise las líneas base.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>These are not complex images of one band: {names}. Export each date as one complex band (CFloat32 or CInt16), since amplitude alone has no phase.</source>
      <translation>No son imágenes complejas de una banda: {names}. Exporte cada fecha como una banda compleja (CFloat32 o CInt16), pues la amplitud sola no tiene fase.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>{names}: not on the grid of the other images. Coregister the stack again.</source>
      <translation>{names}: la cuadrícula no es la de las demás imágenes. Corregistre de nuevo la pila.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>“{name}” has no CRS or position on the map. For a stack in radar geometry, give its latitude and longitude rasters (LATITUDE and LONGITUDE).</source>
      <translation>«{name}» no tiene SRC ni posición en el mapa. Para una pila en geometría de radar, indique sus rásteres de latitud y longitud (LATITUDE y LONGITUDE).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>“{name}” holds {value:g}. Check that latitude and longitude are in degrees, and not swapped.</source>
      <translation>«{name}» contiene {value:g}. Compruebe que la latitud y la longitud están en grados y no intercambiadas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>{names}: the size is {found} pixels, but that of the stack is {size}. Cut every raster to the same window.</source>
      <translation>{names}: el tamaño es de {found} píxeles, pero el de la pila es {size}. Recorte todos los rásteres a la misma ventana.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/options.py" />
      <source>The wavelength is {value:g}. Give it in metres, such as 0.05547 for Sentinel-1.</source>
      <translation>La longitud de onda es {value:g}. Indíquela en metros, como 0.05547 para Sentinel-1.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/options.py" />
      <source>The slant range is {value:g}. Give it in metres, such as 880000 for Sentinel-1.</source>
      <translation>La distancia oblicua es {value:g}. Indíquela en metros, como 880000 para Sentinel-1.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/options.py" />
      <source>A window of {side} pixels cannot hold {count} neighbours round its middle. Give an odd number, such as 11.</source>
      <translation>En una ventana de {side} píxeles no caben {count} vecinos en torno a su centro. Indique un número impar, como 11.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/pairs.py" />
      <source>These dates have no coherent pair, and were left out: {dates}.</source>
      <translation>Estas fechas no tienen ningún par coherente y se omitieron: {dates}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/pairs.py" />
      <source>Pairs within {days:g} days and {metres:g} m leave the network in {count} pieces: {dates}. Raise those limits (MAX_DAYS, MAX_BASELINE), or add or remove dates.</source>
      <translation>Los pares de hasta {days:g} días y {metres:g} m dejan la red en {count} partes: {dates}. Aumente esos límites (MAX_DAYS, MAX_BASELINE), o añada o quite fechas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>Velocities are relative to the point at {place}, which was chosen because it moves as most of the scene does. If that ground is not stable, give a reference that is.</source>
      <translation>Las velocidades son relativas al punto en {place}, elegido porque se mueve como la mayor parte de la escena. Si ese terreno no es estable, indique una referencia que lo sea.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>There are 0 coherent points within {metres} m of the reference point ({x:.8g}, {y:.8g}). Check its CRS, choose another, or leave it empty.</source>
      <translation>Hay 0 puntos coherentes a menos de {metres} m del punto de referencia ({x:.8g}, {y:.8g}). Revise su SRC, elija otro o déjelo vacío.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>Velocities are relative to the point at {place}.</source>
      <translation>Las velocidades son relativas al punto en {place}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>There are 0 coherent points in “{name}”. Choose another reference area.</source>
      <translation>Hay 0 puntos coherentes en «{name}». Elija otra área de referencia.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>Velocities are relative to the mean of {count:,} points in “{name}”.</source>
      <translation>Las velocidades son relativas a la media de {count} puntos en «{name}».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>latitude {latitude:.5f}, longitude {longitude:.5f} (row {row}, column {column})</source>
      <translation>latitud {latitude:.5f}, longitud {longitude:.5f} (fila {row}, columna {column})</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/survey.py" />
      <source>No part of the scene has data on every date. Check {names}.</source>
      <translation>Ninguna parte de la escena tiene datos en todas las fechas. Revise {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/survey.py" />
      <source>{names}: much less of the scene is covered than on other dates. Only pixels with data on every date are used, so remove these images to map the rest.</source>
      <translation>{names}: se cubre mucha menos escena que en otras fechas. Solo se usan los píxeles con datos en todas las fechas; quite estas imágenes para cartografiar el resto.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/velocities.py" />
      <source>These dates resolve motion of up to {speed:,.0f} mm/yr between neighbouring points. Ground that moves faster gets a wrong velocity or no point, so a gap is not stable ground.</source>
      <translation>Estas fechas resuelven movimientos de hasta {speed:.0f} mm/año entre puntos vecinos. El terreno más rápido recibe una velocidad errónea o ningún punto, así que un vacío no significa terreno estable.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/velocities.py" />
      <source>Wrote {ps:,} persistent and {ds:,} distributed scatterers. {incoherent:,} candidates had no good arc.</source>
      <translation>Se escribieron {ps} dispersores persistentes y {ds} distribuidos. {incoherent} candidatos no tenían ningún arco válido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/velocities.py" />
      <source>{islands:,} points lie on islands that no good arc joins to the reference, and were left out. To measure an island, run again with a reference on it.</source>
      <translation>{islands} puntos están en islas que ningún arco válido une a la referencia, y se omitieron. Para medir una isla, ejecute de nuevo con una referencia en ella.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/velocities.py" />
      <source>With only {count} dates, velocities are rough. Use {limit} or more.</source>
      <translation>Con solo {count} fechas, las velocidades son imprecisas. Use {limit} o más.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/sight.py" />
      <source>The line of sight in “{name}” points downwards. Reverse the sign of los_east, los_north and los_up, so that it points from the ground to the satellite.</source>
      <translation>La línea de visión de «{name}» apunta hacia abajo. Invierta el signo de los_east, los_north y los_up, para que apunte del suelo al satélite.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/sight.py" />
      <source>One heading was applied to {count} tracks: {names}. That is wrong if some are ascending and some descending: import each with its own heading.</source>
      <translation>Se aplicó un mismo rumbo a {count} trazas: {names}. Es un error si unas son ascendentes y otras descendentes: importe cada una con su rumbo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>Kept</source>
      <translation>Conservados</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>No velocity</source>
      <translation>Sin velocidad</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>Off the DEM</source>
      <translation>Fuera del MDE</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>No line of sight</source>
      <translation>Sin línea de visión</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>Slope under {angle:g}°</source>
      <translation>Pendiente menor que {angle:g}°</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>Sensitivity under {least:g}</source>
      <translation>Sensibilidad menor que {least:g}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>“{name}”: {share:.0%} of the apparent motion is upslope. Of the {fast:,} points faster than {speed:g} mm/yr, {up:,} move upslope.</source>
      <translation>«{name}»: el {share:.0%} del movimiento aparente va ladera arriba. De los {fast} puntos que superan {speed:g} mm/año, {up} van ladera arriba.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>“{name}” moves mostly upslope, which landslides do not. Check the sign of its velocity and its heading. If both are right, its reference point may be moving, which shifts all velocities: subtract the velocity of ground that you know to be stable.</source>
      <translation>«{name}» se mueve sobre todo ladera arriba, cosa que los deslizamientos no hacen. Revise el signo de su velocidad y su rumbo. Si ambos son correctos, su punto de referencia puede estar moviéndose, lo que desplaza todas las velocidades: reste la velocidad de un terreno que sepa estable.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/breaks.py" />
      <source>“{name}” has {distinct} different values, too few for {count} classes. Check the layer, or ask for fewer classes.</source>
      <translation>«{name}» tiene {distinct} valores distintos, muy pocos para {count} clases. Revise la capa o pida menos clases.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Decrease</source>
      <translation>Disminución</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Unchanged</source>
      <translation>Sin cambio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Slight increase</source>
      <translation>Aumento leve</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Increase</source>
      <translation>Aumento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>“{before}” and “{after}” have 0 cells with a class in both. Check their CRSs.</source>
      <translation>«{before}» y «{after}» tienen 0 celdas con clase en ambos. Revise sus SRC.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>{area:,.2f} km² has a class in only one of the maps, and is left out.</source>
      <translation>{area:.2f} km² tienen clase en solo uno de los mapas, y se omiten.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Class {code} is “{first}” in “{before}” and “{second}” in “{after}”. Classify both index maps with the same breaks.</source>
      <translation>La clase {code} es «{first}» en «{before}» y «{second}» en «{after}». Clasifique ambos mapas de índice con los mismos cortes.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>“{before}” has {first} classes and “{after}” has {second}. Classify both index maps with the same breaks.</source>
      <translation>«{before}» tiene {first} clases y «{after}» tiene {second}. Clasifique ambos mapas de índice con las mismas rupturas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>“{before}” and “{after}” were classed with different breaks, so a cell can change class though its index is the same. Classify both with the same breaks.</source>
      <translation>«{before}» y «{after}» se clasificaron con rupturas distintas, así que una celda puede cambiar de clase con el mismo índice. Clasifique ambos con las mismas rupturas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>The labels of “{name}” do not say which class is high, so 1 is read as the lowest and {count} as the highest.</source>
      <translation>Las etiquetas de «{name}» no indican qué clase es alta, así que 1 se lee como la más baja y {count} como la más alta.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>In “{name}”, {lower} is “{first}” and {upper} is “{second}”, but higher values must mean more susceptible ground. Renumber it with Reclassify by table.</source>
      <translation>En «{name}», {lower} es «{first}» y {upper} es «{second}», pero los valores mayores deben indicar terreno más susceptible. Renumérelo con «Reclasificar por tabla».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>“{name}” is low where “{other}” is high, and higher values must mean more susceptible ground. If it runs the other way, renumber it with Reclassify by table.</source>
      <translation>«{name}» es bajo donde «{other}» es alto, y los valores mayores deben indicar terreno más susceptible. Si va en sentido contrario, renumérelo con «Reclasificar por tabla».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>“{name}” holds 0, which may be a class or no data. Number its classes from 1, or set 0 as no-data in its properties.</source>
      <translation>«{name}» contiene 0, que puede ser una clase o sin datos. Numere sus clases desde 1 o defina 0 como valor sin datos en sus propiedades.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>“{name}” holds {value:g}, so it is not a map of classes from 1 to {limit}. Run Classify a map on it first.</source>
      <translation>«{name}» contiene {value:g}, así que no es un mapa de clases de 1 a {limit}. Ejecute antes «Clasificar un mapa» sobre él.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_polygons.py" />
      <source>{count:,} patches under the least mapping area were kept, since they touch no higher class and merging would make them look safer.</source>
      <translation>Se conservaron {count} manchas menores que el área mínima cartografiable, pues no tocan una clase superior y unirlas las haría parecer más seguras.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Very low</source>
      <translation>Muy baja</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Low</source>
      <translation>Baja</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Moderate</source>
      <translation>Moderada</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>High</source>
      <translation>Alta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Very high</source>
      <translation>Muy alta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Class {number}</source>
      <translation>Clase {number}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>“{name}” has 0 values to class. Check the layer.</source>
      <translation>«{name}» tiene 0 valores que clasificar. Revise la capa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>{count} of the classes are empty: no value of “{name}” lies between their breaks.</source>
      <translation>{count} de las clases están vacías: ningún valor de «{name}» cae entre sus rupturas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>Landslides favour the map's low values. Check whether it runs the other way: higher values must mean more susceptible ground.</source>
      <translation>Los deslizamientos se concentran en los valores bajos del mapa. Compruebe si está invertido: los valores más altos deben indicar terreno más susceptible.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>The model's landslides lie in the low classes of “{name}”. Give the model that made it or, if it runs the other way, renumber it with Reclassify by table.</source>
      <translation>Los deslizamientos del modelo caen en las clases bajas de «{name}». Indique el modelo que lo generó o, si va en sentido contrario, renumérelo con «Reclasificar por tabla».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>The model does not record where its landslides are, since it was fitted on polygons or on a table without coordinates. Leave MODEL empty.</source>
      <translation>El modelo no registra dónde están sus deslizamientos, pues se ajustó con polígonos o con una tabla sin coordenadas. Deje MODEL vacío.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>“{name}” has {count} bands, and a map has 1. Choose the index or its classes.</source>
      <translation>«{name}» tiene {count} bandas, y un mapa tiene 1. Elija el índice o sus clases.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>Every cell of “{name}” is {value:g}, so it ranks nothing. Choose another map.</source>
      <translation>Todas las celdas de «{name}» valen {value:g}, así que no ordena nada. Elija otro mapa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/options.py" />
      <source>Breaks were given, but the method is another. Choose Given breaks.</source>
      <translation>Se indicaron rupturas, pero el método es otro. Elija «Rupturas indicadas».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/options.py" />
      <source>Give 1 to {limit} breaks in rising order, with decimal points and separated by commas, such as 0.2, 0.4, 0.6, 0.8. There are {count}.</source>
      <translation>Indique de 1 a {limit} rupturas en orden creciente, con punto decimal y separadas por comas, como 0.2, 0.4, 0.6, 0.8. Hay {count}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/persistence.py" />
      <source>Never high</source>
      <translation>Nunca alta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/persistence.py" />
      <source>High at times</source>
      <translation>A veces alta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/persistence.py" />
      <source>Always high</source>
      <translation>Siempre alta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/zonal.py" />
      <source>{count:,} of the {total:,} zones hold no mapped cell, and get empty values.</source>
      <translation>{count} de las {total} zonas no contienen celdas cartografiadas y quedan con valores vacíos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/zone_cells.py" />
      <source>The zones of “{name}” span over {limit:,} rows of cells in all. Summarise fewer at a time.</source>
      <translation>Las zonas de «{name}» abarcan en total más de {limit} filas de celdas. Resuma menos zonas cada vez.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/zone_cells.py" />
      <source>A zone of “{name}” has {cells:,} cells, and the limit is {limit:,}. Split it.</source>
      <translation>Una zona de «{name}» tiene {cells} celdas, y el límite es {limit}. Divídala.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/applicability.py" />
      <source>Applicability compares cells with the training rows, and this model holds {count}. Train it again, or skip this output.</source>
      <translation>La aplicabilidad compara las celdas con las filas de entrenamiento, y este modelo contiene {count}. Entrénelo de nuevo u omita esta salida.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/archive.py" />
      <source>“{name}” holds {size:,} MB where the limit for a model is {limit:,} MB. Train with fewer trees, samples, categories or folds.</source>
      <translation>«{name}» contiene {size} MB, y el límite de un modelo es {limit} MB. Entrene con menos árboles, muestras, categorías o pliegues.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>0 of the {cells:,} cells or rows of “{name}” have every factor. Missing: {factors}. Check that the factors cover the same ground.</source>
      <translation>0 de las {cells} celdas o filas de «{name}» tienen todos los factores. Faltan: {factors}. Compruebe que los factores cubren el mismo terreno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>every factor</source>
      <translation>todos los factores</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>{count:,} cells or rows of “{name}” have no factors, and get no index.</source>
      <translation>{count} celdas o filas de «{name}» no tienen factores y quedan sin índice.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>{count:,} of the {cells:,} cells or rows of “{name}” lack a factor. They get no index, which does not mean that they are safe. Missing: {factors}.</source>
      <translation>A {count} de las {cells} celdas o filas de «{name}» les falta un factor. Quedan sin índice, lo que no significa que sean seguras. Faltan: {factors}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>“{name}” has cells or rows with categories unseen in training: {factors}. Each was given the highest index of any known category. Train on samples of them.</source>
      <translation>«{name}» tiene celdas o filas con categorías no vistas en el entrenamiento: {factors}. Cada una recibió el mayor índice de las categorías conocidas. Entrene con muestras de ellas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>{share:.1%} of what was mapped lies outside the area of applicability: its factors are unlike the training data, so the validation does not hold there.</source>
      <translation>El {share:.1%} de lo cartografiado está fuera del área de aplicabilidad: sus factores difieren de los datos de entrenamiento, así que la validación no vale allí.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learner.py" />
      <source>The fit did not converge in {count} iterations. Raise max_iter or lower C in the model settings, or remove redundant factors.</source>
      <translation>El ajuste no convergió en {count} iteraciones. Aumente max_iter o reduzca C en la configuración del modelo, o quite factores redundantes.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>“{model}” gave values that are not numbers. Lower its learning rate, or go back to its default settings.</source>
      <translation>«{model}» dio valores que no son números. Reduzca su tasa de aprendizaje o vuelva a su configuración por defecto.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>“{model}” needs the Python library “{name}”, which this QGIS lacks. Run Install libraries (lsm:installdependencies), or choose another model.</source>
      <translation>«{model}» necesita la biblioteca de Python «{name}», que falta en este QGIS. Ejecute «Instalar bibliotecas» (lsm:installdependencies) o elija otro modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>Each of the {count} factors has one value at all the samples that a model is fitted on, in one fold or in all. Add a factor that varies across the area.</source>
      <translation>Cada uno de los {count} factores tiene un solo valor en todas las muestras con que se ajusta un modelo, en un pliegue o en todos. Añada un factor que varíe en el área.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>A model needs both kinds of sample, but there are {ones} landslides and {zeros} others to fit it on. Add samples, or use fewer folds.</source>
      <translation>Un modelo necesita ambos tipos de muestra, pero hay {ones} deslizamientos y {zeros} de las otras para ajustarlo. Añada muestras o use menos pliegues.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>“{name}” has no value at {count} samples. Remove those samples.</source>
      <translation>«{name}» no tiene valor en {count} muestras. Quite esas muestras.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>{doubt} To go on all the same, turn on ACCEPT_MISMATCH.</source>
      <translation>{doubt} Para continuar de todos modos, active ACCEPT_MISMATCH.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>“{factor}” in “{name}” is not transformed or ranked as it was in training. Give the factors as they were given in training: the model applies its own transforms.</source>
      <translation>«{factor}» en «{name}» no tiene la transformación o los rangos del entrenamiento. Indique los factores tal como se dieron en el entrenamiento: el modelo aplica sus propias transformaciones.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>“{factor}” in “{name}” was made with {given}, but with {known} for training. Give the model to Terrain factors, which then makes the factors that it needs.</source>
      <translation>«{factor}» en «{name}» se creó con {given}, pero con {known} para el entrenamiento. Dé el modelo a «Factores del terreno», que creará los factores que necesita.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>“{factor}” is in {given} in “{name}”, and was in {known} in training. Convert it, unless these are the same unit.</source>
      <translation>«{factor}» está en {given} en «{name}», y estaba en {known} en el entrenamiento. Conviértalo, salvo que sean la misma unidad.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>The factors in “{name}” have a cell size of {given:.4g} m, but the model was trained on {known:.4g} m. Factors change with the cell size, and larger cells make slopes look gentler and safer. Make the factors on cells of {known:.4g} m, or train on cells of {given:.4g} m.</source>
      <translation>Los factores de «{name}» tienen celdas de {given:.4g} m, pero el modelo se entrenó con {known:.4g} m. Los factores cambian con el tamaño de celda, y las celdas mayores hacen que las laderas parezcan más suaves y seguras. Cree los factores con celdas de {known:.4g} m, o entrene con celdas de {given:.4g} m.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/logistic.py" />
      <source>Intercept</source>
      <translation>Intercepto</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/logistic.py" />
      <source>Frequency-ratio rank</source>
      <translation>Rango de la razón de frecuencias</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/mapping.py" />
      <source>The field “{field}” of “{name}” is replaced in the output.</source>
      <translation>El campo «{field}» de «{name}» se reemplaza en la salida.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/mapping.py" />
      <source>Uncertainty is the spread among the folds' models, and this model holds {count}. Train it with at least 2 folds, or skip this output.</source>
      <translation>La incertidumbre es la dispersión entre los modelos de los pliegues, y este modelo contiene {count}. Entrénelo con al menos 2 pliegues u omita esta salida.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/mapping.py" />
      <source>Like the training data</source>
      <translation>Similar a los datos de entrenamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/mapping.py" />
      <source>Unlike the training data</source>
      <translation>Distinto de los datos de entrenamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/matching.py" />
      <source>“{name}” lacks {count} of the fields that the model needs: {missing}. It has {present}. Add or rename them.</source>
      <translation>A «{name}» le faltan {count} de los campos que el modelo necesita: {missing}. Tiene {present}. Añádalos o renómbrelos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/matching.py" />
      <source>The model knows the {count} categories of “{factor}” by their labels, and “{name}” has none. Make the factor with Category factor, or give it an attribute table.</source>
      <translation>El modelo conoce las {count} categorías de «{factor}» por sus etiquetas, y «{name}» no las tiene. Cree el factor con «Factor de categorías» o dele una tabla de atributos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/matching.py" />
      <source>“{factor}” has no labels in “{name}”, so its codes were taken to mean the same as the {count} that the model was trained on.</source>
      <translation>«{factor}» no tiene etiquetas en «{name}», así que se supuso que sus códigos significan lo mismo que los {count} con que se entrenó el modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/model_file.py" />
      <source>“{name}” is damaged, or is not a susceptibility model. Copy it again, or train the model again.</source>
      <translation>«{name}» está dañado o no es un modelo de susceptibilidad. Vuelva a copiarlo o entrene de nuevo el modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/model_file.py" />
      <source>“{name}” is a model of format {found}, and this release reads up to format {known}. Update the plugin.</source>
      <translation>«{name}» es un modelo de formato {found}, y esta versión lee hasta el formato {known}. Actualice el complemento.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/networks.py" />
      <source>The neural network did not converge in {count} epochs. Lower lr or raise epochs in the model settings.</source>
      <translation>La red neuronal no convergió en {count} épocas. Reduzca lr o aumente epochs en la configuración del modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/networks.py" />
      <source>The deformation constraint needs a raster of velocity along the slope. Give one, or choose another model.</source>
      <translation>La restricción de deformación necesita un ráster de velocidad a lo largo de la pendiente. Indique uno o elija otro modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/networks.py" />
      <source>Only {ones} landslides and {zeros} other samples have a velocity, and a model needs both. Set without_velocity to plain in the model settings.</source>
      <translation>Solo {ones} deslizamientos y {zeros} de las otras muestras tienen velocidad, y un modelo necesita ambos tipos. Ponga without_velocity en plain en la configuración del modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/networks_process.py" />
      <source>The torch process that trains the neural network stopped. Free some memory, or run Install libraries (lsm:installdependencies), or choose another model.</source>
      <translation>Se detuvo el proceso de torch que entrena la red neuronal. Libere memoria, ejecute «Instalar bibliotecas» (lsm:installdependencies) o elija otro modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Recommended</source>
      <translation>Recomendado</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Random forest</source>
      <translation>Bosque aleatorio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>XGBoost</source>
      <translation>XGBoost</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Gradient-boosted trees</source>
      <translation>Árboles potenciados por gradiente</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Logistic regression</source>
      <translation>Regresión logística</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Support vector machine</source>
      <translation>Máquina de vectores de soporte</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Neural network</source>
      <translation>Red neuronal</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Attention network with deformation constraint</source>
      <translation>Red de atención con restricción de deformación</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>VIF</source>
      <translation>VIF</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Correlation</source>
      <translation>Correlación</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Correlation, then VIF</source>
      <translation>Correlación y luego VIF</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>a whole number from {low} to {high}</source>
      <translation>un entero de {low} a {high}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>a number from {low} to {high}</source>
      <translation>un número de {low} a {high}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>“{model}” has no setting “{name}”. Its settings are: {valid}.</source>
      <translation>«{model}» no tiene el parámetro «{name}». Sus parámetros son: {valid}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>The setting “{name}” is given twice. Keep one.</source>
      <translation>El parámetro «{name}» se indicó dos veces. Deje uno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>The setting “{name}” of “{model}” cannot be “{value}”. Give: {valid}.</source>
      <translation>El parámetro «{name}» de «{model}» no puede ser «{value}». Indique: {valid}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/svm.py" />
      <source>A support vector machine needs 2 samples of each kind, and has 1. Add more.</source>
      <translation>Una máquina de vectores de soporte necesita 2 muestras de cada tipo, y tiene 1. Añada más.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/svm.py" />
      <source>The support vector machine was fitted on {count:,} samples drawn at random, since its time grows with their square. The setting max_samples changes that.</source>
      <translation>La máquina de vectores de soporte se ajustó con {count} muestras elegidas al azar, pues su tiempo crece con el cuadrado de su número. El parámetro max_samples lo cambia.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>Change between two maps</source>
      <translation>Cambio entre dos mapas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>From “{before}” to “{after}”, {same} of the area keeps its class, {up} rises and {down} falls.</source>
      <translation>De «{before}» a «{after}», el {same} del área mantiene su clase, el {up} sube y el {down} baja.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>Two models fitted on different landslides differ even where nothing has changed on the ground. Map periods measures how much.</source>
      <translation>Dos modelos ajustados con deslizamientos distintos difieren aun donde nada ha cambiado en el terreno. «Cartografiar periodos» mide cuánto.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>kappa: 1 is full agreement, 0 is chance</source>
      <translation>kappa: 1 es acuerdo total, 0 es azar</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>A slight increase is one class up, and an increase is two or more.</source>
      <translation>Un aumento leve es subir una clase, y un aumento, dos o más.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>Where each class went. A ribbon's width is its share of the area.</source>
      <translation>Adónde fue cada clase. El ancho de una cinta es su proporción del área.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>Area in km² and its share, from the classes of “{before}” (rows) to those of “{after}”.</source>
      <translation>Área en km² y su proporción, de las clases de «{before}» (filas) a las de «{after}».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Cluster attribute</source>
      <translation>Atributo de clúster</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Clusters show where landslides are already known, so they say little of ground that nobody surveyed. Validation rebuilds them in each fold. A random split flatters them.</source>
      <translation>Los clústeres muestran dónde ya se conocen deslizamientos, así que dicen poco del terreno no inspeccionado. La validación los reconstruye en cada pliegue. Una partición aleatoria los sobrevalora.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Clusters</source>
      <translation>Clústeres</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Each cell takes the cluster of its nearest landslide. Dots are landslides.</source>
      <translation>Cada celda toma el clúster de su deslizamiento más cercano. Los puntos son deslizamientos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Valleys below the dashed line are clusters. Grey landslides are noise.</source>
      <translation>Los valles bajo la línea discontinua son clústeres. Los deslizamientos grises son ruido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Class</source>
      <translation>Clase</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Share</source>
      <translation>Proporción</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>The largest clusters.</source>
      <translation>Los clústeres mayores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>The search</source>
      <translation>La búsqueda</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>The ring marks the choice. Being the best of many, its score is a little high.</source>
      <translation>El anillo marca la elección. Por ser la mejor de muchas, su puntuación es algo alta.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>On held-out blocks, the clusters alone score an AUC of {auc:.2f}; chance is 0.5.</source>
      <translation>En bloques reservados, los clústeres solos logran un AUC de {auc:.2f}; el azar da 0.5.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>On held-out blocks, a forest scores an AUC of {auc:.3f} with the clusters and {without:.3f} without: they help.</source>
      <translation>En bloques reservados, un bosque logra un AUC de {auc:.3f} con los clústeres y {without:.3f} sin ellos: ayudan.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>On held-out blocks, a forest scores an AUC of {auc:.3f} with the clusters and {without:.3f} without: they bring no clear gain.</source>
      <translation>En bloques reservados, un bosque logra un AUC de {auc:.3f} con los clústeres y {without:.3f} sin ellos: no aportan una mejora clara.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Noise</source>
      <translation>Ruido</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Cluster {number}</source>
      <translation>Clúster {number}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Landslides in the OPTICS order</source>
      <translation>Deslizamientos en el orden de OPTICS</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Reachability (m)</source>
      <translation>Alcanzabilidad (m)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>At least {count} landslides</source>
      <translation>Al menos {count} deslizamientos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Without clusters</source>
      <translation>Sin clústeres</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>AUC on held-out blocks</source>
      <translation>AUC en bloques reservados</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Multicollinearity of the factors</source>
      <translation>Multicolinealidad de los factores</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Distance correlation used {count:,} samples drawn at random.</source>
      <translation>La correlación de distancias usó {count} muestras elegidas al azar.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>{count} of the {total} factors add little to the others: {names}.</source>
      <translation>{count} de los {total} factores añaden poco a los demás: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Leaving them out makes a model's coefficients and explanations steadier.</source>
      <translation>Omitirlos hace más estables los coeficientes y las explicaciones de un modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>No factor was removed.</source>
      <translation>No se eliminó ningún factor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>These protected factors still have a VIF above {limit:g}: {names}.</source>
      <translation>Estos factores protegidos aún tienen un VIF mayor que {limit:g}: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Categories and directions are not quantities, so only distance correlation measures them: {names}.</source>
      <translation>Las categorías y las direcciones no son cantidades, así que solo las mide la correlación de distancias: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>factors kept</source>
      <translation>factores conservados</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>samples</source>
      <translation>muestras</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Variance inflation</source>
      <translation>Inflación de la varianza</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>VIF is 1 / (1 − R²) of a factor regressed on the others, and tolerance is 1 / VIF. Factors were removed one at a time, while two had |r| of {r:g} or more, or one had a VIF above {vif:g}.</source>
      <translation>El VIF es 1 / (1 − R²) de la regresión de un factor sobre los demás, y la tolerancia es 1 / VIF. Los factores se eliminaron de uno en uno, mientras dos tuvieran |r| de {r:g} o más, o uno tuviera un VIF mayor que {vif:g}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>VIF before</source>
      <translation>VIF antes</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Tolerance before</source>
      <translation>Tolerancia antes</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>VIF after</source>
      <translation>VIF después</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Tolerance after</source>
      <translation>Tolerancia después</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Step</source>
      <translation>Paso</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Factor removed</source>
      <translation>Factor eliminado</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Reason</source>
      <translation>Motivo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>r = {value:.3f} with “{name}”</source>
      <translation>r = {value:.3f} con «{name}»</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>It is constant</source>
      <translation>Es constante</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>It follows exactly from other factors</source>
      <translation>Se deduce exactamente de otros factores</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>VIF = {value:.2f}</source>
      <translation>VIF = {value:.2f}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Distance correlation: dependence of any shape, from 0 to 1. Unrelated factors score a little above 0, the more so with few samples.</source>
      <translation>Correlación de distancias: dependencia de cualquier forma, de 0 a 1. Los factores sin relación dan algo más de 0, sobre todo con pocas muestras.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Pearson's r: dependence along a straight line.</source>
      <translation>r de Pearson: dependencia lineal.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Spearman's ρ: the same, for ranks.</source>
      <translation>ρ de Spearman: lo mismo, con rangos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Landslide</source>
      <translation>Deslizamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Comparison of models</source>
      <translation>Comparación de modelos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Of {count} candidates, “{model}” scores best.</source>
      <translation>De {count} candidatos, «{model}» obtiene la mejor puntuación.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Its lead over {count} of the others is within the noise.</source>
      <translation>Su ventaja sobre {count} de los demás no supera el ruido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Its lead exceeds the noise.</source>
      <translation>Su ventaja supera el ruido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Ranking</source>
      <translation>Orden</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>95% interval</source>
      <translation>Intervalo del 95%</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Below the best</source>
      <translation>Por debajo del mejor</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Beyond the noise</source>
      <translation>Supera el ruido</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>All candidates have the same folds, so their differences are known better than their AUCs. A difference is beyond the noise if its own 95% interval excludes 0.</source>
      <translation>Todos los candidatos tienen los mismos pliegues, así que sus diferencias se conocen mejor que sus AUC. Una diferencia supera el ruido si su propio intervalo del 95% excluye el 0.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Held-out ROC curves, with their AUCs.</source>
      <translation>Curvas ROC en datos reservados, con sus AUC.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Each model is shown with its best transform.</source>
      <translation>Cada modelo se muestra con su mejor transformación.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Held-out AUC, and in brackets the gain over no transform; * is beyond the noise.</source>
      <translation>AUC en datos reservados y, entre paréntesis, la mejora frente a no transformar; * supera el ruido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Accuracy, and in brackets the gain over no transform. {test}.</source>
      <translation>Exactitud y, entre paréntesis, la mejora frente a no transformar. {test}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Classes</source>
      <translation>Clases</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>{ground} / share of the held-out landslides (frequency ratio), in five natural classes of each candidate's held-out index.</source>
      <translation>{ground} / proporción de los deslizamientos reservados (razón de frecuencias), en cinco clases naturales del índice de cada candidato en datos reservados.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>“{name}” moves the mean index most, between {low:.2f} and {high:.2f}.</source>
      <translation>«{name}» es el que más mueve el índice medio, entre {low:.2f} y {high:.2f}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>Each factor is changed while the others stay as they are. Where factors are correlated, that makes ground that does not exist, so trust the curves only where the data is dense.</source>
      <translation>Cada factor se varía sin alterar los demás. Si los factores están correlacionados, eso crea terreno que no existe, así que confíe en las curvas solo donde abundan los datos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>One factor at a time</source>
      <translation>Un factor a la vez</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>Thick lines and bars: the mean index of {rows:,} training rows. Thin lines: single rows. Whiskers: the middle 80% of the rows. Ticks along the bottom: where the data lies. Only the commonest classes are drawn.</source>
      <translation>Líneas gruesas y barras: el índice medio de {rows} filas de entrenamiento. Líneas finas: filas individuales. Bigotes: el 80% central de las filas. Marcas inferiores: dónde están los datos. Solo se dibujan las clases más frecuentes.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>The mean index with both factors set. Dots are the data.</source>
      <translation>El índice medio con ambos factores fijados. Los puntos son los datos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Farther than the range from any point, a value is only the local mean. Grey ground, if any, has no value.</source>
      <translation>Más allá del alcance de todos los puntos, un valor es solo la media local. El terreno gris, si lo hay, no tiene valor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>From here on, the values are the points' differences from “{name}”.</source>
      <translation>De aquí en adelante, los valores son las diferencias de los puntos respecto a «{name}».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>How much pairs of points differ with distance (dots), and the model used (line). The fit favours short distances, since they decide the estimates.</source>
      <translation>Cuánto difieren los pares de puntos según la distancia (puntos) y el modelo usado (línea). El ajuste favorece las distancias cortas, pues deciden las estimaciones.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Values and cross-validation</source>
      <translation>Valores y validación cruzada</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Left: all values. Right: {count:,} points, each kriged from its neighbours without it. Errors are larger in the gaps between points.</source>
      <translation>Izquierda: todos los valores. Derecha: {count} puntos, cada uno interpolado solo con sus vecinos. Los errores son mayores en los vacíos entre puntos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>{count:,} points were kriged, and {cover} of the grid has a value.</source>
      <translation>Se interpolaron {count} puntos, y el {cover} de la cuadrícula tiene valor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Share of the grid with a value</source>
      <translation>Proporción de la cuadrícula con valor</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>A point that is left out is typically missed by {error:.3g}, while the values spread by {spread:.3g}. {inside} of the errors lie within the 95% bounds of the kriging variance.</source>
      <translation>Un punto omitido se estima con un error típico de {error:.3g}, y la dispersión de los valores es {spread:.3g}. El {inside} de los errores queda dentro de los límites del 95% de la varianza de kriging.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Neighbouring points say little about each other, so the map smooths most of the variation away. Look at the points too: a lone fast one will not show.</source>
      <translation>Los puntos vecinos dicen poco unos de otros, así que el mapa suaviza casi toda la variación. Mire también los puntos: uno rápido y aislado no se verá.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Distance (m)</source>
      <translation>Distancia (m)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Semivariance</source>
      <translation>Semivarianza</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Measured</source>
      <translation>Medido</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Kriged from the others</source>
      <translation>Interpolado con los demás</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Validation of a map</source>
      <translation>Validación de un mapa</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Share of the ground</source>
      <translation>Proporción del terreno</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>New landslides</source>
      <translation>Deslizamientos nuevos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Fitted landslides</source>
      <translation>Deslizamientos de ajuste</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Share of the landslides</source>
      <translation>Proporción de los deslizamientos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Landslides caught, from the most susceptible ground down: the prediction rate for new landslides, and the success rate for those that the map was made from.</source>
      <translation>Deslizamientos captados, del terreno más susceptible al menos: la tasa de predicción para los nuevos y la tasa de éxito para los usados al hacer el mapa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Each landslide counts once, at a random cell inside it.</source>
      <translation>Cada deslizamiento cuenta una vez, en una celda interior al azar.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Index</source>
      <translation>Índice</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Area (km²)</source>
      <translation>Área (km²)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Landslides per km²</source>
      <translation>Deslizamientos por km²</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>This is no test: the model was fitted on every one of these landslides. Use later landslides, or the score in the model's own report.</source>
      <translation>Esto no es una prueba: el modelo se ajustó con todos estos deslizamientos. Use deslizamientos posteriores o la puntuación del informe del propio modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>The map is scored on the {count:,} landslides that the model was not fitted on.</source>
      <translation>El mapa se evalúa con los {count} deslizamientos con que no se ajustó el modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>The map is scored on {count:,} landslides.</source>
      <translation>El mapa se evalúa con {count} deslizamientos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>If the map was made from these same landslides, every figure here is too good. Give its model, if you have it, to score the new landslides apart.</source>
      <translation>Si el mapa se hizo con estos mismos deslizamientos, todas estas cifras son demasiado buenas. Indique su modelo, si lo tiene, para evaluar aparte los nuevos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Moving ground that is classed low</source>
      <translation>Terreno en movimiento en las clases bajas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Velocity is known on {cover} of the map, and {area:,.1f} ha of that moves faster than {speed:g} mm/yr. Ground with no velocity may be moving too.</source>
      <translation>Se conoce la velocidad en el {cover} del mapa, y de ello {area:.1f} ha se mueven a más de {speed:g} mm/año. El terreno sin velocidad también puede estar moviéndose.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>None of it is classed low.</source>
      <translation>Nada de ese terreno está en las clases bajas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>{area:,.1f} ha moves faster than {speed:g} mm/yr but is classed low, in {count:,} places. Do not treat them as safe until a geologist has seen them.</source>
      <translation>{area:.1f} ha se mueven a más de {speed:g} mm/año pero están en las clases bajas, en {count} lugares. No los considere seguros hasta que los vea un geólogo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Latitude, longitude</source>
      <translation>Latitud, longitud</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Area (ha)</source>
      <translation>Área (ha)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Highest speed (mm/yr)</source>
      <translation>Velocidad máxima (mm/año)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Mean speed (mm/yr)</source>
      <translation>Velocidad media (mm/año)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>The first {listed} of {count:,} places by area times speed, each at its fastest cell.</source>
      <translation>Los primeros {listed} de {count} lugares según área por velocidad, cada uno en su celda más rápida.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Natural breaks of the index, with landslides as black dots. Ground veiled in blue is unlike the training data. White has no index, which does not mean that it is safe.</source>
      <translation>Rupturas naturales del índice, con los deslizamientos como puntos negros. El terreno velado en azul difiere de los datos de entrenamiento. El blanco no tiene índice, lo que no significa que sea seguro.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Data</source>
      <translation>Datos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Landslides used</source>
      <translation>Deslizamientos usados</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Landslides off the DEM</source>
      <translation>Deslizamientos fuera del MDE</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Landslides outside the surveyed area</source>
      <translation>Deslizamientos fuera del área inspeccionada</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Landslides on cells that lack a factor</source>
      <translation>Deslizamientos en celdas sin algún factor</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Cells mapped</source>
      <translation>Celdas cartografiadas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Cells that lack a factor</source>
      <translation>Celdas sin algún factor</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Cells with a category of “{name}” unseen in training</source>
      <translation>Celdas con una categoría de «{name}» no vista en el entrenamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Share of the map unlike the training data</source>
      <translation>Proporción del mapa distinta de los datos de entrenamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_verdict.py" />
      <source>{share} of the map is unlike the ground that the model learned from, so these scores do not hold there.</source>
      <translation>El {share} del mapa difiere del terreno del que aprendió el modelo, así que estas puntuaciones no valen allí.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_verdict.py" />
      <source>No surveyed area was given, so the whole DEM was taken as surveyed for landslides.</source>
      <translation>No se indicó un área inspeccionada, así que se supuso que se buscaron deslizamientos en todo el MDE.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_verdict.py" />
      <source>{share} of it lies in large parts that hold no landslide. If nobody looked there, the map calls them safer than they are and the score is too high: give the surveyed area (AREA).</source>
      <translation>El {share} de él está en grandes sectores sin deslizamientos. Si nadie buscó allí, el mapa los muestra más seguros de lo que son y la puntuación es demasiado alta: indique el área inspeccionada (AREA).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>Warnings</source>
      <translation>Advertencias</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>Record of the run</source>
      <translation>Registro de la ejecución</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>Algorithm</source>
      <translation>Algoritmo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>Versions</source>
      <translation>Versiones</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>yes</source>
      <translation>sí</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>no</source>
      <translation>no</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>{number:,.0f}</source>
      <translation>{number:.0f}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>{kept:,} of {count:,} points were projected onto the slope. Of these, {down:,} move downslope faster than {speed:g} mm/yr, and {up:,} seem to move upslope as fast.</source>
      <translation>Se proyectaron sobre la pendiente {kept} de {count} puntos. De ellos, {down} van ladera abajo a más de {speed:g} mm/año, y {up} parecen ir ladera arriba igual de rápido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>Noise spreads evenly about 0, and puts half of the motion upslope. Landslides add a tail on the right; a tail on the left points to a wrong sign. The end bars hold all beyond.</source>
      <translation>El ruido se reparte por igual en torno a 0 y pone la mitad del movimiento ladera arriba. Los deslizamientos añaden una cola a la derecha; una a la izquierda sugiere un signo erróneo. Las barras extremas reúnen todo lo que queda más allá.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>Motion upslope</source>
      <translation>Movimiento ladera arriba</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>A rejected point is not still ground: the radar cannot tell how it moves.</source>
      <translation>Un punto rechazado no es terreno inmóvil: el radar no puede saber cómo se mueve.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>Velocity downslope (mm/yr)</source>
      <translation>Velocidad ladera abajo (mm/año)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>{shown:,} of the {count:,} points are shown.</source>
      <translation>Se muestran {shown} de los {count} puntos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Velocity</source>
      <translation>Velocidad</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Blue moves away from the satellite, and red towards it. The star is the reference.</source>
      <translation>El azul se aleja del satélite y el rojo se acerca. La estrella es la referencia.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Points by velocity, on a logarithmic scale.</source>
      <translation>Puntos por velocidad, en escala logarítmica.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>The lettered points of the map, with the atmosphere filtered out.</source>
      <translation>Los puntos con letra del mapa, tras filtrar la atmósfera.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Networks</source>
      <translation>Redes</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Dates, and the pairs between them.</source>
      <translation>Las fechas y los pares entre ellas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>The arcs that passed. Islands, which were left out, are orange.</source>
      <translation>Los arcos aceptados. Las islas, que se omitieron, están en naranja.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Counts at each step</source>
      <translation>Recuentos en cada paso</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Count</source>
      <translation>Recuento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>From {first} to {last}, motion was measured on {share} of the pixels. {fast:,} of the {count:,} points move faster than {speed:g} mm/yr along the line of sight.</source>
      <translation>De {first} a {last}, se midió el movimiento en el {share} de los píxeles. {fast} de los {count} puntos se mueven a más de {speed:g} mm/año en la línea de visión.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>The accuracy of this method has been checked on simulated stacks only.</source>
      <translation>La exactitud de este método solo se ha comprobado con pilas simuladas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>persistent scatterers (PS)</source>
      <translation>dispersores persistentes (PS)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>distributed scatterers (DS)</source>
      <translation>dispersores distribuidos (DS)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>median standard error (mm/yr)</source>
      <translation>mediana del error estándar (mm/año)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Dates given</source>
      <translation>Fechas indicadas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Dates kept</source>
      <translation>Fechas conservadas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pairs within the limits</source>
      <translation>Pares dentro de los límites</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pairs kept</source>
      <translation>Pares conservados</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pixels</source>
      <translation>Píxeles</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pixels with data on every date</source>
      <translation>Píxeles con datos en todas las fechas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pixels of low amplitude dispersion</source>
      <translation>Píxeles de baja dispersión de amplitud</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pixels with enough homogeneous neighbours</source>
      <translation>Píxeles con suficientes vecinos homogéneos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Of those, coherent after phase linking</source>
      <translation>De ellos, coherentes tras el enlace de fases</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Candidates</source>
      <translation>Candidatos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Arcs tried between the best candidates</source>
      <translation>Arcos probados entre los mejores candidatos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Arcs kept</source>
      <translation>Arcos conservados</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Candidates with no good arc</source>
      <translation>Candidatos sin arco válido</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Candidates on islands</source>
      <translation>Candidatos en islas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Points written</source>
      <translation>Puntos escritos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Velocity (mm/yr)</source>
      <translation>Velocidad (mm/año)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>{letter}: {kind}, {velocity:+.1f} ± {error:.1f} mm/yr</source>
      <translation>{letter}: {kind}, {velocity:+.1f} ± {error:.1f} mm/año</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Displacement (mm)</source>
      <translation>Desplazamiento (mm)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Coherence</source>
      <translation>Coherencia</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Left out for low coherence</source>
      <translation>Omitidos por baja coherencia</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Perpendicular baseline (m)</source>
      <translation>Línea base perpendicular (m)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>No class holds clearly more than its share of landslides.</source>
      <translation>Ninguna clase tiene claramente más deslizamientos de los que le corresponden.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>A frequency ratio (FR) is a class's share of the landslides over its share of the ground. Above 1, landslides are denser there than on average.</source>
      <translation>La razón de frecuencias (FR) es la proporción de deslizamientos de una clase dividida por su proporción del terreno. Por encima de 1, la densidad de deslizamientos supera la media.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>These figures describe the landslides that were counted, one factor at a time. They are no test of a map, and a class without landslides is not thereby safe.</source>
      <translation>Estas cifras describen los deslizamientos contados, factor por factor. No son la prueba de un mapa, y una clase sin deslizamientos no es por ello segura.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Class “{label}” of “{name}” has {found} of the landslides on {ground} of the ground (FR {ratio:.1f}).</source>
      <translation>La clase «{label}» de «{name}» tiene el {found} de los deslizamientos en el {ground} del terreno (FR {ratio:.1f}).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Lines are 95% intervals. A grey class cannot be told from the average.</source>
      <translation>Las líneas son intervalos del 95%. Una clase gris no se distingue de la media.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>The {shown} largest of {count:,} classes are shown.</source>
      <translation>Se muestran las {shown} mayores de {count} clases.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Ground</source>
      <translation>Terreno</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Rank</source>
      <translation>Rango</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Information value</source>
      <translation>Valor de información</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Contrast of weights</source>
      <translation>Contraste de pesos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>SHAP value (log-odds)</source>
      <translation>Valor SHAP (logit)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>SHAP value (index)</source>
      <translation>Valor SHAP (índice)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>Mean |SHAP|</source>
      <translation>Media de |SHAP|</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>high value</source>
      <translation>valor alto</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>low value</source>
      <translation>valor bajo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>Other model</source>
      <translation>Otro modelo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>Relative importance (%)</source>
      <translation>Importancia relativa (%)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>Model less other model (percentage points)</source>
      <translation>Modelo menos el otro modelo (puntos porcentuales)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>What drives the model</source>
      <translation>Qué determina el modelo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Importance</source>
      <translation>Importancia</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Responses</source>
      <translation>Respuestas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>The ranking's stability is unknown: it needs 2 folds and 2 factors.</source>
      <translation>Se desconoce la estabilidad del orden: requiere 2 pliegues y 2 factores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>The ranking is stable: across {count} folds, its mean rank correlation is {value:.2f}.</source>
      <translation>El orden es estable: en {count} pliegues, su correlación de rangos media es {value:.2f}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>The ranking varies: across {count} folds, its mean rank correlation is {value:.2f}. Do not rely on the order of factors whose ranks overlap.</source>
      <translation>El orden varía: en {count} pliegues, su correlación de rangos media es {value:.2f}. No confíe en el orden de los factores cuyos rangos se superponen.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Relative importance</source>
      <translation>Importancia relativa</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Rank in the folds</source>
      <translation>Rango en los pliegues</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>The models differ most in “{name}”: it has {own} of the importance in this one, and {other} in the other.</source>
      <translation>Los modelos difieren sobre todo en «{name}»: tiene el {own} de la importancia en este y el {other} en el otro.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Comparison with the other model</source>
      <translation>Comparación con el otro modelo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Each model is explained on its own training rows.</source>
      <translation>Cada modelo se explica con sus propias filas de entrenamiento.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Where they differ: other model → this model.</source>
      <translation>Donde difieren: otro modelo → este modelo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>The model relies most on: {factors}.</source>
      <translation>El modelo se basa sobre todo en: {factors}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>These are the model's associations, not causes: changing a factor on the ground need not change the hazard.</source>
      <translation>Son asociaciones del modelo, no causas: cambiar un factor en el terreno no tiene por qué cambiar la amenaza.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Training left these factors out, so they show no effect, though they may matter on the ground: {factors}.</source>
      <translation>El entrenamiento dejó fuera estos factores, por lo que no muestran efecto, aunque pueden importar sobre el terreno: {factors}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>The {shown} leading factors of {count}. Left: mean |SHAP|, with each factor's share of the total. Right: a dot for each of {rows:,} training rows; those right of the line raise the index. Classes and directions are grey.</source>
      <translation>Los {shown} factores principales de {count}. Izquierda: media de |SHAP|, con la proporción del total de cada factor. Derecha: un punto por cada una de las {rows} filas de entrenamiento; los de la derecha de la línea suben el índice. Las clases y las direcciones van en gris.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Some factors are so correlated (Spearman's |ρ| above {limit} with the first of their row) that they share credit. Read each row as one influence: the split within it means little.</source>
      <translation>Algunos factores están tan correlacionados (|ρ| de Spearman mayor que {limit} con el primero de su fila) que comparten el efecto. Lea cada fila como una sola influencia: el reparto dentro de ella significa poco.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Factors that share credit</source>
      <translation>Factores que comparten el efecto</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Mean |SHAP| together</source>
      <translation>Media de |SHAP| conjunta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>SHAP values against each factor, with their smoothed trend; above zero, the factor raises the index. T1 is the zero crossing, T2 the peak or saturation, and the shaded band the sensitive range. Bars are the means of the leading classes.</source>
      <translation>Valores SHAP frente a cada factor, con su tendencia suavizada; por encima de cero, el factor sube el índice. T1 es el cruce por cero; T2, el pico o la saturación, y la franja sombreada, el intervalo sensible. Las barras son las medias de las clases principales.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>The other model's trend is dashed.</source>
      <translation>La tendencia del otro modelo va en línea discontinua.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>The thresholds describe the model. They are not physical limits.</source>
      <translation>Los umbrales describen el modelo. No son límites físicos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Response type</source>
      <translation>Tipo de respuesta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Sensitive range</source>
      <translation>Intervalo sensible</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>{start} to {end}</source>
      <translation>{start} a {end}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>by class</source>
      <translation>por clase</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Why these sites have their index</source>
      <translation>Por qué estos sitios tienen su índice</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Of {count:,} sites explained, “{name}” has the highest index.</source>
      <translation>De {count} sitios explicados, «{name}» tiene el índice más alto.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>0 sites could be explained.</source>
      <translation>Se pudieron explicar 0 sitios.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>High is above the model's base index, {base:.2f}. Low is below that of half the ground without landslides, {low:.2f}. A polygon is explained at its most susceptible cell.</source>
      <translation>Alta es por encima del índice base del modelo, {base:.2f}. Baja es por debajo del de la mitad del terreno sin deslizamientos, {low:.2f}. Un polígono se explica en su celda más susceptible.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>The first {shown:,} of {count:,}. The output layer has them all.</source>
      <translation>Los primeros {shown} de {count}. La capa de salida los tiene todos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Site</source>
      <translation>Sitio</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Explanation</source>
      <translation>Explicación</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Left: from the base value at the bottom, each factor moves the result. Right: how it changes with one standard deviation more of a factor, or with this class or direction rather than another.</source>
      <translation>Izquierda: desde el valor base, abajo, cada factor mueve el resultado. Derecha: cómo cambia con una desviación estándar más de un factor, o con esta clase o dirección en vez de otra.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>LIME's line fits poorly here (R² {fit:.2f}), so rely on the SHAP values.</source>
      <translation>La recta de LIME se ajusta mal aquí (R² {fit:.2f}); guíese por los valores SHAP.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>The other model lacks a factor here.</source>
      <translation>Al otro modelo le falta un factor aquí.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>This model ({own:.2f}) less the other ({other:.2f}), factor by factor.</source>
      <translation>Este modelo ({own:.2f}) menos el otro ({other:.2f}), factor por factor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Local weight</source>
      <translation>Peso local</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>{count} more</source>
      <translation>{count} más</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Index {index:.2f}, from a base of {base:.2f}</source>
      <translation>Índice {index:.2f}, desde una base de {base:.2f}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Susceptibility model</source>
      <translation>Modelo de susceptibilidad</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Model: {name}</source>
      <translation>Modelo: {name}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>The final model was fitted on {ones:,} samples from {landslides:,} landslides, and {zeros:,} other samples. Factors: {names}.</source>
      <translation>El modelo final se ajustó con {ones} muestras de {landslides} deslizamientos y otras {zeros} muestras. Factores: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Left out as constant, redundant or unimportant: {names}.</source>
      <translation>Omitidos por constantes, redundantes o poco importantes: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>The best of {count} settings tried for the final model, which uses the first. These scores chose the settings, so they are not a test: each fold ran its own search.</source>
      <translation>Las mejores de {count} configuraciones probadas para el modelo final, que usa la primera. Estas puntuaciones eligieron la configuración, así que no son una prueba: cada pliegue hizo su propia búsqueda.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Term</source>
      <translation>Término</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Log-odds for one unit</source>
      <translation>Logit por unidad</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Defaults</source>
      <translation>Por defecto</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Effect of the deformation constraint</source>
      <translation>Efecto de la restricción de deformación</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Constrained</source>
      <translation>Con restricción</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Unconstrained</source>
      <translation>Sin restricción</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Against the same network without it, the constraint changes the held-out AUC by {value:+.3f} (95% interval {low:+.3f} to {high:+.3f}).</source>
      <translation>Frente a la misma red sin ella, la restricción cambia el AUC en datos reservados en {value:+.3f} (intervalo del 95%: {low:+.3f} a {high:+.3f}).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Test</source>
      <translation>Prueba</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Where</source>
      <translation>Dónde</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>The mean index of the two final models, at the scoring samples.</source>
      <translation>El índice medio de los dos modelos finales, en las muestras de evaluación.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Speed above {speed:g} mm/yr</source>
      <translation>Velocidad mayor que {speed:g} mm/año</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Other ground with a velocity</source>
      <translation>Resto del terreno con velocidad</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Transform: {name}. From {factors} factors it made {bands} bands.</source>
      <translation>Transformación: {name}. De {factors} factores creó {bands} bandas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>They are for inspection and export: a model takes raw factors and transforms them.</source>
      <translation>Son para examinar y exportar: un modelo recibe factores sin transformar y los transforma.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Band</source>
      <translation>Banda</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Share of the cells</source>
      <translation>Proporción de las celdas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Shares of a random forest's decrease in impurity. The average or more is kept.</source>
      <translation>Proporciones de la reducción de impureza de un bosque aleatorio. Se conservan las que igualan o superan la media.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Summary statistics</source>
      <translation>Estadísticas de resumen</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Standard deviation</source>
      <translation>Desviación estándar</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Minimum</source>
      <translation>Mínimo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Maximum</source>
      <translation>Máximo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Skewness</source>
      <translation>Asimetría</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>As given</source>
      <translation>Original</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Added first</source>
      <translation>Sumado antes</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Quartiles, skewness and figures use at most {count:,} evenly spread cells.</source>
      <translation>Los cuartiles, la asimetría y las figuras usan como máximo {count} celdas repartidas uniformemente.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Histograms and Q–Q plots</source>
      <translation>Histogramas y gráficos Q–Q</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>In a Q–Q plot, normally distributed values follow the straight line.</source>
      <translation>En un gráfico Q–Q, los valores con distribución normal siguen la recta.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Only the first {count} factors are drawn.</source>
      <translation>Solo se dibujan los primeros {count} factores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Normal quantile</source>
      <translation>Cuantil normal</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_figures.py" />
      <source>False-positive rate</source>
      <translation>Tasa de falsos positivos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_figures.py" />
      <source>Share of landslides caught</source>
      <translation>Proporción de deslizamientos captados</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_figures.py" />
      <source>Fold {number}: {count:,} landslides</source>
      <translation>Pliegue {number}: {count} deslizamientos</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>AUC of slope alone</source>
      <translation>AUC de la pendiente sola</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>AUC of area alone</source>
      <translation>AUC del área sola</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>of held-out landslides in the low classes</source>
      <translation>de los deslizamientos reservados, en las clases bajas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Held-out landslides</source>
      <translation>Deslizamientos reservados</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Each place is classed by the model that had not seen it. A frequency ratio above 1 means more landslides than the class's share of the ground.</source>
      <translation>Cada lugar lo clasifica el modelo que no lo había visto. Una razón de frecuencias mayor que 1 indica más deslizamientos de los que corresponden a la clase por su área.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>On the map (km²)</source>
      <translation>En el mapa (km²)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Share of the map</source>
      <translation>Proporción del mapa</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Share of the held-out ground</source>
      <translation>Proporción del terreno reservado</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Share of the non-landslide samples</source>
      <translation>Proporción de las muestras sin deslizamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Curves</source>
      <translation>Curvas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Prediction rate (held out)</source>
      <translation>Tasa de predicción (reservados)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Success rate (fitted)</source>
      <translation>Tasa de éxito (de ajuste)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Share of landslides, classes balanced</source>
      <translation>Proporción de deslizamientos, clases equilibradas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Left: ROC curves with their AUCs. Middle: landslides caught, from the highest index down; the success rate flatters the model, which has seen those landslides. Right: held-out calibration. The index ranks ground, and is not a probability of failure.</source>
      <translation>Izquierda: curvas ROC con sus AUC. Centro: deslizamientos captados, del índice más alto al más bajo; la tasa de éxito sobrevalora el modelo, que ya vio esos deslizamientos. Derecha: calibración en datos reservados. El índice ordena el terreno y no es una probabilidad de falla.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Slope alone</source>
      <translation>Solo la pendiente</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Area alone</source>
      <translation>Solo el área</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Metrics</source>
      <translation>Métricas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Over {count} runs with other folds or other draws of negatives, the AUC is {mean:.3f}, with a standard deviation of {spread:.3f}.</source>
      <translation>En {count} ejecuciones con otros pliegues u otros sorteos de negativos, el AUC es {mean:.3f}, con una desviación estándar de {spread:.3f}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Background</source>
      <translation>Fondo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Non-landslide samples</source>
      <translation>Muestras sin deslizamiento</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Held-out samples</source>
      <translation>Muestras reservadas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>The confusion matrix, in the first run of the first test.</source>
      <translation>La matriz de confusión, en la primera ejecución de la primera prueba.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Mean ± standard error. An index of {threshold:g} or more counts as a landslide.</source>
      <translation>Media ± error estándar. Un índice de {threshold:g} o más cuenta como deslizamiento.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>The background is weighted to count as much as the landslides.</source>
      <translation>El fondo se pondera para que cuente tanto como los deslizamientos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Folds</source>
      <translation>Pliegues</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Each colour was held out in turn. No sample within {gap:,.0f} m of it was fitted, and each landslide is in one fold only.</source>
      <translation>Cada color se reservó por turno. No se ajustó con ninguna muestra a menos de {gap:.0f} m de él, y cada deslizamiento está en un solo pliegue.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Landslides here are related over about {wanted:,.0f} m. A gap that wide would leave too little to fit, so the score may be somewhat high for ground farther away.</source>
      <translation>Aquí los deslizamientos están relacionados hasta unos {wanted:.0f} m. Una separación así dejaría muy poco para ajustar, por lo que la puntuación puede ser algo alta para terreno más lejano.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Each fold rebuilt these factors from its own landslides: {names}.</source>
      <translation>Cada pliegue reconstruyó estos factores con sus propios deslizamientos: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Factor importance</source>
      <translation>Importancia de los factores</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>The held-out AUC that is lost when a factor's values are shuffled, with its standard error over the folds. Factors that say the same thing share their importance.</source>
      <translation>El AUC en datos reservados que se pierde al permutar los valores de un factor, con su error estándar entre pliegues. Los factores que dicen lo mismo comparten su importancia.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Loss of AUC</source>
      <translation>Pérdida de AUC</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>This model was not validated, so its accuracy is unknown.</source>
      <translation>Este modelo no se validó, así que se desconoce su exactitud.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>There is no spatial score, because the samples have no coordinates. Random folds give an AUC of {auc:.2f}, which is optimistic: near neighbours are fitted and scored. Add x and y fields to learn how the model does on new ground.</source>
      <translation>No hay puntuación espacial, porque las muestras no tienen coordenadas. Los pliegues aleatorios dan un AUC de {auc:.2f}, que es optimista: se ajusta y se evalúa con vecinos cercanos. Añada campos x e y para saber cómo rinde el modelo en terreno nuevo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>This model has no score: the landslides lie too close together to test it.</source>
      <translation>Este modelo no tiene puntuación: los deslizamientos están demasiado juntos para evaluarlo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Any model can tell one group from the rest of the ground. Do not read ground far from it as safe. If only its surroundings were surveyed, give that area as AREA.</source>
      <translation>Cualquier modelo distingue un solo grupo del resto del terreno. No considere seguro el terreno alejado de él. Si solo se inventariaron sus alrededores, indique esa área como AREA.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The result may be no better than chance. Do not plan with it.</source>
      <translation>El resultado puede no ser mejor que el azar. No lo use para planificar.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslide-prone ground is identified only weakly.</source>
      <translation>El terreno propenso a deslizamientos se identifica solo débilmente.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslide-prone ground is identified fairly well.</source>
      <translation>El terreno propenso a deslizamientos se identifica de forma aceptable.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslide-prone ground is identified well.</source>
      <translation>El terreno propenso a deslizamientos se identifica bien.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslide-prone ground is identified very well.</source>
      <translation>El terreno propenso a deslizamientos se identifica muy bien.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>{share} of the held-out landslides lie on ground classed {low}. Low is not safe.</source>
      <translation>El {share} de los deslizamientos reservados está en terreno de clase {low}. Baja no significa segura.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>{share} of the landslides lie on ground classed {low}. Low is not safe.</source>
      <translation>El {share} de los deslizamientos está en terreno de clase {low}. Baja no significa segura.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The index ranks ground. It is not a probability of failure, and gives no date or size.</source>
      <translation>El índice ordena el terreno. No es una probabilidad de falla ni indica fecha o tamaño.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>With only {count} landslides to test on, these figures are rough.</source>
      <translation>Con solo {count} deslizamientos de prueba, estas cifras son imprecisas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The AUC is {auc:.2f} (95% interval {low:.2f} to {high:.2f}), where 0.5 is chance.</source>
      <translation>El AUC es {auc:.2f} (intervalo del 95%: {low:.2f} a {high:.2f}); 0.5 equivale al azar.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The landslides lie too close together for a fair test: nearness to the fitted ones alone gives an AUC of {auc:.2f}. Do not read ground far from them as safe. If only their surroundings were surveyed, give that area as AREA.</source>
      <translation>Los deslizamientos están demasiado juntos para una prueba fiable: la mera cercanía a los de ajuste da un AUC de {auc:.2f}. No considere seguro el terreno alejado de ellos. Si solo se inspeccionaron sus alrededores, indique esa área en AREA.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The score is too high to believe. Check that no factor was made from the landslides or shows their scars: such a model finds the old ones, and calls other ground safe.</source>
      <translation>La puntuación es demasiado alta para ser creíble. Compruebe que ningún factor se creó a partir de los deslizamientos ni muestra sus cicatrices: un modelo así encuentra los antiguos y da por seguro el resto del terreno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The model was tested on {count:,} landslides, on ground that it had not seen.</source>
      <translation>El modelo se probó con {count} deslizamientos, en terreno que no había visto.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The test fitted landslides before {date}, and scored the later ones.</source>
      <translation>La prueba ajustó con los deslizamientos anteriores a {date} y evaluó los posteriores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>On the ground that it had seen, later landslides give {auc:.2f}.</source>
      <translation>En el terreno ya visto, los deslizamientos posteriores dan {auc:.2f}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>It won a comparison; allowing for that choice, expect {auc:.2f}.</source>
      <translation>Ganó una comparación; teniendo en cuenta esa elección, cabe esperar {auc:.2f}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Slope alone gives {auc:.2f}.</source>
      <translation>La pendiente sola da {auc:.2f}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The size of the polygons alone gives {auc:.2f}.</source>
      <translation>El tamaño de los polígonos por sí solo da {auc:.2f}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The optimistic test of most papers, a random split, gives {auc:.2f}.</source>
      <translation>La prueba optimista de la mayoría de los artículos, una partición aleatoria, da {auc:.2f}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The model does little or no better than a plain slope map.</source>
      <translation>El modelo mejora poco o nada un simple mapa de pendientes.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The model does little or no better than size alone: a larger unit holds a landslide more often, whatever its ground.</source>
      <translation>El modelo mejora poco o nada el tamaño por sí solo: una unidad mayor contiene más a menudo un deslizamiento, sea cual sea su terreno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslides are scored against your own non-landslide samples, not against all of the ground. If those are easy cases, such as flat land, the score is too high.</source>
      <translation>Los deslizamientos se evalúan frente a las muestras sin deslizamiento que usted aportó, no frente a todo el terreno. Si son casos fáciles, como terreno llano, la puntuación es demasiado alta.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Susceptibility by zone</source>
      <translation>Susceptibilidad por zona</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Of {count:,} zones, those with the highest mean index are: {names}.</source>
      <translation>De {count} zonas, las de mayor índice medio son: {names}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>A zone with a low mean can still hold dangerous slopes: see its share by class.</source>
      <translation>Una zona de media baja aún puede tener laderas peligrosas: vea su proporción por clase.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>The {count} highest zones. Left: the spread of the index, with its quartiles and median, coloured by tier. Right: the share of each class.</source>
      <translation>Las {count} zonas de mayor índice. Izquierda: la distribución del índice, con sus cuartiles y su mediana, coloreada por nivel. Derecha: la proporción de cada clase.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Zone</source>
      <translation>Zona</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Tier</source>
      <translation>Nivel</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Median</source>
      <translation>Mediana</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Tiers are natural breaks of the means. The output has every zone.</source>
      <translation>Los niveles son rupturas naturales de las medias. La salida tiene todas las zonas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Share of the area (%)</source>
      <translation>Proporción del área (%)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/runtime/interpreter.py" />
      <source>This QGIS has no Python program in “{folder}”. Install QGIS again, with Python.</source>
      <translation>Este QGIS no tiene el programa Python en «{folder}». Reinstale QGIS, con Python.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/runtime/progress.py" />
      <source>Cancelled. Nothing was written.</source>
      <translation>Cancelado. No se escribió nada.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/clusters.py" />
      <source>With at least {min_points} landslides within {max_distance:,.6g} m, the number of clusters is {count:,}, and {noise:,} of the {total:,} landslides are noise.</source>
      <translation>Con al menos {min_points} deslizamientos en un radio de {max_distance:.6g} m, el número de clústeres es {count}, y {noise} de los {total} deslizamientos son ruido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/fishnet.py" />
      <source>Cells of {size:,.6g} m would remove all {total:,} landslides of “{name}”: none holds {least}. Give a larger CELL_SIZE, or leave it empty.</source>
      <translation>Las celdas de {size:.6g} m eliminarían los {total} deslizamientos de «{name}»: ninguna contiene {least}. Indique un CELL_SIZE mayor o déjelo vacío.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/fishnet.py" />
      <source>Kept {kept:,} of {total:,} landslides, in {cells:,} cells of {size:,.6g} m.</source>
      <translation>Se conservaron {kept} de {total} deslizamientos, en {cells} celdas de {size:.6g} m.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/fishnet.py" />
      <source>{count:,} features of “{name}” cannot lie in its CRS. Assign its true CRS.</source>
      <translation>{count} objetos de «{name}» no pueden estar en su SRC. Asígnele su SRC real.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/inventory.py" />
      <source>{count:,} features of “{name}” have no geometry, and were left out.</source>
      <translation>{count} objetos de «{name}» no tienen geometría y se omitieron.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/inventory.py" />
      <source>{count:,} features of “{name}” repeat another's geometry, and count once.</source>
      <translation>{count} objetos de «{name}» repiten la geometría de otro y cuentan una vez.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/labels.py" />
      <source>Field “{field}” of “{name}” has {count} different values ({values}), but a label is 1 or 0, TRUE or FALSE, or yes or no. If it counts landslides, tick “The label is a count” (LABEL_IS_COUNT). Otherwise choose another label field.</source>
      <translation>El campo «{field}» de «{name}» tiene {count} valores distintos ({values}), pero una etiqueta es 1 o 0, TRUE o FALSE, o yes o no. Si cuenta deslizamientos, marque «La etiqueta es un recuento» (LABEL_IS_COUNT). Si no, elija otro campo de etiqueta.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/labels.py" />
      <source>Field “{field}” of “{name}” marks {landslides:,} samples as landslides and {others:,} as none, and a model needs both. Choose another label field, or make the samples with Build samples.</source>
      <translation>El campo «{field}» de «{name}» marca {landslides} muestras con deslizamiento y {others} sin él, y un modelo necesita ambos tipos. Elija otro campo de etiqueta o cree las muestras con «Generar muestras».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Reduce the buffer round landslides (BUFFER, {value:g} m).</source>
      <translation>Reduzca el buffer alrededor de los deslizamientos (BUFFER, {value:g} m).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Reduce the spacing of negatives (SPACING, {value:g} m).</source>
      <translation>Reduzca el espaciado de los negativos (SPACING, {value:g} m).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Raise the limit of gentle slopes (GENTLE_SLOPE, {value:g}°).</source>
      <translation>Aumente el límite de las pendientes suaves (GENTLE_SLOPE, {value:g}°).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Exclude less ground (EXCLUDE).</source>
      <translation>Excluya menos terreno (EXCLUDE).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Ask for fewer (RATIO, {value:g}; CELLS_PER_LANDSLIDE), or survey more ground.</source>
      <translation>Pida menos (RATIO, {value:g}; CELLS_PER_LANDSLIDE) o inspeccione más terreno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>There is room for only {found:,} of the {wanted:,} negatives.</source>
      <translation>Solo caben {found} de los {wanted} negativos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/outlines.py" />
      <source>The shapes in “{name}” cover {count:,} cells, and the limit is {limit:,}. Check that it is the right layer, or use larger cells.</source>
      <translation>Las geometrías de «{name}» cubren {count} celdas, y el límite es {limit}. Compruebe que es la capa correcta o use celdas mayores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/raster_inventory.py" />
      <source>“{name}” has over {limit:,} runs of landslide cells along its rows, which is the limit. Check VALUES, or cut the raster into tiles.</source>
      <translation>«{name}» supera el límite de {limit} tramos de celdas de deslizamiento en sus filas. Revise VALUES o divida el ráster en teselas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/raster_inventory.py" />
      <source>“{name}” has 0 landslide cells. Check VALUES, and the layer's no-data value.</source>
      <translation>«{name}» tiene 0 celdas de deslizamiento. Revise VALUES y el valor sin datos de la capa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/raster_inventory.py" />
      <source>Found {count:,} landslides in {cells:,} cells.</source>
      <translation>Se hallaron {count} deslizamientos en {cells} celdas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/raster_inventory.py" />
      <source>{share:.0%} of “{name}” was read as landslides. If other values than 0 mark stable ground, name the landslides' values in VALUES.</source>
      <translation>El {share:.0%} de «{name}» se leyó como deslizamientos. Si hay valores distintos de 0 que marcan terreno estable, indique los de los deslizamientos en VALUES.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/samples.py" />
      <source>0 of the {count:,} landslides lie within “{name}”, so nothing can be fitted. Choose other polygons for FIT_WITHIN, or leave it empty.</source>
      <translation>0 de los {count} deslizamientos están dentro de «{name}», así que no se puede ajustar nada. Elija otros polígonos para FIT_WITHIN o déjelo vacío.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/samples.py" />
      <source>The samples would have {count:,} rows, and the limit is {limit:,}. Reduce CELLS_PER_LANDSLIDE, RATIO or DRAWS.</source>
      <translation>Las muestras tendrían {count} filas, y el límite es {limit}. Reduzca CELLS_PER_LANDSLIDE, RATIO o DRAWS.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/samples.py" />
      <source>To fit: {positives:,} landslide cells, and {negatives:,} negatives in each draw. To score: {landslides:,} landslides, against {background:,} background cells.</source>
      <translation>Para ajustar: {positives} celdas de deslizamiento y {negatives} negativos en cada sorteo. Para evaluar: {landslides} deslizamientos, frente a {background} celdas de fondo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/survey.py" />
      <source>“{name}” has no value in {missing:,} of the {cells:,} surveyed cells.</source>
      <translation>«{name}» no tiene valor en {missing} de las {cells} celdas inspeccionadas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/survey.py" />
      <source>{used:,} of the {total:,} landslides in “{name}” can be used: {off:,} lie off the raster, {outside:,} outside the surveyed area, and {lacking:,} on cells that lack a value.</source>
      <translation>Pueden usarse {used} de los {total} deslizamientos de «{name}»: {off} están fuera del ráster; {outside}, fuera del área inspeccionada, y {lacking}, en celdas a las que les falta un valor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/survey.py" />
      <source>Check that the layers cover the same ground, and that their CRSs are right.</source>
      <translation>Compruebe que las capas cubren el mismo terreno y que sus SRC son correctos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>“{name}” has a velocity at 0 of the {count:,} samples. Check that it covers the same ground, or krige the InSAR points onto the grid first.</source>
      <translation>«{name}» tiene velocidad en 0 de las {count} muestras. Compruebe que cubre el mismo terreno, o interpole antes los puntos InSAR en la cuadrícula con «Kriging».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>“{name}” has {count:,} samples of {factors} factors, and the limit is {limit:,} values. Use fewer samples.</source>
      <translation>«{name}» tiene {count} muestras de {factors} factores, y el límite es {limit} valores. Use menos muestras.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>“{name}” has no CRS, so its coordinates were taken in that of “{factors}”.</source>
      <translation>«{name}» no tiene SRC, así que sus coordenadas se tomaron en el de «{factors}».</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>“{field}” is the label, or gives it away. Take it off the factors.</source>
      <translation>«{field}» es la etiqueta, o la delata. Quítelo de los factores.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>label</source>
      <translation>etiqueta</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>position</source>
      <translation>posición</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>{count:,} of the {total:,} samples in “{name}” lack a value, which leaves nothing to fit: {lacking}. Check that the factors cover the samples, and each layer's CRS.</source>
      <translation>A {count} de las {total} muestras de «{name}» les falta un valor, y no queda nada con que ajustar: {lacking}. Compruebe que los factores cubren las muestras y revise el SRC de cada capa.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>{count:,} of the {total:,} samples in “{name}”, {landslides:,} of them landslides, were left out because they lack a value: {lacking}.</source>
      <translation>Se omitieron {count} de las {total} muestras de «{name}», {landslides} de ellas deslizamientos, porque les falta un valor: {lacking}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/training/choosing.py" />
      <source>A velocity was given, but only model type 7 uses it, and the type is {number} ({chosen}). Choose type 7 or 0, or leave VELOCITY empty.</source>
      <translation>Se indicó una velocidad, pero solo la usa el tipo de modelo 7, y el tipo es {number} ({chosen}). Elija el tipo 7 o 0, o deje VELOCITY vacío.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/training/choosing.py" />
      <source>A row of the model settings starts with “{value}”. Start it with the number of a model type that is compared: {numbers}.</source>
      <translation>Una fila de la configuración del modelo empieza por «{value}». Empiécela con el número de un tipo de modelo comparado: {numbers}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/training/comparison.py" />
      <source>“{model}” was left out of the comparison. {reason}</source>
      <translation>«{model}» se omitió de la comparación. {reason}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/training/tuning.py" />
      <source>A fold of “{name}” has {count} landslides to fit, too few to search for settings. Turn the search off.</source>
      <translation>Un pliegue de «{name}» tiene {count} deslizamientos de ajuste, muy pocos para buscar la configuración. Desactive la búsqueda.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>“{name}” has {count} landslides, too few to validate: {folds} folds need at least {least}. Add landslides, or lower FOLDS in Train a model (0 skips validation).</source>
      <translation>«{name}» tiene {count} deslizamientos, muy pocos para validar: {folds} pliegues necesitan al menos {least}. Añada deslizamientos o reduzca FOLDS en «Entrenar un modelo» (0 omite la validación).</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>The {count:,} samples of “{name}” can be split {most:,} times, and the settings ask for {splits:,}. Lower FOLDS or REPEATS.</source>
      <translation>Las {count} muestras de «{name}» pueden dividirse {most} veces, y la configuración pide {splits}. Reduzca FOLDS o REPEATS.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>The landslides of “{name}” lie in {count} region, and validation by region needs at least 2. Choose another region field, or none.</source>
      <translation>Los deslizamientos de «{name}» están en {count} región, y la validación por regiones necesita al menos 2. Elija otro campo de región, o ninguno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>A gap of {gap:,.0f} m leaves a fold of “{name}” nothing to fit. Lower GAP.</source>
      <translation>Una separación de {gap:.0f} m deja un pliegue de «{name}» sin nada con que ajustar. Reduzca GAP.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>{count:,} samples of “{name}” have no region. Fill in the region field.</source>
      <translation>{count} muestras de «{name}» no tienen región. Complete el campo de región.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>The {landslides:,} landslides and {others:,} other scoring samples of “{name}” cannot fill {folds} folds: a fold would be without landslides, or without other samples. Lower FOLDS, or check that both kinds are spread over the area.</source>
      <translation>Los {landslides} deslizamientos y las otras {others} muestras de evaluación de «{name}» no llenan {folds} pliegues: alguno quedaría sin deslizamientos o sin otras muestras. Reduzca FOLDS o compruebe que ambos tipos se reparten por el área.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/metrics.py" />
      <source>Accuracy</source>
      <translation>Exactitud</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/metrics.py" />
      <source>Precision</source>
      <translation>Precisión</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/metrics.py" />
      <source>Recall</source>
      <translation>Exhaustividad</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Held-out blocks</source>
      <translation>Bloques reservados</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Held-out regions</source>
      <translation>Regiones reservadas</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Folds too close together (optimistic)</source>
      <translation>Pliegues demasiado próximos (optimista)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Later landslides, same ground</source>
      <translation>Deslizamientos posteriores, mismo terreno</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Random folds (optimistic)</source>
      <translation>Pliegues aleatorios (optimista)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Random split (optimistic)</source>
      <translation>Partición aleatoria (optimista)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Fitted samples (no test)</source>
      <translation>Muestras de ajuste (no es prueba)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/periods.py" />
      <source>LATER_FROM needs the landslides' dates. Choose a DATE_FIELD.</source>
      <translation>LATER_FROM necesita las fechas de los deslizamientos. Elija un DATE_FIELD.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/periods.py" />
      <source>{count:,} landslides have no date that puts them before or after {date}. They are in the final model, but not in its validation.</source>
      <translation>{count} deslizamientos no tienen una fecha que los sitúe antes o después de {date}. Están en el modelo final, pero no en su validación.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/periods.py" />
      <source>The landslides of “{name}” have {count} different dates, and validation forward in time needs at least 2. Choose another date field, or none.</source>
      <translation>Los deslizamientos de «{name}» tienen {count} fechas distintas, y la validación hacia adelante en el tiempo necesita al menos 2. Elija otro campo de fecha, o ninguno.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/periods.py" />
      <source>“{name}” has {before:,} landslides before {date} and {after:,} from then on, and validation needs {least} on each side. Choose another date in LATER_FROM.</source>
      <translation>«{name}» tiene {before} deslizamientos antes de {date} y {after} desde entonces, y la validación necesita {least} a cada lado. Elija otra fecha en LATER_FROM.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/random_folds.py" />
      <source>“{name}” has {landslides:,} landslide samples and {others:,} others to fit, too few to split at random. Use fewer folds, or add samples.</source>
      <translation>«{name}» tiene {landslides} muestras de deslizamiento y otras {others} para ajustar, muy pocas para dividirlas al azar. Use menos pliegues o añada muestras.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>{count:,} landslides of “{name}” lie off the grid, and are not clustered.</source>
      <translation>{count} deslizamientos de «{name}» están fuera de la cuadrícula y no se agrupan.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>0 clusters were found: none of the {total:,} landslides of “{name}” has {least} within {distance:,.6g} m, itself included. Lower MIN_POINTS or raise MAX_DISTANCE, or leave them empty to search.</source>
      <translation>Se hallaron 0 clústeres: ninguno de los {total} deslizamientos de «{name}» tiene {least} en un radio de {distance:.6g} m, incluido él mismo. Reduzca MIN_POINTS o aumente MAX_DISTANCE, o déjelos vacíos para buscarlos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>“{name}” falls into {count:,} clusters, and the limit is {limit}. Raise MIN_POINTS or MAX_DISTANCE.</source>
      <translation>«{name}» se divide en {count} clústeres, y el límite es {limit}. Aumente MIN_POINTS o MAX_DISTANCE.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>“{name}” has {count} usable landslides, and the search needs {least}. Give both MIN_POINTS and MAX_DISTANCE.</source>
      <translation>«{name}» tiene {count} deslizamientos utilizables, y la búsqueda necesita {least}. Indique MIN_POINTS y MAX_DISTANCE.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>All landslides form 1 cluster, so the factor is constant. Lower MAX_DISTANCE.</source>
      <translation>Todos los deslizamientos forman 1 clúster, así que el factor es constante. Reduzca MAX_DISTANCE.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Susceptibility over time</source>
      <translation>Susceptibilidad a lo largo del tiempo</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Each period's classes, on the same breaks.</source>
      <translation>Las clases de cada periodo, con las mismas rupturas.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Susceptibility differs between the periods by more than chance.</source>
      <translation>La susceptibilidad difiere entre periodos más de lo que explica el azar.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Susceptibility is stable: the periods differ no more than refitting explains.</source>
      <translation>La susceptibilidad es estable: los periodos no difieren más de lo que explica el reajuste.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Each map ranks the ground within its own period, so it does not show that landslides became more or less frequent. A change in how they were mapped also reads as change.</source>
      <translation>Cada mapa ordena el terreno dentro de su periodo, así que no muestra si los deslizamientos se hicieron más o menos frecuentes. Un cambio en la forma de cartografiarlos también aparece como cambio.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>From {before} to {after}, {changed} of the area changes class; refitting alone changes {noise}.</source>
      <translation>De {before} a {after}, el {changed} del área cambia de clase; el mero reajuste cambia el {noise}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>That is beyond noise.</source>
      <translation>Eso supera el ruido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>That is within noise.</source>
      <translation>Eso no supera el ruido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>These factors changed in importance: {factors}.</source>
      <translation>Estos factores cambiaron de importancia: {factors}.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>The importance of each factor is stable.</source>
      <translation>La importancia de cada factor es estable.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Each map as a forecast, with the 95% interval. It is scored on the ground that it was fitted on, while the later period's own score is on held-out ground.</source>
      <translation>Cada mapa como pronóstico, con el intervalo del 95%. Se evalúa en el terreno con que se ajustó, mientras que la puntuación propia del periodo posterior es en terreno reservado.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Map</source>
      <translation>Mapa</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>The later period's own AUC</source>
      <translation>AUC propio del periodo posterior</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>{period}: {count:,} landslides.</source>
      <translation>{period}: {count} deslizamientos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Changed</source>
      <translation>Cambió</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>By refitting</source>
      <translation>Por reajuste</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Noise limit</source>
      <translation>Límite de ruido</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>To measure noise, the samples were shuffled among the periods and the models refitted, {count} times. A change above the limit has under a 1% chance of being noise.</source>
      <translation>Para medir el ruido, se permutaron las muestras entre los periodos y se reajustaron los modelos, {count} veces. Un cambio sobre el límite tiene menos de un 1% de probabilidad de ser ruido.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Where the class is high or very high: in every period, or in some.</source>
      <translation>Dónde la clase es alta o muy alta: en todos los periodos o en algunos.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Left: each factor's share of mean |SHAP|. Right: the share of the leading factors together.</source>
      <translation>Izquierda: la proporción de cada factor en la media de |SHAP|. Derecha: la proporción conjunta de los factores principales.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Static</source>
      <translation>Estático</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Dynamic</source>
      <translation>Dinámico</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Mean of a factor</source>
      <translation>Media de un factor</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Relative importance, and rank.</source>
      <translation>Importancia relativa y rango.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Cumulative share (%)</source>
      <translation>Proporción acumulada (%)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>There are {count} periods. Give 2 to {limit}, such as 2001-2010, 2011-2020.</source>
      <translation>Hay {count} periodos. Indique de 2 a {limit}, como 2001-2010, 2011-2020.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>The periods {earlier} and {later} overlap. A period includes its last year or day, so start the next one after it.</source>
      <translation>Los periodos {earlier} y {later} se superponen. Un periodo incluye su último año o día, así que empiece el siguiente después.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>“{period}” is not a period. Write it as 2001-2010, or as 2005-10-08/2010-12-31.</source>
      <translation>«{period}» no es un periodo. Escríbalo como 2001-2010 o como 2005-10-08/2010-12-31.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>{count:,} landslides of “{name}” have dates, such as “{example}”, that span two periods. Give their full dates, or part the periods at the end of a year.</source>
      <translation>{count} deslizamientos de «{name}» tienen fechas, como «{example}», que abarcan dos periodos. Indique sus fechas completas o separe los periodos al final de un año.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>Of the {total:,} landslides of “{name}”, {undated:,} are undated and {outside:,} lie in no period. They are left out.</source>
      <translation>De los {total} deslizamientos de «{name}», {undated} no tienen fecha y {outside} no caen en ningún periodo. Se omiten.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>The period {period} has {count} landslides, and needs {least}. Join it to another.</source>
      <translation>El periodo {period} tiene {count} deslizamientos y necesita {least}. Únalo a otro.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>“{name}” names no year of one period, and there are {layers} layers for {periods} periods. Put a year in each name, such as ndvi_2005, or give one stack a period.</source>
      <translation>«{name}» no nombra un año de un solo periodo, y hay {layers} capas para {periods} periodos. Ponga un año en cada nombre, como ndvi_2005, o indique una pila por periodo.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>The period {period} lacks {count} of the factors that others have: {missing}. Give each period a layer of that name, or leave the factor out.</source>
      <translation>Al periodo {period} le faltan {count} de los factores que tienen otros: {missing}. Dé a cada periodo una capa con ese nombre u omita el factor.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/sample_data.py" />
      <source>Every file in this folder is simulated. None describes a real place or event.</source>
      <translation>Todos los archivos de esta carpeta son simulados. Ninguno describe un lugar o suceso real.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/sheet_content.py" />
      <source>“{name}” holds values other than 0 and 1. Give the area of applicability.</source>
      <translation>«{name}» contiene valores distintos de 0 y 1. Indique el área de aplicabilidad.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/sheet_content.py" />
      <source>No model was given with this map, so its accuracy is not stated.</source>
      <translation>No se indicó un modelo con este mapa, así que no consta su exactitud.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/transform_factors.py" />
      <source>“{transform}” applies to 0 factors of “{name}”, so they are unchanged.</source>
      <translation>«{transform}» se aplica a 0 factores de «{name}», así que no cambian.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/transform_factors.py" />
      <source>These factors were chosen with all the samples, so Train a model refuses this stack. Give it the whole stack and the same transform, and it will choose inside each fold.</source>
      <translation>Estos factores se eligieron con todas las muestras, así que «Entrenar un modelo» rechaza esta pila. Dele la pila completa y la misma transformación, y elegirá en cada pliegue.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/transform_factors.py" />
      <source>“{name}” is {value:g} in every cell, so it tells nothing apart.</source>
      <translation>«{name}» vale {value:g} en todas las celdas, así que no distingue nada.</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/transform_factors.py" />
      <source>“{name}” goes down to {low:g}, so {added:g} was added to it first.</source>
      <translation>«{name}» baja hasta {low:g}, así que antes se le sumó {added:g}.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>The distance to this layer becomes a factor.</source>
      <translation>La distancia a esta capa será un factor.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Faults</source>
      <translation>Fallas</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Rivers</source>
      <translation>Ríos</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Roads</source>
      <translation>Carreteras</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Geology</source>
      <translation>Geología</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Polygons with a field of classes.</source>
      <translation>Polígonos con un campo de clases.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Lithology field</source>
      <translation>Campo de litología</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Land cover</source>
      <translation>Cobertura del suelo</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Whole-number codes.</source>
      <translation>Códigos enteros.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Annual rainfall</source>
      <translation>Lluvia anual</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>In any CRS and cell size.</source>
      <translation>En cualquier SRC y tamaño de celda.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distance to faults</source>
      <translation>Distancia a fallas</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distance to rivers</source>
      <translation>Distancia a ríos</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distance to roads</source>
      <translation>Distancia a carreteras</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Multicollinearity report</source>
      <translation>Informe de multicolinealidad</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Comparison report</source>
      <translation>Informe de comparación</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>SHAP report</source>
      <translation>Informe SHAP</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>The default is the study's choice.</source>
      <translation>El valor por defecto es el del estudio.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Soils</source>
      <translation>Suelos</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Soil field</source>
      <translation>Campo de suelo</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Districts</source>
      <translation>Distritos</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Cluster report</source>
      <translation>Informe de clústeres</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>District report</source>
      <translation>Informe de distritos</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Bijie: clusters and a fishnet</source>
      <translation>Bijie: clústeres y una malla</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of Bijie, China. It adds the landslides' clusters to 14 factors, and leaves lone landslides out of the fit. It compares four models, maps with the best, and ranks the districts.

The clusters' scale is searched for unless you give it, and sets the fishnet's cells.</source>
      <translation>Sigue el estudio de Bijie, China. Añade los clústeres de deslizamientos a 14 factores y excluye del ajuste los deslizamientos aislados. Compara cuatro modelos, cartografía con el mejor y ordena los distritos.

La escala de los clústeres se busca, salvo que usted la indique, y fija las celdas de la malla.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distribution report</source>
      <translation>Informe de distribuciones</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Cameron Highlands: six transforms</source>
      <translation>Cameron Highlands: seis transformaciones</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of the Cameron Highlands, Malaysia. It tries XGBoost, logistic regression and a neural network on ten factors, raw and under six transforms, and maps with the best. The network needs torch.</source>
      <translation>Sigue el estudio de Cameron Highlands, Malasia. Prueba XGBoost, regresión logística y una red neuronal con diez factores, sin transformar y con seis transformaciones, y cartografía con el mejor. La red necesita torch.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>First year</source>
      <translation>Primer año</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>The first period starts with it.</source>
      <translation>Con él empieza el primer periodo.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Years in each period</source>
      <translation>Años de cada periodo</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>There are three periods.</source>
      <translation>Hay tres periodos.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Dated rainfall</source>
      <translation>Lluvia fechada</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Unit of the rainfall</source>
      <translation>Unidad de la lluvia</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Dated NDVI</source>
      <translation>NDVI fechado</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Roads of the first period</source>
      <translation>Carreteras del primer periodo</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Roads of the second period</source>
      <translation>Carreteras del segundo periodo</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Roads of the third period</source>
      <translation>Carreteras del tercer periodo</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Eastern Himalaya: three periods</source>
      <translation>Himalaya oriental: tres periodos</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of the Eastern Himalayan Syntaxis. It works out rainfall, NDVI, seismic disturbance and distance to roads for each of three periods, fits a random forest to each, and compares the maps and what drives them.

For the sample data, start in 2001 with periods of 7 years.</source>
      <translation>Sigue el estudio de la sintaxis del Himalaya oriental. Calcula la lluvia, el NDVI, la perturbación sísmica y la distancia a carreteras de tres periodos, ajusta un bosque aleatorio a cada uno y compara los mapas y qué los determina.

Con los datos de ejemplo, empiece en 2001 con periodos de 7 años.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Points of interest</source>
      <translation>Puntos de interés</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Their density becomes a factor.</source>
      <translation>Su densidad será un factor.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Partial dependence report</source>
      <translation>Informe de dependencia parcial</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Site report</source>
      <translation>Informe de sitios</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Zhenba: tuned and explained</source>
      <translation>Zhenba: optimizado y explicado</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of Zhenba, China. It screens 15 factors by VIF, tunes a random forest and a support vector machine by random search, and maps with the better. It explains that model by partial dependence, SHAP and LIME.</source>
      <translation>Sigue el estudio de Zhenba, China. Criba 15 factores por VIF, optimiza un bosque aleatorio y una máquina de vectores de soporte por búsqueda aleatoria y cartografía con el mejor. Explica ese modelo con dependencia parcial, SHAP y LIME.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>InSAR velocity files</source>
      <translation>Archivos de velocidad InSAR</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Mines</source>
      <translation>Minas</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Rain gauges</source>
      <translation>Pluviómetros</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>They correct the gridded rainfall.</source>
      <translation>Corrigen el ráster de lluvia.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Rainfall field</source>
      <translation>Campo de lluvia</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>In the unit of the gridded rainfall.</source>
      <translation>En la unidad del ráster de lluvia.</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Velocity along the slope</source>
      <translation>Velocidad a lo largo de la pendiente</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distance to mines</source>
      <translation>Distancia a minas</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Frequency ratio report</source>
      <translation>Informe de razón de frecuencias</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Zunyi: a network constrained by InSAR</source>
      <translation>Zunyi: una red restringida por InSAR</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of Zunyi, China. It projects InSAR velocities onto the slope and kriges them. They constrain the training of an attention network on 16 factors, which makes the map. It is compared with five other models, and explained by SHAP. It needs torch.</source>
      <translation>Sigue el estudio de Zunyi, China. Proyecta las velocidades InSAR sobre la pendiente y las interpola por kriging. Estas restringen el entrenamiento de una red de atención con 16 factores, que produce el mapa. La red se compara con otros cinco modelos y se explica con SHAP. Necesita torch.</translation>
    </message>
  </context>
</TS>
