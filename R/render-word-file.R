# A .docx file is a zip archive of XML parts and pictures.
write_word <- function(blocks, path) {
  pictures <- which(block_types(blocks) == "picture")
  media <- sprintf("media/picture%d.png", seq_along(pictures))
  parts <- word_parts(blocks, media)

  folder <- tempfile("word")
  on.exit(unlink(folder, recursive = TRUE))
  for (subfolder in c("_rels", "docProps", "word/_rels", "word/media")) {
    dir.create(file.path(folder, subfolder), recursive = TRUE)
  }
  for (name in names(parts)) write_lines(parts[[name]], file.path(folder, name))
  file.copy(vapply(blocks[pictures], `[[`, "", "file"), file.path(folder, "word", media))
  write_archive(folder, path)
}

# The text of each XML part, named by its path in the archive.
word_parts <- function(blocks, media) {
  body <- paste(render_blocks(blocks, word_writers), collapse = "\n")
  package_links <- word_links(
    c("document", "properties"), c("officeDocument", "extended-properties"),
    c("word/document.xml", sealed_part)
  )
  document_links <- c(
    word_links("settings", "settings", "settings.xml"),
    word_links(sprintf("picture%d", seq_along(media)), "image", media)
  )
  list(
    "[Content_Types].xml" = word_template("content-types.xml"),
    "_rels/.rels" = word_relationships(package_links),
    "word/_rels/document.xml.rels" = word_relationships(document_links),
    "word/settings.xml" = word_template("settings.xml"),
    "word/document.xml" = sprintf(word_template("document.xml"), body)
  )
}

word_links <- function(ids, type, targets) {
  type <- paste0("http://schemas.openxmlformats.org/officeDocument/2006/relationships/", type)
  sprintf("<Relationship Id=\"%s\" Type=\"%s\" Target=\"%s\"/>", ids, type, targets)
}

word_relationships <- function(links) {
  sprintf(word_template("relationships.xml"), paste(links, collapse = ""))
}
