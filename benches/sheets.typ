#let job = json(bytes(sys.inputs.job))
#set text(font: "Source Sans 3")
#set page(
  paper: "a4",
  margin: (x: 9.75mm, top: 14mm, bottom: 14mm),
  footer: text(7.5pt)[#job.footer #h(1fr) #box(line(length: 50mm))],
)

#let card(numbers) = block(width: 180pt, height: 252pt, inset: 11pt, stroke: 0.3pt, {
  block(width: 100%, height: 221pt, inset: 7pt, radius: 5pt, stroke: 0.8pt, below: 3pt, {
    set text(19pt, weight: "semibold")
    grid(columns: 4 * (34pt,), rows: 26pt, align: right + horizon, ..numbers.map(str))
  })
  align(center, text(8pt, style: "italic", job.caption))
})

#for cards in job.sets {
  grid(columns: 3, ..cards.map(card))
  pagebreak(weak: true)
}
