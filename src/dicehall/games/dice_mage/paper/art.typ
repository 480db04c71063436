#import "@local/dicehall:1.0.0": *

#let art = json("art.json")
#let dusk = "#2c2050"

#let frames = (
  basic: ("#d9cfb6", "#efe6cf", "#4a3b28", "broadsword"),
  tokens: ("#d9cfb6", "#efe6cf", "#4a3b28", "egg-clutch"),
  mercenaries: ("#c3c7cc", "#e6e9ec", "#39434d", "knight-banner"),
  traps: ("#c9a888", "#ead6c0", "#5d3a1e", "wolf-trap"),
  B: ("#3d3a45", "#1c1a22", "#c9b8ee", "death-skull"),
  R: ("#ad3226", "#4a120d", "#ffc46b", "fireball"),
  U: ("#28649a", "#102c48", "#b9e6ff", "ice-bolt"),
  G: ("#2f6f3a", "#11301a", "#c6f0a4", "oak-leaf"),
  W: ("#f4f1e6", "#fffdf6", "#6b6140", "sun"),
  P: ("#6f3a9c", "#2b1342", "#ecc9ff", "crystal-ball"),
  O: ("#b4540a", "#4a2205", "#ffdca3", "anvil"),
)
#let coins = (
  gold: "#e9bd55", any: "#e8e4da", B: "#2b2733", R: "#c23a2c", U: "#2c6ca3",
  G: "#2f7a3c", W: "#ffffff", P: "#7a3fb0", O: "#b4540a",
)

/// The colours of a neutral deck, or of a school's by its letter. `line` is the one that shows on white paper.
#let look-of(deck) = {
  let (frame, field, figure, sign) = frames.at(deck)
  let is-dark = deck in ("B", "R", "U", "G", "P", "O")
  let line = rgb(if is-dark { frame } else { figure })
  (
    frame: inked(frame), field: inked(field), figure: inked(figure, instead: line), line: line,
    label: if is-dark and not saving { white } else { ink }, sign: sign,
  )
}

#let icon(name, colour, size, hollow: false) = {
  let paint = if hollow { "fill='none' stroke-width='3.5' stroke" } else { "fill" }
  let shape = "<path " + paint + "='" + colour.to-hex() + "' d='" + art.icons.at(name) + "'/>"
  let svg = "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 512 512'>" + shape + "</svg>"
  image(bytes(svg), format: "svg", width: size, height: size, fit: "contain")
}

/// Gold is round and mana is cut like a gem, with its letter, so none is told by colour alone.
#let coin(kind, label, size: 7mm) = {
  let colour = rgb(coins.at(kind))
  let is-mana = kind.len() == 1
  let is-dark = is-mana and kind != "W"
  let (sharp, round) = (size * 0.1, size * 0.44)
  box(
    width: size, height: size, fill: inked(colour),
    radius: if is-mana { (top-left: sharp, bottom-right: sharp, rest: round) } else { size },
    stroke: 0.7pt + if is-dark { inked(white, instead: colour) } else { soft },
    centred(bold(
      size: size * if str(label).len() > 2 { 0.42 } else { 0.56 },
      fill: if is-dark { inked(white, instead: colour) } else { walnut }, str(label),
    )),
  )
}
