// The assembler's last step: sizing the branches, and putting code and data in their final places.
#include <algorithm>
#include <cstring>

#include "jit/x86/assembler.hpp"

namespace cilfuzz::jit::x86 {
namespace {

constexpr uint8_t kBreakpoint = 0xCC;

uint32_t data_offset(const Code& code) { return vm::align_up(code.instructions_size, Assembler::kDataSize); }

}  // namespace

void Assembler::finish(Code& code, bool short_branches) {
  // A branch that is never written stands at the end, so that every Point has one after it.
  branches_.push_back({size_});
  size_branches(short_branches);
  code.instructions_size = size_ + branches_.back().earlier;
  code.bytes.assign(data_.empty() ? code.instructions_size : data_offset(code) + data_.size() * kDataSize,
                    kBreakpoint);

  code.patches.clear();
  code.patches.reserve(patches_.size() + cases_.size());
  for (const At<Patch>& pending : patches_) {
    Patch& patch = code.patches.emplace_back(pending.item);
    patch.offset = offset_of(pending.point);
    if (patch.kind != Patch::Kind::Call) patch.target += data_offset(code);
  }
  code.spans.clear();
  code.spans.reserve(spans_.size());
  for (const At<Span>& span : spans_) code.spans.emplace_back(span.item).offset = offset_of(span.point);
  write_instructions(code);
  write_data(code);
}

/// Every branch starts short. Making one long can put others out of reach, but never the reverse.
void Assembler::size_branches(bool short_branches) {
  const auto written = std::span(branches_).first(branches_.size() - 1);
  for (Branch& branch : written) branch.is_short = short_branches;
  for (bool grew = true; grew;) {
    uint32_t total = 0;
    for (Branch& branch : branches_) branch.earlier = std::exchange(total, total + branch.size());
    grew = false;
    for (Branch& branch : written) {
      if (!branch.is_short) continue;
      const int64_t distance =
          int64_t{offset_of(branch.target)} - (branch.bytes + branch.earlier + branch.size());
      branch.is_short = distance == static_cast<int8_t>(distance);
      grew |= !branch.is_short;
    }
  }
}

void Assembler::write_instructions(Code& code) const {
  uint8_t* out = code.bytes.data();
  uint32_t copied = 0;
  for (const Branch& branch : branches_) {
    out = std::copy(buffer_.data() + std::exchange(copied, branch.bytes), buffer_.data() + branch.bytes, out);
    if (&branch == &branches_.back()) return;
    const uint32_t distance = offset_of(branch.target) - (branch.bytes + branch.earlier + branch.size());
    const auto condition = static_cast<uint8_t>(branch.flags);
    if (branch.flags == Flags::Always) {
      *out++ = branch.is_short ? 0xEB : 0xE9;
    } else {
      if (!branch.is_short) *out++ = 0x0F;
      *out++ = (branch.is_short ? 0x70 : 0x80) | condition;
    }
    if (branch.is_short) {
      *out++ = static_cast<uint8_t>(distance);
    } else {
      std::memcpy(out, &distance, sizeof(distance));
      out += sizeof(distance);
    }
  }
}

void Assembler::write_data(Code& code) const {
  if (data_.empty()) return;
  std::memcpy(&code.bytes[data_offset(code)], data_.data(), data_.size() * kDataSize);
  for (const uint32_t word : cases_) {
    const uint32_t offset = data_offset(code) + word * kDataSize;
    const uint64_t unresolved = Patch::kUnresolved;
    std::memcpy(&code.bytes[offset], &unresolved, sizeof(unresolved));
    code.patches.push_back({Patch::Kind::Case, offset, offset_of(static_cast<Label>(data_[word]))});
  }
}

}  // namespace cilfuzz::jit::x86
