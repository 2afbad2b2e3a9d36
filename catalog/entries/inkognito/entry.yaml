number: 84
title: Inkognito
designers: [Alex Randolph, Leo Colovini]
publisher: Milton Bradley
year: 1988
players: 3-5
players_printed: 3-4
families: [deduction]
objectives: [complete-mission]
mechanisms: [movement, cards]
mechanisms_added: [hidden-identity, deduction, bluff, teams, hidden-information, drawing, meeting, action-points]
age: 12
needs: [box]
themes:
  - {en: spies, it: spie}
  - {en: espionage, it: spionaggio}
  - {en: Venice, it: Venezia}
  - {en: carnival, it: carnevale}
  - {en: masks, it: maschere}
  - {en: Italy, it: Italia}
  - {en: mystery, it: mistero}
components:
  - en: 1 board with a map of Venice
    it: 1 tabellone con la mappa di Venezia
  - en: 16 masked figures in four colours
    it: 16 segnalini mascherati in quattro colori
  - en: 1 black figure, the Ambassador
    it: 1 segnalino nero, l’Ambasciatore
  - en: 1 masked shaker holding 10 coloured balls
    it: 1 mischiacolori mascherato con 10 biglie colorate
  - en: 4 passports, which serve as screens and list the missions
    it: 4 passaporti, che fanno da schermo ed elencano le missioni
  - en: Cards for identities, disguises and secret messages, in four coloured decks and one black and white
    it: Carte identità, travestimento e messaggio segreto, in quattro mazzi colorati e uno in bianco e nero
  - en: 4 envelopes
    it: 4 buste
  - en: 1 pad of clue sheets
    it: 1 blocco segnaindizi
editions:
  - title: Inkognito
    year: 2013
    publisher: Red Glove
    note:
      en: Adds a fifth player, who takes the part of the Ambassador.
      it: Aggiunge un quinto giocatore, nei panni dell’Ambasciatore.
  - {title: Inkognito, year: 2022}
  - title: "Inkognito: The Card Game"
    kind: descendant
    provenance:
      origin: reconstructed
      note:
        en: Read from the lettering on a box whose caption is missing from our copy.
        it: Ricavato dalla scritta su una scatola di cui la nostra copia ha perso la didascalia.
related: [spion-und-spion, osterinsel]
magazine:
  issue: randolph-1987-1993
  section: 84 Inkognito
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/466"}
  - {title: mpedy/Inkognito on GitHub, url: "https://github.com/mpedy/Inkognito"}
  - {title: mencanciniAndrea/Inkognito.core on GitHub, url: "https://github.com/mencanciniAndrea/Inkognito.core"}
bgg: 466
emblem: {icon: material/domino-mask, colour: "#7d2260"}
provenance:
  default: magazine
  players:
    origin: magazine
    note:
      en: The original is for three or four. The fifth player comes from the 2013 edition.
      it: L’originale è per tre o quattro. Il quinto giocatore viene dall’edizione del 2013.
  components:
    origin: magazine
    note:
      en: The magazine counts 48 cards, but the decks that it describes add up to 45.
      it: La rivista conta 48 carte, ma i mazzi che descrive ne fanno 45.
  editions:
    origin: magazine
    note:
      en: The captions also name Fantasy Flight and Venice Connection, but our copy no longer shows which box is whose.
      it: Le didascalie citano anche Fantasy Flight e Venice Connection, ma dalla nostra copia non si capisce più a quali scatole si riferiscano.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
