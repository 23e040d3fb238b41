most_adjusted_means <- 5000

# The `report`; the probes that are `focal`, `given` and `held`; and the `rows` of the means, with
# the given ones changing slowest, in `families` of one `size`.
study_means <- function(x, level = NULL, vcov = NULL, labels = NULL, in_words = FALSE) {
  report <- final_report(x$fit, level %||% x$level, vcov %||% x$vcov, labels, in_words)
  probe <- function(expression) with_probe_values(new_probe(report, expression), report, x$at)
  study <- list(report = report, focal = lapply(x$focal, probe), given = lapply(x$given, probe))
  shown <- c(study$given, study$focal)
  held <- setdiff(names(x$at), vapply(shown, `[[`, "", "name"))
  study$held <- lapply(lapply(held, as.symbol), probe)
  for (own in study$held) {
    if (length(own$at) > 1) refuse("`at` takes one value of `{own$name}`, unless `formula` has it.")
  }
  for (own in Filter(has_regions, study$focal)) {
    if (!own$name %in% names(x$at)) {
      refuse(
        "`{own$name}` is a number in this model. Fit it as factor({own$name}), or give its values",
        "in `at`."
      )
    }
  }
  if (prod(lengths(lapply(shown, `[[`, "at"))) > most_adjusted_means) {
    refuse("There may be up to {format_count(most_adjusted_means)} means. Name fewer factors.")
  }
  probes <- c(shown, study$held)
  rows <- rows_at(report, probes, probe_grid(probes)$points)
  size <- probe_grid(study$focal)$size
  families <- unname(split(seq_len(nrow(rows)), (seq_len(nrow(rows)) - 1) %/% size))
  c(study, list(shown = shown, rows = rows, size = size, families = families, adjust = x$adjust))
}

# What each mean of a family is called, in the data and for a reader.
focal_names <- function(study) {
  keys <- probe_keys(study$focal, probe_grid(study$focal)$places, NULL)
  joined <- function(parts) do.call(paste, c(unname(parts), sep = ", "))
  list(values = joined(keys$data), labels = joined(lapply(keys$stubs, `[[`, "text")))
}

# Each ordered pair of each family, by the places of its means there.
compare_means <- function(study) {
  method <- post_hoc_methods[[study$adjust]]
  cells <- matrix_cells(seq_len(study$size))
  pairs <- cells[cells[, 1] != cells[, 2], , drop = FALSE]
  bind_fields(Map(function(family, point) {
    rows <- study$rows[family, , drop = FALSE]
    count <- max(sum(is_estimable(study$report, rows)), 2)
    tested <- test_rows(study$report, rows[pairs[, 1], ] - rows[pairs[, 2], ])
    margin <- method$critical(1 - study$report$level, count, tested$df) * tested$se
    list(
      point = rep(point, nrow(pairs)), i = pairs[, 1], j = pairs[, 2],
      difference = tested$estimate, se = tested$se, p = method$p(tested$t, count, tested$df),
      lower = tested$estimate - margin, upper = tested$estimate + margin
    )
  }, study$families, seq_along(study$families)))
}

# That a family's means are equal, among those that have an estimate.
test_families <- function(study) {
  bind_fields(lapply(study$families, function(family) {
    rows <- study$rows[family, , drop = FALSE]
    known <- is_estimable(study$report, rows)
    differences <- if (sum(known) > 1) diff(rows[known, ]) else diff(rows)
    test <- test_rows_jointly(study$report, differences)
    test[names(test) != "estimable"]
  }))
}

held_sentence <- function(study) {
  report <- study$report
  probed <- unlist(lapply(c(study$shown, study$held), `[[`, "variables"))
  names <- setdiff(covariate_names(report$fit), probed)
  # One that is made from other covariates follows them.
  follows <- function(own) is.call(own) && all(all.vars(own) %in% covariate_names(report$fit))
  names <- names[!vapply(attr(report$frame, "expressions")[names], follows, NA)]
  means <- vapply(names, function(name) {
    mean <- variable_mean(report, name) + centre_of(report, name)
    if (length(mean) > 1) "its means" else format_numbers(mean, 2, "adaptive", leading_zero = TRUE)
  }, "")
  values <- c(
    sprintf("%s = %s", variable_labels(report$frame, names), means),
    if (length(study$held) > 0) point_phrases(study$held, "=")
  )
  if (length(values) > 0) sprintf("The means are those at %s.", enumerate(values, Inf))
}
