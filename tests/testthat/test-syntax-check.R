test_that("each command gets its line, status and reason, with no data", {
  checked <- check_syntax(text = c(
    "* Note.", "CACHE.", "FACTOR /VARIABLES a b /SAVE REG(ALL f).", "FLIP.", ".5", "",
    "ONEWAY y BY g /POSTHOC=DUNCAN.", "COMPUTE v = SQRT(1, 2).", "MIXED y /SAVE=PRED(p).", "DESC p."
  ))
  expect_equal(checked$line, c(2:5, 7:10))
  expect_equal(checked$command[c(1:3, 8)], c("CACHE", "FACTOR", "FLIP", "DESCRIPTIVES"))
  expect_equal(checked$status, c(
    "runs", "skipped", "refused", "skipped", "runs", "refused", "skipped", "refused"
  ))
  expect_match(checked$reason[5], "DUNCAN is not supported")
  expect_match(checked$reason[8], "MIXED on line 9 would have made P")
  expect_equal(nrow(check_syntax(text = "")), 0)
})

test_that("what would fail on any data is refused", {
  for (text in c(
    "RECODE a b (1=2) INTO v.", "AUTORECODE a b /INTO v.", "AGGREGATE /v w = MEAN(a).",
    "VARSTOCASES /MAKE v FROM a b /MAKE w FROM c.", "VECTOR v(3).\nEXE.\nCOMPUTE v(1) = 1.",
    "DESC #a."
  )) {
    expect_equal(rev(check_syntax(text = text)$status)[1], "refused", label = text)
  }
})
