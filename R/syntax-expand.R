# The second stage: macros are expanded and files inserted, which gives more pieces. Where that
# fails, the piece has a `fault`.

most_inserted_depth <- 10
most_commands <- 5e4

expand_syntax <- function(pieces, folder, encoding) {
  state <- list2env(list(
    macros = list(), steps = 0, tokens = 0, too_deep = FALSE, encoding = encoding, root = folder
  ))
  pieces <- expand_pieces(pieces, state, folder, 0)
  if (length(pieces) > most_commands) {
    refuse("Syntax may have {format_count(most_commands)} commands once its macros are expanded.")
  }
  pieces
}

expand_pieces <- function(pieces, state, folder, depth) {
  closes <- which(vapply(pieces, function(piece) any(startsWith(piece$word, "!ENDDEF")), NA))
  output <- vector("list", length(pieces))
  done <- 0
  for (i in seq_along(pieces)) {
    if (i <= done) next
    piece <- pieces[[i]]
    if (piece$word[1] == "DEFINE" && "(" %in% piece$word[3]) {
      done <- c(closes[closes >= i], length(pieces))[1]
      output[[i]] <- or_fault(piece, read_definition(pieces[i:done], state))
    } else {
      output[[i]] <- or_fault(piece, expand_piece(piece, state, folder, depth))
    }
    if (state$steps > most_macro_steps || state$tokens > most_macro_tokens || state$too_deep) break
  }
  as.list(unlist(output, recursive = FALSE))
}

or_fault <- function(piece, pieces) {
  faulty <- function(problem) list(replace(piece, "fault", problem))
  tryCatch(pieces,
    plumbline_error = function(error) faulty(conditionMessage(error)),
    stackOverflowError = function(error) faulty("the macro nests too deep. Does it call itself?")
  )
}

read_definition <- function(pieces, state) {
  text <- unlist(lapply(Filter(Negate(is_comment), pieces), function(piece) c(piece$text, "\n")))
  end <- which(startsWith(toupper(text), "!ENDDEF"))[1]
  if (is.na(end)) refuse("DEFINE has no !ENDDEFINE.")
  define_macro(state, text[seq_len(end - 1)][-1])
  list(take_tokens(pieces[[1]], 1))
}

expand_piece <- function(piece, state, folder, depth) {
  pieces <- list(piece)
  if (!is_comment(piece) && any(piece$word %in% names(state$macros))) {
    text <- sub(shield, "", expand_macros(piece$text, state), fixed = TRUE)
    tokens <- c(new_tokens(text, piece$line[1], piece$column[1]), list(file = piece$file))
    commands <- split(which(text != "\n"), cumsum(text == "\n")[text != "\n"])
    pieces <- lapply(unname(commands), take_tokens, tokens = tokens)
  }
  unlist(recursive = FALSE, lapply(pieces, function(piece) {
    inserts <- any(abbreviates(piece$word[1], c("INSERT", "INCLUDE"))) && "string" %in% piece$kind
    if (inserts) insert_file(piece, state, folder, depth) else list(piece)
  }))
}

insert_file <- function(piece, state, folder, depth) {
  cursor <- new_cursor(piece)
  cursor$at <- match("string", piece$kind)
  path <- scan_string(cursor)
  found <- inserted_path(path, folder, state$root)
  own <- list(take_tokens(piece, 1))
  if (grepl("^process.*[.]sps$", last_part(path), ignore.case = TRUE) && is.null(found)) {
    return(own)
  }
  if (is.null(found)) refuse("there is no file \"{last_part(path)}\" beside the syntax to insert.")
  if (depth >= most_inserted_depth) {
    state$too_deep <- TRUE
    refuse("files may insert each other {most_inserted_depth} deep. Does one insert itself?")
  }
  batch <- "BATCH" %in% piece$word || !abbreviates(piece$word[1], "INSERT")
  pieces <- split_commands(syntax_lines(found, NULL, state$encoding), basename(found), batch)
  spend(state, 500 + sum(lengths(lapply(pieces, `[[`, "text"))))
  c(own, expand_pieces(pieces, state, dirname(found), depth + 1))
}

# A file of syntax may insert only what lies in its own folder, the `root`.
inserted_path <- function(path, folder, root) {
  inside <- function(path) {
    is.null(root) || startsWith(normalizePath(path, "/"), sub("/?$", "/", normalizePath(root, "/")))
  }
  Find(inside, places_of_file(path, folder))
}
