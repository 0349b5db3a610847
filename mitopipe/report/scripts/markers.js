// How figures are drawn over the slide. Every state has its own shape, not just its own colour.

const MARKERS = {
  found: { colour: "#f0e442", shape: "ring" },
  confirmed: { colour: "#56d4ff", shape: "square" },
  added: { colour: "#56d4ff", shape: "square" },
  rejected: { colour: "#ffffff", shape: "cross" },
  near: { colour: "#ffffff", shape: "dashes" },
};

const AXES = [[1, 0], [0, 1], [-1, 0], [0, -1]];

const stateOf = (figure) => figure.mark?.verdict ?? (figure.counted ? "found" : "near");

/** Stroke a path so that it shows on both dark nuclei and glass. */
function strokeWithEdge(context, path, colour, width) {
  for (const [style, extra] of [["#10202eb0", 1.6], [colour, 0]]) {
    Object.assign(context, { strokeStyle: style, lineWidth: width + extra });
    context.stroke(path);
  }
}

/** Markers leave the cell itself clear once it is large enough to be seen. */
function drawMarkers(context, { box, scale, toPx }, figures) {
  const visible = figures.filter((figure) => inBox(figure, box));
  const radius = Math.max(visible.length > 300 ? 1.8 : 3, 11 * scale);
  const isCrowded = visible.length > 1500;
  for (const figure of visible) {
    const { colour, shape } = MARKERS[stateOf(figure)];
    const [x, y] = toPx(figure.x, figure.y);
    if (isCrowded && !figure.mark) {
      context.fillStyle = "#10202e";
      if (figure.counted) context.fillRect(x - 0.6, y - 0.6, 1.2, 1.2);
      continue;
    }
    const path = new Path2D();
    if (shape === "square") path.rect(x - radius, y - radius, 2 * radius, 2 * radius);
    else if (shape === "cross") spokes(path, x, y, radius > 12 ? 0.6 * radius : 0, radius);
    else path.arc(x, y, radius, 0, 2 * Math.PI);
    context.setLineDash(shape === "dashes" ? [4, 5] : []);
    strokeWithEdge(context, path, colour, radius > 12 ? 1.6 : 1.2);
  }
  context.setLineDash([]);
}

/** Four ticks that point at the chosen figure. */
function drawPointer(context, { scale, toPx }, figure) {
  const [x, y] = toPx(figure.x, figure.y);
  const [path, gap] = [new Path2D(), Math.max(7, 12.5 * scale)];
  spokes(path, x, y, gap, 1.3 * gap + 8, AXES);
  strokeWithEdge(context, path, "#fff", 3);
}

/** Lines from the edges of the view, which are found at a glance among thousands of markers. */
function drawCrosshair(context, view, figure) {
  const [x, y] = view.toPx(figure.x, figure.y);
  const [path, gap] = [new Path2D(), Math.max(9, 14 * view.scale)];
  spokes(path, x, y, gap, 4000, AXES);
  strokeWithEdge(context, path, "#fff", 1);
  drawPointer(context, view, figure);
}

function spokes(path, x, y, from, to, directions = [[1, 1], [-1, 1], [-1, -1], [1, -1]]) {
  for (const [across, down] of directions) {
    path.moveTo(x + across * from, y + down * from);
    path.lineTo(x + across * to, y + down * to);
  }
}
