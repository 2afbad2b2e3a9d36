number: 76
title: Generalowsky
designers: [Alex Randolph]
publisher: International Team
year: 1987
players: 2-6
players_printed: 2-6
families: [transfer]
objectives: [collect]
mechanisms: [dice, movement, stacking]
mechanisms_added: [riding, push-your-luck, sending-back]
age: 8
needs: [box]
themes:
  - {en: generals, it: generali}
  - {en: Russia, it: Russia}
  - {en: Soviet Union, it: Unione Sovietica}
  - {en: medals, it: medaglie}
  - {en: satire, it: satira}
components:
  - en: 1 board with a ring of eight cities, Moscow and Siberia
    it: 1 tabellone con un anello di otto città, Mosca e la Siberia
  - en: 6 generals, each with a card showing his chest
    it: 6 generali, ognuno con la sua scheda «petto»
  - en: 50 ordinary medals and 6 with a star
    it: 50 medaglie comuni e 6 con la stella
  - en: "4 special dice: green, yellow, red and black"
    it: "4 dadi speciali: verde, giallo, rosso e nero"
editions:
  - title: Kanguruh
    kind: ancestor
    year: 1974
    note:
      en: The game from which it derives, with a different way of taking risks.
      it: Il gioco da cui deriva, con un altro modo di gestire il rischio.
  - {title: Push Over, year: 1981}
  - title: Die Heisse Schlacht
    year: 1990
    publisher: Ravensburger
    provenance:
      origin: outside
      source: Joe Huber, German Game Authors Revisited
      url: http://home.earthlink.net/~pdr4455/Huber11Randolph.html
      note:
        en: For the publisher only. The rest is the magazine’s.
        it: Solo per l’editore. Il resto viene dalla rivista.
  - {title: La grande abbuffata, year: 1990}
  - {title: Monsterfressen, year: 1998}
  - {title: Mahé, year: 2016}
  - title: Generalowsky
    note:
      en: A rare edition with a spinner in place of the dice.
      it: Una rara edizione con una freccia girevole al posto dei dadi.
related: [auto-hop]
magazine:
  issue: randolph-1987-1993
  section: 76 Generalowsky
emblem: {icon: material/medal, colour: "#8f1d2c"}
provenance:
  default: magazine
  editions:
    origin: magazine
    note:
      en: The captions name Ravensburger and Parker Brothers, but our copy no longer shows which box is whose.
      it: Le didascalie citano Ravensburger e Parker Brothers, ma dalla nostra copia non si capisce più a quali scatole si riferiscano.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
