test_that("the simulated albums have the published figures, and so the lecture's tables", {
  expect_equal(colMeans(album_sales), album_figures$means, tolerance = 1e-12)
  expect_equal(sapply(album_sales, sd), album_figures$sds, tolerance = 1e-12)
  expect_equal(cor(album_sales), album_figures$correlations, tolerance = 1e-12)
  blocks <- sales ~ enter(adverts) + enter(airplay + image)
  tables <- output_tables(regress(blocks, album_sales))
  expected <- output_tables(regress(blocks, album_figures))
  for (name in names(expected)) {
    expect_equal(tables[[name]][names(expected[[name]])], expected[[name]][], tolerance = 1e-10)
  }
  expect_true(min(album_sales) > 0 && max(album_sales$image) <= 10)
})

test_that("the questionnaire's file and data set are the same, with the reversed items as told", {
  skip_if_not_installed("data.table")
  file <- system.file("extdata", "student_survey.csv", package = "plumbline")
  expect_equal(read_data(file), student_survey, ignore_attr = TRUE)
  r <- cor(student_survey[grep("stress|burnout", names(student_survey))], use = "pairwise")
  expect_equal(names(which(r["stress1", ] < 0)), c("stress3", "burnout4"))
})
