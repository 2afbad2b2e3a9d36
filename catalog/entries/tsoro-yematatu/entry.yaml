title: Tsoro Yematatu
other_names: [Tsoro Yematau]
origin:
  en: Zimbabwe
  it: Zimbabwe
players: 2
players_printed: "2"
board: 7
families: [alignment, traditional]
objectives: [align]
mechanisms: [placement, movement, jumping]
mechanisms_added: [making-rows]
age: 5
needs: [counters, print-sheet]
themes:
  - {en: Africa, it: Africa}
  - {en: Zimbabwe, it: Zimbabwe}
components:
  - en: A triangular board of seven points
    it: Un tavoliere triangolare di sette punti
  - en: 3 pieces each
    it: 3 pedine a testa
related: [achi]
magazine:
  issue: "37"
  section: Tre in linea
  authors: [F. Germanà, F. Millela]
references:
  - {title: Ludii, url: "https://github.com/Ludeme/Ludii"}
emblem: {icon: material/triangle-outline, colour: "#6b6a16"}
provenance:
  default: magazine
  board: {origin: outside, source: Ludii}
  other_names:
    origin: magazine
    note:
      en: The article also spells it this way once.
      it: L’articolo lo scrive una volta anche così.
  components:
    origin: outside
    source: Ludii
    note:
      en: The magazine gives the triangle and the pieces; the seven points are Ludii’s.
      it: La rivista indica il triangolo e le pedine; i sette punti vengono da Ludii.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
