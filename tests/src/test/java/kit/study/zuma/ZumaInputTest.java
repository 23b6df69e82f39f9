package kit.study.zuma;

import static kit.Support.assertRun;
import static org.junit.jupiter.params.provider.Arguments.argumentSet;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import kit.Support;
import kit.base.Data;
import kit.exec.Run;
import kit.judge.Submission;
import org.junit.jupiter.api.DisplayName;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** How Zuma.java reads what people give it. */
@DisplayName(Zuma.NAME)
class ZumaInputTest {
  private static final String EVERY_FORM =
      """
      "WRRBBW"
      "RB"
      WWRRBBWW WRBRW
      G,GGGGG
      Input: board = "RBYYBBRRB", hand = "YRBGB"
      board =
      "RR"
      hand =
      "R"
      """;

  private final Submission zuma = Support.program(Zuma.NAME);

  static Stream<Arguments> inputs() {
    return Stream.of(
        argumentSet("every form", EVERY_FORM, 0, "-1 2 2 3 1", ""),
        argumentSet("as Windows saves it", "\uFEFF\"G\"\r\n\"GG\"\r\nRR R", 0, "2 1", ""),
        argumentSet("as typed", "\n g ,\tgG \n \n\" rr \"\n\n\u201Cr\u201D\u00A0\n", 0, "2 1", ""),
        argumentSet("no cases", "", 0, "", ""),
        argumentSet(
            "foreign letter",
            "RR R\nRXR R\n",
            1,
            "1",
            "line 2: found 'X', expected a ball: R, Y, B, G or W"),
        argumentSet(
            "foreign sign",
            "RR R\nRR R!\n",
            1,
            "1",
            "line 2: found '!', expected a ball: R, Y, B, G or W"),
        argumentSet(
            "no hand at the end",
            "RR R\nGG\n",
            1,
            "1",
            "line 2: found the board GG without a hand"),
        argumentSet(
            "no hand in the middle",
            "GG\nRR R\n",
            1,
            "",
            "line 1: found the board GG without a hand"),
        argumentSet(
            "hand first",
            "hand = R, board = RR",
            1,
            "",
            "line 1: found a hand, expected its board first"),
        argumentSet("blank inside", "R R R\n", 1, "", "line 1: found more than a board and a hand"),
        argumentSet(
            "empty quotes",
            "\"\"\n\"R\"\n\"RR\"\n",
            1,
            "",
            "line 1: found empty quotes, expected at least one ball"),
        argumentSet(
            "open quote",
            "\"RR\n\"R\"\n",
            1,
            "",
            "line 1: found the end of the line, expected a closing quote"),
        argumentSet(
            "long hand",
            "RR RRRRRRR",
            1,
            "",
            "line 1: found a hand past the limit of 6 for the board RR"),
        argumentSet(
            "huge board",
            "RY".repeat(2_500_000),
            1,
            "",
            "line 1: found a board past the limit of 20"));
  }

  @ParameterizedTest
  @MethodSource("inputs")
  void reads(String input, int status, String answers, String complaint) {
    assertRun(Support.run(zuma, input), status, answers, complaint);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-16", "UTF-16LE"})
  void namesUtf16(String charset, @TempDir Path folder) throws IOException {
    Run run =
        zuma.run(
            Data.of(Files.write(folder.resolve("in"), "RR R\n".getBytes(charset))),
            Support.WORKSPACE);
    assertRun(run, 1, "", "line 1: found UTF-16 or another encoding, expected UTF-8");
  }
}
