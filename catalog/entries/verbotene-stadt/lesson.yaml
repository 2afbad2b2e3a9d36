start:
  players: 2
  moves: bb rg kr kb gr yg kk gg rk br bg bk yy rb gk yr kg yk ky gb rr gy by ry yb
steps:
  - say:
      en: "The Emperor’s clothes lie in eight pavilions, and you want the best wardrobe. Secretly bribe an official: the one all in blue."
      it: Gli abiti dell’imperatore sono in otto padiglioni, e tu vuoi il guardaroba migliore. Corrompi in segreto il funzionario tutto blu.
    play: bribe-bb bribe-gr pavilion-7
    teaches: [simultaneous-move, hidden-information]
  - say:
      en: You are Fan. The blue die opens pavilion 7, so lead your man there. From a yellow square he takes just one step. Go left.
      it: "Tu sei Ventaglio. Il dado blu apre il padiglione 7: portaci il tuo uomo. Da una casella gialla fa un solo passo. Vai a sinistra."
    light: pavilion-6
    play: f10-e10 red
    teaches: [movement]
  - say:
      en: "The die of fate shows red, so he may go on, at a right angle. Now he slides until something stops him: down, then left."
      it: "Il dado del destino dà rosso: può proseguire, ad angolo retto. Ora scivola finché qualcosa lo ferma: giù, poi a sinistra."
    play: e10-e1 red e1-b1 trousers7
    then:
      en: "You win a garment card, and he goes into exile. You were lucky: black ends your turn, and its odds rise with each move: 1/6, 2/6, then 5/6."
      it: "Vinci una carta indumento, e lui va in esilio. Ti è andata bene: il nero chiude il turno, e a ogni mossa è più probabile: 1 su 6, poi 2, poi 5."
    teaches: [sliding, dice]
  - say:
      en: After each exile, all may choose again. If you lead in a man whom a rival has bribed too, the rival gets the card. Bribe the one all in red.
      it: Dopo ogni esilio si sceglie di nuovo. Se fai entrare un uomo corrotto anche da un rivale, la carta va al rivale. Corrompi quello tutto rosso.
    play: bribe-rr keep pavilion-2 j10-k10 red k10-k15 black
  - say:
      en: "Your rival, Lantern, has brought someone close to the open pavilion. But anyone may move any official: send him far away."
      it: "Lanterna, il tuo rivale, ha portato un funzionario vicino al padiglione aperto. Ma puoi muoverlo anche tu: mandalo lontano."
    light: pavilion-1
    play: k15-k3 red k3-e3 black
    then:
      en: That may have been Lantern’s man, or only a decoy. You cannot tell until he goes in.
      it: Forse era l’uomo di Lanterna, forse solo un depistaggio. Finché non entra, non puoi saperlo.
    teaches: [shared-pieces, hidden-identity]
  - jump: e3-e13 red e13-k13 black k13-k3 black k3-k15 red k15-i15 hat2 bribe-gk keep pavilion-6 f7-e7 black j6-k6 red
      k6-k3 red k3-e3 black
    say:
      en: Now that you both hold a card, you may bluff. This man in the blue robe is not yours, but lead him into pavilion 6 anyway.
      it: Ora che avete una carta a testa, si può bluffare. Quest’uomo dalla veste blu non è tuo, ma portalo lo stesso nel padiglione 6.
    light: pavilion-5
    play: e3-e1 red e1-g1 believe coat6
    then:
      en: Lantern believed you, so you win the card and another turn. A bluff that is called costs you that card, and one of yours.
      it: "Lanterna ci ha creduto: vinci la carta e un altro turno. Se il bluff viene scoperto, perdi quella carta e anche una delle tue."
    teaches: [bluff]
  - jump: keep keep pavilion-7 f6-f5 red f5-c5 red c5-c1 black c1-b1
    say:
      en: "Lantern leads in the man in red, whom you bribed. That is probably a bluff: call it, and take Lantern’s hat card."
      it: "Lanterna fa entrare l’uomo in rosso, che hai corrotto tu. Sa tanto di bluff: smascheralo e prendigli la carta del cappello."
    play: doubt coat7 take-hat2
    then:
      en: Caught! You win the pavilion’s card and one of Lantern’s. Had it been no bluff, you would have lost a card.
      it: Colto sul fatto! Vinci la carta del padiglione e una di Lanterna. Se non fosse stato un bluff, avresti perso una carta.
    teaches: [challenge]
  - say:
      en: A lone card scores 1, two of a colour 4, and three 10. A hat, a coat and trousers in three colours score 6.
      it: Una carta sola vale 1, due dello stesso colore 4, tre 10. Cappello, cappotto e pantaloni di tre colori diversi valgono 6.
    light: 86,454,104,36
    teaches: [set-collection]
  - jump: keep bribe-yr pavilion-7
    say:
      en: "The last card of pavilion 7 would give you three of a colour. Your new man stands left of the crowd: lead him in."
      it: Con l’ultima carta del padiglione 7 ne avresti tre dello stesso colore. Portaci il tuo nuovo uomo, a sinistra del gruppo.
    light: pavilion-6 e7
    play: e7-e1 red e1-b1
    wrong:
      en: He slides until something stops him. Which edge puts him in line with the door of 7?
      it: Scivola finché qualcosa lo ferma. Contro quale bordo si allinea con la porta del 7?
    then:
      en: Ten points for the three! After 10 exiles a pavilion gives all its cards at once. The 15th exile ends the game, and the most points win.
      it: Le tre valgono 10! Dopo 10 esili un padiglione dà tutte le sue carte in una volta. Al quindicesimo la partita finisce, e vince chi ha più punti.
