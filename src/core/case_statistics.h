// Every statistic of single cases, in one pass over the rows and with no refitting.
#ifndef PLUMBLINE_CORE_CASE_STATISTICS_H
#define PLUMBLINE_CORE_CASE_STATISTICS_H

#include "projection.h"

namespace plumbline {

// SPSS's names, and four of our own. Those after `wresid` need leverage.
enum class Statistic {
  pred,
  resid,
  zresid,
  wresid,  // The residual times the root of its weight.
  hat,
  adjpred,
  sepred,
  sresid,
  dresid,
  sdresid,
  mahal,
  mahal_p,
  cook,
  lever,
  dffit,
  sdfit,
  covratio,
  lmci,
  umci,
  lici,
  uici,
  dfbeta,
  sdbeta,
  unexplained,  // What the other predictors leave of one.
  whitened      // The weighted predictors, combined so as to be orthonormal.
};

struct CaseOutput {
  Statistic statistic;
  Index coefficient;  // For dfbeta and those after it.
  double* to;
};

// A case outside the sample is measured as if it were added to it.
enum class Membership { in_sample, added };

struct CaseOptions {
  double sse = 0;
  double critical_t = kNaN;
  Membership membership = Membership::in_sample;
  const double* offsets = nullptr;
  const int* positions = nullptr;  // Where each row is written, from 1. Without them, in order.
  double undefined = kNaN;
};

// The design has the model's predictors and then its outcome, less any offset. Its weights are
// those of least squares alone: a row with a frequency is described as one of its copies.
void compute_case_statistics(const Design& design, const Moments& moments, const Solution& solution,
                             const CaseOptions& options, const std::vector<CaseOutput>& outputs,
                             const Execution& execution);

}  // namespace plumbline

#endif
