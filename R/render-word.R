# WordprocessingML. Lengths are in twentieths of a point, and font sizes in halves.
word_line_width <- 9026 # A4 between margins of an inch, which Letter also has room for.

# The widths of a digit and a star are shares of the font's size.
word_fonts <- list(
  spss = list(name = "Arial", digit = 0.556, star = 0.389, sizes = c(9, 8)),
  apa = list(name = "Times New Roman", digit = 0.5, star = 0.5, sizes = c(11, 10, 9, 8))
)

# Runs of text, then the marks. Letters are raised, as a star already is.
word_runs <- function(text, font, marks = "") {
  face <- sprintf("<w:rFonts w:ascii=\"%1$s\" w:hAnsi=\"%1$s\"/>", font$name)
  run <- function(text, look = "", position = "") {
    properties <- paste0("<w:rPr>", face, look, word_size(font$size), position, "</w:rPr>")
    sprintf("<w:r>%s<w:t xml:space=\"preserve\">%s</w:t></w:r>", properties, escape_xml(text))
  }
  runs <- render_text(text, function(runs, slanted, bold) {
    run(runs, paste0(
      ifelse(bold | isTRUE(font$bold), "<w:b/>", ""),
      ifelse(slanted | isTRUE(font$slanted), "<w:i/>", "")
    ))
  })
  position <- ifelse(startsWith(marks, "*"), "", "<w:vertAlign w:val=\"superscript\"/>")
  paste0(replace(runs, text == "", ""), ifelse(marks == "", "", run(marks, position = position)))
}

word_paragraph <- function(runs, align = "left", before = 20, after = 20, keep = FALSE,
                           size = NULL, level = NULL, indent = "") {
  properties <- paste0(
    ifelse(keep, "<w:keepNext/>", ""),
    sprintf("<w:spacing w:before=\"%d\" w:after=\"%d\"/>", before, after), indent,
    sprintf("<w:jc w:val=\"%s\"/>", align),
    sprintf("<w:outlineLvl w:val=\"%d\"/>", level - 1),
    sprintf("<w:rPr>%s</w:rPr>", word_size(size))
  )
  sprintf("<w:p><w:pPr>%s</w:pPr>%s</w:p>", properties, runs)
}

word_size <- function(points) sprintf("<w:sz w:val=\"%d\"/>", 2 * points)

word_cell <- function(paragraph, width, properties = "") {
  width <- sprintf("<w:tcW w:w=\"%d\" w:type=\"dxa\"/>", width)
  sprintf("<w:tc><w:tcPr>%s%s</w:tcPr>%s</w:tc>", width, properties, paragraph)
}

word_row <- function(cells, properties = "") {
  sprintf("<w:tr><w:trPr><w:cantSplit/>%s</w:trPr>%s</w:tr>", properties, cells)
}

word_border <- function(side) {
  sprintf("<w:%s w:val=\"single\" w:sz=\"6\" w:space=\"0\" w:color=\"000000\"/>", side)
}

word_cell_border <- function(side) paste0("<w:tcBorders>", word_border(side), "</w:tcBorders>")

# The size of type in which the table reads best, and of equals the largest.
word_table <- function(grid) {
  font <- word_fonts[[grid$style]]
  units <- 20 * font$digit * font$sizes
  widths <- word_line_width / units - column_gap
  grid <- typeset_grid(grid)
  options <- lapply(widths, page_panels, grid = grid, measured = measure_for_any_font(grid$columns))
  best <- which.min(vapply(options, attr, 0, "cost"))
  font$size <- font$sizes[best]
  unlist(lapply(options[[best]], word_panel, font, units[best]))
}

# A reader who lacks our font may get one that is over a quarter wider, and no word may break in it.
measure_for_any_font <- function(columns) {
  own <- typeset_columns(columns)
  edges <- ifelse(own$kind == "number", 1, column_gap)
  own$least_width <- pmax(own$least_width, 1.3 * own$widest_word + edges - column_gap)
  own$width <- pmax(own$width, own$least_width)
  own
}

# `unit` is the width of a character.
word_panel <- function(grid, font, unit) {
  widths <- as.integer(unit * (column_widths(grid$columns) + column_gap))
  table <- if (count_grid_rows(grid) > 0) word_grid(grid, font, widths)
  c(word_table_caption(grid, font), table, word_notes(grid$notes, font))
}

word_table_caption <- function(grid, font) {
  font$size <- font$size + 1
  word_caption(table_label(grid), grid$title, font, grid$title_marks, grid$style)
}

word_caption <- function(label, title, font, marks = "", style = "apa") {
  numbered <- length(label) > 0
  title <- word_runs(title, c(font, slanted = style == "apa", bold = style != "apa"), marks)
  c(
    if (numbered) word_paragraph(word_runs(label, c(font, bold = TRUE)), before = 300, keep = TRUE),
    word_paragraph(title, before = if (numbered) 60 else 300, after = 80, keep = TRUE)
  )
}

# With no notes there is still a paragraph, which keeps the table apart from what follows.
word_notes <- function(notes, font) {
  runs <- if (length(notes) > 0) word_runs(notes, font) else ""
  word_paragraph(runs, before = 40, after = 0, keep = seq_along(runs) < length(runs))
}

word_grid <- function(grid, font, widths) {
  c(
    word_table_start(widths),
    word_spanner_row(grid$columns, font, widths),
    word_header_row(grid$columns, font, widths),
    word_body_rows(grid, font, widths),
    "</w:tbl>"
  )
}

# With autofit, Word widens a column where another font needs more room than was planned.
word_table_start <- function(widths) {
  margins <- sprintf("<w:%s w:w=\"20\" w:type=\"dxa\"/>", c("left", "right"))
  c(
    sprintf("<w:tbl><w:tblPr><w:tblW w:w=\"%d\" w:type=\"dxa\"/>", sum(widths)),
    "<w:tblBorders>", word_border(c("top", "bottom")),
    "</w:tblBorders><w:tblLayout w:type=\"autofit\"/>",
    "<w:tblCellMar>", margins, "</w:tblCellMar></w:tblPr>",
    "<w:tblGrid>", sprintf("<w:gridCol w:w=\"%d\"/>", widths), "</w:tblGrid>"
  )
}

word_spanner_row <- function(columns, font, widths) {
  spans <- spanner_spans(columns)
  if (all(spans$text == "")) {
    return(NULL)
  }
  span_widths <- vapply(spanner_runs(columns), function(run) sum(widths[run]), 0L)
  borders <- ifelse(spans$text == "", "", word_cell_border("bottom"))
  properties <- paste0(sprintf("<w:gridSpan w:val=\"%d\"/>", spans$count), borders)
  word_repeated_row(word_runs(spans$text, font), font, "center", span_widths, properties)
}

word_header_row <- function(columns, font, widths) {
  runs <- marked_headers(columns, function(text, marks) word_runs(text, font, marks))
  word_repeated_row(runs, font, column_aligns(columns), widths, word_cell_border("bottom"))
}

# A row that Word shows again on each page of the table.
word_repeated_row <- function(runs, font, aligns, widths, properties) {
  paragraphs <- word_paragraph(runs, aligns, keep = TRUE, size = font$size)
  cells <- word_cell(paragraphs, widths, paste0(properties, "<w:vAlign w:val=\"bottom\"/>"))
  word_row(paste(cells, collapse = ""), "<w:tblHeader/>")
}

word_body_rows <- function(grid, font, widths) {
  rows <- count_grid_rows(grid)
  before <- ifelse(grid$breaks, 120, 20)
  # A short table stays on one page, and the last row of any stays with the notes.
  keep <- rows <= most_unbroken_rows | seq_len(rows) == rows
  cells <- Map(function(column, width, align) {
    runs <- word_runs(column$text, font, column$marks)
    numbers <- column$kind == "number"
    indent <- if (numbers) word_point_indents(column, font) else "<w:ind w:right=\"120\"/>"
    lines <- word_paragraph(runs, align, before, keep = keep, size = font$size, indent = indent)
    word_cell(lines, width, if (numbers) "<w:noWrap/>" else "")
  }, grid$columns, widths, column_aligns(grid$columns))
  word_row(do.call(paste0, cells))
}

# Indents that line up the points. A decimal tab would look for a comma in many countries.
word_point_indents <- function(column, font) {
  fractions <- fraction_part(column$text)
  # In digits, a point is a half and an E with its sign about a third over two.
  digits <- nchar(fractions) - 0.5 * nzchar(fractions) + 0.3 * grepl("E", fractions, fixed = TRUE)
  mark <- ifelse(startsWith(column$marks, "*"), font$star, 0.6 * font$digit)
  tails <- 20 * font$size * (digits * font$digit + nchar(column$marks) * mark)
  sprintf("<w:ind w:right=\"%.0f\"/>", max(tails) - tails)
}

word_prose_font <- function(size) list(name = word_fonts$apa$name, size = size)

word_writers <- list(
  table = function(block) word_table(block$grid),
  paragraph = function(block) {
    runs <- word_runs(with_minus_signs(block$text), word_prose_font(12))
    word_paragraph(runs, before = 160, after = 160)
  },
  list = function(block) {
    items <- flatten_list(block)
    font <- word_prose_font(12)
    text <- word_runs(with_minus_signs(items$text), font)
    runs <- paste0(word_runs(items$marker, font), "<w:r><w:tab/></w:r>", text)
    indent <- sprintf("<w:ind w:left=\"%d\" w:hanging=\"400\"/>", 720 + 400 * items$depth)
    word_paragraph(runs, before = 40, after = 40, indent = indent)
  },
  heading = function(block) {
    level <- heading_level(block)
    font <- c(word_prose_font(if (level == 1) 14 else 12), bold = TRUE, slanted = level > 2)
    word_paragraph(word_runs(block$text, font), before = 400, keep = TRUE, level = level)
  },
  picture = function(block) {
    size <- as.integer(914400 * picture_inches) # Drawings have their own unit, 914,400 to the inch.
    drawing <- sprintf(word_template("picture.xml"), block$number, size[1], size[2])
    c(word_caption(figure_label(block), block$title, word_prose_font(12)), word_paragraph(drawing))
  }
)

word_template <- function(name) read_template("word", name)
