# Text that the user wrote in Markdown, as blocks. Whatever has no block or look of its own, such
# as raw HTML, is kept as text.
parse_markdown <- function(lines) {
  for (package in c("commonmark", "xml2")) need_package(package, "read text marked with I()")
  text <- paste(enc2utf8(lines[!is.na(lines)]), collapse = "\n")
  text <- gsub("[\001-\010\013\014\016-\037]", " ", text) # XML cannot hold these.
  child_blocks(xml2::read_xml(charToRaw(commonmark::markdown_xml(text)), options = "NONET"))
}

child_blocks <- function(node) {
  unlist(lapply(xml2::xml_children(node), node_blocks), recursive = FALSE)
}

node_blocks <- function(node) {
  switch(xml2::xml_name(node),
    paragraph = new_block("paragraph", text = child_text(node)),
    heading = new_block("heading", text = child_text(node), level = node_number(node, "level")),
    list = new_block(
      "list",
      items = lapply(xml2::xml_children(node), list_item), start = node_number(node, "start")
    ),
    code_block = ,
    html_block = paragraph_blocks(strsplit(xml2::xml_text(node), "\n+")[[1]]),
    child_blocks(node)
  )
}

node_number <- function(node, name) {
  if (xml2::xml_has_attr(node, name)) as.integer(xml2::xml_attr(node, name))
}

list_item <- function(node) {
  blocks <- child_blocks(node)
  text <- paste(unlist(lapply(blocks, `[[`, "text")), collapse = " ")
  list(text = text, lists = blocks[block_types(blocks) == "list"])
}

child_text <- function(node) paste(vapply(xml2::xml_children(node), node_text, ""), collapse = "")

node_text <- function(node) {
  switch(xml2::xml_name(node),
    emph = italic(child_text(node)),
    strong = embolden(child_text(node)),
    softbreak = ,
    linebreak = " ",
    image = ,
    link = link_text(child_text(node), xml2::xml_attr(node, "destination")),
    xml2::xml_text(node)
  )
}

link_text <- function(text, address) {
  if (address %in% c(text, paste0("mailto:", text), "")) text else sprintf("%s (%s)", text, address)
}
