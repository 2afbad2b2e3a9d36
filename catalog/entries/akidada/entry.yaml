title: Akidada
origin:
  en: Nigeria
  it: Nigeria
players: 2
board: 16
families: [alignment, traditional]
objectives: [capture]
mechanisms: [placement, movement, capture]
mechanisms_added: [making-rows]
age: 6
needs: [counters, print-sheet]
themes:
  - {en: Africa, it: Africa}
  - {en: Nigeria, it: Nigeria}
  - {en: nine men’s morris, it: mulino}
components:
  - en: A board of two squares, one inside the other, with their midpoints joined
    it: Un tavoliere di due quadrati, uno dentro l’altro, uniti a metà dei lati
  - en: 6 pieces each, by tradition of dry grass for one side and fresh for the other
    it: 6 pedine a testa, per tradizione d’erba secca per uno e d’erba fresca per l’altro
related: [achi]
magazine:
  issue: "37"
  section: Tre in linea
  authors: [F. Germanà, F. Millela]
references:
  - {title: Murray (1951)}
emblem: {icon: material/grass, colour: "#3f7233"}
provenance:
  default: magazine
  board: reconstructed
  families: model-labelled
  objectives: model-labelled
  mechanisms: model-labelled
  age: model-labelled
  needs: model-labelled
  themes: model-labelled
