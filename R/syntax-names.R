# The names of SPSS's commands, and finding one at the start of a piece.

# The function that parses each command that runs. These may stand within DO IF and LOOP.
transformation_parsers <- c(
  "COMPUTE" = "parse_compute", "IF" = "parse_if", "RECODE" = "parse_recode",
  "COUNT" = "parse_count", "SELECT IF" = "parse_select_if",
  "DO IF" = "parse_do_if", "ELSE IF" = "parse_else_if", "ELSE" = "parse_else",
  "END IF" = "parse_end_if", "LOOP" = "parse_loop", "END LOOP" = "parse_end_loop",
  "BREAK" = "parse_break", "DO REPEAT" = "parse_do_repeat", "END REPEAT" = "parse_end_repeat",
  "VECTOR" = "parse_vector", "LEAVE" = "parse_leave", "STRING" = "parse_string",
  "NUMERIC" = "parse_numeric", "MISSING VALUES" = "parse_missing_values",
  "VARIABLE LABELS" = "parse_variable_labels", "VALUE LABELS" = "parse_value_labels",
  "ADD VALUE LABELS" = "parse_add_value_labels", "FORMATS" = "parse_formats", "SET" = "parse_set",
  "PRESERVE" = "parse_preserve", "RESTORE" = "parse_restore"
)

analysis_parsers <- c(
  "REGRESSION" = "parse_regression", "ONEWAY" = "parse_oneway",
  "DESCRIPTIVES" = "parse_descriptives", "CORRELATIONS" = "parse_correlations",
  "PEARSON CORR" = "parse_correlations", "PARTIAL CORR" = "parse_partial_corr",
  "GRAPH" = "parse_graph", "PLOT" = "parse_plot", "PPLOT" = "parse_pplot",
  "TSPLOT" = "parse_tsplot", "PROCESS" = "parse_process", "UNIANOVA" = "parse_unianova",
  "GLM" = "parse_unianova", "T-TEST" = "parse_t_test", "TTEST" = "parse_t_test",
  "LOGISTIC REGRESSION" = "parse_logistic",
  setNames(rep("parse_description", 8), c(
    "FREQUENCIES", "CROSSTABS", "MEANS", "EXAMINE", "RELIABILITY", "GGRAPH", "NONPAR CORR",
    "CURVEFIT"
  ))
)

# These read the cases, so the transformations before them are run, and they end TEMPORARY.
procedure_parsers <- c(
  analysis_parsers,
  "AGGREGATE" = "parse_aggregate", "RANK" = "parse_rank",
  "AUTORECODE" = "parse_autorecode", "RMV" = "parse_rmv", "VARSTOCASES" = "parse_varstocases",
  "SPSSINC CREATE DUMMIES" = "parse_create_dummies", "SAVE" = "parse_save"
)

other_parsers <- c(
  "GET" = "parse_get", "GET DATA" = "parse_get_data", "DATA LIST" = "parse_data_list",
  "BEGIN DATA" = "parse_begin_data", "NEW FILE" = "parse_new_file", "DATASET" = "parse_dataset",
  "FILE HANDLE" = "parse_file_handle", "MATCH FILES" = "parse_match_files",
  "ADD FILES" = "parse_add_files", "FILTER" = "parse_filter", "USE ALL" = "parse_use_all",
  "WEIGHT" = "parse_weight", "SPLIT FILE" = "parse_split_file", "SORT CASES" = "parse_sort_cases",
  "SORT" = "parse_sort_cases", "N OF CASES" = "parse_n_of_cases", "TEMPORARY" = "parse_temporary",
  "EXECUTE" = "parse_execute", "RENAME VARIABLES" = "parse_rename_variables",
  "DELETE VARIABLES" = "parse_delete_variables", "ALTER TYPE" = "parse_alter_type",
  "BOOTSTRAP" = "parse_bootstrap", "SAMPLE" = "parse_sample", "CD" = "parse_cd"
)

command_list <- function(...) unlist(strsplit(c(...), ", ", fixed = TRUE))

# Housekeeping that changes no data and no number.
ignored_commands <- command_list(
  "VARIABLE LEVEL, VARIABLE WIDTH, VARIABLE ALIGNMENT, VARIABLE ROLE, VARIABLE ATTRIBUTE, CACHE",
  "DATAFILE ATTRIBUTE, TITLE, SUBTITLE, OUTPUT, OMS, OMSEND, OMSINFO, OMSLOG, DISPLAY, SHOW",
  "ECHO, PRINT FORMATS, WRITE FORMATS, FILE LABEL, DOCUMENT, ADD DOCUMENT, DROP DOCUMENTS, TSET",
  "TSHOW, MRSETS, SYSFILE INFO, DEFINE, INSERT, INCLUDE, BEGIN GPL, MODEL NAME, PERMISSIONS"
)

# Commands that write out the cases as they pass.
skipped_transformations <- command_list("PRINT, WRITE, XSAVE, ERASE")

skipped_procedures <- command_list(
  "LIST, SUMMARIZE, CTABLES, NPAR TESTS",
  "MIXED, FACTOR, MATRIX, SPSSINC, STATS, 2SLS, ACF, ALSCAL, ANACOR, ANOVA, AREG, ARIMA, BAYES",
  "CASEPLOT, CATPCA, CATREG, CCF, CLUSTER, CNLR, CODEBOOK, CONJOINT, CORRESPONDENCE, COXREG",
  "CSCOXREG, CSDESCRIPTIVES, CSGLM, CSLOGISTIC, CSORDINAL, CSPLAN, CSTABULATE, DETECTANOMALY",
  "DISCRIMINANT, EXPORT, EXSMOOTH, FIT, GENLIN, GENLINMIXED, GENLOG, HILOGLINEAR, HOMALS, IGRAPH",
  "KM, KNN, LINEAR, LOGLINEAR, MANOVA, META, MLP, MODEL PROGRAM, MULT RESPONSE, MULTIPLE",
  "MVA, NAIVEBAYES, NLR, NOMREG, NPTESTS, OLAP CUBES, OVERALS, PACF, PLS, PLUM, POWER, PREFSCAL",
  "PRINCALS, PROBIT, PROPORTIONS, PROXIMITIES, PROXSCAL, QUANTILE REGRESSION, QUICK CLUSTER",
  "RATIO STATISTICS, RBF, REPORT, ROC, SAVE TRANSLATE, SEASON, SELECTPRED, SPCHART, SPECTRA",
  "SURVIVAL, TABLES, TREE, TSAPPLY, TSMODEL, TWOSTEP CLUSTER, VALIDATEDATA, VARCOMP, WLS, XGRAPH"
)

# These change the data in ways that we do not follow, or run other programs.
refused_commands <- command_list(
  "ADP, APPLY DICTIONARY, BEGIN PROGRAM, CASESTOVARS, CLEAR TRANSFORMATIONS, CREATE, CSSELECT",
  "DATE, END CASE, END FILE, END INPUT PROGRAM, END MATRIX, FILE TYPE, FINISH, FLIP, FUZZY",
  "GET CAPTURE",
  "GET SAS, GET STATA, GET TRANSLATE, HOST, IMPORT, INPUT PROGRAM, MATRIX DATA, MCONVERT",
  "MODIFY VARS, OPTIMAL BINNING, ORTHOPLAN, RECORD TYPE, REPEATING DATA, REREAD, SCRIPT",
  "SORT VARIABLES, SPSSINC ANON, SPSSINC GETURI, SPSSINC PROCESS FILES, SPSSINC PROGRAM",
  "SPSSINC RAKE, SPSSINC RECODEEX, SPSSINC SELECT VARIABLES, SPSSINC TRANS, STAR JOIN",
  "STATS CARTPROD, STATS DATASET, STATS GET, STATS IF, STATS OPEN PROJECT, UPDATE, USE"
)

command_parsers <- c(procedure_parsers, transformation_parsers, other_parsers)

# Where an abbreviation fits several, the first of them is meant.
command_names <- c(
  names(command_parsers), skipped_procedures, ignored_commands, skipped_transformations,
  refused_commands
)

command_words <- strsplit(sub("^2", "2 ", gsub("-", " - ", command_names, fixed = TRUE)), " ")

command_openers <- vapply(command_words, `[`, "", 1)

# The `name` of the command that some words begin with, and its `size` in words, or NULL.
match_command <- function(words) {
  if (words[1] == "N" && grepl("^[0-9]", words[2])) {
    return(list(name = "N OF CASES", size = 1))
  }
  fit <- function(own) {
    typed <- words[seq_along(own)]
    all(abbreviates(typed, own)) * (2 * length(own) + identical(typed, own))
  }
  candidates <- which(abbreviates(words[1], command_openers))
  fits <- vapply(command_words[candidates], fit, 0)
  if (any(fits > 0)) {
    best <- candidates[which.max(fits)]
    list(name = command_names[best], size = length(command_words[[best]]))
  }
}

# The command that some words are a slip for, or NULL.
misspelt_command <- function(words) {
  known <- seq_along(command_parsers)
  typed <- vapply(lengths(command_words[known]), function(size) {
    paste(utils::head(words, size), collapse = " ")
  }, "")
  distances <- mapply(utils::adist, typed, command_names[known])
  near <- which(distances <= (nchar(command_names[known]) >= 5) + (nchar(typed) >= 11))
  if (length(near) > 0) list(typed = typed[near[1]], name = command_names[near[1]])
}
