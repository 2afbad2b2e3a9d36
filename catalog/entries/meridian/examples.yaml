mechanisms:
  placement:
    rule: {en: On your turn, it: A ogni turno}
    play: e3-2
    caption:
      en: Every city is free. Choose one, and then a height.
      it: Tutte le città sono libere. Scegline una, poi l’altezza.
  stacking:
    rule: {en: On your turn … A tower never, it: A ogni turno … Una torre non cambia}
    moves: e2-2 b3-2
    play: e4-5
    caption:
      en: To stand north of the tower of two floors, a new one must be piled higher.
      it: Per stare a nord della torre di due piani, quella nuova deve essere più alta.
  pushing:
    rule: {en: You may also build … If it meets, it: Si può costruire anche … Se ne incontra}
    moves: e2-2 e3-3 b4-4
    play: e2-1
    caption:
      en: A single floor on e2 will shove both towers north.
      it: Un solo piano in e2 spingerà a nord entrambe le torri.
  majority:
    rule: {en: When neither player can build, it: Quando non può più nessuno}
    moves: d3-2 e3-6
    play: f3-2
    caption:
      en: Each side has one tower on the middle island. A second takes it, however low.
      it: Sull’isola centrale c’è una torre per parte. Con la seconda la si conquista, per bassa che sia.
  placement-limits:
    rule: {en: Of any two towers, it: Tra due torri}
    moves: e2-2 e5-6
    play: e3-3
    caption:
      en: Between a tower of two floors and one of six, only three, four or five will do.
      it: Tra una torre di due piani e una di sei se ne possono costruire solo tre, quattro o cinque.
objectives:
  territory:
    rule: {en: When neither player can build … The player with more, it: Quando non può più nessuno … Vince chi ha più isole}
    moves: b4-9 e3-8 h2-7 b2-6 e5-9 g4-8 d2-6 c5-9 a3-8 h3-9
    play: g3-1
    caption:
      en: Five islands each, and Red has the last floor. It can spoil one of White’s.
      it: Cinque isole a testa, e l’ultimo piano è del Rosso, che può toglierne una al Bianco.
