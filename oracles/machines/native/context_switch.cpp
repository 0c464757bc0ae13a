#include "oracles/machines/native/context_switch.hpp"

#include <cstddef>

namespace cilfuzz::machines::native {

constinit Switchboard cilfuzz_switchboard;

static_assert(offsetof(Registers, program_counter) == 256 && offsetof(Registers, flags) == 264);
static_assert(offsetof(Switchboard, host_stack) == 272 && offsetof(Switchboard, serve) == 280 &&
              offsetof(Switchboard, in_guest) == 288);

// The gate calls the host below the frame of cilfuzz_enter_guest, so to a debugger or a sanitizer it is an
// ordinary call on an ordinary stack.
asm(R"(
  .pushsection .text
  .hidden cilfuzz_switchboard

  .macro slot operation, register, offset
    .ifc \operation, save
      movq %\register, cilfuzz_switchboard + \offset(%rip)
    .else
      movq cilfuzz_switchboard + \offset(%rip), %\register
    .endif
  .endm

  .macro guest_registers operation
    .set .Loffset, 0
    .irp register, rax, rcx, rdx, rbx, rsp, rbp, rsi, rdi, r8, r9, r10, r11, r12, r13, r14, r15
      slot \operation, \register, .Loffset
      .set .Loffset, .Loffset + 8
    .endr
    .irp number, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15
      slot \operation, xmm\number, .Loffset
      .set .Loffset, .Loffset + 8
    .endr
  .endm

  .macro function name
    .globl \name
    .type \name, @function
    .p2align 4
    \name:
  .endm

  .set .Lprogram_counter, 256
  .set .Lflags, 264
  .set .Lhost_stack, 272
  .set .Lserve, 280
  .set .Lin_guest, 288

function cilfuzz_enter_guest
  .irp register, rbp, rbx, r12, r13, r14, r15
    push %\register
  .endr
  push $0x1f80                  # The guest's MXCSR, and above it the host's.
  stmxcsr 4(%rsp)
  ldmxcsr (%rsp)
  slot save, rsp, .Lhost_stack
  pushq cilfuzz_switchboard + .Lflags(%rip)
  popfq
.Ljump:
  movb $1, cilfuzz_switchboard + .Lin_guest(%rip)
  guest_registers load
  jmp *cilfuzz_switchboard + .Lprogram_counter(%rip)

function cilfuzz_gate
  popq cilfuzz_switchboard + .Lprogram_counter(%rip)
  guest_registers save
  slot load, rsp, .Lhost_stack
  movb $0, cilfuzz_switchboard + .Lin_guest(%rip)
  xor %ebp, %ebp
  cld
  call *cilfuzz_switchboard + .Lserve(%rip)
  cmp $1, %eax                  # Exit::Return
  ja .Ljump
  jb cilfuzz_leave_guest
  movb $1, cilfuzz_switchboard + .Lin_guest(%rip)
  guest_registers load
  sub $8, %rsp
  ret

function cilfuzz_leave_guest
  slot load, rsp, .Lhost_stack
  ldmxcsr 4(%rsp)
  pop %rax
  .irp register, r15, r14, r13, r12, rbx, rbp
    pop %\register
  .endr
  ret

  .purgem function
  .purgem guest_registers
  .purgem slot
  .popsection
)");

}  // namespace cilfuzz::machines::native
