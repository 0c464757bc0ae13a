// Drops runs of statements, the longest first. It begins at the entry point and works outwards, since
// dropping a call drops all that was called.
#include <algorithm>
#include <bit>
#include <set>

#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/probes.hpp"
#include "fuzzers/reducer/signatures.hpp"

namespace cilfuzz::reducer {
namespace {

constexpr uint32_t kShortest = 4;

/// Runs that do not overlap, each more than half of `most` long, or else one statement at the shortest. The
/// last comes first: what follows the first wrong result is never needed.
void propose_runs(MethodEdits& site, uint32_t most, bool forwards) {
  std::vector<Span> runs;
  for (uint32_t gap = 0; gap < site.map.size(); ++gap) {
    const std::vector<Fragment> found = site.map.statements_at(gap, most);
    if (found.empty()) continue;
    if (most <= kShortest) {
      runs.push_back(found.front());
    } else if (found.back().size() > most / 2) {
      runs.push_back(found.back());
      gap = found.back().end - 1;
    } else if (found.front().size() > most / 4) {
      runs.push_back(found.front());
    }
  }
  if (!forwards) std::reverse(runs.begin(), runs.end());
  for (const Span run : runs) site.replace(run, {});
}

void propose_stub(MethodEdits& site) {
  site.edits.emplace_back([method = site.index](Module& program) { make_stub(program, method); });
}

/// Stays the same as other methods come and go.
std::string identity_of(const Module& program, MethodIndex index) {
  const MethodDef& method = method_at(program, index);
  return std::to_string(cil::index_of(program.types[index.type].name)) + " " +
         std::to_string(cil::index_of(method.signature)) + " " + method.name;
}

/// Callers come before what they call, and then come the methods that only the runtime calls.
std::vector<MethodIndex> from_the_entry_point(const Module& program) {
  std::vector<MethodIndex> order;
  std::set<const MethodDef*> seen;
  const auto add = [&](std::optional<MethodIndex> index) {
    if (index && method_at(program, *index).body && seen.insert(&method_at(program, *index)).second)
      order.push_back(*index);
  };
  if (program.entry_point) add(resolve(program, *program.entry_point));
  for (size_t next = 0; next < order.size(); ++next) {
    const auto first_callee = static_cast<ptrdiff_t>(order.size());
    for (const Instruction& instruction : method_at(program, order[next]).body->code) {
      if (instruction.holds() == Instruction::Holds::Method) add(resolve(program, instruction.method()));
    }
    std::stable_sort(order.begin() + first_callee, order.end(), [&](MethodIndex a, MethodIndex b) {
      return method_at(program, a).body->code.size() > method_at(program, b).body->code.size();
    });
  }
  for (const MethodIndex index : editing::methods_with_code(program)) add(index);
  return order;
}

void shrink(Session& session, MethodIndex method) {
  session.exhaust(method, propose_stub);
  const auto size = static_cast<uint32_t>(method_at(session.best(), method).body->code.size());
  for (uint32_t most = std::max(std::bit_floor(size), kShortest); most >= kShortest; most /= 2) {
    session.exhaust(method, [&](MethodEdits& site) { propose_runs(site, most, session.works_forwards); });
  }
}

/// Virtual methods are most of a program, and stay referenced when nothing calls them any more.
void empty_idle_methods(Session& session) {
  if (!session.is_understood()) return;
  std::vector<Probe> probes;
  for (const MethodIndex index : editing::methods_with_code(session.best()))
    probes.push_back({index, 0, Opcode::LdcI40, StackKind::Int32});
  const std::vector<std::vector<int64_t>> entries = values_at(session, probes);
  session.attempt([&](Module& program) {
    for (size_t i = 0; i < probes.size(); ++i) {
      if (entries[i].empty()) make_stub(program, probes[i].method);
    }
    remove_unreferenced(program);
  });
}

}  // namespace

void drop_statements(Session& session) {
  for (std::set<std::string> done;;) {
    const std::vector<MethodIndex> order = from_the_entry_point(session.best());
    const auto next = std::find_if(order.begin(), order.end(), [&](MethodIndex index) {
      return done.insert(identity_of(session.best(), index)).second;
    });
    if (next == order.end()) return;
    const uint64_t before = session.version();
    shrink(session, *next);
    if ((session.version() != before || done.size() == 1) && session.attempt(remove_unreferenced))
      empty_idle_methods(session);
  }
}

}  // namespace cilfuzz::reducer
