# Columns and tables that several analyses share.

anova_columns <- function() {
  list(
    ss = column("Sum of Squares", "estimate"), df = count_column("df"),
    ms = column("Mean Square", "estimate"), f = column("F"), p = p_column()
  )
}

f_test_columns <- function(header) {
  list(f = column(header), df1 = count_column("df1"), df2 = column("df2", "df"), p = p_column())
}

descriptives_columns <- function(decimals) {
  list(
    mean = column("Mean", "estimate", decimals + 2),
    sd = column("Std. Deviation", "estimate", decimals + 3), n = count_column("N")
  )
}

new_descriptives_table <- function(data, labels, decimals, notes = list()) {
  stubs <- list(term = stub(text = labels))
  new_table(data, "Descriptive Statistics", stubs, descriptives_columns(decimals), notes)
}
