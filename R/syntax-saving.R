# Where a command's output goes: to a dataset, or to a file. A file is kept in memory, and is
# written only within `write_to`, whatever folder the syntax names.

save_to <- function(session, target, object, state) {
  name <- tolower(target$path)
  if (!is.null(session$datasets[[name]]) || target$kind == "name" && !is_handle(session, name)) {
    session$named <- c(session$named, name)
    return(keep_dataset(session, name, object, state))
  }
  path <- with_extension(source_path(session, target))
  key <- path_key(path)
  name <- session$files[[key]]$name %||% free_file_name(session, last_part(path))
  keep_in_list(session, "files", name, object)
  session$files[[key]] <- list(name = name, state = state)
  session$unwritten <- session$unwritten[names(session$unwritten) != key]
  if (!is.null(session$write_to)) write_saved_file(session, object, name, state)
}

is_handle <- function(session, name) paste0("#", name) %in% names(session$handles)

# Files of one name in two folders stay apart.
free_file_name <- function(session, name) {
  name <- gsub("[[:cntrl:]:*?\"<>|]", "_", name)
  taken <- tolower(vapply(session$files, `[[`, "", "name"))
  names <- c(name, sprintf("%s-%d.sav", tools::file_path_sans_ext(name), seq_along(taken) + 1))
  free <- names[!tolower(names) %in% taken][1]
  if (free != name) caution("another folder's {name} was saved already, so this one is {free}.")
  free
}

write_saved_file <- function(session, object, name, state) {
  need_package("haven", "write SPSS files")
  if (!grepl("[.]z?sav$", name, ignore.case = TRUE)) name <- paste0(name, ".sav")
  path <- file.path(session$write_to, name)
  if (!Sys.readlink(path) %in% c("", NA)) {
    refuse("{name} in `write_to` is a link to another place, and is not written.")
  }
  formats <- unlist(lapply(state$variables, function(entry) format_name(entry$format)))
  if (length(formats) > 0) object <- call("spss_with_formats", object, formats)
  run_code(session, bquote(haven::write_sav(.(object), .(path))))
  if (!is.null(state$settings$weight)) {
    caution("the file on the disk does not record that it is weighted by {state$settings$weight}.")
  }
}
