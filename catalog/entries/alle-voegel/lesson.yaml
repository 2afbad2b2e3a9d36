start: {players: 2}
steps:
  - say:
      en: Each of these thirty pictures has its own rhyme. When one is read, the first to touch its picture takes the tile. Most tiles wins.
      it: Ognuna di queste trenta figure ha la sua filastrocca. Se ne legge una, e il primo che tocca la figura prende la tessera. Vince chi ne ha di più.
    play: >-
      owl cake duck train moon snail bell cat flower fish boat pig bird sun horse key butterfly tree cow balloon
      bunny star turtle umbrella bee
  - say:
      en: You are the red hand. A card is drawn, and its rhyme appears below, word by word. Then touch its picture.
      it: Sei la mano rossa. Si pesca una carta, e la filastrocca compare qui sotto, parola per parola. Poi tocca la sua figura.
    play: read-duck tick tick tick tick tick tick tick tick tick red-c
    teaches: [cards]
  - say:
      en: The duck is yours. But there are no turns, and in a real game the quickest hand wins. Watch Blue.
      it: L’anatra è tua. Ma non ci sono turni, e in una partita vera vince la mano più svelta. Guarda il Blu.
    play: read-cat tick tick tick blue-h
    then:
      en: Blue did not wait for the last word, which names the picture. Only the cat purrs.
      it: Il Blu non ha aspettato l’ultima parola, quella che nomina la figura. Chi fa le fusa non può che essere il gatto.
    teaches: [real-time]
  - jump: read-cow tick tick
    say:
      en: Now beat Blue to it. The first few words are all that you need.
      it: Ora batti il Blu sul tempo. Ti bastano le prime parole.
    unaided: true
    play: red-s
    wrong:
      en: Not that one. Which animal says moo?
      it: Non è quella. Quale animale fa muu?
    teaches: [dexterity]
  - say:
      en: Take care, though. Five of the thirty pictures were put away in secret, and a wrong touch costs you a tile.
      it: Attenzione, però. Cinque figure su trenta sono state tolte di nascosto, e un tocco sbagliato ti costa una tessera.
    play: read-sheep tick tick tick tick tick tick tick tick tick
  - say:
      en: Look for this one on the table. What should you do?
      it: Cerca questa figura sul tavolo. Che cosa conviene fare?
    choices:
      - say: {en: Touch the horse, it: Toccare il cavallo}
        why:
          en: A horse has no wool, and that would cost you a tile.
          it: Il cavallo non ha la lana, e ci rimetteresti una tessera.
      - say: {en: Touch nothing, it: Non toccare nulla}
      - say: {en: Touch the pig, it: Toccare il maiale}
        why:
          en: A pig has no wool, and that would cost you a tile.
          it: Il maiale non ha la lana, e ci rimetteresti una tessera.
    play: blue-l
    then:
      en: Right, there is no sheep. Blue could not resist, and gives back the cat. In a real game, “Not here” skips the wait.
      it: Giusto, la pecora manca. Il Blu non ha resistito, e restituisce il gatto. In una partita vera, «Non c’è» salta l’attesa.
  - jump: >-
      tick tick tick tick tick tick tick tick tick tick tick read-cake blue-b read-train red-d read-moon blue-e
      read-snail red-f read-bell blue-g read-flower red-i read-fish blue-j read-boat red-k read-pig blue-l read-sun
      red-n read-horse blue-o read-key red-p read-butterfly blue-q read-tree red-r read-balloon blue-t read-bunny
      red-u read-star blue-v read-turtle blue-w read-umbrella blue-x
    say:
      en: Blue leads by 11 tiles to 10. But only three are left, and whoever wins the next takes all three, and ends the game.
      it: Il Blu conduce per 11 a 10. Ma restano solo tre tessere, e chi vince la prossima le prende tutte e tre e chiude la partita.
    play: read-bird tick tick
  - say:
      en: All three have wings. Which is it?
      it: Volano tutti e tre. Qual è quello giusto?
    play: red-m
    wrong:
      en: That would cost you a tile. Which of the three says “tweet”?
      it: Ci rimetteresti una tessera. Chi dei tre fa «cip cip»?
    then:
      en: You win, by 13 tiles to 11. The better you know the rhymes, the sooner you can pounce.
      it: Hai vinto per 13 a 11. Meglio conosci le filastrocche, prima puoi scattare.
