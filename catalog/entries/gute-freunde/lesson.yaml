start: {players: 3, moves: gold silver silver}
steps:
  - say:
      en: Frogs hop round the pond after coins, and the richest wins. Yours is the red one. Gold is worth 3 points, and silver 1.
      it: Le rane saltano intorno allo stagno a caccia di monete, e vince la più ricca. La tua è la rossa. L’oro vale 3 punti, l’argento 1.
    light: frog0
  - say:
      en: You are in front, and the leader throws just one die. Press it, and hop that many lily pads.
      it: Sei in testa, e chi è in testa tira un dado solo. Premilo, e salta di tante ninfee quanti sono i punti usciti.
    play: roll 1
    teaches: [dice, movement]
  - say:
      en: The second frog throws two dice, and the third three. Watch them catch up.
      it: La seconda rana tira due dadi, la terza tre. Guarda come recuperano.
    play: roll 1+2 roll 2+2+2
    teaches: [catch-up]
  - say:
      en: Each round begins with whoever leads, and that is now Green. You are last, so after the others you throw three dice.
      it: Ogni giro lo apre chi è in testa, e ora è il Verde. Tu sei in coda, quindi dopo gli altri tiri tre dadi.
    play: roll 1 roll 0+1 roll 1+1+2
    teaches: [turn-order]
  - say:
      en: You have landed on Green’s pad. Frogs that share a pad are good friends, and each draws from the bag. Press it.
      it: Sei sulla ninfea del Verde. Le rane che si incontrano sono buone amiche, e pescano entrambe. Premi il sacchetto.
    play: draw gold draw silver roll 2
    teaches: [meeting, drawing]
  - say:
      en: Gold for you! More coins lie on a pad ahead, but you must land exactly on it. Throw, and hope for a 4.
      it: Oro per te! Più avanti ci sono altre monete, ma devi fermarti proprio su quella ninfea. Tira, e spera in un 4.
    light: pad-12
    play: roll 2+2 gold silver silver
    then:
      en: All three are yours, and three new ones appear behind the last frog.
      it: Sono tue tutte e tre, e dietro l’ultima rana ne compaiono altre tre.
  - say:
      en: Here comes Blue, to make friends with you. But the bag also holds a few black stones. Draw when your turn comes.
      it: Ecco il Blu, che viene a fare amicizia. Nel sacchetto, però, c’è anche qualche pietra nera. Quando tocca a te, pesca.
    play: roll 2+2+2 draw gold draw stone
    then:
      en: Bad luck. A stone costs you a gold coin, or a silver one if you have no gold.
      it: Che sfortuna. Una pietra ti costa una moneta d’oro, o una d’argento se di oro non ne hai.
  - jump: roll 2 roll 0+1 roll 2+2+2
    say:
      en: A new round begins. The frogs hop clockwise, so see what place yours is in. How many dice will you throw?
      it: "Comincia un nuovo giro. Si salta in senso orario: guarda in che posizione è la tua rana. Quanti dadi tirerai?"
    choices:
      - say: {en: One, it: Uno}
        why:
          en: One die is for the leader, and Green is ahead of you.
          it: Un dado solo lo tira chi è in testa, e il Verde ti sta davanti.
      - say: {en: Two, it: Due}
      - say: {en: Three, it: Tre}
        why:
          en: Three are for the last frog, and Blue is behind you.
          it: Tre ne tira l’ultima rana, e il Blu ti sta dietro.
    then:
      en: Second place, two dice. The game ends when no coin is left in the bag or on a pad, and the richest frog wins.
      it: Secondo posto, due dadi. Quando non restano monete né nel sacchetto né sulle ninfee, vince la rana più ricca.
