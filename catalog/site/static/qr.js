// A QR code for any text. The build puts the library beside this script: see catalog/site/libraries.py.

/** @type {{renderSVG?: (text: string, options: object) => string}} */
const { renderSVG } = await import(new URL("libraries/uqr.js", import.meta.url).href);

/**
 * Black on white in any theme, with the margin that readers need. Null if the site was built without the library.
 * @param {string} text
 */
export function qrCode(text) {
  if (!renderSVG) return null;
  const drawn = renderSVG(text, { ecc: "M", border: 4, pixelSize: 4 });
  const svg = new DOMParser().parseFromString(drawn, "image/svg+xml").documentElement;
  svg.setAttribute("shape-rendering", "crispEdges");
  svg.setAttribute("aria-hidden", "true");
  return svg;
}
