#' The results in APA style
#'
#' Writes up an analysis. A regression gets four paragraphs: the design, the steps, the predictors
#' in their own units, and the assumptions. It describes associations and claims no causes. Read it
#' over, and add what only you know, such as the units' names.
#'
#' Past ten predictors it describes the ten strongest, and past eight steps only the final model.
#' A beta of .1, .3 or .5 is called small, medium or large, and an r of .3 or .5 moderate or strong.
#'
#' @param x A result of [regress()] or of another analysis in this package.
#' @param level The confidence level, between 0 and 1. It sets alpha for the words too.
#' @param vcov For a regression, as in [output_tables()].
#' @param rules,order For a regression, as in [assumptions()].
#' @param bootstrap For a regression, its [bootstrap_coefficients()], whose intervals are then used.
#' @param labels Named text to call variables by, as in `c(wt = "Weight")`. It may also name
#'   the variables of other analyses.
#' @param digits A number of decimals for the estimates.
#' @param number For a regression, the number or string by which to cite its table.
#' @return One string, or one for each group of a split, with an empty line between paragraphs. Its
#'   statistics are in italics when it is knitted or goes to [write_output()].
#' @examples
#' apa_report(regress(mpg ~ enter(wt) + enter(hp), mtcars))
#' apa_report(oneway_anova(weight ~ group, PlantGrowth, post_hoc = "tukey"))
#' @export
apa_report <- function(x, level = .95, vcov = NULL, rules = "standard", order = NULL,
                       bootstrap = NULL, labels = NULL, digits = NULL, number = NULL) {
  paragraphs <- Filter(length, ask_result(x, "sentences", given_arguments()))
  # A split names each paragraph by its group.
  groups <- names(paragraphs) %||% character(length(paragraphs))
  lines <- gsub("\n", " ", vapply(paragraphs, paste, "", collapse = " "), fixed = TRUE)
  texts <- split(lines, match(groups, groups))
  new_text(vapply(texts, paste, "", collapse = "\n\n", USE.NAMES = FALSE))
}
