// The shapes of what a host sends. playable/host/messages.py and playable/present/frame.py define them.

/**
 * @typedef {object} Frame
 * @property {"ready" | "busy" | "over"} state
 * @property {number} wait
 * @property {number | null} asked
 * @property {number | null} viewer
 * @property {string[]} stems
 * @property {string[]} chosen
 * @property {boolean} curtain
 * @property {boolean} private
 * @property {boolean} others
 * @property {boolean} fleeting
 * @property {Record<string, string>} html
 * @property {string[]} log
 * @property {Record<string, boolean>} can
 * @property {number} cursor
 * @property {number} moves
 * @property {object} [race]
 * @property {{step: number, steps: number, heading: string}} [lesson] Its step is 0 when it is done.
 *
 * @typedef {{says: "frame", frame: Frame, seat: number | null, decision: number, notice: string | null}} FrameMessage
 *
 * @typedef {object} SaveMessage
 * @property {"save"} says
 * @property {string | null} save
 * @property {{status: string, moves: number} | null} about
 * @property {boolean} another
 * @property {string | null} saved
 * @property {Record<string, unknown>} form
 * @property {string[]} switches
 * @property {string[]} solved
 *
 * @typedef {{says: "file", text: string, suffix: string}} FileMessage
 * @typedef {{says: "choices", titles: string[]}} ChoicesMessage
 * @typedef {{says: "error" | "link", text: string}} TextMessage
 * @typedef {FrameMessage | SaveMessage | FileMessage | ChoicesMessage | TextMessage} Message
 *
 * @typedef {{do: string} & Record<string, unknown>} Request
 *
 * @typedef {object} Transport A line to a host.
 * @property {(request: Request) => Promise<Message[]>} send Rejects with an Error that has a `reason`.
 * @property {(listener: Listener) => void} listen
 * @property {() => void} warm The host will soon be wanted.
 * @property {() => void} close
 *
 * @typedef {object} Listener
 * @property {(fraction: number) => void} onProgress The host is still on its way.
 * @property {() => void} onLost The host has gone, and the game that it held.
 */

export {};
