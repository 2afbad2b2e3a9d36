title: Shogi
other_names: [Japanese chess, Scacchi giapponesi]
origin:
  en: Japan
  it: Giappone
players: 2
board: 9x9
families: [chess, traditional]
objectives: [checkmate]
mechanisms: [movement, capture, drops, promotion]
mechanisms_added: [check, piece-powers, changing-sides, sliding]
age: 10
needs: [print-sheet, box]
themes:
  - {en: Japan, it: Giappone}
  - {en: Asia, it: Asia}
  - {en: war, it: guerra}
components:
  - en: A board of 9×9
    it: Un tavoliere 9×9
  - en: "20 pieces each: a king, a rook, a bishop, two golds, two silvers, two knights, two lances and nine pawns"
    it: "20 pezzi a testa: un re, una torre, un alfiere, due generali d’oro, due d’argento, due cavalli, due lance e nove pedoni"
related: [xiangqi, knight-court]
magazine:
  issue: "37"
  section: Shogi
  authors: [Giuseppe Baggio]
references:
  - {title: Ludii, url: "https://github.com/Ludeme/Ludii"}
emblem: {icon: fontawesome/solid/torii-gate, colour: "#a8391f"}
provenance:
  default: magazine
  board: {origin: outside, source: Ludii}
  other_names:
    origin: reconstructed
    note:
      en: Its everyday names in English and Italian.
      it: I nomi con cui è comunemente noto in inglese e in italiano.
  origin: {origin: outside, source: Ludii}
  players: {origin: outside, source: Ludii}
  components: {origin: outside, source: Ludii}
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
