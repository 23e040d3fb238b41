# What differs between engines: the name of the `double` type, whether NaN is a value of its own
# and not NULL, and the `width` of a query's widest row.
database_dialect <- function(connection) {
  if (inherits(connection, "SQLiteConnection")) {
    list(name = "SQLite", double = "REAL", has_nan = FALSE, width = 2000)
  } else if (inherits(connection, c("PqConnection", "PostgreSQLConnection"))) {
    list(name = "PostgreSQL", double = "DOUBLE PRECISION", has_nan = TRUE, width = 1664)
  } else {
    known <- inherits(connection, c("duckdb_connection", "spark_connection"))
    list(name = "other", double = "DOUBLE", has_nan = known, width = 5200)
  }
}

# PostgreSQL takes a bare 1e0 for an exact decimal, which divides in its own way. Where there is no
# word for infinity, a product overflows to it.
sql_number <- function(x, dialect) {
  infinite <- if (dialect$has_nan) {
    ifelse(x > 0, "'Infinity'", "'-Infinity'")
  } else {
    sprintf("%.0fe308 * 1e308", sign(x))
  }
  sprintf("CAST(%s AS %s)", ifelse(is.infinite(x), infinite, sprintf("%.17e", x)), dialect$double)
}

# Spark reads a backslash as an escape, and its driver may leave one unescaped.
quote_levels <- function(connection, levels) {
  in_spark <- inherits(connection, "spark_connection")
  if (in_spark && !grepl("\\\\", DBI::dbQuoteString(connection, "\\"), fixed = TRUE)) {
    levels <- gsub("\\", "\\\\", levels, fixed = TRUE)
  }
  DBI::dbQuoteString(connection, levels)
}
