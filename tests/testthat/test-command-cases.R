test_that("filters, weights, splits and TEMPORARY reach the procedures", {
  fit <- "REGRESSION /DEPENDENT y /METHOD=ENTER a."
  result <- run(
    "FILTER BY c.", fit, "USE ALL.", "TEMPORARY.", "SELECT IF a > 3.", "WEIGHT BY b.", fit, fit,
    "SORT CASES BY g.", "SPLIT FILE LAYERED BY g.", fit
  )
  expected <- list(
    lm(y ~ a, ten, c == 1), lm(y ~ a, ten, a > 3, b), lm(y ~ a, ten), lm(y ~ a, ten, g == "q")
  )
  expect_equal(
    lapply(c(result$results[1:3], result$results[[4]]["q"]), coef), lapply(expected, coef),
    ignore_attr = TRUE
  )
  expect_same_from_code(result)
})

test_that("each missing code of a split variable is a group", {
  data <- data.frame(y = c(1, 3, 10, 14, 20, 26))
  data$g <- labelled_spss(c(1, 1, 8, 8, 9, 9), na_values = c(8, 9))
  result <- run("SPLIT FILE BY g.", "DESCRIPTIVES y /SAVE.", data = data)
  expect_equal(result$results[[1]]$mean, c(2, 12, 23))
  expect_equal(result$data$Zy, rep(c(-1, 1), 3) * sqrt(.5))
  expect_same_from_code(result, data)
})

test_that("a sort that breaks up the groups ends the split", {
  split <- c("SORT CASES BY g.", "SPLIT FILE BY g.")
  expect_equal(run(split, "SORT CASES BY a.", "DESCRIPTIVES y.")$results[[1]]$n, 10)
  expect_length(run(split, "SORT CASES BY g a.", "DESCRIPTIVES y.")$results[[1]]$n, 3)
})

test_that("a sample is drawn by the code shown, and a saved variable finds its cases", {
  withr::local_preserve_seed()
  result <- ran(
    "SET SEED=1.", "TEMPORARY.", "SAMPLE 4 FROM 10.", "DESC y /SAVE.", "COMPUTE u=UNIFORM(1)."
  )
  drawn <- sort(withr::with_seed(1, sample.int(10, 4)))
  expect_equal(result$Zy, replace(rep(NA, 10), drawn, scale(ten$y[drawn])))
})
