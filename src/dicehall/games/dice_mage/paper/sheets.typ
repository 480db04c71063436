#import "@local/dicehall:1.0.0": *
#import "art.typ": coin, dusk, icon, look-of

/// Gold's label on a marker or a track. G is the letter of green mana, if a school has it.
#let gold-label(colours) = if "G" in colours { "1" } else { "G" }

#let offer(name, price, note: none, mark: tick) = block(
  width: 100%, height: 12mm, inset: (x: 2mm), radius: 1.5mm, fill: paper, stroke: thin, grid(
    columns: (auto, 1fr, auto), rows: 100%, gutter: 2mm, align: horizon, mark,
    par(leading: 0.4em, bold(size: 9.5pt, name) + if note != none { "\n" + text(7pt, fill: soft, note) }),
    coin("gold", price, size: 6.5mm),
  ),
)
#let offers(..cells) = grid(columns: (1fr,) * 3, gutter: 1.5mm, ..cells)
#let again = text(11pt, fill: soft, box(width: 4.5mm, align(center, "+")))

#let priced(price, size) = grid(columns: 2, gutter: 1.2mm, align: horizon, tick, coin("gold", price, size: size))

#let income(settings) = {
  let face(value) = block(width: 100%, height: 19mm, radius: 1.5mm, fill: paper, stroke: thin, inset: 2mm, {
    set align(center)
    let pays = if value in (2, 3) { priced(settings.at("face " + str(value) + " price"), 6mm) } else {
      text(8pt, fill: soft, if value == 1 { "pays nothing" } else { "pays 1 gold" })
    }
    grid(rows: (8mm, 6mm), row-gutter: 1mm, align: center + horizon, pip-die(value, 8mm), pays)
  })
  grid(columns: (1fr,) * 6, gutter: 1.5mm, ..range(1, 7).map(face))
  let bought = range(settings.dice, settings.at("most dice"))
  let die(owned) = block(width: 100%, inset: (y: 1.5mm), radius: 1.5mm, fill: paper, stroke: thin, grid(
    columns: 100%, row-gutter: 1.2mm, align: center, text(7.5pt, "die " + str(owned + 1)),
    priced(calc.max(owned - settings.at("die discount"), 0), 5.5mm),
  ))
  v(1.5mm)
  grid(columns: (1fr,) * 10, gutter: 1.5mm, ..bought.map(die))
}

#let army(settings, classes) = offers(..classes.map(name => {
  let bonus = "+" + str(settings.at("upgrade bonus"))
  let upgrade(stat) = offer(bonus + " " + stat, settings.at("upgrade " + name + " price"), note: "for each " + name + " of yours")
  (offer(name, settings.at("unlock " + name + " price"), note: "unlock, to recruit"), upgrade("ATK"), upgrade("DEF"))
}).flatten())

#let magic(settings, schools) = {
  let drawn = str(settings.at("cards drawn"))
  let setting = "draw " + str(settings.at("traps drawn")) + ", set 1; at most " + str(settings.at("most traps")) + " set"
  offers(
    ..schools.pairs().map(((name, colour)) => offer(
      name, settings.at("school price"), note: "face ____ pays " + colour + "; draw " + drawn,
    )),
    offer("Draw " + drawn, settings.at("draw price"), note: "shuffle an open school first", mark: again),
    offer("Traps", settings.at("unlock traps price"), note: "unlock, to set them"),
    offer("Set a trap", settings.at("trap price"), note: setting, mark: again),
  )
}

#let purse(kind, label) = (
  coin(kind, label, size: 8mm), track(range(0, 20), 20, 9mm),
)

#let character((settings, classes, schools)) = shrunk({
  heading-bar("Character sheet", dusk, aside: "Mage " + box(width: 55mm, stroke: (bottom: 0.5pt + inked(white, instead: ink))))
  titled("Life", aside: "You start with " + str(settings.life) + ". Past 60, lap the track with a second marker.", {
    track(range(1, 61), 20, 9mm, marked: n => n == calc.rem(settings.life - 1, 60) + 1)
  })
  titled("Gold and mana", aside: "They keep from turn to turn.", grid(
    columns: (auto, 1fr), gutter: 1mm, ..purse("gold", gold-label(schools.values())),
    ..schools.values().map(c => purse(c, c)).flatten(),
  ))
  titled("Income", aside: "You start with " + str(settings.dice) + " dice. Buy a face to make it pay gold.", income(settings))
  titled("Army", aside: "Unlock a class before you upgrade it.", army(settings, classes))
  titled("Magic and traps", aside: "A school takes a face from 2 to 6 for good, and that face pays no gold.", magic(settings, schools))
})

#let capacity((strips,)) = {
  let slot(strip, number) = panel(inset: 1.5mm, panel(radius: 2.5mm, fill: paper, stroke: (paint: soft, thickness: 0.6pt, dash: "dashed"), centred({
    icon("shield", inked("#e6d9ba", instead: luma(70%)), 28mm, hollow: saving)
    block(above: 4mm, display(size: 15pt, "Slot " + str(number)))
    block(above: 3mm, text(9pt, fill: soft, "Capacity sheet " + str(strip.sheet)))
    block(above: 3mm, height: 7mm, if strip.price > 0 { coin("gold", strip.price) } else { text(9pt, fill: soft, "yours from the start") })
  })))
  grid(rows: (1fr,) * 3, ..strips.map(strip => panel(stroke: thin, grid(
    columns: (1fr,) * 3, rows: 100%, ..strip.slots.map(slot.with(strip)),
  ))))
}

#let counters((colours, freezes)) = {
  let chip(body) = panel(stroke: 0.3pt + luma(55%), fill: paper, centred(body))
  let chips(across: 10, ..kinds) = grid(
    columns: (1fr,) * across, rows: 189mm / across,
    ..kinds.pos().map(((count, body)) => (chip(body),) * count).flatten(),
  )
  let red = rgb("#b3150a")
  let wound(amount) = circle(radius: 7mm, fill: inked(red), stroke: red, inset: 0pt, {
    centred(bold(size: 17pt, fill: inked(white, instead: red), "-" + str(amount)))
  })
  heading-bar("Counters", dusk, aside: "Glue them to card, and cut along the lines.")
  titled("Markers", aside: "For the tracks on the character sheets.", chips(
    across: 20, (4, icon("hearts", red, 6.5mm)), (4, coin("gold", gold-label(colours))),
    ..colours.map(c => (4, coin(c, c))),
  ))
  titled("Damage", aside: "It heals when the turn ends.", chips((20, wound(1)), (10, wound(2)), (10, wound(3))))
  titled("Lasting bonuses", chips((if freezes { 10 } else { 30 }, bold(size: 12pt, "+1/+1")), (10, bold(size: 12pt, "+1/+0"))))
  if freezes {
    titled("Frozen", aside: "Take it off in place of untapping the unit.", {
      chips((10, icon("snowflake-2", rgb("#28649a"), 11mm, hollow: saving)))
    })
  }
  titled("Just arrived", aside: "It cannot attack until your next turn.", {
    chips((10, icon("night-sleep", rgb("#243b6b"), 11mm, hollow: saving)))
  })
}
