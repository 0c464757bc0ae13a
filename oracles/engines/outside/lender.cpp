#include "oracles/engines/outside/lender.hpp"

#include <charconv>
#include <unordered_map>

#include <fmt/format.h>

#include "reference-runtime/cil/errors.hpp"
#include "reference-runtime/support/text.hpp"

namespace cilfuzz::engines {
namespace {

using external::Process;

constexpr external::Limits kLimits{.time = Seconds(30)};
/// A reduction and the checking mode make the same calls again and again.
constexpr size_t kAnswersKept = size_t{1} << 16;

std::string from_hexadecimal(std::string_view digits) {
  std::string bytes;
  for (; digits.size() >= 2; digits.remove_prefix(2)) {
    uint8_t byte = 0;
    std::from_chars(digits.data(), digits.data() + 2, byte, 16);
    bytes += static_cast<char>(byte);
  }
  return bytes;
}

class ProcessLender final : public verdict::Lender {
 public:
  explicit ProcessLender(const Launch& launch)
      : invocation_(launch.prepare(folder_, "lender", lender_assembly())) {
    invocation_.limits = kLimits;
  }

  std::vector<std::string> assemblies() override {
    start();
    return assemblies_;
  }

  vm::BorrowedResult call(std::string_view method, std::string_view arguments) override {
    std::string request = fmt::format(
        "{}\t{:02x}\n", method,
        fmt::join(std::span(reinterpret_cast<const uint8_t*>(arguments.data()), arguments.size()), ""));
    if (const auto known = answers_.find(request); known != answers_.end()) return known->second;
    start();
    process_->send(request, kLimits);
    const std::string answer = read_line(method);
    vm::BorrowedResult result;
    if (answer.starts_with('=')) result.bytes = from_hexadecimal(std::string_view(answer).substr(1));
    if (answer.starts_with('!')) result.exception = answer.substr(1);
    if (answers_.size() == kAnswersKept) answers_.clear();
    return answers_[std::move(request)] = result;
  }

 private:
  void start() {
    if (process_) return;
    process_.emplace(invocation_, Process::Input::Piped);
    const std::string paths = read_line("its library");
    assemblies_.clear();
    for (const std::string_view path : split(paths, '\t')) {
      if (!path.empty()) assemblies_.emplace_back(path);
    }
  }

  std::string read_line(std::string_view subject) {
    for (const Process* const process = &*process_; !process_->attend();
         Process::wait_for_any({&process, 1})) {
      const std::string& output = process_->completion().output;
      if (output.ends_with('\n')) return output.substr(0, output.size() - 1);
    }
    const external::Completion end = std::move(process_->completion());
    process_.reset();
    throw Unsupported(fmt::format("when asked about {}, the runtime {}{}", subject, end.describe(),
                                  one_line(end.complaint())));
  }

  external::TemporaryFolder folder_;
  external::Invocation invocation_;
  std::optional<Process> process_;
  std::vector<std::string> assemblies_;
  std::unordered_map<std::string, vm::BorrowedResult> answers_;
};

}  // namespace

std::unique_ptr<verdict::Lender> create_lender(const Launch& launch) {
  return std::make_unique<ProcessLender>(launch);
}

}  // namespace cilfuzz::engines
