// SplitMix64's mixing function (Steele, Lea and Flood, 2014): each bit affects every other.
#ifndef PLUMBLINE_CORE_SCRAMBLE_H
#define PLUMBLINE_CORE_SCRAMBLE_H

#include <cstdint>

namespace plumbline {

constexpr std::uint64_t scramble(std::uint64_t z) {
  z = (z ^ (z >> 30)) * 0xbf58476d1ce4e5b9;
  z = (z ^ (z >> 27)) * 0x94d049bb133111eb;
  return z ^ (z >> 31);
}

}  // namespace plumbline

#endif
