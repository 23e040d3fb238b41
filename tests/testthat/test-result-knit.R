test_that("R Markdown gets real tables with no extra code", {
  for (package in c("rmarkdown", "xml2")) skip_if_not_installed(package)
  skip_if_not(rmarkdown::pandoc_available())
  fit <- awkward_fit()
  source <- file.path(withr::local_tempdir(), "thesis.Rmd")
  writeLines(c("---", "title: Thesis", "---", "```{r}", "fit", "apa_report(fit)", "```"), source)
  render <- function(format) rmarkdown::render(source, format, envir = environment(), quiet = TRUE)
  expect_true(
    awkward_label %in% xml2::xml_text(
      xml2::xml_find_all(xml2::read_html(render("html_document")), "//th")
    )
  )
  expect_match(
    text_of(render("latex_document")),
    "usepackage\\{booktabs\\}.*begin\\{tabular\\}.*textit\\{F\\}.*\\$\\\\beta\\$"
  )
  expect_no_match(text_of(render("md_document")), "$$", fixed = TRUE)
  expect_match(gsub("\\s+", " ", text_of(render("html_document"))), "95% CI [0.9", fixed = TRUE)
  word <- xml2::read_xml(unz(render("word_document"), "word/document.xml"))
  expect_true(awkward_label %in% xml2::xml_text(xml2::xml_find_all(word, "//w:tc//w:t")))
})

test_that("knitted APA tables are numbered afresh in each render, and compile with signs", {
  for (package in c("rmarkdown", "xml2")) skip_if_not_installed(package)
  skip_if_not(rmarkdown::pandoc_available())
  data <- mtcars
  attr(data$wt, "label") <- "Weight \u2265 2"
  fit <- regress(mpg ~ wt, data)
  source <- file.path(withr::local_tempdir(), "thesis.Rmd")
  code <- c("apa_table(fit)", "ragged_table(5)", "ragged_table()", "apa_report(fit)")
  writeLines(c("---", "title: Thesis", "---", rbind("```{r}", code, "```")), source)
  render <- function(format) rmarkdown::render(source, format, envir = environment(), quiet = TRUE)
  for (time in 1:2) {
    page <- render("html_document")
    expect_equal(found_in(page, "//caption/b"), paste("Table", c(1, 5, 6)))
  }
  expect_match(found_in(page, "//p"), "\u22125.34", all = FALSE)
  expect_match(typeset_text(render("latex_document")), "Table 1.*Weight \u2265 2.*Table 6")
})

test_that("the template of a results chapter knits, and cites the table that it shows", {
  skip_if_not_installed("knitr")
  skeleton <- system.file(
    "rmarkdown", "templates", "results-chapter", "skeleton", "skeleton.Rmd",
    package = "plumbline"
  )
  withr::local_dir(withr::local_tempdir())
  text <- knitr::knit(text = readLines(skeleton), quiet = TRUE, envir = new.env())
  expect_no_match(text, "Error|Warning")
  expect_match(text, "The sample had 260 participants.", fixed = TRUE)
  expect_match(text, "Table 2 gives every coefficient.", fixed = TRUE)
  expect_match(text, "Table 2[*\\s]+Hierarchical Regression Predicting Burnout", perl = TRUE)
})
