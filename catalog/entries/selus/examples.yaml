mechanisms:
  sowing:
    rule: {en: Lift all the seeds, it: Si svuota una propria buca}
    position: 3,3,3,3,3,3/3,3,3,3,3,3/3,4,4,4,3,0 s
    play: b1
    caption:
      en: The four seeds of b1 follow the arrows, one to a pit.
      it: I quattro semi di b1 seguono le frecce, uno per buca.
  chain-moves:
    rule: {en: When the last seed falls among, it: Se l’ultimo seme cade in mezzo}
    position: 3,3,3,3,3,3/3,3,3,0,4,4/2,5,2,4,2,4 s
    play: a1
    caption:
      en: The last seed from a1 lands among others in c1, so the move goes on from there.
      it: L’ultimo seme di a1 cade tra quelli di c1, e da lì la mossa prosegue.
  traps:
    rule: {en: A wegue belongs … Nobody may sow, it: Una wegue resta … Nessuno può svuotarla}
    moves: d1 d3 a1 b3
    play: b1
    caption:
      en: Make a four in d1. From then on it keeps a seed of every sowing that passes.
      it: "Porta d1 a quattro semi: da quel momento tratterrà un seme di ogni semina che passa."
  capture:
    rule: {en: When your last seed falls in a wegue, it: Chi termina la semina}
    position: 3,3,3,3,3,3/3,3,3,3,3,3/3,2,3,6n,0,4 s
    play: b1
    caption:
      en: North’s wegue on d1 holds six seeds, and b1 is just the right distance away.
      it: La wegue di Nord in d1 contiene sei semi, e b1 è proprio alla distanza giusta.
objectives:
  capture:
    rule: {en: The game ends when neither … The larger total, it: Quando nessuno dei due può … Vince chi ne ha}
    position: 0,0,0,0,0,10n/0,0,0,0,0,0/0,1,9s,0,0,0 s 18 16
    play: b1
    caption:
      en: One seed is left to sow, and it will fall in a wegue.
      it: Resta un solo seme da seminare, e cadrà in una wegue.
