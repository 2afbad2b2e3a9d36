mechanisms:
  placement:
    rule: {en: Lay one piece at a time, it: Le tessere si posano}
    moves: L1 turn turn
    play: c7
    caption:
      en: The rings show the pegs on which the piece in hand fits.
      it: I cerchi indicano i pioli su cui entra la tessera che hai in mano.
  shape-fitting:
    rule: {en: You may turn it round … It must lie flat, it: È lecito ruotarle … Devono stare}
    moves: L1 turn turn c7
    play: I1 turn g7
    caption:
      en: The bar belongs along the right edge, but it lies the wrong way in the tray.
      it: La barra va lungo il bordo destro, ma nel vassoio è girata nel verso sbagliato.
