// Fits a live picture to the room that it has. Pure: markup and measures in, markup out.

import { SEAM } from "./patch.js";

const FINGER = 32; // pixels that a target must have each way, or be magnified first
const GAP = 4; // pixels between the two parts of an annex
const CORNER = 10; // pixels
const BOX = /^<rect x="(.*?)" y="(.*?)" width="(.*?)" height="(.*?)"/;
const PLACE = /^<g transform="translate\((\S+) (\S+?)\)/;
const SCENERY = /^(<g transform="translate\(0 0\)" data-id="[^"]*" data-kind="shape"[^>]*><g>)(.*)(<\/g><\/g>)$/s;

/**
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 *
 * @typedef {object} Room In pixels, from the corner of the whole table.
 * @property {Box} table
 * @property {Box} stage
 * @property {Box | null} annex Beside the stage, for what lies outside a tall picture's band.
 *
 * @typedef {{top: number, bottom: number, x: number, y: number, zoom: number}} Pane A strip, and where it goes.
 *
 * @typedef {object} Spot Something that can be touched, about its centre, in the fitted picture's units.
 * @property {string} id
 * @property {string | null} pick
 * @property {number} x
 * @property {number} y
 * @property {number} width
 * @property {number} height
 * @property {boolean} crowded Its neighbours leave too little of it for a finger.
 */

/** @param {string} markup */
export function measures(markup) {
  const [width, height] = (/viewBox="0 0 (\S+) (\S+?)"/.exec(markup) ?? []).slice(1).map(Number);
  const band = /^<svg [^>]*data-band="(\S+) (\S+?)"/.exec(markup)?.slice(1).map(Number) ?? null;
  return { width, height, band };
}

/**
 * `scale` is in pixels to a unit.
 * @param {string} markup
 * @param {Room} room
 * @param {string} name Unique in the page, for the ids of clip paths.
 * @returns {{markup: string, spots: Spot[], scale: number}}
 */
export function fitted(markup, room, name) {
  const { width, height, band } = measures(markup);
  const { stage, annex } = room;
  const [top, bottom] = annex && band ? band : [0, height];
  const scale = Math.min(stage.width / width, stage.height / (bottom - top));
  let parts = markup.split(SEAM);
  if (annex && band) {
    const left = stage.x + (stage.width - width * scale) / 2;
    const up = stage.y + (stage.height - (bottom - top) * scale) / 2 - top * scale;
    /** @param {Box} box */
    const inUnits = (box) => ({
      x: (box.x - left) / scale,
      y: (box.y - up) / scale,
      width: box.width / scale,
      height: box.height / scale,
    });
    const panes = panesOf(width, height, band, inUnits(annex), GAP / scale);
    parts = folded(parts, panes, inUnits(room.table), { name, width, corner: CORNER / scale });
  }
  const spots = parts.map(spotOf);
  const pressable = spots.flatMap((spot) => (spot?.pick ? [spot] : []));
  const grown = spots.map((spot) => (spot?.pick ? widened(spot, pressable, FINGER / scale) : spot));
  return {
    markup: parts.map((part, n) => boxed(part, grown[n] === spots[n] ? null : grown[n])).join(SEAM),
    spots: grown.flatMap((spot) => spot ?? []),
    scale,
  };
}

/**
 * The band stays where it is. What lies above it and below it goes into the annex.
 * @param {number} width
 * @param {number} height
 * @param {number[]} band
 * @param {Box} annex
 * @param {number} gap
 * @returns {Pane[]}
 */
function panesOf(width, height, [top, bottom], annex, gap) {
  const parting = top && bottom < height ? gap : 0;
  const zoom = Math.min(annex.width / width, (annex.height - parting) / (top + height - bottom));
  const x = annex.x + (annex.width - width * zoom) / 2;
  return [
    { top, bottom, x: 0, y: 0, zoom: 1 },
    { top: 0, bottom: top, x, y: annex.y, zoom },
    { top: bottom, bottom: height, x, y: annex.y + parting + (top - bottom) * zoom, zoom },
  ].filter((pane) => pane.top < pane.bottom);
}

/**
 * @param {string[]} parts
 * @param {Pane[]} panes
 * @param {Box} view
 * @param {{name: string, width: number, corner: number}} clip
 */
function folded([opening, table, ...parts], panes, view, { name, width, corner }) {
  const clips = panes.map(({ top, bottom, zoom }, n) => {
    const outline = `<rect y="${top}" width="${width}" height="${bottom - top}" rx="${short(corner / zoom)}"></rect>`;
    return `<clipPath id="${name}-${n}">${outline}</clipPath>`;
  });
  /** @param {string} art */
  const cut = (art) =>
    panes.map((pane, n) => `<g transform="${placed(pane, 0, 0)}" clip-path="url(#${name}-${n})">${art}</g>`).join("");
  const viewBox = [view.x, view.y, view.width, view.height].map(short).join(" ");
  return [
    opening.replace(/viewBox=".*?"/, `viewBox="${viewBox}" class="fg-folded"`),
    `<g>${clips.join("")}${cut(table)}</g>`,
    ...parts.map((part) => {
      const scenery = SCENERY.exec(part);
      return scenery ? scenery[1] + cut(scenery[2]) + scenery[3] : moved(part, panes);
    }),
  ];
}

/**
 * An element goes with the pane in which its centre lies.
 * @param {string} part
 * @param {Pane[]} panes
 */
function moved(part, [band, ...others]) {
  const [spot, place] = [spotOf(part), PLACE.exec(part)];
  const y = spot?.y ?? Number(place?.[2] ?? /^<text x=".*?" y="(.*?)"/.exec(part)?.[1]);
  const pane = y < band.top ? others[0] : y > band.bottom ? others.at(-1) : undefined;
  if (!pane) return part;
  if (place) return `<g transform="${placed(pane, Number(place[1]), y)}${part.slice(place[0].length)}`;
  if (!spot) return `<g transform="${placed(pane, 0, 0)}">${part}</g>`;
  const { zoom } = pane;
  const [width, height] = [spot.width * zoom, spot.height * zoom];
  return boxed(part, { x: pane.x + spot.x * zoom, y: pane.y + y * zoom, width, height });
}

/**
 * @param {Pane} pane
 * @param {number} x
 * @param {number} y
 */
function placed({ x: across, y: down, zoom }, x, y) {
  return `translate(${short(across + x * zoom)} ${short(down + y * zoom)}) scale(${zoom.toFixed(4)})`;
}

/**
 * @param {string} part
 * @returns {Spot | null}
 */
function spotOf(part) {
  const box = BOX.exec(part);
  const id = box && attribute(part, "data-spot");
  if (!box || id === null) return null;
  const [left, top, width, height] = box.slice(1).map(Number);
  const pick = attribute(part, "data-pick") ?? attribute(part, "data-repick");
  return { id, pick, x: left + width / 2, y: top + height / 2, width, height, crowded: false };
}

/**
 * A small target grows to a finger's size, as far as its neighbours let it.
 * @param {Spot} spot
 * @param {Spot[]} pressable
 * @param {number} finger
 */
function widened(spot, pressable, finger) {
  if (Math.min(spot.width, spot.height) >= finger) return spot;
  let [width, height] = [finger * 1.03, finger * 1.03];
  for (const other of pressable) {
    if (other === spot) continue;
    const [across, down] = [Math.abs(other.x - spot.x), Math.abs(other.y - spot.y)];
    const [wide, high] = [Math.min(across, 2 * across - other.width), Math.min(down, 2 * down - other.height)];
    if (wide - spot.width > high - spot.height) width = Math.min(width, wide);
    else height = Math.min(height, high);
  }
  [width, height] = [Math.max(width, spot.width), Math.max(height, spot.height)];
  return { ...spot, width, height, crowded: Math.min(width, height) < finger };
}

/**
 * @param {string} part
 * @param {Box | null} box About its centre.
 */
function boxed(part, box) {
  if (!box) return part;
  const [x, y, width, height] = [box.x - box.width / 2, box.y - box.height / 2, box.width, box.height].map(short);
  return part.replace(BOX, `<rect x="${x}" y="${y}" width="${width}" height="${height}"`);
}

/**
 * @param {string} part
 * @param {string} name
 */
function attribute(part, name) {
  const at = part.indexOf(` ${name}="`);
  if (at < 0) return null;
  const value = part.slice(at + name.length + 3, part.indexOf('"', at + name.length + 3));
  return value.replaceAll("&lt;", "<").replaceAll("&gt;", ">").replaceAll("&quot;", '"').replaceAll("&amp;", "&");
}

/** @param {number} value */
function short(value) {
  return Math.round(value * 100) / 100;
}

/**
 * The same picture, with nothing in it to press.
 * @param {string} markup
 */
export function withoutPicks(markup) {
  return markup.replace(/ data-(?:re)?pick="[^"]*"/g, ' aria-disabled="true"');
}
