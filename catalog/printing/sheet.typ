// One game's sheets. Everything comes in as JSON, and strings are never evaluated.
#let sheet = json(bytes(sys.inputs.sheet))
#let accent = rgb("#b93417")
#let quiet = luma(90)
#let display(size, body) = text(font: ("Fraunces", "Source Sans 3"), size: size, weight: 700, body)
#let drawing(it) = image(bytes(it.svg), format: "svg", width: it.width * 1mm)

#set document(title: sheet.title, date: none)
#set text(font: ("Source Sans 3", "Accents", "DejaVu Sans Mono"), size: 9.5pt, lang: sheet.language)
#set par(leading: 0.5em, spacing: 0.8em)
// The type area fits Letter too, whose pages are these with other edges.
#set page(paper: "a4", margin: (x: 11.5mm, top: 20mm, bottom: 26mm), footer-descent: 2.5mm, footer: context {
  set text(7.5pt, quiet)
  [#sheet.title · #sheet.footer #h(1fr) #counter(page).display("1 / 1", both: true)]
})
#show heading.where(level: 1): it => block(above: 1.3em, below: 0.6em, sticky: true, display(12.5pt, it.body))
#show heading.where(level: 2): it => block(above: 1.1em, below: 0.55em, sticky: true, text(10pt, accent, it.body))
#set table(stroke: 0.3pt + luma(150), inset: 3pt)

#let prose(node) = {
  if type(node) == str { return node }
  let kind = node.kind
  if kind == "figure" {
    return block(breakable: false, grid(
      columns: (50mm, 1fr), gutter: 3mm, align: bottom,
      drawing((svg: node.svg, width: 50)), text(8.5pt, quiet, node.caption),
    ))
  }
  if kind == "diagram" {
    return block(breakable: false, width: 100%, align(center, {
      block(below: 1.5mm, drawing(node))
      text(8.5pt, quiet, node.caption)
    }))
  }
  if kind == "table" {
    set text(8.5pt)
    return table(columns: node.rows.first().len(), ..node.rows.flatten().map(prose))
  }
  let parts = node.children.map(prose)
  let body = parts.sum(default: [])
  if kind == "section" { heading(level: 1, body) }
  else if kind == "heading" { heading(level: 2, body) }
  else if kind == "paragraph" { body + parbreak() }
  else if kind in ("strong", "th") { strong(body) }
  else if kind in ("dt", "admonition_title") { block(sticky: true, below: 0.5em, strong(body)) }
  else if kind == "dd" { pad(left: 1em, body) }
  else if kind == "s" { strike(body) }
  else if kind == "em" { emph(body) }
  else if kind == "bullet_list" { list(..parts) }
  else if kind == "ordered_list" { enum(..parts) }
  else if kind == "hardbreak" { linebreak() }
  else { body }
}

#block(below: 3mm, display(26pt, sheet.title))
#text(accent, weight: 600, sheet.byline)

#text(10.5pt, sheet.summary)

#text(8pt, quiet, sheet.credit)
#line(length: 100%, stroke: 0.6pt)

#columns(2, gutter: 7mm, {
  heading(level: 1, sheet.making.heading)
  list(..sheet.making.lines)
  for die in sheet.dice {
    heading(level: 2, die.name)
    table(columns: die.faces.len(), align: center + horizon, ..die.throws.map(drawing), ..die.faces.map(drawing))
  }
  sheet.rules.map(prose).sum(default: [])
})

#let label(words) = block(above: 4mm, below: 1.5mm, sticky: true, text(9pt, weight: 600, words))
#pagebreak(weak: true)
#for board in sheet.boards {
  block(breakable: false, above: 4mm, width: 100%, {
    label(board.name)
    align(center, box(stroke: 0.2mm + luma(140), drawing(board)))
  })
}
#for part in sheet.parts {
  label(part.name)
  for row in part.rows { block(above: 0mm, below: 0mm, inset: (bottom: -0.4mm), drawing(row)) }
}
