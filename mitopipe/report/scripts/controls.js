// Keys and buttons.

function connectControls(page) {
  const { gallery, decisions, data } = page;
  const go = (figure) => figure && page.choose(figure);
  const actions = {
    accept: () => page.decide(page.chosen?.candidate ? "confirmed" : "added"),
    reject: () => page.decide("rejected"),
    clear: () => page.decide("withdrawn"),
    undo: () => page.undo(),
    save: () => page.save(),
    "show-moved": () => page.showHotspot(),
    "threshold-reset": () => page.setThreshold(data.model_threshold),
  };
  for (const [id, action] of Object.entries(actions)) $(id).onclick = action;

  const press = (id) => () => $(id).click();
  const keys = {
    a: press("accept"),
    r: press("reject"),
    c: press("clear"),
    u: press("undo"),
    m: press("show-markers"),
    "ctrl z": press("undo"),
    "ctrl s": press("save"),
    arrowleft: () => go(gallery.beside(page.chosen, -1)),
    arrowright: () => go(gallery.beside(page.chosen, 1)),
    arrowup: () => go(gallery.across(page.chosen, -1)),
    arrowdown: () => go(gallery.across(page.chosen, 1)),
  };
  addEventListener("keydown", (event) => {
    const key = `${event.ctrlKey || event.metaKey ? "ctrl " : ""}${event.key.toLowerCase()}`;
    const isArrow = key.startsWith("arrow");
    const isInField = event.target.matches("select, input:not([type=checkbox])");
    // Left in the field, the next arrow would move the threshold instead of the choice.
    const isDone = key === "enter" || (keys[key] && !isArrow);
    if (isDone && isInField && event.target.matches("input")) event.target.blur();
    if (!keys[key] || event.altKey || (isArrow && isInField)) return;
    event.preventDefault();
    // A key that is held down must not decide figures unseen.
    if (isArrow || !event.repeat) keys[key]();
  });

  // While the slider moves, the counts follow it; where it stops is one step to undo.
  let start = null;
  $("threshold").oninput = ({ target }) => {
    start ??= decisions.threshold;
    decisions.threshold = target.valueAsNumber;
    page.refresh();
  };
  $("threshold").onchange = $("threshold-number").onchange = ({ target }) => {
    [decisions.threshold, start] = [start ?? decisions.threshold, null];
    if (Number.isNaN(target.valueAsNumber)) page.refresh();
    else page.setThreshold(clamp(target.valueAsNumber, data.lowest_threshold, 1));
  };
  // Give the arrow keys back to the gallery.
  $("threshold").onpointerup = ({ target }) => setTimeout(() => target.blur());
  $("filter").onchange = ({ target }) => {
    target.blur();
    page.refresh({ regroup: true });
  };

  addEventListener("storage", ({ key }) => {
    if (key !== decisions.key) return;
    decisions.load(); // The same report is open in another tab.
    page.refresh();
  });
  addEventListener("beforeunload", (event) => {
    if (decisions.isUnsaved && !decisions.isKept) event.preventDefault();
  });
}
