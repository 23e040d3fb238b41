layers <- list(
  c("RcppExports", "base"), c("data", "read"), "stat", "model", c("out", "render", "draw"),
  "result",
  "each analysis", c("syntax", "command")
)

layer_of <- function(file) {
  Position(function(prefixes) sub("[-.].*", "", file) %in% prefixes, layers, nomatch = 7)
}

# For each source file, its top-level expressions.
read_sources <- function() {
  skip_if_not_installed("codetools")
  folder <- test_path("..", "..", "R")
  skip_if_not(file.exists(file.path(folder, "RcppExports.R")), "the sources are not at hand")
  lapply(setNames(dir(folder, full.names = TRUE), dir(folder)), parse, keep.source = FALSE)
}

# A row for each file, other file and `name` by which the first uses the second. The templates of
# messages are code too.
file_calls <- function(sources) {
  defined <- lapply(sources, function(code) {
    unlist(lapply(code, function(x) if (is_call_to(x, "<-")) as.character(x[[2]])))
  })
  home <- setNames(rep(names(defined), lengths(defined)), unlist(defined))
  expect_equal(names(home)[duplicated(names(home))], character())
  do.call(rbind, Map(function(file, code) {
    used <- unlist(lapply(code, function(x) {
      codetools::findGlobals(as.function(list(if (is_call_to(x, "<-")) x[[3]] else x)))
    }))
    text <- paste(deparse(code), collapse = "")
    in_templates <- regmatches(text, gregexpr("(?<=[{])[a-z_]+(?=[(}])", text, perl = TRUE))[[1]]
    used <- intersect(c(used, grep("_", in_templates, value = TRUE)), names(home)[home != file])
    data.frame(from = rep(file, length(used)), to = unname(home[used]), name = used)
  }, names(sources), sources))
}

described <- function(calls) sprintf("%s uses %s of %s", calls$from, calls$name, calls$to)

test_that("a file calls only its own layer and those beneath it", {
  calls <- file_calls(read_sources())
  upward <- vapply(calls$to, layer_of, 0) > vapply(calls$from, layer_of, 0)
  expect_equal(described(calls[upward, ]), character())
})

test_that("no files call each other, directly or round a loop", {
  calls <- file_calls(read_sources())
  repeat {
    inner <- calls$from %in% calls$to & calls$to %in% calls$from
    if (all(inner)) break
    calls <- calls[inner, ]
  }
  expect_equal(described(calls[!duplicated(calls[1:2]), ]), character())
})

test_that("each analysis is a family of files with a front function", {
  files <- names(read_sources())
  families <- unique(sub("[-.].*", "", files[vapply(files, layer_of, 0) == 7]))
  expect_equal(setdiff(paste0(families, "-analysis.R"), files), character())
})

test_that("only the model layer reads a fit's own field, and tables call no core", {
  sources <- read_sources()
  mentions <- function(pattern) {
    names(Filter(function(code) any(grepl(pattern, deparse(code))), sources))
  }
  expect_match(mentions("[$]plumbline\\b"), "^model-")
  expect_no_match(mentions("\\b(core_[a-z_]+|[pq](t|f|norm|chisq))[(]"), "-(tables|apa)")
})

test_that("each test file is named after a source file, a package or the whole", {
  tests <- sub("^test-", "", dir(test_path(), "^test-"))
  others <- "^(with-.*|layers|conformance|reference)[.]R$"
  expect_equal(
    setdiff(grep(others, tests, value = TRUE, invert = TRUE), names(read_sources())), character()
  )
})
