ladder_table <- function(ladder, chosen, shape, best, frame) {
  ladder$power <- ifelse(ladder$variable == "y", ladder$y_power, ladder$x_power)
  ladder$r_squared[!is.finite(ladder$r_squared)] <- NA
  order <- order(match(ladder$variable, ladder$variable), ladder$power)
  notes <- list(
    footnote("On the original scale of the outcome, so that all can be compared.", "r_squared"),
    footnote("The one to use, for its fit and an even spread.", "formula", match(chosen, order)),
    remark(shape), remark(paste("Next, fit", deparse1(best), "and check its residuals again."))
  )
  new_table(ladder[order, c("variable", "power", "formula", "r_squared")], "Ladder of Powers",
    stubs = list(variable = stub("Transformed"), power = stub("Power")),
    columns = list(formula = stub("Formula"), r_squared = column("R Square")),
    notes = c(notes, sample_notes(frame, nrow(frame)))
  )
}
