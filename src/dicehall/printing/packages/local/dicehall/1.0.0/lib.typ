// What a game's kit.typ may use.
#import "look.typ": *
#import "fitting.typ": fitted, shrunk
#import "sheets.typ": heading-bar, ruled, summary-of, tick, titled, track
#import "document.typ": document-of
