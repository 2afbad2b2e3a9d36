# `fogliaccio serve` shows this edition as you edit it. Its Manual link explains every file.
# `fogliaccio serve` mostra questa edizione mentre la modifichi. Il Manuale, nel menu, spiega ogni file.
title: Il Fogliaccio degli Astratti
editor: Your name
languages: [it, en]
home:
  introduction:
    en: "{title} is a magazine about board games. Here you can play them as you read."
    it: "{title} è una rivista di giochi da tavolo. Qui puoi giocarli mentre leggi."
