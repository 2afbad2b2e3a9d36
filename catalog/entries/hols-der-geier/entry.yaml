number: 82
title: Hol's der Geier
designers: [Alex Randolph]
publisher: Ravensburger
year: 1988
players: 2-5
players_printed: 2-5
families: [cards]
objectives: [points]
mechanisms: [simultaneous-move, cards, number-comparison]
mechanisms_added: [ties-cancel, hand-management, hidden-information]
age: 8
needs: [numbered-cards, box]
themes:
  - {en: vultures, it: avvoltoi}
  - {en: mice, it: topi}
  - {en: animals, it: animali}
components:
  - en: 75 bidding cards, in five colours, numbered from 1 to 15
    it: 75 carte per le offerte, in cinque colori, numerate da 1 a 15
  - en: 10 mouse cards, worth from 1 to 10
    it: 10 carte topolino, con valori da 1 a 10
  - en: 5 vulture cards, worth from −1 to −5
    it: 5 carte avvoltoio, con valori da −1 a −5
editions:
  - title: In bocca al lupo
    year: 1989
    note:
      en: In Italian the mice become piglets and the vulture a wolf.
      it: In italiano i topolini diventano porcellini e l’avvoltoio un lupo.
  - {title: Il gioco dei gatti, year: 1994}
  - title: Raj
    year: 1995
    publisher: Winning Moves
    note:
      en: Adds two variants, and Randolph’s account of the episode in Brindisi in 1944 that gave him the idea.
      it: Aggiunge due varianti e il racconto dell’episodio, vissuto da Randolph a Brindisi nel 1944, da cui nacque l’idea.
    provenance:
      origin: outside
      source: Joe Huber, German Game Authors Revisited
      url: http://home.earthlink.net/~pdr4455/Huber11Randolph.html
      note:
        en: For the publisher only. The rest is the magazine’s.
        it: Solo per l’editore. Il resto viene dalla rivista.
  - {title: "Hol's der Geier!", year: 2011, publisher: Amigo}
  - {title: Accipicchia!, year: 2018, publisher: Oliphante 2}
  - {title: "What the Heck?", year: 2019}
magazine:
  issue: randolph-1987-1993
  section: 82 Hol’s der Geier
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/175"}
  - {title: "Steffan O’Sullivan’s translation of the German rules", url: "http://www.panix.com/~sos/bc/hols-geier.html"}
bgg: 175
emblem: {icon: material/rodent, colour: "#9c5412"}
provenance:
  default: magazine
  editions:
    origin: magazine
    note:
      en: The captions also name Ravensburger and Dal Negro, but our copy no longer shows which box is whose.
      it: Le didascalie citano anche Ravensburger e Dal Negro, ma dalla nostra copia non si capisce più a quali scatole si riferiscano.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
