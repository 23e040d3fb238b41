model_summary_table <- function(report) {
  models <- seq_along(report$columns)
  data <- c(
    list(model = models), fit_statistics(report),
    if (wants(report, "change")) change_statistics(report),
    if (wants(report, "selection")) selection_criteria(report),
    if (wants(report, "sizes")) size_statistics(report),
    if (wants(report, "durbin")) {
      list(durbin_watson = replace(models * NA, length(models), durbin_watson(report$cases)))
    }
  )
  change <- "Change Statistics"
  limits <- paste(format_percent(report$level), "Interval for R Square")
  criteria <- "Selection Criteria"
  decimals <- variable_decimals(report$frame, names(report$frame)[1])
  new_table(data, "Model Summary",
    stubs = list(model = stub("Model")),
    columns = list(
      r = column("R"), r_squared = column("R Square"), adj_r_squared = column("Adjusted R Square"),
      std_error = column("Std. Error of the Estimate", "estimate", decimals + 3),
      r_squared_change = column("R Square Change", spanner = change),
      f_change = column("F Change", spanner = change),
      df1 = count_column("df1", spanner = change), df2 = count_column("df2", spanner = change),
      p_change = p_column("Sig. F Change", spanner = change),
      aic = column("Akaike Information Criterion", spanner = criteria),
      apc = column("Amemiya Prediction Criterion", spanner = criteria),
      cp = column("Mallows' Prediction Criterion", spanner = criteria),
      sbc = column("Schwarz Bayesian Criterion", spanner = criteria),
      r_squared_lower = column("Lower", spanner = limits),
      r_squared_upper = column("Upper", spanner = limits),
      f_squared = column("Model", spanner = "Cohen's f Squared"),
      f_squared_change = column("Step", spanner = "Cohen's f Squared"),
      durbin_watson = column("Durbin-Watson")
    ),
    notes = c(
      predictor_notes(report, "r", models),
      if (report$constant == 0) list(footnote(origin_note, "r_squared")),
      context_notes(report, outcome = any(wants(report, c("durbin", "casewise", "residuals")))),
      sample_notes(report$frame, report$n, report$source == "pairwise"),
      list(wald_note(report, "f_change", data$f_change)), untestable_notes(report)
    )
  )
}

origin_note <- paste(
  "For regression through the origin (the no-intercept model), R Square measures the proportion",
  "of the variability in the dependent variable about the origin explained by regression. This",
  "CANNOT be compared to R Square for models which include an intercept."
)
