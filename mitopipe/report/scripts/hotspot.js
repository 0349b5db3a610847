// The window that counting/hotspot.py finds, ties included. A test compares the two.

/** `empty` is the hotspot of this tissue without any point; it has no box if there is no room. */
function findHotspot(points, tissue, sizeUm, empty) {
  if (!empty.box_um || !points.length) return { ...empty, count: points.length };
  const inside = densestWindow(points, ...sizeUm);
  const [left, top] = ["x", "y"].map((axis, index) => {
    const values = Float64Array.from(inside, (point) => point[axis]).sort();
    const [low, high, size] = [values[0], values.at(-1), sizeUm[index]];
    const room = tissue.sizeUm[index] - size;
    const onSlide = clamp((low + high - size) / 2, Math.min(0, room), Math.max(0, room));
    const corner = clamp(onSlide, high - size, low);
    return corner + size < high ? low : corner;
  });
  const box = [left, top, left + sizeUm[0], top + sizeUm[1]];
  return { count: inside.length, box_um: box, tissue_mm2: tissue.areaWithinMm2(box) };
}

function densestWindow(points, width, height) {
  const right = bestRightEdge([...points].sort((a, b) => a.x - b.x), width, height);
  const strip = points.filter(({ x }) => x <= right && right <= x + width);
  strip.sort((a, b) => a.y - b.y);
  let best = [0, 0];
  for (let first = 0, end = 0; first < strip.length; first++) {
    while (end < strip.length && strip[end].y <= strip[first].y + height) end++;
    if (end - first > best[1] - best[0]) best = [first, end];
  }
  return strip.slice(...best);
}

/** Sweep over rising x. A tree keeps the largest prefix sum of each point's steps up and down. */
function bestRightEdge(sorted, width, height) {
  const bottoms = Float64Array.from(sorted, ({ y }) => y).sort();
  const leaves = 2 ** Math.ceil(Math.log2(bottoms.length + 2));
  const [sum, peak] = [new Int32Array(2 * leaves), new Int32Array(2 * leaves)];

  /** The leaf after the last bottom edge at or before `edge`. */
  function leaf(edge) {
    let [low, high] = [0, bottoms.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (bottoms[middle] <= edge) low = middle + 1;
      else high = middle;
    }
    return leaves + low;
  }

  function add(node, change) {
    peak[node] = Math.max(0, (sum[node] += change));
    while ((node >>= 1)) {
      sum[node] = sum[2 * node] + sum[2 * node + 1];
      peak[node] = Math.max(peak[2 * node], sum[2 * node] + peak[2 * node + 1]);
    }
  }

  function place({ y }, change) {
    add(leaf(y) - 1, change);
    add(leaf(y + height), -change);
  }

  let [most, right, oldest] = [0, 0, 0];
  for (const point of sorted) {
    while (sorted[oldest].x + width < point.x) place(sorted[oldest++], -1);
    place(point, 1);
    if (peak[1] > most) [most, right] = [peak[1], point.x];
  }
  return right;
}
