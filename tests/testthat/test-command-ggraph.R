charted <- function(...) {
  result <- run_syntax(text = c(...), data = mtcars, quiet = TRUE)
  output <- result$output[[length(result$output)]]
  drawn <- eval(output$plots[[1]], output$scope)
  if (is.data.frame(drawn)) drawn else drawn[[1]]
}

built <- function(variables, element, ...) {
  charted(
    sprintf("GGRAPH /GRAPHDATASET NAME=\"d\" VARIABLES=%s MISSING=LISTWISE", variables),
    "  /GRAPHSPEC SOURCE=INLINE.", "BEGIN GPL", ..., paste("ELEMENT:", element), "END GPL."
  )
}

test_that("the Chart Builder's charts show the variables that they name", {
  points <- built("wt mpg am", "point(position(wt*mpg), color.interior(am))")
  expect_named(points, c("case", "wt", "mpg"))
  means <- built("cyl MEAN(mpg)[name=\"MEAN_mpg\"]", "line(position(cyl*MEAN_mpg))")
  expect_numbers(means$y, tapply(mtcars$mpg, mtcars$cyl, mean))
  counts <- built(
    "cyl COUNT()[name=\"COUNT\"] am", "interval(position(am*COUNT*cyl), color.interior(am))"
  )
  expect_numbers(counts$y, table(mtcars$cyl, mtcars$am))
  boxes <- built("cyl mpg", "schema(position(bin.quantile.letter(cyl*mpg)), label(id))")
  expect_numbers(boxes$median, tapply(mtcars$mpg, mtcars$cyl, median))
  expect_equal(sum(built("mpg", "interval(position(summary.count(bin.rect(mpg))))")$count), 32)
})

test_that("GRAPH draws bars and lines, and another chart is skipped by name", {
  expect_numbers(charted("GRAPH /BAR(SIMPLE)=PCT BY am.")$y, 100 * c(19, 13) / 32)
  lines <- charted("GRAPH /LINE(MULTIPLE)=MEAN(mpg) BY cyl BY am.")
  expect_numbers(lines$y, tapply(mtcars$mpg, mtcars[c("am", "cyl")], mean))
  text <- c(
    "GGRAPH /GRAPHSPEC SOURCE=INLINE.", "BEGIN GPL", "ELEMENT: area(position(a*b))", "END GPL."
  )
  expect_match(check_syntax(text = text)$reason[1], "area element")
})
