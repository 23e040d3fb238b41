#' The fitted equation
#'
#' @param fit A result of [regress()].
#' @param format `"text"`, or `"latex"` for the source of a formula, without its dollar signs.
#' @param decimals The least number of decimals. A coefficient gets more if it needs them to show
#'   two digits, or to keep its rounding from moving a prediction by 1% of the outcome's SD.
#' @return One string. The text also knits and goes to [write_output()], as a formula where the
#'   format has them.
#' @examples
#' fit <- regress(sales ~ adverts + airplay, album_sales)
#' model_equation(fit)
#' cat(model_equation(fit, "latex"))
#' @export
model_equation <- function(fit, format = "text", decimals = 3) {
  check_fit(fit)
  check_choice(format, c("text", "latex"))
  check_number(decimals, 0, 15)
  b <- estimated_coefficients(fit)
  offsets <- c(
    lapply(term_variables(fit$terms)[attr(fit$terms, "offset")], `[[`, 2), fit$call$offset
  )
  names <- c(equation_names(fit), vapply(offsets, deparse1, ""))
  decimals <- pmax(decimals, c(faithful_decimals(fit), rep(0, length(offsets))))
  b <- c(b, rep(1, length(offsets)))
  numbers <- format_numbers(abs(b), decimals, "adaptive", leading_zero = TRUE)
  write <- function(numbers, name, times) {
    terms <- ifelse(names == "(Intercept)", numbers, paste(numbers, times, name(names)))
    sum <- paste(ifelse(b < 0, "-", "+"), terms, collapse = " ")
    if (length(b) == 0) "0" else sub("^- ", "-", sub("^[+] ", "", sum))
  }
  outcome <- names(fit$model)[1]
  as_name <- function(name) sprintf("\\textrm{%s}", latex_text(name))
  latex <- sprintf(
    "\\widehat{%s} = %s", as_name(outcome),
    write(sub("E\\+?(.*)", " \\\\times 10^{\\1}", numbers), as_name, "\\times")
  )
  if (format == "latex") {
    return(latex)
  }
  new_text(paste("Predicted", outcome, "=", write(numbers, identity, sign_of("times"))), latex)
}

# A variable's name, or for a category, which counts as 1 or 0, its label in brackets.
equation_names <- function(fit) {
  report <- new_report(fit)
  design <- report$design
  columns <- report$solution$columns
  with_factor <- which(
    vapply(design$pieces, function(x) any(names(x) %in% names(design$levels)), NA)
  )
  names <- ifelse(c(0, design$assign)[columns + 1] %in% with_factor,
    paste0("[", column_labels(report, columns), "]"), gsub("`", "", column_names(report, columns))
  )
  centres <- attr(report$frame, "centres")
  for (name in names(centres)) {
    less <- sub("- -", "+ ", sprintf("(%s - %.6g)", name, centres[[name]]), fixed = TRUE)
    whole <- paste0("(?<![\\w.])\\Q", name, "\\E(?![\\w.])")
    names <- gsub(whole, gsub("\\", "\\\\", less, fixed = TRUE), names, perl = TRUE)
  }
  names
}
