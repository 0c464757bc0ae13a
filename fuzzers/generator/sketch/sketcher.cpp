#include "fuzzers/generator/sketch/sketcher.hpp"

#include "fuzzers/generator/sketch/storage.hpp"
#include "fuzzers/generator/warm_up.hpp"

namespace cilfuzz::generator::sketch {
namespace {

using enum Opcode;

constexpr cil::TypeId kVoid = cil::builtin(TypeKind::Void);
constexpr cil::TypeId kInt32 = cil::builtin(TypeKind::I4);
constexpr int kAttempts = 8;

void emit_all(Emitter& code, std::initializer_list<Opcode> opcodes) {
  for (const Opcode opcode : opcodes) code.emit(opcode);
}

}  // namespace

std::optional<Callable> Sketcher::define(const std::string& name) {
  for (int attempt = 0; attempt < kAttempts; ++attempt) {
    const Sketch sketch = draw(context_, context_.random.pick({15U, 25U, 40U, 60U, 90U}));
    // The other instructions have several spellings.
    const auto is_omitted = [&](const Step& step) {
      return context_.omitted.has(step.opcode) && cil::short_form(step.opcode) == step.opcode &&
             step.opcode != Ldelem && step.opcode != Stelem;
    };
    if (std::any_of(sketch.code.begin(), sketch.code.end(), is_omitted)) continue;
    const std::optional<Rehearsal> rehearsal = rehearse(context_, sketch);
    if (!rehearsal) continue;
    const Storage storage(context_, holder_, sketch, context_.types.array_of(element_of(sketch)));
    const cil::MethodRefId callee = define_sketch(name, sketch, storage);
    const cil::MethodRefId caller = define_caller(name, sketch, storage, callee, rehearsal->throws != 0);
    return Callable{.id = define_inputs(name, sketch, *rehearsal, caller), .owner = &holder_};
  }
  return std::nullopt;
}

const Type& Sketcher::element_of(const Sketch& sketch) const {
  return sketch.element == TypeKind::Object ? context_.types.object() : context_.types.number(sketch.element);
}

/// After a warm-up, the other inputs meet code that was compiled for a profile of just one.
cil::MethodRefId Sketcher::define_inputs(const std::string& name, const Sketch& sketch,
                                         const Rehearsal& rehearsal, cil::MethodRefId caller) {
  Emitter code;
  const auto call_with = [&](const Input& input) {
    for (size_t parameter = 0; parameter < kParameters; ++parameter)
      code.integer(kind_of(sketch.variables[parameter]), input[parameter]);
    code.call(context_.module, caller);
  };
  if (!rehearsal.quiet.empty() && context_.sometimes(Feature::WarmUps, 75))
    emit_repeatedly(code, kCallsToLastTier, [&] { call_with(context_.random.pick(rehearsal.quiet)); });
  for (const Input& input : rehearsal.inputs) call_with(input);
  code.ret();
  return observer_.define("InputsOf" + name, kVoid, {}, code);
}

cil::MethodRefId Sketcher::define_sketch(const std::string& name, const Sketch& sketch,
                                         const Storage& storage) {
  Emitter code(context_.random, 0, static_cast<uint32_t>(sketch.code.size()));
  storage.add_locals(code);
  std::vector<Label> labels(static_cast<size_t>(sketch.labels));
  for (Label& label : labels) label = code.new_label();
  const auto label_of = [&](int64_t number) { return labels[static_cast<size_t>(number)]; };
  const auto place = [&](int64_t label) {
    code.place(label_of(label));
    for (const Clause& clause : sketch.clauses) {
      if (clause.handler != label) continue;
      code.handler_here(1);
      observer_.trace_exception(code);
    }
  };

  for (const Step& step : sketch.code) {
    switch (step.opcode) {
      case LabelMark: place(step.operand); break;
      case LdcI4: code.integer(step.kind, step.operand); break;
      case Ldloc:
      case Stloc: storage.access(code, step); break;
      case Ldlen: emit_all(code, {Ldlen, ConvI4}); break;
      case Ldelem:
      case Stelem: code.emit(typed_opcode(cil::info(step.opcode).operation, sketch.element)); break;
      case Newarr: code.emit({Newarr, element_of(sketch).id}); break;
      case Box:
      case UnboxAny: code.emit({step.opcode, kInt32}); break;
      case Call: emit_call(code, step); break;
      case Ret: code.ret(); break;
      case Switch: {
        std::vector<Label> targets;
        for (const int64_t label : sketch.tables[static_cast<size_t>(step.operand)])
          targets.push_back(label_of(label));
        code.switch_to(std::move(targets));
        break;
      }
      default: step.has_label() ? code.jump(step.opcode, label_of(step.operand)) : code.emit(step.opcode);
    }
  }
  for (const Clause& it : sketch.clauses)
    code.add_clause({cil::ClauseKind::Catch,
                     label_of(it.begin),
                     label_of(it.handler),
                     label_of(it.handler),
                     label_of(it.end),
                     {},
                     it.type->id});
  return context_.builder.define_method(holder_, name, {kInt32, storage.parameters()}, 0,
                                        cil::impl_flags::kNoInlining, &code);
}

void Sketcher::emit_call(Emitter& code, const Step& step) {
  const auto callee = static_cast<Callee>(step.operand);
  if (callee == Callee::Trace) return observer_.trace_number(code, step.kind);
  if (callee == Callee::Hide) {
    return observer_.pass_through_call(
        code, step.kind, context_.random.pick({Observer::Inlining::Always, Observer::Inlining::Never}));
  }
  const cil::TypeId type = cil::builtin(type_of(step.kind));
  code.call(context_.module,
            context_.library.method(context_.library.class_type("Math"),
                                    callee == Callee::Min ? "Min" : "Max", {type, {type, type}}));
}

/// It takes an Input, and traces the result or the exception, and then what the arrays hold.
cil::MethodRefId Sketcher::define_caller(const std::string& name, const Sketch& sketch,
                                         const Storage& storage, cil::MethodRefId callee, bool throws) {
  const Type& array = context_.types.array_of(element_of(sketch));
  const cil::MethodRefId maker = array_maker(element_of(sketch));
  Emitter code;
  for (size_t local = 0; local < kArrays; ++local) code.add_local(array.id);
  const Label has_second = code.new_label();
  code.emit(Ldarg0);
  code.call(context_.module, maker);
  emit_all(code, {Dup, Stloc0, Stloc1, Ldarg1});
  code.int32(kSameArray);
  code.jump(Beq, has_second);
  code.emit(Ldarg1);
  code.call(context_.module, maker);
  code.emit(Stloc1);
  code.place(has_second);

  std::vector parameters(kArrays, kInt32);
  const Label begin = code.here();
  storage.pass_arrays(code);
  for (uint32_t parameter = kArrays; parameter < kParameters; ++parameter) {
    parameters.push_back(cil::builtin(sketch.variables[parameter]));
    code.variable(Ldarg, parameter);
  }
  code.call(context_.module, callee);
  observer_.trace_number(code, Kind::Int32);
  if (throws) {
    const Label after = code.new_label();
    code.jump(Leave, after);
    const Label handler = code.handler_here(1);
    observer_.trace_exception(code);
    code.jump(Leave, after);
    code.add_clause({cil::ClauseKind::Catch,
                     begin,
                     handler,
                     handler,
                     after,
                     {},
                     context_.library.class_type("Exception")});
    code.place(after);
  }
  for (uint32_t local = 0; local < kArrays; ++local) trace_array(code, array, local);
  code.ret();
  return observer_.define("Call" + name, kVoid, std::move(parameters), code);
}

void Sketcher::trace_array(Emitter& code, const Type& type, uint32_t local) {
  const Label done = code.new_label();
  code.variable(Ldloc, local);
  code.jump(Brfalse, done);
  code.variable(Ldloc, local);
  emit_all(code, {Ldlen, ConvI4});
  code.jump(Brfalse, done);
  observer_.load_trace(code);
  code.variable(Ldloc, local);
  observer_.fold(code, type);
  observer_.store_trace(code);
  code.place(done);
}

/// `T[] MakeArray(int32 length)`, which fills it as sketch.hpp says.
cil::MethodRefId Sketcher::array_maker(const Type& element) {
  if (const auto known = array_makers_.find(element.id); known != array_makers_.end()) return known->second;
  const cil::TypeId array = context_.types.array_of(element).id;
  Emitter code;
  for (const cil::TypeId local : {array, kInt32, kInt32}) code.add_local(local);
  const Label next = code.new_label();
  const Label done = code.new_label();
  emit_all(code, {Ldarg0, LdcI40});
  code.jump(Blt, done);
  code.emit(Ldarg0);
  code.emit({Newarr, element.id});
  code.emit(Stloc0);
  const Label head = code.here();
  emit_all(code, {Ldloc1, Ldarg0});
  code.jump(Bge, done);
  code.int32(kElementStride);
  emit_all(code, {Ldloc1, Mul, Ldarg0, Add});
  code.int32(kElementRange - 1);
  emit_all(code, {And, LdcI41, Sub, Dup, Stloc2});
  code.jump(Brfalse, next);
  emit_all(code, {Ldloc0, Ldloc1, Ldloc2});
  element.is_number() ? code.emit(typed_opcode(Operation::Conv, element.number)) : code.emit({Box, kInt32});
  code.emit(typed_opcode(Operation::Stelem, element.is_number() ? element.number : TypeKind::Object));
  code.place(next);
  emit_all(code, {Ldloc1, LdcI41, Add, Stloc1});
  code.jump(Br, head);
  code.place(done);
  code.emit(Ldloc0);
  code.ret();
  return array_makers_[element.id] =
             observer_.define(context_.builder.new_name("MakeArray"), array, {kInt32}, code);
}

}  // namespace cilfuzz::generator::sketch
