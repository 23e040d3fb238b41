# What a one-way ANOVA's tables share.

label_of_level <- function(groups, level) groups$label[match(level, groups$level)]

outcome_note <- function(x) footnote(paste("Dependent Variable:", variable_labels(x$frame)[1]))

outcome_decimals <- function(x) variable_decimals(x$frame, names(x$frame)[1])
