# Leaving out or filling in the cases that lack a value.

# "omit", "exclude", "fail", "pass", or the function itself if it is none of R's.
as_na_action <- function(action) {
  if (is.null(action)) {
    return("pass")
  }
  if (is.character(action)) action <- get0(action[1], mode = "function")
  if (!is.function(action)) refuse("`na.action` must be a function such as na.omit, or its name.")
  known <- list(omit = na.omit, exclude = na.exclude, fail = na.fail, pass = na.pass)
  for (name in names(known)) {
    if (identical(action, known[[name]])) {
      return(name)
    }
  }
  action
}

# The frame without the rows that lack one of the `required` variables. They stay at hand in the
# attribute `left_out`.
drop_incomplete <- function(frame, action = "omit", required = names(frame)) {
  rows <- integer()
  if (is.function(action)) {
    result <- explain_errors(action(frame), "`na.action` failed")
    kept <- match(row.names(result), row.names(frame))
    frame[kept, ] <- result
    rows <- other_rows(frame, kept)
    action <- class(attr(result, "na.action") %||% structure(0, class = "omit"))
  }
  rows <- sort(union(rows, incomplete_rows(.subset(frame, required))))
  if (length(rows) == 0) {
    return(frame)
  }
  left_out <- take_rows(frame, rows)
  if (action %in% c("fail", "pass")) {
    refuse(
      "`{names(Filter(anyNA, left_out))[1]}` has missing values, which na.{action} does not leave",
      "out.",
      "Use na.action = na.omit to leave those cases out."
    )
  }
  if (length(rows) == nrow(frame)) refuse_no_complete_case(frame)
  with_left_out(take_rows(frame, other_rows(frame, rows)), left_out, rows, action)
}

# `rows` are the places that those had among them all.
with_left_out <- function(frame, left_out, rows, action) {
  names(rows) <- attr(left_out, "row.names")
  `attr<-`(`attr<-`(frame, "left_out", left_out), "na.action", `class<-`(rows, action))
}

refuse_no_complete_case <- function(frame) {
  lacking <- sort(vapply(frame, function(x) sum(!complete.cases(x)), 0), decreasing = TRUE)
  counts <- paste0("`", names(lacking), "` lacks ", lacking)[lacking > 0]
  refuse(
    "No case has all the variables: of {nrow(frame)} values, {enumerate(counts, 4)}.",
    "Leave out the variables that lack most."
  )
}

substitute_means <- function(frame) {
  terms <- attr(frame, "terms")
  weights <- row_weights(frame) %||% rep(1, nrow(frame))
  filled <- list()
  for (name in names(Filter(anyNA, .subset(frame, seq_along(term_variables(terms)))))) {
    values <- frame[[name]]
    if (!is.numeric(values) || NCOL(values) > 1) {
      refuse(
        "`{name}` has missing values, and no mean to fill them with. Use missing = \"listwise\"."
      )
    }
    known <- !is.na(values) & !is.na(weights)
    if (!any(known)) refuse_no_complete_case(frame)
    filled[[name]] <- attr(frame, "cases")[is.na(values)]
    values[is.na(values)] <- weighted.mean(values[known], weights[known])
    frame[[name]] <- values
  }
  structure(frame, substituted = lengths(filled), filled = filled)
}

# The frame as it was before its means were substituted.
restore_gaps <- function(frame) {
  for (name in names(attr(frame, "substituted"))) {
    cases <- attr(frame, "filled")[[name]] %||% cases_at_the_mean(frame, name)
    frame[[name]][attr(frame, "cases") %in% cases] <- NA
  }
  frame
}

# A fit of format 1 knows only how many values it filled.
cases_at_the_mean <- function(frame, name) {
  distance <- abs(frame[[name]] - core_summaries(frame[name], row_weights(frame), NULL)$mean)
  nearest <- distance == min(distance)
  if (sum(nearest) != attr(frame, "substituted")[[name]]) {
    refuse("This fit does not know which values of `{name}` it filled. Fit the model again.")
  }
  attr(frame, "cases")[nearest]
}

# The cases that have the `required` variables and a usable frequency.
usable_cases <- function(frame, required = names(frame)) {
  frame <- drop_incomplete(
    frame,
    required = union(required, intersect(names(frame), "(frequencies)"))
  )
  check_weights(frame)
  frame
}
