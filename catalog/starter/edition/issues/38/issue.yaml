title: {en: A sample issue, it: Un numero di prova}
standfirst:
  en: Change these words, save the file, and watch the page.
  it: Cambia queste parole, salva il file e guarda la pagina.
colour: "#2f4f6b"
pages:
  - article: sei-pedoni
  - game: hexapawn
