markdown_text <- function(text) {
  escape <- function(text) {
    text <- gsub("([\\\\`*_<>|&$~^#@{}])", "\\\\\\1", text, perl = TRUE)
    # R Markdown reads \[ as mathematics, so brackets stay, and what would make a link of them goes.
    replace_all(text, c("](", "][", "]:", "!["), c("]&#40;", "]&#91;", "]&#58;", "\\!["))
  }
  render_text(text, function(runs, slanted, bold) {
    runs <- escape(runs)
    # Stars count only next to a word, so spaces stay outside them.
    for (i in which(slanted | bold)) {
      stars <- strrep("*", slanted[i] + 2 * bold[i])
      runs[i] <- sub("(\\S(.*\\S)?)", paste0(stars, "\\1", stars), runs[i], perl = TRUE)
    }
    runs
  })
}

markdown_marked <- function(text, marks) {
  marks <- ifelse(grepl("[a-z]", marks), sprintf("<sup>%s</sup>", marks), markdown_text(marks))
  paste0(markdown_text(text), marks)
}

markdown_table <- function(grid) {
  rows <- if (count_grid_rows(grid) > 0) c(markdown_rows(grid$columns), "")
  caption <- markdown_caption(table_label(grid), grid$title, grid$title_marks, grid$style)
  c(caption, rows, double_spaced(markdown_paragraph(grid$notes)))
}

double_spaced <- function(lines) c(rbind(lines, character(length(lines))))

markdown_caption <- function(label, title, marks = "", style = "apa") {
  title <- markdown_marked(title, marks)
  template <- if (style == "apa") "*%s*" else "**%s**"
  label <- sprintf("**%s**", markdown_text(label))
  double_spaced(c(label, if (nzchar(title)) sprintf(template, title)))
}

# Markdown has one row of headers, so each takes its spanner as a prefix.
markdown_rows <- function(columns) {
  spanners <- markdown_text(grid_field(columns, "spanner"))
  headers <- marked_headers(columns, markdown_marked)
  headers <- ifelse(spanners == "", headers, paste0(spanners, ": ", headers))
  rules <- ifelse(is_number_column(columns), "--:", ":--")
  cells <- Map(function(column, header, rule) {
    pad(c(header, rule, markdown_marked(column$text, column$marks)))
  }, columns, headers, rules)
  paste("|", do.call(paste, c(cells, sep = " | ")), "|")
}

# A line that starts as "a. " or "- " does would be read as a list.
markdown_paragraph <- function(text) {
  sub("^([-+])", "\\\\\\1", sub("^([a-z]+|[0-9]+)([.)]) ", "\\1\\\\\\2 ", markdown_text(text)))
}

markdown_heading <- function(block, text = markdown_text(block$text)) {
  c(paste(strrep("#", heading_level(block) + 1), text), "")
}

markdown_writers <- list(
  table = function(block) markdown_table(block$grid),
  paragraph = function(block) {
    equation <- sprintf("$$%s$$", block$latex)
    c(if (is.null(block$latex)) markdown_paragraph(block$text) else equation, "")
  },
  list = function(block) {
    items <- flatten_list(block, bullet = "-")
    c(list_lines(items, markdown_paragraph(items$text)), "")
  },
  heading = markdown_heading,
  picture = function(block) {
    # Pandoc would make a second caption of a description.
    c(markdown_caption(figure_label(block), block$title), sprintf("![](%s)", block$file), "")
  }
)

write_markdown <- function(blocks, path) write_lines(render_blocks(blocks, markdown_writers), path)
