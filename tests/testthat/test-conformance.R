# Every analysis goes through every verb and format. A new one needs only its line in
# analysis_calls.

expect_conforms <- function(result, name) {
  withr::local_pdf(NULL)
  tables <- output_tables(result)
  expect_s3_class(tables, "plumbline_tables")
  titles <- vapply(tables, function(table) plain_text(attr(table, "layout")$title), "")
  shown <- titles[vapply(titles, grepl, NA, printed(result, 400), fixed = TRUE)]
  expect_gt(length(shown), 0, label = name)

  table <- apa_table(result)
  expect_equal(attr(table, "layout")$style, "apa")
  report <- apa_report(result)
  expect_match(report, "^[[:alnum:]].*[.]$", label = name)
  expect_no_match(report, "\\bNA\\b|NULL|NaN|= [,.]( |$)|  ", label = name)
  expect_gt(length(drawn_any(expect_invisible(plot(result)))), 0, label = name)
  expect_match(knitr::knit_print(result), shown[1], fixed = TRUE, label = name)
  expect_gt(nrow(broom::tidy(result)), 0, label = name)

  for (verb in list(output_tables, plot)) expect_refused(
    verb(result, levl = .9), "no argument `levl`"
  )
  for (format in c("html", "docx", "xlsx", "tex", "md", "txt")) {
    text <- document_text(written(list(report, table, result), format))
    text <- gsub("\\s+", " ", paste(text, collapse = " "))
    for (phrase in c(shown[1], sub("^(\\w+ ?[a-z]*).*", "\\1", report[1]))) {
      expect_match(text, phrase, fixed = TRUE, label = paste(name, format))
    }
  }
  page <- text_of(written(result, "html", plots = TRUE))
  expect_match(page, "<img", fixed = TRUE, label = name)
}

drawn_any <- function(code) intersect(names(drawn(code)), c("plotXY", "rect"))

for (name in names(analysis_calls)) {
  test_that(paste(name, "answers every verb"), {
    for (package in c("knitr", "broom")) skip_if_not_installed(package)
    expect_conforms(analysed(name), name)
  })
}

test_that("what 0.1.0 saved answers them too", {
  withr::local_pdf(NULL)
  saved <- readRDS(test_path("fixtures", "results-format-1.rds"))
  for (name in c("regression", "filled", "summary", "split", "oneway", "split_oneway", "partial")) {
    for (verb in list(printed, apa_report, function(x) printed(apa_table(x)), plot)) {
      expect_equal(verb(saved[[name]]), verb(analysed(name)), label = name)
    }
  }
  for (name in c("descriptives", "split_descriptives", "bootstrap", "refit", "bulge")) {
    numbers <- function(x) Filter(is.numeric, c(apa_table(x)[]))[1:2]
    expect_equal(numbers(saved[[name]]), numbers(analysed(name)), label = name)
  }
  expect_shows(apa_table(saved$descriptives), "n M SD")
})

test_that("an analysis needs only its front function and its four methods", {
  for (package in c("knitr", "broom")) skip_if_not_installed(package)
  median_table <- function(formula, data, subset, frequencies, by = NULL) {
    source <- analysis_source(listed_variables(formula, data), data, match.call(), globalenv(), by)
    run_analysis(source, by, function(frame) {
      new_result(list(frame = frame, median = median(frame[[1]])), "plumbline_median")
    })
  }
  table <- function(x) {
    data <- list(term = names(x$frame), median = x$median)
    new_table(data, "Medians", list(term = stub()), list(median = column("Median")))
  }
  registerS3method("analysis_of", "plumbline_median", envir = environment(regress), function(x) {
    new_analysis("a median",
      tables = function(x, statistics) choose_tables(list(medians = table(x)), statistics),
      apa_table = table, sentences = function(x) list(paste0("The median was ", x$median, ".")),
      plot = function(x, style = list()) {
        draw_histogram(list(style = style), x$frame[[1]], NULL, "Values", "")
      }
    )
  })
  expect_conforms(median_table(~mpg, mtcars), "trial")
  split <- median_table(~mpg, mtcars, subset = cyl > 4, by = ~am)
  expect_conforms(split, "trial by groups")
  expected <- with(mtcars[mtcars$cyl > 4, ], tapply(mpg, am, median))
  expect_numbers(table_of(split, "medians")$median, expected)
})

test_that("an argument that an analysis does not take is refused, alike for all", {
  correlations <- analysed("correlations")
  expect_refused(output_tables(analysed("oneway"), levl = .9), "Did you mean `level`")
  for (verb in list(output_tables, summary, apa_table, apa_report)) {
    for (name in c("correlations", "oneway", "split_oneway", "refit", "bulge")) {
      expect_refused(verb(analysed(name), vcov = "HC3"), "no argument `vcov`")
    }
  }
  expect_refused(output_tables(correlations, outliers = 2), "no argument `outliers`")
  expect_refused(apa_report(analysed("oneway"), rules = "strict"), "no argument `rules`")
  expect_refused(apa_table(analysed("descriptives"), models = 1), "no argument `models`")
  expect_refused(print(correlations, level = .9), "works for summary")
})

test_that("descriptives and the bootstrap are still data frames", {
  for (name in c("descriptives", "split_descriptives", "bootstrap")) {
    result <- analysed(name)
    expect_s3_class(result, "data.frame")
    expect_named(attributes(result[1, ]), c("names", "row.names", "class"), ignore.order = TRUE)
    expect_equal(merge(result, data.frame(term = result$term[1], k = 1))$k[1], 1)
  }
})

test_that("a table that was changed, or saved without its cases, is not put in words", {
  reordered <- analysed("descriptives")
  reordered$term <- rev(reordered$term)
  edited <- analysed("split_descriptives")
  edited$mean <- 0
  for (table in list(reordered, edited)) expect_refused(apa_report(table), "has been changed")
  saved <- readRDS(test_path("fixtures", "results-format-1.rds"))
  expect_refused(apa_report(saved$split_descriptives), "saved with its table alone")
  expect_message(path <- written(saved$descriptives, "md", plots = TRUE), "no cases to plot")
  expect_match(text_of(path), "Ozone")
})
