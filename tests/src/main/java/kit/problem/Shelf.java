package kit.problem;

import static java.nio.file.StandardOpenOption.CREATE_NEW;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Data;

/**
 * Where a problem's new cases are saved. No file is ever overwritten.
 *
 * @param prefix how their names start
 * @param besideZip whether the problem itself cannot take them
 */
public record Shelf(Path folder, String prefix, String answerEnding, boolean besideZip) {
  /** Returns its path, without an ending. */
  public Path addPair(Data input, Data answer) {
    return write(folder, List.of(".in", answerEnding), List.of(input, answer));
  }

  /** Into the current folder, and not as .in, which would be half a pair. */
  public String addInput(Data input) {
    return write(Path.of(""), List.of(".txt"), List.of(input)) + ".txt";
  }

  /** Under the first free name, which it returns without an ending. */
  private Path write(Path target, List<String> endings, List<Data> contents) {
    for (int number = 1; ; number++) {
      String name = prefix + number;
      if (Stream.of(".in", ".out", ".ans", ".txt")
          .anyMatch(end -> Files.exists(target.resolve(name + end)))) {
        continue;
      }
      try {
        Files.createDirectories(target.toAbsolutePath());
        for (int i = 0; i < endings.size(); i++) {
          Files.write(target.resolve(name + endings.get(i)), contents.get(i).bytes(), CREATE_NEW);
        }
        return target.resolve(name).normalize();
      } catch (IOException e) {
        throw BadInput.unwritable(target.toAbsolutePath(), e);
      }
    }
  }
}
