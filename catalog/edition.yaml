title: Il Fogliaccio degli Astratti
short_title: Fogliaccio
editor: Luca Cerrato
languages: [it, en]
description:
  en: An independent digital edition of the Italian games magazine, with boards that play in the page.
  it: Un’edizione digitale indipendente della rivista, con i tavolieri per giocare nella pagina.
ludography: Alex Randolph
home:
  game: achi
  kicker: {en: Issue 37 · Three in a row, it: Numero 37 · Tre in linea}
  lead:
    en: "This is {game}, a livelier cousin of noughts and crosses: once the pieces are down, they slide. Line up three."
    it: "Ecco {game}, un cugino più vivace del tris: una volta posate, le pedine si spostano. Mettine tre in fila."
  introduction:
    en: >-
      {title} is an Italian magazine about board games, edited by Luca Cerrato. We retell two of its issues, and
      set out the boards so that you can play as you read.
    it: >-
      {title} è una rivista di giochi da tavolo curata da Luca Cerrato. Ne raccontiamo due numeri e apparecchiamo
      i tavolieri, perché si possa giocare mentre si legge.
  problems: [selus, xiangqi, othello]
  finder: [shogi, osterinsel, oware]
problems:
  first: [shogi, xiangqi, othello, selus]
  column: issues/37/problems/
