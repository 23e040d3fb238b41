# Numbers become text here and nowhere else. The styles are:
# * "fixed": with the given decimals.
# * "estimate": the same, but in E-notation where it would otherwise look like zero.
# * "p": the same, but "<.001" where it is smaller.
# * "apa_p": the same, with ">.999", and more decimals where it would round to a usual alpha.
# * "df": with no decimals if it is whole.
# * "adaptive": with more decimals where it takes them to show two digits.
# SPSS never prints a leading zero; APA style does where a value can exceed 1.
format_numbers <- function(x, decimals = 3, style = "fixed", leading_zero = FALSE) {
  x <- as.double(x)
  form <- number_form(x, decimals, style)
  text <- fixed_point(x, form$decimals)
  text <- sub("^-(0\\.?0*)$", "\\1", text, perl = TRUE)
  text[form$scientific] <- sub("E([-+])0", "E\\1", sprintf("%.3E", x[form$scientific]))
  text[form$below] <- sprintf("<%.*f", form$decimals[form$below], 10^-form$decimals[form$below])
  if (style == "apa_p") text[text == "1.000"] <- ">0.999"
  bare <- !rep_len(leading_zero, length(text))
  text[bare] <- sub("^([-<>]?)0\\.", "\\1.", text[bare], perl = TRUE)
  text[!is.finite(x)] <- ""
  text
}

# Halves round away from zero, as SPSS and people round them. A double holds 15 digits, so where
# more are shown, they are those of the decimal that it stands for.
fixed_point <- function(x, decimals) {
  units <- abs(x) * 10^decimals
  is_half <- abs(units - floor(units) - 0.5) <= 4 * .Machine$double.eps * units & units < 1e14
  text <- sprintf("%.*f", decimals, x + is_half * sign(x) * 0.25 / 10^decimals)
  for (i in which(units >= 1e14 & abs(x) < 1e13)) {
    held <- min(14L - as.integer(floor(log10(abs(x[i])))), decimals[i])
    short <- sprintf("%.*f", held, x[i])
    if (as.numeric(short) == x[i]) text[i] <- paste0(short, strrep("0", decimals[i] - held))
  }
  text
}

number_form <- function(x, decimals, style) {
  size <- ifelse(is.finite(x), abs(x), 0)
  decimals <- rep_len(as.integer(decimals), length(x))
  decimals[is.na(decimals) | style == "df" & abs(size - round(size)) < 1e-9] <- 0L
  if (style == "adaptive") decimals <- pmax(decimals, decimals_for_two_digits(size))
  if (style == "apa_p") decimals <- pmax(decimals, decimals_beside_alpha(size))
  vanishes <- size > 0 & size < 0.5 * 10^-decimals
  list(
    decimals = decimals,
    scientific = size >= 1e13 | vanishes & style %in% c("estimate", "adaptive"),
    below = style %in% c("p", "apa_p") & is.finite(x) & size < 10^-decimals
  )
}

decimals_beside_alpha <- function(p) {
  alphas <- c(.005, .01, .025, .05, .1)
  nearest <- alphas[findInterval(p, (alphas[-1] + alphas[-length(alphas)]) / 2) + 1]
  # Just above an alpha, only the usual one would make a reader wonder.
  gap <- ifelse(p < nearest | p > nearest & nearest == .05, abs(nearest - p), 1)
  as.integer(pmin(pmax(ceiling(-log10(2 * gap) + 1e-9), 0), 10))
}

decimals_for_two_digits <- function(x, most = 6) {
  ifelse(is.finite(x) & x != 0, as.integer(pmin(pmax(1 - floor(log10(abs(x))), 0), most)), 0L)
}

format_percent <- function(share) sprintf("%.10g%%", 100 * share)

bare_number <- function(x) sub("^0", "", formatC(x, 10, 1, "fg", decimal.mark = "."))
