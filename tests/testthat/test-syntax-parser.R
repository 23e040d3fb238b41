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

test_that("what would change the numbers is an error with its place, before anything runs", {
  first <- "DESCRIPTIVES y."
  cases <- c(
    "REGRESION /DEPENDENT y." = "Line 2, column 1: REGRESION is not a command.*REGRESSION",
    "  DO IF a > 1." = "Line 2, column 3: DO IF has no END IF", "FLIP." = "FLIP is not supported",
    "HOST COMMAND=['ls']." = "HOST is not", "BEGIN PROGRAM.\nx\nEND PROGRAM." = "BEGIN PROGRAM",
    "LOOP.\nDESCRIPTIVES y.\nEND LOOP." = "cannot stand within LOOP",
    "REGRESSION /MISSING INCLUDE /DEP y /ENTER a." = "column 21: INCLUDE is not supported",
    "COMPUTE v = system('ls')." = "function system is not supported",
    "COMPUTE v = (a + ." = "column 17: expected a variable",
    "COMPUTE a = 'b' + 1." = "needs numbers",
    "COMPUTE v = a\nCOMPUTE w = b." = "Line 3.*lack its period"
  )
  for (text in names(cases)) {
    expect_output(expect_refused(run_syntax(text = c(first, text), data = ten), cases[[text]]), NA)
  }
  expect_refused(run("COMPUTE v = yy."), "column 13: there is no variable yy")
  expect_refused(run("COMPUTE v = g + 1."), "needs numbers")
  expect_refused(run(paste0("COMPUTE v = ", strrep("(", 5000), "1.")), "may nest 30 deep")
  expect_cautioned(
    run("ONEWAY y BY g /POSTHOC=DUNCAN TUKEY."), "DUNCAN is not supported, and is skipped"
  )
  expect_cautioned(run("* No period", "WEIGHT BY b."), "part of the comment")
})

test_that("a missing period that swallows a command is reported", {
  for (first in c("* Note", "DATASET NAME one", "FORMATS a (F8.2)", "TITLE 'One'")) {
    for (second in c("SELECT IF a > 3.", "  select if a > 3.", "sel if a > 3.")) {
      expect_cautioned(run(first, second), "Line 2.*SELECT IF is not run")
    }
  }
  expect_silent(run("FORMATS a", " b (F8.2).", "VARIABLE WIDTH a (8).", "VARIABLE ROLE /INPUT a."))
})

test_that("messages name the command or the variable, and code has no needless digits", {
  expect_refused(run("SELCT IF a > 1."), "SELCT IF is not.*`SELECT IF`")
  expect_refused(run("SELECT IF g = 1."), "mixed here: g is text")
  expect_refused(run("RECODE a ('x'=1)."), "a is numeric")
  code <- run("COMPUTE v = a * 0.28 + 0.30000000000000004.", "VAR LAB a '0.28000'.")$code
  expect_match(code, "0.28 + 0.30000000000000004", fixed = TRUE, all = FALSE)
  expect_match(code, "\"0.28000\"", fixed = TRUE, all = FALSE)
})

test_that("prose in a comment or a chart raises no false alarm", {
  expect_silent(run("* A note", "If it is large, stop", "data is from 2019", "Correlations next."))
  chart <- c(
    "GGRAPH /GRAPHDATASET NAME='g' VARIABLES=a", "  MEAN(y)[name='m'] /GRAPHSPEC SOURCE=X."
  )
  expect_no_match(capture_warnings(run(chart)), "is not run")
})

test_that("stray text is passed over with a warning, and a comment alone ends a command", {
  for (text in c(".89", "N = 992", "## Model 2 ##", "Compute the mean of it.", "/PRINT.")) {
    result <- expect_cautioned(run(text, "", "COMPUTE v = 1."), "Line 1.* passed over")
    expect_named(result$data, c(names(ten), "v"))
  }
  expect_equal(ran("COMPUTE v = 1", "/* alone */", "COMPUTE w = 2.")$w, rep(2, 10))
})
