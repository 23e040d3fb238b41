# Numbers as people write them.

missing_spellings <- c(
  "", "na", "n/a", "n.a.", ".", "-", "nan", "null", "#n/a", "#null!", "#div/0!", "#value!", "#num!",
  "#ref!"
)

# A text column's distinct values, with spaces and minus signs as a keyboard has them.
distinct_values <- function(text) {
  written <- unique(text)
  values <- trimws(gsub("\u2212", "-", gsub("[\u00a0\u202f]", " ", written)))
  values <- gsub("(?<=[0-9])[ '](?=[0-9]{3}($|[^0-9]))", "", values, perl = TRUE)
  list(written = written, values = replace(values, tolower(values) %in% missing_spellings, NA))
}

unit_pattern <- " ?[%$\u00a2-\u00a5\u20a0-\u20bf] ?"

# A number without its percent or currency sign. Accountants write -$5 as ($5).
without_unit <- function(text) {
  signed <- grepl(unit_pattern, text, perl = TRUE)
  text[signed] <- sub("^[(](.*)[)]$", "-\\1", sub(unit_pattern, "", text[signed], perl = TRUE))
  text
}

looks_numeric <- function(text) {
  grepl("^[-+]?[.,]?[0-9][0-9.,]*([eE][-+]?[0-9]+)?$", without_unit(text), useBytes = TRUE)
}

# Leading zeros, or more digits than a double holds, mark a code.
looks_like_codes <- function(text) any(grepl("^0[0-9]|^[0-9]{16,}$", text))

number_pattern <- function(dec) {
  mark <- if (dec == ".") "," else "[.]"
  sprintf("^[-+]?([0-9]*|[1-9][0-9]{0,2}(%s[0-9]{3})+)([%s][0-9]+)?([eE][-+]?[0-9]+)?$", mark, dec)
}

# The decimal marks under which all of a column's values are numbers: none, one or both.
fitting_marks <- function(values) {
  values <- without_unit(values[!is.na(values)])
  if (length(values) == 0 || !all(looks_numeric(values))) {
    return(character())
  }
  Filter(function(dec) all(grepl(number_pattern(dec), values)), c(".", ","))
}

# The marks that some column of text can have no other way.
proven_marks <- function(columns) {
  marks <- lapply(columns, function(text) fitting_marks(distinct_values(text)$values))
  unique(unlist(marks[lengths(marks) == 1]))
}

# Whether, as in 950 and 1.200, the point would make the long numbers smaller than the short ones.
looks_like_thousands <- function(values) {
  values <- without_unit(values[!is.na(values)])
  marked <- grepl(".", values, fixed = TRUE)
  any(marked) && any(grepl("^-?[0-9]{3}$", values)) &&
    all(grepl("^-?[0-9]{1,2}[.]", values[marked]))
}

# The decimal mark of a column that makes sense under both. `marks` has the one that was `given`,
# those that other columns have `proven`, and the file's `separator`.
settle_mark <- function(values, name, marks) {
  example <- grep("[.,]", values, value = TRUE)[1]
  if (is.na(example) || !is.null(marks$given)) {
    return(marks$given %||% ".")
  }
  written <- if (grepl(",", example, fixed = TRUE)) "," else "."
  # Semicolons come from countries where 1.200 is a thousand and more.
  usual <- if (identical(marks$separator, ";")) "," else "."
  mark <- marks$proven %||% if (written == usual) usual
  # Among commas that separate, "1,2" may be a list of answers, which proves little about 1.125.
  doubted <- if (is.null(marks$proven)) "." else if (identical(marks$separator, ",")) ","
  fits_values <- written == "," || identical(mark == ",", looks_like_thousands(values))
  if (length(mark) != 1 || identical(mark, doubted) && !fits_values) {
    refuse(
      "In `{name}`, the {if (written == ',') 'comma' else 'point'} of {example} may mark decimals",
      "or",
      "thousands. Say which with dec = \"{written}\" for decimals,",
      "or dec = \"{setdiff(c('.', ','), written)}\" for thousands."
    )
  }
  mark
}

# NULL unless all the `values` are numbers, in one unit.
text_to_numbers <- function(values, name, marks) {
  fitting <- fitting_marks(values)
  if (length(fitting) == 0 || identical(marks$given, ".") && identical(fitting, ",")) {
    return(NULL)
  }
  known <- values[!is.na(values)]
  units <- unique(trimws(regmatches(known, regexpr(unit_pattern, known, perl = TRUE))))
  digits <- without_unit(values)
  if (length(units) > 1 || looks_like_codes(digits)) {
    return(NULL)
  }
  dec <- if (length(fitting) == 1) fitting else settle_mark(values, name, marks)
  digits <- gsub(setdiff(c(".", ","), dec), "", digits, fixed = TRUE)
  numbers <- utils::type.convert(digits, dec = dec, as.is = TRUE)
  if (length(units) > 0) {
    first <- grep(unit_pattern, values, perl = TRUE)[1]
    mention("`{name}` is read without its {units} signs, so {values[first]} is {numbers[first]}.")
  }
  numbers
}
