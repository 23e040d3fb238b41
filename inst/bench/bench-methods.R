tall <- simulate(1e6, 20)
tall$x20 <- factor(sample(4, 1e6, replace = TRUE))
model <- formula(terms(y ~ ., data = tall))
smaller <- update(model, . ~ . - x1)
versus_lm <- function(job, target, use, formula = model) {
  race(paste0(job, ", with the fit, 1e6 x 20"), target, use(regress(formula, tall)),
    "stats::lm" = use(lm(formula, tall))
  )
}
versus_lm("anova()", 10, anova)
versus_lm("drop1()", 10, drop1)
versus_lm("add1()", NA, function(fit) add1(fit, model), smaller)
versus_lm("print(summary())", 4, function(fit) quietly(print(summary(fit))))
versus_lm("emmeans()", NA, function(fit) summary(emmeans::emmeans(fit, ~x20)))
versus_lm("augment()", NA, broom::augment)
versus_lm("glance()", NA, broom::glance)
versus_lm("tidy()", NA, broom::tidy)
versus_lm("logLik()", NA, logLik)
versus_lm("confint()", NA, confint)
versus_lm("predict() with intervals", NA, function(fit) predict(fit, tall, interval = "confidence"))
versus_lm("rstudent()", NA, rstudent)
versus_lm("dfbetas()", NA, dfbetas)

small <- simulate(300, 5)
fit <- regress(y ~ ., small)
reference <- lm(y ~ ., small)
race("print(), 300 x 5", 1 / 4, quietly(print(fit)),
  "stats::print of summary.lm" = quietly(print(summary(reference)))
)
race("print(summary()), 300 x 5", 1 / 12, quietly(print(summary(fit))),
  "stats::print of summary.lm" = quietly(print(summary(reference)))
)
