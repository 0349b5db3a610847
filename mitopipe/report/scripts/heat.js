// Mitoses per mm², smoothed, in viridis colours, which read in any kind of colour vision.

const VIRIDIS = [[59, 82, 139], [33, 145, 140], [94, 201, 98], [253, 231, 37]];

/** A small canvas that covers `box` in µm, and the density of its brightest colour. */
function heatMap(points, sizeUm) {
  const longest = Math.max(...sizeUm);
  const sigmaUm = Math.max(Math.min(250, longest / 12), longest / 150);
  const cellUm = sigmaUm / 2.5;
  const [columns, rows] = sizeUm.map((side) => Math.floor(side / cellUm) + 1);
  let density = new Float32Array(columns * rows);
  for (const { x, y } of points) {
    density[Math.floor(y / cellUm) * columns + Math.floor(x / cellUm)] += 1e6 / cellUm ** 2;
  }
  density = blurredAndTurned(blurredAndTurned(density, columns, rows), rows, columns);
  const peak = density.reduce((most, value) => Math.max(most, value), 0);

  const image = new ImageData(columns, rows);
  density.forEach((value, cell) => {
    if (!value) return;
    const place = (value / peak) * (VIRIDIS.length - 1);
    const low = Math.min(Math.floor(place), VIRIDIS.length - 2);
    const mix = (start, channel) => start + (VIRIDIS[low + 1][channel] - start) * (place - low);
    image.data.set([...VIRIDIS[low].map(mix), (170 * value) / peak], 4 * cell);
  });
  const canvas = element("canvas", { width: columns, height: rows });
  canvas.getContext("2d").putImageData(image, 0, 0);
  return { canvas, peak, sigmaUm, sizeUm: [columns * cellUm, rows * cellUm] };
}

/** A Gaussian of 2.5 cells along each row. The rows come back as columns. */
function blurredAndTurned(values, columns, rows) {
  const kernel = Array.from({ length: 15 }, (_, tap) => Math.exp(-(((tap - 7) / 2.5) ** 2) / 2));
  const total = kernel.reduce((sum, weight) => sum + weight);
  const turned = new Float32Array(values.length);
  for (let cell = 0; cell < values.length; cell++) {
    if (!values[cell]) continue;
    const [row, column] = [Math.floor(cell / columns), cell % columns];
    for (let to = Math.max(0, column - 7); to <= Math.min(columns - 1, column + 7); to++) {
      turned[to * rows + row] += (values[cell] * kernel[to - column + 7]) / total;
    }
  }
  return turned;
}
