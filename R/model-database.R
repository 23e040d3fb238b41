# Moments from a lazy table, computed by its engine: the types, the levels, the count, the means and
# then the centred cross-products, in one query each. dbplyr translates the variables, and the sums
# are plain SQL over the result.

database_columns <- function(data) {
  for (package in c("DBI", "dbplyr", "dplyr")) need_package(package, "fit a model in a database")
  # The RPostgreSQL driver has no such method, and its queries say if it is closed.
  if (!tryCatch(DBI::dbIsValid(dbplyr::remote_con(data)), error = function(error) TRUE)) {
    refuse("The table's connection is closed. Connect again, and remake it with dplyr::tbl().")
  }
  colnames(data)
}

fit_database <- function(data, plan, settings, call) {
  given <- intersect(c("by", "group"), names(Filter(length, as.list(call))))
  if (settings$missing != "listwise") given <- c(given, "missing")
  if (length(given) > 0) {
    refuse(
      "`{given[1]}` does not work in a database.",
      "Prepare the table with dplyr's filter() or mutate()."
    )
  }
  data <- dplyr::ungroup(data)
  if (is_database_filter(data, call$subset)) call$subset <- call("==", call$subset, 1)
  source <- translate_variables(data, plan$terms, call)
  sample <- database_sample(source, settings)
  # The fit must not hold the connection, through its call or its formula's surroundings.
  if (!is.language(call$data)) call$data <- quote(data)
  call$formula <- as.call(as.list(plan$formula))
  environment(plan$formula) <- environment(attr(sample$frame, "terms")) <- source$env
  sample <- follow_plan(sample, plan, settings)
  check_trustworthy(sample, settings)
  finish_fit(sample, plan, settings, call)
}

ask_database <- function(source, sql) {
  answer <- explain_errors(doing = "The database could not compute the model", {
    DBI::dbGetQuery(source$connection, sql)
  })
  # RPostgreSQL gives only a warning, and no answer.
  if (is.null(answer)) refuse("The database could not compute the model. Its warning says why.")
  lapply(answer, plain_values)
}

# Whether `subset` is a column of 0 and 1.
is_database_filter <- function(data, subset) {
  if (!is.symbol(subset) || !as.character(subset) %in% colnames(data)) {
    return(FALSE)
  }
  distinct <- dplyr::distinct(dplyr::select(data, dplyr::all_of(as.character(subset))))
  values <- plain_values(dplyr::collect(utils::head(distinct, 5))[[1]])
  is_filter(replace(values, is.na(values), NA), length(values))
}

# One row of named aggregates, as a vector.
aggregate_in_database <- function(source, sums, from) {
  sql <- sprintf("SELECT %s FROM %s", toString(paste0(sums, " AS s", seq_along(sums))), from)
  vapply(ask_database(source, sql), as.double, 0, USE.NAMES = FALSE)
}

refuse_no_database_case <- function() {
  refuse("No case has all the variables. Check `subset`, and leave out those that lack most.")
}

database_sample <- function(source, settings) {
  frame <- source$frame
  all_rows <- sprintf("(%s) AS variables", source$sql)
  complete <- paste(all_rows, "WHERE", paste(source$aliases, "IS NOT NULL", collapse = " AND "))
  codes <- query_levels(source, complete)
  for (name in names(codes)) frame[[name]] <- codes[[name]]$factor[0]
  levels <- lapply(codes, function(code) levels(code$factor))
  contrasts <- match_contrasts(settings, frame)
  design <- new_design(attr(frame, "terms"), frame, contrasts, levels)
  offsets <- source$aliases[offset_names(frame)]
  outcome <- paste0("(", paste(c(source$aliases[1], offsets), collapse = " - "), ")")
  columns <- c(column_sql(source, design, codes), outcome)
  check_database_width(source$dialect$width, length(columns))

  weights <- source$aliases[intersect(c("(weights)", "(frequencies)"), names(frame))]
  one <- sql_number(1, source$dialect)
  weight <- if (length(weights) > 0) paste(weights, collapse = " * ") else one
  first <- query_means(source, columns, weight, weights, complete, c(design$names, names(frame)[1]))
  for (name in names(codes)) check_not_identifier(nlevels(frame[[name]]), first$rows, name)
  total <- aggregate_in_database(source, "COUNT(*)", all_rows)
  attr(frame, "dropped") <- c(total - first$rows, total)
  moments <- query_products(source, columns, weight, complete, first)
  list(frame = frame, design = design, moments = moments, source = "database")
}

# For each categorical variable, its values as the engine writes them, and as a `factor`.
query_levels <- function(source, from) {
  names <- names(source$categories)
  if (length(names) == 0) {
    return(list())
  }
  parts <- sprintf(
    "SELECT DISTINCT %d AS which_one, %s AS written FROM %s", seq_along(names),
    source$aliases[names], from
  )
  query <- paste(paste(parts, collapse = " UNION ALL "), "LIMIT", most_columns)
  found <- ask_database(source, query)
  if (length(found$written) == 0) refuse_no_database_case()
  if (length(found$written) == most_columns) {
    refuse(
      "`{names[which.max(tabulate(found$which_one))]}` has too many categories.",
      "Is it an identifier?"
    )
  }
  Map(function(as_factor, i) {
    written <- as.character(found$written[found$which_one == i])
    list(written = written, factor = as_factor(written))
  }, source$categories, seq_along(names))
}

# Each column of the design is a product of variables, where a factor gives its level's code.
column_sql <- function(source, design, codes) {
  if (is.null(design$pieces)) {
    return(unname(source$aliases[names(design$columns)]))
  }
  product_sql <- function(parts, term) {
    factors <- Map(part_sql, parts, names(design$pieces[[term]]), MoreArgs = list(source, codes))
    paste0("(", paste(factors, collapse = " * "), ")")
  }
  unlist(Map(product_sql, design$columns, design$assign))
}

part_sql <- function(part, name, source, codes) {
  alias <- source$aliases[[name]]
  if (!is.factor(part[[1]])) {
    return(alias)
  }
  code <- codes[[name]]
  # A condition has no levels to read: it is 0 or 1.
  written <- if (is.null(code)) c("0", "1") else quote_levels(source$connection, code$written)
  values <- part[[2]][code$factor %||% 1:2]
  branches <- paste("WHEN", written, "THEN", sql_number(values, source$dialect), collapse = " ")
  paste("CASE", alias, branches, "END")
}

check_database_width <- function(limit, columns) {
  most <- floor((sqrt(9 + 8 * limit) - 3) / 2)
  if (columns > most) {
    refuse(
      "In this database a model may have up to {most - 1} columns, but this one has {columns - 1}.",
      "Use fewer terms, or bring the rows into R with dplyr::collect()."
    )
  }
}

query_means <- function(source, columns, weight, weights, from, names) {
  frequency <- c(weights, "(frequencies)" = "1")[["(frequencies)"]]
  wanted <- list(
    rows = "COUNT(*)",
    n = sprintf("SUM(CASE WHEN %s > 0 THEN %s ELSE 0 END)", weight, frequency),
    weight = sprintf("SUM(%s)", weight),
    sums = sprintf("SUM(%s * %s)", weight, columns),
    least = sprintf("MIN(%s)", columns),
    most = sprintf("MAX(%s)", columns),
    counts = sprintf("COUNT(%s)", columns),
    least_weights = sprintf("MIN(%s)", weights)
  )
  answers <- aggregate_in_database(source, unlist(wanted), from)
  found <- split(answers, rep(factor(names(wanted)), lengths(wanted)))
  check_first_sums(found, names)
  shifts <- ifelse(found$least == found$most, found$least, found$sums / found$weight)
  list(rows = found$rows, n = found$n, weight = found$weight, shifts = shifts)
}

check_first_sums <- function(found, names) {
  if (found$rows == 0) refuse_no_database_case()
  unmatched <- found$counts < found$rows & is.finite(found$sums)
  if (any(unmatched)) {
    refuse(
      "The database did not match some values of `{names[unmatched][1]}` to their level.",
      "Recode its categories as numbers with dplyr::mutate(), and use factor()."
    )
  }
  if (!isTRUE(all(found$least_weights >= 0) && found$weight > 0 && found$weight < Inf)) {
    refuse("`weights` and `frequencies` must be finite, not negative, and not all zero.")
  }
  magnitudes <- pmax(abs(found$least), abs(found$most))
  usable <- is.finite(found$sums) & is.finite(magnitudes) & magnitudes < largest_magnitude
  if (!all(usable)) {
    refuse(
      "`{names[!usable][1]}` is infinite in some rows. Leave them out with dplyr::filter()."
    )
  }
}

# The columns are shifted by their approximate means, and their sums then correct those means.
query_products <- function(source, columns, weight, from, first) {
  size <- length(columns)
  shifts <- sql_number(first$shifts, source$dialect)
  differences <- sprintf("%s - %s AS c%d", columns, shifts, seq_len(size))
  shifted <- sprintf("(SELECT %s AS w, %s FROM %s) AS shifted", weight, toString(differences), from)
  pairs <- which(lower.tri(diag(size), diag = TRUE), arr.ind = TRUE)
  sums_sql <- sprintf("SUM(w * c%d)", seq_len(size))
  products_sql <- sprintf("SUM(w * c%d * c%d)", pairs[, 1], pairs[, 2])
  found <- aggregate_in_database(source, c(sums_sql, products_sql), shifted)
  sums <- found[seq_len(size)]
  products <- diag(size)
  products[pairs] <- products[pairs[, 2:1, drop = FALSE]] <- found[-seq_len(size)]
  means <- first$shifts + sums / first$weight
  new_moments(first$n, means, products - outer(sums, sums) / first$weight, first$weight)
}

# An engine's sums err by about 2e-16 times the root of n, and a tolerance magnifies that by its
# reciprocal. Six digits must be left.
check_trustworthy <- function(sample, settings) {
  solution <- sample$path$solution
  steps <- sample$path$steps
  squares <- moment_squares(sample$moments, 0 %in% solution$columns)
  least <- 2e-10 * sqrt(sample$moments$n)
  slopes <- solution$columns > 0
  columns <- solution$columns[slopes]
  fragile <- columns[squares[columns] * solution$inverse_diagonal[slopes] > 1 / least]
  refused <- if (!isTRUE(settings$tolerance > least)) unlist(steps$refused[steps$forced])
  names <- sample$design$names[c(fragile, refused[squares[refused] > 0])]
  way_round <- "or bring the rows into R with dplyr::collect(), which is more precise."
  if (length(names) > 0) {
    refuse(
      "The model is too ill-conditioned for a database's sums:",
      "the other terms all but determine {enumerate(names)}.",
      if (any(grepl(":", names, fixed = TRUE))) {
        "An interaction does this if a combination of its levels has no cases: merge such levels."
      },
      "Drop a term, centre variables before taking powers or products,", way_round
    )
  }
  if (min(steps$sse) < least * squares[length(squares)]) {
    refuse(
      "The fit is too near perfect for a database's sums to measure its error. Check the model,",
      way_round
    )
  }
}
