# These commands only show the data. Nothing later depends on them, so one that cannot be read is
# skipped with the reason, and the file runs on.
parse_description <- function(cursor) {
  parse <- switch(cursor$command,
    FREQUENCIES = parse_frequencies,
    CROSSTABS = parse_crosstabs,
    MEANS = parse_means,
    EXAMINE = parse_examine,
    RELIABILITY = parse_reliability,
    GGRAPH = parse_ggraph,
    CURVEFIT = parse_curvefit,
    parse_nonpar_corr
  )
  tryCatch(parse(cursor), plumbline_error = function(error) {
    caution("{conditionMessage(error)}")
    parse_skipped(cursor, "of this form")
  })
}
