number: 101
title: In Teufels Küche
designers: [Alex Randolph]
publisher: FX Schmid
year: 1993
players: 2-4
players_printed: 2-4
families: [transfer]
objectives: [points]
mechanisms: [movement, capture]
mechanisms_added: [dice, duels, pick-up-and-deliver, action-points, hidden-information, simultaneous-move, sending-back]
age: 8
needs: [print-sheet, box]
themes:
  - {en: devils, it: diavoli}
  - {en: Hell, it: inferno}
  - {en: cooking, it: cucina}
  - {en: food, it: cibo}
components:
  - en: 1 board showing the Devil’s kitchen
    it: 1 tabellone con la cucina del diavolo
  - en: 1 stove, from which the chief devil springs
    it: 1 stufa, da cui salta fuori il capo dei diavoli
  - en: 12 devils in chef’s hats, three in each colour
    it: 12 diavoli con il cappello da cuoco, tre per colore
  - en: 16 pots with secret marks, four in each colour
    it: 16 pentole con i segni segreti, quattro per colore
  - en: "16 menu cards: in each colour, dishes worth 1, 3 and 5, and a bottle of milk"
    it: "16 carte menù: per ogni colore, piatti da 1, 3 e 5 punti e una bottiglia di latte"
  - en: 4 trays
    it: 4 vassoi
  - en: 2 red dice, each showing 1, 1, 2, 2, 3 and a wing
    it: 2 dadi rossi, ognuno con 1, 1, 2, 2, 3 e un’ala
editions:
  - {title: Top Secret, year: 1985}
magazine:
  issue: randolph-1987-1993
  section: 101 In Teufels Küche
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/469"}
bgg: 469
emblem: {icon: material/emoticon-devil, colour: "#7b1528"}
provenance:
  default: magazine
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
