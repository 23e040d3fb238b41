column_gap <- 2
most_unbroken_rows <- 25 # A longer table may break across pages.
panel_overhead <- 12 # What one more panel costs a reader, in lines.

# A grid as one or more that each fit in `width` characters, with a `width` for every column.
# Columns that do not fit continue in the next panel, beside the row labels again.
page_panels <- function(grid, width, unicode = TRUE, measure = typeset_column) {
  measured <- lapply(grid$columns, measure, unicode)
  stubs <- which(grid_field(measured, "kind") == "stub")
  panels <- list(setdiff(seq_along(measured), stubs))
  if (count_grid_rows(grid) > 0) {
    measured <- fit_text_columns(measured, stubs, width)
    panels <- split_panels(measured, stubs, width)
  }
  lapply(seq_along(panels), function(i) {
    own <- c(stubs, panels[[i]])
    widths <- column_widths(widen_for_headers(widen_for_spanners(measured[own]), width))
    grid$columns <- Map(replace, grid$columns[own], "width", widths)
    if (i > 1) grid$title <- paste(grid$title, "(continued)")
    if (i > 1) grid$number <- NULL
    if (i < length(panels)) grid$notes <- character()
    grid
  })
}

# Wraps labels and text as far as gives the shortest table that stays within the width.
fit_text_columns <- function(columns, stubs, width) {
  worded <- !is_number_column(columns)
  natural <- column_widths(columns)
  if (max(0, natural[worded]) <= 10 || run_width(widen_for_spanners(columns)) <= width) {
    return(columns)
  }
  limits <- unique(pmin(c(Inf, 56, 48, 42, 36, seq(32, 10, -2)), max(natural[worded])))
  least <- vapply(columns, `[[`, 0, "least_width")
  options <- lapply(limits, function(limit) {
    Map(replace, columns, "width", ifelse(worded, pmax(pmin(natural, limit), least), natural))
  })
  costs <- vapply(options, function(option) {
    panels <- lapply(split_panels(option, stubs, width), function(panel) option[c(stubs, panel)])
    reading_cost(panels) + 1e6 * max(vapply(panels, run_width, 0) - width, 0)
  }, 0)
  options[[which.min(costs)]]
}

# About how many lines some panels take, where a row that is broken often counts for more.
reading_cost <- function(panels) {
  lines_needed <- function(column) ceiling(text_width(column$text) / max(column$width, 1))
  panel_cost <- function(columns) {
    heights <- lapply(columns[!is_number_column(columns)], lines_needed)
    sum(do.call(pmax, c(heights, 1))^1.5) + panel_overhead
  }
  sum(vapply(panels, panel_cost, 0))
}

column_widths <- function(columns) vapply(columns, `[[`, 0, "width")

# The other columns in groups that fit beside the stubs. A spanner is split only if it must be.
split_panels <- function(columns, stubs, width) {
  widths <- column_widths(widen_for_spanners(columns)) + column_gap
  room <- width + column_gap - sum(widths[stubs])
  panels <- list(integer())
  for (run in Filter(function(run) !run[1] %in% stubs, spanner_runs(columns))) {
    split <- sum(widths[run]) > room
    if (split) {
      widths[run] <- pmax(widths[run], columns[[run[1]]]$spanner_width + column_gap)
    }
    for (piece in if (split) as.list(run) else list(run)) {
      last <- panels[[length(panels)]]
      fits <- length(last) == 0 || sum(widths[c(last, piece)]) <= room
      panels[[length(panels) + !fits]] <- c(if (fits) last, piece)
    }
  }
  panels
}

run_width <- function(columns) sum(column_widths(columns) + column_gap) - column_gap

# For each run of columns under one spanner, or none: its text, and where and how wide it is.
spanner_spans <- function(columns) {
  runs <- spanner_runs(columns)
  first <- vapply(runs, min, 0L)
  list(
    text = grid_field(columns, "spanner")[first], first = first, count = lengths(runs),
    width = vapply(runs, function(run) run_width(columns[run]), 0)
  )
}

widen_for_spanners <- function(columns) {
  for (run in spanner_runs(columns)) {
    lacking <- columns[[run[1]]]$spanner_width - run_width(columns[run])
    columns[[run[1]]]$width <- columns[[run[1]]]$width + max(lacking, 0)
  }
  columns
}

# Spends the spare width on headers, so that they need fewer lines.
widen_for_headers <- function(columns, width) {
  for (lines in 2:1) {
    wider <- lapply(columns, function(column) {
      while (length(wrap_text(column$header, column$width)) > lines) {
        column$width <- column$width + 1
      }
      column
    })
    if (run_width(wider) <= width) columns <- wider
  }
  columns
}
