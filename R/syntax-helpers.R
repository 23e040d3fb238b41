# Where SPSS differs from R. The generated code defines each helper that it uses.
syntax_helpers <- function() {
  c(
    arithmetic_helpers, control_helpers, text_helpers, searching_helpers, editing_helpers,
    conversion_helpers, date_helpers, data_helpers, file_helpers, group_helpers
  )
}

most_loop_passes <- 1e5

arithmetic_helpers <- alist(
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
  spss_across = function(statistic, least, ...) {
    x <- cbind(...)
    n <- rowSums(!is.na(x))
    mean <- function() rowMeans(x, na.rm = TRUE)
    variance <- function() rowSums((x - mean())^2, na.rm = TRUE) / abs(n - 1)
    ranked <- function(rank) x[order(row(x), x)][(seq_along(n) - 1) * ncol(x) + pmax(rank, 1)]
    values <- switch(statistic,
      sum = rowSums(x, na.rm = TRUE),
      mean = mean(),
      median = (ranked(floor((n + 1) / 2)) + ranked(ceiling((n + 1) / 2))) / 2,
      var = variance(),
      sd = sqrt(variance()),
      cv = sqrt(variance()) / replace(mean(), mean() == 0, NA),
      min = pmin(..., na.rm = TRUE),
      max = pmax(..., na.rm = TRUE)
    )
    replace(values, n < least, NA)
  },
  # These two are missing only if no comparison can be made.
  spss_any = function(x, ...) {
    do.call(pmax, c(lapply(list(...), `==`, x), na.rm = TRUE)) == 1
  },
  spss_range = function(x, ...) {
    limits <- list(...)
    from <- function(a, b) if (is.character(a)) spss_compare(a, b) >= 0 else a >= b
    within <- function(low, high) as.numeric(from(x, low)) * from(high, x)
    tests <- Map(within, limits[c(TRUE, FALSE)], limits[c(FALSE, TRUE)])
    do.call(pmax, c(tests, na.rm = TRUE)) == 1
  }
)

control_helpers <- c(
  alist(
    spss_if = function(test, yes, no) {
      sizes <- c(length(test), length(yes), length(no))
      values <- rep_len(no, if (all(sizes > 0)) max(sizes) else 0)
      cases <- which(rep_len(test, length(values)))
      replace(values, cases, if (length(yes) == 1) yes else yes[cases])
    },
    spss_recode = function(otherwise, ...) {
      for (i in rev(seq_len(...length() / 2))) {
        otherwise <- spss_if(...elt(2 * i - 1), ...elt(2 * i), otherwise)
      }
      otherwise
    },
    spss_lag = function(x, n = 1) c(rep(NA, n), x)[seq_along(x)],
    spss_element = function(index, ...) {
      values <- rep(if (is.character(..1)) "" else NA_real_, length(..1))
      for (i in intersect(floor(index), seq_len(...length()))) {
        values <- spss_if(floor(index) == i, ...elt(i), values)
      }
      values
    },
    spss_set_element = function(data, names, index, value) {
      for (i in intersect(floor(index), seq_along(names))) {
        data[[names[i]]] <- spss_if(floor(index) == i, value, as.vector(unclass(data[[names[i]]])))
      }
      data
    },
    # Takes each case through `step`, which can look back at the cases that were kept.
    spss_by_case = function(cases, step, carried = NULL) {
      kept <- integer(length(cases[[1]]))
      count <- 0
      lag_of <- function(name, n) cases[[name]][if (n > count) NA_integer_ else kept[count - n + 1]]
      for (i in cli::cli_progress_along(kept, "Cases")) {
        case <- lapply(cases, `[[`, i)
        if (i > 1) case[carried] <- last[carried]
        last <- step(case, lag_of, count + 1)
        if (!is.null(last[[".dropped"]])) next
        count <- count + 1
        kept[count] <- i
        for (name in names(cases)) cases[[name]][i] <- last[[name]]
      }
      c(cases, list(.kept = kept[seq_len(count)]))
    }
  ),
  list(spss_passes = bquote(function(count) {
    if (any(count > .(most_loop_passes), na.rm = TRUE)) {
      stop(.(sprintf("loops may make %d passes in all.", most_loop_passes)), call. = FALSE)
    }
    count
  }))
)
