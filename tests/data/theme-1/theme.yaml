format: 1
name: {en: Shapes, fr: Formes}
credit: Art by the project.
colour: teal
ground: "#102040"
backdrop: none
levels: {easy: "#ff0", hard: black}
hunter: {name: dot, plural: dots, gender: m, picture: dot.svg}
prey: {name: {en: shape, de: {name: Form, plural: Formen, gender: f}}, plural: {en: shapes}}
kinds:
  ant: {name: spot, line_art: dot.svg, colour: "#d9480f"}
words:
  en: {tagline: "Feed {the_hunter}!"}
