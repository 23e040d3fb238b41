// UTF-8 text as a terminal shows it, where a character may take two columns or none.
#ifndef PLUMBLINE_CORE_TEXT_H
#define PLUMBLINE_CORE_TEXT_H

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace plumbline {

using Lines = std::vector<std::string>;

enum class Align { left, centre, right };

class Ruler {
 public:
  // It is asked once for the width of each character that is not ASCII.
  explicit Ruler(std::function<int(const std::string&)> width_of)
      : width_of_(std::move(width_of)) {}

  int width(std::string_view text);
  int widest(const Lines& texts);
  int longest_word(std::string_view text);
  std::string pad(const std::string& text, int width, Align align = Align::left);
  // Breaks at spaces, and within a word that is too long. Text that fits stays as it is.
  Lines wrap(const std::string& text, int width);

 private:
  std::function<int(const std::string&)> width_of_;
  std::map<std::string, int, std::less<>> known_;
};

}  // namespace plumbline

#endif
