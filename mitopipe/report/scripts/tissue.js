// The tissue mask, as in core/tissue.py. Boxes are [left, top, right, bottom] in µm.

const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const inBox = ({ x, y }, box) => x >= box[0] && y >= box[1] && x <= box[2] && y <= box[3];
const overlap = (a, b) => a[0] < b[2] && b[0] < a[2] && a[1] < b[3] && b[1] < a[3];

class Tissue {
  /** Row after row, each of the `runs` of cells has one of the `shares` of counted tissue. */
  constructor({ columns, rows, cell_um, runs, shares, area_mm2 }) {
    Object.assign(this, { columns, rows, cellUm: cell_um, areaMm2: area_mm2 });
    this.sizeUm = [columns * cell_um[0], rows * cell_um[1]];
    this.cells = new Float32Array(columns * rows);
    let start = 0;
    runs.forEach((length, run) => this.cells.fill(shares[run], start, (start += length)));
  }

  shareAt({ x, y }) {
    const column = Math.floor(clamp(x / this.cellUm[0], 0, this.columns - 1));
    const row = Math.floor(clamp(y / this.cellUm[1], 0, this.rows - 1));
    return this.cells[row * this.columns + column];
  }

  areaWithinMm2(box) {
    const limit = [this.columns, this.rows];
    const [left, top, right, bottom] = box.map((edge, side) =>
      clamp(edge / this.cellUm[side % 2], 0, limit[side % 2]),
    );
    const share = (cell, low, high) => Math.min(cell + 1, high) - Math.max(cell, low);
    let cells = 0;
    for (let row = Math.floor(top); row < bottom; row++) {
      for (let column = Math.floor(left); column < right; column++) {
        const inside = share(row, top, bottom) * share(column, left, right);
        cells += inside * this.cells[row * this.columns + column];
      }
    }
    return (cells * this.cellUm[0] * this.cellUm[1]) / 1e6;
  }
}
