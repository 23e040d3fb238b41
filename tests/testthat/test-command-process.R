test_that("a pasted call runs natively, under the macro's own definition", {
  withr::local_preserve_seed()
  result <- run(
    "DEFINE PROCESS (y = !CHAREND('/')).", "MATRIX.", "END MATRIX.", "!ENDDEFINE.",
    "INSERT FILE='C:\\process.sps'.", "process activate=1.",
    "process y=mpg /x=disp /m=wt/ /w=hp /cov=qsec /model=8",
    "/boot=200 /seed=3 /conf=90 /hc=3 /center=1.",
    "PROCESS vars=mpg wt hp qsec /y=mpg /x=wt /m=hp /model=1 /jn=1.",
    data = mtcars
  )
  set.seed(3)
  expected <- mediation(mpg ~ disp + qsec, mtcars, ~wt,
    moderators = list(a = ~hp, direct = ~hp), samples = 200, at = "percentiles", level = .9,
    vcov = "HC3"
  )
  expect_equal(
    table_of(result$results[[1]], "conditional")$upper, table_of(expected, "conditional")$upper
  )
  expected <- simple_slopes(regress(mpg ~ wt * hp + qsec, mtcars), ~ wt | hp)
  expect_equal(table_of(result$results[[2]], "slopes"), table_of(expected, "slopes"))
  expect_same_from_code(result, mtcars)
  expect_refused(run("PROCESS y=y /x=a /m=b /w=c /model=21."), "model 21 is not supported")
})

test_that("mcx codes the groups as PROCESS does", {
  means <- tapply(mtcars$mpg, mtcars$cyl, mean)
  expected <- list(
    means[-1] - means[1], diff(means), c(mean(means[-1]) - means[1], means[3] - means[2]),
    means[-1] - mean(means)
  )
  for (system in 1:4) {
    text <- sprintf("PROCESS y=mpg /x=cyl /m=wt /model=4 /boot=100 /mcx=%d.", system)
    expect_numbers(
      table_of(run(text, data = mtcars)$results[[1]], "effects")$b[1:2], expected[system]
    )
  }
})

test_that("an option that would be misread is refused", {
  refused <- c(
    "y=am /x=disp /w=wt /model=1" = "only two values",
    "y=mpg /x=disp /m=wt /model=4 /mcw=1" = "has no w",
    "y=mpg /x=disp /m=wt qsec /model=4 /contrast=2" = "contrast takes 0 to 1",
    "y=mpg /x=disp /w=wt /model=1 /jn=1,1" = "one number",
    "y=mpg /x=disp /w=wt /model=1 /center=1 /wmodval=0" = "raw or centred"
  )
  for (call in names(refused)) {
    expect_error(run_syntax(text = paste0("PROCESS ", call, "."), data = mtcars), refused[[call]])
  }
})
