// Checks the core's arithmetic with no R. See tools/platforms.sh.
#include <chrono>
#include <cmath>
#include <cstdio>
#include <random>

#include "logistic.h"
#include "path.h"
#include "sandwich.h"

using namespace plumbline;

namespace {

using Data = std::vector<std::vector<double>>;  // By column, with the outcome last.

Design design_of(const Data& data) {
  Design design;
  design.rows = count(data.front());
  for (const auto& values : data) design.columns.push_back({{Variable{values.data()}}});
  return design;
}

PathOptions enter_all(const Data& data) {
  PathOptions options;
  options.blocks.emplace_back();
  options.tolerance = 0;
  for (Index term = 0; term + 1 < count(data); ++term) {
    options.terms.push_back({{term + 1}, {}});
    options.blocks.front().terms.push_back(term);
  }
  return options;
}

Path fit(const Data& data) {
  const Execution execution{2, widest_supported_pack()};
  const Design design = design_of(data);
  const PathOptions options = enter_all(data);
  LeastSquaresJudge judge;
  return trace_path(compute_moments(design, Precision::precise, execution).value(), options, judge,
                    execution);
}

// Each x has residuals of +1 and -1, so every least-squares coefficient is exactly 1. There are
// rows enough to start a second thread.
double polynomial_digits() {
  constexpr int kDegree = 7;
  Data data(kDegree + 1);
  for (int row = 0; row < 42000; ++row) {
    double power = 1;
    double y = row % 2 == 0 ? 2 : 0;
    for (int k = 0; k < kDegree; ++k) {
      power *= row / 2 % 21;
      data[k].push_back(power);
      y += power;
    }
    data.back().push_back(y);
  }
  const double error = (fit(data).solution.coefficients.high.array() - 1).abs().maxCoeff();
  return std::min(-std::log10(error), 15.0);
}

// How many outcomes that are a combination of two predictors, but for rounding, leave no error.
int perfect_fits(int trials) {
  std::mt19937 random(1);
  const auto uniform = [&] { return static_cast<double>(random()) / 1e9; };
  int perfect = 0;
  for (int trial = 0; trial < trials; ++trial) {
    Data data(3);
    for (int row = 0; row < 20; ++row) {
      data[0].push_back(uniform());
      data[1].push_back(uniform());
      data[2].push_back(0.1 + data[0].back() / 3 - data[1].back() / 7);
    }
    perfect += static_cast<int>(fit(data).steps.back().sse == 0);
  }
  return perfect;
}

// Some numbers from each of the vectorised passes, and the time of the first.
Vector run_kernels(const Data& data, int width, double& milliseconds) {
  const Execution execution{2, width};
  const Design design = design_of(data);
  const auto start = std::chrono::steady_clock::now();
  const Moments moments = compute_moments(design, Precision::fast, execution).value();
  milliseconds =
      std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start).count();
  Likelihood likelihood(design, 1, nullptr, Precision::fast, execution);
  LogisticJudge judge(likelihood, 0.5, Removal::wald, false, execution);
  const Path path = trace_path(moments, enter_all(data), judge, execution);
  Vector results(4);
  results << path.steps.back().sse, judge.stages().back().estimate.deviance,
      robust_covariance(design, moments, path.solution, Inflation::hc3, execution).trace(),
      summarise_groups(design, {}, execution).front().fourths;
  return results;
}

// Whether the widest instructions give what the narrowest do.
bool widths_agree() {
  std::mt19937 random(1);
  Data data(21, std::vector<double>(1000000));
  for (auto& column : data) {
    for (double& value : column) value = static_cast<double>(random()) / 4e9;
  }
  for (Index row = 0; row < count(data.back()); ++row) {
    data.back()[row] = data.back()[row] < data.front()[row] / 2 + 0.25 ? 1 : 0;
  }
  double narrow_time = 0;
  double wide_time = 0;
  const Vector narrow = run_kernels(data, 2, narrow_time);
  const Vector wide = run_kernels(data, widest_supported_pack(), wide_time);
  std::printf("  1e6 x 20 takes %.0f ms at width 2, and %.0f ms at width %d\n", narrow_time,
              wide_time, widest_supported_pack());
  return (wide.array() / narrow.array() - 1).abs().maxCoeff() < 1e-11;
}

}  // namespace

int main() {
  constexpr int kTrials = 300;
  const double digits = polynomial_digits();
  const int perfect = perfect_fits(kTrials);
  std::printf("%.1f digits on the polynomial; %d of %d perfect fits leave no error\n", digits,
              perfect, kTrials);
  return digits >= 13 && perfect == kTrials && widths_agree() ? 0 : 1;
}
