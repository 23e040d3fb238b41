test_that("a web page is self-contained, with spanners, footnotes, italics and plots", {
  skip_if_not_installed("xml2")
  skip_if_not_installed("knitr")
  fit <- awkward_fit()
  path <- written(list(Results = apa_report(fit), apa_table(fit), fit), "html", plots = "qq")
  find <- function(xpath) xml2::xml_text(xml2::xml_find_all(xml2::read_html(path), xpath))
  expect_true(awkward_label %in% find("//th"))
  expect_true("Unstandardized Coefficients" %in% find("//th[@colspan = 2]"))
  expect_true("a. Dependent Variable: y" %in% find("//p"))
  expect_true(all(c("F", "p") %in% find("//p/i")))
  expect_equal(find("//b"), c("Table 1", "Figure 1"))
  expect_match(find("//img/@src"), "^data:image/png")
  expect_no_match(text_of(path), "https?:|<script|<link")
})

test_that("a Word file has real tables that fit the page", {
  skip_if_not_installed("xml2")
  skip_if_not_installed("zip")
  path <- written(awkward_fit(), "docx", plots = TRUE)
  parts <- utils::unzip(path, exdir = withr::local_tempdir())
  for (part in grep("png$", parts, invert = TRUE, value = TRUE)) {
    expect_s3_class(xml2::read_xml(part), "xml_document")
  }
  document <- xml2::read_xml(grep("document.xml$", parts, value = TRUE))
  find <- function(xpath) xml2::xml_text(xml2::xml_find_all(document, xpath))
  expect_true(awkward_label %in% find("//w:tc//w:t"))
  expect_true("Unstandardized Coefficients" %in% find("//w:tc[.//w:gridSpan/@w:val = 2]"))
  expect_lte(max(as.numeric(find("//w:tblW/@w:w"))), 11906 - 2 * 1440)
  expect_length(find("//w:drawing"), 4)
})

test_that("Excel cells hold unrounded numbers, and no formulas", {
  skip_if_not_installed("openxlsx")
  skip_if_not_installed("readxl")
  fit <- awkward_fit()
  path <- written(list(apa_report(fit), fit, fit), "xlsx")
  cells <- readxl::read_xlsx(path, "Coefficients", range = "B6:C7", col_names = c("term", "b"))
  expect_equal(cells$term, c("(Constant)", awkward_label))
  expect_numbers(cells$b, coef(fit)[1:2], tolerance = 1e-14)
  parts <- utils::unzip(path, exdir = withr::local_tempdir())
  read <- function(pattern) {
    unlist(lapply(grep(pattern, parts, value = TRUE), readLines, warn = FALSE))
  }
  expect_false(any(grepl("<f>", read("sheet[0-9]+.xml$"), fixed = TRUE)))
  expect_match(read("styles.xml"), "#.000", fixed = TRUE, all = FALSE)
})

test_that("LaTeX and Markdown escape what they must", {
  expect_match(
    text_of(written(awkward_fit(), "tex")),
    paste(
      "=1+1 \\textless{}b\\textgreater{}\\&amp;",
      "5\\% a\\_b\\textbar{}c \\textbackslash{}x \\{\\#\\} \\$"
    ),
    fixed = TRUE
  )
  markdown <- text_of(written(awkward_fit(), "md"))
  expect_match(markdown, "=1+1 \\<b\\>\\&amp; 5% a\\_b\\|c \\\\x", fixed = TRUE)
  expect_match(markdown, "Unstandardized Coefficients: B", fixed = TRUE)
})

test_that("every kind of result can be written in every format", {
  for (package in c("zip", "openxlsx")) skip_if_not_installed(package)
  fit <- regress(mpg ~ hp, mtcars)
  results <- list(
    fit, summary(fit), output_tables(fit, "ci"), assumptions(fit), refit_without(fit),
    bulge(mpg ~ hp, mtcars),
    model_equation(fit), head(case_statistics(fit)), head(mtcars), "A note.",
    regress(mpg ~ hp, mtcars, by = ~am),
    oneway_anova(y ~ g, ten, "tukey"), correlation_table(~ y + a, ten), descriptive_table(~y, ten)
  )
  for (format in c("html", "docx", "xlsx", "tex", "md", "txt")) {
    text <- document_text(written(results, format))
    for (phrase in c("Model Summary", "Ladder of Powers", "Mazda RX4", "A note.", "Tukey HSD")) {
      expect_match(text, phrase, fixed = TRUE, all = FALSE, label = format)
    }
  }
  expect_no_match(text_of(written(fit, "txt", statistics = "anova")), "Coefficients")
})

test_that("a failed write leaves the file as it was", {
  path <- written("Old", "txt")
  expect_refused(write_output(list("New", lm(y ~ a, ten)), path), "no tables")
  expect_equal(dir(dirname(path), all.files = TRUE, no.. = TRUE), "output.txt")
  expect_equal(readLines(path)[1], "Old")
  expect_refused(write_output("New", "output.pdf"), "extension")
  expect_refused(write_output("New", file.path(path, "x", "y.md")), "does not exist")
})

test_that("the text of each format is as it was when it was last checked", {
  local_reproducible_output(unicode = TRUE)
  skip_if_not(l10n_info()[["UTF-8"]])
  fit <- regress(mpg ~ enter(wt) + enter(factor(am)), mtcars)
  chapter <- list(Results = apa_report(fit), apa_table(fit), output_tables(fit, "anova"))
  for (format in c("html", "docx", "xlsx", "tex", "md", "txt")) {
    expect_snapshot_output(writeLines(document_text(written(chapter, format))))
  }
})

test_that("each cell stands under its header and beside its row", {
  fit <- regress(mpg ~ wt + qsec + drat, mtcars)
  expected <- coef(summary(lm(mpg ~ wt + qsec + drat, mtcars)))
  for (format in c("html", "docx", "xlsx", "tex", "md")) {
    cells <- table_cells(written(output_tables(fit, "coeff"), format))
    at <- function(pattern) which(matrix(grepl(pattern, cells), nrow(cells)), arr.ind = TRUE)
    rows <- vapply(c("Constant", "^wt", "^qsec", "^drat"), function(term) at(term)[1, "row"], 0)
    expect_equal(unname(diff(rows)), rep(1, 3), label = format)
    headers <- c("(^|: )B$", "Std. Error$", "^t$")
    for (j in 1:3) {
      values <- as.numeric(cells[rows, at(headers[j])[1, "col"]])
      expect_rounds_to(values, round(unname(expected[, j]), 3))
    }
    expect_equal(at("Unstandardized")[1, "col"], at(headers[1])[1, "col"])
    expect_equal(at("^Standardized")[1, "col"], at("Beta$")[1, "col"])
  }
})

test_that("plain text keeps its hyphens", {
  expect_match(text_of(written(list(ragged_table(), "B = -1"), "txt")), "-12[.]5.*B = -1")
})

test_that("tables go on from the last whole number given, in every format", {
  tables <- lapply(list(NULL, 7, "4.2", NULL, "A_<1>"), ragged_table)
  for (format in c("html", "docx", "xlsx", "tex", "md", "txt")) {
    text <- paste(document_text(written(tables, format)), collapse = " ")
    numbers <- regmatches(text, gregexpr("Table [0-9.]+", text))[[1]]
    expect_equal(numbers, paste("Table", c(1, 7, 4.2, 8)), label = format)
  }
  expect_equal(found_in(written(tables, "html"), "//caption/b")[5], "Table A_<1>")
  expect_shows(tables[[3]], "Table 4.2")
})

test_that("marked text is Markdown, and other text is not", {
  skip_if_not_installed("commonmark")
  chapter <- list(I(c(
    "# One", "## Two", "A **bold *both*** <u>raw</u>", "\\input{x}", "", "- a", "- b", "    1. c"
  )), "**plain**")
  page <- written(chapter, "html")
  expect_equal(found_in(page, "//h2 | //h3"), c("One", "Two"))
  expect_equal(found_in(page, "//p"), c("A bold both <u>raw</u> \\input{x}", "**plain**"))
  expect_equal(found_in(page, "//b/i"), "both")
  expect_equal(trimws(found_in(page, "//ul/li/ol/li")), "c")
  word <- written(chapter, "docx")
  expect_equal(found_in(word, "//w:outlineLvl/@w:val"), c("0", "1"))
  expect_equal(found_in(word, "//w:r[.//w:b and .//w:i]"), "both")
  expect_equal(found_in(word, "//w:p[.//w:tab]"), c("\u2022a", "\u2022b", "1.c"))
  expect_match(text_of(written(chapter, "md")), "**bold** ***both***", fixed = TRUE)
  expect_match(text_of(written(chapter, "txt")), "- b\n    1. c", fixed = TRUE)
  expect_true("    1. c" %in% readxl::read_xlsx(written(chapter, "xlsx"), trim_ws = FALSE)[[1]])
  expect_match(typeset_text(written(chapter, "tex")), "<u>raw</u> \\input{x}", fixed = TRUE)
})

test_that("figures are numbered, and captioned by name or else by their own titles", {
  skip_if_not_installed("ggplot2")
  withr::local_pdf(NULL)
  plot(1:3)
  expect_refused(written(grDevices::recordPlot(), "html"), "dev.control")
  grDevices::dev.control("enable")
  plot(1:3, main = "Rising")
  recorded <- grDevices::recordPlot()
  titled <- ggplot2::ggplot(mtcars, ggplot2::aes(hp, mpg)) + ggplot2::ggtitle("Power")
  chapter <- list("A <name>" = titled, titled, recorded, regress(mpg ~ hp, mtcars))
  titles <- c("A <name>", "Power", "Rising", "Histogram")
  page <- written(chapter, "html", plots = "histogram")
  expect_equal(found_in(page, "//figcaption"), paste0("Figure ", 1:4, titles))
  expect_length(found_in(page, "//h2"), 0)
  word <- written(chapter[1:3], "docx")
  expect_equal(found_in(word, "//w:r[.//w:b]"), paste("Figure", 1:3))
  expect_equal(found_in(word, "//w:r[.//w:i]"), titles[1:3])
  expect_length(found_in(word, "//w:drawing"), 3)
  expect_match(text_of(written(titled, "md")), "**Figure 1**\n\n*Power*\n\n![", fixed = TRUE)
  expect_match(document_text(written(titled, "xlsx")), "Figure 1: Power", all = FALSE)
  expect_refused(written(titled, "txt"), "cannot hold plots")
  expect_match(typeset_text(written(titled, "tex")), "Figure 1 +Power")
})

test_that("each page of an analysis's plots has its own caption", {
  page <- written(regress(mpg ~ hp + wt, mtcars), "html", plots = TRUE)
  expect_match(
    toString(found_in(page, "//figcaption")),
    "^Figure 1Histogram, Figure 2Normal P-P.*, Figure 4Partial"
  )
})

test_that("a table of counts is written with its labels", {
  cells <- function(x) table_cells(written(x, "html"))
  two_way <- cells(xtabs(~ cyl + am, mtcars))
  expect_equal(two_way[1:2, ], rbind(c("cyl", "am", "am"), c("cyl", "0", "1")))
  expect_equal(two_way[5, ], c("8", "12", "2"))
  expect_equal(
    cells(table(c("007", "007", NA), useNA = "ifany")),
    cbind(c("", "007", "Missing"), c("Count", "2", "1"))
  )
  flat <- as_data_frame(xtabs(~ cyl + am + vs, mtcars))
  expect_equal(flat$Count, mapply(function(cyl, am, vs) {
    sum(mtcars$cyl == cyl & mtcars$am == am & mtcars$vs == vs)
  }, flat$cyl, flat$am, flat$vs, USE.NAMES = FALSE))
  expect_equal(cells(data.frame(a = I(1.5), b = I("*x*")))[2, ], c("1.500", "*x*"))
})
