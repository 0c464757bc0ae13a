#include "jit/trampolines/code_heap.hpp"

#include <algorithm>
#include <cstring>

#include "reference-runtime/vm/vm.hpp"

namespace cilfuzz::jit {
namespace {

using vm::GuestAddress;

constexpr uint64_t kStubSize = Backend::kTrampolineSize;
constexpr GuestAddress kGenericTrampoline = CodeHeap::kReturnToHost + kStubSize;
constexpr vm::Extent kSpecificTrampolines{kGenericTrampoline + kStubSize,
                                          4 * vm::regions::kMegabyte - 2 * kStubSize};
constexpr GuestAddress kMethods = kSpecificTrampolines.end();
constexpr uint64_t kMethodAlignment = 16;

uint64_t packed(std::span<const uint8_t> bytes) {
  uint64_t word = 0;
  for (const uint8_t byte : bytes) word = word << 8 | byte;
  return word;
}

}  // namespace

const Span& CompiledMethod::span_at(GuestAddress inside) const {
  const auto has_begun = [&](const Span& span) { return span.offset <= inside - address; };
  return std::partition_point(code.spans.begin(), code.spans.end(), has_begun)[-1];
}

CodeHeap::CodeHeap(vm::Vm& vm, Backend& backend, Machine& machine)
    : vm_(vm), backend_(backend), machine_(machine) {
  for (size_t service = 0; service < gates_.size(); ++service) {
    const GateInstruction gate = machine.gate_instruction(static_cast<uint8_t>(service));
    gates_[service] = packed(std::span(gate.bytes).first(gate.size));
  }
}

void CodeHeap::reset() {
  methods_.clear();
  waiting_calls_.clear();
  write_gate(kReturnToHost, Service::ReturnToHost);
  write_gate(kGenericTrampoline, Service::Compile);
}

void CodeHeap::write(GuestAddress address, std::span<const uint8_t> bytes) {
  std::memcpy(vm_.memory().privileged(address, bytes.size()).data(), bytes.data(), bytes.size());
  machine_.code_added({address, bytes.size()});
}

void CodeHeap::write_gate(GuestAddress address, Service service) {
  const GateInstruction gate = machine_.gate_instruction(static_cast<uint8_t>(service));
  write(address, std::span(gate.bytes).first(gate.size));
}

GuestAddress CodeHeap::trampoline_of(const vm::Method& method) {
  return kSpecificTrampolines.begin + method.id * kStubSize;
}

GuestAddress CodeHeap::add_trampoline(const vm::Method& method) {
  const GuestAddress address = trampoline_of(method);
  if (!kSpecificTrampolines.contains(address)) throw LimitExceeded("the space for trampolines is full");
  std::array<uint8_t, kStubSize> code{};
  const size_t size = backend_.write_trampoline(code, address, method.record, kGenericTrampoline);
  write(address, std::span(code).first(size));
  return address;
}

bool CodeHeap::is_entry_point(GuestAddress address) const {
  if (const CompiledMethod* method = find(address)) return method->address == address;
  const uint64_t offset = address - kSpecificTrampolines.begin;
  return offset % kStubSize == 0 && offset / kStubSize < vm_.records().methods().size();
}

std::optional<Service> CodeHeap::service_entered_by(std::span<const uint8_t> instruction) const {
  const auto gate = std::find(gates_.begin(), gates_.end(), packed(instruction));
  if (gate == gates_.end()) return std::nullopt;
  return static_cast<Service>(gate - gates_.begin());
}

vm::Extent CodeHeap::used_by_methods() const {
  return {kMethods, methods_.empty() ? 0 : methods_.back().extent().end() - kMethods};
}

uint32_t CodeHeap::resolve(const Patch& patch, GuestAddress method) {
  if (patch.kind != Patch::Kind::Call) return static_cast<uint32_t>(raw(method + patch.target));
  const GuestAddress operand = method + patch.offset;
  const GuestAddress code = vm_.records().code(*patch.callee);
  if (code == trampoline_of(*patch.callee)) waiting_calls_.emplace(patch.callee->id, operand);
  return backend_.encode_call(operand, code);
}

CompiledMethod& CodeHeap::install(vm::Method& method, Tier tier, Code code) {
  const GuestAddress address{vm::align_up(raw(used_by_methods().end()), kMethodAlignment)};
  if (!vm::regions::kCode.contains(address, code.bytes.size()))
    throw LimitExceeded("the space for compiled code is full");
  // Publishing a callee can fail, and no call may be left waiting in code that was never installed.
  for (const Patch& patch : code.patches) {
    if (patch.kind == Patch::Kind::Call) vm_.records().of(*patch.callee);
  }
  for (const Patch& patch : code.patches) {
    const uint32_t resolved = resolve(patch, address);
    std::memcpy(&code.bytes[patch.offset], &resolved, sizeof(resolved));
  }
  write(address, code.bytes);
  methods_.push_back({&method, tier, address, std::move(code)});
  return methods_.back();
}

void CodeHeap::patch_calls(const vm::Method& method, GuestAddress code) {
  const auto [first, last] = waiting_calls_.equal_range(method.id);
  for (auto call = first; call != last; ++call) {
    const vm::Extent operand{call->second, sizeof(uint32_t)};
    vm_.memory().write_privileged(operand.begin, backend_.encode_call(operand.begin, code));
    machine_.code_changed(operand);
  }
  waiting_calls_.erase(first, last);
}

std::span<uint8_t> CodeHeap::bytes_of(const CompiledMethod& method) const {
  const std::span<std::byte> bytes = vm_.memory().privileged(method.address, method.code.bytes.size());
  return {reinterpret_cast<uint8_t*>(bytes.data()), bytes.size()};
}

const CompiledMethod* CodeHeap::find(GuestAddress inside) const {
  const auto after =
      std::partition_point(methods_.begin(), methods_.end(),
                           [&](const CompiledMethod& method) { return method.address <= inside; });
  return after != methods_.begin() && after[-1].extent().contains(inside) ? &after[-1] : nullptr;
}

}  // namespace cilfuzz::jit
