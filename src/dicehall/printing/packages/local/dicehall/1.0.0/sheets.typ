// Parts of the full-page sheets.
#import "look.typ": *
#import "fitting.typ": fitted

#let heading-bar(title, colour, aside: none) = block(
  width: 100%, inset: (x: 4mm, y: 3.2mm), radius: 2mm, fill: inked(colour), stroke: outline, {
    set text(fill: inked("#f3ead6", instead: ink))
    display(size: 16pt, title) + h(1fr) + aside
  },
)

#let titled(title, aside: none, body) = block(width: 100%, above: 5mm, {
  block(width: 100%, below: 2.5mm, inset: (bottom: 1.6mm), stroke: (bottom: 1pt + inked("#a87a22", instead: soft)), {
    display(size: 12pt, title) + h(1fr) + text(8pt, fill: soft, aside)
  })
  body
})

#let tick = box(width: 4.5mm, height: 4.5mm, radius: 0.8mm, stroke: 0.8pt + ink, fill: white)

/// A table to write in, with a shaded first row.
#let ruled(..cells) = table(
  stroke: thin, align: center + horizon, inset: 1.2mm,
  fill: (_, row) => if row == 0 { shade }, ..cells,
)

/// Numbered spaces to move a marker along.
#let track(numbers, across, height, marked: n => false, colour: brass) = grid(
  columns: (1fr,) * across, rows: height, gutter: 0.7mm,
  ..numbers.map(n => panel(
    radius: 1.2mm, stroke: if marked(n) { 1.4pt + ink } else { thin },
    fill: if marked(n) { inked(colour) } else { paper }, centred(bold(str(n))),
  )),
)

/// The rules on one page.
#let summary-of(cover, colour, rules) = grid(
  rows: (44mm, 1fr), row-gutter: 5mm,
  panel(radius: 2.5mm, clip: true, fill: inked(colour), stroke: outline, grid(
    columns: (72mm, 1fr), rows: 100%, align: horizon, picture(cover, width: 72mm),
    pad(x: 6mm, {
      set text(fill: inked("#f3ead6", instead: ink))
      block(below: 4mm, display(size: 28pt, fill: inked(brass, instead: ink), rules.title))
      text(9.5pt, rules.needs)
    }),
  )),
  {
    let section(part) = {
      block(
        width: 100%, above: 1.5em, below: 0.7em, inset: (bottom: 0.4em),
        stroke: (bottom: 1pt + inked("#a87a22", instead: soft)), display(size: 1.25em, part.heading),
      )
      for (lead, words) in part.paragraphs { par(if lead != "" { bold(lead) + " " } + words) }
    }
    let half = calc.ceil(rules.sections.len() / 2)
    let column(parts) = parts.map(section).join()
    set par(leading: 0.55em, spacing: 0.85em)
    fitted(13.5pt, "", grid(
      columns: (1fr, 1fr), gutter: 7mm, ..rules.sections.chunks(half).map(column),
    ))
  },
)
