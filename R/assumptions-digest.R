# The checks that were not met, for the end of a summary.
assumptions_digest <- function(fit) {
  all <- assumptions(fit)
  rows <- all[is_troubling(all$verdict), c("check", "verdict", "finding")]
  counts <- table(factor(all$verdict, c(verdicts, "not testable")))
  new_table(rows, "Assumptions",
    stubs = list(check = stub("Check", capitalise(rows$check))),
    columns = list(verdict = stub("Verdict"), finding = stub("Finding")),
    notes = list(remark(paste0(
      "Of ", nrow(all), " checks: ", enumerate(paste(counts, names(counts))[counts > 0]),
      ". See assumptions() for the rules and remedies."
    )))
  )
}
