number: 78
title: Spion & Spion
other_names: [Spion und Spion]
designers: [Alex Randolph]
publisher: Milton Bradley
year: 1987
players: 2,4
players_printed: 2,4
families: [transfer]
objectives: [points, capture]
mechanisms: [movement, capture, cards]
mechanisms_added: [traitor, hidden-identity, teams, duels, prediction, traps, pick-up-and-deliver, dice, hidden-information, simultaneous-move]
age: 10
needs: [print-sheet, box]
themes:
  - {en: spies, it: spie}
  - {en: espionage, it: spionaggio}
  - {en: comics, it: fumetti}
components:
  - en: 1 board, with a layout for four players and one for two
    it: 1 tabellone, con un lato per quattro giocatori e uno per due
  - en: 16 spies, three numbered and one unnumbered in each of four colours
    it: 16 spie, tre numerate e una senza numero per ciascuno dei quattro colori
  - en: 1 grey spy
    it: 1 spia grigia
  - en: 4 Bazongs, two black and two white
    it: 4 Bazong, due neri e due bianchi
  - en: 3 traps (snake, magnet, bottle) and 1 trap die
    it: 3 trappole (serpente, calamita, bottiglia) e 1 dado delle trappole
  - en: 22 action cards, 11 for each team
    it: 22 carte azione, 11 per squadra
  - en: 12 fight cards, 3 for each colour
    it: 12 carte scontro, 3 per colore
  - en: 3 envelopes for the traitors’ numbers
    it: 3 buste per i numeri dei traditori
  - en: 60 Zillion coins and their box
    it: 60 monete Zillion con la loro scatola
related: [inkognito]
magazine:
  issue: randolph-1987-1993
  section: 78 Spion & Spion
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/26204"}
bgg: 26204
emblem: {icon: material/incognito, colour: "#3a3f4a"}
provenance:
  default: magazine
  other_names:
    origin: reconstructed
    note:
      en: The title as it is read aloud.
      it: Il titolo come si legge ad alta voce.
  year:
    origin: magazine
    note:
      en: Three outside sources date it 1986.
      it: Tre fonti esterne lo datano al 1986.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
