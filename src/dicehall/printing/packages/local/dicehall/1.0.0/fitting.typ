// Makes text of any length stay inside its box.

/// The body in the largest type, up to `size`, at which it fits the room that it is given.
/// `words` is its text, so that the widest word can be kept whole.
#let fitted(size, words, body) = layout(room => {
  let long = regex("\S{25,}")
  let whole = words.replace(long, "").split()
  let widest = calc.max(1pt, ..whole.map(word => measure(text(size, word)).width))
  let set-in(points) = block(width: room.width, text(points, {
    show long: word => word.text.clusters().map(box).join()
    body
  }))
  let points = size * calc.min(1, 0.98 * room.width / widest)
  while points > 1pt and measure(set-in(points)).height > room.height { points *= 0.95 }
  set-in(points)
})

/// The body, laid out at the full width and then scaled down if it is too large.
#let shrunk(body) = layout(room => {
  let size = measure(body, width: room.width)
  let factor = calc.min(1, room.height / calc.max(size.height, 1pt))
  scale(factor * 100%, reflow: true, block(width: room.width, height: size.height, body))
})
