title: Hexapawn
designers: [Martin Gardner]
year: 1962
players: 2
board: 3x3
families: [chess]
objectives: [reach-goal, block]
magazine: {issue: 38}
provenance:
  default: {origin: outside, source: Scientific American}
  families: model-labelled
  objectives: model-labelled
