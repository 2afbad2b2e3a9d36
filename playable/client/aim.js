// Which spot a finger or a mouse meant.

/** @import { Spot } from "./fitting.js" */

const REACH = 20; // pixels of bare table across which a press still finds a target

/**
 * A target on offer under the point; or else any other spot under it; or else the nearest target within reach.
 * @param {Spot[]} spots
 * @param {{x: number, y: number}} point
 * @param {number} scale Pixels to a unit.
 * @returns {Spot | null}
 */
export function aimedAt(spots, { x, y }, scale) {
  /** @param {Spot} spot */
  const beyond = (spot) =>
    Math.hypot(Math.max(0, Math.abs(x - spot.x) - spot.width / 2), Math.max(0, Math.abs(y - spot.y) - spot.height / 2));
  const nearest = spots.toSorted(
    (one, other) =>
      beyond(one) - beyond(other) || Math.hypot(x - one.x, y - one.y) - Math.hypot(x - other.x, y - other.y),
  );
  const under = nearest.filter((spot) => !beyond(spot));
  const inReach = nearest.find((spot) => spot.pick !== null && beyond(spot) * scale <= REACH);
  return under.find((spot) => spot.pick !== null) ?? under[0] ?? inReach ?? null;
}
