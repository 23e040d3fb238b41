# Usage: Rscript inst/bench/engines.R [duckdb] [postgres] [spark] [large]
# Compares fits in DuckDB (over Parquet), PostgreSQL and a local Spark with fits in memory, and
# times a large one against biglm. Needs duckdb and dbplyr; RPostgres and RPostgreSQL, under
# tools/with-postgres.sh; sparklyr, with SPARK_HOME set; and biglm.
library(plumbline)
here <- dirname(sub("^--file=", "", grep("^--file=", commandArgs(), value = TRUE)))
source(file.path(here, "harness.R"))
parts <- commandArgs(trailingOnly = TRUE)
if (length(parts) == 0) parts <- c("duckdb", "postgres", "spark", "large")

set.seed(1)
data <- transform(simulate(1e5, 6, active = 3),
  x1 = x1 + 1e8, count = sample(2e9, 1e5), g = sample(c("it's", "back\\slash", "\"c\""), 1e5, TRUE),
  w = runif(1e5)
)
data$x2[1:500] <- NA
data$k <- sample(c(0:4, NA), 1e5, TRUE)
data$p <- sample(c(3L, 6L, 7L), 1e5, TRUE)
data$n <- replace(data$x6, 1:1e4, NaN)

calls <- alist(
  regress(y ~ enter(x1) + stepwise(x2 + x3 + x4 + g + count), data, weights = w),
  regress(y ~ x2 * g + I(x3^2) + log(count) + I(x5 > 0) + factor(round(w)), data, subset = x4 < 1),
  # Engines have their own meanings for these.
  regress(y ~ I(x3 %% 2) + I(x4 %/% 2) + round(k / 2) + as.integer(x5) + pmin(x2, x6), data),
  regress(y ~ pmax(x2, x3, na.rm = TRUE) + I(x4 * (x5 > 0)), data, subset = !k %in% c(1, 2)),
  regress(y ~ x2 + I(g %in% "it's"), data, subset = count / k > 5e8),
  regress(y ~ I(n > 0) + I(count / p) + I(k / p == 1 / 3) + log(k), data, subset = k > 0),
  regress(y ~ is.na(n) + sqrt(x3 + 2), data, subset = is.na(n) | n > 0)
)

compare <- function(engine, table) {
  for (call in calls) {
    ours <- output_tables(eval(call, list(data = table)))
    expected <- output_tables(suppressWarnings(eval(call, list(data = data))))
    for (name in names(ours)) {
      stopifnot(all.equal(ours[[name]][], expected[[name]][names(ours[[name]])], tolerance = 1e-8))
    }
    cat(engine, ": all ", length(ours), " tables agree for ", deparse1(call[[2]]), "\n", sep = "")
  }
}

duck <- DBI::dbConnect(duckdb::duckdb())
as_parquet <- function(query) {
  path <- tempfile(fileext = ".parquet")
  DBI::dbExecute(duck, sprintf("COPY (%s) TO %s", query, DBI::dbQuoteString(duck, path)))
  path
}
from_parquet <- function(path) {
  sprintf("SELECT * FROM read_parquet(%s)", DBI::dbQuoteString(duck, path))
}
duckdb::duckdb_register(duck, "cases", data)
small <- as_parquet("SELECT * REPLACE (COALESCE(n, 'NaN') AS n) FROM cases")

if ("duckdb" %in% parts) compare("DuckDB", dplyr::tbl(duck, dplyr::sql(from_parquet(small))))

if ("postgres" %in% parts) {
  drivers <- list(RPostgres = RPostgres::Postgres(), RPostgreSQL = RPostgreSQL::PostgreSQL())
  for (driver in names(drivers)) {
    server <- DBI::dbConnect(drivers[[driver]],
      host = "127.0.0.1", port = Sys.getenv("PLUMBLINE_POSTGRES"), user = "postgres"
    )
    if (driver == "RPostgres") { # The other would write only 15 digits.
      DBI::dbWriteTable(server, "cases", data, overwrite = TRUE)
      DBI::dbExecute(server, "UPDATE cases SET n = 'NaN' WHERE n IS NULL")
    }
    compare(driver, dplyr::tbl(server, "cases"))
    DBI::dbDisconnect(server)
  }
}

if ("spark" %in% parts) {
  # Spark leaves its log and its catalogue in the working folder.
  previous <- setwd(tempdir())
  config <- list(spark.ui.enabled = "false", spark.driver.host = "127.0.0.1")
  spark <- sparklyr::spark_connect("local[2]", config = config)
  compare("Spark", sparklyr::spark_read_parquet(spark, "cases", small))
  sparklyr::spark_disconnect(spark)
  setwd(previous)
}

if ("large" %in% parts) {
  names <- paste0("x", 1:10)
  large <- from_parquet(as_parquet(sprintf(
    "SELECT %s + random() AS y, * FROM (SELECT %s FROM range(50000000))",
    paste(names, collapse = " + "), toString(paste("random() AS", names))
  )))
  formula <- reformulate(names, "y")
  table <- dplyr::tbl(duck, dplyr::sql(large))
  in_chunks <- function() {
    result <- DBI::dbSendQuery(duck, large)
    on.exit(DBI::dbClearResult(result))
    fit <- biglm::biglm(formula, DBI::dbFetch(result, 1e5))
    while (!DBI::dbHasCompleted(result)) fit <- update(fit, DBI::dbFetch(result, 1e5))
    fit
  }
  heap <- sum(gc(reset = TRUE)[, 2])
  ours <- system.time(added <- peak_megabytes(fit <- regress(formula, table)))[["elapsed"]]
  peer <- system.time(expected <- in_chunks())[["elapsed"]]
  stopifnot(all.equal(coef(fit), coef(expected)))
  report <- "5e7 x 10 from Parquet: plumbline %.1f s, R's heap at most %.0f MB; biglm %.1f s; %.1fx"
  writeLines(sprintf(report, ours, heap + added, peer, peer / ours))
}
DBI::dbDisconnect(duck)
