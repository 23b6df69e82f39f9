import java.io.PrintWriter;
import java.util.Scanner;

/** Copies a count's worth of ints with a Scanner, for the benchmark. */
class ScannerCopy {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    PrintWriter out = new PrintWriter(System.out);
    for (int n = in.nextInt(); n > 0; n--) out.println(in.nextInt());
    out.flush();
  }
}
