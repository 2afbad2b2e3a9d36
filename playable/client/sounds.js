// Sound and vibration follow from what the things on the table do, so no game has to ask for them.

/** @import { Frame } from "./messages.js" */

import { survey } from "./motion.js";

/** @typedef {[start: number, pitch: number, length: number, loudness: number]} Note Seconds, hertz, seconds. */

/** @type {Record<string, {wave: OscillatorType, drop: number, notes: Note[], buzz?: number[]}>} */
const SOUNDS = {
  move: { wave: "triangle", drop: 0.55, notes: [[0, 330, 0.07, 0.16]] },
  capture: {
    wave: "triangle",
    drop: 0.45,
    notes: [
      [0, 520, 0.05, 0.16],
      [0.06, 230, 0.13, 0.2],
    ],
    buzz: [25],
  },
  throw: {
    wave: "square",
    drop: 0.6,
    notes: [
      [0, 900, 0.025, 0.04],
      [0.07, 700, 0.025, 0.035],
      [0.12, 1050, 0.02, 0.03],
      [0.2, 780, 0.03, 0.025],
    ],
  },
  turn: {
    wave: "sine",
    drop: 1,
    notes: [
      [0.12, 660, 0.12, 0.05],
      [0.21, 880, 0.2, 0.05],
    ],
    buzz: [12],
  },
  end: {
    wave: "sine",
    drop: 1,
    notes: [
      [0.1, 523, 0.22, 0.07],
      [0.24, 659, 0.22, 0.07],
      [0.38, 784, 0.22, 0.07],
      [0.52, 1047, 0.5, 0.06],
    ],
    buzz: [30, 60, 30, 60, 70],
  },
};
const APART = 70; // milliseconds, at least, from one sound of a kind to the next
const IDLE = 20_000; // milliseconds of silence after which the audio device is let go

/**
 * @param {{gone: Element[], come: Element[]}} changed
 * @returns {string | null}
 */
export function soundOf({ gone, come }) {
  const [before, after] = [gone, come].map((nodes) => [...survey(nodes).values()]);
  const was = new Map(before.map((thing) => [thing.id, thing]));
  if (after.some(({ id, kind, face }) => kind === "die" && face && face !== was.get(id)?.face)) return "throw";
  const solid = after.filter(({ kind }) => kind === "piece" || kind === "card");
  const arrived = solid.filter(({ id, x, y }) => was.get(id)?.x !== x || was.get(id)?.y !== y);
  const left = before.filter(({ id, kind }) => kind === "piece" && !after.some((thing) => thing.id === id));
  const ousted = left.some((old) => arrived.some(({ x, y, like }) => x === old.x && y === old.y && like !== old.like));
  if (ousted || left.length > arrived.length) return "capture";
  return arrived.length || solid.some(({ id, face }) => face !== was.get(id)?.face) ? "move" : null;
}

/** @type {AudioContext | undefined} */
let audio;
let resting = 0;

export class Sounds {
  /** @type {Frame | null} */
  #last = null;
  #waited = false; // others have played since a person here was last asked
  /** @type {Record<string, number>} */
  #heard = {};

  /**
   * @param {Frame} frame
   * @param {{gone: Element[], come: Element[]}} changed
   * @param {{fresh: boolean, aloud: boolean}} how
   */
  follow(frame, changed, { fresh, aloud }) {
    const last = fresh ? null : this.#last;
    const asked = frame.state === "ready" && !frame.race;
    const yourTurn = asked && this.#waited;
    this.#last = frame;
    this.#waited = !asked && !fresh && (this.#waited || frame.others);
    if (!aloud || !last || !navigator.userActivation?.hasBeenActive) return;
    const played = frame.state === "busy" || last.state === "busy" || frame.cursor !== last.cursor;
    // Those who look away must not hear what kind of move is being made.
    const move = frame.private || last.private ? frame.moves > last.moves && "move" : played && soundOf(changed);
    const occasion = frame.state === "over" && last.state !== "over" ? "end" : yourTurn && "turn";
    if (document.hidden) return occasion ? this.#play(occasion) : undefined; // a hidden page is never painted
    // After the frame is painted: opening the audio device takes longer than drawing.
    for (const name of [move, occasion]) if (name) requestAnimationFrame(() => setTimeout(() => this.#play(name), 4));
  }

  /** The reader is wanted, for something that no frame shows. */
  call() {
    if (navigator.userActivation?.hasBeenActive) this.#play("turn");
  }

  /** @param {string} name */
  #play(name) {
    if (performance.now() - (this.#heard[name] ?? -APART) < APART) return;
    this.#heard[name] = performance.now();
    const { wave, drop, notes, buzz } = SOUNDS[name];
    if (buzz) navigator.vibrate?.(buzz);
    const device = audio ?? new AudioContext();
    audio = device;
    device.resume().catch(() => {});
    clearTimeout(resting);
    resting = setTimeout(() => device.suspend(), IDLE);
    for (const [start, pitch, length, loudness] of notes) {
      const [from, until] = [device.currentTime + start, device.currentTime + start + length];
      const [tone, volume] = [new OscillatorNode(device, { type: wave }), new GainNode(device, { gain: 0 })];
      tone.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(pitch * drop, until);
      volume.gain.setValueAtTime(0, from).linearRampToValueAtTime(loudness, from + 0.004);
      volume.gain.exponentialRampToValueAtTime(0.001, until);
      tone.connect(volume).connect(device.destination);
      tone.start(from);
      tone.stop(until);
    }
  }
}
