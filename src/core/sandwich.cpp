// The scores are summed where the predictors are orthonormal, so collinearity costs no digits.
#include "sandwich.h"

#include <array>
#include <cmath>
#include <memory>

#include "gram.h"

namespace plumbline {
namespace {

constexpr double kLeverageRounding = 1e-10;
constexpr Index kMostClusterSums = Index{1} << 22;  // Over all stripes.

using BatchValues = std::array<double, kBatchRows>;

// One model's pass over the rows.
class Scores {
 public:
  Scores(const Design& design, const Moments& moments, const Solution& solution,
         const Execution& execution)
      : design_(design),
        moments_(moments),
        execution_(execution),
        whitening_(whitening_matrix(moments, solution.columns, execution)),
        model_(moments, solution, whitening_) {}

  Index size() const { return model_.size(); }

  // Calls the function that `start(stripe)` gives with each batch of that stripe, the rows'
  // orthonormal predictors, their residuals times their weights, and their leverages.
  template <class Start>
  void pass(const Stripes& stripes, const Start& start) const {
    const double constant = model_.intercept ? 1 / moments_.weight : 0;
    const auto work = [&](Index stripe, const Checkpoint& checkpoint) {
      Projection projection(design_, model_, execution_.pack_width);
      BatchValues pulls{};
      BatchValues hats{};
      auto use = start(stripe);
      stripes.for_each_batch(stripe, checkpoint, [&](const Batch& batch) {
        projection.load(batch);
        for (Index i = 0; i < batch.rows; ++i) {
          const double weight = design_.weights == nullptr ? 1 : design_.weights[batch.first + i];
          pulls[i] = weight * projection.residuals()[i];
          hats[i] = weight * (constant + projection.distances()[i]);
        }
        std::fill(pulls.begin() + batch.rows, pulls.end(), 0.0);
        use(batch, projection.whitened(), pulls, hats);
      });
    };
    run_tasks(execution_, stripes.size(),
              static_cast<double>(design_.rows * size() * (size() + 16)), work);
  }

  // `meat` has only its lower triangle.
  Matrix covariance(const Matrix& meat) const {
    return whitening_ * meat.selfadjointView<Eigen::Lower>() * whitening_.transpose();
  }

 private:
  const Design& design_;
  const Moments& moments_;
  const Execution& execution_;
  Matrix whitening_;
  CentredModel model_;
};

double largest_leverage(const Scores& scores, const Stripes& stripes) {
  Vector largest = Vector::Zero(stripes.size());
  scores.pass(stripes, [&](Index stripe) {
    return [&, stripe](const Batch& batch, const Panel&, BatchValues&, const BatchValues& hats) {
      largest[stripe] =
          std::max(largest[stripe], *std::max_element(&hats[0], &hats[0] + batch.rows));
    };
  });
  return largest.maxCoeff();
}

// What a residual is divided by. `relative` is its leverage over the mean, and `most` HC5's limit.
double deflation(Inflation inflation, double hat, double relative, double most) {
  const double rest = hat < 1 - kLeverageRounding ? 1 - hat : kNaN;
  switch (inflation) {
    case Inflation::hc0:
      return 1;
    case Inflation::hc2:
      return std::sqrt(rest);
    case Inflation::hc3:
      return rest;
    case Inflation::hc4:
      return std::pow(rest, std::min(relative, 4.0) / 2);
    case Inflation::hc4m:
      return std::pow(rest, (std::min(relative, 1.0) + std::min(relative, 1.5)) / 2);
    case Inflation::hc5:
      return std::pow(rest, std::min(relative, most) / 4);
  }
  return kNaN;
}

}  // namespace

Matrix robust_covariance(const Design& design, const Moments& moments, const Solution& solution,
                         Inflation inflation, const Execution& execution) {
  const Scores scores(design, moments, solution, execution);
  const Index size = scores.size();
  const Stripes stripes = stripes_for_products(design.rows, size);
  const double per_mean = moments.n / static_cast<double>(size);
  const double most = inflation == Inflation::hc5
                          ? std::max(4.0, 0.7 * per_mean * largest_leverage(scores, stripes))
                          : 0;
  std::vector<PreciseMatrix> parts(stripes.size(), PreciseMatrix::zero(size, size));
  scores.pass(stripes, [&](Index stripe) {
    return [&, stripe, panel = std::make_unique<Panel>(size)](
               const Batch& batch, const Panel& whitened, BatchValues& pulls,
               const BatchValues& hats) {
      for (Index i = 0; i < batch.rows && inflation != Inflation::hc0; ++i) {
        pulls[i] /= deflation(inflation, hats[i], hats[i] * per_mean, most);
      }
      for (Index j = 0; j < size; ++j) {
        shift_and_scale(whitened[j], batch, 0, pulls.data(), execution.pack_width, (*panel)[j]);
      }
      design.locate_next(batch, panel->upcoming);
      add_cross_products(*panel, batch, execution.pack_width, parts[stripe]);
    };
  });
  Matrix meat = Matrix::Zero(size, size);
  for (const PreciseMatrix& part : parts) meat += part.high;
  return scores.covariance(meat);
}

Matrix clustered_covariance(const Design& design, const Moments& moments, const Solution& solution,
                            const Grouping& clusters, const Execution& execution) {
  const Scores scores(design, moments, solution, execution);
  const Index size = scores.size();
  const Stripes stripes(design.rows,
                        std::max<Index>(kMostClusterSums / (size * clusters.count), 2));
  std::vector<Matrix> parts(stripes.size());
  scores.pass(stripes, [&](Index stripe) {
    parts[stripe].setZero(size, clusters.count);
    return [&, stripe](const Batch& batch, const Panel& whitened, BatchValues& pulls,
                       const BatchValues&) {
      for (Index i = 0; i < batch.rows; ++i) {
        double* sums = &parts[stripe](0, clusters.codes[batch.first + i] - 1);
        const double pull = pulls[i];
        for (Index j = 0; j < size; ++j) sums[j] += pull * whitened[j][i];
      }
    };
  });
  for (Index stripe = 1; stripe < stripes.size(); ++stripe) parts.front() += parts[stripe];
  Matrix meat = Matrix::Zero(size, size);
  meat.selfadjointView<Eigen::Lower>().rankUpdate(parts.front());
  return scores.covariance(meat);
}

}  // namespace plumbline
