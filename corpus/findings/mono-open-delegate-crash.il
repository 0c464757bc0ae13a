// known bug: mono-open-delegate-crash
// symptom: An open delegate of an instance method that returns a struct crashes.
// section: II.14.6
// wrong on: mono 6.8.0.105
// avoid: open-delegates
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public sequential sealed Empty extends [mscorlib]System.ValueType {}

.class public Target extends [mscorlib]System.Object {
  .method public specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public instance valuetype Empty Get(object, int64) {
    .locals init ([0] valuetype Empty)
    ldloc.0
    ret
  }
}

.class public sealed Getter extends [mscorlib]System.MulticastDelegate {
  .method public specialname rtspecialname instance void .ctor(object, native int) runtime {}

  .method public newslot virtual instance valuetype Empty Invoke(class Target, object, int64) runtime {}
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    .locals init ([0] valuetype Empty)
    ldnull
    ldftn instance valuetype Empty Target::Get(object, int64)
    newobj instance void Getter::.ctor(object, native int)
    newobj instance void Target::.ctor()
    ldnull
    ldc.i8 0
    callvirt instance valuetype Empty Getter::Invoke(class Target, object, int64)
    pop
    ldstr "called"
    call void [mscorlib]System.Console::WriteLine(string)
    ret
  }
}
