#import "@local/dicehall:1.0.0": *
#import "art.typ": *

#let tracking-card(card) = {
  let is-break(round) = round in card.breaks
  let longest = calc.max(..card.columns.map(array.len))
  let word(words, row) = if row < words.len() { fitted(10.5pt, words.at(row), words.at(row)) }
  // Long lists run on within their columns, since a row for each word would not fit.
  let (height, cells) = if longest <= 12 {
    (8mm, range(longest).map(row => card.columns.map(words => word(words, row))).flatten())
  } else {
    let run-on(words) = ("", ..words).join("  ")
    (96mm, card.columns.map(run-on).map(words => align(left + top, fitted(10.5pt, words, words))))
  }
  heading-bar("Tracking card", deep, aside: "Dicey Towers")
  titled("Rounds", aside: "Those with a thick edge may be a break.", {
    track(range(1, card.rounds + 1), calc.max(card.rounds, 14), 10mm, marked: is-break, colour: "#ef7f63")
  })
  titled("Words", aside: "Each black die crosses out the first word left in its column.", ruled(
    columns: (1fr,) * 6, rows: (10mm, height), fill: (_, row) => if row == 0 { mist },
    ..range(1, 7).map(value => pip-die(value, 7mm, face: inked("#23201f"), pips: inked(white, instead: ink))),
    ..cells,
  ))
  let blunder((count, penalty)) = block(width: 100%, radius: 1.2mm, stroke: thin, fill: paper, inset: (y: 1.5mm), grid(
    columns: 100%, align: center, row-gutter: 1.3mm, tick, bold(if penalty > 0 { "-" } + str(penalty)),
  ))
  let beyond = "The last box crossed gives the penalty. Each further blunder adds " + str(card.further) + "."
  let start = if card.penalties.first() > 0 { "With none it is " + str(card.penalties.first()) + ". " }
  titled("Blunders", aside: start + beyond, grid(
    columns: (1fr,) * 12, gutter: 0.7mm, ..card.penalties.enumerate().slice(1).map(blunder),
  ))
}

#let score-sheet(guests) = {
  let total(name) = (table.cell(colspan: 7, align: right + horizon, stroke: none, bold(name)), [])
  heading-bar("Score sheet", deep, aside: "You win if the score reaches the target.")
  v(3mm)
  ruled(
    columns: (2.4fr,) + (1fr,) * 8, rows: 8mm, fill: (_, row) => if row == 0 { mist },
    ..("Guest", "Cart", "Tag", "Bags", "Room", "Meal", "Drink", "Points", "Target").map(bold),
    ..([],) * 9 * guests,
    ..total("All guests"), [], ..total("Less the penalty"), table.cell(stroke: none)[],
    ..total("Score"), table.cell(stroke: none)[],
  )
}

#let tracking(card) = grid(
  columns: 100%, rows: (1fr, auto), row-gutter: 6mm, shrunk(tracking-card(card)), score-sheet(card.guests),
)
