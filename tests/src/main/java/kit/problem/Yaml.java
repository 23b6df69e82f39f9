package kit.problem;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import kit.base.BadInput;
import kit.base.Text;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.constructor.SafeConstructor;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;

/** A map in a YAML file. A file or a key that is missing or empty stands for an empty map. */
record Yaml(Path file, Map<?, ?> values) {
  static Yaml read(Path file) {
    return read(file, text -> text);
  }

  /** Of the file's text as the function leaves it. */
  static Yaml read(Path file, UnaryOperator<String> prepared) {
    if (!Files.exists(file)) return new Yaml(file, Map.of());
    try {
      Object top =
          new org.yaml.snakeyaml.Yaml(new SafeConstructor(new LoaderOptions()))
              .load(prepared.apply(Text.read(file)));
      return of(file, top, "the file");
    } catch (MarkedYAMLException e) {
      throw new BadInput(
          file + ":" + (e.getProblemMark().getLine() + 1), "found bad YAML, " + e.getProblem());
    } catch (YAMLException e) {
      throw new BadInput(file, "found bad YAML, " + e.getMessage());
    }
  }

  private static Yaml of(Path file, Object value, String what) {
    if (value == null || value instanceof Map) {
      return new Yaml(file, value == null ? Map.of() : (Map<?, ?>) value);
    }
    throw new BadInput(
        file,
        "found '" + Text.show(value.toString()) + "' as " + what + ", expected keys and values");
  }

  Yaml map(String key) {
    return of(file, values.get(key), key);
  }

  Optional<String> text(String key) {
    return Optional.ofNullable(values.get(key)).map(Object::toString);
  }

  /** The items of a list, or the words of a text. */
  Optional<List<String>> words(String key) {
    if (values.get(key) instanceof List<?> items) {
      return Optional.of(items.stream().map(String::valueOf).toList());
    }
    if (values.get(key) instanceof Map) return map(key).words("flags");
    return text(key).map(text -> text.isBlank() ? List.of() : List.of(text.strip().split("\\s+")));
  }
}
