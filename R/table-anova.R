anova_columns <- function() {
  list(
    ss = column("Sum of Squares", "estimate"), df = count_column("df"),
    ms = column("Mean Square", "estimate"), f = column("F"), p = p_column()
  )
}

anova_table <- function(report) {
  models <- report$models
  explained <- report$steps$explained[models]
  df <- lengths(report$columns)[models]
  test <- test_columns(report, models, report$columns[models], explained)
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
  state <- report$state
  models <- which(block_methods(state$plan)[report$steps$block] == "test")
  if (length(models) == 0) {
    return(NULL)
  }
  subsets <- lapply(state$plan$blocks[report$steps$block[models]], `[[`, "subsets")
  sets <- Map(function(own, inside) {
    lapply(own, function(terms) inside[state$design$assign[inside] %in% terms])
  }, subsets, report$columns[models])
  dropped <- core_describe_models(
    state$moments, report$constant == 1, report$columns[models], sets, FALSE
  )
  dropped <- bind_fields(lapply(dropped, `[[`, "candidates"))
  model <- rep(models, lengths(subsets))
  test <- test_columns(report, model, unlist(sets, recursive = FALSE), dropped$ss)
  listed <- function(names) vapply(unlist(subsets, FALSE), function(own) toString(names[own]), "")
  new_table(
    list(
      model = model, subset = listed(attr(state$plan$terms, "term.labels")), ss = dropped$ss,
      df = dropped$df, ms = dropped$ss / dropped$df, f = test$f, p = test$p,
      r_squared_change = dropped$ss / report$total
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
