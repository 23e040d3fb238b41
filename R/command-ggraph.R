# The charts of GRAPH and of the Chart Builder's GGRAPH.
#
# A chart has its `kind`; the tokens of its `x`, `y` and `group` variables; any `title`; whether it
# shows a `percent`; and for a scatterplot any fitted `line`.

run_chart <- function(session, chart) {
  names <- lapply(Filter(length, chart[c("x", "y", "group")]), find_variable, session = session)
  factors <- c(names[["x"]], names$group)
  listed <- function(names) call("~", sum_of_names(names))
  plot <- plot_code(chart$kind, main = chart$title)
  analysis <- if (chart$kind == "scatter") {
    groups <- if (!is.null(names$group)) data_column(names$group)
    plot <- plot_code(groups = groups, line = chart$line, main = chart$title)
    correlations_code(session, c(names$x, names$y), list(missing = "listwise"))
  } else if (!is.null(names$y)) {
    explore_code(session, names$y, factors)
  } else if (length(factors) == 2) {
    analysis_call(session, "cross_table", listed(factors))
  } else {
    plot$percent <- if (isTRUE(chart$percent)) TRUE
    analysis_call(session, "frequency_table", listed(factors))
  }
  run_description(session, "Graph", analysis, plots = list(plot))
}

# GRAPH's COUNT BY a, PCT BY a or MEAN(y) BY a, each with any second BY. Another summary is NULL.
scan_summary_chart <- function(cursor, kind) {
  layout <- keyword_in_parentheses(
    cursor, c("SIMPLE", "GROUPED", "MULTIPLE", "STACKED", "RANGE", "DROP", "AREA", "DIFFERENCE")
  )
  accept(cursor, "=")
  summary <- accept_keyword(cursor, c("COUNT", "N", "PCT", "MEAN"))
  chart <- list(kind = kind, percent = identical(summary, "PCT"))
  if (identical(summary, "MEAN")) chart$y <- in_parentheses(cursor, scan_name)
  if (accept(cursor, "BY")) chart$x <- scan_name(cursor)
  if (accept(cursor, "BY")) chart$group <- scan_name(cursor)
  known <- at_subcommand_end(cursor) && !is.null(
    chart$x
  ) && !(chart$percent && !is.null(chart$group))
  skip_subcommand(cursor)
  if (known && all(layout %in% c("SIMPLE", "GROUPED", "MULTIPLE"))) chart
}

parse_ggraph <- function(cursor) {
  gpl <- gsub("\\s+", " ", paste(cursor$following$block, collapse = " "))
  elements <- sub(
    " (SOURCE|DATA|GUIDE|SCALE|COORD|TRANS):.*", "", strsplit(gpl, "ELEMENT: ?")[[1]][-1]
  )
  words <- paste(cursor$word, collapse = " ")
  chart <- if (length(elements) > 0 && !grepl("TRANS:|polar|SCALE: (log|pow)", gpl)) {
    gpl_chart(cursor, gpl, elements, words)
  }
  if (is.null(chart)) {
    element <- if (length(elements) > 0) sprintf(
      "with this %s element", sub("[( ].*", "", elements[1])
    )
    return(parse_skipped(cursor, element))
  }
  skip_until(cursor, at_end)
  chart$title <- first_match(gpl, "text[.]title[(]label[(]\"([^\"]*)\"[)]")
  function(session) run_chart(session, chart)
}

first_match <- function(text, pattern) {
  found <- regmatches(text, regexec(pattern, text, perl = TRUE))[[1]]
  if (length(found) > 1) found[2]
}

# Each name in an element as its variable's `token`, and the `summary` that was taken of it.
gpl_columns <- function(cursor, gpl, names) {
  lapply(names, function(name) {
    column <- first_match(
      gpl, sprintf("DATA: ?\\Q%s\\E ?= ?col[(]source[(]\\w+[)], ?name[(]\"([^\"]+)", name)
    )
    column <- toupper(column %||% name)
    # Such a column is defined as in MEAN(y)[name="MEAN_y"].
    end <- match(
      column, toupper(gsub("[\"']", "", ifelse(cursor$kind == "string", cursor$text, "")))
    ) - 4
    at <- if (is.na(end)) match(column, cursor$word) else end - (cursor$word[end] == ")")
    summary <- if (!is.na(end) && at < end) cursor$word[at - 1 - (cursor$word[at] != "(")]
    if (is.na(at)) list(summary = "unknown") else list(
      token = current_token(replace(as.list(cursor), "at", at)), summary = summary
    )
  })
}

gpl_chart <- function(cursor, gpl, elements, words) {
  position <- first_match(elements[1], "position[(](?:[\\w.]+[(])*([^(),]+)")
  colour <- first_match(elements[1], "color[.]\\w+[(](?!color[.])([^()]+)[)]")
  names <- c(
    setdiff(trimws(strsplit(position %||% "", "*", fixed = TRUE)[[1]]), c("1", colour)), colour
  )
  columns <- gpl_columns(cursor, gpl, names)
  summaries <- vapply(columns, function(own) own$summary %||% "", "")
  kind <- gpl_kind(elements[1], summaries)
  is_overlay <- grepl("smooth[.]linear|density[.]normal|region[.]spread", elements[-1])
  if (is.null(kind) || !all(is_overlay)) {
    return(NULL)
  }
  tokens <- lapply(columns, `[[`, "token")
  plain <- tokens[summaries == "" & !names %in% colour]
  roles <- switch(kind,
    scatter = c("x", "y"),
    boxplot = utils::tail(c("x", "y"), max(length(plain), 1)),
    "x"
  )
  percent <- grepl("summary.percent", elements[1], fixed = TRUE)
  if (length(plain) != length(roles) || !is.null(colour) && (percent || kind == "histogram")) {
    return(NULL)
  }
  c(setNames(plain, roles), Filter(Negate(is.null), list(
    kind = kind, percent = percent, y = unlist(tokens[summaries == "MEAN"], FALSE),
    group = unlist(tokens[names %in% colour], FALSE), line = gpl_lines(elements[-1], words)
  )))
}

gpl_kind <- function(element, summaries) {
  taken <- paste(summaries[summaries != ""], collapse = " ")
  shape <- sub("[( ].*", "", element)
  if (taken %in% c("COUNT", "MEAN")) {
    as.list(c(interval = "bar", line = "line"))[[shape]]
  } else if (taken == "" && grepl("summary.count(bin.rect", element, fixed = TRUE)) {
    as.list(c(interval = "histogram"))[[shape]]
  } else if (taken == "" && !grepl("summary[.]|bin[.]dot", element)) {
    as.list(c(point = "scatter", schema = "boxplot"))[[shape]]
  }
}

gpl_lines <- function(elements, words) {
  smooth <- grep("smooth.linear", elements, fixed = TRUE, value = TRUE)
  own <- grepl("color[.]\\w+[(](?!color[.])|split[(]", smooth, perl = TRUE)
  c(
    if (grepl("TOTAL = YES", words) || any(!own)) "total",
    if (grepl("SUBGROUPS? = YES", words) || any(own)) "groups"
  )
}
