# The names of files, as syntax from any system writes them.

last_part <- function(path) sub(".*[/\\\\]", "", path)

# The files that a path may mean: as it is written, and then by its last part beside the syntax.
places_of_file <- function(path, folder) {
  path <- chartr("\\", "/", path)
  places <- c(file.path(folder, path), path, file.path(folder, last_part(path)))
  places[file.exists(places) & !dir.exists(places)]
}

# Windows, where most syntax is written, ignores case.
path_key <- function(path) tolower(sub("^[.]/", "", chartr("\\", "/", path)))

with_extension <- function(path, extension = ".sav") {
  if (grepl("[.][[:alnum:]]{2,8}$", path)) path else paste0(path, extension)
}
