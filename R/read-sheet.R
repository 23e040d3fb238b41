# A sheet of an Excel workbook.
read_sheet <- function(path, sheet, header_row, dec) {
  need_package("readxl", "read Excel files")
  sheets <- readxl::excel_sheets(path)
  if (is.null(sheet) && length(sheets) > 1) {
    mention("Reading the first of the sheets {enumerate(sheets)}. Choose another with `sheet`.")
  }
  cells <- readxl::read_excel(path, sheet, readxl::cell_rows(c(1, NA)),
    col_names = FALSE, col_types = "list", progress = FALSE, .name_repair = "minimal"
  )
  top <- do.call(cbind, lapply(cells, function(x) cell_text(utils::head(x, most_header_rows))))
  head <- read_head(top, find_header(top, header_row))
  tidy_columns(lapply(cells, `[`, -seq_len(head$last)), head, dec)
}
