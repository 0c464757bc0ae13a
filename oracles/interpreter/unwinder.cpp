#include "oracles/interpreter/unwinder.hpp"

#include "oracles/interpreter/checking/transitions.hpp"
#include "oracles/interpreter/machine.hpp"

namespace cilfuzz::interpreter {
namespace {

using cil::ClauseKind;

/// The clauses around a filter are not those of the code in it (III.3.34).
bool protects(const Frame& frame, const Clause& clause, uint32_t at) {
  return clause.try_block.contains(at) &&
         (frame.filter == nullptr || frame.filter->filter_block.contains(clause.try_block.begin));
}

bool cleans_up(const Clause& clause) {
  return clause.kind == ClauseKind::Finally || clause.kind == ClauseKind::Fault;
}

constexpr Range kWholeMethod{0, UINT32_MAX};

}  // namespace

void Unwinder::reset() {
  finally_blocks_.clear();
  filters_.clear();
  unhandled_ = vm::kNull;
}

void Unwinder::scan_roots(const vm::RootScanner& scan) const {
  for (const RunningFinally& block : finally_blocks_)
    scan(std::as_bytes(std::span(&block.flight.exception, 1)));
  for (const RunningFilter& filter : filters_) {
    scan(std::as_bytes(std::span(&filter.exception, 1)));
    scan(std::as_bytes(std::span(filter.saved_stack)));
  }
}

// The first pass.

Step* Unwinder::start(Step& thrower, GuestAddress exception) {
  machine_.stack().top().step = &thrower;
  machine_.initializer_watch().forget_finished();
  return search(exception, {machine_.stack().size() - 1, 0});
}

Step* Unwinder::search(GuestAddress exception, Position from) {
  for (Position here = from; here.frame > 0; here = {here.frame - 1, 0}) {
    const Frame& frame = machine_.stack()[here.frame];
    for (; here.clause < frame.code->clauses.size(); ++here.clause) {
      const Clause& clause = frame.code->clauses[here.clause];
      if (!protects(frame, clause, frame.step->at)) continue;
      if (clause.kind == ClauseKind::Filter) return start_filter(exception, here);
      if (catches(frame, clause, exception)) return unwind_to(here, exception);
    }
    // III.3.34: an exception that leaves a filter is dropped, and the filter counts as false.
    if (frame.filter != nullptr) return unwind_to(here, exception);
    if (machine_.options().checking && has_unmanaged_callers(*frame.code->method))
      machine_.checker().violate(Rule::UnmanagedCall, *machine_.stack().top().step,
                                 "an exception reached unmanaged code");
  }
  const Frame& thrower = machine_.stack().top();
  note_if_ckfinite(thrower, thrower.step->at, exception);
  note_skipped_cleanup();
  unhandled_ = exception;
  return nullptr;
}

bool Unwinder::catches(const Frame& frame, const Clause& clause, GuestAddress exception) {
  if (clause.catch_type == nullptr) return false;
  if (machine_.journal().came_from_ckfinite(exception) &&
      tells_ckfinite_exceptions_apart(*clause.catch_type)) {
    note_if_ckfinite(frame, clause.handler_block.begin, exception);
  }
  return machine_.types().is_instance(machine_.vm().heap().class_of(exception), *clause.catch_type);
}

void Unwinder::note_if_ckfinite(const Frame& frame, uint32_t at, GuestAddress exception) {
  if (frame.code->is_program && machine_.journal().came_from_ckfinite(exception)) {
    machine_.journal().add(Rule::CkfiniteException, {frame.code, at});
  }
}

void Unwinder::note_skipped_cleanup() {
  for (size_t index = machine_.stack().size() - 1; index > 0; --index) {
    const Frame& frame = machine_.stack()[index];
    for (const Clause& clause : frame.code->clauses) {
      if (frame.code->is_program && cleans_up(clause) && protects(frame, clause, frame.step->at))
        machine_.journal().add(Rule::UnhandledCleanup, {frame.code, clause.handler_block.begin});
    }
  }
}

Step* Unwinder::start_filter(GuestAddress exception, Position position) {
  CallStack& stack = machine_.stack();
  Frame frame = stack[position.frame];
  const Code& code = *frame.code;
  std::vector<uint64_t> saved((code.frame_size - code.layout.stack) / kWord);
  std::memcpy(saved.data(), frame.slots + code.layout.stack, saved.size() * kWord);
  filters_.push_back({exception, position, std::move(saved)});

  frame.filter = &code.clauses[position.clause];
  frame.end = stack.top().end;
  frame.depth = within_stack_limit(stack.top().depth + code.stack_cost);
  if (machine_.options().checking) machine_.checker().release_dead_frames();
  stack.push(frame);
  machine_.set(code.layout.stack, exception);
  return frame.filter->filter;
}

Unwinder::RunningFilter Unwinder::close_filter() {
  RunningFilter filter = std::move(filters_.back());
  filters_.pop_back();
  std::memcpy(machine_.bytes(machine_.stack().top().code->layout.stack), filter.saved_stack.data(),
              filter.saved_stack.size() * kWord);
  abandon_finally_blocks(kWholeMethod);
  machine_.stack().pop();
  return filter;
}

Step* Unwinder::end_filter(bool accepts) {
  const RunningFilter filter = close_filter();
  if (accepts) return unwind_to(filter.position, filter.exception);
  return search(filter.exception, {filter.position.frame, filter.position.clause + 1});
}

// The second pass.

Step* Unwinder::unwind_to(Position catcher, GuestAddress exception) {
  return unwind({.exception = exception, .catcher = catcher, .at = machine_.stack().top().step->at});
}

Step* Unwinder::unwind(Flight flight) {
  CallStack& stack = machine_.stack();
  for (;;) {
    const Frame& frame = stack.top();
    const std::vector<Clause>& clauses = frame.code->clauses;
    const bool is_catcher = stack.size() - 1 == flight.catcher.frame;
    const size_t end = is_catcher ? flight.catcher.clause : clauses.size();
    while (flight.next_clause < end) {
      const Clause& clause = clauses[flight.next_clause++];
      if (!cleans_up(clause) || !protects(frame, clause, flight.at)) continue;
      abandon_finally_blocks(clause.try_block);
      finally_blocks_.push_back({.frame = stack.size() - 1, .clause = &clause, .flight = flight});
      return clause.handler;
    }
    if (is_catcher)
      return end < clauses.size() ? enter_catch(clauses[end], flight.exception) : end_filter(false);
    abandon_finally_blocks(kWholeMethod);
    stack.pop();
    flight.at = stack.top().step->at;
    flight.next_clause = 0;
  }
}

Step* Unwinder::enter_catch(const Clause& clause, GuestAddress exception) {
  abandon_finally_blocks(clause.try_block);
  machine_.set(clause.caught, exception);
  machine_.set(machine_.stack().top().code->layout.stack, exception);
  return clause.handler;
}

/// An exception that leaves a `finally` block replaces whatever that block was run for.
void Unwinder::abandon_finally_blocks(const Range& left) {
  const size_t top = machine_.stack().size() - 1;
  while (!finally_blocks_.empty() && finally_blocks_.back().frame == top &&
         left.contains(finally_blocks_.back().clause->try_block.begin)) {
    finally_blocks_.pop_back();
  }
}

Step* Unwinder::call_finally(const Clause& clause, Step* resume) {
  finally_blocks_.push_back({.frame = machine_.stack().size() - 1, .clause = &clause, .resume = resume});
  return clause.handler;
}

Step* Unwinder::end_finally() {
  ensure(!finally_blocks_.empty(), "endfinally runs only in a handler that the unwinder entered");
  const RunningFinally block = finally_blocks_.back();
  finally_blocks_.pop_back();
  return block.resume != nullptr ? block.resume : unwind(block.flight);
}

}  // namespace cilfuzz::interpreter
