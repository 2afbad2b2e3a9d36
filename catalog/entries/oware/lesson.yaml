steps:
  - say:
      en: Oware is a game of sowing and reaping. You are South, with the bottom row of pits. Capture 25 of the 48 seeds to win.
      it: Nell’oware si semina e si miete. Sei Sud, e hai la fila di buche in basso. Vinci se catturi 25 dei 48 semi.
    light: 180,208,335,50
  - say:
      en: Press a pit of yours, and its seeds are sown one to a pit, along the arrows. Try d1.
      it: "Premi una tua buca: i suoi semi cadono uno per buca, seguendo le frecce. Prova con d1."
    play: d1
    then:
      en: Your last two seeds went round the corner, and are North’s to sow now. Each player sows only from their own row.
      it: Gli ultimi due semi hanno girato l’angolo, e ora li seminerà Nord. Ognuno semina solo dalla propria fila.
    teaches: [sowing]
  - anew: {position: "5,4,5,4,2,5/4,4,5,1,4,2 s 0 3"}
    say:
      en: If your last seed makes a two or a three in North’s row, you capture that pit. Sow the two seeds of f1.
      it: Se con l’ultimo seme una buca di Nord arriva a due o a tre, la catturi. Gioca i due semi di f1.
    light: e2
    play: f1
    then:
      en: Three seeds go to your trough. North captures in your row in the same way, so your ones and twos are at risk.
      it: "Tre semi vanno nel tuo granaio. Nord cattura allo stesso modo nella tua fila: le tue buche con uno o due semi sono a rischio."
    teaches: [capture]
  - anew: {position: "4,4,1,2,1,4/3,1,0,3,0,4 s 10 11"}
    say:
      en: The capture runs backwards along North’s row, for as long as it finds twos and threes. Sow the four seeds of f1.
      it: La cattura prosegue a ritroso nella fila di Nord, finché trova buche da due o da tre. Gioca i quattro semi di f1.
    light: c2 d2 e2
    play: f1
    then:
      en: Three pits and seven seeds in one move. The pit of five stopped the run.
      it: Tre buche e sette semi in una mossa. La buca da cinque ha fermato la serie.
    teaches: [chain-moves]
  - anew: {position: "0,0,0,0,0,0/4,1,0,3,0,0 s 20 20"}
    say:
      en: Oware has manners. When North has nothing to sow, you must send seeds across. Only d1 reaches that far.
      it: "L’oware ha un galateo: se Nord è rimasto a secco, devi mandargli dei semi. Solo quelli di d1 arrivano fin là."
    play: d1
    then:
      en: In the same spirit, a move that would take every seed in North’s row captures nothing.
      it: Per lo stesso motivo, una mossa che prenderebbe tutti i semi di Nord non cattura nulla.
    teaches: [forced-move]
  - anew: {position: "3,1,0,1,2,4/1,0,2,0,4,2 s 20 8"}
    say:
      en: You have captured 20 seeds. Count where each pit’s last seed would fall, and take five more to win.
      it: Hai catturato 20 semi. Conta dove cadrebbe l’ultimo seme di ogni buca, e prendine altri cinque per vincere.
    play: e1
    slips:
      - play: f1
        why:
          en: That takes three, and you need five. Reach one pit further, and the capture runs back.
          it: Così ne prendi tre, e te ne servono cinque. Arriva una buca più in là, e la cattura prosegue a ritroso.
    wrong:
      en: Those seeds stay in your own row, where you cannot capture.
      it: Quei semi restano nella tua fila, dove non puoi catturare.
    then:
      en: A two and a three make 25, and you win. If the last seeds only go round and round, each player keeps those in their row.
      it: "Un due e un tre: sei a 25, e hai vinto. Se gli ultimi semi non fanno che girare in tondo, ognuno tiene quelli della sua fila."
