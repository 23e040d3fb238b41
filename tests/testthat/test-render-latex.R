test_that("APA tables and paragraphs have minus signs, and points that line up", {
  text <- text_of(written(list(ragged_table(), "B = -0.5"), "tex"))
  for (part in c("& $-$12.5\\phantom{00} ", "& .125 ", "& 7\\phantom{.000} ", "B = $-$0.5")) {
    expect_match(text, part, fixed = TRUE)
  }
})

test_that("pdflatex sets signs and Greek letters wherever they stand", {
  label <- "Age \u2265 65 \u2013 \u03c7\u00b2 \u2260 \u22121 x\u0304 \u03b2\u0302"
  every_sign <- paste(c(latex_signs$sign, latex_greek$sign), collapse = " ")
  data <- setNames(data.frame(label, 1), c("a", label))
  path <- written(setNames(list(data, every_sign), c(label, "")), "tex")
  expect_no_match(text_of(path), "xelatex")
  expect_match(text_of(path), "Age $\\geq$ 65 \\textendash{} $\\chi$", fixed = TRUE)
  expect_match(typeset_text(path), "Age \u2265 65", fixed = TRUE)
})

test_that("words in Greek stay words", {
  word <- "\u03b7\u03bb\u03b9\u03ba\u03af\u03b1"
  expect_match(text_of(written(word, "tex")), paste0("xelatex.*", word))
})
