// Lines against time, as SVG that the page's style sheet colours.
#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

namespace cilfuzz::report {

struct Point {
  double seconds = 0;
  double value = 0;
};

struct Line {
  std::string name;
  std::vector<Point> points;  ///< In order of time.
};

enum class TimeScale : uint8_t { Linear, Logarithmic };

std::string plot(std::string_view title, std::span<const Line> lines, TimeScale scale);

/// The style sheet's class for the colour of a line.
std::string colour_of(size_t line);

}  // namespace cilfuzz::report
