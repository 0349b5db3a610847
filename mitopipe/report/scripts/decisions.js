// What the reader decides in this page: a log of edits over the review that the page came with.
// The browser keeps each edit until `recount` has applied a file that holds it.

class Decisions {
  constructor(data) {
    this.data = data;
    this.key = `mitopipe ${location.pathname} ${JSON.stringify(data.slide)}`;
    this.isKept = true;
    this.load();
  }

  load() {
    const fresh = { session: Math.random().toString(36).slice(2), clock: 0, saved: 0, edits: [] };
    this.log = this.#storage((storage) => JSON.parse(storage.getItem(this.key))) ?? fresh;
    const applied = this.data.applied[this.log.session] ?? 0;
    this.log.edits = this.log.edits.filter(({ time }) => time > applied);
    this.#replay();
  }

  /** An edit is `{mark}` or `{threshold}`. */
  make(edit) {
    const before = edit.mark
      ? { mark: this.byPlace.get(placeOf(edit.mark)) ?? { ...edit.mark, verdict: "withdrawn" } }
      : { threshold: this.threshold };
    this.#append({ ...edit, before });
  }

  /** Undoing is an edit too, so that it also reaches results that were already recounted. */
  undo() {
    const last = this.#undoable;
    const { before } = last;
    last.before = null;
    this.#append(before);
    return last;
  }

  get canUndo() {
    return Boolean(this.#undoable);
  }

  get isUnsaved() {
    return this.log.edits.some(({ time }) => time > this.log.saved);
  }

  get isUnapplied() {
    return this.log.edits.length > 0;
  }

  /** The content of a corrections file. */
  save() {
    const { data, threshold, log } = this;
    const savedAt = new Date().toISOString();
    log.saved = log.clock;
    // A browser would number a second file of one name, and the older would be taken for it.
    const stamp = savedAt.slice(0, 19).replace(/[-:]/g, "");
    const name = data.name.replace(/^[.-]|[^\p{L}\p{N}._-]/gu, "_").slice(0, 60);
    log.file = `${name}.corrections-${stamp}.json`;
    this.#keep();
    const own = { score: threshold, model_sha256: data.model_sha256 };
    const earlier = new Set(data.marks);
    const corrections = {
      format_version: data.format_version,
      slide: data.slide,
      threshold: threshold === data.model_threshold ? null : own,
      marks: this.marks.filter((mark) => !earlier.has(mark)),
      earlier_marks: this.marks.filter((mark) => earlier.has(mark)),
      withdrawn_um: [...this.byPlace.values()]
        .filter(({ verdict }) => verdict === "withdrawn")
        .map(({ x_um, y_um }) => [x_um, y_um]),
      folder: data.name,
      saved_at: savedAt,
      edits: { [log.session]: log.clock },
    };
    return JSON.stringify(corrections, null, 1);
  }

  get #undoable() {
    return this.log.edits.findLast(({ before }) => before);
  }

  #append(edit) {
    this.log.edits.push({ ...edit, model: this.data.model_sha256, time: ++this.log.clock });
    this.#keep();
    this.#replay();
  }

  #replay() {
    this.byPlace = new Map(this.data.marks.map((mark) => [placeOf(mark), mark]));
    this.threshold = this.data.threshold;
    for (const { mark, threshold, model } of this.log.edits) {
      if (mark) this.byPlace.set(placeOf(mark), mark);
      else if (model === this.data.model_sha256) this.threshold = threshold;
    }
    this.marks = [...this.byPlace.values()].filter(({ verdict }) => verdict !== "withdrawn");
  }

  #keep() {
    this.#storage((storage) => storage.setItem(this.key, JSON.stringify(this.log)));
  }

  #storage(use) {
    try {
      return use(localStorage);
    } catch {
      this.isKept = false; // Switched off, or full.
    }
  }
}
