package kit.problem;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import kit.Suite;
import kit.Support.Output;
import kit.UserFolder;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever a problem's files declare is obeyed, or refused by name. */
class DeclaredTest {
  private static final String ECHO =
      UserFolder.program(
          "System.in.transferTo(System.out); System.err.print(\"x\".repeat(2 << 20));");
  private static final String NEW = "problem_format_version: 2025-09~";

  /** Each file is its path, an arrow and its text, with ~ for a line end. */
  private static UserFolder user(Path folder, String files) {
    UserFolder user = new UserFolder(folder);
    for (String file : files.split(" \\+ ")) {
      String[] parts = file.split(" -> ");
      user.file(parts[0], parts[1].replace("NEW ", NEW).replace('~', '\n') + "\n");
    }
    return user;
  }

  private static Output judge(Path folder, String files, String... options) {
    return user(
            folder,
            "data/secret/1.in -> 0.500001 + data/secret/1.ans -> 0.5 + problem.yaml -> name: x + "
                + files)
        .judge(ECHO, options);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          special_compare  | domjudge-problem.ini -> special_compare = float
          special_run      | domjudge-problem.ini -> special_run='talk'
          static validator | static_validator/v.py -> pass
          without Java     | problem.yaml -> NEW languages: [cpp]
          grading          | data/testdata.yaml -> grader_flags: accept_if_any_accepted
          limit of output  | problem.yaml -> NEW limits: {validation_output: 1} + output_validator/run -> yes >&2
          """)
  void refused(String cause, String files, @TempDir Path folder) {
    judge(folder, files).assertRefused(cause);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          WA  | problem.yaml -> validator_flags: float_absolute_tolerance 1e-6
          OLE | problem.yaml -> NEW limits: {output: 1}
          AC  | problem.yaml -> NEW constants: {e: 0.1} + data/test_group.yaml -> output_validator_args: [float_tolerance, {{e}}]
          AC  | problem.yaml -> NEW constants: {s: 42} + output_validators/v -> #!/bin/sh~exit {{s}} + output_validators/v~ -> x
          """)
  void obeyed(String verdict, String files, @TempDir Path folder) {
    judge(folder, files).assertVerdict(verdict);
  }

  @Test
  void aFlagTakesThePlaceOfAnAbsentValidator(@TempDir Path folder) {
    judge(folder, "problem.yaml -> validation: custom", "--tolerance=1e-3").assertVerdict("AC");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "tests/01 -> 1 + tests/01.a -> 1 + files/tests/checker-tests/01 -> 2 +"
            + " files/tests/checker-tests/01.a -> 3 + files/tests/validator-tests/01 -> 4",
        "in/example_00.in -> 1 + out/example_00.out -> 1 + gen/example_00.in -> 1"
      })
  void theFilesOfAProblemsToolsAreNoCases(String files, @TempDir Path folder) {
    user(folder, files).judge(ECHO).assertVerdict("AC", "1 of 1");
  }

  @ParameterizedTest
  @Tag(Suite.SLOW)
  @ValueSource(
      strings = {
        "problem.xml -> <checker type=\"testlib\"><source path=\"check.cpp\"/> + files/testlib.h ->"
            + " #define OK 0uz + check.cpp",
        "info.toml -> timelimit = 5.0 + ../common/testlib.h -> #define OK 0 + checker.cpp"
      })
  void anAuthorsCheckerFindsItsHeader(String files, @TempDir Path folder) {
    user(
            folder,
            "1.in -> 1 + 1.out -> 2 + "
                + files
                + " -> #include \"testlib.h\"~int main() { return OK; }")
        .judge(ECHO)
        .assertVerdict("AC", "checked by");
  }

  @Test
  void aBadChecksumIsABrokenProblem(@TempDir Path folder) throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
      zip.setLevel(0);
      for (String name : List.of("1.in", "1.out")) {
        zip.putNextEntry(new ZipEntry(name));
        zip.write("right\n".getBytes(UTF_8));
      }
    }
    Path file = Files.write(folder.resolve("p.kpp"), bytes.toByteArray());
    new UserFolder(folder).run("judge", ECHO, file.toString()).assertVerdict("AC");
    String spoilt = bytes.toString(StandardCharsets.ISO_8859_1).replaceFirst("right", "wrong");
    Files.writeString(file, spoilt, StandardCharsets.ISO_8859_1);
    new UserFolder(folder)
        .run("judge", ECHO, file.toString())
        .assertRefused("1.in has a bad checksum");
  }
}
