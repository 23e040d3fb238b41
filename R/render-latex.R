latex_packages <- c("array", "booktabs", "longtable")
latex_characters_per_line <- 104

latex_marked <- function(text, marks, command = "%s") {
  marks <- ifelse(marks == "", "", sprintf(command, paste0("\\textsuperscript{", marks, "}")))
  paste0(latex_text(text), marks)
}

latex_table <- function(grid) {
  panels <- page_panels(typeset_grid(grid), latex_characters_per_line - column_gap)
  c(
    "\\begingroup\\footnotesize", paste0("\\setlength{\\tabcolsep}{", latex_width(0.6), "}"),
    unlist(lapply(panels, latex_panel)), "\\endgroup", ""
  )
}

latex_width <- function(characters) {
  sprintf("%.4f\\linewidth", characters / latex_characters_per_line)
}

# A column as wide as some characters, with a little of the gap to spare for wide letters.
latex_box <- function(width, align, kind = "p") {
  sprintf(">{\\%s\\arraybackslash}%s{%s}", align, kind, latex_width(width + 0.8))
}

latex_aligns <- function(columns) ifelse(is_number_column(columns), "raggedleft", "raggedright")

latex_column_spec <- function(columns) {
  paste(latex_box(column_widths(columns), latex_aligns(columns)), collapse = "")
}

latex_head <- function(columns) {
  headers <- marked_headers(columns, latex_marked)
  header_row <- latex_head_row(headers, column_widths(columns), 1, latex_aligns(columns))
  c("\\toprule", latex_spanners(spanner_spans(columns)), header_row, "\\midrule")
}

latex_spanners <- function(spans) {
  named <- nzchar(spans$text)
  rules <- sprintf("\\cmidrule(lr){%d-%d}", spans$first, spans$first + spans$count - 1L)
  if (any(named)) {
    c(latex_head_row(latex_text(spans$text), spans$width, spans$count, "centering"), rules[named])
  }
}

latex_head_row <- function(text, widths, counts, aligns) {
  cells <- sprintf("\\multicolumn{%d}{%s}{%s}", counts, latex_box(widths, aligns, "b"), text)
  paste(paste(cells, collapse = " & "), "\\\\")
}

latex_rows <- function(grid) {
  cells <- lapply(grid$columns, function(column) {
    if (column$kind != "number") {
      return(latex_marked(column$text, column$marks))
    }
    numbers <- latex_marked(column$text, column$marks, "\\rlap{%s}")
    if (grid$style == "apa") paste0(numbers, latex_padding(column)) else numbers
  })
  paste0(ifelse(grid$breaks, "\\addlinespace ", ""), do.call(paste, c(cells, sep = " & ")), " \\\\")
}

# Lines up the points, and keeps room for the marks, which take none of their own.
latex_padding <- function(column) {
  longest_mark <- column$marks[which.max(nchar(column$marks))]
  padding <- latex_marked(point_padding(column$text), longest_mark)
  ifelse(column$text == "" | padding == "", "", sprintf("\\phantom{%s}", padding))
}

latex_panel <- function(grid) {
  long <- count_grid_rows(grid) > most_unbroken_rows
  if (long) latex_long_panel(grid) else latex_short_panel(grid)
}

# One unbreakable box.
latex_short_panel <- function(grid) {
  note_width <- min(max(run_width(grid$columns) + column_gap, 60), latex_characters_per_line)
  c(
    "\\par\\medskip\\noindent\\begin{minipage}{\\linewidth}",
    latex_table_caption(grid),
    if (count_grid_rows(grid) > 0) latex_tabular(grid),
    sprintf("\\par\\smallskip\\parbox{%s}{\\raggedright", latex_width(note_width)),
    latex_notes(grid),
    "}\\end{minipage}\\par\\medskip"
  )
}

latex_tabular <- function(grid) {
  begin <- sprintf("\\begin{tabular}{%s}", latex_column_spec(grid$columns))
  c(begin, latex_head(grid$columns), latex_rows(grid), "\\bottomrule", "\\end{tabular}")
}

# Runs over pages, and repeats its head on each.
latex_long_panel <- function(grid) {
  columns <- grid$columns
  head <- latex_head(columns)
  caption <- paste(latex_table_caption(grid), collapse = "")
  caption <- sprintf("\\parbox[b]{\\linewidth}{%s}", caption)
  c(
    "\\par\\medskip",
    sprintf("\\setlength{\\%s}{0pt}", c("LTleft", "LTpre", "LTpost", "parskip")),
    sprintf("\\begin{longtable}{%s}", latex_column_spec(columns)),
    sprintf("\\multicolumn{%d}{@{}l}{\\rlap{%s}}\\\\", length(columns), caption),
    head, "\\endfirsthead", head, "\\endhead",
    latex_rows(grid), "\\bottomrule", "\\end{longtable}",
    sprintf("\\noindent %s", latex_notes(grid))
  )
}

latex_table_caption <- function(grid) {
  latex_caption(table_label(grid), grid$title, grid$title_marks, grid$style)
}

latex_caption <- function(label, title, marks = "", style = "apa") {
  template <- if (style == "apa") "\\textit{%s}" else "\\textbf{%s}"
  title <- sprintf(template, latex_marked(title, marks))
  paste0(c(sprintf("\\textbf{%s}", latex_text(label)), title), "\\par\\smallskip")
}

latex_notes <- function(grid) sprintf("%s\\par", latex_text(grid$notes))

latex_list <- function(block) {
  items <- Map(function(item, marker) {
    line <- sprintf("\\item[%s] %s", latex_text(marker), latex_prose(item$text))
    c(line, unlist(lapply(item$lists, latex_list)))
  }, block$items, list_markers(block))
  c("\\begin{itemize}", unlist(items), "\\end{itemize}")
}

# A box keeps the caption on the picture's page.
latex_figure <- function(block) {
  c(
    "\\par\\medskip\\noindent\\begin{minipage}{\\linewidth}",
    latex_caption(figure_label(block), block$title),
    sprintf("\\includegraphics[width=0.85\\linewidth]{%s}", block$file),
    "\\end{minipage}\\par\\medskip", ""
  )
}

latex_writers <- list(
  table = function(block) latex_table(block$grid),
  paragraph = function(block) {
    # Inline, so that a long equation can break across lines.
    equation <- c("\\begin{center}", paste0("$", block$latex, "$"), "\\end{center}")
    c(if (is.null(block$latex)) latex_prose(block$text) else equation, "")
  },
  list = function(block) c(latex_list(block), ""),
  heading = function(block) {
    depth <- strrep("sub", min(heading_level(block), 3) - 1)
    c(sprintf("\\%ssection*{%s}", depth, latex_text(block$text)), "")
  },
  picture = latex_figure
)

write_latex <- function(blocks, path) {
  body <- render_blocks(blocks, latex_writers)
  body <- gsub("([\u2e80-\ud7af\uff00-\uffef]+)", "{\\\\eastasian \\1}", body, perl = TRUE)
  write_lines(path = path, c(
    if (any(grepl("[^\u0001-\u017f]", body, perl = TRUE))) "% !TEX program = xelatex",
    read_template("preamble.tex"),
    sprintf("\\usepackage{%s}", latex_packages), "\\begin{document}", body, "\\end{document}"
  ))
}
