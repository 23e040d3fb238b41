#' Album sales, as means, SDs and correlations
#'
#' The example of Andy Field's regression lectures: 200 albums, with their `sales` and the budget
#' for `adverts` (both in thousands), their `airplay` on the radio, and the band's `image` (0 to
#' 10). The figures give every model table of the lecture, but no single cases.
#'
#' @format A result of [summary_data()].
#' @source Computed from the album sales data of Field, A., *Discovering Statistics Using IBM SPSS
#'   Statistics* (Sage). The cases themselves are not distributed here.
#' @examples
#' regress(sales ~ enter(adverts) + enter(airplay + image), album_sales)
#' @name album_sales
#' @docType data
#' @usage album_sales
#' @keywords datasets
NULL
