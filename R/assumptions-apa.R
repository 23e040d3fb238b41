assumption_sentences <- function(fit, rules, robust) {
  checks <- assumptions(fit, rules)
  topics <- vapply(assumption_checks(), function(check) as.character(check$topic), "")
  minor <- startsWith(topics, "the number") %in% TRUE
  assumption_topics <- na.omit(unique(c(topics[6:12], topics[!minor], topics)))
  worst <- vapply(assumption_topics, function(topic) {
    max(0L, match(checks$verdict[topics %in% topic], verdicts), na.rm = TRUE)
  }, 0L)
  # These are worth a word only when something is wrong.
  routine <- !assumption_topics %in% topics[minor]
  mended <- robust & assumption_topics == "equal variance" & worst > 1
  worst[mended] <- -1
  say <- function(sentence, which) {
    if (any(which)) sprintf(sentence, enumerate(assumption_topics[which]))
  }
  c(
    say("Diagnostic checks showed no problem with %s.", worst == 1 & routine),
    say("The errors did not have %s, which the tests above do not assume.", mended),
    say("There was some doubt about %s.", worst == 2),
    say(
      "There was a clear problem with %s, so these results should be read with caution.", worst == 3
    ),
    say("The data did not allow checks of %s.", worst == 0 & routine)
  )
}
