// The screens' colours and type, and what becomes of them when ink is saved.
#let job = json(bytes(sys.inputs.job))
#let saving = job.saving
#let bleed = job.bleed * 1mm

#let ink = rgb("#2a1f16")
#let soft = rgb("#66563f")
#let walnut = rgb("#2a1a10")
#let brass = rgb("#e3b75c")
#let thin = 0.5pt + soft

/// The colour, or its stand-in when ink is saved.
#let inked(colour, instead: white) = if saving { instead } else { rgb(colour) }
#let paper = inked("#f7efdc")
#let shade = inked("#e6d9ba")
#let outline = if saving { thin }

#let display(..style, body) = text(font: ("Cinzel", "Inter"), weight: 700, ..style, body)
#let bold(..style, body) = text(weight: 700, ..style, body)
#let panel(..style, body) = block(width: 100%, height: 100%, ..style, body)
/// A card's ground. Its colour runs on into the bleed, or else a hairline shows where to cut.
#let card-panel(edged: true, ..style, body) = panel(
  outset: bleed, stroke: if edged and bleed == 0mm { 0.2pt + luma(45%) }, ..style, body,
)
#let centred(body) = align(center + horizon, body)

/// One of the screens' SVG pictures. With ink saved it is drawn in outline.
#let picture(svg, ..size) = {
  let style = "text{font-family:Inter;font-weight:700}.scenery text{text-anchor:middle;dominant-baseline:central}"
  if saving {
    style += "rect,path,circle,ellipse{fill:#fff;stroke:#8a8a8a;stroke-width:.7;opacity:1}"
    style += "[fill=none]{fill:none}text{fill:#222}"
  }
  let named = svg.replace("<svg", "<svg xmlns='http://www.w3.org/2000/svg'", count: 1)
  image(bytes(named.replace("</svg>", "<style>" + style + "</style></svg>")), format: "svg", ..size)
}

/// A die's face, with pips.
#let pip-die(value, size, face: white, pips: ink) = box(
  width: size, height: size, radius: size / 5, fill: face, stroke: thin, {
    let spots = ((), (4,), (2, 6), (2, 4, 6), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))
    for spot in spots.at(value) {
      let (x, y) = (calc.rem(spot, 3), calc.quo(spot, 3)).map(n => size * (0.17 + 0.24 * n))
      place(top + left, dx: x, dy: y, circle(radius: size * 0.09, fill: pips))
    }
  },
)
