start:
  players: 3
  moves: space-1 space-3 space-4 space-5 space-6 space-7 die-2 die-1 die-4 die-4 die-6 die-6 clockwise
steps:
  - say:
      en: Six coloured carriers are about to orbit this ring. Claim one that will land on others and win you tokens. Most tokens wins.
      it: Sei portatori colorati stanno per mettersi in orbita. Scegline uno che finisca addosso agli altri, e guadagni gettoni. Vince chi ne ha di più.
  - say:
      en: Each will follow the arrows as far as the die of its colour says. Red’s die shows 2. Which carrier will it land on?
      it: Ognuno seguirà le frecce per tante caselle quante ne dice il suo dado. Quello rosso segna 2. Su chi arriverà il rosso?
    light: die0 red
    choices:
      - say: {en: Yellow, it: Sul giallo}
        why:
          en: Yellow is three spaces on. Count two from space 1, the empty one included.
          it: Il giallo è tre caselle più avanti. Contane due dalla 1, compresa quella vuota.
      - say: {en: Orange, it: Sull’arancione}
    play: moon-orange
    teaches: [dice, prediction]
  - say:
      en: There are no turns, and the quickest hand chooses first. Moon has grabbed orange. You are Sun, so press red before Star does.
      it: "Non ci sono turni: sceglie prima il più svelto. La Luna ha preso l’arancione. Tu sei il Sole: premi il rosso, prima che lo faccia la Stella."
    play: sun-red star-green
    hold: true
    then:
      en: Red landed on orange, so Moon paid you a token. Orange landed on yellow, which was nobody’s, so the bank paid Moon.
      it: Il rosso è arrivato sull’arancione, e la Luna ti ha pagato un gettone. L’arancione è finito sul giallo, che era libero, e la Luna ha incassato dalla banca.
    teaches: [real-time, placement, movement]
  - say:
      en: The first and the last to claim each pay the bank a token. So do you, if a carrier that nobody has claimed lands on yours.
      it: Il primo e l’ultimo a scegliere versano un gettone alla banca. Lo versi anche tu, se un portatore libero arriva sul tuo.
    light: bank
    play: space-1 space-4 space-6 space-2 space-7 space-3 die-2 die-3 die-4 die-1 die-5 die-6 clockwise
    teaches: [shared-pieces]
  - say:
      en: "A new round. Carriers move in the order shown at the top: red will join purple on 3, then yellow will land on both. Claim yellow!"
      it: "Nuovo round. Si muove nell’ordine indicato in alto: il rosso raggiungerà il viola sulla 3, poi il giallo piomberà su entrambi. Prendi il giallo!"
    light: purple die0 die2
    play: sun-yellow moon-red star-orange
    hold: true
    then:
      en: Landing on two wins the whole bank, and ends the round. That was well worth a token for being first.
      it: Chi arriva su due portatori vince tutta la banca e chiude il round. Valeva la pena di pagare per essere il primo.
    teaches: [dexterity]
  - jump: space-1 space-2 space-3 space-4 space-7 space-6 die-2 die-1 die-2 die-2 die-4 die-3 anticlockwise
    say:
      en: The white die has turned the arrows round, so purple starts, and will join yellow on 3. Claim the one that lands on them both.
      it: "Il dado bianco ha invertito le frecce: parte il viola, e raggiungerà il giallo sulla 3. Scegli quello che arriverà su entrambi."
    light: direction
    unaided: true
    play: sun-blue moon-purple star-orange
    wrong:
      en: Count backwards this time, as the arrows point. Whose die takes it to space 3, after purple?
      it: Stavolta conta all’indietro, come dicono le frecce. Chi arriva sulla 3 con il suo dado, dopo il viola?
  - say:
      en: The bank has been emptied twice. From the third time, whoever empties it may end the game, but rivals’ tokens are secret.
      it: La banca è stata svuotata due volte. Dalla terza in poi, chi la svuota può chiudere la partita, ma i gettoni dei rivali sono segreti.
    light: 304,357,100,30
    play: space-5 space-2 space-7 space-1 space-4 space-6 die-5 die-2 die-5 die-3 die-3 die-1 clockwise
    teaches: [hidden-information]
  - say:
      en: Red starts this time. Claim the carrier that will empty the bank, and then end the game.
      it: Stavolta parte il rosso. Scegli il portatore che svuoterà la banca, poi chiudi la partita.
    play: sun-green moon-orange star-purple end
    slips:
      - play: sun-green moon-orange star-purple play-on
        why:
          en: You may, but after three whole banks you must be the richest. End it while you are.
          it: Puoi farlo, ma dopo tre banche intere il più ricco sei di sicuro tu. Chiudi finché sei in testa.
    wrong:
      en: Move them in your head, from red on. Where do two meet, and who gets there next?
      it: Muovili a mente, dal rosso in poi. Dove se ne incontrano due, e chi ci arriva dopo?
    then:
      en: You have most tokens, and win. In a real game your rivals are counting too, and will not wait for you.
      it: Hai più gettoni di tutti, e vinci. In una partita vera contano anche i rivali, e non ti aspettano.
