assumptions_table <- function(judgement, report, rules) {
  rows <- judgement$rows
  rows$rule <- vapply(rows$rule, function(check) rule_text(check, c(check$limits, rules)), "")
  with_concerns <- paste0(rows$finding, " (", rows$concerns, ")")
  shown <- ifelse(
    nzchar(rows$concerns) & !startsWith(rows$check, "influence"), with_concerns, rows$finding
  )
  title <- paste("Assumptions of the Model of", report$labels$outcome)
  new_table(rows[!names(rows) %in% c("other_sets", "topic")], title,
    stubs = list(check = stub("Check", capitalise(rows$check))),
    columns = list(
      verdict = stub("Verdict"), finding = stub("Finding", shown), rule = stub("Rule")
    ),
    notes = unname(c(remedy_notes(rows), other_sets_notes(rows), list(cutoffs_note(rules))))
  )
}

remedy_notes <- function(rows) {
  troubled <- which(is_troubling(rows$verdict))
  look <- ifelse(nzchar(rows$plot), sprintf("Look at plot(fit, \"%s\"). ", rows$plot), "")
  Map(footnote, paste0(rows$risk, " ", look, rows$remedy)[troubled], "verdict", troubled)
}

other_sets_notes <- function(rows) {
  dependent <- which(rows$depends_on_set)
  texts <- sprintf("This depends on the cut-offs: it is %s.", rows$other_sets[dependent])
  Map(footnote, texts, "check", dependent)
}

cutoffs_note <- function(rules) {
  own <- if (length(rules$overridden) > 0) paste(", with your own", enumerate(rules$overridden))
  remark(paste0(
    "Cut-offs: the ", rules$set, " set", own, ". ",
    "\"Met\" means that the data show no problem, not that there is none."
  ))
}
