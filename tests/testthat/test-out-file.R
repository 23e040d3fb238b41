fit <- regress(y ~ a, ten)

local_folder <- function(env = parent.frame()) {
  for (package in c("zip", "openxlsx")) skip_if_not_installed(package)
  withr::local_dir(withr::local_tempdir(.local_envir = env), .local_envir = env)
}

test_that("a file is replaced only if it is ours and unchanged, or when asked", {
  local_folder()
  for (path in paste0("results.", c("html", "docx", "xlsx", "tex", "md", "txt"))) {
    writeLines("My data", path)
    expect_refused(write_output(fit, path), "did not write it.*overwrite = TRUE")
    expect_equal(readLines(path), "My data")
    write_output(fit, path, overwrite = TRUE)
    first <- tools::md5sum(path)
    write_output("Again", path)
    expect_false(tools::md5sum(path) == first)
  }
  writeLines(sub("Again", "Edited", readLines("results.md")), "results.md")
  book <- openxlsx::loadWorkbook("results.xlsx")
  openxlsx::writeData(book, 1, "My data", 3)
  openxlsx::saveWorkbook(book, "results.xlsx", overwrite = TRUE)
  openxlsx::write.xlsx(ten, "survey.xlsx")
  for (path in c("results.md", "results.xlsx", "survey.xlsx")) {
    expect_refused(write_output(fit, path), "overwrite = TRUE")
  }
})

test_that("each document has plot files of its own, and takes nobody else's", {
  local_folder()
  paths <- c("a b.md", "a_b.md", "a-b.md", "a-b.tex")
  if (l10n_info()[["UTF-8"]]) paths <- c(paths, "\u00e9.md", "\u00e8.md")
  for (path in paths) write_output(fit, path, plots = "qq")
  expect_length(dir(pattern = "png$"), length(paths))
  write_output(fit, "a b.md", plots = "qq")
  writeLines("Mine", "c-plot-1.png")
  expect_refused(write_output(fit, "c.md", plots = "qq"), "c-plot-1.png\" exists")
  expect_false(file.exists("c.md"))
})

test_that("a file keeps its mode and its links", {
  skip_on_os("windows")
  local_folder()
  write_output("Old", "private.txt")
  Sys.chmod("private.txt", "600")
  file.symlink("private.txt", "link.txt")
  file.link("private.txt", "twin.txt")
  write_output("New", "link.txt")
  expect_equal(Sys.readlink("link.txt"), "private.txt")
  expect_equal(readLines("twin.txt")[1], "New")
  expect_equal(format(file.mode("private.txt")), "600")
})

test_that("a write is tried, and its failure explained", {
  skip_if_not(file.exists("/dev/full"))
  local_folder()
  file.symlink(c("/dev/full", "gone/file.txt"), c("full.txt", "broken.txt"))
  expect_refused(write_output(fit, "full.txt"), "\"full.txt\" could not be written")
  expect_refused(write_output(fit, "broken.txt"), "could not be written: No such file")
  expect_false("file.access" %in% unlist(eapply(environment(regress), function(f) {
    if (is.function(f)) all.names(body(f))
  })))
})

test_that("a workbook has each number format once", {
  local_folder()
  write_output(rep(list(fit), 10), "ten.xlsx")
  styles <- readLines(utils::unzip("ten.xlsx", "xl/styles.xml"), warn = FALSE)
  codes <- unlist(regmatches(styles, gregexpr("formatCode=\"[^\"]*\"", styles)))
  expect_gt(length(codes), 3)
  expect_equal(anyDuplicated(codes), 0)
})
