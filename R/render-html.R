html_text <- function(text) render_text(text, escape_xml, function(run) paste0("<i>", run, "</i>"))

html_marked <- function(text, marks) {
  template <- ifelse(startsWith(marks, "*"), "<span>%s</span>", "<sup>%s</sup>")
  paste0(html_text(text), ifelse(marks == "", "", sprintf(template, marks)))
}

html_style <- function() c("<style>", read_template("tables.css"), "</style>")

html_table <- function(grid) {
  number <- sprintf("<b>%s</b>", grid$number)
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
  cells <- do.call(paste0, lapply(grid$columns, html_cells))
  paste0(ifelse(grid$breaks, "<tr class=\"group\">", "<tr>"), cells, "</tr>")
}

html_cells <- function(column) {
  text <- html_marked(column$text, column$marks)
  if (column$kind == "stub") {
    return(sprintf("<th scope=\"row\">%s</th>", text))
  }
  sprintf("<td class=\"%s\">%s</td>", column$kind, text)
}

html_writers <- list(
  table = function(block) html_table(block$grid),
  paragraph = function(block) paste0("<p>", html_text(block$text), "</p>"),
  heading = function(block) paste0("<h2>", html_text(block$text), "</h2>"),
  picture = function(block) {
    need_package("knitr", "put plots in a web page")
    sprintf("<p><img alt=\"Plot\" width=\"640\" src=\"%s\"></p>", knitr::image_uri(block$file))
  }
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
