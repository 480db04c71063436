#import "@local/dicehall:1.0.0": summary-of
#import "art.typ": art, deep
#import "areas.typ": area, area-back
#import "guests.typ": guest, guest-back
#import "tracking.typ": tracking

#let summary = summary-of.with(art.cover, deep)
