# RMV, which replaces missing values.
parse_rmv <- function(cursor) {
  cursor$saves <- TRUE
  parse_parts(cursor, function(cursor) {
    token <- current_token(cursor)
    targets <- new_variables(scan_variables(cursor))
    demand(cursor, "=")
    method <- demand_keyword(cursor, c("SMEAN", "MEAN", "MEDIAN", "LINT", "TREND"))
    demand(cursor, "(")
    variables <- scan_variables(cursor, "ALL")
    span <- if (method == "SMEAN" || accept(cursor, "ALL")) {
      Inf
    } else if (!at_closing(cursor)) {
      scan_count(cursor, 1)
    }
    demand(cursor, ")")
    check_as_many_listed(targets, variables)
    function(session) {
      sources <- find_variable_list(session, variables)
      check_as_many(targets, sources, token)
      check_numeric_variables(session, sources)
      groups <- groups_code(session, session$settings$split)
      if (!is.null(excluded_cases(session))) {
        groups <- seen_values(session, values = groups %||% call("rep", 1, case_count(session)))
      }
      for (i in seq_along(sources)) {
        values <- list(valid_values(session, sources[i]), sub("smean", "mean", tolower(method)))
        code <- call_with("spss_fill", values, list(span = span, groups = groups))
        label <- sprintf("%s(%s)", method, sources[i])
        add_variable(session, targets[i], in_data(code), list(label = label), overwrite = TRUE)
      }
    }
  })
}
