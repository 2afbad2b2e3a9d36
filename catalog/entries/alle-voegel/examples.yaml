mechanisms:
  dexterity:
    rule: {en: Whoever first touches, it: Il primo che tocca}
    players: 2
    moves: owl cake duck train moon snail bell cat flower fish boat pig bird sun horse key butterfly tree cow balloon
      bunny star turtle umbrella bee read-bird tick tick tick tick tick tick tick tick tick
    play: red-m
    caption:
      en: "The rhyme is about the bird. Knowing that is not enough: your finger must get there first."
      it: "La filastrocca parla dell’uccellino. Saperlo non basta: il tuo dito deve arrivarci per primo."
  real-time:
    rule: {en: The first words are enough … Whoever first, it: A chi la conosce … Il primo che tocca}
    players: 2
    seat: 1
    moves: owl cake duck train moon snail bell cat flower fish boat pig bird sun horse key butterfly tree cow balloon
      bunny star turtle umbrella bee read-cat tick tick tick tick tick tick tick tick tick
    play: blue-a red-h
    caption:
      en: "Nobody waits for a turn. Blue is quicker than you, but picks the wrong animal: it is the cat."
      it: "Nessuno aspetta il proprio turno. Il Blu è più svelto di te, ma sbaglia animale: è il gatto."
  cards:
    rule: {en: The reader takes the top card, it: L’oratore prende la prima carta}
    players: 2
    moves: owl cake duck train moon snail bell cat flower fish boat pig bird sun horse key butterfly tree cow balloon
      bunny star turtle umbrella bee read-duck tick tick tick tick tick tick tick tick tick
    play: red-c
    caption:
      en: The card that has been drawn decides which tile can be won. This one is about the duck.
      it: La carta pescata decide quale tessera è in palio. Questa parla dell’anatra.
objectives:
  match:
    rule: {en: The reader takes the top card … Whoever first, it: L’oratore prende la prima carta … Il primo che tocca}
    players: 2
    moves: owl cake duck train moon snail bell cat flower fish boat pig bird sun horse key butterfly tree cow balloon
      bunny star turtle umbrella bee read-moon tick tick tick tick tick tick tick tick tick
    play: red-e
    caption:
      en: Each rhyme belongs to one picture. This one belongs to the moon.
      it: A ogni filastrocca corrisponde una figura. A questa, la luna.
