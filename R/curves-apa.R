curves_apa_table <- function(x, labels = NULL) {
  table <- curves_table(x, labels)
  layout <- attr(table, "layout")
  estimates <- intersect(names(layout$columns), c("constant", "b1", "b2", "b3"))
  layout$title <- "Fitted Curves"
  layout$columns <- c(
    list(
      r_squared = column(squared(italic("R")), decimals = 2), f = measure_column(italic("F"), 2),
      df1 = count_column("df1"), df2 = count_column("df2"), p = p_column(italic("p"))
    ),
    lapply(setNames(nm = estimates), function(name) {
      measure_column(layout$columns[[name]]$header, apa_decimals(table[[name]], abs(table[[name]])))
    })
  )
  structure(table, layout = layout)
}

curves_sentences <- function(x, level = usual_level, labels = NULL) {
  rows <- curve_rows(x)
  names <- curve_labels(x, labels)
  subjects <- sprintf("The %s model of %s on %s", rows$curve, names[1], names[2])
  found <- sprintf(
    "%s%s was %s, %s, %s.", subjects, ifelse(is_of_logarithm(x), ", fitted on a log scale,", ""),
    significant_or_not(rows$p, level), stated_share(italic("R"), rows$r_squared),
    stated_f_test(rows)
  )
  list(ifelse(is.na(rows$p), paste(subjects, "could not be tested."), found))
}
