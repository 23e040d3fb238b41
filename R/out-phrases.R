# Statistics as they are written in a sentence. `style` may put their names in italics.

p_phrase <- function(p, style = identity) {
  paste(style("p"), sub("^= ([<>])", "\\1 ", paste("=", format_numbers(p, style = "apa_p"))))
}

format_df <- function(df) format_numbers(df, 2, "df", leading_zero = TRUE)

f_test_phrase <- function(f, df1, df2, p, style = identity) {
  sprintf(
    "%s(%s, %s) = %s, %s", style("F"), format_df(df1), format_df(df2),
    format_numbers(f, 2, leading_zero = TRUE), p_phrase(p, style)
  )
}

# "name = value", with the name in italics.
stated <- function(name, value, decimals = 2, leading_zero = TRUE) {
  paste(italic(name), "=", format_numbers(value, decimals, leading_zero = leading_zero))
}

stated_share <- function(name, value, decimals = share_decimals(value)) {
  tiny <- abs(value) < .001
  paste(squared(name), ifelse(tiny, "< .001", paste("=", format_numbers(value, decimals))))
}

# The same digits as stated_share() shows.
share_as_percent <- function(share) {
  shown <- as.numeric(format_numbers(share, share_decimals(share), leading_zero = TRUE))
  if (share < .001) "less than 0.1%" else sprintf("%.*f%%", share_decimals(share) - 2, 100 * shown)
}

stated_interval <- function(level, lower, upper, decimals, leading_zero = TRUE) {
  shown <- function(x) format_numbers(x, decimals, leading_zero = leading_zero)
  sprintf("%s CI [%s, %s]", format_percent(level), shown(lower), shown(upper))
}

stated_t <- function(t, df, p) {
  sprintf(
    "%s(%s) = %s, %s", italic("t"), format_df(df), format_numbers(t, 2, leading_zero = TRUE),
    p_phrase(p, italic)
  )
}

stated_f_test <- function(test) f_test_phrase(test$f, test$df1, test$df2, test$p, italic)

significant_or_not <- function(p, level) {
  ifelse(is_significant(p, level), "significant", "not significant")
}

alpha_sentence <- function(level) {
  if (level != usual_level) {
    sprintf("Tests used an alpha level of %s.", bare_number(alpha_of(level)))
  }
}

# The course's word for each size: the last of `limits` that it reaches, as it is printed.
size_word <- function(size, limits) names(limits)[findInterval(round(abs(size), 2), limits)]

signed_finding <- function(b, p, level) {
  found <- paste(ifelse(b > 0, "positive", "negative"), "and significant")
  ifelse(is_significant(p, level), found, "not significant")
}
