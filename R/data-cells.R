# The cells that some of a frame's variables divide its rows into.

check_single_columns <- function(frame, names) {
  for (name in names) {
    if (NCOL(frame[[name]]) > 1) refuse("`{name}` has several columns. Take them one at a time.")
  }
}

check_not_times <- function(frame, names) {
  times <- names(Filter(function(x) inherits(x, c("Date", "POSIXt")), .subset(frame, names)))
  if (length(times) > 0) refuse("`{times[1]}` is a date. Compute a number from it, such as an age.")
}

check_few_cells <- function(frame, names, most) {
  sizes <- vapply(.subset(frame, names), function(x) length(code_values(x)$values), 0L)
  if (prod(sizes) > most && max(combination_ids(.subset(frame, names), nrow(frame))) > most) {
    name <- names[which.max(sizes)]
    refuse(
      "`{name}` has {format_count(max(sizes))} values, which makes over {format_count(most)}",
      "groups. If it is a measurement, group it with cut()."
    )
  }
}

# Each cell that has rows, with the first variable changing slowest: its `rows`, and its `values`
# and `labels` for each variable. A variable that is `totalled` does not divide the rows.
frame_cells <- function(frame, names, totalled = character()) {
  groups <- lapply(.subset(frame, names), as_groups)
  dividing <- groups[!names %in% totalled]
  rows <- other_rows(frame, which(Reduce(`|`, lapply(groups, is.na), FALSE)))
  ids <- Reduce(function(id, own) id * nlevels(own) + as.integer(own) - 1, dividing, 0)
  cells <- if (length(dividing) == 0) list(rows) else unname(split(rows, as_groups(ids[rows])))
  lapply(cells, function(rows) {
    places <- vapply(groups, function(own) as.integer(own[rows[1]]), 0L)
    places[totalled] <- NA
    values <- vapply(names, function(name) levels(groups[[name]])[places[[name]]], "")
    labels <- vapply(names, function(name) value_labels(frame, name, values[[name]]), "")
    values[totalled] <- labels[totalled] <- "Total"
    list(rows = rows, places = places, values = values, labels = labels)
  })
}

# The cells and all their margins, each margin after its cells.
cells_with_totals <- function(frame, names) {
  margins <- lapply(0:length(names), utils::combn, x = length(names), simplify = FALSE)
  cells <- unlist(recursive = FALSE, lapply(unlist(margins, FALSE), function(totalled) {
    frame_cells(frame, names, names[totalled])
  }))
  places <- lapply(names, function(name) vapply(cells, function(cell) cell$places[[name]], 0))
  cells[do.call(order, c(places, list(seq_along(cells))))]
}

cell_name <- function(parts) if (length(parts) == 0) "Total" else paste(parts, collapse = " / ")
