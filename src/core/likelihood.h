// The likelihood of a logistic regression, and its maximum by Newton's method.
#ifndef PLUMBLINE_CORE_LIKELIHOOD_H
#define PLUMBLINE_CORE_LIKELIHOOD_H

#include "solution.h"

namespace plumbline {

// Coefficients have an entry for the constant and for each column, which is zero outside the model.
struct Estimate {
  Indices columns;  // As in a Solution.
  Vector coefficients;
  double deviance = 0;
  Index iterations = 0;
  bool converged = false;
  Precision needs = Precision::fast;  // Precise where the weights make the columns collinear.
  // The columns whose coefficients have no finite estimate, because the outcome is separated.
  Indices unbounded{};
  // Of the least-squares problem that one more step would solve, and that has the model's columns
  // alone. Its sums of squares are Wald statistics for what is in it.
  Moments moments{};
};

class Likelihood {
 public:
  // The design has the predictors and then the outcome, which is `event` or not. Its weights count
  // rows. `offsets` may be null.
  Likelihood(const Design& design, double event, const double* offsets, Precision least,
             const Execution& execution);

  double cases() const { return cases_; }
  double deviance(const Vector& coefficients);

  // The moments of a Newton step from `coefficients`, over some predictors and the working outcome.
  // The sum of squares that a predictor outside the model would add is its score statistic.
  Moments working_moments(const Vector& coefficients, const Indices& columns, Precision least);

  // Starts from `proposal`, and falls back towards `safe`, which has only some of the `columns`.
  Estimate maximise(const Indices& columns, const Vector& proposal, const Estimate& safe);

  // The model of the constant alone, or of nothing.
  Estimate null_model(bool intercept, double share_of_events);

 private:
  void weigh(const Vector& coefficients, const Batch& batch);
  double total_deviance() const { return batch_deviances_.sum(); }

  const Design& design_;
  std::vector<Column> predictors_;
  double event_;
  const double* offsets_;
  Precision least_;
  const Execution& execution_;
  double cases_;
  Vector weights_;
  Vector working_outcomes_;
  Vector batch_deviances_;
};

// The model of all the columns of some working moments.
Sweep sweep_all(const Moments& moments, bool intercept, const Execution& execution);

}  // namespace plumbline

#endif
