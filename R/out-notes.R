# Gives each distinct note its letter, and puts the letters where the notes point.
mark_notes <- function(notes, n) {
  texts <- vapply(notes, `[[`, "", "text")
  marks <- vapply(notes, function(note) note$mark %||% NA_character_, "")
  lettered <- is.na(marks)
  marks[lettered] <- note_letters(match(texts[lettered], unique(texts[lettered])))
  result <- list(title = "", headers = list(), cells = list())
  for (i in which(marks != "")) {
    column <- notes[[i]]$column
    rows <- notes[[i]]$rows
    if (is.null(column)) {
      result$title <- add_note_mark(result$title, marks[i])
    } else if (is.null(rows)) {
      result$headers[[column]] <- add_note_mark(result$headers[[column]] %||% "", marks[i])
    } else {
      if (is.null(result$cells[[column]])) result$cells[[column]] <- character(n)
      result$cells[[column]][rows] <- add_note_mark(result$cells[[column]][rows], marks[i])
    }
  }
  shown <- which(!duplicated(texts))
  shown <- c(shown[marks[shown] != ""], shown[marks[shown] == ""])
  c(result, list(notes = list(mark = marks[shown], text = texts[shown])))
}

add_note_mark <- function(old, mark) {
  if (!any(nzchar(old))) {
    return(rep(mark, length(old)))
  }
  present <- grepl(paste0(",", mark, ","), paste0(",", old, ","), fixed = TRUE)
  ifelse(present, old, ifelse(old == "", mark, paste(old, mark, sep = ",")))
}

# SPSS gives each note a line. APA style has one for the general notes, and one for the stars.
note_lines <- function(notes, style) {
  general <- notes$mark == ""
  if (style == "spss") {
    return(paste0(ifelse(general, "", paste0(notes$mark, ". ")), notes$text))
  }
  stars <- ifelse(startsWith(notes$mark, "*"), nchar(notes$mark), 0)
  notes <- lapply(notes, `[`, order(general, stars))
  c(
    if (any(general)) paste(c(italic("Note."), notes$text[general]), collapse = " "),
    if (!all(general)) {
      paste0(sub("([a-z])$", "\\1. ", notes$mark[!general]), notes$text[!general], collapse = " ")
    }
  )
}

# a to z, then aa, ab, and so on.
note_letters <- function(number) {
  last <- letters[(number - 1) %% 26 + 1]
  later <- number > 26
  if (any(later)) last[later] <- paste0(note_letters((number[later] - 1) %/% 26), last[later])
  last
}
