// The spread of a count over the slides, by any column of the user's sheet.

const MAX_NUMERIC_GROUPS = 8;
const valueIn = (row, key) => textOf(row.querySelector(`[data-key="${key}"]`));

function quantile(sorted, share) {
  const place = (sorted.length - 1) * share;
  const [low, high] = [sorted[Math.floor(place)], sorted[Math.ceil(place)]];
  return low + (high - low) * (place % 1);
}

function measured(row, measure) {
  const reviewed = valueIn(row, `reviewed-${measure}`);
  return { row, isReviewed: reviewed !== "", value: numberIn(reviewed || valueIn(row, measure)) };
}

/** Slides by their cell in a column. A column of many numbers, such as age, is cut at quartiles. */
function grouped(slides, key) {
  const texts = slides.map(({ row }) => valueIn(row, key));
  const numbers = texts.filter(Boolean).map(numberIn).sort((a, b) => a - b);
  const isScale = numbers.every(Number.isFinite) && new Set(numbers).size > MAX_NUMERIC_GROUPS;
  const cuts = [0.25, 0.5, 0.75].map((share) => quantile(numbers, share));
  const quarter = (number) => cuts.filter((cut) => number > cut).length;
  const ranges = [0, 1, 2, 3].map((index) => {
    const inside = numbers.filter((number) => quarter(number) === index);
    return `${inside[0]} to ${inside.at(-1)}`;
  });
  const groups = new Map();
  slides.forEach((slide, index) => {
    const name = isScale && texts[index] ? ranges[quarter(numberIn(texts[index]))] : texts[index];
    if (!groups.get(name)?.push(slide)) groups.set(name, [slide]);
  });
  const byName = isScale ? (a, b) => ranges.indexOf(a) - ranges.indexOf(b) : inOrder;
  return [...groups].sort(([a], [b]) => !a - !b || byName(a, b));
}

function drawSpread() {
  const [measure, key] = [$("measure").value, $("grouping").value];
  const counted = rows.map((row) => measured(row, measure)).filter(({ value }) => value >= 0);
  const slides = counted.filter(({ row }) => measure !== "hotspot" || !("small" in row.dataset));
  const small = counted.length - slides.length;
  $("plot-note").textContent = small
    ? `Not shown: ${plural(small, "slide")} with too little tissue for a hotspot.`
    : "";

  const most = slides.reduce((highest, { value }) => Math.max(highest, value), 0) || 1;
  const decade = 10 ** Math.floor(Math.log10(most / 5));
  const step = decade * [1, 2, 5, 10].find((times) => times * decade >= most / 5);
  const ticks = Array.from({ length: Math.ceil(most / step) + 1 }, (_, tick) => tick * step);
  const at = (value) => `${(100 * value) / ticks.at(-1)}%`;
  const placed = (node, style) => (Object.assign(node.style, style), node);

  const strips = grouped(slides, key).flatMap(([name, members]) => {
    const values = members.map(({ value }) => value).sort((a, b) => a - b);
    const [low, median, high] = [0.25, 0.5, 0.75].map((share) => quantile(values, share));
    const facts = element("small", {}, `n = ${values.length}, median ${rounded(median)}`);
    const dots = members.map(({ row, value, isReviewed }, index) => {
      const title = `${valueIn(row, "slide")}: ${rounded(value)}`;
      const dot = element("a", { className: isReviewed ? "dot reviewed" : "dot", title });
      if (row.querySelector("a")) dot.href = row.querySelector("a").href;
      return placed(dot, { left: at(value), top: `${3 + 16 * ((0.5 + index * 0.618) % 1)}px` });
    });
    const band = placed(element("i", { className: "band" }), { left: at(low), width: at(high - low) });
    const line = placed(element("i", { className: "median" }), { left: at(median) });
    return [
      element("div", { className: "group" }, key ? name || "(blank)" : "All slides", facts),
      element("div", { className: "strip" }, band, line, ...dots),
    ];
  });
  const labels = ticks.map((tick) => placed(element("small", {}, rounded(tick)), { left: at(tick) }));
  $("plot").replaceChildren(...strips, element("div", { className: "axis" }, ...labels));
}

if (2 * rows.filter((row) => "small" in row.dataset).length > rows.length) $("measure").value = "density";
$("measure").onchange = $("grouping").onchange = drawSpread;
drawSpread();
