#import "@local/dicehall:1.0.0": *
#import "art.typ": art, coin, icon, look-of

#let keywords = (
  FLYING: ("feathered-wing", "Only a flying or ranged unit can block it."),
  RANGED: ("high-shot", "It can block a flying unit."),
  ARMOR: ("shield", "Each hit on it is 1 smaller."),
  LIFELINK: ("hearts", "You gain as much life as it deals damage."),
  HASTE: ("sprint", "It can attack and tap at once."),
  TRAMPLE: ("boot-stomp", "Spare damage goes past its blockers."),
  DEADLY: ("poison-bottle", "Any unit that it damages dies."),
  LURE: ("fishing-hook", "It must be blocked if it can be."),
)
#let by-kind = (unit: "broadsword", spell: "magic-swirl", trap: "wolf-trap")
#let cream = inked("#fffaf0")

#let cost(spelt) = {
  let (numeral, letters) = spelt.match(regex("^(\d*)(.*)$")).captures
  let size = calc.min(7mm, 52mm / (letters.len() + 1))
  if numeral != "" { coin(if letters == "" { "gold" } else { "any" }, numeral, size: size) }
  for letter in letters { coin(letter, letter, size: size) }
}

#let words(card) = {
  // A keyword is explained where the card has little else to say.
  let has-room = card.text.len() + card.flavour.len() + 50 * card.keywords.len() <= 110
  let keyword(word) = {
    let (sign, meaning) = keywords.at(word)
    box(box(baseline: 0.2em, icon(sign, ink, 1.1em)) + h(0.25em) + bold(word))
    if has-room { " " + text(0.88em, fill: soft, meaning) }
  }
  set par(leading: 0.45em, spacing: 0.7em)
  show regex("[+-]\d+/[+-]\d+"): box
  if card.keywords != () { par(card.keywords.map(keyword).join(if has-room { "\n" } else { "  " })) }
  if card.text != "" { par(card.text) }
  if card.flavour != "" { par(text(0.92em, style: "italic", fill: soft, card.flavour)) }
}

#let card(card) = {
  let look = look-of(card.frame)
  let edge = if saving { 0.8pt + look.line }
  let said = card.text + " " + card.flavour
  // The picture gives way to a long text, and takes the room of a missing one.
  let words-height = if said == " " and card.keywords == () { 0mm } else {
    calc.clamp(calc.sqrt(said.len() + 12 * card.keywords.len()) * 1.9, 22, 52) * 1mm
  }
  let sign = if card.icon in art.icons { card.icon } else { by-kind.at(card.kind) }
  let classes = card.classes.join(" ") + if card.deck == "tokens" { " token" }

  let name = pad(x: 1mm, centred({
    set text(font: ("Cinzel", "Inter"), weight: 700, fill: look.label)
    set par(leading: 0.3em)
    fitted(12pt, card.name, card.name)
  }))
  let glow = gradient.radial(look.field.lighten(16%), look.field, radius: 62%)
  let scene = panel(radius: 1.2mm, fill: if not saving { glow }, stroke: edge, {
    if card.art == "" { centred(icon(sign, look.figure, 88%, hollow: saving)) } else {
      let picture = image("/pictures/" + card.art, width: 100%, height: 100%, fit: "cover")
      block(width: 100%, height: 100%, radius: 1.2mm, clip: true, picture)
    }
    if card.deck != "tokens" { place(top + left, dx: -0.6mm, dy: -0.6mm, cost(card.cost)) }
  })
  let rules = panel(radius: 1.2mm, fill: cream, stroke: edge, inset: 1.8mm, fitted(10pt, said, words(card)))
  let foot = grid(
    columns: (1fr, auto), rows: 100%, align: horizon, gutter: 1mm,
    pad(left: 0.6mm, text(weight: 700, fill: look.label, fitted(8.5pt, classes, classes))),
    if card.kind == "unit" {
      box(height: 100%, inset: (x: 2mm), radius: 1.2mm, fill: cream, stroke: edge, {
        bold(size: 15pt, str(card.atk) + "/" + str(card.defence))
      })
    },
  )
  let rows = ((7.5mm, name), (1fr, scene), (words-height, rules), (7mm, foot))
  let shown = rows.filter(((height, _)) => height != 0mm)
  card-panel(fill: look.frame, inset: (top: 2.5mm, rest: 3mm), grid(
    columns: 100%, rows: shown.map(array.first), row-gutter: 1.2mm, ..shown.map(array.last),
  ))
}

#let back(deck) = {
  let look = look-of(deck.frame)
  let gilt = inked(brass, instead: look.line)
  card-panel(edged: false, fill: inked(walnut), inset: 4mm, panel(radius: 2.5mm, fill: look.frame, stroke: 1pt + gilt, {
    set text(fill: look.label)
    place(center + top, dy: 8mm, display(size: 17pt, "Dice Mage"))
    place(center + horizon, circle(radius: 22mm, stroke: (paint: gilt, thickness: 1.2mm, dash: (0.4mm, 2.48mm))))
    place(center + horizon, circle(radius: 19.5mm, fill: look.field, stroke: 1pt + gilt))
    place(center + horizon, icon(look.sign, look.figure, 26mm, hollow: saving))
    place(center + bottom, dy: -8mm, display(size: 13pt, deck.title))
  }))
}
