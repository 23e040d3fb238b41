bootstrap_table <- function(report, data, usable, samples, interval) {
  bootstrap <- "Bootstrap"
  limits <- paste0(
    if (interval == "bca") "BCa ", format_percent(report$level), " Confidence Interval"
  )
  labels <- column_labels(report, report$solution$columns)
  new_table(data, "Bootstrap for Coefficients",
    stubs = list(term = stub(text = labels)),
    columns = list(
      b = column("B", "estimate"), bias = column("Bias", "estimate", spanner = bootstrap),
      se = column("Std. Error", "estimate", spanner = bootstrap),
      p = p_column("Sig. (2-tailed)", spanner = bootstrap),
      lower = column("Lower", "estimate", spanner = limits),
      upper = column("Upper", "estimate", spanner = limits)
    ),
    notes = c(context_notes(report), list(
      footnote(sprintf("Bootstrap results are based on %d bootstrap samples.", usable)),
      if (usable < samples) {
        remark(sprintf(
          "%d of %d resamples were left out because they could not estimate every coefficient.",
          as.integer(samples) - usable, as.integer(samples)
        ))
      },
      if (selects(report$plan)) {
        remark(paste(
          "The selected terms were held fixed in every resample, so these results do not allow",
          "for the selection."
        ))
      }
    ))
  )
}

# The `level` of a bootstrap's intervals, their `method` and the number of `samples`, from its
# table.
bootstrap_design <- function(table) {
  heading <- attr(table, "layout")$columns$lower$spanner
  list(
    level = as.numeric(sub("^(BCa )?([0-9.]+)%.*", "\\2", heading)) / 100,
    method = if (startsWith(heading, "BCa")) "bias-corrected and accelerated" else "percentile",
    samples = nrow(attr(table, "estimates"))
  )
}
