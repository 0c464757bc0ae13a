// The guest runs in ring 3 with paging on, and the page tables give it its rights. Unicorn's own memory
// protection would leave the program counter and flags stale at a fault; a page fault is exact, and costs
// nothing until it happens. Ring 3 makes a privileged instruction fault as it does on the real processor.
//
// The gate is `int`. Unicorn never reuses the space of a dropped translation and crashes when its buffer
// fills, so the engine is replaced after a fixed amount of translation: between programs if possible, and
// in the middle of a run if not.
#include <atomic>
#include <optional>
#include <utility>

#include <sys/mman.h>
#include <unicorn/unicorn.h>

#include "jit/x86/abi.hpp"
#include "oracles/machines/code_footprint.hpp"
#include "oracles/machines/cpu_timer.hpp"
#include "oracles/machines/faults.hpp"
#include "oracles/machines/unicorn.hpp"
#include "oracles/machines/unicorn/page_tables.hpp"
#include "reference-runtime/cil/errors.hpp"

namespace cilfuzz::machines {
namespace {

using jit::Stop;
namespace x86 = jit::x86;
using jit::Register;
using vm::GuestAddress;

constexpr uint8_t kIntOpcode = 0xcd;
constexpr uint32_t kFirstGateVector = 256 - jit::Gate::kServiceCount;
constexpr GuestAddress kPageTables = vm::regions::kReadable.end();

// Translation is counted in guest instructions, each of which takes some 100 bytes of the buffer.
constexpr uint64_t kBlockOverhead = 4;
constexpr uint64_t kRenewBetweenPrograms = 40'000;
constexpr uint64_t kRenewAtOnce = 600'000;

/// What differs between the two modes of the processor.
struct Mode {
  uc_mode unicorn;
  const jit::Convention& convention;
  std::array<int, x86::kGeneralRegisterCount> general_registers;
  int program_counter;
  uint64_t code_segment;  ///< The descriptor of ring 3's.
  /// Returns to ring 3. In 32-bit mode the stack has 16 bits until its segment is loaded.
  std::array<uint8_t, 8> boot_code;
};

constexpr Mode kMode64{
    UC_MODE_64,
    x86::kAbi64.convention,
    {UC_X86_REG_RAX, UC_X86_REG_RCX, UC_X86_REG_RDX, UC_X86_REG_RBX, UC_X86_REG_RSP, UC_X86_REG_RBP,
     UC_X86_REG_RSI, UC_X86_REG_RDI, UC_X86_REG_R8, UC_X86_REG_R9, UC_X86_REG_R10, UC_X86_REG_R11,
     UC_X86_REG_R12, UC_X86_REG_R13, UC_X86_REG_R14, UC_X86_REG_R15},
    UC_X86_REG_RIP,
    0x00affb000000ffff,
    {0x48, 0xcf}};  // iretq

constexpr Mode kMode32{UC_MODE_32,
                       x86::kAbi32.convention,
                       {UC_X86_REG_EAX, UC_X86_REG_ECX, UC_X86_REG_EDX, UC_X86_REG_EBX, UC_X86_REG_ESP,
                        UC_X86_REG_EBP, UC_X86_REG_ESI, UC_X86_REG_EDI},
                       UC_X86_REG_EIP,
                       0x00cffb000000ffff,
                       {0xb0, 24, 0x8e, 0xd0, 0xb0, 0, 0xcf}};  // mov al, 24; mov ss, ax; mov al, 0; iretd

void check(uc_err error) {
  if (error == UC_ERR_NOMEM) throw LimitExceeded("Unicorn is out of memory");
  ensure(error == UC_ERR_OK, uc_strerror(error));
}

/// Unicorn ends the process if it cannot map its buffer for translations, which would look like a crash.
void require_room_for_translations() {
  constexpr size_t kSize = size_t{1024 + 64} << 20;  // With the rest of an engine.
  void* room = mmap(nullptr, kSize, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  if (room == MAP_FAILED) {
    throw LimitExceeded(
        "cannot reserve 1 GB of address space for Unicorn; raise 'ulimit -v' to 8000000, or lift it");
  }
  munmap(room, kSize);
}

struct Release {
  void operator()(uc_engine* engine) const { uc_close(engine); }
  void operator()(uc_context* context) const { uc_context_free(context); }
};
using Context = std::unique_ptr<uc_context, Release>;

class UnicornMachine final : public jit::Machine, Interruptible {
 public:
  explicit UnicornMachine(const Mode& mode) : mode_(mode) {}

  vm::Target target() const override { return mode_.convention.target; }

  void attach(vm::GuestMemory& memory) override {
    memory_ = &memory;
    open();
    start_up_ = save_context();
  }

  void reset() override {
    if (translated_ >= kRenewBetweenPrograms) {
      open();
    } else {
      for (const vm::Extent code : footprint_.extents()) drop_translations(code);
    }
    footprint_.erase(*memory_);
    restore_context(start_up_);
    program_counter_ = vm::kNull;
  }

  Stop run(jit::Gate& gate, std::chrono::milliseconds watchdog) override {
    gate_ = &gate;
    stop_.reset();
    expired_ = false;
    const CpuTimer timer(watchdog, *this);
    while (!stop_) {
      if (translated_ >= kRenewAtOnce) renew();
      emulate();
      if (!stop_ && expired_) stop_ = Stop{Stop::Reason::Watchdog};
    }
    if (stop_->reason == Stop::Reason::CpuFault) forget_exception();
    return std::move(*stop_);
  }

  uint64_t read(Register reg) override { return get(id_of(reg)); }
  void write(Register reg, uint64_t value) override { set(id_of(reg), value); }
  uint64_t flags() override { return get(UC_X86_REG_EFLAGS); }
  GuestAddress program_counter() override {
    return program_counter_.value_or(GuestAddress{get(mode_.program_counter)});
  }
  void set_program_counter(GuestAddress address) override { program_counter_ = address; }

  jit::GateInstruction gate_instruction(uint8_t service) const override {
    return {{kIntOpcode, static_cast<uint8_t>(kFirstGateVector + service)}, 2};
  }

  void code_added(vm::Extent code) override { footprint_.add(code); }
  void code_changed(vm::Extent code) override { drop_translations(code); }

 private:
  int id_of(Register reg) const {
    const auto index = static_cast<size_t>(reg);
    return x86::is_xmm(reg) ? UC_X86_REG_XMM0 + static_cast<int>(index - x86::kGeneralRegisterCount)
                            : mode_.general_registers[index];
  }

  uint64_t get(int id) {
    std::array<uint64_t, 2> value{};
    uc_reg_read(engine_.get(), id, value.data());
    return value[0];
  }

  void set(int id, uint64_t low) {
    const std::array<uint64_t, 2> value{low, 0};
    uc_reg_write(engine_.get(), id, value.data());
  }

  Context save_context() {
    uc_context* context = nullptr;
    check(uc_context_alloc(engine_.get(), &context));
    check(uc_context_save(engine_.get(), context));
    return Context(context);
  }

  void restore_context(const Context& context) { check(uc_context_restore(engine_.get(), context.get())); }

  void drop_translations(vm::Extent code) {
    if (code.size != 0) check(uc_ctl_remove_cache(engine_.get(), raw(code.begin), raw(code.end())));
  }

  template <class Callback, class... Extra>
  void hook(int type, Callback* callback, Extra... extra) {
    uc_hook handle{};
    check(uc_hook_add(engine_.get(), &handle, type, reinterpret_cast<void*>(callback), this, 1, 0, extra...));
  }

  template <auto Member, class... Arguments, class... Extra>
  void hook_member(int type, Extra... extra) {
    hook(
        type,
        +[](uc_engine*, Arguments... arguments, void* self) noexcept {
          (static_cast<UnicornMachine*>(self)->*Member)(arguments...);
        },
        extra...);
  }

  void open() {
    engine_.reset();
    require_room_for_translations();
    uc_engine* engine = nullptr;
    check(uc_open(UC_ARCH_X86, mode_.unicorn, &engine));
    engine_.reset(engine);
    translated_ = 0;

    const vm::Extent guest = vm::regions::kReadable;
    const vm::Extent code{guest.begin, vm::regions::kRecords.begin - guest.begin};
    const vm::Extent data{code.end(), guest.end() - code.end()};
    const vm::Extent tables{kPageTables, page_tables_.size() * sizeof(uint64_t)};
    // Unicorn's processor lacks the no-execute bit, so that one right comes from its map.
    for (const auto& [part, rights] :
         {std::pair<vm::Extent, uint32_t>{code, UC_PROT_ALL}, {data, UC_PROT_READ | UC_PROT_WRITE}}) {
      check(uc_mem_map_ptr(engine, raw(part.begin), part.size, rights,
                           memory_->privileged(part.begin, part.size).data()));
    }
    check(uc_mem_map_ptr(engine, raw(tables.begin), tables.size, UC_PROT_ALL, page_tables_.data()));
    // Unicorn looks for an address in its own map before it asks the page tables, so the map has no holes.
    check(uc_mmio_map(engine, 0, raw(guest.begin), nullptr, nullptr, nullptr, nullptr));
    check(uc_mmio_map(engine, raw(tables.end()), 0 - raw(tables.end()), nullptr, nullptr, nullptr, nullptr));
    hook(
        UC_HOOK_MEM_READ_PROT | UC_HOOK_MEM_WRITE_PROT,
        +[](uc_engine*, uc_mem_type, uint64_t, int, int64_t, void*) { return true; });

    hook_member<&UnicornMachine::on_interrupt, uint32_t>(UC_HOOK_INTR);
    hook_member<&UnicornMachine::on_system_call>(UC_HOOK_INSN, UC_X86_INS_SYSCALL);
    hook_member<&UnicornMachine::on_translation, uc_tb*, uc_tb*>(UC_HOOK_EDGE_GENERATED);
    // Unicorn reports translations only once some block has ended in a jump, which booting sees to.
    boot();
  }

  /// Turns paging on and drops to ring 3, for which Unicorn has no call: the guest must run `iret`.
  void boot() {
    constexpr uint64_t kPhysicalAddressExtensionAndSse = 0x620;
    constexpr uint64_t kProtectionAndPaging = 0x80010033;
    set(UC_X86_REG_CR3, raw(kPageTables));
    set(UC_X86_REG_CR4, kPhysicalAddressExtensionAndSse);
    set(UC_X86_REG_CR0, kProtectionAndPaging);
    set(UC_X86_REG_MXCSR, 0x1f80);

    constexpr GuestAddress kScratch = vm::regions::kCode.end() - kPageSize;
    struct BootImage {
      std::array<uint8_t, 8> code;
      /// None, ring 3 code, ring 3 data, ring 0 data.
      std::array<uint64_t, 4> descriptors;
      std::array<uint64_t, 5> frame{};
    };
    constexpr uint64_t kUserMode = raw(kScratch) + sizeof(BootImage::code);
    const BootImage image{mode_.boot_code, {0, mode_.code_segment, 0x00cff3000000ffff, 0x00cf93000000ffff}};
    const auto displaced = memory_->read<BootImage>(kScratch);
    memory_->write_privileged(kScratch, image);
    GuestAddress word = kScratch + offsetof(BootImage, frame);
    write(x86::Rsp, raw(word));
    // The program counter, CS, the flags, the stack pointer and SS.
    for (const uint64_t value : std::array<uint64_t, 5>{kUserMode, 8 | 3, 0x202, 0, 16 | 3})
      memory_->write_privileged(std::exchange(word, word + target().pointer_size), GuestAddress{value});
    const uc_x86_mmr descriptors{.base = raw(kScratch) + offsetof(BootImage, descriptors),
                                 .limit = sizeof image.descriptors - 1};
    check(uc_reg_write(engine_.get(), UC_X86_REG_GDTR, &descriptors));
    check(uc_emu_start(engine_.get(), raw(kScratch), kUserMode, 0, 0));
    memory_->write_privileged(kScratch, displaced);
    drop_translations({kScratch, sizeof image});
  }

  /// Moves the running guest to a new engine.
  void renew() {
    const Context context = save_context();
    open();
    restore_context(context);
  }

  /// Unicorn takes a fault to be still in delivery, and would make the next one a double fault.
  void forget_exception() {
    std::array<uint64_t, x86::kRegisterCount> registers{};
    mode_.convention.for_each_register(
        [&](Register reg) { registers[static_cast<size_t>(reg)] = read(reg); });
    const uint64_t old_flags = flags();
    restore_context(start_up_);
    mode_.convention.for_each_register(
        [&](Register reg) { write(reg, registers[static_cast<size_t>(reg)]); });
    set(UC_X86_REG_EFLAGS, old_flags);
  }

  void emulate() {
    const GuestAddress start = program_counter();
    program_counter_.reset();
    emulating_ = true;
    const uc_err error = uc_emu_start(engine_.get(), raw(start), 0, 0, 0);
    emulating_ = false;
    if (error == UC_ERR_INSN_INVALID) {
      fault_ = Vector::InvalidOpcode;
    } else if (error == UC_ERR_FETCH_PROT) {
      fault_ = Vector::PageFault;
    } else {
      check(error);
    }
    program_counter_ = program_counter();
    if (fault_) stop_ = cpu_fault(*fault_, *program_counter_, GuestAddress{get(UC_X86_REG_CR2)});
    fault_.reset();
  }

  void on_interrupt(uint32_t vector) {
    if (vector < kFirstGateVector) {
      on_exception(vector);
    } else if (!gate_->enter(static_cast<uint8_t>(vector - kFirstGateVector))) {
      stop_ = Stop{};
    } else if (!expired_) {
      // Writing RIP cancels any request to stop, so it is put off until the guest is sure to go on.
      if (program_counter_) set(mode_.program_counter, raw(*program_counter_));
      program_counter_.reset();
      return;
    }
    uc_emu_stop(engine_.get());
  }

  /// Unicorn delivers every `int`, where Linux on a real processor lets ring 3 raise only a few.
  void on_exception(uint32_t vector) {
    constexpr uint32_t kFirstSoftwareVector = 32;
    constexpr uint32_t kLinuxSystemCall = 0x80;
    if (vector < kFirstSoftwareVector) {
      fault_ = static_cast<Vector>(vector);
      if (fault_ == Vector::Breakpoint) program_counter_ = program_counter() - 1;
      return;
    }
    program_counter_ = program_counter() - 2;
    if (vector == kLinuxSystemCall) {
      stop_ = system_call_fault();
    } else {
      fault_ = Vector::GeneralProtection;
    }
  }

  void on_system_call() {
    program_counter_ = program_counter();
    stop_ = system_call_fault();
    uc_emu_stop(engine_.get());
  }

  void on_translation(uc_tb* block, uc_tb* /*previous*/) {
    // A wild jump can run what nobody announced as code.
    if (vm::regions::kCode.contains(GuestAddress{block->pc}, block->size)) {
      footprint_.add({GuestAddress{block->pc}, block->size});
    }
    translated_ += block->icount + kBlockOverhead;
    if (translated_ >= kRenewAtOnce) uc_emu_stop(engine_.get());
  }

  void interrupt(ucontext_t& /*context*/) noexcept override {
    expired_ = true;
    if (emulating_) uc_emu_stop(engine_.get());
  }

  const Mode& mode_;
  vm::GuestMemory* memory_ = nullptr;
  std::vector<uint64_t> page_tables_ = build_page_tables(kPageTables, mode_.convention.target);
  std::unique_ptr<uc_engine, Release> engine_;
  Context start_up_;
  CodeFootprint footprint_;
  uint64_t translated_ = 0;

  /// Takes the place of RIP until the guest next runs.
  std::optional<GuestAddress> program_counter_ = vm::kNull;
  jit::Gate* gate_ = nullptr;
  std::optional<Vector> fault_;
  std::optional<Stop> stop_;
  std::atomic<bool> emulating_ = false;
  std::atomic<bool> expired_ = false;
};

}  // namespace

std::unique_ptr<jit::Machine> make_unicorn(const vm::Target& target) {
  ensure(target == vm::kX86_64 || target == vm::kX86, "Unicorn is asked for an x86");
  return std::make_unique<UnicornMachine>(target.is_32_bit() ? kMode32 : kMode64);
}

}  // namespace cilfuzz::machines
