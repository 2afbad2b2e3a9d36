start: {players: 3, moves: treasures-1013010 blue red}
steps:
  - say:
      en: The wooden horse drops Greek heroes into Troy’s seven districts. Take the richest districts for your colour, Red, and you win.
      it: Il cavallo di legno sbarca eroi greci nei sette distretti di Troia. Per vincere, conquista i più ricchi con il tuo colore, il rosso.
    light: horse
  - say:
      en: The horse always hides two heroes. Press it, and remember who climbs in, and in what order.
      it: Il cavallo nasconde sempre due eroi. Premilo, e ricorda chi ci sale e in che ordine.
    play: load red yellow blue
    teaches: [hollow-pieces]
  - say:
      en: Three more wait, drawn from the bag. Call how many you will push in. If the card turned shows fewer, you lose the turn. Dare a 3!
      it: Altri tre, pescati dal sacchetto, aspettano. Annuncia quanti ne farai entrare. Se la carta girata ne mostra meno, perdi il turno. Prova con 3!
    light: 148,486,144,68
    play: 3 card-3
    teaches: [drawing, cards, prediction, push-your-luck]
  - say:
      en: The card shows 3. Each hero who goes in pushes out the one who has been inside longer. Who will drop first?
      it: La carta ne mostra 3. Ogni eroe che entra spinge fuori quello che è dentro da più tempo. Chi cadrà per primo?
    choices:
      - say: {en: A red, it: Un rosso}
        why:
          en: The red climbed in second, so he drops second.
          it: Il rosso è salito per secondo, e cadrà per secondo.
      - say: {en: A blue, it: Un blu}
      - say: {en: A yellow, it: Un giallo}
        why:
          en: No yellow has climbed in yet.
          it: Finora non è salito nessun giallo.
    teaches: [memory]
  - say:
      en: Yes, and then a red. Press the Palace, with its bonus of 3. Push in the red first, so that he drops too, then yellow and blue.
      it: Sì, e poi un rosso. Premi la Reggia, che ha un bonus di 3. Fai entrare prima il rosso, così cadrà anche lui, poi il giallo e il blu.
    play: d-123 yellow blue red
    teaches: [movement, placement]
  - say:
      en: The colour with most heroes holds a district, so the Palace is yours for now. Two heroes there let you peek at its treasure, a 3.
      it: Un distretto è del colore più numeroso, e per ora la Reggia è tua. Con due eroi lì puoi sbirciarne il tesoro, che vale 3.
    light: district-d
    teaches: [majority, peeking, hidden-information]
  - say:
      en: A district is worth all its heroes, plus its bonus, plus its treasure. The banner’s 6 leaves out the treasure, which is secret.
      it: Un distretto vale tutti i suoi eroi, più il bonus, più il tesoro. Il 6 sullo stendardo non conta il tesoro, che è segreto.
    light: district-d
  - say:
      en: Blue will call too many. But Yellow remembers that a yellow and a blue are in the horse, and has a plan.
      it: Il Blu ne annuncerà troppi. Il Giallo invece ricorda che nel cavallo ci sono un giallo e un blu, e ha un piano.
    play: 3 card-1 2 card-2 d-12 blue blue
    then:
      en: Tied colours cancel! Two reds and two blues count for nothing, so the lone yellow takes the Palace, which is now full.
      it: I colori in parità si annullano! Due rossi e due blu non contano, e l’unico giallo si prende la Reggia, ormai piena.
    teaches: [ties-cancel]
  - say:
      en: Call 2. If Poseidon’s trident turns up, you may swap two treasures. Move the Palace’s 3 to the Market, out of Yellow’s hands.
      it: Annuncia 2. Se esce il tridente di Poseidone puoi scambiare due tesori. Togli al Giallo il 3 della Reggia, e spostalo al Mercato.
    play: 2 poseidon swap-dc
    then:
      en: Only you know what the Market hides. Poseidon also lets you push in all three heroes, whatever you called.
      it: Solo tu sai che cosa nasconde il Mercato. Con Poseidone puoi anche far entrare tutti e tre gli eroi, qualunque sia l’annuncio.
  - jump: b-123 red yellow yellow 1 card-1 b-1 blue 3 card-0 2 card-2 c-12 yellow red 3 card-2
    say:
      en: It is Yellow’s turn. Watch closely, and remember who climbs in first.
      it: Tocca al Giallo. Guarda bene, e ricorda chi sale per primo.
    light: horse
    play: 2 card-2 c-12 red yellow
  - say:
      en: The Temple and the Market each have room for one more hero. Call 1, which fails only if the card shows no hero at all.
      it: Al Tempio e al Mercato c’è posto ancora per un eroe. Annuncia 1, che va male solo se la carta non ne mostra nessuno.
    light: district-b district-c
    play: 1 card-3
  - say:
      en: Who drops next? Land him where he makes your rivals tie, and hands you a full district. Push in any hero.
      it: Chi sta per cadere? Fallo sbarcare dove i rivali finiranno pari, lasciando a te un distretto pieno. Fai entrare un eroe qualsiasi.
    play: c-1
    also: [c-2, c-3]
    slips:
      - play: b-1
        why: &blue
          en: It was a blue, and Blue now has the Temple for good. Where would a blue make a tie?
          it: Era un blu, e ora il Tempio è del Blu per sempre. Dove farebbe pareggio, un blu?
      - {play: b-2, why: *blue}
      - {play: b-3, why: *blue}
    wrong:
      en: Look for a district where one more hero would make two blues and two yellows.
      it: Cerca un distretto dove, con un eroe in più, ci sarebbero due blu e due gialli.
    then:
      en: The Market is yours! When every hero has landed, the treasures are turned up, and you add up your districts. Highest total wins.
      it: Il Mercato è tuo! Sbarcati tutti gli eroi, si scoprono i tesori e ognuno somma i suoi distretti. Vince il totale più alto.
