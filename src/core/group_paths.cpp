#include "group_paths.h"

#include <numeric>

namespace plumbline {
namespace {

Design some_rows(Design design, Index first, Index rows) {
  design.rows = rows;
  if (design.weights != nullptr) design.weights += first;
  for (Column& column : design.columns) {
    for (Variable& variable : column.variables) {
      if (variable.doubles != nullptr) variable.doubles += first;
      if (variable.integers != nullptr) variable.integers += first;
    }
  }
  return design;
}

std::optional<GroupPath> trace_group(const Design& design, double cases, const PathOptions& options,
                                     const Execution& execution) {
  auto moments = cases > 0 ? compute_moments(design, Precision::fast, execution) : std::nullopt;
  const Index outcome = count(design.columns) - 1;
  if (!moments || !(moments->products.high(outcome, outcome) > 0)) return std::nullopt;
  moments->n = cases;
  LeastSquaresJudge judge;
  Path path = trace_path(*moments, options, judge, execution);
  const auto lacks = [](const Step& step) { return !step.refused.empty(); };
  const bool is_whole =
      std::none_of(path.steps.begin(), path.steps.end(), lacks) &&
      std::count(path.endings.begin(), path.endings.end(), Ending::too_few_cases) == 0;
  if (!is_whole) return std::nullopt;
  return GroupPath{std::move(*moments), std::move(path)};
}

}  // namespace

std::vector<std::optional<GroupPath>> trace_groups(const Design& design, const Indices& sizes,
                                                   const std::vector<double>& cases,
                                                   const PathOptions& options,
                                                   const Execution& execution) {
  Indices starts(sizes.size());
  std::exclusive_scan(sizes.begin(), sizes.end(), starts.begin(), Index{0});
  std::vector<std::optional<GroupPath>> paths(sizes.size());
  const Index width = count(design.columns) + 16;
  run_tasks(execution, count(sizes), static_cast<double>(design.rows * width * width),
            [&](Index g, const Checkpoint& checkpoint) {
              const Execution alone{1, execution.pack_width, checkpoint};
              paths[g] =
                  trace_group(some_rows(design, starts[g], sizes[g]), cases[g], options, alone);
            });
  return paths;
}

}  // namespace plumbline
