start: {moves: e2 e3}
steps:
  - say:
      en: In Selus you sow seeds and set traps for them, and whoever gathers more wins. You are South, with the nine pits in light wood.
      it: Nel selus si semina e si tendono trappole, e vince chi raccoglie più semi. Sei Sud, e hai le nove buche sul legno chiaro.
  - say:
      en: Press a pit of yours to sow its seeds, one to a pit, along the arrows. Try f2. Its last seed falls in an empty pit, and your turn ends.
      it: "Tocca una tua buca, e i suoi semi cadono uno per buca, seguendo le frecce. Prova con f2: finisci in una buca vuota, e il turno passa."
    play: f2 b3
    teaches: [sowing]
  - say:
      en: If the last seed falls among others, they are all picked up and sown on. Try it from e2.
      it: Se l’ultimo seme cade in mezzo ad altri, li raccogli tutti e continui a seminare. Prova da e2.
    play: e2 b2
    teaches: [chain-moves]
  - say:
      en: But if it falls on exactly three, that pit becomes your trap, a wegue. The six seeds of c1 reach the three in d2.
      it: Se però ne trova proprio tre, la buca diventa una tua trappola, la wegue. I sei semi di c1 arrivano ai tre di d2.
    light: d2
    play: c1
    then:
      en: The yellow beads mark your wegue. Nobody may sow from it, passing seeds keep falling in, and at the end they are all yours.
      it: Le perline gialle segnano la tua wegue. Da lì non semina più nessuno, i semi di passaggio continuano a caderci, e alla fine sono tutti tuoi.
    teaches: [traps]
  - say:
      en: A wegue can be made on either side of the board. Watch North make one in your row.
      it: "Una wegue può nascere in qualunque parte della tavola. Guarda: Nord ne fa una nella tua fila."
    play: a2
  - say:
      en: Rob it. End a sowing in any wegue, even your own, and you capture that seed and one more. The four seeds of a1 land just right.
      it: Derubala. Se finisci in una wegue, anche tua, catturi quel seme e un altro. I quattro semi di a1 arrivano proprio lì.
    light: e1
    play: a1
    teaches: [capture]
  - say:
      en: If the pit with the eye on your side becomes a wegue, you can never capture there, though North can.
      it: Se la buca con l’occhio dalla tua parte diventa una wegue, lì può catturare soltanto Nord.
    light: a1
  - anew: {position: "0,0,0,0,0,10n/0,0,0,0,0,0/0,1,9s,0,0,0 s 18 16"}
    say:
      en: With nothing to sow you pass, and when nobody can sow the game ends. Sow the very last seed.
      it: Chi non ha nulla da seminare passa, e quando nessuno può più seminare la partita finisce. Gioca l’ultimo seme.
    play: b1
    then:
      en: Each side adds its wegues to its captures, and you win by 28 to 26.
      it: Ognuno somma le sue wegue alle prese, e vinci 28 a 26.
  - anew: {moves: e2 e3 f2 b3 e2 b2 c1 a2 a1 c3}
    say:
      en: Find the move that makes you a second wegue.
      it: Trova la mossa che ti dà una seconda wegue.
    play: c1
    wrong:
      en: Look for a pit with three seeds, then for one of yours whose last seed would fall in it.
      it: Cerca una buca con tre semi, poi una delle tue il cui ultimo seme cadrebbe proprio lì.
    then:
      en: A new trap! A real game starts with three seeds in every pit, so its very first move never makes a wegue. Any later one can.
      it: Un’altra trappola! In partita si comincia con tre semi per buca, perciò la primissima mossa non crea wegue. Le altre sì.
