# The post hoc tests of a one-way ANOVA.

comparisons_table <- function(x, level) {
  if (length(x$post_hoc) == 0) {
    return(NULL)
  }
  rows <- bind_fields(lapply(x$post_hoc, compare_pairs, x$groups, level))
  factor <- variable_labels(x$frame)[2]
  new_table(rows, "Multiple Comparisons",
    stubs = list(
      method = method_stub(rows$method),
      i = stub(paste("(I)", factor), label_of_level(x$groups, rows$i)),
      j = stub(paste("(J)", factor), label_of_level(x$groups, rows$j))
    ),
    columns = pair_columns(level, outcome_decimals(x)),
    notes = list(
      outcome_note(x), pair_stars(rows$p, level),
      if (anyNA(rows$p)) {
        remark("A pair is not tested if its groups have too few cases or no variance.")
      }
    )
  )
}

homogeneous_subsets_table <- function(x, level) {
  groups <- x$groups
  methods <- Filter(function(name) isTRUE(post_hoc_methods[[name]]$subsets), x$post_hoc)
  if (length(methods) == 0 || is.na(pooled_error(groups)$error)) {
    return(NULL)
  }
  order <- order(groups$departure)
  found <- lapply(methods, homogeneous_subsets, groups, level)
  numbers <- seq_len(max(lengths(found)))
  subsets <- lapply(numbers, function(number) {
    unlist(lapply(found, function(own) {
      subset <- own[number][[1]]
      c(ifelse(order %in% subset$groups, groups$mean[order], NA), subset$p %||% NA)
    }))
  })
  for_each_method <- function(values, last) rep(c(values[order], last), length(methods))
  method <- rep(methods, each = length(order) + 1)
  spanner <- paste("Subset for alpha =", alpha_of(level))
  decimals <- for_each_method(rep(outcome_decimals(x) + 2, length(order)), 3)
  columns <- lapply(as.character(numbers), column, "estimate", decimals, spanner)
  names(subsets) <- names(columns) <- paste0("subset_", numbers)
  harmonic <- 1 / mean(1 / groups$n)
  keys <- list(group = for_each_method(groups$level, "Sig."), n = for_each_method(groups$n, NA))
  new_table(c(keys, subsets, list(method = method)), "Homogeneous Subsets",
    stubs = list(
      method = method_stub(method),
      group = stub(variable_labels(x$frame)[2], for_each_method(groups$label, "Sig."))
    ),
    columns = c(list(n = count_column("N")), columns),
    notes = list(
      footnote(sprintf("Uses Harmonic Mean Sample Size = %s.", format_numbers(harmonic))),
      if (any(groups$n != groups$n[1])) {
        footnote(paste(
          "The group sizes are unequal. The harmonic mean of the group sizes is used.",
          "Type I error levels are not guaranteed."
        ))
      },
      remark("Means for groups in homogeneous subsets are displayed.")
    )
  )
}

method_stub <- function(methods) stub(text = vapply(post_hoc_methods, `[[`, "", "name")[methods])
