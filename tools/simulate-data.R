# Makes the simulated data sets in data/ and inst/extdata. Run it from the package's folder.

# The album sales have the published means, SDs and correlations exactly.
album_means <- c(sales = 193.2, adverts = 614.412255, airplay = 27.5, image = 6.77)
album_sds <- c(80.69895667256, 485.65520796102, 12.26958489794, 1.39528999525)
album_correlations <- diag(4)
album_correlations[upper.tri(album_correlations)] <- c(
  .578487741982, .598918797599, .101882810327, .326111052238, .080751507009, .181988633026
)

# Independent draws of a likely shape are made exactly uncorrelated, and then given those figures.
# Sales come last, so that the predictors keep their shapes and the errors stay normal.
draw_albums <- function(seed, n = 200) {
  set.seed(seed)
  draws <- cbind(rgamma(n, 1.6), rbeta(n, 3, 3.5), rbeta(n, 7, 3), rnorm(n))
  draws[169, 4] <- 3.6 # One surprise hit, for the lesson on outliers.
  uncorrelated <- scale(draws) %*% solve(chol(cor(draws)))
  order <- c(2, 3, 4, 1)
  correlations <- album_correlations + t(album_correlations) - diag(4)
  z <- (uncorrelated %*% chol(correlations[order, order]))[, order(order)]
  setNames(as.data.frame(t(t(z) * album_sds + album_means)), names(album_means))
}

is_possible <- function(albums) min(albums) > 0 && max(albums$image) <= 10

album_sales <- Find(is_possible, lapply(1:200, draw_albums))
save(album_sales, file = "data/album_sales.rda", compress = "xz", version = 2)

# A questionnaire. Stress costs sleep, both feed burnout, and support softens the effect of stress.
set.seed(21)
n <- 260
job_hours <- round(rbinom(n, 1, .65) * rgamma(n, 5, 1 / 2.6))
support <- rnorm(n)
stress <- scale(.035 * job_hours - .2 * support + rnorm(n))[, 1]
sleep <- round(2 * (7 - .45 * stress + rnorm(n, 0, .85))) / 2
burnout <- scale(
  .42 * stress - .24 * support - .24 * stress * support - .26 * (sleep - 7) + rnorm(n, 0, .7)
)[, 1]

items <- function(trait, name, loadings) {
  answers <- lapply(loadings, function(loading) {
    as.integer(pmin(pmax(round(3 + loading * trait + rnorm(n, 0, .62)), 1), 5))
  })
  setNames(answers, paste0(name, seq_along(loadings)))
}

student_survey <- data.frame(
  age = as.integer(18 + rnbinom(n, 2, .4)),
  gender = sample(c("woman", "man", "other"), n, replace = TRUE, prob = c(.6, .36, .04)),
  year = sample(c("first", "second", "third"), n, replace = TRUE),
  job_hours = as.integer(job_hours), sleep,
  items(stress, "stress", c(.85, .8, -.8, .75)), items(support, "support", c(.85, .8, .8)),
  items(burnout, "burnout", c(.85, .8, .8, -.75)),
  leaving = ifelse(runif(n) < plogis(-1.4 + 1.1 * burnout + .04 * job_hours), "yes", "no")
)
# Those who work long hours more often skip the question on sleep. Other gaps fall by chance.
student_survey$sleep[runif(n) < plogis(-3.6 + .14 * job_hours)] <- NA
for (item in c("stress2", "support3", "burnout1")) student_survey[[item]][sample(n, 3)] <- NA
save(student_survey, file = "data/student_survey.rda", compress = "xz", version = 2)
write.csv(
  student_survey, "inst/extdata/student_survey.csv", row.names = FALSE, na = "", quote = FALSE
)

# Exam marks.
set.seed(7)
n <- 120
hours <- round(rgamma(n, 4, 1 / 5))
anxiety <- round(pmin(pmax(rnorm(n, 60 - 0.6 * hours, 12), 0), 100))
prior <- round(rnorm(n, 60, 9))
class <- sample(rep(1:3, n / 3))
mark <- round(
  8 + 0.55 * prior + 7 * log(hours) - 0.15 * anxiety + c(0, 1, 6)[class] + rnorm(n, 0, 6)
)
calm <- pmin(pmax(round(5.5 - anxiety / 20 + rnorm(n, 0, 0.7)), 1), 5)
anxiety[c(14, 63, 90)] <- NA
exam <- data.frame(mark, prior, hours, anxiety, calm, class)
write.csv(exam, "inst/extdata/exam.csv", row.names = FALSE, na = "", quote = FALSE)

exam$anxiety <- haven::labelled_spss(replace(anxiety, is.na(anxiety), 999), c(Refused = 999), 999)
exam$calm <- haven::labelled(calm, c(Never = 1, Always = 5))
exam$class <- haven::labelled(as.double(class), c(Lecture = 1, Online = 2, Seminar = 3))
labels <- c("Exam mark", "Earlier mark", "Hours of revision", "Anxiety", "Feels calm", "Class")
exam[] <- Map(structure, exam, label = labels, format.spss = "F8.0")
haven::write_sav(exam, "inst/extdata/exam.sav")
