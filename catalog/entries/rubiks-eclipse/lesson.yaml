steps:
  - say:
      en: You are the Sun, against the Moon. You want three suns in a row, all gold or all silver, and too hemmed in to move.
      it: Sei il Sole, contro la Luna. Ti servono tre soli in fila, tutti d’oro o tutti d’argento, e senza più spazio per muoversi.
    light: hand0
  - say:
      en: Every piece has a gold face and a silver one. Press b2, then choose gold.
      it: Ogni pezzo ha una faccia d’oro e una d’argento. Premi b2, poi scegli l’oro.
    play: b2g b2-b3:c1s
    teaches: [placement]
  - say:
      en: The Moon tipped your sun on to the next square, so it now shows silver. Only then did it place a moon.
      it: La Luna ha ribaltato il tuo sole nella casella accanto, e ora è d’argento. Solo dopo ha posato un suo pezzo.
    light: b3
    teaches: [flipping]
  - say:
      en: "That is every turn: tip an enemy, then place. Press the moon and tip it to d1, then put a silver sun on c3."
      it: "Ogni turno va così: ribalti un pezzo avversario, poi posi. Premi la luna e mandala in d1, poi metti un sole d’argento in c3."
    play: c1-d1:c3s c3-c4:c3s
    teaches: [movement, moving-rivals]
    then:
      en: The Moon has broken up your pair at once. A row is worth nothing while it can be tipped.
      it: La Luna ti ha subito disfatto la coppia. Finché si può ribaltare, una fila non vale nulla.
  - anew: {moves: "a1g a1-b1:a1g"}
    say:
      en: Pieces never tip diagonally, so corners are easy to shut. Tip the moon up to a2, and put a silver sun in its place.
      it: In diagonale non si ribalta, quindi gli angoli si chiudono presto. Manda la luna in a2, e metti al suo posto un sole d’argento.
    play: a1-a2:a1s
    teaches: [blocking]
    then:
      en: With no free square beside it, your new sun is locked. It cannot be tipped until a neighbour leaves.
      it: "Senza caselle libere sui lati, il nuovo sole è bloccato: non si può ribaltare finché un vicino non se ne va."
  - anew: {position: "..../..m./mM../SSS."}
    say:
      en: You have three gold suns in a row. Why have you not won yet?
      it: Hai tre soli d’oro in fila. Perché non hai ancora vinto?
    light: a1 b1 c1
    choices:
      - say: {en: It takes four, it: Ne servono quattro}
        why:
          en: Three are enough. Look at the squares beside them.
          it: Tre bastano. Guarda le caselle che hanno accanto.
      - say: {en: One is not locked, it: Uno non è bloccato}
  - say:
      en: "The sun on c1 has two free sides. Fill both: tip the moon from c3 to c2, then put a silver sun on d1."
      it: "Il sole in c1 ha due lati liberi. Chiudili entrambi: ribalta la luna da c3 in c2, poi posa un sole d’argento in d1."
    light: c1
    play: c3-c2:d1s
    teaches: [making-rows]
    then:
      en: "Three alike, all locked: you win. A row may run across, down or diagonally, and any piece can lock it, even a moon."
      it: "Tre uguali, tutti bloccati: hai vinto. La fila vale anche in verticale o in diagonale, e a bloccarla va bene pure una luna."
  - anew: {position: ".M../..Ms/SSMs/...M"}
    say:
      en: Win in one turn. Tip a moon to where it will lock your row, then place the third sun.
      it: "Vinci in un turno: ribalta una luna dove servirà a bloccare la tua fila, poi posa il terzo sole."
    play: b4-c4:d4s
    wrong:
      en: Look at your two silver suns. Where does the third go, in which metal, and which square beside it is free?
      it: Guarda i due soli d’argento. Dove va il terzo, di che metallo, e quale casella gli resta libera accanto?
    then:
      en: Three silver suns, all locked, and you win. If the board fills up with no such row, it is a draw.
      it: "Tre soli d’argento, tutti bloccati: hai vinto. Se il tavoliere si riempie senza una fila così, è patta."
