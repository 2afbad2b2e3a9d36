title: Xiangqi
other_names: [Xiang qi, Scacchi cinesi, Chinese chess]
origin:
  en: China
  it: Cina
players: 2
board: 9x10
families: [chess, traditional]
objectives: [checkmate]
mechanisms: [movement, capture]
mechanisms_added: [check, piece-powers, sliding, jumping, blocking]
age: 10
needs: [print-sheet, box]
themes:
  - {en: China, it: Cina}
  - {en: Asia, it: Asia}
  - {en: war, it: guerra}
components:
  - en: A board of 9×10 points, with a river and two palaces
    it: Un tavoliere di 9×10 incroci, con un fiume e due palazzi
  - en: "16 pieces each: a general, two advisers, two elephants, two horses, two chariots, two cannons and five soldiers"
    it: "16 pezzi a testa: un generale, due consiglieri, due elefanti, due cavalli, due carri, due cannoni e cinque soldati"
related: [shogi]
magazine:
  issue: "37"
  section: Il Progetto Abstrakta
references:
  - {title: Ludii, url: "https://github.com/Ludeme/Ludii"}
emblem: {icon: material/elephant, colour: "#92202a"}
provenance:
  default: magazine
  board: {origin: outside, source: Ludii}
  other_names:
    origin: magazine
    note:
      en: We add the English name.
      it: Il nome inglese è una nostra aggiunta.
  origin: {origin: outside, source: Ludii}
  players: {origin: outside, source: Ludii}
  components: {origin: outside, source: Ludii}
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
