title: Gomoku
other_names: [Omok, Go Bang, Gomok-narabe]
origin:
  en: Japan
  it: Giappone
players: 2
board: 15x15
families: [alignment, traditional]
objectives: [align]
mechanisms: [placement]
families_added: [paper-and-pencil]
mechanisms_added: [making-rows, blocking]
age: 7
minutes: 20
needs: [pencil-and-paper, go-set, print-sheet]
themes:
  - {en: Japan, it: Giappone}
  - {en: Asia, it: Asia}
components:
  - en: A board of 15×15 points
    it: Un tavoliere di 15×15 incroci
  - en: Black and white stones
    it: Pietre nere e bianche
related: [go, tris]
magazine:
  issue: "37"
  section: Il Progetto Abstrakta
references:
  - {title: Ludii, url: "https://github.com/Ludeme/Ludii"}
emblem: {icon: material/numeric-5-circle, colour: "#7c5a1e"}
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
  minutes:
    origin: model-labelled
    note:
      en: Not from the games between computers, which block every threat and so last far longer than people’s.
      it: Non viene dalle partite tra computer, che parano ogni minaccia e durano molto più di quelle tra persone.
  needs: model-labelled
  themes: model-labelled
