// Each resample regresses the sample's residuals on its whitened predictors. That problem is well
// conditioned however the predictors are, so plain doubles and Cholesky's method are enough.
#include "bootstrap.h"

#include <Eigen/Cholesky>
#include <cmath>
#include <deque>

#include "projection.h"
#include "scramble.h"

namespace plumbline {
namespace {

constexpr double kSingularPivot = 1e-10;
constexpr Index kTasks = 64;

// SplitMix64, since a Mersenne Twister takes longer to seed than a
// small resample takes to fit.
class RandomRows {
 public:
  RandomRows(std::uint64_t seed, Index sample)
      : state_(scramble(scramble(seed) + static_cast<std::uint64_t>(sample))) {}

  Index next(Index rows) {
    const auto bits = static_cast<std::int64_t>(scramble(state_ += 0x9e3779b97f4a7c15) >> 11);
    return static_cast<Index>(static_cast<double>(bits) * 0x1p-53 * static_cast<double>(rows));
  }

 private:
  std::uint64_t state_;
};

// The whitened predictors and the residuals, times the roots of the weights, padded with zeros.
Matrix whiten(const Design& design, const CentredModel& model, int pack_width) {
  Matrix data = Matrix::Zero(round_up(design.rows, kBatchRows), model.size() + 1);
  Projection projection(design, model, pack_width);
  Vector roots(kBatchRows);
  for_each_batch(design.rows, [&](const Batch& batch) {
    projection.load(batch);
    design.read_root_weights(batch, roots.data());
    for (Index j = 0; j <= model.size(); ++j) {
      const double* values = j < model.size() ? projection.whitened()[j] : projection.residuals();
      for (Index i = 0; i < batch.rows; ++i) data(batch.first + i, j) = roots[i] * values[i];
    }
  });
  return data;
}

// One equation, in one resample after another.
class Refitter {
 public:
  Refitter(const Matrix& data, Index rows, const Matrix& whitening, int pack_width)
      : data_(data),
        rows_(rows),
        whitening_(whitening),
        pack_width_(pack_width),
        panel_(data.cols()),
        sums_(PreciseMatrix::zero(data.cols(), data.cols())) {}

  // `roots` has the root of how often each row was drawn, padded to whole batches.
  void sum(const Vector& roots) {
    sums_.high.setZero();
    sums_.low.setZero();
    for_each_batch(rows_, [&](const Batch& batch) {
      for (Index j = 0; j < data_.cols(); ++j) {
        shift_and_scale(&data_(batch.first, j), batch, 0, &roots[batch.first], pack_width_,
                        panel_[j]);
      }
      add_cross_products(panel_, batch, pack_width_, sums_);
    });
  }

  void fit(Index sample, Resamples& results) {
    const Index size = whitening_.cols();
    cholesky_.compute(sums_.high.topLeftCorner(size, size));
    const double pivot = cholesky_.matrixLLT().diagonal().minCoeff();
    if (cholesky_.info() != Eigen::Success || pivot * pivot < kSingularPivot) return;
    const auto products = sums_.high.row(size).head(size);
    shift_ = products.transpose();
    cholesky_.solveInPlace(shift_);
    results.changes.row(sample) = whitening_.lazyProduct(shift_);
    if (results.standard_errors.size() == 0) return;
    solved_ = whitening_.transpose();
    cholesky_.matrixL().solveInPlace(solved_);
    const double sse = std::max(sums_.high(size, size) - products.dot(shift_), 0.0);
    const double sigma = std::sqrt(sse / static_cast<double>(rows_ - size));
    results.standard_errors.row(sample) = sigma * solved_.colwise().norm();
  }

 private:
  const Matrix& data_;
  Index rows_;
  const Matrix& whitening_;
  int pack_width_;
  Panel panel_;
  PreciseMatrix sums_;
  Eigen::LLT<Matrix> cholesky_{0};
  Vector shift_;
  Matrix solved_;
};

}  // namespace

std::vector<Resamples> bootstrap(const std::vector<Equation>& equations,
                                 const BootstrapOptions& options, const Execution& execution) {
  const Index rows = equations.front().design.rows;
  std::vector<Matrix> whitenings;
  std::vector<Matrix> data;
  std::vector<Resamples> results;
  double operations = 0;
  for (const auto& [design, moments, solution] : equations) {
    whitenings.push_back(whitening_matrix(moments, solution.columns, execution));
    data.push_back(
        whiten(design, CentredModel(moments, solution, whitenings.back()), execution.pack_width));
    const Matrix blank = Matrix::Constant(options.samples, whitenings.back().cols(), kNaN);
    results.push_back({blank, options.with_errors ? blank : Matrix()});
    operations += static_cast<double>(8 * options.samples * data.back().size());
  }

  const Index share = round_up(options.samples, kTasks) / kTasks;
  run_tasks(execution, kTasks, operations, [&](Index task, const Checkpoint& checkpoint) {
    std::deque<Refitter> refitters;
    for (Index e = 0; e < count(equations); ++e) {
      refitters.emplace_back(data[e], rows, whitenings[e], execution.pack_width);
    }
    Eigen::VectorXi counts(round_up(rows, kBatchRows));
    Vector roots;
    const Index first = task * share;
    for (Index sample = first; sample < std::min(first + share, options.samples); ++sample) {
      checkpoint(static_cast<double>(sample - first) / static_cast<double>(share));
      RandomRows random(options.seed, sample);
      counts.setZero();
      for (Index i = 0; i < rows; ++i) ++counts[random.next(rows)];
      roots = counts.cast<double>().cwiseSqrt();
      for (Index e = 0; e < count(equations); ++e) {
        refitters[e].sum(roots);
        refitters[e].fit(sample, results[e]);
      }
    }
  });
  return results;
}

}  // namespace plumbline
