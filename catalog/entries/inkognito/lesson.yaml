start:
  players: 4
  moves: F+Z+B+X fat+short+tall+thin alpha+bravo+charlie+delta red red+red+yellow
steps:
  - say:
      en: Four masked spies are in Venice, in two pairs. Find your partner, learn your secret mission, and carry it out first.
      it: A Venezia girano quattro spie mascherate, in due coppie. Trova il complice, scopri la missione segreta e portala a termine per primo.
    teaches: [teams]
  - say:
      en: You are secretly Lord Fiddlebottom, the fat red figure with the star; the other reds are decoys. Your partner is Bubble, whose colour you must find.
      it: In segreto sei Lord Fiddlebottom, il rosso grasso con la stella; gli altri rossi sono controfigure. Devi scoprire il colore del tuo complice, Bubble.
    light: redentore
    teaches: [hidden-identity]
  - say:
      en: "Each ball is a step: red by land, blue by water, yellow by either. White gives none. Walk your tall figure to Blue’s, a step at a time."
      it: "Una biglia, un passo: la rossa via terra, la blu via acqua, la gialla a scelta. La bianca non vale. Passo dopo passo, porta il segnalino alto dal Blu."
    light: apostoli
    play: tall-misericordia tall-gesuiti tall-apostoli
    teaches: [drawing, movement, action-points]
  - say:
      en: Whoever you meet must answer a question. Ask Blue, “Who are you?”
      it: "Chi incontri deve rispondere a una domanda. Chiedi al Blu: «Chi sei?»"
    play: ask-blue-identity Z X fat
    teaches: [meeting, cards, hidden-information]
  - say:
      en: Blue shows you Zsa Zsa, Agent X and “fat”. At least one card is true, and you are the only fat spy. So what is Blue?
      it: Il Blu ti mostra Zsa Zsa, l’Agente X e «grasso». Almeno una carta è vera, e l’unica spia grassa sei tu. Quindi il Blu chi è?
    choices:
      - say: {en: My partner, it: Il complice}
        why:
          en: “Fat” is false, so Blue is Zsa Zsa or X. Your partner is Bubble.
          it: «Grasso» è falso, quindi il Blu è Zsa Zsa o X. Il tuo complice è Bubble.
      - say: {en: An enemy, it: Un nemico}
    teaches: [deduction]
  - say:
      en: Right, and your clue sheet keeps track of that. After a meeting you send the other figure away. Ship Blue off to the north.
      it: Esatto, e il tuo segnaindizi ne tiene nota. Dopo un incontro mandi via l’altro segnalino. Spedisci il Blu a nord.
    light: line1
    play: send-murano red+red+white fat-trovaso fat-barnaba ask-red-identity
  - say:
      en: Now Blue questions you. One true card is enough, so keep your name to yourself. Pick Bubble, Zsa Zsa and “fat”, and show them.
      it: "Ora il Blu interroga te. Basta una carta vera: scegli Bubble, Zsa Zsa e «grasso» e mostrale, così il tuo nome resta segreto."
    play: B Z fat send-frari
    then:
      en: Blue cannot tell which card was true, and sends your short figure away, next to the Embassy.
      it: Il Blu non sa quale carta fosse vera, e manda il tuo segnalino basso accanto all’Ambasciata.
    teaches: [bluff]
  - jump: white+white+white end white+white+white end black+white+white
    say:
      en: A black ball moves the Ambassador. Bring him to your short figure, and you may question anyone. Ask Green who he is.
      it: La biglia nera muove l’Ambasciatore. Portalo sul tuo segnalino basso, e potrai interrogare chi vuoi. Chiedi al Verde chi è.
    play: ambassador-frari via-green-identity B! charlie
    then:
      en: "Green trusts you, and shows sealed cards, which cannot lie: he is Bubble, and here is his half of the message. When he asks, show him yours."
      it: "Il Verde si fida e mostra carte sigillate, che non mentono: è Bubble, ed ecco la sua metà del messaggio. Quando ti interroga, mostragli la tua."
  - say:
      en: "The two halves name your mission: Fiddlebottom must reach place 5. Now send the Ambassador home."
      it: "Le due metà svelano la missione: Fiddlebottom deve arrivare al 5. Ora rimanda a casa l’Ambasciatore."
    light: panfilo
    play: send-embassy
    then:
      en: The other pair have a mission too, and the first to finish wins. But if you announce success by mistake, you lose.
      it: Anche l’altra coppia ha una missione, e vince chi finisce per primo. Ma se canti vittoria per sbaglio, hai perso.
  - jump: end white+white+white end white+white+white end white+white+white end red+blue+white
    say:
      en: You have a red ball and a blue one. Take the real Fiddlebottom to place 5, then announce that the mission is accomplished.
      it: Hai una biglia rossa e una blu. Porta il vero Fiddlebottom al 5, poi annuncia che la missione è compiuta.
    play: fat-zitelle-land fat-panfilo claim-green
    wrong:
      en: The real you is the fat figure with the star, and only a boat reaches 5. Keep the blue ball for last.
      it: Tu sei il segnalino grasso con la stella, e al 5 si arriva solo in barca. Tieni la biglia blu per ultima.
    then:
      en: You and Bubble win. In a real game, move your decoys too, to keep the others guessing.
      it: Vincete tu e Bubble. In una partita vera muovi anche le controfigure, per confondere gli altri.
