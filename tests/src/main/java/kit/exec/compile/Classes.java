package kit.exec.compile;

import static java.util.stream.Collectors.joining;

import java.io.IOException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import kit.base.BadInput;
import kit.base.Candidates;
import kit.base.Data;
import kit.base.Folders;
import kit.exec.child.Launcher;

/** Compiled classes, by their binary names. */
public record Classes(Map<String, byte[]> files) {
  private static final int INSTANCE_MAIN_RELEASE = 25;

  /** Those that {@link #write} has left in a folder. */
  public static Classes read(Path folder) {
    Map<String, byte[]> files = new TreeMap<>();
    Folders.files(folder)
        .forEach(
            (path, file) ->
                files.put(
                    path.replaceFirst("\\.class$", "").replace('/', '.'), Data.of(file).bytes()));
    return new Classes(files);
  }

  public void write(Path folder) throws IOException {
    for (Map.Entry<String, byte[]> entry : files.entrySet()) {
      Path file = folder.resolve(entry.getKey().replace('.', '/') + ".class");
      Files.createDirectories(file.getParent());
      Files.write(file, entry.getValue());
    }
  }

  /** A new loader, in which no static field has been touched. */
  public ClassLoader loader() {
    return new ClassLoader(Classes.class.getClassLoader()) {
      @Override
      protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] file = files.get(name);
        if (file == null) return super.loadClass(name, resolve);
        synchronized (this) {
          Class<?> loaded = findLoadedClass(name);
          return loaded != null ? loaded : defineClass(name, file, 0, file.length);
        }
      }
    };
  }

  /** All of them, in a new loader and not initialised: none of their code runs. */
  public List<Class<?>> load() {
    ClassLoader loader = loader();
    List<Class<?>> types = new ArrayList<>();
    try {
      for (String name : files.keySet()) types.add(loader.loadClass(name));
    } catch (ClassNotFoundException e) {
      throw new IllegalStateException(e);
    }
    return types;
  }

  /** Whether one run can leave anything in a class for the next: by a static field or block. */
  public boolean haveState() {
    boolean assignable =
        load().stream()
            .flatMap(type -> Arrays.stream(type.getDeclaredFields()))
            .anyMatch(
                field ->
                    Modifier.isStatic(field.getModifiers())
                        && !Modifier.isFinal(field.getModifiers()));
    return assignable
        || Bytecode.read(this).stream()
            .flatMap(type -> type.methods.stream())
            .anyMatch(method -> method.name.equals("<clinit>"));
  }

  /** The classes that this Java release can start. */
  public List<Class<?>> withMain(int release) {
    return load().stream().filter(type -> starts(type, release)).toList();
  }

  private static boolean starts(Class<?> type, int release) {
    Method main = Launcher.mainOf(type);
    if (main == null) return false;
    boolean isStatic = Modifier.isStatic(main.getModifiers());
    if (release < INSTANCE_MAIN_RELEASE) {
      return isStatic && main.getParameterCount() == 1 && Modifier.isPublic(main.getModifiers());
    }
    return isStatic
        || !Modifier.isAbstract(type.getModifiers())
            && Stream.of(type.getDeclaredConstructors())
                .anyMatch(
                    each ->
                        each.getParameterCount() == 0 && !Modifier.isPrivate(each.getModifiers()));
  }

  /**
   * The class to start: the only one with a main, or else the one that a judge would look to.
   *
   * @throws BadInput if that leaves a doubt
   */
  public String main(String file, int release) {
    List<Class<?>> mains = withMain(release);
    if (mains.isEmpty()) {
      throw new CompileError(file + " has no public static void main(String[])");
    }
    mains = Candidates.prefer(mains, type -> type.getEnclosingClass() == null);
    mains =
        Candidates.prefer(
            mains,
            type -> Modifier.isPublic(type.getModifiers()) || type.getSimpleName().equals("Main"));
    if (mains.stream().noneMatch(type -> type.getSimpleName().equals("Main"))) {
      mains = Candidates.prefer(mains, type -> file.equals(type.getSimpleName() + ".java"));
    }
    if (mains.size() == 1) return mains.get(0).getName();
    String names = mains.stream().map(Class::getName).collect(joining(" and "));
    throw new BadInput(
        file, "found a main in " + names + ", expected one: name its class in problem.properties");
  }
}
