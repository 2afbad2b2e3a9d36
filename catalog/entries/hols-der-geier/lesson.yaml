start: {players: 3, moves: "+7"}
steps:
  - say:
      en: Mice and vultures are up for auction, one at a time. Mice add points and vultures take them away, and the highest total wins.
      it: Vanno all’asta topi e avvoltoi, uno alla volta. I topi danno punti, gli avvoltoi li tolgono, e vince il totale più alto.
    light: 204,61,76,108
  - say:
      en: Everyone bids one card in secret, and the highest takes the mouse. You are Red. Bid your 12.
      it: Ognuno offre una carta in segreto, e la più alta prende il topo. Tu sei il Rosso. Offri il 12.
    play: 12 9 4
    hold: true
    then:
      en: Your 12 beats 9 and 4, so the mouse and its 7 points are yours.
      it: Il tuo 12 batte il 9 e il 4, quindi il topo e i suoi 7 punti sono tuoi.
    teaches: [simultaneous-move, number-comparison, hidden-information]
  - say:
      en: All three cards are spent, even the losing ones. Everyone began with 1 to 15, and these small tiles show what each has left.
      it: Le carte offerte escono dal gioco, anche se perdono. Tutti partono con i numeri da 1 a 15, e qui vedi quali restano a ciascuno.
    light: 180,251,346,62
    play: "-4"
    teaches: [cards]
  - say:
      en: A vulture goes to the lowest bid. Dodge it with a middling card, your 8.
      it: L’avvoltoio tocca all’offerta più bassa. Scansalo con una carta media, l’8.
    play: 8 3 10 +10
  - say:
      en: The fattest mouse! Both rivals will want it badly. Let them fight, and bid a humble 2.
      it: Il topo più grasso! Farà gola a tutti e due i rivali. Lasciali litigare, e offri un misero 2.
    play: 2 15 15
    hold: true
    then:
      en: Equal bids cancel out. Their 15s are wasted, and your 2 takes ten points.
      it: Le offerte uguali si annullano. I loro 15 sono sprecati, e il tuo 2 si prende dieci punti.
    teaches: [ties-cancel]
  - jump: "+1"
    say:
      en: This mouse is worth only 1. Keep your good cards for better ones, and throw away your 1.
      it: Questo topo vale solo 1. Tieni le carte buone per quelli migliori, e liberati dell’1.
    play: 1 1 1 +8
    then:
      en: All the bids cancelled, so the mouse stays, and the next prize joins it. Together they are worth 9.
      it: Si sono annullate tutte le offerte, quindi il topo resta lì e gli si aggiunge il premio successivo. Insieme valgono 9.
    teaches: [hand-management]
  - say:
      en: Take these 9 points for certain. Look at what your rivals have left before you bid.
      it: Prendi questi 9 punti a colpo sicuro. Prima di offrire, guarda che cosa resta ai rivali.
    play: 15 14 13
    slips:
      - play: 14 14 13
        why:
          en: Blue still had a 14. It cancelled yours, and Yellow’s 13 took the mice.
          it: Il Blu aveva ancora il 14. Ha annullato il tuo, e i topi sono andati al 13 del Giallo.
    wrong:
      en: A rival could beat that. Which card have both of them spent?
      it: Un rivale potrebbe batterla. Quale carta hanno già speso tutti e due?
    hold: true
    then:
      en: Only you had a 15. After 15 auctions the hands are empty, and the highest total wins.
      it: Il 15 lo avevi solo tu. Dopo 15 aste le carte sono finite, e vince il totale più alto.
