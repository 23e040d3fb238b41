written <- function(x, format, ..., env = parent.frame()) {
  for (package in c("zip", "openxlsx", "readxl", "xml2", "knitr")) skip_if_not_installed(package)
  write_output(
    x, file.path(withr::local_tempdir(.local_envir = env), paste0("output.", format)), ...
  )
}

text_of <- function(path) paste(readLines(path, encoding = "UTF-8"), collapse = "\n")

word_xml <- function(path) xml2::read_xml(unz(path, "word/document.xml"))

# A document's first table as a matrix of text, read without any of the package's own code. A cell
# that spans columns or rows stands in each of them.
table_cells <- function(path) {
  rows <- switch(tools::file_ext(path),
    html = html_rows_of(path),
    docx = word_rows_of(path),
    xlsx = asplit(as.matrix(readxl::read_xlsx(
      path,
      col_names = FALSE, col_types = "text", .name_repair = "minimal"
    )), 1),
    tex = latex_rows_of(path),
    md = lapply(strsplit(grep("^[|]", readLines(path), value = TRUE)[-2], "|", TRUE), `[`, -1)
  )
  cells <- trimws(unname(do.call(rbind, rows)), whitespace = "[\\h\\v]")
  chartr("\u2212", "-", replace(cells, is.na(cells), ""))
}

html_rows_of <- function(path) {
  rows <- xml2::xml_find_all(xml2::read_html(path), "(//table)[1]//tr")
  cells <- lapply(rows, xml2::xml_children)
  spread <- function(cells, values) {
    rep(values, as.integer(xml2::xml_attr(cells, "colspan", default = "1")))
  }
  texts <- lapply(cells, function(own) spread(own, xml2::xml_text(own)))
  tall <- spread(cells[[1]], xml2::xml_has_attr(cells[[1]], "rowspan"))
  if (any(tall)) texts[[2]] <- replace(texts[[1]], !tall, texts[[2]])
  texts
}

word_rows_of <- function(path) {
  lapply(xml2::xml_find_all(word_xml(path), "(//w:tbl)[1]/w:tr"), function(row) {
    cells <- xml2::xml_find_all(row, "w:tc")
    spans <- xml2::xml_text(xml2::xml_find_first(cells, ".//w:gridSpan/@w:val"))
    rep(xml2::xml_text(cells), ifelse(is.na(spans), 1, as.integer(spans)))
  })
}

latex_rows_of <- function(path) {
  lines <- readLines(path)
  lines <- lines[grep("toprule", lines)[1]:grep("bottomrule", lines)[1]]
  lapply(strsplit(grep(" & ", lines, value = TRUE), " & "), function(cells) {
    spans <- ifelse(grepl("multicolumn", cells), sub(".*multicolumn[{]([0-9]+).*", "\\1", cells), 1)
    cells <- sub(
      ".*linewidth[}][}]|\\\\phantom[{][^}]*[}]", "", sub("\\\\textless[{][}]", "<", cells)
    )
    rep(gsub("\\\\[a-z]+|[\\{}$]", "", cells), as.integer(spans))
  })
}

# A document's words in order, as a reader sees them.
document_text <- function(path) {
  paragraphs <- function(xml, xpath) {
    vapply(xml2::xml_find_all(xml, xpath), function(node) {
      is_row <- xml2::xml_name(node) == "tr"
      cells <- if (is_row) xml2::xml_find_all(node, "*[local-name() != 'trPr']") else node
      paste(xml2::xml_text(cells), collapse = " | ")
    }, "")
  }
  sheet_text <- function(sheet) {
    cells <- readxl::read_xlsx(
      path, sheet, col_names = FALSE, col_types = "list", .name_repair = "minimal"
    )
    shown <- function(cell) if (is.na(cell)) "" else format(cell, digits = 5)
    c(sheet, do.call(paste, c(unname(lapply(cells, vapply, shown, "")), sep = " | ")))
  }
  lines <- switch(tools::file_ext(path),
    html = paragraphs(xml2::read_html(path), "//h2 | //p | //caption | //tr"),
    docx = paragraphs(word_xml(path), "//w:body/w:p | //w:tr"),
    xlsx = unlist(lapply(readxl::excel_sheets(path), sheet_text)),
    readLines(path, encoding = "UTF-8")
  )
  grep("Written by plumbline", lines, value = TRUE, invert = TRUE)
}

awkward_label <- "=1+1 <b>&amp; 5% a_b|c \\x {#} $~^* \u0416\u4e2d"

awkward_fit <- function() {
  data <- ten
  attr(data$a, "label") <- awkward_label
  regress(y ~ enter(a) + enter(g), data)
}

# The text of what an XPath finds in a Word file or a web page.
found_in <- function(path, xpath) {
  document <- if (endsWith(path, "docx")) word_xml(path) else xml2::read_html(path)
  xml2::xml_text(xml2::xml_find_all(document, xpath))
}

# The words that pdflatex sets from a file, which must compile.
typeset_text <- function(path) {
  skip_on_cran()
  skip_if_not(all(nzchar(Sys.which(c("pdflatex", "pdftotext")))))
  withr::local_dir(dirname(path))
  options <- c("-interaction=nonstopmode", "-halt-on-error")
  expect_equal(system2("pdflatex", c(options, basename(path)), stdout = FALSE), 0)
  paste(system2("pdftotext", c(sub("tex$", "pdf", basename(path)), "-"), TRUE), collapse = " ")
}

# An APA table whose one column of numbers has one, three and no decimals.
ragged_table <- function(number = NULL) {
  data <- list(row = c("-1", "b", "c"), value = c(-12.5, 0.125, 7))
  columns <- list(value = column("Value", decimals = c(1, 3, 0)))
  table <- in_apa_style(new_table(data, "Ragged", list(row = stub()), columns))
  attr(table, "layout")$number <- number
  table
}
