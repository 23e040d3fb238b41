# One table from the same table of each group of a split, with the groups as its first keys.
# A table may be of several `groups`, which have the same number of rows in it.
stack_tables <- function(tables, split, groups = rep(1L, length(tables))) {
  rows <- rep(vapply(tables, NROW, 0L) %/% groups, groups)
  groups <- groups[!vapply(tables, is.null, NA)]
  tables <- Filter(Negate(is.null), unname(c(tables)))
  sizes <- vapply(tables, nrow, 0L)
  layouts <- lapply(tables, attr, "layout")
  of_layouts <- function(part) lapply(layouts, `[[`, part)

  data <- with_group_keys(stack_data(tables), split, rows)
  keys <- data[seq_along(attr(split, "groups"))]
  labels <- lapply(attr(split, "labels"), rep, rows)
  group_stubs <- setNames(Map(stub, attr(split, "headers"), labels), names(keys))
  stubs <- c(group_stubs, stack_specs(of_layouts("stubs"), sizes))
  columns <- stack_specs(of_layouts("columns"), sizes)
  notes <- stack_notes(layouts, sizes, groups, names(keys)[1])
  spread <- stack_spreads(of_layouts("spread"), sizes, length(keys))
  stacked <- new_table(data, layouts[[1]]$title, stubs, columns, notes, spread)
  hidden <- stack_field(layouts, "hidden", sizes)
  if (!is.null(hidden)) attr(stacked, "layout")$hidden <- hidden %in% TRUE
  stacked
}

# Stacked `data` with the groups before it, each for as many `rows` as it has.
with_group_keys <- function(data, split, rows) {
  keys <- lapply(attr(split, "groups"), rep, rows)
  names(keys) <- ifelse(names(keys) %in% names(data), paste0("by_", names(keys)), names(keys))
  c(keys, data)
}

# Every name in some lists, in the order of the fullest list.
names_of_fullest <- function(lists) unique(unlist(lapply(lists[order(-lengths(lists))], names)))

stack_data <- function(tables) {
  names <- setNames(nm = names_of_fullest(tables))
  bind_fields(lapply(tables, function(table) {
    lapply(names, function(name) .subset2(table, name) %||% rep(NA, nrow(table)))
  }))
}

# A field with a value for each row is joined as the rows are.
stack_field <- function(owners, name, sizes) {
  fields <- lapply(owners, `[[`, name)
  if (any(lengths(fields) > 0)) unlist(Map(function(x, n) rep_len(x %||% NA, n), fields, sizes))
}

# `specs` has each table's stubs, or each table's columns.
stack_specs <- function(specs, sizes) {
  lapply(setNames(nm = names_of_fullest(specs)), function(name) {
    versions <- lapply(specs, `[[`, name)
    spec <- Find(Negate(is.null), versions)
    spec$decimals <- stack_field(versions, "decimals", sizes)
    spec$text <- stack_field(versions, "text", sizes)
    spec
  })
}

stack_spreads <- function(spreads, sizes, new_stubs) {
  spread <- spreads[[1]]
  if (!is.null(spread)) {
    spread$text <- stack_field(spreads, "text", sizes)
    spread$after <- spread$after + new_stubs
  }
  spread
}

# A note on a whole table that not every group has points at its own group instead.
stack_notes <- function(layouts, sizes, groups, group_key) {
  texts <- lapply(layouts, function(layout) vapply(layout$notes, `[[`, "", "text"))
  shared <- Reduce(intersect, texts)
  unlist(recursive = FALSE, Map(function(layout, start, size, groups) {
    lapply(layout$notes, function(note) {
      if (!is.null(note$rows)) {
        footnote(note$text, note$column, note$rows + start, note$mark)
      } else if (note$text %in% shared) {
        note
      } else if (size > 0) {
        footnote(note$text, group_key, start + seq(1, size, size / groups))
      }
    })
  }, layouts, cumsum(sizes) - sizes, sizes, groups))
}
