#import "@local/dicehall:1.0.0": *

#let felt = "#15352a"
#let summary = summary-of.with(json("art.json").cover, felt)

// Each shape's colour, the corners of its outline, and those of the face that shows.
#let looks = (
  "4": ("#e9ac2c", 3, 0), "6": ("#2f8fd6", 4, 0), "8": ("#9a5fd8", 6, 3),
  "10": ("#ee7330", 6, 4), "12": ("#25b38b", 10, 5), "20": ("#de3c4e", 6, 3),
)

#let die(shape, size) = box(width: size, height: size, {
  let (colour, outer, inner) = looks.at(str(shape))
  let ring(corners, reach) = range(corners).map(n => {
    let angle = 360deg * n / corners + if shape == 6 { 45deg }
    (0.5 + reach * calc.sin(angle), 0.5 + (if shape == 4 { 0.12 } else { 0 }) - reach * calc.cos(angle))
  })
  let drawn(points, ..style) = place(top + left, polygon(..style, ..points.map(p => p.map(n => n * size))))
  let edge = (paint: inked("#ffffffb0", instead: rgb(colour)), thickness: 0.8pt, join: "round")
  let rim = ring(outer, if inner == 0 { 0.56 } else { 0.5 })
  let face = if shape == 10 { ((0.5, 0), (0.77, 0.6), (0.5, 0.76), (0.23, 0.6)) } else {
    ring(inner, if shape == 8 { 0.5 } else { 0.34 })
  }
  drawn(rim, fill: inked(rgb(colour).darken(if inner == 0 { 0% } else { 20% })), stroke: edge)
  let longest-edge = ("10": 0.26, "20": 0.46).at(str(shape), default: 0.2)
  for (x, y) in face {
    for (a, b) in rim {
      if calc.norm(a - x, b - y) < longest-edge { drawn(((x, y), (a, b)), stroke: edge) }
    }
  }
  if face != () { drawn(face, fill: inked(colour), stroke: edge) }
  let number = bold(size: size * 0.24, fill: inked(white, instead: ink), str(shape))
  place(center + horizon, dy: if shape == 4 { size * 0.12 } else { 0pt }, number)
})

// T22: a collar of three 14 mm walls, with a tab to glue and a flag that folds double.
#let banner(colour) = box(width: 88mm, height: 14mm, {
  let (fill, cut) = (inked(colour), 0.5pt + ink)
  let points = ((0, 8), (48, 8), (48, 2), (72, 2), (72, 12), (0, 12))
  place(polygon(fill: fill, stroke: cut, ..points.map(p => p.map(n => n * 1mm))))
  place(dy: 8mm, rect(width: 6mm, height: 4mm, fill: white, stroke: cut, inset: 0pt, centred(text(5pt, "glue"))))
  for (x, from) in ((20, 8), (34, 8), (48, 8), (60, 2)) {
    place(line(start: (x * 1mm, from * 1mm), end: (x * 1mm, 12mm), stroke: (thickness: 0.5pt, dash: "densely-dashed")))
  }
  for x in (48mm, 60mm) {
    place(dx: x + 3.5mm, dy: 4.5mm, rotate(45deg, square(size: 5mm, fill: inked("#f3ead6"), stroke: if saving { rgb(colour) })))
  }
})

#let die-die((supply, height, stack, banner: bonus)) = {
  let row((face, (shape, count))) = block(width: 100%, height: 40mm, radius: 2mm, fill: paper, stroke: thin, centred({
    grid(columns: 3, gutter: 3mm, align: horizon, pip-die(face + 1, 14mm), text(16pt, fill: soft, "="), die(shape, 22mm))
    block(above: 3mm, display(size: 13pt, "D" + str(shape) + if shape == 4 { ", the spire" }))
    block(above: 2mm, text(8pt, fill: soft, str(count) + " in the supply"))
  }))
  let worth(times, when) = block(width: 100%, inset: 3.5mm, radius: 2mm, stroke: thin, align(center, {
    bold(size: 18pt, "×" + str(times)) + block(above: 2.5mm, when)
  }))
  let three(..cells) = grid(columns: (1fr,) * 3, gutter: 2.5mm, ..cells)
  heading-bar("The Die Die", felt, aside: "Roll a six-sided die, and stack the shape that it picks.")
  v(4mm)
  three(..supply.enumerate().map(row))
  block(width: 100%, above: 3mm, align(center, text(fill: soft, "Roll again if none of that shape is left, or if a D4 would start the tower.")))
  titled("What a tower scores", three(
    worth(stack, str(height) + " dice or more"), worth(bonus, "a banner that stays"), worth(0, "anything that falls"),
  ))
  v(10mm)
  heading-bar("Banners", felt, aside: "Stiff paper works best.")
  block(spacing: 4mm, par(
    "Cut one out along its solid edge. Fold the strip on the dashes into a triangle, and glue the tab "
      + "inside it. Fold the flag double and glue it shut. The collar sits over the tip of the spire.",
  ))
  let colours = looks.values().map(array.first) + ("#ff4f3a", "#2a8484")
  grid(columns: (1fr, 1fr), row-gutter: 2mm, ..colours.map(colour => pad(left: 10mm, banner(colour))))
}

#let scores((turns, players)) = {
  let sheet = {
    heading-bar("Dice & Towers", felt, aside: "Score sheet")
    v(2.5mm)
    ruled(
      columns: (20mm,) + (1fr,) * players, rows: calc.min(13mm, 240mm / (turns + 2)),
      bold("Player"), ..([],) * players,
      ..range(turns).map(turn => ([Turn #(turn + 1)],) + ([],) * players).flatten(),
      table.hline(stroke: 1.4pt + ink), bold("Total"), ..([],) * players,
    )
  }
  let copies = calc.max(1, calc.floor(262 / (17 + 13 * (turns + 2))))
  grid(columns: 100%, rows: (1fr,) * copies, ..(sheet,) * copies)
}
