#include "fuzzers/report/plot.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/core.h>

#include "fuzzers/report/report.hpp"
#include "fuzzers/report/xml.hpp"

namespace cilfuzz::report {
namespace {

// The picture, and the edges of the area inside its axes.
constexpr double kWidth = 480;
constexpr double kHeight = 220;
constexpr double kLeft = 48;
constexpr double kRight = 456;
constexpr double kTop = 12;
constexpr double kBottom = 194;

constexpr size_t kColours = 6;
constexpr double kEarliest = 0.1;  // On a logarithmic scale.
constexpr double kRoundTimes[] = {0.1, 0.2, 0.5, 1,   2,    5,    10,   15,    30,   60,
                                  120, 300, 600, 900, 1800, 3600, 7200, 21600, 86400};
constexpr double kLandmarkTimes[] = {0.1, 1, 10, 60, 600, 7200, 86400};

/// 1, 2 or 5 times a power of ten, of which about four reach the greatest value.
double round_step(double greatest) {
  const double power = std::pow(10, std::floor(std::log10(greatest / 5)));
  for (const double factor : {1, 2, 5}) {
    if (5 * factor * power >= greatest) return std::max(factor * power, 1.0);
  }
  return std::max(10 * power, 1.0);
}

std::string brief(double value) {
  return value >= 1e6   ? fmt::format("{:g}M", value / 1e6)
         : value >= 1e3 ? fmt::format("{:g}k", value / 1e3)
                        : fmt::format("{:g}", value);
}

std::vector<double> time_ticks(double latest, TimeScale scale) {
  std::vector<double> ticks;
  if (scale == TimeScale::Logarithmic) {
    std::copy_if(std::begin(kLandmarkTimes), std::end(kLandmarkTimes), std::back_inserter(ticks),
                 [&](double time) { return time <= latest; });
    return ticks;
  }
  const double* round = std::lower_bound(std::begin(kRoundTimes), std::end(kRoundTimes), latest / 6);
  const double step = round != std::end(kRoundTimes) ? *round : latest / 6;
  for (int tick = 0; tick * step <= latest; ++tick) ticks.push_back(tick * step);
  return ticks;
}

}  // namespace

std::string colour_of(size_t line) { return fmt::format("colour{}", line % kColours); }

std::string plot(std::string_view title, std::span<const Line> lines, TimeScale scale) {
  double latest = 2 * kEarliest;
  double greatest = 1;
  for (const Line& line : lines) {
    for (const Point& point : line.points) {
      latest = std::max(latest, point.seconds);
      greatest = std::max(greatest, point.value);
    }
  }
  const double step = round_step(greatest);
  const int steps = static_cast<int>(std::ceil(greatest / step));
  const auto y = [&](double value) { return kBottom - (kBottom - kTop) * value / (steps * step); };
  const auto x = [&](double time) {
    const double share = scale == TimeScale::Linear
                             ? time / latest
                             : std::log(std::max(time, kEarliest) / kEarliest) / std::log(latest / kEarliest);
    return kLeft + (kRight - kLeft) * share;
  };

  std::string svg = fmt::format(
      R"(<figure><figcaption>{0}</figcaption><svg viewBox="0 0 {1} {2}" role="img" aria-label="{0}">)",
      escaped(title), kWidth, kHeight);
  for (int tick = 0; tick <= steps; ++tick) {
    svg += fmt::format(
        R"(<path class="grid" d="M{0} {2:.1f}H{1}"/><text class="value" x="{3}" y="{2:.1f}">{4}</text>)",
        kLeft, kRight, y(tick * step), kLeft - 6, brief(tick * step));
  }
  for (const double time : time_ticks(latest, scale))
    svg += fmt::format(R"(<text class="time" x="{:.1f}" y="{}">{}</text>)", x(time), kBottom + 18,
                       duration(time));
  for (size_t number = 0; const Line& line : lines) {
    std::string points;
    for (const Point& point : line.points)
      points += fmt::format("{:.1f},{:.1f} ", x(point.seconds), y(point.value));
    // A line of one point shows as a dot, if the point is there twice.
    svg +=
        fmt::format(R"(<polyline class="{}" points="{}{}"><title>{}</title></polyline>)", colour_of(number++),
                    points, line.points.size() == 1 ? points : "", escaped(line.name));
  }
  return svg + "</svg></figure>\n";
}

}  // namespace cilfuzz::report
