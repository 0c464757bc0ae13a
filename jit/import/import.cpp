// How a body begins: as a method of its own, or in place of a call.
#include <algorithm>

#include "jit/import/importer.hpp"

namespace cilfuzz::jit {
namespace {

/// Returns the incoming value of each parameter.
std::span<Value> declare_parameters(Function& function, const vm::Signature& signature) {
  const std::span<Value> incoming = function.arena.array<Value>(signature.parameters.size() + 1);
  function.parameters.reserve(incoming.size());
  for (vm::Class* type : signature.parameters) {
    const Shape shape = Shape::of(*type, function.word);
    function.parameters.push_back(
        shape.is_struct()
            ? Parameter{function.add_slot({.size = type->size, .type = type, .is_parameter = true}),
                        type->size}
            : Parameter{function.temporary(shape.value_type())});
  }
  if (signature.result->storage == vm::Storage::Struct) {
    function.parameters.push_back({function.temporary(function.word)});
  }
  for (size_t i = 0; i < function.parameters.size(); ++i) incoming[i] = function.parameters[i].value;
  return incoming.first(function.parameters.size());
}

bool is_address(StackKind kind) {
  return kind == StackKind::NativeInt || kind == StackKind::Object || kind == StackKind::ByRef;
}

/// An internal call has no IL. Its code hands the host an array of its arguments, where an address has 64
/// bits.
void write_internal_call(vm::Vm& vm, Builder& builder, vm::Method& method, std::span<const Value> incoming,
                         const InlineSite* site) {
  Function& function = builder.function;
  constexpr uint32_t kWord = sizeof(uint64_t);  // On every target: see vm::InternalCall.
  const auto words = static_cast<uint32_t>(std::max<size_t>(incoming.size(), 1));
  const Value array = function.add_slot({.size = words * kWord});
  const vm::Signature& signature = vm.metadata().sized_signature(method);
  for (size_t i = 0; i < incoming.size(); ++i) {
    const auto offset = static_cast<int64_t>(i * kWord);
    builder.store(access_of(function.type_of(incoming[i])), array, offset, incoming[i]);
    if (function.word == Type::I32 && is_address(Shape::of(*signature.parameters[i], function.word).kind()))
      builder.store(Access::I32, array, offset + size_of(Access::I32), builder.int32(0));
  }
  const Shape shape = Shape::of(*signature.result, function.word);
  const Type type = shape.storage == vm::Storage::Void ? Type::Void : shape.value_type();
  const Value record = builder.address(vm.records().of(method));
  Instruction& call = builder.service(Service::InternalCall, type, {record, array});
  call.method = &method;
  if (site != nullptr) {
    if (type != Type::Void) builder.assign(site->result, call.result);
    builder.jump(*site->continuation);
  } else if (type != Type::Void) {
    builder.terminate(Op::Return, {call.result});
  } else {
    builder.terminate(Op::Return, {});
  }
}

/// The unwinder needs the exact method to match a catch clause such as `catch (!0)`.
void save_method_record(Importer& importer) {
  const auto& caught = importer.body.catch_types;
  const auto is_canonical = [](const vm::Class* type) { return type != nullptr && type->is_canonical; };
  if (std::none_of(caught.begin(), caught.end(), is_canonical)) return;
  Function& function = importer.function;
  function.saved_method_record =
      function.add_slot({.size = importer.layout.pointer_size, .is_exposed = true});
  importer.store_word(function.saved_method_record, 0, function.method_record);
}

void import_body(const Environment& environment, Function& function, Block& block,
                 std::span<const Value> incoming, const InlineSite* site) {
  const auto number = static_cast<uint32_t>(function.bodies.size() - 1);
  vm::Method& method = *function.bodies.back().method;
  if (environment.vm.metadata().internal_call(method) != nullptr) {
    Builder builder(function);
    builder.position.body = number;
    builder.append_to(block);
    return write_internal_call(environment.vm, builder, method, incoming, site);
  }
  Importer importer(environment, function, number, site);
  importer.append_to(block);
  declare_clauses(importer);
  save_method_record(importer);
  if (importer.body.initializes_owner) {
    importer.initialize_class(*method.owner, importer.owner_of(method, function.method_record));
  }
  declare_variables(importer, incoming);
  importer.run();
}

}  // namespace

void import_method(const Environment& environment, Function& function) {
  vm::Method& method = function.method();
  vm::MetadataCache& metadata = environment.vm.metadata();
  if (metadata.internal_call(method) == nullptr) metadata.body(method);
  if (method.is_canonical) function.method_record = function.temporary(function.word);
  Block& entry = function.new_block(kNoRegion);
  function.place(entry, nullptr);
  import_body(environment, function, entry, declare_parameters(function, metadata.sized_signature(method)),
              nullptr);
}

void import_inlined(const Environment& environment, Function& function, Instruction& call) {
  Block& block = *call.block;
  const bool has_result = call.result != Value::None;
  const InlineSite site{call.arguments(),
                        has_result ? function.variable(function.type_of(call.result)) : Value::None,
                        &function.split_after(call)};
  remove(call);
  if (has_result) Builder(function, *site.continuation->first).assign(call.result, site.result);
  function.bodies.push_back({call.method, call.position, function.bodies[call.position.body].depth + 1});
  import_body(environment, function, block, site.arguments, &site);
}

}  // namespace cilfuzz::jit
