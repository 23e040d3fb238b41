#' Album sales (simulated)
#'
#' 200 simulated albums whose means, SDs and correlations equal those of the example in Andy Field's
#' regression lectures. So every table that depends on those figures alone, such as Model Summary,
#' ANOVA and Coefficients, is the lecture's. Residuals, outliers and plots are not the lecture's.
#'
#' @format A data frame. To keep those figures exact, no value is rounded.
#' * `sales`: copies sold, in thousands.
#' * `adverts`: the advertising budget, in thousands of pounds.
#' * `airplay`: plays on the radio in the week before release.
#' * `image`: a rating of the band's image, from 0 to 10.
#' @source The figures are from the album sales data of Field, A., *Discovering Statistics Using IBM
#'   SPSS Statistics* (Sage). The cases are made by `tools/simulate-data.R` in the package's source.
#' @examples
#' regress(sales ~ enter(adverts) + enter(airplay + image), album_sales)
"album_sales"

#' A questionnaire on stress and burnout (simulated)
#'
#' The answers of 260 simulated students, for practice. They say nothing about real ones. Stress was
#' made to cost sleep, both to feed burnout, and support to soften the effect of stress.
#'
#' @format A data frame. Items run from 1 (strongly disagree) to 5 (strongly agree).
#'
#' | Variable | Question |
#' |---|---|
#' | `age`, `gender`, `year` | Age in years, gender, and year of study |
#' | `job_hours` | Hours of paid work in a week |
#' | `sleep` | Hours of sleep in a night. Those who work long hours more often left it blank. |
#' | `stress1` | I have more to do than I can manage. |
#' | `stress2` | Deadlines keep me on edge. |
#' | `stress3` | I feel on top of things. (To be reversed.) |
#' | `stress4` | I find it hard to switch off. |
#' | `support1` | Someone listens when my week goes badly. |
#' | `support2` | I know whom to ask for help. |
#' | `support3` | People around me want me to do well. |
#' | `burnout1` | My course wears me out. |
#' | `burnout2` | I have stopped caring about my marks. |
#' | `burnout3` | I wonder what my studies are for. |
#' | `burnout4` | I look forward to my classes. (To be reversed.) |
#' | `leaving` | Have you thought seriously about leaving your course? |
#' @source `tools/simulate-data.R` in the package's source. The same data are in the file
#'   `system.file("extdata", "student_survey.csv", package = "plumbline")`.
#' @examples
#' scale_reliability(~ support1 + support2 + support3, student_survey)
"student_survey"
