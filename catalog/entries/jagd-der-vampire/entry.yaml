number: 92
title: Jagd der Vampire
designers: [Alex Randolph, Walter Obert, Dario de Toffoli]
publisher: Ravensburger
year: 1991
players: 2-6
players_printed: 2-6
families: [transfer]
objectives: [find-object]
mechanisms: [movement, capture]
mechanisms_added: [dice, cards, duels, paying, hidden-information, sending-back, stealing, board-manipulation]
age: 8
needs: [print-sheet, box]
themes:
  - {en: vampires, it: vampiri}
  - {en: castles, it: castelli}
  - {en: monsters, it: mostri}
  - {en: Halloween, it: Halloween}
  - {en: magic, it: magia}
components:
  - en: 1 board
    it: 1 tabellone
  - en: 6 vampires
    it: 6 vampiri
  - en: 5 castle towers
    it: 5 torri del castello
  - en: 1 red ball (the tomato) and 4 white ones (the onions)
    it: 1 sferetta rossa (il pomodoro) e 4 bianche (le cipolle)
  - en: "30 magic cards: 9 elixirs, 4 velvet gloves, 3 moves, 6 bridges and 8 duels"
    it: "30 carte magiche: 9 elisir, 4 guanti di velluto, 3 movimenti, 6 ponti e 8 duelli"
  - en: 15 fate cards in three colours, with their dispenser
    it: 15 carte del destino in tre colori, con il loro distributore
  - en: 2 duelling dice
    it: 2 dadi per i duelli
  - en: 60 bottles of ketchup
    it: 60 bottiglie di ketchup
  - en: 2 bridges
    it: 2 ponti
magazine:
  issue: randolph-1987-1993
  section: 92 Jagd der Vampire
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/1450"}
bgg: 1450
emblem: {icon: material/bat, colour: "#46275f"}
provenance:
  default: magazine
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
