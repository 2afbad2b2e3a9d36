title: Pogo
designers: [Laurent Escoffier]
publisher: FilsFils
year: 1998
players: 2
players_printed: "2"
board: 3x3
families: [conquest]
objectives: [block]
mechanisms: [movement, stacking]
mechanisms_added: [blocking]
age: 8
needs: [draughts-set, print-sheet, box]
components:
  - en: A board of 3×3
    it: Un tavoliere 3×3
  - en: 6 black and 6 white pieces that stack
    it: 6 pezzi neri e 6 bianchi, impilabili
magazine:
  issue: "37"
references:
  - {title: "Jesweb: Pogo", url: "http://jesweb.free.fr/critique/pogo/pogo.html"}
emblem: {icon: material/layers-triple, colour: "#4d5566"}
provenance:
  default: magazine
  title:
    origin: outside
    source: Jesweb
    url: http://jesweb.free.fr/critique/pogo/pogo.html
    note:
      en: The title is missing from our copy of the magazine; the rules match.
      it: Nella nostra copia della rivista il titolo manca; le regole coincidono.
  designers:
    origin: reconstructed
    note:
      en: Not in the magazine. It was found elsewhere, but we have no source to cite for it.
      it: Il dato non è nella rivista. Viene da altrove, ma non abbiamo una fonte da citare.
  publisher:
    origin: reconstructed
    note:
      en: Not in the magazine. It was found elsewhere, but we have no source to cite for it.
      it: Il dato non è nella rivista. Viene da altrove, ma non abbiamo una fonte da citare.
  year:
    origin: reconstructed
    note:
      en: Not in the magazine. It was found elsewhere, but we have no source to cite for it.
      it: Il dato non è nella rivista. Viene da altrove, ma non abbiamo una fonte da citare.
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
