# Composed with `python -m playable.games.xiangqi.mining`; an id ends with its theme. Grades are model-labelled.
- id: xiangqi-facing-generals
  position: 2ba5/5k3/b2a5/9/6R2/9/9/9/3p3r1/4K4 w
  goal: mate
  plies: 1
  solution: [g6f6]
  grade: 1
  title:
    en: The generals may not meet
    it: I generali non si guardano
  hint:
    en: Your general already guards a whole file.
    it: Il tuo generale controlla già un’intera colonna.
  point:
    en: >-
      R3=4. The chariot steps sideways to check along the f-file. Black’s general cannot flee to the e-file,
      where he would face Red’s.
    it: >-
      R3=4. Il carro si sposta di lato e dà scacco sulla colonna f. Il generale nero non può fuggire sulla
      colonna e, dove guarderebbe quello rosso.
- id: xiangqi-general-behind
  position: 2b1ka1R1/4a4/1n2b4/9/p3C4/9/8r/4B4/4p4/5K3 w
  goal: mate
  plies: 1
  solution: [h10f10]
  grade: 1
  title:
    en: Guarded from afar
    it: Difeso da lontano
  hint:
    en: Two pieces seem to defend the adviser on f10. Can either of them recapture?
    it: Due pezzi sembrano difendere il consigliere in f10. Possono davvero ricatturare?
  point:
    en: >-
      R2=4. The general cannot take the chariot, since he would face Red’s. Nor can the adviser: that would
      leave the cannon exactly one screen.
    it: >-
      R2=4. Il generale non può prendere il carro, perché guarderebbe quello rosso. Nemmeno il consigliere
      può: lascerebbe al cannone esattamente uno schermo.
- id: xiangqi-smothered
  position: 2b1ka3/4a4/b7n/9/1C7/9/1r4C2/9/4p4/3K1A3 w
  goal: mate
  plies: 1
  solution: [g4g10]
  grade: 1
  title:
    en: The smothered palace
    it: Il palazzo soffocato
  hint:
    en: Both cannons can check. Which screen cannot step away?
    it: Entrambi i cannoni possono dare scacco. Quale schermo non può spostarsi?
  point:
    en: >-
      The adviser on f10 is the screen, and its only way out is blocked by its fellow. On the other wing, the
      elephant would simply walk off.
    it: >-
      Il consigliere in f10 fa da schermo, e la sua unica uscita è occupata dal compagno. Sull’altra ala,
      all’elefante basterebbe andarsene.
- id: xiangqi-double-cannons
  position: 2bakab2/9/1n7/p8/4C4/9/7C1/r8/3p5/4K4 w
  goal: mate
  plies: 1
  solution: [h4e4]
  grade: 1
  title:
    en: Double cannons
    it: I due cannoni
  hint:
    en: A screen may be a piece of your own.
    it: Lo schermo può essere un tuo pezzo.
  point:
    en: >-
      The rear cannon checks over the front one. Whatever Black puts in the way becomes a screen for the front
      cannon.
    it: >-
      Il cannone dietro dà scacco scavalcando quello davanti. Qualunque pezzo il Nero interponga diventa lo
      schermo del cannone davanti.
- id: xiangqi-horse-and-cannon
  position: 2bak4/4a4/4b4/9/p5N2/9/4C4/1r1p5/9/3K2B2 w
  goal: mate
  plies: 3
  solution: [g6f8, e10f10, e4f4]
  grade: 1
  title:
    en: The cannon behind the horse
    it: Il cannone dietro il cavallo
  hint:
    en: Drive the general on to a file where your horse stands.
    it: Spingi il generale su una colonna in cui si trova il tuo cavallo.
  point:
    en: >-
      The horse checks from the corner of the palace, then serves as the cannon’s screen while it still guards
      the way back to e10.
    it: >-
      Il cavallo dà scacco dall’angolo del palazzo, poi fa da schermo al cannone continuando a impedire il
      ritorno in e10.
- id: xiangqi-iron-bolt
  position: 2bak4/1n2a4/4b4/p3C4/9/9/5R3/9/9/2BAK4 w
  goal: mate
  plies: 3
  solution: [e1f1, a7a6, f4f10]
  grade: 2
  title:
    en: The iron bolt
    it: Il catenaccio di ferro
  hint:
    en: Do not check yet. Your chariot needs support.
    it: Non dare ancora scacco. Al tuo carro serve un appoggio.
  point:
    en: >-
      The cannon pins both the elephant and the adviser. A quiet step puts Red’s general behind the chariot,
      and nothing can stop it from closing the door on f10.
    it: >-
      Il cannone inchioda sia l’elefante sia il consigliere. Un passo tranquillo porta il generale rosso
      dietro il carro, e nulla può impedirgli di sbarrare la porta in f10.
- id: xiangqi-throat-cut
  position: 2b1ka3/R3a2R1/4b4/8n/9/4C4/9/2r6/3p5/4KAB2 w
  goal: mate
  plies: 3
  solution: [a9e9, f10e9, h9h10]
  grade: 2
  title:
    en: A blow to the heart
    it: Un colpo al cuore
  hint:
    en: >-
      Give up a chariot in the middle of the palace, and keep the one that can reach the back rank with check.
    it: Sacrifica un carro al centro del palazzo, e tieni quello che può dare scacco sull’ultima traversa.
  point:
    en: >-
      The sacrifice draws the last adviser to e9, where the cannon pins it. The other chariot mates on the
      wing that no elephant shields.
    it: >-
      Il sacrificio attira l’ultimo consigliere in e9, dove il cannone lo inchioda. L’altro carro dà matto
      sull’ala che nessun elefante ripara.
- id: xiangqi-palace-corner
  position: 2bak4/3Pa4/4b4/9/6N2/9/5Rr2/9/4p4/2B2K3 w
  goal: mate
  plies: 3
  solution: [f4f10, e9f10, g6f8]
  grade: 2
  title:
    en: The horse on the corner
    it: Il cavallo sull’angolo
  hint:
    en: The horse would like to check from f8, but an adviser guards that point.
    it: Il cavallo vorrebbe dare scacco da f8, ma un consigliere controlla quell’incrocio.
  point:
    en: >-
      The chariot offers itself on f10, where only the adviser may take it. Now f8 is unguarded, the adviser
      blocks its own general, and the soldier holds e9.
    it: >-
      Il carro si offre in f10, dove solo il consigliere può prenderlo. Ora f8 è indifeso, il consigliere
      blocca il proprio generale e il soldato controlla e9.
- id: xiangqi-stalemate
  position: 3k5/5P3/3a5/2N6/9/9/9/9/9/5K3 w
  goal: mate
  plies: 3
  solution: [f1e1, d8e9, f9e9]
  grade: 2
  title:
    en: No move left
    it: Senza più mosse
  hint:
    en: >-
      You need never give check: a player who cannot move loses.
    it: >-
      Non serve dare scacco: chi non può muovere perde.
  point:
    en: >-
      Red’s general takes the middle file, so that only the adviser can move. The soldier captures it, and
      Black is stalemated, which in xiangqi loses.
    it: >-
      Il generale rosso occupa la colonna centrale, così può muovere solo il consigliere. Il soldato lo
      cattura e il Nero è in stallo, che nello xiangqi fa perdere.
- id: xiangqi-elbow-horse
  position: 3ak1b2/4a4/4b4/cR3N3/9/9/9/r8/4p4/3K5 w
  goal: mate
  plies: 5
  solution: [f7g9, e10f10, b7f7, e9f8, f7f8]
  grade: 2
  title:
    en: The horse in the manger
    it: Il cavallo alla mangiatoia
  hint:
    en: The horse is in the chariot’s way. Move it with check, to a point where it is safe.
    it: Il cavallo intralcia il carro. Spostalo con scacco, su un incrocio dove sia al sicuro.
  point:
    en: >-
      From g9 the horse drives the general out and keeps him out. The chariot swings across the rank that it
      has cleared, and the adviser can only delay the end.
    it: >-
      Da g9 il cavallo scaccia il generale e gli impedisce di tornare. Il carro attraversa la traversa rimasta
      libera, e il consigliere può solo ritardare la fine.
- id: xiangqi-two-chariots
  position: 2b1ka3/4a4/2R6/p8/9/9/8R/9/1r2p4/2BK5 w
  goal: mate
  plies: 5
  solution: [c8c10, e9d10, i4e4, f10e9, c10d10]
  grade: 3
  title:
    en: Two chariots in turn
    it: Due carri a turno
  hint:
    en: Make each adviser block a check. Your general holds the d-file.
    it: Costringi ogni consigliere a parare uno scacco. Il tuo generale controlla la colonna d.
  point:
    en: >-
      One check pulls an adviser to d10, and the next pins the other on e9. The first chariot then takes on
      d10, guarded by Red’s general.
    it: >-
      Uno scacco attira un consigliere in d10, e il successivo inchioda l’altro in e9. Il primo carro prende
      allora in d10, difeso dal generale rosso.
- id: xiangqi-two-ghosts
  position: 2bak4/3PaP3/2Rc5/9/8p/9/9/8r/3p5/2BAK4 w
  goal: mate
  plies: 5
  solution: [d9d10, e10d10, c8c10, d10d9, f9e9]
  grade: 3
  title:
    en: Two ghosts at the door
    it: Due spettri alla porta
  hint:
    en: The adviser on e9 is pinned by your general. One soldier must die, so that the other can mate.
    it: >-
      Il consigliere in e9 è inchiodato dal tuo generale. Un soldato deve cadere perché l’altro dia matto.
  point:
    en: >-
      The first soldier lures the general to d10, and the chariot drives him up against his own cannon. The
      second soldier mates, guarded by Red’s general.
    it: >-
      Il primo soldato attira il generale in d10, e il carro lo spinge contro il suo stesso cannone. Il
      secondo soldato dà matto, difeso dal generale rosso.
