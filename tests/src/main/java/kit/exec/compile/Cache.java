package kit.exec.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Collection;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Stream;
import kit.base.Data;
import kit.base.Folders;
import kit.exec.Workspace;

/** Keeps what is built from some files under a hash of their content, in the user's cache. */
final class Cache {
  private Cache() {}

  /** The folder that the builder fills. Where there is no cache to write, it lasts for this run. */
  static Path folder(
      String recipe, Collection<Path> inputs, Workspace workspace, Workspace.Filler builder) {
    Path kept = home().resolve(hash(recipe, inputs));
    if (Files.isDirectory(kept)) return kept;
    Path built = workspace.fill(folder -> {});
    try {
      builder.fill(built);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    // It comes into view whole, by a rename, since another judge may be looking for it.
    Path draft =
        kept.resolveSibling(
            kept.getFileName() + "." + ProcessHandle.current().pid() + "." + System.nanoTime());
    try (Stream<Path> tree = Files.walk(built)) {
      Files.createDirectories(home());
      for (Path file : tree.toList()) {
        Files.copy(file, draft.resolve(built.relativize(file)), StandardCopyOption.COPY_ATTRIBUTES);
      }
      return Files.move(draft, kept, StandardCopyOption.ATOMIC_MOVE);
    } catch (IOException e) {
      Folders.delete(draft.toFile());
      return built;
    }
  }

  private static Path home() {
    Map<String, String> variables = System.getenv();
    String fallback = variables.getOrDefault("HOME", System.getProperty("user.home")) + "/.cache";
    String cache = System.getProperty("kit.cache", variables.getOrDefault("XDG_CACHE_HOME", ""));
    return Path.of(cache.isEmpty() ? fallback : cache, "judge-kit").toAbsolutePath();
  }

  private static String hash(String recipe, Collection<Path> inputs) {
    try {
      MessageDigest digest = MessageDigest.getInstance("SHA-256");
      digest.update(recipe.getBytes(UTF_8));
      for (Path input : inputs) {
        byte[] content = Data.of(input).bytes();
        digest.update(("/" + input.getFileName() + "/" + content.length + "/").getBytes(UTF_8));
        digest.update(content);
      }
      return HexFormat.of().formatHex(digest.digest());
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException(e);
    }
  }
}
