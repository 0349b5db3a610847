// The whole slide, with its tissue, heat map, figures and windows.

class Overview {
  constructor(page) {
    const { data, pictures, tissue } = (this.page = page);
    this.outline = Overview.#path(data.outline_um);
    this.leftOut = Overview.#path(data.left_out_um);
    const overlay = (context, view) => this.#overlay(context, view);
    const pick = (point) => page.pick(point, 10 / this.viewer.scale);
    this.viewer = new Viewer($("overview"), pictures, tissue.sizeUm, overlay, pick);
    $("zoom-in").onclick = () => this.viewer.zoom(2);
    $("zoom-out").onclick = () => this.viewer.zoom(0.5);
    $("zoom-slide").onclick = () => this.#frame([0, 0, ...tissue.sizeUm], 0.02);
    $("zoom-hotspot").onclick = () => this.#frame(page.figures.hotspot.box_um, 0.12);
    $("zoom-hotspot").hidden = !data.empty_hotspot.box_um;
    $("show-heat").checked = Boolean(data.empty_hotspot.box_um);
    $("layers").onchange = this.viewer.draw;
    $("zoom-slide").click();
  }

  /** To be called when the counted figures change. */
  update() {
    this.heat = heatMap(this.page.figures.counted, this.page.tissue.sizeUm);
    $("heat-peak").textContent = `${rounded(this.heat.peak)} per mm²`;
    this.viewer.draw();
  }

  reveal(figure) {
    if (!inBox(figure, this.viewer.box)) this.viewer.centreOn(figure);
    this.viewer.draw();
  }

  #frame(box, margin) {
    const marginUm = margin * (box[2] - box[0]);
    this.viewer.show(box.map((edge, side) => edge + (side < 2 ? -marginUm : marginUm)));
  }

  static #path(rings) {
    return new Path2D(rings.map((ring) => `M${ring.join(" ")}Z`).join(""));
  }

  #overlay(context, view) {
    const { figures, chosen } = this.page;
    const { box, scale, toPx } = view;
    context.save();
    context.transform(scale, 0, 0, scale, ...toPx(0, 0));
    if ($("show-tissue").checked) {
      context.fillStyle = "#44505caa";
      context.fill(this.leftOut, "evenodd");
      Object.assign(context, { strokeStyle: "#14304a", lineWidth: 1.2 / scale, lineJoin: "round" });
      context.stroke(this.outline);
    }
    if ($("show-heat").checked) {
      context.clip(this.outline, "evenodd");
      const spanUm = Math.max(box[2] - box[0], box[3] - box[1]);
      context.globalAlpha = clamp(spanUm / this.heat.sigmaUm / 6 - 1, 0, 1); // Near, it gives way.
      context.drawImage(this.heat.canvas, 0, 0, ...this.heat.sizeUm);
    }
    context.restore();
    if ($("show-figures").checked) {
      drawMarkers(context, view, figures.all.filter(({ counted, mark }) => counted || mark));
    }
    for (const { box, label, isHotspot } of this.page.windows().reverse()) {
      const [[left, top], [right, bottom]] = [toPx(box[0], box[1]), toPx(box[2], box[3])];
      const path = new Path2D();
      path.rect(left, top, right - left, bottom - top);
      context.setLineDash(isHotspot ? [] : [6, 4]);
      strokeWithEdge(context, path, "#fff", isHotspot ? 2.5 : 1.6);
      context.setLineDash([]);
      context.font = "600 11px sans-serif";
      const above = top > 18 ? top - 18 : top + 2;
      context.fillStyle = isHotspot ? "#14304a" : "#fff";
      context.fillRect(left - 1, above, context.measureText(label).width + 10, 16);
      context.fillStyle = isHotspot ? "#fff" : "#14304a";
      context.fillText(label, left + 4, above + 12);
    }
    if (chosen) drawCrosshair(context, view, chosen);
  }
}
