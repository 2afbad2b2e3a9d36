# `fogliaccio serve` shows this edition as you edit it. Its Manual link explains every file.
# `fogliaccio serve` mostra questa edizione mentre la modifichi. Il Manuale, nel menu, spiega ogni file.
title: Il Fogliaccio degli Astratti
editor: Your name
languages: [it, en]
