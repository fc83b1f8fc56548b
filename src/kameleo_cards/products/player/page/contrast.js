// A theme may give a level any colour, but the white text of headers and buttons must be readable on it.

const BAND_NAMES = ["brand", "easy", "medium", "hard", "expert"];
/** WCAG AA asks for 4.5. The rest allows for a hovered button. */
const LEAST_CONTRAST = 4.7;

/** @param {number[]} channels Red, green and blue, from 0 to 255. */
function contrastWithWhite(channels) {
  const [red, green, blue] = channels.map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05);
}

/**
 * Sets each --X-band to --X-main, darkened no more than it must be.
 * @param {HTMLElement} root
 */
export function setBandColours(root) {
  // The browser turns any way of writing a colour into "rgb(r, g, b)".
  const probe = root.appendChild(document.createElement("span"));
  for (const name of BAND_NAMES) {
    probe.style.color = `var(--${name}-main)`;
    let channels = (getComputedStyle(probe).color.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
    while (contrastWithWhite(channels) < LEAST_CONTRAST) {
      channels = channels.map((channel) => Math.floor(channel * 0.97));
    }
    root.style.setProperty(`--${name}-band`, `rgb(${channels.join(" ")})`);
  }
  probe.remove();
}
