mechanisms:
  movement:
    rule: {en: A point is one step, it: Ogni punto è un passo}
    players: 2
    moves: &movement menu-531m menu-m135 pot-A a3 pot-I f4 pot-B c2 pot-J d5 pot-C e4 pot-K b3 pot-D d6 pot-L c1
      first-1 1+2
    play: a1-a4
    caption:
      en: You have thrown 3. Walk a devil out of your corner.
      it: Hai fatto 3. Fai uscire un diavolo dal tuo angolo.
  capture:
    rule: {en: The loser leaves his pot … If he had no hat, it: Il diavolo che perde … Se non lo aveva}
    players: 2
    moves: menu-531m menu-m135 pot-A a3 pot-I f4 pot-B c2 pot-J d5 pot-C e4 pot-K b3 pot-D d6 pot-L c1 first-1 2+3
      a1-a3 take-A a3-c5 end 2+2 f6-c5 fight stove-1 press end 2+3 bare-b4 end 1+w
    play: c5-b4 fight stove-1 press
    caption:
      en: The yellow devil on b4 has already lost his hat. One more defeat, and he is gone for good.
      it: Il diavolo giallo in b4 ha già perso il cappello. Un’altra sconfitta, ed esce dal gioco.
  dice:
    rule: {en: Throw both dice, it: Lancia i due dadi}
    players: 2
    moves: menu-531m menu-m135 pot-A a3 pot-I f4 pot-B c2 pot-J d5 pot-C e4 pot-K b3 pot-D d6 pot-L c1 first-1 1+w
      a1-a2 1+w
    play: f6-f5 w+w a2-d5
    caption:
      en: "Take your one step, and watch Yellow’s throw: two wings let a devil fly."
      it: "Fai il tuo unico passo e guarda il lancio del Giallo: con due ali un diavolo vola."
  duels:
    rule: {en: The challenger presses, it: Lo sfidante preme}
    players: 2
    moves: menu-531m menu-m135 pot-A a3 pot-I f4 pot-B c2 pot-J d5 pot-C e4 pot-K b3 pot-D d6 pot-L c1 first-1 2+3
      a1-a3 take-A a3-c5 end 2+2
    play: f6-c5 fight stove-5 press press press
    caption:
      en: Challenge the waiter on c5, and take turns at the stove. Whoever brings out the boss wins.
      it: Sfida il cameriere in c5, poi premete a turno la stufa. Vince chi fa saltar fuori il capo.
  pick-up-and-deliver:
    rule: {en: A devil carries one pot … At the start, it: Un diavolo regge … All’inizio}
    players: 2
    moves: menu-531m menu-m135 pot-A a3 pot-I f4 pot-B c2 pot-J d5 pot-C e4 pot-K b3 pot-D d6 pot-L c1 first-1 3+3
      a1-a3 end 1+w f6-f5 2+3
    play: take-A a3-e5
    caption:
      en: Pot A holds your roast. Pick it up, and carry it to the yellow grill.
      it: Nella pentola A c’è il tuo arrosto. Prendila e portala alla griglia gialla.
  action-points:
    rule: {en: A point is one step, it: Ogni punto è un passo}
    players: 2
    moves: *movement
    play: a1-a3 a1-b1
    caption:
      en: Share your three steps between two devils.
      it: Dividi i tuoi tre passi fra due diavoli.
  hidden-information:
    rule: {en: Secretly give each pot, it: A ogni pentola abbina}
    players: 2
    moves: menu-531m menu-m135 pot-A a3 pot-I f4 pot-B c2 pot-J d5 pot-C e4 pot-K b3 pot-D d6 pot-L c1 first-1 3+3
      a1-a3 end 2+w f6-f4 end w+w a3-f4 flee take-I 1+w f6-e6 2+w
    play: f4-e5
    caption:
      en: Only Blue knows what is in pot I. Serve it, and find out.
      it: Solo il Blu sa che cosa c’è nella pentola I. Servila, e lo scoprirai.
  simultaneous-move:
    rule: {en: Secretly give each pot, it: A ogni pentola abbina}
    players: 2
    play: menu-531m menu-m135
    caption:
      en: You fill your pots while Blue fills the blue ones. The milk goes into the last.
      it: Tu riempi le tue pentole mentre il Blu riempie le sue. Il latte finisce nell’ultima.
  sending-back:
    rule: {en: The loser leaves his pot, it: Il diavolo che perde}
    players: 2
    moves: menu-531m menu-m135 pot-A a3 pot-I f4 pot-B c2 pot-J d5 pot-C e4 pot-K b3 pot-D d6 pot-L c1 first-1 2+3
      a1-a3 take-A a3-c5 end 2+2 f6-c5 fight stove-1
    play: press
    caption:
      en: Win this duel, and Yellow’s waiter must start again from his corner.
      it: Se vinci il duello, il cameriere del Giallo riparte dal suo angolo.
