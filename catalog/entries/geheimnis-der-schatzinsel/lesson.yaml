start: {moves: red4}
steps:
  - say:
      en: You are Red, the English. Outscore the pirates and the islanders by carrying gold from your fort, bottom right, to your ship.
      it: Guidi gli inglesi, i rossi. Per fare più punti di pirati e isolani, porta l’oro dal fortino, in basso a destra, alla tua nave.
    light: camp0 ship0
  - say:
      en: Each red face of the dice is an action. Spend one to turn up the tile by your fort, choose which way round, and lay it.
      it: Ogni faccia rossa dei dadi è un’azione. Usane una per scoprire la tessera accanto al fortino, scegli il verso e posala.
    play: a3 star way2
    teaches: [dice, action-points]
  - say:
      en: An action may also walk a man to the next stop, a round spot on his path. Send one out, then turn up the tile ahead.
      it: Con un’azione puoi anche portare un uomo alla sosta successiva, il tondino sul sentiero. Fanne uscire uno, poi scopri la tessera davanti.
    play: camp-a3 b3 bow way2
    then:
      en: The path goes on. Tile by tile, you must lead it across the island to your ship.
      it: Il sentiero prosegue. Tessera dopo tessera, devi farlo arrivare alla tua nave, dall’altra parte dell’isola.
    teaches: [movement, paths]
  - jump: c3 star way2 red1 a1 lane way1 camp-a1 a2 lane way1 red2 red2 d2 bow way2 e1 bow way2 red2 b3
    say:
      en: A face-up tile with no man on it can be turned round. The pirates want to break your path, but once in each of their turns you may say no.
      it: Una tessera scoperta e libera si può ruotare. I pirati vogliono spezzarti il sentiero, ma in ogni loro turno puoi dire di no una volta.
    light: b3
    play: object a1-a2 b2 knot way1 red2 red3
    teaches: [veto]
  - say:
      en: Your path is whole. Walk your man to the next stop, and then aboard. He brings a sack of gold.
      it: "Il sentiero è salvo. Porta il tuo uomo alla sosta successiva, e poi a bordo: imbarca un sacchetto d’oro."
    play: a3-c3 c3-ship
  - say:
      en: "Each of your men is a point, and so is each sack aboard. Now attack the pirate. You throw dice in turn, and the first double wins for its colour."
      it: "Ogni tuo uomo vale un punto, come ogni sacchetto a bordo. Attacca il pirata: si tirano i dadi a turno, e il primo doppio fa vincere il suo colore."
    play: camp-a2 red1 red1 red2
    then:
      en: The loser changes flag and joins your fort, and one of the pirates’ sacks goes to your ship.
      it: Chi perde cambia bandiera e passa nel tuo fortino, e un sacchetto dei pirati finisce sulla tua nave.
    teaches: [duels, capture, changing-sides]
  - anew:
      moves: red1 c1 knot way4 red1 camp-c1 e3 star way3 d1 bow way5 red2 red2 d4 clover way1 e2 lane way1 red2 c5
        clover way4 c1-d1 red3 a2 knot way1 b1 bow way6 c4 bow way2 red2 camp-d4 e1 star way3 red1 d2 lane way1
        camp-c1 a1 knot way6 red3
    say:
      en: The islanders have no men. If their dice show three or four of a colour, they hunt that crew by turning tiles. Watch your man.
      it: Gli isolani non hanno uomini. Se tirano tre o quattro facce di un colore, danno la caccia a quella ciurma ruotando tessere. Occhio al tuo uomo.
    light: stop-d4
    play: c5 way1 done red2
    teaches: [asymmetric-roles]
  - say:
      en: His path is now a ring, and that cost you a sack. Open it and walk him away in this turn, or the islanders will eat him.
      it: Ora il suo sentiero è un anello, e ti è costato un sacchetto. Apri l’anello e fallo scappare in questo turno, o gli isolani se lo mangiano.
    light: stop-d4
    play: c5 allow way2 d4-c4
    then:
      en: "He is free. But hiding in the fort is no answer: a hunted crew with nobody in the forest loses one or two sacks."
      it: "È salvo. Ma chiudersi nel fortino non serve: la ciurma braccata che non ha nessuno nella foresta perde uno o due sacchetti."
    teaches: [board-manipulation]
  - anew:
      moves: red0 red4 red1 done red3 a3 bow way5 a2 lane way2 camp-a2 red3 a1 lane way3 red2 red2 b2 bow way2 c2 star
        way1 red3 camp-a1 red2 red3 d1 star way3 a2-ship camp-a2 red1 a1-b2 b2-a1 a1-b2 red2 red3 a2-ship camp-a2
        a2-ship red3 b3 knot way2 red3 done red3 camp-a2 ship-camp a2-ship camp-a2 red3 b2-a1 red2 red3 a2-ship
        camp-a2 a2-ship red2 a1-b2 c4 lane way3 red4 done red3 camp-a2 ship-camp
    say:
      en: The game ends when someone has 13 points, but the islanders then score all the gold left in both camps. You have 12. Should your man board?
      it: "Quando uno arriva a 13 punti la partita finisce, ma l’oro rimasto nei due campi va agli isolani. Tu sei a 12: il tuo uomo sale a bordo?"
    light: 180,418,352,48
    choices:
      - say: {en: Board and finish, it: Sale e chiude}
        why:
          en: Count the sacks in the two camps. The most points win, and the islanders would have more than your 13.
          it: Conta i sacchetti nei due campi. Vince chi ha più punti, e gli isolani supererebbero i tuoi 13.
      - say: {en: Not yet, it: Non ancora}
    then:
      en: "Right: the islanders would beat your 13 with 17. Wait until the pirates have shipped more of their gold."
      it: "Giusto: gli isolani ti batterebbero 17 a 13. Aspetta che i pirati abbiano imbarcato un po’ del loro oro."
  - anew:
      seat: 3
      moves: red3 a1 knot way6 d2 lane way1 a2 knot way3 red3 camp-a2 red3 d1 bow way1 b3 bow way2 c5 star way1 red3
        camp-c5 e1 bow way6 e3 bow way4 red1 a3 clover way3 a2-a1 a1-a2 red1
    say:
      en: Now you are the islanders, and the dice say to hunt the pirates. Turn one tile to shut this man in a ring.
      it: Ora guidi gli isolani, e i dadi dicono di braccare i pirati. Ruota una sola tessera per chiudere quest’uomo in un anello.
    light: stop-a2
    play: a1 way1
    wrong:
      en: Both ends of his path run into the same tile. Turn that one, so that it joins them.
      it: I due capi del suo sentiero finiscono nella stessa tessera. Ruotala in modo da unirli.
    then:
      en: Trapped, and a sack is yours. Each sack is a point for the islanders, and so is all the gold that never leaves camp.
      it: In trappola, e un sacchetto è tuo. Per gli isolani ogni sacchetto è un punto, come tutto l’oro che non lascia mai i campi.
    teaches: [enclosure]
