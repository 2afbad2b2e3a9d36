// Speaks to a host through whatever transport it is handed, and keeps the frames coming at their pace.
// It touches neither the page nor storage.

/** @import { Frame, FrameMessage, Message, Request, Transport } from "./messages.js" */

/**
 * @typedef {object} Audience
 * @property {(messages: Message[], request: Request) => void} hear
 * @property {(state: string) => void} onState
 * @property {(late: boolean) => void} onLate An answer is overdue, or has come at last.
 * @property {(reason: string, request: Request) => void} onFailure
 */

const DECISIONS = ["pick", "type", "resign"]; // they name the seat and the decision of the frame on show
const [LATE, LATE_THOUGHT] = [400, 2200]; // milliseconds

export class Client {
  #transport;
  #pace;
  #audience;
  #turn = 0; // raised by every request, so that anything planned earlier is dropped
  /** @type {FrameMessage | null} */
  #last = null;
  #stops = 0; // an answer to what was asked before the last of them is not heard
  #overdue = 0;
  #hurried = false;
  /** @type {(() => void) | null} Ends the present pause. */
  #wake = null;
  /** Whether the host holds this board's game. */
  seated = false;

  /**
   * @param {Transport} transport
   * @param {(frame: Frame) => number} pace Multiplies a frame's pause.
   * @param {Audience} audience
   */
  constructor(transport, pace, audience) {
    this.#transport = transport;
    this.#pace = pace;
    this.#audience = audience;
  }

  /** @returns {Frame | undefined} */
  get frame() {
    return this.#last?.frame;
  }

  /** For the frame on show. What can be seen only once is never hurried past unseen. */
  get pace() {
    const { frame } = this;
    return !frame || (this.#hurried && !frame.fleeting) ? 0 : this.#pace(frame);
  }

  /** Go on with no pauses, until a person is wanted. Races keep their own time. */
  skip() {
    if (this.frame?.state !== "busy" || this.frame.race) return;
    this.#hurried = true;
    this.#wake?.();
  }

  /**
   * Resolves to the host's messages, or to null if it could not be reached.
   * @param {Request} request
   */
  async send(request) {
    const turn = ++this.#turn;
    this.#hurried &&= request.do === "advance";
    // The passing of time must not stop anyone from pressing.
    if (this.seated && (request.do !== "race" || "pick" in request)) this.#audience.onState("busy");
    const naming = DECISIONS.includes(request.do) && { seat: this.#last?.seat, decision: this.#last?.decision };
    const messages = await this.#call({ ...request, ...naming });
    if (!messages) return null;
    const shown = messages.find((message) => message.says === "frame");
    this.#last = shown ?? this.#last;
    this.seated ||= Boolean(shown);
    this.#audience.hear(messages, request);
    if (turn === this.#turn && this.seated && this.frame) {
      this.#audience.onState(this.frame.state);
      if (this.frame.state === "busy") this.#carryOn(turn, this.frame.wait * this.pace);
    }
    return messages;
  }

  /** Drop whatever was planned. The host no longer holds the game. */
  stop() {
    this.#turn++;
    this.#stops++;
    this.seated = false;
  }

  /** @param {Request} request */
  async #call(request) {
    const stops = this.#stops;
    let late = false;
    const grumble = () => {
      late = true;
      this.#audience.onLate(++this.#overdue > 0);
    };
    const patience = this.seated ? setTimeout(grumble, request.do === "think" ? LATE_THOUGHT : LATE) : 0;
    try {
      const messages = await this.#transport.send(request);
      return stops === this.#stops ? messages : null;
    } catch (error) {
      if (stops !== this.#stops) return null;
      this.stop();
      this.#audience.onFailure(Object(error).reason, request);
      console.warn(error);
      return null;
    } finally {
      clearTimeout(patience);
      if (late) this.#audience.onLate(--this.#overdue > 0);
    }
  }

  /**
   * The computer thinks while the last move is still being shown.
   * @param {number} turn
   * @param {number} wait
   */
  async #carryOn(turn, wait) {
    const pause = new Promise((wake) => {
      this.#wake = () => wake(null);
      if (wait) setTimeout(wake, wait);
      else wake(null);
    });
    await Promise.all([this.#call({ do: "think" }), pause]);
    if (turn === this.#turn) this.send({ do: "advance" });
  }
}
