#' A table in APA style
#'
#' The table of an analysis as the seventh edition of the APA manual lays it out.
#'
#' * A regression gives each step, with B, its interval and standard error, beta, t, p, the
#'   squared part correlation, F, and R squared with its adjusted value and its change.
#' * A list of regressions stands side by side, under the list's names.
#' * Correlations give the means, the SDs and the lower triangle.
#' * A one-way ANOVA gives the groups and the test.
#' * Every other analysis gives its main table.
#' * A table of [output_tables()], a data frame or a [table()] keeps its own columns.
#'
#' Numbers have two decimals, and p and part squared three. A row gets more where its estimate or
#' standard error would otherwise be lost.
#'
#' @param x A result of [regress()] or of another analysis in this package, a list of fits, or a
#'   table.
#' @param level The confidence level, between 0 and 1.
#' @param vcov,models For a regression, as in [output_tables()].
#' @param title A string to use as the title.
#' @param number A number, or a string such as "4.2". Otherwise tables are numbered in order.
#' @param bootstrap,labels As in [apa_report()].
#' @param digits A number of decimals for all but counts, p and part squared.
#' @return A table of unrounded numbers. It prints, knits and goes to [write_output()] in APA style.
#' @examples
#' apa_table(regress(sales ~ enter(adverts) + enter(airplay + image), album_sales))
#' apa_table(correlation_table(~ mpg + wt + hp, mtcars))
#' @export
apa_table <- function(x, level = .95, vcov = NULL, models = NULL, title = NULL, number = NULL,
                      bootstrap = NULL, labels = NULL, digits = NULL) {
  arguments <- given_arguments()
  if (!is.null(title)) check_string(title)
  if (!is.null(number)) check_table_number(number)
  if (!is.null(digits)) check_number(digits, 0, 10)
  if (inherits(x, "table") || is.data.frame(x) && !has_layout(x)) {
    x <- in_apa_style(plain_table(as_data_frame(x)), digits = 2)
  }
  own <- arguments[!names(arguments) %in% c("title", "number", "digits")]
  in_apa_style(ask_result(x, "apa_table", own), title, number, digits)
}
