#include "case_statistics.h"

#include <array>
#include <cmath>

#include "distributions.h"

namespace plumbline {
namespace {

// How near to 1 a leverage of exactly 1 may come out, with uncorrelated predictors.
constexpr double kLeverageRounding = 3e-14;

// What all cases share.
struct Sample {
  double n;
  double weight;
  double parameters;
  double df;
  double sigma;
  double leverage_rounding;
  Vector root_inverse_diagonal;
  Matrix unwhitening;  // Empty unless changes in the coefficients are wanted.
};

// The formulas, for the rows of one batch.
class Cases {
 public:
  Cases(const Design& design, const CentredModel& model, const Sample& sample,
        const CaseOptions& options, int pack_width)
      : design_(design),
        model_(model),
        sample_(sample),
        options_(options),
        pack_width_(pack_width),
        projection_(design, model, pack_width),
        directions_(sample.unwhitening.cols()) {}

  void load(const Batch& batch) {
    batch_ = batch;
    projection_.load(batch);
    design_.read_root_weights(batch, root_weights_.data());
    if (directions_.columns() > 0) {
      multiply(projection_.whitened(), sample_.unwhitening, batch, pack_width_, directions_);
    }
    if (model_.whitening.cols() == model_.size()) delete_each_case();
  }

  void write(const CaseOutput& output) const {
    const auto each = [&](const auto& formula) { write_each(output.to, formula); };
    const double s = sample_.sigma;
    const double t = options_.critical_t;
    const double p = sample_.parameters;
    const Index j = output.coefficient;
    switch (output.statistic) {
      case Statistic::pred:
        return each([&](Index i) { return pred(i); });
      case Statistic::resid:
        return each([&](Index i) { return resid(i); });
      case Statistic::wresid:
        return each([&](Index i) { return wresid(i); });
      case Statistic::zresid:
        return each([&](Index i) { return wresid(i) / s; });
      case Statistic::hat:
        return each([&](Index i) { return hat_[i]; });
      case Statistic::adjpred:
        return each([&](Index i) { return pred(i) - dffit(i); });
      case Statistic::sepred:
        return each([&](Index i) { return s * std::sqrt(variance(i)); });
      case Statistic::sresid:
        return each([&](Index i) { return wresid(i) * std::sqrt(inflation_[i]) / s; });
      case Statistic::dresid:
        return each([&](Index i) { return dresid(i); });
      case Statistic::sdresid:
        return each([&](Index i) { return sdresid(i); });
      case Statistic::lever:
        return each([&](Index i) { return lever(i); });
      case Statistic::mahal:
        return each([&](Index i) { return mahal(i); });
      case Statistic::mahal_p:
        return each([&](Index i) { return p_of_chi_squared(mahal(i), p - constant()); });
      case Statistic::cook:
        return each([&](Index i) { return square(wresid(i) * inflation_[i] / s) * hat_[i] / p; });
      case Statistic::dffit:
        return each([&](Index i) { return dffit(i); });
      case Statistic::sdfit:
        return each([&](Index i) { return sdresid(i) * std::sqrt(hat_[i] * inflation_[i]); });
      case Statistic::covratio:
        return each(
            [&](Index i) { return std::pow(deleted_sigma_[i] / s, 2 * p) * inflation_[i]; });
      case Statistic::lmci:
        return each([&](Index i) { return pred(i) - t * s * std::sqrt(variance(i)); });
      case Statistic::umci:
        return each([&](Index i) { return pred(i) + t * s * std::sqrt(variance(i)); });
      case Statistic::lici:
        return each([&](Index i) { return pred(i) - t * s * individual_spread(i); });
      case Statistic::uici:
        return each([&](Index i) { return pred(i) + t * s * individual_spread(i); });
      case Statistic::dfbeta:
        return each([&](Index i) { return dfbeta(i, j); });
      case Statistic::sdbeta:
        return each([&](Index i) {
          return dfbeta(i, j) / (deleted_sigma_[i] * sample_.root_inverse_diagonal[j]);
        });
      case Statistic::whitened:
        return each([&](Index i) { return root_weights_[i] * projection_.whitened()[j][i]; });
      case Statistic::unexplained:
        return each(
            [&](Index i) { return directions_[j][i] / square(sample_.root_inverse_diagonal[j]); });
    }
  }

 private:
  static double square(double x) { return x * x; }

  template <class Formula>
  void write_each(double* to, const Formula& formula) const {
    const int* positions = options_.positions;
    const double undefined = options_.undefined;
    for (Index i = 0; i < batch_.rows; ++i) {
      const Index row = batch_.first + i;
      const double value = formula(i);
      to[positions == nullptr ? row : positions[row] - 1] =
          std::isfinite(value) ? value : undefined;
    }
  }

  void delete_each_case() {
    const double per_df = sample_.df > 1 ? 1 / (sample_.df - 1) : kNaN;
    for (Index i = 0; i < batch_.rows; ++i) {
      const double hat = weight(i) * variance(i);
      const bool alone = in_sample() && hat > 1 - sample_.leverage_rounding;
      hat_[i] = alone ? 1 : hat;
      inflation_[i] = alone ? kNaN : 1 / (1 - hat);
      const double sse = options_.sse - square(wresid(i)) * inflation_[i];
      deleted_sigma_[i] = std::sqrt(
          (sse < sample_.leverage_rounding * inflation_[i] * options_.sse ? 0 : sse) * per_df);
    }
  }

  bool in_sample() const { return options_.membership == Membership::in_sample; }
  double constant() const { return model_.intercept ? 1 : 0; }
  double weight(Index i) const { return square(root_weights_[i]); }
  double pred(Index i) const {
    const double offset = options_.offsets == nullptr ? 0 : options_.offsets[batch_.first + i];
    return projection_.predictions()[i] + offset;
  }
  double resid(Index i) const { return projection_.residuals()[i]; }
  double wresid(Index i) const { return root_weights_[i] * resid(i); }
  double dresid(Index i) const { return resid(i) * inflation_[i]; }
  double dffit(Index i) const { return hat_[i] * dresid(i); }
  double dfbeta(Index i, Index j) const { return directions_[j][i] * weight(i) * dresid(i); }
  double sdresid(Index i) const { return wresid(i) * std::sqrt(inflation_[i]) / deleted_sigma_[i]; }
  // Of the prediction, in units of the error variance.
  double variance(Index i) const {
    return constant() / sample_.weight + projection_.distances()[i];
  }
  double individual_spread(Index i) const { return std::sqrt(variance(i) + 1 / weight(i)); }
  double lever(Index i) const {
    if (in_sample()) return weight(i) * projection_.distances()[i];
    return hat_[i] / (1 + hat_[i]) - constant() * weight(i) / (sample_.weight + weight(i));
  }
  double mahal(Index i) const {
    return (sample_.n + (in_sample() ? 0 : 1) - constant()) * lever(i);
  }

  const Design& design_;
  const CentredModel& model_;
  const Sample& sample_;
  const CaseOptions& options_;
  int pack_width_;
  Projection projection_;
  Panel directions_;  // (X'WX)^-1 x
  Batch batch_{};
  std::array<double, kBatchRows> root_weights_{};
  std::array<double, kBatchRows> hat_{};
  std::array<double, kBatchRows> inflation_{};  // 1 / (1 - hat)
  std::array<double, kBatchRows> deleted_sigma_{};
};

double largest_vif(const Moments& moments, const Solution& solution) {
  double largest = 1;
  for (Index j = 0; j < count(solution.columns); ++j) {
    const Index column = solution.columns[j];
    if (column == kConstant) continue;
    const double squares = moments.products.high(column - 1, column - 1);
    largest = std::max(largest, squares * solution.inverse_diagonal[j]);
  }
  return largest;
}

}  // namespace

void compute_case_statistics(const Design& design, const Moments& moments, const Solution& solution,
                             const CaseOptions& options, const std::vector<CaseOutput>& outputs,
                             const Execution& execution) {
  Statistic deepest = Statistic::pred;
  for (const CaseOutput& output : outputs) deepest = std::max(deepest, output.statistic);
  const Matrix whitening = deepest > Statistic::wresid
                               ? whitening_matrix(moments, solution.columns, execution)
                               : Matrix();
  const CentredModel model(moments, solution, whitening);

  const auto parameters = static_cast<double>(model.size());
  const double df = moments.n - parameters;
  // Leverage is as exact as the moments allow, and never better than the condition number does.
  const double vif = largest_vif(moments, solution);
  const double magnification = moments.precision == Precision::precise ? std::sqrt(vif) : vif;
  const Sample sample{moments.n,
                      moments.weight,
                      parameters,
                      df,
                      df > 0 ? std::sqrt(options.sse / df) : kNaN,
                      kLeverageRounding * magnification,
                      solution.inverse_diagonal.cwiseSqrt(),
                      deepest >= Statistic::dfbeta ? whitening.transpose() : Matrix()};

  const Stripes stripes(design.rows);
  const auto operations = 8 * design.rows * (model.size() + count(outputs));
  run_tasks(execution, stripes.size(), static_cast<double>(operations),
            [&](Index stripe, const Checkpoint& checkpoint) {
              Cases cases(design, model, sample, options, execution.pack_width);
              stripes.for_each_batch(stripe, checkpoint, [&](const Batch& batch) {
                cases.load(batch);
                for (const CaseOutput& output : outputs) cases.write(output);
              });
            });
}

}  // namespace plumbline
