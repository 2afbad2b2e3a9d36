mechanisms:
  movement:
    rule: {en: "Throw the die, choose … Each tunnel", it: "Tira il dado, scegli … Ogni cunicolo"}
    players: 2
    moves: roll 4
    play: start-12
    caption:
      en: A 4 takes a rescuer exactly four caves on, the way that the mice point.
      it: Con un 4 un soccorritore avanza di quattro grotte esatte, nel verso dei topolini.
  dice:
    rule: {en: If you throw a 6, it: Se tiri un 6}
    players: 2
    moves: roll 2 start-9
    play: roll 6 9-8
    caption:
      en: The die sets the distance. But a rescuer stands in lit cave 9, and from there a 6 can be a single step.
      it: La distanza la decide il dado. Ma c’è un soccorritore nella grotta illuminata 9, e da lì un 6 può valere un
        solo passo.
  cooperation:
    rule: {en: Everyone wins as soon … Everyone loses, it: Vincono tutti … Perdono tutti}
    players: 2
    moves: roll 4 start-12 roll 4
    play: start-12 roll 4 start-12
    caption:
      en: Join the rescuer that Red left in cave 12. The children that anyone frees count for all.
      it: Raggiungi il soccorritore che il Rosso ha lasciato nella grotta 12. I bambini liberati contano per tutti.
  shared-pieces:
    rule: {en: Stand the four rescuers, it: I quattro soccorritori}
    players: 2
    moves: roll 2 start-9 roll 1
    play: 9-8
    caption:
      en: Red has just moved a rescuer to cave 9. You are Blue, and may move the same one.
      it: Il Rosso ha appena portato un soccorritore nella grotta 9. Tu sei il Blu, e puoi muovere lo stesso.
  meeting:
    rule: {en: Each rescuer to arrive, it: Ogni soccorritore che arriva}
    players: 2
    moves: roll 4 start-12 roll 3 start-6 roll 4 start-12 roll 4 start-12 roll 1
    play: 6-12
    caption:
      en: Three rescuers have met in cave 12. The fourth to arrive frees four children.
      it: Nella grotta 12 si sono riuniti tre soccorritori. Il quarto che arriva libera quattro bambini.
objectives:
  reach-goal:
    rule: {en: Everyone wins as soon, it: Vincono tutti}
    players: 2
    variant: forty-children
    moves: roll 1 start-4 roll 1 start-4 roll 1 start-4 roll 1 start-4 roll 2 4-6 roll 5 4-17 roll 2 4-6 roll 6 4-17
      roll 5 17-21 roll 6 17-16 roll 2 6-11 roll 3 11-16 roll 4 6-16 roll 4 16-21 roll 4 16-21 roll 6 21-28 roll 6
      21-28 roll 2 16-14 roll 4 14-28 roll 6
    play: 21-28
    caption:
      en: One more meeting, in cave 28, brings the last children home.
      it: Un ultimo incontro, nella grotta 28, riporta a casa i bambini che mancano.
