// A canvas that shows the slide, pans and zooms, and has a scale bar.

const MAX_SCALE = 12;
const DRAG_PX = 4;

class Viewer {
  /** `overlay(context, viewer)` draws over the pictures; `onPick(point)` hears of clicks. */
  constructor(canvas, pictures, sizeUm, overlay, onPick) {
    Object.assign(this, { canvas, pictures, sizeUm, overlay });
    this.wanted = [0, 0, ...sizeUm];
    new ResizeObserver(this.draw).observe(canvas);
    canvas.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    canvas.addEventListener("pointerdown", (event) => this.#drag(event, onPick));
  }

  get scale() {
    const [left, top, right, bottom] = this.wanted;
    const { clientWidth, clientHeight } = this.canvas;
    return Math.min(clientWidth / (right - left), clientHeight / (bottom - top));
  }

  /** What is in view: the wanted box, widened to the canvas's shape. */
  get box() {
    const [left, top, right, bottom] = this.wanted;
    const [x, y] = [(left + right) / 2, (top + bottom) / 2];
    const across = this.canvas.clientWidth / this.scale / 2;
    const down = this.canvas.clientHeight / this.scale / 2;
    return [x - across, y - down, x + across, y + down];
  }

  show(box) {
    this.wanted = box;
    this.draw();
  }

  centreOn({ x, y }) {
    const [left, top, right, bottom] = this.wanted;
    const [across, down] = [(right - left) / 2, (bottom - top) / 2];
    [x, y] = [clamp(x, 0, this.sizeUm[0]), clamp(y, 0, this.sizeUm[1])];
    this.show([x - across, y - down, x + across, y + down]);
  }

  zoom(factor, { x, y } = this.#centre) {
    const { clientWidth, clientHeight } = this.canvas;
    const least = Math.min(clientWidth / this.sizeUm[0], clientHeight / this.sizeUm[1]) / 2;
    const ratio = this.scale / clamp(this.scale * factor, least, MAX_SCALE);
    this.show(this.box.map((edge, side) => [x, y][side % 2] * (1 - ratio) + edge * ratio));
  }

  pointAt({ offsetX, offsetY }) {
    const [left, top] = this.box;
    return { x: left + offsetX / this.scale, y: top + offsetY / this.scale };
  }

  draw = () => {
    this.frame ??= requestAnimationFrame(() => {
      this.frame = null;
      if (this.canvas.clientWidth && this.canvas.clientHeight) this.#paint();
    });
  };

  get #centre() {
    const [left, top, right, bottom] = this.wanted;
    return { x: (left + right) / 2, y: (top + bottom) / 2 };
  }

  #paint() {
    const { canvas, box, scale } = this;
    const context = sharpContext(canvas, canvas.clientWidth, canvas.clientHeight);
    this.pictures.paint(context, box, scale, this.draw);
    const toPx = (x, y) => [(x - box[0]) * scale, (y - box[1]) * scale];
    this.overlay(context, { box, scale, toPx });

    const decade = 10 ** Math.floor(Math.log10(110 / scale));
    const lengthUm = decade * [5, 2, 1].find((times) => times * decade * scale <= 110.01);
    const bottom = canvas.clientHeight - 8;
    context.fillStyle = "#fffd";
    context.fillRect(8, bottom - 28, Math.max(lengthUm * scale, 44) + 12, 28);
    context.fillStyle = "#1b2733";
    context.fillRect(14, bottom - 8, lengthUm * scale, 3);
    context.font = "12px sans-serif";
    context.fillText(lengthUm < 1000 ? `${lengthUm} µm` : `${lengthUm / 1000} mm`, 14, bottom - 13);
  }

  #wheel(event) {
    event.preventDefault();
    this.zoom(2 ** clamp(-event.deltaY / 200, -1, 1), this.pointAt(event));
  }

  #drag(start, onPick) {
    if (start.button) return;
    const { canvas, scale } = this;
    const { x, y } = this.#centre;
    let moved = false;
    canvas.setPointerCapture(start.pointerId);
    canvas.onpointermove = ({ clientX, clientY }) => {
      const [across, down] = [clientX - start.clientX, clientY - start.clientY];
      moved ||= Math.hypot(across, down) > DRAG_PX;
      if (moved) this.centreOn({ x: x - across / scale, y: y - down / scale });
    };
    canvas.onpointerup = canvas.onpointercancel = (end) => {
      canvas.onpointermove = canvas.onpointerup = canvas.onpointercancel = null;
      if (!moved && end.type === "pointerup") onPick(this.pointAt(end));
    };
  }
}

/** A cleared context in CSS pixels, with as many real ones as the screen has. */
function sharpContext(canvas, width, height) {
  canvas.width = Math.round(width * devicePixelRatio);
  canvas.height = Math.round(height * devicePixelRatio);
  const context = canvas.getContext("2d");
  context.scale(canvas.width / width, canvas.height / height);
  context.imageSmoothingQuality = "high";
  return context;
}
