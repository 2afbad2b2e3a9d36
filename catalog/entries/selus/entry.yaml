title: Selus
origin:
  en: Eritrea and Ethiopia
  it: Eritrea ed Etiopia
players: 2
players_printed: "2"
board: 6x3
families: [mancala, traditional]
objectives: [capture]
mechanisms: [sowing, capture]
mechanisms_added: [chain-moves, traps]
age: 8
minutes: 20
needs: [seeds, print-sheet]
themes:
  - {en: Africa, it: Africa}
  - {en: Eritrea, it: Eritrea}
  - {en: Ethiopia, it: Etiopia}
  - {en: seeds, it: semi}
components:
  - en: A board with three rows of six pits
    it: Una tavola con tre file di sei buche
  - en: 54 seeds
    it: 54 semi
related: [oware]
magazine:
  issue: "37"
  section: Gruppo dei Mancala
references:
  - {title: "Ludii, Selus (Massawa)", url: "https://github.com/Ludeme/Ludii"}
emblem: {icon: material/seed, colour: "#80461b"}
provenance:
  default: magazine
  title:
    origin: magazine
    note:
      en: The name also covers the whole family of three-row mancalas.
      it: Il nome indica anche l’intera famiglia dei mancala a tre file.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  minutes:
    origin: model-labelled
    note:
      en: Not from the games between computers, which count a relay of many laps as one move.
      it: Non viene dalle partite tra computer, in cui una semina di molti giri conta come una mossa sola.
  needs: model-labelled
  themes: model-labelled
