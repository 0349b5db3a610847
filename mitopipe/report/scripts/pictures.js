// Pieces of the slide at several resolutions. Each is decoded when it first comes into view.

class Pictures {
  constructor(pictures, sizeUm, radiusUm) {
    this.pictures = pictures.sort((a, b) => b.spacing_um - a.spacing_um);
    /** Where the centre of a cell may lie for all of it to be shown at full resolution. */
    this.sharpBoxes = pictures
      .filter(({ is_sharp }) => is_sharp)
      .map(({ box_um: [left, top, right, bottom] }) => [
        left < 1 ? 0 : left + radiusUm,
        top < 1 ? 0 : top + radiusUm,
        right > sizeUm[0] - 1 ? sizeUm[0] : right - radiusUm,
        bottom > sizeUm[1] - 1 ? sizeUm[1] : bottom - radiusUm,
      ]);
  }

  showSharply(point) {
    return this.sharpBoxes.some((box) => inBox(point, box));
  }

  /** Paint `box` at `scale` pixels per µm, and call `again` when a missing picture is ready. */
  paint(context, box, scale, again) {
    for (const picture of this.pictures) {
      const [left, top, right, bottom] = picture.box_um;
      if (!overlap(picture.box_um, box) || (right - left) * scale < 24) continue;
      picture.image ??= element("img", { src: picture.url });
      if (!picture.image.complete) {
        picture.image.addEventListener("load", again, { once: true });
        continue;
      }
      const corner = [(left - box[0]) * scale, (top - box[1]) * scale];
      // A coarse picture fades as it is enlarged, so that it does not pass for tissue out of focus.
      context.globalAlpha = picture.is_sharp ? 1 : clamp(5 / (picture.spacing_um * scale), 0.3, 1);
      context.drawImage(picture.image, ...corner, (right - left) * scale, (bottom - top) * scale);
    }
    context.globalAlpha = 1;
  }
}
