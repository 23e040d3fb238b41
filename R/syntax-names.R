# The names of commands, and finding them at the start of a line.

# The function that parses each command that runs.
command_parsers <- c(
  "REGRESSION" = "parse_regression", "ONEWAY" = "parse_oneway",
  "DESCRIPTIVES" = "parse_descriptives", "CORRELATIONS" = "parse_correlations",
  "PEARSON CORR" = "parse_correlations", "PARTIAL CORR" = "parse_partial_corr",
  "GRAPH" = "parse_graph", "PLOT" = "parse_plot", "GET" = "parse_get",
  "DATA LIST" = "parse_data_list", "DATASET" = "parse_dataset", "COMPUTE" = "parse_compute",
  "IF" = "parse_if", "RECODE" = "parse_recode", "STRING" = "parse_string",
  "SELECT IF" = "parse_select_if", "FILTER" = "parse_filter", "USE ALL" = "parse_use_all",
  "WEIGHT" = "parse_weight", "SPLIT FILE" = "parse_split_file", "SORT CASES" = "parse_sort_cases",
  "TEMPORARY" = "parse_temporary", "EXECUTE" = "parse_execute",
  "MISSING VALUES" = "parse_missing_values", "VARIABLE LABELS" = "parse_variable_labels",
  "VALUE LABELS" = "parse_value_labels"
)

ignored_commands <- c(
  "FORMATS", "VARIABLE LEVEL", "VARIABLE WIDTH", "VARIABLE ALIGNMENT", "VARIABLE ROLE", "CACHE",
  "TITLE", "SUBTITLE"
)

skipped_procedures <- c(
  "FREQUENCIES", "LIST", "CROSSTABS", "MEANS", "T-TEST", "GGRAPH", "EXAMINE", "SUMMARIZE",
  "CTABLES", "NPAR TESTS", "NONPAR CORR", "RELIABILITY", "UNIANOVA", "GLM"
)

# Known so that a refusal can name them whole, and not take them for misspellings.
refused_commands <- c(
  "ADD FILES", "ADD VALUE LABELS", "AGGREGATE", "AUTORECODE", "COUNT", "DELETE VARIABLES", "DO IF",
  "DO REPEAT", "ELSE IF", "END IF", "END LOOP", "END REPEAT", "INPUT PROGRAM",
  "LOGISTIC REGRESSION", "LOOP", "MATCH FILES", "N OF CASES", "NEW FILE", "RANK",
  "RENAME VARIABLES", "SAMPLE", "SAVE", "SET", "SORT VARIABLES", "ALTER TYPE"
)

command_words <- function(names) strsplit(gsub("-", " - ", names, fixed = TRUE), " ", fixed = TRUE)

# The first of the commands' `names` that the `words` begin with, or NULL.
match_command <- function(words, names) {
  matches <- function(own) all(abbreviates(words[seq_along(own)], own))
  found <- Position(matches, command_words(names))
  if (!is.na(found)) names[found]
}

# Text that is passed over may hide a command, if the period before that command was forgotten.
check_swallowed <- function(words, line, column, by) {
  names <- c(names(command_parsers), skipped_procedures, refused_commands)
  name <- match_command(words, names)
  if (!is.null(name)) {
    caution(
      "Line {line}, column {column}: {name} is not run. It is part of the {by} above it,",
      "which has no final period."
    )
  }
}
