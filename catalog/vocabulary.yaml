# The words by which games are classified. An id is permanent: addresses depend on it.
# status: the magazine defines the term ("defined"), only uses it ("used"), or does
# neither ("model-labelled"). The definitions are ours in every case.
# A synonym is permanent too, since entries and spreadsheets may name a term by it.

families:
  transfer:
    name: {en: Race and transfer, it: Gioco di trasferimento}
    definition:
      en: The pieces have a set route to travel, whether the prize is for arriving or for what they gather on the way. The magazine defines the term as an objective, then files games under it as a family.
      it: I pezzi hanno un tragitto da compiere, che conti arrivare in fondo o raccogliere qualcosa per strada. La rivista definisce il termine tra gli obiettivi, ma nelle schede lo usa come famiglia.
    synonyms: [trasferimento, giochi di trasferimento, gioco di percorso, percorso, corsa, race, racing, race game,
      transfer game, races, race games, racing game, racing games, corse, gara, gare, gioco di corsa, giochi di corsa,
      giochi di corse, giochi di percorso]
    status: defined
  alignment:
    name: {en: Alignment, it: Gioco di allineamento}
    definition:
      en: The relatives of noughts and crosses, where everything turns on getting pieces into a row while spoiling the rows of your opponent.
      it: I parenti del tris, in cui tutto sta nel mettere in fila i propri pezzi e nel guastare le file dell’avversario.
    synonyms: [allineamento, giochi di allineamento, tre in linea, tre in fila, filetto, alignment game,
      three in a row, n in a row, morris, alignment games]
    status: used
  cards:
    name: {en: Card game, it: Giochi di carte}
    definition:
      en: The deck is the heart of the game. A board, if there is one, only keeps count.
      it: Il cuore del gioco è il mazzo. Il tabellone, quando c’è, serve solo a tenere il conto.
    synonyms: [gioco di carte, carte, card, card games, giochi con le carte]
    status: used
  chess:
    name: {en: Chess family, it: Scacchi}
    definition:
      en: Chess, its Asian cousins and its miniatures, in which each kind of piece has a move of its own.
      it: Gli scacchi, i loro cugini asiatici e le versioni in miniatura, dove ogni tipo di pezzo ha il suo modo di muovere.
    synonyms: [scacchi in miniatura, varianti degli scacchi, scacchi eterodossi, chess variant, chess variants,
      chess like, chess games, mini chess, miniature chess, tipo scacchi, simili agli scacchi]
    status: used
  collection:
    name: {en: Collection, it: Collezione}
    definition:
      en: Players compete for the same cards or tiles, and what each has gathered decides the game.
      it: Ci si contende carte o tessere, e a decidere la partita è quello che ognuno ha saputo raccogliere.
    synonyms: [gioco di collezione, raccolta, collecting, set collection, collecting games, giochi di collezione]
    status: used
  conquest:
    name: {en: Conquest, it: Gioco di conquista}
    definition:
      en: A struggle for space, in which each side tries to take more of the board than its rivals.
      it: Una lotta per lo spazio, in cui ognuno cerca di prendersi più tavoliere degli avversari.
    synonyms: [conquista, giochi di conquista, territorio, area control, territory, territorial, conquering,
      conquistare, controllo del territorio]
    status: used
  cooperative:
    name: {en: Cooperative, it: Gioco cooperativo}
    definition:
      en: Everyone is on the same side and the opponent is the game itself, so the table wins or loses as one.
      it: Si sta tutti dalla stessa parte e l’avversario è il gioco. Si vince o si perde insieme.
    synonyms: [cooperativo, giochi cooperativi, collaborativo, co-op, coop, co-operative, cooperative game,
      cooperative games, cooperativi, collaborativi, collaborative]
    status: defined
  deduction:
    name: {en: Deduction, it: Gioco di deduzione}
    definition:
      en: The rules are known and the answer is not. Players reason their way to it from the clues in front of them.
      it: Le regole sono note, la risposta no. Ci si arriva ragionando sugli indizi a disposizione.
    synonyms: [deduzione, giochi di deduzione, deduttivo, deduction game, deductive, deduction games, deduttivi]
    status: used
  induction:
    name: {en: Induction, it: Induzione}
    definition:
      en: The rule itself is the secret, and players work it out from examples. The magazine defines the term as an objective, then uses it as a family.
      it: Il segreto è la regola stessa, e va ricavata dagli esempi. La rivista definisce il termine tra gli obiettivi, ma nelle schede lo usa come famiglia.
    synonyms: [gioco di induzione, induttivo, induction game, inductive, guess the rule, induction games,
      giochi di induzione, secret rule, hidden rule, regola segreta, regola nascosta]
    status: defined
  interlocking:
    name: {en: Interlocking, it: Gioco ad incastro}
    definition:
      en: The magazine’s name for games in which, as in sudoku, no row or column may hold two things alike, so that each piece narrows the room for the next.
      it: Così la rivista chiama i giochi in cui, come nel sudoku, una riga o una colonna non ammette doppioni, e ogni pezzo posato restringe lo spazio per il successivo.
    synonyms: [ad incastro, incastro, gioco a incastro, sudoku-like]
    status: used
  last-move:
    name: {en: Last move, it: Ultima mossa}
    definition:
      en: The room to play shrinks with every turn, and the game is decided by who gets the final move.
      it: Lo spazio si riduce a ogni turno, e tutto dipende da chi riesce a muovere per ultimo.
    synonyms: [last to move, nim-like]
    status: used
  mancala:
    name: {en: Mancala, it: Mancala}
    definition:
      en: Counting games played with rows of pits and handfuls of seeds. The seeds are all alike, and only where they lie says who may move them.
      it: Giochi di conteggio fatti di file di buche e manciate di semi. I semi sono tutti uguali, e solo la buca in cui si trovano dice chi può muoverli.
    synonyms: [gruppo dei mancala, famiglia del mancala, awele, giochi di semina, sowing games, mancalas,
      mancala games, seed games]
    status: used
  memory:
    name: {en: Memory, it: Memoria}
    definition:
      en: Things are shown and then hidden again, and the game goes to whoever keeps track of them best.
      it: Le cose si mostrano e poi tornano nascoste. Ha la meglio chi se le ricorda.
    synonyms: [gioco di memoria, memory game, memory games, giochi di memoria]
    status: used
  paper-and-pencil:
    name: {en: Paper and pencil, it: Carta e matita}
    definition:
      en: No box is needed. The board is drawn on a sheet, and the moves are drawn on the board.
      it: Non serve la scatola. Il tavoliere si disegna su un foglio, e le mosse pure.
    synonyms: [carta e penna, carta/matita, pencil and paper, pen and paper, paper and pen, pencil games]
    status: defined
  solitaire:
    name: {en: Solitaire, it: Solitario}
    definition:
      en: A game for one, with a problem to solve in place of an opponent.
      it: Si gioca da soli, con un problema da risolvere al posto dell’avversario.
    synonyms: [rompicapo, puzzle, solo, solitaires, solitari, puzzles, brain teaser, brainteaser, rompicapi]
    status: used
  traditional:
    name: {en: Traditional, it: Gioco tradizionale}
    definition:
      en: A game handed down with no known author, or a modern one cut from the same cloth.
      it: Un gioco tramandato nei secoli, senza un autore noto, oppure un gioco moderno fatto della stessa stoffa.
    synonyms: [tradizionale, giochi tradizionali, classico, traditional game, classic, folk game, traditional games,
      tradizionali, classics, classici, folk games, ancient, ancient games, antico, antichi, giochi antichi]
    status: used

objectives:
  points:
    name: {en: Score points, it: Fare punti}
    definition:
      en: What you win along the way has a value, and the best total takes the game.
      it: Ciò che si guadagna strada facendo ha un valore, e vince il totale più alto.
    synonyms: [far punti, punti, punteggio, score, scoring, most points, victory points]
    status: used
  align:
    name: {en: Make a row, it: Mettere in fila}
    definition:
      en: Line up a given number of pieces, usually three, four or five, before your opponent does.
      it: Allineare prima dell’avversario un certo numero di pezzi, di solito tre, quattro o cinque.
    synonyms: [allineare, allineamento, mettere in linea, tre in linea, tre in fila, filetto, alignment, line up, in a row, three in a row]
    status: used
  block:
    name: {en: Block, it: Blocco}
    definition:
      en: Bring the other side to a halt, whether that is one piece that must not get through or a whole army left without a move.
      it: Fermare la parte avversa, che si tratti di un solo pezzo da non far passare o di un intero schieramento da lasciare senza mosse.
    synonyms: [bloccare, blocking, blockade, immobilise, immobilize]
    status: defined
  capture:
    name: {en: Capture, it: Catturare}
    definition:
      en: Win by taking things from the other side, be it all their pieces, enough of them, or the one that matters.
      it: "Si vince a forza di prese: tutti i pezzi avversari, un numero sufficiente oppure l’unico che conta."
    synonyms: [cattura, catture, eliminare, capturing, elimination]
    status: used
  checkmate:
    name: {en: Checkmate, it: Scacco matto}
    definition:
      en: Attack the one piece that your opponent cannot afford to lose, and leave it no escape.
      it: Attaccare l’unico pezzo che l’avversario non può permettersi di perdere, senza lasciargli scampo.
    synonyms: [dare matto, dare scacco matto, matto, mate]
    status: used
  collect:
    name: {en: Collect, it: Collezionare}
    definition:
      en: Be the first to gather a stated set or number of things, such as medals, suitcases or treasure chests.
      it: Mettere insieme per primi una serie o una quantità stabilita di oggetti, che siano medaglie, valigie o scrigni.
    synonyms: [collezionare 5 carte Regola, collezione, raccogliere, collecting, collection, set collection]
    status: used
  complete-mission:
    name: {en: Complete a mission, it: Completare missione}
    definition:
      en: A card tells you what you must achieve, and your rivals have usually been told something else.
      it: È una carta a dire che cosa bisogna ottenere, e di solito agli avversari ha detto tutt’altro.
    synonyms: [missione, completare la missione, missione segreta, mission, secret mission]
    status: defined
  cross-the-line:
    name: {en: Cross the finish line, it: Tagliare il traguardo}
    definition:
      en: A plain race, won by the first piece to reach the end of the track.
      it: La corsa pura e semplice, vinta dal primo pezzo che arriva in fondo al percorso.
    synonyms: [traguardo, arrivare primi, corsa, finish line, finish first, race]
    status: used
  draw-last-piece:
    name: {en: Draw the last piece, it: Disegnare l’ultimo pezzo}
    definition:
      en: The last move in pencil. Players add figures to a sheet, and whoever finds room for the final one wins.
      it: "L’ultima mossa in versione carta e matita: si aggiungono figure sul foglio, e vince chi trova posto per l’ultima."
    synonyms: [ultimo pezzo, last piece]
    status: used
  find-object:
    name: {en: Find an object, it: Trovare oggetto}
    definition:
      en: One particular thing is hidden somewhere in the game, and the players compete to uncover it.
      it: Da qualche parte è nascosta una cosa ben precisa, e si fa a gara a scovarla.
    synonyms: [trovare un oggetto, trovare, caccia al tesoro, find, search, treasure hunt]
    status: defined
  induction:
    name: {en: Work out the rule, it: Induzione}
    definition:
      en: Get from single examples to the hidden rule behind them. The magazine defines this as an objective, but lists the games under the family Induction.
      it: Risalire dai singoli esempi alla regola nascosta che li spiega. La rivista lo definisce come obiettivo, ma classifica i giochi nella famiglia Induzione.
    synonyms: [gioco di induzione, indovinare la regola, guess the rule]
    status: defined
  last-move:
    name: {en: Make the last move, it: Ultima mossa}
    definition:
      en: Whoever makes the closing move wins, so the art lies in counting how many are left.
      it: Vince chi fa la mossa che chiude la partita, e l’arte sta nel contare quante ne restano.
    synonyms: [muovere per ultimo, move last]
    status: used
  match:
    name: {en: Match pairs, it: Accoppiare}
    definition:
      en: Find the two things that belong together, such as a rhyme and its picture.
      it: Trovare le due cose che vanno insieme, per esempio una filastrocca e la sua figura.
    synonyms: [abbinare, coppie, matching, pairs, pairing]
    status: defined
  place-all:
    name: {en: Place every tile, it: Posizionare tutte le tessere}
    definition:
      en: Fit the whole set of pieces onto the board, with none left over.
      it: Far stare sul tavoliere tutti i pezzi, senza che ne avanzi nessuno.
    synonyms: [tassellare, place all tiles, tiling, packing]
    status: used
  reach-goal:
    name: {en: Reach the goal, it: Portare in meta}
    definition:
      en: Bring the pieces, or whatever they carry, safely to their destination.
      it: Condurre a destinazione i pezzi, o ciò che trasportano.
    synonyms: [meta, goal, bring home, get home]
    status: used
  reach-goal-conditional:
    name: {en: Reach the goal on a condition, it: Portare in meta condizionato}
    definition:
      en: A race in which finishing first is not enough, because the winner must also pass a test that the rules lay down.
      it: "Una corsa in cui arrivare primi non basta: per vincere bisogna anche soddisfare un requisito fissato dalle regole."
    synonyms: [meta condizionata, conditional goal, conditional race]
    status: defined
  territory:
    name: {en: Hold the most ground, it: Controllare il territorio}
    definition:
      en: When play stops, the side that holds more of the board wins, counted in squares, points or regions.
      it: A fine partita vince chi controlla più tavoliere, contato in caselle, incroci o regioni.
    synonyms: [territorio, maggioranza, maggioranze, area control, area majority, majority]
    status: model-labelled
  topological:
    name: {en: Topological, it: Topologico}
    definition:
      en: What counts is how things are joined, as in closing a loop, whatever its size or shape.
      it: Conta il modo in cui le cose sono collegate, per esempio chiudere un circuito, qualunque ne sia la forma o la grandezza.
    synonyms: [topologia, connessione, circuito, topology, connection, loop]
    status: used
  transfer:
    name: {en: Travel a route, it: Gioco di trasferimento}
    definition:
      en: Take your pieces along a set route. The magazine defines this as an objective, but lists the games under the family Race and transfer.
      it: Far compiere ai propri pezzi un tragitto stabilito. La rivista lo definisce come obiettivo, ma classifica i giochi nella famiglia Gioco di trasferimento.
    synonyms: [trasferimento, transfer game]
    status: defined

# The headings under which mechanisms are listed, in this order.
groups:
  moving:
    name: {en: Moving, it: Muovere}
    definition:
      en: How pieces get about.
      it: Come si spostano i pezzi.
  building:
    name: {en: Placing and changing, it: Posare e trasformare}
    definition:
      en: How pieces come into play, and how they and the board change.
      it: Come i pezzi entrano in gioco, e come cambiano, loro e il tavoliere.
  fighting:
    name: {en: Attack and defence, it: Attacco e difesa}
    definition:
      en: What players do to each other’s pieces.
      it: Che cosa si fa ai pezzi degli avversari.
  chance:
    name: {en: Luck and cards, it: Fortuna e carte}
    definition:
      en: What chance decides, and what you can do about it.
      it: Che cosa decide il caso, e come ci si può regolare.
  secrets:
    name: {en: Secrets and guesses, it: Segreti e intuito}
    definition:
      en: What is hidden, and how it comes out.
      it: Che cosa è nascosto, e come viene a galla.
  scoring:
    name: {en: Prizes and money, it: Premi e denaro}
    definition:
      en: How things of value are won and spent.
      it: Come si guadagna e come si spende ciò che ha valore.
  table:
    name: {en: Turns and sides, it: Turni e schieramenti}
    definition:
      en: Who plays when, and with whom.
      it: Chi gioca, quando e con chi.

mechanisms:
  movement:
    name: {en: Movement, it: Movimento}
    definition:
      en: Pieces already on the board go from one place to another.
      it: I pezzi già sul tavoliere si spostano da una casella all’altra.
    synonyms: [muoversi, muovere, spostamento, move, moving, moving pieces, piece movement, grid movement,
      point to point movement, muovere i pezzi, spostare, spostare i pezzi, spostamenti]
    group: moving
    status: used
  jumping:
    name: {en: Jumping, it: Salto}
    definition:
      en: A piece hops over another, and lands beyond it.
      it: Un pezzo ne scavalca un altro e atterra dall’altra parte.
    synonyms: [saltare, salti, jump, hopping, leaping, jumps, hops, leap, leaps, jump over, jumping over, leapfrog,
      leapfrogging, salta, saltano, scavalcare, scavalca, scavalcamento]
    group: moving
    status: used
  sliding:
    name: {en: Sliding, it: Scivolamento}
    definition:
      en: A piece runs along a straight line, over any number of free places, and cannot pass what stands in its way.
      it: Un pezzo corre in linea retta per un numero qualsiasi di caselle libere, senza poter superare gli ostacoli.
    synonyms: [slide, slides, sliding pieces, pieces that slide, glide, gliding, rook move, scivolare, scivola,
      scivolano, scorrere, scorrimento, pezzi che scivolano]
    group: moving
    status: model-labelled
  piece-powers:
    name: {en: Pieces that move differently, it: Pezzi con mosse diverse}
    definition:
      en: Each kind of piece has a move of its own, as in chess.
      it: Ogni tipo di pezzo muove a modo suo, come negli scacchi.
    synonyms: [different pieces, different moves, unique pieces, piece types, pattern movement, chess moves,
      moves like chess, pezzi diversi, pezzi differenziati, mosse diverse, movimenti diversi, mosse degli scacchi]
    group: moving
    status: model-labelled
  stacking:
    name: {en: Stacking, it: Colonne}
    definition:
      en: Pieces pile up on one another, and the height or the order of a pile changes what it can do.
      it: I pezzi si impilano uno sull’altro, e l’altezza o l’ordine della pila ne cambia le possibilità.
    synonyms: [colonna, pile, impilare, torri, stack, stacks, towers, columns, stacked, stacked pieces, piles, piling,
      pile up, tower, pila, impilamento, impilati, pezzi impilati, si impilano, sovrapporre, accatastare]
    group: moving
    status: used
  riding:
    name: {en: Riding stacks, it: Pezzi in groppa}
    definition:
      en: A piece that lands on another stays on top, and travels for free when the one below moves.
      it: Un pezzo che finisce su un altro gli resta sopra, e viaggia gratis quando quello di sotto si muove.
    synonyms: [ride, rides, rider, riders, piggyback, piggybacking, piggy back, carry riders, stacks that carry riders,
      stacks that carry, carried along, ride on top, hitch a ride, in groppa, salire in groppa, a cavalluccio,
      a cavalcioni, farsi trasportare, farsi portare, pile che trasportano, colonne che trasportano]
    group: moving
    status: model-labelled
  pushing:
    name: {en: Pushing, it: Spinta}
    definition:
      en: A piece that arrives shoves another out of its place, and that one may shove the next.
      it: Il pezzo che arriva ne spinge via un altro, che a sua volta può spingere il successivo.
    synonyms: [push, pushes, pushed, push pieces, shove, shoves, shoving, displacement, spingere, spinge, spingono,
      spinte, spingere i pezzi]
    group: moving
    status: model-labelled
  blocking:
    name: {en: Blocking, it: Ostruzione}
    definition:
      en: A piece is put where it denies another its way, its landing place or any move at all.
      it: Un pezzo viene messo dove toglie a un altro la strada, il posto d’arrivo o addirittura ogni mossa.
    synonyms: [block, blocks, blocked, blocker, blockers, blockade, obstruction, get in the way, pinning, blocco,
      blocchi, bloccare, blocca, ostacolare, ostruire, sbarrare la strada, immobilizzare]
    group: moving
    status: model-labelled
  sowing:
    name: {en: Sowing, it: Semina}
    definition:
      en: Scoop all the seeds out of a pit and drop them one by one into the pits that follow.
      it: Si prendono tutti i semi di una buca e li si lascia cadere, uno alla volta, nelle buche che seguono.
    synonyms: [seminare, sow, mancala, sows, sown, sow seeds, sowing seeds, count and capture, seminano,
      seminare i semi, distribuire i semi]
    group: moving
    status: used
  chain-moves:
    name: {en: Chain moves, it: Mosse a catena}
    definition:
      en: One move runs on through several jumps, captures or sowings, each made possible by the last.
      it: Una sola mossa prosegue con più salti, prese o semine, ognuno reso possibile dal precedente.
    synonyms: [chain, chains, chaining, chain reaction, chain reactions, multiple captures, multiple jumps,
      relay sowing, catena, catene, reazione a catena, reazioni a catena, prese multiple, presa multipla,
      catture multiple, salti multipli, semina multipla]
    group: moving
    status: model-labelled
  pick-up-and-deliver:
    name: {en: Pick up and deliver, it: Raccolta e consegna}
    definition:
      en: A piece picks something up in one place, and must carry it safely to another.
      it: Un pezzo raccoglie qualcosa in un posto e deve portarlo sano e salvo in un altro.
    synonyms: [pickup and deliver, pick up and delivery, deliver, delivery, deliveries, delivering, fetch and carry,
      capture the flag, consegna, consegne, consegnare, prendi e consegna, raccogli e consegna, rubabandiera]
    group: moving
    status: model-labelled
  meeting:
    name: {en: Meeting, it: Incontri}
    definition:
      en: Two pieces on one spot do not fight, and the meeting brings a reward or a piece of news.
      it: "Due pezzi nello stesso posto non combattono: l’incontro frutta un premio o un’informazione."
    synonyms: [meet, meets, meetings, meet up, rendezvous, encounter, encounters, incontro, incontrarsi, si incontrano,
      ritrovarsi]
    group: moving
    status: model-labelled
  no-going-back:
    name: {en: No going back, it: Divieto di ripetizione}
    definition:
      en: A move is barred because it would undo or repeat what has just been played.
      it: Una mossa è vietata perché disferebbe o ripeterebbe quello che si è appena giocato.
    synonyms: [ko, ko rule, superko, repetition ban, ban on repetition, regola del ko, vietato tornare indietro,
      vietato ripetere]
    group: moving
    status: model-labelled
  placement:
    name: {en: Placement, it: Posizionamento}
    definition:
      en: Pieces come into play from outside the board, and the choice is where to put them.
      it: I pezzi entrano in gioco da fuori, e la scelta sta nel dove metterli.
    synonyms: [piazzamento, piazzare, posizionare, depositare, posa, place, placing, tile placement, placing pieces,
      place pieces, placing stones, piazzare i pezzi, posare, posare i pezzi, collocare, piazzamento tessere]
    group: building
    status: used
  making-rows:
    name: {en: Making rows, it: Formare file}
    definition:
      en: Pieces brought into a line, or into another set pattern, win the game or earn something.
      it: I pezzi messi in fila, o in un altro schema prestabilito, danno la vittoria o un vantaggio.
    synonyms: [make a row, make rows, making a row, make a line, making lines, line up, lining up, in a row,
      n in a row, alignment, pattern building, mill, mills, allineamento, allineare, mettere in fila, fare filetto,
      fare tris, mulino]
    group: building
    status: model-labelled
  shape-fitting:
    name: {en: Fitting shapes, it: Incastro di forme}
    definition:
      en: Pieces cover several places each, and must be turned until they fit the room that is left.
      it: Ogni pezzo occupa più caselle, e va girato finché non entra nello spazio rimasto.
    synonyms: [fit shapes, fitting pieces, shapes that fit, polyomino, polyominoes, tetromino, tetrominoes, tetris,
      packing, tiling, polimini, polimino, tetramini, incastrare, incastrare forme, tassellazione]
    group: building
    status: model-labelled
  placement-limits:
    name: {en: Limits on placing, it: Vincoli di posa}
    definition:
      en: What is already on the board decides where the next piece may go, or what it may be.
      it: Ciò che è già sul tavoliere decide dove può andare il pezzo successivo, o come dev’essere fatto.
    synonyms: [placement restrictions, placement constraints, placement rules, constraints, adjacency, vincoli,
      vincoli di piazzamento, vincoli di posizionamento, adiacenza]
    group: building
    status: model-labelled
  drops:
    name: {en: Drops, it: Paracadutaggio}
    definition:
      en: A captured piece is not gone for good. It waits in hand, and may be put back on the board in place of a move.
      it: "Un pezzo catturato non è perso per sempre: resta in riserva e può tornare sul tavoliere al posto di una mossa."
    synonyms: [paracadutare, regola del deposito, rientro, drop, pieces in hand, dropping, drop rule,
      captured pieces return, captured pieces come back, reuse captured pieces, paracadute, rientri, pezzi in mano,
      rimettere in gioco, pezzi catturati che rientrano]
    group: building
    status: used
  paths:
    name: {en: Path building, it: Percorsi}
    definition:
      en: There is no track at the start. The players’ moves lay it, one stretch at a time.
      it: "All’inizio il tracciato non c’è: sono le mosse dei giocatori a costruirlo, un tratto alla volta."
    synonyms: [percorso, creare percorsi, path, routes, route building, build paths, building paths, build a path,
      network building, line drawing, drawing lines, sentieri, tracciati, costruire percorsi, costruzione di percorsi,
      tracciare linee]
    group: building
    status: defined
  board-manipulation:
    name: {en: Changing the board, it: Manipolazione tabellone}
    definition:
      en: Players alter the board itself, for instance by turning a tile so that its paths lead somewhere new.
      it: I giocatori modificano il tabellone stesso, per esempio ruotando una tessera perché i suoi sentieri portino altrove.
    synonyms: [manipolazione del tabellone, manipolazione tavoliere, tabellone modulare, modular board, rotating tiles,
      changing board, board changes, board that changes, shifting board, moving board, shifting maze, map modification,
      rotate tiles, turning tiles, tile rotation, tabellone che cambia, tabellone variabile, modificare il tabellone,
      ruotare le tessere, tessere che ruotano, tessere girevoli]
    group: building
    status: used
  flipping:
    name: {en: Flipping, it: Girare i pezzi}
    definition:
      en: The pieces have two faces, and a move can turn them over from one colour to the other.
      it: I pezzi hanno due facce, e una mossa può voltarli da un colore all’altro.
    synonyms: [girare, voltare, capovolgere, ribaltamento, flip, two-sided pieces, flips, flipped, flip pieces,
      flipping pieces, flip discs, turn over, turning over, double-sided pieces, reversible pieces, ribaltare,
      rovesciare, girare le pedine, pedine a due facce, pedine bicolori]
    group: building
    status: used
  promotion:
    name: {en: Promotion, it: Promozione}
    definition:
      en: A piece gains new powers during the game, usually as a reward for reaching a certain part of the board.
      it: Un pezzo acquista nuovi poteri nel corso della partita, di solito come premio per aver raggiunto una certa zona del tavoliere.
    synonyms: [promuovere, promote, crowning, promotions, promotes, promoted, promoting, upgrade, upgrades, kinging,
      promozioni, promosso, pezzi promossi, andare a dama]
    group: building
    status: defined
  shared-pieces:
    name: {en: Shared pieces, it: Pezzi condivisi}
    definition:
      en: Some or all of the pieces belong to nobody, so what you prepare may serve your opponent just as well.
      it: Alcuni pezzi, o tutti, non sono di nessuno, e ciò che si prepara può tornare utile anche all’avversario.
    synonyms: [pezzi comuni, pezzi neutrali, neutral pieces, common pieces, shared piece, neutral piece, shared pawns,
      pieces belong to nobody, nobody owns the pieces, anyone can move any piece, pedine condivise, pedine comuni,
      pedine neutrali, pezzi in comune, pezzi di tutti, pezzi di nessuno]
    group: building
    status: used
  capture:
    name: {en: Capture, it: Cattura}
    definition:
      en: A piece is taken, by landing on it, jumping it, surrounding it or beating it in a duel.
      it: "Un pezzo viene preso: finendoci sopra, saltandolo, circondandolo o battendolo in duello."
    synonyms: [catture, catturare, presa, captures, capturing, captured, take pieces, taking pieces, capture pieces,
      mangiare, mangiare i pezzi, mangiare le pedine, si mangia, catturano]
    group: fighting
    status: used
  enclosure:
    name: {en: Surrounding, it: Accerchiamento}
    definition:
      en: Pieces are won by shutting them in, on every side or between two of yours.
      it: I pezzi si conquistano chiudendoli, da ogni lato oppure tra due dei propri.
    synonyms: [surround, surrounds, surrounded, enclose, enclosing, encircle, encircling, encirclement, outflank,
      outflanking, flanking, custodial capture, sandwich, circondare, circonda, accerchiare, racchiudere,
      cattura per custodia]
    group: fighting
    status: model-labelled
  check:
    name: {en: Check, it: Scacco}
    definition:
      en: One piece must never be lost, so a threat to it has to be answered at once.
      it: C’è un pezzo che non si può perdere, e ogni minaccia contro di lui va parata subito.
    synonyms: [checks, giving check, give check, royal piece, protect the king, dare scacco, scacco al re,
      sotto scacco, proteggere il re]
    group: fighting
    status: model-labelled
  duels:
    name: {en: Duels, it: Duelli}
    definition:
      en: When rivals meet they fight it out, with dice, cards or nerve, and the attacker may well lose.
      it: Quando due rivali si incontrano si battono, a dadi, a carte o di nervi, e può perdere anche chi attacca.
    synonyms: [duel, duelling, dueling, fight, fights, fighting, battle, battles, combat, duello, duellare,
      combattimento, combattimenti, combattere, scontro, scontri, battaglia, battaglie]
    group: fighting
    status: model-labelled
  changing-sides:
    name: {en: Changing sides, it: Cambio di bandiera}
    definition:
      en: A beaten piece does not leave the game. It goes over to the side that beat it.
      it: Un pezzo battuto non esce dal gioco, ma passa dalla parte di chi l’ha battuto.
    synonyms: [change sides, changes sides, switch sides, switching sides, conversion, convert, converting, turncoat,
      turncoats, cambiare bandiera, cambiano bandiera, cambiare schieramento, passare al nemico, conversione,
      convertire, voltagabbana]
    group: fighting
    status: model-labelled
  sending-back:
    name: {en: Sending back, it: Ritorno alla base}
    definition:
      en: A mishap or a defeat sends a piece home or to prison, and it must set out again.
      it: Un incidente o una sconfitta rispedisce un pezzo a casa o in prigione, e tocca ripartire.
    synonyms: [send back, sent back, sent home, back to start, back to the start, setback, setbacks, prison, jail,
      exile, prigione, esilio, tornare alla partenza, rimandare indietro, rispedire a casa]
    group: fighting
    status: model-labelled
  moving-rivals:
    name: {en: Moving rivals’ pieces, it: Muovere i pezzi altrui}
    definition:
      en: On your turn you move a piece that belongs to someone else.
      it: Nel proprio turno si muove un pezzo che appartiene a un altro.
    synonyms: [move opponents pieces, move your opponent’s pieces, move the opponent’s pieces, moving enemy pieces,
      move enemy pieces, move other players’ pieces, muovere i pezzi avversari, muovere i pezzi dell’avversario,
      spostare i pezzi avversari, pezzi altrui]
    group: fighting
    status: model-labelled
  stealing:
    name: {en: Stealing, it: Furto}
    definition:
      en: What a rival has already won can be taken away, and becomes yours.
      it: Quello che un rivale ha già guadagnato gli si può portare via.
    synonyms: [steal, steals, stolen, theft, rob, robbing, robbery, take that, rubare, ruba, si ruba, furti, derubare]
    group: fighting
    status: model-labelled
  traps:
    name: {en: Traps, it: Trappole}
    definition:
      en: A player prepares a spot on the board that stops or costs whoever comes to it.
      it: Si prepara sul tavoliere un punto che ferma chi ci arriva, o gli costa caro.
    synonyms: [trap, set traps, setting traps, lay traps, laying traps, ambush, ambushes, snare, trappola,
      tendere trappole, agguato, agguati, imboscata, imboscate, trabocchetti]
    group: fighting
    status: model-labelled
  forced-move:
    name: {en: Forced moves, it: Mosse obbligate}
    definition:
      en: When a certain kind of move is possible, such as a capture, you must make it.
      it: Quando un certo tipo di mossa è possibile, per esempio una presa, si è obbligati a farla.
    synonyms: [forced capture, forced captures, compulsory capture, mandatory capture, must capture, compulsory moves,
      mossa obbligata, presa obbligatoria, cattura obbligatoria, obbligo di presa, obbligo di mangiare]
    group: fighting
    status: model-labelled
  dice:
    name: {en: Dice rolling, it: Lancio dadi}
    definition:
      en: A throw of ordinary or special dice settles how far you go, how much you may do or who wins a fight.
      it: Un tiro di dadi, comuni o speciali, stabilisce quanto si avanza, quante azioni si hanno o chi vince uno scontro.
    synonyms: [dadi, dado, lancio dei dadi, lancio di dadi, tiro di dadi, die, roll and move, dice game, dice games,
      roll, rolls, rolling, roll dice, rolling dice, roll a die, throw dice, throwing dice, dice throwing,
      gioco di dadi, giochi di dadi, tirare i dadi, lanciare i dadi, tirare il dado, tira e muovi]
    group: chance
    status: used
  cards:
    name: {en: Card play, it: Carte}
    definition:
      en: Cards, played from the hand or turned from a deck, decide what can happen on a turn.
      it: Sono le carte, giocate dalla mano o girate dal mazzo, a decidere che cosa può succedere nel turno.
    synonyms: [giocare carte, gioco carta, gioco di carte, carta, card, playing cards, deck, deck of cards,
      card driven, play cards, drawing cards, draw cards, mazzo, mazzo di carte, pescare carte]
    group: chance
    status: used
  drawing:
    name: {en: Drawing from a bag, it: Estrazione}
    definition:
      en: Pieces come unseen out of a bag or another container, so you know the mix but not the order.
      it: "I pezzi escono alla cieca da un sacchetto o da un altro contenitore: si sa che cosa c’è dentro, non in che ordine uscirà."
    synonyms: [estrarre, pesca, sacchetto, draw, bag, random draw, bag drawing, draw from a bag, blind draw, lucky dip,
      chit pull, estrazioni, estrazione dal sacchetto, pescare dal sacchetto, sorteggio]
    group: chance
    status: used
  push-your-luck:
    name: {en: Push your luck, it: Push your luck}
    definition:
      en: After each success you choose between keeping your winnings and risking them for more.
      it: Dopo ogni colpo riuscito si sceglie se incassare o rischiare tutto per vincere di più.
    synonyms: [sfidare la sorte, tentare la fortuna, rischio, press your luck, risk, pushing your luck,
      pressing your luck, push my luck, risk taking, take risks, taking risks, gamble, gambling,
      know when to stop, rischiare, azzardo, tenta la fortuna, tentare la sorte, sfidare la fortuna,
      lascia o raddoppia]
    group: chance
    status: used
  hand-management:
    name: {en: Hand management, it: Gestione della mano}
    definition:
      en: You hold several cards, and the art lies in which to spend now and which to keep.
      it: Si hanno più carte in mano, e l’arte sta nel decidere quale spendere subito e quale tenere.
    synonyms: [hand of cards, cards in hand, manage your hand, managing your hand, carte in mano, mano di carte,
      gestione mano, gestire la mano]
    group: chance
    status: model-labelled
  following-suit:
    name: {en: Following the lead, it: Rispondere alla carta}
    definition:
      en: One player leads a card, and each of the others adds one that should match it.
      it: Un giocatore apre con una carta, e ognuno degli altri ne aggiunge una, uguale se può.
    synonyms: [follow suit, follow the lead, rispondere al seme, risposta al seme]
    group: chance
    status: model-labelled
  drafting:
    name: {en: Drafting, it: Scelta dal banco}
    definition:
      en: A few cards lie face up, and the one that you pick is lost to those who choose after you.
      it: Alcune carte sono scoperte sul tavolo, e quella che si prende non c’è più per chi sceglie dopo.
    synonyms: [draft, card drafting, open drafting, pick a card, draft di carte, scelta delle carte,
      scegliere una carta]
    group: chance
    status: model-labelled
  catch-up:
    name: {en: Catching up, it: Rimonta}
    definition:
      en: The further behind you are, the faster the rules make you go.
      it: Più si è indietro, più le regole fanno correre.
    synonyms: [catchup, catch up mechanism, catch the leader, comeback, comebacks, rubber banding, rubber band,
      helps the last, rimonte, rimontare, aiuta chi è indietro, aiuta l’ultimo]
    group: chance
    status: model-labelled
  hidden-information:
    name: {en: Hidden information, it: Informazione nascosta}
    definition:
      en: Something that is already settled, such as a card, a choice or a count, is kept from at least one player.
      it: Qualcosa di già deciso, come una carta, una scelta o un conteggio, è tenuto nascosto ad almeno un giocatore.
    synonyms: [hidden info, secret, secrets, secret information, imperfect information, incomplete information,
      private information, informazioni nascoste, informazioni segrete, informazione incompleta,
      informazione imperfetta, segreto, segreti]
    group: secrets
    status: model-labelled
  bluff:
    name: {en: Bluffing, it: Bluff}
    definition:
      en: You may show or claim what is false, and the others must decide whether to believe it.
      it: Si può mostrare o dichiarare il falso, e tocca agli altri decidere se crederci.
    synonyms: [bluffs, bluffed, bluffer, lie, lies, lying, liar, deception, deceive, deceit, fool the others,
      poker face, bluffare, bluffa, si bluffa, mentire, bugia, bugie, inganno, inganni, ingannare]
    group: secrets
    status: model-labelled
  hidden-identity:
    name: {en: Hidden identity, it: Identità segreta}
    definition:
      en: The others do not know who you are, or whom a piece really serves, until it comes out in play.
      it: Gli altri non sanno chi si è, o per chi lavora davvero un pezzo, finché la partita non lo svela.
    synonyms: [hidden identities, secret identity, secret identities, hidden role, hidden roles, secret role,
      secret roles, social deduction, disguise, disguises, unmask, unmasking, identità segrete, identità nascosta,
      identità nascoste, ruolo nascosto, ruoli nascosti, ruolo segreto, ruoli segreti, deduzione sociale, smascherare]
    group: secrets
    status: model-labelled
  traitor:
    name: {en: Traitor, it: Traditore}
    definition:
      en: One of a side’s own is secretly working for the enemy.
      it: Nelle file di uno schieramento c’è qualcuno che lavora in segreto per il nemico.
    synonyms: [traitors, hidden traitor, betrayal, betray, betraying, double agent, double agents, mole, impostor,
      traditori, tradimento, tradire, doppio gioco, doppiogiochista, talpa, infiltrato, impostore]
    group: secrets
    status: model-labelled
  deduction:
    name: {en: Deduction, it: Deduzione}
    definition:
      en: Questions and trials bring clues, and the clues rule out answers until one is left.
      it: Domande e tentativi portano indizi, e gli indizi escludono le ipotesi finché ne resta una sola.
    synonyms: [deduce, deducing, deductive, logical deduction, clue, clues, detective, investigation, inference,
      dedurre, deduzioni, deduttivo, deduttivi, indizio, indizi, indagine, indagini, investigare, investigativo]
    group: secrets
    status: model-labelled
  memory:
    name: {en: Memory, it: Memoria}
    definition:
      en: Something that you saw earlier is now hidden, and you must recall it to play well.
      it: Qualcosa che si è visto prima ora è nascosto, e per giocare bene bisogna ricordarselo.
    synonyms: [ricordare, remembering, recall, remember, memorise, memorize, memorising, memorizing, memorisation,
      memorization, good memory, ricordarsi, memorizzare, mnemonico, mnemonici]
    group: secrets
    status: used
  hollow-pieces:
    name: {en: Hollow pieces, it: Pezzi cavi}
    definition:
      en: Things go into a piece in full view, and cannot be seen again until they come out.
      it: Le cose entrano in un pezzo sotto gli occhi di tutti, e non si rivedono finché non ne escono.
    synonyms: [hollow piece, hollow, container, containers, hidden inside, hidden contents, pezzo cavo, contenitore,
      contenitori, contenuto nascosto]
    group: secrets
    status: model-labelled
  peeking:
    name: {en: Peeking, it: Sbirciare}
    definition:
      en: A player earns a private look at something that stays hidden from the rest.
      it: Un giocatore si guadagna un’occhiata a qualcosa che per gli altri resta coperto.
    synonyms: [peek, peeks, sneak a look, secret look, look in secret, sbirciata, sbirciatina, sbircia,
      guardare di nascosto]
    group: secrets
    status: model-labelled
  simultaneous-move:
    name: {en: Simultaneous moves, it: Mossa contemporanea}
    definition:
      en: Nobody waits for a turn. Everyone chooses in secret, and all the choices are shown at once.
      it: "Nessuno aspetta il proprio turno: tutti scelgono in segreto, poi si scopre insieme."
    synonyms: [mossa simultanea, scelta simultanea, simultaneous, simultaneous action selection, simultaneously,
      simultaneous choice, simultaneous choices, simultaneous play, simultaneous actions, simultaneous selection,
      secret choice, choose at the same time, choose in secret, mosse simultanee, scelte simultanee,
      mosse contemporanee, azioni simultanee, simultaneo, simultanea, simultanei, scelta segreta, in contemporanea,
      contemporaneamente]
    group: secrets
    status: defined
  prediction:
    name: {en: Prediction, it: Pronostico}
    definition:
      en: You commit yourself to what a card, a throw or a rival will do, and gain if you were right.
      it: Ci si sbilancia su che cosa farà una carta, un tiro o un rivale, e se si indovina ci si guadagna.
    synonyms: [predict, predicting, predictions, guess, guesses, guessing, outguess, outguessing, bet, bets, betting,
      wager, pronostici, previsione, prevedere, indovinare, scommessa, scommesse, scommettere]
    group: secrets
    status: model-labelled
  challenge:
    name: {en: Calling out, it: Sfida alla prova}
    definition:
      en: A player stops the game with a claim or a doubt. It is put to the test, and whoever was wrong pays.
      it: Un giocatore ferma il gioco con un annuncio o un dubbio. Si va a verificare, e chi aveva torto paga.
    synonyms: [call out, accuse, accusing, accusation, accusations, doubt, doubting, prove it, accusa, accusare,
      dubito, dubitare, mettere alla prova]
    group: secrets
    status: model-labelled
  number-comparison:
    name: {en: Bidding and comparing numbers, it: Confronto numerico}
    definition:
      en: Each player puts up a value, and the values are ranked to see who takes the prize, as in an auction.
      it: Ognuno mette in campo un valore, e dal confronto si vede a chi va la posta, come in un’asta.
    synonyms: [asta, asta segreta, asta secca, offerte, auction, bidding, blind bidding, numerical comparison,
      comparing numbers, auctions, bid, bids, sealed bid, sealed bids, secret bid, secret bids, blind bid,
      blind auction, highest card wins, aste, offerta, offerta segreta, offerte segrete, asta cieca, asta al buio,
      asta in busta chiusa]
    group: scoring
    status: defined
  ties-cancel:
    name: {en: Ties cancel, it: Pareggi che si annullano}
    definition:
      en: Players who are level knock each other out, and the prize goes to the next in line.
      it: Chi è alla pari si elimina a vicenda, e la posta va a chi viene dopo.
    synonyms: [ties that cancel, ties cancel out, tie cancels, ties are cancelled, cancelling ties, canceling ties,
      cancel out, equal bids cancel, tied players lose, pareggi si annullano, i pareggi si annullano, pareggio annulla,
      pareggi annullati, si annullano, parità si annulla, offerte uguali si annullano]
    group: scoring
    status: model-labelled
  majority:
    name: {en: Majority, it: Maggioranza}
    definition:
      en: A region goes to whoever has most pieces in it when the count is made.
      it: Una zona va a chi, al momento del conteggio, vi ha più pezzi.
    synonyms: [majorities, area majority, area majorities, area influence, most pieces, maggioranze,
      gioco di maggioranze, giochi di maggioranze]
    group: scoring
    status: model-labelled
  set-collection:
    name: {en: Set collection, it: Collezione di serie}
    definition:
      en: Things are worth more, or count at all, only as part of a series.
      it: Le cose valgono di più, o contano soltanto, se fanno parte di una serie.
    synonyms: [collect sets, collecting sets, set collecting, make sets, complete a set, collezione di set,
      collezione set, collezionare set, collezionare serie, raccolta di set, completare una serie]
    group: scoring
    status: model-labelled
  paying:
    name: {en: Spending, it: Spendere}
    definition:
      en: You have a purse of coins or supplies, and pay out of it for better moves.
      it: Si ha una scorta di monete o di provviste, a cui si attinge per pagarsi mosse migliori.
    synonyms: [pay, spend, money, resource, resources, resource management, money management, pagare, soldi, denaro,
      risorse, gestione risorse, gestione delle risorse]
    group: scoring
    status: model-labelled
  bribery:
    name: {en: Bribing rivals, it: Corrompere i rivali}
    definition:
      en: You offer another player money to do what suits you, and the offer may be refused.
      it: Si offre denaro a un altro giocatore perché faccia ciò che conviene a noi, e lui può rifiutare.
    synonyms: [bribe, bribes, bribing, negotiation, negotiate, negotiating, making deals, bargaining, haggling,
      corruzione, corrompere, mazzetta, mazzette, bustarella, bustarelle, trattativa, trattative, negoziazione,
      contrattare, contrattazione]
    group: scoring
    status: model-labelled
  teams:
    name: {en: Teams, it: Gioco a squadre}
    definition:
      en: Partners play against another side, and what one of them achieves counts for both.
      it: Si gioca con un compagno contro altri, e quello che ottiene uno vale per tutti e due.
    synonyms: [team, team game, team games, team play, team based, in teams, partners, partnership, partnerships,
      two against two, two versus two, 2v2, 2 vs 2, squadra, squadre, a squadre, giochi a squadre, gioco di squadra,
      giochi di squadra, a coppie, due contro due, compagno di squadra]
    group: table
    status: model-labelled
  cooperation:
    name: {en: Cooperation, it: Cooperazione}
    definition:
      en: Every move is made for the whole table, which wins or loses as one.
      it: Ogni mossa si fa per tutto il tavolo, che vince o perde insieme.
    synonyms: [cooperative, co-operative, co-operation, coop, co-op, cooperate, cooperating, collaborative,
      work together, working together, win together, all against the game, cooperativo, cooperativi, cooperare,
      collaborare, collaborazione, collaborativo, collaborativi, vincere insieme, tutti contro il gioco]
    group: table
    status: model-labelled
  asymmetric-roles:
    name: {en: Different roles, it: Ruoli diversi}
    definition:
      en: One player has other moves and another way of winning than the rest.
      it: Un giocatore ha mosse diverse dagli altri, e un altro modo di vincere.
    synonyms: [asymmetric, asymmetrical, asymmetry, variable player powers, one against all, one against many,
      one versus many, one vs many, asimmetrico, asimmetrici, asimmetria, ruoli asimmetrici, uno contro tutti]
    group: table
    status: model-labelled
  real-time:
    name: {en: Real time, it: Tempo reale}
    definition:
      en: There are no turns. Everyone plays at once, and being first matters.
      it: "Non ci sono turni: si gioca tutti insieme, e conta arrivare prima degli altri."
    synonyms: [realtime, in real time, no turns, without turns, speed game, speed games, quickest wins, fastest wins,
      quick thinking, frantic, in tempo reale, senza turni, gioco di velocità, giochi di velocità, vince il più veloce,
      frenetico]
    group: table
    status: model-labelled
  dexterity:
    name: {en: Dexterity, it: Destrezza}
    definition:
      en: Knowing the answer is half of it. Your hand must also be quicker or steadier than the others.
      it: "Sapere la risposta non basta: serve anche una mano più svelta o più ferma delle altre."
    synonyms: [riflessi, velocità, reflexes, reaction, speed, reflex, reactions, quick reactions, quick hands,
      grabbing, snatching, prontezza, prontezza di riflessi, colpo d’occhio, rapidità]
    group: table
    status: used
  interruptions:
    name: {en: Playing out of turn, it: Giocare fuori turno}
    definition:
      en: You may break in while it is someone else’s turn.
      it: Si può intervenire mentre tocca a un altro.
    synonyms: [interrupt, interrupts, interrupting, interruption, out of turn, butt in, fuori turno, interruzione,
      interruzioni, interrompere]
    group: table
    status: model-labelled
  veto:
    name: {en: Veto, it: Veto}
    definition:
      en: You may refuse a rival the move that they have announced, but only so often.
      it: Si può negare a un rivale la mossa che ha annunciato, ma non tutte le volte.
    synonyms: [vetoes, vetoing, objection, objections, forbid a move, refuse a move, diritto di veto, obiezione,
      obiezioni, opporsi, vietare una mossa]
    group: table
    status: model-labelled
  action-points:
    name: {en: Action points, it: Punti azione}
    definition:
      en: A turn gives you several steps or actions, to spend as you think best.
      it: Il turno concede un certo numero di passi o di azioni, da spendere come si crede.
    synonyms: [action point, action point allowance, movement points, several actions, multiple actions,
      split the roll, punti movimento, azioni multiple, dividere il tiro]
    group: table
    status: model-labelled
  extra-turn:
    name: {en: Extra turns, it: Turno extra}
    definition:
      en: A success lets you play again before anyone else does.
      it: Un colpo riuscito permette di giocare ancora, prima degli altri.
    synonyms: [extra move, extra moves, bonus turn, bonus move, another turn, turni extra, mossa extra,
      turno aggiuntivo, mossa in più, giocare di nuovo]
    group: table
    status: model-labelled
  turn-order:
    name: {en: Changing turn order, it: Ordine di turno variabile}
    definition:
      en: Who plays next depends on the state of the game, and not on who sits where.
      it: A chi tocca dipende da come sta andando la partita, non dal posto a tavola.
    synonyms: [variable turn order, order of play, ordine di turno, ordine di gioco, ordine variabile]
    group: table
    status: model-labelled
  pie-rule:
    name: {en: One cuts and one chooses, it: Regola della torta}
    definition:
      en: One player makes the opening and the other then picks a side, so the opening had better be fair.
      it: Uno fa l’apertura e l’altro sceglie con chi stare, perciò conviene che l’apertura sia equa.
    synonyms: [swap rule, cut and choose, I cut you choose, uno taglia l’altro sceglie, regola dello scambio]
    group: table
    status: model-labelled

# Ways to play away from the screen. Any one of an entry’s needs is enough.
needs:
  pencil-and-paper:
    name: {en: Pencil and paper, it: Carta e matita}
    definition:
      en: A sheet and something to write with, and nothing else.
      it: Un foglio e qualcosa per scrivere, nient’altro.
    synonyms: [paper and pencil, pen and paper, paper and pen, pencil, pencils, pen, squared paper, graph paper,
      napkin, carta e penna, penna e carta, matita e carta, foglio e penna, foglio e matita, matita, penna,
      carta a quadretti, foglio a quadretti]
  counters:
    name: {en: Counters and a drawn board, it: Pedine e un tavoliere disegnato}
    definition:
      en: A board that you can draw in a minute, and coins, buttons or pebbles for pieces.
      it: Un tavoliere che si disegna in un minuto, e monete, bottoni o sassolini come pedine.
    synonyms: [coins, buttons, pebbles, bottle caps, household items, homemade, home made, monete, monetine, bottoni,
      sassolini, sassi, tappi, fatto in casa, fai da te, materiale di fortuna]
  counters-and-dice:
    name: {en: Counters and ordinary dice, it: Pedine e dadi comuni}
    definition:
      en: A track drawn on paper, a few counters, and dice borrowed from another game.
      it: Un percorso disegnato su un foglio, qualche pedina e i dadi presi da un altro gioco.
    synonyms: [ordinary dice, normal dice, standard dice, a die and counters, dadi comuni, dadi normali, pedine e dadi]
  seeds:
    name: {en: Seeds and hollows, it: Semi e buche}
    definition:
      en: Some fifty beans or pebbles, and egg boxes, cups or holes in the sand.
      it: Una cinquantina di fagioli o di sassolini, e portauova, tazzine o buche nella sabbia.
    synonyms: [beans, egg box, egg carton, holes in the sand, mancala board, fagioli, portauova, buche nella sabbia]
  numbered-cards:
    name: {en: Home-made number cards, it: Cartoncini numerati}
    definition:
      en: Slips of card on which you write numbers, with no drawing needed.
      it: Foglietti di cartoncino su cui basta scrivere dei numeri, senza disegnare nulla.
    synonyms: [slips of paper, index cards, blank cards, foglietti, bigliettini, cartoncini]
  chess-set:
    name: {en: A chess set, it: Scacchi e scacchiera}
    definition:
      en: Some of the pieces of an ordinary set, on a corner of its board.
      it: Alcuni pezzi di una normale scacchiera, usandone solo un angolo.
    synonyms: [chess pieces, chessmen, chessboard, chess board, scacchiera, pezzi degli scacchi, set di scacchi]
  draughts-set:
    name: {en: A draughts set, it: Le pedine della dama}
    definition:
      en: Draughts, or any discs in two colours that will stack.
      it: Le pedine della dama, o altri dischi di due colori che si possano impilare.
    synonyms: [checkers set, draughts pieces, checkers pieces, draughtboard, checkerboard, poker chips, damiera,
      pedine della dama, pedine da dama]
  go-set:
    name: {en: A Go set, it: Goban e pietre}
    definition:
      en: A Go board, or a part of one, with its black and white stones.
      it: Un goban, intero o in parte, con le sue pietre bianche e nere.
    synonyms: [go board, go stones, goban, pietre da go, pietre del go]
  two-sided-discs:
    name: {en: Two-sided discs, it: Dischi a due facce}
    definition:
      en: The discs of an Othello set, or coins played as heads and tails.
      it: Le pedine dell’Othello, oppure monete usate a testa o croce.
    synonyms: [othello set, othello discs, reversi set, reversi discs, pedine dell’othello, pedine da othello]
  print-sheet:
    name: {en: Our print sheet, it: Il nostro foglio da stampare}
    definition:
      en: The sheet on the game’s page, printed and cut out. It lists anything else that you need.
      it: Il foglio che si trova nella pagina del gioco, stampato e ritagliato. Se serve altro, c’è scritto.
    synonyms: [print, printable, printer, printout, print and play, print at home, pnp, pdf, stampa, stampare,
      da stampare, stampabile, stampabili, stampante, stampa e gioca]
  box:
    name: {en: The box, it: La scatola}
    definition:
      en: The published game or its own set, which may have to be found second-hand.
      it: Il gioco pubblicato o il suo corredo, che a volte si trova solo usato.
    synonyms: [boxed, boxed game, boxed games, original box, scatola originale]

# Ways of asking the finder that are no term's name, each under the filters that it stands for.
# catalog/search/phrases.yaml says how they are written, and has those that need no term.
phrases:
  family=alignment,objective:align:
    - "<3-6> [of] [your|my|their] [own] [pieces|stones|counters|marks|pawns|a kind] in [a] [straight] (row|line)"
    - "<3-6> [proprie|tue] [pedine|pezzi|pietre|simboli|segni] [uguali] (in|di) (fila|linea|riga)"
    - "connect <4-5>|forza <4-4>|nine men s morris"
  family=chess: ["chess|scacchi|scacchistici"]
  family=chess&size=micro,small: ["(mini|small|tiny|miniature) chess|mini scacchi|miniscacchi|scacchi in miniatura"]
  mechanism=prediction,deduction,family:induction: ["guessing|indovinare"]
  mechanism=prediction,push-your-luck,number-comparison: ["betting|scommesse"]
  family=cards,need:pencil-and-paper: ["(no|without) [a] board|senza (tavoliere|tabellone|scacchiera|plancia)"]
  family=traditional: ["old|oldest|folk|historic|vecchi|popolari|storici|millenari"]
  family=not:traditional / family=traditional: ["modern|moderni|d autore"]
  family=transfer&mechanism=dice: ["ludo|parcheesi|snakes and ladders|game of the goose|gioco dell oca"]
  family=deduction,induction,solitaire,mechanism:deduction: ["logic|logical|logica|logici"]
  family=deduction,mechanism:deduction: ["cluedo|mastermind|whodunit|giallo investigativo"]
  family=not:cooperative: ["competitive|competitivi"]
  mechanism=simultaneous-move,real-time:
    - "at the same (time|moment)|[all] at once|no downtime|nello stesso (momento|tempo)|allo stesso tempo|senza tempi morti"
  need=pencil-and-paper: ["paper|foglio|fogli|su carta|solo carta|sulla carta"]
  need=pencil-and-paper,counters:
    - "(no|without) [any|special] (equipment|components|materials)|senza (materiale|componenti|attrezzatura)"
    - "travel|travelling|traveling|trip|journey|on the go|portable|pocket|(on|in|for) (the|a) (train|plane|car|bus|restaurant)"
    - "(da|in) viaggio|in (treno|macchina|aereo)|tascabili|portatili|al ristorante"
  need=seeds,counters: ["(on|at|for) the beach|in the sand|in spiaggia|sulla sabbia|al mare|at the seaside"]
  theme=travel: ["about (travel|travelling|journeys)|travel theme|(sui|tema) viaggi|holidays abroad|tourists|turisti"]
  need=counters,seeds,word:stones: ["pebbles"]
  need=counters,seeds,word:pietre: ["sassolini|sassi"]
  need=counters,word:coins: ["coins"]
  need=counters,word:monete: ["monete|monetine"]
  mechanism=stacking,word:towers: ["towers"]
  mechanism=stacking,word:torri: ["torri"]
  mechanism=paying,theme:money: ["money|soldi|denaro"]

  # Families and objectives, as somebody describes them who does not know their names.
  family=alignment,mechanism:making-rows:
    - "in a [straight] line|in (fila|riga)|allinea*"
    - "form*|make|making|build*|complet*|get|creat* ~ (row|line) of|a (row|line)|rows"
    - "form*|fare|fa|crea*|complet* ~ una (fila|linea|riga)|delle file"
    - "line|lined|lining ~ up"
  family=transfer:
    - "first|fastest|ahead ~ finish|(to|at|reach|reaches) the end|across the line|past the post"
    - "round|around|along|down ~ track|circuit|racetrack|course"
    - "primo|primi|prima degli altri ~ arriv*|traguardo|in fondo"
    - "lungo|avanz*|gir* ~ pista|tracciato|un percorso|il percorso"
    - "overtak*|sorpass*|gareggi*"
  theme=slowness:
    - "(come|comes|coming|finish|finishes|arrive|arrives|be|being) [in] last|slowest wins|last (place|1 home)"
    - "arriv* [per] ultim*|(essere|restare|rimanere) [l] ultim*|vince il piu lento"
    - "lose|losing|slowest|last ~ race"
    - "perd*|lento|ultim* ~ corsa|gara"
  family=cooperative,mechanism:cooperation:
    - "against the (game|board)|on the same side|all on 1 team|win or lose together|join forces|help (each other|1 another)"
    - "contro il gioco|dalla stessa parte|unire le forze|ci si aiuta|aiutarsi|(si vince|vincere) o [si] perd* [tutti] insieme"
    - "(nobody|no 1) loses|no losers|(non|not|no) competiti*|nessuno perde|senza (perdenti|vincitori|competizione)"
    - "win|wins|lose|loses|work* ~ together|as a (group|team)|as 1"
    - "vinc*|perd*|lavor* ~ insieme|assieme"
  family=last-move,objective:last-move:
    - "last (1|player|person) (to|who|that) [can] (move|play)|chi (muove|gioca) per ultimo|nim"
    - "last|final ~ move|stroke"
    - "ultim* ~ mossa|muov*|tratto"
    - "run* out|no more ~ room|space"
  objective=block,family:last-move:
    - "(can t|cannot|unable to|can no longer) move|(no|without|out of) [legal|any] moves|non (puo|possa|riesce a) [piu] muov*|senza mosse"
  family=mancala:
    - "mancala family|famiglia dei mancala|kalah|bantumi"
    - "seeds|beans|pebbles|stones|marbles ~ pits|holes|cups|bowls|hollows|houses"
    - "semi|semini|fagioli|sassolini|sassi ~ buche|buchette|ciotole|conche|vaschette|fossette"
  family=conquest,objective:territory:
    - "control*|claim*|occup*|conquer*|grab*|own|hold*|fence*|surround* ~ land|ground|area|territor*|regions|districts|(most|more) of the board"
    - "controll*|occup*|conquist*|domin*|circond* ~ zone|aree|territor*|regioni|terreno|quartieri|piu spazio"
  family=induction:
    - "guess*|work* out|figur* out|discover*|find*|crack*|deduc* ~ [secret|hidden] (rule|law|pattern)"
    - "indovin*|scopr*|capi*|trov*|dedu* ~ (regola|legge|criterio) [segreta|nascosta]"
    - "eleusis|zendo"
  family=collection,objective:collect,mechanism:set-collection:
    - "gather*|collect*|accumul*|hoard*|collezion*|raccogl*|racimol*"
  family=paper-and-pencil: ["doodl*|scribbl*|sketch*|disegn*|scarabocch*|notebook|quaderno|dots and boxes|join the dots|puntini"]
  family=paper-and-pencil,mechanism:drawing: ["drawing"]
  objective=checkmate:
    - "trap*|corner*|captur*|catch*|attack*|hunt*|kill*|take ~ king"
    - "intrappol*|cattur*|attacc*|mangi*|prend* ~ re"
  objective=find-object,theme:treasure: ["treasure hunt*|hunt* for treasure|(caccia|cacce|ricerca) (al|ai|del) tesoro"]
  objective=find-object:
    - "find*|look* for|search*|hunt* ~ hidden (object|thing|item)|something hidden"
    - "trov*|cerc*|scov* ~ (oggetto|qualcosa di) nascosto"
  objective=match: ["match*|pair* ~ pictures|images", "abbin*|associ*|accoppi* ~ figure|immagini"]
  objective=topological: ["clos*|complet* ~ loop|circuit", "chiud* ~ circuito|anello|giro"]
  objective=reach-goal: ["rescu*|salvare|salvataggio|in salvo|to safety"]
  objective=points: ["(highest|best) score|most points|piu punti|punteggio piu alto"]

  # Mechanisms, likewise.
  mechanism=jumping: ["hop*|leap*|jump*|skip*|vault* ~ over", "salt*|pass* ~ sopra|oltre"]
  mechanism=sliding: ["until (they|it) (hit|hits|bump|bumps)|like a rook|come (la|una) torre|slitt*|fino a un ostacolo"]
  mechanism=piece-powers:
    - "each piece|every piece|pieces ~ differently|own (way|move|power)|special (moves|powers|abilities)|different (ways|powers|abilities)"
    - "ogni (pezzo|pedina)|pezzi|pedine ~ modo (suo|diverso)|sua mossa|poteri|diversamente"
  mechanism=stacking:
    - "on top of (each other|1 another)|si sovrappongono|(una|1) (sopra|sull) [l] altra|impil*|sovrappo*|accatast*|torrette"
    - "pil*|put*|land*|sit*|climb*|heap* ~ on top [of]"
    - "costru*|form*|fare ~ torri|pile"
    - "build* ~ towers"
  mechanism=riding:
    - "carr*|ride|rides|riding|hitch* ~ on (top|its back|their back|your back)|underneath|below|for free|lift"
    - "(get|gets|be|being|are) carried|a (spalla|spalle)|sulle spalle|a scrocco|un passaggio"
    - "sale|salire|salgono|mont* ~ (sopra|addosso) (a|agli|alle|all|gli|le|un|l)"
    - "trasport*|port* ~ sopra|sotto|addosso"
  mechanism=pushing: ["bump*|nudg*|sping*|spint*", "knock* ~ aside|along|out of the way"]
  mechanism=blocking:
    - "in (the|their|each other s|your opponent s) way|hem* in|box* in|intralci*|ostacol*|bastoni tra le ruote"
    - "bar|cut* off|clos* ~ road|the way|route"
    - "sbarr*|chiud*|tagli* ~ strada|passaggio"
  mechanism=sowing:
    - "drop*|scatter*|distribut*|spread*|scoop*|deal* ~ seeds|beans|pebbles"
    - "distribu*|sparg*|semin*|spost* ~ semi|fagioli|sassolini"
  mechanism=chain-moves:
    - "several|multiple|many|series of|more than 1 ~ captures|jumps"
    - "combo|combos|domino effect|effetto domino|piu (salti|prese|catture) [di fila|di seguito]"
  mechanism=pick-up-and-deliver:
    - "carr*|bring*|haul*|fetch*|transport*|ferry* ~ home|back to|base|destination|goods|cargo|from 1 place"
    - "port*|riport*|trasport* ~ base|destinazione|merci|carico|da un posto"
  mechanism=meeting: ["end* up|land*|gather* ~ same (space|spot|square|place)", "fin*|trov*|ritrov* ~ stessa casella|stesso posto"]
  mechanism=no-going-back: ["(can t|cannot|not) (undo|repeat|go back)|non si puo (ripetere|tornare indietro)"]
  mechanism=placement:
    - "tile laying|lay tiles"
    - "put*|add*|lay*|set* down ~ on the (board|grid)|pieces down|stones down"
    - "mett*|aggiung*|appoggi* ~ sul (tavoliere|tabellone)|sulla (scacchiera|griglia|plancia)"
  mechanism=shape-fitting:
    - "jigsaw|tangram|pentomino*|pentamin*|blokus"
    - "fit*|pack*|squeez*|slot*|fill* ~ shapes|pieces|blocks|grid|frame"
    - "incastr*|far (stare|entrare)|riempi* ~ forme|pezzi|sagome|griglia"
  mechanism=placement-limits: ["(can t|cannot|may not|must not) touch|non (possono|devono) toccarsi|senza toccarsi"]
  mechanism=drops:
    - "(captured|taken) [pieces]|you (capture|take) ~ back [on the board|into play|in]|return*|reus*|re enter*|again"
    - "[pezzi|pedine] (catturat*|mangiat*|presi) ~ rientr*|torn*|ritorn*|rimett*|rimess*|riutilizz*|riusa*"
  mechanism=paths:
    - "build*|lay*|form*|mak*|creat*|connect*|join*|link* ~ paths|roads|routes|trails"
    - "costru*|form*|crea*|colleg*|tracci*|unire ~ sentieri|strade|percorsi|cammini"
  mechanism=board-manipulation:
    - "board|map|maze|terrain|paths ~ chang*|shift*|rotat*|rearrang*"
    - "tiles|hexagons ~ rotat*|spin*|twist*|swivel*|turn|turning"
    - "tabellone|tavoliere|plancia|mappa|labirinto|sentieri ~ cambia*|ruot*|modific*|trasform*"
    - "tessere|esagoni ~ ruot*|rotant*|girevol*|gira|girare|girano"
    - "board (turns|moves)|(tabellone|tavoliere) [che] si muove"
  mechanism=flipping:
    - "chang*|switch*|swap* ~ colour|color"
    - "turn* ~ over|upside down|to your (colour|color)"
    - "cambi* ~ colore|faccia"
    - "capovol*|ribalt*|rovesci*|double sided|2 sided|[a] (2|doppia) facce"
    - "gira|girare|girano|volt* ~ pedine|pezzi|dischi"
  mechanism=promotion:
    - "become*|get*|grow*|turn* into ~ stronger|more powerful|a (king|queen)|crowned|new (powers|moves)"
    - "divent* ~ piu (forti|potenti)|dama|regina"
    - "level* up|evolv*|potenzi*"
  mechanism=shared-pieces:
    - "pieces (belong to everyone|are shared)|(same|common) pieces|stessi pezzi|stesse pedine"
    - "nobody|no 1|anyone|anybody|everyone|both ~ owns|(own|any|same) (piece|colour|color|pawn)"
    - "chiunque|tutti|entrambi|nessuno ~ (qualsiasi|qualunque|stesse|proprie) (pedina|pezzo)|possiede"
    - "(pedine|pezzi) [che] non (sono di|appartengono a) nessuno|(don t|do not) belong to (anyone|anybody)"
  mechanism=capture:
    - "eat*|take|takes|taking|remov*|knock* (out|off)|kill* ~ (opponent s|opponents|enemy|other s|their|rival s) (pieces|men|pawns|stones)"
    - "mangi*|prend*|elimin*|togli* ~ (pezzi|pedine) [dell|degli] (avversari|altro|nemici)"
  mechanism=enclosure:
    - "trap*|catch*|caught|pinch* ~ between [2] [of] [yours]"
    - "chiud*|intrappol*|string*|imprigion* ~ tra (2|le proprie)|in mezzo"
    - "circond*|accerchi*"
  mechanism=check: ["protect*|defend*|threat* ~ king", "protegg*|difend*|minacci* ~ re"]
  mechanism=duels: ["showdown*|brawl*|clash*|skirmish*|swordfight*|combatt*|duell*|si (sfidano|battono|scontrano)|lotta|risse"]
  mechanism=changing-sides:
    - "becom*|join*|defect*|go* over ~ yours|your (own|side|army|team)|other side"
    - "divent*|pass* ~ tuoi|tue|(tua|propria|altra) parte|tuo esercito"
    - "recruit*|arruol*|cambi* (squadra|fazione|casacca|padrone)"
  mechanism=sending-back:
    - "sen*|knock*|go|goes|kick* ~ back (to [the] (start|beginning)|home)|to (jail|prison)"
    - "torn*|rimand*|risped*|ricominci*|ripart* ~ partenza|inizio|da capo|daccapo|indietro"
    - "start (over|again)|back to square 1"
  mechanism=moving-rivals:
    - "move|moves|moving|control* ~ (opponent s|opponents|other people s|someone else s|other players|rival s|rivals) (pieces|pawns)"
    - "muov*|spost* ~ (pezzi|pedine) [dell|degli] (avversari|altri|altrui)"
  mechanism=stealing: ["pinch*|nick|swip*|thie*|pickpocket*|ladr*|soffiare|sottra*|fregare|scipp*|rubano|port* via"]
  mechanism=traps: ["booby traps|pitfalls|tranell*|insidie"]
  mechanism=forced-move:
    - "forced|obliged|compulsory|mandatory|must|have to ~ to (capture|take|jump)|capturing if"
    - "obblig*|costrett*|per forza ~ mangi*|cattur*|presa"
  mechanism=dice: ["throw*|roll*|toss*|chuck* ~ dice|die", "tir*|lanci* ~ dadi"]
  mechanism=drawing: ["pull*|draw*|pick*|dip*|reach* ~ bag|sack|pouch", "pesc*|estra*|tir* ~ sacchett*|sacco"]
  mechanism=push-your-luck:
    - "stop|quit|cash* (in|out)|bank ~ keep going|carry on|go on|continu*|risk*|in time|ahead|too late|1 more"
    - "ferm*|smett*|incass* ~ continu*|rischi*|in tempo|avanti|prosegu*|quando"
    - "(lose|losing|risk*) (it all|everything)|go* bust|greed*|double or (nothing|quits)|blackjack|when to (stop|quit)"
    - "(perd*|rischi*) tutto|sballare|avidita|7 e mezzo|osare"
  mechanism=hand-management:
    - "which card|best cards|right card ~ keep*|sav*|when|hold*"
    - "quale carta|quali carte|carte migliori ~ ten*|conserv*|quando"
  mechanism=following-suit: ["trick taking", "follow* ~ lead|suit", "rispond* ~ seme|colore"]
  mechanism=drafting: ["pick*|choos*|take ~ face up cards", "scegl*|prend* ~ carte scoperte"]
  family=cards,mechanism:cards: ["card games|(gioco|giochi) di carte", "draw*|pesc* ~ card|carta"]
  mechanism=catch-up:
    - "(resta|rimane|rimasto|chi e) indietro|(fall*|lag*|left) behind"
    - "behind|trailing|last place|losing|stragglers ~ help*|boost*|advantage|faster|bonus|catch* [up]|more dice|chance"
    - "indietro|ultimo|svantaggio ~ aiut*|recuper*|vantaggi*|avvantaggi*|favori*|piu dadi"
  mechanism=hidden-information:
    - "face down|(carte|tessere) coperte|fog of war|(can t|cannot|don t) see|non (si vede|vedi)"
  mechanism=bluff:
    - "pretend*|fib|fibs|fibbing|mislead*|fake|faking|feint*|cheat*|straight face|poker|(isn t|not) true|(the|tell the) truth"
    - "mak* ~ believe|think that"
    - "trick*|fool*|con ~ others|opponents|friends|each other|people|rivals"
    - "fingere|finge|fingono|far* credere|far* finta|imbrogli*|barare|bugiard*|depist*|raggir*|faccia tosta|dire il falso"
  mechanism=hidden-identity:
    - "(don t|do not|doesn t|nobody|no 1|never) know* (who|whose)|who is who|who s who|undercover|in disguise|werewolf|lupus"
    - "(non|nessuno) [si] (sa|sai|sanno) chi|chi e chi|sotto copertura|sotto mentite spoglie"
    - "find* out|work* out|figur* out|discover*|guess*|secret ~ who [is] [your] (partner|ally|teammate)|identit*|ally"
    - "scopr*|capi*|indovin* ~ chi e [il] [tuo|proprio] (compagno|alleato|socio)|identita|alleato"
  mechanism=traitor:
    - "secretly ~ enemy|other (side|team)|against (you|us)"
    - "segret*|di nascosto ~ per (il nemico|l avversario|gli avversari)|rema contro"
    - "backstab*|double cross*|saboteur*|sabotator*|tradisc*"
  family=deduction,mechanism:deduction,family:induction:
    - "(work|figure|puzzle) [it|things] out|process of elimination|sleuth*|sherlock|solve a (mystery|case)"
    - "per esclusione|indag*|investig*|risolvere un (mistero|caso|enigma)|fare domande|ask* questions"
  mechanism=memory:
    - "keep* track|keep in (mind|your head)|kim s game|pelmanism|concentration|(tenere|tieni) a mente|ricordano|ricordi dove"
    - "remember*|recall*|forget* ~ where|which|what"
    - "ricord* ~ dove|posizion*|quali"
  mechanism=hollow-pieces:
    - "hid*|vanish*|disappear*|drop* ~ inside"
    - "nasco*|spari*|scompa*|infil* ~ dentro|all interno"
  mechanism=peeking: ["look*|glanc*|glimps* ~ secretly|privately|sneak*", "guard*|occhiata ~ di nascosto|in segreto"]
  mechanism=simultaneous-move:
    - "choos*|pick*|reveal*|show*|decid*|select* ~ at the same (time|moment)|at once|together|secretly"
    - "scegl*|scelg*|scopr*|rivel*|decid*|mostr* ~ insieme|(nello|allo) stesso (momento|tempo)|in segreto|di nascosto"
    - "rock paper scissors|morra [cinese]|(sasso carta|carta) forbic* [sasso]"
  mechanism=prediction,simultaneous-move,bluff:
    - "second guess*|mind games|psycholog*|psicolog*|outwit*|outsmart*|legg* (nel pensiero|nella mente)"
    - "read*|anticipat* ~ minds|opponents|other players"
  mechanism=prediction: ["foresee*|forecast*|preved*|predire|scommett*|puntare su"]
  mechanism=challenge: ["call* ~ bluff|liar", "smaschera* ~ bluff|bugi*"]
  mechanism=number-comparison:
    - "highest|higher|biggest|lowest ~ card|number|offer|bidder|prize"
    - "carta|numero|valore|offr* ~ piu (alta|basso)|maggiore|di piu"
    - "outbid*|rilanci*|miglior offerente"
  mechanism=ties-cancel:
    - "same|equal|identical|tie|tied|ties|matching ~ cancel*|neither|knock* [each other] out|nullif*"
    - "stess*|uguali|pari|parita|pareggi* ~ annull*|elid*|si eliminano"
  mechanism=majority:
    - "most|more ~ (of|in) (your|their) [own] (colour|color)"
    - "piu (pezzi|pedine|dischi) ~ (proprio|tuo|suo) colore"
    - "most|more ~ in (each|a|an|every) (area|region|district|zone)"
    - "piu (pezzi|pedine|uomini) ~ zona|regione|quartiere|area"
  mechanism=set-collection:
    - "collect*|gather*|complet* ~ sets|series|matching"
    - "collezion*|raccogl*|complet* ~ serie|set"
  mechanism=paying: ["economic*|economy|budget|spend* [your] (money|coins)|pagano|si paga|quattrini"]
  mechanism=bribery: ["haggl*|(make|strike|cut|do) [a] deals|wheeling and dealing|negoziare|mercanteggi*|fare accordi|corromp*|tangenti", "pay* ~ off|other players to"]
  mechanism=teams:
    - "in pairs|2 (on|v|vs|against|a side) 2|with a (partner|teammate)|teammates|allies|team up|couples against"
    - "coppia contro coppia|2 coppie|2 squadre|2 teams|con un (compagno|alleato)|alleati"
  mechanism=asymmetric-roles:
    - "1 [player|person] ~ against (everyone|the rest|the others|all)"
    - "different|own ~ goals|roles|objectives|ways (to win|of winning)"
    - "1 [giocatore]|un giocatore ~ contro (tutti|gli altri)"
    - "divers*|different* ~ ruoli|obiettivi|scopi"
    - "game master|unequal sides"
  mechanism=real-time,dexterity:
    - "fast*|quick*|first|speed* ~ react*|grab*|slap*|touch*|spot*|snatch*|shout*|answer*|hand|fingers"
    - "veloc*|svelt*|rapid*|primo|pront* ~ reag*|reazion*|afferr*|toccare|acchiapp*|rispond*|mano|riconosc*"
    - "(fastest|quickest) (person|player|1) [wins]|be [the] (quick|fast|fastest|quickest)|against the clock|dobble|jungle speed|snap"
    - "(essere|chi e|vince) [il|i] [piu] (veloce|svelto|rapido)|gara di velocita|react*|(no|without) (waiting|taking turns)"
    - "(nobody|no 1) waits|senza aspettare [il] [proprio] [turno]"
  mechanism=interruptions:
    - "(not|isn t) your turn|(someone|somebody) else s turn|other (people s|players) turns|non e il (tuo|proprio) turno|turno (degli altri|altrui)"
  mechanism=veto: ["refus*|forbid*|object to|reject*|overrul* ~ move", "rifiut*|viet*|impedi*|oppor*|contest* ~ mossa"]
  mechanism=action-points:
    - "split*|divid*|shar*|spend* ~ roll|steps|actions"
    - "divid*|distribu*|ripart*|spend* ~ passi|azioni|il tiro"
  mechanism=extra-turn: ["(go|play|move) again|another go|keep (your turn|playing)|rigioc*|(gioca|tocca) (ancora|di nuovo)|un altro turno"]
  mechanism=turn-order: ["order|who goes (next|first) ~ chang*|var*|depend*", "ordine|a chi tocca ~ cambi*|vari*|dipend*"]
  mechanism=pie-rule: ["1 (cuts|divides|sets up) ~ other (chooses|picks)", "1 (divide|prepara|apre) ~ altro sceglie"]

  # Other words for the themes. A theme's id is its English name, with hyphens.
  theme=pirates: ["buccaneers|corsairs|swashbuckl*|long john silver|stevenson|corsari|bucanieri|pirateria|piratesc*|filibust*"]
  theme=ships,sea: ["boats|sailing|sailors|nautical|naval|ocean|seafaring|maritime|barche|marinai|velieri|navig*|oceano|marinaresc*"]
  theme=columbus: ["christopher columbus|cristoforo colombo|caravel*", "discover*|scopert*|scoprire ~ america"]
  theme=spies: ["secret (agents|service)|james bond|cold war|agenti segreti|servizi segreti|guerra fredda"]
  theme=cars: ["motor*|driving|drivers|formula 1|grand prix|macchinine|macchine|automobilis*|piloti|trucks|camion"]
  theme=aeroplanes: ["flying|flights|aviation|aircraft|airlines|volare|voli|aviazione|aeroplani"]
  theme=suitcases: ["luggage|bagagli"]
  theme=space: ["outer space|sci fi|science fiction|galax*|cosmos|cosmic|rockets|aliens|solar system|fantascienza|spaziale|galassi*|cosmo|astronav*|sistema solare"]
  theme=vampires,monsters,devils: ["spooky|scary|horror|creepy|ghosts|gothic|frightening|paura|pauros*|spavent*|orrore|fantasmi|brivid*|monsters"]
  theme=vampires: ["dracula|bloodsuck*|transylvania|transilvania"]
  theme=devils: ["demons|satan|imps|underworld|demoni|satana|diavolett*|infernale"]
  theme=magic,dragons,vampires,fairy-tales: ["fantasy|fantastico|(mythical|magical) creatures|creature (fantastiche|magiche)"]
  theme=magic,wizards: ["witch*|sorcer*|spells|magicians|magical|enchant*|harry potter|streg*|incantesim*|sortileg*"]
  theme=fairy-tales: ["fairytales|folk tales|fables|grimm|bedtime stories|fiabesc*"]
  theme=novels,fairy-tales: ["books|literature|literary|storybook|libro|libri|letteratura|letterari*|racconti"]
  theme=mythology: ["myths|legends|gods|homer|iliad|odyssey|ulysses|miti|mitologic*|leggende|omero|iliade|odissea|ulisse"]
  theme=history,ancient-rome,ancient-greece: ["historical [setting|events]|(ambientazione|tema|sfondo) storica|(eventi|personaggi|fatti) storici"]
  theme=dinosaurs: ["dino|dinos|t rex|jurassic|prehistoric|brontosaur*|giurassic*|preistoric*"]
  theme=animals,horses,mice: ["creatures|critters|beasts|wildlife|zoo|pets|animalett*|bestie|bestiol*|cuccioli"]
  theme=frogs: ["toads|amphibians|rospi|ranocch*|anfibi"]
  theme=mice: ["rats|rodents|ratti|topolin*|roditori"]
  word=birds,uccelli,vultures: ["birds|uccelli|uccellini|volatili"]
  theme=food,cooking: ["chefs|cooks|kitchen|recipes|cuisine|cuochi|cucinare|ricette|gastronom*|culinar*"]
  theme=flowers,gardens,nature: ["plants|gardening|botan*|blossom*|piante|giardinaggio|floreal*"]
  theme=war,generals: ["military|army|armies|warfare|wargames|militar*|eserciti|bellic*"]
  theme=soviet-union: ["ussr|communis*|kremlin|urss|comunis*|cremlino"]
  theme=wild-west: ["western|cowboys|bandits|outlaws|banditi|pistoleri"]
  theme=songs,nursery-rhymes: ["music*|sing|singing|poems|poetry|cantare|canzoncin*|poesie|rime"]
  theme=clothes: ["fashion|clothing|dresses|vestiti|abbigliamento"]
  theme=castles,palaces: ["medieval|middle ages|fortress*|medioev*|medieval*|fortezze"]
  theme=mazes: ["labyrinths"]
  theme=sleep: ["sleepy|naps|beds|dormire|nanna|pisolino"]
  theme=photography: ["photos|cameras|foto|fotograf*"]
  theme=geometry,logic: ["maths|math|mathemat*|matematic*"]
  theme=satire,comics: ["humor*|humour*|satirical|cartoons|umoris*|satiric*|ironic*"]
