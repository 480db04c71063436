#import "@local/dicehall:1.0.0": *
#import "art.typ": *

#let unit = 0.33mm
#let put = at.with(unit)
#let shape(width, height, ..style) = rect(width: width * unit, height: height * unit, ..style)
#let drawing(body) = block(width: 60 * unit, height: 63 * unit, body)

#let number(x, y, size, value) = put(x, y, shape(
  size, size, radius: 2.5 * unit, inset: 0pt, fill: if value > 0 { white } else { mist },
  stroke: deep + if value > 0 { 0.8pt } else { 0.3pt },
  centred(if value > 0 { bold(size: size * unit * 0.8, str(value)) } else { circle(radius: 0.4mm, fill: deep) }),
))

// Wider bags stand for higher numbers.
#let bags(guest) = drawing({
  let growth = (rising: 1, falling: -1, equal: 0).at(guest.bag_order)
  put(30, 28, shape(46, 52, radius: (top: 20 * unit), stroke: 1.8pt + rgb("#c99a3a")))
  let step = if guest.bags > 3 { 11.5 } else { 14 }
  for bag in range(guest.bags) {
    let width = 26 + growth * (bag - (guest.bags - 1) / 2) * 11
    put(30, 45 - bag * step, shape(width, step - 1, radius: 2.5 * unit, fill: coral, stroke: 0.8pt + brick))
    if growth == 0 { put(30, 44.5 - bag * step, bold(fill: deep, "=")) }
  }
  put(30, 54, shape(52, 4, radius: 2 * unit, fill: brick))
  for x in (14, 46) { put(x, 59, circle(radius: 3 * unit, fill: deep)) }
})

#let room(guest) = drawing({
  put(30, 31, shape(52, 58, fill: inked("#f3e6c4"), stroke: 1.6pt + deep))
  put(25, 60, shape(14, 3, fill: cream))
  put(23, 56, line(end: (10 * unit, -8 * unit), stroke: (paint: brick, thickness: 2pt, cap: "round")))
  for (n, value) in guest.room.enumerate() {
    number(18.5 + 23 * calc.rem(n, 2), 15.5 + 23 * calc.quo(n, 2), 21, value)
  }
})

#let meal(guest) = drawing({
  put(30, 31, circle(radius: 27 * unit, fill: teal, stroke: outline))
  put(30, 31, circle(radius: 7 * unit, fill: sand, stroke: outline))
  for (value, (x, y)) in guest.meal.zip(((30, 11), (50, 31), (30, 51), (10, 31))) { number(x, y, 19, value) }
})

#let drink(guest) = drawing({
  let bowl(height, ..style) = shape(48, height, radius: (bottom: 15 * unit), ..style)
  put(30, 57, ellipse(width: 38 * unit, height: 9 * unit, fill: sand, stroke: 0.7pt + brick))
  put(30, 27.5, bowl(29, fill: inked("#f6cf6e")))
  put(30, 25, bowl(34, stroke: 1.2pt + deep))
  put(30, 49, shape(1.4, 14, fill: deep))
  put(30, 56, shape(18, 1.4, fill: deep))
  put(30, 26, bold(size: 12.5pt, guest.drink.dedup().map(str).join("–")))
})

#let wish(picture, caption, detail, points) = panel(align(center, {
  picture
  block(above: 1mm, bold(size: 7.5pt, caption))
  block(above: 1.1mm, text(7pt, fill: soft, detail))
  block(above: 1.2mm, bold(size: 8.5pt, fill: rgb("#a03a22"), str(points) + if points == 1 { " point" } else { " points" }))
}))

// A guest of a designer's own borrows a built-in face.
#let portrait(name) = {
  let faces = art.portraits.values()
  let pick = calc.rem(name.codepoints().map(str.to-unicode).sum(), faces.len())
  box(radius: 50%, clip: true, picture(art.portraits.at(name, default: faces.at(pick)), width: 11mm))
}

#let guest(guest) = card-panel(fill: inked("#f7efdc"), {
  let among(unit, (phrase, numbers)) = (phrase, unit + " " + numbers.map(str).join(", ", last: " or "))
  block(width: 100%, height: 16mm, outset: (x: bleed, top: bleed), inset: (x: 3mm, top: 3mm, bottom: 2mm), fill: inked("#1d5c5e"), stroke: (bottom: outline), {
    set text(fill: inked("#fdf5e2", instead: deep))
    grid(
      columns: (auto, 1fr, auto), rows: 100%, gutter: 2mm, align: horizon, portrait(guest.name),
      text(font: ("Cinzel", "Inter"), weight: 700, fitted(14pt, guest.name, guest.name)),
      align(center, text(6.5pt, "target") + block(above: 1.2mm, bold(size: 14pt, str(guest.target)))),
    )
  })
  let count = str(guest.bags) + if guest.bags == 1 { " bag" } else { " bags, " + guest.bag_order }
  pad(x: 2.5mm, top: 2mm, grid(
    columns: (1fr, 1fr), rows: 34mm,
    wish(bags(guest), count, "from the bottom", guest.points.at(0)),
    wish(room(guest), ..among("room", guest.room_wish), guest.points.at(1)),
    wish(meal(guest), ..among("table", guest.meal_wish), guest.points.at(2)),
    wish(drink(guest), "a full glass", "with this sum", guest.points.at(3)),
  ))
})

#let guest-back(_) = card-panel(edged: false, fill: inked(walnut), inset: 4mm, {
  let gilt = inked(brass, instead: brick)
  set text(fill: inked("#f3ead6", instead: brick))
  panel(radius: 2.5mm, fill: inked("#8f3823"), stroke: 1pt + gilt, inset: 1.5mm, {
    panel(radius: 1.5mm, stroke: 0.5pt + gilt, centred({
      display(size: 12pt, "Dicey Towers")
      block(spacing: 6mm, radius: 2mm, clip: true, stroke: 1pt + gilt, picture(art.cover, width: 44mm))
      display(size: 20pt, "Guest")
    }))
  })
})
