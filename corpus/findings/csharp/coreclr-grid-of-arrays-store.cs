public interface I1
{
}

public class Program : I1
{
    public static void Main()
    {
        ((I1[,][])new Program[1, 1][])[0, 0] = new I1[0];
    }
}
