# The functions of dates and times, which are numbers of seconds.

unit_seconds <- c(weeks = 604800, days = 86400, hours = 3600, minutes = 60, seconds = 1)
unit_months <- c(years = 12, quarters = 3, months = 1)

date_functions <- function() {
  date <- function(day, month, year) call("spss_date", day, month, year)
  parts <- command_list("MDAY, MONTH, YEAR, QUARTER, JDAY, WEEK, WKDAY, HOUR, MINUTE, SECOND")
  extractors <- lapply(setNames(tolower(parts), paste0("XDATE.", parts)), function(part) {
    simple_function(function(x) call("spss_date_part", x, part))
  })
  units <- setNames(unit_seconds, paste0("CTIME.", toupper(names(unit_seconds))))
  durations <- lapply(units[-1], function(size) simple_function(function(x) call("/", x, size)))
  c(extractors, durations, list(
    DATE.DMY = simple_function(date, "nnn"),
    DATE.MDY = simple_function(function(month, day, year) date(day, month, year), "nnn"),
    DATE.MOYR = simple_function(function(month, year) date(1, month, year), "nn"),
    DATE.QYR = simple_function(function(q, year) date(1, bquote(3 * .(q) - 2), year), "nn"),
    DATE.YRDAY = simple_function(function(y, day) bquote(.(date(0, 1, y)) + 86400 * .(day)), "nn"),
    YRMODA = simple_function(function(y, month, day) call("/", date(day, month, y), 86400), "nnn"),
    TIME.DAYS = simple_function(function(days) call("*", days, 86400)),
    TIME.HMS = simple_function(takes = "nnn", fewest = 1, function(h, m = 0, s = 0) {
      bquote(3600 * .(h) + 60 * .(m) + .(s))
    }),
    XDATE.DATE = simple_function(function(x) bquote(floor(.(x) / 86400) * 86400)),
    XDATE.TIME = simple_function(function(x) bquote(.(x) %% 86400)),
    XDATE.TDAY = simple_function(function(x) bquote(floor(.(x) / 86400))),
    DATEDIFF = simple_function(date_difference_code, "nnt"),
    DATESUM = simple_function(date_sum_code, "nntt", fewest = 3)
  ))
}

date_unit <- function(unit) {
  units <- names(c(unit_months, unit_seconds))
  found <- if (is.character(unit) && nchar(unit) > 2) pmatch(tolower(trimws(unit)), units)
  if (!isTRUE(found > 0)) refuse("the unit must be {enumerate(dQuote(units, FALSE), last = 'or')}.")
  units[found]
}

date_difference_code <- function(later, earlier, unit) {
  unit <- date_unit(unit)
  if (unit %in% names(unit_months)) {
    bquote(trunc(spss_months_between(.(later), .(earlier)) / .(unit_months[[unit]])))
  } else {
    bquote(trunc((.(later) - .(earlier)) / .(unit_seconds[[unit]])))
  }
}

date_sum_code <- function(date, count, unit, method = "closest") {
  unit <- date_unit(unit)
  if (!is.character(method) || !tolower(method) %in% c("closest", "rollover")) {
    refuse("the method must be \"closest\" or \"rollover\".")
  }
  if (!unit %in% names(unit_months)) {
    return(bquote(.(date) + .(count) * .(unit_seconds[[unit]])))
  }
  months <- bquote(trunc(.(count)) * .(unit_months[[unit]]))
  call("spss_add_months", date, months, rollover = tolower(method) == "rollover")
}
