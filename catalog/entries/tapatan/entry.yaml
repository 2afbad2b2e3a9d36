title: Tapatan
other_names: ["Three Men's Morris", Terni Lapilli, Karmak, "Luk tsut k'i", Yih, Dris Ath-Thalatha]
origin:
  en: Philippines
  it: Filippine
players: 2
board: 3x3
families: [alignment, traditional]
objectives: [align]
mechanisms: [placement, movement]
mechanisms_added: [making-rows]
age: 5
needs: [counters, print-sheet]
themes:
  - {en: Philippines, it: Filippine}
  - {en: Asia, it: Asia}
  - {en: ancient Rome, it: antica Roma}
components:
  - en: A board of 3×3 points joined by lines
    it: Un tavoliere di 3×3 punti uniti da linee
  - en: 3 pieces each
    it: 3 pedine a testa
related: [achi, tris, picaria]
magazine:
  issue: "37"
  section: Tre in linea
  authors: [F. Germanà, F. Millela]
emblem: {icon: material/palm-tree, colour: "#17705c"}
provenance:
  default: magazine
  board: reconstructed
  origin:
    origin: magazine
    note:
      en: That is where it bears this name. The magazine finds the same game in India, China, Arabia, England and ancient Rome.
      it: È lì che porta questo nome. La rivista ritrova lo stesso gioco in India, in Cina, in Arabia, in Inghilterra e nell’antica Roma.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
