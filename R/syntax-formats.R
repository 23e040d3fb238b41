# What a variable's description says of its type.

# The width of a format such as A8, or NULL for any other format.
format_width <- function(format) {
  if (isTRUE(grepl("^A[1-9][0-9]{0,4}$", format))) as.numeric(substring(format, 2))
}

declared_widths <- function(data) {
  lapply(data, function(values) format_width(attr(values, "format.spss", exact = TRUE)))
}

dictionary_fields <- c("label", "labels", "na_values", "na_range")
