# KEEP, DROP and RENAME, which several commands take. Each edit is a function that turns the new
# names of a file's variables, named by their old ones, into the next such names.

edit_handlers <- function(cursor, spec) {
  add <- function(edit) spec$edits <- c(spec$edits, edit)
  choose <- function(keep) {
    variables <- scan_variables(cursor)
    add(function(names) {
      chosen <- match(find_variable_list(names_dictionary(names), variables), names)
      names[if (keep) chosen else -chosen]
    })
  }
  list(
    KEEP = function() choose(TRUE), DROP = function() choose(FALSE),
    RENAME = function() add(scan_renaming(cursor)), MAP = function() NULL
  )
}

names_dictionary <- function(names) {
  list(variables = setNames(as.list(names), names), keys = toupper(spss_names(names)))
}

scan_renaming <- function(cursor) {
  token <- current_token(cursor)
  scan_pair <- function(cursor) {
    old <- scan_variables(cursor)
    demand(cursor, "=")
    one <- length(old) == 1 && is.null(old[[1]]$to)
    new <- if (one) list(list(from = scan_name(cursor))) else scan_variables(cursor)
    check_as_many_listed(new_variables(new), old)
    list(old = old, new = new_variables(new))
  }
  pairs <- scan_several(cursor, function(cursor) {
    in_parentheses(cursor, scan_pair) %||% scan_pair(cursor)
  })
  if (length(pairs) == 0) refuse_token(cursor, "old and new names, as in (a b = c d)")
  function(names) {
    dictionary <- names_dictionary(names)
    renamed <- names
    for (pair in pairs) {
      old <- find_variable_list(dictionary, pair$old)
      check_as_many(pair$new, old, token)
      renamed[match(old, names)] <- pair$new
    }
    key <- toupper(renamed)
    twice <- renamed[renamed != names & key %in% key[duplicated(key)]]
    if (length(twice) > 0) refuse_at(token, "two variables would be named {twice[1]}.")
    renamed
  }
}

# Applies the edits to an `object` in the session whose state is given, and gives its new state.
edit_file <- function(session, object, state, edits) {
  before <- names(state$variables)
  names <- Reduce(function(names, edit) edit(names), edits, setNames(nm = before))
  if (length(names) == 0) refuse("no variable would be left.")
  old <- names(names)
  if (!identical(old, before)) {
    dropped <- setdiff(before, old)
    run_code(session, if (identical(old, intersect(before, old))) {
      bquote(.(object)[.(dropped)] <- NULL)
    } else {
      bquote(.(object) <- .(object)[.(old)])
    })
  }
  moved <- old != names & old %in% names(eval(object, session$env))
  if (any(moved)) {
    places <- bquote(match(.(old[moved]), names(.(object))))
    run_code(session, bquote(names(.(object))[.(places)] <- .(unname(names[moved]))))
  }
  settings <- lapply(state$settings, function(own) unname(names[intersect(own, old)]))
  list(
    variables = setNames(state$variables[old], names), settings = Filter(length, settings),
    keys = ifelse(old == names, state$keys[match(old, before)], toupper(names))
  )
}
