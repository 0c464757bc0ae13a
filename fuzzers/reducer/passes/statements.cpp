// Drops runs of statements, the longest first. It begins at the entry point and works outwards, since
// dropping a call drops all that was called.
//
// A test takes time in proportion to the program. So while that is large, a sweep tries only what could
// remove a good part of it.
#include <algorithm>
#include <bit>
#include <set>

#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"
#include "fuzzers/reducer/probes.hpp"
#include "fuzzers/reducer/signatures.hpp"
#include "reference-runtime/support/lists.hpp"

namespace cilfuzz::reducer {
namespace {

constexpr uint32_t kShortest = 4;

using RunsAt = std::vector<Fragment> (CodeMap::*)(uint32_t gap, uint32_t longest) const;

/// Runs that do not overlap, each more than half of `most` long, or else one statement at the shortest. The
/// last comes first: what follows the first wrong result is never needed.
std::vector<Span> runs_in(const CodeMap& map, RunsAt runs_at, uint32_t most, bool forwards) {
  std::vector<Span> runs;
  for (uint32_t gap = 0; gap < map.size(); ++gap) {
    const std::vector<Fragment> found = (map.*runs_at)(gap, most);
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
  return runs;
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

/// Virtual methods are most of a program, and stay referenced when nothing calls them any more.
bool empty_idle_methods(Session& session) {
  if (!session.is_understood()) return false;
  std::vector<Probe> probes;
  for (const MethodIndex index : editing::methods_with_code(session.best()))
    probes.push_back({index, 0, Opcode::LdcI40, StackKind::Int32});
  const std::vector<std::vector<int64_t>> entries = values_at(session, probes);
  return session.attempt([&](Module& program) {
    for (size_t i = 0; i < probes.size(); ++i) {
      if (entries[i].empty()) make_stub(program, probes[i].method);
    }
    remove_unreferenced(program);
  });
}

/// One visit to each method.
class Sweep {
 public:
  /// If `least` is not 0, it passes over shorter code unless that calls the program's own methods.
  Sweep(Session& session, size_t least) : session_(session), least_(least) {}

  void run() {
    for (std::set<std::string> done;;) {
      const std::vector<MethodIndex> order = from_the_entry_point(session_.best());
      const auto next = std::find_if(order.begin(), order.end(), [&](MethodIndex index) {
        return done.insert(identity_of(session_.best(), index)).second;
      });
      if (next == order.end()) return;
      const uint64_t before = session_.version();
      shrink(*next);
      if ((session_.version() != before || done.size() == 1) && !empty_idle_methods(session_))
        session_.attempt(remove_unreferenced);
    }
  }

 private:
  void shrink(MethodIndex method) {
    const std::string identity = identity_of(session_.best(), method);
    const auto size = static_cast<uint32_t>(method_at(session_.best(), method).body->code.size());
    exhaust(identity, [&](MethodEdits& site) {
      if (is_worth_a_test(site, {0, site.map.size()}))
        site.edits.emplace_back([index = site.index](Module& program) { make_stub(program, index); });
    });
    const RunsAt runs_at = least_ == 0 ? &CodeMap::statements_at : &CodeMap::removable_at;
    for (uint32_t most = std::max(std::bit_floor(size), kShortest); most >= kShortest; most /= 2) {
      exhaust(identity, [&](MethodEdits& site) {
        for (const Span run : runs_in(site.map, runs_at, most, session_.works_forwards)) {
          if (is_worth_a_test(site, run)) site.replace(run, {});
        }
      });
    }
  }

  bool is_worth_a_test(const MethodEdits& site, Span span) const {
    const auto is_own = [&](const Instruction& instruction) {
      return instruction.holds() == Instruction::Holds::Method && resolve(site.program, instruction.method());
    };
    return span.size() >= least_ ||
           std::any_of(site.body.code.begin() + span.begin, site.body.code.begin() + span.end, is_own);
  }

  /// In a large program, each edit takes with it what is no longer called, which moves the methods.
  void exhaust(const std::string& identity, const std::function<void(MethodEdits&)>& propose) {
    session_.exhaust([&]() -> std::vector<Edit> {
      const std::vector<MethodIndex> methods = editing::methods_with_code(session_.best());
      const MethodIndex* method =
          find_first(methods, [&](MethodIndex it) { return identity_of(session_.best(), it) == identity; });
      if (method == nullptr) return {};
      MethodEdits site(session_.best(), *method);
      propose(site);
      if (least_ == 0) return std::move(site.edits);
      for (Edit& edit : site.edits) {
        edit = [first = std::move(edit)](Module& program) {
          first(program);
          remove_unreferenced(program);
        };
      }
      return std::move(site.edits);
    });
  }

  Session& session_;
  size_t least_;
};

}  // namespace

void drop_statements(Session& session) {
  constexpr size_t kLargeProgram = 200;
  constexpr size_t kParts = 32;
  for (size_t before = SIZE_MAX;;) {
    const size_t size = instruction_count(session.best());
    if (size < kLargeProgram || size > before / 2) break;
    Sweep(session, size / kParts).run();
    session.compact();
    before = size;
  }
  Sweep(session, 0).run();
}

}  // namespace cilfuzz::reducer
