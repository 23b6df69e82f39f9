package kit.problem.document;

import static java.util.stream.Collectors.joining;
import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertThrows;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import kit.Suite;
import kit.Support;
import kit.UserFolder;
import kit.base.BadInput;
import kit.base.Text;
import kit.problem.Problem;
import kit.problem.Settings.Key;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.encryption.AccessPermission;
import org.apache.pdfbox.pdmodel.encryption.StandardProtectionPolicy;
import org.apache.pdfbox.pdmodel.font.PDType1Font;
import org.apache.pdfbox.pdmodel.font.Standard14Fonts.FontName;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A statement is a problem. All pages and PDFs here are written by the test. */
class PagesTest {
  private static final String ECHO =
      "class Main { public static void main(String[] a) throws Exception {"
          + " System.in.transferTo(System.out); } }";

  @TempDir Path folder;

  /** Without it, to write a PDF would list the system's fonts. */
  @BeforeAll
  static void useTheKitsFonts() throws ClassNotFoundException {
    Class.forName("kit.problem.document.Glyphs");
  }

  /** A line that starts with > is monospaced, a tab starts a second column, and --- a new page. */
  private Path pdf(String name, String text, String password) throws IOException {
    Path file = folder.resolve(name);
    try (PDDocument pdf = new PDDocument()) {
      for (String part : text.split("---\n")) {
        pdf.addPage(new PDPage());
        try (PDPageContentStream page =
            new PDPageContentStream(pdf, pdf.getPage(pdf.getNumberOfPages() - 1))) {
          List<String> lines = part.lines().toList();
          for (int i = 0; i < lines.size(); i++) {
            String[] columns = lines.get(i).replaceFirst("^>", "").split("\t");
            for (int column = 0; column < columns.length; column++) {
              page.beginText();
              page.setFont(
                  new PDType1Font(
                      lines.get(i).startsWith(">") ? FontName.COURIER : FontName.TIMES_ROMAN),
                  10);
              page.newLineAtOffset(50 + 250 * column, 700 - 12 * i);
              page.showText(columns[column]);
              page.endText();
            }
          }
        }
      }
      if (!password.isEmpty()) {
        pdf.protect(new StandardProtectionPolicy(password, password, new AccessPermission()));
      }
      pdf.save(file.toFile());
    }
    return file;
  }

  private Problem page(String name, String text) {
    return Problem.of(Path.of(Support.write(folder.resolve(name), text.replace('~', '\n'))));
  }

  private static String samples(Problem problem) {
    return problem.cases().samples().stream()
        .map(each -> each.input().text() + "=" + each.answer().text())
        .collect(joining("+"))
        .replace('\n', '~');
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      quoteCharacter = '\'',
      value = {
        "a.html; <h3>Sample Input 1</h3><pre>1  2~~3</pre><h3>Sample Output 1</h3><pre>4</pre><p>As"
            + " 1 and 3 make that.</p>; 1  2~~3~=4~",
        "a.html; <table><tr><th>Sample Input 1</th><th>Sample Output"
            + " 1</th></tr><tr><td><pre>1</pre></td><td><pre>2</pre></td></tr></table>; 1~=2~",
        "a.html; <p>Input</p><p>A number.</p><div>Examples</div><div>Input<div"
            + " class=copier>Copy</div></div><pre><div>1</div><div>2</div></pre><div>Output</div><pre>3<br>4</pre>;"
            + " 1~2~=3~4~",
        "a.md; # Example~Input:~```~ 1~```~Output:~```~2~```; ' 1~=2~'",
        "a.md; ```input1~1~```~```input2~2~```~```output1~3~```~```output2~4~```; 1~=3~+2~=4~",
        "a.txt; Sample Input 1~Copy~1~~Sample Output 1~Copy~2~The answer is two for this"
            + " one.~Sample Input 2~3~Sample Output 2~4; 1~=2~+3~=4~",
        "a.txt; Input~A number.~Output~Twice that.~Examples~InputCopy~1~OutputCopy~2~Note~It is"
            + " so.; 1~=2~",
        "a.txt; Sample Input~1~Sample Output~Problem 1~~Output for it is this one here.; 1~=Problem"
            + " 1~~Output for it is this one here.~"
      })
  void theSamplesAreFoundInEachKindOfFile(String name, String text, String expected) {
    assertEquals(expected, samples(page(name, text)));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "Time Limit: 2.5 sec / Memory Limit: 1024 MiB; TIME_LIMIT; 2.5",
            "time limit 500 ms; TIME_LIMIT; 0.5",
            "memory limit per test256 megabytes; MEMORY_LIMIT; 256",
        "Its absolute or relative error may be 10^{-6}.; TOLERANCE; 1e-6",
            "You may print it in any letter case.; IGNORE_CASE; true",
            "time limit per test1 second; JUDGE; codeforces"
      })
  void aPageGivesSettings(String text, Key key, String value) {
    assertEquals(Optional.of(value), page("a.txt", text).setting(key));
  }

  @Test
  void aPdfKeepsSpacesBlankLinesColumnsAndPages() throws IOException {
    assertEquals(
        "  1   2~~3~4~=5~",
        samples(
            Problem.of(
                pdf(
                    "a.pdf",
                    "Sample Input\n>  1   2\n>\n>3\n1/2\n---\n>4\nSample Output\n>5\n2/2\n",
                    ""))));
    assertEquals(
        "1 2~3~=4~",
        samples(Problem.of(pdf("b.pdf", "Sample Input 1\tSample Output 1\n>1 2\t4\n>3\n", ""))));
  }

  @Test
  void whatCannotBeReadForSureGetsOneLine() throws IOException {
    Map<String, Path> files =
        Map.of(
            "locked",
            pdf("a.pdf", "Sample Input\n", "secret"),
            "has no text",
            pdf("b.pdf", "\n", ""),
            "limit of 50",
            pdf("c.pdf", "a\n---\n".repeat(51), ""),
            "broken PDF",
            Path.of(Support.write(folder.resolve("d.pdf"), "%PDF-1.4 and no more")));
    files.forEach(
        (cause, file) ->
            assertContains(
                assertThrows(BadInput.class, () -> Document.read(file)).getMessage(), cause));
    assertContains(
        assertThrows(
                BadInput.class,
                () -> page("a.txt", "Sample Input 1\tSample Output 1~1~2").cases().samples())
            .getMessage(),
        "cannot be told for sure");
  }

  private Support.Output kit(String... words) {
    return UserFolder.inside(folder, "", words);
  }

  @Test
  @Tag(Suite.SLOW)
  void aFolderWithAPdfNeedsNoArguments() throws IOException {
    pdf(
        "p1.pdf",
        "Time limit: 100 s\nInput\nA number (1 <= n <= 9).\nSample Input\n>7\nSample Output\n>7\n",
        "");
    Support.write(
        folder.resolve("Sum.java"),
        "package v1;\n"
            + ECHO.replace("Main", "Sum").replace("out);", "out); System.out.println(\" \");"));
    kit("judge").assertVerdict("AC", "100 s of CPU", "from p1.pdf: time-limit");
    kit("judge", "--judge", "uva").assertVerdict("CE");
    Support.write(
        folder.resolve("Sum.java"),
        "package v1;\n"
            + "public class Sum { Sum() {} public static void main(String[] a) { new v1.Sum();"
            + " String s = \"Sum\"; } }");
    assertEquals(
        "public class Main { Main() {} public static void main(String[] a) { new Main(); String s ="
            + " \"Sum\"; } }",
        kit("pack", "--judge", "uva").out());
    kit("new", "own", "--from", "p1.pdf", "--stress");
    assertEquals("7\n", Text.read(folder.resolve("own/sample-1.out")));
    assertContains(Text.read(folder.resolve("own/statement.txt")), "Constraints:\n1 <= n <= 9\n");
    assertContains(Text.read(folder.resolve("own/problem.properties")), "time-limit = 100");
    kit("new", "https://example.org/p").assertRefused("--listen");
  }

  @Test
  @Tag(Suite.SLOW)
  void noVerdictIsGivenOnAGuess() {
    Support.write(folder.resolve("Main.java"), ECHO);
    Map.of(
            "Print any of them.~Sample Input~1~Sample Output~2",
            "no verdict",
            "Sample Input~1~Sample Output~1~Next problem",
            "no verdict",
            "This is an interactive problem.~Sample Input~1~Sample Output~2",
            "--interactor",
            "Add two numbers.",
            "no 'Sample Input'")
        .forEach(
            (text, cause) -> {
              page("statement.txt", text);
              kit("judge", "--time-limit", Support.PATIENCE).assertRefused(cause);
            });
  }

  @Test
  @Tag(Suite.SLOW)
  void anArchiveMayBeFlatOrUseNamedFiles() {
    Map.of(
            "P1.java",
            ECHO,
            "P1.in",
            "1\n",
            "P1.out",
            "1\n",
            "P2.java",
            ECHO,
            "P2.txt",
            "Sample Input\n2\nSample Output\n2\n",
            "P3.java",
            ECHO,
            "io/Main.java",
            ECHO.replace(
                "System.in.transferTo(System.out)",
                "new java.io.FileInputStream(\"a.in\").transferTo(new"
                    + " java.io.FileOutputStream(\"a.out\"))"),
            "io/input.txt",
            "3\n",
            "io/output.txt",
            "3\n",
            "io/problem.properties",
            "input-file = a.in\noutput-file = a.out")
        .forEach((name, text) -> Support.write(folder.resolve(name), text));
    kit("judge", "--all", "--time-limit", Support.PATIENCE)
        .assertVerdict("AC", "no cases for", "P3.java", "(3 of 3 passed; 1 not judged)");
    kit("judge", "P2.java", "--time-limit", Support.PATIENCE)
        .assertVerdict("AC", "(1 of 1 passed)");
  }
}
