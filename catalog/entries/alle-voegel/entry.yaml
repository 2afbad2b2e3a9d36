number: 87
title: Alle Vögel sind schon da
designers: [Alex Randolph]
publisher: Noris
year: 1989
players: 2-6
players_printed: 2+
families: [collection]
objectives: [match]
mechanisms: [dexterity]
mechanisms_added: [real-time, cards]
age: 4
needs: [print-sheet, box]
themes:
  - {en: nursery rhymes, it: filastrocche}
  - {en: songs, it: canzoni}
  - {en: animals, it: animali}
  - {en: riddles, it: indovinelli}
components:
  - en: 30 picture tiles
    it: 30 tessere illustrate
  - en: 30 rhyme cards
    it: 30 carte filastrocca
editions:
  - title: Uta garuta
    kind: ancestor
    note:
      en: The old game of matching verses that Randolph met while living in Japan.
      it: L’antico gioco dei versi da abbinare, che Randolph conobbe negli anni trascorsi in Giappone.
  - {title: Jetzt fahrn wir übern See, year: 1999, publisher: Drei Magier Spiele}
  - title: Jetzt fahrn wir übern See
    year: 2013
    publisher: Drei Hasen in der Abendsonne
    provenance:
      origin: reconstructed
      note:
        en: Only the end of the publisher’s name is legible in our copy.
        it: Nella nostra copia si legge solo la fine del nome dell’editore.
magazine:
  issue: randolph-1987-1993
  section: 87 Alle Vögel sind schon da
emblem: {icon: material/bird, colour: "#1d6fa5"}
provenance:
  default: magazine
  players:
    origin: reconstructed
    note:
      en: The magazine says two or more. The limit of six is ours.
      it: Per la rivista si gioca da due in su. Il tetto di sei è nostro.
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
