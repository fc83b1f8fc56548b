# A Kameleo theme. Every key may be left out: the built-in look fills in. Change it, save it, and then:
#   kameleo-cards validate --theme THIS-FOLDER    checks it (--watch: on each save)
#   kameleo-cards game --theme THIS-FOLDER        makes the PDF to print
format: 1
name: My Game             # stands where "Kameleo" stood
credit: Art by me.        # before the game's own credit; for several lines, write | and indent them below

# Colours need their quotes. Lighter and darker shades are worked out from each.
colour: "#0c7299"         # the box, the mats and the headings
ground: "#f2fbfd"         # the edge and the back of the cards
levels: {easy: "#14804a", medium: "#b85c00", hard: "#c62f4a", expert: "#4a3fb5"}

# Pictures are SVG, PNG, JPEG or WebP files in this folder.
backdrop: seaweed.svg     # pale or dark; "none" leaves the fronts plain
# When you change a picture, delete the line_art, piece and piece_line_art that go with it, unless you have
# drawn those too. Otherwise they still print reef's creature. When you change a name, change its plural.
hunter:
  name: octopus
  picture: octopus.svg
  piece: octopus-from-above.svg    # facing up: it is turned towards the grid
  # faces: left           # only without a piece: which way your picture looks, left or right
  # For --low-ink and worksheets. Remove such a line, and the picture is traced instead.
  line_art: octopus-lines.svg
  piece_line_art: octopus-from-above-lines.svg

prey: {name: creature, plural: creatures}

# The four keys stay, and so do the letters A, B, C and F in catalogues.
kinds:
  ant: {name: crab, plural: crabs, picture: crab.svg, line_art: crab-lines.svg, colour: "#c93d0c"}
  beetle: {name: fish, plural: fish, picture: fish.svg, line_art: fish-lines.svg, colour: "#0f6fc0"}
  caterpillar: {name: seahorse, picture: seahorse.svg, line_art: seahorse-lines.svg, colour: "#17853c"}
  fly:
    name:                 # a name may differ by language
      en: starfish
      fr: {name: étoile de mer, plural: étoiles de mer, gender: f}
    picture: starfish.svg
    line_art: starfish-lines.svg
    colour: "#f7c815"

# signs: sizes            # symbols such as "3×4" on cards and mats, if a moon or a star looks like your prey

# fonts: {regular: Body.ttf, bold: Heading.otf, fallback: [Chinese.ttc]}

words:                    # any phrase of a language file
  en: {tagline: "Feed {the_hunter}!"}
