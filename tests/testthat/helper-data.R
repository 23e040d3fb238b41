ten <- data.frame(
  y = c(3, 5, 4, 8, 7, 11, 9, 14, 12, 20), a = 1:10, b = c(2, 1, 4, 3, 7, 5, 9, 6, 8, 7),
  c = c(1, 0, 0, 1, 1, 0, 0, 1, 0, 1), g = factor(rep(c("p", "q", "r"), length.out = 10))
)

# Every kind of variable that lm() takes, with some missing values if asked.
mixed_data <- function(seed, n = 60, missing = 0) {
  withr::local_seed(seed)
  data <- data.frame(
    a = rnorm(n, 5), b = runif(n, 1, 9), i = sample(20L, n, TRUE), l = runif(n) > .5,
    g = factor(sample(rep_len(c("p", "q", "r"), n))), s = sample(rep_len(c("u", "v"), n)),
    o = ordered(sample(rep_len(1:3, n))), w = runif(n, .2, 3), off = rnorm(n),
    `a b` = rnorm(n), check.names = FALSE
  )
  data$y <- 20 + data$a - .5 * data$b + (data$g == "q") + rnorm(n)
  for (name in c("y", "a", "g", "s")) data[[name]][sample(n, missing)] <- NA
  data
}

random_formula <- function(seed) {
  withr::local_seed(seed)
  pool <- c(
    "a", "log(b)", "i", "l", "g", "s", "o", "`a b`", "poly(b, 2)", "a:g", "g * s", "a:i", "l:b",
    "I(a^2)", "scale(i)", "offset(off)", "g / b", "poly(b, 2):s"
  )
  reformulate(sample(pool, sample(4, 1)), "y", intercept = runif(1) > .25, env = globalenv())
}

numeric_data <- function(seed, n, p, correlation = 0, slopes = rep(.3, p)) {
  withr::local_seed(seed)
  x <- sqrt(1 - correlation) * matrix(rnorm(n * p), n) + sqrt(correlation) * rnorm(n)
  colnames(x) <- paste0("x", seq_len(p))
  data.frame(y = drop(x %*% slopes) + rnorm(n), x)
}

# As haven reads a variable from a .sav file.
labelled_spss <- function(x, label = NULL, ...) {
  skip_if_not_installed("haven")
  haven::labelled_spss(x, label = label, ...)
}

# mixed_data() with an outcome of 0 and 1.
binary_data <- function(seed, n = 300, missing = 0) {
  data <- mixed_data(seed, n, missing)
  withr::local_seed(seed + 1)
  data$y <- rbinom(n, 1, plogis(ifelse(is.na(data$y), 0, data$y - 23) / 1.5)) + 0 * data$y
  data
}

# glm(), iterated until its standard errors are those of its estimate.
exact_glm <- function(formula, data, ...) {
  call <- match.call()
  call[[1]] <- quote(glm)
  call$family <- quote(binomial)
  call$start <- suppressWarnings(coef(eval(call, parent.frame())))
  call$start[is.na(call$start)] <- 0
  call$control <- list(epsilon = 1e-14)
  eval(call, parent.frame())
}

# The published figures of the album sales lecture.
album_figures <- summary_data(200,
  means = c(sales = 193.2, adverts = 614.412255, airplay = 27.5, image = 6.77),
  sds = c(80.69895667256, 485.65520796102, 12.26958489794, 1.39528999525),
  correlations = c(
    .578487741982, .598918797599, .101882810327, .326111052238, .080751507009, .181988633026
  )
)
