// known bug: mono-interp-default-method-wins
// symptom: A derived interface's default method is called in place of the class's own.
// section: II.12.2
// wrong on: mono 6.8.0.105
// wrong on: mono:interp 6.8.0.105
// avoid: default-methods
.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly repro {}
.module repro.exe

.class public interface abstract IBase {
  .method public newslot abstract virtual instance int32 Get() {}
}

.class public interface abstract IDerived
    implements IBase {
  .method public virtual final instance int32 Other() {
    .override method instance int32 IBase::Get()
    ldc.i4.1
    ret
  }
}

.class public Own extends [mscorlib]System.Object
    implements IDerived {
  .method public specialname rtspecialname instance void .ctor() {
    ret
  }

  .method public virtual instance int32 Get() {
    ldc.i4.2
    ret
  }
}

.class public Program extends [mscorlib]System.Object {
  .method public static void Main() {
    .entrypoint
    newobj instance void Own::.ctor()
    callvirt instance int32 IBase::Get()
    conv.i8
    call void [mscorlib]System.Console::WriteLine(int64)
    ret
  }
}
