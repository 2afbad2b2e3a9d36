# How a question is put, in English and in Italian. What names a term belongs in vocabulary.yaml, whose
# `phrases:` are written like those below and come before them.
#
# A key is a meaning: filters as in the finder's address, with {a} and {b} for the numbers that were read,
# and after " / " what it means when denied. In a phrase, (this|that) is a choice, [this] may be left out,
# <2-9> is a number, {name} is one of the `parts`, ^ and $ are the question's ends, and what follows > must
# come next but is not used up. A star ends a root: rotat* is any word that begins so. In “this|that ~ other”
# the two sides may come in either order, with up to five words between. Case, accents and endings do not
# count. The phrase with most words wins, and of two alike the first.

# Applied in order, so that the forms of a word meet. The mark keeps a cut word apart from a short one.
endings:
  - ["(?<=..)ies$", "y"]
  - ["(?<=..[^s])s$", ""]
  - ["(?<=..)((?<=b)b|(?<=d)d|(?<=g)g|(?<=m)m|(?<=n)n|(?<=p)p|(?<=t)t)(ing|ed)$", ""]
  - ["(?<=...[cg])h[ei]?$", ""]
  - ["(?<=....)(i?an[aeio]?|es[ei]|at[aeio]|ono|ando|endo|[aei]r(e|si)|[aeio]+)$|(?<=...)(ing|ed|[aeio])$", "_"]
  - ["(?<=....)_$", ""]

# Words that would otherwise meet a stranger.
uncut: bestie salvare tavolata carta casa caso come corte kinging tiling lungo meno mori nulla pero sola soli solo sorte tipo

# What is left off the ends of a term's name, so that “memory game” and “giochi di memoria” are one.
trimmings: game games gioco giochi di a ad con le with

# Signs and words that are read as another, to which no ending leads.
read_as:
  plus: "+"
  under: "<"
  over: ">"
  to: "-"
  aeroplanes: airplane airplanes plane planes
  cina: cinese cinesi
  draughts: checkers
  fiabe: favola favole
  greece: greek
  grecia: greco greca greci greche
  mice: mouse
  philippines: filipino
  rome: roman romans
  roma: romano romani romana
  space: astronaut astronauts
  spie: spia
  venice: venetian
  venezia: veneziano

numbers:
  1: one uno
  2: two due
  3: three tre
  4: four quattro
  5: five cinque
  6: six sei
  7: seven sette
  8: eight otto
  9: nine nove
  10: ten dieci
  11: eleven undici
  12: twelve dodici dozen dozzina
  13: thirteen tredici
  14: fourteen quattordici
  15: fifteen quindici
  16: sixteen sedici
  17: seventeen diciassette
  18: eighteen diciotto
  19: nineteen diciannove
  20: twenty venti ventina
  25: venticinque
  30: thirty trenta trentina
  40: forty quaranta
  45: quarantacinque
  50: fifty cinquanta fifties
  60: sixty sessanta sixties
  70: seventy settanta seventies
  80: eighty ottanta eighties
  90: ninety novanta nineties

parts:
  n: <1-99>
  m: <1-999>
  year: <1000-2200>
  decade: <50-50>|<60-60>|<70-70>|<80-80>|<90-90>
  to: to|a|ai|agli|al|and|e|or|o|through|until
  for: for|per|in|da|siamo [in]|we are|we re|there are|between|tra|fra|from|dai|seats|plays|with|con
  people: players|p|people|persons|adults|of us|giocatori|giocatrici|persone|adulti|partecipanti|participants|di noi
  others: friends|mates|pals|buddies|others|other people|guests|opponents|amici|ospiti|avversari|colleagues|colleghi
  child: >-
    kids|kiddies|child|children|childrens|youngsters|boys|girls|sons|daughters|grandchildren|grandkids|grandson|
    granddaughter|nephew|niece|pupils|bambini|bimbi|ragazzini|figli|figlia|nipoti|nipotini|alunni|piccini
  years: years [old]|yrs [old]|yo|y o|anni|enne
  minutes: minutes|mins|m|minuti|minutini
  hours: hours|hrs|h|ora|ore|oretta
  an-hour: "[an|un|una|1] (hour|hr|oretta)|(un|1) ora"
  half-hour: half [an|a] hour|1 2 (hour|ora)|mezz (ora|oretta)|mezza ora|mezzora|mezzoretta
  quarter-hour: quarter [of] [an] hour|quarto d ora|quarto dora|quarto di ora
  three-quarters: 3 {quarter-hour}|3 4 [of] [an|d|di] (hour|ora)
  hour-and-half: "{an-hour} (and a half|e mezza)|1 5 {hours}|1 and a half hours"
  at-most: >-
    at most|max|maximum [of]|(no|not) (more|longer) than|not over|within|[al] massimo [di]|al piu|
    non piu (di|d)|non oltre|entro
  up-to: up to|as many as|fino (a|ai|ad)
  less: under|below|(less|fewer|shorter|younger) than|meno (di|d|dei)|sotto [i|ai|gli|la|l]|inferiore (a|ai)
  at-least: >-
    at least|[a] minimum [of]|(no|not) (less|fewer|shorter) than|not under|upwards of|almeno [in]|perlomeno|
    [come] minimo [di]|non meno (di|d)
  more: over|above|(more|longer|older) than|piu (di|d)|oltre [i|la|l]|sopra (i|ai|gli)|superiore (a|ai)
  or-more: plus|at least $|minimum $|almeno $|[come] minimo $|o di piu|(or|and) (more|up|over|above|older|longer)|(o|e) (piu|oltre)|in su|in poi|upwards|onwards|or later
  or-less: (or|and) (less|fewer|under|younger)|o meno|in giu|at most|max|tops|al massimo
  only: only|just|exactly|strictly|solo|soltanto|solamente|esattamente|esclusivamente
  luck: luck|lucky|chance|random|randomness|fortuna|caso|alea|sorte|casualita|aleatorio|casuale
  skill: strategy|strategic|skill|skilful|tactics|tactical|strategia|strategico|abilita|bravura|tattica|tattico
  board: board|grid|tavoliere|tavola|scacchiera|tabellone|griglia|plancia
  small: small|smaller|little|tiny|mini|miniature|piccolo|piccolissimo|minuscolo|ridotto
  large: big|bigger|large|larger|huge|grande|grosso|ampio|enorme
  group: group|party|crowd|table|team|family|class|gruppo|tavolata|compagnia|comitiva|famiglia|classe

phrases:
  # Players
  players={a}:
    - "[{for}] [{up-to}] {n} {people}"
    - "(for|per|in|siamo [in]|we are|we re|seats|plays) [{up-to}] <1-40>"
    - "(da|a) <2-8> $"
    - "{up-to} <2-9>"
    - "[{large}] {group} (of|di|da) {n} [{people}|{others}]"
    - "(for|per|tra|fra|among|in) {n} {others}"
    - "(players|giocatori) {n} $"
    - "<2-6> (handed|way)"
    - "^ <1-20> $"
  players={a}-{b}:
    - "[{for}] {n} [to|a|and|e] {n} {people}"
    - "(for|per|in|da) <1-9> (to|a) <2-12>"
    - "^ <1-9> to <2-12> $"
  players={a},{b}:
    - "[{for}] {n} (or|o) [in] {n} {people}"
    - "(for|per|in) <1-12> (or|o) [for|per|in] <2-12>"
  players={a}-:
    - "[{for}] {at-least} {n} {people}"
    - "[{for}] {at-least} <2-12>"
    - "[{for}] {n} ({or-more} {people}|{people} {or-more}|{people} {at-least})"
    - "(for|per|in|da) {n} {or-more}"
    - "<2-9> (or more|o piu)"
    - "<2-4> plus"
  players={a+1}-: ["[{for}] {more} {n} {people}", "[{for}] {more} <1-9>"]
  players=not:{a+1}-: ["[{for}] {at-most} [in] {n} {people}", "[{for}] {n} ({people} {or-less}|{or-less} {people})"]
  players=not:{a}-: ["[{for}] {less} {n} {people}"]
  players={a}&players=not:{a+1}-:
    - "{only} (for|per|in) <1-9> [{people}]"
    - "[for|per] {only} <1-9> {people}"
    - "(for|per|in) <1-9> [{people}] {only} $"
    - "<1-9> {people} only"
  players={a+1}: ["(me|myself|io) (and|e|plus|con) [my|i miei|altri] {n} ({others}|{child})", "(with|con) [my|i miei|altri] {n} {others}"]
  players={a+b}: ["[{for}] {n} (adults|parents|adulti|genitori) [and|e|plus|con] {n} {child}"]
  players={a}&age=7: ["[{for}] <2-30> {child}"]
  nothing:
    # Italian for “only”, where it is not a game for one.
    - "solo > (per|con|in|un|una|di|a|da|il|la|i|le|dei|che|se|sassi|carte|fogli|pedine|giochi|carta|matita|penna|dadi|{n}|{luck}|{skill})"
    - "(serve|servono|serva|servano|basta|bastano|richiede|richiedono|usa|usano|ho|abbiamo|con|conta) solo"
    - "(board|table|tabletop|box) games"
    - "giochi (da tavolo|da tavoliere|di societa|in scatola)"
    - "(don t|dont|do not) (know|mind|care)|not sure|no idea|non (so|sappiamo|importa)|why not"
    - "(that|can|you|we|they|pieces) go"
    - "(ce|me|se) ne|ne (avete|hai|esiste|conosci)"
    - "(no|n|nr|number|numero|issue) > <21-999>"
    # In nearly every game. They count only as a part of some term's name.
    - "pieces|board|wins|winner|turns|opponents|enemy|elements|pezzi|pedine|vince|vincono|avversario|nemico|elementi"
    - "how to play|come si gioca"
    # One of the players, where it is not a game for one.
    - "(where|which|that|while|when|each|dove|cui|mentre|quando) [only|solo] (1|un) (player|person|giocatore)"
    - "(1|un) (player|person|giocatore) (has|knows|is|thinks|picks|chooses|ha|sa|conosce|pensa|sceglie|fa)"
    - "(is|turning|turns|in (his|her|their)) <18-99> [s]"
    # Small talk, in words that would otherwise name a term or a quantity.
    - "i [vaguely|only|just|still] (remember|recall)|i (can t|cannot|don t|do not) (remember|recall) [the|its] [name|title]"
    - "[non] [mi] ricordo [piu] [il nome|il titolo|come si chiama]|mi sfugge il nome"
    - "(help me|can you|could you|trying to|want to|can t) find|find me|searching for|in search of|(aiutami a|vorrei) trovare"
    - "of course|long ago|[a] long time|(as|when i was) a (kid|child|boy|girl)|da (piccolo|bambino|ragazzo)|anni fa|years ago"
    - "(the|your|whose) (goal|aim|object) is|(takes|taking|take) place|in the first place|a good match|(a|per|in) turno"
    - "(easy|quick|simple) to (explain|set up)|kill [some] time|ammazzare il tempo"
    - "(mad|crazy) (about|for)|(va|vanno|vado) (matto|matti|pazzo|pazzi)|big fan|little bit|no matter|non vedo l ora"
    - "(disegnato|illustrato) da|d accordo|(isn t|not) sure|senza niente"
  players=1:
    - "solo|alone|solitaire|solitary|singleplayer|single player|1 player|by (myself|yourself|oneself)|on (my|your) own"
    - "da (solo|sola|soli)|[in] solitario|giocatore (singolo|solo)|(un|una) [solo|sola] (giocatore|persona)"
  players=4: ["[(with|and) my (wife|husband|partner)] against another couple|2 couples|[in] 2 coppie"]
  players=2:
    - "duo|head to head|1 (on|v|vs|versus|contro) 1|testa a testa|(in|per|di) [una|la] coppia|per coppie|couples"
    - "for a pair|(with|and) (my|a) (wife|husband|girlfriend|boyfriend|friend)|with my partner|date night"
    - "(con|e) (mia moglie|mio marito|un amico|la mia ragazza|il mio ragazzo)"
  players=3-: ["multiplayer|multigiocatore|several {people}|piu {people}|[{small}] (groups|gruppo)|gruppetto"]
  players=5-: ["party|parties|festa|feste"]
  players=6-:
    - "{large} {group}|(gruppo|tavolata|compagnia|famiglia) ({large}|numeroso)|crowd|comitiva|tavolata"
    - "(many|lots of|a lot of|loads of|plenty of|molti|tanti|parecchi) ({people}|{others})|in (tanti|molti)"

  # Age
  age={a}:
    - "[{child}] [for|per|from|di|da|dai|dagli|of|a] [{at-least}|{more}|{up-to}] {n} {years} [{child}] [{or-more}|{or-less}]"
    - "[{child}] [for|per|from|di|da|dai|dagli|tra i] {n} {to} [i|gli] {n} {years}"
    - "[{child}] (age|aged|ages|eta) [of|di] {n} [{to} {n}] [{years}] [{or-more}]"
    - "{child} (of|di|from|dai|is|who is|{more}|{up-to}) <2-17> [{or-more}]"
    - "(she|he|who|they) (is|s|are|re) [only|just|nearly|almost] <2-17>|(turning|turns|compie) <2-17>"
    - "<5-18> (plus|and up)"
    - "(dai|dagli) <3-18> in su"
  age={a-1}: ["[{child}] {less} <3-18> ({years}|s)", "{child} {less} <3-18>"]
  age=5:
    - "toddlers|preschool|preschoolers|pre school|kindergarten|asilo|[scuola] materna|scuola dell infanzia|prescolare"
    - "(can t|cannot|cant) read [yet]|(no|without) reading|non (sa|sanno) [ancora] leggere|senza [saper] leggere"
  age=6:
    - "[very] (young|younger|small|little) {child}|little ones|{child} [molto|piu] piccoli|i [piu] piccoli|piccolissimi"
  age=7 / age=not:6: ["{child} [s]|(primary|elementary) school|[scuola] elementari|scuola primaria|infanzia"]
  age=8&players=3-: ["family [friendly]|families|famiglia|familiare|all ages|tutte le eta|grandi e (piccini|piccoli)"]
  age=7 / age=not:8: ["easy|easier|easiest|simple|simplest|beginners|light|facile|semplice|principianti|leggero"]
  age=10: ["ragazzi|tweens"]
  age=13: ["teens|teenagers|adolescenti"]
  age=not:7: ["adults|grown ups|grownups|adulti|per [i] grandi"]
  age=not:7&minutes=30- / age=8:
    - "hard|difficult|complex|complicated|deep|heavy|challenging|experts"
    - "difficile|complesso|complicato|profondo|impegnativo|esperti"

  # Time
  minutes=-{a}: ["[in|for|per|da|di] [{at-most}|{less}|{up-to}] {m} [di] {minutes} [{or-less}|long]"]
  minutes={a}-: ["({at-least}|{more}) [una|un] {m} [di] {minutes}", "{m} ({minutes} {or-more}|{or-more} {minutes})"]
  minutes={a}-{b}: ["{m} to {m} {minutes}", "(between|tra|fra|da|dai) [i] {m} (a|ai|and|e) [i] {m} {minutes}"]
  minutes=-{b}: ["{m} (or|o) {m} {minutes}"]
  minutes=-{a+b}: ["[{at-most}|{less}|{up-to}] <20-50> <5-5> {minutes}"]
  minutes=-{a*60}: ["[in|for|per] [{at-most}|{less}|{up-to}] <1-9> {hours} [{or-less}]"]
  minutes={a*60}-: ["({at-least}|{more}) <1-9> {hours}", "<1-9> {hours} {or-more}"]
  minutes=-15: ["[{at-most}|{less}|{up-to}] [a|un] {quarter-hour} [{or-less}]"]
  minutes=-30: ["[{at-most}|{less}|{up-to}] [a|una] {half-hour} [{or-less}|long]"]
  minutes=-45: ["[{at-most}|{less}|{up-to}] {three-quarters} [{or-less}|long]"]
  minutes=-60: ["[{at-most}|{less}|{up-to}] {an-hour} [{or-less}|long]"]
  minutes=-75: ["[{at-most}|{less}|{up-to}] {an-hour} (and a quarter|e un quarto)"]
  minutes=-90: ["[{at-most}|{less}|{up-to}] {hour-and-half} [{or-less}|long]"]
  minutes=-120: ["[{at-most}|{less}|{up-to}] [a|un] (couple of|paio d|paio di) {hours}"]
  minutes=15-30: ["medium length|media durata|durata media|{quarter-hour} {to} [a|la] {half-hour}"]
  minutes=30-60: ["{half-hour} {to} {an-hour}"]
  minutes={a+b}-: ["({at-least}|{more}) <20-50> <5-5> {minutes}", "<20-50> <5-5> {minutes} {or-more}"]
  minutes=15-: ["({at-least}|{more}) [a|un] {quarter-hour}", "{quarter-hour} {or-more}"]
  minutes=45-: ["({at-least}|{more}) {three-quarters}", "{three-quarters} {or-more}"]
  minutes=90-: ["({at-least}|{more}) {hour-and-half}", "{hour-and-half} {or-more}"]
  minutes=30-: ["({at-least}|{more}) [a|una] {half-hour}", "{half-hour} {or-more}"]
  minutes=60-: ["({at-least}|{more}) {an-hour}", "{an-hour} {or-more}"]
  minutes=-5:
    - "(very|really|super|ultra) (quick|short|fast)|quickest|shortest|fastest|(couple of|paio di) {minutes}"
    - "molto (veloce|breve|rapido|corto)|velocissimo|brevissimo|rapidissimo|lampo"
  minutes=-15 / minutes=20-:
    - "quick|quickly|quicker|short|shorter|fast|brief|filler|few {minutes}|(coffee|lunch) break"
    - "(little|not much|(don t|dont|do not) have much|no|short (of|on)) time|in a hurry"
    - "veloce|velocemente|rapido|breve|corto|pochi {minutes}|poco tempo|(dura|durano|duri) poco|in fretta|al volo|pausa [caffe|pranzo]"
  minutes=30- / minutes=-25:
    - "long|longer|longest|lengthy|(all|whole) (evening|afternoon)|lungo|lunghissimo|tutta la (sera|serata)"

  # Luck
  luck=none / luck=not:none:
    - "abstract [{skill}]|(pure|purely|only|all|just) {skill}|{skill} (only|alone)|(perfect|complete|full) information"
    - "deterministic|combinatorial|luckless|astratto|(pura|sola|solo) {skill}|{skill} (pura|astratta)"
    - "{luck} ((doesn t|does not|doesnt) (matter|count)|(plays|has) no (part|role)|non (conta|c entra|serve|esiste))"
    - "informazione (perfetta|completa)|deterministico|combinatorio"
  luck=skill / luck=luck,mixed:
    - "{skill}|thinky|brainy|brain burner|cerebrale|ragionamento"
    - "(little|low|less|(not|without) [too] much|hardly any|minimal|poca|poco|meno|(non|senza) troppa) {luck}"
    - "{luck} conta poco|more {skill} than {luck}"
  luck=mixed:
    - "[mix of|misto di] ({luck} (and|e|ed) {skill}|{skill} (and|e) {luck})"
  luck=luck,mixed / luck=none: ["[some|bit of|po di] {luck}"]
  luck=luck / luck=not:luck:
    - "(pure|mostly|mainly|all|only|just|lots of|lot of|pura|sola|solo|tutta|tanta|molta|soprattutto) {luck}|{luck} pura"

  # The board
  size=micro,small: ["{small} {board}|{board} [molto] {small}"]
  size=micro: ["micro [{board}]|(tiny|smallest|very small) {board}"]
  size=large: ["{large} {board}|{board} {large}"]
  playable=1: ["playable|(play|playable) (online|now|here)|online|giocabile|(against|contro) [the|il] computer"]

  # Years
  year={a}: ["[in|from|of|nel|del] {year}"]
  year={a}-{b}: ["[between|from|tra|fra|dal] [il] {year} (to|and|a|al|e|until|through) [il] {year}"]
  year={a},{b}: ["{year} (or|o) [in|nel|del] {year}"]
  year={a}-{b+1900}: ["<1900-1999> to <10-99>"]
  year=-{a-1}: ["(before|pre|earlier than|older than|prima (del|di)|(precedenti|anteriori) al) [the] {year} [s]"]
  year=-{a}: ["(until|till|up to|by|fino al|entro il) {year}", "{year} or (earlier|before)"]
  year={a+1}-: ["(after|post|later than|newer than|dopo [il]|successivi al) {year}"]
  year={a}-: ["(since|dal) {year} [{or-more}]", "[from] {year} (on|{or-more})"]
  year={a}-{a+9}: ["{year} s", "anni {year}"]
  year={a}-{a+4}: ["early {year} s", "primi anni {year}"]
  year={a+5}-{a+9}: ["late {year} s"]
  year={a+1900}-{a+1909}: ["(anni|the) {decade} [s]", "{decade} s", "<70-70>|<80-80>|<90-90>"]
  year={a+1900}-{a+1904}: ["(early|(primi|inizio [degli]) anni) {decade} [s]"]
  year={a+1905}-{a+1909}: ["(late|(fine [degli]|ultimi) anni) {decade} [s]"]
  year=-{a+1899}: ["(before [the]|prima degli anni) {decade} [s]"]
  year={a+1910}-: ["(after [the]|dopo gli anni) {decade} [s]"]
  year=1900-1999: ["(20 th|twentieth|last) century|novecento|secolo scorso"]
  year=2000-: ["recent|newest|latest|(21 st|this) century|recente|[anni] duemila"]

  # Words that bear on their neighbours
  not:
    - "no|not|non|without|never|except|excluding|avoid|hate|dislike|zero|neither|nor|nothing|anything but|other than|instead of"
    - "(don|doesn|isn|aren|won|can|didn) t|dont|doesnt|isnt|arent|cannot|(tired|sick) of|rather than|apart from"
    - "senza|ne|neanche|nemmeno|niente|nessun|nessuna|nulla|tranne|eccetto|escluso|evitare|odio|privo|a parte|invece di"
  free: ["free > ($|games|for|and)"]
  or: [or|o|oppure]
  and: [and|e|ed]
  but: [but|with|ma|pero|con]
  like:
    - "like|liked|love|loved|enjoy|enjoyed|similar|resembling|akin|style|variants|variations|cousins|relatives|alternatives|fans"
    - "come|simile|tipo|stile|somiglia|assomiglia|somigliante|varianti|parenti|cugini|piace|piacciono|piaciuto"
    - "adore|adores|reminiscent|reminds|along the lines|in the vein|sulla falsariga|sul genere|adora|adorano|amo|ama|amano"

# Words that ask for nothing, spelt in full.
fillers: >-
  a about actually after afternoon again all allow allows also always am among an and another any anybody anyone
  anything approximately are around as at aunt author available based be because been before being best better between
  bit both bring brother but by called came can catalog category christmas come comes containing could created d dad
  day designed designer designers did dinner do does doing done during each either else enough etc even evening ever
  every everybody everyone everything fairly father feature features featuring few find fine fit fits for friend
  friendly friends from fun game gameplay games genre get gets give going good got grandma grandmother grandpa
  grandparents great had has have having he hello help her here hi him his holiday home how i idea ideal ideally ideas
  if in include includes including interesting into invented involve involved involves involving is it its just keep
  kind kinds know last lasting lasts learn least length let lets like list little ll look looking lot lots m made main
  mainly make makes many may maybe me mechanic mechanics mechanism mechanisms might mom more morning most mostly
  mother much mum must my need needed needing needs new nice night now of off often ok old on one ones only onto other
  others our out over own parents people perfect perhaps person play played player players playing plays please
  possible possibly prefer preferably pretty published publisher quite rainy rather re really recommend recommendation
  recommendations released require required requires requiring roughly rules s same saturday search see session set
  she should show sister so some somebody someone something sort still stuff such suggest suggestion suggestions
  suitable suited sunday t take takes taking teach tell than thanks that the their them theme themed themes then there
  these they thing things this those time to today together tonight too try type types uncle up us use used uses using
  ve very want wanted wants was way we weekend well were what whats when where whether which while who whole whose why
  will with work works would yet you your
  able absolutely advice ago ahead almost along already although amazing anyway anywhere appreciate appreciated arrive ask
  asked away awesome basically became become believe birthday bored boring bought buy certain cheers choose colleague
  colleagues coming cool couple cousin currently dear decent definitely done down enjoyable entertain entertaining especially
  evenings exactly exciting exist exists explain far favorite favourite feel feeling fancy first forgot forgotten found
  getting given gives glad goes gone gift grandad grandfather granny guests guys happy heard hey himself honestly hope hoping
  however husband idea instead interested itself keen kindly later lately likely looked looks lovely lunch making mates mind
  mood myself name neighbours next obsessed office okay once option options ourselves particular particularly perfectly
  plenty present probably proper properly pub put puts putting read real recently right said saw say says school seem seems
  seen several simply since sit somehow sometimes somewhere soon sorry special start starting suit supposed sure table
  taught thank themselves think thinking though thought through throughout told tomorrow tried tries trying understand
  unless until upon usually various visit visiting week whatever wherever whoever whom wife wish wonder wondering worth
  yes yesterday yours yourself
  abbastanza abbia abbiamo abbiano ad adatta adatte adatti adatto agli ai al alcuni all alla alle allo altri altro
  ambientati ambientato ambientazione amici anche ancora autore autori avere avete basata basati basato basta bastano
  bei bel bella belli bello bene bisogna bisogno buon buona buoni buono c casa categoria cena cerca cercando cerchiamo
  cerco che chi ci ciao circa coi col come con consigli consiglia consigliami consigliate consiglio conta conti cos
  cosa creati cui da dagli dai dal dall dalla dalle dammi degli dei del dell della delle dello deve devi devono di
  divertente divertenti domenica dopo dove dura durano durante durare durata duri durino e ed editi edito editore
  esiste esistono essere fa facciamo fanno fare fatti fatto favore fra fratello genere gioca giocano giocarci giocare
  giocato giocatore giocatori giochi giochiamo giochini giochino gioco gli grazie ha hai hanno ho i ideale ideati
  ideato il imparare insieme inventati inventato io l la le lo loro ma magari meccanica meccaniche meccanismi
  meccanismo mi mia mie miei migliore migliori mio molto mostra mostrami natale negli nei nel nell nella nelle nello
  noi nonna nonni nonno nostra nostri nostro occorre oggi ogni ognuno parla parlano partita partite per perche persone
  piu po poi pomeriggio possa possano possiamo possibilmente posso possono preferibilmente propri proprio pubblicati
  pubblicato puo puoi qual qualche qualcosa qualcuno quale quali quando quanto quel quella quelli quello questa questi
  questo regole richieda richiedano richiede richiedono sabato se sei sempre sera serata serva servano serve servono
  si sia siamo siano solamente soltanto sono sorella spiegare stasera sto su sua sugli sui sul sull sulla sulle suo
  suoi tema tempo ti tra troppa troppo trova trovami trovare tu tua tuo tutta tutte tutti tutto un una uno usa usando
  usano usare usciti uscito usi usino utilizza utilizzano va vacanza vanno vi viene vogliamo voglio vorrei vuole zia
  zio
  accanto adesso aiutarmi aiutatemi aiutami allora almeno altra altre amica amiche amico appassionata appassionati
  appassionato appena assieme attorno avevo avrei avremmo avreste bensi buonasera buongiorno capire carina carini carino
  cercare cercavo certo chiama chiamava cioe ciascuno colleghi compleanno comprare comunque conosce conoscete conosci
  consigliare consigliarmi consigliatemi consigliereste credo cugina dato davvero devo dicono dire dobbiamo domani
  dovrebbe durata ecco entrambi era erano esempio estate faccia faccio far farci farlo fine fino forse frattempo gente gia
  giocando giocarlo giocava giocavo giocatrice giusto idea idee ieri intanto interessa interessano interessante intrattenere
  invece lei li lui madre mai mamma marito meglio mentre mettere modo moglie nome nostre nuovi nuovo oppure ormai ospiti
  padre papa parecchio particolare passare pensavo penso piacere piacerebbe piaccia piove piuttosto potete potrei potremmo
  potrebbe pranzo preferirei preferisco praticamente presente propone proporre proponete propria proprie provare purche
  pure qua quasi queste quelle quei qui quindi regalare regalo riesce roba salve sa sai sapete sapere sarebbe scopo scuola
  scusate sembra sentito servirebbe settimana soprattutto spesso sta stanno stare stata stato stiamo subito sue suggerimenti
  suggerimento suggerisci suggerite tanto tavolo tocca tratta tuoi ufficio vedere venga vengono veramente verso via
  visto voglia volevo volta volte vorrebbe vorremmo vostri vostro vuoi

# A game has one of these if its components name one of the words.
components:
  cards:
    name: {en: cards, it: carte}
    words: cards carte
  tiles:
    name: {en: tiles, it: tessere}
    words: tiles tessere

# A game comes from a region if its origin names one of the places.
regions:
  africa:
    name: {en: Africa, it: Africa}
    places: >-
      africa algeria angola benin cameroon congo egypt eritrea ethiopia ghana kenya madagascar malawi mali morocco
      mozambique niger nigeria senegal somalia sudan tanzania togo tunisia uganda zambia zimbabwe
  asia:
    name: {en: Asia, it: Asia}
    synonyms: [asiatico, oriental, oriente, eastern, far east, east asia, estremo oriente]
    places: asia cambodia china india indonesia iran japan korea malaysia mongolia nepal persia philippines thailand tibet vietnam
  americas:
    name: {en: The Americas, it: Americhe}
    synonyms: [american, native american, nativi americani, north america, nord america]
    places: america argentina bolivia brazil canada chile mexico peru usa
