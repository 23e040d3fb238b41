# A text file with a separator between its values. Its first rows show how it is laid out, and
# fread() then reads the cases.
read_delimited <- function(path, header_row, dec, encoding) {
  need_package("data.table", "read text files")
  path <- local_utf8_file(path, encoding)
  records <- first_records(path)
  separator <- find_separator(records)
  rows <- lapply(records, split_record, separator)
  layout <- find_layout(records, rows, separator, header_row)
  if (layout$width == 1) check_not_space_separated(records[layout$row:length(records)], path)

  if (!is.null(layout$head$labels) && separator == ",") dec <- dec %||% "." # As Qualtrics writes.
  # Where a mark may stand for thousands, the text must be kept until that is settled.
  sampled <- lapply(layout$sample, function(text) fitting_marks(distinct_values(text)$values))
  proven <- unique(unlist(sampled[lengths(sampled) == 1]))
  read_as <- if (separator != "," && identical(dec %||% proven, ",")) "," else "."
  columns <- read_cases(path, separator, read_as, layout)
  fractional <- vapply(columns, function(x) is.double(x) && !is.object(x), NA)
  unsettled <- which(fractional & lengths(sampled) != 1)
  in_doubt <- unsettled[vapply(columns[unsettled], may_be_thousands, NA)]
  if (length(in_doubt) > 0) {
    columns[in_doubt] <- read_cases(path, separator, read_as, layout, as_text = in_doubt)
  }
  if (length(in_doubt) < length(unsettled)) proven <- union(proven, read_as)

  if (!layout$has_row_names) {
    return(tidy_columns(columns, layout$head, dec, separator, proven))
  }
  layout$head$names <- c("(row)", layout$head$names[-layout$width])
  with_row_names(tidy_columns(columns, layout$head, dec, separator, proven), layout$hint)
}

may_be_thousands <- function(x) {
  all_may <- function(x) {
    x <- abs(x[is.finite(x)])
    all(x == round(x) | x >= 1 & x < 1000 & abs(x * 1000 - round(x * 1000)) < 1e-6)
  }
  all_may(utils::head(x, 1000)) && all_may(x)
}

with_row_names <- function(data, hint) {
  if (anyNA(data[[1]]) || anyDuplicated(data[[1]])) {
    refuse("Each row must have one value for each name, but there is a name too few.", hint)
  }
  mention(
    "There is a name too few, so the first column is taken for the names of the rows.",
    if (!is.null(hint)) "If a decimal comma has split a number, save the file with semicolons."
  )
  `row.names<-`(data[-1], data[[1]])
}

# The first lines, but with those that a quoted line break divides joined again.
first_records <- function(path) {
  text <- paste0(paste(read_utf8_lines(path, 20 * most_header_rows), collapse = "\n"), "\n")
  quoted <- "(?<![^,;|\t\n ])\"(?:[^\"]++|\"\")*+\"(?= *[,;|\t\n])"
  ends <- gregexpr(paste0(quoted, "(*SKIP)(*FAIL)|\n"), text, perl = TRUE)[[1]]
  ends <- utils::head(ends, most_header_rows)
  substring(text, c(1, ends[-length(ends)] + 1), ends - 1)
}

# A quotation mark within a value, as in 5'11", opens nothing.
split_record <- function(record, separator) {
  quoted <- sprintf("(?<![^%1$s]) *\"(?:[^\"]++|\"\")*+\" *(?![^%1$s])", separator)
  cuts <- gregexpr(sprintf("%s(*SKIP)(*FAIL)|[%s]", quoted, separator), record, perl = TRUE)[[1]]
  cuts <- cuts[cuts > 0]
  values <- trimws(substring(record, c(1, cuts + 1), c(cuts - 1, nchar(record))))
  values <- unquote_text(sub("(?s)^\"(.*)\"$", "\\1", values, perl = TRUE))
  if (trimws(record, whitespace = " ") != "") values
}

unquote_text <- function(text) {
  doubled <- grep("\"\"", text, fixed = TRUE, useBytes = TRUE)
  if (length(doubled) > 0) text[doubled] <- gsub("\"\"", "\"", text[doubled], fixed = TRUE)
  text
}

# The `row` of the names, the `head` that begins there, how many lines to `skip` to the cases, the
# `width` of their rows, whether they have row names, and a `sample` of each column.
find_layout <- function(records, rows, separator, header_row) {
  widths <- lengths(rows)
  width <- max(widths, 1)
  cells <- do.call(rbind, lapply(rows, function(row) as.character(row)[seq_len(width)]))
  hint <- if (separator == "," && may_have_decimal_commas(records, widths)) decimal_comma_hint
  short <- short_header(records, cells, widths, header_row, hint)
  row <- short %||% find_header(cells, header_row, hint)
  head <- read_head(cells, row)
  cases <- which(seq_along(rows) > head$last & widths > 0)
  lines <- cumsum(1 + nchar(gsub("[^\n]", "", records)))
  width <- widths[c(cases, row)[1]]
  # A separator may end every case's row and not the names', or the reverse.
  ends_empty <- all(head$names[-seq_len(width)] == "") &&
    all(cells[cases, -seq_len(widths[row])] %in% c("", NA))
  uneven <- cases[widths[cases] != if (ends_empty || !is.null(short)) width else widths[row]]
  if (length(uneven) > 0) {
    refuse(
      "Each row must have one value for each name. Line {lines[uneven[1]]} has",
      "{widths[uneven[1]]},",
      "and there are {widths[row]} names.", hint
    )
  }
  head$names <- head$names[seq_len(width)]
  list(
    row = row, head = head, skip = lines[head$last], width = width, has_row_names = !is.null(short),
    sample = lapply(seq_len(width), function(j) cells[cases, j]), hint = hint
  )
}

# The row of names that is one short of all the rows under it, as write.table() leaves it, or NULL.
short_header <- function(records, cells, widths, header_row, hint) {
  row <- header_row %||% which(widths > 0)[1]
  under <- which(seq_along(widths) > row & widths > 0)
  is_short <- length(under) > 0 && all(widths[under] == widths[row] + 1) &&
    any(cells[under, widths[row] + 1] != "") && all(cells[row, seq_len(widths[row])] != "")
  if (!isTRUE(is_short)) {
    return(NULL)
  }
  # A title over two columns is one short too, and so are names over a split decimal comma.
  names_below <- any(apply(cells[under, , drop = FALSE], 2, is_name_over_numbers))
  has_numbers <- any(looks_numeric(cells[under[1], ]))
  names_first <- grepl(identifier_names, cells[row, 1], ignore.case = TRUE)
  may_be_split <- length(hint) > 0 && !any(grepl("[0-9][.][0-9]", records[under])) &&
    (names_first && !startsWith(records[row], "\"") || all(grepl("^[-0-9]", records[under])))
  if (!names_below && (has_numbers || widths[row] > 1) && !may_be_split) row
}

identifier_names <- "nam|nom|^id|id$|subj|partic|person|case|student|countr|state|cit|group|sex"

may_have_decimal_commas <- function(records, widths) {
  any(widths > widths[widths > 0][1] & grepl("[0-9],[0-9]", records))
}

decimal_comma_hint <- c(
  "Decimal commas may have split some numbers in two: if so, put them in quotation marks,",
  "or save the file with semicolons between its values."
)

# Read as one column, "1 200" would be a number with a thousands mark.
check_not_space_separated <- function(lines, path) {
  bare <- gsub("\"[^\"]*\"", "q", trimws(lines))
  spaced <- bare[-1][grepl(" ", bare[-1], fixed = TRUE)]
  # In a .csv file, words with spaces between them are ordinary text.
  is_csv <- tolower(tools::file_ext(path)) == "csv"
  if (is_csv) spaced <- grep("[0-9] | [-.0-9]", spaced, value = TRUE)
  if (grepl(" ", bare[1], fixed = TRUE) && length(spaced) > 0) {
    refuse(
      "The columns seem to be separated by spaces. Read the file with",
      "read.table(header = TRUE), or save it with commas or tabs.",
      "If it has only one column, put that column's name in quotation marks."
    )
  }
}

# Every column, or only those to be read `as_text`.
read_cases <- function(path, separator, dec, layout, as_text = NULL) {
  if (length(layout$sample[[1]]) == 0) {
    return(rep(list(logical()), layout$width))
  }
  single <- layout$width == 1 # Then even a blank first line is a case.
  # fread() warns where it leaves rows out, and must be let finish before it is stopped.
  problems <- character()
  note_problem <- function(warning) {
    problem <- sub(" Consider fill=TRUE[^.]*(\\.char=)?\\.", "", conditionMessage(warning))
    problems <<- c(problems, problem)
    invokeRestart("muffleWarning")
  }
  data <- withCallingHandlers(warning = note_problem, data.table::fread(
    file = path, sep = separator, dec = dec, skip = layout$skip - single, header = single,
    select = if (!is.null(as_text)) list(character = unname(as_text)), encoding = "UTF-8",
    na.strings = c("", "NA"), blank.lines.skip = !single, keepLeadingZeros = TRUE,
    integer64 = "character", data.table = FALSE, showProgress = FALSE
  ))
  if (length(problems) > 0 || is.null(as_text) && length(data) != layout$width) {
    refuse("Each row must have one value for each name. {c(problems, '')[1]}", layout$hint)
  }
  lapply(unname(data), function(x) {
    if (!is.character(x)) {
      return(x)
    }
    check_utf8(x, "Row")
    unquote_text(x) # fread() leaves a quotation mark doubled.
  })
}

# The one that gives most lines the same number of values. Commas come last, as they may be decimal.
find_separator <- function(lines) {
  bare <- gsub("\"[^\"]*\"", "q", lines)
  agreement <- vapply(c("\t", ";", "|", ","), function(separator) {
    counts <- nchar(bare) - nchar(gsub(separator, "", bare, fixed = TRUE))
    max(0, table(counts[counts > 0]))
  }, 0)
  # A single column with decimal commas has them in every line but its name.
  if (agreement[[","]] > 0 && all(agreement[-4] == 0) &&
    !any(grepl(",", bare) & !looks_numeric(bare))) {
    return(";")
  }
  names(which.max(agreement))
}
