# Text that may have italics and bold in it. Control characters, which no renderer lets through,
# turn them on and off, so that no character that a user might type has a meaning.
italic_switch <- "\001"
bold_switch <- "\016"

italic <- function(text) paste0(italic_switch, text, italic_switch)

embolden <- function(text) paste0(bold_switch, text, bold_switch)

plain_text <- function(text) render_text(text, function(runs, slanted, bold) runs)

# Writes each string in some format, given how it writes runs of text that are `slanted` or `bold`.
render_text <- function(text, write_runs) {
  text <- gsub("[\002-\015\017-\037\177]", " ", enc2utf8(as.character(text)), perl = TRUE)
  any_switch <- paste0("[", italic_switch, bold_switch, "]")
  mixed <- grepl(italic_switch, text, fixed = TRUE) | grepl(bold_switch, text, fixed = TRUE)
  text[!mixed] <- write_runs(text[!mixed], logical(sum(!mixed)), logical(sum(!mixed)))
  text[mixed] <- vapply(text[mixed], function(one) {
    runs <- strsplit(one, any_switch)[[1]]
    switches <- c("", regmatches(one, gregexpr(any_switch, one))[[1]])
    shown <- which(nzchar(runs))
    is_on <- function(switch) cumsum(switches == switch)[shown] %% 2 == 1
    paste(write_runs(runs[shown], is_on(italic_switch), is_on(bold_switch)), collapse = "")
  }, "")
  text
}

# Puts the `chosen` runs in a format's template.
wrap_runs <- function(runs, chosen, template) replace(runs, chosen, sprintf(template, runs[chosen]))

# A hyphen is too short for a sign, and a line may end at it.
with_minus_signs <- function(text) {
  gsub("(?<=^|[[( =]|[0-9]E)-(?=[.]?[0-9])", "\u2212", text, perl = TRUE)
}

# The signs that our own text uses, and how to write them where Unicode will not do.
signs <- data.frame(
  row.names = c("squared", "beta", "change", "eta", "omega", "times", "alpha", "chi", "rho", "tau"),
  unicode = c(
    "\u00b2", "\u03b2", "\u0394", "\u03b7", "\u03c9", "\u00d7", "\u03b1", "\u03c7", "\u03c1",
    "\u03c4"
  ),
  ascii = c("^2", "beta", "Delta ", "eta", "omega", "*", "alpha", "chi", "rho", "tau")
)

sign_of <- function(name) signs[name, "unicode"]

squared <- function(text) paste0(text, sign_of("squared"))

replace_all <- function(text, from, to) {
  for (i in seq_along(from)) text <- gsub(from[i], to[i], text, fixed = TRUE)
  text
}

escape_xml <- function(text) {
  replace_all(text, c("&", "<", ">", "\""), c("&amp;", "&lt;", "&gt;", "&quot;"))
}

# A plain string that remembers its italics, and its LaTeX if it is an equation.
new_text <- function(text, latex = NULL) {
  structure(plain_paragraphs(text), markup = text, latex = latex, class = "plumbline_text")
}

# An empty line parts the paragraphs of one string.
paragraphs_of <- function(text) strsplit(text, "\n\n", fixed = TRUE)

plain_paragraphs <- function(text) {
  vapply(paragraphs_of(text), function(own) paste(plain_text(own), collapse = "\n\n"), "")
}

# sub() and others keep the attributes of a string that they change.
is_unedited <- function(text) identical(plain_paragraphs(attr(text, "markup")), as.vector(text))
