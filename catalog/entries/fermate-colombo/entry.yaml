number: 95
title: Fermate Colombo!
designers: [Alex Randolph, Hajo Bücken]
publisher: Mastro Geppetto
year: 1992
players: 3-6
players_printed: 3-6
families: [cooperative]
objectives: [block]
mechanisms: [cards]
families_added: [cards]
mechanisms_added: [cooperation, following-suit, hand-management, hidden-information]
age: 7
needs: [print-sheet, box]
themes:
  - {en: Columbus, it: Colombo}
  - {en: ships, it: navi}
  - {en: sea, it: mare}
  - {en: magic, it: magia}
  - {en: wizards, it: maghi}
  - {en: history, it: storia}
  - {en: America, it: America}
components:
  - en: 1 board with a route of 8 spaces
    it: 1 tabellone con una rotta di 8 caselle
  - en: 1 caravel made of 9 pieces
    it: 1 caravella composta da 9 pezzi
  - en: 1 figure of Christopher Columbus
    it: 1 segnalino di Cristoforo Colombo
  - en: "80 cards: four copies of 20 spells, in five suits"
    it: "80 carte: 20 incantesimi in quattro copie, divisi in cinque semi"
editions:
  - {title: Uagga Uagga!, year: 1994, publisher: Piatnik}
related: [rattenfaenger]
magazine:
  issue: randolph-1987-1993
  section: 95 Fermate Colombo!
emblem: {icon: material/sail-boat, colour: "#14507a"}
provenance:
  default: magazine
  players_printed:
    origin: magazine
    note:
      en: The header’s last figure is unclear in our copy; the rules say three to six.
      it: Nella nostra copia l’ultima cifra della scheda è incerta; il regolamento dice da tre a sei.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
