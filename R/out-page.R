column_gap <- 2 # As in src/core/page.h.
most_unbroken_rows <- 25 # A longer table may break across pages.

# A grid as one or more that each fit in `width` characters, with a `width` for every column. The
# attribute "cost" is about how many lines they take.
page_panels <- function(grid, width, measured = typeset_columns(grid$columns)) {
  panels <- core_plan_panels(measured, width)
  structure(cost = attr(panels, "cost"), lapply(seq_along(panels), function(i) {
    grid$columns <- Map(replace, grid$columns[panels[[i]]$numbers], "width", panels[[i]]$widths)
    as_panel(grid, i, length(panels))
  }))
}

# The title and notes of one of `count` panels.
as_panel <- function(grid, i, count) {
  if (i > 1) grid$title <- paste(grid$title, "(continued)")
  if (i > 1) grid$number <- NULL
  if (i < count) grid$notes <- character()
  grid
}

column_widths <- function(columns) vapply(columns, `[[`, 0, "width")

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
