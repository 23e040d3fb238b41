# The checks that were not met, for the end of a summary.
assumptions_digest <- function(judgement) {
  all <- judgement$rows
  rows <- lapply(all[c("check", "verdict", "finding")], `[`, is_troubling(all$verdict))
  counts <- vapply(c(verdicts, "not testable"), function(verdict) sum(all$verdict == verdict), 0)
  new_table(rows, "Assumptions",
    stubs = list(check = stub("Check", capitalise(rows$check))),
    columns = list(verdict = stub("Verdict"), finding = stub("Finding")),
    notes = list(remark(paste0(
      "Of ", length(all$check), " checks: ", enumerate(paste(counts, names(counts))[counts > 0]),
      ". See assumptions() for the rules and remedies."
    )))
  )
}
