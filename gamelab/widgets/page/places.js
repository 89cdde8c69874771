// Marks over a board's places. A place has the box of its button, and a line also has points.

const NEAR = 14; // how far from a line, in pixels, a click still means it

function placed(element, [x, y, width, height], [left, top, wholeWidth, wholeHeight]) {
  const share = (part, whole) => `${((100 * part) / whole).toFixed(3)}%`;
  Object.assign(element.style, {
    left: share(x - width / 2 - left, wholeWidth),
    top: share(y - height / 2 - top, wholeHeight),
    width: share(width, wholeWidth),
    height: share(height, wholeHeight),
  });
  return element;
}

// `layers` gives places for each class, to be tinted. The last move's boxes get a bar instead.
function overlay(picture, layers) {
  const tints = [], bars = [];
  for (const [name, ids] of Object.entries(layers)) {
    for (const { line, box } of ids.flatMap((id) => picture.places[id] ?? [])) {
      const [x, y, width, height, radius] = box;
      const rect = (left, top, wide, high, rx) =>
        `<rect class="${name}" x="${left}" y="${top}" width="${wide}" height="${high}" rx="${rx}"/>`;
      if (line) tints.push(`<polyline class="${name}" points="${line.join(" ")}"/>`);
      else if (name === "gl-last") bars.push(rect(x - width / 2 + 4, y + height / 2 - 3, width - 8, 5, 2));
      else tints.push(rect(x - width / 2, y - height / 2, width, height, radius));
    }
  }
  const start = `<svg viewBox="${picture.region.join(" ")}" aria-hidden="true">`;
  return [tints, bars].map((shapes) => `${start}${shapes.join("")}</svg>`).join("");
}

// Of these places, the line that the pointer is on, if any.
function lineAt(event, sheet, picture, ids) {
  const frame = sheet.getBoundingClientRect();
  const scale = frame.width / picture.region[2];
  const x = picture.region[0] + (event.clientX - frame.left) / scale;
  const y = picture.region[1] + (event.clientY - frame.top) / scale;
  let nearest, least = NEAR / scale;
  for (const id of ids) {
    const points = picture.places[id].line ?? [];
    points.slice(1).forEach(([bx, by], i) => {
      const [ax, ay] = points[i];
      const [dx, dy] = [bx - ax, by - ay];
      const t = Math.max(0, Math.min(1, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
      const distance = Math.hypot(ax + t * dx - x, ay + t * dy - y);
      if (distance < least) [nearest, least] = [id, distance];
    });
  }
  return nearest;
}
