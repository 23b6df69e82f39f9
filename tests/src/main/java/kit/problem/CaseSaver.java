package kit.problem;

import static java.nio.file.StandardOpenOption.CREATE_NEW;
import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;

/**
 * Where a problem's new cases are saved. No file is ever overwritten.
 *
 * @param prefix how their names start
 * @param besideZip whether the problem itself cannot take them
 */
public record CaseSaver(Path folder, String prefix, String answerEnding, boolean besideZip) {
  static final String NOTE = ".note";

  /** Returns its path, without an ending. The note says whether the input is legal. */
  public Path addPair(Data input, Data answer, List<String> note) {
    Data lines = Data.of(note.stream().map(line -> line + "\n").collect(joining()));
    return write(
        folder,
        List.of(".in", answerEnding, NOTE).subList(0, note.isEmpty() ? 2 : 3),
        List.of(input, answer, lines));
  }

  /** Into the current folder, and not as .in, which would be half a pair. */
  public String addInput(Data input) {
    return write(Path.of(""), List.of(".txt"), List.of(input)) + ".txt";
  }

  /** Under the first free name, which it returns without an ending. */
  private Path write(Path target, List<String> endings, List<Data> contents) {
    Path name = freeName(target);
    try {
      Files.createDirectories(target.toAbsolutePath());
      for (int i = 0; i < endings.size(); i++) {
        Files.write(
            name.resolveSibling(name.getFileName() + endings.get(i)),
            contents.get(i).bytes(),
            CREATE_NEW);
      }
      return name;
    } catch (IOException e) {
      throw BadInput.unwritable(target.toAbsolutePath(), e);
    }
  }

  /** The path that the next pair would get, without an ending. */
  public Path freeName() {
    return freeName(folder);
  }

  private Path freeName(Path target) {
    return IntStream.iterate(1, number -> number + 1)
        .mapToObj(number -> prefix + number)
        .filter(
            name ->
                Stream.of(".in", ".out", ".ans", ".txt", NOTE)
                    .noneMatch(end -> Files.exists(target.resolve(name + end))))
        .map(name -> target.resolve(name).normalize())
        .findFirst()
        .orElseThrow();
  }
}
