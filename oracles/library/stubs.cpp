#include "oracles/library/stubs.hpp"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "oracles/library/facts.hpp"
#include "reference-runtime/cil/names.hpp"
#include "reference-runtime/corlib/corlib.hpp"

namespace cilfuzz::library {
namespace {

using cil::Opcode;
using Linkage = Prototype::Linkage;

constexpr cil::TypeId kVoid = cil::builtin(TypeKind::Void);
constexpr cil::TypeId kInt = cil::builtin(TypeKind::I4);

cil::Instruction integer(uint32_t value) {
  return cil::Instruction::shortest(Opcode::LdcI4, static_cast<int32_t>(value));
}

bool is_modelled(const cil::Module& module, const cil::MethodRef& method, const std::string& owner) {
  static const std::unordered_set<std::string> keys = [] {
    std::unordered_set<std::string> all;
    const cil::Module& core = corlib::core_library();
    for (const cil::TypeDef& type : core.types) {
      const std::string name = cil::describe(core, type.name);
      if (find_pure_class(name) == nullptr) continue;
      for (const cil::MethodDef& own : type.methods)
        all.insert(declaration_key(core, name, own.name, own.signature));
    }
    return all;
  }();
  return keys.contains(declaration_key(module, owner, method.name, method.signature));
}

/// Of a method that is to be borrowed.
std::optional<Prototype> borrowed(const cil::Module& module, cil::MethodRefId id, int release) {
  std::optional<Prototype> method = prototype_of(module, module[id]);
  if (!method || !is_modelled(module, module[id], method->owner)) return method;
  return has_changed_since(*method, release) ? method : std::nullopt;
}

/// Writes the methods that stand for borrowed ones. corlib/runtime/BorrowedCall.cs is what they call.
class Stubs {
 public:
  Stubs(cil::Module& module, int release)
      : module_(module),
        release_(release),
        holder_{.name = module.intern(cil::TypeName{.name = "<Borrowed>"}),
                .base = core_class("System.Object")} {}

  /// None if the method is not borrowed.
  std::optional<cil::MethodRefId> stub_for(cil::MethodRefId id) {
    const auto [known, is_new] = stubs_.try_emplace(id);
    if (!is_new) return known->second;
    if (const std::optional<Prototype> method = borrowed(module_, id, release_))
      known->second = define(id, *method);
    return known->second;
  }

  cil::TypeDef finish() { return std::move(holder_); }

 private:
  cil::TypeId core_class(const char* name) {
    return module_.class_type(module_.intern(cil::TypeName{.assembly = "mscorlib", .name = name}));
  }

  /// The type whose method this is, as a signature has it.
  cil::TypeId receiver_of(const cil::MethodRef& method, const Prototype& prototype) {
    if (const std::optional<TypeKind> number = cil::builtin_with_class_name(prototype.owner))
      return cil::builtin(*number);
    const cil::Type& owner = module_[method.owner];
    return owner.kind == TypeKind::Class ? module_.value_type(owner.name) : method.owner;
  }

  void call(cil::MethodBody& body, const char* name, cil::Signature signature,
            std::vector<cil::TypeId> arguments = {}) {
    signature.generic_arity = static_cast<uint32_t>(arguments.size());
    body.code.emplace_back(Opcode::Call, module_.intern(cil::MethodRef{
                                             core_class("System.Runtime.BorrowedCall"), name,
                                             module_.intern(std::move(signature)), std::move(arguments)}));
  }

  /// Calls a method that takes the pointer among the arguments, and the size of its window.
  void call_with_window(cil::MethodBody& body, const char* name, const Prototype& prototype) {
    const auto pointer = std::ranges::find(prototype.operands, Form::Pointer, &Datum::form);
    const auto load =
        cil::Instruction::shortest(Opcode::Ldarg, static_cast<int32_t>(pointer - prototype.operands.begin()));
    // The checking mode asks whether a pointer is null or unpinned only where the program uses it.
    body.code.insert(body.code.end(), {load, Opcode::LdindU1, Opcode::Pop, load,
                                       integer(info(prototype.window()->form).size)});
    call(body, name, {kVoid, {module_.pointer_to(kVoid), kInt}});
  }

  /// The offsets of a gather are followed by its scale, perhaps after a mask.
  void expect_offsets(cil::MethodBody& body, const Prototype& prototype,
                      std::span<const cil::TypeId> operands) {
    const auto pointer = std::ranges::find(prototype.operands, Form::Pointer, &Datum::form);
    const auto offsets = static_cast<size_t>(pointer - prototype.operands.begin()) + 1;
    for (const size_t argument : {offsets, operands.size() - 1})
      body.code.push_back(cil::Instruction::shortest(Opcode::Ldarg, static_cast<int32_t>(argument)));
    body.code.push_back(integer(size_of(prototype.operands[offsets].lane)));
    body.code.push_back(integer(info(prototype.window()->form).size - size_of(pointer->lane)));
    call(body, "ExpectOffsets", {kVoid, {module_.method_parameter(0), kInt, kInt, kInt}},
         {operands[offsets]});
  }

  void expect_member(cil::MethodBody& body, size_t argument, const FormInfo& type) {
    body.code.push_back(cil::Instruction::shortest(Opcode::Ldarg, static_cast<int32_t>(argument)));
    body.code.insert(body.code.end(), {integer(type.least), integer(type.greatest)});
    call(body, "Expect", {kVoid, {kInt, kInt, kInt}});
  }

  cil::MethodRefId define(cil::MethodRefId id, const Prototype& prototype) {
    const cil::MethodRef method = module_[id];  // A copy, since the pool grows.
    const cil::TypeId any = module_.method_parameter(0);
    cil::Signature signature = instantiated_signature(module_, method);
    signature.has_this = false;
    signature.generic_arity = 0;
    if (prototype.linkage == Linkage::Constructor) signature.result = receiver_of(method, prototype);
    std::vector<cil::TypeId> operands = signature.parameters;
    if (prototype.linkage == Linkage::Instance) {
      operands.insert(operands.begin(), receiver_of(method, prototype));
      signature.parameters.insert(signature.parameters.begin(), module_.byref_to(operands.front()));
    }

    cil::MethodBody body;
    if (prototype.name.starts_with("Gather") && prototype.window()) expect_offsets(body, prototype, operands);
    if (prototype.window()) call_with_window(body, "PassMemory", prototype);
    for (size_t i = 0; i < operands.size(); ++i) {
      if (prototype.operands[i].form == Form::Pointer) continue;
      body.code.push_back(cil::Instruction::shortest(Opcode::Ldarg, static_cast<int32_t>(i)));
      if (operands[i] != signature.parameters[i]) body.code.emplace_back(Opcode::Ldobj, operands[i]);
      call(body, "Pass", {kVoid, {any}}, {operands[i]});
      if (prototype.operands[i].is_enum()) expect_member(body, i, info(prototype.operands[i].form));
    }
    const Facts facts = facts_of(prototype, release_);
    if (facts.is_open) call(body, "LeaveOpen", {kVoid});
    const std::string name = reflection_name(prototype);
    body.code.emplace_back(Opcode::Ldstr, module_.intern(std::u16string(name.begin(), name.end())));
    call(body, "Run", {kVoid, {cil::builtin(TypeKind::String)}});
    if (prototype.window()) call_with_window(body, "ReturnMemory", prototype);
    const TypeKind lane = prototype.result.lane;
    if ((lane == TypeKind::R4 || lane == TypeKind::R8) &&
        (facts.nans == Nans::Unknown || facts.nans == Nans::Arithmetic))
      call(body, lane == TypeKind::R4 ? "RenewSingleNaNs" : "RenewDoubleNaNs", {kVoid}, {signature.result});
    if (prototype.result != kNothing) call(body, "Result", {any}, {signature.result});
    body.code.emplace_back(Opcode::Ret);

    const cil::MethodDef& stub = holder_.methods.emplace_back(cil::MethodDef{
        .name = prototype.owner + ":" + prototype.name + "#" + std::to_string(holder_.methods.size()),
        .signature = module_.intern(std::move(signature)),
        .flags = cil::access::kPublic | cil::method_flags::kStatic,
        .body = std::move(body)});
    return module_.intern(cil::MethodRef{module_.class_type(holder_.name), stub.name, stub.signature});
  }

  cil::Module& module_;
  int release_;
  cil::TypeDef holder_;
  std::unordered_map<cil::MethodRefId, std::optional<cil::MethodRefId>> stubs_;
};

/// A constructor that is called on an address does not take and give only data.
bool can_redirect(const cil::Module& module, const cil::Instruction& instruction) {
  if (instruction.holds() != cil::Instruction::Holds::Method) return false;
  const cil::MethodRef& method = module[instruction.method()];
  if (method.name == ".ctor") return instruction.opcode() == Opcode::Newobj;
  return instruction.opcode() == Opcode::Call ||
         (instruction.opcode() == Opcode::Ldftn && !module[method.signature].has_this);
}

}  // namespace

bool has_borrowed_calls(const cil::Module& program, int release) {
  for (uint32_t method = 0; method < program.method_ref_count(); ++method) {
    if (borrowed(program, cil::MethodRefId{method}, release)) return true;
  }
  return false;
}

cil::Module with_borrowed_calls(cil::Module program, int release) {
  Stubs stubs(program, release);
  for (cil::TypeDef& type : program.types) {
    for (cil::MethodDef& method : type.methods) {
      if (!method.body) continue;
      for (cil::Instruction& instruction : method.body->code) {
        if (!can_redirect(program, instruction)) continue;
        if (const std::optional<cil::MethodRefId> stub = stubs.stub_for(instruction.method()))
          instruction = {instruction.opcode() == Opcode::Ldftn ? Opcode::Ldftn : Opcode::Call, *stub};
      }
    }
  }
  program.types.push_back(stubs.finish());
  return program;
}

}  // namespace cilfuzz::library
