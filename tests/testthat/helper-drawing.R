# What `code` draws on its last page, as the name and arguments of each graphics operation.
drawn <- function(code, width = 7, height = 7) {
  withr::local_pdf(NULL, width = width, height = height)
  grDevices::dev.control("enable")
  force(code)
  steps <- lapply(grDevices::recordPlot()[[1]], function(step) as.list(step[[2]]))
  names <- vapply(steps, function(step) if (is.list(step[[1]])) step[[1]]$name else "", "")
  setNames(lapply(steps, `[`, -1), sub("^C_", "", names))
}

# The x and y of each set of points, or with type = "l" of each line.
drawn_xy <- function(steps, type = "p") {
  own <- Filter(function(step) step[[2]] == type, steps[names(steps) == "plotXY"])
  unname(lapply(own, function(step) lapply(step[[1]][c("x", "y")], unname)))
}

# A line for each operation: its words, and the length, mean and ends of each run of coordinates.
describe_drawing <- function(steps) {
  used <- list(
    plotXY = 1, title = 1:4, text = 1:2, mtext = 1, abline = 1:4, segments = 1:4, rect = 1:4,
    polygon = 1:2, plot_window = 1:2
  )
  describe <- function(x) {
    if (is.list(x)) {
      return(unlist(lapply(x[c("x", "y")], describe)))
    }
    if (!is.numeric(x)) {
      return(if (length(x) > 0) toString(encodeString(as.character(x), quote = "'")))
    }
    x <- x[!is.na(x)]
    shown <- if (length(x) > 3) c(length(x), x[1], mean(x), x[length(x)]) else x
    paste0("[", toString(signif(round(shown, 6), 3)), "]")
  }
  steps <- steps[names(steps) %in% names(used)]
  unlist(Map(function(name, step) {
    paste(c(name, unlist(lapply(step[used[[name]]], describe))), collapse = " ")
  }, names(steps), steps), use.names = FALSE)
}

# Each line of text on the pages of a PDF, whoever placed it: its `page`, `text`, size in `points`
# and the `corners` of its ink, in points. The display list does not say where margins put text.
printed_text <- function(code, width = 5, height = 4) {
  path <- withr::local_tempfile(fileext = ".pdf")
  withr::with_pdf(path, code, width = width, height = height, compress = FALSE, useKerning = FALSE)
  lines <- iconv(readLines(path, warn = FALSE), "latin1", "UTF-8")
  pattern <- "^/F([0-9]+) 1 Tf (.*) Tm [(](.*)[)] Tj$"
  found <- grep(pattern, lines)
  withr::local_pdf(NULL, pointsize = 10, useKerning = FALSE)
  words <- data.frame(
    page = cumsum(grepl("/Type /Page ", lines, fixed = TRUE))[found],
    text = gsub("\\\\(.)", "\\1", sub(pattern, "\\3", lines[found]))
  )
  fonts <- as.integer(sub(pattern, "\\1", lines[found])) - 1
  placings <- lapply(strsplit(sub(pattern, "\\2", lines[found]), " "), as.double)
  words$points <- vapply(placings, function(placing) round(sqrt(sum(placing[1:2]^2)), 1), 0)
  words$corners <- Map(function(text, font, placing) {
    ems <- graphics::strwidth(text, "inches", font = font) * 7.2
    descent <- if (grepl("[gjpqy]", text)) -0.2 else 0
    ink <- cbind(c(0, ems, ems, 0), c(descent, descent, 0.72, 0.72), 1)
    ink %*% matrix(placing, 3, byrow = TRUE)
  }, words$text, fonts, placings)
  words
}

# Two rectangles are apart if they are so along some side of either.
rectangles_meet <- function(a, b) {
  sides <- t(rbind(diff(a[1:3, ]), diff(b[1:3, ])))
  a <- apply(a %*% sides, 2, range)
  b <- apply(b %*% sides, 2, range)
  all(a[1, ] < b[2, ] & b[1, ] < a[2, ])
}

# What is clipped, too small or overprinted in the text that `code` draws.
text_faults <- function(code, width = 5, height = 4) {
  words <- printed_text(code, width, height)
  outside <- vapply(words$corners, function(at) any(at < 0 | t(t(at) > 72 * c(width, height))), NA)
  pairs <- which(outer(words$page, words$page, "==") & upper.tri(diag(nrow(words))), arr.ind = TRUE)
  meet <- mapply(rectangles_meet, words$corners[pairs[, 1]], words$corners[pairs[, 2]])
  c(
    sprintf("'%s' is clipped", words$text[outside]),
    sprintf("'%s' is too small", words$text[words$points < 6]),
    sprintf("'%s' is over '%s'", words$text[pairs[meet, 1]], words$text[pairs[meet, 2]])
  )
}

expect_readable <- function(code, width = 5, height = 4) {
  label <- deparse1(substitute(code))
  expect_equal(text_faults(code, width, height), character(), label = label)
}

# The lines of text on the pages, joined by spaces.
printed_words <- function(code, ...) paste(printed_text(code, ...)$text, collapse = " ")

# The places and labels of the x axis that names its values.
named_axis <- function(steps) {
  axis <- Filter(function(step) is.character(step[[3]]), steps[names(steps) == "axis"])[[1]]
  setNames(as.double(axis[[2]]), axis[[3]])
}

# mtcars as a questionnaire would label it, with `am` coded 1 and 2.
wordy_cars <- function() {
  data <- mtcars
  data$am <- structure(
    data$am + 1,
    labels = c(Automatic = 1, Manual = 2), class = c("haven_labelled", "vctrs_vctr", "double")
  )
  topics <- c(mpg = "economy", wt = "weight", hp = "power", qsec = "pace", am = "gearbox")
  for (name in names(topics)) {
    attr(data[[name]], "label") <- paste(
      "How satisfied were you over the last twelve months with your car's", topics[[name]]
    )
  }
  data
}
