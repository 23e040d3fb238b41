# CDF, SIG, IDF, PDF, RV and NCDF of each distribution.

# R's name for each, and its parameters from SPSS's. R counts failures where SPSS counts trials, so
# those distributions have a `shift`.
syntax_distributions <- list(
  NORMAL = list("norm", function(mean, sd) c(mean, sd)),
  T = list("t", function(df) c(df)), CHISQ = list("chisq", function(df) c(df)),
  F = list("f", function(df1, df2) c(df1, df2)), BETA = list("beta", function(a, b) c(a, b)),
  GAMMA = list("gamma", function(shape, rate) c(shape, rate)),
  EXP = list("exp", function(rate) c(rate)), UNIFORM = list("unif", function(a, b) c(a, b)),
  LNORMAL = list("lnorm", function(a, b) c(call("log", a), b)),
  LOGISTIC = list("logis", function(a, b) c(a, b)), CAUCHY = list("cauchy", function(a, b) c(a, b)),
  WEIBULL = list("weibull", function(scale, shape) c(shape, scale)),
  BINOM = list("binom", function(n, p) c(n, p)), BERNOULLI = list("binom", function(p) c(1, p)),
  POISSON = list("pois", function(mean) c(mean)),
  GEOM = list("geom", function(p) c(p), shift = function(p) 1),
  NEGBIN = list("nbinom", function(n, p) c(n, p), shift = function(n, p) n),
  HYPER = list("hyper", function(all, drawn, hits) c(hits, call("-", all, hits), drawn))
)

distribution_function <- function(name) {
  parts <- strsplit(name, ".", fixed = TRUE)[[1]]
  prefixes <- c(CDF = "p", SIG = "p", IDF = "q", PDF = "d", RV = "r", NCDF = "p")
  known <- if (length(parts) == 2 && parts[1] %in% names(prefixes)) syntax_distributions[[parts[2]]]
  kind <- parts[1]
  if (is.null(known) || kind == "NCDF" && !parts[2] %in% c("T", "CHISQ", "F", "BETA")) {
    return(NULL)
  }
  size <- length(formals(known[[2]]))
  simple_function(takes = strrep("n", size + (kind != "RV") + (kind == "NCDF")), function(...) {
    codes <- c(if (kind == "RV") mark("count"), list(...))
    parameters <- codes[seq_len(size) + 1]
    shift <- if (!is.null(known$shift)) do.call(known$shift, parameters, TRUE)
    gives_value <- kind %in% c("IDF", "RV")
    code <- call_with(
      paste0(prefixes[[kind]], known[[1]]),
      if (is.null(shift) || gives_value) codes[[1]] else call("-", codes[[1]], shift),
      do.call(known[[2]], parameters, TRUE),
      list(ncp = if (kind == "NCDF") codes[[size + 2]], lower.tail = if (kind == "SIG") FALSE)
    )
    call("spss_valid", if (is.null(shift) || !gives_value) code else call("+", code, shift))
  })
}
