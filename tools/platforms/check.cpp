// Checks the core's arithmetic with no R. See tools/platforms.sh.
#include <cmath>
#include <cstdio>
#include <random>

#include "path.h"

using namespace plumbline;

namespace {

using Data = std::vector<std::vector<double>>;  // By column, with the outcome last.

Path fit(const Data& data) {
  const Execution execution{2, widest_supported_pack()};
  Design design;
  design.rows = count(data.front());
  for (const auto& values : data) design.columns.push_back({{Variable{values.data()}}});
  PathOptions options;
  options.blocks.emplace_back();
  options.tolerance = 0;
  for (Index term = 0; term + 1 < count(data); ++term) {
    options.terms.push_back({{term + 1}, {}});
    options.blocks.front().terms.push_back(term);
  }
  return trace_path(compute_moments(design, Precision::precise, execution).value(), options,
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

}  // namespace

int main() {
  constexpr int kTrials = 300;
  const double digits = polynomial_digits();
  const int perfect = perfect_fits(kTrials);
  std::printf("%.1f digits on the polynomial; %d of %d perfect fits leave no error\n", digits,
              perfect, kTrials);
  return digits >= 13 && perfect == kTrials ? 0 : 1;
}
