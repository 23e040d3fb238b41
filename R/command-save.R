# For each keyword of /SAVE, the stems of SPSS's names and our columns.
saved_statistics <- list(
  PRED = c(PRE = "pred"), ADJPRED = c(ADJ = "adjpred"),
  RESID = c(RES = "resid"), DRESID = c(DRE = "dresid"),
  ZPRED = c(ZPR = "zpred"), SEPRED = c(SEP = "sepred"),
  ZRESID = c(ZRE = "zresid"), SRESID = c(SRE = "sresid"), SDRESID = c(SDR = "sdresid"),
  MAHAL = c(MAH = "mahal"), COOK = c(COO = "cook"), LEVER = c(LEV = "lever"),
  COVRATIO = c(COV = "covratio"), DFFIT = c(DFF = "dffit"), SDFIT = c(SDF = "sdfit"),
  DFBETA = c(DFB = "dfbeta"), SDBETA = c(SDB = "sdbeta"),
  MCIN = c(LMCI = "lmci", UMCI = "umci"), ICIN = c(LICI = "lici", UICI = "uici")
)

save_case_statistics <- function(session, spec, outcome, predictors, weights,
                                 centred_leverage = TRUE, keywords = saved_statistics) {
  asked <- c(
    names(spec$save),
    if (!is.null(spec$save$FITS)) c("DFFIT", "SDFIT", "DFBETA", "SDBETA", "COVRATIO")
  )
  asked <- intersect(names(keywords), asked)
  if (length(asked) == 0) {
    return(invisible())
  }
  level <- option_number(spec$criteria$CIN, 95) / 100
  statistics <- unname(unlist(keywords[asked]))
  arguments <- list(quote(result), statistics, level = if (level != .95) level)
  saved <- run_code(session, call("<-", quote(saved), call_with("case_statistics", arguments)))
  if (!centred_leverage && "LEVER" %in% asked) {
    if (!is.null(session$settings$split)) refuse("LEVER cannot be saved while the file is split.")
    if (!isTRUE(spec$origin)) {
      run_code(session, quote(saved$lever <- saved$lever + 1 / nobs(result)))
    }
  }
  if (!is.null(spec$select)) predict_unselected(session, asked, outcome)
  excluded <- excluded_cases(session, weights)
  if (!is.null(excluded)) run_code(session, bquote(saved[.(in_data(excluded)), ] <- NA))
  for (keyword in asked) {
    columns <- keywords[[keyword]]
    chosen <- spec$save[[keyword]]$arguments
    root <- if (length(chosen) > 0) check_new_name(chosen[[1]])
    if (keyword %in% c("DFBETA", "SDBETA")) {
      columns <- coefficient_columns(columns, names(saved), predictors, root %||% names(columns))
    } else if (!is.null(root)) {
      names(columns) <- paste0(if (length(columns) == 2) c("L", "U"), root)
    }
    names <- if (is.null(root)) first_free_names(session, names(columns)) else names(columns)
    for (i in seq_along(columns)) {
      add_variable(session, names[i], data_column(columns[[i]], quote(saved)))
    }
  }
}

# The constant is number 0, and the predictors follow in the command's order.
coefficient_columns <- function(family, available, predictors, stem) {
  columns <- available[startsWith(available, paste0(family, "_"))]
  terms <- gsub("`", "", substring(columns, nchar(family) + 2), fixed = TRUE)
  terms <- sub("^factor[(]([^)]*)[)][^:]*$", "\\1", terms)
  columns <- columns[order(match(terms, c("(Intercept)", predictors)))]
  setNames(columns, paste0(stem, seq_along(columns) - "(Intercept)" %in% terms))
}

# SPSS scores the cases that /SELECT left out, which is how a model is tested on new ones.
predict_unselected <- function(session, asked, outcome) {
  possible <- c("PRED", if (!is_logistic(session$env$result)) "RESID")
  scored <- if (is.null(session$settings$split)) intersect(possible, asked)
  if (length(setdiff(asked, scored)) > 0) {
    caution(
      "{enumerate(setdiff(asked, scored))} will be missing for the cases that SELECT leaves out."
    )
  }
  if (length(scored) == 0) {
    return(invisible())
  }
  predicted <- quote(predict(result, data, type = "response"))
  run_code(session, bquote(saved$pred <- unname(suppressMessages(.(predicted)))))
  if ("RESID" %in% scored) {
    observed <- in_data(valid_values(session, outcome))
    run_code(session, bquote(saved$resid <- .(observed) - saved$pred))
  }
}

# `targets` has the names that the user chose, by variable. `complete` are deleted listwise.
save_z_scores <- function(session, names, targets, complete) {
  listed <- lapply(complete, valid_values, session = session)
  incomplete <- if (!is.null(complete)) call("!", call_with("complete.cases", listed))
  excluded <- any_of(c(excluded_cases(session), incomplete))
  groups <- groups_code(session, session$settings$split)
  design <- list(counts = weights_code(session), groups = groups)
  for (name in names) {
    target <- targets[[name]] %||% first_free_name(session, paste0("Z", name), "ZSC")
    values <- valid_values(session, name)
    if (!is.null(excluded)) values <- call("replace", values, excluded, NA)
    add_variable(session, target, in_data(call_with("spss_z", values, design)))
  }
}
