number: 85
title: Twiddeldum
designers: [Alex Randolph]
year: 1988
players: 2-5
players_printed: 2-5
families: [collection]
objectives: [points]
mechanisms: [movement, cards]
families_added: [memory]
mechanisms_added: [memory, set-collection, duels, stealing, peeking, hidden-information, dice]
age: 8
needs: [print-sheet, box]
themes:
  - {en: Alice in Wonderland, it: Alice nel Paese delle Meraviglie}
  - {en: photography, it: fotografia}
  - {en: fairy tales, it: fiabe}
  - {en: novels, it: romanzi}
components:
  - en: 1 board with an inner ring of 7 scenes and an outer ring of 28 spaces
    it: 1 tabellone con un anello interno di 7 scene e uno esterno di 28 caselle
  - en: 5 cameras in five colours
    it: 5 macchine fotografiche in cinque colori
  - en: 49 photo cards, 7 for each scene
    it: 49 carte foto, 7 per scena
  - en: 6 Twiddel cards, 3 lucky and 3 unlucky
    it: 6 carte Twiddel, 3 fortunate e 3 sfortunate
  - en: 11 Alice cards
    it: 11 carte Alice
  - en: 1 bottle tile and 1 bottle die
    it: 1 tessera bottiglia e 1 dado bottiglia
editions:
  - title: Tweedledum
    year: 1989
    publisher: Gibson Games
    note:
      en: The English edition, with a different mix of Alice cards.
      it: L’edizione inglese, con un mazzo Alice composto diversamente.
magazine:
  issue: randolph-1987-1993
  section: 85 Twiddeldum
references:
  - {title: "Drei Hasen in der Abendsonne: 100 Jahre Alex Randolph", url: "https://dreihasenspiele.de/100-jahre-alex-randolph"}
emblem: {icon: material/rabbit, colour: "#a83a68"}
provenance:
  default: magazine
  designers:
    origin: magazine
    note:
      en: The publisher Drei Hasen in der Abendsonne says that Randolph developed it with Johann Rüttinger.
      it: Secondo l’editore Drei Hasen in der Abendsonne, Randolph lo sviluppò con Johann Rüttinger.
  publisher:
    origin: magazine
    note:
      en: Unknown, since the header is missing from our copy of the magazine.
      it: Non è noto, perché nella nostra copia della rivista la scheda manca.
  year:
    origin: reconstructed
    note:
      en: The header is missing from our copy and the evidence is weak. The ludography places the game between one of 1988 and one of 1989.
      it: Nella nostra copia la scheda manca e gli indizi sono deboli. La ludografia colloca il gioco tra un titolo del 1988 e uno del 1989.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
