steps:
  - say:
      en: You are Black. Stones never move, and whoever fences off more of the board wins. Press the lit crossing to place one.
      it: Hai il Nero. Le pietre non si spostano mai, e vince chi recinta più spazio. Tocca l’incrocio illuminato per posarne una.
    play: g7 c3
    then:
      en: White has answered. Corners are the place to begin, since they need the shortest fences.
      it: Il Bianco ha risposto. Si comincia dagli angoli, dove bastano i muri più corti.
    teaches: [placement]
  - jump: d5 e5 f5 c7 e6 g3
    say:
      en: A stone needs an empty point beside it, along a line. The white one in the centre has only one left. Fill it, and capture.
      it: "A una pietra serve un incrocio libero accanto, lungo le linee. A quella bianca al centro ne resta uno: occupalo e la catturi."
    play: e4
    then:
      en: Surrounded on all four sides, it leaves the board. Diagonals do not count.
      it: Chiusa sui quattro lati, esce dal gioco. Le diagonali non contano.
    teaches: [capture]
  - anew: {position: "9/9/2o1oxx2/3oxoox1/3oxx3/2ox5/2o3x2/9/9 x"}
    say:
      en: Stones that touch along a line live or die together. Capture these two white ones with one move.
      it: Le pietre unite da una linea vivono o muoiono insieme. Cattura queste due bianche con una sola mossa.
    light: 145,90,50,28
    unaided: true
    play: g5 d3
    wrong:
      en: They still have an empty point beside them. Follow the lines out from each stone.
      it: Hanno ancora un incrocio libero accanto. Segui le linee che partono dalle due pietre.
    teaches: [enclosure]
  - say:
      en: Now your stone on D4 has only one empty point beside it. Save it by joining it to your others.
      it: Ora è la tua pietra in D4 ad avere un solo incrocio libero. Salvala unendola alle altre.
    play: e4
    then:
      en: Joined up, your stones share all their empty points, and are much harder to catch.
      it: Unite, le tue pietre hanno in comune tutti gli incroci liberi, ed è molto più difficile prenderle.
  - jump: e2 e3 c2 f2 d1 e1 f8
    say:
      en: You may not play where your stone would be surrounded, unless it captures. On D2 it does, and takes the stone on E2.
      it: Non puoi giocare dove la tua pietra sarebbe circondata, a meno che non catturi. In D2 puoi, perché prendi la pietra in E2.
    play: d2
    then:
      en: If White took straight back, this could go on for ever. So no move may repeat a position. This is the rule of ko.
      it: "Se il Bianco riprendesse subito, non si finirebbe più. Perciò è vietato ripetere una posizione: è la regola del ko."
    teaches: [no-going-back]
  - anew: {position: "4xo3/1o2xo3/4xo3/2x1xxo2/6o2/4xxo2/2x1xo1o1/4xo3/4xo3 x"}
    say:
      en: You score a point for each of your stones, and each empty point that you fence off. Close the gap in your wall.
      it: Vale un punto ogni tua pietra, e uno ogni incrocio vuoto che recinti. Chiudi il varco nel tuo muro.
    play: f5 pass
  - say:
      en: White has nothing left to gain, and passes. Pass too, and the count begins.
      it: Il Bianco non ha più nulla da guadagnare, e passa. Passa anche tu, e si conta.
    play: pass accept
  - say:
      en: The crossed stone could never escape, so it counts as captured. White gets 7½ points, the komi, for going second. Accept the count.
      it: "La pietra con la croce non ha scampo, e conta come catturata. Il Bianco, che è secondo, riceve 7½ punti: il komi. Accetta il conteggio."
    light: 46,46,28,28
    play: accept
    then:
      en: You win by 48 to 40½. One more idea, and you are ready.
      it: Vinci 48 a 40½. Ancora una cosa, e puoi cominciare.
  - anew: {position: "4xo3/4xoooo/4xxxxx/9/9/2o6/oooo5/xxxxo1o2/1x1xo4 x"}
    say:
      en: Your group is shut in, but has two separate holes, called eyes. White may play in neither, so the group can never be captured.
      it: Il tuo gruppo è accerchiato, ma ha due buchi separati, detti occhi. Il Bianco non può giocare in nessuno dei due, e non lo catturerà mai.
    light: 24,200,24,24 68,200,24,24
  - say:
      en: The white group at the top needs just one more stone to have two eyes. Take that point first.
      it: Al gruppo bianco in alto basta una pietra per fare due occhi. Occupa tu quell’incrocio.
    play: h9
    slips:
      - play: g9 h9
        why:
          en: White took your stone, and now has an eye on each side of H9.
          it: Il Bianco ha preso la tua pietra, e ora ha un occhio per parte accanto a H9.
      - play: j9 h9
        why:
          en: White took your stone, and now has an eye on each side of H9.
          it: Il Bianco ha preso la tua pietra, e ora ha un occhio per parte accanto a H9.
    wrong:
      en: Look at the three empty points inside White’s corner. Which would split them into two holes?
      it: Guarda i tre incroci vuoti nell’angolo del Bianco. Quale li dividerebbe in due buchi?
    then:
      en: With only one eye, the whole group is doomed. Keep your stones joined, and leave them room for two eyes.
      it: Con un occhio solo, tutto il gruppo è spacciato. Tieni unite le tue pietre, e lascia loro spazio per due occhi.
