// Builds a MethodBody from text, where labels and locals have names and a target can be a byte offset.
#pragma once

#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "reference-runtime/cil/method_body.hpp"
#include "reference-runtime/formats/ilasm/read/token.hpp"

namespace cilfuzz::formats::ilasm {

class CodeBuilder {
 public:
  explicit CodeBuilder(Diagnostics& diagnostics) : diagnostics_(diagnostics) { body_.init_locals = false; }

  cil::MethodBody& body() { return body_; }
  /// Where the next instruction starts, with every instruction as wide as it was written.
  int64_t offset() const { return offset_; }
  void emit(cil::Instruction instruction, const Token& place);

  cil::Label label_named(const Token& name);
  void define_label(const Token& name);
  cil::Label label_here();
  cil::Label label_at(int64_t offset, const Token& place);

  /// A local takes the next slot unless it is given one. `name` may be empty, and must outlive the builder.
  void declare_local(const Token& place, std::optional<uint32_t> slot, cil::TypeId type,
                     std::string_view name);
  std::optional<uint32_t> local_named(std::string_view name) const;
  void open_scope() { scope_starts_.push_back(declarations_.size()); }
  void close_scope();

  cil::MethodBody finish() &&;

 private:
  struct NamedLabel {
    cil::Label label;
    const Token* first_use;
    bool defined;
  };
  struct OffsetLabel {
    int64_t offset;
    cil::Label label;
    const Token* place;
  };
  struct Binding {
    uint32_t slot;
    size_t scope_depth;
  };
  /// What close_scope() must undo.
  struct Declaration {
    std::string_view name;
    std::optional<Binding> hidden;
  };

  NamedLabel& find_label(const Token& name);
  int64_t size_of(const cil::Instruction& instruction) const;
  void check_labels_defined() const;
  void place_offset_labels();

  Diagnostics& diagnostics_;
  cil::MethodBody body_;
  int64_t offset_ = 0;
  std::unordered_map<std::string_view, NamedLabel> named_labels_;
  std::vector<OffsetLabel> offset_labels_;
  std::unordered_map<std::string_view, Binding> locals_;
  std::vector<bool> slot_declared_;
  std::vector<Declaration> declarations_;
  std::vector<size_t> scope_starts_;
};

}  // namespace cilfuzz::formats::ilasm
