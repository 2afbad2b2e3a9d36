// The page on which a room's code is typed.

import { whereabouts } from "./room-address.js";
import { askOnce } from "./room-line.js";

const form = /** @type {HTMLFormElement} */ (document.querySelector(".fg-joining"));
const notice = /** @type {HTMLElement} */ (document.querySelector(".fg-joining + [role=alert]"));
const { none = "", unreached = "" } = form.dataset;

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  notice.textContent = "";
  const found = await whereabouts().catch(() => null);
  const answer = found && (await askOnce(found.server, { do: "find", code: new FormData(form).get("code") }));
  if (answer?.says === "found") location.assign(`../games/${answer.game}/?room=${answer.room}`);
  else notice.textContent = answer?.text ?? unreached;
});

if ((await whereabouts().catch(() => true)) === null) {
  form.hidden = true;
  notice.textContent = none;
}
