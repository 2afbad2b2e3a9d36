mechanisms:
  movement:
    rule: {en: You may then end your turn, it: Poi puoi chiudere il turno}
    players: 3
    moves: &movement bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb bribe-bb bribe-gr
      bribe-rr pavilion-7
    play: f10-e10 red e10-e1 black
    caption:
      en: Step your ringed official off the yellow squares, then turn him south.
      it: Fai uscire dalle caselle gialle il tuo funzionario, quello cerchiato, poi giralo verso sud.
  dice:
    rule: {en: After each move the player … Black ends, it: Dopo ogni mossa il giocatore … Il nero}
    players: 3
    moves: *movement
    play: f10-e10 black
    caption:
      en: Only one face of the small die is black. Take a step, and hope.
      it: Il dado piccolo ha una sola faccia nera. Fai un passo, e spera.
  bluff:
    rule: {en: When you and at least one rival, it: Quando tu e almeno un avversario}
    players: 3
    moves: bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb bribe-bb bribe-bb bribe-rr
      pavilion-7 f10-e10 red e10-e1 dragon e1-b1 trousers7 bribe-rr bribe-gr keep pavilion-2 j10-k10 red k10-k15
      black f6-e6 red e6-e13 red e13-k13 black k13-k14 red k14-j14 red j14-j15 black f9-f10 black j15-i15 hat2
      bribe-gr bribe-gr bribe-gg pavilion-1 k15-k3 red k3-e3 red e3-e13 black e13-a13 red
    play: a13-a14 believe coat1
    caption:
      en: The official on a13 is not the one whom you bribed. Lead him in as if he were.
      it: Il funzionario in a13 non è quello che hai corrotto. Fallo entrare come se lo fosse.
  challenge:
    rule: {en: Before you show your board … Only a player, it: Prima che tu mostri la tavola … Può dubitare}
    players: 3
    moves: bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb bribe-bb bribe-bb bribe-rr
      pavilion-7 f10-e10 red e10-e1 dragon e1-b1 trousers7 bribe-rr bribe-gr keep pavilion-2 j10-k10 red k10-k15
      black f6-e6 red e6-e13 red e13-k13 black k13-k14 red k14-j14 red j14-j15 black f9-f10 black j15-i15 hat2
      bribe-gr bribe-gr bribe-gg pavilion-1 k15-k3 red k3-e3 red e3-e13 black e13-a13 red a13-a14
    play: doubt coat1 take-trousers7
    caption:
      en: Lantern claims to have bribed the man in pavilion 1. Stake your card on its being a lie.
      it: "Lanterna sostiene di aver corrotto l’uomo nel padiglione 1. Giocati la tua carta: di’ che mente."
  set-collection:
    rule: {en: Group your cards, it: Raggruppa le tue carte}
    players: 3
    moves: bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb bribe-bb bribe-gr bribe-rr
      pavilion-7 f10-e10 red e10-e1 red e1-b1 trousers7 bribe-rr keep bribe-yy pavilion-7 j10-k10 black j9-k9 black
      f6-e6 red e6-e1 red
    play: e1-b1 hat7
    caption:
      en: Your one card of pavilion 7 scores 1. A second of that colour makes it 4.
      it: La tua unica carta del padiglione 7 vale 1. Con una seconda dello stesso colore fai 4.
  shared-pieces:
    rule: {en: You must move one official, it: Devi muovere un funzionario}
    players: 3
    moves: bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb bribe-bb bribe-gr bribe-rr
      pavilion-7 f10-e10 black
    play: e10-e13 black
    caption:
      en: "Fan has just moved the official on e10. You may move him too: send him the wrong way."
      it: "Ventaglio ha appena mosso il funzionario in e10. Puoi muoverlo anche tu: mandalo dalla parte sbagliata."
  sliding:
    rule: {en: He slides along, it: Il funzionario scivola}
    players: 3
    moves: bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb bribe-bb bribe-gr bribe-rr
      pavilion-7 f10-e10 red
    play: e10-e1 red
    caption:
      en: Nothing stands between him and the southern edge.
      it: Tra lui e il bordo sud non c’è nessun ostacolo.
  hidden-identity:
    rule: {en: Everyone secretly bribes, it: Ognuno corrompe in segreto}
    players: 3
    moves: bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb bribe-bb bribe-gr bribe-rr
      pavilion-7 f10-e10 red e10-e1 red
    play: e1-b1 trousers7
    caption:
      en: Nobody knows whose man he is until he enters the pavilion.
      it: Nessuno sa per chi lavora, finché non entra nel padiglione.
  hidden-information:
    rule: {en: If others had bribed, it: Se altri avevano corrotto}
    players: 3
    moves: bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb bribe-bb bribe-bb bribe-rr
      pavilion-7 f10-e10 red e10-e1 red
    play: e1-b1 trousers7
    caption:
      en: Your man is at the door. But whom have the others bribed?
      it: Il tuo uomo è sulla soglia. Ma gli altri chi hanno corrotto?
  simultaneous-move:
    rule: {en: Everyone secretly bribes, it: Ognuno corrompe in segreto}
    players: 3
    moves: bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb
    play: bribe-bb bribe-gr bribe-rr pavilion-7
    caption:
      en: All three choose now, and none sees another’s choice.
      it: Si sceglie tutti e tre adesso, e nessuno vede la scelta degli altri.
