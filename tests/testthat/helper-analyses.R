# One call of each analysis. fixtures/results-format-1.rds holds what 0.1.0 made of the same calls.
analysis_calls <- alist(
  regression = regress(mpg ~ enter(wt) + enter(hp + factor(cyl)), mtcars),
  stepwise = regress(Ozone ~ stepwise(Wind + Temp + Day), airquality, subset = Month > 5),
  filled = regress(Ozone ~ Wind + Solar.R, airquality, missing = "mean"),
  counted = regress(mpg ~ wt, mtcars, frequencies = carb),
  summary = summary(regress(dist ~ speed, cars)),
  split = regress(mpg ~ hp, mtcars, by = ~am),
  oneway = oneway_anova(weight ~ group, PlantGrowth, "tukey", c(2, -1, -1)),
  split_oneway = oneway_anova(len ~ dose, ToothGrowth, by = ~supp),
  correlations = correlation_table(~ Ozone + Wind + Day, airquality),
  partial = correlation_table(~ mpg + hp, mtcars, control = ~wt),
  descriptives = descriptive_table(~ Ozone + Wind, airquality),
  split_descriptives = descriptive_table(~len, ToothGrowth, by = ~supp),
  bootstrap = bootstrap_coefficients(regress(mpg ~ wt + qsec, mtcars), 200),
  refit = refit_without(regress(mpg ~ hp, mtcars), 31),
  bulge = bulge(mpg ~ disp, mtcars),
  slopes = simple_slopes(regress(mpg ~ wt * hp + qsec, mtcars, center = TRUE), ~ wt | hp),
  factorial = factorial_anova(
    len ~ supp * factor(dose), ToothGrowth, "tukey", list(dose = "helmert")
  ),
  ancova = factorial_anova(mpg ~ factor(cyl) + wt, mtcars, by = ~am),
  means = adjusted_means(regress(mpg ~ factor(cyl) * am + wt, mtcars), ~ cyl | am),
  groups = t_test(len ~ supp, ToothGrowth), one = t_test(~mpg, mtcars, mu = 18),
  pairs = t_test(~ Sepal.Length + Petal.Length, iris, paired = TRUE),
  frequencies = frequency_table(~ cyl + mpg, mtcars), explore = explore(len ~ supp, ToothGrowth),
  crosstab = cross_table(~ cyl + am, mtcars), sample = sample_table(~ age + education, infert),
  reliability = scale_reliability(~ rating + complaints + learning, attitude),
  missing = missing_table(~., airquality), curves = curve_fit(mpg ~ hp, mtcars),
  validation = cross_validate(regress(mpg ~ wt + hp, mtcars), folds = 4),
  ranks = correlation_table(~ mpg + hp + wt, mtcars, method = "kendall"),
  logistic = logistic_regression(case ~ enter(age) + forward(spontaneous + education), infert),
  split_logistic = logistic_regression(case ~ spontaneous, infert, by = ~ (age > 30)),
  power = power_analysis(.15, 3, power = .8),
  mediation = mediation(mpg ~ disp, mtcars, ~ wt + hp, samples = 200),
  moderated = mediation(mpg ~ disp, mtcars, ~wt, moderators = list(a = ~am), samples = 200)
)

analysed <- function(name) withr::with_seed(1, eval(analysis_calls[[name]], globalenv()))
