title: Meridian
designers: [Leo Colovini]
publisher: Piatnik
year: 2001
players: 2
board: 9x5
families: [interlocking]
objectives: [territory]
mechanisms: [placement, stacking]
families_added: [conquest]
mechanisms_added: [pushing, majority, placement-limits]
age: 10
needs: [print-sheet]
themes:
  - {en: towers, it: torri}
  - {en: islands, it: isole}
  - {en: maps, it: mappe}
  - {en: cities, it: città}
components:
  - en: A board of 9 meridians and 5 parallels, with 15 islands of three cells
    it: Un tavoliere di 9 meridiani e 5 paralleli, con 15 isole di tre caselle
  - en: 40 tower floors each
    it: 40 piani di torre a testa
magazine:
  issue: "37"
  section: Meta regole
references:
  - {title: "Ludorium: Meridian", url: "http://www.ludorium.at/SPIELE/piatnik/meridian_d2.htm"}
emblem: {icon: material/earth, colour: "#0e5e84"}
provenance:
  default: magazine
  board:
    origin: magazine
    note:
      en: The magazine’s reduction. The published board has ten meridians.
      it: La riduzione della rivista. Il tavoliere pubblicato ha dieci meridiani.
  publisher:
    origin: outside
    source: Ludorium
    url: http://www.ludorium.at/SPIELE/piatnik/meridian_d2.htm
  year:
    origin: outside
    source: Ludorium
    url: http://www.ludorium.at/SPIELE/piatnik/meridian_d2.htm
    note:
      en: Another review dates it 2000.
      it: Un’altra recensione lo data al 2000.
  players:
    origin: magazine
    note:
      en: This is the magazine’s own reduction for two. The boxed game takes up to four.
      it: È la riduzione per due proposta dalla rivista. Il gioco in scatola arriva a quattro.
  components:
    origin: magazine
    note:
      en: Those of the magazine’s reduction. The boxed game has ten meridians.
      it: Sono quelli della riduzione della rivista. Il gioco in scatola ha dieci meridiani.
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
