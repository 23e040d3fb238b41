data <- simulate(3e5, 15)
data[9:16] <- round(data[9:16], 2)
data[paste0("item", 1:5)] <- replicate(5, sample(5, 3e5, replace = TRUE), simplify = FALSE)
data$town <- sample(state.name, 3e5, replace = TRUE)
data$id <- sprintf("P%06d", 1:3e5)
data$day <- as.Date("2020-01-01") + sample(1000, 3e5, replace = TRUE)
path <- tempfile(fileext = ".csv")
data.table::fwrite(data, path)
race("A CSV of 3e5 x 24", 1 / 1.5, read_data(path), "data.table::fread" = data.table::fread(path))

path <- tempfile(fileext = ".sav")
haven::write_sav(data[1:1e5, ], path)
race("A .sav of 1e5 x 24", 1 / 1.5, read_data(path), "haven::read_sav" = haven::read_sav(path))

if (requireNamespace("openxlsx", quietly = TRUE)) {
  path <- tempfile(fileext = ".xlsx")
  openxlsx::write.xlsx(data[1:2e4, ], path)
  race(
    "A sheet of 2e4 x 24", 1 / 1.5, read_data(path), "readxl::read_xlsx" = readxl::read_xlsx(path)
  )
}
