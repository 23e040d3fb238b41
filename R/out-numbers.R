# Numbers become text here and nowhere else. The styles are:
# * "fixed": with the given decimals.
# * "estimate": the same, but in E-notation where it would otherwise look like zero.
# * "p": the same, but "<.001" where it is smaller.
# * "apa_p": the same, with ">.999", and more decimals where it would round to a usual alpha.
# * "df": with no decimals if it is whole.
# * "adaptive": with more decimals where it takes them to show two digits.
# SPSS never prints a leading zero; APA style does where a value can exceed 1.
format_numbers <- function(x, decimals = 3, style = "fixed", leading_zero = FALSE) {
  show_numbers(x, decimals, style, leading_zero)$text
}

# That `text`, with the `decimals` that it has, and whether it is `scientific` or `below` a limit.
show_numbers <- function(x, decimals, style, leading_zero) {
  core_show_numbers(as.double(x), as.integer(decimals), style, leading_zero)
}

decimals_for_two_digits <- function(x, most = 6) core_decimals_for_two_digits(as.double(x), most)

format_percent <- function(share) sprintf("%.10g%%", 100 * share)

bare_number <- function(x) sub("^0", "", formatC(x, 10, 1, "fg", decimal.mark = "."))
