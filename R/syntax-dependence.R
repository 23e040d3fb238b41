# Which transformations must run case by case. SPSS takes each case through them all before the
# next, so LAG sees the case before as it ended up, and $CASENUM counts only the cases that were
# kept. Scratch and LEAVE variables start each case with the last one's value.

# The positions of the shortest run of nodes that holds every such dependence.
dependent_span <- function(session, nodes, effects) {
  last_write <- integer(length(session$variables))
  for (i in seq_along(nodes)) last_write[effects[[i]]$ids] <- i
  last_select <- max(0, which(vapply(effects, function(own) "select" %in% own$types, NA)))
  spans <- lapply(seq_along(nodes), function(i) {
    marks <- effects[[i]]$marks
    marks <- read_marks(marks[startsWith(marks, "lag") | marks == "casenum"])
    last <- max(0, if (length(marks$kind) > 0) last_select, last_write[marks$id], na.rm = TRUE)
    if (last >= i) c(i, last)
  })
  for (id in inherited_ids(session, nodes)) {
    uses <- function(own) id %in% c(own$ids, read_marks(own$marks)$id)
    if (last_write[id] > 0) spans <- c(spans, list(c(Position(uses, effects), last_write[id])))
  }
  ends <- unlist(spans)
  if (length(ends) > 0) min(ends):max(ends)
}

carried_ids <- function(session) {
  new <- seq_along(session$variables) > session$made
  which(new)[vapply(session$variables[new], function(entry) isTRUE(entry$carried), NA)]
}

# The carried variables that a case may read, or end with, before it has set them.
inherited_ids <- function(session, nodes) {
  carried <- carried_ids(session)
  inherited <- integer()
  read <- function(code, set) {
    inherited <<- union(inherited, setdiff(intersect(read_marks(all.vars(code))$id, carried), set))
  }
  follow <- function(nodes, set) {
    for (node in nodes) {
      if (node$type == "loop") {
        read(node_code(node[c("from", "to", "by")]), set)
        set <- c(set, node$ids)
        read(node$test, set)
        read(node$until, follow(node$body, set))
        next
      }
      read(node_code(node), set)
      for (branch in node$branches) follow(branch$body, set)
      if (node$type == "assign" && is.null(node$test %||% node$index)) set <- c(set, node$ids)
    }
    set
  }
  if (length(carried) == 0) {
    return(inherited)
  }
  unset <- setdiff(carried, follow(nodes, integer()))
  union(inherited, unset[!is_scratch(session$keys[unset])])
}
