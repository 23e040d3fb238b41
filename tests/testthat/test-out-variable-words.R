test_that("a write-up has words in place of R code, and the user's labels", {
  fit <- regress(log(mpg) ~ wt + I(wt^2) + scale(hp) + ordered(cyl) + poly(disp, 2), mtcars)
  expect_equal(stub_text(apa_table(fit, labels = c(wt = "Weight")), "term"), c(
    "Constant", "Weight", "Weight squared", "standardized hp", "cyl: linear", "cyl: quadratic",
    "disp: linear", "disp: quadratic"
  ))
  expect_no_match(apa_report(fit), "I[(]|scale|log[(]|[.]L|poly[(]")
  expect_error(apa_report(fit, labels = c(wtt = "Weight")), "`labels` names `wtt`")
})

test_that("a derived column does not speak under its source's label", {
  data <- mtcars
  attr(data$hp, "label") <- "Power"
  data$weak <- reverse_code(data$hp, 0, 400)
  data$lg <- log(data$hp)
  expect_match(apa_report(regress(mpg ~ hp, data)), "lower for each additional unit of Power,")
  expect_match(apa_report(regress(mpg ~ weak, data)), "higher .* unit of Power [(]reversed[)],")
  expect_no_match(apa_report(regress(mpg ~ lg, data)), "Power")
})

test_that("labels survive taking rows of a file", {
  skip_if_not_installed("haven")
  path <- withr::local_tempfile(fileext = ".sav")
  haven::write_sav(data.frame(x = structure(c(1, 2, NA), label = "Score"), y = 1:3), path)
  expect_equal(attr(na.omit(subset(read_data(path), y > 1))$x, "label"), "Score")
})

test_that("codes with one label are told apart", {
  skip_if_not_installed("haven")
  data <- data.frame(y = PlantGrowth$weight)
  data$g <- haven::labelled(rep(1:3, each = 10), c(Control = 1L, Other = 2L, Other = 3L))
  report <- apa_report(oneway_anova(y ~ g, data, "tukey"))
  expect_match(report, "Other (3) was higher than Other (2)", fixed = TRUE)
})
