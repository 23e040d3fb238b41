run_in_pspp <- function(program) {
  saved <- withr::local_tempfile(fileext = ".sav")
  file <- withr::local_tempfile(lines = c(program, sprintf("SAVE OUTFILE='%s'.", saved)))
  system2("pspp", shQuote(file), stdout = FALSE, stderr = FALSE)
  lapply(haven::read_sav(saved, user_na = TRUE), function(x) c(unclass(x)))
}

# Transformations of a, b, c and d, in all the ways that can bear on each other.
random_program <- function() {
  pick <- function(...) sample(c(...), 1)
  variable <- function() pick("a", "b", "c", "d")
  number <- function(depth = 2) {
    if (depth == 0 || runif(1) < .3) {
      return(pick(variable(), variable(), sample(0:4, 1), "#s", sprintf("LAG(%s)", variable())))
    }
    form <- pick("(%s + %s)", "(%s - %s)", paste0(c("SUM", "MAX", "MEAN.2", "NMISS"), "(%s, %s)"))
    sprintf(form, number(depth - 1), number(depth - 1))
  }
  test <- function() {
    one <- function() paste(number(1), pick("<", ">=", "=", "~="), number(1))
    pick(one(), one(), paste(one(), pick("AND", "OR"), one()), sprintf("MISSING(%s)", variable()))
  }
  commands <- function(count, depth) unlist(lapply(seq_len(count), function(i) command(depth)))
  # PSPP stops at a SELECT IF within a loop.
  without_select <- function(...) grep("^SELECT", c(...), value = TRUE, invert = TRUE)
  command <- function(depth) {
    shares <- c(3, 2, 1, .4, 1, 1, if (depth > 0) c(2, 1, 1))
    switch(sample(length(shares), 1, prob = shares),
      sprintf("COMPUTE %s = %s.", pick(variable(), variable(), "#s"), number()),
      sprintf("IF (%s) %s = %s.", test(), pick(variable(), "#s"), number()),
      sprintf("RECODE %s (MISSING = 2) (1 THRU 2 = 4) (4 = SYSMIS).", variable()),
      sprintf("SELECT IF (%s) OR MISSING(a) OR b < 3.", test()),
      sprintf("COMPUTE v(%s) = v(%d) + $CASENUM.", pick("1", "2", "a"), sample(4, 1)),
      sprintf("MISSING VALUES %s (%d).", variable(), sample(0:4, 1)),
      c(
        sprintf("DO IF %s.", test()), commands(2, depth - 1), sprintf("ELSE IF %s.", test()),
        commands(1, depth - 1), "ELSE.", commands(1, depth - 1), "END IF."
      ),
      without_select(
        sprintf("LOOP #i%d = 1 TO %s.", depth, pick("2", "3", "MIN(c, 3)")), commands(1, depth - 1),
        sprintf("DO IF %s.", test()), "BREAK.", "END IF.", commands(1, depth - 1),
        pick("END LOOP.", sprintf("END LOOP IF %s.", test()))
      ),
      c("DO REPEAT r = a TO c / k = 1 TO 3.", "IF (r = k) r = d.", "END REPEAT.")
    )
  }
  cases <- replicate(8, paste(sample(c(0:4, "."), 4, TRUE), collapse = " "))
  pass <- function() c("VECTOR v = a TO d.", "COMPUTE #s = #s + 0.", commands(4, 2), "EXECUTE.")
  ending <- sample(list(
    "AGGREGATE OUTFILE=* /BREAK=a /m=MEAN(b) /s=SD(c) /t=SUM(d) /n=N /k=NMISS(b) /p=PGT(c, 1).",
    "AGGREGATE OUTFILE=* /BREAK=a b /l=MIN(c) /h=MAX(c) /f=FIRST(d) /e=MEDIAN(d).",
    "COUNT n = a b (1) c (2 THRU HI) d (MISSING).", "AUTORECODE a /INTO n /DESCENDING.",
    "RANK b (D) /RANK /NTILES(3) INTO n /PERCENT INTO p /NORMAL INTO z.", "SORT CASES BY b (D) c.",
    c("SORT CASES BY a.", "MATCH FILES FILE=* /BY a /FIRST=f /LAST=l /DROP=d.")
  ), 1)[[1]]
  c(inline("a b c d", cases), pass(), pass(), ending)
}
