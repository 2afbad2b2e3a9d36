mechanisms:
  placement:
    rule: {en: Black begins, it: Comincia il Nero}
    moves: e5 c4
    play: g4
    caption:
      en: A stone may go on any free crossing, and will never move from it.
      it: Una pietra si posa su un incrocio libero qualsiasi, e da lì non si sposta più.
  capture:
    rule: {en: When you fill the last liberty, it: Chi occupa l’ultima libertà}
    position: 7/7/2xx3/.xoox2/2x4/7/7 x
    play: d3
    caption:
      en: Only one empty point is left beside the two white stones.
      it: Accanto alle due pietre bianche resta un solo incrocio libero.
  enclosure:
    rule: {en: The empty points beside a chain … When you fill, it: Gli incroci vuoti accanto … Chi occupa}
    position: 7/7/2xx3/1xoox2/1xoox2/2x4/7 x
    play: d2
    caption:
      en: Black’s ring round the four white stones has one gap. Close it.
      it: L’anello nero attorno alle quattro pietre bianche ha un solo varco. Chiudilo.
  no-going-back:
    rule: {en: No stone may bring back … Most often, it: Nessuna pietra può ricreare … Di solito}
    position: 5/.xo2/xo.o1/.xo2/5 x
    moves: c3
    play: a4 a2 b3
    caption:
      en: Black has just captured on B3, and White may not take back at once. Play elsewhere first.
      it: Il Nero ha appena catturato in B3, e il Bianco non può riprendere subito. Prima gioca altrove.
objectives:
  territory:
    rule: {en: Your area is … The higher total, it: L’area di un giocatore … Vince il totale}
    position: 3xo4/.o.xo4/3xo4/3xo4/3xxo3/4xo.x./4xo3/4xo3/4xo3 o
    play: pass pass accept accept
    caption:
      en: The wall is finished, and each side has its half. Pass, and see the count.
      it: Il muro è finito, e ognuno ha la sua metà. Passa, e guarda il conteggio.
