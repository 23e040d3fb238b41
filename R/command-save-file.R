parse_save <- function(cursor) {
  spec <- new.env()
  unchanging <- c("COMPRESSED", "UNCOMPRESSED", "ZCOMPRESSED", "NAMES", "VERSION", "PERMISSIONS")
  shared <- c(edit_handlers(cursor, spec), ignored_handlers(cursor, unchanging))
  scan_subcommands(cursor, c(shared, list(
    OUTFILE = value_into(cursor, spec, "target", scan_source),
    UNSELECTED = function() spec$unselected <- demand_keyword(cursor, c("RETAIN", "DELETE"))
  )))
  if (is.null(spec$target) || spec$target$path == "*") refuse("OUTFILE must name a file.")
  function(session) {
    state <- session_state(session)
    state$settings <- state$settings[names(state$settings) == "weight"]
    filter <- if (identical(spec$unselected, "DELETE")) session$settings$filter
    run_code(session, call("<-", quote(saved), if (is.null(filter)) {
      quote(data)
    } else {
      selected <- in_data(call("!=", valid_values(session, filter), 0))
      call("spss_take_cases", quote(data), call("which", selected))
    }))
    if (!is.null(session$env$saved[[".case"]])) run_code(session, quote(saved$.case <- NULL))
    state <- edit_file(session, quote(saved), state, spec$edits)
    save_to(session, spec$target, quote(saved), state)
  }
}
