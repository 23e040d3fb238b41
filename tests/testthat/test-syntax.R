run <- function(..., data = ten) run_syntax(text = c(...), data = data, quiet = TRUE)

# The generated code, run as a user would with only the exported functions.
rerun <- function(result, data) {
  withr::local_pdf(NULL)
  scope <- list2env(list(data = data), parent = globalenv())
  suppressWarnings(eval(parse(text = result$code), scope))
  scope
}

expect_same_from_code <- function(result, data = ten) {
  scope <- rerun(result, data)
  expect_equal(scope$data, result$data)
  if (length(result$results) > 0) {
    expect_equal(
      output_tables(scope$result), output_tables(result$results[[length(result$results)]])
    )
  }
}

test_that("SPSS's own commands run unchanged and give SPSS's numbers", {
  checks <- new.env()
  sys.source(file.path(reference_folder(), "compare.R"), checks)
  files <- c(
    Sys.glob(file.path(reference_folder(), "spss", "*", "syntax.sps")),
    Sys.glob(file.path(reference_folder(), "syntax", "*.sps"))
  )
  for (file in files) {
    known <- basename(file) == "syntax.sps"
    data <- checks$read_case_data(
      reference_folder(), if (known) basename(dirname(file)) else sub(".sps", "", basename(file))
    )
    result <- suppressWarnings(run_syntax(file, data = data, quiet = TRUE))
    expect_same_from_code(result, data)
    if (!known) next
    tables <- utils::modifyList(unclass(output_tables(result$results[[1]])), list(casewise = NULL))
    tables$casewise <- result$output[[1]]$tables$casewise
    expect_true(
      all(checks$compare_cells(dirname(file), result$results[[1]], tables)$ok),
      label = file
    )
  }
})

test_that("syntax is read as people type it", {
  expected <- output_tables(correlation_table(~ y + a + b, ten))
  for (text in list(
    "correlation Y a B /print= twotail /statistics=all.", "\ufeffCORR VAR=y TO b",
    c("* A comment", "  goes on.", "Pearson corr y, a /* here */", " b.  /* and here", "exe."),
    "COMMENT it's here.\r\nCORRELATIONS\r\n /VARIABLES y a WITH b\r\n\r\nEXECUTE."
  )) {
    expect_equal(output_tables(run(text)$results[[1]]), expected)
  }
  expect_equal(coef(run("reg var=y a b /dep y /enter.")$results[[1]]), coef(lm(y ~ a + b, ten)))
})

test_that("it prints what was asked for, with the code if wanted", {
  text <- "REGRESSION /STATISTICS R /DEPENDENT y /METHOD=ENTER a /RESIDUALS HISTOGRAM."
  withr::local_pdf(NULL)
  output <- capture_output(result <- run_syntax(text = text, data = ten, show_code = TRUE))
  expect_match(output, "result <- regress(y ~ enter(a), data, tolerance = ", fixed = TRUE)
  expect_match(output, "Model Summary")
  expect_no_match(output, "Coefficients")
  path <- write_output(result, file.path(withr::local_tempdir(), "output.md"))
  expect_setequal(dir(dirname(path)), c("output-plot-1.png", "output.md"))
})

test_that("expressions follow SPSS's rules for missing values", {
  data <- data.frame(x = c(0, NA, -4, 2.5), z = c(NA, 3, 0, 2), s = c("a", "b", "a", "c"))
  cases <- list(
    "x * z" = c(0, NA, 0, 5), "x / z" = c(0, NA, NA, 1.25),
    "sqrt(x) + 1" = c(1, NA, NA, sqrt(2.5) + 1),
    "-z ** 2" = c(NA, -9, 0, -4), "2 ** 3 ** 2" = rep(64, 4), "z ** 0" = c(NA, 1, NA, 1),
    "1 - (z - 1)" = c(NA, -1, 2, 0),
    "mean(x to z)" = c(0, 3, -2, 2.25), "sum.2(x, z)" = c(NA, NA, -4, 4.5),
    "nmiss(x, z)" = c(1, 1, 0, 0),
    "sd(x, z)" = c(NA, NA, sd(c(-4, 0)), sd(c(2.5, 2))), "min(x, z)" = c(0, 3, -4, 2),
    "rnd(x)" = c(0, NA, -4, 3), "mod(x, 3)" = c(0, NA, -1, 2.5), "x > 0 or z ge 3" = c(NA, 1, 0, 1),
    "not x = 0 & s ~= 'c'" = c(0, NA, 1, 0), "any(s, 'a', 'c')" = c(1, 0, 1, 1),
    "range(z, 0, 2)" = c(NA, 0, 1, 1),
    "missing(x) + $casenum" = c(1, 3, 3, 4), "lag(z)" = c(NA, NA, 3, 0),
    "ln(z)" = c(NA, log(3), NA, log(2))
  )
  for (expression in names(cases)) {
    result <- expect_silent(run(paste("COMPUTE v =", expression, "."), data = data))
    expect_equal(result$data$v, cases[[expression]], label = expression)
    expect_same_from_code(result, data)
  }
})

test_that("data commands work together, and keep labels and missing codes", {
  skip_if_not_installed("haven")
  result <- run(
    "DATA LIST LIST / id (A3) x1 TO x2.", "BEGIN DATA", "a 1 5", "'b b' 9 4", "c,,3", "d 2 .",
    "e 4 1", "END DATA.",
    "MISSING VALUES x1 (9) / x2 (LO THRU 1).",
    "VARIABLE LABELS x1 'First' + ' item' x2 \"Second\".",
    "VALUE LABELS x1 1 'Low' 9 'Refused'.", "COMPUTE sum = x1 + x2.", "COMPUTE raw = VALUE(x1).",
    "RECODE x1 (MISSING=-1) (1 THRU 2=0) (ELSE=COPY) INTO r.", "RECODE x2 (5=50) (SYSMIS=0).",
    "IF (x1 > 1) big = 1.",
    "SORT CASES BY x1 (D).", "SELECT IF id <> 'd'.", "DESCRIPTIVES x1 /SAVE.",
    data = NULL
  )
  expect_equal(result$data$id, c("b b", "e", "a", "c"))
  expect_equal(
    lapply(result$data[c("x2", "sum", "raw", "r", "big", "Zx1")], as.numeric),
    list(
      x2 = c(4, 1, 50, 3), sum = c(NA, NA, 6, NA), raw = c(9, 4, 1, NA), r = c(-1, 4, 0, -1),
      big = c(NA, 1, NA, NA),
      Zx1 = c(NA, sqrt(.5), -sqrt(.5), NA)
    )
  )
  expect_shows(result, "First item")
  expect_same_from_code(result, NULL)
})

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

test_that("SAVE uses SPSS's names, and scores the cases that SELECT leaves out", {
  fit <- "REGRESSION /DEPENDENT y /METHOD=ENTER b a /SAVE ZRESID COOK(d) DFBETA MCIN."
  data <- run(fit, sub("COOK(d)", "", fit, fixed = TRUE))$data
  expected <- lm(y ~ b + a, ten)
  expect_numbers(
    data[c("ZRE_2", "d", "DFB0_1", "DFB1_1", "DFB2_1")],
    c(resid(expected) / sigma(expected), cooks.distance(expected), dfbeta(expected))
  )
  expect_numbers(data[c("LMCI_1", "UMCI_1")], predict(expected, interval = "confidence")[, -1])
  scored <- run("REGRESSION /SELECT=c EQ 1 /DEPENDENT y /METHOD=ENTER a /SAVE PRED RESID.")$data
  expect_numbers(scored$RES_1, ten$y - predict(lm(y ~ a, ten, c == 1), ten))
})

test_that("the other procedures and GET FILE give the package's own results", {
  skip_if_not_installed("haven")
  result <- run(
    "ONEWAY y a BY g /CONTRAST=1 -1 0 /POSTHOC=TUKEY.", "PARTIAL CORR y a BY b /STATISTICS=CORR.",
    "GRAPH /SCATTERPLOT(BIVAR)=a WITH y.", "PLOT /FORMAT=REGRESSION /PLOT=y WITH a.",
    "REGRESSION /DEPENDENT y /METHOD=TEST (a) (b c) /METHOD=REMOVE c."
  )
  expect_length(result$results, 6)
  expect_equal(
    output_tables(result$results[[2]]),
    output_tables(oneway_anova(a ~ g, ten, "tukey", c(1, -1, 0)))
  )
  expect_equal(
    output_tables(result$results[[3]]), output_tables(correlation_table(~ y + a, ten, ~b))
  )
  expect_same_from_code(result)
  exam <- run_syntax(system.file("extdata", "exam.sps", package = "plumbline"), quiet = TRUE)
  expect_equal(nobs(exam$results[[1]]), 117)
})

test_that("what would change the numbers is an error with its place, before anything runs", {
  first <- "DESCRIPTIVES y."
  cases <- c(
    "REGRESION /DEPENDENT y." = "Line 2, column 1: REGRESION is not a command.*REGRESSION",
    "  DO IF a > 1." = "Line 2, column 3", "SAVE OUTFILE='x.sav'." = "not a command",
    "REGRESSION /MISSING INCLUDE /DEP y /ENTER a." = "column 21: INCLUDE is not supported",
    "COMPUTE v = system('ls')." = "function system is not supported",
    "COMPUTE v = (a + ." = "column 18: expected a variable",
    "COMPUTE a = LAG(a)." = "LAG", "COMPUTE v = a\nCOMPUTE w = b." = "Line 3.*lack its period"
  )
  for (text in names(cases)) {
    expect_output(expect_refused(run_syntax(text = c(first, text), data = ten), cases[[text]]), NA)
  }
  expect_refused(run("COMPUTE v = yy."), "column 13: there is no variable yy")
  expect_refused(run("COMPUTE v = g + 1."), "needs numbers")
  expect_refused(run(paste0("COMPUTE v = ", strrep("(", 5000), "1.")), "may nest 30 deep")
  expect_refused(run("DATASET ACTIVATE one.", "DATASET ACTIVATE two."), "another dataset")
  expect_cautioned(
    run("ONEWAY y BY g /POSTHOC=DUNCAN TUKEY."), "DUNCAN is not supported, and is skipped"
  )
  expect_cautioned(run("* No period", "WEIGHT BY b."), "part of the comment")
})

test_that("mutated syntax gives a result or our own error", {
  valid <- c(
    "COMPUTE v = mean.1(a TO b) * -2 ** ln(y) / (c + 1).", "IF (a > 2 and g = 'p') v = 0.",
    "RECODE a (LO THRU 3=1) (ELSE=SYSMIS) INTO r.", "TEMPORARY.", "SELECT IF any(a, 1, 2) = 0.",
    "ONEWAY y BY g /POSTHOC=LSD ALPHA(.1) /CONTRAST 1 -1 0.", "SORT CASES BY c (D) a.",
    paste(
      "REGRESSION /STATISTICS R CI(90) /CRITERIA=PIN(.1) POUT(.2) /DEPENDENT y /METHOD=STEPWISE",
      "a b /SAVE PRED(p)."
    ),
    "DATA LIST FREE / u w.", "BEGIN DATA", "1 2 3 5 4 4", "END DATA.", "CORRELATIONS u w."
  )
  pieces <- unlist(lapply(regmatches(valid, gregexpr("[[:alnum:]]+|.", valid)), c, "\n"))
  expect_length(run(valid)$results, 3)
  withr::local_seed(1)
  for (i in 1:250) {
    at <- sample(length(pieces), sample(2, 1))
    text <- paste(
      replace(pieces, at, sample(c(pieces, rep("", 100), "{", "`"), length(at))),
      collapse = ""
    )
    outcome <- tryCatch(suppressWarnings(run(text)), plumbline_error = identity)
    expect_s3_class(outcome, c("plumbline_syntax", "plumbline_error"))
  }
})

test_that("TO and ALL in a method follow the VARIABLES list", {
  for (method in c("hp TO wt.", "ALL.")) {
    result <- run("REGRESSION /VARIABLES=mpg hp wt /DEP=mpg /ENTER", method, data = mtcars)
    expect_equal(coef(result$results[[1]]), coef(lm(mpg ~ hp + wt, mtcars)))
  }
  expect_refused(run("REGRESSION /VAR=y a c /DEP=y /ENTER a TO b."), "b is not in the VARIABLES")
})

test_that("dates are seconds since 1582, and procedures refuse them", {
  data <- data.frame(
    d = as.Date(c("1970-01-01", NA)), t = as.POSIXct("1970-01-03 12:00", "Asia/Tokyo"),
    span = as.difftime(c(2, 2), units = "hours")
  )
  result <- run("COMPUTE s = d.", "COMPUTE n = (t - d) / 86400.", "COMPUTE u = span.", data = data)
  expect_numbers(result$data[c("s", "n", "u")], c(12219379200, NA, 2.5, NA, 7200, 7200))
  expect_same_from_code(result, data)
  expect_refused(run("DESCRIPTIVES d.", data = data), "d is a date.*COMPUTE")
})

test_that("a command that would reach back to a pending transformation needs EXECUTE", {
  skip_if_not_installed("haven")
  for (pair in list(
    c("COMPUTE v = a + 1.", "MISSING VALUES a (1)."), c("COMPUTE v = LAG(a).", "SELECT IF b > 2."),
    c("COMPUTE v = LAG(a).", "COMPUTE A = 0."), c("COMPUTE v = LAG(a).", "RECODE a (1=2)."),
    c("COMPUTE v = $CASENUM.", "SELECT IF b > 2."),
    c("RECODE a (MISSING=0) INTO v.", "MISSING VALUES a (1).")
  )) {
    expect_refused(run(pair), "Line 2.*line 1.*Add EXECUTE")
    for (pass in c("EXECUTE.", "SORT CASES BY a.", "DESCRIPTIVES y.")) {
      expect_no_error(run(pair[1], pass, pair[2]))
    }
  }
  expect_no_error(run("FILTER BY a.", "RECODE a (1=9).", "MISSING VALUES a (9)."))
  expect_refused(run("TEMPORARY.", "SORT CASES BY b."), "Sort first")
})

test_that("a missing period that swallows a command is reported", {
  for (first in c("* Note", "DATASET NAME one", "FORMATS a (F8.2)", "TITLE 'One'")) {
    for (second in c("SELECT IF a > 3.", "  select if a > 3.", "sel if a > 3.")) {
      expect_cautioned(run(first, second), "Line 2.*SELECT IF is not run")
    }
  }
  expect_silent(run("FORMATS a", " b (F8.2).", "VARIABLE WIDTH a (8).", "VARIABLE ROLE /INPUT a."))
})

test_that("each missing code of a split variable is a group", {
  data <- data.frame(y = c(1, 3, 10, 14, 20, 26))
  data$g <- labelled_spss(c(1, 1, 8, 8, 9, 9), na_values = c(8, 9))
  result <- run("SPLIT FILE BY g.", "DESCRIPTIVES y /SAVE.", data = data)
  expect_equal(result$results[[1]]$mean, c(2, 12, 23))
  expect_equal(result$data$Zy, rep(c(-1, 1), 3) * sqrt(.5))
  expect_same_from_code(result, data)
})

test_that("RND and TRUNC allow for the last bits", {
  cases <- c(
    "RND(0.285 * 100)" = 29, "TRUNC(0.29 * 100)" = 29, "TRUNC(-0.29 * 100)" = -29,
    "RND(28.4999999)" = 28, "TRUNC(1e15)" = 1e15, "RND(0)" = 0
  )
  for (text in names(cases)) {
    expect_identical(run(paste("COMPUTE v =", text, "."))$data$v[1], cases[[text]])
  }
})

test_that("text is trimmed, cut to its width, and blank where it is NA", {
  data <- data.frame(s = c("f  ", NA, "male", " 12", "\u00e9\u00e9"))
  result <- run(
    "RECODE s ('f '=1) (''=2) (CONVERT) (ELSE=0) INTO n.", "STRING t (A3).", "COMPUTE t = s.",
    "SELECT IF s ~= 'f' OR n = 1.",
    data = data
  )
  expect_equal(result$data$n, c(1, 2, 0, 12, 0))
  expect_equal(result$data$t, c("f", "", "mal", " 12", "\u00e9"))
  expect_same_from_code(result, data)
  inline <- run("DATA LIST FREE a s (A2).", "BEGIN DATA", "1 abc", "END DATA.")
  expect_equal(inline$data, data.frame(a = 1, s = "ab"))
})

test_that("cases without weight are saved as missing, and z scores can be named", {
  fit <- "REGRESSION /DEP y /ENTER a /SAVE PRED."
  expected <- replace(unname(predict(lm(y ~ a, ten, c == 1), ten)), ten$c == 0, NA)
  expect_equal(run(sub("/DEP", "/REGWGT c /DEP", fit))$data$PRE_1, expected)
  result <- run("WEIGHT BY c.", fit, "DESCRIPTIVES a y (zy) b.")
  expect_named(result$data, c(names(ten), "PRE_1", "zy"))
  expect_equal(result$data$PRE_1, expected)
  expect_numbers(result$data$zy, scale(replace(ten$y, ten$c == 0, NA)))
  expect_same_from_code(result)
  expect_equal(run("SPLIT FILE BY a.", "DESCRIPTIVES y /SAVE.")$data$Zy, rep(NA_real_, 10))
})

test_that("other procedures and outputs are skipped by name, and end TEMPORARY", {
  procedures <- c(
    "FREQUENCIES" = "freq a /ORDER=ANALYSIS.", "T-TEST" = "T-TEST GROUPS=c(0 1) /VARIABLES=y.",
    "LIST" = "LIST.", "GGRAPH" = "GGRAPH /GRAPHSPEC SOURCE=INLINE.\nBEGIN GPL\n\nDATA: a\nEND GPL.",
    "OUTFILE" = "REGRESSION /DEP y /ENTER a /OUTFILE=COVB('b.sav').",
    "SDRESID" = "REGRESSION /DEP y /ENTER a /CASEWISE PLOT(SDRESID)."
  )
  for (name in names(procedures)) {
    text <- c("TEMPORARY.", "SELECT IF a > 3.", procedures[[name]], "DESCRIPTIVES y.")
    result <- expect_cautioned(run(text), paste0(name, ".* is skipped"))
    expect_equal(rev(result$results)[[1]]$n, 10)
  }
  expect_refused(suppressWarnings(run("GLM y BY g /SAVE=PRED.")), "GLM /SAVE is not supported")
})

test_that("messages name the command or the variable, and code has no needless digits", {
  for (name in c("DO IF", "ADD VALUE LABELS", "USE 1 THRU 10", "VARIABLE ATTRIBUTE")) {
    expect_refused(run(paste(name, "a.")), paste(name, "is not a command"))
  }
  expect_refused(run("SET SEED=1."), "lists those.$")
  expect_refused(run("COMPUTE #t = 1."), "column 9: scratch")
  expect_refused(run("COMPUTE v = #t."), "column 13: scratch")
  expect_refused(run("SELCT IF a > 1."), "SELCT IF is not.*`SELECT IF`")
  expect_refused(run("SELECT IF g = 1."), "mixed here: g is text")
  expect_refused(run("RECODE a ('x'=1)."), "a is numeric")
  code <- run("COMPUTE v = a * 0.28 + 0.30000000000000004.", "VAR LAB a '0.28000'.")$code
  expect_match(code, "0.28 + 0.30000000000000004", fixed = TRUE, all = FALSE)
  expect_match(code, "\"0.28000\"", fixed = TRUE, all = FALSE)
})

test_that("REMOVE as the first method follows an ENTER, as in SPSS", {
  result <- expect_cautioned(run("REGRESSION /DEP y /METHOD=REMOVE a b."), "ENTER is inserted")
  tables <- output_tables(result$results[[1]])
  expect_equal(tables$variables_entered$method, c("Enter", "Remove"))
  expect_equal(tables$model_summary$r_squared, c(summary(lm(y ~ a + b, ten))$r.squared, 0))
  expect_equal(tables$anova$ms[4], 0)
})

test_that("a case with a negative weight is left out", {
  data <- transform(ten, w = b - 3)
  expected <- coef(lm(y ~ a, data, w > 0, w))
  for (start in c("WEIGHT BY w.\nREGRESSION", "REGRESSION /REGWGT w")) {
    expect_equal(coef(run(start, "/DEP y /ENTER a.", data = data)$results[[1]]), expected)
  }
})
