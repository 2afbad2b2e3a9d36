title: Oware
other_names: [Awalé, Awari, Wari, Warri, Ouri, Ayoayo]
origin:
  en: West Africa
  it: Africa occidentale
players: 2
board: 6x2
families: [mancala, traditional]
objectives: [capture]
mechanisms: [sowing, capture]
mechanisms_added: [chain-moves, forced-move]
age: 7
needs: [seeds, print-sheet]
themes:
  - {en: Africa, it: Africa}
  - {en: seeds, it: semi}
  - {en: harvest, it: raccolto}
components:
  - en: A board with two rows of six pits
    it: Una tavola con due file di sei buche
  - en: 48 seeds
    it: 48 semi
related: [selus]
magazine:
  issue: "37"
  section: Il Progetto Abstrakta
references:
  - {title: Ludii, url: "https://github.com/Ludeme/Ludii"}
emblem: {icon: material/grain, colour: "#9a4a22"}
provenance:
  default: magazine
  board: {origin: outside, source: Ludii}
  other_names: {origin: outside, source: Ludii}
  origin: {origin: outside, source: Ludii}
  players: {origin: outside, source: Ludii}
  components: {origin: outside, source: Ludii}
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
