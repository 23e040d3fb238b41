test_that("text that looks like an image is read back as it was", {
  skip_if_not_installed("rmarkdown")
  skip_if_not(rmarkdown::pandoc_available())
  text <- "Wow![sic] and ![a](b)"
  path <- written(text, "md")
  page <- sub("md$", "html", path)
  rmarkdown::pandoc_convert(path, "html", output = page)
  expect_equal(found_in(page, "//p"), text)
})
