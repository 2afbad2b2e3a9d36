start: {players: 4}
steps:
  - say:
      en: Generals leave Siberia and march round and round, winning medals as they pass Moscow. The first with 21 wins. You are Red.
      it: I generali partono dalla Siberia e marciano in tondo, prendendo medaglie quando passano da Mosca. Vince chi arriva a 21. Hai il Rosso.
  - say:
      en: On your turn you choose one of four dice, and march as many cities as it shows. Press the yellow one.
      it: Al tuo turno scegli uno dei quattro dadi, lo tiri e avanzi di quante città indica. Premi quello giallo.
    play: yellow 3 green 1
    teaches: [dice, movement]
  - say:
      en: The faster the die, the more arrows it has, and an arrow sends you back to Siberia. Watch Yellow risk the red die.
      it: Più un dado è veloce, più frecce ha, e la freccia ti rispedisce in Siberia. Guarda il Giallo, che rischia con il dado rosso.
    play: red arrow yellow 4
    then:
      en: Yellow stays in Siberia, and the arrow adds a medal to those waiting in Moscow.
      it: Il Giallo resta in Siberia, e la freccia aggiunge una medaglia a quelle che aspettano a Mosca.
  - say:
      en: Green is one city ahead of you. Throw the slow green die, and try to land on him.
      it: Il Verde è una città più avanti. Tira il dado verde, il più lento, e prova a finirgli addosso.
    play: green 1 yellow 4 red arrow
    then:
      en: You are on his back, which makes you his commander. Landing on a general adds a medal to Moscow, as an arrow does.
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
      en: Now for another lap. The black die’s star takes you straight to Moscow, and its G on to the next general’s back. Try it.
      it: Si riparte per un altro giro. Sul dado nero, la stella porta dritto a Mosca e la G in spalla al primo generale che incontri. Provalo.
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
      en: You have 20 medals (the big star is worth 11), and ride on Blue two steps from Moscow. Order the die most likely to get there.
      it: Hai 20 medaglie (la stella ne vale 11) e sei in spalla al Blu, a due passi da Mosca. Con quale dado è più probabile arrivarci? Sceglilo.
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
      en: Four faces in six would do, and you win. With two or three players each has two generals, and moves both, in either order.
      it: "Andavano bene quattro facce su sei, e hai vinto. In due o in tre si hanno due generali a testa: li muovi entrambi, nell’ordine che vuoi."
