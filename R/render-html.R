html_text <- function(text) {
  render_text(text, function(runs, slanted, bold) {
    wrap_runs(wrap_runs(escape_xml(runs), slanted, "<i>%s</i>"), bold, "<b>%s</b>")
  })
}

html_marked <- function(text, marks) {
  template <- ifelse(startsWith(marks, "*"), "<span>%s</span>", "<sup>%s</sup>")
  paste0(html_text(text), ifelse(marks == "", "", sprintf(template, marks)))
}

html_style <- function() c("<style>", read_template("tables.css"), "</style>")

html_table <- function(grid) {
  if (grid$style == "apa") grid <- typeset_grid(grid)
  number <- sprintf("<b>%s</b>", html_text(table_label(grid)))
  c(
    sprintf("<div class=\"plumbline %s\">", grid$style),
    "<table data-quarto-disable-processing=\"true\">",
    paste0("<caption>", number, html_marked(grid$title, grid$title_marks), "</caption>"),
    if (count_grid_rows(grid) > 0) {
      c("<thead>", html_head(grid$columns), "</thead><tbody>", html_rows(grid), "</tbody>")
    },
    "</table>", sprintf("<p>%s</p>", html_text(grid$notes)), "</div>"
  )
}

# With spanners there are two rows, and a header that has no spanner fills both.
html_head <- function(columns) {
  spanners <- grid_field(columns, "spanner")
  spanned <- nzchar(spanners)
  rowspan <- ifelse(any(spanned) & !spanned, " rowspan=\"2\"", "")
  kinds <- grid_field(columns, "kind")
  texts <- marked_headers(columns, html_marked)
  headers <- sprintf("<th scope=\"col\" class=\"%s\"%s>%s</th>", kinds, rowspan, texts)
  top <- vapply(spanner_runs(columns), function(run) {
    if (spanned[run[1]]) html_spanner(spanners[run[1]], length(run)) else headers[run]
  }, "")
  row <- function(cells) paste0("<tr>", paste(cells, collapse = ""), "</tr>")
  c(row(top), if (any(spanned)) row(headers[spanned]))
}

html_spanner <- function(text, count) {
  sprintf("<th class=\"spanner\" colspan=\"%d\">%s</th>", count, html_text(text))
}

html_rows <- function(grid) {
  cells <- do.call(paste0, lapply(grid$columns, html_cells, aligned = grid$style == "apa"))
  paste0(ifelse(grid$breaks, "<tr class=\"group\">", "<tr>"), cells, "</tr>")
}

html_cells <- function(column, aligned) {
  text <- html_marked(column$text, column$marks)
  if (column$kind == "stub") {
    return(sprintf("<th scope=\"row\">%s</th>", text))
  }
  padding <- if (aligned && column$kind == "number") point_padding(column$text) else ""
  padding <- wrap_runs(padding, nzchar(padding), " data-padding=\"%s\"")
  sprintf("<td class=\"%s\"%s>%s</td>", column$kind, padding, text)
}

html_list <- function(block) {
  items <- lapply(block$items, function(item) {
    c(paste0("<li>", html_prose(item$text)), unlist(lapply(item$lists, html_list)), "</li>")
  })
  if (is.null(block$start)) {
    return(c("<ul>", unlist(items), "</ul>"))
  }
  c(sprintf("<ol start=\"%d\">", block$start), unlist(items), "</ol>")
}

html_prose <- function(text) html_text(with_minus_signs(text))

html_figure <- function(block) {
  need_package("knitr", "put plots in a web page")
  caption <- sprintf("<b>%s</b>%s", figure_label(block), html_text(block$title))
  description <- escape_xml(plain_text(block$title))
  c(
    "<figure class=\"plumbline apa\">", paste0("<figcaption>", caption, "</figcaption>"),
    sprintf("<img alt=\"%s\" width=\"640\" src=\"%s\">", description, knitr::image_uri(block$file)),
    "</figure>"
  )
}

html_writers <- list(
  table = function(block) html_table(block$grid),
  paragraph = function(block) paste0("<p>", html_prose(block$text), "</p>"),
  list = html_list,
  heading = function(block) {
    sprintf("<h%1$d>%2$s</h%1$d>", heading_level(block) + 1, html_text(block$text))
  },
  picture = html_figure
)

write_html <- function(blocks, path) {
  head <- c(
    "<head>", "<meta charset=\"utf-8\">",
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">",
    "<title>Output</title>", html_style(), "</head>"
  )
  body <- c("<body class=\"plumbline-page\">", render_blocks(blocks, html_writers), "</body>")
  write_lines(c("<!DOCTYPE html>", "<html lang=\"en\">", head, body, "</html>"), path)
}
