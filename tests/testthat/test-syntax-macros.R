expanded <- function(header, body, call = "") {
  state <- list2env(list(macros = list(), steps = 0, tokens = 0))
  define_macro(state, tokenise(c("!m", header, body))$text)
  paste(expand_macros(tokenise(paste("!m", call))$text, state), collapse = " ")
}

test_that("arguments are taken in each of the four ways, or by default", {
  header <- "(!POS !TOKENS(2) /b = !CHAREND('/') /c = !ENCLOSE('[', ']') /d = !DEFAULT(9) !CMDEND)"
  expect_equal(expanded(header, "!d !c !b !1", "p q c = [r s] b = t u / v"), "9 r s t u p q v")
  expect_equal(expanded(header, "!* !d", "p q d = 1 2"), "p q 1 2")
})

test_that("functions, conditions and loops give SPSS's text", {
  cases <- c(
    "!CONCAT(x, '_', !LENGTH(abc))" = "x_3", "!SUBSTR(banana, 2, 3)" = "ana",
    "!INDEX(banana, na)" = "3", "!HEAD('a b c') + !TAIL('a b c')" = "a + b c",
    "!QUOTE(!UPCASE(!UNQUOTE('it''s')))" = "'IT''S'", "!LET !a = 2 !a !NULL" = "2",
    "!DO !i = 5 !TO 1 !BY -2 !i !DOEND" = "5 3 1",
    "!DO !v !IN (a b c) !IF (!v = c) !THEN !BREAK !IFEND !v !DOEND" = "a b",
    "!IF (a !NE b !AND !NOT (b < a)) !THEN !IF (1 = 2) !THEN p !ELSE q !IFEND !ELSE r !IFEND" = "q"
  )
  for (body in names(cases)) expect_equal(expanded("()", body), cases[[body]], label = body)
})

test_that("a macro makes commands, and stands for a list", {
  result <- run(
    "DEFINE !both () a b !ENDDEFINE.", "DEFINE fit (y = !TOKENS(1))", "* A comment.",
    "COMPUTE !CONCAT(!y, 2) = !y * 2.", "", "REGRESSION /DEP !CONCAT(!y, 2) /ENTER !both.",
    "!ENDDEFINE.", "* fit is next.", "fit y = y."
  )
  expect_equal(coef(result$results[[1]]), 2 * coef(lm(y ~ a + b, ten)))
})

test_that("expansion without end is refused", {
  expect_refused(run("DEFINE !m () !m !ENDDEFINE.", "!m."), "Line 2.*call itself")
  doubling <- sprintf("DEFINE !m%d () !m%2$d !m%2$d !m%2$d !m%2$d !ENDDEFINE.", 1:20, 2:21)
  expect_refused(run(doubling, "!m1."), "20,000 steps")
  expect_refused(expanded("()", "!DO !i = 1 !TO 1e9 x !DOEND"), "20,000 times")
  growing <- "!LET !a = x !DO !i = 1 !TO 99 !LET !a = !CONCAT(!a, !a) !DOEND"
  expect_refused(expanded("()", growing), "100,000 characters")
})
