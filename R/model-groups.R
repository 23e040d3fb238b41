# Fitting many groups at once. They share one design, one call of the core, and for each final model
# one outline of its fit.

# A fit for each set of `rows` of a source, with its call from `call_of(group, frame)`. It is NULL
# for a group that needs its own design or has something to be told, and must use fit_frame().
fit_groups <- function(source, rows, plan, settings, call_of) {
  fits <- vector("list", length(rows))
  sample <- if (can_share_design(source, settings)) shared_sample(source, rows, settings)
  if (is.null(sample)) {
    return(fits)
  }
  frame <- sample$frame
  group <- sample$group
  sizes <- tabulate(group, length(rows))
  cases <- count_by(group, length(rows), row_counts(frame))
  traced <- core_group_paths(
    c(sample$design$columns, list(frame_outcome(frame))), row_weights(frame), sizes,
    cases * suits_design(sample, sizes, cases), plan_options(sample, plan, settings)
  )
  usable <- which(
    vapply(traced, function(own) !is.null(own) && !needs_precision(own$moments, own$path), NA)
  )
  frames <- group_frames(source, sample, rows[usable], settings$na_action)
  outlines <- new.env()
  selects <- selects(plan)
  fits[usable] <- map_with_progress(seq_along(usable), "Groups", function(i) {
    own <- traced[[usable[i]]]
    own$frame <- frames[[i]]
    key <- if (selects) toString(
      c("moves", unlist(own$path$steps[c("entered", "removed")]))
    ) else "all"
    if (is.null(outlines[[key]])) {
      outlines[[key]] <- group_outline(own, sample$design, plan, settings)
    }
    if (is.list(outlines[[key]])) fill_fit(outlines[[key]], own, call_of(usable[i], own$frame))
  })
  fits
}

# Not if anything is computed from a group's own cases.
can_share_design <- function(source, settings) {
  length(source$dependent) == 0 && source$by_condition && is.null(settings$center) &&
    settings$missing == "listwise" && is.character(settings$na_action) &&
    !identical(settings$criteria$information, "bic")
}

# The sample of all the groups one after another, with each row's `group`. NULL at any fault.
shared_sample <- function(source, rows, settings) {
  all <- unlist(rows, use.names = FALSE)
  sample <- tryCatch(
    linear_sample(take_rows(source$frame, all), settings), plumbline_error = function(error) NULL
  )
  if (!is.null(sample)) {
    sample$group <- rep(seq_along(rows), lengths(rows))
    dropped <- attr(sample$frame, "na.action")
    if (!is.null(dropped)) sample$group <- sample$group[-dropped]
  }
  if (length(uncodable_terms(sample$design)) == 0) sample
}

# Whether each group has every level of every factor, and cases enough not to be refused.
suits_design <- function(sample, sizes, cases) {
  suits <- cases >= pmin(sizes, length(sample$design$names) + 2)
  for (name in names(sample$design$levels)) {
    count <- length(sample$design$levels[[name]])
    cells <- (sample$group - 1) * count + as.integer(as_groups(sample$frame[[name]]))
    suits <- suits & count <= 0.9 * sizes & tabulate(
      sample$group[!duplicated(cells)], length(sizes)
    ) == count
  }
  suits
}

# Each group's complete cases, with the others left out as drop_incomplete() leaves them.
group_frames <- function(source, sample, rows, action) {
  frame <- sample$frame
  attr(frame, "na.action") <- attr(frame, "left_out") <- NULL
  place <- replace(integer(nrow(source$frame)), attr(frame, "cases"), seq_len(nrow(frame)))
  places <- lapply(rows, function(own) place[own])
  gaps <- lapply(places, function(own) if (min(own) == 0) which(own == 0))
  partial <- which(lengths(gaps) > 0)
  places[partial] <- Map(`[`, places[partial], lapply(gaps[partial], `-`))
  frames <- split_rows(frame, places)
  left_out <- split_rows(source$frame, Map(`[`, rows[partial], gaps[partial]))
  frames[partial] <- Map(
    with_left_out, frames[partial], left_out, gaps[partial], action[length(partial) > 0]
  )
  frames
}

# FALSE if the group's models cannot be coded.
group_outline <- function(sample, design, plan, settings) {
  sample[c("design", "source")] <- list(design, "rows")
  tryCatch(
    outline_fit(with_path(sample, plan, sample$path), plan, settings),
    plumbline_error = function(error) FALSE
  )
}

# The fits in runs of neighbours that have the same one model, with every term and an error to test
# against. Any other is a run by itself.
runs_of_fits <- function(fits, same_losses) {
  traits <- lapply(fits, function(fit) {
    fit <- unclass(fit)
    state <- fit$plumbline
    sse <- state$steps$sse
    plain <- length(sse) == 1 && sse > 0 && fit$df.residual > 0 && state$source == "rows" &&
      length(state$solution$columns) == length(state$design$names) + 1 && !any(fit$weights == 0) &&
      !(same_losses && !is.null(fit$na.action))
    if (plain) list(fit$terms, state$design, state$steps$forced, state$steps$fragile)
  })
  alike <- mapply(identical, traits, c(list(NULL), traits[-length(traits)])) & lengths(traits) > 0
  first <- Find(length, traits)
  has_products <- any(attr(first[[1]], "order") > 1)
  unname(split(unname(c(fits)), cumsum(!alike | has_products)))
}

# A report whose models are those of a run's fits.
run_report <- function(fits, keywords, level) {
  states <- lapply(fits, .subset2, "plumbline")
  steps <- lapply(states, `[[`, "steps")
  samples <- lapply(states, `[[`, "moments")
  joined <- lapply(setNames(nm = names(steps[[1]])), function(name) {
    unlist(lapply(steps, `[[`, name), recursive = FALSE)
  })
  shared <- c(
    "fit", "plan", "design", "settings", "source", "endings", "frame", "level", "keywords", "vcov",
    "constant", "names", "labels", "command_order", "columns"
  )
  report <- mget(shared, new_report(fits[[1]], keywords, level))
  n <- vapply(samples, `[[`, 0, "n")
  df <- n - fits[[1]]$rank
  report$columns <- rep(report$columns, length(fits))
  c(report, list(
    steps = joined, samples = samples, models = seq_along(fits), n = n, df = df,
    mse = joined$sse / df, error = joined$sse / df, total = joined$sse + joined$explained,
    descriptions = lapply(
      seq_along(fits), function(i) list(model = i, solution = states[[i]]$solution)
    )
  ))
}
