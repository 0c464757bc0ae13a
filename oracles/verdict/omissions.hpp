// Opcodes and library members that programs are to do without, because a runtime lacks them or its maintainer
// does not want them tested.
#pragma once

#include <bitset>
#include <set>
#include <string>
#include <string_view>
#include <tuple>
#include <vector>

#include "reference-runtime/cil/module.hpp"

namespace cilfuzz::verdict {

/// In a list of what to avoid, it stands for all the IL that a C# compiler never emits.
inline constexpr std::string_view kNotCSharp = "non-csharp";

/// "System.String::get_Length", for an instruction that names a method of a library. Otherwise nothing.
std::string member_named_by(const cil::Module& program, const cil::Instruction& instruction);

/// Whether a pattern such as "Math::*" fits a member. It may leave out the namespace.
bool fits_member(const std::string& pattern, const std::string& member);

class Omissions {
 public:
  Omissions() = default;
  /// From names that are separated by commas. Those that are not for this class are passed over.
  explicit Omissions(std::string_view list);

  /// Whether it is a mnemonic, a CLASS::METHOD or kNotCSharp. In the first two, `*` stands for anything.
  static bool understands(std::string_view name) { return !Omissions(name).empty(); }

  bool empty() const { return opcodes_.none() && members_.empty(); }
  bool keeps_to_csharp() const { return keeps_to_csharp_; }
  const std::vector<std::string>& members() const { return members_; }

  bool has(cil::Opcode opcode) const {
    return opcode != cil::Opcode::LabelMark && opcodes_[index_of(opcode)];
  }
  bool has_member_of(const cil::Module& program, const cil::Instruction& instruction) const;
  /// The mnemonics and members among these that a program has, once it is encoded.
  std::set<std::string> found_in(const cil::Module& program) const;

  /// A list of these gives the same again.
  std::vector<std::string> names() const;

  static auto fields(auto& self) { return std::tie(self.opcodes_, self.members_, self.keeps_to_csharp_); }

 private:
  void add(const std::string& name);

  std::bitset<cil::kOpcodeCount> opcodes_;
  std::vector<std::string> members_;
  bool keeps_to_csharp_ = false;
};

}  // namespace cilfuzz::verdict
