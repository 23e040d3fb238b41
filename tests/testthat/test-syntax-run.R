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

test_that("mutated syntax gives a result or our own error", {
  skip_if_not_installed("haven")
  valid <- c(
    "DEFINE !m (a = !TOKENS(1) / b = !CMDEND !DEFAULT(2)) !DO !i = 1 !TO !b",
    "!IF (!i = 1) !THEN COMPUTE !CONCAT(!a, !i) = !LENGTH(!QUOTE(!a)).", "!IFEND !DOEND",
    "!ENDDEFINE.",
    "!m a = k.", "VECTOR e(2).", "LOOP #i = 1 TO 2.", "DO IF a > #i.", "COMPUTE e(#i) = LAG(e1).",
    "ELSE.", "BREAK.", "END IF.", "END LOOP.", "DO REPEAT s = a TO b / n = 1, 2.",
    "COUNT z = s (n, MISSING).", "END REPEAT.", "AGGREGATE /BREAK = g /m = MEAN(y) /n = N.",
    "COMPUTE v = mean.1(a TO b) * -2 ** ln(y) / (c + 1).", "IF (a > 2 and g = 'p') v = 0.",
    "RECODE a (LO THRU 3=1) (ELSE=SYSMIS) INTO r.", "RANK y BY c /NTILES(2).", "TEMPORARY.",
    "SELECT IF any(a, 1, 2) = 0.", "ONEWAY y BY g /POSTHOC=LSD ALPHA(.1) /CONTRAST 1 -1 0.",
    "SORT CASES BY c (D) a.", "REGRESSION /STATISTICS R CI(90) /CRITERIA=PIN(.1) POUT(.2)",
    "/DEPENDENT y /METHOD=STEPWISE a b /SAVE PRED(p).", "SAVE OUTFILE='f.sav' /RENAME (y = w).",
    "MATCH FILES FILE=* /FILE='f.sav' /IN=both.", "VARSTOCASES /MAKE x FROM a b /INDEX=t(2).",
    "DATA LIST FREE / u w.", "BEGIN DATA", "1 2 3 5 4 4", "END DATA.", "CORRELATIONS u w."
  )
  pieces <- unlist(lapply(regmatches(valid, gregexpr("!?[[:alnum:]]+|.", valid)), c, "\n"))
  expect_length(run(valid)$results, 3)
  withr::local_seed(1)
  for (i in 1:150) {
    at <- sample(length(pieces), sample(2, 1))
    text <- paste(
      replace(pieces, at, sample(c(pieces, rep("", 100), "{", "`"), length(at))),
      collapse = ""
    )
    outcome <- tryCatch(suppressWarnings(run(text)), plumbline_error = identity)
    expect_s3_class(outcome, c("plumbline_syntax", "plumbline_error"))
  }
})

test_that("PSPP gives the same data on random programs", {
  skip_if_not_installed("haven")
  skip_if(Sys.which("pspp") == "", "PSPP is not installed")
  withr::local_seed(2)
  for (i in seq_len(as.integer(Sys.getenv("PLUMBLINE_PROGRAMS", "40")))) {
    program <- random_program()
    ours <- lapply(suppressWarnings(run(program, data = NULL))$data, function(x) c(unclass(x)))
    expect_equal(ours, run_in_pspp(program), label = paste(program, collapse = "\n"))
  }
})
