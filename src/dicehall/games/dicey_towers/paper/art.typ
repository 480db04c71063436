#import "@local/dicehall:1.0.0": inked

#let art = json("art.json")

#let deep = rgb("#17494b")
#let brick = rgb("#b9482f")
#let cream = inked("#fdf5e2")
#let sand = inked("#eed9a8")
#let teal = inked("#2a8484")
#let mist = inked("#cfe7e0")
#let coral = inked("#ef7f63")

/// Centres the body on a point of a drawing whose unit is `unit`.
#let at(unit, x, y, body) = place(top + left, dx: x * unit - 50mm, dy: y * unit - 50mm, {
  block(width: 100mm, height: 100mm, align(center + horizon, body))
})
