// Prints a wrong value where it arises. The hashing, the stores and the calls that carried it to the output
// are then needless. That strips a generated program's observation code, and serves any other program as
// well.
#include <algorithm>

#include "fuzzers/reducer/code.hpp"
#include "fuzzers/reducer/passes.hpp"

namespace cilfuzz::reducer {
namespace {

/// Each statement gives way to one that prints a number from within it. The first to be computed is tried
/// first, as the wrong value may spoil all those after it.
void propose(MethodEdits& site) {
  std::vector<Fragment> numbers = all_expressions(site.map);
  std::erase_if(numbers, [&](const Fragment& found) {
    return found.is_anchored || !editing::is_number(site.map.peek(found.end).kind) ||
           site.body.code[found.end - 1].operation() == Operation::Ldc;
  });
  std::reverse(numbers.begin(), numbers.end());
  for (const Fragment& number : numbers) {
    uint32_t begin = number.begin;
    while (begin > 0 && !(site.map.is_open(begin) && site.map.depth(begin) == 0)) --begin;
    const std::optional<Fragment> statement = site.map.first_statement_at(begin);
    const bool is_in_statement = statement && statement->end >= number.end;
    // Otherwise it is part of what the method returns, which is dropped.
    uint32_t end = is_in_statement ? statement->end : number.end;
    while (!is_in_statement && end < site.map.size() && site.body.code[end].opcode() != Opcode::Ret) ++end;
    site.change([replaced = Span{begin, end}, code = code_in(site.body, number),
                 kind = site.map.peek(number.end).kind, is_in_statement,
                 result = site.program[site.method.signature].result](Module& program, MethodBody& body) {
      Code printing = code;
      append(printing, print(program, kind));
      if (!is_in_statement) append(printing, default_value(program, body, result));
      editing::replace(body, replaced, printing);
    });
  }
}

}  // namespace

void strip_scaffolding(Session& session) { session.exhaust_each_method(propose); }

}  // namespace cilfuzz::reducer
