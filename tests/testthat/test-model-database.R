in_sqlite <- function(data, env = parent.frame()) {
  for (package in c("DBI", "dbplyr", "RSQLite")) skip_if_not_installed(package)
  connection <- DBI::dbConnect(RSQLite::SQLite())
  withr::defer(DBI::dbDisconnect(connection), env)
  RSQLite::initExtension(connection)
  DBI::dbWriteTable(connection, "cases", data)
  dplyr::tbl(connection, "cases")
}

expect_same_tables <- function(fit, expected, ...) {
  tables <- output_tables(fit)
  for (name in names(tables)) {
    expect_equal(
      tables[[name]][], table_of(expected, name)[names(tables[[name]])],
      label = name, ...
    )
  }
}

test_that("the tables equal those from memory", {
  data <- mixed_data(1, 200, missing = 4)[c("y", "a", "b", "i", "g", "s", "w", "off", "a b")]
  data$g <- c(p = "it's", q = "\"; DROP TABLE cases; --", r = "r")[data$g]
  table <- in_sqlite(data)
  limit <- 3
  calls <- alist(
    regress(y ~ ., data),
    regress(y ~ enter(a + `a b`) + stepwise(b + g + s + off), data, weights = w),
    regress(log(y) ~ a * g + I(b^2) + I(i / 3) + sqrt(b), data, subset = i > limit),
    regress(y ~ 0 + g + a:s + offset(off), data, frequencies = i, weights = w * (b > 2)),
    regress(y ~ backward(I(a > 5) + relevel(factor(round(b / 4)), "1") + g * s), data),
    regress(y ~ g, data, contrasts = list(g = "contr.helmert"))
  )
  for (call in calls) {
    fit <- eval(call, list(data = table))
    expected <- eval(call)
    expect_false(inherits(fit, "lm"))
    expect_same_tables(fit, expected)
    expect_equal(
      suppressMessages(predict(fit, data, interval = "confidence")),
      suppressMessages(predict(expected, data, interval = "confidence"))
    )
    expect_equal(nobs(update(fit, . ~ ., data = table)), nobs(expected))
  }
  expect_shows(summary(regress(y ~ a, table, weights = w)), "8 of 200 cases were left out")
})

test_that("a mean of 1e8 stays accurate, and integers do not overflow", {
  data <- transform(
    numeric_data(1, 500, 2),
    x1 = x1 + 1e8, k = 2000000000L - 1:500 * 1000L, m = 1:500 * 4000000L
  )
  formula <- y ~ x1 + x2 + I(k * m * m)
  expected <- regress(formula, transform(data, k = as.double(k)))
  expect_equal(vcov(regress(formula, in_sqlite(data))), vcov(expected), tolerance = 1e-11)
})

test_that("computed columns work, and the number of queries does not grow with the model", {
  table <- in_sqlite(mixed_data(1))
  table <- dplyr::mutate(table, z = a * b, h = paste(s, l))
  queries <- 0
  suppressMessages(
    trace(
      "ask_database", function() queries <<- queries + 1,
      where = environment(regress),
      print = FALSE
    )
  )
  withr::defer(suppressMessages(untrace("ask_database", where = environment(regress))))
  fit <- regress(y ~ z + h + g + factor(o) + i + w, table)
  expect_equal(queries, 4)
  expect_equal(coef(fit), coef(lm(y ~ z + h + g + factor(o) + i + w, dplyr::collect(table))))
})

test_that("the fit holds no connection", {
  table <- in_sqlite(ten)
  fit <- do.call(regress, list(y ~ stepwise(a + g), table))
  expect_length(grepRaw("SQLiteConnection", serialize(fit, NULL)), 0)
})

test_that("what a database cannot do is refused, with the way round", {
  table <- in_sqlite(transform(ten, near = a + 1e-6 * b, id = letters[1:10], big = 1 / (a - 1)))
  expect_refused(regress(y ~ poly(a, 2), table), "cannot compute poly\\(\\).*x \\+ I\\(x\\^2\\)")
  expect_refused(regress(y ~ a + near, table), "too ill-conditioned.*collect")
  expect_refused(regress(y ~ a + I(2 * a), table), "too ill-conditioned")
  expect_refused(regress(near ~ a, table), "too near perfect")
  expect_refused(residuals(regress(y ~ a, table)), "need the rows.*collect")
  expect_refused(regress(y ~ aa, table), "Did you mean `a`")
  expect_refused(regress(y ~ id, table), "identifier")
  expect_refused(regress(y ~ big, table), "`big` is infinite")
  expect_refused(regress(y ~ a, table, weights = b - 3), "not negative")
  expect_refused(regress(y ~ a + g, table, subset = a > 10), "No case")
  expect_refused(regress(y ~ a, table, by = ~g), "does not work in a database")
  expect_refused(regress(y ~ ., in_sqlite(numeric_data(1, 100, 61))), "up to 60 columns")
  expect_equal(regress(y ~ ., in_sqlite(numeric_data(1, 100, 60)))$rank, 61)
})

awkward <- data.frame(
  y = sin(1:40) + 1:40 / 10, id = 1:40, k = rep(c(2L, 3L, 0L, 5L), 10), z = (1:40 - 20) / 2,
  x = rep(c(1, 2, NA, 4, 7), 8), g = rep(c("a", "A", "b", NA, "b"), 8)
)

test_that("terms and conditions mean what they do in R", {
  data <- awkward
  table <- in_sqlite(data)
  wanted <- c(2, 7)
  terms <- alist(
    z %% 3, id %% -4, z %/% 2, round(z), as.integer(z), trunc(z), pmin(x, z), pmax(x, z, k),
    pmin(x, z, na.rm = TRUE), pmax(x, z, 3, na.rm = TRUE), 1 / log(id + 1, 2), z + 1L / 2L,
    floor(z) / ceiling(id / 3), ifelse(id < 5, NA, z), as.numeric(z > 0), x %in% wanted,
    sqrt(z), z^.5, asin(z / 5), log10(z + .1), (z + .1)^(k - 1),
    id - (z - k), -z^2, (id + k) * z, ifelse(k, "some", "none"), z * (x > 1), floor(z * 1e20)
  )
  for (term in terms) {
    formula <- eval(bquote(y ~ I(.(term))))
    expected <- suppressWarnings(lm(formula, data))
    expect_equal(coef(regress(formula, table)), coef(expected), label = deparse1(term))
  }
  expect_equal(coef(regress(y ~ log(k), table, k > 0)), coef(lm(y ~ log(k), data, k > 0)))
  expect_refused(regress(y ~ log(k), table), "`log\\(k\\)` is infinite")
  expect_equal(nobs(regress(y ~ z, dplyr::mutate(table, on = sign(k)), subset = on)), 30)
  conditions <- alist(
    id / k > 7, !(x %in% c(1, 2)), x %in% c(1, NA), !g %in% "a", !x %in% numeric(), id %in% 3:20,
    z > -Inf, id %% 2 == 0, id / 3 != 1 / 3, g == "a" | is.na(x), TRUE
  )
  for (condition in conditions) {
    fit <- eval(bquote(regress(y ~ z, table, subset = .(condition))))
    expected <- eval(bquote(lm(y ~ z, data, subset = .(condition))))
    expect_equal(coef(fit), coef(expected), label = deparse1(condition))
  }
  long_sum <- eval(bquote(y ~ I(.(sum_of(rep(alist(z, k), 20))))))
  expect_equal(unname(coef(regress(long_sum, table))), unname(coef(lm(long_sum, data))))
})

test_that("what an engine would compute differently is refused", {
  table <- in_sqlite(awkward)
  terms <- alist(
    z - mean(z), cumsum(z), z %% k, z %/% 0.1, cut(z, 3), round(z, 1), paste(g, k), g < "b",
    id == "1", id %in% "1", as.numeric(g)
  )
  for (term in terms) {
    expect_refused(regress(eval(bquote(y ~ I(.(term)))), table), "cannot compute.*dplyr::mutate")
  }
  expect_refused(regress(y ~ z, table, subset = z > mean(z)), "mean\\(\\).*other rows")
  expect_refused(regress(y ~ z, table, subset = grepl("a", g)), "cannot compute grepl")
  expect_refused(regress(y ~ I(id / k), table), "is infinite")
})

test_that("SQLite's loose types and collations do not change a result", {
  table <- in_sqlite(awkward)
  connection <- dbplyr::remote_con(table)
  DBI::dbExecute(connection, "CREATE TABLE loose (y REAL, x REAL, g TEXT COLLATE NOCASE)")
  DBI::dbExecute(connection, "INSERT INTO loose SELECT y, COALESCE(x, ''), g FROM cases")
  loose <- dplyr::tbl(connection, "loose")
  expect_refused(regress(y ~ x, loose), "`x` is a column of numbers, but holds text")
  expect_refused(regress(y ~ g, loose, subset = x > 1), "`x` .* holds text")
  expect_refused(regress(y ~ v, dplyr::mutate(loose, v = coalesce(x, 0))), "`v` .* holds text")
  mended <- dplyr::mutate(loose, x = na_if(x, ""))
  expect_equal(coef(regress(y ~ x, mended)), coef(lm(y ~ x, awkward)))
  expect_equal(coef(regress(y ~ g, loose)), coef(lm(y ~ g, awkward)))
  expect_equal(nobs(regress(y ~ 1, loose, subset = g == "a")), 8)
})

test_that("a database's errors name their cause", {
  table <- in_sqlite(transform(awkward, h = ifelse(g == "b" | id > 20, "q", "p")))
  local <- list(w = 1:40, a = 2)
  w <- local$w
  expect_refused(regress(y ~ z, table, subset = 1:20), "must be a condition")
  expect_refused(regress(y ~ z, table, subset = k), "must be a condition")
  expect_refused(regress(y ~ z, table, weights = w), "w has 40 values in R")
  expect_refused(regress(y ~ z, table, weights = local$w), "part of an R object")
  expect_refused(regress(y ~ I(z * local$a), table), "variable of its own")
  expect_refused(regress(y ~ g * h, table), "combination of its levels has no cases")
  closed <- (function() in_sqlite(awkward))()
  expect_refused(regress(y ~ z, closed), "connection is closed")
})

test_that("a long sum is translated", {
  data <- numeric_data(1, 50, 40)
  formula <- eval(bquote(y ~ I(.(str2lang(paste(names(data)[-1], collapse = " + "))))))
  expect_equal(coef(regress(formula, in_sqlite(data))), coef(lm(formula, data)))
})

# DuckDB is tried where it is installed, and PostgreSQL where PLUMBLINE_POSTGRES has the port of a
# server on this machine that trusts the user postgres.
in_engine <- function(engine, data, env = parent.frame()) {
  for (package in c("DBI", "dbplyr", engine)) skip_if_not_installed(package)
  port <- Sys.getenv("PLUMBLINE_POSTGRES")
  if (engine != "duckdb") skip_if(port == "", "no PostgreSQL server is named")
  connection <- if (engine == "duckdb") {
    DBI::dbConnect(duckdb::duckdb())
  } else {
    DBI::dbConnect(RPostgreSQL::PostgreSQL(), host = "127.0.0.1", port = port, user = "postgres")
  }
  withr::defer(DBI::dbDisconnect(connection), env)
  withr::local_options(rlib_warning_verbosity = "quiet", .local_envir = env) # Of an old driver.
  DBI::dbWriteTable(connection, "cases", data, row.names = FALSE, overwrite = TRUE)
  DBI::dbExecute(connection, "UPDATE cases SET z = CAST('NaN' AS DOUBLE PRECISION) WHERE id < 4")
  dplyr::tbl(connection, "cases")
}

for (engine in c("duckdb", "RPostgreSQL")) {
  test_that(paste("NaN, whole numbers and domains are as in memory, through", engine), {
    table <- in_engine(engine, transform(awkward, w = 3L * id %% 3L + 3L))
    data <- transform(awkward, w = 3L * id %% 3L + 3L, z = replace(z, 1:3, NaN))
    calls <- alist(
      regress(y ~ z, data), regress(y ~ I(z > 0), data), regress(y ~ id, data, subset = z > 0),
      regress(y ~ is.na(z), data), regress(y ~ I(sign(z - 1) + 2 * id), data),
      regress(y ~ pmax(z, x, na.rm = TRUE), data), regress(y ~ log(k), data, subset = k > 0),
      regress(y ~ I(id / w) + I(k / w == 1 / 3), data), regress(y ~ round(z) + sqrt(z), data),
      regress(y ~ g + I(0 * (1 / k) > -1), data, weights = w, subset = id / k > 1)
    )
    for (call in calls) {
      fit_to <- function(data) suppressWarnings(eval(call, list(data = data)))
      expect_equal(vcov(fit_to(table)), vcov(fit_to(data)), label = deparse1(call))
    }
  })
}
