# SPSS's rules, as a plain loop over add1() and drop1(). It returns each step's "+a" or "-a".
select_in_r <- function(full, data, method, p_in, p_out) {
  fit <- lm(if (method == "backward") full else y ~ 1, data)
  steps <- character()
  repeat {
    drops <- drop1(fit, test = "F")[-1, ]
    can_add <- method != "backward" && length(add.scope(fit, full)) > 0
    adds <- if (can_add) add1(fit, full, test = "F")[-1, ]
    step <- if (method != "forward" && any(drops$`Pr(>F)` >= p_out)) {
      paste0("-", rownames(drops)[which.max(drops$`Pr(>F)`)])
    } else if (any(adds$`Pr(>F)` <= p_in)) {
      paste0("+", rownames(adds)[which.min(adds$`Pr(>F)`)])
    }
    if (is.null(step)) {
      return(steps)
    }
    steps <- c(steps, step)
    fit <- update(fit, paste(". ~ .", step))
  }
}

steps_of <- function(fit) {
  table <- table_of(fit, "variables_entered")
  steps <- ifelse(table$removed == "", paste0("+", table$entered), paste0("-", table$removed))
  steps[table$method != "Enter" & steps != "+"]
}

# The same for a:b and b:a.
canonical <- function(terms) {
  sign <- sub("^([-+]?).*", "\\1", terms)
  parts <- strsplit(sub("^[-+]", "", terms), ":", fixed = TRUE)
  paste0(sign, vapply(parts, function(part) paste(sort(part), collapse = ":"), ""))
}

selection_data <- function(seed) {
  data <- numeric_data(seed, 60, 6, .7, slopes = c(.8, -.6, .4, 0, 0, .2))
  withr::local_seed(seed)
  data$g <- factor(sample(rep(1:3, 20)))
  transform(data, y = y + .4 * (g == 2) * (1 + x1), proxy = x1 - x2 + x3 + rnorm(60, sd = .4))
}

candidates <- quote(x1 + x2 + x3 + x4 + poly(x5, 2) + x6 + proxy + g + x1:g + x2:x3)

test_that("random paths equal a plain loop over add1() and drop1()", {
  removals <- 0
  for (seed in 1:15) {
    data <- selection_data(seed)
    for (method in c("stepwise", "forward", "backward")) {
      fit <- regress(eval(call("~", quote(y), call(method, candidates))), data,
        criteria = step_criteria(.15, .2)
      )
      expected <- select_in_r(eval(call("~", quote(y), candidates)), data, method, .15, .2)
      expect_equal(canonical(steps_of(fit)), canonical(expected))
      expect_equal(fitted(fit), fitted(lm(formula(fit), data)))
      if (method == "stepwise") removals <- removals + sum(startsWith(expected, "-"))
    }
  }
  expect_gt(removals, 0)
})

test_that("selection by AIC and BIC equals step()", {
  directions <- c(stepwise = "both", forward = "forward", backward = "backward")
  full <- eval(call("~", quote(y), candidates))
  for (seed in 1:8) {
    data <- selection_data(seed)
    information <- if (seed %% 2 == 0) "aic" else "bic"
    for (method in names(directions)) {
      fit <- regress(eval(call("~", quote(y), call(method, candidates))), data,
        criteria = step_criteria(information = information)
      )
      expected <- step(lm(if (method == "backward") full else y ~ 1, data), list(upper = full),
        direction = directions[[method]], k = c(aic = 2, bic = log(60))[[information]], trace = 0
      )
      expect_equal(
        canonical(steps_of(fit)), canonical(gsub("^(.) ", "\\1", expected$anova$Step[-1]))
      )
    }
  }
})

test_that("F criteria and a step limit are followed", {
  first_f <- max(add1(lm(mpg ~ 1, mtcars), ~ wt + hp, test = "F")$`F value`, na.rm = TRUE)
  run <- function(...) regress(mpg ~ forward(wt + hp), mtcars, criteria = step_criteria(...))
  expect_equal(steps_of(run(f_in = first_f - .01)), "+wt")
  expect_length(steps_of(run(f_in = first_f + .01)), 0)
  expect_equal(steps_of(run(max_steps = 1)), "+wt")
  expect_shows(run(max_steps = 1), "stopped at its limit of steps")
})

test_that("a factor leaves whole", {
  fit <- regress(y ~ backward(a + g), ten)
  expect_equal(steps_of(fit), "-g")
  expect_rounds_to(table_of(fit, "model_summary")$p_change[2], .610)
  expect_rounds_to(unlist(table_of(fit, "excluded_variables")[c("f", "df", "p")]), c(.538, 2, .610))
  expect_length(fit$xlevels, 0)
})

test_that("removing everything, or entering nothing, gives the constant and says so", {
  for (formula in c(b ~ backward(c), b ~ stepwise(c))) {
    fit <- regress(formula, ten)
    expect_equal(coef(fit), c("(Intercept)" = mean(ten$b)))
    expect_shows(summary(fit), "No predictor is in the final model")
  }
})

test_that("selection among more candidates than cases stops before df = 0", {
  data <- numeric_data(1, 5, 8, slopes = rep(0, 8))
  fit <- regress(y ~ forward(.), data, criteria = step_criteria(.99, 1))
  expect_equal(df.residual(fit), 1)
  expect_length(steps_of(fit), 3)
  expect_shows(summary(fit), "would leave no residual degrees of freedom")
  expect_refused(regress(y ~ backward(.), data), "too few")
})

test_that("p values that underflow still rank the candidates", {
  data <- transform(
    numeric_data(1, 20000, 2, slopes = c(5, 9)),
    g = cut(x1, c(-Inf, -1, 0, 1, Inf))
  )
  expect_equal(steps_of(regress(y ~ stepwise(x1 + x2), data)), c("+x2", "+x1"))
  expect_equal(steps_of(regress(y ~ forward(g + x2), data))[1], "+x2")
  expect_equal(steps_of(regress(y ~ forward(x1 + cut(x2, 5)), data))[1], "+cut(x2, 5)")
})

test_that("transformed terms select as precomputed columns do", {
  fit <- regress(log(y) ~ stepwise(sqrt(a) + b), ten)
  plain <- regress(ly ~ stepwise(ra + b), transform(ten, ly = log(y), ra = sqrt(a)))
  expect_equal(table_of(fit, "coefficients")[-2], table_of(plain, "coefficients")[-2])
  expect_numbers(case_statistics(fit), case_statistics(plain))
})

test_that("hundreds of steps end as accurately as a fresh fit, and print briefly", {
  data <- numeric_data(1, 400, 300, .9, slopes = rep(1:0, c(5, 295)))
  fit <- regress(y ~ backward(.), data)
  expect_gt(length(steps_of(fit)), 150)
  expect_equal(vcov(fit), vcov(lm(formula(fit), data)), tolerance = 1e-11)
  expect_shows(fit, "Only the last model is shown")
})

test_that("a block moves only its own terms, in SPSS's words", {
  fit <- regress(mpg ~ enter(vs) + stepwise(wt + hp + qsec), mtcars)
  expect_true("vs" %in% names(coef(fit)))
  expect_shows(
    fit, "these p values are too small",
    "Stepwise (Criteria: Probability-of-F-to-enter <= .050, Probability-of-F-to-remove >= .100)."
  )
})
