title: Tris
other_names: [Tic Tac Toe, Filetto, Crocetta e cerchietto, Cerchi e croci, Jätkänshakki, Noughts and crosses]
players: 2
board: 3x3
families: [alignment, paper-and-pencil, traditional]
objectives: [align]
mechanisms: [placement]
mechanisms_added: [making-rows, blocking]
age: 4
needs: [pencil-and-paper, counters, print-sheet]
components:
  - en: A grid of 3×3 squares
    it: Una griglia di 3×3 caselle
  - en: Something to write with
    it: Qualcosa per scrivere
editions:
  - title: Controfiletto
    kind: descendant
    note:
      en: The misère variant, in which three in a row loses.
      it: La variante Misère, in cui chi fa tris perde.
  - title: Somma15
    kind: descendant
    note:
      en: Take cards from ace to nine until three of yours add up to 15. A magic square shows it to be the same game.
      it: Si prendono carte dall’asso al nove finché tre delle proprie danno 15. Un quadrato magico mostra che il gioco è lo stesso.
  - title: OXO
    kind: descendant
    year: 1952
    note:
      en: A. S. Douglas’s program for the EDSAC at Cambridge, which the magazine calls the first computer game.
      it: Il programma di A. S. Douglas per l’EDSAC di Cambridge, secondo la rivista il primo gioco per computer.
  - title: Forza 4
    kind: descendant
    note:
      en: Known in English as Connect Four.
      it: Uno degli eredi più riusciti, secondo la rivista.
  - title: Oxo (Forma o colore)
    kind: descendant
    note:
      en: Probably Francesco Rotta’s Oxxo.
      it: Con ogni probabilità l’Oxxo di Francesco Rotta.
related: [achi, tapatan, gomoku, oxxo, tic-tac-chec]
magazine:
  issue: "37"
  section: Tre in linea
  authors: [F. Germanà, F. Millela]
emblem: {icon: material/pound, colour: "#27548a"}
provenance:
  default: magazine
  other_names:
    origin: magazine
    note:
      en: We add the British name, noughts and crosses.
      it: Il nome britannico, noughts and crosses, è una nostra aggiunta.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
