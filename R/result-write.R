#' Write results to a file
#'
#' The file's extension chooses the format. Spanning headers and footnotes survive in each, and
#' labels stay text whatever characters they hold. The file is replaced only once the new one is
#' complete.
#'
#' | Extension | What you get | Needs |
#' |---|---|---|
#' | `.html` | One page in the look of SPSS's viewer, which needs no network. | knitr, for plots |
#' | `.docx` | Editable tables. One too wide for the page continues below. | zip |
#' | `.xlsx` | A sheet for each table. Cells hold the unrounded numbers. | openxlsx |
#' | `.tex` | A whole LaTeX document. Words in other scripts need XeLaTeX or LuaLaTeX. | |
#' | `.md` | Pipe tables. A spanner is joined to each header under it. | |
#' | `.txt` | The tables as they print, without plots. | |
#'
#' One list can make a whole chapter:
#'
#' * Text marked with [I()] is Markdown, with headings, paragraphs, bold, italics and lists. It
#'   needs commonmark and xml2. A `#` heading ranks with the list's names. Raw HTML and LaTeX stay
#'   text, as does all that is not marked.
#' * Figures are numbered and captioned in APA style. The caption of a ggplot, or of a plot kept by
#'   [recordPlot()], is its name in the list, or else its own title.
#' * APA tables are numbered in order, going on from the last whole `number` given to [apa_table()].
#'
#' For `.tex` and `.md`, plots go beside the file as `<name>-plot-1.png` and so on. A name
#' with anything but plain letters, digits and hyphens is simplified, and gains a code of its own.
#'
#' In R Markdown and Quarto, no call is needed: a fit, table or text that a chunk shows becomes a
#' real table or paragraph in HTML, PDF and Word. APA tables are numbered through the document,
#' but those of a cached chunk are not counted again.
#'
#' @param x An analysis, a table, a data frame, a [table()], text such as [apa_report()] gives, a
#'   ggplot, a recorded plot, or a list of any of these, whose names become headings. A regression
#'   is written as its [summary()] prints, but with up to 50 models in full.
#' @param path The file's name: a string.
#' @param plots `TRUE` adds each analysis's usual plots. For a regression it may name them, as in
#'   [plot()][plot.plumbline()]. By default, only the plots that [run_syntax()] was asked for.
#' @param statistics The tables to write instead, as in [output_tables()].
#' @param overwrite `TRUE` replaces a file that this package did not write, or that has been changed
#'   since. A script can replace its own output without it: each file ends with a checksum, or in
#'   Word and Excel has one among its properties.
#' @return `path`, invisibly.
#' @examples
#' fit <- regress(mpg ~ enter(wt) + enter(hp), mtcars)
#' write_output(list(apa_report(fit), apa_table(fit), Appendix = fit), tempfile(fileext = ".html"))
#' @export
write_output <- function(x, path, plots = NULL, statistics = NULL, overwrite = FALSE) {
  writers <- list(
    html = write_html, docx = write_word, xlsx = write_excel, tex = write_latex,
    md = write_markdown, txt = write_text
  )
  check_string(path)
  format <- check_choice(tolower(tools::file_ext(path)), names(writers), name = "path's extension")
  plots <- plots %||% (inherits(x, "plumbline_syntax") && format != "txt")
  if (!is.character(plots)) check_flag(plots)
  if (!isFALSE(plots)) check_holds_plots(format)
  check_flag(overwrite)
  check_replaceable(path, format, overwrite)

  folder <- tempfile("output")
  dir.create(folder)
  on.exit(unlink(folder, recursive = TRUE))
  pictures <- if (!isFALSE(plots)) function(draw) capture_pictures(draw, folder)
  options <- list(
    view = "document", statistics = statistics, plots = plots, pictures = pictures, folder = folder
  )
  blocks <- number_figures(number_tables(as_blocks(x, options)))
  if (length(blocks) == 0) refuse("There is nothing to write in `x`.")
  if ("picture" %in% block_types(blocks)) check_holds_plots(format)

  if (format %in% c("tex", "md")) blocks <- name_pictures(blocks, path, format)
  beside <- Filter(function(block) !is.null(block$draft), blocks)
  for (block in beside) check_replaceable(file.path(dirname(path), block$file), "png", overwrite)
  draft <- file.path(folder, paste0("draft.", format))
  explain_errors(writers[[format]](blocks, draft), paste0("\"", path, "\" could not be written"))
  seal_file(draft, format)
  replace_file(draft, path)
  for (block in beside) {
    seal_file(block$draft, "png")
    replace_file(block$draft, file.path(dirname(path), block$file))
  }
  invisible(path)
}

check_holds_plots <- function(format) {
  if (format == "txt") refuse("A .txt file cannot hold plots. Use .html or .docx.")
}

# A document that can only refer to its pictures gives each a `file` beside it. LaTeX needs plain
# names, and those of two documents must still differ.
name_pictures <- function(blocks, path, format) {
  name <- tools::file_path_sans_ext(basename(path))
  stem <- gsub("[^A-Za-z0-9-]", "-", name, perl = TRUE)
  if (stem != name) stem <- paste0(stem, "-", checksum(charToRaw(enc2utf8(name))))
  twin <- file.path(dirname(path), paste0(name, ".", setdiff(c("tex", "md"), format)))
  if (file.exists(twin)) stem <- paste0(stem, "-", format)
  pictures <- which(block_types(blocks) == "picture")
  for (i in seq_along(pictures)) {
    blocks[[pictures[i]]]$draft <- blocks[[pictures[i]]]$file
    blocks[[pictures[i]]]$file <- sprintf("%s-plot-%d.png", stem, i)
  }
  blocks
}
