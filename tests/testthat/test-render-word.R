test_that("numbers have minus signs, cannot wrap, and line up on their points", {
  path <- written(ragged_table(), "docx")
  expect_equal(found_in(path, "//w:tc[.//w:noWrap]"), c("\u221212.5", ".125", "7"))
  expect_true("-1" %in% found_in(path, "//w:tc"))
  # At 11 points, a digit of Times is 110 twentieths of a point wide, and a full stop 55.
  indents <- found_in(path, "//w:tc[w:tcPr/w:noWrap]//w:ind/@w:right")
  expect_equal(as.numeric(indents), c(220, 0, 385))
  expect_equal(found_in(path, "//w:tblLayout/@w:type"), "autofit")
})

test_that("each column has room for its widest word, even in a crowded table", {
  data <- setNames(data.frame(matrix(1, 1, 12)), rep(c("Maximum", "WOMEN"), 6))
  path <- written(cbind(data, Scale = "Conscientiousness as rated by a close friend"), "docx")
  headers <- found_in(path, "//w:tr[.//w:tblHeader]/w:tc")
  margins <- sum(as.numeric(found_in(path, "(//w:tblCellMar)[1]/*/@w:w")))
  room <- as.numeric(found_in(path, "//w:gridCol/@w:w")) - margins
  size <- 10 * as.numeric(found_in(path, "(//w:tc//w:sz)[1]/@w:val"))
  withr::local_pdf(NULL, pointsize = 72) # Its Helvetica has Arial's widths.
  words <- replace(headers, headers == "Scale", "Conscientiousness")
  needed <- size * graphics::strwidth(words, "inches")
  expect_true(all(room >= 1.15 * needed)) # DejaVu Sans, which stands in for a missing Arial.
  expect_true(all(room + margins - needed >= 160))
})

test_that("a hierarchical regression's table stays in one piece", {
  fits <- list(
    regress(sales ~ enter(adverts) + enter(airplay + image), album_sales),
    regress(burnout1 ~ enter(age + job_hours) + enter(stress1 + support1), student_survey),
    regress(Fertility ~ enter(Education) + enter(Catholic + Infant.Mortality), swiss)
  )
  for (fit in fits) expect_length(found_in(written(apa_table(fit), "docx"), "//w:tbl"), 1)
})
