effects_columns <- function(type) {
  columns <- c(anova_columns(), list(partial_eta_squared = column("Partial Eta Squared")))
  columns$ss$header <- paste("Type", strrep("I", type), "Sum of Squares")
  columns
}

term_test_rows <- function(report, type) {
  check_choice(as.character(type), c("1", "2", "3"), name = "type")
  rows <- term_tests(report, as.numeric(type))
  names(rows)[names(rows) == "df1"] <- "df"
  rows$label <- effect_labels(report, rows$term)
  rows$term <- attr(report$plan$terms, "term.labels")[rows$term]
  rows
}

# The factors that a product is within: the model lacks the rest of the product by itself.
nesting_factors <- function(report, term) {
  pieces <- report$design$pieces[[term]]
  whole <- lengths(pieces) == lengths(report$design$levels[names(pieces)])
  if (length(pieces) > 1 && !all(whole)) names(pieces)[whole]
}

is_nested <- function(report, term) length(nesting_factors(report, term)) > 0

effect_labels <- function(report, terms) {
  vapply(terms, function(term) {
    outer <- nesting_factors(report, term)
    inner <- setdiff(names(report$design$pieces[[term]]), outer)
    joined <- function(names) enumerate(variable_labels(report$frame, names))
    if (length(outer) > 0) paste(
      joined(inner), "within", joined(outer)
    ) else report$labels$terms[term]
  }, "")
}

effects_notes <- function(report, untested) {
  list(
    robust_note(report, "f", "The F tests"),
    footnote(paste(
      "Empty cells or redundant columns leave no way to test this. Merge levels, drop the",
      "interaction, or ask for type = 2."
    ), "term", which(untested))
  )
}

effects_table <- function(report, type = 3) {
  if (length(final_terms(report$fit)) == 0) {
    return(NULL)
  }
  rows <- term_test_rows(report, type)
  error <- sprintf(
    "These are of the final model, whose error has %s df.", format_df(report$fit$df.residual)
  )
  new_table(rows[names(rows) != "label"], "Tests of Effects",
    stubs = list(term = stub("Source", rows$label)), columns = effects_columns(type),
    notes = c(context_notes(report), effects_notes(report, is.na(rows$ss)), list(remark(error)))
  )
}
