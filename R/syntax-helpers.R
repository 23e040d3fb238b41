# Where SPSS's arithmetic differs from R's. The generated code defines each that it uses.
syntax_helpers <- alist(
  spss_valid = function(x) replace(suppressWarnings(x), !is.finite(x), NA),
  spss_times = function(a, b) ifelse(a %in% 0 | b %in% 0, 0, a * b),
  spss_divide = function(a, b) ifelse(a %in% 0 & is.na(b), 0, a / replace(b, b %in% 0, NA)),
  spss_power = function(a, b) {
    ifelse(is.na(a + b) | a == 0 & b == 0 | !is.finite(a^b), NA_real_, a^b)
  },
  spss_mod = function(a, b) {
    ifelse(a %in% 0 & is.na(b), 0, sign(a) * (abs(a) %% abs(replace(b, b %in% 0, NA))))
  },
  # A number may fall short by its last 6 bits. The cap keeps huge whole numbers as they are.
  spss_round = function(x) sign(x) * floor(abs(x) + 0.5 + pmin(2^(floor(log2(abs(x))) - 46), 1e-3)),
  spss_trunc = function(x) sign(x) * floor(abs(x) + pmin(2^(floor(log2(abs(x))) - 46), 1e-3)),
  # SPSS has no time zones, so it is the time on the clock that counts.
  spss_seconds = function(x) {
    if (inherits(x, "difftime")) {
      return(as.numeric(x, units = "secs"))
    }
    clock <- as.POSIXlt(x)
    days <- as.numeric(as.Date(clock) - as.Date("1582-10-14"))
    days * 86400 + clock$hour * 3600 + clock$min * 60 + clock$sec
  },
  spss_text = function(x) sub(" +$", "", replace(as.character(x), is.na(as.character(x)), "")),
  spss_cut = function(x, bytes) {
    x <- substr(enc2utf8(x), 1, bytes)
    while (any(long <- nchar(x, "bytes") > bytes)) x[long] <- sub(".$", "", x[long])
    sub(" +$", "", x)
  },
  spss_number = function(x) {
    as.numeric(replace(x, !grepl("^ *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)?$", x), NA))
  },
  spss_keep_codes = function(data, names) {
    for (name in names) attr(data[[name]], "na_values") <- attr(data[[name]], "na_range") <- NULL
    data
  },
  spss_z = function(x, counts = rep(1, length(x)), groups = rep(1, length(x))) {
    for (rows in split(which(!is.na(x)), groups[!is.na(x)])) {
      group <- descriptive_table(~x, data.frame(x = x[rows], n = counts[rows]), frequencies = n)
      x[rows] <- (x[rows] - group$mean) / group$sd
    }
    replace(x, !is.finite(x), NA)
  },
  spss_lag = function(x, n = 1) c(rep(NA, n), x)[seq_along(x)],
  spss_across = function(statistic, least, ...) {
    x <- cbind(...)
    n <- rowSums(!is.na(x))
    variance <- function() rowSums((x - rowMeans(x, na.rm = TRUE))^2, na.rm = TRUE) / abs(n - 1)
    values <- switch(statistic,
      sum = rowSums(x, na.rm = TRUE),
      mean = rowMeans(x, na.rm = TRUE),
      var = variance(),
      sd = sqrt(variance()),
      min = pmin(..., na.rm = TRUE),
      max = pmax(..., na.rm = TRUE)
    )
    replace(values, n < least, NA)
  },
  spss_recode = function(otherwise, ...) {
    rules <- list(...)
    n <- max(lengths(rules), length(otherwise))
    for (i in rev(seq_len(length(rules) / 2))) {
      otherwise <- ifelse(rep_len(rules[[2 * i - 1]] %in% TRUE, n), rules[[2 * i]], otherwise)
    }
    otherwise
  }
)
