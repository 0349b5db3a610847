// The slide's candidates with a person's marks laid over them, as in counting/reviewed.py.

const GRID_UM = 64;
const placeOf = ({ x_um, y_um }) => `${x_um} ${y_um}`;

class Figures {
  constructor(data, tissue) {
    Object.assign(this, { data, tissue, grid: new Map(), extras: new Map(), marked: [] });
    const { id, x_um, y_um, score, atypical_score } = data.candidates;
    this.candidates = score.map((_, row) => ({
      id: id[row],
      candidate: { x: x_um[row], y: y_um[row] },
      x: x_um[row],
      y: y_um[row],
      score: score[row],
      atypical: atypical_score[row],
      mark: null,
      counted: false,
      pictured: false,
    }));
    for (const figure of this.candidates) {
      const key = Figures.#key(Math.floor(figure.x / GRID_UM), Math.floor(figure.y / GRID_UM));
      if (!this.grid.get(key)?.push(figure)) this.grid.set(key, [figure]);
    }
  }

  static #key(column, row) {
    return column * 1e5 + row;
  }

  candidatesIn(box) {
    const [left, top, right, bottom] = box.map((edge) => Math.floor(edge / GRID_UM));
    const found = [];
    for (let column = left; column <= right; column++) {
      for (let row = top; row <= bottom; row++) {
        found.push(...(this.grid.get(Figures.#key(column, row)) ?? []));
      }
    }
    return found.filter((figure) => inBox(figure.candidate, box));
  }

  /** Sets `all`, `counted` and `hotspot`, and each figure's `mark` and `counted`. */
  count(marks, threshold) {
    const extras = this.#pair(marks).map((mark) => this.#extra(mark));
    for (const figure of this.candidates) {
      figure.counted = figure.mark ? figure.mark.verdict !== "rejected" : figure.score >= threshold;
    }
    this.all = [...extras, ...this.candidates];
    this.counted = this.all.filter((figure) => figure.counted);
    const { window_um, empty_hotspot } = this.data;
    this.hotspot = findHotspot(this.counted, this.tissue, window_um, empty_hotspot);
  }

  inHotspot(figure) {
    return !this.hotspot.box_um || inBox(figure, this.hotspot.box_um);
  }

  isNearMiss(figure, threshold) {
    return !figure.counted && !figure.mark && figure.score >= threshold * this.data.near_miss_share;
  }

  /** Give each mark to one candidate, nearest pairs first, and return the marks left over. */
  #pair(marks) {
    for (const figure of [...this.marked, ...this.extras.values()]) {
      Object.assign(figure, figure.candidate, { mark: null, counted: false });
    }
    const reach = this.data.same_cell_um;
    const pairs = marks.flatMap((mark) => {
      const { x_um: x, y_um: y } = mark;
      return this.candidatesIn([x - reach, y - reach, x + reach, y + reach]).map((figure) => {
        return { mark, figure, distance: Math.hypot(figure.x - x, figure.y - y) };
      });
    });
    pairs.sort((a, b) => a.distance - b.distance);
    const left = new Set(marks);
    this.marked = [];
    for (const { mark, figure, distance } of pairs) {
      if (distance <= reach && !figure.mark && left.delete(mark)) {
        this.marked.push(Object.assign(figure, { mark, x: mark.x_um, y: mark.y_um }));
      }
    }
    return [...left];
  }

  #extra(mark) {
    const place = placeOf(mark);
    if (!this.extras.has(place)) this.extras.set(place, { x: mark.x_um, y: mark.y_um });
    const figure = this.extras.get(place);
    const counted = mark.verdict !== "rejected" && this.tissue.shareAt(figure) > 0;
    return Object.assign(figure, { mark, counted });
  }
}
