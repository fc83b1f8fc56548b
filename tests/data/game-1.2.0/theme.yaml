format: 1
name: Dots
credit: |
  The dot is by the project.
  So are the words.
signs: sizes
hunter: {name: {en: dot, oc: {name: point, gender: m}}, picture: dot.svg, faces: left}
kinds:
  ant: {name: {en: spot, oc: {name: tache, plural: taches, gender: f}}}
