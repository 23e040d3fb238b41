# Running commands in a session.

run_commands <- function(session, commands, announce = TRUE) {
  refused <- Find(function(command) command$status == "refused", commands)
  if (!is.null(refused)) refuse("{refused$reasons}")
  for (command in commands) {
    for (reason in if (announce) command$reasons) caution("{reason}")
    if (!is.null(command$run)) run_command(session, command)
  }
}

run_command <- function(session, command) {
  session$command <- command
  is_procedure <- command$name %in% c(names(procedure_parsers), skipped_procedures)
  note <- if (command$status == "skipped") command$reasons[1]
  may_pass <- is_dispensable(session, command)
  tryCatch(
    at_position(command, {
      if (is_procedure && is.null(note)) start_procedure(session, command$saves)
      command$run(session)
    }),
    plumbline_absent = function(error) {
      if (!may_pass) stop(error)
      note <<- paste(conditionMessage(error), "So", command$name, "is skipped.")
      caution("{note}")
      if (!is_procedure) session$withheld[command$words[2]] <- skipped_title(command)
    }
  )
  if (is_procedure) {
    at_position(command, finish_reading(session))
    if (!is.null(note)) add_output(session, list(title = command$name, note = note))
    session$bootstrap <- NULL
  }
}

# SPSS goes on after a command that lacks a variable. So do we, if that can change nothing that
# exists, and if the data has served some analysis. Until then it is probably the wrong data.
is_dispensable <- function(session, command) {
  length(session$results) > 0 && if (command$name == "COMPUTE") {
    command$words[3] == "=" && length(session$open) == 0 && !is_scratch(command$words[2]) &&
      is.na(variable_id(session, command$words[2])) && sum(command$words == command$words[2]) == 1
  } else {
    command$name %in% names(analysis_parsers) && !command$saves
  }
}
