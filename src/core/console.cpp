#include "console.h"

#include <algorithm>

namespace plumbline {
namespace {

struct Cell {
  Lines lines;
  int width;
  Align align;
};

using Row = std::vector<Cell>;

std::string repeated(const std::string& text, int times) {
  std::string result;
  for (int i = 0; i < times; ++i) result += text;
  return result;
}

std::size_t height_of(const Row& row) {
  std::size_t height = 0;
  for (const Cell& cell : row) height = std::max(height, cell.lines.size());
  return height;
}

// Headers have their last lines level, and the body's cells their first.
void add_row(const Row& row, bool is_header, Ruler& ruler, Lines& lines) {
  const std::size_t height = height_of(row);
  for (std::size_t i = 0; i < height; ++i) {
    std::string& line = lines.emplace_back();
    for (const Cell& cell : row) {
      const std::size_t skipped = is_header ? height - cell.lines.size() : 0;
      const bool has_text = i >= skipped && i - skipped < cell.lines.size();
      line += ruler.pad(has_text ? cell.lines[i - skipped] : "", cell.width, cell.align);
      line.append(kColumnGap, ' ');
    }
    line.erase(line.find_last_not_of(' ') + 1);
  }
}

template <class Text>
Row row_of(const PageColumns& columns, Ruler& ruler, const Text& text_of) {
  Row row;
  for (const PageColumn& column : columns) {
    const auto width = static_cast<int>(column.width);
    const Align align = column.kind == PageColumn::Kind::number ? Align::right : Align::left;
    row.push_back({ruler.wrap(text_of(column), width), width, align});
  }
  return row;
}

Row spanner_row(const PageColumns& columns, const std::string& rule, Ruler& ruler) {
  Row row;
  for (const Run& run : spanner_runs(columns)) {
    Cell& cell =
        row.emplace_back(Cell{{}, static_cast<int>(run_width(columns, run)), Align::centre});
    if (columns[run.first].spanner.empty()) continue;
    cell.lines = ruler.wrap(columns[run.first].spanner, cell.width);
    cell.lines.push_back(repeated(rule, cell.width));
  }
  return row;
}

}  // namespace

Lines console_lines(const PageColumns& columns, const std::vector<bool>& breaks,
                    const std::string& rule, Ruler& ruler) {
  const std::string line =
      repeated(rule, static_cast<int>(run_width(columns, {0, static_cast<int>(columns.size())})));
  Lines lines{line};
  add_row(spanner_row(columns, rule, ruler), true, ruler, lines);
  add_row(row_of(columns, ruler, [](const PageColumn& column) { return column.header; }), true,
          ruler, lines);
  lines.push_back(line);

  std::vector<Row> body;
  std::size_t height = 0;
  for (std::size_t i = 0; i < breaks.size(); ++i) {
    body.push_back(
        row_of(columns, ruler, [i](const PageColumn& column) { return column.cells[i]; }));
    height += height_of(body.back());
  }
  const bool are_tall = height > 2 * body.size();
  for (std::size_t i = 0; i < body.size(); ++i) {
    if (are_tall ? i > 0 : breaks[i]) lines.emplace_back();
    add_row(body[i], false, ruler, lines);
  }
  lines.push_back(line);
  return lines;
}

}  // namespace plumbline
