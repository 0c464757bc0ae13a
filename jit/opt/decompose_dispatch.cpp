#include "jit/opt/decompose.hpp"
#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

/// Works out a pointer just before an instruction, in blocks of its own. Any of them may supply the answer.
class Detour : public Builder {
 public:
  Detour(Function& built, Instruction& user) : Builder(built), answer_(built.variable(word)) {
    position = user.position;
    Instruction& marker = Builder(built, user).add(Op::Move, Type::Void, Type::Void, {});
    join_ = &built.split_after(marker);
    append_to(*marker.block);
    remove(marker);
  }

  /// If the condition holds, the answer is `value`.
  void answer_if(Condition condition, Value a, Value b, Value value) {
    assign(answer_, value);
    branch_away(condition, a, b, *join_);
  }

  /// If a is null, the answer is what a service gives. That call goes out of the way, at the method's end.
  void ask_if_null(Value a, Service slow, std::initializer_list<Value> operands) {
    Block& cold = new_block();
    function.place(cold, nullptr);
    branch_away(Condition::Eq, a, native_int(0), cold);
    Block& hot = *block();
    append_to(cold);
    answer(service(slow, word, operands).result);
    append_to(hot);
  }

  /// Returns the variable that holds the answer, whichever way it came.
  Value answer(Value value) {
    assign(answer_, value);
    jump(*join_);
    return answer_;
  }

 private:
  Value answer_;
  Block* join_ = nullptr;
};

class Dispatch {
 public:
  Dispatch(const Environment& environment, Function& function, Instruction& instruction)
      : vm_(environment.vm), layout_(vm_.layout()), function_(function), instruction_(instruction) {}

  void decompose() {
    if (instruction_.op == Op::IsInstance) return instruction_.become(Op::Move, {test_instance()});
    if (instruction_.op == Op::ContextEntry) return instruction_.become(Op::Move, {context_entry()});
    if (instruction_.linkage == Linkage::Virtual) return virtual_call();
    if (instruction_.linkage == Linkage::Direct) direct_call();
  }

 private:
  template <class Member>
  Value record(Member& member) {
    return function_.address(vm_.records().of(member));
  }

  void call_through(Linkage linkage, Value selector) {
    instruction_.linkage = linkage;
    instruction_.operands[0] = selector;
  }

  /// A tail call leaves no return address by which the trampoline could find it, so it cannot be patched.
  void direct_call() {
    vm::Method& callee = *instruction_.method;
    if (instruction_.op == Op::TailCall) return call_through(Linkage::Record, record(callee));
    const bool is_shared = &vm_.metadata().canonical(callee) != &callee;
    call_through(Linkage::Direct, is_shared ? record(callee) : function_.native_int(0));
  }

  void virtual_call() {
    vm::Method& declared = *instruction_.method;
    const Value receiver = instruction_.arguments().front();
    Builder builder(function_, instruction_);
    if (!declared.owner->is_interface() && declared.generic_arity() == 0) {
      const auto slot = static_cast<int32_t>(layout_.vtable_offset(declared.slot));
      const Value type = class_of(builder, receiver);
      if (instruction_.op == Op::TailCall) {
        return call_through(Linkage::Record,
                            builder.load_invariant_word(type, slot + layout_.vtable_slot.method));
      }
      instruction_.offset = slot;
      return call_through(Linkage::Slot, type);
    }
    const Value named = declared.is_canonical ? instruction_.a() : record(declared);
    const bool takes_search = declared.generic_arity() != 0 || declared.owner->has_variants();
    call_through(Linkage::Record,
                 takes_search ? builder.service(Service::FindMethod, function_.word, {receiver, named}).result
                              : interface_method(declared, named, receiver));
  }

  /// An array does not list every interface that it can be used as.
  Value interface_method(vm::Method& declared, Value named, Value receiver) {
    Detour detour(function_, instruction_);
    const Value interface = declared.owner->is_canonical
                                ? detour.load_invariant_word(named, layout_.method_record.type)
                                : record(*declared.owner);
    const Value slots = detour.binary(Op::FindInterface, class_of(detour, receiver), interface);
    detour.ask_if_null(slots, Service::FindMethod, {receiver, named});
    return detour.answer(detour.load_invariant_word(
        slots, declared.slot * layout_.vtable_slot.size + layout_.vtable_slot.method));
  }

  Value test_instance() {
    const vm::Class& type = *instruction_.known_class;
    const Value object = instruction_.a();
    const Value wanted = instruction_.b();
    if (type.kind == cil::TypeKind::Object) return object;
    const bool is_plain = type.definition != nullptr && !type.is_interface() && !type.has_variants() &&
                          &type != vm_.metadata().core().canon &&
                          vm_.metadata().nullable_value(type) == nullptr;
    if (!is_plain) {
      return Builder(function_, instruction_)
          .service(Service::IsInstance, function_.word, {object, wanted})
          .result;
    }
    Detour detour(function_, instruction_);
    const Value null = detour.native_int(0);
    detour.answer_if(Condition::Eq, object, null, null);
    const Value actual = class_of(detour, object);
    const Value candidate = type.is_sealed() ? actual : ancestor(detour, actual, type.depth());
    return detour.answer(detour.select(Condition::Eq, candidate, wanted, object, null));
  }

  /// Object, if the class is not that deep.
  Value ancestor(Builder& builder, Value type, uint32_t depth) const {
    const Value own_depth = builder.load_invariant(Access::I32, type, layout_.class_record.depth);
    const Value offset =
        builder.select(Condition::GeUn, own_depth, builder.int32(depth),
                       builder.native_int(int64_t{depth} * layout_.pointer_size), builder.native_int(0));
    const Value ancestors = builder.load_invariant_word(type, layout_.class_record.ancestors);
    return builder.load_invariant_word(builder.binary(Op::Add, ancestors, offset), 0);
  }

  /// An entry is null until it is first asked for.
  Value context_entry() {
    const Value method = instruction_.a();
    Detour detour(function_, instruction_);
    const Value table = detour.load_invariant_word(method, layout_.method_record.generic_context);
    const Value entry = detour.load_word(table, int64_t{instruction_.offset} * layout_.pointer_size);
    detour.ask_if_null(entry, Service::FillContext, {method, detour.native_int(instruction_.offset)});
    return detour.answer(entry);
  }

  Value class_of(Builder& builder, Value object) const {
    return builder.load_invariant_word(object, layout_.object.type);
  }

  vm::Vm& vm_;
  const vm::Layout& layout_;
  Function& function_;
  Instruction& instruction_;
};

}  // namespace

void decompose_dispatch(const Environment& environment, Function& function, Instruction& instruction) {
  Dispatch(environment, function, instruction).decompose();
}

}  // namespace cilfuzz::jit
