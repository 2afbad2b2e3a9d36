start: {players: 4}
steps:
  - say:
      en: Generals march from Siberia to Moscow for medals, and the first with 21 wins. You are Red.
      it: I generali marciano dalla Siberia a Mosca a caccia di medaglie, e vince il primo che ne ha 21. Hai il Rosso.
  - say:
      en: On your turn you choose one of four dice, and march as many cities as it shows. Press the yellow one.
      it: Al tuo turno scegli uno dei quattro dadi, e avanzi di quante città indica. Premi quello giallo.
    play: yellow 3 green 1
    teaches: [dice, movement]
  - say:
      en: The faster the die, the more arrows it has, and an arrow means Siberia. Watch Yellow risk the red die.
      it: Più un dado è veloce, più frecce ha, e la freccia vuol dire Siberia. Guarda il Giallo, che rischia con il dado rosso.
    play: red arrow yellow 4
    then:
      en: Yellow stays in Siberia, and the arrow adds a medal to those waiting in Moscow.
      it: Il Giallo resta in Siberia, e la freccia aggiunge una medaglia a quelle che aspettano a Mosca.
  - say:
      en: Green is one city ahead of you. Throw the slow green die, and try to land on him.
      it: Il Verde è una città più avanti. Tira il dado verde, il più lento, e prova a finirgli addosso.
    play: green 1 yellow 4 red arrow
    then:
      en: You are on his back, which makes you his commander. Landings add medals to Moscow, as arrows do.
      it: Gli sei in spalla, e quindi sei il suo comandante. Le ammucchiate, come le frecce, aggiungono medaglie a Mosca.
    teaches: [stacking]
  - say:
      en: It is Green’s turn. He must carry you, and you choose his die. Moscow is five steps away, so order the red one.
      it: "Tocca al Verde: deve portarti con sé, e il dado glielo scegli tu. Mosca è a cinque passi: ordinagli quello rosso."
    play: red 5
    then:
      en: Reach or pass Moscow, and the general on top takes every medal there. Green marched, and you get all four.
      it: Quando si arriva a Mosca o la si supera, chi sta in cima prende tutte le medaglie. Ha marciato il Verde, e le quattro sono tue.
    teaches: [riding]
  - say:
      en: The black die is the wildest. Its star goes straight to Moscow, and its G on to the next general ahead. Try it.
      it: "Il dado nero è il più folle: la stella porta dritto a Mosca, la G in spalla al primo generale che hai davanti. Provalo."
    play: black g
  - say:
      en: Now you command Blue, four steps from Moscow. The red die gets there half the time, and otherwise exiles you both. Risk it.
      it: Ora comandi il Blu, a quattro passi da Mosca. Con il dado rosso ci arrivate una volta su due; se no, vi tocca l’esilio. Rischia.
    play: red arrow
    then:
      en: An arrow sends the marcher to Siberia, and his riders with him. You lose your ground, but keep your medals.
      it: La freccia spedisce in Siberia chi marcia e chi gli sta in spalla. Perdi la strada fatta, ma non le medaglie.
    teaches: [push-your-luck, sending-back]
  - anew:
      players: 4
      moves: green 1 black g black star red 7 red 7 yellow 4 yellow 4 red arrow yellow 4 yellow 3 black arrow
        yellow 4 yellow 4 yellow 4 yellow 4 green 1 green 1 black arrow red 5 black star red arrow green 1
        yellow 3 green 2 red 6 red 7 yellow arrow yellow 4 red arrow yellow 3 yellow arrow yellow arrow yellow 4
        red arrow black arrow yellow arrow yellow 3 green 2 red arrow yellow 3 red 5 yellow arrow red 5 red 5
        yellow 3 yellow 3 yellow 3 red 6 yellow arrow yellow 4 yellow 4 red 5 red 7
    say:
      en: You have 20 medals, the star counting 11, and ride on Blue two steps from Moscow. Order the die most likely to get there.
      it: Hai 20 medaglie (la stella ne vale 11) e sei in spalla al Blu, a due passi da Mosca. Ordina il dado che ha più probabilità di arrivarci.
    play: yellow 3
    slips:
      - play: green 1
        why:
          en: One short. Only three faces of the green die reach Moscow, and another die has four.
          it: Manca un passo. Il dado verde arriva a Mosca con tre facce soltanto, un altro con quattro.
      - play: red arrow
        why:
          en: Siberia! Half the red die is arrows, and you had no need of such speed.
          it: Siberia! Il dado rosso è per metà frecce, e tanta velocità non ti serviva.
    wrong:
      en: Count the faces of each die that go at least two steps.
      it: Conta, per ogni dado, le facce che fanno fare almeno due passi.
    then:
      en: Four faces in six would do, and you win. With two or three players you have two generals, and first say which marches first.
      it: Andavano bene quattro facce su sei, e hai vinto. In due o in tre hai due generali, e a ogni turno scegli quale marcia per primo.
