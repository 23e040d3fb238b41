#include "page.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace plumbline {
namespace {

using Kind = PageColumn::Kind;

constexpr double kPanelOverhead = 12;  // What one more panel costs a reader, in lines.
constexpr double kOverflowCost = 1e6;  // For each character.
constexpr double kNarrowestText = 10;
constexpr int kLongestHeaderWord = 20;

double total_width(const PageColumns& columns) {
  return run_width(columns, {0, static_cast<int>(columns.size())});
}

std::vector<double> widths_under_spanners(const PageColumns& columns) {
  std::vector<double> widths;
  widths.reserve(columns.size());
  for (const PageColumn& column : columns) widths.push_back(column.width);
  for (const Run& run : spanner_runs(columns)) {
    widths[run.first] += std::max(columns[run.first].spanner_width - run_width(columns, run), 0.0);
  }
  return widths;
}

// A spanner is split only if it must be.
std::vector<PageColumns> split_panels(const PageColumns& columns, double width) {
  const std::vector<double> widths = widths_under_spanners(columns);
  PageColumns stubs;
  double room = width + kColumnGap;
  for (const PageColumn& column : columns) {
    if (column.kind != Kind::stub) continue;
    stubs.push_back(column);
    room -= widths[column.number] + kColumnGap;
  }
  std::vector<PageColumns> panels{stubs};
  double used = 0;
  const auto place = [&](const Run& piece, double needed) {
    if (used > 0 && used + needed > room) {
      panels.push_back(stubs);
      used = 0;
    }
    std::copy_n(columns.begin() + piece.first, piece.count, std::back_inserter(panels.back()));
    used += needed;
  };
  for (const Run& run : spanner_runs(columns)) {
    if (columns[run.first].kind == Kind::stub) continue;
    double needed = 0;
    for (int j = run.first; j < run.first + run.count; ++j) needed += widths[j] + kColumnGap;
    if (needed <= room) {
      place(run, needed);
      continue;
    }
    for (int j = run.first; j < run.first + run.count; ++j) {
      place({j, 1}, std::max(widths[j], columns[run.first].spanner_width) + kColumnGap);
    }
  }
  return panels;
}

// Wraps labels and text as far as gives the shortest table that stays within the width.
std::vector<PageColumns> cheapest_panels(const PageColumns& columns, double width, Ruler& ruler) {
  double widest = 0;
  double natural = -kColumnGap;
  for (const double own : widths_under_spanners(columns)) natural += own + kColumnGap;
  for (const PageColumn& column : columns) {
    if (column.kind != Kind::number) widest = std::max(widest, column.width);
  }
  if (widest <= kNarrowestText || natural <= width) return split_panels(columns, width);

  std::vector<PageColumns> best;
  double lowest = std::numeric_limits<double>::infinity();
  PageColumns narrowed = columns;
  for (const double limit : {widest, 56.0, 48.0, 42.0, 36.0, 32.0, 30.0, 28.0, 26.0, 24.0, 22.0,
                             20.0, 18.0, 16.0, 14.0, 12.0, kNarrowestText}) {
    if (limit >= widest && !best.empty()) continue;
    for (PageColumn& column : narrowed) {
      if (column.kind != Kind::number)
        column.width = std::max(std::min(column.width, limit), column.least_width);
    }
    std::vector<PageColumns> panels = split_panels(narrowed, width);
    double overflow = 0;
    for (const PageColumns& panel : panels)
      overflow = std::max(overflow, total_width(panel) - width);
    const double cost = reading_cost(panels, ruler) + kOverflowCost * overflow;
    if (cost < lowest) {
      lowest = cost;
      best = std::move(panels);
    }
  }
  return best;
}

// Spends the spare width on headers, so that they need fewer lines.
void widen_for_headers(PageColumns& columns, double width, Ruler& ruler) {
  for (const std::size_t lines : {2, 1}) {
    std::vector<double> wider;
    double total = -kColumnGap;
    for (const PageColumn& column : columns) {
      double& own = wider.emplace_back(column.width);
      while (ruler.wrap(column.header, static_cast<int>(own)).size() > lines) ++own;
      total += own + kColumnGap;
    }
    if (total > width) return;
    for (std::size_t j = 0; j < columns.size(); ++j) columns[j].width = wider[j];
  }
}

}  // namespace

std::vector<Run> spanner_runs(const PageColumns& columns) {
  std::vector<Run> runs;
  for (int j = 0; j < static_cast<int>(columns.size()); ++j) {
    const std::string& spanner = columns[j].spanner;
    if (j == 0 || spanner.empty() || spanner != columns[j - 1].spanner) runs.push_back({j, 0});
    ++runs.back().count;
  }
  return runs;
}

double run_width(const PageColumns& columns, const Run& run) {
  double width = -kColumnGap;
  for (int j = run.first; j < run.first + run.count; ++j) width += columns[j].width + kColumnGap;
  return width;
}

Lines align_on_point(const Lines& numbers, const Lines& marks, Ruler& ruler) {
  Lines wholes;
  Lines rests;
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    const std::size_t point = std::min(numbers[i].find('.'), numbers[i].size());
    wholes.push_back(numbers[i].substr(0, point));
    rests.push_back(numbers[i].substr(point) + marks[i]);
  }
  const int before = ruler.widest(wholes);
  const int after = ruler.widest(rests);
  for (std::size_t i = 0; i < numbers.size(); ++i) {
    wholes[i] = ruler.pad(wholes[i], before, Align::right) + ruler.pad(rests[i], after);
  }
  return wholes;
}

void measure_column(PageColumn& column, Ruler& ruler) {
  const int for_three_lines = std::min(static_cast<int>(ruler.width(column.header) / 2.6), 14);
  column.width = std::max({ruler.widest(column.cells), for_three_lines,
                           std::min(ruler.longest_word(column.header), kLongestHeaderWord)});
  column.spanner_width = ruler.longest_word(column.spanner);
}

std::vector<PageColumns> plan_panels(PageColumns columns, double width, Ruler& ruler) {
  const bool has_rows = !columns.empty() && !columns.front().cells.empty();
  auto panels = has_rows ? cheapest_panels(columns, width, ruler)
                         : std::vector<PageColumns>{std::move(columns)};
  for (PageColumns& panel : panels) {
    const std::vector<double> widths = widths_under_spanners(panel);
    for (std::size_t j = 0; j < panel.size(); ++j) panel[j].width = widths[j];
    widen_for_headers(panel, width, ruler);
  }
  return panels;
}

double reading_cost(const std::vector<PageColumns>& panels, Ruler& ruler) {
  double cost = 0;
  for (const PageColumns& panel : panels) {
    std::vector<double> heights(panel.empty() ? 0 : panel.front().cells.size(), 1);
    for (const PageColumn& column : panel) {
      for (std::size_t i = 0; i < heights.size() && column.kind != Kind::number; ++i) {
        heights[i] = std::max(
            heights[i], std::ceil(ruler.width(column.cells[i]) / std::max(column.width, 1.0)));
      }
    }
    for (const double height : heights) cost += height * std::sqrt(height);
    cost += kPanelOverhead;
  }
  return cost;
}

}  // namespace plumbline
