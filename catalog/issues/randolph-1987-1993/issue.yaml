# Every section of the source text and the page that holds it, in reading order.
name: {en: The ludography, it: La ludografia}
short_name: Randolph
cited_as:
  en: the Alex Randolph ludography, 1987–1993 (issue number unknown)
  it: ludografia di Alex Randolph, 1987–1993 (numero della rivista non noto)
title: Alex Randolph, 1987–1993
standfirst:
  en: "Vultures, vampires and Venetian spies: seven years in the work of one designer, box by box."
  it: "Avvoltoi, vampiri e spie veneziane: sette anni di lavoro di un autore, scatola per scatola."
retold: true
colour: "#7c2a1c"
cover: [auto-hop, inkognito, gute-freunde, in-teufels-kueche, hols-der-geier, osterinsel, jagd-der-vampire, drago-rosso, eureka]
overview: ludography/
teaser_games: [gute-freunde, inkognito, in-teufels-kueche]
pages:
  - article: introduction
    sections:
      - Il progetto A. Randolph 100++
      - {heading: "[Call for volunteers]", anchor: reading}
    title: {en: A hundred games and counting, it: Cento giochi e oltre}
    standfirst:
      en: The magazine’s project “A. Randolph 100++”, the man whom it honours, and seven busy years.
      it: Il progetto «A. Randolph 100++», l’uomo a cui è dedicato e sette anni di grande lavoro.
  - article: terminology
    sections: [Terminologia]
    title: {en: Terminology, it: Terminologia}
    standfirst:
      en: Thirteen new words for what a game is, how it is won and how it works.
      it: Tredici parole nuove per dire che cos’è un gioco, come si vince e come funziona.
  - article: timeline
    ours: true
    title: {en: Timeline, it: Cronologia}
    standfirst:
      en: Every game, ancestor and edition in its year, over half a century.
      it: Giochi, antenati ed edizioni anno per anno, lungo mezzo secolo.
  - article: family-tree
    ours: true
    title: {en: The family tree, it: L’albero genealogico}
    standfirst:
      en: "From Kanguruh to Mahé, from Eleusis to Eureka!: where the games came from, and what they became."
      it: "Da Kanguruh a Mahé, da Eleusis a Eureka!: da dove vengono i giochi e che cosa sono diventati."
  - article: mechanisms
    ours: true
    title: {en: A map of mechanisms, it: La mappa dei meccanismi}
    standfirst:
      en: Which mechanisms go together, and in how many games.
      it: Quali meccanismi vanno insieme, e in quanti giochi.
  - game: auto-hop
    part: {en: "The games, 74 to 101", it: "I giochi, dal 74 al 101"}
    sections: ["74 Auto-Hop"]
  - game: eureka
    sections: ["75 Eureka!"]
  - game: generalowsky
    sections: ["76 Generalowsky"]
  - game: off-course
    sections: ["77 Off Course"]
  - game: spion-und-spion
    sections: ["78 Spion & Spion"]
  - game: baggage-claim
    sections: ["79 Baggage Claim"]
  - game: geheimnis-der-schatzinsel
    sections: ["80 Das Geheimnis der Schatzinsel"]
  - game: gute-freunde
    sections: ["81 Gute Freunde"]
  - game: hols-der-geier
    sections: ["82 Hol's der Geier"]
  - game: holyominoes
    sections: ["83 Holyominoes"]
  - game: inkognito
    sections: ["84 Inkognito"]
  - game: twiddeldum
    sections: ["85 Twiddeldum"]
  - game: schatzinsel
    sections: ["86 Schatzinsel"]
  - game: alle-voegel
    sections: ["87 Alle Vögel sind schon da"]
  - game: drago-rosso
    sections: ["88 Drago Rosso"]
  - game: drop-everything
    sections: ["89 Drop Everything"]
  - game: dormiglioni
    sections: ["90 Dormiglioni"]
  - game: african-queen
    sections: ["91 African Queen"]
  - game: jagd-der-vampire
    sections: ["92 Jagd der Vampire"]
  - game: caramba
    sections: ["93 Caramba!"]
  - game: verbotene-stadt
    sections: ["94 Die verbotene Stadt"]
  - game: fermate-colombo
    sections: ["95 Fermate Colombo!"]
  - game: brontos
    sections: ["96 Brontos"]
  - game: orbit
    sections: ["97 Orbit"]
  - game: pferd-von-troja
    sections: ["98 Das Pferd von Troja"]
  - game: rattenfaenger
    sections: ["99 Der Rattenfänger von Hameln"]
  - game: osterinsel
    sections: ["100 Die Osterinsel"]
  - game: in-teufels-kueche
    sections: ["101 In Teufels Küche"]
