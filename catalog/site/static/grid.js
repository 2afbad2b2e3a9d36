// The grid that the reader resizes. At half-cell steps, a point's odd coordinates tell what it is.
const PARTS = ["corner", "side", "centre"];

const grid = document.getElementById("grid");
const picture = grid.querySelector("svg");
const form = grid.querySelector("form");
const upTo = (last) => Array.from({ length: last + 1 }, (_, n) => n);

function draw() {
  const [files, ranks] = [form.files.valueAsNumber, form.ranks.valueAsNumber];
  const [width, height] = [2 * files, 2 * ranks];
  const places = upTo(width).flatMap((x) => upTo(height).map((y) => ({ x, y, part: PARTS[(x % 2) + (y % 2)] })));
  const shown = places.filter(({ part }) => form[part].checked);
  const lines = [...upTo(ranks).map((n) => `M0 ${2 * n}H${width}`), ...upTo(files).map((n) => `M${2 * n} 0V${height}`)];

  picture.setAttribute("viewBox", `-.4 -.4 ${width + 0.8} ${height + 0.8}`);
  picture.querySelector(".fg-grid__paper").setAttribute("d", `M0 0H${width}V${height}H0Z`);
  picture.querySelector(".fg-grid__lines").setAttribute("d", lines.join(""));
  picture.querySelector("g").innerHTML = shown
    .map(({ x, y, part }) => `<use class="fg-grid__${part}" href="#grid-${part}" x="${x}" y="${y}"/>`)
    .join("");

  const counts = { files, ranks, board: `${files}×${ranks}`, total: shown.length };
  for (const part of PARTS) counts[part] = places.filter((place) => place.part === part).length;
  for (const count of form.querySelectorAll("[data-count]")) count.textContent = counts[count.dataset.count];

  const sizes = [...form.querySelectorAll("[data-most]")];
  const size = sizes.find((link) => files * ranks <= Number(link.dataset.most));
  for (const link of sizes) link.hidden = link !== size;
}

for (const control of form.elements) control.disabled = false;
form.oninput = draw;
form.onsubmit = (event) => event.preventDefault();
draw();
