# BOOTSTRAP, which applies to the procedure after it.
parse_bootstrap <- function(cursor) {
  spec <- list2env(list(NSAMPLES = 1000, CILEVEL = 95, CITYPE = "PERCENTILE"))
  scan_subcommands(cursor, c(ignored_handlers(cursor, "MISSING"), list(
    VARIABLES = function() {
      while (accept(cursor, c("TARGET", "INPUT"))) {
        accept(cursor, "=")
        spec$variables <- c(spec$variables, scan_variables(cursor, c("TARGET", "INPUT")))
      }
    },
    SAMPLING = function() {
      spec$other <- !"SIMPLE" %in% cursor$word
      skip_subcommand(cursor)
    },
    CRITERIA = function() {
      while (!at_subcommand_end(cursor)) {
        name <- demand_keyword(cursor, c("NSAMPLES", "CILEVEL", "CITYPE"))
        accept(cursor, "=")
        spec[[name]] <- switch(name,
          NSAMPLES = scan_count(cursor, 1, most_bootstrap_samples),
          CILEVEL = scan_number(cursor),
          CITYPE = demand_keyword(cursor, c("PERCENTILE", "BCA"))
        )
      }
    }
  )))
  check_level(spec$CILEVEL / 100)
  applies <- identical(cursor$following$command, "REGRESSION")
  if (!applies || isTRUE(spec$other) || spec$NSAMPLES < 100) {
    skip_command(cursor, "is skipped. It needs simple sampling, 100 samples, and a REGRESSION.")
    return(function(session) NULL)
  }
  arguments <- list(spec$NSAMPLES, interval = tolower(spec$CITYPE), level = spec$CILEVEL / 100)
  code <- call("list", bootstrap = call_with("bootstrap_coefficients", quote(result), arguments))
  function(session) {
    session$bootstrap <- list(code = code, complete = find_variable_list(session, spec$variables))
  }
}
