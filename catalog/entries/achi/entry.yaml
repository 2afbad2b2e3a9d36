title: Achi
origin:
  en: Ghana (Ashanti)
  it: Ghana (Ashanti)
players: 2
players_printed: "2"
board: 3x3
families: [alignment, traditional]
objectives: [align]
mechanisms: [placement, movement]
mechanisms_added: [making-rows, blocking]
age: 5
needs: [counters, print-sheet]
themes:
  - {en: Africa, it: Africa}
  - {en: Ghana, it: Ghana}
components:
  - en: A board of 3×3 points joined by lines
    it: Un tavoliere di 3×3 punti uniti da linee
  - en: 4 pieces each; coins, buttons or pebbles will do
    it: 4 pedine a testa; vanno bene monete, bottoni o sassolini
related: [tris, tapatan, tsoro-yematatu, picaria]
magazine:
  issue: "37"
  section: Tre in linea
  authors: [F. Germanà, F. Millela]
emblem: {icon: material/dots-square, colour: "#96590e"}
provenance:
  default: magazine
  board: reconstructed
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
