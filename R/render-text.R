write_text <- function(blocks, path) {
  write_lines(path = path, render_blocks(blocks, list(
    table = function(block) c(render_console(block$grid, 100, l10n_info()[["UTF-8"]]), ""),
    paragraph = function(block) c(render_paragraphs(block$text, 100), ""),
    list = function(block) c(list_lines(flatten_list(block, bullet = "-")), ""),
    heading = function(block) c(toupper(plain_text(block$text)), "")
  )))
}
