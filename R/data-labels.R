# A declared missing code is still an ordinary number in memory, and a 64-bit integer is stored as
# the bits of a double. Both must be put right before any expression sees them.
plain_values <- function(x, keep_labels = FALSE) {
  if (inherits(x, "integer64")) {
    need_package("bit64", "read 64-bit integers")
    return(suppressWarnings(bit64::as.double.integer64(x)))
  }
  if (is.data.frame(x)) {
    x[] <- lapply(x, plain_values, keep_labels)
    return(x)
  }
  if (!inherits(x, c("haven_labelled", "labelled")) || is.factor(x)) {
    return(x)
  }
  values <- as.vector(unclass(x))
  values[is_declared_missing(values, x)] <- NA
  if (keep_labels) attributes(values) <- attributes(x)
  values
}

# Which values are among the codes that `x` declares to be missing.
is_declared_missing <- function(values, x) {
  range <- attr(x, "na_range")
  declared <- values %in% attr(x, "na_values")
  if (is.null(range)) {
    declared
  } else {
    declared | !is.na(values) & values >= range[1] & values <= range[2]
  }
}

column_label <- function(x) {
  label <- attr(x, "label", exact = TRUE)
  if (is.character(label) && length(label) == 1 && isTRUE(nzchar(label, NA))) label
}

# What a column says about itself: its label, its values' labels and its printed decimals.
dictionary_entry <- function(x) {
  format <- attr(x, "format.spss", exact = TRUE)
  list(
    label = column_label(x),
    values = told_apart(attr(x, "labels", exact = TRUE)),
    declares_missing = !is.null(attr(x, "na_values") %||% attr(x, "na_range")),
    missing_codes = attr(x, "na_values"), missing_range = attr(x, "na_range"),
    decimals = if (isTRUE(grepl("^F[0-9]+\\.[0-9]+$", format))) as.integer(sub(".*\\.", "", format))
  )
}

# Codes that share a label gain their code.
told_apart <- function(codes) {
  shared <- names(codes) %in% names(codes)[duplicated(names(codes))]
  if (any(shared)) names(codes)[shared] <- paste0(names(codes), " (", codes, ")")[shared]
  codes
}

# R copies a label to whatever is computed from its column. So a label belongs to the first column
# that has it, and to none if it is another column's name.
without_borrowed_labels <- function(dictionary, data) {
  label_of <- function(entry) entry$label %||% NA_character_
  own <- vapply(dictionary, label_of, "")
  if (all(is.na(own))) {
    return(dictionary)
  }
  columns <- if (is.list(data)) vapply(data, function(x) column_label(x) %||% NA_character_, "")
  claims <- c(setNames(nm = union(names(data), names(own))), columns, own)
  for (name in names(own)[which(names(claims)[match(own, claims)] != names(own))]) {
    dictionary[[name]]["label"] <- list(NULL)
  }
  dictionary
}

makes_factor <- function(expression) {
  makers <- c("factor", "as.factor", "as_factor", "ordered", "relevel")
  is.call(expression) && length(expression) > 1 && any(all.names(expression[[1]]) %in% makers)
}

# The entry of the column behind a frame's variable, if the variable is that column or its factor.
look_up_variable <- function(frame, name) {
  dictionary <- attr(frame, "dictionary")
  expression <- whole <- attr(frame, "expressions")[[name]]
  while (makes_factor(expression)) expression <- expression[[2]]
  if (!is.symbol(expression)) {
    return(list(label = if (makes_factor(whole)) deparse1(expression) else name))
  }
  entry <- dictionary[[as.character(expression)]]
  entry$label <- entry$label %||% as.character(expression)
  entry
}

variable_labels <- function(frame, names = base::names(frame)) {
  spoken <- attr(frame, "spoken")
  label <- function(name) spoken[[name]] %||% look_up_variable(frame, name)$label
  vapply(names, label, "", USE.NAMES = FALSE)
}

# The labels of some of a variable's values, or else the values.
value_labels <- function(frame, name, values) {
  known <- look_up_variable(frame, name)$values
  labels <- names(known)[match(as.character(values), as.character(known))]
  if (length(labels) > 0) values <- ifelse(is.na(labels), as.character(values), labels)
  sub("^ *$", "(blank)", values)
}

# A numeric variable's values in order, named by their labels, if every one has a label.
labelled_codes <- function(frame, name) {
  known <- attr(frame, "dictionary")[[name]]$values
  values <- frame[[name]]
  if (length(known) == 0 || !is.numeric(values)) {
    return(NULL)
  }
  seen <- sort(unique(values))
  if (all(seen %in% known)) known[match(seen, known)]
}

# The decimals that SPSS would print the variable with.
variable_decimals <- function(frame, name) {
  look_up_variable(frame, name)$decimals %||% {
    values <- unclass(utils::head(frame[[name]], 1000))
    whole <- !is.numeric(values) || length(values) > 0 && all(values == round(values), na.rm = TRUE)
    if (whole) 0L else 2L
  }
}
