# A document is a list of blocks, which is all that a format's renderer needs to know of an
# analysis. A block is a "table" (a grid), a "paragraph", a "heading" or a "picture" (a PNG file).

new_block <- function(type, ...) list(list(type = type, ...))

block_types <- function(blocks) vapply(blocks, `[[`, "", "type")

# Calls each block's own writer from a list with one for each type.
render_blocks <- function(blocks, writers) {
  unlist(lapply(blocks, function(block) writers[[block$type]](block)), use.names = FALSE)
}

picture_inches <- c(6, 4.4)
