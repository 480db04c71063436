// Puts each piece where pages.py says, with crop marks, bleed and a note in the margin.
#import "look.typ": *
#import "offset.typ": offset-lines, offset-scales

#let crop-marks(placed) = {
  let xs = placed.map(((_, x, _, w, _)) => (x, x + w)).flatten().dedup()
  let ys = placed.map(((_, _, y, _, h)) => (y, y + h)).flatten().dedup()
  let mark(x, y, angle) = place(line(start: (x * 1mm, y * 1mm), length: 4mm, angle: angle, stroke: 0.4pt))
  let clear = job.bleed + 1
  for x in xs {
    mark(x, calc.min(..ys) - clear, -90deg)
    mark(x, calc.max(..ys) + clear, 90deg)
  }
  for y in ys {
    mark(calc.min(..xs) - clear, y, 180deg)
    mark(calc.max(..xs) + clear, y, 0deg)
  }
}

#let margin-note(page, number) = {
  let words = (job.title, str(number) + " of " + str(job.pages.len()), page.note)
  let along(side, dx, body) = place(
    side + horizon, dx: dx, rotate(-90deg, reflow: true, text(6pt, fill: soft, body)),
  )
  along(left, 5.5mm, words.join("  ·  "))
  along(right, -5.5mm, job.credit)
}

#let document-of(kinds) = {
  set document(title: job.title + ": print and play", date: none)
  set text(font: "Inter", size: 10pt, fill: ink, ligatures: false, hyphenate: false)
  set block(spacing: 0pt)
  let kinds = kinds + (offset-lines: offset-lines, offset-scales: offset-scales)
  let drawn = job.pieces.map(piece => kinds.at(piece.kind)(piece.data))
  for (index, sheet) in job.pages.enumerate() {
    let (width, height) = sheet.size.map(side => side * 1mm)
    page(width: width, height: height, margin: 0pt, {
      // A printer's two sides never quite line up, so the backs' colour runs past the cut.
      if sheet.side == "backs" and not saving {
        for (_, x, y, w, h) in sheet.placed {
          let (x, y, w, h) = (x - 2, y - 2, w + 4, h + 4).map(length => length * 1mm)
          place(dx: x, dy: y, rect(width: w, height: h, fill: walnut))
        }
      }
      for (piece, x, y, w, h) in sheet.placed {
        place(dx: x * 1mm, dy: y * 1mm, block(width: w * 1mm, height: h * 1mm, drawn.at(piece)))
      }
      if sheet.side == "fronts" { crop-marks(sheet.placed) }
      if sheet.note != "" { margin-note(sheet, index + 1) }
    })
  }
}
