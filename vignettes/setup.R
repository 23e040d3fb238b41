# What the chapters share. The numbers in their prose come through these functions.
knitr::opts_chunk$set(comment = "#>", fig.width = 6.5, fig.height = 4.2, dpi = 72)
set.seed(1)

num <- function(x, digits = 2) {
  sub("^-", "\u2212", formatC(unname(x), digits, format = "f", big.mark = ","))
}

# For what cannot exceed 1, as APA style has it.
bare <- function(x, digits = 2) sub("0.", ".", num(x, digits), fixed = TRUE)

pct <- function(share, digits = 0) paste0(num(100 * share, digits), "%")

p_is <- function(p) if (p < .001) "*p* < .001" else paste("*p* =", bare(p, 3))

# The last row of a table that has this value in this column.
row_of <- function(table, value, column = "term") {
  as.list(table[max(which(table[[column]] == value)), ])
}
