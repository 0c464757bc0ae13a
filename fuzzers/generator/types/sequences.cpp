// Classes of the program's own that implement IEnumerable<T>, each over an array.
//
// A JIT inlines their methods to keep the enumerator in the frame, which is right only if none of them lets
// it escape. So they differ in what the enumerator is, and in which method, if any, tells the sequence of it.
#include "fuzzers/generator/types/declarer.hpp"

namespace cilfuzz::generator {
namespace {

constexpr cil::TypeId kInt32 = cil::builtin(TypeKind::I4);
constexpr cil::TypeId kObject = cil::builtin(TypeKind::Object);
constexpr uint32_t kImplements =
    cil::method_flags::kVirtual | cil::method_flags::kNewSlot | cil::method_flags::kFinal;

constexpr std::string_view kCopyToList = "List`1::.ctor(IEnumerable`1<!0>)";

/// Where the sequence is given a reference to its latest enumerator.
enum class Escape : uint8_t { Nowhere, GetEnumerator, Constructor, MoveNext, Dispose };

void append(std::vector<Instruction>& code, std::initializer_list<Instruction> more) {
  for (const Instruction& instruction : more) code.push_back(instruction);
}

class SequenceDeclarer {
 public:
  SequenceDeclarer(Context& context, const Type& array) : context_(context), array_(array) {}

  Sequence declare() {
    const cil::MethodRefId constructor = define_cursor_constructor();
    define_move_next();
    define_current();
    define_dispose_and_reset();
    define_get_enumerator(constructor);
    return {&array_, &sequence_, define_sequence_constructor(), define_progress()};
  }

 private:
  cil::MethodRefId member(std::string_view name, std::vector<cil::TypeId> of_class = {}) {
    return *context_.intrinsics.member(name, std::move(of_class));
  }

  Type& declare_type(const char* prefix, bool is_struct) {
    const uint32_t flags = is_struct || context_.random.coin() ? cil::type_flags::kSealed : 0;
    return context_.builder.declare_type(is_struct ? Category::Struct : Category::Class,
                                         context_.builder.new_name(prefix), flags,
                                         context_.library.class_type(is_struct ? "ValueType" : "Object"));
  }

  cil::FieldRefId declare_field(const Type& owner, const char* name, const Type& type) {
    return context_.builder.declare_field(owner, name, type, 0).id;
  }

  std::optional<cil::FieldRefId> perhaps_declare_list() {
    if (escape_ != Escape::Nowhere || !context_.intrinsics.has_member(kCopyToList) ||
        !context_.sometimes(Feature::Boxing, 50))
      return std::nullopt;
    return declare_field(sequence_, "list",
                         context_.types.opaque(module_[member(kCopyToList, {element_})].owner));
  }

  /// Of an instance method.
  cil::MethodRefId define(const Type& owner, const char* name, cil::Signature signature, uint32_t flags,
                          std::span<const Instruction> code) {
    Emitter body;
    for (const Instruction& it : code)
      it.holds() == Instruction::Holds::Method ? body.call(module_, it.method(), it.opcode()) : body.emit(it);
    body.ret();
    signature.has_this = true;
    return context_.builder.define_method(owner, name, std::move(signature), flags, 0, &body);
  }

  void list(const Type& type, cil::TypeId contract) {
    context_.builder.definition_of(type).interfaces.push_back({.type = contract});
  }

  /// For a method of an interface that is not generic, whose name the generic one has taken.
  void define_explicit(const Type& owner, cil::TypeId contract, const char* name, cil::TypeId result,
                       const std::vector<Instruction>& code) {
    const cil::MethodRefId body =
        define(owner, (std::string("Untyped_") + name).c_str(), {result}, kImplements, code);
    context_.builder.definition_of(owner).overrides.push_back(
        {context_.library.method(contract, name, {result, {}, true}), body});
  }

  /// In a method of the enumerator.
  void escape_if(Escape here, std::vector<Instruction>& code) const {
    if (escape_ == here)
      append(code, {Opcode::Ldarg0, {Opcode::Ldfld, source_}, Opcode::Ldarg0, {Opcode::Stfld, latest_}});
  }

  cil::MethodRefId define_cursor_constructor() {
    std::vector<Instruction> code;
    if (cursor_.is_reference())
      append(code, {Opcode::Ldarg0, {Opcode::Call, context_.library.object_constructor()}});
    append(code, {Opcode::Ldarg0,
                  Opcode::Ldarg1,
                  {Opcode::Stfld, source_},
                  Opcode::Ldarg0,
                  Opcode::LdcI4M1,
                  {Opcode::Stfld, index_}});
    escape_if(Escape::Constructor, code);
    return define(cursor_, ".ctor", {.parameters = {sequence_.id}}, 0, code);
  }

  void define_move_next() {
    std::vector<Instruction> code;
    escape_if(Escape::MoveNext, code);
    append(code, {Opcode::Ldarg0,
                  Opcode::Ldarg0,
                  {Opcode::Ldfld, index_},
                  Opcode::LdcI41,
                  Opcode::Add,
                  {Opcode::Stfld, index_}});
    append(code, {Opcode::Ldarg0,
                  {Opcode::Ldfld, index_},
                  Opcode::Ldarg0,
                  {Opcode::Ldfld, source_},
                  {Opcode::Ldfld, items_},
                  Opcode::Ldlen,
                  Opcode::ConvI4,
                  Opcode::Clt});
    define(cursor_, "MoveNext", {cil::builtin(TypeKind::Bool)}, kImplements, code);
  }

  void define_current() {
    std::vector<Instruction> code{Opcode::Ldarg0, {Opcode::Ldfld, source_}, {Opcode::Ldfld, items_},
                                  Opcode::Ldarg0, {Opcode::Ldfld, index_},  {Opcode::Ldelem, element_}};
    define(cursor_, "get_Current", {element_}, kImplements, code);
    // Without boxing, nothing calls this one.
    context_.has(Feature::Boxing) ? append(code, {{Opcode::Box, element_}})
                                  : append(code, {Opcode::Pop, Opcode::Ldnull});
    define_explicit(cursor_, untyped_enumerator_, "get_Current", kObject, code);
    list(cursor_, enumerator_);
    list(cursor_, untyped_enumerator_);
  }

  void define_dispose_and_reset() {
    std::vector<Instruction> code;
    define(cursor_, "Reset", {}, kImplements, code);
    escape_if(Escape::Dispose, code);
    define(cursor_, "Dispose", {}, kImplements, code);
    list(cursor_, module_[member("IDisposable::Dispose()")].owner);
  }

  std::vector<Instruction> forward_to_list() {
    const cil::TypeId inner = module_[member("List`1/Enumerator::MoveNext()", {element_})].owner;
    return {Opcode::Ldarg0,
            {Opcode::Ldfld, *list_},
            {Opcode::Callvirt, member("List`1::GetEnumerator()", {element_})},
            {Opcode::Box, inner}};
  }

  void define_get_enumerator(cil::MethodRefId constructor) {
    std::vector<Instruction> code;
    if (escape_ == Escape::GetEnumerator) code.emplace_back(Opcode::Ldarg0);
    append(code, {Opcode::Ldarg0, {Opcode::Newobj, constructor}});
    if (!cursor_.is_reference()) code.emplace_back(Opcode::Box, cursor_.id);
    if (escape_ == Escape::GetEnumerator)
      append(code, {{Opcode::Stfld, latest_}, Opcode::Ldarg0, {Opcode::Ldfld, latest_}});
    define(sequence_, "GetEnumerator", {enumerator_}, kImplements, list_ ? forward_to_list() : code);
    const cil::TypeId untyped = context_.library.class_type("Collections.IEnumerable");
    define_explicit(sequence_, untyped, "GetEnumerator", untyped_enumerator_, code);
    list(sequence_, module_[member("IEnumerable`1::GetEnumerator()", {element_})].owner);
    list(sequence_, untyped);
  }

  cil::MethodRefId define_sequence_constructor() {
    std::vector<Instruction> code;
    append(code, {Opcode::Ldarg0, {Opcode::Call, context_.library.object_constructor()}});
    append(code, {Opcode::Ldarg0, Opcode::Ldarg1, {Opcode::Stfld, items_}});
    if (list_) {
      append(code, {Opcode::Ldarg0,
                    Opcode::Ldarg1,
                    {Opcode::Newobj, member(kCopyToList, {element_})},
                    {Opcode::Stfld, *list_}});
    }
    return define(sequence_, ".ctor", {.parameters = {array_.id}}, 0, code);
  }

  std::optional<cil::MethodRefId> define_progress() {
    if (escape_ == Escape::Nowhere) return std::nullopt;
    Emitter code;
    const Label unknown = code.new_label();
    code.emit(Opcode::Ldarg0);
    code.emit({Opcode::Ldfld, latest_});
    code.jump(Opcode::Brfalse, unknown);
    code.emit(Opcode::Ldarg0);
    code.emit({Opcode::Ldfld, latest_});
    code.emit({Opcode::Ldfld, index_});
    code.ret();
    code.place(unknown);
    code.int32(-2);
    code.ret();
    return context_.builder.define_method(sequence_, "Progress", {kInt32, {}, true}, 0,
                                          cil::impl_flags::kNoInlining, &code);
  }

  Context& context_;
  cil::Module& module_ = context_.module;
  const Type& array_;
  const cil::TypeId element_ = array_.element->id;
  const cil::TypeId enumerator_ = module_[member("IEnumerator`1::get_Current()", {element_})].owner;
  const cil::TypeId untyped_enumerator_ = module_[member("IEnumerator::MoveNext()")].owner;
  const Escape escape_ =
      context_.random.pick({Escape::Nowhere, Escape::Nowhere, Escape::Nowhere, Escape::GetEnumerator,
                            Escape::Constructor, Escape::MoveNext, Escape::Dispose});
  const Type& sequence_ = declare_type("Sequence", false);
  const Type& cursor_ =
      declare_type("Cursor", escape_ == Escape::Nowhere && context_.sometimes(Feature::Boxing, 50));
  const cil::FieldRefId items_ = declare_field(sequence_, "items", array_);
  const cil::FieldRefId latest_ =
      escape_ != Escape::Nowhere ? declare_field(sequence_, "latest", cursor_) : cil::FieldRefId{};
  /// A copy of the items, whose enumerator the generic GetEnumerator() hands on.
  const std::optional<cil::FieldRefId> list_ = perhaps_declare_list();
  const cil::FieldRefId source_ = declare_field(cursor_, "source", sequence_);
  const cil::FieldRefId index_ = declare_field(cursor_, "index", context_.types.number(TypeKind::I4));
};

}  // namespace

void declare_sequence(Context& context) {
  // C# would need properties for these.
  if (!context.intrinsics.has_member("IEnumerable`1::GetEnumerator()") || !context.has(Feature::Objects) ||
      context.omitted.keeps_to_csharp())
    return;
  context.scope.sequences.push_back(
      SequenceDeclarer(context, *context.random.pick(context.scope.arrays)).declare());
}

}  // namespace cilfuzz::generator
