mechanisms:
  movement:
    rule: {en: The pile moves exactly, it: Tanti sono i pezzi}
    play: b1-a2
    caption:
      en: Two pieces go two squares, and may turn on the way.
      it: Due pezzi percorrono due caselle, e per strada possono svoltare.
  stacking:
    rule: {en: A stack belongs to, it: Una pila è di chi}
    play: a1-a3
    caption:
      en: Land on Black’s stack, and all four pieces are yours to command.
      it: "Atterra sulla pila del Nero: sarai tu a comandare tutti e quattro i pezzi."
  blocking:
    rule: {en: You must move … A player who, it: Muovere è obbligatorio … Chi non controlla}
    position: ".,.,./bbbw,bbb,./.,www,ww w"
    play: b1-b2
    caption:
      en: Black tops just one stack. Cover it, and Black has nothing to move.
      it: Il Nero controlla una sola pila. Coprila, e non avrà più nulla da muovere.
objectives:
  block:
    rule: {en: You must move … A player who, it: Muovere è obbligatorio … Chi non controlla}
    position: ".,bbww,./.,.,bbww/ww,.,bb w"
    play: a1-c1
    caption:
      en: Black’s last stack is two squares from your pair.
      it: L’ultima pila del Nero è a due caselle dalla tua coppia.
