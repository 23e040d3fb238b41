test_that("tests and residuals agree with base R", {
  result <- cross_table(~ am + vs, mtcars)
  counts <- table(mtcars$am, mtcars$vs)
  plain <- chisq.test(counts, correct = FALSE)
  tests <- table_of(result, "tests")
  expect_equal(tests$p[1:2], c(plain$p.value, chisq.test(counts)$p.value))
  expect_equal(tests$exact_p[4], fisher.test(counts)$p.value)
  expect_numbers(na.omit(table_of(result, "cells")$adjusted), t(plain$stdres))
  expect_equal(table_of(result, "measures")$value[1], cor(mtcars$am, mtcars$vs))
})

test_that("layers add up to the total, and the text names the cell that stands out", {
  people <- as.data.frame(Titanic)
  result <- cross_table(~ Sex + Survived + Age, people, frequencies = Freq)
  expect_equal(subset(table_of(result, "tests"), test == "n")$value, c(109, 2092, 2201))
  expect_match(told(result), "all layers.*was significant.*Male., Survived was .No. in 78.8%")
  expect_match(told(cross_table(~ am + vs, mtcars[1:12, ])), "not significant, by Fisher's exact")
  expect_refused(cross_table(~ a + b, data.frame(a = 1:3000, b = 1:2)), "`a` has 3,000 values")
})
