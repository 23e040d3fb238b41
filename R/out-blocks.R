# A document is a list of blocks, which is all that a format's renderer needs to know of an
# analysis. A block is a "table" (a grid), a "paragraph", a "list", a "heading" or a "picture" (a
# PNG `file`, with a `title` and a `number`).

new_block <- function(type, ...) list(list(type = type, ...))

paragraph_blocks <- function(texts) {
  lapply(texts, function(text) list(type = "paragraph", text = text))
}

block_types <- function(blocks) vapply(blocks, `[[`, "", "type")

# Calls each block's own writer from a list with one for each type.
render_blocks <- function(blocks, writers) {
  unlist(lapply(blocks, function(block) writers[[block$type]](block)), use.names = FALSE)
}

picture_inches <- c(6, 4.4)

figure_label <- function(block) paste("Figure", block$number)

# HTML and Markdown keep the first of their six levels for a title, which leaves five.
heading_level <- function(block) min(block$level %||% 1, 5)

# A list has `items`, each with its `text` and any `lists` within it. A `start` numbers them.
list_markers <- function(block, bullet = "\u2022") {
  count <- length(block$items)
  if (is.null(block$start)) rep(bullet, count) else paste0(block$start + seq_len(count) - 1L, ".")
}

# A row for each item at any depth, for formats that only indent.
flatten_list <- function(block, bullet = "\u2022", depth = 0) {
  do.call(rbind, Map(function(item, marker) {
    within <- lapply(item$lists, flatten_list, bullet, depth + 1)
    do.call(rbind, c(list(data.frame(marker, text = item$text, depth)), within))
  }, block$items, list_markers(block, bullet)))
}

list_lines <- function(items, text = plain_text(items$text)) {
  paste0(strrep("    ", items$depth), items$marker, " ", text)
}

# APA tables go on from the last whole number given, or from `last`. The attribute "last" says
# where the count ended.
number_tables <- function(blocks, last = 0) {
  for (i in which(vapply(blocks, function(block) identical(block$grid$style, "apa"), NA))) {
    number <- blocks[[i]]$grid$number %||% format(last + 1, scientific = FALSE)
    if (grepl("^[0-9]+$", number)) last <- as.numeric(number)
    blocks[[i]]$grid$number <- number
  }
  structure(as.list(blocks), last = last)
}

number_figures <- function(blocks) {
  pictures <- which(block_types(blocks) == "picture")
  for (i in seq_along(pictures)) blocks[[pictures[i]]]$number <- i
  blocks
}
