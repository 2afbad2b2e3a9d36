number: 86
title: Schatzinsel
designers: [Alex Randolph]
publisher: Jumbo
year: 1989
players: 2
players_printed: "2"
families: [transfer]
objectives: [collect]
mechanisms: [dice, movement, board-manipulation, capture]
mechanisms_added: [duels, changing-sides, action-points, veto, paths, placement]
age: 9
needs: [print-sheet, box]
themes:
  - {en: pirates, it: pirati}
  - {en: treasure, it: tesori}
  - {en: islands, it: isole}
  - {en: adventure, it: avventura}
  - {en: novels, it: romanzi}
  - {en: ships, it: navi}
components:
  - en: 1 board showing the island
    it: 1 tabellone con la mappa dell’isola
  - en: 10 men, red at one end and black at the other
    it: 10 segnalini cilindrici, rossi da un lato e neri dall’altro
  - en: 19 round path tiles
    it: 19 tessere sentiero rotonde
  - en: 16 treasure chests
    it: 16 scrigni del tesoro
  - en: 4 special dice, two with four red faces and two with four black
    it: 4 dadi speciali, due con quattro facce rosse e due con quattro nere
  - en: 1 stick for turning the tiles
    it: 1 bastoncino per ruotare le tessere
editions:
  - title: Das Geheimnis der Schatzinsel
    kind: ancestor
    year: 1988
    publisher: Hugendubel
    note:
      en: Randolph’s original for three, in Reinhold Wittig’s book Spiele zur Schatzinsel.
      it: L’originale di Randolph per tre giocatori, nel libro Spiele zur Schatzinsel di Reinhold Wittig.
related: [geheimnis-der-schatzinsel]
magazine:
  issue: randolph-1987-1993
  section: 86 Schatzinsel
references:
  - {title: "Spieletest: Schatzinsel", url: "http://ftp.informatik.rwth-aachen.de/keirat/txt/S/Schatzin.html"}
emblem: {icon: material/treasure-chest, colour: "#7a4a21"}
provenance:
  default: magazine
  publisher:
    origin: outside
    source: "Spieletest: Schatzinsel"
    url: http://ftp.informatik.rwth-aachen.de/keirat/txt/S/Schatzin.html
    note:
      en: The field is blank in our copy of the magazine.
      it: Nella nostra copia della rivista la voce è vuota.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
