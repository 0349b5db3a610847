// Crops by window, hotspot first. Cards keep their places while they are being decided.

const CROP_UM = 30;
const CROP_PX = 120;
const MAX_CARDS = 1500;
const BADGES = { found: "", confirmed: "✓ Accepted", added: "+ Added", rejected: "✕ Rejected" };

class Gallery {
  constructor(page) {
    Object.assign(this, { page, cards: new Map(), sections: [] });
    const paint = (entries) => {
      for (const { target, isIntersecting } of entries) if (isIntersecting) target.paint();
    };
    this.watcher = new IntersectionObserver(paint, { root: $("gallery"), rootMargin: "300px" });
  }

  /** Sort the figures into the windows as they are now. */
  regroup() {
    const { figures, decisions, pictures } = this.page;
    const isWanted = {
      all: () => true,
      open: (figure) => !figure.mark,
      atypical: (figure) => figure.counted && this.page.isAtypical(figure),
      decided: (figure) => figure.mark,
    }[$("filter").value];
    const windows = this.page.windows();
    const rest = { title: windows.length ? "Rest of the slide" : "Whole slide" };
    this.sections = [...windows, rest].map((window) => ({ ...window, found: [], near: [] }));
    this.hotspotBox = figures.hotspot.box_um;
    for (const figure of figures.all) {
      const isFound = figure.counted || figure.mark;
      if (!isFound && !figures.isNearMiss(figure, decisions.threshold)) continue;
      if (!figure.candidate) figure.pictured = pictures.showSharply(figure);
      if (isWanted(figure)) this.#sectionOf(figure)[isFound ? "found" : "near"].push(figure);
    }
    this.watcher.disconnect();
    this.cards.clear();
    this.room = MAX_CARDS;
    $("gallery").replaceChildren(...this.sections.map((section) => this.#section(section)));
    $("more-pictures").hidden = !$("gallery").querySelector(".left-out");
    this.order = [...this.cards.keys()];
  }

  update() {
    for (const [figure, card] of this.cards) {
      const state = stateOf(figure);
      if (card.dataset.state === state) continue;
      card.dataset.state = state;
      card.querySelector(".badge").textContent = BADGES[state] ?? "Near miss";
    }
    const counted = new Map(this.sections.map((section) => [section, 0]));
    for (const figure of this.page.figures.counted) {
      const section = this.#sectionOf(figure);
      counted.set(section, counted.get(section) + 1);
    }
    for (const [{ tally }, count] of counted) tally.textContent = `${whole(count)} counted`;
  }

  highlight(figure) {
    $("gallery").querySelector("[aria-current]")?.removeAttribute("aria-current");
    const card = this.cards.get(figure);
    card?.setAttribute("aria-current", "true");
    card?.scrollIntoView({ block: "nearest" });
  }

  beside(figure, step) {
    return this.order[this.order.indexOf(figure) + step];
  }

  /** The nearest card in the row above (`step` -1) or below (1). */
  across(figure, step) {
    const here = this.cards.get(figure);
    if (!here) return this.order[0];
    let [row, best] = [null, undefined];
    const aside = (one) => Math.abs(this.cards.get(one).offsetLeft - here.offsetLeft);
    for (let next = this.beside(figure, step); next; next = this.beside(next, step)) {
      const top = this.cards.get(next).offsetTop;
      if (top === here.offsetTop) continue;
      if (top !== (row ??= top)) break;
      if (!best || aside(next) < aside(best)) best = next;
    }
    return best;
  }

  #sectionOf(figure) {
    return this.sections.find(({ box }) => !box || inBox(figure, box));
  }

  #section(section) {
    section.tally = element("span", { className: "muted" });
    const heading = element("h3", {}, section.title, " ", section.tally);
    const node = element("section", {}, heading, ...this.#grid(section.found, "figure"));
    if (section.near.length) {
      const title = element("h4", {}, "Near misses: below the threshold, not counted");
      node.append(title, ...this.#grid(section.near, "near miss", "near misses"));
    }
    if (!section.found.length && !section.near.length) {
      node.append(element("p", { className: "muted" }, "Nothing to show."));
    }
    return node;
  }

  #grid(figures, ...noun) {
    const shown = figures.filter(({ pictured }) => pictured).slice(0, this.room);
    this.room -= shown.length;
    const grid = element("div", { className: "crops" }, ...shown.map((one) => this.#card(one)));
    if (shown.length === figures.length) return [grid];
    const text =
      `Left out of the gallery: ${whole(figures.length - shown.length)} of ` +
      `${plural(figures.length, ...noun)}.`;
    return [grid, element("p", { className: "left-out muted" }, text)];
  }

  #card(figure) {
    const canvas = element("canvas", { width: 0, height: 0 });
    const caption = element("span", { className: "caption" });
    caption.append(figure.candidate ? scoreText(figure.score) : "");
    caption.append(element("b", { className: "badge" }));
    const card = element("button", { className: "crop", tabIndex: -1 }, canvas, caption);
    if (this.page.isAtypical(figure)) card.append(element("i", {}, "◆ Atypical?"));
    card.onclick = () => this.page.choose(figure);
    card.paint = () => {
      const half = CROP_UM / 2;
      const box = [figure.x - half, figure.y - half, figure.x + half, figure.y + half];
      const context = sharpContext(canvas, CROP_PX, CROP_PX);
      this.page.pictures.paint(context, box, CROP_PX / CROP_UM, card.paint);
      this.watcher.unobserve(card);
    };
    this.watcher.observe(card);
    this.cards.set(figure, card);
    return card;
  }
}
