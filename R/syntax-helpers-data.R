# Reading, joining and reshaping files.
data_helpers <- alist(
  # Some of a variable's values, with its description. A row of NA gives a missing value.
  spss_take = function(x, rows) {
    if (is.factor(x)) {
      return(x[rows])
    }
    values <- unclass(x)[rows]
    if (is.character(values)) values[is.na(rows)] <- ""
    attributes(values) <- attributes(x)[names(attributes(x)) != "names"]
    values
  },
  spss_take_cases = function(data, rows) list2DF(lapply(data, spss_take, rows), length(rows)),
  # One variable from several. Each case has the value of the first that has one of its `rows`.
  spss_join = function(variables, rows) {
    variables <- lapply(variables, function(x) if (is.factor(x)) as.character(x) else x)
    starts <- cumsum(c(0, lengths(variables)))[seq_along(variables)]
    all <- unlist(lapply(variables, unclass), use.names = FALSE)
    described <- Reduce(utils::modifyList, rev(lapply(lapply(variables, attributes), as.list)))
    attributes(all) <- described[names(described) != "names"]
    spss_take(all, Reduce(function(a, b) spss_if(is.na(a), b, a), Map(`+`, rows, starts)))
  },
  # `rows` has, for each file, its row for each case of the result.
  spss_combine = function(files, rows) {
    list2DF(lapply(setNames(nm = unique(unlist(lapply(files, names)))), function(name) {
      has <- vapply(files, function(file) name %in% names(file), NA)
      spss_join(lapply(files[has], `[[`, name), rows[has])
    }))
  },
  # For each file, the place of each case's key among those of all the files.
  spss_keys = function(files, by, down = FALSE) {
    plain <- function(x) if (is.character(x) || is.factor(x)) spss_text(x) else as.numeric(x)
    columns <- lapply(by, function(name) unlist(lapply(files, function(file) plain(file[[name]]))))
    file <- factor(rep(seq_along(files), vapply(files, nrow, 0)), seq_along(files))
    keys <- if (length(by) > 0) do.call(spss_groups, c(columns, list(down = down)))
    keys <- unname(split(if (is.null(keys)) rep(1, length(file)) else keys, file))
    unsorted <- which(vapply(keys, is.unsorted, NA))
    if (length(unsorted) > 0) {
      stop("file ", unsorted[1], " must first be sorted by ", toString(by), ".", call. = FALSE)
    }
    keys
  },
  spss_added_rows = function(keys) {
    order <- order(unlist(keys))
    starts <- cumsum(c(0, lengths(keys)))
    lapply(seq_along(keys), function(i) match(order - starts[i], seq_along(keys[[i]])))
  },
  # Cases with one key are paired in their order. A table's row serves them all.
  spss_matched_rows = function(keys, is_table) {
    if (any(vapply(keys[is_table], anyDuplicated, 0) > 0)) {
      stop("a TABLE must have each key only once.", call. = FALSE)
    }
    size <- max(lengths(keys)) + 1
    cases <- lapply(keys, function(key) key * size + seq_along(key) - match(key, key))
    all <- sort(unique(unlist(cases[!is_table])))
    Map(function(own, table) match(if (table) all %/% size * size else all, own), cases, is_table)
  },
  # A row for each case and each place in the lists of variables that `make` has.
  spss_stack = function(data, kept, make, index = NULL, id = NULL, count = NULL, drop = TRUE) {
    size <- length(make[[1]])
    case <- rep(seq_len(nrow(data)), each = size)
    place <- rep(seq_len(size), nrow(data))
    rows <- lapply(seq_len(size), function(i) replace(case, place != i, NA))
    made <- lapply(make, function(names) spss_join(as.list(data)[names], rows))
    is_null <- function(x) is.na(unclass(x)) | is.character(x) & unclass(x) %in% ""
    used <- !drop | !Reduce(`&`, lapply(made, is_null))
    counts <- as.numeric(tabulate(case[used], nrow(data)))
    long <- c(
      setNames(list(as.numeric(case))[length(id)], id), spss_take_cases(data[kept], case),
      setNames(list(counts[case])[length(count)], count), lapply(index, `[`, place), made
    )
    spss_take_cases(long, which(used))
  }
)

file_helpers <- alist(
  spss_with_formats = function(data, formats) {
    for (name in names(formats)) {
      attr(data[[name]], "format.spss") <- formats[[name]]
      if (is.character(data[[name]])) {
        attr(data[[name]], "width") <- as.integer(substring(formats[[name]], 2))
      }
    }
    data
  },
  spss_read_lines = function(path, encoding, skip) {
    text <- iconv(list(readBin(path, "raw", file.size(path))), encoding, "UTF-8")
    lines <- strsplit(gsub("^\ufeff|\r(?=\n)", "", text, perl = TRUE), "[\r\n]")[[1]]
    lines[seq_along(lines) > skip]
  },
  spss_read_columns = function(lines, columns) {
    lapply(columns, function(at) substr(lines[nzchar(lines)], at[1], at[2]))
  },
  # The values of a delimited file, as text. A case is one line unless it `spans` several.
  spss_read_fields = function(lines, names, delimiters, quote = "", spans = FALSE) {
    marks <- strsplit(delimiters, "")[[1]]
    quoted <- if (nzchar(quote)) sprintf("\\Q%1$s\\E.*?\\Q%1$s\\E(*SKIP)(*F)|", quote)
    between <- paste0("\\Q", setdiff(marks, " "), "\\E", collapse = "|", recycle0 = TRUE)
    if (" " %in% marks) between <- if (nzchar(between)) sprintf(" *(%s) *| +", between) else " +"
    lines <- trimws(lines[grepl("\\S", lines)], whitespace = " ")
    scan(
      text = gsub(paste0(quoted, between), "\037", lines, perl = TRUE), sep = "\037", quote = quote,
      what = setNames(rep(list(""), length(names)), names), na.strings = character(), quiet = TRUE,
      fill = !spans, flush = !spans, encoding = "UTF-8"
    )
  },
  # Says how many values could not be read, as SPSS does.
  spss_checked = function(numbers, text, name) {
    unread <- text[is.na(numbers) & !trimws(text) %in% c("", ".", NA)]
    if (length(unread) > 0) {
      problem <- "%d values of %s, such as \"%s\", do not fit its format, and are now missing."
      warning(warningCondition(
        sprintf(problem, length(unread), name, unread[1]),
        class = "plumbline_warning"
      ))
    }
    numbers
  }
)
