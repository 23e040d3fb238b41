text_helpers <- alist(
  spss_text = function(x) sub(" +$", "", replace(as.character(x), is.na(as.character(x)), "")),
  spss_cut = function(x, bytes) {
    x <- substr(enc2utf8(as.character(x)), 1, bytes)
    while (any(long <- nchar(x, "bytes") > bytes)) x[long] <- sub(".$", "", x[long])
    sub(" +$", "", x)
  },
  # By the characters' codes, and so alike on every machine.
  spss_compare = function(a, b) {
    sorted <- sort(enc2utf8(unique(c(a, b))), method = "radix")
    match(a, sorted) - match(b, sorted)
  },
  spss_extreme_text = function(statistic, ...) {
    sign <- if (statistic == "max") 1 else -1
    Reduce(function(a, b) spss_if(sign * spss_compare(a, b) > 0, a, b), list(...))
  },
  spss_label = function(x, labels) spss_text(c(names(labels), "")[match(x, labels)])
)

searching_helpers <- alist(
  spss_substr = function(x, from, length = 32767) {
    text <- substring(x, from, trunc(from) + trunc(length) - 1)
    replace(text, is.na(text) | from < 1, "")
  },
  # With a `size`, each run of so many characters of `part` is looked for.
  spss_index = function(side, x, part, size = nchar(part)) {
    find <- function(x, part, size) {
      if (is.na(size) || size < 1 || nchar(part) %% size != 0) {
        return(NA_real_)
      }
      pieces <- function(text, from) substring(text, from, from + size - 1)
      at <- which(pieces(x, seq_len(nchar(x) + 1)) %in% pieces(part, seq(1, nchar(part), size)))
      if (length(at) == 0) 0 else if (side == "first") at[1] else at[length(at)]
    }
    if (side == "first" && missing(size) && length(part) == 1 && nzchar(part)) {
      return(pmax(as.numeric(regexpr(part, x, fixed = TRUE)), 0))
    }
    as.numeric(unlist(Map(find, x, part, size)))
  }
)

editing_helpers <- alist(
  spss_pad = function(side, x, width, with = " ") {
    lacking <- pmin(pmax(width - nchar(x), 0), 32767)
    padding <- strrep(substr(with, 1, 1), replace(lacking, is.na(lacking), 0))
    if (side == "left") paste0(padding, x) else paste0(x, padding)
  },
  spss_trim = function(side, x, part = " ") {
    has <- function() nzchar(part) & if (side == "left") startsWith(x, part) else endsWith(x, part)
    while (any(cut <- has())) {
      shorter <- substring(x, 1 + (side == "left") * nchar(part))
      x <- spss_if(cut, substring(shorter, 1, nchar(x) - nchar(part)), x)
    }
    x
  },
  spss_replace = function(x, old, new, times = Inf) {
    change <- function(x, old, new, times) {
      if (old == "" || !isTRUE(times >= 1)) {
        return(x)
      }
      parts <- regmatches(x, gregexpr(old, x, fixed = TRUE), invert = TRUE)[[1]]
      joins <- ifelse(seq_along(parts[-1]) <= times, new, old)
      substr(paste0(parts, c(joins, ""), collapse = ""), 1, 32767)
    }
    if (missing(times) && length(c(old, new)) == 2 && nzchar(old)) {
      return(substr(gsub(old, new, x, fixed = TRUE), 1, 32767))
    }
    as.character(unlist(Map(change, x, old, new, times)))
  }
)

conversion_helpers <- alist(
  spss_number = function(x, without = "", comma = FALSE, decimals = 0) {
    for (mark in strsplit(without, "")[[1]]) x <- gsub(mark, "", x, fixed = TRUE)
    if (comma) x <- chartr(",.", ".,", x)
    x[!grepl("^ *[-+]?([0-9]+[.]?[0-9]*|[.][0-9]+)([eE][-+]?[0-9]+)? *$", x)] <- NA
    as.numeric(x) / ifelse(grepl("[.eE]", x), 1, 10^decimals)
  },
  # A number that is too wide loses decimals, and then becomes stars.
  spss_string = function(x, width, decimals, type = "F") {
    grouped <- type %in% c("COMMA", "DOLLAR", "DOT")
    text <- rep(strrep("*", width), length(x))
    for (places in 0:decimals) {
      rounded <- spss_round(x * 10^places) / 10^places + 0
      own <- sprintf("%.*f", places, rounded)
      if (grouped) own <- gsub("[.].*(*SKIP)(*F)|(?<=\\d)(?=(\\d{3})+\\b)", ",", own, perl = TRUE)
      own <- switch(type,
        N = chartr(" ", "0", formatC(own, width = width)),
        E = sprintf("%.*E", places, x),
        PCT = paste0(sub("^(-?)0[.]", "\\1.", own), "%"),
        DOLLAR = sub("^(-?)(0(?=[.]))?", "\\1$", own, perl = TRUE),
        DOT = chartr(",.", ".,", sub("^(-?)0[.]", "\\1.", own)),
        sub("^(-?)0[.]", "\\1.", own)
      )
      text <- spss_if(nchar(own) <= width, own, text)
    }
    spss_pad("left", spss_if(is.na(x), paste0(".", strrep(" ", decimals)), text), width)
  }
)
