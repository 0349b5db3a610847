// One slide's page: its state, and what each of the reader's acts does to it.

class Page {
  constructor(data, pictures) {
    this.data = data;
    this.tissue = new Tissue(data.tissue);
    this.pictures = new Pictures(pictures, this.tissue.sizeUm, data.cell_radius_um);
    this.decisions = new Decisions(data);
    this.figures = new Figures(data, this.tissue);
    for (const box of this.pictures.sharpBoxes) {
      for (const figure of this.figures.candidatesIn(box)) figure.pictured = true;
    }
    this.overview = new Overview(this);
    this.closeup = new Closeup(this);
    this.gallery = new Gallery(this);
    this.refresh({ regroup: true });
  }

  isAtypical = ({ atypical }) => atypical >= this.data.atypical_threshold;

  /** The hotspot as it is now, then those of the page's windows that are clear of it. */
  windows() {
    const { hotspot, counted } = this.figures;
    if (!hotspot.box_um) return [];
    const others = this.data.windows_um
      .filter((box) => !overlap(box, hotspot.box_um))
      .map((box) => ({ box, count: counted.filter((figure) => inBox(figure, box)).length }))
      .sort((a, b) => b.count - a.count);
    const ranked = [{ box: hotspot.box_um, count: hotspot.count }, ...others];
    return ranked.map(({ box, count }, rank) => ({
      box,
      isHotspot: !rank,
      title: rank ? `Runner-up ${"ABCD"[rank - 1]}` : "Hotspot",
      label: `${rank ? "ABCD"[rank - 1] : "Hotspot"}: ${count}`,
    }));
  }

  refresh({ regroup = false } = {}) {
    const { figures, decisions, gallery } = this;
    figures.count(decisions.marks, decisions.threshold);
    if (regroup) {
      gallery.regroup();
      this.choose(gallery.cards.has(this.chosen) ? this.chosen : gallery.order[0]);
    }
    for (const part of [gallery, this.overview, this.closeup]) part.update();
    showCounts(this);
  }

  choose(figure, { stay = false } = {}) {
    this.chosen = figure;
    this.gallery.highlight(figure);
    if (figure && !stay) this.closeup.show(figure);
    if (figure) this.overview.reveal(figure);
    this.closeup.update();
  }

  /** Choose the figure nearest to a click, or else just look at that place. */
  pick(point, reachUm, { stay = false } = {}) {
    const { figures, decisions } = this;
    const isDrawn = (figure) =>
      figure.counted || figure.mark || (stay && figures.isNearMiss(figure, decisions.threshold));
    const figure = nearest(figures.all.filter(isDrawn), point, reachUm);
    if (figure) this.choose(figure, { stay });
    else if (!stay) {
      this.choose(undefined);
      this.closeup.show(point);
    }
  }

  decide(verdict) {
    const figure = this.chosen;
    this.decisions.make({ mark: { x_um: figure.x, y_um: figure.y, verdict } });
    const isTakenBack = verdict === "withdrawn";
    this.refresh({ regroup: isTakenBack && !figure.candidate });
    const next = !isTakenBack && this.gallery.cards.has(figure) && this.gallery.beside(figure, 1);
    if (next) this.choose(next);
  }

  /** Count the cell at a point, whether or not the model saw it. */
  add(point) {
    const known = nearest(this.figures.all, point, this.data.same_cell_um);
    const isOnSlide = inBox(point, [0, 0, ...this.tissue.sizeUm]);
    if (!known && !(isOnSlide && this.tissue.shareAt(point) === 1)) {
      $("facts").textContent = "Not added: that place is outside the tissue searched.";
      return;
    }
    const { x, y } = known ?? { x: +point.x.toFixed(3), y: +point.y.toFixed(3) };
    const verdict = known?.candidate ? "confirmed" : "added";
    this.decisions.make({ mark: { x_um: x, y_um: y, verdict } });
    this.refresh({ regroup: true });
    this.choose(nearest(this.figures.all, { x, y }, 0));
  }

  undo() {
    const { mark } = this.decisions.undo();
    this.refresh();
    const figure = mark && nearest(this.figures.all, { x: mark.x_um, y: mark.y_um }, 0);
    if (!figure || !this.gallery.cards.has(figure)) this.refresh({ regroup: true });
    if (figure) this.choose(figure);
  }

  setThreshold(threshold) {
    this.decisions.make({ threshold });
    this.refresh({ regroup: true });
  }

  showHotspot() {
    this.refresh({ regroup: true });
    this.choose(this.gallery.order.find(({ counted, mark }) => counted && !mark));
  }

  save() {
    const content = new Blob([this.decisions.save()], { type: "application/json" });
    element("a", { href: URL.createObjectURL(content), download: this.decisions.log.file }).click();
    this.refresh();
  }
}

function nearest(figures, { x, y }, reachUm) {
  let best;
  for (const figure of figures) {
    const distance = Math.hypot(figure.x - x, figure.y - y);
    if (distance <= reachUm) [best, reachUm] = [figure, distance];
  }
  return best;
}

const page = new Page(embedded("data"), embedded("pictures").pictures);
connectControls(page);
