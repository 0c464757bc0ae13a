// Exception clauses, and the instructions that throw or leave them.
//
// The unwinder enters a handler at its landing, a block that takes the exception from a register. From there
// on everything is ordinary control flow. A finally block exists once: each way into it sets a selector, and
// `endfinally` switches on that, either to where a `leave` was going or back into the unwinder.
#include "jit/import/importer.hpp"

namespace cilfuzz::jit {
namespace {

using cil::ClauseKind;
using Clause = Importer::Clause;

ClauseKind kind_of(const Importer& importer, const Clause& clause) {
  return importer.il.clauses[static_cast<size_t>(&clause - importer.clauses.data())].kind;
}

bool cleans_up(ClauseKind kind) { return kind == ClauseKind::Finally || kind == ClauseKind::Fault; }

Clause& innermost_handler(const Importer& importer) {
  Clause* innermost = nullptr;
  for (Clause& clause : importer.clauses) {
    if (clause.handles(importer.at()) && (innermost == nullptr || innermost->handles(clause.handler_begin))) {
      innermost = &clause;
    }
  }
  ensure(innermost != nullptr, "rethrow and endfinally are in a handler");
  return *innermost;
}

Value caught(Importer& importer, Type type, int32_t which) {
  Instruction& instruction = importer.add(Op::Caught, type, type, {});
  instruction.offset = which;
  return instruction.result;
}

/// Fills in the block where the unwinder enters the handler or the filter at `place`.
void write_landing(Importer& importer, Block& landing, const Clause& clause, uint32_t place) {
  const uint32_t at = std::exchange(importer.position.at, place);
  landing.is_landing = true;
  importer.function.place(landing, nullptr);
  importer.append_to(landing);
  const Value exception = caught(importer, importer.word, 0);
  if (clause.selector != Value::None) {
    importer.assign(clause.selector, caught(importer, Type::I64, 1));
  } else {
    importer.push(exception, StackKind::Object);
  }
  if (place == clause.handler_begin) importer.assign(clause.exception, exception);
  Block& handler = importer.flow_to(place);
  landing.region = handler.region;
  importer.jump(handler);
  importer.stack.clear();
  importer.position.at = at;
}

void enter_try_block(Importer& importer, RegionId number) {
  const Clause& clause = importer.clauses[number];
  Region& region = importer.function.regions[number];
  const bool has_filter = kind_of(importer, clause) == ClauseKind::Filter;
  Block& before = *importer.block();
  Block& inside = importer.new_block();
  region.landing = &importer.new_block();
  region.filter_landing = has_filter ? &importer.new_block() : nullptr;
  const std::array successors{&inside, region.landing, region.filter_landing};
  importer.terminate(Op::Try, {}, std::span(successors).first(has_filter ? 3 : 2)).offset =
      static_cast<int32_t>(number);

  importer.function.place(inside, &before);
  write_landing(importer, *region.landing, clause, clause.handler_begin);
  if (has_filter) write_landing(importer, *region.filter_landing, clause, clause.filter_begin);
  importer.append_to(inside);
}

/// III.3.46: empties the stack, and runs the `finally` of each try block that it leaves, innermost first.
void import_leave(Importer& importer) {
  const uint32_t target = importer.place_of(importer.instruction().label());
  importer.stack.clear();
  for (const Clause& clause : importer.clauses) {
    const bool is_left = clause.protects(importer.at()) && !clause.protects(target);
    if (!is_left || kind_of(importer, clause) != ClauseKind::Finally) continue;
    importer.assign(clause.exception, importer.native_int(0));
    importer.assign(clause.selector, importer.int64(std::ssize(*clause.continuations)));
    Block& continuation = *clause.continuations->emplace_back(&importer.new_block());
    importer.jump(importer.flow_to(clause.handler_begin));
    importer.start(continuation);
  }
  importer.jump(importer.flow_to(target));
}

/// III.3.35
void import_endfinally(Importer& importer) {
  Clause& clause = innermost_handler(importer);
  Block& from = *importer.block();
  if (clause.exit == nullptr) {
    clause.exit = &importer.new_block();
    importer.function.place(*clause.exit, &from);
  }
  importer.jump(*clause.exit);
}

}  // namespace

void declare_clauses(Importer& importer) {
  if (importer.il.clauses.empty()) return;
  Function& function = importer.function;
  importer.clauses = function.arena.array<Clause>(importer.il.clauses.size());
  for (size_t i = 0; i < importer.clauses.size(); ++i) {
    const cil::ExceptionClause& source = importer.il.clauses[i];
    Clause& clause = importer.clauses[i];
    clause.try_begin = importer.place_of(source.try_begin);
    clause.try_end = importer.place_of(source.try_end);
    clause.handler_begin = importer.place_of(source.handler_begin);
    clause.handler_end = importer.place_of(source.handler_end);
    clause.filter_begin =
        source.kind == ClauseKind::Filter ? importer.place_of(source.filter_begin) : clause.handler_begin;
    clause.exception = function.variable(function.word);
    if (!cleans_up(source.kind)) continue;
    clause.selector = function.variable(Type::I64);
    clause.continuations = &function.arena.make<Vector<Block*>>(&function.arena);
  }
  for (RegionId number = 0; number < importer.clauses.size(); ++number) {
    function.regions.push_back({importer.region_at(importer.clauses[number].try_begin, number + 1)});
  }
}

void enter_try_blocks(Importer& importer) {
  for (auto number = static_cast<RegionId>(importer.clauses.size()); number-- > 0;) {
    if (importer.clauses[number].try_begin == importer.at()) enter_try_block(importer, number);
  }
}

void finish_finally_blocks(Importer& importer) {
  for (size_t number = 0; number < importer.clauses.size(); ++number) {
    const Clause& clause = importer.clauses[number];
    if (clause.exit == nullptr) continue;
    importer.position.at = clause.handler_end - 1;
    // Unwinding goes on with the next clause of the try block, which need not protect the handler.
    Block& resume = *clause.continuations->emplace_back(
        &importer.function.new_block(importer.function.regions[number].outer));
    importer.append_to(*clause.exit);
    importer.terminate(Op::Switch, {clause.selector}, *clause.continuations);
    importer.start(resume);
    importer.leave_by(Service::Resume, {clause.exception, clause.selector});
  }
}

void import_exception(Importer& importer) {
  switch (importer.operation()) {
    case Operation::Throw: return importer.leave_by(Service::Throw, {importer.pop().value});
    case Operation::Rethrow:
      return importer.leave_by(Service::Throw, {innermost_handler(importer).exception});
    case Operation::Leave: return import_leave(importer);
    case Operation::Endfinally: return import_endfinally(importer);
    default: return importer.leave_by(Service::EndFilter, {importer.pop().value});
  }
}

}  // namespace cilfuzz::jit
