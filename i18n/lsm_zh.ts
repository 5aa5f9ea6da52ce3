<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
  <context>
    <name>lsm</name>
    <message>
      <location filename="../algorithms/explain/__init__.py" />
      <source>7 Explain</source>
      <translation>7 解释</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Explain sites</source>
      <translation>解释地点</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>explain,why,SHAP,LIME,waterfall,local</source>
      <translation>解释,原因,SHAP,LIME,瀑布图,局部</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Says in a sentence why each site has its index, with a SHAP waterfall (Lundberg and Lee 2017) and LIME (Ribeiro et al. 2016).

A polygon is explained at its most susceptible cell. Sites off the stack or on no-data are listed as such.</source>
      <translation>用一句话说明各地点指数的由来，并给出 SHAP 瀑布图（Lundberg 和 Lee 2017）和 LIME 结果（Ribeiro 等 2016）。

多边形按其中易发性最高的像元解释。位于因子集之外或无数据处的地点会注明。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Sites</source>
      <translation>地点</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>The places to explain.</source>
      <translation>要解释的地点。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Field with the sites' names</source>
      <translation>地点名称字段</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Default: one called name or id.</source>
      <translation>默认：名为 name 或 id 的字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Sites to draw</source>
      <translation>绘图的地点数</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>The report has figures for this many, highest first.</source>
      <translation>报告按指数从高到低，为这些数量的地点绘图。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>Explained sites</source>
      <translation>已解释的地点</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>The sites, with their sentence and each factor's value, SHAP value and LIME weight.</source>
      <translation>各地点及其解释语句，以及各因子的值、SHAP 值和 LIME 权重。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/explain_site.py" />
      <source>The sentences, waterfalls and LIME weights.</source>
      <translation>解释语句、瀑布图和 LIME 权重。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Partial dependence</source>
      <translation>部分依赖</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>explain,PDP,ICE,response curve,interaction</source>
      <translation>解释,PDP,ICE,响应曲线,交互作用</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Shows how the mean index changes as one factor, or a pair, is varied while the others stay as they are (Friedman 2001). The report adds the curves of single training rows, and marks where the data lies.</source>
      <translation>显示其他因子不变时，平均指数如何随一个或一对因子变化（Friedman 2001）。报告另给出单个训练样本的曲线，并标出数据所在位置。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Factors to vary</source>
      <translation>要改变的因子</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>By name. Default: all of them.</source>
      <translation>按名称指定。默认：全部。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Factor</source>
      <translation>因子</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Pairs of factors</source>
      <translation>因子对</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Two names in each row. Default: the pairs among the three strongest factors.</source>
      <translation>每行两个名称。默认：作用最强的三个因子两两配对。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Second factor</source>
      <translation>第二个因子</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Points along each curve</source>
      <translation>每条曲线的点数</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Pairs take half as many.</source>
      <translation>因子对取其一半。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>Training rows to explain</source>
      <translation>要解释的训练样本数</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>They are drawn at random.</source>
      <translation>随机抽取。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>The mean index at each value.</source>
      <translation>各取值处的平均指数。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/partial_dependence.py" />
      <source>A plot for each factor and each pair.</source>
      <translation>每个因子和因子对各一幅图。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>SHAP summary</source>
      <translation>SHAP 汇总</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>explain,importance,shapley,beeswarm,response,threshold</source>
      <translation>解释,重要性,shapley,蜂群图,响应,阈值</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>Ranks a model's factors by their SHAP values (Lundberg and Lee 2017), and finds each one's response type, thresholds and sensitive range. It says how stable the ranking is across the folds, and what differs from another model.

The values are exact, except for networks and the support vector machine, where their sampling error is given. They show the model's associations, not causes.</source>
      <translation>按 SHAP 值（Lundberg 和 Lee 2017）对模型的因子排序，并确定各因子的响应类型、阈值和敏感区间。同时说明排序在各折间是否稳定，以及与另一模型有何不同。

除神经网络和支持向量机外，SHAP 值均为精确值；这两类模型会给出抽样误差。SHAP 值反映模型中的关联，而非因果。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>Importance and responses</source>
      <translation>重要性与响应</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>One row for each factor.</source>
      <translation>每个因子一行。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap.py" />
      <source>The ranking, the beeswarm and the dependence plots.</source>
      <translation>排序、蜂群图和依赖图。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>SHAP map</source>
      <translation>SHAP 分布图</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>explain,shapley,dominant factor,contribution,tiles</source>
      <translation>解释,shapley,主导因子,贡献,分块</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>Maps how much each factor raises or lowers every cell, as SHAP values (Lundberg and Lee 2017), and which factor raises it most.

For a random forest, the base value plus the bands is the index. For the other models it is the log-odds of the index. The log states the expected time: networks and the support vector machine are slow, so give them an extent or a larger cell size.</source>
      <translation>以 SHAP 值（Lundberg 和 Lee 2017）绘出各因子使每个像元的指数升高或降低多少，以及哪个因子使其升高最多。

对随机森林，基准值加各波段之和即为指数；对其他模型则为指数的对数几率。日志会给出预计用时：神经网络和支持向量机较慢，请指定范围或加大像元。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>Cell size (m)</source>
      <translation>像元大小（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>A multiple of the stack's. Each larger cell explains the cell at its centre.</source>
      <translation>因子集像元大小的整数倍。每个大像元解释其中心处的像元。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>SHAP values</source>
      <translation>SHAP 值</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>One band for each factor.</source>
      <translation>每个因子一个波段。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>Dominant factor</source>
      <translation>主导因子</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>The factor that raises each cell most.</source>
      <translation>使各像元指数升高最多的因子。</translation>
    </message>
    <message>
      <location filename="../algorithms/explain/shap_map.py" />
      <source>Base value</source>
      <translation>基准值</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/__init__.py" />
      <source>2 Factors</source>
      <translation>2 影响因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Category factor</source>
      <translation>类别因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>rasterize,lithology,geology,land use,soil</source>
      <translation>栅格化,岩性,地质,土地利用,土壤</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Turns polygons, such as a geological map, into a categorical factor. The field's values are the labels, and they are kept all the way to the report. A cell takes the class of the polygon over its centre, and has no value where there is none.</source>
      <translation>将地质图等多边形转为类别型因子。字段值即为标签，并一直保留到报告中。像元取覆盖其中心的多边形的类别，无多边形处没有值。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Polygons</source>
      <translation>多边形</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Geology, soil or land use, for example.</source>
      <translation>例如地质、土壤或土地利用。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Field</source>
      <translation>字段</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>The class of each polygon, as text or a number.</source>
      <translation>各多边形的类别，可为文本或数字。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Factor name</source>
      <translation>因子名称</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Default: the field's name.</source>
      <translation>默认：字段名。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Categories</source>
      <translation>类别</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/category_factor.py" />
      <source>Codes with their labels.</source>
      <translation>代码及其标签。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Density factor</source>
      <translation>密度因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>kernel density,heat map,POI,line density,drainage density</source>
      <translation>核密度,热力图,POI,线密度,河网密度</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Estimates the density of points (for each km²) or of lines (km for each km²) round each cell, in any CRS. Features outside the grid count.

Each feature is spread over the radius by the quartic kernel (Silverman 1986), as in QGIS's Heatmap.</source>
      <translation>估算各像元周围的点密度（个/km²）或线密度（km/km²），适用于任意坐标参照系。格网之外的要素也计入。

与 QGIS 的热力图相同，各要素按四次核函数（Silverman 1986）分摊到半径范围内。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Points or lines</source>
      <translation>点或线</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Settlements, faults or roads, for example.</source>
      <translation>例如居民点、断层或道路。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Radius (m)</source>
      <translation>半径（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>How far a feature's influence reaches. It must be at least one cell.</source>
      <translation>要素的影响距离，至少为一个像元。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Weight</source>
      <translation>权重</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>How many times each feature counts, such as its population.</source>
      <translation>每个要素计入的次数，如人口数。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Default: density_of_ and the layer's name.</source>
      <translation>默认：density_of_ 加图层名。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Density</source>
      <translation>密度</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/density_factor.py" />
      <source>Points, or kilometres of line, for each km².</source>
      <translation>每 km² 的点数或线的千米数。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Distance factor</source>
      <translation>距离因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>proximity,faults,roads,rivers,mines,Euclidean</source>
      <translation>邻近,断层,道路,河流,矿山,欧氏距离</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Measures the distance in metres from each cell's centre to the nearest point, line or polygon, in any CRS.

It is the exact distance to the geometries themselves, not to the cells that they cross. Features outside the grid count, and it is 0 inside a polygon.</source>
      <translation>量算各像元中心到最近的点、线或多边形的距离（米），适用于任意坐标参照系。

这是到几何图形本身的精确距离，而非到其所经像元的距离。格网之外的要素也计入，多边形内部为 0。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Features</source>
      <translation>要素</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Faults, roads, rivers or mines, for example.</source>
      <translation>例如断层、道路、河流或矿山。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Default: distance_to_ and the layer's name.</source>
      <translation>默认：distance_to_ 加图层名。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Distance</source>
      <translation>距离</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/distance_factor.py" />
      <source>Metres to the nearest feature.</source>
      <translation>到最近要素的距离（米）。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Frequency ratio</source>
      <translation>频率比</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>weights of evidence,information value,bivariate,rank,statistical index</source>
      <translation>证据权,信息量,二元统计,位次,统计指数</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Compares each class's share of the landslides with its share of the ground. It gives frequency ratios, their ranks, information values and weights of evidence (Bonham-Carter 1994), with 95% intervals.

The ranked stack can train a model: validation ranks it afresh in each fold. The summed index is a simple map of its own, and cannot be used as a factor.</source>
      <translation>比较各类别的滑坡占比与面积占比，给出频率比及其位次、信息量和证据权（Bonham-Carter 1994），附 95% 区间。

位次因子集可用于训练模型：验证时会在每折中重新排位。累加指数本身是一幅简易的易发性图，不能用作因子。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Factor stack</source>
      <translation>因子集</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Categories are classes, and continuous factors are cut into bins.</source>
      <translation>类别型因子按类别统计，连续型因子划分为区间。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Bins of a continuous factor</source>
      <translation>连续型因子的区间数</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Tied values may leave fewer.</source>
      <translation>相同值较多时，区间可能更少。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>How to bin</source>
      <translation>区间划分方法</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Quantiles give every bin about the same area.</source>
      <translation>分位数使各区间面积大致相等。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Quantiles</source>
      <translation>分位数</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Equal intervals</source>
      <translation>等间隔</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Breaks of your own</source>
      <translation>自定义断点</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>A factor's name, and its breaks separated by spaces: slope and 15 25 35.</source>
      <translation>因子名称及以空格分隔的断点，如 slope 和 15 25 35。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Breaks</source>
      <translation>断点</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>What to count</source>
      <translation>计数对象</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Counting cells gives large landslides more weight.</source>
      <translation>按像元计数时，大型滑坡的权重更大。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Each landslide once, at an interior point</source>
      <translation>每处滑坡计一次，取内部一点</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Every landslide cell</source>
      <translation>每个滑坡像元</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Rank only categorical factors</source>
      <translation>仅对类别型因子排位</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>The other factors pass into the ranked stack unchanged.</source>
      <translation>其他因子原样写入位次因子集。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Frequency ratios</source>
      <translation>频率比</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>A row for each class of each factor.</source>
      <translation>每个因子的每个类别一行。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Ranked stack</source>
      <translation>位次因子集</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Each cell holds its class's rank, from 1 for the lowest ratio.</source>
      <translation>像元值为其类别的位次，频率比最低者为 1。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>Summed index</source>
      <translation>累加指数</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>The sum of each cell's frequency ratios.</source>
      <translation>各像元的频率比之和。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/frequency_ratio.py" />
      <source>A chart and a table for each factor.</source>
      <translation>每个因子一图一表。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Check multicollinearity</source>
      <translation>检查多重共线性</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>VIF,tolerance,correlation,Pearson,Spearman,redundant,screening</source>
      <translation>VIF,容差,相关性,Pearson,Spearman,冗余,筛选</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Finds the factors that repeat others at the samples, by Pearson's correlation and the variance inflation factor (VIF), and removes them one at a time.

The report adds Spearman's correlation and distance correlation (Székely, Rizzo and Bakirov 2007). Category codes and directions are never treated as quantities.</source>
      <translation>用 Pearson 相关系数和方差膨胀因子（VIF）找出在样本处与其他因子重复的因子，并逐个剔除。

报告另给出 Spearman 相关系数和距离相关系数（Székely、Rizzo 和 Bakirov 2007）。类别代码和方向不会被当作数量处理。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Largest VIF</source>
      <translation>VIF 上限</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>A factor above it is removed. Usually 10 or 5.</source>
      <translation>超过此值的因子将被剔除。通常为 10 或 5。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Limit of correlation, |r|</source>
      <translation>相关系数限值 |r|</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Of two factors that reach it, one is removed. Usually 0.8 or 0.7; 1 leaves it to VIF.</source>
      <translation>两个因子达到此值时剔除其一。通常为 0.8 或 0.7；取 1 则只按 VIF 判断。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Factors to keep in any case</source>
      <translation>必须保留的因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Their names, separated by commas.</source>
      <translation>因子名称，以英文逗号分隔。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>VIF of each factor</source>
      <translation>各因子的 VIF</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Before and after removal.</source>
      <translation>剔除前和剔除后。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Correlations</source>
      <translation>相关系数</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>A row for each pair of factors.</source>
      <translation>每对因子一行。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Stack of the kept factors</source>
      <translation>保留因子的因子集</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>It needs a factor stack as input.</source>
      <translation>需要以因子集作为输入。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/multicollinearity.py" />
      <source>Tables before and after removal, and heat maps.</source>
      <translation>剔除前后的表格及热图。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>NDVI and vegetation density</source>
      <translation>NDVI 与植被密度</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>vegetation,landsat,sentinel,near infrared</source>
      <translation>植被,landsat,sentinel,近红外</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Works out (NIR − red) / (NIR + red) from reflectance, with the scale and offset that the files state. It also gives the four vegetation-density classes of the Cameron Highlands study, which break at −0.5, 0 and 0.5.</source>
      <translation>按文件所载的比例系数和偏移量，由反射率计算（近红外 − 红光）/（近红外 + 红光）。同时给出金马仑高原研究的四个植被密度等级，断点为 −0.5、0 和 0.5。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Red</source>
      <translation>红光</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>The output takes its grid.</source>
      <translation>输出采用其格网。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Red band</source>
      <translation>红光波段</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>For a file with several bands.</source>
      <translation>用于多波段文件。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Near infrared</source>
      <translation>近红外</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>It may be the same file.</source>
      <translation>可以是同一文件。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Near-infrared band</source>
      <translation>近红外波段</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Scale</source>
      <translation>比例系数</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>For files that state none: reflectance = value × scale + offset.</source>
      <translation>用于未注明的文件：反射率 = 值 × 比例系数 + 偏移量。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Offset</source>
      <translation>偏移量</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>For Landsat Collection 2 it is −0.2, with a scale of 0.0000275.</source>
      <translation>Landsat Collection 2 为 −0.2，比例系数为 0.0000275。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>From −1 to 1.</source>
      <translation>从 −1 到 1。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/ndvi.py" />
      <source>Vegetation density</source>
      <translation>植被密度</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Period factor</source>
      <translation>时段因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>rainfall,precipitation,mean annual,time series,netcdf</source>
      <translation>降雨,降水,多年平均,时间序列,netcdf</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Sums up dated rasters over a period, as the Himalaya study does for rainfall and NDVI. Dates come from a NetCDF time axis, the bands' names or the files' names.

An annual total adds up the mean of each calendar month, so that a missing month does not lower it. The log names every gap.</source>
      <translation>汇总一个时段内带日期的栅格，与喜马拉雅研究处理降雨和 NDVI 的方法相同。日期取自 NetCDF 时间轴、波段名或文件名。

年总量由各月的多年平均值相加而得，因此缺月不会使其偏低。日志会列出所有缺失。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Dated rasters</source>
      <translation>带日期的栅格</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Files or bands with dates in their names, or NetCDF.</source>
      <translation>名称中含日期的文件或波段，或 NetCDF。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Statistic</source>
      <translation>统计量</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>The mean suits NDVI, and the mean annual total suits rainfall.</source>
      <translation>平均值适用于 NDVI，平均年总量适用于降雨。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Mean</source>
      <translation>平均值</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Mean annual total</source>
      <translation>平均年总量</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Unit of the rasters</source>
      <translation>栅格的单位</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Such as mm, mm/day or 0.001 mm/hr. Default: the unit that the rasters state.</source>
      <translation>如 mm、mm/day 或 0.001 mm/hr。默认：栅格自身声明的单位。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>Default: period_mean or annual_total.</source>
      <translation>默认：period_mean 或 annual_total。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/period_factor.py" />
      <source>In the rasters' unit; a total is for one year.</source>
      <translation>单位与栅格相同；总量按一年计。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Seismic disturbance index</source>
      <translation>地震扰动指数</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>earthquake,shaking,Arias intensity,USGS,catalogue</source>
      <translation>地震,震动,Arias 强度,USGS,地震目录</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>The Himalaya study's proxy for how much earthquakes shook each place in a period. The paper gives no formula, so this sums each earthquake's Arias intensity by Wilson and Keefer's relation, log Ia = M − 2 log R − 4.1, with older ones counting less. It compares places, and is no measure of ground motion.</source>
      <translation>喜马拉雅研究用来表示一个时段内各地受地震扰动程度的替代指标。论文未给出公式，因此这里按 Wilson 和 Keefer 的关系式 log Ia = M − 2 log R − 4.1 累加各次地震的 Arias 强度，地震越早权重越小。它只用于比较不同地点，不是地震动的量度。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Earthquake catalogue</source>
      <translation>地震目录</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>As the USGS exports it, with time, latitude, longitude, depth and mag.</source>
      <translation>USGS 导出的格式，含 time、latitude、longitude、depth 和 mag。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Reach beyond the grid (m)</source>
      <translation>格网外扩距离（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Earthquakes farther away are left out.</source>
      <translation>更远的地震不计入。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Half-life (years)</source>
      <translation>半衰期（年）</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>An earthquake this long before the period's end counts half. 0 weighs all alike.</source>
      <translation>比时段结束早这么久的地震按一半计。0 表示等权。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/seismic_index.py" />
      <source>Weighted Arias intensity in m/s.</source>
      <translation>加权 Arias 强度，单位 m/s。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Stack factors</source>
      <translation>合成因子集</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>align,resample,merge,bands,reproject</source>
      <translation>对齐,重采样,合并,波段,重投影</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Aligns rasters of any CRS and cell size on one grid, as the named bands of one file.

Continuous factors are interpolated bilinearly, or averaged onto larger cells. Categories take the nearest or the commonest value, with labels from the raster's attribute table. Directions are averaged as vectors.</source>
      <translation>将任意坐标参照系和像元大小的栅格对齐到同一格网，存为一个文件中的命名波段。

连续型因子用双线性插值，像元变大时取平均。类别取最邻近值或众数，标签取自栅格属性表。方向按矢量平均。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Directions</source>
      <translation>方向型因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Degrees clockwise from north, such as aspect, with -1 for none.</source>
      <translation>自北顺时针的度数，如坡向；-1 表示无方向。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Grid to match</source>
      <translation>参照格网</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>The raster whose cells the stack takes. Default: the first layer.</source>
      <translation>因子集采用此栅格的像元。默认：第一个图层。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Factor names</source>
      <translation>因子名称</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>One for each band, separated by commas: continuous, then categorical, then directions.</source>
      <translation>每个波段一个，以英文逗号分隔，依次为连续型、类别型、方向型。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>Column with class labels</source>
      <translation>类别标签列</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>A column of the rasters' attribute tables. Default: the likeliest text column.</source>
      <translation>栅格属性表中的一列。默认：最可能的文本列。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/stack_factors.py" />
      <source>0 layers were given. Choose at least one raster to stack.</source>
      <translation>给定了 0 个图层。请至少选择一个要合成的栅格。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Terrain factors</source>
      <translation>地形因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>DEM,slope,aspect,curvature,relief,wetness,TWI,TPI,flow,landform</source>
      <translation>DEM,坡度,坡向,曲率,起伏度,湿度,TWI,TPI,汇流,地貌</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Derives slope, aspect, curvature, relief, wetness and other factors from a DEM in any CRS, as the named bands of one file. Every cell with a height gets a value.

Slope and aspect follow Horn (1981), as gdaldem does. Curvature follows Zevenbergen and Thorne (1987), and is positive on convex ground. Water flows to the steepest of eight neighbours, after depressions are filled.

Give a model to make the factors that it needs in another area.</source>
      <translation>由任意坐标参照系的 DEM 提取坡度、坡向、曲率、起伏度、湿度等因子，存为一个文件中的命名波段。每个有高程的像元都有值。

坡度和坡向按 Horn（1981）计算，与 gdaldem 相同。曲率按 Zevenbergen 和 Thorne（1987）计算，凸地形为正。填洼后，水流向八邻域中最陡的方向。

给定模型，即可在另一地区生成它所需的因子。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Factors</source>
      <translation>因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Each becomes a band.</source>
      <translation>每个因子成为一个波段。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Radii (m)</source>
      <translation>半径（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>For the factors at each radius, separated by commas. Landform classes use the smallest and the largest.</source>
      <translation>用于按各半径计算的因子，以英文逗号分隔。地貌类型使用最小和最大半径。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Model whose factors to make</source>
      <translation>要为其生成因子的模型</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Its terrain factors and their settings take the place of those chosen here.</source>
      <translation>模型的地形因子及其设置将取代此处的选择。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>Area at which a stream begins (km²)</source>
      <translation>河道起始汇水面积（km²）</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>For height above and distance to streams. A smaller area gives more streams.</source>
      <translation>用于高出河道的高度和距河道距离。面积越小，河道越多。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/terrain_factors.py" />
      <source>0 factors were chosen. Choose at least one.</source>
      <translation>选择了 0 个因子。请至少选择一个。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Transform factors</source>
      <translation>变换因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>normalise,min-max,logarithm,reciprocal,power,one-hot,histogram,Q-Q</source>
      <translation>归一化,最小-最大,对数,倒数,幂,独热,直方图,Q-Q</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Applies one of the six transforms of Al-Najjar et al. (2021) to a stack, and shows each factor's distribution before and after. A factor with zero or negative values is shifted first, so every result is finite.

To use a transform in a model, choose it in Train a model, and give that the raw stack.</source>
      <translation>对因子集应用 Al-Najjar 等（2021）的六种变换之一，并显示各因子变换前后的分布。含零或负值的因子会先平移，因此结果均为有限值。

要在模型中使用变换，请在“训练模型”中选择该变换，并输入原始因子集。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>The factors to transform.</source>
      <translation>要变换的因子。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Transform</source>
      <translation>变换</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>One-hot changes categorical factors. Min–max to power change continuous ones.</source>
      <translation>独热编码作用于类别型因子；最小–最大归一化至幂变换作用于连续型因子。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Samples</source>
      <translation>样本</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Needed only for forest-selected factors.</source>
      <translation>仅“随机森林选择因子”需要。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Transformed factors</source>
      <translation>变换后的因子</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Each changed band records its transform.</source>
      <translation>每个改变的波段都记录其变换。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>Summary statistics, histograms and Q–Q plots.</source>
      <translation>汇总统计、直方图和 Q–Q 图。</translation>
    </message>
    <message>
      <location filename="../algorithms/factors/transform_factors.py" />
      <source>A forest selects factors from samples. Give them as SAMPLES.</source>
      <translation>随机森林依据样本选择因子。请通过 SAMPLES 给定样本。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/__init__.py" />
      <source>4 InSAR</source>
      <translation>4 InSAR</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>A field or band of another table or raster. Usual names are found by themselves.</source>
      <translation>其他表格或栅格的字段或波段。常用名称会自动识别。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Import InSAR velocities</source>
      <translation>导入 InSAR 速率</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>insar,egms,mintpy,licsbas,hyp3,stamps,deformation,line of sight</source>
      <translation>insar,egms,mintpy,licsbas,hyp3,stamps,形变,视线向</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Reads the velocities of one or more radar tracks as points, in mm/yr and positive towards the satellite, each with its line of sight.

EGMS, MintPy, LiCSBAS, HyP3 and StaMPS files are recognised, with the geometry and coherence files beside them. For any other table or raster, give its unit and sign: they are never guessed.</source>
      <translation>将一条或多条雷达轨道的速率读为点，单位 mm/yr，朝向卫星为正，每个点带有其视线方向。

可识别 EGMS、MintPy、LiCSBAS、HyP3 和 StaMPS 文件，及同一位置的几何和相干性文件。其他表格或栅格须给定单位和符号，程序不会猜测。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Velocity files</source>
      <translation>速率文件</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Tables, rasters or zips, one for each track.</source>
      <translation>表格、栅格或 zip 文件，每条轨道一个。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Product</source>
      <translation>产品</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Choose it for files that have been renamed or exported.</source>
      <translation>文件经过重命名或导出时请选择。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Unit</source>
      <translation>单位</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Needed for another table or raster.</source>
      <translation>其他表格或栅格需要此项。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Positive values move</source>
      <translation>正值的运动方向</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Least coherence</source>
      <translation>最低相干性</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Points below it are left out. 0 keeps all.</source>
      <translation>低于此值的点将被舍弃。0 表示全部保留。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>CRS</source>
      <translation>坐标参照系</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>For files that do not state theirs.</source>
      <translation>用于未注明坐标参照系的文件。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Velocity field</source>
      <translation>速率字段</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>X field</source>
      <translation>X 字段</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Y field</source>
      <translation>Y 字段</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Coherence field</source>
      <translation>相干性字段</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Incidence field (°)</source>
      <translation>入射角字段（°）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Heading field (°)</source>
      <translation>航向角字段（°）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Line-of-sight velocities</source>
      <translation>视线向速率</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Points with velocity, los_east, los_north, los_up, coherence and track.</source>
      <translation>带有 velocity、los_east、los_north、los_up、coherence 和 track 的点。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/import_insar.py" />
      <source>Points kept</source>
      <translation>保留的点数</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Velocities from a radar stack</source>
      <translation>由雷达影像序列求速率</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>InSAR,SLC,persistent scatterers,distributed scatterers,phase linking,Sentinel-1</source>
      <translation>InSAR,SLC,永久散射体,分布式散射体,相位连接,Sentinel-1</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Measures ground motion from coregistered complex radar images, one for each date, from which the flat-earth and topographic phase have been removed.

Persistent scatterers (PS) are found by amplitude dispersion, and distributed ones (DS) by the Kolmogorov–Smirnov test and phase linking. Arcs between them are solved by periodogram and least squares (Zunyi §3.2).

Velocities are in mm/yr, positive towards the satellite. Their accuracy has been checked on simulated stacks only.</source>
      <translation>由已配准并去除平地相位和地形相位的复数雷达影像（每个日期一景）测量地表运动。

永久散射体（PS）按振幅离差选取，分布式散射体（DS）用 Kolmogorov–Smirnov 检验和相位连接选取。点间弧段用周期图和最小二乘法解算（遵义研究 §3.2）。

速率单位为 mm/yr，朝向卫星为正。其精度仅用模拟影像序列检验过。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Complex images</source>
      <translation>复数影像</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>One for each date, with the date in its file name. Phase is −4π/λ × range.</source>
      <translation>每个日期一景，文件名中含日期。相位为 −4π/λ × 斜距。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Table of acquisitions</source>
      <translation>影像获取信息表</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Fields “date” and “bperp”, the perpendicular baseline in metres to any one date.</source>
      <translation>含字段“date”和“bperp”，后者为相对于任一固定日期的垂直基线（米）。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Wavelength (m)</source>
      <translation>波长（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>0.05547 for Sentinel-1.</source>
      <translation>Sentinel-1 为 0.05547。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Slant range (m)</source>
      <translation>斜距（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>From the satellite to the scene; about 880000 for Sentinel-1.</source>
      <translation>卫星到成像区的距离；Sentinel-1 约为 880000。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Latitude of each pixel (°)</source>
      <translation>各像素的纬度（°）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>For a stack in radar geometry; WGS 84.</source>
      <translation>用于雷达坐标下的影像序列；WGS 84。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Longitude of each pixel (°)</source>
      <translation>各像素的经度（°）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Reference point</source>
      <translation>参考点</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Stable ground. Default: a point that moves as most of the scene does.</source>
      <translation>稳定的地面。默认：运动与大部分成像区一致的点。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Reference area</source>
      <translation>参考区</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Stable ground, in place of a reference point.</source>
      <translation>稳定的地面，代替参考点。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Track</source>
      <translation>轨道</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>A name for this stack, written to the field “track”.</source>
      <translation>此影像序列的名称，写入字段“track”。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Longest pair (days)</source>
      <translation>最长时间基线（天）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Dates further apart form no pair.</source>
      <translation>间隔更久的日期不组成干涉对。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Longest baseline (m)</source>
      <translation>最长空间基线（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Least pair coherence (share of the median)</source>
      <translation>干涉对最低相干性（与中位数之比）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Less coherent pairs are left out, and so are dates that have no other.</source>
      <translation>相干性更低的干涉对将被舍弃，没有其他干涉对的日期也一并舍弃。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Highest amplitude dispersion</source>
      <translation>最大振幅离差</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>The standard deviation of a PS's amplitude, over its mean.</source>
      <translation>PS 振幅的标准差与平均值之比。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Window (pixels)</source>
      <translation>窗口（像素）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Where a DS finds neighbours. A larger one lowers noise but blurs small slides.</source>
      <translation>DS 搜索邻点的范围。窗口越大噪声越低，但小型滑坡会变模糊。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Significance of the Kolmogorov–Smirnov test</source>
      <translation>Kolmogorov–Smirnov 检验的显著性水平</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>A higher level keeps fewer neighbours.</source>
      <translation>水平越高，保留的邻点越少。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Fewest homogeneous neighbours</source>
      <translation>最少同质邻点数</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>A pixel with fewer is no DS.</source>
      <translation>少于此数的像素不作为 DS。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Least temporal coherence of a DS</source>
      <translation>DS 的最低时间相干性</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>It is raised wherever noise would pass it.</source>
      <translation>在噪声也能通过之处会自动提高。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Least coherence of an arc</source>
      <translation>弧段最低相干性</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Longest arc (m)</source>
      <translation>最长弧段（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Points beyond a wider gap form an island.</source>
      <translation>间隔更远的点将形成孤岛。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Largest height error (m)</source>
      <translation>最大高程误差（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>The difference that is searched for between the ends of an arc.</source>
      <translation>弧段两端差值的搜索范围。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Atmosphere filter in time (days)</source>
      <translation>大气时间滤波（天）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>What changes faster than this, over a wide area, is taken for atmosphere.</source>
      <translation>大范围内快于此尺度的变化视为大气影响。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Atmosphere filter in space (m)</source>
      <translation>大气空间滤波（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>The radius over which the atmosphere is averaged.</source>
      <translation>对大气影响取平均的半径。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Ground velocities</source>
      <translation>地表速率</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Points with velocity, standard error, height error and the displacement on each date.</source>
      <translation>带有速率、标准误差、高程误差和各日期位移的点。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>The networks, the counts, the map and some time series.</source>
      <translation>网络、计数、地图和部分时间序列。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Give both the latitude and the longitude raster, or neither.</source>
      <translation>纬度和经度栅格须同时给定，或都不给定。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/insar_velocity.py" />
      <source>Give a reference point or a reference area, not both.</source>
      <translation>参考点和参考区只能给定其一。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Kriging</source>
      <translation>克里金插值</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>interpolate,variogram,insar,velocity,rain gauges</source>
      <translation>插值,变异函数,insar,速率,雨量站</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Interpolates points by ordinary kriging in overlapping tiles, blended without seams (Zunyi study, §3.2). A tile with too few points stays no-data.

For rain gauges, set the tile size to 0. Given a gridded rainfall as background, it kriges the gauges' differences from that grid and adds them back (§2.2).</source>
      <translation>在相互重叠的分块内用普通克里金对点插值，并无缝融合（遵义研究 §3.2）。点数过少的分块保持无数据。

对雨量站，请将分块大小设为 0。若以格网降雨作为背景，则对雨量站与该格网的差值插值，再加回背景（§2.2）。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Points</source>
      <translation>点</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Velocities along the slope, or rain gauges.</source>
      <translation>沿坡向速率或雨量站。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Field to interpolate</source>
      <translation>插值字段</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>A numeric field, such as v_slope.</source>
      <translation>数值字段，如 v_slope。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Variogram</source>
      <translation>变异函数</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Gaussian gives the smoothest surface, and exponential the roughest.</source>
      <translation>高斯模型的表面最平滑，指数模型最粗糙。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Tile size (m)</source>
      <translation>分块大小（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>0 kriges all points as one system, and fills the whole grid.</source>
      <translation>0 表示所有点整体求解，并填满整个格网。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Background raster</source>
      <translation>背景栅格</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>A gridded estimate that the points correct, in the same unit, such as rainfall.</source>
      <translation>由点来校正的格网估计值，单位须相同，如降雨。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Nugget</source>
      <translation>块金值</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>In the field's unit, squared. Fitted when empty.</source>
      <translation>单位为字段单位的平方。留空则自动拟合。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Partial sill</source>
      <translation>偏基台值</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>The sill less the nugget. Fitted when empty.</source>
      <translation>基台值减块金值。留空则自动拟合。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Range (m)</source>
      <translation>变程（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>As PyKrige defines it. Fitted when empty.</source>
      <translation>按 PyKrige 的定义。留空则自动拟合。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Overlap of tiles (%)</source>
      <translation>分块重叠度（%）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>The strip across which neighbouring tiles are blended.</source>
      <translation>相邻分块相互融合的条带。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>A tile needs more points than</source>
      <translation>分块点数须多于</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>A tile with this many or fewer stays no-data. It does not apply to one system.</source>
      <translation>点数不多于此值的分块保持无数据。整体求解时不适用。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Most points in a tile</source>
      <translation>分块最多点数</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>More are averaged in small blocks, which bounds time and memory.</source>
      <translation>超出时按小块取平均，以限制用时和内存。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>What the band is called. Default: the field's name.</source>
      <translation>波段的名称。默认：字段名。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Kriged values</source>
      <translation>克里金估计值</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>In the unit of the field.</source>
      <translation>单位与字段相同。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Kriging variance</source>
      <translation>克里金方差</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>It takes many times longer than the values.</source>
      <translation>用时是估计值的许多倍。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>The variogram, a histogram and cross-validation.</source>
      <translation>变异函数、直方图和交叉验证。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>Cross-validation error (RMSE)</source>
      <translation>交叉验证误差（RMSE）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/kriging.py" />
      <source>The nugget and the partial sill are both 0. Leave one empty.</source>
      <translation>块金值和偏基台值均为 0。请将其一留空。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Project velocities onto the slope</source>
      <translation>将速率投影到坡向</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>insar,line of sight,los,downslope,deformation,ascending,descending</source>
      <translation>insar,视线向,los,顺坡,形变,升轨,降轨</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Turns line-of-sight velocities into motion down the steepest slope (Zunyi study, eq. 3). Each point is projected with its own line of sight, so ascending and descending tracks combine.

It rejects gentle slopes, and slopes whose motion the radar barely sees. It also says how much of the motion seems to go upslope, which betrays a wrong sign.</source>
      <translation>将视线向速率转为沿最陡坡向下的运动（遵义研究，式 3）。每个点按其自身的视线方向投影，因此升轨和降轨可以合并。

缓坡以及雷达几乎看不到其运动的斜坡会被剔除。同时给出看似向坡上运动的比例，可据此发现符号错误。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Points, as from Import InSAR velocities.</source>
      <translation>点，如“导入 InSAR 速率”的输出。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>In mm/yr, positive towards the satellite. Default: velocity.</source>
      <translation>单位 mm/yr，朝向卫星为正。默认：velocity。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Least slope (°)</source>
      <translation>最小坡度（°）</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>On gentler ground, motion is seldom a landslide.</source>
      <translation>更平缓处的运动很少是滑坡。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Least sensitivity</source>
      <translation>最低敏感度</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>The share of downslope motion that the radar must see. A low one amplifies noise.</source>
      <translation>雷达至少须观测到的顺坡运动比例。过低会放大噪声。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Velocities along the slope</source>
      <translation>沿坡向速率</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>The points with v_slope (mm/yr, positive downslope), sensitivity, slope and aspect.</source>
      <translation>带有 v_slope（mm/yr，向坡下为正）、sensitivity、slope 和 aspect 的点。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Rejected points</source>
      <translation>剔除的点</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>The other points, each with its reason.</source>
      <translation>其余的点及各自的原因。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>What was kept of each track, and which way it moves.</source>
      <translation>各轨道的保留情况及运动方向。</translation>
    </message>
    <message>
      <location filename="../algorithms/insar/los_to_slope.py" />
      <source>Share of the motion that is upslope</source>
      <translation>向坡上运动的比例</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/__init__.py" />
      <source>6 Maps</source>
      <translation>6 地图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Classify a map</source>
      <translation>地图分级</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>jenks,natural breaks,quantile,zones,reclassify,polygons</source>
      <translation>jenks,自然断点,分位数,分区,重分类,多边形</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Cuts an index map into classes from 1 (very low) upward. Natural breaks (Jenks) and quantiles are worked out from every cell, not from a sample. A value equal to a break falls in the lower class.</source>
      <translation>将指数图划分为从 1（极低）起的若干等级。自然断点（Jenks）和分位数由全部像元计算，而非抽样。等于断点的值归入较低等级。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Index map</source>
      <translation>指数图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Higher values mean more susceptible ground.</source>
      <translation>值越高，易发性越高。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Least mapping area (m²)</source>
      <translation>最小上图面积（m²）</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Smaller polygons join the next higher class that they touch. Default: four cells.</source>
      <translation>更小的多边形并入与其相接的、最接近的较高等级。默认：四个像元。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Also merge small patches into a lower class</source>
      <translation>也将小图斑并入较低等级</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Removes small patches that touch no higher class, which makes their ground look safer.</source>
      <translation>消除不与较高等级相接的小图斑，这会使其显得更安全。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Susceptibility classes</source>
      <translation>易发性等级</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Codes from 1 upward, with labels.</source>
      <translation>从 1 起的代码，带标签。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>Class polygons</source>
      <translation>等级多边形</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify.py" />
      <source>The classes as polygons, without slivers.</source>
      <translation>各等级的多边形，无碎屑多边形。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>Classify features</source>
      <translation>要素分级</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>jenks,natural breaks,quantile,slope units,zones</source>
      <translation>jenks,自然断点,分位数,斜坡单元,分区</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>Cuts a field of a layer, such as the susceptibility of slope units, into classes from 1 (very low) upward. Each feature counts once, whatever its size. A feature without a value gets no class.</source>
      <translation>将图层的某个字段（如斜坡单元的易发性）划分为从 1（极低）起的若干等级。每个要素不论大小只计一次。没有值的要素不分级。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>Such as the output of Predict features.</source>
      <translation>如“预测要素”的输出。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>Classed features</source>
      <translation>分级后的要素</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/classify_features.py" />
      <source>The features with the fields class and class_label.</source>
      <translation>带有字段 class 和 class_label 的要素。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Compare two class maps</source>
      <translation>比较两幅分级图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>change,transition,kappa,difference,update</source>
      <translation>变化,转移,kappa,差异,更新</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Counts how much ground moved from each class to each other, maps the change, and gives Cohen's kappa, as the Himalaya study does between its periods. Only cells with a class in both maps count. Class both maps with the same breaks first.</source>
      <translation>统计各等级之间的转移面积，绘制变化图并给出 Cohen's kappa，与喜马拉雅研究比较各时段的方法相同。只统计在两幅图中都有等级的像元。请先用相同断点对两幅图分级。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Earlier class map</source>
      <translation>前期分级图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Classes from 1 upward. The output takes its grid.</source>
      <translation>从 1 起的等级。输出采用其格网。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Later class map</source>
      <translation>后期分级图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>With the same number of classes.</source>
      <translation>等级数须相同。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Change</source>
      <translation>变化</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>1 decrease, 2 unchanged, 3 one class up, 4 two or more classes up.</source>
      <translation>1 降低，2 不变，3 升高一级，4 升高两级及以上。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Transitions</source>
      <translation>等级转移</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Area and share for each pair of classes.</source>
      <translation>每对等级的面积和占比。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>The change map, a flow diagram and the transition matrix.</source>
      <translation>变化图、流向图和转移矩阵。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/compare_maps.py" />
      <source>Kappa</source>
      <translation>Kappa</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Map periods</source>
      <translation>分时段制图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>multi-temporal,change,trend,earthquake,himalaya</source>
      <translation>多时相,变化,趋势,地震,喜马拉雅</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Fits one model for each period, with the same settings and one shared screening, as the Himalaya study does. It maps each period on common breaks, counts the transitions, and compares what drives each model.

It also scores each map on the next period's landslides, and measures how much change mere refitting produces, so that noise is not read as a trend.</source>
      <translation>与喜马拉雅研究相同，用相同设置和统一的因子筛选为每个时段拟合一个模型。按统一断点为各时段制图，统计等级转移，并比较各模型的主控因子。

还用下一时段的滑坡为每幅图评分，并测定仅由重新拟合产生的变化量，以免把噪声当作趋势。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Date field</source>
      <translation>日期字段</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Years, dates, or dates typed as text.</source>
      <translation>年份、日期或文本形式的日期。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Periods</source>
      <translation>时段</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Such as 2001-2010, 2011-2020, or with days: 2005-10-08/2010-12-31. Both ends count.</source>
      <translation>如 2001-2010, 2011-2020，或精确到日：2005-10-08/2010-12-31。含两端。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Factors of each period</source>
      <translation>各时段的因子</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Layers with a year in their names, such as ndvi_2005, or one stack a period, in order.</source>
      <translation>名称中含年份的图层（如 ndvi_2005），或按顺序每个时段一个因子集。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Common breaks</source>
      <translation>统一断点</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>The paper takes the largest of each break across the periods.</source>
      <translation>论文对每个断点取各时段中的最大值。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Largest of each natural break</source>
      <translation>各自然断点的最大值</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Natural breaks of all periods together</source>
      <translation>所有时段合并后的自然断点</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Least spacing of negatives (m)</source>
      <translation>负样本最小间距（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>The Himalaya study uses 500 m.</source>
      <translation>喜马拉雅研究采用 500 m。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Refits to measure noise</source>
      <translation>测定噪声的重新拟合次数</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>More give a tighter noise limit, and take longer.</source>
      <translation>次数越多，噪声上限越紧，用时也越长。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Maps by period</source>
      <translation>各时段的地图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>Each period's maps and model, change maps and tables.</source>
      <translation>各时段的地图和模型、变化图及表格。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>What changed, and whether that is more than noise.</source>
      <translation>发生了哪些变化，是否超出噪声。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_periods.py" />
      <source>0 static factors were given. Choose a DEM, or a factor stack.</source>
      <translation>给定了 0 个静态因子。请选择 DEM 或因子集。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Print a map sheet</source>
      <translation>打印图幅</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>pdf,print,layout,legend,export</source>
      <translation>pdf,打印,布局,图例,导出</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Makes an A4 PDF from a QGIS print layout: the classes over a hillshade, with a legend, scale bar, north arrow, CRS and date. With the model it prints the validation verdict, and with the area of applicability it hatches the ground where the model does not apply.</source>
      <translation>用 QGIS 打印布局生成 A4 PDF：等级叠加在山体阴影上，附图例、比例尺、指北针、坐标参照系和日期。给定模型时打印验证结论；给定适用区时用斜线标出模型不适用的区域。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Class map</source>
      <translation>分级图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Classes from 1 upward.</source>
      <translation>从 1 起的等级。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>DEM</source>
      <translation>DEM</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>For the hillshade.</source>
      <translation>用于山体阴影。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Model</source>
      <translation>模型</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>The model that made the map, for its verdict.</source>
      <translation>生成该图的模型，用于给出结论。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Area of applicability</source>
      <translation>适用区</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Ground outside it is hatched.</source>
      <translation>其外的区域以斜线标出。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Title</source>
      <translation>标题</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Printed above the map.</source>
      <translation>打印在地图上方。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Landslide susceptibility map</source>
      <translation>滑坡易发性图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>Map sheet</source>
      <translation>图幅</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/map_sheet.py" />
      <source>One A4 page.</source>
      <translation>一页 A4。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Validate a map</source>
      <translation>验证地图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>AUC,success rate,prediction rate,frequency ratio,density,accuracy</source>
      <translation>AUC,成功率,预测率,频率比,密度,精度</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Scores an index or class map, from this plugin or another program, against landslides: the AUC, and area, landslides, density and frequency ratio by class. An index is cut into classes first.

Only landslides that the map was not made from can test it. Given the model, fitted and new landslides are scored apart, and AUC is that of the new ones, if there are any.</source>
      <translation>用滑坡为本插件或其他程序生成的指数图或分级图评分：给出 AUC，以及各等级的面积、滑坡数、密度和频率比。指数图会先分级。

只有未参与制图的滑坡才能检验地图。给定模型时，参与拟合的滑坡和新滑坡分别评分；若有新滑坡，AUC 即为新滑坡的得分。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Index or class map</source>
      <translation>指数图或分级图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>The one that made the map. It tells which landslides it was fitted on.</source>
      <translation>生成该图的模型，用于判断哪些滑坡参与了拟合。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Table by class</source>
      <translation>分级统计表</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>Density is in landslides per km².</source>
      <translation>密度为每 km² 的滑坡数。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>The verdict, the rate curves and the classes.</source>
      <translation>结论、成功率与预测率曲线及各等级。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>AUC of the fitted landslides</source>
      <translation>参与拟合的滑坡的 AUC</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/validate_map.py" />
      <source>AUC of the new landslides</source>
      <translation>新滑坡的 AUC</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Summarise by district</source>
      <translation>按行政区汇总</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>zonal statistics,zones,county,rank,violin</source>
      <translation>分区统计,分区,县,排名,小提琴图</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Gives each zone the mean, median and quantiles of the index, its area by class, its rank and its tier, as the Bijie study does for counties. Zones may overlap or have several parts. A cell counts if its centre is in the zone. A zone off the map gets empty values.</source>
      <translation>给出各分区指数的平均值、中位数和分位数，各等级面积，以及位次和梯队，与毕节研究对各县的做法相同。分区可以重叠或由多个部分组成。中心位于分区内的像元才计入。地图之外的分区为空值。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Zones</source>
      <translation>分区</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Districts, catchments or any other polygons.</source>
      <translation>行政区、流域或其他任意多边形。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Name field</source>
      <translation>名称字段</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Names the zones in the report. Default: the first text field.</source>
      <translation>报告中的分区名称。默认：第一个文本字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>For the area by class. Default: five natural breaks of the index.</source>
      <translation>用于统计各等级面积。默认：指数按自然断点分为五级。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Number of tiers</source>
      <translation>梯队数</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Groups of zones with like means. Tier 1 is the highest.</source>
      <translation>平均值相近的分区归为一组。第 1 梯队最高。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Zone summaries</source>
      <translation>分区汇总</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>The zones with their figures.</source>
      <translation>各分区及其统计值。</translation>
    </message>
    <message>
      <location filename="../algorithms/maps/zonal_summary.py" />
      <source>Violin and share charts, and the ranking.</source>
      <translation>小提琴图、占比图和排序。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/__init__.py" />
      <source>5 Models</source>
      <translation>5 模型</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Compare models</source>
      <translation>比较模型</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>benchmark,model selection,transforms,cross-validation,AUC,ROC</source>
      <translation>基准测试,模型选择,变换,交叉验证,AUC,ROC</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Scores each model with each transform on the same spatial folds, and says which differences exceed the noise. A velocity goes to the attention network alone.

The best of many scores is partly luck. AUC_SPATIAL allows for that: each fold scores the candidate that the other folds prefer.</source>
      <translation>在相同的空间折上为每种模型与变换的组合评分，并指出哪些差异超出噪声。速率仅供注意力网络使用。

众多得分中的最高分有运气成分。AUC_SPATIAL 已考虑这一点：每折只为其他各折选出的候选模型评分。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Model types</source>
      <translation>模型类型</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>A velocity adds the attention network.</source>
      <translation>给定速率时会加入注意力网络。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Transforms</source>
      <translation>变换</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Include None to see what each of the others gains.</source>
      <translation>选上“无”，可看出其他各变换的增益。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Model settings</source>
      <translation>模型设置</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>The model type's number, then the library's own name and a value: 2, max_depth, 5.</source>
      <translation>模型类型编号，然后是库中的参数名和值：2, max_depth, 5。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Model type</source>
      <translation>模型类型</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Name</source>
      <translation>名称</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Value</source>
      <translation>值</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>Comparison</source>
      <translation>比较结果</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>One row for each candidate, the best first.</source>
      <translation>每个候选模型一行，最优者在前。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>The best candidate, fitted on all the samples.</source>
      <translation>用全部样本拟合的最优候选模型。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>The ranking, curves, metrics and classes.</source>
      <translation>排序、曲线、指标和分级。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>All models</source>
      <translation>全部模型</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>A model file for each candidate.</source>
      <translation>每个候选模型一个模型文件。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/compare_models.py" />
      <source>A comparison needs at least 2 folds, 1 model type and 1 transform.</source>
      <translation>比较至少需要 2 折、1 种模型类型和 1 种变换。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>Predict a map</source>
      <translation>预测地图</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>susceptibility,apply,model,index,uncertainty,applicability,tiles</source>
      <translation>易发性,应用,模型,指数,不确定性,适用性,分块</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>Applies a model to every cell of a factor stack. The index runs from 0 to 1 and ranks ground: it is not a probability of failure.

Factors are matched by name, and categories by label. A cell that lacks a factor is no-data. A category unseen in training gets the highest index of any known category. The area of applicability follows Meyer and Pebesma (2021).</source>
      <translation>将模型应用于因子集的每个像元。指数范围为 0 到 1，表示各处的相对高低，不是失稳概率。

因子按名称匹配，类别按标签匹配。缺少因子的像元为无数据。训练中未出现的类别取已知类别中的最高指数。适用区按 Meyer 和 Pebesma（2021）确定。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>Susceptibility index</source>
      <translation>易发性指数</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>From 0 to 1.</source>
      <translation>从 0 到 1。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict.py" />
      <source>Share of the map outside the area of applicability</source>
      <translation>适用区之外的面积占比</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Predict features</source>
      <translation>预测要素</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>susceptibility,apply,model,slope units,table,rows</source>
      <translation>易发性,应用,模型,斜坡单元,表格,行</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Applies a model to each row of a layer or table, such as slope units, and adds the field “susceptibility”.

Each factor is read from the field of the same name, and a category from its label or its code. A row that lacks a factor gets no index.</source>
      <translation>将模型应用于图层或表格（如斜坡单元）的每一行，并添加字段“susceptibility”。

各因子从同名字段读取，类别按标签或代码读取。缺少因子的行没有指数。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Layer or table</source>
      <translation>图层或表格</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>It has a field for each of the model's factors.</source>
      <translation>模型的每个因子都须有对应字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Uncertainty</source>
      <translation>不确定性</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>The standard deviation of the index among the models of the validation folds.</source>
      <translation>各验证折的模型所得指数的标准差。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>1 where the factors are like the training data, and 0 where they are not.</source>
      <translation>因子与训练数据相似处为 1，否则为 0。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>Predicted features</source>
      <translation>预测后的要素</translation>
    </message>
    <message>
      <location filename="../algorithms/models/predict_features.py" />
      <source>The input's rows and fields, with the index.</source>
      <translation>输入的行和字段，附加指数。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>Train a model</source>
      <translation>训练模型</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>fit,machine learning,random forest,cross-validation,AUC,ROC</source>
      <translation>拟合,机器学习,随机森林,交叉验证,AUC,ROC</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>Fits a susceptibility model, and scores it on ground that it has not seen: spatial blocks are held out in turn, behind a gap. Everything that is learned from the landslides is learned again inside each fold.

AUC_SPATIAL is the score to trust. AUC_RANDOM comes from a random split, as in most papers, and is optimistic. The model file holds the samples, with their positions.</source>
      <translation>拟合易发性模型，并在它未见过的区域上评分：轮流留出空间区块，并设隔离带。凡从滑坡中学到的内容，都在每折内重新学习。

应以 AUC_SPATIAL 为准。AUC_RANDOM 与多数论文一样来自随机划分，偏于乐观。模型文件包含样本及其位置。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>For Predict, and for the explanations.</source>
      <translation>用于预测和解释。</translation>
    </message>
    <message>
      <location filename="../algorithms/models/train.py" />
      <source>How far to trust the model, and what it relies on.</source>
      <translation>模型的可信程度及其依据。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/__init__.py" />
      <source>3 Samples</source>
      <translation>3 样本</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Build samples</source>
      <translation>构建样本</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>training,negatives,non-landslide,background,buffer,random points</source>
      <translation>训练,负样本,非滑坡,背景,缓冲区,随机点</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Makes the points on which a model is fitted and scored, with the factors' values.

To fit, it takes cells in the landslides and random cells outside them, with the buffer, spacing and filters of your choice. To score, it always takes one random cell in every landslide and a uniform background, so that no way of sampling flatters the score.</source>
      <translation>生成用于模型拟合和评分的点，并附各因子的值。

拟合时，按所选的缓冲区、间距和过滤条件，取滑坡内的像元和滑坡外的随机像元。评分时，始终在每处滑坡内随机取一个像元，并均匀抽取背景，使任何采样方式都不会抬高得分。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Only cells that have every factor are sampled.</source>
      <translation>只对因子齐全的像元采样。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Cells to fit in each landslide</source>
      <translation>每处滑坡用于拟合的像元数</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>1 takes an interior point, more take up to that many at random, and 0 takes all.</source>
      <translation>1 取内部一点，更大的数随机取至多该数量，0 取全部。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Negatives for each fitted landslide cell</source>
      <translation>每个拟合用滑坡像元的负样本数</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>1 balances them. More help a small inventory.</source>
      <translation>1 表示正负均衡。编目较小时可多取。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Buffer round landslides (m)</source>
      <translation>滑坡缓冲区（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>No fitted negative lies this near one.</source>
      <translation>此距离内没有拟合用负样本。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>It holds within each draw.</source>
      <translation>在每次抽样内有效。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Fit only landslides within</source>
      <translation>仅拟合此范围内的滑坡</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Landslides outside these polygons are only scored. Give the fishnet's occupied cells.</source>
      <translation>这些多边形之外的滑坡只用于评分。可给定渔网的占用网格。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>No fitted negatives within</source>
      <translation>此范围内不取拟合用负样本</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Polygons such as lakes, or the fishnet's occupied cells.</source>
      <translation>湖泊等多边形，或渔网的占用网格。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Where negatives lie</source>
      <translation>负样本位置</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Taking only gentle slopes teaches a model little but slope.</source>
      <translation>只取缓坡时，模型几乎只能学到坡度。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Outside the landslides and their buffer</source>
      <translation>滑坡及其缓冲区之外</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>There, and on gentle slopes anywhere</source>
      <translation>上述区域，以及任意位置的缓坡</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>There, but only on gentle slopes</source>
      <translation>上述区域中的缓坡</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Gentle slopes are under (°)</source>
      <translation>缓坡的坡度上限（°）</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Used when negatives depend on slope.</source>
      <translation>负样本取决于坡度时使用。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Name of the slope factor</source>
      <translation>坡度因子的名称</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>The stack's band of slope in degrees.</source>
      <translation>因子集中以度为单位的坡度波段。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Independent draws of negatives</source>
      <translation>负样本独立抽样次数</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Several draws show how much the result depends on the negatives.</source>
      <translation>多次抽样可显示结果对负样本的依赖程度。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Background cells to score against</source>
      <translation>用于评分的背景像元数</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>There is at least one for each landslide, and at most one in each cell.</source>
      <translation>每处滑坡至少对应一个，每个像元至多一个。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/build_samples.py" />
      <source>Points with a label, a role, the inventory's attributes and the factors' values.</source>
      <translation>带有标签、用途、编目属性和因子值的点。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Cluster attribute (OPTICS)</source>
      <translation>聚类属性（OPTICS）</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>clusters,Thiessen,Voronoi,agglomeration,DBSCAN,density</source>
      <translation>聚类,泰森多边形,Voronoi,集聚,DBSCAN,密度</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Clusters the landslides with OPTICS (Ankerst et al. 1999), and gives each cell the cluster of its nearest landslide, as a study of Bijie, China, did. Landslides in no cluster form a class of their own.

A setting left empty is searched for by the score on held-out blocks. Validation rebuilds the factor in each fold, so that it cannot give away the landslides held out.</source>
      <translation>用 OPTICS（Ankerst 等 1999）对滑坡聚类，并将最近滑坡所属的簇赋给每个像元，与毕节研究相同。不属于任何簇的滑坡自成一类。

留空的设置按留出区块上的得分搜索确定。验证时会在每折中重建此因子，以免泄露留出的滑坡。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Factor stack for the search</source>
      <translation>用于搜索的因子集</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>The search then scores a forest on these and the clusters, not the clusters alone.</source>
      <translation>搜索时将为使用这些因子和簇的随机森林评分，而非只为簇评分。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Least landslides round a core</source>
      <translation>核心点周围的最少滑坡数</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Within the search distance, itself included. Left empty, it is searched for: the study found 6.</source>
      <translation>在搜索距离内，含其自身。留空则自动搜索：该研究的结果为 6。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Search distance (m)</source>
      <translation>搜索距离（m）</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Left empty, it is searched for: the study found 5,000.</source>
      <translation>留空则自动搜索：该研究的结果为 5,000。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Cluster factor</source>
      <translation>聚类因子</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>0 is noise, and 1 the largest cluster.</source>
      <translation>0 为噪声，1 为最大的簇。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>Clustered landslides</source>
      <translation>聚类后的滑坡</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>A point in each landslide, with its cluster and reachability.</source>
      <translation>每处滑坡内一个点，带有所属簇和可达距离。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/cluster_attribute.py" />
      <source>The cluster map, the reachability plot and the search.</source>
      <translation>聚类图、可达距离图和搜索过程。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Fishnet filter</source>
      <translation>渔网过滤</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>isolated,sparse,grid,dispersion,outlier</source>
      <translation>孤立,稀疏,网格,离散,离群</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Lays a net of squares over the landslides, and removes those that are alone in their cell, as a study of Bijie, China, did.

To follow that study, give Build samples the whole inventory, with the occupied cells both to fit within and to exclude. The removed landslides are then still scored. Training on the kept ones alone would flatter the score.</source>
      <translation>在滑坡上铺设方形渔网，剔除独处一个网格的滑坡，与毕节研究相同。

要沿用该研究的做法，请向“构建样本”输入完整编目，并将占用网格同时用作拟合范围和排除范围。这样，被剔除的滑坡仍参与评分。只用保留的滑坡训练会抬高得分。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>The study takes the search distance of its clusters. Default: the median distance from a landslide to its fifth nearest.</source>
      <translation>该研究取其聚类的搜索距离。默认：滑坡到第五近邻距离的中位数。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Least landslides in a cell</source>
      <translation>每个网格的最少滑坡数</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Cells with fewer are emptied.</source>
      <translation>少于此数的网格将被清空。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Kept landslides</source>
      <translation>保留的滑坡</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Those that share their cell.</source>
      <translation>与其他滑坡同处一个网格的滑坡。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Removed landslides</source>
      <translation>剔除的滑坡</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Each with a reason: alone, duplicate or empty.</source>
      <translation>各带原因：alone（孤立）、duplicate（重复）或 empty（空）。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>Occupied cells</source>
      <translation>占用网格</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/fishnet_filter.py" />
      <source>The cells of the kept landslides.</source>
      <translation>保留的滑坡所在的网格。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Inventory from a raster</source>
      <translation>由栅格生成编目</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>polygonize,vectorize,mask,connected,cells</source>
      <translation>多边形化,矢量化,掩膜,连通,像元</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Turns a raster of landslide cells into one polygon for each connected landslide.

Sampling can then keep a landslide's cells together. Treated as separate points, they would be fitted and scored on each other, and any model would look excellent.</source>
      <translation>将滑坡像元栅格转为多边形，每处连通的滑坡一个。

这样采样时可使同一滑坡的像元不被分开。若当作独立的点，它们会互为拟合和评分样本，使任何模型都显得极好。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Raster of landslide cells</source>
      <translation>滑坡像元栅格</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Its first band is read.</source>
      <translation>读取其第一个波段。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Values that mark a landslide</source>
      <translation>表示滑坡的值</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Separated by commas. Default: every value but 0 and no-data.</source>
      <translation>以英文逗号分隔。默认：除 0 和无数据外的所有值。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Join cells that touch at a corner</source>
      <translation>连接角点相接的像元</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Otherwise only their sides join them.</source>
      <translation>否则只连接边相接的像元。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Keep different values apart</source>
      <translation>不同的值不合并</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>For a raster of landslide numbers or years. The value goes into a field.</source>
      <translation>用于滑坡编号或年份栅格。值会写入字段。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Landslides</source>
      <translation>滑坡</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/raster_inventory.py" />
      <source>Polygons, with their cells and area.</source>
      <translation>多边形，带有像元数和面积。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Slope units</source>
      <translation>斜坡单元</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>half-basins,mapping units,catchments,hillslopes</source>
      <translation>半流域,评价单元,流域,坡面</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Divides a DEM into half-basins: the ground between a stream and the divide on one side of it. The polygons cover every cell, without gaps or slivers.

Each gets the mean and standard deviation of every quantity, the circular mean of every direction, the commonest category, and its landslides. Use the fields in Train a model, then Predict features and Classify features.</source>
      <translation>将 DEM 划分为半流域，即河道与其一侧分水岭之间的区域。多边形覆盖所有像元，没有缝隙或碎屑。

每个单元带有各数量的平均值和标准差、各方向的圆周平均值、类别的众数及其滑坡。可将这些字段用于“训练模型”，再运行“预测要素”和“要素分级”。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>The factors to sum up in each unit. Default: elevation, slope, aspect and curvature.</source>
      <translation>要在各单元内汇总的因子。默认：高程、坡度、坡向和曲率。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Mean size of a unit (ha)</source>
      <translation>单元平均面积（ha）</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Default: 20 ha, or 100 cells if that is more.</source>
      <translation>默认：20 ha 与 100 个像元中的较大者。</translation>
    </message>
    <message>
      <location filename="../algorithms/samples/slope_units.py" />
      <source>Polygons with their factors, the label landslide, and landslide_count.</source>
      <translation>带有因子、标签 landslide 和 landslide_count 的多边形。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/__init__.py" />
      <source>1 Start here</source>
      <translation>1 从这里开始</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Install libraries</source>
      <translation>安装库</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>dependencies,pip,setup,missing,torch</source>
      <translation>依赖,pip,安装,缺失,torch</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Installs the Python libraries that the plugin needs and this QGIS lacks. They go into your QGIS profile, and QGIS's own packages are never replaced. The log lists each library and its size before the download starts: a few hundred MB at most, without torch.

It uses QGIS's proxy. If it fails or you cancel, everything stays as it was.</source>
      <translation>安装插件需要而此 QGIS 缺少的 Python 库。库会装入您的 QGIS 用户配置，不会替换 QGIS 自带的包。下载前，日志会列出各库及其大小：不含 torch 时至多几百 MB。

使用 QGIS 的代理设置。失败或取消时，一切保持原样。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Also install torch, for neural networks</source>
      <translation>同时安装用于神经网络的 torch</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Needed only to train the two network models. On Linux it is about 3 GB.</source>
      <translation>仅训练两种神经网络模型时需要。在 Linux 上约 3 GB。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Only list what would be installed</source>
      <translation>仅列出将要安装的内容</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Shows the libraries and their sizes in the log.</source>
      <translation>在日志中显示各库及其大小。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Folder of wheels</source>
      <translation>wheel 文件夹</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>For a computer without internet: install from these files.</source>
      <translation>用于不能联网的计算机：从这些文件安装。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Libraries</source>
      <translation>库</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Download size (MB)</source>
      <translation>下载大小（MB）</translation>
    </message>
    <message>
      <location filename="../algorithms/start/install_dependencies.py" />
      <source>Missing now: {names}.</source>
      <translation>目前缺少：{names}。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>Map susceptibility</source>
      <translation>易发性制图</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>susceptibility,hazard,one run,map,report</source>
      <translation>易发性,灾害,一键,地图,报告</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>From a DEM and your landslides to a classed map, with a report that says how far to trust it. No setting needs changing.

It derives terrain factors, draws samples, fits a model, tests it on blocks of ground that it has not seen, and classes the index by natural breaks (Jenks).

If landslides were looked for in only a part of the DEM, give that part as the surveyed area. The whole DEM is still mapped.</source>
      <translation>由 DEM 和滑坡直接得到分级图，并附说明其可信程度的报告。无需更改任何设置。

它提取地形因子、抽取样本、拟合模型，在模型未见过的区块上检验，再按自然断点（Jenks）对指数分级。

若只在 DEM 的部分区域调查过滑坡，请将该部分设为调查区。制图仍覆盖整个 DEM。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>The verdict, the map, its tests, and what drives it.</source>
      <translation>结论、地图、检验结果及主控因子。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>To explain the map, print it, or map another area.</source>
      <translation>用于解释地图、打印地图或为另一地区制图。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/map_susceptibility.py" />
      <source>The points that were fitted and scored.</source>
      <translation>用于拟合和评分的点。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Make sample data (simulated)</source>
      <translation>生成示例数据（模拟）</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>demo,example,tutorial,simulated</source>
      <translation>演示,示例,教程,模拟</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Writes a simulated study area to try the tools on: a DEM, dated landslides, geology, faults, roads, land cover, rainfall, earthquakes and InSAR points. None of it is real.

The relief follows the stream-power law of river erosion. Landslides favour steep slopes, weak rock, bare ground, faults and mines and, from 2011, roads.</source>
      <translation>生成一个供试用工具的模拟研究区：DEM、带日期的滑坡、地质、断层、道路、土地覆盖、降雨、地震和 InSAR 点。所有数据均非真实数据。

地形遵循河流侵蚀的水流功率定律。滑坡多发于陡坡、软岩、裸地、断层和矿山附近，2011 年起也多发于道路附近。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Width (cells of 30 m)</source>
      <translation>宽度（30 m 像元数）</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>The area is a square of this many cells.</source>
      <translation>研究区是边长为此像元数的正方形。</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Sample data</source>
      <translation>示例数据</translation>
    </message>
    <message>
      <location filename="../algorithms/start/sample_data.py" />
      <source>Start with dem.tif and landslides.gpkg.</source>
      <translation>请从 dem.tif 和 landslides.gpkg 开始。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/comparison.py" />
      <source>The two models share 0 factors: one has {own}, and the other {other}. Choose models whose factors have the same names.</source>
      <translation>两个模型有 0 个共同因子：一个有 {own}，另一个有 {other}。请选择因子名称相同的模型。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/comparison.py" />
      <source>The models are compared on the {count} factors that they share. Only in the model: {own}. Only in the other model: {other}.</source>
      <translation>两个模型按 {count} 个共同因子比较。仅本模型有：{own}。仅另一模型有：{other}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/dependence.py" />
      <source>The model has no factor “{name}”. Choose among its {count}: {names}.</source>
      <translation>模型没有因子“{name}”。请从其 {count} 个因子中选择：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/dependence.py" />
      <source>A pair needs 2 different factors, but one is “{names}”. Name another.</source>
      <translation>因子对需要 2 个不同的因子，但有一对是“{names}”。请另行指定。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>decreasing</source>
      <translation>递减型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>threshold–saturation</source>
      <translation>阈值–饱和型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>threshold–transition</source>
      <translation>阈值–转折型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>inverted U</source>
      <translation>倒 U 型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/options.py" />
      <source>none of the four</source>
      <translation>不属于四种类型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/rows.py" />
      <source>The model holds 0 training rows to explain it against. Train it again.</source>
      <translation>模型中可供解释参照的训练样本为 0 个。请重新训练。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/shap_map.py" />
      <source>The cell size is {size:,.4g} m, the nearest multiple of the stack's.</source>
      <translation>像元大小为 {size:,.4g} m，是因子集像元大小最接近的整数倍。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/shap_map.py" />
      <source>Expected time for {cells:,} cells: about {time}, or less if some are no-data. A smaller extent or a larger cell size is quicker.</source>
      <translation>{cells:,} 个像元预计用时约 {time}，若部分为无数据则更短。缩小范围或加大像元可加快速度。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/shap_map.py" />
      <source>no factor raises it</source>
      <translation>没有因子使其升高</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/site_cells.py" />
      <source>Site {number}</source>
      <translation>地点 {number}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Not explained: it has no geometry.</source>
      <translation>未解释：没有几何图形。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Not explained: it lies off the stack.</source>
      <translation>未解释：位于因子集之外。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Not explained: it lies on no-data in {factors}.</source>
      <translation>未解释：{factors} 在此处无数据。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>High ({index:.2f}) mainly because {up}.</source>
      <translation>高（{index:.2f}），主要因为{up}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Low ({index:.2f}) mainly because {down}.</source>
      <translation>低（{index:.2f}），主要因为{down}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Moderate ({index:.2f}): raised because {up}; lowered because {down}.</source>
      <translation>中（{index:.2f}）：因{up}而升高，因{down}而降低。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Moderate ({index:.2f}).</source>
      <translation>中（{index:.2f}）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>{count:,} of its cells lack a factor, and may be higher.</source>
      <translation>其中 {count:,} 个像元缺少因子，指数可能更高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>Part of it lies off the stack, and may be higher.</source>
      <translation>其中一部分位于因子集之外，指数可能更高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>The factors do not suit the model to compare with. {reason}</source>
      <translation>因子不适用于用于比较的模型。{reason}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>“{name}” has {count:,} sites, and the limit is {limit:,}. Select fewer, or use SHAP map.</source>
      <translation>“{name}”有 {count:,} 个地点，上限为 {limit:,}。请少选一些，或使用“SHAP 分布图”。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/sites.py" />
      <source>{count:,} of the {total:,} sites of “{name}” lie off the stack or on no-data, or have no geometry. They are not explained, which does not mean that they are safe.</source>
      <translation>“{name}”的 {total:,} 个地点中，有 {count:,} 个位于因子集之外或无数据处，或没有几何图形。它们未被解释，但不代表安全。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>a class unseen in training</source>
      <translation>训练中未出现的类别</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>flat</source>
      <translation>平地</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>{first} and {second}</source>
      <translation>{first}，且{second}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>{first}, {second} and {third}</source>
      <translation>{first}，{second}，且{third}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>{factor} is “{value}”</source>
      <translation>{factor}为“{value}”</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>the nearest of “{layer}” is {value} away</source>
      <translation>距最近的“{layer}”{value}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>{factor} is {value}</source>
      <translation>{factor}为 {value}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/explain/wording.py" />
      <source>This model's SHAP values are estimated by KernelSHAP, with a sampling error of up to ±{error:.2g} (one standard error).</source>
      <translation>此模型的 SHAP 值由 KernelSHAP 估计，抽样误差最大为 ±{error:.2g}（一个标准误差）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/band_dates.py" />
      <source>The bands of “{name}” have no dates. Put one such as 2005-10 or 2005-10-08 in the name of each file or band.</source>
      <translation>“{name}”的波段没有日期。请在每个文件名或波段名中加入日期，如 2005-10 或 2005-10-08。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/band_dates.py" />
      <source>“{name}” counts {units} in the {calendar} calendar. Convert its time axis to the standard calendar, from a date after 1900.</source>
      <translation>“{name}”按 {calendar} 历法以 {units} 计时。请将其时间轴转换为标准历法，并以 1900 年之后的日期为起点。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/binning.py" />
      <source>“{name}” is not a continuous factor. Remove its row from BREAKS.</source>
      <translation>“{name}”不是连续型因子。请从 BREAKS 中删除该行。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/binning.py" />
      <source>“{name}” has a value in 0 surveyed cells. Remove it, or check its extent.</source>
      <translation>“{name}”在调查区内有值的像元为 0 个。请移除它，或检查其范围。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/categories.py" />
      <source>“{field}” is empty in all {count:,} features of “{name}”. Choose another field.</source>
      <translation>“{name}”全部 {count:,} 个要素的“{field}”均为空。请选择其他字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/categories.py" />
      <source>{count:,} features have no value in “{field}”, and get no class.</source>
      <translation>{count:,} 个要素的“{field}”没有值，因此没有类别。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>These factors are exactly collinear, so that one follows from the others and their VIF is infinite: {names}.</source>
      <translation>以下因子完全共线，其中一个可由其他因子推出，VIF 为无穷大：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>No stack was written, since none of the kept factors is in a raster.</source>
      <translation>保留的因子都不在栅格中，因此未写出因子集。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>There is no factor “{name}” to protect. The factors are: {names}.</source>
      <translation>没有可保留的因子“{name}”。现有因子：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>There are {count} factors, and the limit is {limit}. Give fewer.</source>
      <translation>共有 {count} 个因子，上限为 {limit}。请减少因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/collinearity.py" />
      <source>There are {count} samples, and the VIF of {factors} factors needs at least {least}. Add samples, or give fewer factors.</source>
      <translation>共有 {count} 个样本，而计算 {factors} 个因子的 VIF 至少需要 {least} 个。请增加样本或减少因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/density.py" />
      <source>The radius, {radius:g} m, is less than a cell of the grid, {size:.3g} m, so features could fall between cells. Give a larger radius, in metres.</source>
      <translation>半径 {radius:g} m 小于格网的像元大小 {size:.3g} m，要素可能落在像元之间而被遗漏。请给定更大的半径（米）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/density.py" />
      <source>Field “{field}” of “{name}” has {good:,} weights above 0 and {bad:,} below. Choose a field with some weights above 0 and none below.</source>
      <translation>“{name}”的字段“{field}”有 {good:,} 个权重大于 0，{bad:,} 个小于 0。请选择有正权重且没有负权重的字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/density.py" />
      <source>{count:,} features of “{name}” have no “{field}”, and were left out.</source>
      <translation>“{name}”有 {count:,} 个要素没有“{field}”，已舍弃。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/density.py" />
      <source>“{name}” holds polygons, or both points and lines. Density takes points or lines: choose one kind, or use the polygons' centroids.</source>
      <translation>“{name}”含多边形，或同时含点和线。密度只适用于点或线：请选择其中一种，或使用多边形的质心。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/distance.py" />
      <source>No feature of “{name}” lies on the grid: the nearest is at least {gap:,.0f} m away. Check that the layer is of the same place and that its CRS is right.</source>
      <translation>“{name}”没有要素位于格网上：最近的至少相距 {gap:,.0f} m。请检查图层是否属于同一地区，坐标参照系是否正确。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/frequency_ratio.py" />
      <source>“{name}” has a value at 0 landslides. Remove it, or check its extent.</source>
      <translation>“{name}”在 0 处滑坡上有值。请移除它，或检查其范围。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/frequency_ratio.py" />
      <source>The ratios of “{name}” rest on {used:,} of the {total:,} landslides.</source>
      <translation>“{name}”的频率比基于 {total:,} 处滑坡中的 {used:,} 处。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/frequency_ratio.py" />
      <source>“{name}” is constant: it has 1 class, {label}, and so tells nothing.</source>
      <translation>“{name}”是常量：只有 1 个类别 {label}，不提供任何信息。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>None</source>
      <translation>无</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Min–max</source>
      <translation>最小–最大归一化</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Logarithm</source>
      <translation>对数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Reciprocal</source>
      <translation>倒数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Power 1/1.2</source>
      <translation>1/1.2 次幂</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>Forest-selected factors</source>
      <translation>随机森林选择因子</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/options_transforms.py" />
      <source>One-hot</source>
      <translation>独热编码</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_means.py" />
      <source>{count:,} cells lack a value on some dates. Their other dates stand in for those.</source>
      <translation>{count:,} 个像元在部分日期没有值，已用其他日期代替。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>0 of the {count} rasters lie in the period {first} to {last}: they run from {start} to {end}. Change the period.</source>
      <translation>{count} 个栅格中有 0 个位于时段 {first} 至 {last} 内：它们的日期从 {start} 到 {end}。请更改时段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>“{name}” is in “{unit}”, which does not read as an amount or a rate. Give UNIT, such as mm, mm/day or 0.1 mm.</source>
      <translation>“{name}”的单位是“{unit}”，无法识别为总量或速率。请给出 UNIT，如 mm、mm/day 或 0.1 mm。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>Several bands of “{first}” are dated {date}. Sum them up to one a day.</source>
      <translation>“{first}”有多个波段的日期为 {date}。请先汇总为每天一个波段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>Two rasters are dated {date}: “{first}” and “{second}”. Leave one out.</source>
      <translation>有两个栅格的日期都是 {date}：“{first}”和“{second}”。请去掉一个。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>no unit</source>
      <translation>无单位</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The period's rasters have different units: {units}. Convert them to one, or give UNIT if they are the same.</source>
      <translation>时段内的栅格单位不一致：{units}。请换算为同一单位；若其实相同，请给出 UNIT。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>“{name}” states no unit, and IMERG, TRMM and ERA5 often hold rates or scaled values. Give UNIT, such as mm, mm/hr, 0.001 mm/hr or m/day.</source>
      <translation>“{name}”未声明单位，而 IMERG、TRMM 和 ERA5 常存放速率或缩放后的值。请给出 UNIT，如 mm、mm/hr、0.001 mm/hr 或 m/day。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The rasters state no unit, so they count as amounts, not as rates.</source>
      <translation>栅格未声明单位，因此按总量而非速率处理。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The rasters are {step:.0f} days apart. A year's total is {times:,.8g} times their mean.</source>
      <translation>栅格间隔 {step:.0f} 天。年总量为其平均值的 {times:,.8g} 倍。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The rasters of “{name}” are a year apart, but by their dates or their unit each may hold only part of it, and an annual total would be too low. Add the other months.</source>
      <translation>“{name}”的栅格间隔一年，但从日期或单位看，每个栅格可能只代表一年中的一部分，年总量会偏低。请补充其他月份。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>Some rasters of the period stand for a year or a month, and others for shorter times. Give rasters of one kind.</source>
      <translation>时段内有些栅格代表一年或一个月，另一些则代表更短的时间。请提供同一类栅格。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The rasters of “{name}” are {step:.0f} days apart. A total needs yearly, monthly, ten-day, five-day or daily ones.</source>
      <translation>“{name}”的栅格间隔 {step:.0f} 天。计算总量需要逐年、逐月、逐旬、逐候或逐日的栅格。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The months of “{name}” are in m, which in ERA5 means m a day. Give m/day or m/month as UNIT, or choose the statistic Mean.</source>
      <translation>“{name}”各月的单位是 m，而在 ERA5 中它表示每天的米数。请将 UNIT 设为 m/day 或 m/month，或将统计量选为“平均值”。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>No raster of “{name}” in the period is of month {months}, so an annual total would be too low. Add those months, or lengthen the period.</source>
      <translation>时段内“{name}”没有 {months} 月的栅格，年总量会偏低。请补充这些月份，或延长时段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>If each raster holds a whole year's total, choose the statistic Mean, or name each file by its year alone.</source>
      <translation>如果每个栅格都是全年总量，请将统计量选为“平均值”，或只用年份为各文件命名。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The period lacks rasters for {count:,} of its {total:,} dates: {dates}.</source>
      <translation>时段的 {total:,} 个日期中，有 {count:,} 个缺少栅格：{dates}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/period_series.py" />
      <source>The mean of the same season on other dates stands in for each.</source>
      <translation>各缺失值用其他日期同一季节的平均值代替。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/ratio_maps.py" />
      <source>{count:,} cells hold a class of “{name}” that the surveyed area lacks. They have no ratio, and are left without a value.</source>
      <translation>{count:,} 个像元的“{name}”类别在调查区内不存在。它们没有频率比，因此没有值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/rebuilding.py" />
      <source>“{name}” is from a stack of forest-selected factors. That choice has seen every landslide, so any score would be too high. Give the whole stack, and choose the forest-selected transform (TRANSFORM) in Train a model.</source>
      <translation>“{name}”来自经随机森林选择的因子集。该选择用到了所有滑坡，任何得分都会偏高。请给定完整因子集，并在“训练模型”中选择“随机森林选择因子”变换（TRANSFORM）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/rebuilding.py" />
      <source>“{name}” was made from the landslides, and cannot be rebuilt without those held out, so any score would be too high. Remove it from the factors. Only frequency-ratio ranks of ordinary factors and the cluster attribute, with their values unchanged, can be rebuilt.</source>
      <translation>“{name}”由滑坡生成，且无法在去掉留出的滑坡后重建，任何得分都会偏高。请将其从因子中移除。只有普通因子的频率比位次和聚类属性可以重建，且其值须未经改动。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/rebuilding.py" />
      <source>“{name}” was made from “{source}”, whose features are the landslides themselves. A model would only find them again, and call all other ground safe. Remove it from the factors.</source>
      <translation>“{name}”由“{source}”生成，而后者的要素就是滑坡本身。模型只会再次找出这些滑坡，并把其他区域都判为安全。请将其从因子中移除。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/screening.py" />
      <source>“{name}” has one value at all the samples used, so it tells nothing apart.</source>
      <translation>“{name}”在所用的全部样本处取值相同，没有区分作用。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/seismic.py" />
      <source>{count:,} earthquakes of “{name}” lack a date, place or magnitude, and are left out.</source>
      <translation>“{name}”有 {count:,} 次地震缺少日期、位置或震级，已舍弃。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/seismic.py" />
      <source>{used:,} of the {total:,} earthquakes of “{name}” count: {near:,} are near enough to the grid, and {timely:,} lie in the period.</source>
      <translation>“{name}”的 {total:,} 次地震中计入 {used:,} 次：{near:,} 次离格网足够近，{timely:,} 次位于时段内。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/seismic.py" />
      <source>Check the period, and the area that was exported.</source>
      <translation>请检查时段和导出的区域。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/seismic.py" />
      <source>“{name}” has magnitudes up to {magnitude:g} and depths up to {depth:g} km. Check those columns, and give depths in km.</source>
      <translation>“{name}”的震级最大为 {magnitude:g}，深度最大为 {depth:g} km。请检查这两列，深度应以 km 为单位。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/shapes.py" />
      <source>{count:,} features of “{name}” have no geometry, or none that the grid's CRS can hold, and were left out.</source>
      <translation>“{name}”有 {count:,} 个要素没有几何图形，或其几何图形无法用格网的坐标参照系表示，已舍弃。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/shapes.py" />
      <source>“{name}” does not overlap the mapped area: 0 of its features lie within {reach:g} km of it. Check that the layer is of the same place and that its CRS is right.</source>
      <translation>“{name}”与制图区不重叠：距制图区 {reach:g} km 以内的要素为 0 个。请检查图层是否属于同一地区，坐标参照系是否正确。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/stacking.py" />
      <source>“{name}” holds {value:g}, but categories must be whole numbers below {limit:,}. Give it as a continuous factor, or recode it.</source>
      <translation>“{name}”含有 {value:g}，但类别必须是小于 {limit:,} 的整数。请将其作为连续型因子，或重新编码。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/stacking.py" />
      <source>“{name}” has no value in {missing:,} of the grid's {cells:,} cells.</source>
      <translation>格网的 {cells:,} 个像元中，“{name}”在 {missing:,} 个像元上没有值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/stacking.py" />
      <source>{names} names were given for {bands} bands ({present}). Give one for each band, in that order; an empty one keeps the band's name.</source>
      <translation>为 {bands} 个波段（{present}）给定了 {names} 个名称。请按此顺序为每个波段给定一个；留空则沿用波段名。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/absurd_heights.py" />
      <source>{count:,} cells of “{name}” are higher than {limit:,.0f} m. Check that it is a DEM, and set the unit of the heights (Z_UNIT).</source>
      <translation>“{name}”有 {count:,} 个像元高于 {limit:,.0f} m。请确认它是 DEM，并设置高程单位（Z_UNIT）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/absurd_heights.py" />
      <source>{count:,} cells of “{name}” lie below {limit:,.0f} m, and were taken as sea floor. If they are not, set them to no-data.</source>
      <translation>“{name}”有 {count:,} 个像元低于 {limit:,.0f} m，已视为海底。若不是，请将其设为无数据。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/absurd_heights.py" />
      <source>“{name}” has 0 cells with a height. Choose another DEM.</source>
      <translation>“{name}”有高程的像元为 0 个。请选择其他 DEM。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/absurd_heights.py" />
      <source>{count:,} cells of “{name}” hold heights that cannot be terrain there, such as {example:g} m, and were taken as no-data.</source>
      <translation>“{name}”有 {count:,} 个像元的高程不可能是当地地形（如 {example:g} m），已视为无数据。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/dem.py" />
      <source>“{name}” has only {rows} × {cols} cells. Use a DEM of a larger area.</source>
      <translation>“{name}”只有 {rows} × {cols} 个像元。请使用范围更大的 DEM。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/dem.py" />
      <source>The unit of “{name}” is “{unit}”, which is not a known unit of height, so metres were assumed. Check that it is a DEM, and set the unit of the heights (Z_UNIT).</source>
      <translation>“{name}”的单位“{unit}”不是已知的高程单位，已按米处理。请确认它是 DEM，并设置高程单位（Z_UNIT）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/dem.py" />
      <source>The CRS of “{name}” is in {unit}, and its heights have no stated unit, so metres were assumed. If they are feet, every slope is too steep: set the unit of the heights (Z_UNIT).</source>
      <translation>“{name}”的坐标参照系以 {unit} 为单位，而高程未注明单位，已按米处理。若实为英尺，所有坡度都会偏陡：请设置高程单位（Z_UNIT）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/flow.py" />
      <source>“{name}” has {cells:,} cells. Flow routing needs {size} bytes for each, so this computer can take {limit:,}. Clip the DEM to a catchment, use larger cells, or leave out what depends on flow.</source>
      <translation>“{name}”有 {cells:,} 个像元。汇流计算每个像元需要 {size} 字节，本机最多可处理 {limit:,} 个。请将 DEM 裁剪到一个流域、加大像元，或去掉依赖汇流的内容。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/hydrology.py" />
      <source>“{name}” has no stream: a stream drains {least:g} km², and no cell drains more than {most:.3g} km². Lower the area at which a stream begins.</source>
      <translation>“{name}”中没有河道：河道的汇水面积须达到 {least:g} km²，而像元的汇水面积最大只有 {most:.3g} km²。请降低河道起始汇水面积。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Each radius must be above 0 and at most {limit:.0f} m, such as 100, 1500.</source>
      <translation>每个半径必须大于 0 且不超过 {limit:.0f} m，如 100, 1500。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Elevation</source>
      <translation>高程</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Slope</source>
      <translation>坡度</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Aspect</source>
      <translation>坡向</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Total curvature</source>
      <translation>总曲率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Plan curvature</source>
      <translation>平面曲率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Profile curvature</source>
      <translation>剖面曲率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Relief in 3 × 3 cells</source>
      <translation>3 × 3 像元起伏度</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Terrain ruggedness index (TRI)</source>
      <translation>地形崎岖指数（TRI）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Flow accumulation</source>
      <translation>汇流累积量</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Topographic wetness index (TWI)</source>
      <translation>地形湿度指数（TWI）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Stream power index (SPI)</source>
      <translation>水流功率指数（SPI）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Sediment transport index (STI)</source>
      <translation>输沙指数（STI）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Northness</source>
      <translation>北向度</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Eastness</source>
      <translation>东向度</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Roughness, √(max² − min²)</source>
      <translation>粗糙度，√(max² − min²)</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Height above the nearest stream</source>
      <translation>高出最近河道的高度</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Distance to streams</source>
      <translation>距河道距离</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Landform classes</source>
      <translation>地貌类型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Topographic position (TPI), at each radius</source>
      <translation>地形位置指数（TPI），按各半径</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Relief, at each radius</source>
      <translation>起伏度，按各半径</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Relative height, at each radius</source>
      <translation>相对高度，按各半径</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Smoothed slope, at each radius</source>
      <translation>平滑坡度，按各半径</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Smoothed total curvature, at each radius</source>
      <translation>平滑总曲率，按各半径</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Smoothed plan curvature, at each radius</source>
      <translation>平滑平面曲率，按各半径</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Smoothed profile curvature, at each radius</source>
      <translation>平滑剖面曲率，按各半径</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/options_terrain.py" />
      <source>Vector ruggedness (VRM)</source>
      <translation>矢量崎岖度（VRM）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>None of the model's factors ({names}) was made by Terrain factors. Leave the model out, and choose the factors.</source>
      <translation>模型的因子（{names}）都不是由“地形因子”生成的。请去掉模型，直接选择因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>The model also needs {names}. Add them with Stack factors.</source>
      <translation>模型还需要 {names}。请用“合成因子集”添加。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>“{name}” has cells of {found:.3g} m, and the model was trained on cells of {trained:.3g} m. The DEM was resampled to that size.</source>
      <translation>“{name}”的像元为 {found:.3g} m，而模型训练所用像元为 {trained:.3g} m。DEM 已重采样到该大小。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>“{name}” has cells of {found:.3g} m, and the model was trained on cells of {trained:.3g} m. Slopes are gentler on larger cells, so the map may be wrong and may look too safe. Use a DEM of that cell size, or train on this one's.</source>
      <translation>“{name}”的像元为 {found:.3g} m，而模型训练所用像元为 {trained:.3g} m。像元越大坡度越缓，因此地图可能有误并显得过于安全。请使用该像元大小的 DEM，或按当前像元大小训练。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain.py" />
      <source>The factors have cells of {found:.4g} m; those of training had {trained:.4g} m.</source>
      <translation>因子的像元为 {found:.4g} m；训练时为 {trained:.4g} m。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/topography/terrain_recipes.py" />
      <source>The model's description of “{name}” is damaged, or comes from a newer release. Train the model again, or update the plugin.</source>
      <translation>模型中“{name}”的描述已损坏，或来自更新的版本。请重新训练模型，或更新插件。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/transformed_stack.py" />
      <source>“{name}” has a value in 0 cells. Remove it from the factors.</source>
      <translation>“{name}”有值的像元为 0 个。请将其从因子中移除。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/transformed_stack.py" />
      <source>“{name}” has {count} categories, and one-hot bands are made for at most {limit}. Group them into fewer classes.</source>
      <translation>“{name}”有 {count} 个类别，而独热波段最多支持 {limit} 个。请归并类别。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/units/slope_units.py" />
      <source>{count:,} slope units were made, of {size:,.1f} ha on average.</source>
      <translation>已生成 {count:,} 个斜坡单元，平均面积 {size:,.1f} ha。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/units/slope_units.py" />
      <source>A slope unit needs {cells} cells, which is {least:.3g} ha in “{name}”. Give a larger target size, or use a finer DEM.</source>
      <translation>一个斜坡单元需要 {cells} 个像元，在“{name}”中即 {least:.3g} ha。请加大目标面积，或使用更精细的 DEM。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/units/slope_units.py" />
      <source>{names} came from the landslides, so any score with them would be too high. They were left out of the slope units.</source>
      <translation>{names} 由滑坡生成，使用它们会使得分偏高，因此未写入斜坡单元。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/units/slope_units.py" />
      <source>{count:,} of the {total:,} landslides in “{name}” lie in no slope unit.</source>
      <translation>“{name}”的 {total:,} 处滑坡中，有 {count:,} 处不在任何斜坡单元内。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/vegetation.py" />
      <source>Red and near infrared are both band {band} of “{name}”. Choose each one's band.</source>
      <translation>红光和近红外都是“{name}”的波段 {band}。请分别选择波段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/vegetation.py" />
      <source>“{name}” states its own scale and offset. Leave SCALE and OFFSET empty.</source>
      <translation>“{name}”自带比例系数和偏移量。请将 SCALE 和 OFFSET 留空。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/vegetation.py" />
      <source>“{name}” has 0 cells with reflectance in both bands. Check the scale and offset.</source>
      <translation>“{name}”在两个波段都有反射率的像元为 0 个。请检查比例系数和偏移量。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/factors/vegetation.py" />
      <source>“{name}” holds counts, not reflectance, and states no offset, so 0 was assumed. Landsat Collection 2 and Sentinel-2 since 2022 have one: give SCALE and OFFSET.</source>
      <translation>“{name}”存储的是 DN 值而非反射率，且未注明偏移量，已按 0 处理。Landsat Collection 2 和 2022 年起的 Sentinel-2 有偏移量：请给定 SCALE 和 OFFSET。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/attribute_table.py" />
      <source>No attribute table has a column “{column}”. Choose one of these, or none: {present}.</source>
      <translation>没有属性表含列“{column}”。请从以下各列中选择，或不选：{present}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/crs.py" />
      <source>Could not convert between the layers' CRSs. Check each layer's CRS.</source>
      <translation>无法在图层的坐标参照系之间转换。请检查各图层的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/crs.py" />
      <source>“{name}” has no CRS. Set one with Assign projection, or in its properties.</source>
      <translation>“{name}”没有坐标参照系。请用“指定投影”或在其属性中设置。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/factor.py" />
      <source>{count} factors are named “{name}”. Factors are matched by name, so rename the layers, or give other names in Stack factors.</source>
      <translation>有 {count} 个因子名为“{name}”。因子按名称匹配，请重命名图层，或在“合成因子集”中另取名称。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/factor.py" />
      <source>“{name}” has at least {count} different values, and a categorical factor may have {limit}. Give it as a continuous factor, or group its values into classes.</source>
      <translation>“{name}”至少有 {count} 个不同的值，而类别型因子最多可有 {limit} 个。请将其作为连续型因子，或将其值归类。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/faults.py" />
      <source>Could not read “{name}”. Check that the file is whole and opens in QGIS.</source>
      <translation>无法读取“{name}”。请检查文件是否完整、能否在 QGIS 中打开。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/faults.py" />
      <source>Could not write “{name}”. Check that the disk has room, that the folder is writable and that no other program has the file open.</source>
      <translation>无法写入“{name}”。请确认磁盘有空间、文件夹可写，且文件未被其他程序打开。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/features.py" />
      <source>Field “{field}” of “{name}”</source>
      <translation>“{name}”的字段“{field}”</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/features.py" />
      <source>No feature of “{name}” can lie in its CRS, {crs}. Assign its true CRS.</source>
      <translation>“{name}”的要素都不可能位于其坐标参照系 {crs} 中。请指定其真实的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/features.py" />
      <source>“{name}” has 0 features. Check its filter and selection, or choose another.</source>
      <translation>“{name}”有 0 个要素。请检查其过滤条件和选择，或另选图层。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/features.py" />
      <source>“{name}” is a table with no geometry. Make it a layer first, for example with Create points layer from table.</source>
      <translation>“{name}”是没有几何图形的表格。请先将其转为图层，例如用“从表格创建点图层”。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/grid.py" />
      <source>The extent holds 0 cells of the raster, which spans {bounds}. Choose an extent that overlaps it, and check the extent's CRS.</source>
      <translation>该范围含栅格的 0 个像元，栅格的范围为 {bounds}。请选择与之重叠的范围，并检查范围的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>“{name}” has no field “{field}”. Choose one of its {count} fields: {present}.</source>
      <translation>“{name}”没有字段“{field}”。请从其 {count} 个字段中选择：{present}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>“{short}” may be “{long}”, as a shapefile shortens it. Save the features as a GeoPackage instead, and repeat the steps from there.</source>
      <translation>“{short}”可能是被 Shapefile 截短的“{long}”。请改将要素保存为 GeoPackage，并从该步起重新运行。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>{place} holds “{value}” in row {row}, which is not a number. Correct it.</source>
      <translation>{place}第 {row} 行的“{value}”不是数字。请更正。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>{place} holds “{value}”, where the comma may mark decimals or thousands. Write its numbers with a decimal point and no thousands separator.</source>
      <translation>{place}含有“{value}”，其中的逗号可能是小数点，也可能是千位分隔符。请用点作小数点，且不用千位分隔符。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>{place} holds “{value}” in row {row}, which is not a date. Write it as 2005-10-08, or as a year.</source>
      <translation>{place}第 {row} 行的“{value}”不是日期。请写成 2005-10-08 的形式，或只写年份。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/parsing.py" />
      <source>{place} holds “{value}”, which is ambiguous: the day may come before or after the month. Write dates as year-month-day, such as 2005-10-08.</source>
      <translation>{place}含有“{value}”，有歧义：日可能在月之前或之后。请按年-月-日书写，如 2005-10-08。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>“{name}” holds several rasters. Add the one you need to QGIS, and use it.</source>
      <translation>“{name}”含多个栅格。请将所需的栅格添加到 QGIS 后使用。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>“{name}” has no CRS or position on the map. Georeference it first.</source>
      <translation>“{name}”没有坐标参照系或地理位置。请先进行地理配准。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>“{name}” has {cells:,} cells, and the limit is {limit:,}. Cut it into tiles.</source>
      <translation>“{name}”有 {cells:,} 个像元，上限为 {limit:,}。请分块。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>The description of band {band} of “{name}” is damaged, or comes from a newer release. Make the stack again, or update the plugin.</source>
      <translation>“{name}”波段 {band} 的描述已损坏，或来自更新的版本。请重新生成因子集，或更新插件。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_file.py" />
      <source>“{name}” has a CRS in degrees but spans {bounds}. Assign its true CRS.</source>
      <translation>“{name}”的坐标参照系以度为单位，但范围为 {bounds}。请指定其真实的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/raster_writer.py" />
      <source>“{name}” needs {size:,} MB, and its disk has {free:,} MB free. Free some room, or write to another disk.</source>
      <translation>“{name}”需要 {size:,} MB，而磁盘仅剩 {free:,} MB。请释放空间，或写入其他磁盘。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/sheets.py" />
      <source>“{name}” is empty, or is not plain text. Save it as CSV in UTF-8.</source>
      <translation>“{name}”为空或不是纯文本。请将其另存为 UTF-8 编码的 CSV。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/sheets.py" />
      <source>If its short last row is whole, end that with a line break.</source>
      <translation>若较短的最后一行其实是完整的，请在其末尾加一个换行。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/sheets.py" />
      <source>The last row of “{name}” is a sum of the others (“{label}”). Delete it or, if it is data, move it up.</source>
      <translation>“{name}”的最后一行是其余各行的合计（“{label}”）。请将其删除；若它是数据，请将其上移。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/stack.py" />
      <source>“{name}” has no band {band}. Choose one from 1 to {count}.</source>
      <translation>“{name}”没有波段 {band}。请在 1 到 {count} 之间选择。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/stack.py" />
      <source>“{name}” lacks {count} of the factors needed: {missing}. It has {present}. Add or rename them with Stack factors.</source>
      <translation>“{name}”缺少 {count} 个所需因子：{missing}。现有 {present}。请用“合成因子集”添加或重命名。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/stack.py" />
      <source>“{name}” does not overlap the mapped area ({bounds}): it covers 0 of its cells. Check that the layer is of the same place and that its CRS is right.</source>
      <translation>“{name}”与制图区（{bounds}）不重叠：覆盖了其中 0 个像元。请检查图层是否属于同一地区，坐标参照系是否正确。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/truncation.py" />
      <source>“{name}” is cut short. Copy or download it again.</source>
      <translation>“{name}”不完整。请重新复制或下载。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_reader.py" />
      <source>“{name}” has {count} fields named “{field}”. Give each its own name.</source>
      <translation>“{name}”有 {count} 个名为“{field}”的字段。请为每个字段取不同的名称。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_reader.py" />
      <source>“{name}” has no layer “{layer}”. Add the layer to QGIS, and choose it there.</source>
      <translation>“{name}”没有图层“{layer}”。请将图层添加到 QGIS 后再选择。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_reader.py" />
      <source>“{name}” has {count:,} features, and the limit is {limit:,}. Split it.</source>
      <translation>“{name}”有 {count:,} 个要素，上限为 {limit:,}。请拆分。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_writer.py" />
      <source>“{name}” is a shapefile, which shortens these field names: {fields}. Write a GeoPackage if later steps must find them.</source>
      <translation>“{name}”是 Shapefile，会截短这些字段名：{fields}。若后续步骤需要找到它们，请写入 GeoPackage。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/geodata/vector_writer.py" />
      <source>Cannot write features as “{name}”. End the name in .gpkg, .csv or .xlsx.</source>
      <translation>无法将要素写为“{name}”。文件名应以 .gpkg、.csv 或 .xlsx 结尾。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>landslide</source>
      <translation>滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>Two outputs are both “{path}”. Give each its own name.</source>
      <translation>两个输出都是“{path}”。请分别命名。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>This needs the Python library “{name}”, which this QGIS lacks. Run Install libraries (lsm:installdependencies) from the Processing Toolbox, then try again.</source>
      <translation>此操作需要 Python 库“{name}”，而此 QGIS 中没有。请在处理工具箱中运行“安装库”（lsm:installdependencies）后重试。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>The computer ran out of memory. Use a smaller area or larger cells.</source>
      <translation>计算机内存不足。请缩小区域或加大像元。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/algorithm.py" />
      <source>A file could not be read or written. Check the disk's room and permissions.</source>
      <translation>无法读写文件。请检查磁盘空间和权限。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/call.py" />
      <source>Writing “{path}” would overwrite the input “{name}”. Choose another name for the output.</source>
      <translation>写入“{path}”会覆盖输入“{name}”。请为输出另取名称。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Natural breaks (Jenks)</source>
      <translation>自然断点（Jenks）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Given breaks</source>
      <translation>给定断点</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Natural breaks give the least variance within classes, as in the papers.</source>
      <translation>自然断点使各等级内的方差最小，与论文相同。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Method</source>
      <translation>方法</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Five classes are named very low to very high.</source>
      <translation>分为五级时，依次命名为极低至极高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>Number of classes</source>
      <translation>等级数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/classing.py" />
      <source>For Given breaks: the inner breaks, separated by commas, such as 0.2, 0.4, 0.6, 0.8.</source>
      <translation>用于“给定断点”：内部断点，以英文逗号分隔，如 0.2, 0.4, 0.6, 0.8。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/explaining.py" />
      <source>A second model. The two are compared on the factors that they share.</source>
      <translation>第二个模型。两者按共同因子比较。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/explaining.py" />
      <source>Model to compare with</source>
      <translation>用于比较的模型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/explaining.py" />
      <source>For networks and the support vector machine only. More predictions take longer, and lessen the sampling error.</source>
      <translation>仅用于神经网络和支持向量机。预测次数越多，用时越长，抽样误差越小。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/explaining.py" />
      <source>Predictions for each KernelSHAP explanation</source>
      <translation>每次 KernelSHAP 解释的预测次数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>The heights of the ground, in any CRS.</source>
      <translation>地面高程，可为任意坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>By default, the band's unit or the vertical CRS decides; without either, metres.</source>
      <translation>默认由波段单位或垂直坐标参照系决定；两者都没有时为米。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>As the DEM states</source>
      <translation>按 DEM 所注</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Metres</source>
      <translation>米</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Feet</source>
      <translation>英尺</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>US survey feet</source>
      <translation>美国测量英尺</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Decimetres</source>
      <translation>分米</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Centimetres</source>
      <translation>厘米</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/height_unit.py" />
      <source>Unit of the heights</source>
      <translation>高程单位</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>Every library is already installed.</source>
      <translation>所有库均已安装。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>{count} libraries, {size} to download, go into “{folder}”.</source>
      <translation>{count} 个库（需下载 {size}）将装入“{folder}”。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The libraries are installed. There is no need to restart QGIS.</source>
      <translation>库已安装，无需重启 QGIS。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The QGIS profile cannot be written to: “{folder}”. Make it writable, or choose another under Settings, User Profiles.</source>
      <translation>无法写入 QGIS 用户配置：“{folder}”。请将其设为可写，或在“设置 → 用户配置”中另选一个。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>Looking for {names}…</source>
      <translation>正在查找 {names}…</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The libraries were downloaded but do not start in this QGIS, so none was installed. Update QGIS, then try again.</source>
      <translation>库已下载，但无法在此 QGIS 中启动，因此均未安装。请更新 QGIS 后重试。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>This QGIS lacks pip 22.2 or later, which installs the libraries. Install python3-pip with the program that installed QGIS, then try again.</source>
      <translation>此 QGIS 缺少用于安装库的 pip 22.2 或更高版本。请用安装 QGIS 的程序安装 python3-pip 后重试。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The package index could not be reached, and nothing was installed. Check the network and the proxy under Settings, Options, Network, or give a folder of wheels.</source>
      <translation>无法连接软件包索引，未安装任何内容。请检查网络及“设置 → 选项 → 网络”中的代理，或给定 wheel 文件夹。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>The folder lacks a wheel that suits this Python, and nothing was installed. Download the wheels for this system and Python version, as the manual shows.</source>
      <translation>文件夹中缺少适合此 Python 的 wheel，未安装任何内容。请按手册下载适合此系统和 Python 版本的 wheel。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/installer.py" />
      <source>A library has no wheel that suits this Python and QGIS's own packages, and nothing was installed. Use a current long-term release of QGIS.</source>
      <translation>某个库没有适合此 Python 及 QGIS 自带包的 wheel，未安装任何内容。请使用当前的 QGIS 长期支持版。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layer_sources.py" />
      <source>“{name}” is not a raster file, or holds several rasters. Add the one you need to QGIS, or save it as a GeoTIFF.</source>
      <translation>“{name}”不是栅格文件，或包含多个栅格。请将所需栅格添加到 QGIS，或另存为 GeoTIFF。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layer_sources.py" />
      <source>“{name}” holds {count} layers, and “{layer}” is only the first. Merge them, or name one as FILE|layername=NAME.</source>
      <translation>“{name}”包含 {count} 个图层，“{layer}”只是第一个。请合并它们，或以 FILE|layername=NAME 指定其一。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>points</source>
      <translation>点</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>lines</source>
      <translation>线</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>polygons</source>
      <translation>多边形</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>“{name}” holds {found}, but “{label}” takes {wanted}. Choose another layer.</source>
      <translation>“{name}”含有{found}，但“{label}”需要{wanted}。请选择其他图层。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>Landslide inventory</source>
      <translation>滑坡编目</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>The landslides, as points, lines or polygons.</source>
      <translation>滑坡，可为点、线或多边形。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>The polygons in which landslides were looked for. Only they are sampled and scored. Leave it empty if the whole raster was surveyed.</source>
      <translation>调查过滑坡的多边形范围。只在其中采样和评分。若整个栅格都调查过，请留空。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>Surveyed area</source>
      <translation>调查区</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>The raster whose cells the output takes, often the DEM.</source>
      <translation>输出采用此栅格的像元，通常为 DEM。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/layers.py" />
      <source>Could not load “{label}” from {value}. Check that it exists and opens in QGIS.</source>
      <translation>无法从 {value} 加载“{label}”。请检查它是否存在、能否在 QGIS 中打开。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>With a velocity, Recommended becomes the attention network, which alone uses it.</source>
      <translation>给定速率时，“推荐”即为注意力网络，只有它使用速率。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>In the library's own names, such as n_estimators and 500.</source>
      <translation>使用库中的参数名，如 n_estimators 和 500。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Fitted inside each fold and kept in the model, which takes raw factors.</source>
      <translation>在每折内拟合并保存在模型中，模型的输入为原始因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>For screening. The papers use 10 or 5.</source>
      <translation>用于筛选。论文采用 10 或 5。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>For screening. The papers use 0.8 or 0.7.</source>
      <translation>用于筛选。论文采用 0.8 或 0.7。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Largest correlation</source>
      <translation>相关系数上限</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>AUC on held-out ground</source>
      <translation>留出区域的 AUC</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>AUC of a random split (optimistic)</source>
      <translation>随机划分的 AUC（偏乐观）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Encoding</source>
      <translation>编码</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>How classes become numbers, inside each fold.</source>
      <translation>在每折内将类别转为数值的方式。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Screening</source>
      <translation>筛选</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Drops redundant factors, inside each fold.</source>
      <translation>在每折内剔除冗余因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Spatial folds</source>
      <translation>空间折数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Each part of the area is held out in turn. 0 skips validation.</source>
      <translation>轮流留出区域的各个部分。0 表示跳过验证。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Repeats</source>
      <translation>重复次数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Validates again with other blocks and splits, for a steadier score.</source>
      <translation>换用其他区块和划分再次验证，使得分更稳定。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Gap between folds (m)</source>
      <translation>折间隔离带（m）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>No fitted sample is this near a scored one. Default: as far as landslides cluster.</source>
      <translation>拟合样本与评分样本的距离不小于此值。默认：滑坡聚集的距离。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>First date to hold out</source>
      <translation>留出的起始日期</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>With a date field: a year, or a date such as 2005-10-08. Default: by the test share.</source>
      <translation>配合日期字段使用：年份，或 2005-10-08 这样的日期。默认：按测试集比例确定。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Test share of the random split</source>
      <translation>随机划分的测试集比例</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>0.3 gives the papers' 70:30 split, and 0 skips it.</source>
      <translation>0.3 即论文中的 70:30 划分，0 表示跳过。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Random folds</source>
      <translation>随机折数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Adds the papers' random k-fold, which then gives AUC_RANDOM. 0 skips it.</source>
      <translation>增加论文中的随机 k 折验证，并由它给出 AUC_RANDOM。0 表示跳过。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Threshold for the metrics</source>
      <translation>指标的阈值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>An index from here up counts as a landslide in accuracy, recall and the like.</source>
      <translation>计算准确率、召回率等时，指数不低于此值即算作滑坡。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Settings to try by random search</source>
      <translation>随机搜索尝试的设置组数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Each costs three more fits in every fold. Given settings stay fixed. 0 skips it.</source>
      <translation>每组在每折中多拟合三次。已给定的设置保持不变。0 表示跳过。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>Search the weight of the deformation constraint</source>
      <translation>搜索形变约束的权重</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>For the attention network: tries β from 0 to 1 inside each fold.</source>
      <translation>用于注意力网络：在每折内尝试 0 到 1 的 β。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/model_settings.py" />
      <source>1 fold leaves nothing to fit on. Give 2 or more, or 0 for none.</source>
      <translation>只有 1 折时没有可供拟合的样本。请给定 2 或更多，或用 0 表示不验证。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/offer.py" />
      <source>Some Python libraries are missing.</source>
      <translation>缺少部分 Python 库。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/offer.py" />
      <source>Landslide Susceptibility</source>
      <translation>滑坡易发性</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/outputs.py" />
      <source>“{name}” must end in .tif, since rasters are written as GeoTIFF.</source>
      <translation>栅格以 GeoTIFF 写出，因此“{name}”必须以 .tif 结尾。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/outputs.py" />
      <source>“{name}” holds {count} layers, which writing it anew would delete. Choose another file, or add a layer to it with Save to GeoPackage.</source>
      <translation>“{name}”含 {count} 个图层，重写会将其删除。请选择其他文件，或用“保存到 GeoPackage”向其添加图层。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/outputs.py" />
      <source>Report</source>
      <translation>报告</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/outputs.py" />
      <source>HTML files</source>
      <translation>HTML 文件</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>“{label}” is not a number. Give one.</source>
      <translation>“{label}”不是数字。请输入数字。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>The same seed and inputs give the same result.</source>
      <translation>种子和输入相同，则结果相同。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>Random seed</source>
      <translation>随机种子</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>{label}: “{text}” are not all numbers. Write them as 0.2, 0.4, 0.6, 0.8.</source>
      <translation>{label}：“{text}”不全是数字。请写成 0.2, 0.4, 0.6, 0.8 的形式。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>What the factor is called in stacks, models and reports.</source>
      <translation>因子在因子集、模型和报告中的名称。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>“{label}” has {count} values, but needs rows of {width}: {headers}.</source>
      <translation>“{label}”有 {count} 个值，但每行需要 {width} 个：{headers}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>“{value}” is not a known CRS. Give one such as EPSG:4326.</source>
      <translation>“{value}”不是已知的坐标参照系。请按 EPSG:4326 的形式给定。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>Susceptibility models</source>
      <translation>易发性模型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/parameters.py" />
      <source>“{path}” does not exist. Check its name.</source>
      <translation>“{path}”不存在。请检查名称。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>A trained susceptibility model.</source>
      <translation>已训练的易发性模型。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>It holds each of the model's factors by name, in any order.</source>
      <translation>须按名称包含模型的各个因子，顺序不限。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>Map only the cells whose centres lie in it. Abutting extents mosaic exactly.</source>
      <translation>只对中心位于其中的像元制图。相邻的范围可精确镶嵌。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>Extent</source>
      <translation>范围</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>Accept larger cells or other units than in training</source>
      <translation>接受比训练时更大的像元或不同的单位</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/prediction.py" />
      <source>The map may then look too safe, and the model's validation does not hold for it.</source>
      <translation>这样地图可能显得过于安全，模型的验证结果对其也不再适用。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/radar_geometry.py" />
      <source>The angle of the line of sight from the vertical, for data that does not give it.</source>
      <translation>视线与铅垂线的夹角，用于未提供该值的数据。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/radar_geometry.py" />
      <source>Incidence angle (°)</source>
      <translation>入射角（°）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/radar_geometry.py" />
      <source>The direction of flight, clockwise from north, for data that does not give it: about -12 on an ascending track and 192 on a descending one. The radar looks to the right.</source>
      <translation>飞行方向，自北顺时针量取，用于未提供该值的数据：升轨约为 -12，降轨约为 192。雷达为右视。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/radar_geometry.py" />
      <source>Heading (°)</source>
      <translation>航向角（°）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Rasters of quantities such as rainfall, or factor stacks, in any CRS.</source>
      <translation>降雨等数量的栅格或因子集，可为任意坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Continuous factors and stacks</source>
      <translation>连续型因子和因子集</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Whole-number codes, such as lithology or land cover.</source>
      <translation>整数代码，如岩性或土地覆盖。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Categorical factors</source>
      <translation>类别型因子</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Faults, roads, rivers or mines. The distance to each layer becomes a factor.</source>
      <translation>断层、道路、河流或矿山。到每个图层的距离各成为一个因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/raw_layers.py" />
      <source>Distance to</source>
      <translation>距离目标</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/sheet.py" />
      <source>No index (not known to be safe)</source>
      <translation>无指数（不代表安全）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/sheet.py" />
      <source>The model does not apply</source>
      <translation>模型不适用</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>Start of the period</source>
      <translation>时段起点</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>A year, a month or a day: 2001, 2001-06 or 2001-06-15.</source>
      <translation>年、月或日：2001、2001-06 或 2001-06-15。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>End of the period</source>
      <translation>时段终点</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>The period includes all of this year, month or day.</source>
      <translation>时段包含该年、该月或该日的全部。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>Period</source>
      <translation>时段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/time_span.py" />
      <source>The period from “{start}” to “{end}” holds 0 days. Check its start and end.</source>
      <translation>从“{start}”到“{end}”的时段为 0 天。请检查起点和终点。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Ground velocity along the slope, of either sign. Only the attention network with deformation constraint uses it, and only in training.</source>
      <translation>沿坡向的地表速率，正负均可。只有形变约束注意力网络使用它，且仅用于训练。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Velocity along the slope (mm/yr)</source>
      <translation>沿坡向速率（mm/yr）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>1 or 0, TRUE or FALSE, yes or no: whether the sample is a landslide.</source>
      <translation>1 或 0、TRUE 或 FALSE、yes 或 no：样本是否为滑坡。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Label field</source>
      <translation>标签字段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>From Build samples, or your own layer or table of landslides and other places.</source>
      <translation>“构建样本”的输出，或自备的含滑坡和非滑坡地点的图层或表格。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Read at the samples. Give either this or factor fields.</source>
      <translation>在样本处读取。此项与因子字段二选一。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Factor fields</source>
      <translation>因子字段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>The fields of the samples that hold the factors.</source>
      <translation>样本中存放因子的字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Categorical fields</source>
      <translation>类别型字段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Factor fields that hold classes, such as lithology, as text or as codes.</source>
      <translation>以文本或代码存放类别（如岩性）的因子字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Direction fields</source>
      <translation>方向型字段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Factor fields that hold degrees clockwise from north, such as aspect.</source>
      <translation>存放自北顺时针度数（如坡向）的因子字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>The label is a count</source>
      <translation>标签为计数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Any number above zero means a landslide, as for slope units.</source>
      <translation>大于零即表示滑坡，如用于斜坡单元。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Field that names each landslide</source>
      <translation>滑坡标识字段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Keeps the samples of one landslide in one fold. Build samples sets it itself.</source>
      <translation>使同一滑坡的样本位于同一折。“构建样本”会自动设置。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Validates forward in time: fits on earlier landslides, and scores later ones.</source>
      <translation>按时间向前验证：用较早的滑坡拟合，用较晚的滑坡评分。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Region field</source>
      <translation>区域字段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Validates by holding out whole regions, such as districts, in place of blocks.</source>
      <translation>验证时留出整个区域（如行政区），而非区块。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/training_data.py" />
      <source>Give either a factor stack (FACTORS) or factor fields (FACTOR_FIELDS). {stacks} stacks and {fields} fields were given.</source>
      <translation>因子集（FACTORS）和因子字段（FACTOR_FIELDS）须给定其一。现给定了 {stacks} 个因子集和 {fields} 个字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/workflow_editing.py" />
      <source>Open a Copy in the Model Designer…</source>
      <translation>在模型设计器中打开副本…</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/workflows.py" />
      <source>8 Workflows of the papers</source>
      <translation>8 论文工作流</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/host/workflows.py" />
      <source>workflow,paper,study</source>
      <translation>工作流,论文,研究</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/geometry.py" />
      <source>{place} gives an incidence of {value:g}, which looks like radians. Give it in degrees: {degrees:.1f}.</source>
      <translation>{place}给出的入射角为 {value:g}，似为弧度。请以度为单位给定：{degrees:.1f}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/geometry.py" />
      <source>{place} gives an incidence of {value:g}. Give it in degrees from the vertical, between 0 and 90.</source>
      <translation>{place}给出的入射角为 {value:g}。请给定与铅垂线的夹角，介于 0 到 90 度。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/files.py" />
      <source>“{name}” holds no table or raster. Download it again, or unzip it.</source>
      <translation>“{name}”中没有表格或栅格。请重新下载，或先解压。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>None of the {count} files holds velocities. Add the velocity file.</source>
      <translation>{count} 个文件都不含速率。请添加速率文件。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” was not used. Put it in the folder of its velocity file.</source>
      <translation>未使用“{name}”。请将其放入对应速率文件所在的文件夹。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” is phase, not displacement. Order the HyP3 product with displacement maps, or make a velocity from it with MintPy.</source>
      <translation>“{name}”是相位而非位移。请订购带位移图的 HyP3 产品，或用 MintPy 由它求出速率。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” ({product}): {kept:,} points kept, {incoherent:,} below the least coherence, and {empty:,} masked or without a velocity or a place.</source>
      <translation>“{name}”（{product}）：保留 {kept:,} 个点，{incoherent:,} 个低于最低相干性，{empty:,} 个被掩膜或缺少速率或位置。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>Lower the least coherence, or check the file and its fields.</source>
      <translation>请降低最低相干性，或检查文件及其字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>Read with it: {files}.</source>
      <translation>一并读取了：{files}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” is one interferogram, scaled to a year. Over a short interval it shows mostly the atmosphere: prefer a velocity from a time series.</source>
      <translation>“{name}”是换算为年速率的单幅干涉图。间隔较短时主要反映大气影响，建议使用时间序列求得的速率。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>“{name}” has no coherence, so it was not filtered.</source>
      <translation>“{name}”没有相干性，因此未过滤。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/merging.py" />
      <source>{count:,} points of “{name}” have no line of sight. Give the incidence angle and the heading, here or when projecting onto the slope.</source>
      <translation>“{name}”有 {count:,} 个点没有视线方向。请在此处或投影到坡向时给定入射角和航向角。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/mintpy.py" />
      <source>“{name}” is in radar coordinates. Geocode it with MintPy's geocode.py first.</source>
      <translation>“{name}”采用雷达坐标。请先用 MintPy 的 geocode.py 进行地理编码。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/products.py" />
      <source>“{name}” has no line of sight, so it is not an EGMS Basic or Calibrated product. The Ortho product cannot be projected: download the Calibrated one.</source>
      <translation>“{name}”没有视线方向，不是 EGMS Basic 或 Calibrated 产品。Ortho 产品无法投影：请下载 Calibrated 产品。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/products.py" />
      <source>“{name}” is not a velocity file as {product} writes it. Check the file, or choose “{other}” and give its unit and sign.</source>
      <translation>“{name}”不是 {product} 格式的速率文件。请检查文件，或选择“{other}”并给定单位和符号。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/readers.py" />
      <source>“{name}” must hold x, y and velocity parted by spaces, with no header. Save any other table as CSV.</source>
      <translation>“{name}”须含以空格分隔的 x、y 和速率，且没有表头。其他表格请另存为 CSV。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/readers.py" />
      <source>“{name}” holds 0 values. Download or export it again.</source>
      <translation>“{name}”含有 0 个值。请重新下载或导出。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>“{name}” has a coherence of {value:g}, but coherence runs from 0 to 1. Rescale it, or choose another field.</source>
      <translation>“{name}”的相干性为 {value:g}，但相干性应介于 0 到 1。请缩放，或选择其他字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>“{name}” was read in the unit and sign of {product}, not those given. If the file has been altered, choose “{other}”.</source>
      <translation>“{name}”按 {product} 的单位和符号读取，未采用给定值。若文件已被改动，请选择“{other}”。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>The unit and the sign of “{name}” are not known, and a guess could reverse the motion. Choose its product (PRESET), or give both the unit (UNIT) and what positive values mean (SIGN).</source>
      <translation>“{name}”的单位和符号未知，猜测可能使运动方向颠倒。请选择其产品（PRESET），或同时给定单位（UNIT）和正值的含义（SIGN）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>Name the field or band of “{name}” that holds the velocity: {present}.</source>
      <translation>请指定“{name}”中存放速率的字段或波段：{present}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>Name the fields of “{name}” that hold x and y: {present}.</source>
      <translation>请指定“{name}”中存放 x 和 y 的字段：{present}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>Field “{field}” of “{name}” reaches {value:g}, so it is no latitude in degrees. Give the fields of x and y, and their CRS.</source>
      <translation>“{name}”的字段“{field}”达到 {value:g}，不是以度为单位的纬度。请给定 x、y 字段及其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/importing/tracks.py" />
      <source>“{name}” has no CRS. Give the CRS of its coordinates (CRS).</source>
      <translation>“{name}”没有坐标参照系。请给定其坐标所用的坐标参照系（CRS）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>The points cannot be kriged with this variogram. Give a larger nugget.</source>
      <translation>无法用此变异函数对这些点作克里金插值。请加大块金值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>Some estimates lie far outside the points' values, {low:.4g} to {high:.4g}. Do not use this map: give a larger nugget, or choose another variogram.</source>
      <translation>部分估计值远超出点的取值范围（{low:.4g} 至 {high:.4g}）。请勿使用此图：请加大块金值，或选择其他变异函数。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>Variogram: {shape}, nugget {nugget:.5g}, partial sill {partial_sill:.5g}, range {range:.5g} m.</source>
      <translation>变异函数：{shape}，块金值 {nugget:.5g}，偏基台值 {partial_sill:.5g}，变程 {range:.5g} m。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>{count:,} points coincide with another, and were averaged with it.</source>
      <translation>{count:,} 个点与其他点重合，已取平均。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>{count:,} points lie more than a tile from the grid, and were not used.</source>
      <translation>{count:,} 个点距格网超过一个分块，未使用。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>{empty:,} of {count:,} tiles have {least} points or fewer, and stay no-data. {cells:,} cells have a value.</source>
      <translation>{count:,} 个分块中有 {empty:,} 个的点数不多于 {least}，保持无数据。{cells:,} 个像元有值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>Wide gaps between the points stay no-data, so that they do not pass for still ground. To fill them with the local mean, give the range.</source>
      <translation>点之间的大片空白保持无数据，以免被误认为静止的地面。要用局部平均值填充，请给定变程。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/mapping.py" />
      <source>{count:,} tiles have over {most:,} points, which were averaged in blocks of up to {size:.0f} m. Use smaller tiles to keep finer detail.</source>
      <translation>{count:,} 个分块的点数超过 {most:,}，已按最大 {size:.0f} m 的小块取平均。要保留更多细节，请减小分块。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/points.py" />
      <source>{missing:,} of the {count:,} points of “{name}” lack a place, a value of “{field}” or a value of “{raster}”. Check the field, and that the raster covers the points.</source>
      <translation>“{name}”的 {count:,} 个点中，有 {missing:,} 个缺少位置、“{field}”的值或“{raster}”的值。请检查字段，以及栅格是否覆盖这些点。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/points.py" />
      <source>{missing:,} of the {count:,} points of “{name}” lack a place or a value of “{field}”. Check the field.</source>
      <translation>“{name}”的 {count:,} 个点中，有 {missing:,} 个缺少位置或“{field}”的值。请检查字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/tiles.py" />
      <source>“{name}” is too sparse: a tile of {size:g} m needs more than {least} points, and the fullest has {count}. Use larger tiles, or a tile size of 0 for one system.</source>
      <translation>“{name}”过于稀疏：{size:g} m 的分块需要多于 {least} 个点，而最多的只有 {count} 个。请加大分块，或将分块大小设为 0 以整体求解。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/tiles.py" />
      <source>0 of the {count:,} points of “{name}” lie on or near the grid ({bounds}). Check that both are of the same place, and the CRS of each.</source>
      <translation>“{name}”的 {count:,} 个点中，有 0 个位于格网（{bounds}）上或附近。请检查两者是否属于同一地区，以及各自的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/kriging/tiles.py" />
      <source>Tiles of {size:g} m make {count:,} tiles, and the limit is {limit:,}. Use larger ones.</source>
      <translation>按 {size:g} m 划分将得到 {count:,} 个分块，上限为 {limit:,}。请加大分块。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Recognise from the files</source>
      <translation>根据文件识别</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Other table or raster</source>
      <translation>其他表格或栅格</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>mm/yr</source>
      <translation>mm/yr</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>cm/yr</source>
      <translation>cm/yr</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>m/yr</source>
      <translation>m/yr</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Towards the satellite</source>
      <translation>朝向卫星</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Away from the satellite</source>
      <translation>远离卫星</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Gaussian</source>
      <translation>高斯模型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Spherical</source>
      <translation>球状模型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/options.py" />
      <source>Exponential</source>
      <translation>指数模型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/projection.py" />
      <source>All points of “{name}” were rejected ({reasons}). Check the DEM and the velocity field, or lower the least slope and sensitivity.</source>
      <translation>“{name}”的所有点均被剔除（{reasons}）。请检查 DEM 和速率字段，或降低最小坡度和最低敏感度。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/projection.py" />
      <source>“{name}” has no line of sight for its {count:,} points. Give both the incidence angle (INCIDENCE) and the heading (HEADING) of its track.</source>
      <translation>“{name}”的 {count:,} 个点没有视线方向。请同时给定其轨道的入射角（INCIDENCE）和航向角（HEADING）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/projection.py" />
      <source>{off:,} of the {count:,} points of “{name}” lie off the DEM “{dem}” ({bounds}). Use a DEM that covers them, and check the CRS of both.</source>
      <translation>“{name}”的 {count:,} 个点中，有 {off:,} 个位于 DEM“{dem}”（{bounds}）之外。请使用覆盖这些点的 DEM，并检查两者的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>The images {names} are all of {date}. Give one image for each date.</source>
      <translation>影像 {names} 的日期都是 {date}。每个日期只能给定一景。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>“{table}” is missing the baseline of {dates}, for {names}. Add a row for each date.</source>
      <translation>“{table}”缺少 {dates} 的基线（对应 {names}）。请为每个日期添加一行。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>The names of {names} hold no date. Put the date in each file's name, such as slc_20210103.tif.</source>
      <translation>{names} 的名称中没有日期。请在每个文件名中加入日期，如 slc_20210103.tif。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>In “{table}”, these dates are repeated: {dates}. Keep one row for each.</source>
      <translation>“{table}”中以下日期重复：{dates}。每个日期请只保留一行。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>There are too few dates: {count} ({names}). Give at least {limit}, and 20 or more if you can.</source>
      <translation>日期太少：{count} 个（{names}）。至少需要 {limit} 个，最好 20 个以上。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/acquisitions.py" />
      <source>There are {count} images, and the limit is {limit}. Split the period.</source>
      <translation>共有 {count} 景影像，上限为 {limit}。请拆分时段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/candidates.py" />
      <source>Of {count:,} candidate points, 0 form a coherent network. Check that the images are coregistered, with the flat-earth and topographic phase removed, and check the baselines.</source>
      <translation>{count:,} 个候选点中，有 0 个构成相干网络。请检查影像是否已配准并去除平地相位和地形相位，并检查基线。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>These are not complex images of one band: {names}. Export each date as one complex band (CFloat32 or CInt16), since amplitude alone has no phase.</source>
      <translation>以下不是单波段复数影像：{names}。仅有振幅则没有相位，请将每个日期导出为一个复数波段（CFloat32 或 CInt16）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>{names}: not on the grid of the other images. Coregister the stack again.</source>
      <translation>{names}：与其他影像不在同一格网上。请重新配准影像序列。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>“{name}” has no CRS or position on the map. For a stack in radar geometry, give its latitude and longitude rasters (LATITUDE and LONGITUDE).</source>
      <translation>“{name}”没有坐标参照系或地理位置。对雷达坐标下的影像序列，请给定其纬度和经度栅格（LATITUDE 和 LONGITUDE）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>“{name}” holds {value:g}. Check that latitude and longitude are in degrees, and not swapped.</source>
      <translation>“{name}”含有 {value:g}。请确认纬度和经度以度为单位，且未颠倒。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/images.py" />
      <source>{names}: the size is {found} pixels, but that of the stack is {size}. Cut every raster to the same window.</source>
      <translation>{names}：大小为 {found} 像素，而影像序列为 {size}。请将所有栅格裁剪到同一窗口。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/options.py" />
      <source>The wavelength is {value:g}. Give it in metres, such as 0.05547 for Sentinel-1.</source>
      <translation>波长为 {value:g}。请以米为单位给定，如 Sentinel-1 为 0.05547。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/options.py" />
      <source>The slant range is {value:g}. Give it in metres, such as 880000 for Sentinel-1.</source>
      <translation>斜距为 {value:g}。请以米为单位给定，如 Sentinel-1 为 880000。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/options.py" />
      <source>A window of {side} pixels cannot hold {count} neighbours round its middle. Give an odd number, such as 11.</source>
      <translation>{side} 像素的窗口无法在中心周围容纳 {count} 个邻点。请给定奇数，如 11。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/pairs.py" />
      <source>These dates have no coherent pair, and were left out: {dates}.</source>
      <translation>以下日期没有相干的干涉对，已舍弃：{dates}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/pairs.py" />
      <source>Pairs within {days:g} days and {metres:g} m leave the network in {count} pieces: {dates}. Raise those limits (MAX_DAYS, MAX_BASELINE), or add or remove dates.</source>
      <translation>{days:g} 天和 {metres:g} m 以内的干涉对使网络分成 {count} 部分：{dates}。请提高这些限值（MAX_DAYS、MAX_BASELINE），或增减日期。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>Velocities are relative to the point at {place}, which was chosen because it moves as most of the scene does. If that ground is not stable, give a reference that is.</source>
      <translation>速率相对于 {place} 处的点，选择该点是因为其运动与大部分成像区一致。若该处不稳定，请给定稳定的参考位置。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>There are 0 coherent points within {metres} m of the reference point ({x:.8g}, {y:.8g}). Check its CRS, choose another, or leave it empty.</source>
      <translation>参考点（{x:.8g}, {y:.8g}）周围 {metres} m 内有 0 个相干点。请检查其坐标参照系、另选一点或留空。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>Velocities are relative to the point at {place}.</source>
      <translation>速率相对于 {place} 处的点。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>There are 0 coherent points in “{name}”. Choose another reference area.</source>
      <translation>“{name}”内有 0 个相干点。请另选参考区。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>Velocities are relative to the mean of {count:,} points in “{name}”.</source>
      <translation>速率相对于“{name}”内 {count:,} 个点的平均值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/reference.py" />
      <source>latitude {latitude:.5f}, longitude {longitude:.5f} (row {row}, column {column})</source>
      <translation>纬度 {latitude:.5f}、经度 {longitude:.5f}（第 {row} 行，第 {column} 列）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/survey.py" />
      <source>No part of the scene has data on every date. Check {names}.</source>
      <translation>成像区内没有任何部分在所有日期都有数据。请检查 {names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/survey.py" />
      <source>{names}: much less of the scene is covered than on other dates. Only pixels with data on every date are used, so remove these images to map the rest.</source>
      <translation>{names}：覆盖范围远小于其他日期。只有所有日期都有数据的像素才会被使用，要对其余区域制图，请移除这些影像。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/velocities.py" />
      <source>These dates resolve motion of up to {speed:,.0f} mm/yr between neighbouring points. Ground that moves faster gets a wrong velocity or no point, so a gap is not stable ground.</source>
      <translation>这些日期可分辨的相邻点间运动最大为 {speed:,.0f} mm/yr。运动更快的地面会得到错误的速率或没有点，因此空白处不代表稳定。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/velocities.py" />
      <source>Wrote {ps:,} persistent and {ds:,} distributed scatterers. {incoherent:,} candidates had no good arc.</source>
      <translation>已写出 {ps:,} 个永久散射体和 {ds:,} 个分布式散射体。{incoherent:,} 个候选点没有合格弧段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/velocities.py" />
      <source>{islands:,} points lie on islands that no good arc joins to the reference, and were left out. To measure an island, run again with a reference on it.</source>
      <translation>{islands:,} 个点位于没有合格弧段连至参考位置的孤岛上，已舍弃。要测量某个孤岛，请在其上设置参考位置后重新运行。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/radar/velocities.py" />
      <source>With only {count} dates, velocities are rough. Use {limit} or more.</source>
      <translation>只有 {count} 个日期，速率较粗略。请使用至少 {limit} 个。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/sight.py" />
      <source>The line of sight in “{name}” points downwards. Reverse the sign of los_east, los_north and los_up, so that it points from the ground to the satellite.</source>
      <translation>“{name}”中的视线方向朝下。请将 los_east、los_north 和 los_up 反号，使其由地面指向卫星。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/sight.py" />
      <source>One heading was applied to {count} tracks: {names}. That is wrong if some are ascending and some descending: import each with its own heading.</source>
      <translation>同一航向角被用于 {count} 条轨道：{names}。若其中既有升轨又有降轨，则结果有误：请按各自的航向角分别导入。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>Kept</source>
      <translation>保留</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>No velocity</source>
      <translation>无速率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>Off the DEM</source>
      <translation>在 DEM 之外</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>No line of sight</source>
      <translation>无视线方向</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>Slope under {angle:g}°</source>
      <translation>坡度小于 {angle:g}°</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>Sensitivity under {least:g}</source>
      <translation>敏感度低于 {least:g}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>“{name}”: {share:.0%} of the apparent motion is upslope. Of the {fast:,} points faster than {speed:g} mm/yr, {up:,} move upslope.</source>
      <translation>“{name}”：{share:.0%} 的视运动朝向坡上。快于 {speed:g} mm/yr 的 {fast:,} 个点中，有 {up:,} 个向坡上运动。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/insar/tally.py" />
      <source>“{name}” moves mostly upslope, which landslides do not. Check the sign of its velocity and its heading. If both are right, its reference point may be moving, which shifts all velocities: subtract the velocity of ground that you know to be stable.</source>
      <translation>“{name}”主要向坡上运动，而滑坡不会如此。请检查其速率符号和航向角。若两者都正确，则可能是参考点在运动，使所有速率发生偏移：请减去已知稳定地面的速率。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/breaks.py" />
      <source>“{name}” has {distinct} different values, too few for {count} classes. Check the layer, or ask for fewer classes.</source>
      <translation>“{name}”只有 {distinct} 个不同的值，不足以分为 {count} 级。请检查图层，或减少等级数。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Decrease</source>
      <translation>降低</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Unchanged</source>
      <translation>不变</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Slight increase</source>
      <translation>略有升高</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Increase</source>
      <translation>升高</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>“{before}” and “{after}” have 0 cells with a class in both. Check their CRSs.</source>
      <translation>“{before}”和“{after}”中都有等级的像元为 0 个。请检查其坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>{area:,.2f} km² has a class in only one of the maps, and is left out.</source>
      <translation>{area:,.2f} km² 只在一幅图中有等级，未计入。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>Class {code} is “{first}” in “{before}” and “{second}” in “{after}”. Classify both index maps with the same breaks.</source>
      <translation>等级 {code} 在“{before}”中是“{first}”，在“{after}”中却是“{second}”。请用相同的分级界限对两幅指数图分级。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>“{before}” has {first} classes and “{after}” has {second}. Classify both index maps with the same breaks.</source>
      <translation>“{before}”有 {first} 个等级，“{after}”有 {second} 个。请用相同断点对两幅指数图分级。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/change.py" />
      <source>“{before}” and “{after}” were classed with different breaks, so a cell can change class though its index is the same. Classify both with the same breaks.</source>
      <translation>“{before}”和“{after}”的分级断点不同，指数不变的像元也可能改变等级。请用相同断点对两者分级。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>The labels of “{name}” do not say which class is high, so 1 is read as the lowest and {count} as the highest.</source>
      <translation>“{name}”的标签未说明哪个等级为高，因此将 1 视为最低，{count} 视为最高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>In “{name}”, {lower} is “{first}” and {upper} is “{second}”, but higher values must mean more susceptible ground. Renumber it with Reclassify by table.</source>
      <translation>“{name}”中 {lower} 是“{first}”，{upper} 是“{second}”，但数值越大必须表示易发性越高。请用“按表格重分类”重新编号。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>“{name}” is low where “{other}” is high, and higher values must mean more susceptible ground. If it runs the other way, renumber it with Reclassify by table.</source>
      <translation>“{name}”的低值处正是“{other}”的高值处，而数值越大必须表示易发性越高。若其顺序相反，请用“按表格重分类”重新编号。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>“{name}” holds 0, which may be a class or no data. Number its classes from 1, or set 0 as no-data in its properties.</source>
      <translation>“{name}”含有 0，它可能是等级，也可能是无数据。请从 1 开始为等级编号，或在其属性中将 0 设为无数据。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_key.py" />
      <source>“{name}” holds {value:g}, so it is not a map of classes from 1 to {limit}. Run Classify a map on it first.</source>
      <translation>“{name}”含有 {value:g}，因此不是等级为 1 到 {limit} 的分级图。请先对其运行“地图分级”。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/class_polygons.py" />
      <source>{count:,} patches under the least mapping area were kept, since they touch no higher class and merging would make them look safer.</source>
      <translation>保留了 {count:,} 个小于最小上图面积的图斑，因为它们不与较高等级相接，合并会使其显得更安全。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Very low</source>
      <translation>极低</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Low</source>
      <translation>低</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Moderate</source>
      <translation>中</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>High</source>
      <translation>高</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Very high</source>
      <translation>极高</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>Class {number}</source>
      <translation>第 {number} 级</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>“{name}” has 0 values to class. Check the layer.</source>
      <translation>“{name}”有 0 个可分级的值。请检查图层。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/classes.py" />
      <source>{count} of the classes are empty: no value of “{name}” lies between their breaks.</source>
      <translation>有 {count} 个等级为空：“{name}”没有值位于其断点之间。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>Landslides favour the map's low values. Check whether it runs the other way: higher values must mean more susceptible ground.</source>
      <translation>滑坡多位于图中的低值区。请检查数值方向是否相反：值越高应表示易发性越高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>The model's landslides lie in the low classes of “{name}”. Give the model that made it or, if it runs the other way, renumber it with Reclassify by table.</source>
      <translation>模型的滑坡落在“{name}”的低等级中。请给定生成该图的模型；若其顺序相反，请用“按表格重分类”重新编号。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>The model does not record where its landslides are, since it was fitted on polygons or on a table without coordinates. Leave MODEL empty.</source>
      <translation>模型是用多边形或无坐标的表格拟合的，未记录滑坡位置。请将 MODEL 留空。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>“{name}” has {count} bands, and a map has 1. Choose the index or its classes.</source>
      <translation>“{name}”有 {count} 个波段，而地图只应有 1 个。请选择指数图或其分级图。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/map_validation.py" />
      <source>Every cell of “{name}” is {value:g}, so it ranks nothing. Choose another map.</source>
      <translation>“{name}”的所有像元都是 {value:g}，无法区分高低。请选择其他地图。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/options.py" />
      <source>Breaks were given, but the method is another. Choose Given breaks.</source>
      <translation>给定了断点，但选的是其他方法。请选择“给定断点”。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/options.py" />
      <source>Give 1 to {limit} breaks in rising order, with decimal points and separated by commas, such as 0.2, 0.4, 0.6, 0.8. There are {count}.</source>
      <translation>请按升序给定 1 到 {limit} 个断点，用点作小数点，以英文逗号分隔，如 0.2, 0.4, 0.6, 0.8。现有 {count} 个。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/persistence.py" />
      <source>Never high</source>
      <translation>从未为高</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/persistence.py" />
      <source>High at times</source>
      <translation>有时为高</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/persistence.py" />
      <source>Always high</source>
      <translation>始终为高</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/zonal.py" />
      <source>{count:,} of the {total:,} zones hold no mapped cell, and get empty values.</source>
      <translation>{total:,} 个分区中有 {count:,} 个不含已制图的像元，其值为空。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/zone_cells.py" />
      <source>The zones of “{name}” span over {limit:,} rows of cells in all. Summarise fewer at a time.</source>
      <translation>“{name}”的分区合计跨越超过 {limit:,} 行像元。请减少每次汇总的分区数。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/maps/zone_cells.py" />
      <source>A zone of “{name}” has {cells:,} cells, and the limit is {limit:,}. Split it.</source>
      <translation>“{name}”的一个分区有 {cells:,} 个像元，上限为 {limit:,}。请拆分。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/applicability.py" />
      <source>Applicability compares cells with the training rows, and this model holds {count}. Train it again, or skip this output.</source>
      <translation>判定适用区需要将像元与训练样本比较，而此模型含 {count} 个。请重新训练，或跳过此输出。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/archive.py" />
      <source>“{name}” holds {size:,} MB where the limit for a model is {limit:,} MB. Train with fewer trees, samples, categories or folds.</source>
      <translation>“{name}”的内容为 {size:,} MB，而模型的上限为 {limit:,} MB。请减少树、样本、类别或折数后训练。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>0 of the {cells:,} cells or rows of “{name}” have every factor. Missing: {factors}. Check that the factors cover the same ground.</source>
      <translation>“{name}”的 {cells:,} 个像元或行中，因子齐全的为 0 个。缺少：{factors}。请检查各因子是否覆盖同一区域。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>every factor</source>
      <translation>所有因子</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>{count:,} cells or rows of “{name}” have no factors, and get no index.</source>
      <translation>“{name}”有 {count:,} 个像元或行没有任何因子，因此没有指数。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>{count:,} of the {cells:,} cells or rows of “{name}” lack a factor. They get no index, which does not mean that they are safe. Missing: {factors}.</source>
      <translation>“{name}”的 {cells:,} 个像元或行中，有 {count:,} 个缺少因子。它们没有指数，但不代表安全。缺少：{factors}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>“{name}” has cells or rows with categories unseen in training: {factors}. Each was given the highest index of any known category. Train on samples of them.</source>
      <translation>“{name}”的部分像元或行含训练中未出现的类别：{factors}。它们均取已知类别中的最高指数。请用含这些类别的样本训练。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/counting.py" />
      <source>{share:.1%} of what was mapped lies outside the area of applicability: its factors are unlike the training data, so the validation does not hold there.</source>
      <translation>制图结果的 {share:.1%} 位于适用区之外：其因子与训练数据不相似，验证结果在那里不成立。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learner.py" />
      <source>The fit did not converge in {count} iterations. Raise max_iter or lower C in the model settings, or remove redundant factors.</source>
      <translation>拟合在 {count} 次迭代内未收敛。请在模型设置中提高 max_iter 或降低 C，或剔除冗余因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>“{model}” gave values that are not numbers. Lower its learning rate, or go back to its default settings.</source>
      <translation>“{model}”给出了非数值结果。请降低学习率，或恢复默认设置。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>“{model}” needs the Python library “{name}”, which this QGIS lacks. Run Install libraries (lsm:installdependencies), or choose another model.</source>
      <translation>“{model}”需要 Python 库“{name}”，而此 QGIS 中没有。请运行“安装库”（lsm:installdependencies），或选择其他模型。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>Each of the {count} factors has one value at all the samples that a model is fitted on, in one fold or in all. Add a factor that varies across the area.</source>
      <translation>在某一折或全部折中，{count} 个因子在用于拟合模型的所有样本处都只有一个值。请添加在区域内有变化的因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>A model needs both kinds of sample, but there are {ones} landslides and {zeros} others to fit it on. Add samples, or use fewer folds.</source>
      <translation>模型需要两类样本，但可供拟合的滑坡样本为 {ones} 个，其他样本为 {zeros} 个。请增加样本或减少折数。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/learning.py" />
      <source>“{name}” has no value at {count} samples. Remove those samples.</source>
      <translation>“{name}”在 {count} 个样本处没有值。请移除这些样本。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>{doubt} To go on all the same, turn on ACCEPT_MISMATCH.</source>
      <translation>{doubt}如仍要继续，请开启 ACCEPT_MISMATCH。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>“{factor}” in “{name}” is not transformed or ranked as it was in training. Give the factors as they were given in training: the model applies its own transforms.</source>
      <translation>“{name}”中“{factor}”的变换或排位与训练时不同。请按训练时的原样给定因子：模型会自行变换。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>“{factor}” in “{name}” was made with {given}, but with {known} for training. Give the model to Terrain factors, which then makes the factors that it needs.</source>
      <translation>“{name}”中的“{factor}”是按 {given} 生成的，而训练时为 {known}。请将模型输入“地形因子”，由它生成所需因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>“{factor}” is in {given} in “{name}”, and was in {known} in training. Convert it, unless these are the same unit.</source>
      <translation>“{factor}”在“{name}”中的单位为 {given}，训练时为 {known}。若两者不是同一单位，请换算。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/likeness.py" />
      <source>The factors in “{name}” have a cell size of {given:.4g} m, but the model was trained on {known:.4g} m. Factors change with the cell size, and larger cells make slopes look gentler and safer. Make the factors on cells of {known:.4g} m, or train on cells of {given:.4g} m.</source>
      <translation>“{name}”中因子的像元大小为 {given:.4g} m，而模型训练时为 {known:.4g} m。因子随像元大小而变，像元越大，斜坡显得越缓、越安全。请按 {known:.4g} m 的像元生成因子，或按 {given:.4g} m 的像元训练。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/logistic.py" />
      <source>Intercept</source>
      <translation>截距</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/logistic.py" />
      <source>Frequency-ratio rank</source>
      <translation>频率比位次</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/mapping.py" />
      <source>The field “{field}” of “{name}” is replaced in the output.</source>
      <translation>“{name}”的字段“{field}”在输出中被替换。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/mapping.py" />
      <source>Uncertainty is the spread among the folds' models, and this model holds {count}. Train it with at least 2 folds, or skip this output.</source>
      <translation>不确定性是各折模型之间的离散程度，而此模型含 {count} 个。请用至少 2 折训练，或跳过此输出。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/mapping.py" />
      <source>Like the training data</source>
      <translation>与训练数据相似</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/mapping.py" />
      <source>Unlike the training data</source>
      <translation>与训练数据不相似</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/matching.py" />
      <source>“{name}” lacks {count} of the fields that the model needs: {missing}. It has {present}. Add or rename them.</source>
      <translation>“{name}”缺少模型所需的 {count} 个字段：{missing}。现有 {present}。请添加或重命名。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/matching.py" />
      <source>The model knows the {count} categories of “{factor}” by their labels, and “{name}” has none. Make the factor with Category factor, or give it an attribute table.</source>
      <translation>模型按标签识别“{factor}”的 {count} 个类别，而“{name}”没有标签。请用“类别因子”生成该因子，或为其添加属性表。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/matching.py" />
      <source>“{factor}” has no labels in “{name}”, so its codes were taken to mean the same as the {count} that the model was trained on.</source>
      <translation>“{factor}”在“{name}”中没有标签，已假定其代码与模型训练所用的 {count} 个代码含义相同。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/model_file.py" />
      <source>“{name}” is damaged, or is not a susceptibility model. Copy it again, or train the model again.</source>
      <translation>“{name}”已损坏，或不是易发性模型。请重新复制，或重新训练模型。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/model_file.py" />
      <source>“{name}” is a model of format {found}, and this release reads up to format {known}. Update the plugin.</source>
      <translation>“{name}”是格式 {found} 的模型，而此版本最高只能读取格式 {known}。请更新插件。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/networks.py" />
      <source>The neural network did not converge in {count} epochs. Lower lr or raise epochs in the model settings.</source>
      <translation>神经网络在 {count} 轮内未收敛。请在模型设置中降低 lr 或提高 epochs。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/networks.py" />
      <source>The deformation constraint needs a raster of velocity along the slope. Give one, or choose another model.</source>
      <translation>形变约束需要沿坡向速率栅格。请给定该栅格，或选择其他模型。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/networks.py" />
      <source>Only {ones} landslides and {zeros} other samples have a velocity, and a model needs both. Set without_velocity to plain in the model settings.</source>
      <translation>只有 {ones} 个滑坡样本和 {zeros} 个其他样本有速率，而模型两类都需要。请在模型设置中将 without_velocity 设为 plain。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/networks_process.py" />
      <source>The torch process that trains the neural network stopped. Free some memory, or run Install libraries (lsm:installdependencies), or choose another model.</source>
      <translation>训练神经网络的 torch 进程已停止。请释放内存、运行“安装库”（lsm:installdependencies），或选择其他模型。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Recommended</source>
      <translation>推荐</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Random forest</source>
      <translation>随机森林</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>XGBoost</source>
      <translation>XGBoost</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Gradient-boosted trees</source>
      <translation>梯度提升树</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Logistic regression</source>
      <translation>逻辑回归</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Support vector machine</source>
      <translation>支持向量机</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Neural network</source>
      <translation>神经网络</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Attention network with deformation constraint</source>
      <translation>形变约束注意力网络</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>VIF</source>
      <translation>VIF</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Correlation</source>
      <translation>相关性</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/options.py" />
      <source>Correlation, then VIF</source>
      <translation>先相关性，后 VIF</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>a whole number from {low} to {high}</source>
      <translation>{low} 到 {high} 的整数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>a number from {low} to {high}</source>
      <translation>{low} 到 {high} 的数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>“{model}” has no setting “{name}”. Its settings are: {valid}.</source>
      <translation>“{model}”没有设置“{name}”。可用的设置：{valid}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>The setting “{name}” is given twice. Keep one.</source>
      <translation>设置“{name}”给定了两次。请只保留一个。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/settings.py" />
      <source>The setting “{name}” of “{model}” cannot be “{value}”. Give: {valid}.</source>
      <translation>“{model}”的设置“{name}”不能为“{value}”。应为：{valid}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/svm.py" />
      <source>A support vector machine needs 2 samples of each kind, and has 1. Add more.</source>
      <translation>支持向量机每类需要 2 个样本，现只有 1 个。请增加样本。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/models/svm.py" />
      <source>The support vector machine was fitted on {count:,} samples drawn at random, since its time grows with their square. The setting max_samples changes that.</source>
      <translation>支持向量机的用时随样本数的平方增长，因此随机抽取了 {count:,} 个样本进行拟合。可通过设置 max_samples 更改。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>Change between two maps</source>
      <translation>两幅图之间的变化</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>From “{before}” to “{after}”, {same} of the area keeps its class, {up} rises and {down} falls.</source>
      <translation>从“{before}”到“{after}”，{same} 的面积等级不变，{up} 升高，{down} 降低。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>Two models fitted on different landslides differ even where nothing has changed on the ground. Map periods measures how much.</source>
      <translation>即使实地毫无变化，用不同滑坡拟合的两个模型也会有差异。“分时段制图”可测定差异的大小。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>kappa: 1 is full agreement, 0 is chance</source>
      <translation>kappa：1 为完全一致，0 为随机水平</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>A slight increase is one class up, and an increase is two or more.</source>
      <translation>略有升高指升高一级，升高指两级及以上。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>Where each class went. A ribbon's width is its share of the area.</source>
      <translation>各等级的去向。条带宽度表示面积占比。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/change.py" />
      <source>Area in km² and its share, from the classes of “{before}” (rows) to those of “{after}”.</source>
      <translation>从“{before}”各等级（行）转为“{after}”各等级的面积（km²）及占比。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Cluster attribute</source>
      <translation>聚类属性</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Clusters show where landslides are already known, so they say little of ground that nobody surveyed. Validation rebuilds them in each fold. A random split flatters them.</source>
      <translation>簇反映的是已知滑坡的位置，对未调查的区域说明不了什么。验证时会在每折中重建簇。随机划分会夸大其作用。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Clusters</source>
      <translation>簇</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Each cell takes the cluster of its nearest landslide. Dots are landslides.</source>
      <translation>每个像元取最近滑坡所属的簇。圆点为滑坡。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Valleys below the dashed line are clusters. Grey landslides are noise.</source>
      <translation>虚线以下的谷为簇。灰色的滑坡为噪声。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Class</source>
      <translation>类别</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Share</source>
      <translation>占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>The largest clusters.</source>
      <translation>最大的几个簇。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>The search</source>
      <translation>搜索过程</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>The ring marks the choice. Being the best of many, its score is a little high.</source>
      <translation>圆圈标出所选设置。它是众多设置中的最优者，得分略偏高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>On held-out blocks, the clusters alone score an AUC of {auc:.2f}; chance is 0.5.</source>
      <translation>在留出区块上，仅用簇的 AUC 为 {auc:.2f}；随机水平为 0.5。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>On held-out blocks, a forest scores an AUC of {auc:.3f} with the clusters and {without:.3f} without: they help.</source>
      <translation>在留出区块上，随机森林使用簇时 AUC 为 {auc:.3f}，不使用时为 {without:.3f}：簇有帮助。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>On held-out blocks, a forest scores an AUC of {auc:.3f} with the clusters and {without:.3f} without: they bring no clear gain.</source>
      <translation>在留出区块上，随机森林使用簇时 AUC 为 {auc:.3f}，不使用时为 {without:.3f}：簇没有明显增益。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Noise</source>
      <translation>噪声</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Cluster {number}</source>
      <translation>簇 {number}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Landslides in the OPTICS order</source>
      <translation>按 OPTICS 顺序排列的滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Reachability (m)</source>
      <translation>可达距离（m）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>At least {count} landslides</source>
      <translation>至少 {count} 处滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>Without clusters</source>
      <translation>不使用簇</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/cluster_report.py" />
      <source>AUC on held-out blocks</source>
      <translation>留出区块的 AUC</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Multicollinearity of the factors</source>
      <translation>因子的多重共线性</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Distance correlation used {count:,} samples drawn at random.</source>
      <translation>距离相关系数使用了随机抽取的 {count:,} 个样本。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>{count} of the {total} factors add little to the others: {names}.</source>
      <translation>{total} 个因子中有 {count} 个几乎不提供额外信息：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Leaving them out makes a model's coefficients and explanations steadier.</source>
      <translation>去掉它们可使模型的系数和解释更稳定。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>No factor was removed.</source>
      <translation>未剔除任何因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>These protected factors still have a VIF above {limit:g}: {names}.</source>
      <translation>以下必须保留的因子的 VIF 仍高于 {limit:g}：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Categories and directions are not quantities, so only distance correlation measures them: {names}.</source>
      <translation>类别和方向不是数量，只用距离相关系数衡量：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>factors kept</source>
      <translation>保留的因子</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>samples</source>
      <translation>样本</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Variance inflation</source>
      <translation>方差膨胀</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>VIF is 1 / (1 − R²) of a factor regressed on the others, and tolerance is 1 / VIF. Factors were removed one at a time, while two had |r| of {r:g} or more, or one had a VIF above {vif:g}.</source>
      <translation>VIF 为某因子对其他因子回归所得的 1 / (1 − R²)，容差为 1 / VIF。只要有两个因子的 |r| 达到 {r:g}，或某因子的 VIF 高于 {vif:g}，就逐个剔除因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>VIF before</source>
      <translation>剔除前 VIF</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Tolerance before</source>
      <translation>剔除前容差</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>VIF after</source>
      <translation>剔除后 VIF</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Tolerance after</source>
      <translation>剔除后容差</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Step</source>
      <translation>步骤</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Factor removed</source>
      <translation>剔除的因子</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Reason</source>
      <translation>原因</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>r = {value:.3f} with “{name}”</source>
      <translation>与“{name}”的 r = {value:.3f}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>It is constant</source>
      <translation>为常量</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>It follows exactly from other factors</source>
      <translation>可由其他因子完全推出</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>VIF = {value:.2f}</source>
      <translation>VIF = {value:.2f}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Distance correlation: dependence of any shape, from 0 to 1. Unrelated factors score a little above 0, the more so with few samples.</source>
      <translation>距离相关系数：任意形式的依赖关系，从 0 到 1。无关因子的值略高于 0，样本越少越明显。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Pearson's r: dependence along a straight line.</source>
      <translation>Pearson r：线性依赖关系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Spearman's ρ: the same, for ranks.</source>
      <translation>Spearman ρ：同上，但基于秩。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/collinearity_report.py" />
      <source>Landslide</source>
      <translation>滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Comparison of models</source>
      <translation>模型比较</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Of {count} candidates, “{model}” scores best.</source>
      <translation>{count} 个候选模型中，“{model}”得分最高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Its lead over {count} of the others is within the noise.</source>
      <translation>它对其中 {count} 个模型的优势在噪声范围内。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Its lead exceeds the noise.</source>
      <translation>其优势超出噪声。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Ranking</source>
      <translation>排序</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>95% interval</source>
      <translation>95% 区间</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Below the best</source>
      <translation>与最优的差距</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Beyond the noise</source>
      <translation>超出噪声</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>All candidates have the same folds, so their differences are known better than their AUCs. A difference is beyond the noise if its own 95% interval excludes 0.</source>
      <translation>所有候选模型使用相同的折，因此它们之间的差值比各自的 AUC 更确定。差值的 95% 区间不含 0 时，即为超出噪声。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Held-out ROC curves, with their AUCs.</source>
      <translation>留出样本的 ROC 曲线及其 AUC。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Each model is shown with its best transform.</source>
      <translation>各模型均按其最优变换显示。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Held-out AUC, and in brackets the gain over no transform; * is beyond the noise.</source>
      <translation>留出 AUC，括号内为相对于不变换的增益；* 表示超出噪声。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Accuracy, and in brackets the gain over no transform. {test}.</source>
      <translation>准确率，括号内为相对于不变换的增益。{test}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>Classes</source>
      <translation>分级</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/comparison_report.py" />
      <source>{ground} / share of the held-out landslides (frequency ratio), in five natural classes of each candidate's held-out index.</source>
      <translation>{ground} / 留出滑坡占比（频率比），各候选模型的留出指数按自然断点分为五级。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>“{name}” moves the mean index most, between {low:.2f} and {high:.2f}.</source>
      <translation>“{name}”对平均指数的影响最大，使其在 {low:.2f} 到 {high:.2f} 之间变化。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>Each factor is changed while the others stay as they are. Where factors are correlated, that makes ground that does not exist, so trust the curves only where the data is dense.</source>
      <translation>改变每个因子时，其他因子保持不变。若因子相关，这会产生实际不存在的组合，因此曲线只在数据密集处可信。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>One factor at a time</source>
      <translation>单因子</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>Thick lines and bars: the mean index of {rows:,} training rows. Thin lines: single rows. Whiskers: the middle 80% of the rows. Ticks along the bottom: where the data lies. Only the commonest classes are drawn.</source>
      <translation>粗线和柱：{rows:,} 个训练样本的平均指数。细线：单个样本。须线：中间 80% 的样本。底部刻线：数据所在位置。只绘出最常见的类别。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/dependence_report.py" />
      <source>The mean index with both factors set. Dots are the data.</source>
      <translation>同时设定两个因子时的平均指数。圆点为数据。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Farther than the range from any point, a value is only the local mean. Grey ground, if any, has no value.</source>
      <translation>在距所有点都超过变程之处，数值只是局部平均值。灰色区域（如有）没有值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>From here on, the values are the points' differences from “{name}”.</source>
      <translation>以下数值均为各点与“{name}”的差值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>How much pairs of points differ with distance (dots), and the model used (line). The fit favours short distances, since they decide the estimates.</source>
      <translation>点对差异随距离的变化（圆点）及所用模型（线）。短距离决定估计值，因此拟合侧重短距离。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Values and cross-validation</source>
      <translation>数值与交叉验证</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Left: all values. Right: {count:,} points, each kriged from its neighbours without it. Errors are larger in the gaps between points.</source>
      <translation>左：全部数值。右：{count:,} 个点，每个点在去掉自身后由邻点插值。点间空白处的误差更大。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>{count:,} points were kriged, and {cover} of the grid has a value.</source>
      <translation>已对 {count:,} 个点作克里金插值，格网的 {cover} 有值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Share of the grid with a value</source>
      <translation>格网中有值的比例</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>A point that is left out is typically missed by {error:.3g}, while the values spread by {spread:.3g}. {inside} of the errors lie within the 95% bounds of the kriging variance.</source>
      <translation>留出点的典型误差为 {error:.3g}，而数值的离散程度为 {spread:.3g}。{inside} 的误差位于克里金方差的 95% 界限内。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Neighbouring points say little about each other, so the map smooths most of the variation away. Look at the points too: a lone fast one will not show.</source>
      <translation>相邻点之间关联很弱，因此图上大部分变化被平滑掉了。请同时查看原始点：孤立的快速运动点不会显现。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Distance (m)</source>
      <translation>距离（m）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Semivariance</source>
      <translation>半方差</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Measured</source>
      <translation>实测值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/kriging_report.py" />
      <source>Kriged from the others</source>
      <translation>由其他点插值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Validation of a map</source>
      <translation>地图验证</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Share of the ground</source>
      <translation>面积占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>New landslides</source>
      <translation>新滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Fitted landslides</source>
      <translation>参与拟合的滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Share of the landslides</source>
      <translation>滑坡占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Landslides caught, from the most susceptible ground down: the prediction rate for new landslides, and the success rate for those that the map was made from.</source>
      <translation>按易发性从高到低累计命中的滑坡：对新滑坡为预测率，对参与制图的滑坡为成功率。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Each landslide counts once, at a random cell inside it.</source>
      <translation>每处滑坡计一次，取其内部的一个随机像元。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Index</source>
      <translation>指数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Area (km²)</source>
      <translation>面积（km²）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>Landslides per km²</source>
      <translation>每 km² 滑坡数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>This is no test: the model was fitted on every one of these landslides. Use later landslides, or the score in the model's own report.</source>
      <translation>这不构成检验：这些滑坡全都参与了模型拟合。请使用较晚的滑坡，或参看模型自身报告中的得分。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>The map is scored on the {count:,} landslides that the model was not fitted on.</source>
      <translation>地图用未参与模型拟合的 {count:,} 处滑坡评分。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>The map is scored on {count:,} landslides.</source>
      <translation>地图用 {count:,} 处滑坡评分。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/map_validation_report.py" />
      <source>If the map was made from these same landslides, every figure here is too good. Give its model, if you have it, to score the new landslides apart.</source>
      <translation>若地图正是由这些滑坡生成的，此处所有数字都偏好。如有其模型，请一并给定，以便对新滑坡单独评分。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Moving ground that is classed low</source>
      <translation>等级低但正在运动的区域</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Velocity is known on {cover} of the map, and {area:,.1f} ha of that moves faster than {speed:g} mm/yr. Ground with no velocity may be moving too.</source>
      <translation>地图的 {cover} 有速率数据，其中 {area:,.1f} ha 的运动快于 {speed:g} mm/yr。没有速率的区域也可能在运动。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>None of it is classed low.</source>
      <translation>其中没有被划为低等级的区域。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>{area:,.1f} ha moves faster than {speed:g} mm/yr but is classed low, in {count:,} places. Do not treat them as safe until a geologist has seen them.</source>
      <translation>有 {count:,} 处共 {area:,.1f} ha 的运动快于 {speed:g} mm/yr，却被划为低等级。经地质人员查看之前，请勿视为安全。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Latitude, longitude</source>
      <translation>纬度、经度</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Area (ha)</source>
      <translation>面积（ha）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Highest speed (mm/yr)</source>
      <translation>最大速率（mm/yr）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>Mean speed (mm/yr)</source>
      <translation>平均速率（mm/yr）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/moving_ground.py" />
      <source>The first {listed} of {count:,} places by area times speed, each at its fastest cell.</source>
      <translation>{count:,} 处中按面积乘速率排在前面的 {listed} 处，位置取各自运动最快的像元。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Natural breaks of the index, with landslides as black dots. Ground veiled in blue is unlike the training data. White has no index, which does not mean that it is safe.</source>
      <translation>指数按自然断点分级，黑点为滑坡。蒙有蓝色的区域与训练数据不相似。白色区域没有指数，但不代表安全。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Data</source>
      <translation>数据</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Landslides used</source>
      <translation>使用的滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Landslides off the DEM</source>
      <translation>DEM 之外的滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Landslides outside the surveyed area</source>
      <translation>调查区之外的滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Landslides on cells that lack a factor</source>
      <translation>所在像元缺少因子的滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Cells mapped</source>
      <translation>已制图的像元</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Cells that lack a factor</source>
      <translation>缺少因子的像元</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Cells with a category of “{name}” unseen in training</source>
      <translation>“{name}”类别在训练中未出现的像元</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_report.py" />
      <source>Share of the map unlike the training data</source>
      <translation>与训练数据不相似的面积占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_verdict.py" />
      <source>{share} of the map is unlike the ground that the model learned from, so these scores do not hold there.</source>
      <translation>地图的 {share} 与模型学习过的区域不相似，这些得分在那里不成立。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_verdict.py" />
      <source>No surveyed area was given, so the whole DEM was taken as surveyed for landslides.</source>
      <translation>未给定调查区，因此整个 DEM 均视为已调查过滑坡。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/one_run_verdict.py" />
      <source>{share} of it lies in large parts that hold no landslide. If nobody looked there, the map calls them safer than they are and the score is too high: give the surveyed area (AREA).</source>
      <translation>其中 {share} 属于没有滑坡的大片区域。若那里无人调查过，地图会把它们判得比实际安全，得分也会偏高：请给定调查区（AREA）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>Warnings</source>
      <translation>警告</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>Record of the run</source>
      <translation>运行记录</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>Algorithm</source>
      <translation>算法</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>Versions</source>
      <translation>版本</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>yes</source>
      <translation>是</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>no</source>
      <translation>否</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/page.py" />
      <source>{number:,.0f}</source>
      <translation>{number:,.0f}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>{kept:,} of {count:,} points were projected onto the slope. Of these, {down:,} move downslope faster than {speed:g} mm/yr, and {up:,} seem to move upslope as fast.</source>
      <translation>{count:,} 个点中有 {kept:,} 个已投影到坡向。其中 {down:,} 个向坡下运动且快于 {speed:g} mm/yr，{up:,} 个看似以同样快的速率向坡上运动。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>Noise spreads evenly about 0, and puts half of the motion upslope. Landslides add a tail on the right; a tail on the left points to a wrong sign. The end bars hold all beyond.</source>
      <translation>噪声在 0 两侧均匀分布，使一半的运动朝向坡上。滑坡会在右侧形成长尾；左侧长尾则提示符号有误。两端的柱包含所有超出范围的值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>Motion upslope</source>
      <translation>向坡上的运动</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>A rejected point is not still ground: the radar cannot tell how it moves.</source>
      <translation>点被剔除不代表地面静止：只是雷达无法判断其运动。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/projection_report.py" />
      <source>Velocity downslope (mm/yr)</source>
      <translation>向坡下的速率（mm/yr）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>{shown:,} of the {count:,} points are shown.</source>
      <translation>显示了 {count:,} 个点中的 {shown:,} 个。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Velocity</source>
      <translation>速率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Blue moves away from the satellite, and red towards it. The star is the reference.</source>
      <translation>蓝色远离卫星，红色朝向卫星。星号为参考位置。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Points by velocity, on a logarithmic scale.</source>
      <translation>各速率的点数，采用对数刻度。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>The lettered points of the map, with the atmosphere filtered out.</source>
      <translation>图中标有字母的点，已滤除大气影响。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Networks</source>
      <translation>网络</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Dates, and the pairs between them.</source>
      <translation>日期及其间的干涉对。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>The arcs that passed. Islands, which were left out, are orange.</source>
      <translation>合格的弧段。橙色为已舍弃的孤岛。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Counts at each step</source>
      <translation>各步骤的计数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Count</source>
      <translation>数量</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>From {first} to {last}, motion was measured on {share} of the pixels. {fast:,} of the {count:,} points move faster than {speed:g} mm/yr along the line of sight.</source>
      <translation>从 {first} 到 {last}，在 {share} 的像素上测得了运动。{count:,} 个点中有 {fast:,} 个的视线向运动快于 {speed:g} mm/yr。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>The accuracy of this method has been checked on simulated stacks only.</source>
      <translation>此方法的精度仅用模拟影像序列检验过。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>persistent scatterers (PS)</source>
      <translation>永久散射体（PS）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>distributed scatterers (DS)</source>
      <translation>分布式散射体（DS）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>median standard error (mm/yr)</source>
      <translation>标准误差中位数（mm/yr）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Dates given</source>
      <translation>给定的日期</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Dates kept</source>
      <translation>保留的日期</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pairs within the limits</source>
      <translation>限值内的干涉对</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pairs kept</source>
      <translation>保留的干涉对</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pixels</source>
      <translation>像素</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pixels with data on every date</source>
      <translation>所有日期都有数据的像素</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pixels of low amplitude dispersion</source>
      <translation>振幅离差低的像素</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Pixels with enough homogeneous neighbours</source>
      <translation>同质邻点足够的像素</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Of those, coherent after phase linking</source>
      <translation>其中相位连接后相干的像素</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Candidates</source>
      <translation>候选点</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Arcs tried between the best candidates</source>
      <translation>在最佳候选点之间尝试的弧段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Arcs kept</source>
      <translation>保留的弧段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Candidates with no good arc</source>
      <translation>没有合格弧段的候选点</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Candidates on islands</source>
      <translation>孤岛上的候选点</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Points written</source>
      <translation>写出的点</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Velocity (mm/yr)</source>
      <translation>速率（mm/yr）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>{letter}: {kind}, {velocity:+.1f} ± {error:.1f} mm/yr</source>
      <translation>{letter}：{kind}，{velocity:+.1f} ± {error:.1f} mm/yr</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Displacement (mm)</source>
      <translation>位移（mm）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Coherence</source>
      <translation>相干性</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Left out for low coherence</source>
      <translation>因相干性低而舍弃</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/radar_report.py" />
      <source>Perpendicular baseline (m)</source>
      <translation>垂直基线（m）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>No class holds clearly more than its share of landslides.</source>
      <translation>没有哪个类别的滑坡占比明显高于其面积占比。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>A frequency ratio (FR) is a class's share of the landslides over its share of the ground. Above 1, landslides are denser there than on average.</source>
      <translation>频率比（FR）是某类别的滑坡占比与面积占比之比。大于 1 表示该处滑坡比平均水平更密集。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>These figures describe the landslides that were counted, one factor at a time. They are no test of a map, and a class without landslides is not thereby safe.</source>
      <translation>这些数字逐个因子地描述所统计的滑坡，不是对地图的检验；某类别没有滑坡也不代表安全。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Class “{label}” of “{name}” has {found} of the landslides on {ground} of the ground (FR {ratio:.1f}).</source>
      <translation>“{name}”的类别“{label}”以 {ground} 的面积包含了 {found} 的滑坡（FR {ratio:.1f}）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Lines are 95% intervals. A grey class cannot be told from the average.</source>
      <translation>线段为 95% 区间。灰色类别与平均水平无显著差异。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>The {shown} largest of {count:,} classes are shown.</source>
      <translation>显示了 {count:,} 个类别中最大的 {shown} 个。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Ground</source>
      <translation>面积占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Rank</source>
      <translation>位次</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Information value</source>
      <translation>信息量</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/ratio_report.py" />
      <source>Contrast of weights</source>
      <translation>权重对比度</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>SHAP value (log-odds)</source>
      <translation>SHAP 值（对数几率）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>SHAP value (index)</source>
      <translation>SHAP 值（指数）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>Mean |SHAP|</source>
      <translation>平均 |SHAP|</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>high value</source>
      <translation>高值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>low value</source>
      <translation>低值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>Other model</source>
      <translation>另一模型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>Relative importance (%)</source>
      <translation>相对重要性（%）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_figures.py" />
      <source>Model less other model (percentage points)</source>
      <translation>本模型减另一模型（百分点）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>What drives the model</source>
      <translation>模型的主控因子</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Importance</source>
      <translation>重要性</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Responses</source>
      <translation>响应</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>The ranking's stability is unknown: it needs 2 folds and 2 factors.</source>
      <translation>排序的稳定性未知：需要 2 折和 2 个因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>The ranking is stable: across {count} folds, its mean rank correlation is {value:.2f}.</source>
      <translation>排序稳定：{count} 折间的平均秩相关系数为 {value:.2f}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>The ranking varies: across {count} folds, its mean rank correlation is {value:.2f}. Do not rely on the order of factors whose ranks overlap.</source>
      <translation>排序不稳定：{count} 折间的平均秩相关系数为 {value:.2f}。位次范围重叠的因子，其先后不可靠。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Relative importance</source>
      <translation>相对重要性</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Rank in the folds</source>
      <translation>各折中的位次</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>The models differ most in “{name}”: it has {own} of the importance in this one, and {other} in the other.</source>
      <translation>两个模型在“{name}”上差异最大：其重要性在本模型中占 {own}，在另一模型中占 {other}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Comparison with the other model</source>
      <translation>与另一模型的比较</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Each model is explained on its own training rows.</source>
      <translation>各模型均用自身的训练样本解释。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_report.py" />
      <source>Where they differ: other model → this model.</source>
      <translation>不同之处：另一模型 → 本模型。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>The model relies most on: {factors}.</source>
      <translation>模型最依赖的因子：{factors}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>These are the model's associations, not causes: changing a factor on the ground need not change the hazard.</source>
      <translation>这些是模型中的关联，而非因果：在实地改变某个因子未必会改变危险性。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Training left these factors out, so they show no effect, though they may matter on the ground: {factors}.</source>
      <translation>训练时排除了以下因子，因此它们不显示任何作用，但在实地仍可能重要：{factors}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>The {shown} leading factors of {count}. Left: mean |SHAP|, with each factor's share of the total. Right: a dot for each of {rows:,} training rows; those right of the line raise the index. Classes and directions are grey.</source>
      <translation>{count} 个因子中的前 {shown} 个。左：平均 |SHAP| 及各因子的占比。右：{rows:,} 个训练样本各一个点，位于线右侧的使指数升高。类别和方向为灰色。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Some factors are so correlated (Spearman's |ρ| above {limit} with the first of their row) that they share credit. Read each row as one influence: the split within it means little.</source>
      <translation>部分因子高度相关（与所在行首个因子的 Spearman |ρ| 高于 {limit}），因而分摊了贡献。请将每行视为一种影响：行内如何分配意义不大。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Factors that share credit</source>
      <translation>分摊贡献的因子</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Mean |SHAP| together</source>
      <translation>合并的平均 |SHAP|</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>SHAP values against each factor, with their smoothed trend; above zero, the factor raises the index. T1 is the zero crossing, T2 the peak or saturation, and the shaded band the sensitive range. Bars are the means of the leading classes.</source>
      <translation>SHAP 值随各因子的变化及其平滑趋势；大于零表示该因子使指数升高。T1 为过零点，T2 为峰值或饱和点，阴影带为敏感区间。柱为主要类别的平均值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>The other model's trend is dashed.</source>
      <translation>虚线为另一模型的趋势。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>The thresholds describe the model. They are not physical limits.</source>
      <translation>阈值描述的是模型，不是物理界限。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Response type</source>
      <translation>响应类型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>Sensitive range</source>
      <translation>敏感区间</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>{start} to {end}</source>
      <translation>{start} 至 {end}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/shap_sections.py" />
      <source>by class</source>
      <translation>按类别</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Why these sites have their index</source>
      <translation>各地点指数的由来</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Of {count:,} sites explained, “{name}” has the highest index.</source>
      <translation>已解释的 {count:,} 个地点中，“{name}”的指数最高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>0 sites could be explained.</source>
      <translation>可解释的地点为 0 个。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>High is above the model's base index, {base:.2f}. Low is below that of half the ground without landslides, {low:.2f}. A polygon is explained at its most susceptible cell.</source>
      <translation>“高”指高于模型的基准指数 {base:.2f}。“低”指低于无滑坡区域指数的中位数 {low:.2f}。多边形按其中易发性最高的像元解释。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>The first {shown:,} of {count:,}. The output layer has them all.</source>
      <translation>{count:,} 个中的前 {shown:,} 个。全部结果见输出图层。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Site</source>
      <translation>地点</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Explanation</source>
      <translation>解释</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Left: from the base value at the bottom, each factor moves the result. Right: how it changes with one standard deviation more of a factor, or with this class or direction rather than another.</source>
      <translation>左：从底部的基准值起，各因子依次改变结果。右：因子增加一个标准差，或取此类别或方向而非其他时，结果的变化。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>LIME's line fits poorly here (R² {fit:.2f}), so rely on the SHAP values.</source>
      <translation>LIME 的线性拟合在此处较差（R² {fit:.2f}），请以 SHAP 值为准。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>The other model lacks a factor here.</source>
      <translation>另一模型在此处缺少因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>This model ({own:.2f}) less the other ({other:.2f}), factor by factor.</source>
      <translation>本模型（{own:.2f}）减另一模型（{other:.2f}），逐因子列出。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Local weight</source>
      <translation>局部权重</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>{count} more</source>
      <translation>其余 {count} 个</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/site_report.py" />
      <source>Index {index:.2f}, from a base of {base:.2f}</source>
      <translation>指数 {index:.2f}，基准值 {base:.2f}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Susceptibility model</source>
      <translation>易发性模型</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Model: {name}</source>
      <translation>模型：{name}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>The final model was fitted on {ones:,} samples from {landslides:,} landslides, and {zeros:,} other samples. Factors: {names}.</source>
      <translation>最终模型用来自 {landslides:,} 处滑坡的 {ones:,} 个样本和 {zeros:,} 个其他样本拟合。因子：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Left out as constant, redundant or unimportant: {names}.</source>
      <translation>因恒定、冗余或不重要而未使用：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>The best of {count} settings tried for the final model, which uses the first. These scores chose the settings, so they are not a test: each fold ran its own search.</source>
      <translation>为最终模型尝试的 {count} 组设置中的最优几组，模型采用第一组。这些得分用于选择设置，因此不是检验：每折各自进行了搜索。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Term</source>
      <translation>项</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Log-odds for one unit</source>
      <translation>每单位的对数几率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Defaults</source>
      <translation>默认值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Effect of the deformation constraint</source>
      <translation>形变约束的效果</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Constrained</source>
      <translation>有约束</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Unconstrained</source>
      <translation>无约束</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Against the same network without it, the constraint changes the held-out AUC by {value:+.3f} (95% interval {low:+.3f} to {high:+.3f}).</source>
      <translation>与无约束的同一网络相比，约束使留出 AUC 变化 {value:+.3f}（95% 区间 {low:+.3f} 至 {high:+.3f}）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Test</source>
      <translation>检验</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Where</source>
      <translation>位置</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>The mean index of the two final models, at the scoring samples.</source>
      <translation>两个最终模型在评分样本处的平均指数。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Speed above {speed:g} mm/yr</source>
      <translation>速率高于 {speed:g} mm/yr</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/training_report.py" />
      <source>Other ground with a velocity</source>
      <translation>其他有速率的区域</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Transform: {name}. From {factors} factors it made {bands} bands.</source>
      <translation>变换：{name}。由 {factors} 个因子生成了 {bands} 个波段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>They are for inspection and export: a model takes raw factors and transforms them.</source>
      <translation>它们供查看和导出：模型的输入为原始因子，并自行变换。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Band</source>
      <translation>波段</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Share of the cells</source>
      <translation>像元占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Shares of a random forest's decrease in impurity. The average or more is kept.</source>
      <translation>在随机森林不纯度减少量中的占比。达到平均值的予以保留。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Summary statistics</source>
      <translation>汇总统计</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Standard deviation</source>
      <translation>标准差</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Minimum</source>
      <translation>最小值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Maximum</source>
      <translation>最大值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Skewness</source>
      <translation>偏度</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>As given</source>
      <translation>原始值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Added first</source>
      <translation>预加常数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Quartiles, skewness and figures use at most {count:,} evenly spread cells.</source>
      <translation>四分位数、偏度和插图至多使用 {count:,} 个均匀分布的像元。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Histograms and Q–Q plots</source>
      <translation>直方图和 Q–Q 图</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>In a Q–Q plot, normally distributed values follow the straight line.</source>
      <translation>在 Q–Q 图中，正态分布的值沿直线排列。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Only the first {count} factors are drawn.</source>
      <translation>只绘出前 {count} 个因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/transform_report.py" />
      <source>Normal quantile</source>
      <translation>正态分位数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_figures.py" />
      <source>False-positive rate</source>
      <translation>假阳性率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_figures.py" />
      <source>Share of landslides caught</source>
      <translation>命中的滑坡占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_figures.py" />
      <source>Fold {number}: {count:,} landslides</source>
      <translation>第 {number} 折：{count:,} 处滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>AUC of slope alone</source>
      <translation>仅用坡度的 AUC</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>AUC of area alone</source>
      <translation>仅用面积的 AUC</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>of held-out landslides in the low classes</source>
      <translation>的留出滑坡位于低等级区</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Held-out landslides</source>
      <translation>留出的滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Each place is classed by the model that had not seen it. A frequency ratio above 1 means more landslides than the class's share of the ground.</source>
      <translation>每个位置都由未见过它的模型分级。频率比大于 1 表示该等级的滑坡占比高于其面积占比。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>On the map (km²)</source>
      <translation>图上面积（km²）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Share of the map</source>
      <translation>图上占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Share of the held-out ground</source>
      <translation>留出区域面积占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Share of the non-landslide samples</source>
      <translation>非滑坡样本占比</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Curves</source>
      <translation>曲线</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Prediction rate (held out)</source>
      <translation>预测率（留出）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Success rate (fitted)</source>
      <translation>成功率（拟合）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Share of landslides, classes balanced</source>
      <translation>滑坡占比（两类均衡后）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Left: ROC curves with their AUCs. Middle: landslides caught, from the highest index down; the success rate flatters the model, which has seen those landslides. Right: held-out calibration. The index ranks ground, and is not a probability of failure.</source>
      <translation>左：ROC 曲线及其 AUC。中：按指数从高到低累计命中的滑坡；模型见过这些滑坡，因此成功率偏高。右：留出样本的校准曲线。指数表示各处的相对高低，不是失稳概率。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Slope alone</source>
      <translation>仅用坡度</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Area alone</source>
      <translation>仅用面积</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Metrics</source>
      <translation>指标</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Over {count} runs with other folds or other draws of negatives, the AUC is {mean:.3f}, with a standard deviation of {spread:.3f}.</source>
      <translation>换用其他折或其他负样本抽样的 {count} 次运行中，AUC 为 {mean:.3f}，标准差为 {spread:.3f}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Background</source>
      <translation>背景</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Non-landslide samples</source>
      <translation>非滑坡样本</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Held-out samples</source>
      <translation>留出样本</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>The confusion matrix, in the first run of the first test.</source>
      <translation>第一项检验首次运行的混淆矩阵。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Mean ± standard error. An index of {threshold:g} or more counts as a landslide.</source>
      <translation>平均值 ± 标准误差。指数不低于 {threshold:g} 即算作滑坡。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>The background is weighted to count as much as the landslides.</source>
      <translation>背景经过加权，与滑坡的总权重相同。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Folds</source>
      <translation>各折</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Each colour was held out in turn. No sample within {gap:,.0f} m of it was fitted, and each landslide is in one fold only.</source>
      <translation>每种颜色轮流留出。距其 {gap:,.0f} m 以内的样本不参与拟合，每处滑坡只属于一折。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Landslides here are related over about {wanted:,.0f} m. A gap that wide would leave too little to fit, so the score may be somewhat high for ground farther away.</source>
      <translation>此地滑坡的相关距离约为 {wanted:,.0f} m。隔离带若取这么宽，可供拟合的样本就太少，因此对更远的区域而言，得分可能略偏高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Each fold rebuilt these factors from its own landslides: {names}.</source>
      <translation>每折都用自身的滑坡重建了以下因子：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Factor importance</source>
      <translation>因子重要性</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>The held-out AUC that is lost when a factor's values are shuffled, with its standard error over the folds. Factors that say the same thing share their importance.</source>
      <translation>打乱某因子的值后留出 AUC 的损失，及其在各折间的标准误差。含义相同的因子会分摊重要性。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/validation_sections.py" />
      <source>Loss of AUC</source>
      <translation>AUC 损失</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>This model was not validated, so its accuracy is unknown.</source>
      <translation>此模型未经验证，精度未知。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>There is no spatial score, because the samples have no coordinates. Random folds give an AUC of {auc:.2f}, which is optimistic: near neighbours are fitted and scored. Add x and y fields to learn how the model does on new ground.</source>
      <translation>样本没有坐标，因此没有空间验证得分。随机折的 AUC 为 {auc:.2f}，偏于乐观：相邻样本分别用于拟合和评分。请添加 x 和 y 字段，以了解模型在新区域的表现。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>This model has no score: the landslides lie too close together to test it.</source>
      <translation>此模型没有得分：滑坡过于集中，无法对其检验。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Any model can tell one group from the rest of the ground. Do not read ground far from it as safe. If only its surroundings were surveyed, give that area as AREA.</source>
      <translation>任何模型都能把单独一群滑坡与其余地面区分开。请勿将远离该群的地面视为安全。若只调查了其周边，请将该范围作为 AREA 给定。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The result may be no better than chance. Do not plan with it.</source>
      <translation>结果可能不比随机猜测好。请勿用于规划。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslide-prone ground is identified only weakly.</source>
      <translation>对滑坡易发区的识别能力较弱。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslide-prone ground is identified fairly well.</source>
      <translation>对滑坡易发区的识别效果尚可。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslide-prone ground is identified well.</source>
      <translation>对滑坡易发区的识别效果良好。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslide-prone ground is identified very well.</source>
      <translation>对滑坡易发区的识别效果很好。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>{share} of the held-out landslides lie on ground classed {low}. Low is not safe.</source>
      <translation>{share} 的留出滑坡位于等级为{low}的区域。等级低不代表安全。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>{share} of the landslides lie on ground classed {low}. Low is not safe.</source>
      <translation>{share} 的滑坡位于等级为{low}的区域。等级低不代表安全。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The index ranks ground. It is not a probability of failure, and gives no date or size.</source>
      <translation>指数表示各处的相对高低，不是失稳概率，也不给出发生时间或规模。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>With only {count} landslides to test on, these figures are rough.</source>
      <translation>只有 {count} 处滑坡可供检验，这些数字较粗略。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The AUC is {auc:.2f} (95% interval {low:.2f} to {high:.2f}), where 0.5 is chance.</source>
      <translation>AUC 为 {auc:.2f}（95% 区间 {low:.2f} 至 {high:.2f}），0.5 为随机水平。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The landslides lie too close together for a fair test: nearness to the fitted ones alone gives an AUC of {auc:.2f}. Do not read ground far from them as safe. If only their surroundings were surveyed, give that area as AREA.</source>
      <translation>滑坡过于集中，无法公正检验：仅凭与拟合所用滑坡的远近，AUC 就达到 {auc:.2f}。请勿将远离它们的区域视为安全。若只调查过其周边，请将该范围设为 AREA。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The score is too high to believe. Check that no factor was made from the landslides or shows their scars: such a model finds the old ones, and calls other ground safe.</source>
      <translation>得分高得不可信。请确认没有因子由滑坡生成或显示了滑坡痕迹：这样的模型只会找出已有滑坡，并把其他区域判为安全。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The model was tested on {count:,} landslides, on ground that it had not seen.</source>
      <translation>模型在它未见过的区域上用 {count:,} 处滑坡作了检验。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The test fitted landslides before {date}, and scored the later ones.</source>
      <translation>检验用 {date} 之前的滑坡拟合，用较晚的滑坡评分。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>On the ground that it had seen, later landslides give {auc:.2f}.</source>
      <translation>在模型见过的区域上，较晚的滑坡得分为 {auc:.2f}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>It won a comparison; allowing for that choice, expect {auc:.2f}.</source>
      <translation>它是比较后选出的；考虑这一选择的影响，预期为 {auc:.2f}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Slope alone gives {auc:.2f}.</source>
      <translation>仅用坡度为 {auc:.2f}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The size of the polygons alone gives {auc:.2f}.</source>
      <translation>仅用多边形面积为 {auc:.2f}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The optimistic test of most papers, a random split, gives {auc:.2f}.</source>
      <translation>多数论文采用的随机划分检验偏于乐观，结果为 {auc:.2f}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The model does little or no better than a plain slope map.</source>
      <translation>模型与单纯的坡度图相比几乎没有优势。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>The model does little or no better than size alone: a larger unit holds a landslide more often, whatever its ground.</source>
      <translation>模型与仅用面积相比几乎没有优势：不论条件如何，单元越大越可能含有滑坡。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/verdict.py" />
      <source>Landslides are scored against your own non-landslide samples, not against all of the ground. If those are easy cases, such as flat land, the score is too high.</source>
      <translation>滑坡评分的对照是您自备的非滑坡样本，而非整个区域。若这些样本很容易区分（如平地），得分就会偏高。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Susceptibility by zone</source>
      <translation>各分区的易发性</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Of {count:,} zones, those with the highest mean index are: {names}.</source>
      <translation>{count:,} 个分区中，平均指数最高的是：{names}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>A zone with a low mean can still hold dangerous slopes: see its share by class.</source>
      <translation>平均值低的分区仍可能有危险斜坡：请查看其各等级占比。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>The {count} highest zones. Left: the spread of the index, with its quartiles and median, coloured by tier. Right: the share of each class.</source>
      <translation>最高的 {count} 个分区。左：指数的分布及其四分位数和中位数，按梯队着色。右：各等级的占比。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Zone</source>
      <translation>分区</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Tier</source>
      <translation>梯队</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Median</source>
      <translation>中位数</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Tiers are natural breaks of the means. The output has every zone.</source>
      <translation>梯队按平均值的自然断点划分。输出包含所有分区。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/report/zonal.py" />
      <source>Share of the area (%)</source>
      <translation>面积占比（%）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/runtime/interpreter.py" />
      <source>This QGIS has no Python program in “{folder}”. Install QGIS again, with Python.</source>
      <translation>此 QGIS 在“{folder}”中没有 Python 程序。请重新安装带 Python 的 QGIS。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/runtime/progress.py" />
      <source>Cancelled. Nothing was written.</source>
      <translation>已取消，未写入任何内容。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/clusters.py" />
      <source>With at least {min_points} landslides within {max_distance:,.6g} m, the number of clusters is {count:,}, and {noise:,} of the {total:,} landslides are noise.</source>
      <translation>按 {max_distance:,.6g} m 内至少 {min_points} 处滑坡的条件，{total:,} 处滑坡形成 {count:,} 个簇，{noise:,} 处为噪声。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/fishnet.py" />
      <source>Cells of {size:,.6g} m would remove all {total:,} landslides of “{name}”: none holds {least}. Give a larger CELL_SIZE, or leave it empty.</source>
      <translation>{size:,.6g} m 的网格会剔除“{name}”的全部 {total:,} 处滑坡：没有网格达到 {least} 处。请加大 CELL_SIZE，或留空。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/fishnet.py" />
      <source>Kept {kept:,} of {total:,} landslides, in {cells:,} cells of {size:,.6g} m.</source>
      <translation>{total:,} 处滑坡中保留了 {kept:,} 处，位于 {cells:,} 个 {size:,.6g} m 的网格内。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/fishnet.py" />
      <source>{count:,} features of “{name}” cannot lie in its CRS. Assign its true CRS.</source>
      <translation>“{name}”有 {count:,} 个要素不可能位于其坐标参照系中。请指定其真实的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/inventory.py" />
      <source>{count:,} features of “{name}” have no geometry, and were left out.</source>
      <translation>“{name}”有 {count:,} 个要素没有几何图形，已舍弃。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/inventory.py" />
      <source>{count:,} features of “{name}” repeat another's geometry, and count once.</source>
      <translation>“{name}”有 {count:,} 个要素的几何图形与其他要素重复，只计一次。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/labels.py" />
      <source>Field “{field}” of “{name}” has {count} different values ({values}), but a label is 1 or 0, TRUE or FALSE, or yes or no. If it counts landslides, tick “The label is a count” (LABEL_IS_COUNT). Otherwise choose another label field.</source>
      <translation>“{name}”的字段“{field}”有 {count} 个不同的值（{values}），但标签应为 1 或 0、TRUE 或 FALSE、yes 或 no。若它是滑坡数量，请勾选“标签为计数”（LABEL_IS_COUNT）；否则请选择其他标签字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/labels.py" />
      <source>Field “{field}” of “{name}” marks {landslides:,} samples as landslides and {others:,} as none, and a model needs both. Choose another label field, or make the samples with Build samples.</source>
      <translation>“{name}”的字段“{field}”将 {landslides:,} 个样本标为滑坡，{others:,} 个标为非滑坡，而模型两类都需要。请选择其他标签字段，或用“构建样本”生成样本。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Reduce the buffer round landslides (BUFFER, {value:g} m).</source>
      <translation>请减小滑坡缓冲区（BUFFER，{value:g} m）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Reduce the spacing of negatives (SPACING, {value:g} m).</source>
      <translation>请减小负样本间距（SPACING，{value:g} m）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Raise the limit of gentle slopes (GENTLE_SLOPE, {value:g}°).</source>
      <translation>请提高缓坡的坡度上限（GENTLE_SLOPE，{value:g}°）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Exclude less ground (EXCLUDE).</source>
      <translation>请缩小排除范围（EXCLUDE）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>Ask for fewer (RATIO, {value:g}; CELLS_PER_LANDSLIDE), or survey more ground.</source>
      <translation>请减少数量（RATIO，{value:g}；CELLS_PER_LANDSLIDE），或扩大调查区。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/negatives.py" />
      <source>There is room for only {found:,} of the {wanted:,} negatives.</source>
      <translation>需要 {wanted:,} 个负样本，但只能容纳 {found:,} 个。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/outlines.py" />
      <source>The shapes in “{name}” cover {count:,} cells, and the limit is {limit:,}. Check that it is the right layer, or use larger cells.</source>
      <translation>“{name}”中的图形覆盖 {count:,} 个像元，上限为 {limit:,}。请检查图层是否正确，或加大像元。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/raster_inventory.py" />
      <source>“{name}” has over {limit:,} runs of landslide cells along its rows, which is the limit. Check VALUES, or cut the raster into tiles.</source>
      <translation>“{name}”各行中连续的滑坡像元段超过了上限 {limit:,} 段。请检查 VALUES，或将栅格分块。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/raster_inventory.py" />
      <source>“{name}” has 0 landslide cells. Check VALUES, and the layer's no-data value.</source>
      <translation>“{name}”有 0 个滑坡像元。请检查 VALUES 和图层的无数据值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/raster_inventory.py" />
      <source>Found {count:,} landslides in {cells:,} cells.</source>
      <translation>在 {cells:,} 个像元中找到 {count:,} 处滑坡。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/raster_inventory.py" />
      <source>{share:.0%} of “{name}” was read as landslides. If other values than 0 mark stable ground, name the landslides' values in VALUES.</source>
      <translation>“{name}”的 {share:.0%} 被读为滑坡。若 0 以外还有表示稳定区域的值，请在 VALUES 中指定表示滑坡的值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/samples.py" />
      <source>0 of the {count:,} landslides lie within “{name}”, so nothing can be fitted. Choose other polygons for FIT_WITHIN, or leave it empty.</source>
      <translation>{count:,} 处滑坡中有 0 处位于“{name}”内，无法拟合。请为 FIT_WITHIN 选择其他多边形，或留空。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/samples.py" />
      <source>The samples would have {count:,} rows, and the limit is {limit:,}. Reduce CELLS_PER_LANDSLIDE, RATIO or DRAWS.</source>
      <translation>样本将有 {count:,} 行，上限为 {limit:,}。请减小 CELLS_PER_LANDSLIDE、RATIO 或 DRAWS。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/samples.py" />
      <source>To fit: {positives:,} landslide cells, and {negatives:,} negatives in each draw. To score: {landslides:,} landslides, against {background:,} background cells.</source>
      <translation>用于拟合：{positives:,} 个滑坡像元，每次抽样 {negatives:,} 个负样本。用于评分：{landslides:,} 处滑坡，对照 {background:,} 个背景像元。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/survey.py" />
      <source>“{name}” has no value in {missing:,} of the {cells:,} surveyed cells.</source>
      <translation>调查区的 {cells:,} 个像元中，“{name}”在 {missing:,} 个像元上没有值。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/survey.py" />
      <source>{used:,} of the {total:,} landslides in “{name}” can be used: {off:,} lie off the raster, {outside:,} outside the surveyed area, and {lacking:,} on cells that lack a value.</source>
      <translation>“{name}”的 {total:,} 处滑坡中有 {used:,} 处可用：{off:,} 处在栅格之外，{outside:,} 处在调查区之外，{lacking:,} 处位于缺值的像元上。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/survey.py" />
      <source>Check that the layers cover the same ground, and that their CRSs are right.</source>
      <translation>请检查各图层是否覆盖同一区域，坐标参照系是否正确。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>“{name}” has a velocity at 0 of the {count:,} samples. Check that it covers the same ground, or krige the InSAR points onto the grid first.</source>
      <translation>{count:,} 个样本中，“{name}”在 0 个样本处有速率。请检查它是否覆盖同一区域，或先用克里金将 InSAR 点插值到格网。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>“{name}” has {count:,} samples of {factors} factors, and the limit is {limit:,} values. Use fewer samples.</source>
      <translation>“{name}”有 {count:,} 个样本、{factors} 个因子，而上限为 {limit:,} 个值。请减少样本。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>“{name}” has no CRS, so its coordinates were taken in that of “{factors}”.</source>
      <translation>“{name}”没有坐标参照系，其坐标已按“{factors}”的坐标参照系处理。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>“{field}” is the label, or gives it away. Take it off the factors.</source>
      <translation>“{field}”是标签，或会泄露标签。请将其从因子中移除。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>label</source>
      <translation>标签</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>position</source>
      <translation>位置</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>{count:,} of the {total:,} samples in “{name}” lack a value, which leaves nothing to fit: {lacking}. Check that the factors cover the samples, and each layer's CRS.</source>
      <translation>“{name}”的 {total:,} 个样本中有 {count:,} 个缺值，已无法拟合：{lacking}。请检查因子是否覆盖样本，以及各图层的坐标参照系。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/sampling/table_reader.py" />
      <source>{count:,} of the {total:,} samples in “{name}”, {landslides:,} of them landslides, were left out because they lack a value: {lacking}.</source>
      <translation>“{name}”的 {total:,} 个样本中，有 {count:,} 个（其中滑坡 {landslides:,} 个）因缺值被舍弃：{lacking}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/training/choosing.py" />
      <source>A velocity was given, but only model type 7 uses it, and the type is {number} ({chosen}). Choose type 7 or 0, or leave VELOCITY empty.</source>
      <translation>给定了速率，但只有模型类型 7 使用它，而当前类型为 {number}（{chosen}）。请选择类型 7 或 0，或将 VELOCITY 留空。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/training/choosing.py" />
      <source>A row of the model settings starts with “{value}”. Start it with the number of a model type that is compared: {numbers}.</source>
      <translation>模型设置中有一行以“{value}”开头。每行应以参与比较的模型类型编号开头：{numbers}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/training/comparison.py" />
      <source>“{model}” was left out of the comparison. {reason}</source>
      <translation>“{model}”未参与比较。{reason}</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/training/tuning.py" />
      <source>A fold of “{name}” has {count} landslides to fit, too few to search for settings. Turn the search off.</source>
      <translation>“{name}”的某一折只有 {count} 处滑坡可供拟合，不足以搜索设置。请关闭搜索。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>“{name}” has {count} landslides, too few to validate: {folds} folds need at least {least}. Add landslides, or lower FOLDS in Train a model (0 skips validation).</source>
      <translation>“{name}”只有 {count} 处滑坡，不足以验证：{folds} 折至少需要 {least} 处。请增加滑坡，或在“训练模型”中减小 FOLDS（0 表示跳过验证）。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>The {count:,} samples of “{name}” can be split {most:,} times, and the settings ask for {splits:,}. Lower FOLDS or REPEATS.</source>
      <translation>“{name}”的 {count:,} 个样本最多可划分 {most:,} 次，而设置要求 {splits:,} 次。请减小 FOLDS 或 REPEATS。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>The landslides of “{name}” lie in {count} region, and validation by region needs at least 2. Choose another region field, or none.</source>
      <translation>“{name}”的滑坡位于 {count} 个区域内，而按区域验证至少需要 2 个。请选择其他区域字段，或不选。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>A gap of {gap:,.0f} m leaves a fold of “{name}” nothing to fit. Lower GAP.</source>
      <translation>{gap:,.0f} m 的隔离带使“{name}”的某一折没有可供拟合的样本。请减小 GAP。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>{count:,} samples of “{name}” have no region. Fill in the region field.</source>
      <translation>“{name}”有 {count:,} 个样本没有所属区域。请补全区域字段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/folds.py" />
      <source>The {landslides:,} landslides and {others:,} other scoring samples of “{name}” cannot fill {folds} folds: a fold would be without landslides, or without other samples. Lower FOLDS, or check that both kinds are spread over the area.</source>
      <translation>“{name}”的 {landslides:,} 处滑坡和 {others:,} 个其他评分样本不够分为 {folds} 折：某一折会没有滑坡或没有其他样本。请减小 FOLDS，或检查两类样本是否遍布研究区。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/metrics.py" />
      <source>Accuracy</source>
      <translation>准确率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/metrics.py" />
      <source>Precision</source>
      <translation>精确率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/metrics.py" />
      <source>Recall</source>
      <translation>召回率</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Held-out blocks</source>
      <translation>留出区块</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Held-out regions</source>
      <translation>留出区域</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Folds too close together (optimistic)</source>
      <translation>各折过于靠近（偏乐观）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Later landslides, same ground</source>
      <translation>同一地区较晚的滑坡</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Random folds (optimistic)</source>
      <translation>随机折（偏乐观）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Random split (optimistic)</source>
      <translation>随机划分（偏乐观）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/options.py" />
      <source>Fitted samples (no test)</source>
      <translation>拟合样本（非检验）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/periods.py" />
      <source>LATER_FROM needs the landslides' dates. Choose a DATE_FIELD.</source>
      <translation>LATER_FROM 需要滑坡日期。请选择 DATE_FIELD。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/periods.py" />
      <source>{count:,} landslides have no date that puts them before or after {date}. They are in the final model, but not in its validation.</source>
      <translation>{count:,} 处滑坡无法按日期判定在 {date} 之前还是之后。它们用于最终模型，但不参与验证。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/periods.py" />
      <source>The landslides of “{name}” have {count} different dates, and validation forward in time needs at least 2. Choose another date field, or none.</source>
      <translation>“{name}”的滑坡有 {count} 个不同的日期，而按时间向前验证至少需要 2 个。请选择其他日期字段，或不选。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/periods.py" />
      <source>“{name}” has {before:,} landslides before {date} and {after:,} from then on, and validation needs {least} on each side. Choose another date in LATER_FROM.</source>
      <translation>“{name}”在 {date} 之前有 {before:,} 处滑坡，此后有 {after:,} 处，而验证要求前后各有 {least} 处。请在 LATER_FROM 中另选日期。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/validation/random_folds.py" />
      <source>“{name}” has {landslides:,} landslide samples and {others:,} others to fit, too few to split at random. Use fewer folds, or add samples.</source>
      <translation>“{name}”可供拟合的滑坡样本为 {landslides:,} 个，其他样本为 {others:,} 个，不足以随机划分。请减少折数或增加样本。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>{count:,} landslides of “{name}” lie off the grid, and are not clustered.</source>
      <translation>“{name}”有 {count:,} 处滑坡位于格网之外，未参与聚类。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>0 clusters were found: none of the {total:,} landslides of “{name}” has {least} within {distance:,.6g} m, itself included. Lower MIN_POINTS or raise MAX_DISTANCE, or leave them empty to search.</source>
      <translation>找到 0 个簇：“{name}”的 {total:,} 处滑坡中，没有一处在 {distance:,.6g} m 内有 {least} 处滑坡（含自身）。请减小 MIN_POINTS 或加大 MAX_DISTANCE，或留空以自动搜索。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>“{name}” falls into {count:,} clusters, and the limit is {limit}. Raise MIN_POINTS or MAX_DISTANCE.</source>
      <translation>“{name}”分成了 {count:,} 个簇，上限为 {limit}。请加大 MIN_POINTS 或 MAX_DISTANCE。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>“{name}” has {count} usable landslides, and the search needs {least}. Give both MIN_POINTS and MAX_DISTANCE.</source>
      <translation>“{name}”有 {count} 处可用滑坡，而搜索需要 {least} 处。请同时给定 MIN_POINTS 和 MAX_DISTANCE。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/cluster_attribute.py" />
      <source>All landslides form 1 cluster, so the factor is constant. Lower MAX_DISTANCE.</source>
      <translation>所有滑坡形成 1 个簇，因子为常量。请减小 MAX_DISTANCE。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Susceptibility over time</source>
      <translation>易发性随时间的变化</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Each period's classes, on the same breaks.</source>
      <translation>各时段的等级，断点相同。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Susceptibility differs between the periods by more than chance.</source>
      <translation>各时段之间的易发性差异超出随机水平。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Susceptibility is stable: the periods differ no more than refitting explains.</source>
      <translation>易发性稳定：各时段的差异未超出重新拟合所能解释的范围。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Each map ranks the ground within its own period, so it does not show that landslides became more or less frequent. A change in how they were mapped also reads as change.</source>
      <translation>每幅图只表示本时段内各处的相对高低，不能说明滑坡变多或变少。滑坡编目方式的改变也会表现为变化。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>From {before} to {after}, {changed} of the area changes class; refitting alone changes {noise}.</source>
      <translation>从 {before} 到 {after}，{changed} 的面积改变了等级；仅重新拟合就会改变 {noise}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>That is beyond noise.</source>
      <translation>这超出了噪声。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>That is within noise.</source>
      <translation>这在噪声范围内。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>These factors changed in importance: {factors}.</source>
      <translation>以下因子的重要性发生了变化：{factors}。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>The importance of each factor is stable.</source>
      <translation>各因子的重要性稳定。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Each map as a forecast, with the 95% interval. It is scored on the ground that it was fitted on, while the later period's own score is on held-out ground.</source>
      <translation>将每幅图作为预测的得分及 95% 区间。它在拟合所用的区域上评分，而后一时段自身的得分来自留出区域。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Map</source>
      <translation>地图</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>The later period's own AUC</source>
      <translation>后一时段自身的 AUC</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>{period}: {count:,} landslides.</source>
      <translation>{period}：{count:,} 处滑坡。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Changed</source>
      <translation>变化量</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>By refitting</source>
      <translation>重新拟合所致</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Noise limit</source>
      <translation>噪声上限</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>To measure noise, the samples were shuffled among the periods and the models refitted, {count} times. A change above the limit has under a 1% chance of being noise.</source>
      <translation>为测定噪声，将样本在各时段间随机打乱并重新拟合模型，共 {count} 次。超过上限的变化属于噪声的可能性低于 1%。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Where the class is high or very high: in every period, or in some.</source>
      <translation>等级为高或极高的区域：在所有时段，或在部分时段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Left: each factor's share of mean |SHAP|. Right: the share of the leading factors together.</source>
      <translation>左：各因子的平均 |SHAP| 占比。右：主要因子的累计占比。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Static</source>
      <translation>静态</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Dynamic</source>
      <translation>动态</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Mean of a factor</source>
      <translation>因子平均值</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Relative importance, and rank.</source>
      <translation>相对重要性及位次。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/period_report.py" />
      <source>Cumulative share (%)</source>
      <translation>累计占比（%）</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>There are {count} periods. Give 2 to {limit}, such as 2001-2010, 2011-2020.</source>
      <translation>共有 {count} 个时段。请给定 2 到 {limit} 个，如 2001-2010, 2011-2020。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>The periods {earlier} and {later} overlap. A period includes its last year or day, so start the next one after it.</source>
      <translation>时段 {earlier} 与 {later} 重叠。时段包含其最后一年或最后一天，下一时段应在其后开始。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>“{period}” is not a period. Write it as 2001-2010, or as 2005-10-08/2010-12-31.</source>
      <translation>“{period}”不是时段。请写成 2001-2010 或 2005-10-08/2010-12-31 的形式。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>{count:,} landslides of “{name}” have dates, such as “{example}”, that span two periods. Give their full dates, or part the periods at the end of a year.</source>
      <translation>“{name}”有 {count:,} 处滑坡的日期（如“{example}”）跨越两个时段。请给定完整日期，或在年末划分时段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>Of the {total:,} landslides of “{name}”, {undated:,} are undated and {outside:,} lie in no period. They are left out.</source>
      <translation>“{name}”的 {total:,} 处滑坡中，{undated:,} 处没有日期，{outside:,} 处不在任何时段内，均已舍弃。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>The period {period} has {count} landslides, and needs {least}. Join it to another.</source>
      <translation>时段 {period} 有 {count} 处滑坡，而至少需要 {least} 处。请将其并入其他时段。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>“{name}” names no year of one period, and there are {layers} layers for {periods} periods. Put a year in each name, such as ndvi_2005, or give one stack a period.</source>
      <translation>“{name}”的名称中没有属于某一时段的年份，而现有 {layers} 个图层、{periods} 个时段。请在每个名称中加入年份（如 ndvi_2005），或每个时段给定一个因子集。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/periods.py" />
      <source>The period {period} lacks {count} of the factors that others have: {missing}. Give each period a layer of that name, or leave the factor out.</source>
      <translation>时段 {period} 缺少其他时段具有的 {count} 个因子：{missing}。请为每个时段给定同名图层，或去掉该因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/sample_data.py" />
      <source>Every file in this folder is simulated. None describes a real place or event.</source>
      <translation>此文件夹中的所有文件均为模拟数据，不对应任何真实地点或事件。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/sheet_content.py" />
      <source>“{name}” holds values other than 0 and 1. Give the area of applicability.</source>
      <translation>“{name}”含有 0 和 1 以外的值。请给定适用区。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/sheet_content.py" />
      <source>No model was given with this map, so its accuracy is not stated.</source>
      <translation>未随此图给定模型，因此未注明其精度。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/transform_factors.py" />
      <source>“{transform}” applies to 0 factors of “{name}”, so they are unchanged.</source>
      <translation>“{transform}”适用于“{name}”的 0 个因子，因此因子未改变。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/transform_factors.py" />
      <source>These factors were chosen with all the samples, so Train a model refuses this stack. Give it the whole stack and the same transform, and it will choose inside each fold.</source>
      <translation>这些因子是用全部样本选出的，因此“训练模型”不接受此因子集。请向其输入完整因子集并选择同一变换，它会在每折内选择因子。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/transform_factors.py" />
      <source>“{name}” is {value:g} in every cell, so it tells nothing apart.</source>
      <translation>“{name}”在所有像元中都是 {value:g}，没有区分作用。</translation>
    </message>
    <message>
      <location filename="../lsm_plugin/workflows/transform_factors.py" />
      <source>“{name}” goes down to {low:g}, so {added:g} was added to it first.</source>
      <translation>“{name}”最小为 {low:g}，因此先加上了 {added:g}。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>The distance to this layer becomes a factor.</source>
      <translation>到此图层的距离将成为一个因子。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Faults</source>
      <translation>断层</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Rivers</source>
      <translation>河流</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Roads</source>
      <translation>道路</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Geology</source>
      <translation>地质</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Polygons with a field of classes.</source>
      <translation>带类别字段的多边形。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Lithology field</source>
      <translation>岩性字段</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Land cover</source>
      <translation>土地覆盖</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Whole-number codes.</source>
      <translation>整数代码。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Annual rainfall</source>
      <translation>年降雨量</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>In any CRS and cell size.</source>
      <translation>坐标参照系和像元大小不限。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distance to faults</source>
      <translation>距断层距离</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distance to rivers</source>
      <translation>距河流距离</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distance to roads</source>
      <translation>距道路距离</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Multicollinearity report</source>
      <translation>多重共线性报告</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Comparison report</source>
      <translation>比较报告</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>SHAP report</source>
      <translation>SHAP 报告</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>The default is the study's choice.</source>
      <translation>默认值为该研究所用的值。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Soils</source>
      <translation>土壤</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Soil field</source>
      <translation>土壤字段</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Districts</source>
      <translation>行政区</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Cluster report</source>
      <translation>聚类报告</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>District report</source>
      <translation>行政区报告</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Bijie: clusters and a fishnet</source>
      <translation>毕节：聚类与渔网</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of Bijie, China. It adds the landslides' clusters to 14 factors, and leaves lone landslides out of the fit. It compares four models, maps with the best, and ranks the districts.

The clusters' scale is searched for unless you give it, and sets the fishnet's cells.</source>
      <translation>沿用毕节研究的方法。在 14 个因子之外加入滑坡聚类，孤立的滑坡不参与拟合。比较四种模型，用最优者制图，并对行政区排序。

聚类尺度若未给定则自动搜索，并决定渔网的网格大小。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distribution report</source>
      <translation>分布报告</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Cameron Highlands: six transforms</source>
      <translation>金马仑高原：六种变换</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of the Cameron Highlands, Malaysia. It tries XGBoost, logistic regression and a neural network on ten factors, raw and under six transforms, and maps with the best. The network needs torch.</source>
      <translation>沿用马来西亚金马仑高原研究的方法。用十个因子的原始值及六种变换，分别尝试 XGBoost、逻辑回归和神经网络，并用最优者制图。神经网络需要 torch。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>First year</source>
      <translation>起始年份</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>The first period starts with it.</source>
      <translation>第一个时段从该年开始。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Years in each period</source>
      <translation>每个时段的年数</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>There are three periods.</source>
      <translation>共三个时段。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Dated rainfall</source>
      <translation>带日期的降雨</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Unit of the rainfall</source>
      <translation>降水的单位</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Dated NDVI</source>
      <translation>带日期的 NDVI</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Roads of the first period</source>
      <translation>第一时段的道路</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Roads of the second period</source>
      <translation>第二时段的道路</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Roads of the third period</source>
      <translation>第三时段的道路</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Eastern Himalaya: three periods</source>
      <translation>东喜马拉雅：三个时段</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of the Eastern Himalayan Syntaxis. It works out rainfall, NDVI, seismic disturbance and distance to roads for each of three periods, fits a random forest to each, and compares the maps and what drives them.

For the sample data, start in 2001 with periods of 7 years.</source>
      <translation>沿用喜马拉雅东构造结研究的方法。分三个时段计算降雨、NDVI、地震扰动和距道路距离，各拟合一个随机森林，并比较各图及其主控因子。

使用示例数据时，请从 2001 年开始，每个时段 7 年。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Points of interest</source>
      <translation>兴趣点</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Their density becomes a factor.</source>
      <translation>其密度将成为一个因子。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Partial dependence report</source>
      <translation>部分依赖报告</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Site report</source>
      <translation>地点报告</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Zhenba: tuned and explained</source>
      <translation>镇巴：调参与解释</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of Zhenba, China. It screens 15 factors by VIF, tunes a random forest and a support vector machine by random search, and maps with the better. It explains that model by partial dependence, SHAP and LIME.</source>
      <translation>沿用镇巴研究的方法。用 VIF 筛选 15 个因子，通过随机搜索为随机森林和支持向量机调参，并用较优者制图。再用部分依赖、SHAP 和 LIME 解释该模型。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>InSAR velocity files</source>
      <translation>InSAR 速率文件</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Mines</source>
      <translation>矿山</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Rain gauges</source>
      <translation>雨量站</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>They correct the gridded rainfall.</source>
      <translation>用于校正格网降雨。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Rainfall field</source>
      <translation>降雨量字段</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>In the unit of the gridded rainfall.</source>
      <translation>单位与格网降雨相同。</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Velocity along the slope</source>
      <translation>沿坡向速率</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Distance to mines</source>
      <translation>距矿山距离</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Frequency ratio report</source>
      <translation>频率比报告</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Zunyi: a network constrained by InSAR</source>
      <translation>遵义：InSAR 约束的神经网络</translation>
    </message>
    <message>
      <location filename="../scripts/workflows.py" />
      <source>Follows the study of Zunyi, China. It projects InSAR velocities onto the slope and kriges them. They constrain the training of an attention network on 16 factors, which makes the map. It is compared with five other models, and explained by SHAP. It needs torch.</source>
      <translation>沿用遵义研究的方法。将 InSAR 速率投影到坡向并作克里金插值，用以约束基于 16 个因子的注意力网络的训练，再由该网络制图。它与其他五种模型比较，并用 SHAP 解释。需要 torch。</translation>
    </message>
  </context>
</TS>
