start: {players: 2}
steps:
  - say:
      en: "Your yellow devils are waiters in Hell. Carry pots to your grill, across the kitchen: the first to serve 10 points wins."
      it: "I tuoi diavoli gialli fanno i camerieri all’inferno. Porta le pentole alla tua griglia, in fondo alla cucina: vince il primo che serve 10 punti."
    light: e5
  - say:
      en: Each player fills four pots in secret. Put in the roast (5), the fish (3) and the sausage (1). The last pot gets the milk.
      it: Ognuno riempie in segreto quattro pentole. Metti l’arrosto (5), il pesce (3) e la salsiccia (1). All’ultima tocca il latte.
    play: menu-531m menu-m135 pot-A
    teaches: [simultaneous-move]
  - say:
      en: All the pots are shuffled, and you take turns to set them out. You have drawn your own roast, so put it on the way to your grill.
      it: "Le pentole si mescolano tutte e si dispongono a turno. Ti è capitato il tuo arrosto: mettilo sulla strada per la tua griglia."
    play: a3
    then:
      en: You can see what is in the yellow pots, but never in the blue ones.
      it: Vedi che cosa c’è nelle pentole gialle, ma non in quelle blu.
  - jump: pot-I f4 pot-B d6 pot-J e1 pot-D c5 pot-K e3 pot-C d2 pot-L f2 first-1 1+2
    say:
      en: The dice give 3 steps, to share among your devils. Walk one to the roast and press the pot. Give the last step to another.
      it: I dadi danno 3 passi, da dividere fra i diavoli. Portane uno all’arrosto e premi la pentola. L’ultimo passo dallo a un altro.
    play: a1-a3 take-A a1-b1 2+2 f6-c5 take-D 2+3
    teaches: [dice, movement, action-points]
  - say:
      en: "A blue devil bars your way. Walk your waiter on to him: he must run home, or duel."
      it: "Un diavolo blu ti sbarra la strada. Raggiungilo con il tuo cameriere: dovrà scappare a casa o duellare."
    play: a3-c5 fight stove-5
  - say:
      en: To the stove! You press once, Blue twice, you three times, and so on. Whoever makes the devils’ boss burst out of it wins.
      it: Alla stufa! Tu premi una volta, il Blu due, tu tre, e così via. Vince chi ne fa saltar fuori il capo dei diavoli.
    play: press press press
    then:
      en: You win an extra step. The loser goes home without his hat, and a second defeat would put him out of the game.
      it: Guadagni un passo. Chi perde torna a casa senza cappello, e alla seconda sconfitta esce dal gioco.
    teaches: [duels, sending-back, capture]
  - say:
      en: Carry on to your grill, and serve the roast.
      it: Prosegui fino alla tua griglia, e servi l’arrosto.
    play: c5-e5
    then:
      en: Five points, and the waiter goes home. But one of the first three pots that you serve must be a rival’s.
      it: Cinque punti, e il cameriere torna a casa. Ma una delle prime tre pentole che servi dev’essere di un avversario.
    teaches: [pick-up-and-deliver]
  - jump: a1-a2 1+w f6-f5 w+w
    say:
      en: Two wings on the dice let a devil fly to any round space. Fly to the blue pot I, near your grill, and pick it up.
      it: Se i dadi danno due ali, un diavolo vola su una casella tonda qualsiasi. Vola alla pentola blu I, vicino alla tua griglia, e prendila.
    play: b1-f4 take-I
    then:
      en: Only Blue knows what is inside.
      it: Che cosa c’è dentro lo sa solo il Blu.
  - jump: 1+w f6-e6 1+1
    say:
      en: There is one way to find out. Serve it.
      it: "C’è un solo modo per scoprirlo: servila."
    play: f4-e5
    then:
      en: Milk! That waiter is out of the game. Each player hides just one bottle, so the other blue pots are safe.
      it: Latte! Quel cameriere esce dal gioco. Ognuno ne nasconde una sola bottiglia, quindi le altre pentole blu sono sicure.
    teaches: [hidden-information]
  - jump: 2+2 f5-e1 take-J 2+3 a2-e3 take-K 1+w e6-f5 end 1+1 e3-e5 1+w e1-d1 end 3+3 a1-c6 1+w d1-c1 end 1+2
    say:
      en: You have 8 points, and 3 steps. Win the game.
      it: Hai 8 punti e 3 passi. Vinci la partita.
    light: c6
    play: c6-d6 take-B d6-e5
    also:
      - c6-d6 take-B d6-d5 d5-e5
      - c6-d6 take-B d6-e6 e6-e5
    wrong:
      en: Read the tags on the two pots near your devil. Walk to the right one, press it, and go on to the grill.
      it: Leggi i cartellini delle due pentole vicine al tuo diavolo. Raggiungi quella giusta, premila e prosegui fino alla griglia.
    then:
      en: The fish makes 11, and dinner is served. If you get to set out your own milk, leave it where it will tempt a rival.
      it: "Con il pesce fai 11: la cena è servita. Se ti capita di piazzare il tuo latte, mettilo dove farà gola a un avversario."
