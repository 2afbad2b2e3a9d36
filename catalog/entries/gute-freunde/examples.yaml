mechanisms:
  dice:
    rule: {en: Add up the spots, it: Si sommano i punti}
    players: 3
    moves: gold silver silver roll 1
    play: roll 1+3
    caption:
      en: Blue throws two dice, each with 0 to 3 spots.
      it: Il Blu tira due dadi, con facce da 0 a 3.
  movement:
    rule: {en: Add up the spots, it: Si sommano i punti}
    players: 3
    moves: gold silver silver
    play: roll 3
    caption:
      en: The coins are nearly a lap away, and Red sets off first.
      it: Per le monete c’è da fare quasi tutto il giro, e parte il Rosso.
  catch-up:
    rule: {en: The leader throws one die, it: Le rane muovono}
    players: 4
    moves: gold silver silver roll 1 roll 1+2 roll 0+1+1
    play: roll 1+2+2+3
    caption:
      en: Yellow is last, and so throws four dice.
      it: Il Giallo è ultimo, e quindi tira quattro dadi.
  meeting:
    rule: {en: When a frog lands on a pad, it: Le rane che si ritrovano}
    players: 3
    moves: gold silver silver roll 2
    play: roll 1+2 draw gold draw silver
    caption:
      en: Red sits three pads ahead of Blue.
      it: Il Rosso è tre ninfee più avanti del Blu.
  drawing:
    rule: {en: When a frog lands on a pad … A black stone, it: Le rane che si ritrovano … Chi trova una pietra}
    players: 3
    moves: gold silver silver roll 2 roll 1+2
    play: draw gold draw stone
    caption:
      en: Blue and Red have met. The bag holds gold, silver and a few black stones.
      it: Il Blu e il Rosso si sono incontrati. Nel sacchetto ci sono oro, argento e qualche pietra nera.
  turn-order:
    rule: {en: The frogs move in the order … When everyone has moved, it: Le rane muovono … Quando hanno mosso tutte}
    players: 3
    moves: gold silver silver roll 1 roll 0+1
    play: roll 2+2+3 roll 1
    caption:
      en: Green ends the round. If it takes the lead, it opens the next one too.
      it: Il Verde chiude il giro. Se passa in testa, apre anche il prossimo.
