# Text as LaTeX, in commands that pdfLaTeX knows without any package.

latex_text <- function(text) {
  render_text(text, function(runs, slanted, bold) {
    wrap_runs(wrap_runs(escape_latex(runs), slanted, "\\textit{%s}"), bold, "\\textbf{%s}")
  })
}

latex_prose <- function(text) latex_text(with_minus_signs(text))

escape_latex <- function(text) {
  text <- gsub("([&%$#_{}])", "\\\\\\1", gsub("\\", "\002", text, fixed = TRUE))
  # After \\, a bracket or a star would be read as its argument, and -- would become a dash.
  text <- gsub("-(?=-)", "-{}", gsub("([][*])", "{\\1}", text), perl = TRUE)
  commands <- c("backslash", "asciitilde", "asciicircum", "less", "greater", "bar", "asciigrave")
  specials <- c("\002", "~", "^", "<", ">", "|", "`")
  text <- replace_all(text, specials, paste0("\\text", commands, "{}"))
  beyond_ascii <- grepl("[^ -~]", text, perl = TRUE)
  if (any(beyond_ascii)) text[beyond_ascii] <- spell_latex_signs(text[beyond_ascii])
  text
}

spell_latex_signs <- function(text) {
  # Accents show that the letters are Greek words, which are left whole for XeLaTeX.
  symbolic <- !grepl("[\u0386-\u0390\u03aa-\u03b0\u03ca-\u03ce\u1f00-\u1fff]", text, perl = TRUE)
  text <- gsub("([A-Za-z])\u0304", "\\\\={\\1}", text, perl = TRUE)
  text <- gsub("([A-Za-z\u0391-\u03c9])\u0302", "\\\\^{\\1}", text, perl = TRUE)
  text[symbolic] <- replace_all(text[symbolic], latex_greek$sign, latex_greek$command)
  replace_all(text, latex_signs$sign, latex_signs$command)
}

# The commands for the characters with these code points.
latex_spellings <- function(codes, template, names) {
  data.frame(sign = intToUtf8(codes, multiple = TRUE), command = sprintf(template, names))
}

latex_greek <- rbind(
  latex_spellings(c(0x3b1:0x3be, 0x3c0:0x3c9, 0x3d1, 0x3d5, 0x3f5), "$\\%s$", c(
    "alpha", "beta", "gamma", "delta", "varepsilon", "zeta", "eta", "theta", "iota", "kappa",
    "lambda", "mu", "nu", "xi", "pi", "rho", "varsigma", "sigma", "tau", "upsilon", "varphi", "chi",
    "psi", "omega", "vartheta", "phi", "epsilon"
  )),
  latex_spellings(0x390 + c(3, 4, 8, 11, 14, 16, 19, 21, 22, 24, 25), "$\\%s$", c(
    "Gamma", "Delta", "Theta", "Lambda", "Xi", "Pi", "Sigma", "Upsilon", "Phi", "Psi", "Omega"
  )),
  # LaTeX has no commands for those that look like Latin letters.
  latex_spellings(0x390 + c(1, 2, 5:7, 9, 10, 12, 13, 15, 17, 20, 23, 47), "%s", c(
    "A", "B", "E", "Z", "H", "I", "K", "M", "N", "O", "P", "T", "X", "o"
  ))
)

latex_maths <- c(
  pm = 0xb1, times = 0xd7, div = 0xf7, mu = 0xb5, ell = 0x2113, Omega = 0x2126, leftarrow = 0x2190,
  uparrow = 0x2191, rightarrow = 0x2192, downarrow = 0x2193, leftrightarrow = 0x2194,
  Leftarrow = 0x21d0, Rightarrow = 0x21d2, Leftrightarrow = 0x21d4, forall = 0x2200,
  partial = 0x2202, exists = 0x2203, emptyset = 0x2205, Delta = 0x2206, nabla = 0x2207,
  `in` = 0x2208, notin = 0x2209, prod = 0x220f, sum = 0x2211, mp = 0x2213, ast = 0x2217,
  circ = 0x2218, bullet = 0x2219, surd = 0x221a, propto = 0x221d, infty = 0x221e, mid = 0x2223,
  wedge = 0x2227, vee = 0x2228, cap = 0x2229, cup = 0x222a, int = 0x222b, sim = 0x223c,
  simeq = 0x2243, cong = 0x2245, approx = 0x2248, neq = 0x2260, equiv = 0x2261, leq = 0x2264,
  geq = 0x2265, leq = 0x2266, geq = 0x2267, ll = 0x226a, gg = 0x226b, subset = 0x2282,
  supset = 0x2283, subseteq = 0x2286, supseteq = 0x2287, perp = 0x22a5, cdot = 0x22c5,
  leq = 0x2a7d, geq = 0x2a7e
)

latex_signs <- rbind(
  latex_spellings(latex_maths, "$\\%s$", names(latex_maths)),
  latex_spellings(c(0x2212, 0x2032, 0x2033), "$%s$", c("-", "'", "''")),
  latex_spellings(
    c(0x2070, 0xb9, 0xb2, 0xb3, 0x2074:0x207b, 0x207f), "\\textsuperscript{%s}",
    c(0:9, "+", "$-$", "n")
  ),
  latex_spellings(c(0x2080:0x208b, 0x209a), "\\textsubscript{%s}", c(0:9, "+", "$-$", "p")),
  latex_spellings(c(0x2012:0x2015, 0x2018:0x2019, 0x201c:0x201d, 0x2022, 0x2026), "\\text%s{}", c(
    "endash", "endash", "emdash", "emdash", "quoteleft", "quoteright", "quotedblleft",
    "quotedblright", "bullet", "ellipsis"
  )),
  latex_spellings(c(0x2009, 0x202f, 0x2010, 0x2011), "%s", c("\\,", "\\,", "-{}", "\\mbox{-}"))
)
