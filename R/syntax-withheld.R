# What a skipped command would have made: the `names` of variables, the `stems` of those that SPSS
# numbers, whether it saves `some` at all, its `files`, and whether it replaces the `data`.

skipped_title <- function(command) sprintf("%s on line %d", command$name, command$line)

withheld_reason <- function(name, by) sprintf("%s would have made %s, but is skipped.", by, name)

lost_data_reason <- function(by) sprintf("%s would have replaced the data, but is skipped.", by)

# The linear models' saved variables are numbered in one series with those of REGRESSION.
shared_stems <- c(
  PRED = "PRE", RESID = "RES", ZRESID = "ZRE", SRESID = "SRE", DRESID = "DRE", SEPRED = "SEP",
  COOK = "COO", LEVER = "LEV"
)

find_withheld <- function(pieces, command) {
  tokens <- bind_fields(lapply(pieces, `[`, c("text", "word", "kind")))
  kept <- !tokens$word %in% c("=", "(")
  opens <- c(tokens$word[-1] == "(", FALSE)[kept]
  tokens <- lapply(tokens, `[`, kept)
  words <- tokens$word
  targets <- which(words %in% c("OUTFILE", "OUT", "IMPUTATIONS")) + 1
  targets <- c(targets, targets[opens[targets] %in% TRUE] + 1)
  targets <- targets[targets <= length(words)]
  subcommand <- c("", words[which(words == "/") + 1])[cumsum(words == "/") + 1]
  saving <- command != "MATRIX" & abbreviates(subcommand, "SAVE") & !words %in% c("/", "SAVE")
  named <- saving & c(FALSE, opens[-length(opens)]) & tokens$kind == "name" & words != "ALL"
  numbered <- saving & !opens & command %in% c("GLM", "UNIANOVA")
  list(
    names = words[named], stems = shared_stems[intersect(words[numbered], names(shared_stems))],
    some = any(saving) || command %in% c("SPSSINC", "STATS"), data = "*" %in% words[targets],
    files = path_key(vapply(tokens$text[targets], unquoted, "", USE.NAMES = FALSE))
  )
}

withhold <- function(session, withholds, by) {
  numbered <- if (length(withholds$stems) > 0) first_free_names(session, withholds$stems)
  session$withheld[c(withholds$names, numbered)] <- by
  session$unwritten[withholds$files] <- by
  if (withholds$some) session$last_saver <- by
  if (withholds$data) session$lost <- lost_data_reason(by)
}

first_free_names <- function(session, stems) {
  taken <- c(session$keys, names(session$withheld))
  number <- 1
  while (any(paste0(stems, "_", number) %in% taken)) number <- number + 1
  paste0(stems, "_", number)
}
