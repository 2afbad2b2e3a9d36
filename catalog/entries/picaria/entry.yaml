title: Picaria
origin:
  en: New Mexico (Keres)
  it: Nuovo Messico (Keres)
players: 2
board: 13
families: [alignment, traditional]
objectives: [align]
mechanisms: [placement, movement]
mechanisms_added: [making-rows]
age: 6
needs: [counters, print-sheet]
themes:
  - {en: Native Americans, it: nativi americani}
  - {en: New Mexico, it: Nuovo Messico}
  - {en: America, it: America}
components:
  - en: A board of 13 points joined by lines, or of 9 in the smaller version
    it: Un tavoliere di 13 punti uniti da linee, o di 9 nella versione ridotta
  - en: 3 pieces each
    it: 3 pedine a testa
related: [tapatan, achi]
magazine:
  issue: "37"
  section: Tre in linea
  authors: [F. Germanà, F. Millela]
references:
  - {title: "Larsson and Rocha, arXiv 1607.04236", url: "https://arxiv.org/abs/1607.04236"}
emblem: {icon: material/cactus, colour: "#a64b2a"}
provenance:
  default: magazine
  origin:
    origin: magazine
    note:
      en: The Spanish probably brought it there.
      it: Probabilmente ve lo portarono gli spagnoli.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
