title: Go
other_names: [Weiqi]
origin:
  en: China
  it: Cina
players: 2
board: 9x9
families: [conquest, traditional]
objectives: [territory]
mechanisms: [placement, capture]
mechanisms_added: [enclosure, no-going-back]
age: 8
needs: [go-set, print-sheet]
themes:
  - {en: China, it: Cina}
  - {en: Japan, it: Giappone}
  - {en: Asia, it: Asia}
components:
  - en: A board of 19×19 points, or of 9×9 for short games
    it: Un tavoliere di 19×19 incroci, o di 9×9 per le partite brevi
  - en: Black and white stones
    it: Pietre nere e bianche
related: [gomoku]
magazine:
  issue: "37"
  section: Il Progetto Abstrakta
references:
  - {title: Ludii, url: "https://github.com/Ludeme/Ludii"}
emblem: {icon: material/yin-yang, colour: "#33393b"}
provenance:
  default: magazine
  board:
    origin: magazine
    note:
      en: The size announced for NonSoloGo. The full board is 19×19.
      it: La misura annunciata per NonSoloGo. Il goban intero è 19×19.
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
