mechanisms:
  dice:
    rule: {en: Choose a die and throw it, it: Si sceglie un dado}
    players: 4
    play: yellow 4
    caption:
      en: There are four dice, with their six faces shown beside them. Try the yellow.
      it: I dadi sono quattro, ciascuno con le sue sei facce accanto. Prova il giallo.
  movement:
    rule: {en: A number takes your general, it: Con un numero}
    players: 4
    moves: yellow 3 green 1 green 2 yellow 4
    play: yellow 3
    caption:
      en: Red is in Saratov, six steps from Moscow.
      it: Il Rosso è a Saratov, a sei passi da Mosca.
  stacking:
    rule: {en: A general who ends his march, it: Chi termina la marcia}
    players: 4
    moves: yellow 3 yellow 3
    play: yellow 3
    caption:
      en: Blue already sits on Red, three cities from Siberia.
      it: Il Blu è già in spalla al Rosso, a tre città dalla Siberia.
  riding:
    rule: {en: A general who ends his march … When he marches again, it: Chi termina la marcia … Quando riparte}
    players: 4
    moves: yellow 3 yellow 3 yellow 3 green 1
    play: red 7
    caption:
      en: It is Red’s turn to march, but Yellow is on top, and chooses the die.
      it: Tocca al Rosso marciare, ma il dado lo sceglie il Giallo, che sta in cima.
  push-your-luck:
    rule: {en: The faster the die, it: Più il dado è veloce}
    players: 4
    moves: yellow 4 red arrow red arrow red arrow
    play: red 6
    caption:
      en: Red is five steps from four medals. The red die gets there half the time, and otherwise loses it all.
      it: Il Rosso è a cinque passi da quattro medaglie. Con il dado rosso ci arriva una volta su due; altrimenti perde tutto.
  sending-back:
    rule: {en: An arrow sends him, it: Con la freccia}
    players: 4
    moves: red 7 green 1 green 2 yellow 3
    play: yellow arrow
    caption:
      en: Red is two steps from Moscow. Two faces of the yellow die are arrows.
      it: Il Rosso è a due passi da Mosca. Due facce del dado giallo sono frecce.
objectives:
  collect:
    rule: {en: The first general to wear, it: Vince il primo generale}
    players: 4
    moves: black arrow black arrow black arrow black arrow black arrow black arrow black arrow black arrow black arrow
      black arrow black arrow black arrow black arrow black arrow black arrow black arrow yellow 4 black arrow black
      arrow black arrow black arrow black arrow black arrow black arrow
    play: black star
    caption:
      en: So many arrows have fallen that Moscow holds enough medals to win at a stroke.
      it: Sono uscite tante frecce che a Mosca ci sono medaglie per vincere in un colpo solo.
