title: Il Fogliaccio degli Astratti
short_title: Fogliaccio
editor: Luca Cerrato
independent: true
version: 0.1.0
year: 2026
licence: MIT
languages: [it, en]
description:
  en: An independent digital edition of the Italian games magazine, with boards that play in the page.
  it: Un’edizione digitale indipendente della rivista, con i tavolieri per giocare nella pagina.
ludography: Alex Randolph
ludography_introduction:
  en: The magazine’s project “A. Randolph 100++” goes through the games of {designer} one by one, and gives each a number.
  it: Con il progetto «A. Randolph 100++» la rivista passa in rassegna i giochi di {designer}, dando a ciascuno un numero.
path: [tris, achi, pogo, oware, auto-hop, hols-der-geier, caramba, inkognito]
home:
  introduction:
    en: >-
      {title} is an Italian magazine about board games, edited by {editor}. This independent edition retells two
      of its issues and sets out the boards, so that you can play as you read.
    it: >-
      {title} è una rivista di giochi da tavolo curata da {editor}. Questa edizione indipendente ne racconta due
      numeri e apparecchia i tavolieri, per giocare mentre si legge.
  questions:
    - {en: for children, it: per bambini}
    - {en: no dice, it: senza dadi}
    - {en: 5 players, it: 5 giocatori}
    - {en: under 10 minutes, it: meno di 10 minuti}
    - {en: pencil and paper, it: carta e penna}
  cover: [twiddeldum, hols-der-geier, picaria, knight-court, gute-freunde]
  game: achi
  kicker: {en: Issue 37 · Three in a row, it: Numero 37 · Tre in linea}
  lead:
    en: "This is {game}, a livelier cousin of noughts and crosses: once the pieces are down, they slide. Line up three."
    it: "Ecco {game}, un cugino più vivace del tris: una volta posate, le pedine si spostano. Mettine tre in fila."
  problems: [selus, xiangqi, othello]
  finder: [shogi, osterinsel, oware]
problems:
  first: [shogi, xiangqi, othello, selus]
  note:
    en: >-
      The diagrams of issue 37 are lost, so the problems that come with it are ours. A search has proved that each has one
      solution; the grades are model-labelled.
    it: >-
      I diagrammi del numero 37 sono perduti, perciò i problemi che lo accompagnano sono nostri. Il calcolo ha dimostrato che ognuno ha una sola soluzione; la difficoltà è assegnata da un modello.
  column: issues/37/problems/
