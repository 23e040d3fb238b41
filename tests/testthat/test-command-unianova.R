births <- function(...) run_syntax(text = c(...), data = MASS::birthwt, quiet = TRUE)

test_that("UNIANOVA fits its factors and covariates, and saves their predictions", {
  result <- births("UNIANOVA bwt BY race smoke WITH lwt /SAVE=PRED /EMMEANS=TABLES(race) COMPARE.")
  theirs <- lm(bwt ~ lwt + factor(race) * factor(smoke), MASS::birthwt)
  expect_numbers(result$data$PRE_1, fitted(theirs))
  expect_shows(result, "Tests of Between-Subjects Effects", "Pairwise Comparisons", "lwt = 129.81")
})

test_that("post hoc tests are skipped with covariates, and any level may be the reference", {
  expect_cautioned(births("GLM bwt BY race WITH lwt /POSTHOC=race(TUKEY)."), "POSTHOC is skipped")
  expect_shows(births("UNIANOVA bwt BY race /CONTRAST(race)=SIMPLE(2)."), "1 vs. 2", "3 vs. 2")
})

test_that("T-TEST's cut point makes the higher group first", {
  result <- births("T-TEST GROUPS=age(25) /VARIABLES=bwt.")
  theirs <- t.test(bwt ~ age < 25, MASS::birthwt, var.equal = TRUE)
  expect_equal(table_of(result$results[[1]], "test")$t[1], theirs$statistic[[1]])
  expect_no_match(printed(result), "factor(", fixed = TRUE)
})
