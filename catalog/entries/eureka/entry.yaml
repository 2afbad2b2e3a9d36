number: 75
title: Eureka!
designers: [Alex Randolph, Robert Abbott]
publisher: International Team
year: 1987
players: 2-8
players_printed: any
families: [induction]
objectives: [collect]
mechanisms: [cards]
mechanisms_added: [deduction, hidden-information, asymmetric-roles, challenge, interruptions]
age: 10
needs: [print-sheet, box]
themes:
  - {en: geniuses, it: geni}
  - {en: science, it: scienza}
  - {en: logic, it: logica}
components:
  - en: 48 portraits of geniuses, 24 red and 24 green; in each colour 8 have a beard, 8 a hat and 8 neither
    it: 48 ritratti di geni, 24 rossi e 24 verdi; per ogni colore 8 con la barba, 8 con il cappello e 8 senza l’una né l’altro
  - en: 54 rule cards, 8 of them blank
    it: 54 carte regola, di cui 8 bianche
editions:
  - title: Eleusis
    kind: ancestor
    note:
      en: Robert Abbott’s game for an ordinary deck. The debt is so large that Randolph had Abbott written into the contract as co-author.
      it: Il gioco di Robert Abbott per un comune mazzo di carte. Il debito è tale che Randolph volle Abbott come coautore nel contratto.
  - {title: Genius Rules!, year: 1996, publisher: Winning Moves}
  - title: Geheim Code
    year: 1999
    publisher: Winning Moves
    provenance:
      origin: magazine
      note:
        en: Smart Cookie Games spells it Geheimcode and dates it 2000.
        it: Smart Cookie Games lo scrive Geheimcode e lo data al 2000.
magazine:
  issue: randolph-1987-1993
  section: 75 Eureka!
references:
  - {title: BoardGameGeek, url: "https://boardgamegeek.com/boardgame/6414"}
bgg: 6414
emblem: {icon: material/lightbulb-on, colour: "#2e7045"}
provenance:
  default: magazine
  players:
    origin: reconstructed
    note:
      en: The magazine allows any number from two upwards. The limit of eight is ours.
      it: Per la rivista si gioca da due in su, senza limiti. Il tetto di otto è nostro.
  objectives:
    origin: magazine
    note:
      en: Printed in full as collecting five rule cards.
      it: Nella scheda, per esteso, «collezionare 5 carte Regola».
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
