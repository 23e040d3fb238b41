#include "text.h"

#include <algorithm>

namespace plumbline {
namespace {

std::string_view first_character(std::string_view text) {
  std::size_t bytes = 1;
  while (bytes < text.size() && (text[bytes] & 0xc0) == 0x80) ++bytes;
  return text.substr(0, bytes);
}

std::vector<std::string_view> words_of(std::string_view text) {
  std::vector<std::string_view> words;
  while (!text.empty()) {
    const std::size_t end = std::min(text.find(' '), text.size());
    if (end > 0) words.push_back(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
  return words;
}

}  // namespace

int Ruler::width(std::string_view text) {
  int total = 0;
  while (!text.empty()) {
    const std::string_view character = first_character(text);
    text.remove_prefix(character.size());
    if (character.size() == 1) {
      ++total;
      continue;
    }
    auto known = known_.find(character);
    if (known == known_.end())
      known = known_.emplace(character, width_of_(std::string(character))).first;
    total += known->second;
  }
  return total;
}

int Ruler::widest(const Lines& texts) {
  int most = 0;
  for (const std::string& text : texts) most = std::max(most, width(text));
  return most;
}

int Ruler::longest_word(std::string_view text) {
  int most = 0;
  for (const std::string_view word : words_of(text)) most = std::max(most, width(word));
  return most;
}

std::string Ruler::pad(const std::string& text, int width, Align align) {
  const int spare = std::max(width - this->width(text), 0);
  const int before = align == Align::left ? 0 : align == Align::right ? spare : spare / 2;
  return std::string(before, ' ') + text + std::string(spare - before, ' ');
}

Lines Ruler::wrap(const std::string& text, int width) {
  if (this->width(text) <= width) return {text};
  const int room = std::max(width, 2);
  Lines lines;
  int used = room;
  for (std::string_view word : words_of(text)) {
    const int size = this->width(word);
    if (used + 1 + size <= room) {
      lines.back().append(" ").append(word);
      used += 1 + size;
      continue;
    }
    lines.emplace_back();
    for (used = 0; !word.empty();) {
      const std::string_view character = first_character(word);
      if (used + this->width(character) > room) {
        lines.emplace_back();
        used = 0;
      }
      lines.back().append(character);
      used += this->width(character);
      word.remove_prefix(character.size());
    }
    if (size > room) used = room;
  }
  return lines.empty() ? Lines{""} : lines;
}

}  // namespace plumbline
