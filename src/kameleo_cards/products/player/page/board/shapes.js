// SVG elements, and the symbols that the board shares with the printed explanations. Each is centred on (0, 0).

/** @import { Kind } from "../types.js" */

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function svgShape(tag, attributes = {}, ...children) {
  const shape = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) shape.setAttribute(name, String(value));
  shape.append(...children);
  return shape;
}

/** @param {{ x: number, y: number, angle?: number }} pose @param {number} scale */
export function poseTransform({ x, y, angle = 0 }, scale = 1) {
  return `translate(${x} ${y}) rotate(${angle}) scale(${scale})`;
}

/**
 * The children are free to have a CSS transform of their own, which would replace this one.
 * @param {{ x: number, y: number, angle?: number }} pose
 * @param {Node[]} children
 */
export function shapesAt(pose, ...children) {
  return svgShape("g", { transform: poseTransform(pose) }, ...children);
}

/** @param {string} name @param {Node[]} children */
export function shapeGroup(name, ...children) {
  return svgShape("g", { class: name }, ...children);
}

/** @param {string} name @param {number} size @param {number} radius */
export function squareShape(name, size, radius) {
  return svgShape("rect", { class: name, x: -size / 2, y: -size / 2, width: size, height: size, rx: radius });
}

/** @param {string} name @param {string} href @param {number} size */
export function pictureShape(name, href, size) {
  return svgShape("image", { class: name, href, x: -size / 2, y: -size / 2, width: size, height: size });
}

/** @param {string} name @param {number} reach */
export function crossShape(name, reach) {
  return svgShape("path", {
    class: name,
    d: `M${-reach} ${-reach}L${reach} ${reach}M${reach} ${-reach}L${-reach} ${reach}`,
  });
}

/** @param {string} name @param {string | number} text @param {number} radius */
export function badgeShape(name, text, radius) {
  return shapeGroup(
    `board-badge ${name}`,
    svgShape("circle", { r: radius }),
    svgShape("text", { "font-size": radius * 1.4, dy: "0.35em" }, String(text)),
  );
}

/** @param {number} number @param {Kind} kind @param {number} radius */
export function biteShape(number, kind, radius) {
  return badgeShape(`board-bite board-kind-${kind}`, number, radius);
}

/** @param {number} radius */
export function starShape(radius) {
  const points = Array.from({ length: 10 }, (_, index) => {
    const reach = index % 2 ? radius * 0.5 : radius;
    const angle = (index * Math.PI) / 5;
    return `${Math.sin(angle) * reach},${-Math.cos(angle) * reach}`;
  });
  return svgShape("polygon", { class: "board-star", points: points.join(" ") });
}
