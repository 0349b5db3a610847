// The chosen figure in its surroundings.

const CLOSEUP_UM = 76;
const STATE_NAMES = {
  found: "Counted, not yet reviewed",
  confirmed: "Accepted",
  added: "Added",
  rejected: "Rejected",
  near: "Near miss, not counted",
};

class Closeup {
  constructor(page) {
    this.page = page;
    const overlay = (context, view) => this.#overlay(context, view);
    const pick = (point) => page.pick(point, page.data.cell_radius_um, { stay: true });
    this.viewer = new Viewer($("closeup"), page.pictures, page.tissue.sizeUm, overlay, pick);
    $("closeup").ondblclick = (event) => page.add(this.viewer.pointAt(event));
    $("show-markers").onchange = this.viewer.draw;
  }

  show({ x, y }) {
    const half = CLOSEUP_UM / 2;
    this.viewer.show([x - half, y - half, x + half, y + half]);
  }

  update() {
    const { chosen, data, pictures } = this.page;
    $("accept").disabled = $("reject").disabled = !chosen;
    $("clear").disabled = !chosen?.mark;
    $("verdict").textContent = chosen ? STATE_NAMES[stateOf(chosen)] : "No figure is chosen";
    const facts = [];
    if (chosen?.candidate) {
      facts.push(`Id ${chosen.id}`, `score ${scoreText(chosen.score)}`);
      if (chosen.atypical >= 0) facts.push(`atypical ${scoreText(chosen.atypical)}`);
    }
    if (chosen) {
      const [x, y] = [chosen.x, chosen.y].map((um, axis) => Math.round(um / data.slide.mpp[axis]));
      facts.push(`at ${x}, ${y} px`);
      if (!pictures.showSharply(chosen)) facts.push("no sharp picture in this page");
    }
    $("facts").textContent = facts.join(" · ");
    this.viewer.draw();
  }

  #overlay(context, view) {
    const { figures, decisions, chosen } = this.page;
    if (!$("show-markers").checked) return;
    const isShown = (figure) =>
      figure.counted || figure.mark || figures.isNearMiss(figure, decisions.threshold);
    context.globalAlpha = chosen ? 0.5 : 1; // A neighbour must not be judged in its place.
    drawMarkers(context, view, figures.all.filter((one) => one !== chosen && isShown(one)));
    context.globalAlpha = 1;
    if (chosen) drawPointer(context, view, chosen);
  }
}

/** Cut, not rounded, so that a score below the threshold never reads as reaching it. */
const scoreText = (score) => (Math.floor(score * 100 + 1e-9) / 100).toFixed(2);
