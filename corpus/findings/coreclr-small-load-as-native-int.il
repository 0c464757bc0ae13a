// known bug: coreclr-small-load-as-native-int
// symptom: A loaded `uint16` that is passed as a `native int` raises `InvalidProgramException`.
// section: III.1.6
// wrong on: coreclr 6.0.36 8.0.0 10.0.12
// avoid: widening-loads
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public abstract sealed Program extends [mscorlib]System.Object {
  .field public static uint16 f1

  .method public hidebysig static void Main() noinlining {
    .entrypoint
    ldsfld uint16 Program::f1
    call void Program::M1(native int)
    ret
  }

  .method public hidebysig static void M1(native int) {
    ret
  }
}
