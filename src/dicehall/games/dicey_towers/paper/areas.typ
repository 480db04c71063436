#import "@local/dicehall:1.0.0": *
#import "art.typ": *

#let unit = 88mm / 360

#let cell((place, label, x, y)) = {
  let takes-room = place == "0"
  at(unit, x, y, box(
    width: 35 * unit, height: 35 * unit, radius: if takes-room { 9 * unit } else { 4 * unit },
    fill: inked(if takes-room { "#ffeedd" } else { "#fffdf6" }), stroke: 0.8pt + deep, inset: 0.6mm,
    align(if takes-room { center + bottom } else { left + top }, text(4.5pt, fill: rgb("#5d6f6e"), label)),
  ))
}

#let area((area, title, spots, limits, scenery)) = card-panel(fill: cream, {
  block(width: 100%, height: 9mm, centred(pad(top: 1mm, display(size: 13pt, fill: deep, title))))
  align(center, block(width: 360 * unit, height: 310 * unit, radius: 1.5mm, clip: true, {
    let svg = if scenery == none { art.areas.at(area) } else { scenery }
    // The class centres its labels.
    picture(svg.replace("<svg", "<svg class='scenery'", count: 1), width: 100%)
    spots.map(cell).join()
    for (most, x, y) in limits {
      at(unit, x, y, box(width: 56 * unit, height: 30 * unit, radius: 1.2mm, fill: cream, stroke: outline, {
        centred(bold(size: 9pt, fill: deep, "max " + str(most)))
      }))
    }
  }))
})

#let area-back(_) = card-panel(edged: false, fill: inked(walnut), inset: 4mm, centred(picture(art.back, height: 100%)))
