# In R Markdown and Quarto, results become real tables and paragraphs in the document's format.
#' @rawNamespace S3method(knitr::knit_print, plumbline, knit_result)
#' @rawNamespace S3method(knitr::knit_print, plumbline_logistic, knit_result)
#' @rawNamespace S3method(knitr::knit_print, plumbline_result, knit_result)
#' @rawNamespace S3method(knitr::knit_print, plumbline_split, knit_result)
#' @rawNamespace S3method(knitr::knit_print, plumbline_summary, knit_result)
#' @rawNamespace S3method(knitr::knit_print, plumbline_syntax, knit_result)
#' @rawNamespace S3method(knitr::knit_print, plumbline_table, knit_result)
#' @rawNamespace S3method(knitr::knit_print, plumbline_tables, knit_result)
#' @rawNamespace S3method(knitr::knit_print, plumbline_text, knit_result)
knit_result <- function(x, ..., inline = FALSE) {
  if (inline && is.character(x)) {
    block <- as_blocks(x, list())[[1]]
    text <- if (!is.null(block$latex)) {
      paste0("$", block$latex, "$")
    } else if (knit_table_format() == "latex") {
      pandoc_raw_latex(latex_prose(block$text))
    } else {
      markdown_text(knit_prose(block$text))
    }
    return(knitr::asis_output(text))
  }
  knit_blocks(number_knitted_tables(as_blocks(x, list(view = "print"))))
}

# knitr restores its options when a document is done, so a count kept there starts again.
number_knitted_tables <- function(blocks) {
  blocks <- number_tables(blocks, knitr::opts_knit$get("plumbline.last_table") %||% 0)
  if (isTRUE(getOption("knitr.in.progress"))) {
    knitr::opts_knit$set(plumbline.last_table = attr(blocks, "last"))
  }
  blocks
}

knit_prose <- function(text) if (knit_table_format() == "markdown") text else with_minus_signs(text)

knit_blocks <- function(blocks) {
  format <- knit_table_format()
  writers <- markdown_writers
  writers$paragraph <- function(block) {
    markdown_writers$paragraph(replace(block, "text", knit_prose(block$text)))
  }
  if (format != "markdown") {
    write_table <- switch(format,
      latex = latex_table,
      openxml = word_table,
      html = html_table
    )
    writers$table <- function(block) pandoc_raw_block(write_table(block$grid), format)
  }
  if (format == "latex") {
    # Pandoc would pass on a Greek letter, which LaTeX's usual fonts lack.
    writers$paragraph <- function(block) pandoc_raw_block(latex_writers$paragraph(block), format)
    writers$heading <- function(block) {
      markdown_heading(block, pandoc_raw_latex(latex_text(block$text)))
    }
  }
  style <- if (format == "html") pandoc_raw_block(html_style(), "html")
  lines <- c("", style, render_blocks(blocks, writers), "")
  packages <- if (knitr::is_latex_output()) lapply(latex_packages, rmarkdown::latex_dependency)
  knitr::asis_output(paste(lines, collapse = "\n"), meta = packages)
}

# Pandoc's name for the markup that tables take in the document being knitted.
knit_table_format <- function() {
  target <- sub("[-+].*|[0-9]$", "", knitr::pandoc_to() %||% "markdown")
  formats <- c(
    latex = "latex", beamer = "latex", pdf = "latex", docx = "openxml",
    html = "html", revealjs = "html", slidy = "html"
  )
  if (target %in% names(formats)) formats[[target]] else "markdown"
}

pandoc_raw_block <- function(lines, format) c(sprintf("````{=%s}", format), lines, "````", "")

pandoc_raw_latex <- function(text) paste0("`", text, "`{=latex}")
