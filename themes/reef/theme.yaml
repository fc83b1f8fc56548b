# An octopus and four sea creatures. The format is described in docs/themes.md.
format: 1
name: {en: Reef Feast, fr: Festin du récif, de: Riffschmaus, es: Festín marino}
colour: "#0c7299"
ground: "#f2fbfd"
backdrop: seaweed.svg
levels: {easy: "#14804a", medium: "#b85c00", hard: "#c62f4a", expert: "#4a3fb5"}

hunter:
  name:
    en: octopus
    fr: {name: pieuvre, gender: f}
    de: {name: Oktopus, gender: m}
    es: {name: pulpo, gender: m}
  picture: octopus.svg
  line_art: octopus-lines.svg
  piece: octopus-from-above.svg
  piece_line_art: octopus-from-above-lines.svg

prey:
  name:
    en: {name: creature, plural: creatures}
    fr: {name: créature, plural: créatures, gender: f}
    de: {name: Tier, plural: Tiere, gender: n}
    es: {name: criatura, plural: criaturas, gender: f}

kinds:
  ant:
    name:
      en: {name: crab, plural: crabs}
      fr: {name: crabe, plural: crabes, gender: m}
      de: {name: Krabbe, plural: Krabben, gender: f}
      es: {name: cangrejo, plural: cangrejos, gender: m}
    picture: crab.svg
    line_art: crab-lines.svg
    colour: "#c93d0c"
  beetle:
    name:
      en: {name: fish, plural: fish}
      fr: {name: poisson, plural: poissons, gender: m}
      de: {name: Fisch, plural: Fische, gender: m}
      es: {name: pez, plural: peces, gender: m}
    picture: fish.svg
    line_art: fish-lines.svg
    colour: "#0f6fc0"
  caterpillar:
    name:
      en: {name: seahorse, plural: seahorses}
      fr: {name: hippocampe, plural: hippocampes, gender: m, the: l’hippocampe}
      de: {name: Seepferdchen, plural: Seepferdchen, gender: n}
      es: {name: caballito, plural: caballitos, gender: m}
    picture: seahorse.svg
    line_art: seahorse-lines.svg
    colour: "#17853c"
  fly:
    name:
      en: {name: starfish, plural: starfish}
      fr: {name: étoile de mer, plural: étoiles de mer, gender: f}
      de: {name: Seestern, plural: Seesterne, gender: m}
      es: {name: estrella de mar, plural: estrellas de mar, gender: f}
    picture: starfish.svg
    line_art: starfish-lines.svg
    colour: "#f7c815"
