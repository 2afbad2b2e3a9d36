steps:
  - say:
      en: "You are the purple wizard. Harvest lines of four flowers of one colour: whoever harvests more often wins."
      it: Sei il mago viola. Si raccolgono file di quattro fiori dello stesso colore, e vince chi fa più raccolti.
    light: wizard0
  - say:
      en: "The colours belong to nobody: both wizards plant both. Press the bed on a1, then the white flower."
      it: "I colori non sono di nessuno: ogni mago li pianta tutti e due. Premi l’aiuola in a1, poi il fiore bianco."
    play: a1w b2b
    teaches: [placement, shared-pieces]
  - say:
      en: The first four flowers may touch only at their corners. Plant a black one on c1.
      it: I primi quattro fiori possono toccarsi solo in diagonale. Piantane uno nero in c1.
    play: c1b d2w
    teaches: [placement-limits]
  - say:
      en: From now on you must plant side by side with a flower, and all that share a side with yours change colour. Plant white on c2.
      it: D’ora in poi il nuovo fiore va di fianco a un altro, e tutti quelli sui lati cambiano colore. Piantane uno bianco in c2.
    light: b2 c1 d2
    play: c2w
    teaches: [flipping]
  - say:
      en: All three have turned. A flower that touched yours only at a corner would not. Now see what Orange turns.
      it: Si sono girati tutti e tre; un fiore vicino solo in diagonale non cambierebbe. Ora guarda quali fa girare l’Arancione.
    light: b2 c1 d2
    play: a2b
  - say:
      en: "Orange has left a row that is black but for one flower. Turn that one: plant white on c3, just above it."
      it: "L’Arancione ha lasciato una fila tutta nera tranne un fiore. Fallo girare: piantane uno bianco in c3, subito sopra."
    light: c2
    play: c3w
    teaches: [making-rows]
    then:
      en: A harvest, worth one point! A black one also brings you the pawn, which wins if the scores end level.
      it: Un raccolto, e un punto! Se è nero ti dà anche il pedone, che fa vincere in caso di parità.
  - anew: {position: "..../.b../..../wwb. 1 1-1"}
    say:
      en: "You can also harvest by filling a row’s last bed. Plant white on d1: the black flower beside it will turn white too."
      it: "Si raccoglie anche riempiendo l’ultima aiuola di una fila. Pianta un fiore bianco in d1: quello nero accanto diventerà bianco."
    light: c1
    play: d1w
    then:
      en: Columns and the two long diagonals count too. Of each harvest you keep one flower, and three go back among the seeds.
      it: Valgono anche le colonne e le due grandi diagonali. Di ogni raccolto tieni un fiore, e gli altri tre tornano tra i semi.
  - anew: {position: "..../..../.b../wb.. 1 2-2"}
    say:
      en: Say you plant on c1, which turns b1 white. Which colour leaves Orange no harvest?
      it: Se pianti in c1, il fiore in b1 diventa bianco. Quale colore scegli, per non regalare un raccolto all’Arancione?
    light: c1
    choices:
      - say: {en: White, it: Bianco}
      - say: {en: Black, it: Nero}
        why:
          en: "White, white, black: Orange would plant white on d1, turn yours, and harvest."
          it: "Bianco, bianco, nero: l’Arancione pianterebbe il bianco in d1, girerebbe il tuo e raccoglierebbe."
    play: c1w
    then:
      en: "Three alike are safe here: a flower on d1 would turn yours black, and spoil the row."
      it: "Qui tre uguali sono al sicuro: un fiore in d1 farebbe diventare nero il tuo, e guasterebbe la fila."
  - anew: {position: ".w../..../.w../.b.. 1 2-3 2"}
    say:
      en: "The game ends when the seeds run out, or the garden is full or bare. You are a point behind: win with one flower."
      it: "La partita termina se finiscono i semi, o se il giardino è pieno o spoglio. Sei sotto di un punto: vinci con un solo fiore."
    light: reserve
    play: b3b
    wrong:
      en: That harvests nothing. Which flowers turn if you fill the column, and what colour will they be?
      it: Così non raccogli nulla. Quali fiori girano se completi la colonna, e di che colore diventano?
    then:
      en: The garden is bare, at three harvests each. Your black harvest took the pawn, so you win.
      it: Il giardino è spoglio, con tre raccolti a testa. Quello nero ti ha dato il pedone, e quindi hai vinto.
