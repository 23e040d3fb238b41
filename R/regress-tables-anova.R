anova_table <- function(report) {
  models <- report$models
  explained <- report$steps$explained[models]
  test <- model_tests(report)
  df <- test$df1
  by_source <- function(regression, residual = NA, total = NA) c(rbind(regression, residual, total))
  first_rows <- 3 * seq_along(models) - 2
  new_table(
    list(
      model = rep(models, each = 3),
      source = rep(c("Regression", "Residual", "Total"), length(models)),
      ss = by_source(explained, report$steps$sse[models], report$total),
      df = by_source(df, report$df[models], report$n - report$constant),
      ms = by_source(ifelse(df > 0, explained / df, 0), report$mse[models]),
      f = by_source(test$f), p = by_source(test$p)
    ),
    "ANOVA",
    stubs = list(model = stub("Model"), source = stub()), columns = anova_columns(),
    notes = c(
      context_notes(report), predictor_notes(report, "p", first_rows, models),
      if (report$constant == 0) list(footnote(uncorrected_note, "ss", first_rows + 2)),
      list(wald_note(report, "f", test$f)), untestable_notes(report, models)
    )
  )
}

uncorrected_note <- paste(
  "This total sum of squares is not corrected for the constant because the constant is zero for",
  "regression through the origin."
)

# What dropping each subset of a test() block would cost.
subset_tests_table <- function(report) {
  models <- which(block_methods(report$plan)[report$steps$block] == "test")
  if (length(models) == 0) {
    return(NULL)
  }
  subsets <- lapply(report$plan$blocks[report$steps$block[models]], `[[`, "subsets")
  sets <- Map(function(own, inside) {
    lapply(own, function(terms) inside[report$design$assign[inside] %in% terms])
  }, subsets, report$columns[models])
  test <- drop_tests(report, models, sets)
  listed <- function(names) vapply(unlist(subsets, FALSE), function(own) toString(names[own]), "")
  new_table(
    list(
      model = test$model, subset = listed(attr(report$plan$terms, "term.labels")), ss = test$ss,
      df = test$df1, ms = test$ss / test$df1, f = test$f, p = test$p,
      r_squared_change = test$ss / report$total
    ),
    "Subset Tests",
    stubs = list(model = stub("Model"), subset = stub(text = listed(report$labels$terms))),
    columns = c(anova_columns(), list(r_squared_change = column("R Square Change"))),
    notes = c(
      context_notes(report),
      list(
        footnote("Tested against the full model.", "p"),
        wald_note(report, "f", test$f)
      )
    )
  )
}
