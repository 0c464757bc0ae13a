#include "fuzzers/generator/observer.hpp"

namespace cilfuzz::generator {
namespace {

/// Odd, so that a change in any one value changes the hash, and small enough for an immediate operand.
constexpr int64_t kMultiplier = 1'000'000'007;
constexpr int64_t kNanBits = 0x7FF8'0000'0000'0000;
constexpr cil::TypeId kInt64 = cil::builtin(TypeKind::I8);
constexpr cil::TypeId kVoid = cil::builtin(TypeKind::Void);
constexpr cil::TypeId kString = cil::builtin(TypeKind::String);

/// Stack: hash, integer -> hash.
void fold_integer(Emitter& code, Kind kind) {
  if (kind != Kind::Int64) code.emit(Opcode::ConvI8);
  code.emit(Opcode::Add);
  code.emit({Opcode::LdcI8, kMultiplier});
  code.emit(Opcode::Mul);
}

}  // namespace

Observer::Observer(Context& context, bool has_wide_trace)
    : context_(context),
      has_wide_trace_(has_wide_trace),
      holder_(context.builder.declare_holder(std::string(kObserverClass))),
      trace_(context.builder
                 .declare_field(holder_, "trace",
                                context.types.number(has_wide_trace ? TypeKind::I8 : TypeKind::I4),
                                cil::field_flags::kStatic)
                 .id) {}

void Observer::load_trace(Emitter& code) const {
  code.emit({Opcode::Ldsfld, trace_});
  if (!has_wide_trace_) code.emit(Opcode::ConvI8);
}

void Observer::store_trace(Emitter& code) const {
  if (!has_wide_trace_) {
    mix_halves(code);
    code.emit(Opcode::ConvI4);
  }
  code.emit({Opcode::Stsfld, trace_});
}

cil::MethodRefId Observer::define(std::string name, cil::TypeId result, std::vector<cil::TypeId> parameters,
                                  Emitter& code) {
  // Inlined, this code would be compiled again at every use.
  const uint32_t flags = cil::impl_flags::kNoInlining |
                         (context_.has(Feature::OptimizedObservers) ? 0 : cil::impl_flags::kNoOptimization);
  return context_.builder.define_method(holder_, std::move(name), {result, std::move(parameters)}, 0, flags,
                                        &code);
}

void Observer::conceal(Emitter& code, cil::TypeId type) {
  if (!concealer_) {
    constexpr cil::TypeId kObject = cil::builtin(TypeKind::Object);
    Emitter body;
    body.variable(Opcode::Ldarg, 0);
    body.ret();
    concealer_ = define("Conceal", kObject, {kObject}, body);
  }
  code.call(context_.module, *concealer_);
  code.emit({Opcode::Castclass, type});
}

void Observer::pass_through_call(Emitter& code, Kind kind, Inlining inlining) {
  const auto [identity, is_new] = identities_.try_emplace({kind, inlining});
  if (is_new) {
    const cil::TypeId type = cil::builtin(type_of(kind));
    Emitter body;
    body.variable(Opcode::Ldarg, 0);
    body.ret();
    identity->second = inlining == Inlining::Never
                           ? define("Hide", type, {type}, body)
                           : context_.builder.define_method(holder_, "Pass", {type, {type}}, 0,
                                                            cil::impl_flags::kAggressiveInlining, &body);
  }
  code.call(context_.module, identity->second);
}

void Observer::call_console(Emitter& code, const char* name, TypeKind parameter) {
  const cil::TypeId console = context_.library.class_type("Console");
  code.call(context_.module, context_.library.method(console, name, {kVoid, {cil::builtin(parameter)}}));
}

void Observer::fold(Emitter& code, const Type& type) {
  if (is_integer(type.kind)) return fold_integer(code, type.kind);
  if (type.is_open && type.is_value()) {
    code.emit({Opcode::Box, type.id});
    return code.call(context_.module, box_folder());
  }
  if (type.is_open || type.category == Category::Interface || type.category == Category::Delegate ||
      type.category == Category::Object) {
    return fold_shallow(code, type);
  }
  if (type.kind == Kind::Float32) code.emit(Opcode::ConvR8);
  code.call(context_.module, folder_of(is_float(type.kind) ? context_.types.number(TypeKind::R8) : type));
}

/// Of a reference, folds only whether it is null, since objects can form cycles.
void Observer::fold_shallow(Emitter& code, const Type& type) {
  if (!type.is_reference()) return fold(code, type);
  code.emit(Opcode::Ldnull);
  code.emit(Opcode::CgtUn);
  fold_integer(code, Kind::Int32);
}

/// `int64 Fold(int64 hash, T value)`
cil::MethodRefId Observer::folder_of(const Type& type) {
  for (const auto& [known, method] : folders_) {
    if (known == &type) return method;
  }
  Emitter code;
  code.emit(Opcode::Ldarg0);
  const Label done = code.new_label();
  if (type.is_reference()) {
    code.emit(Opcode::Ldarg1);
    code.jump(Opcode::Brfalse, done);
  }
  if (type.is_number()) {
    fold_float(code);
  } else if (type.category == Category::Array) {
    fold_elements(code, type);
  } else if (type.category == Category::Grid) {
    fold_cells(code, type);
  } else if (type.category == Category::Datum) {
    fold_lanes(code, type);
  } else if (type.category == Category::Nullable) {
    fold_nullable(code, type);
  } else {
    fold_fields(code, type);
  }
  code.place(done);
  code.ret();
  return folders_.emplace_back(&type, define("Fold", kInt64, {kInt64, type.id}, code)).second;
}

void Observer::fold_float(Emitter& code) {
  const Label have_bits = code.new_label();
  code.emit({Opcode::LdcI8, kNanBits});
  code.emit(Opcode::Ldarg1);
  code.emit(Opcode::Ldarg1);
  code.jump(Opcode::BneUn, have_bits);
  code.emit(Opcode::Pop);
  code.variable(Opcode::Ldarga, 1);
  code.emit(Opcode::LdindI8);
  code.place(have_bits);
  mix_halves(code);
  fold_integer(code, Kind::Int64);
}

/// Of the int64 on top of the stack. Multiplication never carries downwards, so without this two wrong signs
/// would cancel.
void Observer::mix_halves(Emitter& code) {
  code.emit(Opcode::Dup);
  code.int32(32);
  code.emit(Opcode::ShrUn);
  code.emit(Opcode::Xor);
}

void Observer::fold_fields(Emitter& code, const Type& type) {
  if (type.base != nullptr) {
    code.emit(Opcode::Ldarg1);
    fold(code, *type.base);
  }
  for (const Field& field : type.fields) {
    code.variable(type.is_reference() ? Opcode::Ldarg : Opcode::Ldarga, 1);
    code.emit({Opcode::Ldfld, field.id});
    fold_shallow(code, *field.type);
  }
}

void Observer::fold_elements(Emitter& code, const Type& type) {
  code.add_local(cil::builtin(TypeKind::I4));
  const Label next = code.here();
  code.emit(Opcode::Ldarg1);
  code.emit(Opcode::Ldloc0);
  code.emit({Opcode::Ldelem, type.element->id});
  fold(code, *type.element);
  for (const Opcode opcode : {Opcode::Ldloc0, Opcode::LdcI41, Opcode::Add, Opcode::Dup, Opcode::Stloc0,
                              Opcode::Ldarg1, Opcode::Ldlen, Opcode::ConvI4}) {
    code.emit(opcode);
  }
  code.jump(Opcode::Blt, next);
}

/// The corner of the grid that is there whatever its extents. The bits of a counter are the indices.
void Observer::fold_cells(Emitter& code, const Type& type) {
  code.add_local(cil::builtin(TypeKind::I4));
  const Label next = code.here();
  code.emit(Opcode::Ldarg1);
  for (int dimension = 0; dimension < type.grid.rank; ++dimension) {
    code.emit(Opcode::Ldloc0);
    code.int32(dimension);
    for (const Opcode opcode : {Opcode::Shr, Opcode::LdcI41, Opcode::And}) code.emit(opcode);
    code.int32(type.grid.lower_bound);
    code.emit(Opcode::Add);
  }
  code.call(context_.module, type.grid.get);
  fold(code, *type.element);
  for (const Opcode opcode : {Opcode::Ldloc0, Opcode::LdcI41, Opcode::Add, Opcode::Dup, Opcode::Stloc0})
    code.emit(opcode);
  code.int32(1 << type.grid.rank);
  code.jump(Opcode::Blt, next);
}

void Observer::fold_nullable(Emitter& code, const Type& type) {
  code.variable(Opcode::Ldarga, 1);
  code.call(context_.module,
            context_.library.method(type.id, "get_HasValue", {cil::builtin(TypeKind::Bool), {}, true}));
  fold_integer(code, Kind::Int32);
  code.variable(Opcode::Ldarga, 1);
  code.call(context_.module, context_.library.method(type.id, "GetValueOrDefault",
                                                     {context_.module.type_parameter(0), {}, true}));
  fold(code, *type.element);
}

/// `int64 FoldBox(int64 hash, object value)`, for generic code. It looks inside boxes of the type arguments.
cil::MethodRefId Observer::box_folder() {
  if (box_folder_) return *box_folder_;
  Emitter code;
  code.emit(Opcode::Ldarg0);
  for (const Type* argument : context_.generics.type_arguments) {
    if (argument->is_reference()) continue;
    const Type& type = argument->category == Category::Nullable ? *argument->element : *argument;
    const Label other = code.new_label();
    code.emit(Opcode::Ldarg1);
    code.emit({Opcode::Isinst, type.id});
    code.jump(Opcode::Brfalse, other);
    code.emit(Opcode::Ldarg1);
    code.emit({Opcode::UnboxAny, type.id});
    fold(code, type);
    code.place(other);
  }
  code.emit(Opcode::Ldarg1);
  fold_shallow(code, context_.types.object());
  code.ret();
  return box_folder_.emplace(define("FoldBox", kInt64, {kInt64, context_.types.object().id}, code));
}

/// `string Classify(object exception)`, which also adds to the trace. Without labels it returns nothing.
cil::MethodRefId Observer::classifier() {
  if (classifier_) return *classifier_;
  Emitter code;
  const Label done = code.new_label();
  const auto answer = [&](std::string_view name, Exceptions number) {
    push_label(code, "threw " + std::string(name) + " ");
    code.emit({Opcode::LdcI8, int64_t{number}});
  };
  for (const Catchable& candidate : context_.exceptions.catchables) {
    if (candidate.itself == 0) continue;
    const Label next = code.new_label();
    code.emit(Opcode::Ldarg0);
    code.emit({Opcode::Isinst, candidate.id});
    code.jump(Opcode::Brfalse, next);
    answer(candidate.name, candidate.itself);
    code.jump(Opcode::Br, done);
    code.place(next);
  }
  answer("an unexpected exception", kAnyException);
  code.place(done);
  load_trace(code);
  fold_integer(code, Kind::Int64);
  store_trace(code);
  code.ret();
  const cil::TypeId result = context_.has(Feature::Labels) ? kString : kVoid;
  return classifier_.emplace(define("Classify", result, {cil::builtin(TypeKind::Object)}, code));
}

void Observer::trace_number(Emitter& code, Kind kind) {
  const Type& wide = context_.types.number(is_float(kind) ? TypeKind::R8 : TypeKind::I8);
  std::optional<cil::MethodRefId>& tracer = is_float(kind) ? float_tracer_ : integer_tracer_;
  if (!tracer) {
    Emitter body;
    load_trace(body);
    body.emit(Opcode::Ldarg0);
    fold(body, wide);
    store_trace(body);
    body.ret();
    tracer = define("Trace", kVoid, {wide.id}, body);
  }
  if (kind != wide.kind) code.emit(typed_opcode(Operation::Conv, wide.number));
  code.call(context_.module, *tracer);
}

void Observer::trace_exception(Emitter& code) {
  code.call(context_.module, classifier());
  if (context_.has(Feature::Labels)) code.emit(Opcode::Pop);
}

void Observer::hash_state(Emitter& code) {
  if (!state_) {
    Emitter body;
    body.emit({Opcode::LdcI8, int64_t{0}});
    for (const Field& field : context_.scope.statics) {
      body.emit({Opcode::Ldsfld, field.id});
      fold(body, *field.type);
    }
    body.ret();
    state_ = define("State", kInt64, {}, body);
  }
  code.call(context_.module, *state_);
}

/// `void Print(int64 hash, string first, string second)`, which prints the strings and then the hash plus the
/// trace, and clears the trace. Without labels it takes no strings.
cil::MethodRefId Observer::printer() {
  if (printer_) return *printer_;
  Emitter code;
  std::vector<cil::TypeId> parameters{kInt64};
  if (context_.has(Feature::Labels)) {
    for (const Opcode label : {Opcode::Ldarg1, Opcode::Ldarg2}) {
      parameters.push_back(kString);
      code.emit(label);
      call_console(code, "Write", TypeKind::String);
    }
  }
  code.emit(Opcode::Ldarg0);
  load_trace(code);
  code.emit(Opcode::Add);
  call_console(code, "WriteLine", TypeKind::I8);
  code.emit({Opcode::LdcI8, int64_t{0}});
  store_trace(code);
  code.ret();
  return printer_.emplace(define("Print", kVoid, std::move(parameters), code));
}

void Observer::push_label(Emitter& code, std::string_view text) {
  if (!context_.has(Feature::Labels)) return;
  code.emit({Opcode::Ldstr, context_.module.intern(std::u16string(text.begin(), text.end()))});
}

void Observer::call_with_labels(Emitter& code, cil::MethodRefId method, std::string_view label) {
  if (context_.has(Feature::Labels)) code.emit(Opcode::Ldarg0);
  push_label(code, label);
  code.call(context_.module, method);
}

void Observer::print(Emitter& code, std::string_view label) { call_with_labels(code, printer(), label); }

void Observer::print_exception(Emitter& code, std::string_view label) {
  if (!exception_printer_) {
    // `void Threw(object exception, string input, string method)`
    Emitter body;
    std::vector<cil::TypeId> parameters{cil::builtin(TypeKind::Object)};
    body.emit({Opcode::LdcI8, int64_t{0}});
    if (context_.has(Feature::Labels)) {
      parameters.insert(parameters.end(), 2, kString);
      body.emit(Opcode::Ldarg1);
      call_console(body, "Write", TypeKind::String);
      body.emit(Opcode::Ldarg2);
    }
    body.emit(Opcode::Ldarg0);
    body.call(context_.module, classifier());
    body.call(context_.module, printer());
    body.ret();
    exception_printer_ = define("Threw", kVoid, std::move(parameters), body);
  }
  call_with_labels(code, *exception_printer_, label);
}

}  // namespace cilfuzz::generator
