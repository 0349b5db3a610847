// The counts at the top, and what is left to do.

function showCounts({ data, figures, decisions, tissue, gallery, isAtypical }) {
  const { hotspot, counted } = figures;
  const isReviewed = decisions.marks.length > 0 || decisions.threshold !== data.model_threshold;
  const inHotspot = counted.filter((figure) => figures.inHotspot(figure));
  const open = inHotspot.filter(({ mark }) => !mark).length;
  const done = figures.all.filter((figure) => figure.mark && figures.inHotspot(figure)).length;
  const atypical = counted.filter(isAtypical).length;
  const texts = {
    "hotspot-count": whole(hotspot.count),
    "hotspot-tissue": rounded(hotspot.tissue_mm2),
    mitoses: whole(counted.length),
    atypical: atypical ? `${whole(atypical)} may be atypical` : "",
    density: rounded(counted.length / tissue.areaMm2),
    "corrections-file": decisions.log.file,
    progress: `${whole(done)} of ${whole(done + open)}`,
    decisions: ["confirmed", "rejected", "added"]
      .map((state) => [decisions.marks.filter(({ verdict }) => verdict === state).length, state])
      .map(([count, state]) => `${whole(count)}\u00a0${STATE_NAMES[state].toLowerCase()}`)
      .join(" · "),
  };
  for (const [id, text] of Object.entries(texts)) $(id).textContent = text;
  document.body.classList.toggle("reviewed", isReviewed);

  $("threshold").value = $("threshold-number").value = decisions.threshold;
  $("threshold-reset").disabled = decisions.threshold === data.model_threshold;
  $("undo").disabled = !decisions.canUndo;
  $("unsaved").hidden = !decisions.isUnsaved;
  $("unapplied").hidden = decisions.isUnsaved || !decisions.isUnapplied;
  $("unkept").hidden = decisions.isKept;

  const outside = (figure) => gallery.hotspotBox && !inBox(figure, gallery.hotspotBox);
  const newcomers = inHotspot.filter((figure) => !figure.mark && outside(figure)).length;
  $("moved").hidden = !newcomers;
  $("newcomers").textContent = plural(newcomers, "unreviewed figure");
}
