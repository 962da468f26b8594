// Draws a Layout. All text arrives as JSON strings, which Typst never reads as markup.
#let data = json(bytes(sys.inputs.layout))
#let colour = data.colours.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let full = data.text_width_pt * 1pt

#set document(title: data.title + ": " + data.subtitle, date: auto)
#set text(
  font: "Libertinus Serif", size: if data.landscape { 10pt } else { 11pt }, fill: colour.ink,
  lang: "en", hyphenate: false, ligatures: false,
)
#set list(spacing: 0.55em)
#set par(leading: 0.5em, spacing: if data.landscape { 0.75em } else { 0.95em })
#set page(
  paper: "a4", flipped: data.landscape,
  margin: (x: (if data.landscape { 842pt } else { 595pt } - full) / 2, top: 42pt, bottom: 52pt),
  footer: context text(size: 8.5pt, fill: colour.muted, grid(
    columns: (1fr, auto), column-gutter: 2em,
    data.footer, [Page #counter(page).display("1 of 1", both: true)],
  )),
)
#show heading: set text(fill: colour.accent, weight: "semibold")
#show heading.where(level: 1): set text(size: 14pt)
#show heading.where(level: 1): set block(above: 18pt, below: 8pt)
#show heading.where(level: 2): set text(size: 11.5pt)
#show heading.where(level: 2): set block(above: 13pt, below: 7pt)

// A word wider than its column may break anywhere, so that nothing runs over an edge.
#let fitted(words, width) = {
  show regex("\S{" + str(calc.max(2, int(width / 7pt))) + ",}"): word => context {
    let letters = word.text.clusters()
    if letters.map(l => measure(l).width).sum() > width { letters.join(box()) } else { word }
  }
  words
}

#let run(it) = {
  if it.style == "plain" { it.text }
  else if it.style == "strong" { strong(it.text) }
  else if it.style == "muted" { text(fill: colour.muted, it.text) }
  else if it.style == "code" { text(font: "DejaVu Sans Mono", size: 7.5pt, it.text) }
  else { text(fill: colour.at(it.style), weight: "bold", it.text) }
}

#let paragraph(it, width) = {
  let inset = if it.kind == "body" { 0pt } else { 12pt }
  let words = fitted(it.runs.map(run).sum(default: []), width - inset)
  if it.kind == "section" { heading(level: 1, words) }
  else if it.kind == "subsection" { heading(level: 2, words) }
  else if it.kind == "bullet" { list(words) }
  else if it.kind == "quote" {
    block(
      above: 0.55em, inset: (left: 6pt, y: 1pt), stroke: (left: 1.2pt + colour.rule),
      words,
    )
  } else if it.kind == "human" {
    block(
      width: 100%, inset: (left: 4pt, right: 2pt, y: 1pt), outset: (y: 3pt),
      fill: colour.human_shade, stroke: (left: 1.5pt + colour.human),
      text(fill: colour.human, words),
    )
  } else { par(words) }
}

#let tabulate(it) = {
  set text(size: 0.9em)
  let titles = it.columns.map(column => table.cell(
    fill: colour.accent, text(fill: white, weight: "bold", column.title),
  ))
  let cells = it.rows.zip(it.short).map(((cells, short)) => cells.enumerate().map(((n, cell)) => {
    let lines = cell.map(line => paragraph(line, it.widths.at(n) * 1pt - 10pt))
    table.cell(
      breakable: not short, fill: if it.columns.at(n).label { colour.shade },
      lines.sum(default: []),
    )
  }))
  table(
    columns: it.widths.map(width => width * 1pt), stroke: 0.5pt + colour.rule, inset: 5pt,
    ..if it.headed { (table.header(..titles),) }, ..cells.flatten(),
  )
}

#block(below: 9pt, text(size: 22pt, weight: "semibold", fill: colour.accent, data.title))
#block(below: 14pt, text(size: 13pt, fill: colour.muted, fitted(data.subtitle, full)))
#for (part, next) in data.parts.zip(data.parts.slice(1) + (none,)) {
  if part.kind == "table" { tabulate(part) }
  else if part.kind == "figure" {
    let width = calc.min(part.width_pt * 1pt, full)
    block(image(bytes(part.svg), format: "svg", width: width, alt: part.description))
  } else if part.kind == "body" and next != none and next.kind in ("figure", "table") {
    block(sticky: true, paragraph(part, full))
  } else { paragraph(part, full) }
}
