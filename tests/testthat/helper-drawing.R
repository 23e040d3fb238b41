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
