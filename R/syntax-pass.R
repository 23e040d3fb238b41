# Reading the cases: the transformations that wait are translated and run.

run_queue <- function(session) {
  nodes <- session$queue
  session$queue <- list()
  effects <- lapply(nodes, node_effects)
  span <- dependent_span(session, nodes, effects)
  for (i in setdiff(seq_along(nodes), span[-1])) {
    at_position(nodes[[i]]$command, if (i %in% span) {
      run_by_case(session, nodes[span], bind_fields(effects[span]))
    } else {
      run_at_once(session, nodes[[i]], effects[[i]])
    })
  }
  if (length(session$variables) > 0) close_pass(session)
}

run_at_once <- function(session, node, effects) {
  is_simple <- node$type == "assign" && is.null(node$index)
  lagged <- read_marks(grep("^lag", effects$marks, value = TRUE))$id
  make_variables(session, max(0, effects$ids - is_simple, lagged))
  if (!is_simple) in_seconds(session, effects$ids)
  scope <- list(session = session, one = FALSE, depth = 0)
  for (statement in top_statements(node, effects, scope)) run_code(session, statement)
  session$made <- max(session$made, effects$ids)
}

top_statements <- function(node, effects, scope) {
  c(if ("loop" %in% effects$types) quote(.passes <- 0), node_statements(node, scope))
}

run_by_case <- function(session, nodes, effects) {
  ids <- sort(unique(c(1, effects$ids, read_marks(effects$marks)$id)))
  make_variables(session, max(ids))
  names <- names(session$variables)
  scope <- list(session = session, one = TRUE, depth = 0)
  statements <- lapply(nodes, function(node) top_statements(node, node_effects(node), scope))
  step <- quote(function(data, lag_of, .casenum) NULL)
  step[[3]] <- as.call(c(quote(`{`), unlist(statements), quote(data)))
  inputs <- call_with("list", lapply(setNames(nm = names[ids]), stored_values, session = session))
  written <- names[sort(unique(effects$ids))]
  carried <- Filter(function(name) isTRUE(session$variables[[name]]$carried), written)
  arguments <- list(in_data(inputs), step[1:3], carried = if (length(carried) > 0) carried)
  run_code(session, call("<-", quote(cases), call_with("spss_by_case", arguments)))
  for (name in written) run_code(session, set_column(name, data_column(name, quote(cases))))
  if ("select" %in% effects$types) run_code(session, take_cases_code(session, quote(cases$.kept)))
}

# Adds to the data those of the first `count` variables that it lacks.
make_variables <- function(session, count) {
  if (count <= session$made) {
    return(invisible())
  }
  lacking <- session$variables[(session$made + 1):count]
  firsts <- lapply(lacking, first_value)
  runs <- rle(vapply(firsts, deparse, ""))$lengths
  for (run in split(seq_along(firsts), rep(seq_along(runs), runs))) {
    names <- names(lacking)[run]
    first <- as_column(firsts[[run[1]]])
    run_code(session, if (length(run) == 1) {
      set_column(names, first)
    } else {
      bquote(data[.(names)] <- list(.(first)))
    })
  }
  session$made <- count
}

# Code that is written before it runs must find these variables as it leaves them.
in_seconds <- function(session, ids) {
  for (name in names(session$variables)[ids]) {
    if (is_time(.subset2(session$env$data, name))) {
      run_code(session, set_column(name, in_data(stored_values(session, name))))
    }
  }
}

# Scratch variables, masks, vectors and LEAVE last for one pass.
close_pass <- function(session) {
  make_variables(session, length(session$variables))
  write_descriptions(session)
  scratch <- is_scratch(session$keys)
  masks <- grep("^[.](if|loop|to|by)[0-9]+$", names(session$env$data), value = TRUE)
  passing <- c(names(session$variables)[scratch], setdiff(masks, names(session$variables)))
  if (length(passing) > 0) run_code(session, bquote(data[.(passing)] <- NULL))
  for (id in session$left) session$variables[[id]]$carried <- NULL
  if (any(scratch)) {
    session$variables <- session$variables[!scratch]
    session$keys <- session$keys[!scratch]
  }
  if (!is.null(session$case_limit)) {
    first <- bquote(seq_len(min(nrow(data), .(session$case_limit))))
    run_code(session, take_cases_code(session, first))
  }
  session$made <- length(session$variables)
  session$vectors <- list()
  session$left <- session$case_limit <- NULL
}

# What every procedure does first. One that `saves` variables must know which cases stayed.
start_procedure <- function(session, saves = FALSE) {
  session_data(session)
  if (saves && !is.null(session$permanent) && is.null(session$env$data[[".case"]])) {
    run_code(session, quote(data$.case <- seq_len(nrow(data))))
  }
  run_queue(session)
  if (!is.null(session$permanent)) session$permanent$before <- names(session$variables)
}

# What it does last. The variables that it saved outlast TEMPORARY.
end_temporary <- function(session) {
  write_descriptions(session)
  permanent <- session$permanent
  if (is.null(permanent)) {
    return(invisible())
  }
  saved <- setdiff(names(session$variables), permanent$before %||% names(session$variables))
  for (name in saved) {
    values <- bquote(spss_take(.(data_column(name)), match(seq_len(nrow(permanent)), data$.case)))
    run_code(session, set_column(name, values, quote(permanent)))
  }
  run_code(session, quote(data <- permanent))
  known <- c(permanent$variables, session$variables[saved])
  adopt_state(session, c(dictionary_of(session$env$data, known), permanent["settings"]))
}

# As EXECUTE does. With no data there is nothing to read.
finish_reading <- function(session) {
  if (is.null(session$lost)) {
    run_queue(session)
    end_temporary(session)
  }
}
