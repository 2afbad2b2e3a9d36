title: Rubik's Eclipse
other_names: [Rubik Eclipse, Rubik Morpion, "Rubik's Magic Strategy Game"]
designers: [Ernő Rubik]
year: 2004
players: 2
players_printed: "2"
board: 4x4
families: [alignment]
objectives: [align]
mechanisms: [placement, movement, flipping]
mechanisms_added: [making-rows, moving-rivals, blocking]
age: 8
needs: [print-sheet, box]
themes:
  - {en: sun, it: sole}
  - {en: moon, it: luna}
  - {en: astronomy, it: astronomia}
components:
  - en: A board of 4×4
    it: Un tavoliere 4×4
  - en: 8 red suns and 8 blue moons, each gold on one side and silver on the other
    it: 8 soli rossi e 8 lune blu, tutti d’oro da un lato e d’argento dall’altro
related: [farook, wizards-garden]
magazine:
  issue: "37"
  section: Piccoli tavolieri
emblem: {icon: material/theme-light-dark, colour: "#283a78"}
provenance:
  default: magazine
  title:
    origin: magazine
    note:
      en: Printed as Rubik Eclipse.
      it: La rivista scrive «Rubik Eclipse».
  other_names:
    origin: magazine
    note:
      en: The name Rubik’s Magic Strategy Game is not in the magazine.
      it: Il nome Rubik’s Magic Strategy Game non compare nella rivista.
  year:
    origin: magazine
    note:
      en: The same game was on sale by 1999 as Rubik’s Magic Strategy Game.
      it: Lo stesso gioco era in vendita già nel 1999 come Rubik’s Magic Strategy Game.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
