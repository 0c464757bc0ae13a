.assembly extern mscorlib {
  .ver 4:0:0:0
  .publickeytoken = (B7 7A 5C 56 19 34 E0 89)
}
.assembly classes {
  .custom instance void [mscorlib]System.Runtime.CompilerServices.RuntimeCompatibilityAttribute::.ctor() = (
      01 00 01 00 54 02 16 57 72 61 70 4E 6F 6E 45 78 63 65 70 74 69 6F 6E 54
      68 72 6F 77 73 01)
  .permissionset reqmin = {[mscorlib]System.Security.Permissions.SecurityPermissionAttribute = {
      property bool 'SkipVerification' = bool(true)}}
}
.module classes.exe
.custom instance void [mscorlib]System.Security.UnverifiableCodeAttribute::.ctor() = (01 00 00 00)

.class beforefieldinit Refused extends [mscorlib]System.Exception {
  .field public int32 Missing

  .method public hidebysig specialname rtspecialname instance void .ctor(int32 missing) {
    ldarg.0
    call instance void [mscorlib]System.Exception::.ctor()
    ldarg.0
    ldarg.1
    stfld int32 Refused::Missing
    ret
  }
}

.class beforefieldinit Account extends [mscorlib]System.Object {
  .field public int32 Balance

  .method public hidebysig specialname rtspecialname instance void .ctor(int32 balance) {
    ldarg.0
    call instance void [mscorlib]System.Object::.ctor()
    ldarg.0
    ldarg.1
    stfld int32 Account::Balance
    ret
  }

  .method public hidebysig newslot virtual instance int32 Fee() {
    ldc.i4.0
    ret
  }

  .method public hidebysig instance void Withdraw(int32 amount) {
    ldarg.1
    ldarg.0
    callvirt instance int32 Account::Fee()
    add
    starg.s amount
    ldarg.1
    ldarg.0
    ldfld int32 Account::Balance
    ble IL_0024
    ldarg.1
    ldarg.0
    ldfld int32 Account::Balance
    sub
    newobj instance void Refused::.ctor(int32)
    throw
  IL_0024:
    ldarg.0
    dup
    ldfld int32 Account::Balance
    ldarg.1
    sub
    stfld int32 Account::Balance
    ret
  }
}

.class beforefieldinit PaidAccount extends Account {
  .method public hidebysig specialname rtspecialname instance void .ctor(int32 balance) {
    ldarg.0
    ldarg.1
    ldc.i4.1
    sub
    call instance void Account::.ctor(int32)
    ret
  }

  .method public hidebysig virtual instance int32 Fee() {
    ldc.i4.4
    ret
  }
}

.class abstract sealed beforefieldinit Program extends [mscorlib]System.Object {
  .method private hidebysig static bool Spend(class Account account, int32 amount) {
    .maxstack 2
    .locals init ([0] bool, [1] class Refused)
    .try {
      .try {
        ldarg.0
        ldarg.1
        callvirt instance void Account::Withdraw(int32)
        ldc.i4.1
        stloc.0
        leave IL_004d
      } catch Refused {
        stloc.1
        ldstr "missing "
        ldloc.1
        ldfld int32 Refused::Missing
        box [mscorlib]System.Int32
        call string [mscorlib]System.String::Concat(object, object)
        call void [mscorlib]System.Console::WriteLine(string)
        ldc.i4.0
        stloc.0
        leave IL_004d
      } catch [mscorlib]System.NullReferenceException {
        pop
        ldstr "no account"
        call void [mscorlib]System.Console::WriteLine(string)
        ldc.i4.0
        stloc.0
        leave IL_004d
      }
    } finally {
      ldstr "done"
      call void [mscorlib]System.Console::WriteLine(string)
      endfinally
    }
  IL_004d:
    ldloc.0
    ret
  }

  .method private hidebysig static int32 Main() {
    .entrypoint
    .maxstack 3
    .locals init ([0] class Account, [1] class Account)
    ldc.i4.s 50
    newobj instance void Account::.ctor(int32)
    stloc.0
    ldc.i4.s 50
    newobj instance void PaidAccount::.ctor(int32)
    stloc.1
    ldloc.0
    ldc.i4.s 48
    call bool Program::Spend(class Account, int32)
    call void [mscorlib]System.Console::WriteLine(bool)
    ldloc.1
    ldc.i4.s 48
    call bool Program::Spend(class Account, int32)
    call void [mscorlib]System.Console::WriteLine(bool)
    ldloc.1
    ldc.i4.s 20
    call bool Program::Spend(class Account, int32)
    call void [mscorlib]System.Console::WriteLine(bool)
    ldnull
    ldc.i4.1
    call bool Program::Spend(class Account, int32)
    call void [mscorlib]System.Console::WriteLine(bool)
    ldloc.0
    ldfld int32 Account::Balance
    box [mscorlib]System.Int32
    ldstr " "
    ldloc.1
    ldfld int32 Account::Balance
    box [mscorlib]System.Int32
    call string [mscorlib]System.String::Concat(object, object, object)
    call void [mscorlib]System.Console::WriteLine(string)
    ldc.i4.0
    ret
  }
}
