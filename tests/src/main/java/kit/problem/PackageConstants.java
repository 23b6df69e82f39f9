package kit.problem;

import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import kit.base.Folders;
import kit.exec.Workspace;

/** The constants of a package, which its validators, settings and submissions name in braces. */
record PackageConstants(Yaml values) {
  private static final Pattern USE = Pattern.compile("\\{\\{(\\w+)(?:\\.(\\w+))?}}");

  /** With its value for each {{name}} and {{name.variant}}. */
  String in(String text) {
    return USE.matcher(text)
        .replaceAll(
            use -> {
              String variant = Objects.requireNonNullElse(use.group(2), "value");
              Optional<String> value =
                  values.values().get(use.group(1)) instanceof Map
                      ? values.map(use.group(1)).text(variant)
                      : values.text(use.group(1)).filter(plain -> variant.equals("value"));
              return Matcher.quoteReplacement(value.orElse(use.group()));
            });
  }

  /** A program's file or folder, or a copy of it with the values. */
  Path in(Path program, Workspace workspace) {
    if (values.values().isEmpty()) return program;
    Map<String, Path> files =
        Files.isDirectory(program) ? Folders.files(program) : Map.of("", program);
    Workspace.Filler copy =
        folder -> {
          for (Map.Entry<String, Path> file : files.entrySet()) {
            Path target = folder.resolve(Folders.name(program)).resolve(file.getKey());
            Files.createDirectories(target.getParent());
            String bytes = Files.readString(file.getValue(), StandardCharsets.ISO_8859_1);
            Files.writeString(target, in(bytes), StandardCharsets.ISO_8859_1);
            target.toFile().setExecutable(Files.isExecutable(file.getValue()));
          }
        };
    return workspace.fill(copy).resolve(Folders.name(program));
  }
}
