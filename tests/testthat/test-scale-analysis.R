test_that("alpha and the item statistics agree with psych", {
  skip_if_not_installed("psych")
  answers <- na.omit(psych::bfi[1:5])
  theirs <- psych::alpha(transform(answers, A1 = 7 - A1))
  ours <- scale_reliability(~., answers, reverse = ~A1, range = c(1, 6))
  found <- table_of(ours, "reliability")
  expect_numbers(found[c("alpha", "standardized_alpha")], theirs$total[1:2])
  expect_equal(table_of(ours, "item_total")$r, theirs$item.stats$r.drop)
  expect_equal(table_of(ours, "item_total")$alpha_if_deleted, theirs$alpha.drop$raw_alpha)
  expect_match(told(ours), "was acceptable .* Scores on A1 were reversed")
  expect_match(told(scale_reliability(~., answers)), "item A1 runs against the rest")
  expect_cautioned(scale_score(~., answers), "A1 runs against")
})

test_that("omega is that of the loadings which made the covariance", {
  loadings <- c(.9, .6, .5, .4)
  covariance <- outer(loadings, loadings) + diag(1 - loadings^2)
  items <- withr::with_seed(1, MASS::mvrnorm(50, double(4), covariance, empirical = TRUE))
  found <- table_of(scale_reliability(~., as.data.frame(items)), "reliability")
  expect_equal(found$omega, sum(loadings)^2 / sum(covariance), tolerance = 1e-4)
})

test_that("a score reverses, needs enough answers, and notices a missing code", {
  answers <- data.frame(a = c(1, 4, 5), b = c(5, NA, NA), c = c(2, 3, NA))
  expect_equal(scale_score(~., answers, ~b, c(1, 5)), c(4 / 3, NA, NA))
  expect_equal(scale_score(~., answers, ~b, c(1, 5), 2, "sum"), c(4, 10.5, NA))
  answers$c[2] <- -99
  expect_refused(scale_score(~., answers, range = c(1, 5)), "`c` is -99 for case 2")
  expect_cautioned(scale_score(~., answers), "`c` is -99")
})

test_that("a 9 beside ratings up to 6 is pointed out, and a 9 among ratings up to 9 is not", {
  expect_cautioned(scale_score(~., data.frame(a = c(1:6, 9), b = c(1:6, 6))), "`a` is 9 for case 7")
  expect_silent(scale_score(~., data.frame(a = 1:9, b = c(1:8, 8))))
})
