# Every section of the source text and the page that holds it, in reading order.
# A heading in brackets is ours: our copy of the magazine has lost it, or the piece had none.
name: {en: Issue 37, it: Numero 37}
date: "2006"
title: {en: Small boards, it: Piccoli tavolieri}
standfirst:
  en: How much game fits on nine squares? An issue about the board itself, from the temples of Thebes to a chess match on six cells.
  it: Quanto gioco sta in nove caselle? Un numero dedicato al tavoliere, dai templi di Tebe a una partita a scacchi su sei case.
retold: true
colour: "#1f4a48"
cover: [picaria, pogo, selus, knight-court, achi, wizards-garden, rubiks-eclipse, tsoro-yematatu, tris]
overview: small-boards/
teaser:
  en: How much game fits on nine squares? Old games, new inventions and chess in miniature.
  it: Quanto gioco sta in nove caselle? Giochi antichi, invenzioni recenti e scacchi in miniatura.
teaser_games: [picaria, tris, tsoro-yematatu]
pages:
  - article: the-board
    title: {en: A world on the table, it: Un mondo sul tavolo}
    standfirst:
      en: Before it was a plaything, the board was a picture of the universe. A short history of the place where games happen.
      it: Prima di essere un passatempo, il tavoliere è stato un ritratto dell’universo. Breve storia del luogo in cui si gioca.
    sections: [La tavola da gioco]
  - article: small-boards
    title: {en: How small is small?, it: Quanto è piccolo un tavoliere?}
    standfirst:
      en: Three ways to measure a board, twenty-five places hidden in four squares, and four games that make the most of very little.
      it: Tre modi di misurarlo, venticinque posti nascosti in quattro caselle e quattro giochi che fanno molto con poco.
    sections: [Piccoli tavolieri]
  - {game: farook, sections: [Farook]}
  - {game: rubiks-eclipse, sections: [Rubik Eclipse]}
  - {game: wizards-garden, sections: ["[Wizard’s Garden]"]}
  - {game: pogo, sections: ["[Pogo]"]}
  - article: three-in-a-row
    title: {en: Three in a row, it: Tre in linea}
    standfirst:
      en: One idea, scratched on temple stones, choir stalls and school desks. It has also been taught to hens and to computers.
      it: Un’idea sola, incisa sulle pietre dei templi, sugli stalli dei cori e sui banchi di scuola. L’hanno imparata anche galline e computer.
    authors: [F. Germanà, F. Millela]
    sections:
      - Tre in linea
      - {heading: Varianti, anchor: variants}
      - {heading: Curiosità, anchor: curiosities}
  - {game: achi, sections: [Achi]}
  - {game: tapatan, sections: ["[Tapatan]"]}
  - {game: tsoro-yematatu, sections: [Tsoro Yematatu]}
  - {game: picaria, sections: [Picaria]}
  - {game: akidada, sections: [Akidada]}
  - {game: tris, sections: [Tris (Tic tac Toe)]}
  - article: miniature-chess
    title: {en: Chess in miniature, it: Scacchi in miniatura}
    standfirst:
      en: Take away the king, the queen and most of the board. What is left can still give checkmate.
      it: Via il re, via la regina, via quasi tutta la scacchiera. Quel che resta basta ancora per dare matto.
    sections: [Scacchi in miniatura]
  - {game: knight-court, sections: [Knigh Court]}
  - {game: dueling-archbishops, sections: [Dueling Archbishops]}
  - {game: tic-tac-chec, sections: [Tic Tac Chec]}
  - article: meta-rules
    title: {en: "Meridian, taken apart", it: Meridian fatto a pezzi}
    standfirst:
      en: The “meta rules” column opens a box by Leo Colovini, keeps four rules and sees whether they still make a game.
      it: La rubrica «Meta regole» apre una scatola di Leo Colovini, ne tiene quattro regole e guarda se fanno ancora un gioco.
    sections: [Meta regole]
  - {game: meridian, sections: [Meridian]}
  - article: mancalas
    title: {en: Selus and the mancalas, it: Il Selus e i mancala}
    standfirst:
      en: In the highlands of Eritrea the sowing game has a third row, two eyes, and a word for the sound of the last seed.
      it: Sugli altipiani eritrei il gioco della semina ha una terza fila, due occhi e una parola per il rumore dell’ultimo seme.
    sections: [Gruppo dei Mancala]
  - {game: selus, sections: [Selus]}
  - article: nonsologo
    title: NonSoloGo 2006
    standfirst:
      en: Three December days in Milan, and the great abstract games one after another. The programme, as it was announced.
      it: Tre giorni di dicembre a Milano, con i grandi giochi astratti uno dopo l’altro. Il programma, così come fu annunciato.
    sections: [Il Progetto Abstrakta, Ricordati Torneo NonSoloGo]
  - game: xiangqi
  - game: gomoku
  - game: go
  - game: shogi
  - game: othello
  - game: oware
  - article: oulu
    title: {en: A postcard from Oulu, it: Cartolina da Oulu}
    standfirst:
      en: Five games and five champions at a festival of the mind in the far north.
      it: Cinque giochi e cinque campioni a un festival della mente nel grande Nord.
    sections: ["[Oulu]"]
  - article: book-of-the-month
    title: {en: The book of the month, it: Il libro del mese}
    standfirst:
      en: Cameron Browne’s Connection Games, on the games that are won by joining things up.
      it: Connection Games di Cameron Browne, sui giochi che si vincono collegando.
    sections:
      - Il libro ludico del mese
      - {heading: "Vuoi scrivere un articolo", anchor: write}
  - article: problems
    title: {en: The problem column, it: Problemistica astratta}
    standfirst:
      en: Six problems and the answers to four more, in Oxxo, Selus, shogi, xiangqi and Othello. The diagrams are lost, so we set our own.
      it: Sei problemi e le soluzioni di altri quattro, fra Oxxo, Selus, shogi, xiangqi e Othello. I diagrammi sono perduti, e ne proponiamo di nostri.
    authors: [Francesco Rotta, Giuseppe Baggio]
    sections:
      - Problemistica astratta
      - {heading: "Problemistica astratta: Oxxo", anchor: oxxo}
      - {heading: "Problemistica astratta: Selus", anchor: selus}
      - {heading: Shogi, anchor: tsume}
      - {heading: Le regole degli tsume Shogi, anchor: tsume}
      - {heading: "Soluzione problemi numero 36: Scacchi cinesi", anchor: answers}
      - {heading: "Soluzioni problemi numero 36: Othello", anchor: answers}
  - game: oxxo
