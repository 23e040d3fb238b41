# What an analysis is. Its front function ends in new_result(), and its method of analysis_of()
# gives four functions of that result. Every verb goes through ask_result(), so that printing,
# groups, knitting, tidying, writing and the checks of arguments are written once.

# The version of the fields that results keep. Those with no "format" attribute are of version 1.
result_format <- 1L

new_result <- function(fields, class) {
  structure(fields, format = result_format, class = c(class, "plumbline_result"))
}

# A result that is a table stays a data frame. `...` are further attributes.
new_table_result <- function(table, name, ...) {
  structure(
    table, name = name, format = result_format, ...,
    class = c(paste0("plumbline_", name), class(table))
  )
}

analysis_of <- function(x) UseMethod("analysis_of")

#' @export
analysis_of.default <- function(x) NULL

# Each function takes the result, and then by name the arguments that it accepts:
# * `tables(x, statistics, ...)` gives a named list of tables, of which `main` is the one to tidy;
# * `apa_table(x, ...)` gives one table;
# * `sentences(x, ...)` gives paragraphs, each a character vector of sentences, in a list;
# * `plot(x, ..., style)` draws, and gives what it drew. `style` has any graphical arguments.
# One that names `view` is told what the answer is for: "data", "print", "summary" or "document".
# `name` is for messages, as in "a one-way ANOVA". `runs(results, arguments, view)` may join
# neighbouring groups of a split whose tables can be made together; see split_tables().
new_analysis <- function(name, tables, apa_table = NULL, sentences = NULL, plot = NULL, main = 1,
                         runs = NULL) {
  list(
    name = name, tables = tables, apa_table = apa_table, sentences = sentences, plot = plot,
    main = main, runs = runs
  )
}

verb_nouns <- c(
  tables = "tables", apa_table = "APA tables", sentences = "APA paragraphs", plot = "plots"
)

# A result as this release makes it.
open_result <- function(x) {
  if (isTRUE(attr(x, "format", exact = TRUE) > result_format) && is.list(x)) {
    refuse("This result was saved by a newer plumbline. Update the package to open it.")
  }
  name <- attr(x, "name", exact = TRUE)
  # In 0.1.0 these were plain tables.
  if (class(x)[1] == "plumbline_table" && isTRUE(name %in% c("descriptives", "bootstrap"))) {
    x <- new_table_result(x, name)
  }
  x
}

# The answer of one of a result's four functions. `arguments` are those that the user gave.
ask_result <- function(x, verb, arguments = list(), view = "data") {
  # Numbers are written with a point, so any that R writes must be too.
  if (verb != "plot" && getOption("OutDec") != ".") rlang::local_options(OutDec = ".")
  x <- open_result(x)
  if (inherits(x, "plumbline_table") && verb %in% c("sentences", "plot")) x <- table_source(x)
  analysis <- analysis_of(x)
  method <- analysis[[verb]] %||% refuse(
    "There are no {verb_nouns[[verb]]} for {analysis$name %||% describe_value(x)}.",
    "`x` must come from an analysis such as regress()."
  )
  accepted <- names(formals(method))[-1]
  if ("style" %in% accepted) arguments <- gather_style(arguments, accepted)
  if (!"..." %in% accepted) check_accepted(arguments, accepted, verb, analysis$name)
  if ("level" %in% names(arguments)) check_level(arguments[["level"]])
  if ("digits" %in% names(arguments)) check_number(arguments[["digits"]], 0, 10, name = "digits")
  if ("view" %in% accepted) arguments$view <- view
  if ("statistics" %in% accepted && is.null(arguments[["statistics"]]) && !"view" %in% accepted) {
    arguments$statistics <- if (view %in% c("print", "document")) "default" else "all"
  }
  do.call(function(...) method(x, ...), arguments, quote = TRUE)
}

# What a table's words and plots are made from: itself, or the results of its groups.
table_source <- function(table) {
  split <- attr(table, "split", exact = TRUE)
  stacked <- if (!is.null(split)) stack_data(split)
  is_kept <- function(name) isTRUE(all.equal(stacked[[name]], table[[name]]))
  if (!has_layout(table) || !all(vapply(names(stacked), is_kept, NA))) {
    refuse("This table has been changed since it was made. Run its analysis again.")
  }
  of_terms <- inherits(table, c("plumbline_descriptives", "plumbline_bootstrap"))
  if (is.null(split) && of_terms && names(table)[1] != "term") {
    refuse_without_cases()
  }
  split %||% table
}

refuse_without_cases <- function() {
  refuse(
    "This result was saved with its table alone. Run its analysis again.",
    class = "plumbline_without_cases"
  )
}

check_accepted <- function(arguments, accepted, verb, name) {
  accepted <- setdiff(accepted, c("view", "style"))
  given <- names(arguments) %||% character(length(arguments))
  check_dots(given, length(given), given)
  unknown <- setdiff(given, c(accepted, "style"))
  if (length(unknown) > 0) {
    refuse(
      "There is no argument `{unknown[1]}` for the {verb_nouns[[verb]]} of",
      "{name}.{suggestion(unknown[1], accepted)}"
    )
  }
}

gather_style <- function(arguments, accepted) {
  graphical <- names(arguments) %in% setdiff(graphical_arguments(), accepted)
  if (any(graphical)) c(arguments[!graphical], list(style = arguments[graphical])) else arguments
}

# Those of the calling function's arguments that were given, and are not NULL, with its dots.
given_arguments <- function(..., env = parent.frame()) {
  names <- setdiff(names(formals(sys.function(sys.parent()))), c("x", "..."))
  given <- Filter(function(name) !eval(call("missing", as.symbol(name)), env), names)
  Filter(Negate(is.null), c(mget(given, env), list(...)))
}

# Some of a list of tables, or of functions that make them, as `statistics` asks by their names.
choose_tables <- function(tables, statistics) {
  check_choice(statistics, c("all", "default", names(tables)), several = TRUE)
  tables[names(tables) %in% statistics | any(c("all", "default") %in% statistics)]
}

# Only the chosen `builders` are run, each on the same arguments.
build_tables <- function(builders, statistics, ...) {
  map_with_progress(choose_tables(builders, statistics), "Tables", function(build) build(...))
}

# Any table can be shown in APA style as it is.
#' @export
analysis_of.plumbline_table <- function(x) {
  new_analysis("a table", own_table, apa_table = relabel_table)
}

own_table <- function(x, statistics) {
  choose_tables(setNames(list(x), attr(x, "name", exact = TRUE) %||% "table"), statistics)
}

#' @export
analysis_of.plumbline_tables <- function(x) {
  new_analysis("a list of tables", function(x, statistics) choose_tables(unclass(x), statistics))
}
