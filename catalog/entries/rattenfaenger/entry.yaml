number: 99
title: Der Rattenfänger von Hameln
designers: [Alex Randolph]
publisher: Herder
year: 1993
players: 2-6
players_printed: 2-6
families: [cooperative]
objectives: [reach-goal]
mechanisms: [movement, dice]
families_added: [transfer]
mechanisms_added: [cooperation, shared-pieces, meeting]
age: 5
needs: [box]
themes:
  - {en: Pied Piper, it: Pifferaio magico}
  - {en: fairy tales, it: fiabe}
  - {en: caves, it: caverne}
  - {en: mazes, it: labirinti}
  - {en: mice, it: topi}
components:
  - en: 1 board showing the town and the Piper’s maze of caves
    it: 1 tabellone con la cittadina e il labirinto di grotte del Pifferaio
  - en: 4 identical pawns, the rescuers
    it: 4 segnalini identici, i soccorritori
  - en: 55 tokens for the lost children, 5 of them spares
    it: 55 gettoni per i bambini dispersi, di cui 5 di riserva
  - en: 1 die
    it: 1 dado
editions:
  - {title: Tief im Riff, year: 2017}
related: [fermate-colombo]
magazine:
  issue: randolph-1987-1993
  section: 99 Der Rattenfänger von Hameln
emblem: {icon: material/music-clef-treble, colour: "#55642a"}
provenance:
  default: magazine
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
