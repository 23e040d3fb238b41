most_matrix_variables <- 8

draw_matrix <- function(frame, names, style, limited = TRUE) {
  if (limited && length(names) > most_matrix_variables) {
    mention(
      "The matrix shows the first {most_matrix_variables} variables. Choose others with `terms`."
    )
    names <- names[seq_len(most_matrix_variables)]
  }
  data <- list2DF(lapply(frame[names], function(x) {
    as.double(if (is_categorical(x)) as.factor(x) else on_rows(x, TRUE))
  }))
  wrap <- function(label) paste(wrap_text(label, 16), collapse = "\n")
  labels <- vapply(variable_labels(frame, names), wrap, "", USE.NAMES = FALSE)
  defaults <- list(
    x = data, labels = labels, main = "Scatterplot Matrix", gap = 0.4, cex.labels = 1.1,
    panel = function(x, y, ...) draw_cases(x, y)
  )
  previous <- graphics::par(c("mfrow", "cex", "mex", "oma", "mar"))
  on.exit(graphics::par(previous))
  do.call(graphics::pairs, utils::modifyList(defaults, style))
  cbind(case = attr(frame, "cases"), data)
}
