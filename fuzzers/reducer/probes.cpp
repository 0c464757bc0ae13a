#include "fuzzers/reducer/probes.hpp"

#include <algorithm>
#include <charconv>
#include <numeric>

#include "fuzzers/reducer/code.hpp"

namespace cilfuzz::reducer {
namespace {

/// Prints the mark, a probe's number, and its value on the next line.
Code report(Module& program, MethodBody& body, const Probe& probe, size_t number,
            const std::u16string& mark) {
  Code code{{Opcode::Ldstr, program.intern(mark)},
            console_call(program, "Write", TypeKind::String),
            Instruction::shortest(Opcode::LdcI4, static_cast<int32_t>(number)),
            console_call(program, "WriteLine", TypeKind::I4),
            probe.push};
  if (probe.to_number) append(code, probe.to_number(program, body));
  append(code, to_bits(program, probe.kind));
  code.push_back(console_call(program, "WriteLine", TypeKind::I8));
  return code;
}

}  // namespace

std::vector<std::vector<int64_t>> values_at(Session& session, std::span<const Probe> probes) {
  std::vector<std::vector<int64_t>> values(probes.size());
  if (probes.empty() || !session.is_understood()) return values;

  constexpr std::string_view kMark = "\x01probe ";
  std::vector<size_t> order(probes.size());
  std::iota(order.begin(), order.end(), 0);
  std::stable_sort(order.begin(), order.end(),
                   [&](size_t a, size_t b) { return probes[a].gap > probes[b].gap; });
  Module program = session.best();
  for (const size_t number : order) {
    MethodBody& body = *method_at(program, probes[number].method).body;
    editing::insert(body, probes[number].gap,
                    report(program, body, probes[number], number, {kMark.begin(), kMark.end()}));
    make_room(body, 2);
  }

  const std::string output = session.output_of(program);
  const char* end = output.data() + output.size();
  for (size_t at = output.find(kMark); at != std::string::npos; at = output.find(kMark, at + 1)) {
    size_t number = probes.size();
    int64_t value = 0;
    const char* line_end = std::from_chars(&output[at + kMark.size()], end, number).ptr;
    if (number < probes.size() && line_end != end &&
        std::from_chars(line_end + 1, end, value).ec == std::errc())
      values[number].push_back(value);
  }
  return values;
}

}  // namespace cilfuzz::reducer
