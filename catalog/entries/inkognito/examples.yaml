mechanisms:
  movement:
    rule: {en: Shake three balls … Each is good, it: Si estraggono tre biglie … Ognuna vale}
    players: 4
    moves: F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red red+white+white
    play: tall-ghetto
    caption:
      en: The red ball is good for one step along a red line.
      it: La biglia rossa vale un passo lungo una linea rossa.
  cards:
    rule: {en: Ask about identity, it: Se gli chiedi l’identità}
    players: 4
    moves: &cards F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red red+red+yellow tall-misericordia
      tall-gesuiti tall-apostoli ask-blue-identity
    play: Z B tall
    caption:
      en: Red asks who you are. Answer with three of your cards.
      it: Il Rosso ti chiede chi sei. Rispondi con tre delle tue carte.
  hidden-identity:
    rule: {en: The build tells you, it: La corporatura indica}
    players: 4
    moves: F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red red+red+white
    play: short-trovaso
    caption:
      en: Only you know that the starred figure is the real you. Send a decoy out.
      it: Solo tu sai che il segnalino con la stella è quello vero. Manda avanti una controfigura.
  deduction:
    rule: {en: Note every hand, it: Annota tutto}
    players: 4
    moves: F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red red+red+yellow tall-misericordia tall-gesuiti
      tall-apostoli
    play: ask-blue-identity Z X tall
    caption:
      en: Ask Blue, and watch the clue sheet. You are the tall one, so a “tall” card must be false.
      it: Interroga il Blu e guarda il segnaindizi. L’alto sei tu, quindi una carta «alto» è per forza falsa.
  bluff:
    rule: {en: Nobody else sees the cards, it: Le vedi solo tu}
    players: 4
    moves: *cards
    play: F B short
    caption:
      en: You are Zsa Zsa, and short. Show the truth about your build, and both names can be lies.
      it: Sei Zsa Zsa, di corporatura bassa. Se dici il vero sulla corporatura, puoi mentire su entrambi i nomi.
  teams:
    rule: {en: Lord Fiddlebottom and Colonel Bubble … So are, it: Lord Fiddlebottom è complice}
    players: 4
    moves: F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red red+red+yellow short-trovaso short-accademia
      short-stefano
    play: ask-green-identity B! fat! charlie
    caption:
      en: You are Lord Fiddlebottom, and must find the Colonel. Could it be Green?
      it: Sei Lord Fiddlebottom e devi trovare il Colonnello. Che sia il Verde?
  hidden-information:
    rule: {en: Everyone then gets a secret envelope, it: Poi ciascuno riceve}
    players: 4
    moves: F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red red+red+yellow short-trovaso short-accademia
      short-stefano ask-green-identity
    play: B! fat! charlie
    caption:
      en: Nobody has seen the three sealed cards of your envelope. Trust Red with them.
      it: Nessuno ha visto le tre carte col sigillo della tua busta. Fidati del Rosso e mostragliele.
  drawing:
    rule: {en: Shake three balls, it: Si estraggono tre biglie}
    players: 4
    moves: F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red white+white+white
    play: end red+blue+black
    caption:
      en: Three white balls move nobody. End your turn, and see what the shaker gives Blue.
      it: Tre biglie bianche non muovono nessuno. Chiudi il turno e guarda che cosa estrae il Blu.
  meeting:
    rule: {en: "After moving, you may question", it: Finito di muovere}
    players: 4
    moves: F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red red+red+yellow tall-misericordia tall-gesuiti
    play: tall-apostoli ask-blue-build short fat F
    caption:
      en: One more step brings you onto Blue’s figure, for a question and no fight.
      it: "Con un altro passo raggiungi il segnalino del Blu: non si combatte, si fa una domanda."
  action-points:
    rule: {en: Shake three balls … Each is good, it: Si estraggono tre biglie … Ognuna vale}
    players: 4
    moves: F+Z+B+X tall+short+fat+thin alpha+bravo+charlie+delta red red+red+white
    play: tall-ghetto short-trovaso
    caption:
      en: Two red balls are two steps. Give them to two different figures.
      it: Due biglie rosse sono due passi. Dalli a due segnalini diversi.
objectives:
  complete-mission:
    rule: {en: When your mission is done, it: A missione compiuta}
    players: 4
    moves: F+Z+B+X fat+short+tall+thin alpha+bravo+charlie+delta red red+red+yellow short-trovaso short-accademia
      short-stefano ask-green-identity B! tall! charlie send-murano white+white+white end white+white+white end
      white+white+white end red+blue+white fat-zitelle-land
    play: fat-panfilo claim-green
    caption:
      en: Your mission is to reach the yacht at 5. Step aboard, and shake hands with Green.
      it: La tua missione è raggiungere il panfilo al 5. Sali a bordo e stringi la mano al Verde.
