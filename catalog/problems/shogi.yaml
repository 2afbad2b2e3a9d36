# Mined with `python -m playable.games.shogi.mining`. Grades are model-labelled.
- id: shogi-knight-stays
  position: 8k/6G2/9/7N1/8N/9/9/9/9 b 2r2b3g4s2n4l18p 1
  goal: mate
  plies: 1
  solution: [1e2c]
  grade: 1
  title:
    en: Better a knight
    it: Meglio cavallo
  hint:
    en: A promoted knight no longer leaps.
    it: Un cavallo promosso non salta più.
  point:
    en: >-
      The knight goes to 2c and stays a knight: promoted, it would not even give check. The gold and the other
      knight close every exit.
    it: >-
      Il cavallo va in 2c e resta cavallo: promosso non darebbe nemmeno scacco. L’oro e l’altro cavallo
      chiudono ogni uscita.
- id: shogi-pinned-rook
  position: 5Bk2/5r3/4+B4/9/9/9/9/9/9 b Gr3g4s4n4l18p 1
  goal: mate
  plies: 1
  solution: [G*3b]
  grade: 1
  title:
    en: The rook that cannot take
    it: La torre che non può prendere
  hint:
    en: Look along your promoted bishop’s diagonal.
    it: Segui la diagonale del tuo alfiere promosso.
  point:
    en: >-
      The gold drops in front of the king, right beside the rook. The rook is pinned by the promoted bishop,
      and may not take it.
    it: >-
      L’oro scende davanti al re, proprio accanto alla torre, che è inchiodata dall’alfiere promosso e non può
      prenderlo.
- id: shogi-pinned-gold
  position: 5gk2/5sg2/7S1/9/6R2/9/9/9/9 b Sr2b2gs4n4l18p 1
  goal: mate
  plies: 1
  solution: [S*2b]
  grade: 1
  title:
    en: A guard tied to his post
    it: La guardia legata al suo posto
  hint:
    en: One of the three guards cannot leave its file.
    it: Una delle tre guardie non può lasciare la sua colonna.
  point:
    en: >-
      The silver on 2b checks diagonally. The gold beside it is pinned by the rook, and the king’s own guards
      block his way out.
    it: >-
      L’argento in 2b dà scacco in diagonale. L’oro che gli sta accanto è inchiodato dalla torre, e sono le
      stesse guardie a sbarrare la via al re.
- id: shogi-double-check
  position: 9/9/6Sk1/6N2/4BB3/8L/9/9/9 b 2r4g3s3n3l18p 1
  goal: mate
  plies: 1
  solution: [3d2b+]
  grade: 1
  title:
    en: Two checks at once
    it: Due scacchi in uno
  hint:
    en: The knight stands in a bishop’s way.
    it: Il cavallo fa ombra a un alfiere.
  point:
    en: >-
      The knight promotes on 2b and checks backwards, as a gold does, while it uncovers the bishop on 4e.
      Nothing can block a double check.
    it: >-
      Il cavallo si promuove in 2b e dà scacco all’indietro, come un oro, mentre scopre l’alfiere in 4e. Uno
      scacco doppio non si può parare.
- id: shogi-bishop-in-the-way
  position: 7k1/4RB3/9/9/9/9/9/9/9 b Grb3g4s4n4l18p 1
  goal: mate
  plies: 3
  solution: [4b3a+, 2a3a, G*3b]
  grade: 1
  title:
    en: In the rook’s way
    it: D’intralcio alla torre
  hint:
    en: You would be better off without one of your pieces.
    it: Staresti meglio senza uno dei tuoi pezzi.
  point:
    en: >-
      The bishop gives itself up on 3a, which draws the king closer and opens the rook’s rank. The gold then
      mates in front of him.
    it: >-
      L’alfiere si immola in 3a: attira il re e apre la traversa alla torre. Poi l’oro matta davanti al re.
- id: shogi-pawn-lure
  position: 9/5r2k/9/9/7+R1/9/9/9/9 b GP2b3g4s4n4l17p 1
  goal: mate
  plies: 3
  solution: [P*1c, 1b1c, G*2c]
  grade: 1
  title:
    en: Keep the gold for last
    it: L’oro per ultimo
  hint:
    en: Draw the king away from his rook.
    it: Allontana il re dalla sua torre.
  point:
    en: >-
      The pawn lures the king up to 1c. There the gold mates from the side, backed by the promoted rook.
    it: >-
      Il pedone attira il re in 1c. Lì l’oro matta di fianco, sostenuto dalla torre promossa.
- id: shogi-rook-lure
  position: 6b2/7k1/6n2/7N1/8P/9/9/9/9 b RGrb3g4s2n4l17p 1
  goal: mate
  plies: 3
  solution: [R*2a, 2b2a, G*1b]
  grade: 2
  title:
    en: A rook for a square
    it: Una torre per una casella
  hint:
    en: The king must not get out by 2c.
    it: Il re non deve uscire da 2c.
  point:
    en: >-
      The rook is dropped behind the king, to drag him back to the last rank. The gold then mates on 1b, and
      the knight guards both it and 3b.
    it: >-
      La torre scende alle spalle del re, per trascinarlo sull’ultima traversa. Poi l’oro matta in 1b, mentre
      il cavallo lo difende e controlla 3b.
- id: shogi-into-the-pin
  position: 5+Rbk1/5s2l/9/9/9/9/9/9/9 b GSrb3g2s4n3l18p 1
  goal: mate
  plies: 3
  solution: [G*3b, 2a1a, S*2b]
  grade: 2
  title:
    en: Into the corner
    it: Nell’angolo
  hint:
    en: The bishop will still be pinned after the king has moved.
    it: L’alfiere resterà inchiodato anche dopo la mossa del re.
  point:
    en: >-
      For once the gold goes first, and drives the king into the corner. The silver mates on 2b, where the
      pinned bishop cannot take it.
    it: >-
      Per una volta l’oro scende per primo, e spinge il re nell’angolo. L’argento matta in 2b, dove l’alfiere
      inchiodato non può prenderlo.
- id: shogi-knight-clears
  position: 9/5+B3/8k/7N1/4B4/7L1/9/9/9 b 2r4g4s3n3l18p 1
  goal: mate
  plies: 3
  solution: [2d1b+, 1c1b, 5e2b+]
  grade: 2
  title:
    en: Room for the lance
    it: Largo alla lancia
  hint:
    en: The knight blocks a file that you need.
    it: Il cavallo chiude una colonna che ti serve.
  point:
    en: >-
      The knight promotes on 1b and is taken. The lance now sees up the whole file, and backs the bishop,
      which promotes on 2b.
    it: >-
      Il cavallo si promuove in 1b e viene preso. Ora la lancia vede tutta la colonna e sostiene l’alfiere,
      che si promuove in 2b.
- id: shogi-gold-steps-aside
  position: 6kn1/5s1s1/9/6G2/6R2/9/9/9/9 b Gr2b2g2s3n4l18p 1
  goal: mate
  plies: 3
  solution: [3d4c, 3a4a, G*5b]
  grade: 2
  title:
    en: The gold steps aside
    it: L’oro si fa da parte
  hint:
    en: Uncover the rook, and think where the king will run.
    it: Scopri la torre, e pensa a dove fuggirà il re.
  point:
    en: >-
      The gold uncovers the rook by going to 4c, within the silver’s reach. From there it backs the second
      gold, which meets the king on 5b.
    it: >-
      L’oro scopre la torre andando in 4c, a portata dell’argento. Da lì sostiene il secondo oro, che ferma il
      re scendendo in 5b.
- id: shogi-silver-stays
  position: 8l/6Sk1/4B1ns1/9/9/9/9/9/9 b 2rb4g2s3n3l18p 1
  goal: mate
  plies: 3
  solution: [5c3a+, 2b1b, 3b2a]
  grade: 2
  title:
    en: The silver looks back
    it: L’argento guarda indietro
  hint:
    en: Promote one piece, and not the other.
    it: Promuovi un pezzo, ma non l’altro.
  point:
    en: >-
      The promoted bishop pushes the king to the edge. The silver goes to 2a and must stay a silver, since a
      gold does not attack diagonally back.
    it: >-
      L’alfiere promosso spinge il re sul bordo. L’argento va in 2a e deve restare argento, perché l’oro non
      attacca in diagonale all’indietro.
- id: shogi-two-silvers
  position: 6kn1/6s2/5+Rb2/9/7+R1/9/9/9/9 b 2Sb4gs3n4l18p 1
  goal: mate
  plies: 3
  solution: [S*2b, 3c2b, S*4b]
  grade: 2
  title:
    en: One guard, two doors
    it: Una guardia, due porte
  hint:
    en: The bishop watches both 2b and 4b.
    it: L’alfiere sorveglia sia 2b sia 4b.
  point:
    en: >-
      The first silver draws the bishop to 2b, where it blocks its own king and no longer guards 4b. The
      second silver mates there.
    it: >-
      Il primo argento attira l’alfiere in 2b, dove intralcia il proprio re e non difende più 4b. Lì matta il
      secondo argento.
- id: shogi-rook-for-rook
  position: 5RBk1/6s2/7p1/9/9/9/9/9/9 b Rb4g3s4n4l17p 1
  goal: mate
  plies: 3
  solution: [3a1c+, 3b4a, R*3a]
  grade: 3
  title:
    en: One rook is enough
    it: Una torre basta
  hint:
    en: Uncover the rook, even though it can be taken.
    it: Scopri la torre, anche se resta in presa.
  point:
    en: >-
      The bishop promotes on 1c and uncovers a rook that the silver simply takes. But the bishop still sees
      3a, and the other rook mates there.
    it: >-
      L’alfiere si promuove in 1c e scopre una torre che l’argento si limita a prendere. Ma l’alfiere vede
      ancora 3a, e lì matta l’altra torre.
- id: shogi-pawn-knocks
  position: 8k/9/9/9/6N2/7L1/9/9/9 b P2r2b4g4s3n3l17p 1
  goal: mate
  plies: 5
  solution: [P*1b, 1a1b, 3e2c+, 1b1a, 2c2b]
  grade: 1
  title:
    en: A knock at the door
    it: Un colpo alla porta
  hint:
    en: Bring the king one step out before the knight jumps.
    it: Fai uscire il re di un passo, prima che salti il cavallo.
  point:
    en: >-
      The pawn draws the king to 1b, so that the knight can promote with check. Backed by the lance, it
      follows him into the corner.
    it: >-
      Il pedone attira il re in 1b, così il cavallo può promuoversi con scacco. Sostenuto dalla lancia, lo
      insegue poi nell’angolo.
- id: shogi-edge-file
  position: 8l/5+B2k/7p1/9/6R1P/9/9/9/9 b Srb4g3s4n3l16p 1
  goal: mate
  plies: 5
  solution: [S*2a, 1b1c, 1e1d, 1c1d, 3e1e]
  grade: 2
  title:
    en: Up the edge
    it: Lungo il bordo
  hint:
    en: Your own pawn stands where the rook wants to be.
    it: Il tuo pedone occupa la casella che serve alla torre.
  point:
    en: >-
      The silver checks from behind and drives the king up. The pawn gives itself up to clear 1e, where the
      rook mates, guarded from afar by the promoted bishop.
    it: >-
      L’argento dà scacco alle spalle e fa salire il re. Il pedone si sacrifica per liberare 1e, dove la torre
      matta, difesa da lontano dall’alfiere promosso.
- id: shogi-gold-for-silver
  position: 5B2k/4+R1s1l/9/9/9/9/9/9/9 b Grb3g3s4n3l18p 1
  goal: mate
  plies: 5
  solution: [G*2b, 1a2b, 5b3b, 2b1a, S*2b]
  grade: 2
  title:
    en: Gold for silver
    it: Oro per argento
  hint:
    en: Make the capture on 3b a check.
    it: Fa’ in modo che la cattura in 3b sia uno scacco.
  point:
    en: >-
      The gold lures the king to 2b, so the promoted rook takes the silver with check. That silver then mates
      on the square where the gold fell.
    it: >-
      L’oro attira il re in 2b, e la torre promossa prende l’argento con scacco. Quell’argento matta poi sulla
      casella dove è caduto l’oro.
- id: shogi-two-knights
  position: 7k1/4+RG3/5g3/6p2/9/9/9/9/9 b 2Nr2b2g4s2n4l17p 1
  goal: mate
  plies: 5
  solution: [4b3a, 2a3a, N*2c, 3a2a, N*1c]
  grade: 2
  title:
    en: Two knights
    it: Due cavalli
  hint:
    en: First open the promoted rook’s rank.
    it: Per prima cosa apri la traversa alla torre promossa.
  point:
    en: >-
      The gold is thrown away to open rank b, which shuts the king on the last rank. One knight drives him
      back and guards both sides, and the other mates.
    it: >-
      L’oro si sacrifica per aprire la traversa b, che confina il re sull’ultima. Un cavallo lo ricaccia
      indietro e gli chiude i due lati, l’altro matta.
- id: shogi-dragon-decoy
  position: 7nk/9/5+R3/9/6RN1/9/9/9/9 b G2b3g4s2n4l18p 1
  goal: mate
  plies: 5
  solution: [4c1c, 2a1c, 3e3a+, 1a1b, G*2b]
  grade: 3
  title:
    en: A dragon for a knight’s jump
    it: Un drago per un salto di cavallo
  hint:
    en: The knight on 2a shields the last rank.
    it: Il cavallo in 2a fa da scudo sull’ultima traversa.
  point:
    en: >-
      The promoted rook is given up on 1c. The knight that takes it opens the last rank and blocks its king’s
      way out, so the other rook and the gold finish.
    it: >-
      La torre promossa si offre in 1c. Il cavallo che la prende apre l’ultima traversa e chiude l’uscita al
      proprio re: concludono l’altra torre e l’oro.
- id: shogi-there-and-back
  position: 9/9/9/7Pk/6+BN1/7L1/9/9/9 b 2rb4g4s3n3l17p 1
  goal: mate
  plies: 5
  solution: [2e1c+, 1d1c, 2d2c+, 1c1d, 3e2d]
  grade: 3
  title:
    en: There and back
    it: Andata e ritorno
  hint:
    en: Draw the king on to the promoted bishop’s diagonal.
    it: Attira il re sulla diagonale dell’alfiere promosso.
  point:
    en: >-
      The knight draws the king to 1c and clears the lance’s file. The pawn promotes with double check, and
      the promoted bishop mates on the square that it left.
    it: >-
      Il cavallo attira il re in 1c e libera la colonna della lancia. Il pedone si promuove con scacco doppio,
      e l’alfiere promosso matta sulla casella lasciata libera.
- id: shogi-pawn-drop-ban
  position: 5Sbk1/9/6S2/6+B2/9/9/9/9/9 b P2r4g2s4n4l17p 1
  goal: mate
  plies: 5
  solution: [3c3b, 2a1a, P*1b, 1a2b, 3d2c]
  grade: 3
  title:
    en: Leave him a way out
    it: Lasciagli una via d’uscita
  hint:
    en: A dropped pawn may check, but not mate.
    it: Un pedone paracadutato può dare scacco, ma non matto.
  point:
    en: >-
      If the silver promoted it would guard 2b, and the pawn drop would be a forbidden mate. Unpromoted, it
      leaves the king one step, and the promoted bishop mates him there.
    it: >-
      Promosso, l’argento controllerebbe 2b, e il pedone paracadutato darebbe un matto vietato. Restando
      argento lascia al re un passo, e lì lo matta l’alfiere promosso.
