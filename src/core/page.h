// How a table's columns share the width of a page, in characters.
#ifndef PLUMBLINE_CORE_PAGE_H
#define PLUMBLINE_CORE_PAGE_H

#include "text.h"

namespace plumbline {

constexpr int kColumnGap = 2;

struct PageColumn {
  enum class Kind { stub, text, number };

  Kind kind;
  Lines cells;
  std::string header;
  std::string spanner;
  double width = 0;
  double least_width = 0;    // Text is never wrapped to less.
  double spanner_width = 0;  // What the spanner needs of the columns under it.
  int number = 0;            // Its place in the whole table.
};

using PageColumns = std::vector<PageColumn>;

// The first and the count of neighbouring columns that share a spanner. One with none stands alone.
struct Run {
  int first;
  int count;
};

std::vector<Run> spanner_runs(const PageColumns& columns);
double run_width(const PageColumns& columns, const Run& run);

// Joins each number and its marks, with the points in line.
Lines align_on_point(const Lines& numbers, const Lines& marks, Ruler& ruler);

// Sets the widths that the column's text asks for.
void measure_column(PageColumn& column, Ruler& ruler);

// Panels that each fit in `width`. Columns that do not fit continue beside the stubs again.
std::vector<PageColumns> plan_panels(PageColumns columns, double width, Ruler& ruler);

// About how many lines some panels take, where a row that is broken often counts for more.
double reading_cost(const std::vector<PageColumns>& panels, Ruler& ruler);

}  // namespace plumbline

#endif
