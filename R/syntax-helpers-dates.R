# A date is the number of seconds since 14 October 1582.
date_helpers <- alist(
  # SPSS has no time zones, so it is the time on the clock that counts.
  spss_seconds = function(x) {
    if (inherits(x, "difftime")) {
      return(as.numeric(x, units = "secs"))
    }
    clock <- as.POSIXlt(x)
    days <- as.numeric(as.Date(clock) - as.Date("1582-10-14"))
    days * 86400 + clock$hour * 3600 + clock$min * 60 + clock$sec
  },
  # A year of two digits is in the hundred that began 69 years ago.
  spss_date = function(day, month, year) {
    epoch <- as.POSIXlt(Sys.Date())$year + 1900 - 69
    year <- spss_if(year %in% 0:99, epoch + (year - epoch) %% 100, year)
    y <- year - (month < 3)
    m <- month + 12 * (month < 3)
    days <- 365 * y + y %/% 4 - y %/% 100 + y %/% 400 + (153 * (m - 3) + 2) %/% 5 + day - 578041
    spss_if(day %in% 0:31 & month %in% 1:13 & year %% 1 == 0 & days > 0, 86400 * days, NA_real_)
  },
  spss_clock = function(x) as.POSIXlt(.POSIXct(x - 12219379200, "UTC")),
  spss_date_part = function(x, part) {
    clock <- spss_clock(x)
    as.numeric(switch(part,
      year = clock$year + 1900,
      quarter = clock$mon %/% 3 + 1,
      month = clock$mon + 1,
      week = clock$yday %/% 7 + 1,
      jday = clock$yday + 1,
      mday = clock$mday,
      wkday = clock$wday + 1,
      hour = clock$hour,
      minute = clock$min,
      second = clock$sec
    ))
  },
  spss_months_between = function(later, earlier) {
    month <- function(x) 12 * spss_date_part(x, "year") + spss_date_part(x, "month")
    moment <- function(x) 86400 * spss_date_part(x, "mday") + x %% 86400
    months <- month(later) - month(earlier)
    months - sign(months) * (sign(months) * (moment(later) - moment(earlier)) < 0)
  },
  spss_add_months = function(x, months, rollover) {
    month <- 12 * spss_date_part(x, "year") + spss_date_part(x, "month") - 1 + months
    same_day <- spss_date(spss_date_part(x, "mday"), month %% 12 + 1, month %/% 12)
    last_day <- spss_date(0, month %% 12 + 2, month %/% 12)
    x %% 86400 + if (rollover) same_day else pmin(same_day, last_day)
  },
  spss_read_date = function(x, order) {
    fields <- strsplit(gsub(":.*(*SKIP)(*F)|[.]", "/", trimws(x), perl = TRUE), "[-/,: ]+")
    field <- function(i) vapply(fields, `[`, "", i)
    number <- function(i) spss_number(field(i))
    seconds <- function(i) spss_if(is.na(field(i)), 0, number(i))
    time <- function(i) 3600 * seconds(i) + 60 * seconds(i + 1) + seconds(i + 2)
    if (order == "time") {
      return(time(1) + 0 * number(2))
    }
    at <- match(c("d", "m", "y"), strsplit(order, "")[[1]])
    named <- match(toupper(substr(field(at[2]), 1, 3)), toupper(month.abb))
    month <- spss_if(is.na(named), number(at[2]), named)
    date <- spss_date(number(at[1]), month, number(at[3]))
    spss_if(spss_date_part(date, "month") == month, date + time(4), NA_real_)
  },
  spss_write_date = function(x, layout) {
    text <- format(spss_clock(x), sub("%b", "<%m>", layout, fixed = TRUE))
    for (month in 1:12) text <- sub(sprintf("<%02d>", month), toupper(month.abb[month]), text)
    replace(text, is.na(text), ".")
  }
)
