#import "@local/dicehall:1.0.0": summary-of
#import "art.typ": art, dusk
#import "cards.typ": back, card
#import "sheets.typ": capacity, character, counters

#let summary = summary-of.with(art.cover, dusk)
