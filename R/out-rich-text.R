# Text that may have italics in it. A control character, which no renderer lets through, turns them
# on and off, so that no character that a user might type has a meaning.
italic_switch <- "\001"

italic <- function(text) paste0(italic_switch, text, italic_switch)

plain_text <- function(text) render_text(text, identity, identity)

# Writes each string in some format, given how that format escapes text and how it slants it.
render_text <- function(text, escape, slant, upright = identity) {
  text <- gsub("[\002-\037\177]", " ", enc2utf8(as.character(text)))
  mixed <- grepl(italic_switch, text, fixed = TRUE)
  text[!mixed] <- upright(escape(text[!mixed]))
  text[mixed] <- vapply(strsplit(text[mixed], italic_switch, fixed = TRUE), function(runs) {
    written <- ifelse(seq_along(runs) %% 2 == 0, slant(escape(runs)), upright(escape(runs)))
    paste(written[nzchar(runs)], collapse = "")
  }, "")
  text
}

# The signs that our own text uses, and how to write them where Unicode will not do.
signs <- data.frame(
  row.names = c("squared", "beta", "change", "eta", "omega", "times"),
  unicode = c("\u00b2", "\u03b2", "\u0394", "\u03b7", "\u03c9", "\u00d7"),
  ascii = c("^2", "beta", "Delta ", "eta", "omega", "*"),
  latex = c(
    "\\textsuperscript{2}", "$\\beta$", "$\\Delta$", "$\\eta$", "$\\omega$", "$\\times$"
  )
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
  structure(plain_text(text), markup = text, latex = latex, class = "plumbline_text")
}

# sub() and others keep the attributes of a string that they change.
is_unedited <- function(text) identical(plain_text(attr(text, "markup")), as.vector(text))
