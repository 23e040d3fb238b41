refit_apa_table <- function(x) {
  table <- utils::tail(refit_tables(x, "all"), 1)[[1]]
  layout <- attr(table, "layout")
  if (length(x$cases) > 0) {
    decimals <- pmax(
      apa_decimals(table$b, table$se), apa_decimals(table$b_without, table$se_without)
    )
    layout$stubs$term$header <- "Predictor"
    layout$columns <- Map(function(name, old) {
      switch(sub("_without", "", name),
        b = measure_column(italic("B"), decimals, old$spanner),
        se = measure_column(italic("SE"), decimals, old$spanner),
        beta = column(sign_of("beta"), decimals = 2, spanner = old$spanner),
        p = p_column(italic("p"), spanner = old$spanner)
      )
    }, names(layout$columns), layout$columns)
  }
  structure(table, layout = layout)
}

refit_sentences <- function(x) {
  if (length(x$cases) == 0) {
    return(list("No case was flagged as an outlier or as influential."))
  }
  opening <- sprintf(
    "The analysis was repeated without %s (%s = %s).", name_cases(x$cases), italic("N"),
    format_count(nobs(x$without))
  )
  list(c(opening, if (length(x$changes) > 0) x$changes else nothing_changes))
}
