package kit.problem;

import static java.nio.charset.StandardCharsets.UTF_8;
import static kit.Support.assertContains;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import java.util.zip.CRC32;
import kit.Support;
import kit.base.BadInput;
import kit.base.Data;
import kit.base.Text;
import kit.exec.Limits;
import kit.problem.Settings.Key;
import kit.problem.compare.Comparison;
import kit.problem.compare.Verdict;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Reading packages, and zips of them. */
class PackageTest {
  private static final int LINK = 0120777;

  @TempDir private Path folder;

  /** Each file is "path: content", with a semicolon for a line end. */
  private Problem open(String yaml, String... files) {
    Support.write(folder.resolve("problem.yaml"), yaml.replace(';', '\n'));
    for (String file :
        Stream.concat(Stream.of("data/secret/1.in: 1", "data/secret/1.ans: 1"), Stream.of(files))
            .toList()) {
      Support.write(
          folder.resolve(file.split(": ", 2)[0]), file.split(": ", 2)[1].replace(';', '\n'));
    }
    return Problem.open(folder, Support.WORKSPACE);
  }

  private static String comparison(Problem problem, int fixture) {
    return problem.rules().comparison(problem.cases().inFiles(false).get(fixture)).toString();
  }

  @Test
  void onlySampleAndSecretAreCases() {
    Problem problem =
        open(
            "",
            "data/sample/2.in: ",
            "data/sample/2.ans: ",
            "data/sample/2.out: x",
            "data/invalid_input/3.in: ",
            "attachments/4.in: ");
    assertEquals(
        List.of("data/sample/2", "data/secret/1"),
        problem.cases().inFiles(false).stream().map(Fixture::name).toList());
    assertEquals(new Limits(Duration.ofSeconds(5), 2048, 8), problem.allowance().limits());
    assertEquals(
        "5 s of CPU (the kit's guess), 2048 MB (the format's usual)",
        problem.allowance().describe());
    assertEquals("comparing tokens, ignoring case", comparison(problem, 0));
    assertEquals(new Entry.Stdin(""), problem.rules().entry());
    assertEquals(List.of(), problem.notes());
    assertEquals(
        folder.resolve("data/secret") + " .ans",
        problem.cases().saver().folder() + " " + problem.cases().saver().answerEnding());
  }

  @Test
  void eachSourceOfLimitsOverridesTheOneBefore() {
    assertEquals(
        3,
        open("", "domjudge-problem.ini: name=x;timelimit='3'")
            .allowance()
            .limits()
            .time()
            .toSeconds());
    assertEquals(4, open("", ".timelimit: 4;").allowance().limits().time().toSeconds());
    String yaml = "limits:;  time_limit: 6.0;  memory: 100;  output: 2";
    assertEquals(new Limits(Duration.ofSeconds(6), 100, 2), open(yaml).allowance().limits());
    Problem problem = open(yaml, "problem.properties: time-limit = 7");
    assertEquals("7 s of CPU, 100 MB", problem.allowance().describe());
    assertEquals(
        8,
        problem
            .with(Settings.NONE.with(Key.TIME_LIMIT, "8"))
            .allowance()
            .limits()
            .time()
            .toSeconds());
  }

  @Test
  void flagsMayLieInAMap() {
    Problem problem =
        open(
            "",
            "data/testdata.yaml: output_validator_flags: {flags: float_absolute_tolerance 1"
                + " float_relative_tolerance 0.5}");
    assertEquals(
        "comparing tokens, ignoring case, tolerance 1 absolute or 0.5 relative",
        comparison(problem, 0));
  }

  @Test
  void flagsComeFromTheNearestFile() {
    Problem problem =
        open(
            "validator_flags: case_sensitive",
            "data/testdata.yaml: output_validator_flags: float_tolerance 1e-4",
            "data/secret/g/test_group.yaml: output_validator_args: [float_absolute_tolerance, 0.5]",
            "data/secret/g/2.in: ",
            "data/secret/g/2.ans: ",
            "data/secret/g/3.in: ",
            "data/secret/g/3.ans: ",
            "data/secret/g/3.yaml: output_validator_args: [space_change_sensitive,"
                + " float_relative_tolerance, '{{e}}']");
    assertEquals("comparing tokens, tolerance 1e-4", comparison(problem, 0));
    assertEquals("comparing tokens, absolute tolerance 0.5", comparison(problem, 1));
    assertEquals(
        "comparing tokens and white space, ignoring case, relative tolerance 0.01",
        comparison(open("constants: {e: {value: 0.01}}"), 2));
    assertEquals(
        "exact comparison", comparison(problem.with(Settings.NONE.with(Key.COMPARE, "exact")), 0));
  }

  @ParameterizedTest
  @CsvSource({
    "AC, '', Yes 1, 'yES\t1 '",
    "WA, '', 1.0, 1",
    "WA, case_sensitive, Yes, yes",
    "WA, space_change_sensitive, 1 2, 1  2",
    "WA, space_change_sensitive, '1 ', 1",
    "AC, space_change_sensitive float_tolerance 0.1, a 1, A 1.05",
    "AC, float_tolerance 1e-3, 1000000, 1000001",
    "AC, float_tolerance 0, 100, 1E2",
    "WA, float_absolute_tolerance 0.1, 100, 101",
    "WA, float_relative_tolerance 0.1, 0, 0.01",
    "AC, float_relative_tolerance 0.1 float_absolute_tolerance 0.01, 100 0, 110 0.01"
  })
  void comparesAsTheDefaultValidatorDoes(
      Verdict verdict, String flags, String answer, String output) {
    Comparison comparison =
        DefaultValidator.of(flags.isEmpty() ? List.of() : List.of(flags.split(" ")), "here");
    assertEquals(verdict, comparison.check(Data.EMPTY, Data.of(answer), Data.of(output)).verdict());
  }

  @Test
  void findsItsValidatorWhereItsVersionSays() {
    assertEquals(Optional.empty(), open("", "output_validators/v/v.py: {{n}}").rules().checker());
    assertEquals(
        "v",
        open("validation: custom score;type: scoring").rules().checker().orElseThrow().names());
    assertContains(open("type: scoring").notes().toString(), "pass or fail");
    assertEquals(
        Optional.empty(),
        open("validation: custom").with(Settings.NONE.with(Key.TOLERANCE, "0")).rules().checker());
    Helper talker =
        open("validation: custom interactive;limits: {validation_time: 9};constants: {n: 5}")
            .rules()
            .interactor()
            .orElseThrow();
    assertEquals("5", Text.read(talker.programs().get(0).resolve("v.py")));
    assertEquals(Duration.ofSeconds(9), talker.limits().time());
    assertEquals(
        "v", open("problem_format_version: 2023-07-draft").rules().checker().orElseThrow().names());
    assertEquals(
        "output_validators",
        open("validation: custom", "output_validators/v.h: ")
            .rules()
            .checker()
            .orElseThrow()
            .names());
    assertEquals(
        "w", open("", "output_validator/w/w.py: ").rules().checker().orElseThrow().names());
    assertEquals(Optional.empty(), open("validation: default").rules().checker());
    Problem talk =
        open(
            "problem_format_version: 2025-09;type: [pass-fail, interactive]",
            "output_validator/a.py: ",
            "data/secret/2.in: ");
    assertEquals("output_validator", talk.rules().interactor().orElseThrow().names());
    assertEquals(Optional.empty(), talk.rules().checker());
    assertEquals(2, talk.cases().inFiles(false).size());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          type: multi-pass                   | 'a: '                       | multi-pass
          validation: custom multi-pass      | 'a: '                       | multi-pass
          type: submit-answer                | 'a: '                       | submit-answer
          problem_format_version: 2099-01    | 'a: '                       | the format 2099-01
          validation: custom                 | 'a: '                       | declares a validator
          validator_flags: loosely           | 'a: '                       | loosely
          validator_flags: float_tolerance   | 'a: '                       | expected a number
          validator_flags: float_tolerance -1 | 'a: '                      | expected a number
          limits: {memory: lots}             | 'a: '                       | limits.memory: found 'lots'
          limits: 3                          | 'a: '                       | expected keys and values
          a: b;c: [                          | 'a: '                       | problem.yaml:2: found bad YAML
          name: x                            | include/java/A.java: x      | included
          name: x                            | data/secret/1.files/f: x    | files of its own
          name: x                            | 'data/secret/1.yaml: args: [x]' | args
          name: x                            | data/secret/2.in: x         | 2.in: found no .ans
          name: x                            | data/secret/2.ans: x        | 2.ans: found no .in
          """)
  void refusesWhatItCannotHonour(String yaml, String file, String cause) {
    assertContains(
        assertThrows(
                BadInput.class,
                () -> {
                  Problem problem = open(yaml, file);
                  problem.rules().checker();
                  comparison(problem, 0);
                })
            .getMessage(),
        cause);
  }

  /** Each entry is "path: content", or "path -> target" for a link. */
  private Path zip(String... entries) throws IOException {
    Path file = folder.resolve("p.ZIP");
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      for (String each : entries) {
        ZipArchiveEntry entry = new ZipArchiveEntry(each.split(": | -> ")[0]);
        entry.setUnixMode(each.contains(" -> ") ? LINK : each.contains("run") ? 0755 : 0644);
        zip.putArchiveEntry(entry);
        zip.write(each.split(": | -> ", 2)[1].getBytes(UTF_8));
        zip.closeArchiveEntry();
      }
    }
    return file;
  }

  private static String refusal(Path zip) {
    return assertThrows(BadInput.class, () -> Problem.open(zip, Support.WORKSPACE)).getMessage();
  }

  @Test
  void opensAZipWithLinks() throws IOException {
    Path zip =
        zip(
            "p/: ",
            "p/.timelimit: 3",
            "p/data/sample/1.in: in",
            "p/data/sample/1.ans: run",
            "__MACOSX/p/x: ",
            "p/data/secret -> sample");
    Fixture linked = Problem.open(zip, Support.WORKSPACE).cases().inFiles(false).get(1);
    assertEquals(zip + "/data/secret/1.in", Support.WORKSPACE.aliased(linked.input().name()));
    assertEquals("in", linked.input().text());
    assertTrue(Files.isExecutable(linked.answer().file().orElseThrow()));
    assertFalse(Files.isExecutable(linked.input().file().orElseThrow()));
  }

  @Test
  void aZipStaysInItsFolder() throws IOException {
    assertContains(refusal(zip("../escaped: x")), "../escaped, which leads out");
    assertContains(refusal(zip("a.in -> " + folder)), "a.in, which leads out");
    assertContains(refusal(zip("a.in -> " + folder.resolve("none"))), "a.in, which leads out");
    assertContains(refusal(Path.of(Support.write(folder.resolve("x.zip"), "text"))), "broken zip");
  }

  @ParameterizedTest
  @CsvSource({"1073741825, limit of 1 GB", "2, larger than it says"})
  void aZipIsHeldToTheSizeThatItStates(long size, String cause) throws IOException {
    Path file = folder.resolve("big.zip");
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      ZipArchiveEntry entry = new ZipArchiveEntry("a.in");
      entry.setMethod(ZipArchiveEntry.STORED);
      entry.setCompressedSize(3);
      entry.setSize(size);
      entry.setCrc(new CRC32().getValue());
      zip.addRawArchiveEntry(entry, new ByteArrayInputStream(new byte[3]));
    }
    assertContains(refusal(file), cause);
  }
}
