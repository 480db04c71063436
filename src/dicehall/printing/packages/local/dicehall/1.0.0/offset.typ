// The test page for the backs' offset. Held to the light, each line on its front meets one mark on its back.
#import "look.typ": *
#import "sheets.typ": heading-bar

#let steps = range(-10, 11)
#let step = 0.5
// Where the two lines lie. The upright one is in the middle, so it stays there when the leaf is turned.
#let (middle, level) = (94.5mm, 218mm)
#let (upright-top, row, column) = (62mm, 5.6mm, 8.6mm)

#let stroke-at(x, y, length, angle, weight) = place(
  top + left, line(start: (x, y), length: length, angle: angle, stroke: weight + black),
)
#let words-at(x, y, body) = place(
  top + left, dx: x - 50mm, dy: y - 5mm, block(width: 100mm, height: 10mm, centred(body)),
)
#let spelt(number) = str(calc.round(number, digits: 2)).replace("\u{2212}", "-")
#let heading(title, body) = {
  heading-bar(title, walnut)
  pad(x: 4mm, top: 4mm, { set par(spacing: 0.9em); body })
}

#let offset-lines(_) = {
  heading("Lining up the backs", [
    Print this leaf as you will print the cards: on the same paper, at actual size, on both sides,
    flipping on the long edge. Then turn it over, and hold it up to a light.
  ])
  stroke-at(middle, upright-top, steps.len() * row, 90deg, 0.9pt)
  stroke-at(0mm, level, 2 * middle, 0deg, 0.9pt)
}

#let offset-scales((offset,)) = {
  let (right, down) = offset
  heading("Read the offset here", [
    Two lines show through from the other side. On each scale, read the number of the mark that its
    line runs through. If they are 1.5 and #"-2", print with #bold("--back-offset 1.5,-2"), or type them
    in the Workshop.

    The middle marks are for #bold(spelt(right) + "," + spelt(down)). To check your numbers, print this
    leaf again with them.
  ])
  words-at(middle, upright-top - 6mm, display(size: 12pt, "First number: to the right"))
  words-at(middle, level - 24mm, display(size: 12pt, "Second number: down"))
  for (place-in-line, n) in steps.enumerate() {
    let label(value) = text(8pt, weight: if n == 0 { 700 } else { 400 }, spelt(value))
    let (x, y) = (right + n * step, down + n * step)
    let top-of-row = upright-top + place-in-line * row
    stroke-at(middle + x * 1mm, top-of-row + 0.4mm, row - 0.8mm, 90deg, 0.5pt)
    words-at(middle + x * 1mm + if n > 0 { 6mm } else { -6mm }, top-of-row + row / 2, label(x))
    let centre = middle + n * column
    stroke-at(centre - column / 2 + 0.6mm, level + y * 1mm, column - 1.2mm, 0deg, 0.5pt)
    words-at(centre, level + y * 1mm + if n > 0 { 3mm } else { -3mm }, label(y))
  }
}
