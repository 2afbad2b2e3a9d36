number: 80
title: Das Geheimnis der Schatzinsel
other_names: [Il Segreto dell’Isola del Tesoro]
designers: [Alex Randolph]
publisher: Hugendubel
year: 1988
players: 3
players_printed: "3"
families: [transfer]
objectives: [points]
mechanisms: [dice, movement, board-manipulation, capture]
mechanisms_added: [duels, changing-sides, action-points, asymmetric-roles, veto, paths, enclosure]
age: 10
needs: [print-sheet]
themes:
  - {en: pirates, it: pirati}
  - {en: treasure, it: tesori}
  - {en: islands, it: isole}
  - {en: adventure, it: avventura}
  - {en: novels, it: romanzi}
  - {en: ships, it: navi}
components:
  - en: 1 board showing the island
    it: 1 tabellone con la mappa dell’isola
  - en: 19 hexagonal forest tiles, each with three paths
    it: 19 tessere esagonali di foresta, ognuna con tre sentieri
  - en: 12 men, red at one end and black at the other
    it: 12 segnalini, rossi da un lato e neri dall’altro
  - en: 24 sacks of gold
    it: 24 sacchetti d’oro
  - en: 4 special dice with red and black faces
    it: 4 dadi speciali a facce rosse e nere
editions:
  - title: Spiele zur Schatzinsel
    year: 1988
    publisher: Hugendubel
    note:
      en: The book in which the game appeared, the first and only volume of Reinhold Wittig’s Spielecollection.
      it: Il libro in cui uscì il gioco, primo e unico volume della Spielecollection di Reinhold Wittig.
  - title: Schatzinsel
    kind: descendant
    year: 1989
    note:
      en: The boxed version, for two players.
      it: La versione in scatola, per due giocatori.
related: [schatzinsel]
magazine:
  issue: randolph-1987-1993
  section: 80 Das Geheimnis der Schatzinsel
emblem: {icon: material/skull-crossbones, colour: "#1f4f46"}
provenance:
  default: magazine
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
