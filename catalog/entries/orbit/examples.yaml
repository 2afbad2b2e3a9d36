mechanisms:
  placement:
    rule: {en: As soon as you like, it: Quando vuoi}
    moves: space-2 space-4 space-1 space-5 space-3 space-6 die-2 die-1 die-2 die-5 die-1 die-4 clockwise star-orange
    play: sun-red
    caption:
      en: Star has taken the orange carrier. The other five are free.
      it: La Stella ha preso il portatore arancione. Gli altri cinque sono liberi.
  movement:
    rule: {en: The carriers move one by one, it: I portatori si muovono}
    moves: space-2 space-4 space-1 space-5 space-3 space-6 die-2 die-1 die-2 die-5 die-1 die-4 clockwise star-orange
      moon-yellow
    play: sun-red
    hold: true
    caption:
      en: Yours is the last claim, so the carriers will set off at once.
      it: Manca solo la tua scelta, e poi i portatori partono.
  dice:
    rule: {en: Each coloured die says, it: Ogni dado colorato}
    moves: space-2 space-3 space-4 space-5 space-6 space-7 die-1 die-3 die-5 die-6 die-2 die-4 anticlockwise moon-red
      star-green
    play: sun-purple
    hold: true
    caption:
      en: Purple’s die shows 4, and the seventh die says anticlockwise. That takes it from 7 to 3, on to orange.
      it: Il dado viola segna 4 e il settimo indica il senso antiorario. Il viola andrà dalla 7 alla 3, sull’arancione.
  real-time:
    rule: {en: As soon as you like … The first and the last, it: Quando vuoi … Il primo e l’ultimo}
    moves: space-1 space-4 space-6 space-2 space-7 space-3 die-2 die-3 die-4 die-1 die-5 die-6 clockwise
    play: tick moon-red sun-yellow tick star-green
    hold: true
    seat: 1
    caption:
      en: Nobody has a turn. Let a rival be first, and get in before the other.
      it: Non ci sono turni. Lascia che un rivale scelga per primo, e anticipa l’altro.
  prediction:
    rule: {en: The carriers move one by one, it: I portatori si muovono}
    moves: space-1 space-4 space-6 space-2 space-7 space-3 die-2 die-3 die-4 die-1 die-5 die-6 clockwise moon-red
    play: sun-yellow star-green
    hold: true
    caption:
      en: Red will join purple on 3. Which carrier will land on the two of them, and take the bank?
      it: Il rosso raggiungerà il viola sulla 3. Quale portatore arriverà su tutti e due, e prenderà la banca?
  dexterity:
    rule: {en: As soon as you like, it: Quando vuoi}
    moves: space-1 space-4 space-6 space-2 space-7 space-3 die-2 die-3 die-4 die-1 die-5 die-6 clockwise
    play: sun-yellow moon-red star-green
    hold: true
    caption:
      en: Yellow is about to win the bank, and it goes to the first hand that reaches it.
      it: Il giallo sta per vincere la banca, ed è di chi ci mette la mano per primo.
  shared-pieces:
    rule: {en: Carriers that nobody claims, it: I portatori che nessuno}
    moves: space-1 space-3 space-6 space-2 space-7 space-4 die-1 die-3 die-2 die-1 die-2 die-3 clockwise star-orange
      moon-green
    play: sun-red
    hold: true
    caption:
      en: A carrier is yours for one round only. Blue is nobody’s this time, and will still cost you a token.
      it: Un portatore è tuo per un solo round. Stavolta il blu non è di nessuno, eppure ti costerà un gettone.
  hidden-information:
    rule: {en: Each takes a symbol, it: Ognuno prende un simbolo}
    moves: &third >-
      space-6 space-5 space-3 space-2 space-1 space-4 die-2 die-4 die-6 die-4 die-3 die-3 anticlockwise
      moon-purple sun-green star-blue
      space-1 space-3 space-7 space-5 space-4 space-6 die-1 die-4 die-2 die-2 die-5 die-2 clockwise
      star-orange sun-red moon-blue
      space-5 space-7 space-2 space-3 space-1 space-4 die-1 die-6 die-5 die-5 die-4 die-4 anticlockwise
      star-purple moon-blue sun-red
    play: end
    caption:
      en: You may end the game, but the only tokens that you can count are your own.
      it: Puoi chiudere la partita, ma i soli gettoni che puoi contare sono i tuoi.
objectives:
  points:
    rule: {en: Everyone then shows their tokens, it: Allora si scoprono}
    moves: *third
    play: end
