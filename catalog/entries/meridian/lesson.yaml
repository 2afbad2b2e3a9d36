steps:
  - say:
      en: You are Red, and build towers on 15 islands of three cities each. Whoever holds more islands at the end wins.
      it: Hai il Rosso, e costruisci torri su 15 isole di tre città ciascuna. Vince chi alla fine ha più isole.
  - say:
      en: Press a city, then a height. The first tower in a column needs at least two floors, so build two on e2.
      it: "Tocca una città, poi un’altezza. La prima torre di una colonna deve avere almeno due piani: fanne una da due in e2."
    play: e2-2 d2-2
    teaches: [placement]
  - say:
      en: An island goes to whoever has more towers on it, whatever their height. You and White have one each here, so build another.
      it: "Un’isola è di chi vi ha più torri, non importa quanto alte. Qui ne avete una a testa: costruiscine un’altra."
    play: f2-2 e4-5
    teaches: [majority]
  - say:
      en: Up each column, or meridian, the towers must grow taller. Between a 2 and a 5, only 3 or 4 will do. Build three floors.
      it: Su ogni colonna, o meridiano, le torri devono crescere verso nord. Tra un 2 e un 5 ci stanno solo 3 o 4 piani. Costruiscine tre.
    play: e3-3 d3-4
    teaches: [stacking]
  - say:
      en: You may have only two towers on a meridian, so this one is closed to you. And your 40 floors must last the whole game.
      it: Puoi avere solo due torri per meridiano, quindi qui hai finito. E i tuoi 40 piani devono bastare per tutta la partita.
    light: e2 e3
    teaches: [placement-limits]
  - say:
      en: You can build on a taken city, too. A lower tower pushes the old one north. Put three floors where White has four.
      it: "Puoi costruire anche su una città occupata: una torre più bassa spinge la vecchia a nord. Metti tre piani dove il Bianco ne ha quattro."
    play: d3-3
    then:
      en: The island is yours, and White’s tower is wasted on one that White already held. A taller tower pushes south instead.
      it: L’isola è tua, e la torre del Bianco è sprecata su una che aveva già. Una torre più alta, invece, spinge a sud.
    teaches: [pushing]
  - anew: {moves: b4-9 e3-8 h2-7 b2-6 d5-9 f4-8 d2-6 c5-9 a4-8 h3-9}
    say:
      en: The game ends when nobody can build. You trail by four islands to five, and have the very last floor. Win with it.
      it: La partita finisce quando nessuno può costruire. Hai quattro isole contro cinque, e l’ultimo piano rimasto è tuo. Usalo per vincere.
    play: e3-1
    slips:
      - play: b2-1
        why:
          en: You took that island, but pushed White on to an empty one. Five each is only a draw.
          it: Hai preso quell’isola, ma hai spinto il Bianco su una vuota. Cinque a cinque è solo patta.
    wrong:
      en: That is not enough. Push a white tower on to an island that White already holds.
      it: Non basta. Spingi una torre bianca su un’isola che è già del Bianco.
    then:
      en: One floor turned the game, and you win by five islands to four. Build low, and you will have floors left for pushing.
      it: "Un solo piano ribalta la partita: vinci per cinque isole a quattro. Fai torri basse, e ti resteranno piani per spingere."
