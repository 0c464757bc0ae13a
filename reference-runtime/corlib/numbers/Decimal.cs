namespace System {
  public partial struct Decimal {
    readonly int flags;
  }
}
