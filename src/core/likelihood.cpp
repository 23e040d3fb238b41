// Each step is a weighted regression of the working outcome, so it is one pass for moments.
#include "likelihood.h"

#include <array>
#include <cmath>
#include <stdexcept>

namespace plumbline {
namespace {

constexpr Index kMostIterations = 100;
constexpr int kMostHalvings = 20;
// A step that would gain less likelihood than this, for each case, is the last.
constexpr double kLeastGain = 1e-14;
constexpr double kDevianceRounding = 1e-9;
// A case that is predicted wrongly by more than this logit has no weight to speak of, and its
// working residual would swamp the others' digits.
constexpr double kWorstMargin = -36;
constexpr double kBestMargin = 400;
// Under separation, each step multiplies the variance of an unbounded coefficient by e or more.
constexpr double kUnboundedGrowth = 1.5;
constexpr double kLeastFastTolerance = 1e-6;

double least_tolerance(const Sweep& sweep) {
  double least = 1;
  for (Index j = 1; j < sweep.outcome(); ++j) least = std::min(least, sweep.tolerance(j));
  return least;
}

// change' X'WX change, where the first change is the constant's.
double expected_gain(const Moments& moments, const Vector& change) {
  const Index size = change.size() - 1;
  const auto slopes = change.tail(size);
  const double mean = change[0] + slopes.dot(moments.means.high.col(0).head(size));
  return slopes.dot(moments.products.high.topLeftCorner(size, size) * slopes) +
         moments.weight * mean * mean;
}

}  // namespace

Sweep sweep_all(const Moments& moments, bool intercept, const Execution& execution) {
  Sweep sweep(moments, intercept, execution);
  for (Index j = 1; j < sweep.outcome(); ++j) sweep.enter(j);
  return sweep;
}

Likelihood::Likelihood(const Design& design, double event, const double* offsets, Precision least,
                       const Execution& execution)
    : design_(design),
      predictors_(design.columns.begin(), design.columns.end() - 1),
      event_(event),
      offsets_(offsets),
      least_(least),
      execution_(execution),
      cases_(design.weights == nullptr
                 ? static_cast<double>(design.rows)
                 : Eigen::Map<const Vector>(design.weights, design.rows).sum()),
      weights_(design.rows),
      working_outcomes_(Vector::Zero(design.rows)),
      batch_deviances_(round_up(design.rows, kBatchRows) / kBatchRows) {}

// A margin is the logit of what happened, and the odds are those against that.
void Likelihood::weigh(const Vector& coefficients, const Batch& batch) {
  enum : Index { kSigns, kLinear, kMargins, kWeights, kOutcomes, kInverseChances, kColumns };
  std::array<std::array<double, kBatchRows>, kColumns> work;  // NOLINT(*-member-init)
  const double* outcomes = design_.columns.back().read(batch, work[kSigns].data());
  combine_columns(predictors_, coefficients[0], coefficients.data() + 1, batch,
                  execution_.pack_width, work[kLinear].data());
  std::fill_n(work[kMargins].begin(), batch.padded_rows(), 0.0);
  if (offsets_ != nullptr) std::copy_n(offsets_ + batch.first, batch.rows, work[kMargins].begin());

  vectorised(execution_.pack_width, [&, rows = batch.padded_rows()](auto* pack) PLUMBLINE_KERNEL {
    using P = std::remove_pointer_t<decltype(pack)>;
    for (Index i = 0; i < rows; i += P::width) {
      const P sign{P::load(outcomes + i).lanes == event_ ? P::all(1).lanes : P::all(-1).lanes};
      const P linear = P::load(&work[kLinear][i]);
      const P margin = sign * (linear + P::load(&work[kMargins][i]));
      const P odds =
          exponential(-lesser(greater(margin, P::all(kWorstMargin)), P::all(kBestMargin)));
      const P inverse_chance = P::all(1) + odds;
      (odds / (inverse_chance * inverse_chance)).store(&work[kWeights][i]);
      (linear + sign * inverse_chance).store(&work[kOutcomes][i]);
      inverse_chance.store(&work[kInverseChances][i]);
      margin.store(&work[kMargins][i]);
    }
  });

  using View = Eigen::Map<const Eigen::ArrayXd>;
  const auto values = [&](Index column) { return View(work[column].data(), batch.rows); };
  auto weights = weights_.segment(batch.first, batch.rows).array();
  weights = values(kWeights);
  working_outcomes_.segment(batch.first, batch.rows) = values(kOutcomes);
  const View margins = values(kMargins);
  const auto excess = (kWorstMargin - margins).max(0);
  double loss = 0;
  if (design_.weights == nullptr) {
    // One logarithm serves as many cases as cannot overflow together.
    constexpr Index kTogether = 16;
    for (Index i = 0; i < batch.rows; i += kTogether) {
      loss += std::log(View(&work[kInverseChances][i], std::min(kTogether, batch.rows - i)).prod());
    }
    loss += excess.sum();
  } else {
    const View counts(design_.weights + batch.first, batch.rows);
    weights *= counts;
    loss = (counts * (values(kInverseChances).log() + excess)).sum();
  }
  batch_deviances_[batch.first / kBatchRows] = 2 * loss;
}

double Likelihood::deviance(const Vector& coefficients) {
  for_each_batch(design_.rows, coefficients.size() + 30, execution_,
                 [&](const Batch& batch) { weigh(coefficients, batch); });
  return total_deviance();
}

Moments Likelihood::working_moments(const Vector& coefficients, const Indices& columns,
                                    Precision least) {
  Design working{design_.rows, {}, weights_.data()};
  for (const Index column : columns) {
    if (column != kConstant) working.columns.push_back(predictors_[column - 1]);
  }
  working.columns.push_back({{{working_outcomes_.data()}}});
  working.prepare = [&](const Batch& batch) { weigh(coefficients, batch); };
  auto moments = compute_moments(working, std::max(least, least_), execution_);
  if (!moments) throw std::overflow_error("the logistic model's sums are not finite");
  moments->n = cases_;
  return std::move(*moments);
}

Estimate Likelihood::maximise(const Indices& columns, const Vector& proposal,
                              const Estimate& safe) {
  const bool intercept = !columns.empty() && columns.front() == kConstant;
  const Index first = intercept ? 0 : 1;
  Estimate estimate{columns, proposal, safe.deviance};
  Vector last = safe.coefficients;
  Vector variances = Vector::Constant(count(columns), std::numeric_limits<double>::infinity());
  int halvings = 0;
  while (!estimate.converged && estimate.iterations < kMostIterations) {
    Moments moments = working_moments(estimate.coefficients, columns, estimate.needs);
    const double allowed = estimate.deviance + kDevianceRounding * (estimate.deviance + 1);
    if (total_deviance() > allowed && halvings++ < kMostHalvings) {
      estimate.coefficients = (estimate.coefficients + last) / 2;
      continue;
    }
    const Sweep sweep = sweep_all(moments, intercept, execution_);
    if (!(least_tolerance(sweep) > kLeastFastTolerance) && moments.precision == Precision::fast) {
      estimate.needs = Precision::precise;
      continue;
    }
    const Solution step = solve(sweep, false);
    // Where separated cases lose all their weight at once, the step before must stand.
    const auto spreads = step.inverse_diagonal.array();
    if (!(spreads > 0 && spreads.isFinite()).all() && estimate.iterations > 0) {
      estimate.coefficients = last;
      break;
    }

    last = estimate.coefficients;
    estimate.unbounded.clear();
    Vector change = Vector::Zero(count(columns) + first);
    for (Index j = 0; j < count(columns); ++j) {
      change[j + first] = step.coefficients.high(j) - last[columns[j]];
      estimate.coefficients[columns[j]] = step.coefficients.high(j);
      if (spreads[j] > kUnboundedGrowth * variances[j]) estimate.unbounded.push_back(columns[j]);
    }
    variances = step.inverse_diagonal;
    estimate.deviance = total_deviance();
    estimate.converged = expected_gain(moments, change) < kLeastGain * cases_;
    estimate.moments = std::move(moments);
    ++estimate.iterations;
    halvings = 0;
  }
  return estimate;
}

Estimate Likelihood::null_model(bool intercept, double share_of_events) {
  Estimate start{{}, Vector::Zero(count(predictors_) + 1), std::numeric_limits<double>::infinity()};
  if (intercept) start.coefficients[kConstant] = std::log(share_of_events / (1 - share_of_events));
  return maximise(intercept ? Indices{kConstant} : Indices{}, start.coefficients, start);
}

}  // namespace plumbline
