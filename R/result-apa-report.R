#' The results paragraph in APA style
#'
#' Writes up a regression or a one-way ANOVA: the sample and what was dropped, the model, each step,
#' the predictors in their own units, and the state of the assumptions. It describes associations
#' and claims no causes. Read it over, and add what only you know, such as the units' names.
#'
#' Past ten predictors it describes the ten strongest, and past eight steps only the final model.
#'
#' @param x A result of [regress()] or [oneway_anova()].
#' @param level The confidence level, between 0 and 1.
#' @param vcov For a regression, as in [output_tables()].
#' @param rules For a regression, a result of [cutoffs()].
#' @return One string, or one for each group of a split. Its statistics are in italics when it is
#'   knitted or goes to [write_output()].
#' @examples
#' apa_report(regress(mpg ~ enter(wt) + enter(hp), mtcars))
#' apa_report(oneway_anova(weight ~ group, PlantGrowth, post_hoc = "tukey"))
#' @export
apa_report <- function(x, level = .95, vcov = NULL, rules = "standard") {
  paragraphs <- ask_result(x, "sentences", given_arguments())
  new_text(vapply(Filter(length, paragraphs), paste, "", collapse = " ", USE.NAMES = FALSE))
}
