#' A table in APA style
#'
#' The table of an analysis as the seventh edition of the APA manual lays it out.
#'
#' * A regression gives each step, with B, its interval and standard error, beta, p, the squared
#'   part correlation, and R squared and its change.
#' * Correlations give the means, the SDs and the lower triangle.
#' * A one-way ANOVA gives the groups and the test.
#' * [descriptive_table()] gives its usual columns, and any other table keeps its own.
#'
#' Numbers have two decimals, and p and part squared three. A row gets more where its estimate or
#' standard error would otherwise be lost.
#'
#' @param x A result of [regress()], [correlation_table()] or [oneway_anova()], or a table.
#' @param level The confidence level, between 0 and 1.
#' @param vcov,models For a regression, as in [output_tables()].
#' @param title A string to use as the title.
#' @return A table of unrounded numbers. It prints, knits and goes to [write_output()] in APA style.
#' @examples
#' apa_table(regress(sales ~ enter(adverts) + enter(airplay + image), album_sales))
#' apa_table(correlation_table(~ mpg + wt + hp, mtcars))
#' @export
apa_table <- function(x, level = .95, vcov = NULL, models = NULL, title = NULL) {
  if (is.data.frame(x) && !has_layout(x)) x <- as.data.frame(x)
  arguments <- given_arguments()
  table <- ask_result(x, "apa_table", arguments[names(arguments) != "title"])
  if (!is.null(title)) check_string(title)
  in_apa_style(table, title)
}
